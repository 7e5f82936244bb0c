"""Ruled tables in characters."""

from __future__ import annotations

from collections.abc import Callable
from itertools import zip_longest

from handcalc.report.blocks import Table
from handcalc.report.cells import GAP, at_the_point, longest_word, padded, parts, share_out, span
from handcalc.report.characters import width, wrap

_WIDEST_HEADER_WORD = 24


def table_parts(table: Table, room: int, clean: Callable[[str], str]) -> list[list[str]]:
    """The lines of the table, in as many parts as it takes to fit the room."""
    header = [clean(cell) for cell in table.header]
    stubs = min(table.stubs, len(header))
    rows = padded(table, [*table.rows, *table.footer])
    columns = [
        [clean(row[index]) for row in rows]
        if index < stubs
        else _lined_up([row[index] for row in rows], clean)
        for index in range(len(header))
    ]
    widths = _widths(header, columns, stubs, room)
    result = []
    for part in parts(widths, stubs, room):
        sizes = [widths[index] for index in part]
        rule = clean("─") * span(sizes)
        lines = [rule]
        if any(header):
            lines += [*_row([header[index] for index in part], sizes, stubs, sink=True), rule]
        for number, cells in enumerate(zip(*[columns[index] for index in part], strict=True)):
            if number and number == len(table.rows):
                lines.append(rule)
            lines += _row(list(cells), sizes, stubs, sink=False)
        result.append([*lines, rule])
    return result


def _lined_up(cells: list[str], clean: Callable[[str], str]) -> list[str]:
    """The cells padded on the right, so that the decimal points will stand in a line."""
    halves = [at_the_point(cell) for cell in cells]
    halves = [pair and (clean(pair[0]), clean(pair[1])) for pair in halves]
    longest = max([len(pair[1]) for pair in halves if pair], default=0)
    return [
        pair[0] + pair[1].ljust(longest) if pair else clean(cell)
        for cell, pair in zip(cells, halves, strict=True)
    ]


def _widths(header: list[str], columns: list[list[str]], stubs: int, room: int) -> list[int]:
    """Headers stay on one line if there is room, and otherwise wrap to fit their columns."""
    bodies = [max(map(width, column), default=0) for column in columns]
    widths = [max(body, width(title), 1) for body, title in zip(bodies, header, strict=True)]
    if span(widths) <= room:
        return widths
    wanted = [
        max(body, min(longest_word(title), _WIDEST_HEADER_WORD), 1)
        for body, title in zip(bodies, header, strict=True)
    ]
    is_words = [
        index < stubs or not any(map(at_the_point, column)) for index, column in enumerate(columns)
    ]
    narrow = share_out(wanted, is_words, stubs, room)
    # Any room left over goes to the headers that need the least of it to take fewer lines.
    for index in sorted(range(len(widths)), key=lambda index: widths[index] - narrow[index]):
        halved = max(map(width, wrap(header[index], (width(header[index]) * 2 + 2) // 3 or 1)))
        if 0 < halved - narrow[index] <= room - span(narrow):
            narrow[index] = halved
    return narrow


def _row(cells: list[str], sizes: list[int], stubs: int, *, sink: bool) -> list[str]:
    """The lines of one row. In a header the shorter cells sink to the last line."""
    stacks = [wrap(cell, size) for cell, size in zip(cells, sizes, strict=True)]
    if sink:
        height = max(map(len, stacks))
        stacks = [[""] * (height - len(stack)) + stack for stack in stacks]
    lines = []
    for texts in zip_longest(*stacks, fillvalue=""):
        line = []
        for index, text in enumerate(texts):
            padding = " " * (sizes[index] - width(text))
            line.append(text + padding if index < stubs else padding + text)
        lines.append((" " * GAP).join(line).rstrip())
    return lines
