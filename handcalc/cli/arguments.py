"""The commands and their options, as `--help` describes them."""

from __future__ import annotations

import argparse
from collections.abc import Sequence

from handcalc.errors import InputError, did_you_mean
from handcalc.wording import capitalised

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, NoReturn


def case_numbers(text: str) -> list[int]:
    """The cases in "7,12"."""
    parts = text.replace(",", " ").split()
    if not all(part.isdecimal() and len(part) < 12 for part in parts):
        raise argparse.ArgumentTypeError(f"it needs case numbers, such as 7,12, not {text}")
    return [int(part) for part in parts]


def _flag(help: str) -> dict[str, Any]:
    return {"action": "store_true", "help": help}


def _value(metavar: str, help: str, **more: Any) -> dict[str, Any]:
    return {"metavar": metavar, "help": help, **more}


ARGUMENTS = {
    "data": _value("DATA", "a text, .sav, .zsav or .xlsx file, or - for standard input"),
    "model": _value("MODEL", 'in quotes, such as "y ~ a + b", or "y ~ a | b" for two steps'),
    "variables": _value("VAR", "the columns to use (default: all)", nargs="*"),
    "givens": _value(
        "GIVEN", 'a problem file, or givens such as n=20 "model=y ~ x" "b(x)=.5"', nargs="+"
    ),
    "problems": _value("PROBLEM", "problem files with an [answers] section", nargs="+"),
    "name": _value("NAME", "which one (default: list them)", nargs="?"),
    "distribution": _value("DIST", "t, F, chi2 or normal"),
    "df": _value("DF", "degrees of freedom: one for t and chi2, two for F", nargs="*"),
    "syntax": _value("SYNTAX", "an SPSS syntax file"),
    "topic": _value(
        "TOPIC", "correlation, one-predictor, two-predictors, matrix, printout, nested or intervals"
    ),
    "--find": _value(
        "NAME", 'only this quantity, such as "b(x)" or "predict(50)"; repeatable', action="append"
    ),
    "--brief": _flag("the results without the working"),
    "--alpha": _value("A", "the significance level (default .05)"),
    "--level": _value("L", "the confidence level (default 1 - alpha)"),
    "--tail": _value("TAIL", "two, less or greater, for t and the normal (default two)"),
    "--null": _value(
        "TERM=VALUE", "test a coefficient against this, not 0; repeatable", action="append"
    ),
    "--method": _value("METHOD", "enter, stepwise, forward or backward (default enter)"),
    "--drop": _value(
        "CASES", "fit without these cases, such as 7,12", type=case_numbers, action="extend"
    ),
    "--diagnostics": _flag("add the case statistics and the checks of the assumptions"),
    "--cutoff": _value(
        "Z", "with --diagnostics, list cases whose |ZRESID| passes this (default 2)"
    ),
    "--seed": _value("N", "the same seed gives the same random choices", type=int),
    "--save": _value("FILE.csv", "write the data with the case statistics added"),
    "--apa": _flag("add the results paragraph and table in APA style"),
    "--hint": _flag("say where to look, and give away no value"),
    "--key": _value("PROBLEM", "take the givens from this file, not from each student's"),
    "--at": _value("X", "the areas below and above this point"),
    "--predictors": _value("K", "the number of predictors", type=int, required=True),
    "--R2": _value("X", "the R2 expected in the population"),
    "--power": _value("P", "the power wanted, such as .8"),
    "--n": _value("N", "the number of cases planned", type=int),
    "--data": _value("DATA", "the data file (default: that of GET FILE)"),
    "--sheet": _value("NAME", "the sheet of a workbook"),
    "--encoding": _value("NAME", "the encoding of text that is not UTF-8, such as cp1252"),
    "--digits": _value("N", "decimals shown (default 4)", type=int),
    "--notation": _value("BOOK", "the symbols: plain, classic, field or kutner"),
    "--plot": _flag("draw the plots in the terminal"),
    "--format": _value("FORMAT", "text, markdown, latex, html or json; csv for a class's marks"),
    "-o": _value(
        "FILE", "write to this file, in the format that its extension says", dest="output"
    ),
}

_OUTPUT = "--digits --notation --plot --format -o"
_FILE = "--sheet --encoding"
_TESTS = "--alpha --level --tail --null"
_FIT = f"{_TESTS} --drop --diagnostics --cutoff --seed --save --apa {_FILE} {_OUTPUT}"

