"""The one pass over the cases: n, every Σx, and every Σxy. All else follows from these."""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Sequence
from fractions import Fraction
from operator import mul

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
        # Adding fractions is slow, so each Σxy is kept as a numerator for each denominator.
        self._products = [[defaultdict[int, int](int) for _ in range(i + 1)] for i in range(width)]

    def add(self, columns: Sequence[Vector]) -> None:
        """Take in one block of cases."""
        self.n += len(columns[0]) if columns else 0
        points = [_Point(column.numerators) for column in columns]
        for i, x in enumerate(columns):
            self._totals[i] += x.total()
            for j, y in enumerate(columns[: i + 1]):
                self._products[i][j][x.denominator * y.denominator] += points[i].dot(points[j])

    def total(self, i: int) -> Fraction:
        """Σx, for column i."""
        return self._totals[i]

    def product(self, i: int, j: int) -> Fraction:
        """Σxy, for columns i and j. With i = j it is Σx²."""
        parts = self._products[max(i, j)][min(i, j)]
        return sum((Fraction(top, bottom) for bottom, top in parts.items()), Fraction(0))


class _Point:
    """A column as a point in n dimensions, for a way to Σxy that is five times as fast.

    Σ(x − y)² = Σx² − 2Σxy + Σy², and Python has built-ins for the roots of all three squares:
    `dist` and `hypot`. They work in floats, wrong by at most 1 part in 2⁵². But each square is
    a whole number, and while it is below 2⁴⁸ its error is under 0.2, so rounding makes it exact.
    """

    LONGEST = 2**23

    def __init__(self, whole_numbers: list[int]) -> None:
        self.coordinates = tuple(whole_numbers)
        try:
            length = math.hypot(*self.coordinates)
        except OverflowError:
            length = math.inf
        self.square = round(length**2) if length < self.LONGEST else None

    def dot(self, other: _Point) -> int:
        """Σxy. Where the numbers are too long for floats, it is taken the plain way."""
        if self.square is None or other.square is None:
            return sum(map(mul, self.coordinates, other.coordinates))
        if other is self:
            return self.square
        apart = round(math.dist(self.coordinates, other.coordinates) ** 2)
        return (self.square + other.square - apart) // 2
