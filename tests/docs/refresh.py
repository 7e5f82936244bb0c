"""Brings the manual up to date with the product: python3 -m tests.docs.refresh

Each page is worked from top to bottom, in a folder that holds the worked examples' data.

    ```text file=NAME    is saved as that file
    ```console           has each `$ handcalc ...` run, and its output put after it
    ```pycon             likewise for each `>>> ...`
    ```python            is run
    <!-- generated: ...  is made again by generated.py

A line of `...` in a command's output stands for what is left out. Each excerpt starts at the
paragraph that is most like its old first one, and keeps its number of paragraphs.
"""

import contextlib
import glob
import io
import re
import shlex
import shutil
import tempfile
from difflib import SequenceMatcher
from pathlib import Path

from handcalc.cli.main import UNUSABLE_INPUT, main
from tests.docs import generated
from tests.docs.generated import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
PICTURE = ROOT / "docs" / "fit.svg"
GAP = "..."
PART = re.compile(
    r"^<!-- generated: (?P<call>[^\n]*) -->\n.*?^<!-- end -->$"
    r"|^```(?P<kind>[^\n]*)\n(?P<body>.*?)^```$",
    re.MULTILINE | re.DOTALL,
)
COMMAND = re.compile(r"^\$ (?:python3 -m )?handcalc ((?:.*\\\n)*.*)\n", re.MULTILINE)


def refreshed(page):
    """The text that a page should have."""
    variables = {}
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        for place in (".", "worked_examples/data"):
            shutil.copytree(ROOT / "worked_examples/data", place, dirs_exist_ok=True)
        return PART.sub(lambda part: _part(part, variables), page.read_text(encoding="utf-8"))


def _part(part, variables):
    if part["call"]:
        function, *arguments = part["call"].split()
        made = getattr(generated, function)(*arguments)
        return f"<!-- generated: {part['call']} -->\n{made}\n<!-- end -->"
    kind, body = part["kind"], part["body"]
    if name := kind.partition(" file=")[2]:
        Path(name).parent.mkdir(exist_ok=True)
        Path(name).write_text(body, encoding="utf-8")
    elif kind == "console":
        body = "".join(map(_command, re.split(r"(?m)^(?=\$ )", body)))
    elif kind == "pycon":
        body = "".join(
            f">>> {line}\n{_printed(exec, compile(line, '<docs>', 'single'), variables)[1]}"
            for line in re.findall(r"(?m)^>>> (.*)", body)
        )
    elif kind == "python":
        _printed(exec, body, variables)
    return f"```{kind}\n{body}```"


def _command(old):
    """A command and its output. Those of other programs are left as they are."""
    if not (command := COMMAND.match(old)):
        return old
    words = shlex.split(command[1].replace("\\\n", " "))
    status, output = _printed(main, [each for w in words for each in sorted(glob.glob(w)) or [w]])
    assert status != UNUSABLE_INPUT, f"{command[0]} was refused"
    return command[0] + "".join(f"{part}\n" for part in excerpts(old[command.end() :], output))


def _printed(function, *arguments):
    """What a function returns, and what it prints."""
    with contextlib.redirect_stdout(io.TextIOWrapper(io.BytesIO(), "utf-8")) as out:
        result = function(*arguments)
    out.seek(0)
    return result, out.read()


def excerpts(old, output):
    """The parts of the output that answer to the old ones, and the gaps between them."""
    left = output.strip("\n").split("\n\n") if output else []
    pieces = re.split(rf"(?m)^{re.escape(GAP)}\n", old)
    for place, piece in enumerate(pieces):
        shown = piece.strip("\n").split("\n\n") if piece else []
        if place:
            yield GAP
            if not shown:
                continue
            assert left, f"The output ends before {shown[0]}"
            left = left[left.index(max(left, key=lambda new: _likeness(shown[0], new))) :]
        count = len(left) if place == len(pieces) - 1 else len(shown)
        if count:
            yield "\n\n".join(left[:count])
        left = left[count:]


def _likeness(old, new):
    """Of two paragraphs: first by their first lines, and then by the rest."""
    titles = SequenceMatcher(None, old.partition("\n")[0], new.partition("\n")[0])
    return titles.ratio(), SequenceMatcher(None, old, new).quick_ratio()


if __name__ == "__main__":
    for path, text in {PICTURE: generated.picture(), **{p: refreshed(p) for p in PAGES}}.items():
        if not path.exists() or path.read_text(encoding="utf-8") != text:
            path.write_text(text, encoding="utf-8", newline="\n")
            print("Rewrote", path.relative_to(ROOT))
