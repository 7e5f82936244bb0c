"""The search for a student's chain: the steps, and the roundings, that gave their digits.

No band of tolerance can tell rounding from error. So the search works each route again as a
student with some habit would, and looks for the very digits that were typed.
"""

from __future__ import annotations

from collections.abc import Callable, Collection, Hashable, Iterable, Iterator, Mapping, Sequence
from itertools import islice, product

from handcalc.formulas.quantities import Name
from handcalc.homework.checking.habits import Habit
from handcalc.homework.checking.routes import Route, Routes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

MOST_VALUES = 8  # kept for each quantity; every further one lets more guesses in
MOST_COMBINATIONS = 150  # of values tried in one formula
DEEPEST = 6


class Link:
    """One line of a student's working, with the lines that it came from.

    `exact` is what the line gave, and `value` what was written down and carried on.
    """

    __slots__ = (
        "depth",
        "distance",
        "exact",
        "inputs",
        "is_own",
        "name",
        "route",
        "value",
        "written",
    )

    def __init__(
        self,
        name: Name,
        value: Any,
        exact: Any,
        route: Route | None = None,
        inputs: Sequence[Link] = (),
    ) -> None:
        self.name = name
        self.value = value
        self.exact = exact
        self.route = route
        self.inputs = inputs
        self.is_own = False  # whether it is the student's own answer
        self.depth = 0  # the length of the chain behind it
        self.distance = -1  # the steps back to the departure that is being followed, if any
        self.written: dict[Name, Any] = {name: value} if route or value is not exact else {}

    def chain(self) -> list[Link]:
        """Every line that this one rests on, in order, and then itself."""
        return list(dict.fromkeys([*(link for each in self.inputs for link in each.chain()), self]))


def worked(route: Route, inputs: Sequence[Link], habit: Habit) -> list[Link]:
    """The lines that a route gives, if the inputs' chains agree on every value that they share."""
    written: dict[Name, Any] = {}
    for link in inputs:
        for name, value in link.written.items():
            if written.setdefault(name, value) != value:
                return []
    if route.name in written and not route.slip:
        return []
    exact = route.result([link.value for link in inputs])
    if exact is None or (isinstance(exact, tuple) and None in exact):
        return []
    depth, distance = max([link.depth for link in inputs]), max([link.distance for link in inputs])
    links = [
        Link(route.name, value, exact, route, inputs) for value in habit.written(route.name, exact)
    ]
    for link in links:
        link.written = written | link.written
        link.depth, link.distance = depth + 1, distance + (distance >= 0)
    return links


class Pools:
    """For each quantity, the values that a right method and one habit can give it."""

    def __init__(self, routes: Routes, habit: Habit) -> None:
        self.routes = routes
        self.habit = habit
        self._pools: dict[tuple[Name, int], list[Link]] = {}
        self._lines: dict[tuple[Name, int], list[Link]] = {}

    def pool(self, name: Name, depth: int = DEEPEST) -> list[Link]:
        """The likeliest few values, from chains up to this deep."""
        if (name, depth) not in self._pools:
            if depth == 0:
                links = self._from_true_value(name)
            else:
                links = self.pool(name, depth - 1)
                if len(links) < MOST_VALUES and self.routes.usual(name):
                    links = _distinct([*links, *self.lines(name, depth)], MOST_VALUES)
            self._pools[name, depth] = links
        return self._pools[name, depth]

    def lines(self, name: Name, depth: int) -> list[Link]:
        """Every line for a quantity whose chain is just this deep."""
        if (name, depth) not in self._lines:
            self._lines[name, depth] = [
                link
                for route in self.routes.usual(name)
                for inputs in _combinations([self.pool(each, depth - 1) for each in route.inputs])
                if max([each.depth for each in inputs]) == depth - 1
                for link in worked(route, inputs, self.habit)
            ]
        return self._lines[name, depth]

    def _from_true_value(self, name: Name) -> list[Link]:
        """All was exact up to here. What is given or counted is copied as it stands."""
        true = self.routes.true(name)
        values = [true] if self.routes.is_start(name) else []
        if not values or self.routes.sheet.fact(name).typed is not None:
            values += self.habit.written(name, true)
        return _distinct([Link(name, value, true) for value in values], MOST_VALUES)


