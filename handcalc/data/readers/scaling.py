"""Turning a column of plain decimals into whole numbers over one power of ten, exactly.

This is where the time goes in a large file, so the work is left to built-ins that run over
a whole column at once.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from itertools import repeat
from operator import mul

from handcalc.algebra.vector import Vector
from handcalc.data.numbers import significant_digits

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

FLOAT_DIGITS = 14
BLURRED_DIGITS = 15  # Nobody measures this finely: such a value was computed in floats.
_DIGITS_TO_NINES = str.maketrans("012345678", "999999999")
_WITHOUT_PLAIN = str.maketrans("", "", "9.+- \n")


class Numbers:
    """A column of one stretch. The rows in `gaps` are missing, and hold 0 in the vector."""

    def __init__(self, vector: Vector, gaps: Sequence[int] = (), blurred: bool = False) -> None:
        self.vector = vector
        self.gaps = gaps
        self.blurred = blurred


class Known:
    """Numbers that have been read before, as numerators over one denominator.

    Measurements repeat, and looking one up takes half as long as reading it again.
    """

    MOST = 25_000  # With more different values than this, looking them up is no faster.

    def __init__(self, denominator: int) -> None:
        self.is_worthwhile = True
        self._numerators: dict[str, int] = {}
        self._denominator = denominator

    def numbers(
        self, cells: Sequence[str], read: Callable[[list[str]], Numbers | None]
    ) -> Numbers | None:
        """The same as `read(cells)`, but only the cells not known are given to `read`."""
        known = self._numerators
        numerators: list[Any] = list(map(known.get, cells))
        rows = _places_of_none(numerators)
        if rows:
            new = list(dict.fromkeys([cells[row] for row in rows]))
            fresh = read(new)
            if fresh is None or fresh.blurred or len(known) > self.MOST:
                self.is_worthwhile = fresh is None
                return None
            factor = self._denominator // fresh.vector.denominator
            known.update(zip(new, [top * factor for top in fresh.vector.numerators], strict=True))
            for row in rows:
                numerators[row] = known[cells[row]]
            for row in fresh.gaps:
                del known[new[row]]
        gaps = [row for row in rows if cells[row] not in known]
        return Numbers(Vector(numerators, self._denominator), gaps)


def _places_of_none(values: list[Any]) -> list[int]:
    places = [-1]
    try:
        while True:
            places.append(values.index(None, places[-1] + 1))
    except ValueError:
        return places[1:]


def shape_of(text: str) -> str:
    """The text with every digit a 9. Thousands of numbers share a handful of shapes.

    >>> shape_of("-12.50")
    '-99.99'
    """
    return text.translate(_DIGITS_TO_NINES)


def from_decimals(decimals: Sequence[str], gaps: Sequence[int]) -> Numbers:
    """The numbers in a column of plain decimals."""
    if (vector := scaled_quickly(decimals)) is not None:
        return Numbers(vector, gaps)
    blurred = any(significant_digits(decimal) >= BLURRED_DIGITS for decimal in decimals)
    return Numbers(scaled(decimals), gaps, blurred)


def scaled(decimals: Sequence[str]) -> Vector:
    """Plain decimals as a vector: pad each to the same places, and drop the point.

    >>> vector = scaled(["12.5", "-3", ".25"])
    >>> vector.numerators, vector.denominator
    ([1250, -300, 25], 100)
    """
    parts = [decimal.partition(".") for decimal in decimals]
    places = max([len(fraction) for _, _, fraction in parts])
    padded = [whole + fraction.ljust(places, "0") for whole, _, fraction in parts]
    return Vector(list(map(int, padded)), 10**places)


def scaled_quickly(cells: Sequence[str]) -> Vector | None:
    """The same as `scaled` in half the time, or None unless all are short plain decimals.

    It goes through floats and is still exact. Each result is a whole number below 10¹⁴.
    Reading the float and multiplying it are each wrong by at most 1 part in 9·10¹⁵, which
    together is under 0.03, and so rounding gives that whole number.
    """
    shape = shape_of("\n".join(cells))
    if shape.translate(_WITHOUT_PLAIN):
        return None
    places = 0
    while places <= FLOAT_DIGITS and "." + "9" * (places + 1) in shape:
        places += 1
    if places > FLOAT_DIGITS:
        return None
    try:
        products = map(mul, map(float, cells), repeat(float(10**places)))
        numerators = list(map(float.__round__, products))
    except (ValueError, OverflowError):
        return None
    # A long run of digits is rare, and only then can a result be too large.
    if "9" * (FLOAT_DIGITS - places + 1) in shape and max(map(abs, numerators)) >= 10**FLOAT_DIGITS:
        return None
    return Vector(numerators, 10**places)
