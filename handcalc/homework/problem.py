"""From the parts of a problem file to its worksheet."""

from __future__ import annotations

import copy
from collections.abc import Callable, Sequence

from handcalc.analysis.notation import NOTATIONS
from handcalc.analysis.options import Options, number, one_of, probability
from handcalc.analysis.setup import Setup
from handcalc.analysis.solver.givens import Given
from handcalc.analysis.solver.leeway import Known
from handcalc.analysis.solver.roots import Clash
from handcalc.analysis.solver.sheet import SolvedSheet
from handcalc.analysis.spelling import NeedsModelError, fold, read_name
from handcalc.analysis.worksheet import DATA, Worksheet
from handcalc.data.model_text import MOST_PREDICTORS, WrittenModel, read_model
from handcalc.data.sources import open_table, table_from_text
from handcalc.data.table import Table
from handcalc.data.terms import Variable
from handcalc.errors import InputError
from handcalc.formulas.model import TAILS, Model
from handcalc.formulas.quantities import CONSTANT, Name
from handcalc.homework.problem_file import ProblemFile
from handcalc.homework.statements import Statement, equation_terms

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_SETTINGS = ("model", "data", "alpha", "level", "confidence", "tail", "tails", "notation")
_EQUATION = ("equation", "yhat", "y'", "y")
_TAIL_WORDS = {"2": "two", "both": "two", "left": "less", "lower": "less", "right": "greater"}
_TAIL_WORDS |= {"upper": "greater"}
MOST_STEPS = 50


