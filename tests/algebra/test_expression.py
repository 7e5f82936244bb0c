from fractions import Fraction

from handcalc.algebra.expression import ADD, Operator, Symbol, is_calculator_work
from handcalc.algebra.functions import sqrt

a, b, c = map(Symbol, "abc")


def test_a_recorded_formula_computes_what_the_function_does():
    def formula(a, b, c):
        return (1 - a) * -b / (2 + c) ** 2 + abs(a - b) - 3 / sqrt(c) + 2 * a

    numbers = {"a": Fraction(1, 3), "b": Fraction(5), "c": Fraction(9, 4)}
    assert formula(a, b, c).evaluate(numbers) == formula(**numbers)


def test_a_tree_is_never_simplified():
    assert (a - a + b / b).symbols() == ["a", "a", "b", "b"]


def test_a_long_sum_stays_flat():
    total = sum(Symbol(place) for place in range(1200))
    assert total.operator is ADD
    assert total.evaluate(range(1200)) == 1199 * 1200 // 2


def test_replacing_a_symbol_leaves_the_original_alone():
    tree = a / b
    assert tree.replace({"b": b + c}).evaluate({"a": 6, "b": 1, "c": 2}) == 2
    assert tree.symbols() == ["a", "b"]


def test_an_operator_with_a_pattern_is_no_calculator_work():
    larger = Operator("larger", max, "the larger of {0} and {1}")
    assert larger(1, 2) == 2
    assert is_calculator_work(sqrt(a) / b)
    assert not is_calculator_work(1 + larger(a, b))
