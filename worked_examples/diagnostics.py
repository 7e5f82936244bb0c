"""Each case statistic by formula and by leaving the case out; VIF; assumptions."""

from pathlib import Path
from typing import Any

from handcalc import Lesson, Printed, dist, regress

DATA = Path(__file__).parent / "data" / "chevy.csv"
MODEL = "perf ~ mech + consc"
CASES = range(1, 21)
LIMITS = {"1.96": ".05", "2.58": ".01", "3.29": ".001"}  # and the share expected beyond each


def lesson(**options: Any) -> Lesson:
    page = Lesson("Can the model be trusted? Cases and assumptions", **options)
    page.say('This follows the summary notes "The linear model (regression)", on the Chevy data.')
    fit = regress(DATA, MODEL)
    page.say("This goes on from the fit that is worked in: handcalc example chevy")
    page.tables(fit, "equation", "summary")

    page.heading("Outliers")
    page.say("Case 14 is the one that the model misses by most.")
    page.working(fit, "ZRESID(14)", given=["SEE", "b(const)", "r(mech,consc)", "df_total"])
    sizes = [abs(float(fit[f"ZRESID({i})"])) for i in CASES]
    tails = {limit: dist("normal", at=limit)["two_tailed"] for limit in LIMITS}
    rows = [[f"±{z}", sum(s > float(z) for s in sizes), tails[z] * len(CASES)] for z in LIMITS]
    page.table("Standardized residuals", ["Beyond", "Cases", "Expected if normal"], rows)
    page.say(
        """That is about what normal errors would give. Nor would a cut-off of 2.5 pick out any
        case, or SPSS's usual one of 3."""
    )

    page.heading("Influence, by formula")
    page.say(
        """Leverage says how unusual a case's predictors are. With it, one fit tells us what would
        happen if the case were left out. c is the inverse of the matrix of sums."""
    )
    page.working(fit, "hat(14)", "LEVER(14)", "MAHAL(14)", "DRESID(14)", "ADJPRED(14)")
    page.working(fit, "SDRESID(14)", "COOK(14)", "DFFIT(14)", "DFBETA(14,consc)", "COVRATIO(14)")

    page.heading("Influence, by really leaving the case out")
    without = regress(DATA, MODEL, drop=[14])
    page.tables(without, "equation")
    rows = [[name, fit[name], value] for name, value in by_refitting(fit, without, 14).items()]
    page.table("", ["", "By formula", "From the two fits"], rows)
    page.say("They agree. In every case, Cook's distance is far below the warning level of 1.")
    page.cases(fit, "", "ZRESID", "SDRESID", "hat", "MAHAL", "COOK", "COVRATIO")
    page.plot(fit, "influence")

    page.tables(fit, "assumptions")
    page.plot(fit, "residuals")
    page.plot(fit, "residual histogram")

    page.heading("Would it hold in another sample?")
    page.working(fit, "adj_R2")
    page.tables(fit, "split halves")

    page.heading("Comparing two models")
    steps = regress(DATA, "perf ~ mech | consc")
    page.working(steps, "F_change@2", given=["R2@1", "R2@2", "df_error@2", "df_change@2"])

    page.heading("Collinearity")
    page.working(fit, "VIF(mech)")
    page.say("Trouble starts at a VIF above 10 or a tolerance below .2. Neither is near.")

    page.heading("The notes' figures beside ours")
    figures = [
        Printed(f"z with {share} beyond ±z", z, value=dist("normal", alpha=share)["critical"])
        for z, share in LIMITS.items()
    ]
    page.compare("The three limits", None, figures)
    page.say("The summary's formula for F change has the change in R² below the line too:")
    slip = page.calculate(
        "F change, as the summary has it",
        "F",
        lambda df, change: df * change / (1 - change),
        df=steps["df_error@2"],
        change=steps["R2_change@2"],
    )
    why = "Below the line belongs what the new model leaves unexplained, 1 − R²."

    problem = {"data": DATA, "model": "perf ~ mech | consc"}
    figure = Printed("F_change@2", f"{float(slip):.2f}", why)
    page.compare("What the printed formula gives on these data", problem, [figure])
    return page


def by_refitting(fit: Any, without: Any, case: int) -> dict[str, Any]:
    """The case statistics from their definitions, with the fit that never saw the case."""
    at = {i: f"({fit[f'value(mech,{i})']},{fit[f'value(consc,{i})']})" for i in CASES}
    moved = {i: fit[f"fitted({i})"] - without[f"predict{at[i]}"] for i in CASES}
    predicted = without[f"predict{at[case]}"]
    missed = fit[f"value(perf,{case})"] - predicted
    leverage, n = moved[case] / missed, fit["n"]
    coefficients = fit["k"] + 1
    # The determinant of X′X, which is n times that of the matrix of SS and SP.
    size, size_without = (
        each["n"] * (each["SS(mech)"] * each["SS(consc)"] - each["SP(mech,consc)"] ** 2)
        for each in (fit, without)
    )
    variances = (without["MS_error"] / fit["MS_error"]) ** coefficients
    return {
        f"ADJPRED({case})": predicted,
        f"DRESID({case})": missed,
        f"SDRESID({case})": missed / without[f"new_SE{at[case]}"],
        f"DFFIT({case})": moved[case],
        f"hat({case})": leverage,
        f"MAHAL({case})": (n - 1) * (leverage - 1 / n),
        f"COOK({case})": sum(d**2 for d in moved.values()) / (coefficients * fit["MS_error"]),
        f"DFBETA({case},consc)": fit["b(consc)"] - without["b(consc)"],
        f"COVRATIO({case})": variances * size / size_without,
    }


if __name__ == "__main__":
    lesson().print()
