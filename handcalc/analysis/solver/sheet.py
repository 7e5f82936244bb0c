"""A worksheet for a problem with no raw data. It holds the givens, and what follows from them."""

from __future__ import annotations

import math
from collections.abc import Iterable, Sequence
from decimal import Decimal
from itertools import combinations

from handcalc.algebra.rounding import show
from handcalc.analysis.setup import Setup
from handcalc.analysis.solver.givens import Given
from handcalc.analysis.solver.leeway import Known
from handcalc.analysis.solver.network import Network, is_about_two_predictors
from handcalc.analysis.solver.roots import Clash
from handcalc.analysis.solver.solver import Solver
from handcalc.analysis.worksheet import SETUP, Fact, Worksheet
from handcalc.errors import InputError
from handcalc.formulas.catalogue import RARE
from handcalc.formulas.model import Model
from handcalc.formulas.quantities import Name
from handcalc.wording import listed

MOST_IN_A_MATRIX = 30  # predictors, when the givens include their correlations or products
UNCERTAIN = Decimal("0.05")  # a leeway of this share of a value reaches its leading digits
_LIKELY_GIVENS = [
    "n",
    "k",
    "mean",
    "sd",
    "r",
    "b",
    "SE",
    "SS_total",
    "SS_error",
    "R2",
    "SEE",
    "F",
    "t",
    "SS",
    "SP",
    "value",
]


