"""SPSS syntax with four blocks, the last of them a product (moderation)."""

from pathlib import Path
from typing import Any

from handcalc import Lesson, regress, spss

DATA = Path(__file__).parent / "data" / "palace.csv"
SYNTAX = DATA.with_suffix(".sps")


def lesson(**options: Any) -> Lesson:
    page = Lesson("The palace silver: blocks and moderation", **options)
    page.say('The story and the syntax follow the lecture notes "Regression, Class 21".')
    fit = spss(SYNTAX, DATA, brief=True)
    page.say(
        """Silver is going missing from a palace. Is it the crowds of visitors, the forgetful
        butler Reginald, or Prince Guido's debts? Or does the butler lose more when the crowds
        are large? The lecture has syntax but no data, so these {n} days are made up.""",
        fit,
    )
    page.verbatim(SYNTAX.read_text(encoding="utf-8"))
    page.tables(fit, "descriptives", "correlations")

    page.heading("One suspect at a time")
    page.say("Each ENTER adds a block, and F change asks whether R² rose by more than chance.")
    page.tables(fit, "summary", "change")
    known = ["R2@3", "R2@4", "df_error@4", "df_change@4"]
    page.working(fit, "F_change@4", "p_change@4", given=known)
    page.say("OUTS asks what each variable still outside would do if it entered next.")
    page.tables(fit, "excluded")

    page.heading("Which matters most?")
    page.tables(fit, "coefficients")
    page.say(
        """Compare the betas of model 3: {beta(crowds.size)@3} for the crowds,
        {beta(reginald.ADD)@3} for Reginald and {beta(guido.debts)@3} for Guido. In model 4 the
        slope of the crowds seems to vanish, but it has changed its meaning: it is now their slope
        where reginald.ADD is 0, a score that no day has. The product also overlaps with its own
        factors, as COLLIN and TOL show: its tolerance is only {tolerance(crowds.reginald)}.""",
        fit,
    )

    # Written as a product, and not as a ready-made column, it is known to be a moderation.
    both = "crowds.size:reginald.ADD"
    product = regress(DATA, f"missing.silver ~ crowds.size + reginald.ADD + guido.debts + {both}")
    page.known(product, "SE(crowds.size)", f"SE({both})", f"c(crowds.size,{both})")
    page.known(product, "b(crowds.size)", f"b({both})")
    page.tables(product, "simple slopes")
    page.say("The more distracted Reginald is, the more silver goes with each rise in the crowds.")

    page.heading("The notes' figures beside ours")
    page.say("The lecture prints no results for the palace, so there is nothing to compare.")
    return page


if __name__ == "__main__":
    lesson().print()
