import shutil
import subprocess

import pytest

from handcalc.report.blocks import Bullets, Label, Paragraph, Step, Table, Verbatim
from handcalc.report.latex_text import escape
from handcalc.report.report import Report

needs_pdflatex = pytest.mark.skipif(
    not shutil.which("pdflatex"), reason="pdflatex is not installed"
)


def compiled(report, folder):
    """pdflatex's log, once it has succeeded."""
    (folder / "report.tex").write_text(report.render("latex"), encoding="utf-8")
    command = ["pdflatex", "-halt-on-error", "-interaction=nonstopmode", "report.tex"]
    run = subprocess.run(command, cwd=folder, capture_output=True, timeout=120)
    log = run.stdout.decode(errors="replace")
    assert run.returncode == 0, log[-1500:]
    return log


@needs_pdflatex
def test_it_compiles_and_fits_the_page(report, tmp_path):
    assert "Overfull" not in compiled(report, tmp_path)


@needs_pdflatex
def test_no_character_stops_it_compiling(tmp_path):
    ranges = [(0, 0x460), (0x1E00, 0x2300), (0x4E00, 0x4E10), (0xD800, 0xD802), (0x1F600, 0x1F602)]
    characters = "".join(chr(code) for start, end in ranges for code in range(start, end))
    blocks = []
    for start in range(0, len(characters), 16):
        text = characters[start : start + 16]
        symbols = sum(Label(each, each, each) for each in text)
        blocks += [Paragraph(text), Verbatim(text), Step(Label(text), symbols, title=text)]
    for text in characters[:128]:
        blocks += [Bullets([text]), Table(text, [text], [[text], [text]])]
    assert "Output written" in compiled(Report("Characters", blocks), tmp_path)


def test_names_stay_text():
    assert escape("<b>50% & up_$</b>") == (
        r"\textless{}b\textgreater{}50\% \& up\_\$\textless{}/b\textgreater{}"
    )
    assert escape(r"\input{x}--é") == r"\textbackslash{}input\{x\}-{}-\'{e}"
