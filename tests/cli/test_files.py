"""-o and --save, and real processes for pipes and encodings."""

import csv
import os
import subprocess
import sys
from pathlib import Path

import pytest

import handcalc


def process(*arguments, encoding="utf-8", **streams):
    return subprocess.run(
        [sys.executable, "-m", "handcalc", *arguments],
        cwd=Path(handcalc.__file__).parents[1],
        env=os.environ | {"PYTHONIOENCODING": encoding},
        **{"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, **streams},
    )


@pytest.mark.parametrize(
    ("extension", "sign"),
    [
        ("txt", "───"),
        ("md", "## "),
        ("tex", r"\documentclass"),
        ("html", "<math"),
        ("json", '"values"'),
    ],
)
def test_the_extension_chooses_the_format(run, twelve_csv, extension, sign):
    path = twelve_csv.with_suffix(f".{extension}")
    assert run("regress", twelve_csv, "y ~ a", "-o", path) == (0, "", "")
    assert sign in path.read_text(encoding="utf-8")


def test_the_saved_data_has_every_row_and_its_statistics(run, twelve_csv, tmp_path):
    twelve_csv.write_text(twelve_csv.read_text() + "50,,1,1,low\n")
    saved = tmp_path / "saved.csv"
    assert run("regress", twelve_csv, "y ~ a + b + c", "--save", saved).status == 0
    rows = list(csv.DictReader(saved.read_text(encoding="utf-8-sig").splitlines()))
    assert float(rows[10]["COOK"]) == pytest.approx(1.1895408)
    assert (rows[12]["y"], rows[12]["g"], rows[12]["COOK"]) == ("50", "low", "")


@pytest.mark.parametrize("option", [["--save"], ["--format", "text", "-o"]])
@pytest.mark.parametrize("name", ["twelve.csv", "link.csv"])
def test_an_input_is_never_written_over(run, twelve_csv, option, name):
    before = twelve_csv.read_bytes()
    os.link(twelve_csv, twelve_csv.with_name("link.csv"))
    status, _, err = run("regress", twelve_csv, "y ~ a", *option, twelve_csv.with_name(name))
    assert (status, twelve_csv.read_bytes()) == (2, before)
    assert "input" in err


def test_nor_is_one_that_comes_through_standard_input(twelve_csv):
    before = twelve_csv.read_bytes()
    with twelve_csv.open() as file:
        done = process("regress", "-", "y ~ a", "--save", twelve_csv, stdin=file)
    assert (done.returncode, twelve_csv.read_bytes()) == (2, before)


def test_a_failed_run_leaves_an_earlier_report_alone(run, twelve_csv, tmp_path):
    report = tmp_path / "report.txt"
    report.write_text("earlier")
    assert run("regress", twelve_csv, "y ~ nothing", "-o", report).status == 2
    assert report.read_text() == "earlier"


def test_a_file_that_cannot_be_written(run, twelve_csv, tmp_path):
    status, _, err = run("regress", twelve_csv, "y ~ a", "-o", tmp_path / "absent" / "report.txt")
    assert status == 2
    assert "cannot be written" in err


def test_data_may_come_down_a_pipe(twelve_csv):
    done = process("regress", "-", "y ~ a", input=twelve_csv.read_bytes())
    assert (done.returncode, done.stderr) == (0, b"")
    assert b"1.9986" in done.stdout
    assert b"\x1b" not in done.stdout


@pytest.mark.parametrize("format", ["text", "json"])
def test_a_closed_pipe_is_no_error(twelve_csv, format):
    reading, writing = os.pipe()
    os.close(reading)
    with open(writing, "wb") as pipe:
        done = process("regress", twelve_csv, "y ~ a", "--format", format, stdout=pipe)
    assert (done.returncode, done.stderr) == (0, b"")


@pytest.mark.parametrize("encoding", ["ascii", "cp1252", "cp437"])
def test_output_that_is_not_utf_8_loses_no_symbol(twelve_csv, encoding):
    done = process("regress", twelve_csv, "y ~ a | b", "--apa", "--plot", encoding=encoding)
    text = done.stdout.decode(encoding)
    assert (done.returncode, done.stderr) == (0, b"")
    assert "-0.6943" in text
    assert "?" not in text
    assert max(map(len, text.splitlines())) <= 80
