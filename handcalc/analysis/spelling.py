"""Reading a quantity's name as a student types it: R², SSE, Sxx, b1, r12, SE( Mech )."""

from __future__ import annotations

from handcalc.analysis.notation import NOTATIONS, short_names
from handcalc.analysis.spellings import JOINED, SPELLINGS, SPELLINGS_WITH_BRACKETS
from handcalc.data.numbers import canonical, read_number, shortened
from handcalc.errors import InputError, did_you_mean
from handcalc.formulas.model import Model
from handcalc.formulas.quantities import CONSTANT, QUANTITIES, Name
from handcalc.wording import counted, listed

LONGEST_NAME = 1000
_TYPOGRAPHY = {
    "²": "^2",
    "**": "^",
    "Σ": "sum",
    "∑": "sum",
    "β": "beta",
    "α": "alpha",
    "Δ": "delta",
}
_TYPOGRAPHY |= {"∆": "delta", "×": "*", "·": "*", "\u0304": "bar", "\u0305": "bar", "ȳ": "ybar"}
_TYPOGRAPHY |= {"Ȳ": "Ybar", "\u0302": "hat", "ŷ": "yhat", "Ŷ": "Yhat", "′": "'", "’": "'"}
_SUBSCRIPTS = str.maketrans("₀₁₂₃₄₅₆₇₈₉ₓᵧ", "0123456789xy")
_THE_INTERCEPT = ("const", "constant", "intercept", "(intercept)", "(constant)", "b0", "0", "a")


class NeedsModelError(InputError):
    """The name is about a variable, and no model says what the variables are."""


def read_name(typed: str, model: Model, notation: str = "plain") -> Name:
    """The quantity that a typed name means in this model.

    >>> model = Model("perf", [["mech", "consc"]])
    >>> print(*(read_name(text, model) for text in ["SSE", "R²", "b1", "ry2", "se( MECH )"]))
    SS_error R2 b(mech) r(consc,perf) SE(mech)
    """
    if len(typed) > LONGEST_NAME:
        raise InputError(f"{shortened(typed)} is too long to be the name of a quantity.")
    return _NameReader(typed.strip(), model, notation).name()


def find_kind(word: str, count: int) -> str | None:
    """The kind of quantity that a word means when it has so many things in its brackets."""
    if (word, count) in QUANTITIES:
        return word
    folded = fold(word)
    spelled = (SPELLINGS_WITH_BRACKETS if count else SPELLINGS).get(folded)
    for kind, number in QUANTITIES:
        if number == count and (fold(kind) == folded or kind == spelled):
            return kind
    return None


def fold(word: str) -> str:
    """A word without the differences that mean nothing: capitals, spaces, underscores."""
    return "".join(letter for letter in tidy(word).lower() if letter not in " _.-^{}")


def tidy(text: str) -> str:
    """The text with typeset symbols spelled as they are on a keyboard."""
    if not text.isascii() or "**" in text:
        text = text.translate(_SUBSCRIPTS)
        for symbol, spelling in _TYPOGRAPHY.items():
            text = text.replace(symbol, spelling)
    return text


def split_outside_brackets(text: str, separator: str) -> list[str]:
    """The pieces between separators, leaving alone any in brackets or backticks.

    >>> split_outside_brackets("log(a,b),`c,d`", ",")
    ['log(a,b)', '`c,d`']
    """
    pieces, depth, quoted = [""], 0, False
    for letter in text:
        quoted ^= letter == "`"
        depth += 0 if quoted else (letter in "([") - (letter in ")]")
        if letter == separator and not depth and not quoted:
            pieces.append("")
        else:
            pieces[-1] += letter
    return pieces


def _term_key(text: str) -> str:
    """A term without the differences that mean nothing: I(x^2) is x², and b*a is a:b."""
    parts = []
    for part in split_outside_brackets("".join(tidy(text).split()).replace("*", ":"), ":"):
        if part[:2] in ("I(", "i(") and part.endswith(")"):
            return _term_key(part[2:-1]) if part == text else part[2:-1]
        if part.startswith("factor("):
            part = part.removeprefix("factor(").replace(")", "", 1)
        parts.append(part.replace("`", "").replace("ln(", "log(").replace("centre(", "center("))
    return ":".join(sorted(parts, key=str.casefold))


