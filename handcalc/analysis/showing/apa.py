"""The results paragraph and the regression table, in the style of the APA."""

from __future__ import annotations

from fractions import Fraction

from handcalc.algebra.rounding import round_half_up, show
from handcalc.analysis.showing import tables
from handcalc.analysis.showing.blackboard import Blackboard
from handcalc.analysis.showing.decisions import RELATIONS, coefficient_of
from handcalc.analysis.showing.labels import spoken
from handcalc.formulas.machinery.model import Scope
from handcalc.formulas.machinery.quantities import CONSTANT
from handcalc.report.blocks import Table
from handcalc.wording import capitalised, listed

_STARS = {Fraction(1, 1000): "***", Fraction(1, 100): "**", Fraction(1, 20): "*"}


def show_apa(board: Blackboard) -> None:
    """A paragraph and a table to adapt for a paper."""
    board.heading("For a paper, in APA style")
    if any(board.sheet.value(kind) is None for kind in ("R2", "F", "p")):
        board.say("The paragraph needs R², F and its p, and they are not all to be had here.")
        return
    model = board.model
    sentences = [_about_step(board, step) for step in model.step_numbers if step]
    sentences.append(_about_model(board))
    sentences += [_about_predictor(board, x) for x in model.predictors_in() or ()]
    board.say(*sentences)
    if model.terms_in():
        board.add(_table(board))


def _about_model(board: Blackboard) -> str:
    model = board.model
    predictors = listed([spoken(x) for x in model.predictors_in() or ()], most=100)
    verb = (
        "significantly predicted"
        if board.sheet.value("significant")
        else "did not significantly predict"
    )
    return (
        "The "
        f"{'final ' * (len(model.steps) > 1)}model{f' with {predictors}' if predictors else ''} "
        f"{verb} {spoken(model.outcome or 'the outcome')}, {_f(board, 'F', 'df_model', 'p')}, "
        f"R² = {_bounded(board, 'R2')}, adjusted R² = {_bounded(board, 'adj_R2')}"
        + ("." if model.constant else " (both uncentred, as the model has no intercept).")
    )


def _about_step(board: Blackboard, step: int) -> str:
    scope = Scope(board.model, step)
    if board.sheet.value("p_change", step=step) is None:
        return ""
    changed = set(scope.predictors or ()) ^ set(scope.earlier or ())
    terms = listed([spoken(x) for x in board.model.predictors if x in changed], most=100)
    did = "did" if board.sheet.value("significant_change", step=step) else "did not"
    return (
        f"In step {step}, {'removing' if scope.removes else 'entering'} "
        f"{terms or 'the predictors'} {did} "
        f"change R² significantly, ΔR² = {_bounded(board, 'R2_change', step=step)}, "
        f"{_f(board, 'F_change', 'df_change', 'p_change', step, scope.removes)}."
    ).replace("did change R² significantly", "changed R² significantly")


def _about_predictor(board: Blackboard, x: str) -> str:
    sheet = board.sheet
    if any(sheet.value(kind, x) is None for kind in ("b", "SE", "t", "p")):
        return ""
    settings = board.model.settings
    finding = (
        f"was{'' if sheet.value('significant', x) else ' not'} significantly "
        f"{RELATIONS[settings.tail]} {show(settings.nulls.get(x, 0))}"
    )
    level = tables.percent(board.model.settings.level)
    return (
        f"{capitalised(coefficient_of(board, x))} {finding}, b = {_plain(board, 'b', x)}, "
        f"{level} CI [{_plain(board, 'lower', x)}, {_plain(board, 'upper', x)}], "
        f"β = {_bounded(board, 'beta', x)}, t({sheet.value('df_error')}) = "
        f"{_plain(board, 't', x)}, "
        f"{_p(sheet.value('p', x))}{'' if board.model.settings.tail == 'two' else ' (one-tailed)'}."
    )


def _table(board: Blackboard) -> Table:
    model, rows, summary = board.model, [], []
    for step in model.step_numbers:
        rows += [[f"Step {step}", "", "", ""]] * bool(step)
        for term in model.terms_in(step):
            p = board.sheet.value("p_zero", term, step=step)
            stars = next(
                (mark for limit, mark in _STARS.items() if p is not None and p < limit), ""
            )
            beta = "" if term == CONSTANT else _bounded(board, "beta", term, step=step) + stars
            b, se = (_plain(board, kind, term, step=step) for kind in ("b", "SE"))
            rows.append(["Constant" if term == CONSTANT else spoken(term), b, se, beta])
        p_change = board.sheet.value("p_change", step=step)
        if step <= 1:
            summary.append(f"R² = {_bounded(board, 'R2', step=step)}" + " for Step 1" * step)
        elif p_change is not None:
            summary.append(
                f"ΔR² = {_bounded(board, 'R2_change', step=step)} for Step {step} ({_p(p_change)})"
            )
    note = (
        f"Note. N = {board.cell('n').rstrip('*')}. {'; '.join(summary)}. * p < .05. ** p < .01. "
        "*** p < .001 (two-tailed, against 0)."
    )
    return Table(
        f"Predictors of {spoken(model.outcome or '')}", ["", "B", "SE B", "β"], rows, notes=[note]
    )


def _f(board: Blackboard, f: str, df: str, p: str, step: int = 0, removes: bool = False) -> str:
    df1, df2 = board.sheet.value(df, step=step), board.sheet.value("df_error", step=step - removes)
    return f"F({df1}, {df2}) = {_plain(board, f, step=step)}, {_p(board.sheet.value(p, step=step))}"


def _p(p: Fraction) -> str:
    """Three decimals, and never .000.

    >>> _p(Fraction("0.01372")), _p(Fraction("0.0004"))
    ('p = .014', 'p < .001')
    """
    if Fraction(1, 1000) <= p < Fraction(9995, 10000):
        return f"p = {str(round_half_up(p, 3)).removeprefix('0')}"
    return "p < .001" if p < 0.5 else "p > .999"


def _plain(board: Blackboard, kind: str, *about: str, step: int = 0) -> str:
    value = board.sheet.value(kind, *about, step=step)
    return "?" if value is None else show(value, 2, pad=True)


def _bounded(board: Blackboard, kind: str, *about: str, step: int = 0) -> str:
    """Without the 0 before the point, as is usual for R² and beta."""
    digits = _plain(board, kind, *about, step=step)
    return digits.replace("0.", ".", 1) if digits.lstrip("-").startswith("0.") else digits
