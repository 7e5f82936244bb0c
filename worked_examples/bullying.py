"""A published two-step table, checked from its printed figures alone."""

from typing import Any

from handcalc import Lesson, Printed, solve

MODEL = {"model": "aggression ~ stress | reprimands", "n": 20}
FIT = {**MODEL, "R2@1": ".72", "R2_change@2": ".11"}
TABLE = [
    # step, term, B, its standard error, beta
    ["1", "const", "-0.54", "0.42", ""],
    ["1", "stress", "0.74", "0.11", ".85"],
    ["2", "const", "0.71", "0.34", ""],
    ["2", "stress", "0.57", "0.10", ".67"],
    ["2", "reprimands", "0.33", "0.10", ".38"],
]


def figures(*kinds: str) -> dict[str, str]:
    """Some columns of the table, as givens."""
    return {
        f"{kind}({term})@{step}": figure
        for step, term, *row in TABLE
        for kind, figure in zip(("b", "SE", "beta"), row, strict=True)
        if figure and kind in kinds
    }


def lesson(**options: Any) -> Lesson:
    page = Lesson("Bullying: reading a hierarchical regression", **options)
    page.say('This is the table that closes the lecture notes "Regression, Class 21".')
    page.say(
        """Family stress enters first, and teachers' reprimands second. The lecture gives only
        this table, with R² = .72 at step 1 and a gain of .11 at step 2. We take n = 20 from its
        earlier slides. @1 and @2 mark the steps."""
    )
    rows = [[f"Step {step}: {term}", *row] for step, term, *row in TABLE]
    page.table("", ["", "B", "SE", "Beta"], rows)

    page.heading("Do reprimands add anything to stress?")
    fit = solve(FIT)
    page.working(fit, "R2@2", "F_change@2", "p_change@2")
    page.tables(fit, "change")
    page.say("They do: a gain as large as this would seldom come by chance.")

    page.heading("The test of each slope")
    slopes = solve({**MODEL, **figures("b", "SE")})
    page.working(slopes, "p(stress)@2", "p(reprimands)@2")
    page.say("One predictor was added, so its t squared is F change again, but for rounding.")
    page.routes(slopes, "F_change@2", through="t(reprimands)@2")

    page.heading("What the betas give away")
    page.say("The beta of stress falls when reprimands enter, so the two must be correlated.")
    betas = {**MODEL, **figures("beta")}
    page.working(solve(betas), "r(stress,reprimands)", "R2@2")

    page.heading("The constant of step 2 cannot be right")
    page.say(
        """In step 1, SE(const) / SE(stress) is the root of the mean of stress squared, which is
        at least the mean of stress. Give each figure the most that its rounding allows."""
    )
    stress = page.calculate(
        "The most that the mean of stress can be",
        "M",
        lambda SE_const, SE_stress: SE_const / SE_stress,
        SE_const="0.425",
        SE_stress="0.105",
    )
    page.say(
        """Both steps predict the mean of aggression at the means of their predictors, and a
        count of reprimands cannot be negative. With a for step 1's constant, and b and c for
        the slope of stress in steps 1 and 2:"""
    )
    most = page.calculate(
        "The most that the constant of step 2 can be",
        "limit",
        lambda a, b, c, M: a + (b - c) * M,
        a="-0.535",
        b="0.745",
        c="0.565",
        M=stress,
    )

    page.heading("The notes' figures beside ours")
    page.compare("From the two R²", FIT, [Printed("p_change@2", ".004")])
    page.compare("From the betas", betas, Printed.each({"R2@1": ".72", "R2_change@2": ".11"}))
    why = f"It cannot pass {float(most):.1f}. Most likely it is −0.71, and the sign was lost."
    tests = dict.fromkeys(("p(stress)@1", "p(stress)@2", "p(reprimands)@2"), "< .01")
    givens = {**MODEL, **figures("b", "SE")}
    del givens["b(const)@2"]
    printed = [*Printed.each(tests), Printed("b(const)@2", "0.71", why)]
    page.compare("From B and SE", givens, printed)
    return page


if __name__ == "__main__":
    lesson().print()
