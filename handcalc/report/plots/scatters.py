"""Plots with a point for each case."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Sequence
from itertools import combinations, cycle

from handcalc.report.plots.axis import Axis, drawable, evenly
from handcalc.report.plots.cloud import Cloud, sentences, thinned
from handcalc.report.plots.plot import (
    BLUE,
    DASH_DOT,
    DASHED,
    DOTTED,
    FONT_SIZE,
    GREEN,
    GREY,
    INK,
    ORANGE,
    PURPLE,
    SOLID,
    Area,
    Dots,
    Line,
    Mark,
    Panel,
    Plot,
    Point,
    Text,
)

MOST_VARIABLES_DRAWN = 6
_MOST_IN_A_CELL = 200
_MOST_RESIDUALS = 100  # more segments than this would hide the points
_SAMPLES = 41
_CURVE_STYLES = ((INK, SOLID), (ORANGE, DASHED), (GREEN, DASH_DOT), (PURPLE, DOTTED))


class Curve:
    """A line or curve, as its height at any x."""

    def __init__(self, label: str, height: Callable[[float], float]) -> None:
        self.label = label
        self.height = height


class Band:
    """An interval, as its lower and upper limit at any x."""

    def __init__(self, label: str, limits: Callable[[float], tuple[float, float]]) -> None:
        self.label = label
        self.limits = limits


class Level:
    """A flat line to judge by, such as the mean, or ±2."""

    def __init__(self, label: str, y: float) -> None:
        self.label = label
        self.y = y


def scatter(
    title: str,
    x_label: str,
    xs: Sequence[float],
    y_label: str,
    ys: Sequence[float],
    *,
    cases: Sequence[int] | None = None,
    unusual: Collection[int] = (),
    unusual_label: str = "",
    curves: Sequence[Curve] = (),
    bands: Sequence[Band] = (),
    levels: Sequence[Level] = (),
    fitted: Sequence[float] | None = None,
    span: tuple[float, float] | None = None,
    caption: str = "",
) -> Plot:
    """y against x. `cases` numbers the points (from 1 if not given), and those in `unusual`
    are marked. With `fitted`, a segment joins each point to its fitted value. Curves and bands
    run the width of the data, or over the `span` of x.
    """
    cloud = Cloud(xs, ys, cases, unusual)
    reach = span or [xs[index] for index in cloud.shown]
    grid = evenly(min(reach), max(reach), _SAMPLES) if reach else []
    x_axis = Axis(x_label, [*grid, *[xs[index] for index in cloud.shown]])
    marks = [*_bands(bands, grid), *_levels(levels, x_axis)]
    if fitted is not None and len(xs) <= _MOST_RESIDUALS:
        drawn = [index for index in cloud.shown if drawable(fitted[index])]
        ends = [end for i in drawn for end in (cloud.point(i), (xs[i], fitted[i]))]
        marks.append(Line(ends, ORANGE, "residual", paired=True))
    lines = [
        Line(_traced(grid, map(curve.height, grid)), colour, curve.label, dash=dash, weight=1.8)
        for curve, (colour, dash) in zip(curves, cycle(_CURVE_STYLES))
    ]
    marks += [*cloud.marks(unusual_label), *lines]
    panel = Panel(x_axis, Axis(y_label, _heights(marks), margin=0.07), marks)
    return Plot(title, sentences(caption, cloud.note()), [panel])


def influence(
    title: str,
    label: str,
    values: Sequence[float],
    *,
    cases: Sequence[int],
    cutoff: Level,
    caption: str = "",
) -> Plot:
    """A spike for each case's value, which is never negative. Any past the cut-off is numbered."""
    beyond = [case for case, value in zip(cases, values, strict=True) if value > cutoff.y]
    cloud = Cloud(cases, values, cases, beyond)
    x_axis = Axis("case", cases, whole=True)
    ends = [end for index in cloud.shown for end in ((cases[index], 0.0), cloud.point(index))]
    spikes = Line(ends, BLUE, weight=1.2 if len(values) <= 100 else 0.4, paired=True)
    marks = [spikes, *_levels([cutoff], x_axis), *cloud.marks()]
    y_axis = Axis(label, _heights(marks), margin=0.08, from_zero=True)
    return Plot(title, sentences(caption, cloud.note()), [Panel(x_axis, y_axis, marks)], height=0.6)


def scatter_matrix(
    title: str, variables: Sequence[str], column_of: Callable[[str], Sequence[float]]
) -> Plot:
    """Each variable against each other one, with the names down the diagonal.

    Only the columns that are drawn are asked for. They are equally long, with math.nan where a
    value is missing.
    """
    names = variables[:MOST_VARIABLES_DRAWN]
    columns = {name: column_of(name) for name in names}
    axes = {name: Axis("", filter(drawable, columns[name]), margin=0.1) for name in names}
    points: dict[tuple[str, str], list[Point]] = {}
    was_thinned = False
    for across, up in combinations(names, 2):
        pairs = _traced(columns[across], columns[up])
        kept = thinned([x for x, _ in pairs], [y for _, y in pairs], _MOST_IN_A_CELL)
        points[across, up] = [pairs[index] for index in kept]
        points[up, across] = [(y, x) for x, y in points[across, up]]
        was_thinned |= len(kept) < len(pairs)
    panels = []
    for up in names:
        for across in names:
            x, y = axes[across], axes[up]
            mark: Mark = Text(((x.low + x.high) / 2, (y.low + y.high) / 2), up, size=FONT_SIZE)
            if across != up:
                few = len(points[across, up]) * len(names) <= 200
                mark = Dots(points[across, up], radius=2.4 if few else 1.3)
            panels.append(Panel(x, y, [mark]))
    notes = []
    if len(variables) > len(names):
        notes.append(f"Only the first {len(names)} of the {len(variables)} variables are shown.")
    if was_thinned:
        notes.append("Thinned to a few hundred cases in each panel; the outlying ones are kept.")
    return Plot(title, sentences(*notes), panels, height=0.96)


def _traced(xs: Iterable[float], ys: Iterable[float]) -> list[Point]:
    return [(x, y) for x, y in zip(xs, ys, strict=True) if drawable(x) and drawable(y)]


def _heights(marks: Sequence[Mark]) -> list[float]:
    return [y for mark in marks for _, y in mark.points]


def _levels(levels: Sequence[Level], x: Axis) -> list[Mark]:
    """Levels with the same label share a look, and one entry in the legend."""
    labels = list(dict.fromkeys(level.label for level in levels if level.label))
    dashes = {"": SOLID, **dict(zip(labels, cycle((DASHED, DOTTED, DASH_DOT))))}
    return [
        Line([(x.low, level.y), (x.high, level.y)], GREY, level.label, dash=dashes[level.label])
        for level in levels
        if drawable(level.y)
    ]


def _bands(bands: Sequence[Band], grid: list[float]) -> list[Mark]:
    """The first band is shaded. Any other is outlined, so that both can be seen."""
    marks: list[Mark] = []
    for band in bands:
        limits = [band.limits(x) for x in grid]
        lower, upper = (_traced(grid, [pair[side] for pair in limits]) for side in (0, 1))
        if marks:
            marks += [
                Line(edge, BLUE, band.label, dash=DOTTED, weight=1.3) for edge in (lower, upper)
            ]
        else:
            marks.append(Area(lower + upper[::-1], BLUE, band.label, opacity=0.16))
    return marks
