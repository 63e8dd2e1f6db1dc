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
    lessons: list[Lesson] = field(default_factory=list)
    key: str = ""  # of its stored result: the same for the same code, limits and package
    digest: str = ""  # of its bytes
    is_solution: bool = False  # a copy of the course's own, which never outranks the student's work
    problem: str = ""  # "unreadable", "unknown", "solution" or "duplicate", if it does not count
    reason: str = ""


@dataclass
class Student:
    name: str
    id: str
    late: bool = False
    files: list[HandedIn] = field(default_factory=list)


class LessonMarks(NamedTuple):
    """A student's marks for every exercise of one lesson, and the files that they come from."""

    lesson: Lesson
    marks: list[Mark]
    files: list[HandedIn]

    @property
    def points(self) -> int:
        return sum(mark.points for mark in self.marks)


class Gradebook:
    def __init__(self, folder: Path, summary: str) -> None:
        self.folder, self.summary = folder, summary  # which says how the input was read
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

    def marks(self, student: Student) -> list[LessonMarks]:
        """The marks of each lesson that the student handed in, in the order of the course."""
        files = [file for file in student.files if not file.problem]
        lessons = {lesson.name: lesson for file in files for lesson in file.lessons}
        return [self._lesson_marks(lessons[name], files) for name in sorted(lessons)]

    def _lesson_marks(self, lesson: Lesson, files: list[HandedIn]) -> LessonMarks:
        """The file with the most points counts. Another gives only the exercises that it lacks."""

        def rank(file: HandedIn) -> tuple[bool, int, int]:
            marks = found[file]
            attempted = sum(mark.status != "not attempted" for mark in marks)
            return not file.is_solution, sum(mark.points for mark in marks), attempted

        ids = [exercise.id for exercise in lesson.exercises]
        found = {
            file: [mark for mark in self.result(file.key).marks if mark.exercise in ids]
            for file in files
            if lesson in file.lessons
        }
        best, *others = sorted(found, key=rank, reverse=True)
        marks, used = {mark.exercise: mark for mark in found[best]}, [best]
        for file in others:
            more = {mark.exercise: mark for mark in found[file] if mark.exercise not in marks}
            if more and not file.is_solution:
                marks, used = marks | more, [*used, file]
        blank = {id: Mark(id, "not attempted", "No answer was found.") for id in ids}
        return LessonMarks(lesson, list((blank | marks).values()), used)

    def settle_duplicates(self) -> None:
        """List each file from which no mark comes, since another file counts instead."""
        for student in self.students.values():
            counted = self.marks(student)
            for file in student.files:
                if file.problem or any(file in each.files for each in counted):
                    continue
                other = next(each.files[0] for each in counted if each.lesson in file.lessons)
                points = sum(mark.points for mark in self.result(file.key).marks)
                file.problem = "duplicate"
                file.reason = f"It is the same lesson as {other.file}, which counts instead. "
                file.reason += SOLUTION if file.is_solution else f"This one would score {points}."

    def identical_files(self) -> list[list[str]]:
        """Groups of students whose answered notebooks are the same, byte for byte."""
        owners = defaultdict(set)
        for student in self.students.values():
            for file in student.files:
                marks = self.result(file.key).marks if file.key else []
                if any(mark.status != "not attempted" for mark in marks):
                    owners[file.digest].add(student.name)
        return [sorted(names) for names in owners.values() if len(names) > 1]
