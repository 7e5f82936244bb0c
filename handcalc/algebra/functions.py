"""What formulas are written with: the Number type, and sqrt, ln and exp.

Each function answers in kind: a Fraction for a Fraction, a Decimal for a Decimal, a float for
a float, and a tree for a Symbol.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from decimal import Decimal
from fractions import Fraction

from handcalc.algebra.exact import PRECISE, Real, exact_root, to_decimal
from handcalc.algebra.expression import Operator

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Protocol

    class Number(Protocol):
        """Anything that arithmetic works on: an int, a float, a Fraction or a Symbol."""

        def __add__(self, other: Any, /) -> Number: ...
        def __radd__(self, other: Any, /) -> Number: ...
        def __sub__(self, other: Any, /) -> Number: ...
        def __rsub__(self, other: Any, /) -> Number: ...
        def __mul__(self, other: Any, /) -> Number: ...
        def __rmul__(self, other: Any, /) -> Number: ...
        def __truediv__(self, other: Any, /) -> Number: ...
        def __rtruediv__(self, other: Any, /) -> Number: ...
        def __pow__(self, other: Any, /) -> Number: ...
        def __neg__(self) -> Number: ...
        def __abs__(self) -> Number: ...

else:
    Number = object

Numbers = Sequence[Number]


def in_decimals(work: Callable[..., Decimal]) -> Callable[..., Real]:
    """Let a function of Decimals take any kind of number, and answer in the same kind."""

    def compute(*numbers: Real) -> Real:
        result = work(*map(to_decimal, numbers))
        if not result.is_finite():
            raise ArithmeticError("the result is infinite")
        if any(isinstance(number, Decimal) for number in numbers):
            return result
        return Fraction(result) if any(isinstance(n, Fraction) for n in numbers) else float(result)

    return compute


def _root(value: Real) -> Real:
    if isinstance(value, Decimal):
        return value.sqrt()
    if isinstance(value, Fraction):
        return exact_root(value)
    if value < 0:
        raise ArithmeticError("a negative number has no square root")
    return float(value**0.5)


SQRT = Operator("sqrt", _root)
LN = Operator("ln", in_decimals(PRECISE.ln))
EXP = Operator("exp", in_decimals(PRECISE.exp))
LN.undo, EXP.undo = EXP, LN

sqrt: Callable[[Number], Number] = SQRT
ln: Callable[[Number], Number] = LN
exp: Callable[[Number], Number] = EXP
