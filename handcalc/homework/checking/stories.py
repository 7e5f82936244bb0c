"""The stories that may lie behind an answer, as streams of chains with the simplest first."""

from __future__ import annotations

from collections.abc import Hashable, Iterator, Mapping
from decimal import Decimal
from itertools import islice, product

from handcalc.analysis.worksheet import Worksheet
from handcalc.formulas.quantities import Name
from handcalc.homework.checking import habits
from handcalc.homework.checking.chains import (
    DEEPEST,
    MOST_COMBINATIONS,
    Link,
    Pools,
    Spread,
    worked,
)
from handcalc.homework.checking.habits import EXACT, STEADY, Habit
from handcalc.homework.checking.routes import Routes

NEAR, FAR = 2, 4  # how many steps up the chain a departure is looked for

Own = Mapping[Name, Decimal]


class Stories:
    """The searches for one problem. Those that need no student's own answers are kept."""

    def __init__(self, sheet: Worksheet) -> None:
        self.routes = Routes(sheet)
        self._pools = {h: Pools(self.routes, h) for h in (EXACT, *STEADY, *habits.NOW_AND_THEN)}
        self._one_rounding = Spread(self._pools[EXACT], self._single_roundings)
        self._slips = {habit: self._with_slips(habit, {}) for habit in (EXACT, *STEADY)}

    def other_routes(self, name: Name) -> Iterator[Link]:
        """Exact working by other routes. With rounded givens, these differ in their last digits."""
        for depth in range(1, FAR + 1):
            yield from self._pools[EXACT].lines(name, depth)

    def roundings(self, name: Name, accepted: Own) -> Iterator[Link]:
        """A right method on rounded values."""
        yield from self._from_own(name, accepted, {}, EXACT, NEAR)
        yield from _at(self._one_rounding, name, range(NEAR + 1))
        yield from self._with_habits(name, STEADY, DEEPEST)
        for habit in STEADY:
            yield from self._from_own(name, accepted, {}, habit, NEAR)
        yield from _at(self._one_rounding, name, range(NEAR + 1, FAR + 1))
        yield from self._with_habits(name, habits.NOW_AND_THEN, NEAR + 1)

    def carried(self, name: Name, wrong: Own, accepted: Own) -> Iterator[Link]:
        """A right method on the student's own wrong answers."""
        yield from self._from_own(name, wrong, accepted, EXACT, FAR)
        for habit in STEADY:
            yield from self._from_own(name, wrong, accepted, habit, NEAR)

    def slips(self, name: Name, accepted: Own) -> Iterator[list[Link]]:
        """One slip, in tiers: near and exact, near with rounding, then further up the chain."""
        own = self._with_slips(EXACT, accepted)
        for distance in range(NEAR + 1):
            yield list(_at(self._slips[EXACT], name, [distance]))
            if accepted and distance < NEAR:
                yield list(_at(own, name, [distance]))
        yield [link for habit in STEADY for link in _at(self._slips[habit], name, [0])]
        yield list(_at(self._slips[EXACT], name, range(NEAR + 1, FAR + 1)))
        for distance in range(1, NEAR + 1):
            yield [link for habit in STEADY for link in _at(self._slips[habit], name, [distance])]

    def leads_to(self, source: Name, name: Name) -> bool:
        """Whether a textbook route takes the source straight to this quantity."""
        return self.routes.true(name) is not None and any(
            source in route.inputs for route in self.routes.usual(name)
        )

    def _with_habits(self, name: Name, choices: list[Habit], deepest: int) -> Iterator[Link]:
        for depth in range(1, deepest + 1):
            for habit in choices:
                yield from self._pools[habit].lines(name, depth)

    def _from_own(
        self, name: Name, used: Own, beside: Own, habit: Habit, farthest: int
    ) -> Iterator[Link]:
        """Chains that use at least one of these answers of the student's."""
        if not used:
            return

        def departures(at: Name) -> list[tuple[Hashable, Link]]:
            return [("own", self._own(at, used[at]))] if at in used else []

        spread = Spread(
            self._pools[habit],
            departures,
            {k: self._own(k, v) for k, v in beside.items()},
            settled=used,
        )
        yield from _at(spread, name, [1])
        if habit is EXACT:
            for route in self.routes.from_own(name, {*used, *beside}):
                yield from (link for _, link in spread.along(route, 1))
        yield from _at(spread, name, range(2, farthest + 1))

    def _own(self, name: Name, value: Decimal) -> Link:
        link = Link(name, value, self.routes.true(name))
        link.is_own = True
        return link

    def _single_roundings(self, name: Name) -> Iterator[tuple[Hashable, Link]]:
        """Each way that this one value might be rounded, or be read from a printed table."""
        true = self.routes.true(name)
        if self.routes.is_start(name) and self.routes.sheet.fact(name).typed is None:
            return
        for value in habits.ANY.written(name, true)[1:]:
            yield (name, value), Link(name, value, true)
        for route in self.routes.usual(name) if name.kind in habits.CRITICAL_VALUES else ():
            inputs = [self._pools[EXACT].pool(each, 0)[0] for each in route.inputs]
            if inputs[-1].name.quantity.form == "count":
                for row in habits.nearest_rows(inputs[-1].value):
                    in_table = Link(inputs[-1].name, row, inputs[-1].value)
                    for link in worked(route, [*inputs[:-1], in_table], Habit([3])):
                        link.written = {name: link.value}  # the true df still holds elsewhere
                        yield (name, link.value), link

    def _with_slips(self, habit: Habit, accepted: Own) -> Spread:
        def departures(name: Name) -> Iterator[tuple[Hashable, Link]]:
            # A critical value comes from a table, even for someone who rounds nothing else.
            written = Habit([3], or_not=True) if name.kind in habits.CRITICAL_VALUES else habit
            for form, route in enumerate(self.routes.slips(name)):
                key = (route.slip, form if name.quantity.form == "count" else 0)
                choices = [spread.right_values(each) for each in route.inputs]
                for inputs in islice(product(*choices), MOST_COMBINATIONS):
                    yield from ((key, link) for link in worked(route, inputs, written))

        own = {name: self._own(name, value) for name, value in accepted.items()}
        spread = Spread(self._pools[habit], departures, own, columns=False)
        return spread


def _at(spread: Spread, name: Name, distances: range | list[int]) -> Iterator[Link]:
    for distance in distances:
        for links in spread.lines(name, distance).values():
            yield from links
