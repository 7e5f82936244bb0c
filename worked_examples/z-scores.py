"""Plots first; then r from z-scores, and R² as a ratio of variances."""

from pathlib import Path
from typing import Any

from handcalc import Lesson, Printed, regress

DATA = Path(__file__).parent / "data" / "chevy.csv"


def lesson(**options: Any) -> Lesson:
    page = Lesson("Correlation and regression by z-scores", **options)
    page.say('This follows the lecture notes "Linear Regression (Bivariate)", on the Chevy data.')
    fit = regress(DATA, "perf ~ mech")
    page.say(
        "Does mechanical aptitude (mech) predict the performance (perf) of {n} mechanics?", fit
    )

    page.heading("First, one variable at a time")
    page.say("Look for a lopsided shape or a stray case, since either can mislead a line.")
    names = ["mean", "sd", "min", "Q1", "median", "Q3", "max", "skewness"]
    rows = [[name, fit[f"{name}(mech)"], fit[f"{name}(perf)"]] for name in names]
    page.table("", ["", "mech", "perf"], rows)
    for variable in ("mech", "perf"):
        page.plot(fit, "histogram", variable)
        page.plot(fit, "boxplot", variable)

    page.heading("Then both together")
    page.say("A case above the line did better than predicted, and one below it did worse.")
    page.plot(fit, "fit")
    page.tables(fit, "equation")

    page.heading("r is the average product of the z-scores")
    page.working(fit, "z_score(mech,1)", "z_score(perf,1)", given=["sd(mech)", "sd(perf)"])
    z = {i: (fit[f"z_score(mech,{i})"], fit[f"z_score(perf,{i})"]) for i in range(1, 21)}
    rows = [[i, zx, zy, zx * zy] for i, (zx, zy) in z.items()]
    page.table("", ["Case", "z(mech)", "z(perf)", "Product"], rows)
    total = sum(zx * zy for zx, zy in z.values())
    page.say(
        """A product is positive when a case is on the same side of both means, as most are here.
        The products add up to S = {total}.""",
        {"total": total},
    )
    page.calculate("The correlation", "r", lambda S, n: S / (n - 1), S=total, n=fit["n"])
    page.say("It is also the slope of the line through the z-scores, which is called beta.")
    page.working(fit, "beta(mech)", given=["b(mech)"])

    page.heading("R² is a ratio of variances")
    page.working(fit, "var(fitted)", "var(residual)", given=["SS_model", "SS_error"])
    page.say("These two add up to the variance of perf, {var(perf)}.", fit)
    page.routes(fit, "R2", through="var(fitted)")
    page.routes(fit, "R2", through="r(mech,perf)")
    page.say("The ANOVA tests whether that share is above 0, and t whether the slope is 0.")
    page.tables(fit, "anova", "coefficients")

    page.heading("The notes' figures beside ours")
    page.say("The slides work no numbers, but their formula for r divides by N. Here it gives:")
    by_n = page.calculate("Dividing by n", "r", lambda S, n: S / n, S=total, n=fit["n"])
    why = """Dividing by N is right only if the SDs in the z-scores divide by N too. SPSS and most
        calculators use n − 1 in an SD, and then r must divide by n − 1."""
    figure = Printed("r(mech,perf)", f"{float(by_n):.3f}", why)
    page.compare(
        "What the printed formula gives on these data",
        {"data": DATA, "model": "perf ~ mech"},
        [figure],
    )
    return page


if __name__ == "__main__":
    lesson().print()
