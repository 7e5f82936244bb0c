"""The ways that a student might get each quantity: right ones, and ones with a slip in them."""

from __future__ import annotations

from collections.abc import Collection
from decimal import Decimal
from functools import cached_property

from handcalc.algebra.columns import is_column
from handcalc.algebra.exact import to_decimal
from handcalc.algebra.expression import Expression, Operation, Symbol
from handcalc.algebra.inverse import INVERSE
from handcalc.analysis.datasheet import DataSheet
from handcalc.analysis.solver.network import Network
from handcalc.analysis.solver.sheet import SolvedSheet
from handcalc.analysis.worksheet import DATA, GIVEN, SETUP, Worksheet, evaluate
from handcalc.formulas.catalogue import RARE, Equation
from handcalc.formulas.model import Scope
from handcalc.formulas.quantities import Name
from handcalc.homework.slip_catalogue import slips_in

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

MOST_CASES_BY_HAND = 60  # nobody works a longer column on a calculator
MOST_INPUTS = 16


class Route:
    """One way to get a quantity from others. A route with a `slip` is a wrong way."""

    def __init__(
        self, name: Name, expression: Expression, equation: Equation, slip: str = ""
    ) -> None:
        self.name = name
        self.expression = expression
        self.equation = equation
        self.slip = slip
        self.inputs: list[Name] = list(dict.fromkeys(expression.symbols()))
        self.has_columns = any(each.is_column for each in self.inputs)

    def result(self, values: list[Any]) -> Any:
        """What the route gives on these values, or None if they break it."""
        named = dict(zip(self.inputs, values, strict=True))
        try:
            return (
                evaluate(self.expression, named)
                if self.has_columns
                else self.expression.evaluate(named)
            )
        except (ArithmeticError, TypeError):
            return None


