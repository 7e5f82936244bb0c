"""Formulas over whole columns: Σ and its relatives, and one formula worked for every case.

A column is a Vector while the arithmetic can stay exact and quick (adding, multiplying,
dividing by one number). After that it is a tuple, with None where a case has no value.
"""

from __future__ import annotations

import math
from collections.abc import Callable, Mapping
from fractions import Fraction
from itertools import pairwise, repeat

from handcalc.algebra.expression import (
    ADD,
    DIVIDE,
    MULTIPLY,
    NEGATE,
    POWER,
    SUBTRACT,
    Expression,
    Operation,
    Operator,
)
from handcalc.algebra.functions import Number
from handcalc.algebra.vector import Vector

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# Up to this many cases, quotients and roots are Fractions; beyond it they are floats.
MOST_CASES_IN_FRACTIONS = 100


def is_column(value: object) -> bool:
    """Whether this is a value for each case, and not a single number."""
    return type(value) is Vector or type(value) is tuple


def _total(column: Any) -> Any:
    if isinstance(column, Vector):
        return column.total()
    if None in column:
        raise ArithmeticError("a case has no value")
    return Fraction(math.fsum(column)) if isinstance(column[0], float) else sum(column)


def _changes(column: Any) -> Any:
    if isinstance(column, Vector):
        return Vector(list(_changes(column.numerators)), column.denominator)
    return tuple(after - before for before, after in pairwise(column))


def _at_rank(column: Any, rank: Any) -> Any:
    if isinstance(column, Vector):
        return _at_rank(column.numerators, Fraction(rank)) / Fraction(column.denominator)
    ordered = sorted(column)
    rank = min(max(rank, 1), len(ordered))
    below, above = ordered[math.floor(rank) - 1], ordered[math.ceil(rank) - 1]
    return below + (rank - math.floor(rank)) * (above - below)


TOTAL = Operator("total", _total, "Σ({0})")
CHANGES = Operator("changes", _changes, "Δ{0}")
AT_RANK = Operator("at rank", _at_rank, "({0} in order, at rank {1})")

total: Callable[[Number], Number] = TOTAL  # the sum over all cases
changes: Callable[[Number], Number] = CHANGES  # each case less the one before it
at_rank: Callable[[Number, Number], Number] = AT_RANK  # between two ranks, in proportion


def evaluate_columns(tree: Expression, values: Mapping[Any, Any]) -> Any:
    """Evaluate a tree in which some symbols stand for columns.

    >>> from handcalc.algebra.expression import Symbol
    >>> evaluate_columns(total(1 / Symbol("x")), {"x": Vector([2, 4])})
    Fraction(3, 4)
    """
    if not isinstance(tree, Operation):
        return tree.evaluate(values)
    operands = [evaluate_columns(operand, values) for operand in tree.operands]
    if tree.operator in (TOTAL, CHANGES, AT_RANK) or _needs_no_loop(tree.operator, operands):
        return tree.operator.compute(*operands)
    return _case_by_case(tree.operator.compute, operands)


def _needs_no_loop(operator: Operator, operands: list[Any]) -> bool:
    """Whether the operands are single numbers, or Vectors that can do this operation."""
    if not any(map(is_column, operands)):
        return True
    if any(isinstance(operand, tuple) for operand in operands):
        return False
    if operator is DIVIDE:
        return not is_column(operands[1])
    if operator is POWER:
        return isinstance(operands[1], int)
    return operator in (ADD, SUBTRACT, MULTIPLY, NEGATE)


def _case_by_case(compute: Callable[..., Any], operands: list[Any]) -> tuple[Any, ...]:
    if max(len(operand) for operand in operands if is_column(operand)) > MOST_CASES_IN_FRACTIONS:
        operands = [_in_floats(operand) for operand in operands]
    columns = [operand if is_column(operand) else repeat(operand) for operand in operands]

    def or_none(*numbers: Any) -> Any:
        try:
            return compute(*numbers)
        except (ArithmeticError, TypeError):  # a zero divisor, or an operand that is None
            return None

    return tuple(map(or_none, *columns))


def _in_floats(operand: Any) -> Any:
    if isinstance(operand, Vector):
        return tuple(operand.floats())
    return operand if isinstance(operand, tuple) else float(operand)
