"""Three rules of thumb for the number of cases, with real power beside them."""

from typing import Any

from handcalc import Lesson, plan

RULES = ("n_per_predictor", "n_model", "n_predictor")
EFFECTS = {"small": ".02", "medium": ".13", "large": ".26"}  # as R² in the population


def lesson(**options: Any) -> Lesson:
    page = Lesson("How many cases does a regression need?", **options)
    page.say('The rules are those of the lecture notes "Regression, Class 21".')
    study = plan(3, R2=EFFECTS["medium"], power=".80")
    page.heading("The rules of thumb")
    page.say(
        """Suppose that there are {k} predictors. The first rule is Field's, and the other two
        are Green's. To test both the model and its slopes, take the larger of Green's.""",
        study,
    )
    page.working(study, *RULES)

    page.heading("Power")
    page.say(
        """No rule asks how strong the effect is. Power does: it is the chance that F comes out
        significant when the effect is real. For a medium effect, R² = {R2}, the fewest cases
        with a power of .80 are {n_power}.""",
        study,
    )
    page.working(study, "power")

    page.heading("Side by side")
    rows = []
    for k in (1, 2, 3, 5, 10):
        needed = [plan(k, R2=r2, power=".80")["n_power"] for r2 in EFFECTS.values()]
        rows.append([k, *(plan(k)[rule] for rule in RULES), *needed])
    effects = [f"R² = {r2}" for r2 in EFFECTS.values()]
    header = ["k", "15k", "50 + 8k", "104 + k", *effects]
    page.table("Cases by each rule, and for a power of .80", header, rows)
    page.say(
        """50 + 8k is close to what a medium effect needs. A small effect needs several times
        what any rule says, and 15k is too few when there are only a few predictors."""
    )
    rows = [
        [n, *(plan(3, R2=r2, n=int(n))["power"] for r2 in EFFECTS.values())]
        for n in (study[rule] for rule in RULES)
    ]
    page.table("The power that each rule gives with 3 predictors", ["n", *effects], rows)

    page.heading("The notes' figures beside ours")
    page.say("The notes state the rules, and work no case of them, so there is nothing to compare.")
    return page


if __name__ == "__main__":
    lesson().print()
