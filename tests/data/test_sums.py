import random
from fractions import Fraction

import pytest

from handcalc.algebra.vector import Vector
from handcalc.data.sums import Sums


@pytest.mark.parametrize("largest", [1, 100, 10**5, 2**20, 2**21, 2**23, 10**9, 10**17, 10**400])
def test_sums_are_those_of_the_textbook(largest):
    rng = random.Random(largest)
    sums, columns = Sums(3), [[], [], []]
    for count in (1, 0, 17, 60, 200):
        block = [
            Vector([rng.randint(-largest, largest) for _ in range(count)], rng.choice([1, 3, 100]))
            for _ in columns
        ]
        sums.add(block)
        for column, vector in zip(columns, block, strict=True):
            column.extend(vector)
    assert sums.n == 278
    for i, x in enumerate(columns):
        assert sums.total(i) == sum(x)
        for j, y in enumerate(columns):
            assert sums.product(i, j) == sum(a * b for a, b in zip(x, y, strict=True))


def test_products_are_exact_at_the_edge_of_what_floats_are_trusted_with():
    rng = random.Random(1)
    for _ in range(300):
        count = rng.choice([1, 2, 50, 1000])
        size = int(2**23 / count**0.5) - 1
        x = [size - rng.randrange(50) for _ in range(count)]
        y = [rng.randrange(50) - size for _ in range(count)]
        sums = Sums(2)
        sums.add([Vector(x), Vector(y)])
        assert sums.product(0, 1) == Fraction(sum(a * b for a, b in zip(x, y, strict=True)))
        assert sums.product(0, 0) == sum(a * a for a in x)
