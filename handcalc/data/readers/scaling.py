"""Turning a column of plain decimals into whole numbers over one power of ten, exactly.

This is where the time goes in a large file, so the work is left to built-ins that run over
a whole column at once.
"""

from __future__ import annotations

from collections.abc import Sequence
from itertools import compress, repeat
from operator import mul

from handcalc.algebra.vector import Vector

FLOAT_DIGITS = 14
_DIGITS_TO_NINES = str.maketrans("012345678", "999999999")
_WITHOUT_PLAIN = str.maketrans("", "", "9.+- \n")


class Numbers:
    """A column of one stretch. The rows in `gaps` are missing, and hold 0 in the vector."""

    def __init__(self, vector: Vector, gaps: Sequence[int] = (), blurred: bool = False) -> None:
        self.vector = vector
        self.gaps = gaps
        self.blurred = blurred


class Known:
    """The cells of a column that have been read before, and what each came to."""

    def __init__(self) -> None:
        self.numerators: dict[str, int] = {}
        self._denominator = 1
        self._missing: set[str] = set()

    def learn(self, cells: Sequence[str], numbers: Numbers) -> None:
        """Remember these cells, over one power of ten with all the others."""
        vector = numbers.vector
        if vector.denominator > self._denominator:
            factor = vector.denominator // self._denominator
            self.numerators = {cell: top * factor for cell, top in self.numerators.items()}
            self._denominator = vector.denominator
        tops = map(mul, vector.numerators, repeat(self._denominator // vector.denominator))
        self.numerators.update(zip(cells, tops, strict=True))
        self._missing.update(cells[row] for row in numbers.gaps)

    def look_up(self, cells: Sequence[str]) -> Numbers:
        """The numbers in cells that are all known."""
        vector = Vector(list(map(self.numerators.__getitem__, cells)), self._denominator)
        if not self._missing:
            return Numbers(vector)
        is_missing = map(self._missing.__contains__, cells)
        return Numbers(vector, list(compress(range(len(cells)), is_missing)))


def shape_of(text: str) -> str:
    """The text with every digit a 9. Thousands of numbers share a handful of shapes.

    >>> shape_of("-12.50")
    '-99.99'
    """
    return text.translate(_DIGITS_TO_NINES)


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
    """The same as `scaled` in a third of the time, or None unless all are short plain decimals.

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
