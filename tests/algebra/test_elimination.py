import random
from fractions import Fraction

import pytest

from handcalc.algebra.elimination import eliminate, inverse
from handcalc.algebra.inverse import inverse_entry
from handcalc.algebra.vector import Vector


@pytest.mark.parametrize("size", range(1, 7))
def test_elimination_recovers_the_solution_exactly(size):
    chance = random.Random(size)
    numbers = [[Fraction(chance.randint(1, 999), 10) for _ in range(size)] for _ in range(size + 1)]
    solution, *rows = numbers
    equations = [Vector.of([*row, Vector.of(row).dot(Vector.of(solution))]) for row in rows]
    rounds = list(eliminate(equations))
    for column, matrix in enumerate(rounds):
        assert [row[column] for row in matrix] == [row == column for row in range(size)]
    assert [row[size] for row in rounds[-1]] == solution


def test_the_inverse_of_hilberts_matrix():
    hilbert = [[Fraction(1, row + column + 1) for column in range(3)] for row in range(3)]
    assert inverse(hilbert) == [[9, -36, 30], [-36, 192, -180], [30, -180, 180]]
    assert inverse_entry(hilbert, 1, 2) == -180


def test_a_singular_matrix_has_a_pivot_of_exactly_zero():
    with pytest.raises(ZeroDivisionError):
        inverse([[Fraction("0.1"), Fraction("0.3")], [Fraction("0.3"), Fraction("0.9")]])
