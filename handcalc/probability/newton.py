"""From an area back to the point that cuts it off, by Newton's method.

Guess a point, find its tail, and slide along the tangent to where the tail would be right.
The tangent is drawn on log-log paper. There the tails of F and chi-square are nearly straight
and bend only one way, so the guesses close in from any start, and soon each one has twice as
many right digits as the last.
"""

from __future__ import annotations

from collections.abc import Callable
from decimal import Decimal

from handcalc.probability.precision import ANSWER, with_working_digits
from handcalc.probability.series import Series

# After a step this small, the error that is left is about its square.
LAST_STEP = Decimal("1e-13")
# The search gives up beyond e^±20000, which is about 10^±8686.
FARTHEST = 20_000


@with_working_digits
def guesses(series_at: Callable[[Decimal], Series], area: Decimal, start: Decimal) -> list[Decimal]:
    """Better and better guesses at the point with this area above it. The last is the answer."""
    if not 0 < area < 1:
        raise ArithmeticError("an area must lie between 0 and 1")
    points = [start]
    travelled = Decimal(0)
    while abs(travelled) < FARTHEST:
        step = newton_step(series_at(points[-1]), area)
        # A nearly flat tangent points much too far, so a step at most doubles the way come.
        longest = max(abs(travelled), Decimal(1))
        step = max(-longest, min(step, longest))
        travelled += step
        points.append(points[-1] * step.exp(ANSWER))
        if abs(step) < LAST_STEP:
            return points
    raise ArithmeticError("the critical value is too extreme to write down")


def newton_step(series: Series, area: Decimal) -> Decimal:
    """How far to move the logarithm of the point, going by the smaller of the two tails."""
    if 2 * area <= 1:
        return (series.above / area).ln(ANSWER) * series.above / series.height
    return -(series.below / (1 - area)).ln(ANSWER) * series.below / series.height
