"""Exact numbers, and the roots and logarithms that cannot be exact.

Values are Fractions, so 0.1 + 0.2 is 0.3 and a perfect fit leaves an error of exactly 0.
Where a Fraction cannot hold the answer, the work is done in Decimals of DIGITS digits.
"""

from __future__ import annotations

import math
from decimal import Context, Decimal
from fractions import Fraction

DIGITS = 40
PRECISE = Context(prec=DIGITS)

Real = Fraction | Decimal | float | int


def to_decimal(value: Real) -> Decimal:
    """The value as a Decimal. A float means its shortest decimal.

    >>> to_decimal(Fraction(9, 4)), to_decimal(0.1)
    (Decimal('2.25'), Decimal('0.1'))
    """
    if isinstance(value, Decimal):
        return value
    if isinstance(value, float):
        return Decimal(repr(value))
    return PRECISE.divide(value.numerator, value.denominator)


def exact_root(value: Fraction | int) -> Fraction:
    """The square root: exact if there is an exact one, and otherwise to DIGITS digits.

    >>> exact_root(Fraction(4, 9))
    Fraction(2, 3)
    """
    if value < 0:
        raise ArithmeticError("a negative number has no square root")
    top, bottom = math.isqrt(value.numerator), math.isqrt(value.denominator)
    if top * top == value.numerator and bottom * bottom == value.denominator:
        return Fraction(top, bottom)
    return Fraction(PRECISE.sqrt(to_decimal(value)))
