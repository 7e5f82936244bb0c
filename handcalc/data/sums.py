"""The one pass over the cases: n, every Σx, and every Σxy. All else follows from these."""

from __future__ import annotations

from collections.abc import Sequence
from fractions import Fraction

from handcalc.algebra.vector import Vector


class Sums:
    """The exact sums of some columns and of their products, taken a block of cases at a time.

    >>> sums = Sums(2)
    >>> sums.add([Vector([1, 2]), Vector([3, 5])])
    >>> sums.add([Vector([3]), Vector([4])])
    >>> sums.n, int(sums.total(0)), int(sums.product(0, 1))
    (3, 6, 25)
    """

    def __init__(self, width: int) -> None:
        self.n = 0
        self._totals = [Fraction(0)] * width
        self._products = [[Fraction(0)] * (i + 1) for i in range(width)]

    def add(self, columns: Sequence[Vector]) -> None:
        """Take in one block of cases."""
        self.n += len(columns[0]) if columns else 0
        for i, column in enumerate(columns):
            self._totals[i] += column.total()
            for j in range(i + 1):
                self._products[i][j] += column.dot(columns[j])

    def total(self, i: int) -> Fraction:
        """Σx, for column i."""
        return self._totals[i]

    def product(self, i: int, j: int) -> Fraction:
        """Σxy, for columns i and j. With i = j it is Σx²."""
        return self._products[max(i, j)][min(i, j)]
