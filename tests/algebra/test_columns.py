from fractions import Fraction

import pytest

from handcalc.algebra.columns import (
    MOST_CASES_IN_FRACTIONS,
    at_rank,
    changes,
    evaluate_columns,
    total,
)
from handcalc.algebra.expression import Symbol
from handcalc.algebra.functions import sqrt
from handcalc.algebra.vector import Vector

x = Symbol("x")


def on(numbers, tree, **others):
    return evaluate_columns(tree, {"x": Vector(list(numbers)), **others})


def test_sums_over_a_column():
    assert on([1, 2, 6], total((x - total(x) / 3) ** 2)) == 14
    assert on([1, 2, 6], total(changes(x) ** 2)) == 17
    assert on([4, 9], total(sqrt(x) / x)) == Fraction(5, 6)


@pytest.mark.parametrize(("rank", "value"), [(2, 20), (2.25, 25), (0.5, 10), (3.75, 40)])
def test_a_rank_is_taken_in_proportion_and_stays_within_the_data(rank, value):
    assert on([40, 10, 20], at_rank(x, Symbol("rank")), rank=Fraction(rank)) == value


def test_a_case_with_no_value_spoils_only_itself_and_the_total():
    assert on([2, 0, 4], 1 + 1 / x) == (1.5, None, 1.25)
    with pytest.raises(ArithmeticError):
        on([2, 0, 4], total(1 / x))


@pytest.mark.parametrize("n", [MOST_CASES_IN_FRACTIONS, MOST_CASES_IN_FRACTIONS + 1])
def test_short_and_long_columns_give_the_same_sum(n):
    assert float(on(range(1, n + 1), total(1 / (x * (x + 1))))) == pytest.approx(n / (n + 1), 1e-14)
