"""Gaussian elimination, carried on until the left side is the identity (Gauss-Jordan).

A matrix is a list of rows, and each row is a Vector of exact numbers. Nothing is rounded, so
no rows need swapping to keep errors small, and a pivot that should be 0 is exactly 0.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from fractions import Fraction

from handcalc.algebra.vector import Vector

Matrix = list[Vector]


def pivot(matrix: Matrix, row: int, column: int) -> Matrix:
    """One round of elimination: make this entry 1, and the rest of its column 0.

    >>> after = pivot([Vector([2, 4, 10]), Vector([4, 9, 22])], 0, 0)
    >>> [[int(entry) for entry in row] for row in after]
    [[1, 2, 5], [0, 1, 2]]
    """
    pivot_row = (matrix[row] / matrix[row][column]).reduced()
    return [
        pivot_row if index == row else (other - other[column] * pivot_row).reduced()
        for index, other in enumerate(matrix)
    ]


def eliminate(matrix: Matrix) -> Iterator[Matrix]:
    """The matrix after each round, down the diagonal. The last holds the solution.

    2a + 4b = 10 and 4a + 9b = 22 give a = 1 and b = 2:

    >>> *_, solved = eliminate([Vector([2, 4, 10]), Vector([4, 9, 22])])
    >>> [int(row[2]) for row in solved]
    [1, 2]
    """
    for index in range(len(matrix)):
        matrix = pivot(matrix, index, index)
        yield matrix


def beside_identity(rows: Sequence[Sequence[Fraction]]) -> Matrix:
    """The rows with the identity matrix on their right. Elimination turns that into the inverse."""
    size = len(rows)
    return [
        Vector.of([*row, *(int(column == index) for column in range(size))])
        for index, row in enumerate(rows)
    ]


def inverse(rows: Sequence[Sequence[Fraction]]) -> list[list[Fraction]]:
    """The inverse of a square matrix. A zero pivot raises ZeroDivisionError.

    >>> [[float(entry) for entry in row] for row in inverse([[2, 4], [4, 9]])]
    [[4.5, -2.0], [-2.0, 1.0]]
    """
    *_, solved = eliminate(beside_identity(rows))
    return [list(row)[len(rows) :] for row in solved]
