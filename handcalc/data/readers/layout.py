"""Finding the table on a page: the row of names, the first case, and what stands around them."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from itertools import pairwise

from handcalc.data.numbers import is_missing, is_number, shortened
from handcalc.data.readers.stretch import Origin, Stretch
from handcalc.wording import counted

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handcalc.data.readers.stretch import Row

OPENING_ROWS = 120  # The layout is judged from this many rows.
BLANK, MISSING, NUMBER, WORD = " ", "?", "9", "a"


class Layout:
    """Where the cases begin, and how each row's cells fall into columns."""

    def __init__(self, rows: list[Row], origin: Origin) -> None:
        """Judge from the opening rows, which are not blank."""
        self.origin = origin
        self.has_gaps = True  # whether a missing value leaves an empty cell in its place
        self.beside = _start_of_side_notes([cells for _, cells in rows])
        rows = [(line, [cell.strip() for cell in cells[: self.beside]]) for line, cells in rows]
        rows = [row for row in rows if any(row[1])]
        if not rows:
            raise origin.error("is empty. It needs a row of names, then a row for each case.")
        header, first_case = _header_and_first_case([cells for _, cells in rows])
        cases = [cells for _, cells in rows[first_case:]]
        self.first_line = rows[first_case][0] if cases else rows[-1][0] + 1
        self.has_header = header is not None
        self.headings = _numbered(cases) if header is None else _named(rows[header][1], cases)
        self.passed_over = [row for i, row in enumerate(rows[:first_case]) if i != header]

    def fits(self, rows: list[Row]) -> bool:
        """Whether every case among these rows has one cell for each column."""
        cases = [cells for line, cells in rows if line >= self.first_line]
        width = len(self.headings)
        return all(len(cells) == width or _is_prose(cells) for cells in cases)

    def explain(self) -> None:
        """Leave notes on what was assumed."""
        origin = self.origin
        if self.passed_over:
            text = shortened(" ".join(self.passed_over[0][1]))
            lines = counted(len(self.passed_over), origin.place)
            origin.note(f'Passed over {lines} above the cases in {origin.name}: "{text}".')
        if not self.has_header:
            origin.note(f"{origin.name} has no row of names, so its columns are x1, x2 and so on.")
        if self.beside is not None:
            origin.note(f"Passed over what stands to the right of the table in {origin.name}.")

    def stretch(self, rows: Iterable[Row]) -> Stretch:
        """The cases among these rows."""
        width = len(self.headings)
        lines, cases, emptied = [], [], 0
        for line, cells in rows:
            if line < self.first_line:
                continue
            if len(cells) != width or not cells[0].strip():
                if is_blank(cells[: self.beside]):
                    emptied = emptied or (line if len(cells) == width > 1 else 0)
                    continue
                cells = self._fitted(line, cells)
            if emptied:
                self._note_empty_row()
                emptied = 0
            lines.append(line)
            cases.append(cells)
        return Stretch(lines, list(zip(*cases, strict=True)))

    def _note_empty_row(self) -> None:
        self.origin.note(f"Empty rows in {self.origin.name} are not counted as cases.")

    def _fitted(self, line: int, cells: list[str]) -> list[str]:
        """A row with one cell for each column."""
        width, named = len(self.headings), len(trimmed(self.headings))
        cells = cells[: self.beside]
        too_long = len(trimmed(cells)) > width and not self.origin.stores_numbers
        if len(cells) != width and _is_prose(cells):
            cells = [" ".join(cells)]
        elif too_long:
            raise self.origin.error_at(
                line,
                f"this row has {len(trimmed(cells))} values, but there are "
                f"{counted(named, 'column')}. Look for a stray separator, or a missing name. "
                "A value or name that holds a separator needs quotes around it.",
            )
        elif len(cells) < named and not self.has_gaps:
            raise self.origin.error_at(
                line,
                f"this row has {counted(len(cells), 'value')} for {named} columns. Write NA "
                "for a missing value, and put quotes around a name that has a space in it.",
            )
        elif len(cells) < named and not self.origin.stores_numbers:
            self.origin.note(
                f"Rows of {self.origin.name} that stop short were taken to miss their last values."
            )
        return cells[:width] + [""] * (width - len(cells))


def is_blank(cells: list[str]) -> bool:
    """Whether a row is empty, a ruled line, or a comment."""
    text = "".join(cells).strip()
    if text.startswith("#") and not is_missing(cells[0]):
        return len(cells) == 1
    return not text or (not text.strip("-=_+:|─━┼ `") and len(text) > len(cells))


def trimmed(cells: list[str]) -> list[str]:
    """A row without the empty cells at its end."""
    count = len(cells)
    while count and not cells[count - 1].strip():
        count -= 1
    return cells[:count]


def commonest(counts: Iterable[int]) -> int:
    """The count that occurs most often; of several, the largest."""
    tally = Counter(counts)
    return max(tally, key=lambda count: (tally[count], count), default=0)


def _is_prose(cells: list[str]) -> bool:
    """Whether a row of the wrong length is a remark, which separators happen to have cut up."""
    return cells[0].lstrip().lower().startswith(("#", "source:", "note:", "notes:", "note."))


def _kind(cell: str) -> str:
    if is_number(cell):
        return NUMBER
    return BLANK if not cell else MISSING if is_missing(cell) else WORD