class Routes:
    """The routes of one problem. They serve every student who was set it."""

    def __init__(self, sheet: Worksheet) -> None:
        self.sheet = sheet
        self._true: dict[Name, Any] = {}
        self._usual: dict[Name, list[Route]] = {}
        self._turned: dict[tuple[Equation, Name], Route | None] = {}
        self._slips: dict[Name, list[Route]] = {}

    @cached_property
    def network(self) -> Network:
        """All the equations that tie the problem's quantities together."""
        if isinstance(self.sheet, SolvedSheet):
            return self.sheet.network
        assert isinstance(self.sheet, DataSheet)
        model = self.sheet.model
        network = Network(
            self.sheet.setup,
            columns=self.sheet.design.n <= MOST_CASES_BY_HAND,
            pairs=len(model.predictors) <= 4,
        )
        network.add(
            [model.name("F"), *(model.name("beta", x) for x in model.predictors_in() or ())]
        )
        return network

    def true(self, name: Name) -> Any:
        """A quantity's right value as a calculator would hold it, or None if it has none."""
        if name not in self._true:
            value = self.sheet.fact(name).value
            if is_column(value):
                value = None if None in list(value) else tuple(map(to_decimal, value))
            elif value is not None and not isinstance(value, bool):
                value = +to_decimal(value)
            self._true[name] = value
        return self._true[name]

    def is_start(self, name: Name) -> bool:
        """Whether a quantity is given or is counted from the data, and so is not worked out."""
        return self.sheet.fact(name).source in (DATA, GIVEN, SETUP)

    def usual(self, name: Name) -> list[Route]:
        """The routes that textbooks teach, and in a problem of givens the ones that it calls for."""
        if name not in self._usual:
            self._usual[name] = [] if self.is_start(name) else self._find_usual(name)
        return self._usual[name]

    def from_own(self, name: Name, answered: Collection[Name]) -> list[Route]:
        """The other routes, which count only where a student has written their inputs down."""
        self.network.add([name, *answered])
        usual = {route.equation for route in self.usual(name)}
        routes = []
        for equation in self.network.touching[name]:
            others = [each for each in equation.names if each != name]
            if equation not in usual and any(each in answered for each in others):
                if all(each in answered or self._is_exact(each) for each in others):
                    routes += filter(None, [self._route(equation, name)])
        return routes

    def slips(self, name: Name) -> list[Route]:
        """The wrong routes to a quantity that would change its value."""
        if name not in self._slips:
            self._slips[name] = routes = []
            equation = self.sheet.fact(name).equation
            # If the problem turns a formula round, its slips are turned round with it.
            for target in dict.fromkeys([name, equation.name if equation else name]):
                if not name.is_column and self.sheet.fact(name).source not in (GIVEN, SETUP):
                    routes += [r for r in self._wrong_routes(name, target) if self._differs(r)]
        return self._slips[name]

    def _find_usual(self, name: Name) -> list[Route]:
        self.network.add([name])
        own = self.sheet.fact(name).equation
        with_givens = isinstance(self.sheet, SolvedSheet)
        reached = (
            self.network.reach((), self._starts(), without=name, any_sign=True)
            if with_givens
            else None
        )
        routes = []
        for equation in sorted(self.network.touching[name], key=lambda each: each is not own):
            formula, others = equation.formula, [each for each in equation.names if each != name]
            is_taught = formula.rank != RARE and (
                equation.name == name or name.kind in formula.turned_for
            )
            if len(others) > MOST_INPUTS or (
                reached is not None and equation is not own and not reached.issuperset(others)
            ):
                continue
            if is_taught or (with_givens and (equation is own or self._is_direct(others))):
                routes += filter(None, [self._route(equation, name)])
        return routes

    def _starts(self) -> list[Name]:
        assert isinstance(self.sheet, SolvedSheet)
        return [name for name, fact in self.sheet.solver.known.items() if fact.source]

    def _is_direct(self, names: list[Name]) -> bool:
        """Whether these are all given, or are counts, or are a given under another name."""
        facts = [self.sheet.fact(name) for name in names]
        return all(
            self._is_exact(f.name) or (len(f.inputs) == 1 and f.inputs[0].source) for f in facts
        )

    def _is_exact(self, name: Name) -> bool:
        return name.quantity.form != "number" or self.is_start(name)

    def _route(self, equation: Equation, name: Name) -> Route | None:
        """The equation solved for the name. Of two roots, it is the one nearer the true value."""
        if (equation, name) not in self._turned:
            routes = []
            if all(self.true(each) is not None for each in equation.names) and not _is_elimination(
                equation
            ):
                routes = [Route(name, way, equation) for way in equation.solved_for(name)]
            self._turned[equation, name] = (
                min(routes, key=self._miss) if routes[1:] else next(iter(routes), None)
            )
        return self._turned[equation, name]

    def _miss(self, route: Route) -> Decimal:
        value = route.result([self.true(each) for each in route.inputs])
        return Decimal("Infinity") if value is None else abs(Decimal(value) - self.true(route.name))

    def _wrong_routes(self, name: Name, target: Name) -> list[Route]:
        routes = []
        scope = Scope(
            self.sheet.model, target.step or self.sheet.model.step_numbers[-1], target.about
        )
        for slip, entry in slips_in(target.quantity):
            equation = entry.equation(target, scope)
            if equation is None or (
                target != name and (name not in equation.inputs or target in equation.inputs)
            ):
                continue
            forms: Any = equation.expression
            for form in forms if isinstance(forms, list) else [forms]:
                if target == name:
                    ways = [form]
                else:
                    from handcalc.algebra.rearrange import solve_for

                    ways = solve_for(name, form, Symbol(target)) if name in form.symbols() else []
                routes += [Route(name, way, equation, slip) for way in ways]
        return [
            route for route in routes if all(self.true(each) is not None for each in route.inputs)
        ]

    def _differs(self, route: Route) -> bool:
        miss = self._miss(route)
        return miss.is_finite() and miss > abs(self.true(route.name)) / 10**12


def _is_elimination(equation: Equation) -> bool:
    return isinstance(equation.expression, Operation) and equation.expression.operator is INVERSE
