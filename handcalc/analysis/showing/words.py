"""The results in words. They describe what goes with what, and never claim a cause."""

from __future__ import annotations

from fractions import Fraction

from handcalc.algebra.rounding import show
from handcalc.analysis.datasheet import DataSheet
from handcalc.analysis.showing.blackboard import Blackboard
from handcalc.analysis.showing.labels import spoken
from handcalc.analysis.showing.slope_words import intercept_in_words, named, slope_in_words
from handcalc.analysis.showing.tables import percent
from handcalc.formulas.quantities import CONSTANT, Name
from handcalc.report.blocks import Bullets
from handcalc.wording import listed

COHENS_SIZES = {Fraction(25, 100): "large", Fraction(9, 100): "medium", Fraction(1, 100): "small"}
MOST_TERMS_IN_WORDS = 12
_ALTERNATIVES = {"two": "is not", "less": "is less than", "greater": "is greater than"}


def show_words(board: Blackboard) -> None:
    """The section that answers "what does it mean?"."""
    predictors = board.model.predictors_in() or ()
    points = [fit_in_words(board), decision_on_model(board)]
    for x in predictors[:MOST_TERMS_IN_WORDS]:
        sentences = [slope_in_words(board, x), _beta_in_words(board, x), decision_on_term(board, x)]
        points.append(" ".join(filter(None, sentences)))
    if len(predictors) > MOST_TERMS_IN_WORDS:
        points.append("Abridged: the other slopes are read in the same way.")
    points.append(intercept_in_words(board))
    if points := [point for point in points if point]:
        board.heading("In words")
        board.add(Bullets(points))
        board.say("Regression describes association. It does not show that anything is a cause.")


def in_words(board: Blackboard, name: Name) -> str:
    """What one quantity's value means, if there is something to say."""
    if name.step not in (0, board.model.step_numbers[-1]) and "change" not in name.kind:
        return ""
    match name.kind, name.about:
        case "R2", ():
            return fit_in_words(board)
        case "F" | "p" | "significant", ():
            return decision_on_model(board) if name.kind != "F" else ""
        case "p_change" | "significant_change", ():
            return decision_on_change(board, name.step)
        case "b", (term,):
            return intercept_in_words(board) if term == CONSTANT else slope_in_words(board, term)
        case "beta", (x,):
            return _beta_in_words(board, x)
        case "p" | "significant", (term,):
            return decision_on_term(board, term)
    return ""


def fit_in_words(board: Blackboard) -> str:
    """R² as a share, and its size by Cohen's rules of thumb."""
    r2, model = board.sheet.value("R2"), board.model
    if r2 is None or not 0 <= r2 <= 1:
        return ""
    outcome = named(board, model.outcome) if model.outcome else "the outcome"
    if not model.constant:
        return (
            f"The model accounts for {percent(r2, 1)} of the sum of squares of {outcome} about 0."
        )
    size = next((size for least, size in COHENS_SIZES.items() if r2 >= least), "less than small")
    return (
        f"The model accounts for {percent(r2, 1)} of the variation in {outcome}, and leaves "
        f"{percent(1 - r2, 1)} unexplained. By Cohen's rules of thumb (.01 small, .09 medium, "
        f".25 large), that is {size}."
    )


def decision_on_model(board: Blackboard) -> str:
    """The F test: its hypotheses, its result and its decision."""
    return _decision(
        board,
        "every slope is 0 in the population, against the alternative that at least one is not",
        _statistic(board, "F", "df_model", "df_error"),
        board.model.name("p"),
        "the model as a whole",
    )


def decision_on_change(board: Blackboard, step: int) -> str:
    """The test of what a step adds."""
    statistic = _statistic(board, "F_change", "df_change", "df_error", step=step)
    null = f"what step {step or 1} adds has no slope in the population"
    return _decision(
        board, null, statistic, board.model.name("p_change", step=step), "the change in R²"
    )


def decision_on_term(board: Blackboard, term: str) -> str:
    """The t test of one coefficient."""
    settings, what = board.model.settings, "intercept" if term == CONSTANT else "slope"
    null = show(settings.nulls.get(term, 0))
    hypotheses = (
        f"the {what}{'' if term == CONSTANT else ' of ' + spoken(term)} is {null} in the "
        f"population, against the alternative that it {_ALTERNATIVES[settings.tail]}"
        + ("" if settings.tail == "two" else f" {null}")
    )
    t, df = board.fact("t", term), board.fact("df_error")
    statistic = "" if None in (t.value, df.value) else f"t({board.number(df)}) = {board.number(t)}"
    return _decision(board, hypotheses, statistic, board.model.name("p", term), f"the {what}")


def _decision(board: Blackboard, hypotheses: str, statistic: str, p: Name, what: str) -> str:
    fact, alpha = board.sheet.fact(p), board.model.settings.alpha
    significant = board.sheet.value(p.kind.replace("p", "significant", 1), *p.about, step=p.step)
    if fact.value is None or significant is None:
        return ""
    digits = board.number(fact)
    found = ", ".join(
        filter(None, [statistic, f"p {digits}" if "<" in digits else f"p = {digits}"])
    )
    if significant:
        verdict = f"is below α = {show(alpha)}, so reject it: {what} is significant."
    else:
        verdict = (
            f"is not below α = {show(alpha)}, so do not reject it: {what} is not significant. "
            "That does not show the null hypothesis to be true."
        )
    return f"The null hypothesis is that {hypotheses}. {found}, which {verdict}"


def _statistic(board: Blackboard, *kinds: str, step: int = 0) -> str:
    facts = [board.fact(kind, step=step) for kind in kinds]
    if any(fact.value is None for fact in facts):
        return ""
    value, df1, df2 = map(board.number, facts)
    return f"F({df1}, {df2}) = {value}"


def _beta_in_words(board: Blackboard, x: str) -> str:
    beta, setup = board.fact("beta", x), board.sheet.setup
    if not beta.value or not board.model.constant or not setup.is_plain(x):
        return ""
    return (
        f"In standard deviations: with {spoken(x)} one SD higher, the prediction is "
        f"{board.number(beta).removeprefix('-')} SD {'higher' if beta.value > 0 else 'lower'}."
    )


def beyond_the_data(board: Blackboard, name: Name) -> str:
    """A warning if a prediction is for values that lie outside those observed."""
    sheet = board.sheet
    if name.quantity.roles != ("point",) or not isinstance(sheet, DataSheet):
        return ""
    point, outside = sheet.setup.point(name.about[0], name.step), []
    for variable in sheet.setup.predictor_variables(name.step):
        if not variable.is_category:
            low, high = sheet.design.ranges[variable.column]
            if not low <= Fraction(point[variable.label]) <= high:
                observed = f"{show(low)} to {show(high)}"
                outside.append(f"{variable.name} = {point[variable.label]} (observed: {observed})")
    if not outside:
        return ""
    return (
        f"This prediction is an extrapolation: {listed(outside)} "
        f"{'are' if outside[1:] else 'is'} outside the data, where the fit may not hold."
    )