# Each command: what it does, its arguments, and an example.
COMMANDS = {
    "regress": (
        "Fit a model to data, and show all of the working.",
        f"data model --find --brief --method {_FIT}",
        'regress chevy.csv "perf ~ mech + consc"',
    ),
    "solve": (
        "Work out all that follows from what a problem gives.",
        f"givens --find --brief --method {_FIT}",
        "solve n=20 k=2 R2=.67 --find F",
    ),
    "check": (
        "Judge homework answers, and say why one is off.",
        f"problems --hint --key --method {_TESTS} --drop {_FILE} {_OUTPUT}",
        "check homework.txt",
    ),
    "practice": (
        "Write a fresh problem, with its answers left blank.",
        "topic --seed --format -o",
        "practice one-predictor -o homework.txt",
    ),
    "explain": (
        "Say what a quantity means, and where it is computed.",
        f"name {_OUTPUT}",
        "explain adj_R2",
    ),
    "example": ("List the worked examples, or run one.", f"name {_OUTPUT}", "example chevy"),
    "describe": (
        "Describe each variable, and what is missing.",
        f"data variables --find --brief --drop {_FILE} {_OUTPUT}",
        "describe chevy.csv",
    ),
    "correlate": (
        "Correlate each pair of variables.",
        f"data variables --find --brief --alpha --level --tail --drop {_FILE} {_OUTPUT}",
        "correlate chevy.csv perf mech",
    ),
    "dist": (
        "Find a tail area or a critical value, by series.",
        f"distribution df --at --alpha --tail --find {_OUTPUT}",
        "dist t 17 --at 2.748",
    ),
    "table": (
        "Print a table from the back of the book.",
        f"distribution --alpha --tail --find {_OUTPUT}",
        "table F --alpha .01",
    ),
    "plan": (
        "Say how many cases a study needs.",
        f"--predictors --R2 --power --n --alpha --find {_OUTPUT}",
        "plan --predictors 3 --R2 .13 --power .8",
    ),
    "spss": (
        "Run the REGRESSION commands of an SPSS syntax file.",
        f"syntax --data --find --brief {_FIT}",
        "spss analysis.sps --data chevy.csv",
    ),
}


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        is_stray = message.startswith("unrecognized") and ": -" not in message
        advice = ' Put quotes round anything with spaces in it: "y ~ a + b".' if is_stray else ""
        raise InputError(f"{capitalised(message)}.{advice} See: {self.prog} --help")


def overview() -> str:
    """What `handcalc --help` prints."""
    lines = [f"  {name:<10} {job}" for name, (job, _, _) in COMMANDS.items()]
    examples = [
        f"  handcalc {COMMANDS[name][2]}" for name in ("regress", "solve", "practice", "check")
    ]
    return "\n".join(
        [
            "Linear regression worked by hand.\n\nusage: handcalc COMMAND ...\n\ncommands:",
            *lines,
            "\nexamples:",
            *examples,
            "\n`handcalc COMMAND --help` lists a command's options.",
            "`handcalc explain` lists the names of the quantities.\n",
        ]
    )


def parse(command: str, arguments: Sequence[str]) -> dict[str, Any]:
    """The arguments that were typed for a command. Only that command's parser is built."""
    if command not in COMMANDS:
        hint = did_you_mean(command, COMMANDS)
        raise InputError(f"There is no command {command}.{hint} See: handcalc --help")
    job, names, example = COMMANDS[command]
    positional = [_in_usage(ARGUMENTS[name]) for name in names.split() if name[0] != "-"]
    parser = _Parser(
        prog=f"handcalc {command}",
        usage=" ".join(["%(prog)s", *positional, "[options]"]),
        description=job,
        epilog=f"example: handcalc {example}",
        argument_default=argparse.SUPPRESS,
        formatter_class=lambda prog: argparse.HelpFormatter(prog, width=80),
    )
    for name in names.split():
        parser.add_argument(name, **ARGUMENTS[name])
    return vars(parser.parse_intermixed_args(_with_values_joined(arguments)))


def _in_usage(argument: dict[str, Any]) -> str:
    name = argument["metavar"]
    return f"{name} ..." if argument.get("nargs") in ("*", "+") else f"{name}"


def _with_values_joined(arguments: Sequence[str]) -> list[str]:
    """argparse would take the value in `--at -1e-3` for an option."""
    joined: list[str] = []
    for argument in arguments:
        if joined and joined[-1] == "--at":
            joined[-1] += f"={argument}"
        else:
            joined.append(argument)
    return joined
