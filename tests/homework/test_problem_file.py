"""The sections of a problem file, and where its data come from."""

import pytest

import handcalc
from handcalc import InputError

PROBLEM = """\
# A made-up problem
Model = y ~ x   # one predictor

[GIVEN]
b(x) = 3
SE(x) = 1.5

[find]
t(x)
"""


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
def test_comments_capitals_and_windows_files(tmp_path, newline, encoding):
    path = tmp_path / "p.txt"
    path.write_text(PROBLEM, encoding=encoding, newline=newline)
    assert handcalc.solve(path).values["t(x)"] == 2


@pytest.mark.parametrize("gap", [",", " ", "\t"])
def test_a_data_section(gap):
    table = "x y\n1 2\n2 4\n3 5\n4 9\n".replace(" ", gap)
    assert float(handcalc.solve("model = y ~ x\n[data]\n" + table)["b(x)"]) == 2.2


def test_a_data_file_is_found_beside_the_problem(twelve_csv):
    path = twelve_csv.with_name("p.txt")
    path.write_text("model = y ~ a\ndata = twelve.csv\n")
    assert handcalc.solve(path)["mean(a)"] == 6.75


def test_a_given_that_the_data_deny_is_a_contradiction():
    assert handcalc.solve("b(x) = 3.0\n[data]\nx y\n1 2\n2 4\n3 5\n4 9\n").status == 1


def test_a_file_and_givens_on_the_command_line_are_joined(run, tmp_path):
    path = tmp_path / "p.txt"
    path.write_text(PROBLEM)
    outcome = run("solve", path, "n=22", "--find", "upper(x)")
    assert outcome.status == 0
    assert "6.1289" in outcome.out  # 3 + 2.085963 × 1.5


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("n = 20\n[anwsers]\n", "line 2.*answers"),
        ("# nothing\n", "Nothing is given"),
        ("[data]\na b\n1 2\n2 3\n3 5\n", "no model"),
        ("model = y ~ x\ndata = d.csv\n[data]\nx y\n1 2\n", "both"),
        ("model = y ~ hours\nb(huors) = 2\n", "line 2.*hours"),
        ("n = 20\n" * 6000, "more than"),
    ],
    ids=["section", "empty", "no model", "data twice", "variable", "too long"],
)
def test_an_unusable_file_is_refused(text, said):
    with pytest.raises(InputError, match=said):
        handcalc.solve(text)
