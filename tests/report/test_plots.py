import math
import random
from xml.etree import ElementTree

import pytest

from handcalc.report import plots
from handcalc.report.blocks import Picture
from handcalc.report.plots.axis import Axis
from handcalc.report.plots.drawing import WIDTH, draw
from handcalc.report.plots.plot import Area, Dots, Text
from handcalc.report.report import Report


def report_of(plot):
    return Report("", [Picture(lambda: plot)])


def marks(plot, kind):
    return [mark for mark in plot.panels[0].marks if isinstance(mark, kind)]


@pytest.mark.parametrize(
    ("values", "ticks"),
    [
        ([0, 1], "0.0 0.2 0.4 0.6 0.8 1.0"),
        ([-13, 22], "−10 0 10 20"),
        ([1e-200, 3e-200], "1e−200 1.5e−200 2e−200 2.5e−200 3e−200"),
        ([0, 4e9], "0 1e9 2e9 3e9 4e9"),
        ([1e9 + 1, 1e9 + 3], "1000000001.0 1000000001.5 1000000002.0 1000000002.5 1000000003.0"),
    ],
)
def test_ticks_are_round(values, ticks):
    assert [text for _, text in Axis("", values).ticks(6)] == ticks.split()


@pytest.mark.parametrize(
    "values",
    [
        [],
        [0.0],
        [3.0] * 5,
        [1e-200, 3e-200, 2e-200],
        [5e-324, 0.0],
        [1e200, -1e200, 0.0],
        [1e200] * 3,
        [1.7e308, -1.7e308, 1.0],
        [1.0, 1.0 + 2e-16],
        [1e12, 1e12 + 0.125],
        [1.0, math.inf, math.nan, 2.0],
    ],
    ids=str,
)
def test_degenerate_data_stay_on_the_page(every_plot, values):
    for plot in every_plot(values):
        drawn, height = draw(plot)
        assert all(0 <= x <= WIDTH and 0 <= y <= height for m in drawn for x, y in m.points)
        for format in ("text", "markdown", "latex", "html"):
            assert "nan" not in report_of(plot).render(format, plots=True)


def test_svg_is_well_formed_and_keeps_names_as_text(every_plot, names):
    for plot in every_plot([1.0, 2.0, 4.0], names[0]):
        texts = [element.text for element in ElementTree.fromstring(plot.svg()).iter()]
        assert texts[1] == names[0]  # the title
        assert any(text.startswith("<b>50%") for text in texts[3:] if text)


def test_a_bar_counts_the_values_from_its_left_edge():
    bars = marks(plots.histogram("", "", [0.1, 0.3, 0.3, 0.35, 0.7]), Area)
    assert [bar.points[1] for bar in bars] == [(0.1, 1), (0.3, 3), (0.7, 1)]


def test_ratings_get_a_bar_each():
    bars = marks(plots.histogram("", "", [1, 2, 2, 5]), Area)
    assert [bar.points[1] for bar in bars] == [(0.5, 1), (1.5, 2), (4.5, 1)]


def test_cases_past_the_whiskers_are_numbered():
    # The fences are at 2 − 3 and 4 + 3.
    plot = plots.boxplot("", "", [-1, 2, 3, 4, 7.5], (2, 3, 4), cases=[11, 12, 13, 14, 15])
    assert [text.text for text in marks(plot, Text)] == ["15"]


def test_spikes_past_the_cutoff_are_numbered():
    plot = plots.influence("", "", [0.1, 2, 3], cases=[2, 5, 9], cutoff=plots.Level("", 1))
    assert {text.text for text in marks(plot, Text)} == {"5", "9"}


def test_only_the_tails_are_shaded():
    plot = plots.tail_curve(
        "", "t", lambda x: 0.1, (-4, 4), below=-2, above=3, shaded_label="p", marker=("t", 3)
    )
    assert [(area.points[0][0], area.points[-1][0]) for area in marks(plot, Area)] == [
        (-4, -2),
        (3, 4),
    ]


def test_thinning_keeps_a_stray_case_and_owns_up():
    chance = random.Random(1)
    xs = [chance.gauss(0, 1) for _ in range(20_000)]
    ys = [x + chance.gauss(0, 0.1) for x in xs]
    xs[777], ys[777] = 1.5, -1.5  # extreme on neither axis
    plot = plots.scatter("", "x", xs, "y", ys)
    points = marks(plot, Dots)[0].points
    assert (1.5, -1.5) in points
    assert max(x for x, _ in points) == max(xs)
    assert f"Thinned to {len(points)} of the 20,000 cases" in plot.caption
    assert len(plot.svg()) < 60_000


def test_in_characters_the_cases_lie_where_the_scales_say():
    plot = plots.scatter("", "x", [0, 10, 10, 5], "y", [0, 10, 10, 0], unusual=[4])
    lines = report_of(plot).render(plots=True).splitlines()
    top = next(line for line in lines if line.startswith("10 "))
    bottom = next(line for line in lines if line.startswith(" 0 "))
    rule = next(line for line in lines if "└" in line)
    assert (bottom.index("o"), top.index("2")) == (rule.index("┬"), rule.rindex("┬"))
    assert "X(4)" in bottom
