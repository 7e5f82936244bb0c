"""The report of `check`: for one student's answers, or for a whole class's."""

from __future__ import annotations

import os
from collections import Counter
from collections.abc import Hashable, Mapping, Sequence

from handcalc.analysis.options import MOST_DIGITS, Options
from handcalc.analysis.showing.blackboard import Blackboard
from handcalc.errors import InputError
from handcalc.homework.checking.answers import Answer
from handcalc.homework.checking.feedback import explain_verdict, hint_at
from handcalc.homework.checking.verdicts import ACCEPTED, Judge, Verdict
from handcalc.homework.problem import Problem
from handcalc.homework.problem_file import ProblemFile, read_problem, statements_of
from handcalc.homework.solution import show_problem
from handcalc.homework.statements import Statement
from handcalc.report.blocks import Block, Paragraph, Table
from handcalc.report.report import Report
from handcalc.wording import counted


class Script:
    """One student's answers, judged."""

    def __init__(self, student: str, problem: Problem, verdicts: list[Verdict]) -> None:
        self.student = student
        self.problem = problem
        self.verdicts = verdicts
        self.accepted = sum(verdict.kind in ACCEPTED for verdict in verdicts)
        self.credited = self.accepted + sum(verdict.kind == "carried" for verdict in verdicts)
        self.is_clean = self.accepted == len(verdicts) and not problem.sheet.is_contradictory

    def entries(self, hint: bool) -> list[dict[str, object]]:
        """The answers as programs get them."""
        return [
            {
                "name": verdict.answer.statement.name,
                "verdict": verdict.kind,
                "expected": None if hint else self.problem.sheet.fact(verdict.answer.name).value,
                "mistake": verdict.slip,
            }
            for verdict in self.verdicts
        ]


class Marker:
    """Marks scripts. A problem that several students share is worked only once."""

    def __init__(self, key: object, options: Options) -> None:
        self.options = options
        self.key = None if key is None else read_problem(key, options.encoding)
        self.inputs = [self.key.path if self.key else None]
        self._judges: dict[Hashable, tuple[Problem, Judge]] = {}

    def script(self, source: object, answers: Mapping[str, object] | None = None) -> Script:
        """Read and judge one file."""
        if isinstance(source, str | os.PathLike):
            self.inputs.append(os.fspath(source))
        file = read_problem(source, self.options.encoding)
        typed = file.answers if answers is None else statements_of(answers)
        if self.key and not typed and not (file.data or file.printout):
            typed = file.givens  # a sheet of nothing but answers needs no [answers] line
        asked = [*self.key.answers, *self.key.find] if self.key else []
        if not typed and not asked:
            raise InputError(
                f"{file.name} has no answers to check. Add an [answers] section with a line for "
                "each, such as: R2 = .67"
            )
        problem, judge = self._judge_for(self.key or file, [*asked, *typed])
        given = [
            Answer(each, problem.name_of(each), problem.model.settings)
            for each in problem.expanded(typed)
        ]
        blanks = problem.expanded([Statement(each.name, "=", "", each.where) for each in asked])
        left_out = {problem.name_of(each): each for each in blanks}
        given += [
            Answer(each, name)
            for name, each in left_out.items()
            if all(name != a.name for a in given)
        ]
        return Script(file.name, problem, judge.verdicts(given))

    def _judge_for(self, file: ProblemFile, asked: Sequence[Statement]) -> tuple[Problem, Judge]:
        givens = tuple((each.name, each.relation, each.text) for each in file.givens)
        has_model = any(name.lower() == "model" for name, _, _ in givens)
        same = (
            givens,
            *(tuple(text for _, text in lines) for lines in (file.data, file.printout)),
            file.beside(""),
            id(file.table),
            None if has_model else frozenset(each.name for each in asked),
        )
        if same not in self._judges:
            problem = Problem(file, self.options, asked)
            self.inputs += problem.paths
            self._judges[same] = problem, Judge(problem.sheet)
        return self._judges[same]


def mark(
    sources: Sequence[object],
    answers: Mapping[str, object] | None,
    key: object,
    hint: bool,
    options: Options,
) -> Report:
    """The report on one problem, or the table for several."""
    if not sources:
        raise InputError("There is nothing to check. Name a problem file.")
    marker = Marker(key, options)
    if len(sources) == 1:
        report = _for_student(marker.script(sources[0], answers), hint)
    else:
        report = _for_class(marker, sources, hint)
    return report.reading(*marker.inputs)


