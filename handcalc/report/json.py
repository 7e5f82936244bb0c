"""The report as JSON, for programs."""

from __future__ import annotations

import json
import sys
from decimal import Decimal
from fractions import Fraction

from handcalc.algebra.exact import to_decimal
from handcalc.algebra.expression import is_calculator_work
from handcalc.report.blocks import Block, Bullets, Heading, Paragraph, Step, Table, Verbatim
from handcalc.report.plain_math import CalculatorMath
from handcalc.report.printer import is_numeral
from handcalc.report.report import Report

_MATH = CalculatorMath()


def json_document(report: Report) -> str:
    """The report as one object. docs/formats.md describes its keys."""
    blocks = report.blocks
    document: dict[str, object] = {
        "title": report.title,
        "values": dict(report.values),
        "steps": [_step(block) for block in blocks if isinstance(block, Step)],
        "notes": list(report.notes),
        "tables": [vars(block) for block in blocks if isinstance(block, Table)],
        "text": [text for block in blocks for text in _prose(block)],
    }
    if report.answers is not None:
        document["answers"] = list(report.answers)
    return json.dumps(document, indent=2, default=_number, allow_nan=False) + "\n"


def _number(value: Fraction | Decimal) -> int | float | None:
    """The nearest number that a program can read. JSON has no infinity."""
    number = to_decimal(value)
    if not number.is_finite() or number.copy_abs() > Decimal(sys.float_info.max):
        return None
    return int(value) if value == int(value) and abs(int(value)) < 2**53 else float(value)


def _step(step: Step) -> dict[str, str | None]:
    result = step.result
    is_numeric = result is not None and is_numeral(result)
    numbers = step.substituted if is_numeric else None
    return {
        "name": _MATH.write(step.label),
        "formula": _MATH.write(step.formula) if step.formula else None,
        "substituted": _MATH.write(numbers) if numbers and is_calculator_work(numbers) else None,
        "result": result if is_numeric or result in ("yes", "no") else None,
        "title": step.title,
        "remark": step.remark,
    }


def _prose(block: Block) -> list[str]:
    if isinstance(block, Heading | Paragraph | Verbatim):
        return [block.text]
    return list(block.items) if isinstance(block, Bullets) else []
