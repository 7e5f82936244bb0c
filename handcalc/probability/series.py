"""The areas under the beta and gamma curves, by adding up a series.

Every t and F area is an area under a beta curve, and every chi-square and normal area is one
under a gamma curve. Each is a front factor times 1 + (a term) + (a smaller term) + ..., where a
term is the one before it times a simple ratio.

The power series gives the area on one side of x, and the other is 1 minus that. Far out in a
tail the subtraction would leave no digits, so there the tail has a series of its own, which
comes from integrating by parts again and again.
"""

from __future__ import annotations

from collections.abc import Iterator
from decimal import Decimal
from itertools import count

from handcalc.probability.gamma import beta, gamma
from handcalc.probability.precision import NEGLIGIBLE, power, with_working_digits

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
    height = power(x, a) * power(y, b) / beta(a, b)
    far_front = height / (b * x)
    rough_tail = min(far_front, Decimal(1)) if x > a / (a + b) else Decimal(1)
    if rough_tail < FAR_TAIL:
        terms = while_shrinking(beta_terms_by_parts(x, y, a, b))
        return Series(far, far_front, terms, by_parts=True, height=height, x=x, a=a, b=b)
    terms = until_negligible(beta_terms(x, a, b), NEGLIGIBLE * rough_tail)
    return Series(near, height / a, terms, by_parts=False, height=height, x=x, a=a, b=b)


def beta_terms(x: Decimal, a: Decimal, b: Decimal) -> Iterator[Decimal]:
    """1 + (a + b)/(a + 1) x + (a + b)(a + b + 1)/((a + 1)(a + 2)) x² + ..."""
    term, top, bottom = Decimal(1), a + b, a + 1
    for n in count():
        yield term
        term = term * x * (top + n) / (bottom + n)


def beta_terms_by_parts(x: Decimal, y: Decimal, a: Decimal, b: Decimal) -> Iterator[Decimal]:
    """1 + (a − 1)/(b + 1) (y/x) + (a − 1)(a − 2)/((b + 1)(b + 2)) (y/x)² + ..."""
    term, odds = Decimal(1), y / x
    for n in count(1):
        yield term
        term = term * odds * (a - n) / (b + n)


@with_working_digits
def gamma_series(x: Decimal, a: Decimal) -> Series:
    """The areas on either side of x under the curve x^(a − 1) e^(−x) / Γ(a).

    >>> round(gamma_series(Decimal(1), Decimal(1)).above, 10)  # 1/e
    Decimal('0.3678794412')
    """
    height = power(x, a) * (-x).exp() / gamma(a)
    far_front = height / x
    rough_tail = min(far_front, Decimal(1)) if x > a else Decimal(1)
    if rough_tail < FAR_TAIL:
        terms = while_shrinking(gamma_terms_by_parts(x, a))
        return Series("above", far_front, terms, by_parts=True, height=height, x=x, a=a)
    terms = until_negligible(gamma_terms(x, a), NEGLIGIBLE * rough_tail)
    return Series("below", height / a, terms, by_parts=False, height=height, x=x, a=a)


def gamma_terms(x: Decimal, a: Decimal) -> Iterator[Decimal]:
    """1 + x/(a + 1) + x²/((a + 1)(a + 2)) + ..."""
    term = Decimal(1)
    for n in count(1):
        yield term
        term = term * x / (a + n)


def gamma_terms_by_parts(x: Decimal, a: Decimal) -> Iterator[Decimal]:
    """1 + (a − 1)/x + (a − 1)(a − 2)/x² + ..."""
    term = Decimal(1)
    for n in count(1):
        yield term
        term = term * (a - n) / x


def until_negligible(terms: Iterator[Decimal], share: Decimal) -> list[Decimal]:
    """The terms of a power series, until one is less than this share of their sum."""
    kept: list[Decimal] = []
    total = Decimal(0)
    for _, term in zip(range(MOST_TERMS), terms, strict=False):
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