class _NameReader:
    def __init__(self, typed: str, model: Model, notation: str) -> None:
        self.typed = typed
        self.model = model
        self.notation = notation
        self.variables = model.variables + model.others
        self.step = 0

    def name(self) -> Name:
        text, at, step = self.typed.rpartition("@")
        if at and step.strip().isdecimal():
            self.step = self._step(int(step))
        else:
            text = self.typed
        word, bracket, inside = text.strip().partition("(")
        if not bracket:
            return self._without_brackets(word)
        if not inside.endswith(")"):
            raise InputError(f"{self.typed} lacks its closing bracket.")
        try:
            return self._with_brackets(word.strip(), inside[:-1].strip())
        except InputError:
            if kind := find_kind(text, 0):  # var(fitted), SS(error)
                return self._named(kind)
            if kind := find_kind(word + inside[:-1], 0):
                return self._named(kind)
            raise

    def _step(self, step: int) -> int:
        steps = len(self.model.steps)
        if not 1 <= step <= steps:
            raise InputError(
                f"{self.typed} is about step {step}, but the model has {counted(steps, 'step')}. "
                'Steps are separated by |, as in "y ~ a | b".'
            )
        return step if steps > 1 else 0

    def _with_brackets(self, word: str, inside: str) -> Name:
        parts = [part.strip() for part in split_outside_brackets(inside, ",")]
        kind = find_kind(word, 1)
        if kind and QUANTITIES[kind, 1].roles == ("point",):
            return self._named(kind, ",".join(map(_point_value, parts)))
        if kind == "sum" and len(parts) == 1:
            return self._named(kind, *self._summed(parts[0]))
        kind = find_kind(word, len(parts))
        if kind is None:
            raise self._unknown(word)
        roles = QUANTITIES[kind, len(parts)].roles
        return self._named(kind, *map(self._argument, roles, parts))

    def _summed(self, inside: str) -> list[str]:
        """sum(x), sum(x^2), sum(x*y) and sum(xy)."""
        text = "".join(tidy(inside).split()) if "`" not in inside else inside
        factors = split_outside_brackets(text, "*")
        if text.endswith("^2") and len(factors) == 1:
            factors = [text[:-2]] * 2
        factors = [f[1:-1] if f.startswith("(") and f.endswith(")") else f for f in factors]
        if len(factors) == 1 and not self._find(text):
            factors = self._joined_variables(text) or factors
        if len(factors) > 2:
            raise InputError(f"{self.typed} has more than two factors. Use sum(x*y) or sum(x^2).")
        return [self._variable(factor) for factor in factors]

    def _argument(self, role: str, text: str) -> str:
        if role == "i":
            if not (text.isdecimal() and 0 < len(text) < 12 and int(text)):
                raise InputError(f"{self.typed} needs a case's number, counted from 1.")
            return str(int(text))
        if role == "number":
            if (number := read_number(text)) is None:
                raise InputError(f"{self.typed} needs a number where it has {text}.")
            return canonical(str(number))
        if role in ("u", "v"):
            return self._variable(text)
        lower = tidy(text).lower()
        if lower == CONSTANT or (lower in _THE_INTERCEPT and not self._find(text)):
            self._require_model()
            return CONSTANT
        numbered = lower.removeprefix("b")
        if not self._find(text) and (numbered.isdecimal() or not numbered):
            return self._numbered(numbered)
        return self._variable(text)

    def _variable(self, text: str) -> str:
        if found := self._find(text):
            return found
        self._require_model()
        hint = did_you_mean(text, self.variables) or f" It has {listed(self.variables)}."
        raise InputError(f"{self.typed}: the model has no variable or term {text}.{hint}")

    def _find(self, text: str) -> str | None:
        if text in self.variables:
            return text
        key = _term_key(text)
        keys = {variable: _term_key(variable) for variable in self.variables}
        for same in (str, str.casefold):
            matches = [variable for variable, other in keys.items() if same(other) == same(key)]
            if len(matches) > 1:
                raise InputError(f"{text} could be {listed(matches, joint='or')}. Type it exactly.")
            if matches:
                return matches[0]
        meant = {short: variable for variable, short in short_names(self.model).items()}
        return meant.get(key.lower()) or meant.get({"x1": "x"}.get(key.lower(), ""))

    def _numbered(self, number: str) -> str:
        """The predictor that the 2 of b2 means. With one predictor, no number is needed."""
        self._require_model()
        predictors = self.model.predictors
        if number == "0":
            return CONSTANT
        if not number and len(predictors) > 1:
            raise InputError(
                f"{self.typed} must say which predictor it is for: {listed(predictors, joint='or')}."
            )
        if int(number or 1) > len(predictors):
            raise NeedsModelError(
                f"{self.typed} is about a predictor that the model does not have."
            )
        by_place, by_name = predictors[int(number or 1) - 1], self._find(f"x{number}")
        if by_name in predictors and by_name != by_place:
            raise InputError(
                f"{self.typed} could be about {by_place} or {by_name}. Name it in brackets."
            )
        return by_place

    def _without_brackets(self, word: str) -> Name:
        if word == "r" and len(self.model.predictors) <= 1:  # and not R
            return self._joined(word)
        meanings = {
            notation: pattern
            for notation, symbols in NOTATIONS.items()
            for pattern, symbol in symbols.items()
            if (word, 0) not in QUANTITIES and "(" not in pattern and fold(symbol) == fold(word)
        }
        if self.notation not in meanings and len(set(meanings.values())) > 1:
            books = [f"{kind} with --notation {notation}" for notation, kind in meanings.items()]
            raise InputError(
                f"{word} means different things in different books: it is {listed(books)}. "
                "Give the option, or use one of those names."
            )
        if meanings:
            return self._named(meanings.get(self.notation) or next(iter(meanings.values())))
        if kind := find_kind(word, 0):
            return self._named(kind)
        return self._joined(word)

    def _joined(self, word: str) -> Name:
        """A name with its variables run into it: Sxx, ry1, b0, xbar, Σxy, SE_mech."""
        text = "".join(letter for letter in tidy(word) if letter not in " _{}")
        if text == "sxy":
            raise InputError(
                "sxy is the covariance in some books and SP in others. Write cov(x,y) or SP(x,y)."
            )
        lower = text.lower()
        if lower in ("a", "intercept", "constant"):
            return self._named("b", self._numbered("0"))
        if lower.endswith("bar"):
            text = lower = "mean" + lower.removesuffix("bar")
        for start in sorted(JOINED, key=len, reverse=True):
            if lower.startswith(start) and (name := self._joined_to(start, text[len(start) :])):
                return name
        raise self._unknown(word)

    def _joined_to(self, start: str, rest: str) -> Name | None:
        of_one, of_two = JOINED[start]
        if of_one and QUANTITIES[of_one, 1].roles != ("u",) and (rest.isdecimal() or not rest):
            return self._named(of_one, self._numbered(rest))
        if start == "r" and not rest:
            return self._named("r", self._numbered(""), self.model.outcome or "")
        squared = rest.endswith("^2") or (
            rest.lower() in ("x2", "y2") and start == "sum" and not self._find(rest)
        )
        letters = rest[:-1].removesuffix("^") if squared else rest
        variables = [self._variable(part) for part in self._joined_variables(letters)]
        if squared and start == "s" and len(variables) == 1:
            return self._named("var", *variables)
        variables *= 1 + squared
        if start == "sum" and self.notation == "classic" and rest.islower():
            of_two = "SP"  # small letters are deviations
        kind = {1: of_one, 2: of_two}.get(len(variables))
        return self._named(kind, *variables) if kind else None

    def _joined_variables(self, text: str) -> list[str]:
        """The variables in "xy", "y1", "x1x2" or "12"."""
        text = text.replace("*", "").replace(".", "") if not self._find(text) else text
        if self._find(text):
            return [text]
        if not text or text.lower().strip("xy0123456789"):
            return []
        self._require_model()
        parts: list[str] = []
        for letter in text.lower():
            if letter.isdecimal() and parts and parts[-1] == "x":
                parts[-1] += letter
            else:
                parts.append(letter)
        return [self._letter(part) for part in parts]

    def _letter(self, part: str) -> str:
        if found := self._find(part):
            return found
        if part == "0":
            raise self._unknown(self.typed)
        return self.model.outcome or "" if part == "y" else self._numbered(part.removeprefix("x"))

    def _named(self, kind: str, *about: str) -> Name:
        return self.model.name(kind, *about, step=self.step)

    def _require_model(self) -> None:
        if not self.variables:
            raise NeedsModelError(
                f'{self.typed} is about a variable, so a model is needed, such as model="y ~ x".'
            )

    def _unknown(self, word: str) -> InputError:
        forms = [entry.pattern for entry in QUANTITIES.values() if fold(entry.kind) == fold(word)]
        if forms:
            return InputError(
                f"{self.typed} is not complete. It is written {listed(forms, joint='or')}."
            )
        hint = did_you_mean(tidy(word), [kind for kind, _ in QUANTITIES])
        return InputError(
            f"{shortened(self.typed)} is not the name of a quantity.{hint} "
            "`handcalc explain` lists the names."
        )


def _point_value(text: str) -> str:
    number = read_number(text)
    return text if number is None else canonical(str(number))
