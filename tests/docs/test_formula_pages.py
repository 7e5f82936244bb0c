"""The pages that lead from a formula to its function are true of the code."""

import re
import runpy
from pathlib import Path

import pytest

from handcalc.examples import EXAMPLES
from handcalc.formulas.catalogue import FORMULAS

SHEET = runpy.run_path(str(Path(__file__).with_name("formula_sheet.py")))
DOCS = SHEET["PAGE"].parent


def read(name):
    return (DOCS / name).read_text(encoding="utf-8")


def test_the_formula_sheet_is_current():
    assert read("formulas.md") == SHEET["page"](), "Run: python3 tests/docs/formula_sheet.py"


def test_the_formula_sheet_has_every_function_of_the_catalogue():
    names = {entry.function.__name__ for entries in FORMULAS.values() for entry in entries}
    assert names == set(re.findall(r"\[`(\w+)`\]", read("formulas.md")))


@pytest.mark.parametrize("page", ["reading-guide.md", "formulas.md"])
def test_each_function_is_in_the_file_that_it_links_to(page):
    links = re.findall(r"\[`(\w+)`\]\((.+?)\)", read(page))
    assert len(links) > 70
    assert [link for link in links if f"\ndef {link[0]}(" not in read(link[1])] == []


def test_the_reading_guide_leads_to_every_example():
    assert set(re.findall(r"worked_examples/([\w-]+)\.py", read("reading-guide.md"))) == {*EXAMPLES}


def test_the_handout_in_the_docs_runs(monkeypatch, capsys):
    monkeypatch.chdir(DOCS.parent)
    exec(read("lessons.md").split("```python")[1].split("```")[0], {})
    assert "SE(mech) = .0313: rounding" in capsys.readouterr().out
