"""Cutting lines of text into cells, and telling what separates them."""

from __future__ import annotations

import csv
from collections.abc import Callable, Iterator

from handcalc.data.numbers import is_number
from handcalc.data.readers.layout import commonest, is_blank
from handcalc.data.readers.stretch import Origin

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handcalc.data.readers.stretch import Row

    Splitter = Callable[[str], list[str]]

SPACES = " "
LINES_COMPARED = 30


def delimited_rows(text: str, first_line: int, separator: str, origin: Origin) -> Iterator[Row]:
    """The rows of a piece of delimited text. A quoted cell may run over several lines."""
    reader = csv.reader(text.split("\n"), delimiter=separator, skipinitialspace=True)
    line = first_line
    try:
        for cells in reader:
            yield line, cells
            line = first_line + reader.line_num
    except csv.Error:
        raise origin.error_at(line, 'a cell here is far too long. Look for a stray ".') from None


def at_spaces(line: str) -> list[str]:
    """Cells that any run of spaces separates, unless it is inside quotes.

    >>> at_spaces(' "New York"  8.4 3')
    ['New York', '8.4', '3']
    """
    if '"' not in line:
        return line.split()
    return _cells(" ".join(line.split()), SPACES)


def at_wide_gaps(line: str) -> list[str]:
    """Cells that two or more spaces separate.

    >>> at_wide_gaps("New York   8.4  3")
    ['New York', '8.4', '3']
    """
    return [cell.strip() for cell in line.replace("\t", "  ").split("  ") if cell.strip()]


def at_bars(line: str) -> list[str]:
    """The cells of a Markdown table, without their bold or code marks.

    >>> at_bars("| **y** |  | 3 |")
    ['y', '', '3']
    """
    inner = line.strip().removeprefix("|").removesuffix("|").replace("\\|", "\0")
    cells = [cell.strip().replace("\0", "|") for cell in inner.split("|")]
    for mark in ("**", "`", '"'):
        size = len(mark)
        cells = [c[size:-size] if c.startswith(mark) and c.endswith(mark) else c for c in cells]
    return cells


def at_gutters(lines: list[str]) -> Splitter:
    """A way to cut at the strips that are blank in all these lines, so a cell may be empty.

    >>> at_gutters(["a  b  c", "1     3"])("1     3")
    ['1', '', '3']
    """
    inked = {i for line in lines for i, letter in enumerate(line) if letter != " "}
    starts = [i for i in sorted(inked) if i - 1 not in inked][1:]
    cuts = [start - 1 for start in starts]

    def split(line: str) -> list[str]:
        if any(line[cut : cut + 1].strip() for cut in cuts):
            return at_wide_gaps(line)
        ends = zip([0, *cuts], [*cuts, len(line)], strict=True)
        return [line[start:stop].strip() for start, stop in ends]

    return split


def find_separator(lines: list[str]) -> str:
    """The separator of these lines: the one that leaves the most digits in whole numbers.

    >>> find_separator(["y;x", "4,25;1,5"]), find_separator(["y  x", "4,25  1,5"])
    (';', ' ')
    """
    lines = [line for line in lines if not is_blank([line])]
    sample = lines[-LINES_COMPARED:]
    rows = {
        mark: [_cells(line, mark) for line in sample] for mark in "\t;|," if mark in "".join(sample)
    }
    rows = {mark: cut for mark, cut in rows.items() if 2 * sum(len(r) > 1 for r in cut) >= len(cut)}
    spaced = [at_spaces(line) for line in sample]
    if not rows or _tabs_only_align(rows.get("\t", []), spaced):
        return SPACES
    if list(rows) == [","] and all(map(_commas_are_in_numbers, sample[len(sample) // 2 :])):
        has_names = not any(map(is_number, _cells(lines[0], ",")))
        if commonest(map(len, spaced)) > 1 or (
            has_names
            and "," not in "".join(lines[:1] + [line for line in lines if not is_number(line)])
        ):
            rows = {SPACES: spaced, **rows}
    if len(rows) == 1:
        return next(iter(rows))
    return max(rows, key=lambda mark: _merit(rows[mark]))


def _merit(rows: list[list[str]]) -> tuple[int, int]:
    digits = sum(sum(map(str.isdigit, cell)) for row in rows for cell in row if is_number(cell))
    width = commonest(map(len, rows))
    return digits, sum(len(row) == width for row in rows)


def _tabs_only_align(tabbed: list[list[str]], spaced: list[list[str]]) -> bool:
    """Whether tabs were typed until things lined up, and so two in a row mean nothing."""
    return (
        len(set(map(len, tabbed))) > 1
        and len(set(map(len, spaced))) == 1
        and any("" in row[:-1] for row in tabbed)
        and all(row[-1] for row in tabbed)
    )


def _commas_are_in_numbers(line: str) -> bool:
    return all(is_number(piece) for piece in line.split() if "," in piece)


def _cells(line: str, separator: str) -> list[str]:
    try:
        return next(csv.reader([line], delimiter=separator, skipinitialspace=True), [])
    except csv.Error:
        return [line]
