"""Keyed into a calculator, each step gives the result that it shows."""

import json
import re
from decimal import Decimal, localcontext

import pytest

import handcalc

KEYS = {"D": Decimal, "sqrt": Decimal.sqrt, "ln": Decimal.ln, "exp": Decimal.exp, "abs": abs}
NUMBER = r"[\d.]+(?:e-?\d+)?"


def calculator(keyed):
    assert re.fullmatch(r"(?:[-+*/^() \d.]|sqrt|ln|exp|abs|e)+", keyed)
    with localcontext(prec=60):
        return eval(re.sub(NUMBER, r"D('\g<0>')", keyed).replace("^", "**"), KEYS)


def assert_steps_add_up(report):
    steps = [step for step in json.loads(report.render("json"))["steps"] if step["substituted"]]
    assert len(steps) > 5
    for step in steps:
        result = Decimal(step["result"])
        unit = Decimal(1).scaleb(result.as_tuple().exponent)
        assert abs(calculator(step["substituted"]) - result) <= unit, step


@pytest.mark.parametrize("digits", [0, 2, 4, 9, 15])
@pytest.mark.parametrize("model", ["y ~ b", "y ~ a | b", "log(y) ~ a * g", "y ~ 0 + a + b"])
def test_the_steps_of_a_fit(random_columns, model, digits):
    data = random_columns(f"{model} {digits}")
    assert_steps_add_up(handcalc.regress(data, model, digits=digits, diagnostics=True))


@pytest.mark.parametrize("digits", [1, 4])
def test_the_steps_of_a_correlation(random_columns, digits):
    assert_steps_add_up(handcalc.correlate(random_columns(digits), "y", "b", digits=digits))


@pytest.mark.parametrize("form", ["{}e40", "{}e-40", "100000000{:05.1f}"])
def test_huge_tiny_and_nearly_equal_numbers(random_columns, form):
    data = random_columns(1)
    data["a"] = [form.format(value) for value in data["a"]]
    assert_steps_add_up(handcalc.regress(data, "y ~ a + b"))


def test_the_digits_shown_never_change_what_is_computed(twelve):
    coarse, fine = (handcalc.regress(twelve, "y ~ a + b", digits=digits) for digits in (1, 12))
    assert coarse.values == fine.values
    assert str(coarse) != str(fine)
