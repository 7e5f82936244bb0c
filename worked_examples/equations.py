"""Reading a line, predicting from it, and testing it against the mean."""

from pathlib import Path
from typing import Any

from handcalc import Lesson, Printed, regress, solve

DATA = Path(__file__).parent / "data" / "reprimands.csv"
BULLY = {"model": "aggression ~ reprimands", "equation": "2 + 1.0 reprimands"}
QUIZ = {"model": "y ~ x", "equation": "5.0 + 2.5 x"}

# The lecture's invented lines: the outcome, the predictor, the equation, and how it reads.
LINES = [
    ("SAT", "days", "1080 + 25 days", "Each day a week of meditation goes with more SAT points"),
    ("ms", "anxiety", "878 - 15 anxiety", "Each point of anxiety goes with a faster reaction"),
    ("words", "hours", "35 + 8 hours", "Each hour of being read to goes with more new words"),
    ("y", "x", "3 + 0 x", "A flat line: x tells us nothing about y"),
]


def lesson(**options: Any) -> Lesson:
    page = Lesson("Reading and using a regression line", **options)
    page.say('This follows the first half of the lecture notes "Regression, Class 21".')
    page.heading("From an equation to a prediction")
    page.say(
        """The intercept is the prediction when the predictor is 0, and the slope is what each
        unit adds. How many aggressive acts do we expect of a bully after 3 reprimands?"""
    )
    bully = solve(BULLY)
    page.tables(bully, "equation")
    page.working(bully, "predict(3)")
    page.say("Another line, at x = 2:")
    page.working(solve(QUIZ), "predict(2)")

    page.heading("Rising, falling and flat lines")
    page.say("These four lines are made up.")
    for y, x, equation, reading in LINES:
        line = solve({"model": f"{y} ~ {x}", "equation": equation})
        page.heading(reading, level=2)
        page.tables(line, "equation")
        page.say(f"At {x} = 0, 1 and 2: {{predict(0)}}, {{predict(1)}} and {{predict(2)}}.", line)
        points = {x: range(4), y: [float(line[f"predict({at})"]) for at in range(4)]}
        page.plot(regress(points, f"{y} ~ {x}"), "fit", title=f"{y} = {equation}")

    page.heading("Does the line beat the mean?")
    fit = regress(DATA, "aggression ~ reprimands")
    page.say(
        """Here are {n} made-up pupils. The total sum of squares is how badly their mean
        predicts them, and the error sum of squares is how badly the best line does. The model
        sum of squares is the difference.""",
        fit,
    )
    page.plot(fit, "fit")
    page.working(fit, "R2", "SS_error", given=["SS(aggression)", "b(reprimands)"])
    page.say("The line uses up two estimates, an intercept and a slope, so the error has n − 2 df.")
    page.working(fit, "F", "t(reprimands)")
    page.tables(fit, "anova", "coefficients")
    page.say(
        """The slope is {b(reprimands)}, so two more reprimands predict {change(reprimands,2)}
        more aggressive acts: a little over one.""",
        fit,
    )

    page.heading("The notes' figures beside ours")
    page.compare("2 + 1.0 × 3", BULLY, [Printed("predict(3)", "5")])
    page.compare("5.0 + 2.5 × 2", QUIZ, [Printed("predict(2)", "10")])
    page.compare("20 cases, one predictor", {"n": 20, "k": 1}, [Printed("df_error", "18")])
    slope = {"model": "y ~ x", "b(x)": ".61"}
    page.compare("Two reprimands, at a slope of .61", slope, [Printed("change(x,2)", "1")])
    page.heading("Two slips in the wording", level=2)
    page.points(
        """The intercept is not the outcome's average. It is the prediction at x = 0, and the two
        are the same only if the slope or the mean of x is 0.""",
        """Logistic regression is for a yes-or-no outcome. For a curve, add a term such as x^2,
        or transform a variable.""",
    )
    return page


if __name__ == "__main__":
    lesson().print()
