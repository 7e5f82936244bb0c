"""What a plot is made of: four kinds of mark, on one or more panels."""

from __future__ import annotations

from collections.abc import Sequence

from handcalc.report.plots.axis import Axis

Point = tuple[float, float]

# Okabe and Ito's colours, which readers with each kind of colour-blindness can tell apart.
BLUE, ORANGE, GREEN, PURPLE = "0072B2", "D55E00", "009E73", "CC79A7"
INK, GREY, PALE = "222222", "777777", "E4E4E4"

# Lengths of ink and gap by turns. Lines differ in these too, for black-and-white printers.
Dash = tuple[float, ...]
SOLID: Dash = ()
DASHED: Dash = (7, 4)
DOTTED: Dash = (2, 3)
DASH_DOT: Dash = (9, 3, 2, 3)

FONT_SIZE = 13.0
SMALL_FONT = 11.5


class Mark:
    """Something drawn at some points. One that has a `label` is listed in the legend."""

    def __init__(self, points: Sequence[Point], colour: str, label: str = "") -> None:
        self.points = points
        self.colour = colour
        self.label = label


class Line(Mark):
    """A line through the points. If `paired`, a separate stroke for each two of them."""

    def __init__(
        self,
        points: Sequence[Point],
        colour: str = INK,
        label: str = "",
        *,
        dash: Dash = SOLID,
        weight: float = 1.0,
        paired: bool = False,
    ) -> None:
        super().__init__(points, colour, label)
        self.dash = dash
        self.weight = weight
        self.paired = paired

    def strokes(self) -> list[Sequence[Point]]:
        """Each run of points that is drawn without lifting the pen."""
        if self.paired:
            return [self.points[start : start + 2] for start in range(0, len(self.points), 2)]
        return [self.points] if self.points else []


class Area(Mark):
    """The polygon with these corners, filled with a tint, and perhaps `outlined`."""

    def __init__(
        self,
        points: Sequence[Point],
        colour: str,
        label: str = "",
        *,
        opacity: float = 0.25,
        outlined: bool = False,
    ) -> None:
        super().__init__(points, colour, label)
        self.opacity = opacity
        self.outlined = outlined


class Dots(Mark):
    """A dot at each point, or a diamond for cases that should stand out."""

    opacity = 0.75  # so that dots on top of one another show darker

    def __init__(
        self,
        points: Sequence[Point],
        colour: str = BLUE,
        label: str = "",
        *,
        radius: float = 3.2,
        diamonds: bool = False,
    ) -> None:
        super().__init__(points, colour, label)
        self.radius = radius
        self.diamonds = diamonds

    def corners(self, x: float, y: float) -> list[Point]:
        """The corners of the diamond at a place on the page."""
        reach = 1.6 * self.radius
        return [(x - reach, y), (x, y - reach), (x + reach, y), (x, y + reach)]


class Text(Mark):
    """Words whose "start", "middle" or "end" is at the point, or that stand "beside" it."""

    def __init__(
        self,
        point: Point,
        text: str,
        anchor: str = "middle",
        *,
        size: float = SMALL_FONT,
        upwards: bool = False,
    ) -> None:
        super().__init__([point], INK)
        self.text = text
        self.anchor = anchor
        self.size = size
        self.upwards = upwards


class Panel:
    """Marks against a pair of axes. If not `framed`, the axes only set the scale."""

    def __init__(self, x: Axis, y: Axis, marks: Sequence[Mark], *, framed: bool = True) -> None:
        self.x = x
        self.y = y
        self.marks = marks
        self.framed = framed


class Plot:
    """One panel, or a square of them row by row. `height` is a fraction of the width."""

    def __init__(
        self, title: str, caption: str, panels: Sequence[Panel], *, height: float = 0.72
    ) -> None:
        self.title = title
        self.caption = caption
        self.panels = panels
        self.height = height

    def legend(self) -> list[Mark]:
        """The marks that the legend explains, one to each label."""
        marks = [mark for panel in self.panels for mark in panel.marks if mark.points]
        return list({mark.label: mark for mark in marks if mark.label}.values())

    def svg(self) -> str:
        """The plot as an SVG file."""
        from handcalc.report.plots.svg import svg

        return svg(self) + "\n"