class SolvedSheet(Worksheet):
    """`wanted` need not list everything: whatever is asked for later is worked out then."""

    absent = "?"

    def __init__(self, setup: Setup, givens: Sequence[Given], wanted: Iterable[Name] = ()) -> None:
        super().__init__(setup)
        self.givens = givens
        pairs = any(is_about_two_predictors(g.name, setup) or g.name.kind == "c" for g in givens)
        if pairs and len(self.model.predictors) > MOST_IN_A_MATRIX:
            raise InputError(
                f"A matrix of more than {MOST_IN_A_MATRIX} predictors is too large to solve from. "
                "Fit the raw data with regress."
            )
        self.network = Network(setup, pairs=pairs or len(self.model.predictors) <= 4)
        self.solver = Solver(self.network)
        self._bounds = {given.name: given for given in givens if given.relation != "="}
        usable = self._usable([given for given in givens if given.relation == "="])
        self.solver.solve([*core_names(self.model), *wanted, *self._bounds], usable)
        for name, bound in self._bounds.items():
            if name in self.solver.known:
                self._note(bound.disagreement(self.solver.known[name], "by the other givens"))

    @property
    def clashes(self) -> list[Clash]:
        """The simplest clashes. One bad given makes many, and they all say the same."""
        kept: list[Clash] = []
        for clash in sorted(self.solver.clashes, key=lambda c: (c.subtle, len(c.givens), c.steps)):
            if not any(clash.givens & other.givens for other in kept):
                kept.append(clash)
        return kept

    @property
    def is_contradictory(self) -> bool:  # type: ignore[override]
        """Whether the givens cannot all be true."""
        return any(not clash.subtle for clash in self.solver.clashes)

    def find(self, name: Name) -> Fact:
        if name not in self.network.touching:
            self.solver.solve([name])
        if name in self.solver.known:
            return self.solver.known[name]
        if problem := self.setup.why_meaningless(name):
            return Fact(name, None, SETUP, remark=problem)
        self.facts[name] = unsettled = Fact(name, None)  # so that no formula leads back here
        for equation in self.network.touching[name]:
            if equation.name != name:
                continue
            if name.quantity.form == "decision" and equation.inputs[0] in self._bounds:
                return self._decided_by_bound(name, self._bounds[equation.inputs[0]]) or unsettled
            # Its inputs may all be known and leave it undefined, as F is for a perfect fit.
            is_ready = equation.formula.rank != RARE and all(map(self._is_settled, equation.inputs))
            if is_ready and (fact := self.apply(equation)).value is None:
                return fact
        return unsettled

    def _is_settled(self, name: Name) -> bool:
        if name in self.solver.known:
            return True
        # Only a test's statistic is followed up: undefined, it leaves its p undefined too.
        return name.kind in ("F", "t", "MS_error", "p") and self.settles(self.fact(name))

    def settles(self, fact: Fact) -> bool:
        return fact.value is not None or bool(fact.remark)

    def why_absent(self, typed: str, fact: Fact) -> str:
        if self.settles(fact):
            return super().why_absent(typed, fact)
        return f"{typed} does not follow from the givens{self._obstacle(fact.name)}"

    def caution(self, typed: str, fact: Fact) -> str:
        if not isinstance(fact, Known) or not fact.expression or isinstance(fact.value, bool):
            return ""
        if fact.name.quantity.form == "count" and fact.leeway:
            low, high = (
                math.ceil(fact.decimal - fact.leeway),
                math.floor(fact.decimal + fact.leeway),
            )
            return (
                f"{typed} = {fact.value} takes the givens at face value. If they are rounded, it "
                f"could be any count from about {max(low, 1)} to {high}."
            )
        is_p = fact.name.kind.partition("_")[0] == "p"  # only its order of size matters
        if fact.leeway <= abs(fact.decimal) * (UNCERTAIN * 10 if is_p else UNCERTAIN):
            return ""
        culprit = self.solver.known[max(fact.shifts, key=lambda given: abs(fact.shifts[given]))]
        return (
            f"{typed} = {show(fact.decimal)} is uncertain in its leading digits: the rounding of "
            f"the givens, above all {culprit}, could move it by about {show(fact.leeway, 2)}."
        )

    def _usable(self, givens: Sequence[Given]) -> list[Given]:
        """The possible givens, each once. Of two that agree, the one with more digits is kept."""
        usable: dict[Name, Given] = {}
        for given in sorted(givens, key=lambda given: given.leeway):
            fixed = self.setup.fixed_value(given.name)
            if clash := given.impossibility():
                self._note(clash)
                self.facts[given.name] = given
            elif fixed is not None:
                self._note(given.disagreement(Known(given.name, fixed, {}, SETUP), "in the model"))
            elif given.name in usable:
                self._note(given.disagreement(usable[given.name], "in another given"))
            else:
                usable[given.name] = given
        return [given for given in givens if usable.get(given.name) is given]

    def _note(self, clash: Clash | None) -> None:
        if clash:
            self.solver.clashes.append(clash)

    def _decided_by_bound(self, name: Name, bound: Given) -> Fact | None:
        """p < .001 is enough to decide a test at .05."""
        alpha, below = self.model.settings.alpha, bound.is_upper_bound
        if bound.name.kind.startswith("p") and (
            bound.value <= alpha if below else bound.value >= alpha
        ):
            return Fact(name, below, remark=f"{bound} is given")
        return None

    def _obstacle(self, name: Name) -> str:
        """What stands in the way of a quantity, and one further given that would settle it."""
        solver = self.solver
        if name in solver.open:
            roots = listed([show(root.decimal) for root in solver.open[name]], joint="or")
            settler = (
                "The sign of the slope or of r"
                if name.quantity.sign or name.kind == "t"
                else "Knowing which"
            )
            return f": it is {roots}, and the sign is left open. {settler} would settle it."
        if name in self._bounds:
            return f", which say only that {self._bounds[name]}."
        reason = f": {solver.reasons[name]}." if name in solver.reasons else "."
        if self.is_contradictory:
            return ", as they contradict each other."
        candidates = [
            each for each in self.network.touching if each not in solver.known and each != name
        ]
        candidates = [each for each in candidates if each.kind in _LIKELY_GIVENS]
        candidates.sort(key=lambda each: (each not in solver.open, _LIKELY_GIVENS.index(each.kind)))
        for candidate in candidates:
            if name in self.network.reach(solver.known, [candidate]):
                if candidate in solver.open:
                    roots = listed(
                        [show(root.decimal) for root in solver.open[candidate]], joint="or"
                    )
                    return (
                        f"{reason} It turns on {candidate}, which could be {roots}. "
                        "Knowing which would settle it."
                    )
                return f"{reason} Giving {candidate} would settle it."
        equations = [each for each in self.network.touching[name] if each.name == name]
        lacking = [[each for each in eq.inputs if each not in solver.known] for eq in equations]
        if not lacking:
            return f"{reason} It needs the raw data."
        needed = min(lacking, key=len)
        return f"{reason} Giving {listed(needed)} would settle it." if needed else reason


def core_names(model: Model) -> list[Name]:
    """The quantities that tie a problem together, and that every contradiction shows up in."""
    names = [model.name("n")] + [model.name("sd", u) for u in model.variables]
    pairs = combinations(model.variables, 2)
    if len(model.variables) > MOST_IN_A_MATRIX + 1:
        pairs = combinations((), 2)
    names += [model.name("r", *pair) for pair in pairs]
    for step in model.step_numbers:
        kinds = ["R", "adj_R2", "SEE", "F"] + ["F_change"] * (step > 1)
        names += [model.name(kind, step=step) for kind in kinds]
        names += [model.name("t", term, step=step) for term in model.terms_in(step)]
        names += [model.name("beta", x, step=step) for x in model.predictors_in(step) or ()]
    return names
