"""Which quantities must have the same sign. This settles r from R², or t from F."""

from __future__ import annotations

from handcalc.analysis.solver.leeway import Known
from handcalc.formulas.machinery.model import Model
from handcalc.formulas.machinery.quantities import CONSTANT, Name


def sign_family(name: Name, model: Model) -> tuple[object, ...] | None:
    """A key that quantities share if their signs must agree: b, beta and t; r, SP and cov."""
    family = name.quantity.sign
    if name.kind == "t" and len(name.about) == 1 and model.name("t_zero", *name.about).kind == "t":
        family = "slope"
    if family == "pair":
        return name.about
    if family != "slope":
        return None
    is_alone = model.constant and len(model.predictors_in(name.step) or ()) == 1
    if is_alone and name.about != (CONSTANT,):
        return (*name.about, model.outcome)  # a simple slope has the sign of the correlation
    return (*name.about, name.step)


def sure_sign(fact: Known) -> int:
    """+1 or −1, or 0 if rounding leaves the sign in doubt."""
    doubt = fact.leeway * (2 if fact.expression else 1)
    return 0 if abs(fact.decimal) <= doubt else 1 if fact.decimal > 0 else -1
