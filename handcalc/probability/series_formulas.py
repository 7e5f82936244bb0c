"""The formulas of the four series. Decimals give their values, and Symbols their working.

A series is a front factor times 1 + (term 1) + (term 2) + ..., and term n is the one before it
times a ratio. In each front factor, `whole` is the area under the whole curve: B(a, b) or Γ(a).
"""

from __future__ import annotations

from handcalc.algebra.expression import Expression
from handcalc.algebra.functions import EXP
from handcalc.probability.precision import power

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    Letter = Any  # a Decimal, a Symbol or a whole number


# ---- the change of variable ----


def beta_letters(f: Letter, df1: Letter, df2: Letter) -> tuple[Letter, Letter, Letter, Letter]:
    """x, y, a and b for an F. x follows a beta curve of shape a, b, and y is 1 − x.

    >>> beta_letters(3, 2, 18)
    (0.25, 0.75, 1.0, 9.0)
    """
    total = df1 * f + df2
    return df1 * f / total, df2 / total, df1 / 2, df2 / 2


def gamma_letters(chi2: Letter, df: Letter) -> tuple[Letter, Letter]:
    """x and a for a chi-square. x follows a gamma curve of shape a."""
    return chi2 / 2, df / 2


# ---- the front factor ----


def beta_top(x: Letter, y: Letter, a: Letter, b: Letter) -> Letter:
    """The top of a beta series' front factor."""
    return _raised(x, a) * _raised(y, b)


def gamma_top(x: Letter, a: Letter) -> Letter:
    """The top of a gamma series' front factor."""
    return _raised(x, a) * _exp(-x)


def front(top: Letter, whole: Letter, a: Letter) -> Letter:
    """The front factor of the area below x, for either curve."""
    return top / (a * whole)


def beta_front_by_parts(top: Letter, whole: Letter, x: Letter, b: Letter) -> Letter:
    """The front factor of a beta curve's far tail."""
    return top / (b * x * whole)


def gamma_front_by_parts(top: Letter, whole: Letter, x: Letter) -> Letter:
    """The front factor of a gamma curve's far tail."""
    return top / (x * whole)


# ---- the ratio of term n to the one before ----


def beta_ratio(n: Letter, x: Letter, a: Letter, b: Letter) -> Letter:
    """It gives 1 + (a + b)/(a + 1) x + (a + b)(a + b + 1)/((a + 1)(a + 2)) x² + ..."""
    return (a + b + n - 1) * x / (a + n)


def beta_ratio_by_parts(n: Letter, x: Letter, y: Letter, a: Letter, b: Letter) -> Letter:
    """It gives 1 + (a − 1)/(b + 1) (y/x) + (a − 1)(a − 2)/((b + 1)(b + 2)) (y/x)² + ..."""
    return (a - n) * y / ((b + n) * x)


def gamma_ratio(n: Letter, x: Letter, a: Letter) -> Letter:
    """It gives 1 + x/(a + 1) + x²/((a + 1)(a + 2)) + ..."""
    return x / (a + n)


def gamma_ratio_by_parts(n: Letter, x: Letter, a: Letter) -> Letter:
    """It gives 1 + (a − 1)/x + (a − 1)(a − 2)/x² + ..."""
    return (a - n) / x


def _raised(base: Letter, exponent: Letter) -> Letter:
    return base**exponent if isinstance(base, Expression) else power(base, exponent)


def _exp(x: Letter) -> Letter:
    """EXP itself would not keep all the digits that a series works with."""
    return EXP(x) if isinstance(x, Expression) else x.exp()