class Problem:
    """A problem made ready: its settings applied, its names understood, its sheet worked out.

    `asked` are further statements, such as a student's answers, that the model must cover.
    """

    def __init__(
        self, file: ProblemFile, options: Options, asked: Sequence[Statement] = ()
    ) -> None:
        self.file = file
        self.options = options = copy.copy(options)
        self.notes: list[str] = []
        self.clashes: list[Clash] = []
        self.blanks: list[tuple[str, Name]] = []  # of a printout: its letter or "", and its name
        self.pasted = None
        self._settings: dict[str, Statement] = {}
        statements = self._without_settings(file.givens)
        # A given that is left blank is one to find.
        find = [*file.find, *(each for each in statements if each.is_blank)]
        statements = [each for each in statements if not each.is_blank]
        if options.find:
            find = [Statement(typed, "", "") for typed in options.find]
        options.find = [each.name for each in find]
        if any(text.strip() for _, text in file.printout):
            from handcalc.homework.pasted import Pasted

            self.pasted = Pasted(file, options)

        self.table = self._table()
        self.paths = [file.path, self.table.path if self.table else None]
        self.sheet: Worksheet
        if self.table:
            from handcalc.analysis.fit import fit

            self.sheet = fit(self.table, self._written_model(self.table), options, options.drop)
            self.model = self.sheet.model
            self.givens = self._givens(statements)
            self._compare_with_data()
        else:
            if options.drop or options.method != "enter":
                raise InputError("--drop and --method need raw data, and this problem has none.")
            setup = self._setup([*statements, *find, *asked])
            self.model = setup.model
            self.model.settings = options.settings(self.model)
            self.givens = self._givens(statements)
            if not self.givens:
                raise InputError(
                    f"Nothing is given in {file.name}. Give some values, such as n=20 k=2 R2=.67, or some data."
                )
            self.sheet = SolvedSheet(setup, self.givens)
        self.wanted = [self.name_of(each) for each in find]
        self.sheet.notes += self.notes

    def name_of(self, statement: Statement, model: Model | None = None) -> Name:
        """The quantity that a statement is about."""
        for letter, name in self.blanks:
            if letter and letter == statement.name.strip("()"):
                return name
        try:
            return read_name(statement.name, model or self.model, self.options.notation)
        except InputError as error:
            raise type(error)(str(statement.error(error))) from None

    def expanded(self, statements: Sequence[Statement]) -> list[Statement]:
        """The statements, with one for each b in the place of an equation."""
        result = []
        for statement in statements:
            if not is_equation(statement):
                result.append(statement)
            elif statement.is_blank:
                result += [
                    Statement(f"b({t})", "=", "", statement.where) for t in self.model.terms_in()
                ]
            else:
                result += [line for _, line in equation_terms(statement)]
        return result

    def _without_settings(self, statements: Sequence[Statement]) -> list[Statement]:
        """Take the settings out of the givens and into the options. The command line wins."""
        rest, options = [], self.options
        for statement in statements:
            word, _, term = statement.name.partition("(")
            if fold(word) == "null" and term:
                value = self._setting(statement, lambda text: number("the null value", text))
                options.null = {term.removesuffix(")"): value} | options.null
            elif fold(statement.name) in _SETTINGS:
                key = fold(statement.name).replace("confidence", "level").removesuffix("s")
                if self._settings.setdefault(key, statement).text != statement.text:
                    raise statement.error(f"{statement.name} is given twice. Keep one.")
            else:
                rest.append(statement)
        if (line := self._settings.get("alpha")) and options.alpha is None:
            options.alpha = self._setting(line, lambda text: probability("alpha", text))
        if (line := self._settings.get("level")) and options.level is None:
            options.level = self._setting(line, lambda text: probability("level", text, True))
        if (line := self._settings.get("tail")) and options.tail is None:
            word = line.text.lower().removesuffix("tailed").removesuffix("sided").strip("- ")
            options.tail = self._setting(
                line, lambda _: one_of("tail", _TAIL_WORDS.get(word, word), TAILS)
            )
        if (line := self._settings.get("notation")) and options.notation == "plain":
            options.notation = self._setting(line, lambda text: one_of("notation", text, NOTATIONS))
        return rest

    def _setting(self, statement: Statement, read: Callable[[str], Any]) -> Any:
        try:
            return read(statement.text.strip("\"'"))
        except InputError as error:
            raise statement.error(error) from None

    def _table(self) -> Table | None:
        file, options, line = self.file, self.options, self._settings.get("data")
        has_section = any(text.strip() for _, text in file.data)
        if line and has_section:
            raise line.error("there is both a data file and a [data] section. Keep one.")
        if has_section:
            return table_from_text(
                "\n".join(text for _, text in file.data), file.name, file.data[0][0]
            )
        source = self._setting(line, file.beside) if line else file.table
        return (
            None
            if source is None
            else open_table(source, sheet=options.sheet, encoding=options.encoding)
        )

    def _written_model(self, table: Table | None) -> WrittenModel:
        if line := self._settings.get("model"):
            written: WrittenModel = self._setting(line, lambda text: read_model(text, table))
            return written
        if table and sorted(column.lower() for column in table.columns) == ["x", "y"]:
            self.notes.append("No model is given, so it is taken to be y ~ x.")
            return read_model("y ~ x", table)
        raise InputError(
            f"{self.file.name} has data but no model. Add a line such as: model = y ~ x"
        )

    def _setup(self, statements: Sequence[Statement]) -> Setup:
        """The model that is written, or that the printout or the equation shows, or else none."""
        if "model" in self._settings:
            return Setup.of(self._written_model(None))
        if self.pasted and (setup := self.pasted.setup()):
            return setup
        for statement in statements:
            if is_equation(statement) and not statement.is_blank:
                terms = [term for term, _ in equation_terms(statement)]
                text = " + ".join(
                    ["1" if CONSTANT in terms else "0", *(t for t in terms if t != CONSTANT)]
                )
                return Setup.of(
                    self._setting(statement, lambda _, text=text: read_model(f"y ~ {text}"))
                )
        return self._setup_without_model([each for each in statements if not is_equation(each)])

    def _setup_without_model(self, statements: Sequence[Statement]) -> Setup:
        """No variables at all, unless a textbook spelling (b1, Sxx, r12) calls for x and y."""
        numbers = [each.name.rpartition("@")[2].strip() for each in statements if "@" in each.name]
        steps = max([int(text[:3]) for text in numbers if text.isdecimal()] + [1])
        steps = max(min(steps, MOST_STEPS), self.pasted.steps if self.pasted else 1)
        nameless = Model(
            None, [None] * steps, constant=self.pasted.constant if self.pasted else True
        )
        lettered, stated = [], 0
        for statement in statements:
            try:
                if (
                    self.name_of(statement, nameless).kind in ("k", "df_model")
                    and statement.text.isdecimal()
                ):
                    stated = int(statement.text[:4])
            except NeedsModelError:
                if "(" in statement.name or steps > 1:
                    raise
                lettered.append(statement)
        if not lettered:
            return Setup(nameless)
        for k in [stated] if 0 < stated <= MOST_PREDICTORS else range(1, 10):
            names = [f"x{place}" for place in range(1, k + 1)] if k > 1 else ["x"]
            setup = Setup.of(WrittenModel(Variable("y"), [[Variable(name) for name in names]]))
            try:
                for statement in lettered:
                    self.name_of(statement, setup.model)
            except NeedsModelError as error:
                failure = error
                continue
            self.notes.append(f"No model is given, so it is taken to be y ~ {' + '.join(names)}.")
            return setup
        raise failure

    def _givens(self, statements: Sequence[Statement]) -> list[Given]:
        givens = []
        if self.pasted:
            givens, self.blanks = self.pasted.read(self.model)
            self.notes += self.pasted.notes
        for statement in self.expanded(statements):
            name = self.name_of(statement)
            if name.quantity.form == "decision":
                raise statement.error(
                    f"{statement.name} is a decision, which cannot be a given. Give p, or p < .05."
                )
            givens.append(Given(name, statement.number(), statement.relation))
        return givens

    def _compare_with_data(self) -> None:
        """Beside raw data, a given adds nothing, but it must not disagree."""
        for given in self.givens:
            if (value := self.sheet.fact(given.name).value) is not None:
                clash = given.disagreement(Known(given.name, value, {}, DATA), "in the data")
                self.clashes += [clash] if clash else []
        self.sheet.is_contradictory = bool(self.clashes)
        if self.givens and not self.clashes:
            self.notes.append(
                "The givens agree with the data. The working uses the data, unrounded."
            )


def is_equation(statement: Statement) -> bool:
    """Whether a statement is a regression equation."""
    return fold(statement.name) in _EQUATION