Departures = Callable[[Name], Iterable[tuple[Hashable, Link]]]


class Spread:
    """What one departure from the true working leads to, when all else is done rightly.

    A departure is a slip, a single rounding, or the student's own answers. `departures` gives
    those that can be made at a quantity, each with a key; ones that share a key may go together.
    """

    def __init__(
        self,
        pools: Pools,
        departures: Departures,
        own: Mapping[Name, Link] | None = None,
        *,
        settled: Collection[Name] = (),
        columns: bool = True,
    ) -> None:
        """`own` answers are offered beside the pools' values, wherever they could be used.

        A `settled` quantity has the departure's value, and is not worked out again.
        """
        self.pools = pools
        self.departures = departures
        self.own = own or {}
        self.settled = settled
        self.columns = columns
        self._spread: dict[tuple[Name, int], dict[Hashable, list[Link]]] = {}
        self._lines: dict[tuple[Name, int], dict[Hashable, list[Link]]] = {}

    def lines(self, name: Name, distance: int) -> dict[Hashable, list[Link]]:
        """By key, every line for a quantity that is just this many steps from a departure."""
        if (name, distance) not in self._lines:
            found: dict[Hashable, list[Link]] = {}
            if distance == 0:
                for key, link in self.departures(name):
                    link.distance = 0
                    found.setdefault(key, []).append(link)
            for route in (
                self.pools.routes.usual(name) if distance and name not in self.settled else ()
            ):
                if self.columns or not route.has_columns:
                    for key, link in self.along(route, distance):
                        found.setdefault(key, []).append(link)
            self._lines[name, distance] = found
        return self._lines[name, distance]

    def along(self, route: Route, distance: int) -> Iterator[tuple[Hashable, Link]]:
        """The lines that one route gives at this distance."""
        spreads = [self._within(name, distance - 1) for name in route.inputs]
        fresh = [
            key
            for spread in spreads
            for key, links in spread.items()
            if links[-1].distance == distance - 1
        ]
        right = [self.right_values(name) for name in route.inputs] if fresh else []
        for key in dict.fromkeys(fresh):
            choices = [
                spread.get(key, []) + rest for spread, rest in zip(spreads, right, strict=True)
            ]
            for inputs in _combinations(choices):
                if max([each.distance for each in inputs]) == distance - 1:
                    for link in worked(route, inputs, self.pools.habit):
                        yield key, link

    def right_values(self, name: Name) -> list[Link]:
        """What a student may have used for an input that the departure has not touched."""
        if name in self.settled:
            return []
        values = self.pools.pool(name, 0 if self.pools.habit.or_not else DEEPEST)[
            : MOST_VALUES // 2
        ]
        return [self.own[name], *values] if name in self.own else values

    def _within(self, name: Name, distance: int) -> dict[Hashable, list[Link]]:
        if (name, distance) not in self._spread:
            spread = dict(self._within(name, distance - 1)) if distance else {}
            for key, links in self.lines(name, distance).items():
                spread[key] = _distinct([*spread.get(key, ()), *links], MOST_VALUES)
            self._spread[name, distance] = spread
        return self._spread[name, distance]


def _combinations(choices: Sequence[Sequence[Link]]) -> Iterator[tuple[Link, ...]]:
    return islice(product(*choices), MOST_COMBINATIONS)


def _distinct(links: Sequence[Link], most: int) -> list[Link]:
    """The first link with each value. Values that differ only in a calculator's last digits are one."""
    by_value: dict[Any, Link] = {}
    for link in links:
        value = link.value
        by_value.setdefault(value if isinstance(value, tuple) else float(value), link)
        if len(by_value) == most:
            break
    return list(by_value.values())
