"""The areas under the beta and gamma curves, by adding up a series.

Every t and F area is an area under a beta curve, and every chi-square and normal area is one
under a gamma curve. Each is a front factor times 1 + (a term) + (a smaller term) + ..., where a
term is the one before it times a simple ratio. Those formulas are in series_formulas.py.

The power series gives the area on one side of x, and the other is 1 minus that. Far out in a
tail the subtraction would leave no digits, so there the tail has a series of its own, which
comes from integrating by parts again and again.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from decimal import Decimal
from itertools import count, islice

from handcalc.probability import series_formulas as formulas
from handcalc.probability.gamma import beta, gamma
from handcalc.probability.precision import NEGLIGIBLE, with_working_digits

FAR_TAIL = Decimal("1e-30")
MOST_TERMS = 1_000_000


class Series:
    """An area, found as `front` × (the sum of `terms`), and all that is needed to show it.

    `side` says whether that area is "below" or "above" the point that was asked about.
    `x`, `a` and `b` are the letters of the series; a gamma series has no `b`. `height` is how
    fast the area moves with the logarithm of F or chi-square: the density times the point.
    """

    def __init__(
        self,
        side: str,
        front: Decimal,
        terms: list[Decimal],
        *,
        by_parts: bool,
        height: Decimal,
        x: Decimal,
        a: Decimal,
        b: Decimal | None = None,
    ) -> None:
        self.side = side
        self.front = front
        self.terms = terms
        self.by_parts = by_parts
        self.height = height
        self.x, self.a, self.b = x, a, b
        self.total = sum(terms, Decimal(0))
        self.area = front * self.total
        rest = 1 - self.area
        self.below, self.above = (self.area, rest) if side == "below" else (rest, self.area)


@with_working_digits
def beta_series(x: Decimal, y: Decimal, a: Decimal, b: Decimal) -> Series:
    """The areas on either side of x under the curve x^(a − 1) (1 − x)^(b − 1) / B(a, b).

    y is 1 − x. The caller works it out, because subtracting here could lose its digits.

    >>> series = beta_series(Decimal("0.25"), Decimal("0.75"), Decimal(2), Decimal(1))
    >>> round(series.below, 10), [float(term) for term in series.terms[:3]]
    (Decimal('0.0625000000'), [1.0, 0.25, 0.0625])
    """
    near, far = "below", "above"
    if x > y:
        # The series is quick for a small x. Seen from the other end, y is the small one.
        x, y, a, b, near, far = y, x, b, a, far, near
    top, whole = formulas.beta_top(x, y, a, b), beta(a, b)
    height = top / whole
    far_front = formulas.beta_front_by_parts(top, whole, x, b)
    rough_tail = min(far_front, Decimal(1)) if x > a / (a + b) else Decimal(1)
    if rough_tail < FAR_TAIL:
        terms = while_shrinking(terms_of(formulas.beta_ratio_by_parts, x, y, a, b))
        return Series(far, far_front, terms, by_parts=True, height=height, x=x, a=a, b=b)
    front = formulas.front(top, whole, a)
    terms = until_negligible(terms_of(formulas.beta_ratio, x, a, b), NEGLIGIBLE * rough_tail)
    return Series(near, front, terms, by_parts=False, height=height, x=x, a=a, b=b)


@with_working_digits
def gamma_series(x: Decimal, a: Decimal) -> Series:
    """The areas on either side of x under the curve x^(a − 1) e^(−x) / Γ(a).

    >>> round(gamma_series(Decimal(1), Decimal(1)).above, 10)  # 1/e
    Decimal('0.3678794412')
    """
    top, whole = formulas.gamma_top(x, a), gamma(a)
    height = top / whole
    far_front = formulas.gamma_front_by_parts(top, whole, x)
    rough_tail = min(far_front, Decimal(1)) if x > a else Decimal(1)
    if rough_tail < FAR_TAIL:
        terms = while_shrinking(terms_of(formulas.gamma_ratio_by_parts, x, a))
        return Series("above", far_front, terms, by_parts=True, height=height, x=x, a=a)
    front = formulas.front(top, whole, a)
    terms = until_negligible(terms_of(formulas.gamma_ratio, x, a), NEGLIGIBLE * rough_tail)
    return Series("below", front, terms, by_parts=False, height=height, x=x, a=a)


def terms_of(ratio: Callable[..., Decimal], *letters: Decimal) -> Iterator[Decimal]:
    """The terms without end: 1, and then each is the one before it times the ratio for its n."""
    term = Decimal(1)
    for n in count(1):
        yield term
        term *= ratio(n, *letters)


def until_negligible(terms: Iterator[Decimal], share: Decimal) -> list[Decimal]:
    """The terms of a power series, until one is less than this share of their sum."""
    kept: list[Decimal] = []
    total = Decimal(0)
    for term in islice(terms, MOST_TERMS):
        if term < share * total:
            return kept
        kept.append(term)
        total += term
    raise ArithmeticError("the degrees of freedom are too large for the series")


def while_shrinking(terms: Iterator[Decimal]) -> list[Decimal]:
    """The terms of a series by parts, until they are negligible or turn and grow.

    Such a series does not always converge, but it errs by about the first term left out, and
    in a far tail the terms become very small indeed before they turn.
    """
    kept = [next(terms)]
    for term in terms:
        if not NEGLIGIBLE < abs(term) < abs(kept[-1]):
            break
        kept.append(term)
    return kept
