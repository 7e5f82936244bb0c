"""Plots, drawn from scratch.

A builder takes floats and text and returns a Plot: marks, in the units of the data. `drawing`
puts those marks on a page, for `svg` and `tikz` to write; `terminal` puts them in characters.
The statistics (fitted values, quartiles, densities) are the caller's.
"""

from handcalc.report.plots.distributions import boxplot, histogram, tail_curve
from handcalc.report.plots.plane import plane
from handcalc.report.plots.plot import Plot
from handcalc.report.plots.scatters import Band, Curve, Level, influence, scatter, scatter_matrix

__all__ = [
    "Band",
    "Curve",
    "Level",
    "Plot",
    "boxplot",
    "histogram",
    "influence",
    "plane",
    "scatter",
    "scatter_matrix",
    "tail_curve",
]
