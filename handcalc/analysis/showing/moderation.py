"""Moderation: the slope of a predictor at low, middle and high values of its moderator."""

from __future__ import annotations

from handcalc.algebra.rounding import for_display
from handcalc.analysis.datasheet import DataSheet
from handcalc.analysis.showing.blackboard import Blackboard
from handcalc.analysis.showing.labels import spoken
from handcalc.analysis.showing.pictures_later import later
from handcalc.data.numbers import canonical
from handcalc.data.terms import Dummy
from handcalc.report.blocks import Table

_COLUMNS = {"Slope": "simple_slope", "Std. Error": "simple_SE", "t": "simple_t", "Sig.": "simple_p"}


def show_simple_slopes(board: Blackboard, sheet: DataSheet) -> None:
    """For each product, the slope of its first measured factor as the other one varies."""
    products = set()
    for x, (moderator, product) in sheet.model.moderators.items():
        if product in products or isinstance(sheet.setup.terms[x], Dummy):
            continue
        products.add(product)
        name = sheet.setup.terms[moderator].variables()[0].name
        levels = moderator_levels(sheet, moderator, board.digits)
        board.heading(
            f"The slope of {spoken(x)} at each level of {name}",
            f"With {spoken(product)} in the model, the slope of {spoken(x)} depends on {name}.",
        )
        if not board.options.brief:
            board.work("simple_slope", x, next(iter(levels.values())))
            board.work("simple_SE", x, next(iter(levels.values())))
        rows = [
            [where, at, *(board.cell(kind, x, at) for kind in _COLUMNS.values())]
            for where, at in levels.items()
        ]
        board.add(
            Table("Simple Slopes", ["", name, *_COLUMNS], rows),
            later("simple_slopes", sheet, x, levels),
        )


def moderator_levels(sheet: DataSheet, moderator: str, digits: int) -> dict[str, str]:
    """The mean and one SD either side, or the two values of a dummy."""
    term = sheet.setup.terms[moderator]
    if isinstance(term, Dummy):
        return {term.reference or "others": "0", term.level: "1"}
    label = term.variables()[0].label
    mean, sd = sheet.value("mean", label), sheet.value("sd", label)
    values = {"Mean − 1 SD": mean - sd, "Mean": mean, "Mean + 1 SD": mean + sd}
    low, high = sheet.design.ranges[term.variables()[0].column]
    if sheet.value("SS", label) == (mean - low) * (high - mean) * sheet.design.n:  # only two values
        values = {"Lowest": low, "Highest": high}
    if term.parts and mean - sd <= 0 < low:  # a logarithm or a root needs a positive value
        values = {"Lowest": low, "Mean": mean, "Mean + 1 SD": mean + sd}
    return {where: canonical(str(for_display(at, max(digits, 4)))) for where, at in values.items()}
