"""A distribution drawn with its tail shaded. Floats are precise enough for a drawing."""

from __future__ import annotations

from decimal import Decimal
from math import exp, lgamma, log, log1p, pi, sqrt

from handcalc.algebra.rounding import show
from handcalc.analysis.distributions.curves import Curve
from handcalc.report.plots import Plot, tail_curve

# The axis runs between the points that leave this area outside, but no farther than WIDEST.
OUTSIDE = Decimal("0.001")
WIDEST = 8.0


def tail_picture(curve: Curve, point: Decimal, tail: str, digits: int) -> Plot:
    """The curve, shaded beyond the point. `tail` applies only to a symmetric curve."""
    x = max(-1e300, min(float(point), 1e300))
    below: float | None = None
    above: float | None = x
    area = curve.above(point)
    if curve.symmetric and tail == "two":
        below, above, area = -abs(x), abs(x), curve.beyond(point)
    elif curve.symmetric and tail == "less":
        below, above, area = x, None, curve.below(point)
    df = [float(each) for each in curve.df]
    return tail_curve(
        curve.title(),
        curve.symbol,
        lambda value: density(curve.name, value, df),
        span_of(curve),
        below=below,
        above=above,
        shaded_label=f"area {show(area, digits)}",
        markers=[(f"{curve.symbol} = {show(point, digits)}", x)],
    )


def span_of(curve: Curve) -> tuple[float, float]:
    """The stretch of the axis that holds nearly all of the curve."""
    if min(curve.df, default=1) < 1:  # the tails are too long to hold
        return (-WIDEST if curve.symmetric else 0.0), WIDEST
    high = float(curve.with_area_above(OUTSIDE))
    if curve.name != "chi2":
        high = min(high, WIDEST)
    low = -high if curve.symmetric else float(curve.with_area_above(1 - OUTSIDE))
    return (0.0 if 0 < low < high / 4 else low), high


def density(name: str, x: float, df: list[float]) -> float:
    """The height of a curve at x.

    >>> round(density("t", 2, [17]), 6), round(density("F", 3, [2, 17]), 6)
    (0.058694, 0.056604)
    """
    if name == "normal":
        return exp(-x * x / 2) / sqrt(2 * pi)
    a = df[0] / 2
    if name == "t":
        return exp(lgamma(a + 0.5) - lgamma(a) - (a + 0.5) * log1p(x * x / df[0])) / sqrt(
            df[0] * pi
        )
    x = max(x, 1e-9)  # at 0 itself the height may be infinite
    if name == "chi2":
        return exp(a * log(x / 2) - x / 2 - lgamma(a)) / x
    b, odds = df[1] / 2, df[0] * x / df[1]
    return exp(a * log(odds) - (a + b) * log1p(odds) + lgamma(a + b) - lgamma(a) - lgamma(b)) / x
