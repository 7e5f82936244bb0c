"""A finished report, and the way to each writer."""

from __future__ import annotations

import os
from collections.abc import Mapping, Sequence
from decimal import Decimal
from fractions import Fraction

from handcalc.errors import InputError
from handcalc.report.blocks import Block, Bullets, Heading, Table

FORMATS = ("text", "markdown", "latex", "html", "json", "csv")

_FORMAT_OF_EXTENSION = {
    ".txt": "text",
    ".md": "markdown",
    ".markdown": "markdown",
    ".tex": "latex",
    ".html": "html",
    ".htm": "html",
    ".json": "json",
    ".csv": "csv",
}


def format_of(path: str | os.PathLike[str]) -> str | None:
    """The format that a file's extension asks for, if it asks for one.

    >>> format_of("Report.HTML"), format_of("report.pdf")
    ('html', None)
    """
    return _FORMAT_OF_EXTENSION.get(os.path.splitext(path)[1].lower())


class Report:
    """What a command has to say: `blocks` for readers, `values` and `answers` for programs.

    `status` is the command's exit status, and `csv` the one table that it can give as CSV.
    """

    def __init__(
        self,
        title: str,
        blocks: Sequence[Block],
        *,
        values: Mapping[str, Fraction | Decimal | int | bool | None] = {},
        notes: Sequence[str] = (),
        answers: Sequence[Mapping[str, object]] | None = None,
        status: int = 0,
        csv: Table | None = None,
    ) -> None:
        self.title = title
        self.blocks = blocks
        self.values = values
        self.notes = notes
        self.answers = answers
        self.status = status
        self.csv = csv

    def body(self) -> list[Block]:
        """The blocks, and then the notes under a heading of their own."""
        notes = [Heading("Notes"), Bullets(self.notes)] if self.notes else []
        return [*self.blocks, *notes]

    def render(
        self,
        format: str = "text",
        *,
        plots: bool = False,
        colour: bool = False,
        encoding: str = "utf-8",
    ) -> str:
        """The report in one of the FORMATS. `plots`, `colour` and `encoding` apply to text."""
        # Each writer is imported here so that a run pays for only one of them.
        if format == "text":
            from handcalc.report.text import TextWriter

            return TextWriter(plots=plots, colour=colour, encoding=encoding).document(self)
        if format == "markdown":
            from handcalc.report.markdown import MarkdownWriter

            return MarkdownWriter().document(self)
        if format == "latex":
            from handcalc.report.latex import LatexWriter

            return LatexWriter().document(self)
        if format == "html":
            from handcalc.report.html import HtmlWriter

            return HtmlWriter().document(self)
        if format == "json":
            from handcalc.report.json import json_document

            return json_document(self)
        if format == "csv" and self.csv:
            from handcalc.report.csv import csv_document

            return csv_document(self.csv)
        choices = ", ".join(name for name in FORMATS if name != "csv" or self.csv)
        raise InputError(f"This report cannot be written as {format}. Choose one of {choices}.")

    def __str__(self) -> str:
        return self.render()

    def _repr_html_(self) -> str:
        """What a notebook shows."""
        from handcalc.report.html import HtmlWriter

        return HtmlWriter().fragment(self)
