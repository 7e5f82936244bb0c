"""One predictor, from six sums to SPSS's three tables, F, t and beta."""

from typing import Any

from handcalc import Lesson, Printed, dist, regress, solve

SUMS = {
    "n": 200,
    "sum(age)": 8512,
    "sum(chol)": 57022,
    "sum(age^2)": 389278,
    "sum(chol^2)": 17099374,
    "sum(age*chol)": 2488871,
}
PROBLEM = {"model": "chol ~ age", **SUMS}


def lesson(**options: Any) -> Lesson:
    page = Lesson("Cholesterol and age: simple regression", **options)
    page.say("""This follows Jiwon N. Speers, Analytic Techniques for Public Management and Policy,
        chapter 2 (the notes).""")
    fit = solve(PROBLEM)
    page.say(
        """Does cholesterol (chol) rise with age? The men are those of J. M. Chapman's Los
        Angeles Heart Study. Six sums are all that a regression needs of them."""
    )
    page.table("", ["", "Sum"], SUMS.items())

    page.heading("How well age predicts")
    page.working(fit, "r(age,chol)", "R2")
    page.say("R² is also the model's share of the total sum of squares.")
    page.routes(fit, "R2", through="SS_model")
    page.working(fit, "MS_error", "SEE", "sd(chol)", "adj_R2")
    page.say(
        """Guess the mean for every man, and you typically miss by the SD, {sd(chol)}. Use his
        age, and you miss by SEE, {SEE}. The same gain in squared units is from a variance of
        {var(chol)} to a mean square of {MS_error}.""",
        fit,
    )
    page.tables(fit, "summary")

    page.heading("The line")
    page.working(fit, "b(age)", "b(const)")
    page.tables(fit, "equation")
    page.say(
        """Each year adds {b(age)} to the prediction: {predict(21)} at 21, and {predict(22)} at
        22. The intercept is the prediction at age 0. These men are adults, so it fixes the
        height of the line and says nothing about babies.""",
        fit,
    )
    ages = [fit["mean(age)"] + years for years in (-20, -10, 0, 10, 20)]
    predicted = [fit["b(const)"] + fit["b(age)"] * age for age in ages]
    line = regress({"age": ages, "chol": predicted}, "chol ~ age")
    page.plot(line, "fit", title="The line, with five predictions (not the men themselves)")

    page.heading("The F test and the t test")
    page.working(fit, "F", "F_crit", "p")
    page.plot(fit, "F")
    page.say("F is past its critical value, so we reject the hypothesis that the slope is 0.")
    page.working(fit, "t(age)", "p(age)")
    page.say("With one predictor the two tests are one: the p is the same, and F is t squared.")
    page.routes(fit, "F", through="t(age)")
    page.tables(fit, "anova", "coefficients")

    page.heading("The standardized slope")
    page.routes(fit, "beta(age)", through="b(age)")
    page.say(
        """A man one SD older is predicted to be {beta(age)} SD higher in cholesterol. With one
        predictor, beta is r. By Cohen's rules of thumb it is between medium and large.""",
        fit,
    )
    sizes = {"small": ".10", "medium": ".30", "large": ".50"}
    squares = {size: solve({"model": "y ~ x", "r(x,y)": r})["R2"] for size, r in sizes.items()}
    page.table("", ["Size", "r or beta", "R²"], [[s, sizes[s], squares[s]] for s in sizes])

    page.heading("The chapter's exercises")
    page.calculate("What an R² of .40 leaves unexplained", "left", lambda R2: 1 - R2, R2=".40")
    page.say("That is a share of the variation. An R² of .40 is well past Cohen's mark for large.")
    page.say(
        "If beta is .75, then one SD more of x predicts {change(x,1)} SD more of y.",
        solve({"model": "y ~ x", "beta(x)": ".75", "sd(x)": 1, "sd(y)": 1}),
    )

    page.heading("The notes' figures beside ours")
    huge = dist("F", 1, 1_000_000, alpha=".10")["critical"]
    figures = [
        *Printed.each({"r(age,chol)": ".411", "R2": ".169"}),
        Printed("R2", ".31", "That R² belongs to the chapter's other data, with the outlier."),
        Printed(
            "MS_error",
            "3542.486",
            "A typing error, made twice. The chapter's own F uses the right value, 3532.486.",
        ),
        Printed("59.435²", "3542.486", "The same typing error.", value=59.435**2),
        *Printed.each({"MS_error": "3532.486", "SEE": "59.435", "var(chol)": "4230.31"}),
        *Printed.each({"sd(chol)": "65.041", "b(const)": "187.383", "b(age)": "2.296"}),
        *Printed.each({"SS_model": "142399.403", "F": "40.311", "df_model": "1"}),
        *Printed.each({"df_error": "198", "p": ".000", "beta(age)": ".411"}),
        Printed(
            "F_crit",
            "2.705",
            f"""It is from the wrong table and the wrong row: with α = .10 and a huge error df,
            the critical F is {huge:.4f}. The decision is the same.""",
        ),
        Printed("small r²", ".01", value=squares["small"]),
        Printed("medium r²", ".09", value=squares["medium"]),
        Printed("large r²", ".25", value=squares["large"]),
    ]
    page.compare("", PROBLEM, figures)
    page.heading("Three slips in the wording", level=2)
    page.points(
        "The error sum of squares is taken about the predictions, not about the mean.",
        "The z-score of x subtracts the mean of x, not the mean of y.",
        "α is the chance of rejecting a true null hypothesis, not the chance of being right.",
    )
    return page


if __name__ == "__main__":
    lesson().print()
