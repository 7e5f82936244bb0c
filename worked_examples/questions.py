"""Eight study questions on multiple regression, each answered by trying it."""

from pathlib import Path
from typing import Any

from handcalc import Lesson, regress, solve

DATA = Path(__file__).parent / "data" / "chevy.csv"


def supposed(r_12: str) -> Any:
    """A made-up study in which each predictor correlates .5 with y."""
    correlations = {"r(x1,y)": ".5", "r(x2,y)": ".5", "r(x1,x2)": r_12}
    spreads = {"sd(y)": "1.000", "sd(x1)": "1.000", "sd(x2)": "1.000"}
    return solve({"model": "y ~ x1 + x2", "n": 30, **correlations, **spreads})


def lesson(**options: Any) -> Lesson:
    page = Lesson("Eight questions on multiple regression", **options)
    page.say("These questions open the course notes on regression with two predictors.")
    fit = regress(DATA, "perf ~ mech + consc")
    page.say("The answers use the Chevy mechanics, whose working is in: handcalc example chevy")

    page.heading("1. What does an equation with two predictors look like?")
    page.say("It has one intercept, and a slope for each predictor, in the raw units.")
    page.tables(fit, "equation")

    page.heading("2. Does b mean the same in simple and in multiple regression?")
    simple = regress(DATA, "perf ~ mech")
    page.say(
        """No. Alone, mech has a slope of {alone}: how far apart in perf two mechanics are
        predicted to be if they are one point apart in mech. But the higher scorer tends to be the
        more conscientious too. With consc in the model the slope is {held}, and it compares two
        mechanics who are equal in consc.""",
        {"alone": simple["b(mech)"], "held": fit["b(mech)"]},
    )

    page.heading("3. What are two ways to think of R²?")
    page.say("It is the share of the variation in the outcome that the predictions account for.")
    page.working(fit, "R2", given=["SS_model", "SS_total"])
    page.say("It is also each predictor's correlation with y, weighted by its beta, added up.")
    page.known(fit, "beta(mech)", "beta(consc)", "r(mech,perf)", "r(consc,perf)")
    page.routes(fit, "R2", through="beta(mech)")

    page.heading("4. What does a highly correlated new predictor do to b?")
    page.say(
        """Take a made-up study of 30 cases, where every SD is 1 and x1 and x2 each correlate .5
        with y. Only their correlation with each other changes."""
    )
    names = ["b(x1)", "SE(x1)", "p(x1)", "R2"]
    alone = solve(
        {"model": "y ~ x1", "n": 30, "r(x1,y)": ".5", "sd(y)": "1.000", "sd(x1)": "1.000"}
    )
    studies = {"x1 alone": alone}
    studies |= {f"with x2, r12 = {r}": supposed(r) for r in ("0", ".3", ".6", ".9", ".99")}
    page.table("", ["", *names], [[k, *(s[name] for name in names)] for k, s in studies.items()])
    page.say(
        """An unrelated newcomer leaves b as it was. A close copy of x1 adds almost nothing to R²,
        takes half of the credit, and makes the slope very uncertain."""
    )

    page.heading("5. Why report betas?")
    page.say(
        """Slopes in different units cannot be compared. The two b are nearly equal, {b(mech)}
        and {b(consc)}, but mechanics differ more in mech (SD {sd(mech)}) than in consc
        (SD {sd(consc)}). Beta counts in SDs, and shows that mech carries more weight.""",
        fit,
    )

    page.heading("6. What does the equation look like with betas?")
    page.say("Every variable becomes a z-score. Their means are 0, so the intercept goes.")
    page.say("predicted z(perf) = {beta(mech)}·z(mech) + {beta(consc)}·z(consc)", fit)

    page.heading("7. What three things move the standard error of b?")
    page.working(fit, "SE(mech)", given=["MS_error", "SS(mech)", "r(mech,consc)"])
    page.say("Double the error, the spread of x1, or the overlap of the predictors, in turn:")
    start = {"MS_error": fit["MS_error"], "SS(x1)": fit["SS(mech)"], "r(x1,x2)": ".4"}
    changes: dict[str, dict[str, Any]] = {
        "to start with": {},
        "larger errors": {"MS_error": 2 * fit["MS_error"]},
        "more spread in x1": {"SS(x1)": 2 * fit["SS(mech)"]},
        "more overlap": {"r(x1,x2)": ".8"},
    }
    names, rows = [*start, "SE(x1)"], []
    for words, change in changes.items():
        study = solve({"model": "y ~ x1 + x2", **start, **change})
        rows.append([words, *(study[name] for name in names)])
    page.table("", ["", *names], rows)
    page.say("More cases help as well, because each one adds to SS(x1).")

    page.heading("8. Can R² be significant when no b is?")
    page.say(
        """Yes. In the made-up study with r12 = .9, R² is {R2} with p = {p}, while the slopes
        have p = {p(x1)} and {p(x2)}. Together they predict y, but either can stand in for the
        other, so neither is needed.""",
        supposed(".9"),
    )
    page.say(
        """The reverse happens too. Give x1 its correlation of .5 with y, and add seven
        predictors that are related to nothing. R² stays put, but F now shares it among eight."""
    )
    diluted = solve(
        {"model": "y ~ x1+x2+x3+x4+x5+x6+x7+x8", "n": 30, "R2": ".25", "part(x1)": ".5"}
    )
    page.working(diluted, "p", "p(x1)")
    page.say(
        """The slope is significant and the model is not. With real data, distrust such a slope:
        try enough predictors, and one will pass by chance."""
    )
    return page


if __name__ == "__main__":
    lesson().print()
