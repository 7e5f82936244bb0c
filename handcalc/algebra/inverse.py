"""An entry of an inverse matrix, as an operation that a formula can use and record."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from decimal import Decimal
from fractions import Fraction
from functools import lru_cache
from itertools import product

from handcalc.algebra.elimination import inverse
from handcalc.algebra.exact import Real, to_decimal
from handcalc.algebra.expression import Expression, Operation, Operator
from handcalc.algebra.functions import Number, Numbers

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


@lru_cache(maxsize=2048)  # each entry is asked for in turn, and one elimination gives them all
def _inverse_of(entries: tuple[Real, ...]) -> list[list[Fraction]]:
    size = math.isqrt(len(entries))
    exact = [Fraction(entry) for entry in entries]
    return inverse([exact[row * size : (row + 1) * size] for row in range(size)])


def _entry(row: int, column: int, *entries: Real) -> Real:
    entry = _inverse_of(entries)[row - 1][column - 1]
    return to_decimal(entry) if any(isinstance(one, Decimal) for one in entries) else entry


INVERSE = Operator("inverse", _entry, "row {0}, column {1} of the inverse")


def is_inverse(expression: Expression | None) -> bool:
    """Whether the expression is an entry of an inverse."""
    return isinstance(expression, Operation) and expression.operator is INVERSE


def inverse_entry(matrix: Sequence[Numbers], row: int, column: int) -> Number:
    """The entry of the inverse in this row and column, counted from 0."""
    entry: Number = INVERSE(row + 1, column + 1, *(entry for line in matrix for entry in line))
    return entry


def slopes_of_inverse(entry: Expression, values: Mapping[Any, Decimal]) -> dict[Any, Decimal]:
    """How fast an entry of the inverse changes with each symbol in the matrix.

    Entry (i, j) of the inverse C changes with entry (a, b) of the matrix at the rate
    −C[i][a]·C[b][j]. Finding that by trial would take an elimination for each symbol.
    """
    assert isinstance(entry, Operation)
    row, column, *entries = [operand.evaluate(values) for operand in entry.operands]
    inverted = _inverse_of(tuple(entries))
    across, down = ([*map(to_decimal, inverted[place - 1])] for place in (row, column))
    slopes: dict[Any, Decimal] = {}
    for operand, (a, b) in zip(entry.operands[2:], product(across, down), strict=True):
        for name in operand.symbols():
            slopes[name] = slopes.get(name, 0) - a * b
    return slopes
