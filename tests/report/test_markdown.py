import re

import pytest

from handcalc.report.blocks import Label, Paragraph, Step, Table, Verbatim
from handcalc.report.report import Report


def markdown(*blocks):
    return Report("", blocks).render("markdown").rstrip("\n")


@pytest.mark.parametrize(
    ("text", "written"),
    [
        ("<b>50% & up_$</b>", r"\<b>50% \& up\_<span>$</span>\</b>"),
        ("SS_error and p < .05", "SS_error and p < .05"),
        ("1. no list", r"1\. no list"),
        ("- no list", r"\- no list"),
        ("# no heading", r"\# no heading"),
        ("[no](link) `or` ~code~", r"\[no\](link) \`or\` \~code\~"),
        ("a:b:c", "a<span>:</span>b:c"),
    ],
)
def test_prose_stays_text(text, written):
    assert markdown(Paragraph(text)) == written


def test_a_step_is_a_math_block():
    step = Step(Label("MS"), Label("SS") / Label("up_$"), None, "0.5", title="Mean square")
    assert markdown(step).splitlines() == [
        "**Mean square**",
        "",
        "```math",
        r"{\text{MS}} = \dfrac{{\text{SS}}}{{\text{up}\_\$}} = 0.5",
        "```",
    ]


def test_math_avoids_what_github_refuses(report):
    math = "".join(re.findall("```math\n(.*?)```", report.render("markdown"), re.DOTALL))
    assert r"\sqrt" in math
    assert not re.search(r"\\operatorname|phantom|\\mbox|[<>`]", math)


def test_a_bar_in_a_cell_does_not_end_it():
    assert markdown(Table("", ["a|b", "B"], [["x", "-1.5"]])).splitlines() == [
        r"| a\|b |    B |",
        "| :--- | ---: |",
        "| x    | −1.5 |",
    ]


def test_a_fence_is_longer_than_any_inside_it():
    assert markdown(Verbatim("```")) == "````text\n```\n````"


def test_an_alignment_mark_is_never_outside_an_aligned_environment():
    step = Step(Label("y"), sum(Label("slope", str(number)) for number in range(7)))
    assert markdown(step).splitlines()[1] == r"\begin{aligned}"
