"""Turning a column of plain decimals into whole numbers over one power of ten, exactly.

This is where the time goes in a large file, so the work is left to built-ins that run over
a whole column at once.
"""

from __future__ import annotations

from collections.abc import Sequence
from itertools import repeat
from operator import mul

from handcalc.algebra.vector import Vector

FLOAT_DIGITS = 14
_DIGITS_TO_NINES = str.maketrans("012345678", "999999999")
_WITHOUT_PLAIN = str.maketrans("", "", "9.+- \n")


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
    while places < FLOAT_DIGITS and "." + "9" * (places + 1) in shape:
        places += 1
    if _has_long_whole_part(shape, FLOAT_DIGITS - places) or places == FLOAT_DIGITS:
        return None
    try:
        if "." not in shape:
            return Vector(list(map(int, cells)))
        products = map(mul, map(float, cells), repeat(float(10**places)))
        return Vector(list(map(float.__round__, products)), 10**places)
    except ValueError:
        return None


def _has_long_whole_part(shape: str, most: int) -> bool:
    run = "9" * (most + 1)
    return run in shape and run in shape.replace("." + run, ".")
