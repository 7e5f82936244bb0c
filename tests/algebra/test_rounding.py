import random
from fractions import Fraction

import pytest

from handcalc.algebra.exact import exact_root
from handcalc.algebra.rounding import round_half_up, show


@pytest.mark.parametrize(
    ("value", "places", "rounded"),
    [(0.5, 0, "1"), (2.5, 0, "3"), (-2.5, 0, "-3"), (1.005, 2, "1.01"), (0.9996, 3, "1.000")],
)
def test_a_half_rounds_away_from_zero(value, places, rounded):
    assert str(round_half_up(value, places)) == rounded


@pytest.mark.parametrize("number", [2, 3, 5, 7])
def test_a_tie_reached_through_a_root_is_still_a_tie(number):
    tie = Fraction("2.125") * exact_root(number) ** 2 / number
    assert str(round_half_up(tie, 2)) == "2.13"


@pytest.mark.parametrize(
    ("value", "shown"),
    [
        (0, "0"),
        (-0.0, "0"),
        (1200, "1200"),
        (0.77403, "0.7740"),
        (0.99999, "1.0000"),
        (-0.0046699, "-0.00467"),
        (0.000078881, "7.888e-5"),
        (Fraction(10**20, 3), "3.333e19"),
    ],
)
def test_how_numbers_are_shown(value, shown):
    assert show(value) == shown


def test_what_is_shown_is_never_zero_and_is_right_to_its_last_digit():
    chance = random.Random(1)
    for _ in range(500):
        value = Fraction(chance.uniform(-9, 9)) * Fraction(10) ** chance.randint(-30, 30)
        text = show(value, chance.randint(0, 8))
        digits, _, power = text.partition("e")
        unit = Fraction(10) ** (int(power or 0) - len(digits.partition(".")[2]))
        assert Fraction(text) != 0
        assert abs(Fraction(text) - value) <= unit / 2
