import random
from contextlib import suppress
from fractions import Fraction

import pytest

from handcalc.algebra.expression import Symbol
from handcalc.algebra.functions import exp, ln, sqrt
from handcalc.algebra.rearrange import solve_for

a, b, c, result = map(Symbol, ["a", "b", "c", "result"])

# Each undoable operation, with the unknown on either side.
WRAPPERS = [
    lambda u: u + b + c,
    lambda u: b - u,
    lambda u: u - c,
    lambda u: b * u,
    lambda u: u / c,
    lambda u: b / u,
    lambda u: -u,
    lambda u: u**2,
    lambda u: sqrt(abs(u)),
    lambda u: ln(abs(u)),
]


def is_recovered(unknown, formula, chance):
    """Work the formula forwards. Does solving it lead back to the value that went in?"""
    values = {name: Fraction(chance.randint(100, 900), 1009) for name in "abc"}
    values["result"] = formula.evaluate(values)
    for root in solve_for(unknown, formula, result):
        with suppress(ArithmeticError):
            if abs(root.evaluate(values) - values[unknown]) < 1e-15:
                return True
    return False


def test_any_nest_of_operations_is_undone():
    chance = random.Random(1)
    for _ in range(200):
        formula = a
        for wrap in chance.sample(WRAPPERS, 4):
            formula = wrap(formula)
        assert is_recovered("a", formula, chance)


@pytest.mark.parametrize(
    "formula",
    [
        pytest.param((a / b) / ((1 - a) / c), id="F from R2"),
        pytest.param((a - b * c) / (1 - c**2), id="beta from correlations"),
        pytest.param((a**2 + b**2 - 2 * a * b * c) / (1 - c**2), id="R2 from correlations"),
        pytest.param(a * sqrt(b) / sqrt(1 - a**2) * c, id="t from r"),
        pytest.param(1 - (1 - a) * (b - 1) / (b - c - 1), id="adjusted R2"),
        pytest.param(c * ln((1 + a) / (1 - a)) / exp(b), id="Fisher's z"),
    ],
)
@pytest.mark.parametrize("unknown", "abc")
def test_an_unknown_that_appears_twice_is_found(formula, unknown):
    chance = random.Random(2)
    assert all(is_recovered(unknown, formula, chance) for _ in range(10))


def test_a_square_has_both_roots():
    assert {root.evaluate({"result": 9}) for root in solve_for("a", a**2, result)} == {3, -3}


@pytest.mark.parametrize("formula", [a * a * a + a, a + ln(a), b**a])
def test_what_is_beyond_a_quadratic_has_no_answer(formula):
    assert solve_for("a", formula, result) == []
