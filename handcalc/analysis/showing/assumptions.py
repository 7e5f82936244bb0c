"""Which assumptions look doubtful in these residuals, and which no data can show."""

from __future__ import annotations

from fractions import Fraction

from handcalc.algebra.rounding import show
from handcalc.algebra.vector import Vector
from handcalc.analysis.datasheet import DataSheet
from handcalc.analysis.showing.blackboard import Blackboard
from handcalc.analysis.showing.pictures_later import later
from handcalc.formulas import correlation, one_variable, shape
from handcalc.formulas.machinery.quantities import EVERY_CASE
from handcalc.formulas.t_test import two_tailed_p
from handcalc.report.blocks import Bullets

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

FEWEST_CASES = 8
_SCALE = 10**6  # six decimals of a standardized value are plenty for a rough check


def show_assumptions(board: Blackboard, sheet: DataSheet) -> None:
    """Rough checks, to be read beside the plots."""
    board.heading("The assumptions")
    board.take_as_known(board.fact("residual", EVERY_CASE))
    board.work("DW")
    points = [_independence(board, sheet.value("DW"))]
    if sheet.design.n < FEWEST_CASES:
        points.append("There are too few cases to judge linearity, equal spread or normality.")
    elif sheet.value("var(fitted)"):
        errors, fitted = (
            Vector([round(z * _SCALE) for z in sheet.floats(kind)], _SCALE)
            for kind in ("ZRESID", "ZPRED")
        )
        points += [
            _trend(
                "Linearity",
                "the residuals with the squared fitted values",
                errors,
                fitted**2,
                len(sheet.model.terms_in()) + 1,
            ),
            _trend(
                "Equal spread", "the squared residuals with the fitted values", errors**2, fitted
            ),
            _normality(errors),
        ]
    points.append(
        "No data can show that the cases were sampled independently, that no variable left out "
        "goes with both a predictor and the outcome, or that the variables were measured well. "
        "Those rest on the design of the study."
    )
    board.add(Bullets(points), later("normal_probabilities", sheet))


def _independence(board: Blackboard, durbin_watson: Fraction) -> str:
    verdict = _verdict(not 1 <= durbin_watson <= 3)
    return (
        f"Independent errors: {verdict}. Durbin-Watson is {show(durbin_watson, board.digits)}; "
        "below 1 or above 3 is a warning. It means something only if the cases are in a real "
        "order, such as time."
    )


def _trend(assumption: str, what: str, one: Vector, other: Vector, least: int = 2) -> str:
    """Whether two columns are correlated. The second must take at `least` so many values."""
    n: Any = Fraction(len(one))
    (mean_one, ss_one), (mean_other, ss_other) = _mean_and_ss(one), _mean_and_ss(other)
    if not ss_one or not ss_other or len(set(other.numerators)) < least:
        return f"{assumption}: these data cannot show it."
    sp = correlation.sum_of_deviation_products(one, other, mean_one, mean_other)  # type: ignore[arg-type]
    r: Any = correlation.correlation(sp, ss_one, ss_other)
    df = correlation.correlation_df(n)
    p: Any = 0 if abs(r) == 1 else two_tailed_p(correlation.t_from_correlation(r, df), df)
    return (
        f"{assumption}: {_verdict(p < 0.05)}. The correlation of {what} is "
        f"{r.numerator / r.denominator:.2f}, "
        f"which is {'more' if p < 0.05 else 'no more'} than chance would give."
    )


def _normality(errors: Any) -> str:
    n, (mean, ss) = Fraction(len(errors)), _mean_and_ss(errors)
    if not ss:
        return "Normal errors: these data cannot show it."
    variance = one_variable.variance(ss, n)
    skewness: Any = shape.skewness(errors, mean, one_variable.standard_deviation(variance), n)
    kurtosis: Any = shape.kurtosis(errors, mean, variance, n)
    # Their standard errors are about √(6/n) and √(24/n).
    doubtful = skewness**2 > 4 * 6 / n or kurtosis**2 > 4 * 24 / n
    return (
        f"Normal errors: {_verdict(doubtful)}. The residuals have skewness {float(skewness):.2f} "
        f"and kurtosis {float(kurtosis):.2f}, {'one or both more' if doubtful else 'both less'} "
        "than two standard errors from 0."
    )


def _mean_and_ss(column: Any) -> tuple[Any, Any]:
    mean = one_variable.mean(column.total(), len(column))
    return mean, one_variable.sum_of_squared_deviations(column, mean)


def _verdict(doubtful: bool) -> str:
    return "doubtful" if doubtful else "no sign of trouble"
