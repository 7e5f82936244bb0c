"""Linear regression worked by hand: every step shown, from whatever the problem gives."""

from handcalc.api import (
    check,
    correlate,
    describe,
    dist,
    explain,
    plan,
    practice,
    regress,
    solve,
    spss,
    table,
)
from handcalc.errors import InputError

__version__ = "0.1.0"
__all__ = [
    "InputError",
    "check",
    "correlate",
    "describe",
    "dist",
    "explain",
    "plan",
    "practice",
    "regress",
    "solve",
    "spss",
    "table",
]