def _for_student(script: Script, hint: bool) -> Report:
    problem, sheet = script.problem, script.problem.sheet
    board = Blackboard(sheet, problem.options)
    if not hint:
        show_problem(board, problem)
    elif sheet.is_contradictory:
        board.say(
            "The givens contradict each other. Check that they are copied rightly.", tone="bad"
        )
    carried = script.credited - script.accepted
    board.say(
        f"{script.accepted} of {counted(len(script.verdicts), 'answer')} accepted"
        + (
            f", and {carried} more credited as carried on from an earlier error."
            if carried
            else "."
        ),
        tone="good" if script.is_clean else "warning",
    )
    rows = [[str(verdict.answer), _in_brief(verdict)] for verdict in script.verdicts]
    header = ["Your answer", "Verdict"]
    if not hint:
        header.append("Right value")
        for row, verdict in zip(rows, script.verdicts, strict=True):
            fact = sheet.fact(verdict.answer.name)
            row.append(
                "" if fact.value is None or verdict.kind == "unanswered" else board.number(fact)
            )
    table = Table("", header, rows, stubs=2)
    board.add(table)
    to_explain = [v for v in script.verdicts if v.kind not in ("correct", "unanswered")]
    board.say(board.labels.legend() if to_explain else "")
    accepted: set[object] = {v.answer.name for v in script.verdicts if v.kind in ACCEPTED}
    board.shown.update(sheet.fact(v.answer.name) for v in script.verdicts if v.kind == "correct")
    for verdict in to_explain:
        board.heading(f"{verdict.answer}: {verdict.kind}")
        if hint:
            hint_at(board, verdict, accepted)
        else:
            board.digits = min(max(problem.options.digits, verdict.answer.places), MOST_DIGITS)
            explain_verdict(board, verdict)
    entries = script.entries(hint)
    return Report(
        f"Checking {script.student}",
        board.blocks,
        values={} if hint else {str(each["name"]): each["expected"] for each in entries},  # type: ignore[misc]
        notes=list(dict.fromkeys(problem.notes if hint else sheet.notes)),
        answers=entries,
        status=int(not script.is_clean),
        csv=table,
    )


def _for_class(marker: Marker, sources: Sequence[object], hint: bool) -> Report:
    from handcalc.data.progress import with_progress

    key_path = marker.key.path if marker.key else None
    paths = [
        os.fspath(s) if isinstance(s, str | os.PathLike) and "\n" not in str(s) else ""
        for s in sources
    ]
    short = [os.path.basename(path) for path in paths]
    scripts: dict[str, Script | str] = {}
    for place, source in enumerate(with_progress(sources, "Files checked")):
        student = paths[place] if short.count(short[place]) > 1 else short[place]
        if (
            key_path
            and paths[place]
            and os.path.realpath(paths[place]) == os.path.realpath(key_path)
        ):
            continue
        try:
            scripts[student or f"problem {place + 1}"] = marker.script(source)
        except InputError as error:
            scripts[student or f"problem {place + 1}"] = str(error)
    judged = {student: script for student, script in scripts.items() if isinstance(script, Script)}
    failures = [
        f"{student} was not marked. {why}"
        for student, why in scripts.items()
        if isinstance(why, str)
    ]
    if not judged:
        raise InputError(
            failures[0] if failures else "There is only the key to check. Name the students' files."
        )

    table = _class_table(scripts)
    blocks: list[Block] = [table, _slips_made(judged)]
    notes = failures + [
        f"The givens of {student} contradict each other."
        for student, s in judged.items()
        if s.problem.sheet.is_contradictory
    ]
    return Report(
        f"Marks for {counted(len(scripts), 'file')}",
        blocks,
        notes=notes,
        answers=[
            {"student": student, **entry}
            for student, s in judged.items()
            for entry in s.entries(hint)
        ],
        status=int(bool(failures) or not all(script.is_clean for script in judged.values())),
        csv=table,
    )


def _class_table(scripts: Mapping[str, Script | str]) -> Table:
    """A row for each student, and a column for each quantity however they spelled it."""
    marks = {
        student: {str(v.answer.name): _in_brief(v) for v in script.verdicts}
        for student, script in scripts.items()
        if isinstance(script, Script)
    }
    columns = list(dict.fromkeys(column for row in marks.values() for column in row))
    rows = []
    for student, script in scripts.items():
        if isinstance(script, Script):
            counts = (script.accepted, script.credited, len(script.verdicts))
            rows.append([student, *(marks[student].get(c, "") for c in columns), *map(str, counts)])
        else:
            rows.append([student, *["unreadable"] * len(columns), "", "", ""])
    note = "Credited counts the accepted answers, and those carried on from an earlier error."
    return Table("", ["Student", *columns, "Accepted", "Credited", "Out of"], rows, notes=[note])


def _slips_made(scripts: Mapping[str, Script]) -> Block:
    students = Counter(
        slip for s in scripts.values() for slip in dict.fromkeys(v.slip for v in s.verdicts) if slip
    )
    if not students:
        return Paragraph("No known slip was found.")
    rows = [[slip, str(count)] for slip, count in students.most_common()]
    return Table("The slips most often made", ["Slip", "Students"], rows)


def _in_brief(verdict: Verdict) -> str:
    return f"mistake: {verdict.slip}" if verdict.slip else verdict.kind
