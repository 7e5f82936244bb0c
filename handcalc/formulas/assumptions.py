"""Rough checks of the assumptions, and of how well an equation carries over to other cases.

They take whole columns, and are put together from the formulas of the other topics.
"""

from __future__ import annotations

from collections.abc import Sequence
from fractions import Fraction

from handcalc.algebra.vector import Vector
from handcalc.formulas import correlation, nested, one_variable, shape
from handcalc.formulas.prediction import squared_distance
from handcalc.formulas.t_test import two_tailed_p

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def correlation_of_columns(x: Any, y: Any) -> Any:
    """r, or None if either column is constant.

    >>> correlation_of_columns(Vector([1, 2, 3]), Vector([1, 3, 2]))
    Fraction(1, 2)
    """
    (mean_x, ss_x), (mean_y, ss_y) = _mean_and_ss(x), _mean_and_ss(y)
    sp = correlation.sum_of_deviation_products(x, y, mean_x, mean_y)
    return correlation.correlation(sp, ss_x, ss_y) if ss_x and ss_y else None


def p_of_curvature(
    fitted: Vector,
    residuals: Vector,
    terms: Sequence[Vector],
    inverse: Sequence[Sequence[Fraction]],
) -> Any:
    """Tukey's test of linearity: the p that the squared fitted values would have as a predictor.

    It is None if the model's terms leave nothing of those squares, as with dummies alone.
    """
    squares, df_error = fitted**2, Fraction(len(fitted) - len(terms))
    explained = squared_distance([squares.dot(term) for term in terms], inverse)
    ss_left: Any = squares.dot(squares) - explained
    if df_error < 2 or ss_left <= squares.dot(squares) / 10**9:
        return None
    r: Any = nested.partial_if_entered(squares.dot(residuals), ss_left, residuals.dot(residuals))
    return 0 if abs(r) >= 1 else nested.p_if_entered(nested.t_if_entered(r, df_error), df_error)


def p_of_unequal_spread(fitted: Vector, residuals: Vector) -> Any:
    """The p of the correlation of the squared residuals with the fitted values, if it has one."""
    r = correlation_of_columns(residuals**2, fitted)
    if r is None or abs(r) == 1:
        return None if r is None else 0
    df = correlation.correlation_df(Fraction(len(fitted)))
    return two_tailed_p(correlation.t_from_correlation(r, df), df)


def skewness_and_kurtosis(column: Any) -> tuple[Any, Any]:
    """The shape of a column that is not constant."""
    n, (mean, ss) = Fraction(len(column)), _mean_and_ss(column)
    var = one_variable.variance(ss, n)
    sd = one_variable.standard_deviation(var)
    return shape.skewness(column, mean, sd, n), shape.kurtosis(column, mean, var, n)


def is_far_from_normal(skewness: float, kurtosis: float, n: int) -> bool:
    """Whether either is over two standard errors from 0. Those are about √(6/n) and √(24/n).

    >>> is_far_from_normal(1.2, 0.3, 20), is_far_from_normal(0.9, 0.3, 20)
    (True, False)
    """
    return skewness**2 > 2**2 * 6 / n or kurtosis**2 > 2**2 * 24 / n


def normal_proportion(rank: int, n: int) -> float:
    """Blom's estimate of the share of the population that lies below the value of this rank.

    >>> normal_proportion(3, 5)
    0.5
    """
    return (rank - 3 / 8) / (n + 1 / 4)


def _mean_and_ss(column: Any) -> tuple[Any, Any]:
    mean = one_variable.mean(column.total(), len(column))
    return mean, one_variable.sum_of_squared_deviations(column, mean)
