"""Fitting a table to a page: numbers lined up on the point, and wide tables cut in parts."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from handcalc.report.blocks import Table
from handcalc.report.characters import width
from handcalc.report.printer import is_number

GAP = 2
_MARKS = "*†‡+%ᵃᵇᶜ "
_NARROWEST_WORDS = 12  # a column of words is never wrapped narrower than this


def padded(table: Table, rows: Iterable[Sequence[str]]) -> list[list[str]]:
    """The rows, with empty cells added to any that is shorter than the header."""
    return [[*row, *[""] * (len(table.header) - len(row))] for row in rows]


def at_the_point(cell: str) -> tuple[str, str] | None:
    """A number's cell cut where its decimal point is or would be, or None for words.

    >>> at_the_point("-4.10*"), at_the_point("17"), at_the_point("< .001"), at_the_point("yes")
    (('−4', '.10*'), ('17', ''), ('< ', '.001'), None)
    """
    number = cell.rstrip(_MARKS)
    if not is_number(number.lstrip("<>+ ").replace("−", "-")):
        return None
    point = len(number.partition(".")[0].partition("e")[0])
    return cell[:point].replace("-", "−"), cell[point:]


def longest_word(text: str) -> int:
    """The width below which a text cannot be wrapped without cutting a word."""
    return max(map(width, text.split()), default=0)


def share_out(wanted: list[int], is_words: list[bool], stubs: int, room: int) -> list[int]:
    """The width of each column, once columns of words are narrowed to help the table fit."""
    widths = [min(size, room) for size in wanted]
    wordy = [index for index, words in enumerate(is_words) if words]
    while wordy and span(widths) > room:
        widest = max(wordy, key=widths.__getitem__)
        if widths[widest] <= _NARROWEST_WORDS:
            break
        widths[widest] -= 1
    if span(widths) <= room or stubs == len(widths):
        return widths
    # It has to be cut in parts anyway, so the words may have more room.
    return [
        min(size, room // (stubs + 2)) if words else size
        for size, words in zip(wanted, is_words, strict=True)
    ]


def span(widths: Sequence[int]) -> int:
    """The width of these columns side by side."""
    return sum(widths) + GAP * (len(widths) - 1)


def parts(widths: list[int], stubs: int, room: int) -> list[list[int]]:
    """The columns in each part of a table that is cut to fit. Every part repeats the stubs.

    >>> parts([10, 30, 30, 30], stubs=1, room=80)
    [[0, 1, 2], [0, 3]]
    """
    groups = [list(range(stubs))]
    for column in range(stubs, len(widths)):
        if len(groups[-1]) > stubs and span([widths[i] for i in [*groups[-1], column]]) > room:
            groups.append(list(range(stubs)))
        groups[-1].append(column)
    return groups
