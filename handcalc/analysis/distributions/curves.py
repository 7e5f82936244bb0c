"""The four distributions as a user names them, and the checks on what is asked of them."""

from __future__ import annotations

from collections.abc import Sequence
from decimal import Decimal
from fractions import Fraction

from handcalc.algebra.exact import to_decimal
from handcalc.algebra.rounding import show
from handcalc.errors import InputError
from handcalc.probability import distributions
from handcalc.probability.precision import WORKING
from handcalc.probability.series import Series

SPELLINGS = {
    "t": "t",
    "f": "F",
    **dict.fromkeys(["chi2", "chisq", "chi-square", "chisquare", "χ²", "χ2"], "chi2"),
    **dict.fromkeys(["normal", "z"], "normal"),
}
SYMBOLS = {"t": "t", "F": "F", "chi2": "χ²", "normal": "z"}
USAGE = {"t": "t DF", "F": "F DF1 DF2", "chi2": "chi2 DF", "normal": "normal"}
FEWEST_DF, MOST_DF = Fraction(1, 1000), 10**7
SMALLEST_ALPHA = Fraction(1, 10**300)
TAILS = ("two", "less", "greater")


def distribution_named(typed: str) -> str:
    """The usual name of a distribution.

    >>> distribution_named("Z"), distribution_named("f")
    ('normal', 'F')
    """
    if typed.lower() not in SPELLINGS:
        raise InputError(f"There is no distribution called {typed}. Choose t, F, chi2 or normal.")
    return SPELLINGS[typed.lower()]


def check_alpha_and_tail(alpha: Fraction | None, tail: str) -> None:
    """Refuse an alpha that is no area, or a tail that is none of the three."""
    if alpha is not None and not SMALLEST_ALPHA <= alpha <= 1 - Fraction(1, 10**15):
        raise InputError(
            "alpha must lie between 0 and 1, such as .05 for 5%: from 1e-300 to 1 − 1e-15."
        )
    if tail not in TAILS:
        raise InputError(f"There is no tail called {tail}. Choose two, less or greater.")


class Curve:
    """A distribution with its degrees of freedom.

    The series of a symmetric curve are those of its square: F for t, and chi-square for z.
    """

    def __init__(self, name: str, df: Sequence[Fraction | int]) -> None:
        self.name = distribution_named(name)
        if len(df) != USAGE[self.name].count("DF"):
            raise InputError(
                f"That is the wrong number of degrees of freedom. Write: dist {USAGE[self.name]}"
            )
        if not all(FEWEST_DF <= each <= MOST_DF for each in df):
            raise InputError(f"Degrees of freedom must be from 0.001 to {MOST_DF:,}.")
        self.df = [to_decimal(each) for each in df]
        self.symbol = SYMBOLS[self.name]
        self.symmetric = self.name in ("t", "normal")
        self.series_df = [Decimal(1), *self.df] if self.symmetric else self.df
        self.is_beta = len(self.series_df) == 2

    def title(self) -> str:
        """The curve in words."""
        if not self.df:
            return "The standard normal distribution"
        name = "chi-square" if self.name == "chi2" else self.name
        degrees = "degree" if self.df == [1] else "degrees"
        df = " and ".join(show(each, 10) for each in self.df)
        return f"The {name} distribution with {df} {degrees} of freedom"

    def above(self, point: Decimal) -> Decimal:
        """The area above a point."""
        return self._call("above", point)

    def below(self, point: Decimal) -> Decimal:
        """The area below a point."""
        return self._call("below", point)

    def with_area_above(self, area: Decimal) -> Decimal:
        """The point that has this area above it."""
        return self._call("critical", area)

    def beyond(self, point: Decimal) -> Decimal:
        """The area beyond ± the point if the curve is symmetric, and otherwise above it."""
        above = distributions.f_above if self.is_beta else distributions.chi2_above
        return above(self._for_series(point), *self.series_df)

    def series(self, point: Decimal) -> Series:
        """The series that gives the area beyond a point."""
        series = distributions.f_series if self.is_beta else distributions.chi2_series
        return series(self._for_series(point), *self.series_df)

    def guesses(self, area: Decimal) -> list[Decimal]:
        """Newton's guesses at the point with this area beyond it."""
        search = distributions.f_guesses if self.is_beta else distributions.chi2_guesses
        points = search(area, *self.series_df)
        return [WORKING.sqrt(point) for point in points] if self.symmetric else points

    def critical(self, alpha: Fraction, tail: str) -> Decimal:
        """The point that cuts off alpha. F and chi-square always use their upper tail."""
        area = alpha / 2 if self.symmetric and tail == "two" else alpha
        try:
            point = self.with_area_above(to_decimal(area))
        except ArithmeticError:
            raise InputError(
                "That critical value has thousands of digits. Use more degrees of freedom, or a "
                "less extreme alpha."
            ) from None
        return WORKING.minus(point) if self.symmetric and tail == "less" else point

    def _call(self, question: str, argument: Decimal) -> Decimal:
        function = getattr(distributions, f"{self.name.lower()}_{question}")
        answer: Decimal = function(argument, *self.df)
        return answer

    def _for_series(self, point: Decimal) -> Decimal:
        return WORKING.multiply(point, point) if self.symmetric else point
