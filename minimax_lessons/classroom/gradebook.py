"""Who handed in what, and which file counts. Results stay on disk, so memory stays flat."""

import json
from collections import defaultdict
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import NamedTuple

from minimax_lessons.classroom.marks import Mark, Result
from minimax_lessons.classroom.notebooks import Lesson
from minimax_lessons.formats.files import make_folder, write_file

SOLUTION = "This one is a copy of the course's solution."


@dataclass(eq=False)
class HandedIn:
    """One file."""

    file: str
    export_name: str = ""  # how a file of feedback on it must begin
    lessons: list[Lesson] = field(default_factory=list)
    handout_of: str = ""  # the title of an assignment, if the file says that it is its handout
    key: str = ""  # of its stored result: the same for the same code, limits and package
    digest: str = ""  # of its bytes
    is_solution: bool = False  # a copy of the course's own, which never outranks the student's work
    problem: str = ""  # "unreadable", "unknown", "solution" or "duplicate", if it does not count
    reason: str = ""


class Entry(NamedTuple):
    """One person on the roster."""

    row: int
    id: str
    name: str
    other_names: list[str]  # such as a login or an email address
    team: str
    late: bool


class Override(NamedTuple):
    points: float | None  # None if the instructor gave only a comment
    comment: str


@dataclass
class Student:
    name: str
    id: str
    late: bool = False
    files: list[HandedIn] = field(default_factory=list)
    entries: list[Entry] = field(default_factory=list)  # a team has several
    unmatched: str = ""  # why they have no place on the roster, if there is one
    overrides: dict[str, Override] = field(default_factory=dict)

    @property
    def counted(self) -> list[HandedIn]:
        return [file for file in self.files if not file.problem]

    @property
    def not_counted(self) -> list[HandedIn]:
        return [file for file in self.files if file.problem]


class Score(NamedTuple):
    """What one mark is worth."""

    mark: Mark
    automatic: float
    max_points: float
    override: Override = Override(None, "")

    @property
    def points(self) -> float:
        return self.automatic if self.override.points is None else self.override.points


class Total(NamedTuple):
    points: float
    max_points: float


class LessonMarks(NamedTuple):
    """A student's scores for every exercise of one lesson, and the files that they come from."""

    lesson: Lesson
    scores: list[Score]
    files: list[HandedIn]

    @property
    def total(self) -> Total:
        return _total(self.scores)


class Gradebook:
    def __init__(self, folder: Path, summary: str, assignment: Lesson | None = None) -> None:
        self.folder, self.summary = folder, summary  # which says how the input was read
        self.assignment = assignment
        self.students: dict[str, Student] = {}
        self._store = make_folder(folder / ".marks")

    def store(self, key: str, result: Result) -> None:
        write_file(self._store / f"{key}.json", json.dumps(asdict(result)).encode())

    def result(self, key: str) -> Result:
        stored = json.loads((self._store / f"{key}.json").read_bytes())
        return Result(**stored | {"marks": [Mark(**mark) for mark in stored["marks"]]})

    def is_final(self, key: str) -> bool:
        try:
            return self.result(key).final
        except (OSError, ValueError):  # not there, or cut short by an interruption
            return False

    def worth(self, student: Student) -> dict[str, float]:
        """The points of each exercise for which this student can have a mark."""
        lessons = [self.assignment] if self.assignment else [m.lesson for m in self.marks(student)]
        return {e.id: lesson.worth(e.id) for lesson in lessons for e in lesson.exercises}

    def total(self, student: Student) -> Total:
        scores = [score for each in self.marks(student) for score in each.scores]
        return _total(scores) if scores else Total(0, sum(self.worth(student).values()))

    def marks(self, student: Student) -> list[LessonMarks]:
        """The marks of each lesson that the student handed in, in the order of the course."""
        copies: dict[str, dict[HandedIn, Lesson]] = defaultdict(dict)
        for file in student.counted:
            for lesson in file.lessons:
                copies[lesson.name][file] = lesson
        if self.assignment and student.overrides and not copies:
            return [_scored(self.assignment, {}, student, [])]
        return [self._lesson_marks(copies[name], student) for name in sorted(copies)]

    def _lesson_marks(self, copies: dict[HandedIn, Lesson], student: Student) -> LessonMarks:
        """The file with the most points counts. Another gives only the exercises that it lacks."""

        def rank(file: HandedIn) -> tuple[bool, float, int]:
            marks = found[file].values()
            points = sum(_automatic(mark, copies[file]) for mark in marks)
            return not file.is_solution, points, sum(mark.was_attempted for mark in marks)

        found = {file: {m.exercise: m for m in self.result(file.key).marks} for file in copies}
        for file, marks in found.items():
            found[file] = {e.id: marks[e.id] for e in copies[file].exercises if e.id in marks}
        best, *others = sorted(found, key=rank, reverse=True)
        marks, used = found[best], [best]
        for file in others:
            more = {id: mark for id, mark in found[file].items() if id not in marks}
            if not file.is_solution and any(mark.was_attempted for mark in more.values()):
                marks, used = marks | more, [*used, file]
        newest = max((copies[file] for file in used), key=lambda lesson: len(lesson.exercises))
        return _scored(newest, marks, student, used)

    def settle_duplicates(self) -> None:
        """List each file from which no mark comes, since another file counts instead."""
        for student in self.students.values():
            used = {each.lesson.name: each.files for each in self.marks(student)}
            for file in student.counted:
                if any(file in files for files in used.values()):
                    continue
                lesson = file.lessons[0]
                points = sum(_automatic(mark, lesson) for mark in self.result(file.key).marks)
                what = "assignment" if self.assignment else "lesson"
                file.problem = "duplicate"
                file.reason = f"It is the same {what} as {used[lesson.name][0].file}, which counts "
                file.reason += "instead. "
                file.reason += SOLUTION if file.is_solution else f"This one would score {points:g}."

    def identical_files(self) -> list[list[str]]:
        """Groups of students whose answered notebooks are the same, byte for byte."""
        owners = defaultdict(set)
        for student in self.students.values():
            for file in student.files:
                marks = self.result(file.key).marks if file.key else []
                if any(mark.was_attempted for mark in marks):
                    owners[file.digest].add(student.name)
        return [sorted(names) for names in owners.values() if len(names) > 1]


def _scored(
    lesson: Lesson, marks: dict[str, Mark], student: Student, files: list[HandedIn]
) -> LessonMarks:
    scores = []
    for id in (exercise.id for exercise in lesson.exercises):
        mark = marks.get(id) or Mark(id, "not attempted", "No answer was found.")
        override = student.overrides.get(id, Override(None, ""))
        scores.append(Score(mark, _automatic(mark, lesson), lesson.worth(id), override))
    return LessonMarks(lesson, scores, files)


def _automatic(mark: Mark, lesson: Lesson) -> float:
    share = mark.points or (mark.share if mark.exercise in lesson.by_parts else 0)
    return round(share * lesson.worth(mark.exercise), 2)


def _total(scores: list[Score]) -> Total:
    return Total(round(sum(s.points for s in scores), 2), sum(s.max_points for s in scores))
