"""The height of each curve at a point. Only drawings use these, so floats are precise enough."""

from __future__ import annotations

from math import exp, lgamma, log, log1p, pi, sqrt

# At 0 itself, the height of F or chi-square may be infinite.
NEAREST_TO_ZERO = 1e-9


def normal_density(z: float) -> float:
    """The height of the standard normal curve.

    >>> round(normal_density(0), 6)
    0.398942
    """
    return exp(-z * z / 2) / sqrt(2 * pi)


def t_density(t: float, df: float) -> float:
    """The height of the t curve.

    >>> round(t_density(2, 17), 6)
    0.058694
    """
    a = df / 2
    return exp(lgamma(a + 0.5) - lgamma(a) - (a + 0.5) * log1p(t * t / df)) / sqrt(df * pi)


def chi2_density(chi2: float, df: float) -> float:
    """The height of the chi-square curve.

    >>> round(chi2_density(2, 2), 6)  # 1 / 2e
    0.18394
    """
    chi2, a = max(chi2, NEAREST_TO_ZERO), df / 2
    return exp(a * log(chi2 / 2) - chi2 / 2 - lgamma(a)) / chi2


def f_density(f: float, df1: float, df2: float) -> float:
    """The height of the F curve.

    >>> round(f_density(3, 2, 17), 6)
    0.056604
    """
    f, a, b = max(f, NEAREST_TO_ZERO), df1 / 2, df2 / 2
    odds = df1 * f / df2
    ln_beta = lgamma(a) + lgamma(b) - lgamma(a + b)
    return exp(a * log(odds) - (a + b) * log1p(odds) - ln_beta) / f
