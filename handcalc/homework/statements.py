"""Single lines of a problem, as students type them: `R2 = 67%`, `p < .01`, an equation."""

from __future__ import annotations

from decimal import Decimal
from fractions import Fraction

from handcalc.analysis.typed_text import fold, split_outside_brackets
from handcalc.data.numbers import read_number, shortened
from handcalc.errors import InputError
from handcalc.formulas.quantities import CONSTANT

_SIGNS = {"<=": "≤", ">=": "≥", "≈": "=", "＝": "=", "−": "-", "–": "-"}
_YES = ("yes", "y", "true", "significant", "reject", "reject h0", "reject the null")
_NO = ("no", "n", "false", "not significant", "nonsignificant", "non-significant", "ns", "retain")
_NO_BEGINS = ("fail to reject", "do not reject", "don't reject", "retain")


class Statement:
    """name, relation (= < > ≤ ≥) and text. `where` is its place, for messages."""

    def __init__(self, name: str, relation: str, text: str, where: str = "") -> None:
        self.name = name
        self.relation = relation
        self.text = text
        self.where = where

    @property
    def is_blank(self) -> bool:
        """Whether nothing stands after the sign but a place to write in."""
        return not self.text.strip("?_. …")

    @property
    def is_equation(self) -> bool:
        """Whether this is a regression equation: `equation = ...`, or `Y' = 2 + 3x`."""
        has_terms = any(map(str.isalpha, self.text))
        return fold(self.name) == "equation" or (
            has_terms and fold(self.name) in ("yhat", "y'", "y")
        )

    def error(self, problem: object) -> InputError:
        """An error that says where it is."""
        return InputError(f"{self.where}: {problem}" if self.where else str(problem))

    def number(self) -> Decimal | Fraction:
        """A Decimal with the digits typed, or a Fraction for a fraction, which is exact."""
        text = self.text.removeprefix("±").removeprefix("+/-").removesuffix(".").strip()
        try:
            parts = [read_number(part) for part in text.removesuffix("%").split("/")]
        except InputError as error:
            raise self.error(error) from None
        top, bottom = parts[0], parts[-1]
        if top is None or bottom is None or len(parts) > 2 or (len(parts) == 2 and not bottom):
            raise self.error(
                f"{self.name} needs a number, such as .67, 67% or 2/3, "
                f'but has "{shortened(self.text)}".'
            )
        if len(parts) == 2:
            return Fraction(top) / Fraction(bottom) / (100 if text.endswith("%") else 1)
        return top.scaleb(-2) if text.endswith("%") else top

    def decision(self) -> bool:
        """Yes or no."""
        text = self.text.lower().strip(" .")
        if text not in _YES + _NO and not text.startswith(_NO_BEGINS):
            raise self.error(f'{self.name} needs yes or no, but has "{shortened(self.text)}".')
        return text in _YES


def read_statements(line: str, where: str = "") -> list[Statement]:
    """The statements on a line. Where working is shown (b = 9/4 = 2.25), the last part counts.

    >>> [(s.name, s.relation, s.text) for s in read_statements("n = 1,038, p ≤ .01")]
    [('n', '=', '1,038'), ('p', '≤', '.01')]
    """
    for sign, plain in _SIGNS.items():
        line = line.replace(sign, plain)
    pieces: list[str] = []
    for clause in split_outside_brackets(line, ";"):
        for place, piece in enumerate(split_outside_brackets(clause, ",")):
            if place and not _relation_at(piece):
                pieces[-1] += "," + piece
            elif piece.strip():
                pieces.append(piece)
    return [_statement(piece.strip(" ,"), where) for piece in pieces]


def _relation_at(text: str) -> int:
    """Where the first relation stands that is not inside a name; 0 if there is none."""
    places = [len(split_outside_brackets(text, sign)[0]) for sign in "=<>≤≥"]
    return min(places) % (len(text) or 1)


def _statement(text: str, where: str) -> Statement:
    place = _relation_at(text) or len(split_outside_brackets(text, ":")[0]) % len(text)
    if not place:
        raise Statement("", "", "", where).error(
            f'"{shortened(text)}" is not of the form name = value, such as R2 = .67.'
        )
    name, relation, rest = text[:place].strip(), text[place].replace(":", "="), text[place + 1 :]
    if relation == "=" and rest.lstrip().startswith(("<", ">")):  # p = <.001
        relation, rest = rest.lstrip()[0], rest.lstrip()[1:]
    if name.lower() not in ("model", "data"):
        rest = rest.rpartition("=")[2]
    return Statement(name, relation, rest.strip(), where)


def equation_terms(statement: Statement) -> list[tuple[str, Statement]]:
    """Each term of an equation, with the statement about its b.

    >>> line = Statement("equation", "=", "-4.10 + .09 mech - 2*x^2 + z")
    >>> [(term, b.text) for term, b in equation_terms(line)]
    [('const', '-4.10'), ('mech', '.09'), ('x^2', '-2'), ('z', '1/1')]
    """
    import re

    signed = r"(?P<signs>[-+\s]*)"
    number = r"(?:\(\s*(?P<held>[-+]?[\d.,]+)\s*\)|(?P<bare>[\d.,]+(?:[eE][-+]?\d+)?))?"
    term = r"[\s*×·]*(?P<term>(?:`[^`]*`|\[[^\]]*\]|[^-+])*)"
    terms = []
    for part in re.finditer(signed + number + term, statement.text):
        digits, name = part["held"] or part["bare"] or "", part["term"].strip()
        if not digits and not name:
            if part["signs"].strip():
                raise statement.error(f'The equation "{shortened(statement.text)}" ends in a sign.')
            continue
        negative = (part["signs"] + digits[:1]).count("-") % 2
        name = name[1:-1] if name.startswith("(") and name.endswith(")") else name or CONSTANT
        text = "-" * negative + (digits.lstrip("+-") or "1/1")
        terms.append((name, Statement(f"b({name})", "=", text, statement.where)))
    return terms
