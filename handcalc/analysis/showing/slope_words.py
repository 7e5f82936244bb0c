"""What a coefficient means, in the variables' own names. That depends on its kind of term."""

from __future__ import annotations

from fractions import Fraction

from handcalc.algebra.functions import exp, ln
from handcalc.algebra.rounding import show
from handcalc.analysis.datasheet import DataSheet
from handcalc.analysis.showing.blackboard import Blackboard
from handcalc.analysis.showing.labels import spoken
from handcalc.data.terms import Centred, Dummy, Power, Product, Term, Transformed, Variable
from handcalc.formulas.quantities import CONSTANT
from handcalc.wording import capitalised, listed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def slope_in_words(board: Blackboard, label: str) -> str:
    """The slope of one term, if it is known."""
    slope, setup = board.fact("b", label), board.sheet.setup
    if slope.value is None:
        return ""
    term, size = setup.terms[label], board.number(slope).removeprefix("-")
    outcome = named(board, board.model.outcome or "")
    direction = "higher" if slope.value >= 0 else "lower"
    if isinstance(term, Product):
        first, *others = term.parts
        return (
            f"{capitalised(_comparison(board, others[-1])[0])}, the slope of "
            f"{spoken(':'.join(part.label for part in [first, *others[:-1]]))} is {size} "
            f"{direction}: that is what the product {spoken(label)} adds."
        )
    sharing = setup.terms_sharing_with(label)
    if any(not isinstance(other, Product) for other in sharing):
        return _curve_in_words(term, sharing, board.number(slope), slope.value)

    comparison, rise = _comparison(board, term)
    if rise != 1:
        size = show(abs(slope.value * rise), board.digits)
    conditions = [
        _at_zero(board, part) for other in sharing for part in other.parts if part.label != label
    ]
    conditions = list(dict.fromkeys(conditions))
    own = {v.label for each in (term, *sharing) for v in each.variables()}
    held = [v.name for v in setup.predictor_variables() if v.label not in own]
    clauses = [comparison]
    clauses += [f"where {listed(conditions)}"] * bool(conditions)
    clauses += [f"with {listed(held) if len(held) < 4 else 'the others'} held constant"] * bool(
        held
    )
    if isinstance(term, Dummy) and term.reference is None:
        effect = f"the intercept for {outcome} is {board.number(slope)}"
    else:
        effect = (
            f"predicted {outcome} is {size} {direction}{_as_percentage(board, slope.value * rise)}"
        )
    return f"{capitalised(', '.join(clauses))}, {effect}."


def intercept_in_words(board: Blackboard) -> str:
    """The intercept, and whether any case is like the one that it describes."""
    if CONSTANT not in board.model.terms_in() or board.fact("b", CONSTANT).value is None:
        return ""
    setup, sheet = board.sheet.setup, board.sheet
    terms = [setup.terms[label] for label in board.model.predictors_in() or ()]
    bases = {part.label: part for term in terms for part in _bases(term)}.values()
    conditions = list(dict.fromkeys(_at_zero(board, term) for term in bases))
    where = listed(conditions) if len(conditions) < 5 else "every term is 0"
    sentence = (
        f"The intercept, {board.number(board.fact('b', CONSTANT))}, is the predicted "
        f"{named(board, board.model.outcome or '')}{f' where {where}' if where else ''}."
    )
    if not isinstance(sheet, DataSheet):
        return f"{sentence} It means something only if such a case is possible."
    outside = []
    for term in bases:
        inner = term.parts[0] if isinstance(term, Transformed) else term
        if isinstance(inner, Variable):
            low, high = sheet.design.ranges[inner.column]
            if not low <= _zero_point(term) <= high:
                outside.append(f"{inner.name} runs from {show(low)} to {show(high)}")
    if not outside:
        return f"{sentence} That lies within the data." if where else sentence
    return f"{sentence} That lies outside the data ({listed(outside, most=3)}), so it only sets the height of the fit."


def named(board: Blackboard, label: str) -> str:
    """A variable's name, with the label that its file gives it."""
    term = board.sheet.setup.terms.get(label)
    if isinstance(board.sheet, DataSheet) and isinstance(term, Variable):
        described = board.sheet.design.sample.table.labels.get(term.column, "")
        if described and described.casefold() != term.name.casefold():
            return f"{term.name} ({described})"
    return spoken(label)


def _comparison(board: Blackboard, term: Term) -> tuple[str, Any]:
    """Two cases that differ in this term, and by how much the term differs between them."""
    if isinstance(term, Dummy):
        against = f" rather than {_category(board, term, term.reference)}" if term.reference else ""
        return f"where {term.variable.name} is {_category(board, term, term.level)}{against}", 1
    inner = named(board, term.parts[0].label) if term.parts else ""
    if (
        isinstance(term, Transformed)
        and term.function == "log"
        and board.sheet.setup.is_straight_in(term.label)
    ):
        return f"for each doubling of {inner}", ln(Fraction(2))
    if isinstance(term, Centred):
        unit = "standard deviation" if term.function == "z" else "unit"
        return f"for each {unit} more of {inner}", 1
    return f"for each unit more of {named(board, term.label)}", 1


def _at_zero(board: Blackboard, term: Term) -> str:
    """What it means for this term to be 0."""
    if isinstance(term, Dummy):
        level = _category(board, term, term.reference) if term.reference else "none of these"
        return f"{term.variable.name} is {level}"
    if isinstance(term, Centred):
        return f"{spoken(term.parts[0].label)} is at its mean"
    inner = term.parts[0] if isinstance(term, Transformed) else term
    return f"{spoken(inner.label)} is {_zero_point(term)}"


def _zero_point(term: Term) -> int:
    return int(isinstance(term, Transformed) and term.function == "log")


def _bases(term: Term) -> list[Term]:
    """The terms that make this one 0 when they are 0."""
    if isinstance(term, Power | Product):
        return [base for part in term.parts for base in _bases(part)]
    return [term]


def _category(board: Blackboard, dummy: Dummy, level: str) -> str:
    """A category, with the label that its file gives to its code."""
    if isinstance(board.sheet, DataSheet):
        labels = board.sheet.design.sample.table.value_labels.get(dummy.variable.column, {})
        for code, label in labels.items():
            if level == (code if isinstance(code, str) else show(code)):
                return f"{level} ({label})"
    return level


def _curve_in_words(term: Term, sharing: list[Term], digits: str, slope: Fraction) -> str:
    """A term that cannot change while the others made from its variable stay as they are."""
    variable = term.variables()[0].name
    labels = listed([spoken(each.label) for each in (term, *sharing)])
    if isinstance(term, Power) and term.exponent == 2 and len(sharing) == 1 and slope:
        bend = "upwards, like a U" if slope > 0 else "downwards, like an arch"
        return f"The coefficient of {spoken(term.label)} is {digits}, so the curve in {variable} bends {bend}."
    return (
        f"The coefficient of {spoken(term.label)} is {digits}. {labels} change together, so the "
        f"slope of {variable} is different at each value, and this one is not read alone."
    )


def _as_percentage(board: Blackboard, change: Any) -> str:
    """A change in log(y), as the percentage change in y."""
    outcome = board.sheet.setup.terms[board.model.outcome or ""]
    if not (isinstance(outcome, Transformed) and outcome.function == "log") or abs(change) > 20:
        return ""
    factor: Any = exp(change)
    return (
        f", so predicted {spoken(outcome.parts[0].label)} is {show(abs(factor - 1) * 100, 1)}% "
        f"{'higher' if factor >= 1 else 'lower'}"
    )
