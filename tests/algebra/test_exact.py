from decimal import Decimal
from fractions import Fraction

import pytest

from handcalc.algebra.exact import exact_root, to_decimal
from handcalc.algebra.functions import exp, ln, sqrt


def test_a_float_means_its_shortest_decimal():
    assert to_decimal(0.1) + to_decimal(0.2) == Decimal("0.3")


@pytest.mark.parametrize("root", [0, 7, Fraction(2, 3), Fraction(10**60 + 1, 7)])
def test_an_exact_root_stays_exact(root):
    assert exact_root(root**2) == root


@pytest.mark.parametrize(
    ("function", "argument", "digits"),
    [
        (sqrt, 2, "1.41421356237309504880168872420969807857"),
        (ln, 2, "0.69314718055994530941723212145817656808"),
        (exp, 1, "2.71828182845904523536028747135266249776"),
    ],
)
def test_functions_carry_far_more_digits_than_a_float(function, argument, digits):
    assert abs(function(Fraction(argument)) - Fraction(digits)) < 1e-37


@pytest.mark.parametrize("function", [sqrt, ln, exp])
@pytest.mark.parametrize("kind", [Fraction, Decimal, float])
def test_functions_answer_in_kind(function, kind):
    assert type(function(kind(2))) is kind


@pytest.mark.parametrize(("function", "argument"), [(sqrt, -1), (ln, 0), (ln, -1)])
@pytest.mark.parametrize("kind", [Fraction, Decimal, float])
def test_no_real_answer_is_an_arithmetic_error(function, argument, kind):
    with pytest.raises(ArithmeticError):
        function(kind(argument))
