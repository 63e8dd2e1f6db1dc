"""overrides.csv, in which the instructor changes marks and adds comments."""

import re
from collections import defaultdict
from pathlib import Path
from typing import NamedTuple

from minimax_lessons.classroom.gradebook import Gradebook, Override
from minimax_lessons.classroom.tables import amount, plain, read_table, write_table
from minimax_lessons.game import GameError

COLUMNS = "student", "exercise", "points", "comment"


class OverrideRow(NamedTuple):
    where: str  # names the row in a message
    student: str
    exercise: str
    override: Override


def read_overrides(path: Path) -> list[OverrideRow]:
    """The file's rows. If there is no file, one with only the headings is made."""
    if not path.exists():
        write_table(path, [COLUMNS])
    expected = f"It needs the columns {', '.join(COLUMNS)}."
    table = read_table(path, lambda row, _: set(COLUMNS[:3]) <= set(map(plain, row)), expected)
    rows = []
    for number, row in table.rows.items():
        student, exercise, points, comment = (
            "" if (column := table.column(name)) is None else row[column].strip()
            for name in COLUMNS
        )
        where = f"Row {number} of {path.name} ({student}, {exercise})"
        if not re.fullmatch(r"\d+(,\d\d?|\.\d*)?|\.\d+|", points, re.ASCII):
            raise GameError(f"{where}: {points!r} is not a number of points, such as 7 or 7.5.")
        if not points and not comment:
            raise GameError(f"{where} has neither points nor a comment.")
        override = Override(float(points.replace(",", ".")) if points else None, comment)
        rows.append(OverrideRow(where, student, exercise, override))
    return rows


def apply_overrides(book: Gradebook, rows: list[OverrideRow]) -> None:
    """Give each row to its student. The error names every row that cannot be used."""
    named = defaultdict(list)
    for student in book.students.values():
        names = [student.name, student.id, *(x for e in student.entries for x in (e.name, e.id))]
        for name in set(map(plain, filter(None, names))):
            named[name].append(student)

    problems = []
    for where, name, exercise, override in rows:
        exact = book.students.get(name)
        students = [exact] if exact else named[plain(name)]
        if len(students) != 1:
            who = "more than one student" if students else "no student"
            problems.append(f"{where} matches {who}. Use a name or id from totals.csv.")
            continue
        [student] = students
        worth = book.worth(student)
        id = next((id for id in worth if plain(id) == plain(exercise)), None)
        if id is None:
            problems.append(f"{where} matches no exercise of theirs: {', '.join(worth) or 'none'}.")
        elif id in student.overrides:
            problems.append(f"{where} repeats an earlier row.")
        elif (override.points or 0) > worth[id]:
            problems.append(f"{where} gives more than the {amount(worth[id])} that it is worth.")
        else:
            student.overrides[id] = override
    if problems:
        again = "No report was written. Correct the file and run again: the marks are stored."
        raise GameError("\n".join([*problems, again]))
