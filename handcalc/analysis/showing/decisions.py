"""Each test in words: its hypotheses, its result and its decision."""

from __future__ import annotations

from handcalc.algebra.rounding import show
from handcalc.analysis.showing.blackboard import Blackboard
from handcalc.analysis.showing.labels import spoken
from handcalc.analysis.worksheet import Fact
from handcalc.data.terms import Dummy, Variable
from handcalc.formulas.machinery.model import Scope
from handcalc.formulas.machinery.quantities import CONSTANT
from handcalc.wording import capitalised

RELATIONS = {"two": "different from", "less": "less than", "greater": "greater than"}


def decision_on_model(board: Blackboard) -> str:
    """The F test of the whole model."""
    return _decision(
        board,
        "every slope is 0 in the population; the alternative is that at least one is not",
        _statistic(board, "F", board.fact("F"), board.fact("df_model"), board.fact("df_error")),
        board.fact("p"),
        "the model as a whole is{} significant",
    )


def decision_on_change(board: Blackboard, step: int) -> str:
    """The F test of what a step adds or removes. Its error df are the larger model's."""
    removes = Scope(board.model, step).removes
    facts = [board.fact(kind, step=step) for kind in ("F_change", "df_change")]
    return _decision(
        board,
        f"every slope that step {step or 1} {'removes' if removes else 'adds'} is 0 in the "
        "population",
        _statistic(board, "F", *facts, board.fact("df_error", step=step - removes)),
        board.fact("p_change", step=step),
        "the change in R² is{} significant",
    )


def decision_on_term(board: Blackboard, term: str) -> str:
    """The t test of one coefficient."""
    settings, what = board.model.settings, coefficient_of(board, term)
    null = show(settings.nulls.get(term, 0))
    relation = f"{RELATIONS[settings.tail]} {null}"
    return _decision(
        board,
        f"{what} is {null} in the population; the alternative is that it is {relation}",
        _statistic(board, "t", board.fact("t", term), board.fact("df_error")),
        board.fact("p", term),
        f"{what.replace('{', '{{').replace('}', '}}')} is{{}} significantly {relation}",
    )


def coefficient_of(board: Blackboard, label: str) -> str:
    """What a term's coefficient is called. Only that of a measured amount is a slope."""
    if label == CONSTANT:
        return "the intercept"
    term = board.sheet.setup.terms[label]
    is_slope = isinstance(term, Variable) or (not isinstance(term, Dummy) and len(term.parts) == 1)
    return f"the {'slope' if is_slope else 'coefficient'} of {spoken(label)}"


def _decision(board: Blackboard, hypotheses: str, statistic: str, p: Fact, finding: str) -> str:
    """The test in full the first time, and after that only its finding."""
    name, alpha = p.name, show(board.model.settings.alpha)
    kind = name.kind.replace("p", "significant", 1)
    significant = board.sheet.value(kind, *name.about, step=name.step)
    if p.value is None or significant is None:
        return ""
    digits = board.number(p)
    result = ", ".join(
        filter(None, [statistic, f"p {digits}" if digits[0] in "<>" else f"p = {digits}"])
    )
    finding = finding.format("" if significant else " not")
    if name in board.tests_stated:
        return f"{capitalised(finding)}: {result}."
    board.tests_stated.add(name)
    if significant:
        verdict = f"is below α = {alpha}, so reject the null hypothesis: {finding}."
    else:
        verdict = (
            f"is not below α = {alpha}, so do not reject the null hypothesis: {finding}. "
            "That does not show the null hypothesis to be true."
        )
    return f"The null hypothesis is that {hypotheses}. Here {result}, which {verdict}"


def _statistic(board: Blackboard, letter: str, value: Fact, *df: Fact) -> str:
    if any(fact.value is None for fact in (value, *df)):
        return ""
    return f"{letter}({', '.join(map(board.number, df))}) = {board.number(value)}"