def _header_and_first_case(rows: list[list[str]]) -> tuple[int | None, int]:
    """Which row holds the names, if any does, and which holds the first case."""
    width = max(map(len, rows))
    kinds = ["".join(map(_kind, cells)).ljust(width) for cells in rows]
    body = [row for row in kinds if NUMBER in row] or kinds
    columns = ["".join(column) for column in zip(*body[len(body) // 3 :], strict=True)]
    used = [i for i, column in enumerate(columns) if column.strip()]
    numeric = [i for i in used if columns[i].count(NUMBER) > columns[i].count(WORD)]

    def is_case(index: int) -> bool:
        found = [kinds[index][i] for i in numeric]
        filled = sum(kinds[index][i] != BLANK for i in used)
        fills_row = 2 * filled > len(used) or filled > 2
        return NUMBER in found and WORD not in found and fills_row and not _has_years(rows, index)

    def likeness_to_names(index: int) -> tuple[int, ...]:
        cells = trimmed(rows[index])
        short = len(cells) == len(used) - 1  # R gives its column of row names no name
        names = sum(kinds[index][i] == WORD for i in used) + short
        names += len(numeric) * _has_years(rows, index)
        fits = len(cells) <= used[-1] + 1
        spaces = sum(cell.count(" ") for cell in cells)
        is_title = len(cells) == 1 < len(used) or cells[0].startswith("#")
        return not _is_units(cells), not is_title, names, fits, -(spaces > 2 * len(cells)), index

    sure_case = next(filter(is_case, range(len(rows))), len(rows) if numeric else 1)
    above = [i for i in range(sure_case) if _could_name(rows[i], kinds[i]) or _has_years(rows, i)]
    if not above:
        return None, 0
    header = max(above, key=likeness_to_names)
    if len(trimmed(rows[header])) == 1 < len(used) and not _has_row_names(rows[header + 1 :], 1):
        return None, above[-1] + 1  # only a title
    first_case = header + 1
    while first_case < sure_case and _is_units(trimmed(rows[first_case])):
        first_case += 1
    return header, first_case


def _could_name(cells: list[str], kinds: str) -> bool:
    """Whether a row could be names or a title. A case with a slip in it, such as 1O, could not."""
    words = [cell for cell, kind in zip(cells, kinds, strict=False) if kind == WORD]
    return len(words) > kinds.count(NUMBER) or any(not word[0].isdigit() for word in words)


def _has_years(rows: list[list[str]], index: int) -> bool:
    """Whether a row names its columns 2019, 2020, ..., above a row that has no such years."""

    def years(cells: list[str]) -> bool:
        numbers = [cell for cell in cells if cell[:1].isdigit()]
        are_years = all(len(cell) == 4 and cell.isdigit() for cell in numbers)
        rising = all("1900" <= earlier < later <= "2100" for earlier, later in pairwise(numbers))
        return len(numbers) > 1 and are_years and rising

    def has_a_year(cells: list[str]) -> bool:
        return any(len(cell) == 4 and cell.isdigit() and "1800" <= cell <= "2200" for cell in cells)

    return years(rows[index]) and not any(map(has_a_year, rows[index + 1 : index + 2]))


def _is_units(cells: list[str]) -> bool:
    """Whether a row is like "(kg), (cm)", which may stand under the names."""
    return all(cell[0] in "([{" and not is_number(cell) for cell in cells if cell)


def _numbered(cases: list[list[str]]) -> list[str]:
    """x1, x2, ... for the columns of a table that has no names."""
    width = commonest(map(len, cases))
    used = [i for i in range(width) if any(cells[i] for cells in cases if i < len(cells))]
    first, last = (used[0], used[-1]) if used else (0, -1)
    return [f"x{i - first + 1}" if first <= i <= last else "" for i in range(width)]


def _named(names: list[str], cases: list[list[str]]) -> list[str]:
    """The headings, with "" above a column of row names."""
    if names[0] == "#" and len(names) > commonest(map(len, cases)):  # as NumPy writes them
        return names[1:]
    if _has_row_names(cases, len(names)):
        return ["", *names]
    return [names[0].removeprefix("# "), *names[1:]]


def _has_row_names(cases: list[list[str]], names: int) -> bool:
    """Whether each case begins with a label of its own that has no heading, as R writes them."""
    if commonest(len(trimmed(cells)) for cells in cases) != names + 1:
        return False
    labels = [cells[0] for cells in cases]
    if not all(label.isascii() and label.isdigit() and len(label) < 12 for label in labels):
        return names > 1 and len(set(labels)) == len(labels) and not any(map(is_number, labels))
    numbers = list(map(int, labels))
    counts_up = numbers[0] <= 1 and all(b == a + 1 for a, b in pairwise(numbers))
    return counts_up or (names > 1 and all(a < b for a, b in pairwise(numbers)))


def _start_of_side_notes(rows: list[list[str]]) -> int | None:
    """The empty column that parts the table from notes or working to its right, if any."""
    filled: dict[int, set[int]] = {}
    for row, cells in enumerate(rows):
        for column, cell in enumerate(cells):
            if cell.strip():
                filled.setdefault(column, set()).add(row)
    left: set[int] = set()
    for column, following in pairwise(sorted(filled)):
        left |= filled[column]
        if following > column + 1:
            right = filled[following]
            same_rows = len(left & right) >= 0.8 * len(left | right)
            if len(left) > 3 and 3 * len(left) > len(right) and not same_rows:
                return column + 1
    return None
