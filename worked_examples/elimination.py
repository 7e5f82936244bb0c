"""The normal equations solved row by row, for two predictors and for three."""

from pathlib import Path
from typing import Any

from handcalc import Lesson, Printed, regress

CHEVY = Path(__file__).parent / "data" / "chevy.csv"
PALACE = CHEVY.with_name("palace.csv")


def lesson(**options: Any) -> Lesson:
    page = Lesson("Any number of predictors: Gaussian elimination", **options)
    page.say("The course notes stop at two predictors. This goes on, by arithmetic on rows.")
    page.heading("Two predictors: the Chevy mechanics")
    two = regress(CHEVY, "perf ~ mech + consc")
    page.tables(two, "elimination")
    page.say("The formulas for two predictors give the same, since they are this, done in letters.")
    sums = ["SS(mech)", "SS(consc)", "SP(mech,consc)", "SP(mech,perf)", "SP(consc,perf)"]
    means = ["mean(mech)", "mean(consc)", "mean(perf)"]
    page.working(two, "b(mech)", "b(consc)", "b(const)", given=sums + means)

    page.heading("Three predictors: the palace silver")
    page.say("These data are made up. One more predictor means one more row and one more round.")
    three = regress(PALACE, "missing.silver ~ crowds.size + reginald.ADD + guido.debts")
    page.working(three, "b(crowds.size)")
    page.tables(three, "equation")
    page.say("The diagonal of the inverse gives the standard errors.")
    page.working(three, "SE(crowds.size)", given=["MS_error"])
    page.tables(three, "coefficients")

    page.heading("The notes' figures beside ours")
    figures = Printed.each({"b(const)": "-4.10", "b(mech)": ".0864", "b(consc)": ".0876"})
    page.compare("The Chevy mechanics", {"data": CHEVY, "model": "perf ~ mech + consc"}, figures)
    return page


if __name__ == "__main__":
    lesson().print()
