"""Measure the error of the series against mpmath: python tests/probability/measure_error.py

The reference is mpmath's own incomplete beta and gamma functions at 120 digits. Above 1,000
degrees of freedom, where those often fail to converge, it is their continued fractions.
"""

import random
import sys
import time
from decimal import Decimal
from itertools import count
from pathlib import Path


def continued_fraction(mp, first, parts):
    """1 / (first + a1 / (b1 + a2 / (b2 + ...))), by Lentz's method."""
    value, c, d = first, first, 0
    for a, b in parts:
        c, d = b + a / c, 1 / (b + a * d)
        value *= c * d
        if abs(c * d - 1) < mp.mpf(10) ** -50:
            return 1 / value
    return None


def beta_below(mp, x, y, a, b):
    if x > (a + 1) / (a + b + 2):
        return 1 - beta_below(mp, y, x, b, a)
    if max(a, b) <= 500:
        return mp.betainc(a, b, 0, x, regularized=True)

    def parts():
        for m in count():
            yield -(a + m) * (a + b + m) * x / ((a + 2 * m) * (a + 2 * m + 1)), 1
            yield (m + 1) * (b - m - 1) * x / ((a + 2 * m + 1) * (a + 2 * m + 2)), 1

    return x**a * y**b / (a * mp.beta(a, b)) * continued_fraction(mp, mp.mpf(1), parts())


def gamma_tails(mp, x, a):
    if a <= 500:
        return mp.gammainc(a, 0, x, regularized=True), mp.gammainc(a, x, regularized=True)
    front = x**a * mp.exp(-x) / mp.gamma(a)
    if x > a + 1:
        parts = ((-n * (n - a), x + 2 * n + 1 - a) for n in count(1))
        above = front * continued_fraction(mp, x + 1 - a, parts)
        return 1 - above, above
    parts = ((n // 2 * x if n % 2 == 0 else -(a + n // 2) * x, a + n) for n in count(1))
    below = front * continued_fraction(mp, a, parts)
    return below, 1 - below


def true_tails(mp, name, point, df):
    point, df = mp.mpf(str(point)), [mp.mpf(str(each)) for each in df]
    if name in ("t", "normal"):
        _, both = true_tails(mp, "f" if df else "chi2", point**2, [1, *df])
        return (1 - both / 2, both / 2) if point > 0 else (both / 2, 1 - both / 2)
    if name == "chi2":
        return gamma_tails(mp, point / 2, df[0] / 2)
    x, y = df[0] * point / (df[0] * point + df[1]), df[1] / (df[0] * point + df[1])
    a, b = df[0] / 2, df[1] / 2
    return beta_below(mp, x, y, a, b), beta_below(mp, y, x, b, a)


def main():
    import mpmath as mp

    sys.path.insert(0, str(Path(__file__).parents[2]))
    from handcalc.probability import distributions

    mp.mp.dps = 120
    rng = random.Random(1)
    for name, how_many_df in [("t", 1), ("f", 2), ("chi2", 1), ("normal", 0)]:
        worst_tail = worst_point = slowest_tail = slowest_point = 0
        below, above, critical = (
            getattr(distributions, f"{name}_{job}") for job in ("below", "above", "critical")
        )
        for _ in range(500):
            sizes = [10 ** rng.uniform(-0.7, 8) for _ in range(how_many_df)]
            df = [Decimal(f"{size:.2f}" if rng.random() < 0.3 else int(size) + 1) for size in sizes]
            area = Decimal(f"{10 ** -rng.uniform(0.01, rng.choice([3, 40, 300])):.4e}")
            if area > Decimal("1e-28") and rng.random() < 0.3:
                area = 1 - area
            start = time.process_time()
            point = critical(area, *df)
            slowest_point = max(slowest_point, time.process_time() - start)
            start = time.process_time()
            ours = [above(point, *df)]
            slowest_tail = max(slowest_tail, time.process_time() - start)
            ours.insert(0, below(point, *df))
            truth = true_tails(mp, name, point, df)
            for value, true in zip(ours, truth, strict=True):
                worst_tail = max(worst_tail, abs(mp.mpf(str(value)) / true - 1))
            # The miss in the area, over the area's slope, is the miss in the point.
            nudge = mp.mpf("1e-30")
            nudged = true_tails(mp, name, mp.mpf(str(point)) * (1 + nudge), df)[1]
            miss = (truth[1] - mp.mpf(str(area))) / (nudged - truth[1]) * nudge
            worst_point = max(worst_point, abs(miss))
        print(
            f"{name}: tails {mp.nstr(worst_tail, 2)} in at most {slowest_tail:.3f} s, "
            f"critical values {mp.nstr(worst_point, 2)} in at most {slowest_point:.3f} s"
        )


if __name__ == "__main__":
    main()
