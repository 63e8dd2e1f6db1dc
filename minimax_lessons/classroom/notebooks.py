"""Reading a notebook: its cells, and which lessons' exercises it holds."""

import json
import re
from collections import Counter
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any

from minimax_lessons.checking import Exercise
from minimax_lessons.classroom.lesson_files import lessons_folder
from minimax_lessons.course import catalog
from minimax_lessons.game import GameError

ANSWER_COMMENT = re.compile(r"^# Your answer to: (\S+)", re.M)
CHECK_CALL = re.compile(r"""\bcheck\(\s*(?:id\s*=\s*)?["']([\w-]+)["']""")
FUNCTION = re.compile(r"^def (\w+)\(\s*(\w*)", re.M)  # its name, and its first parameter


@dataclass(eq=False)
class NotebookCell:
    number: int  # from 1, counting cells of every kind
    kind: str  # "code", "markdown" or "raw"
    source: str
    labels: list[str]  # its tags and its id, where an editor has kept them

    @cached_property
    def gist(self) -> str:
        """The source without the white space that editors change."""
        return "\n".join(filter(None, map(str.rstrip, self.source.splitlines())))

    @property
    def is_given(self) -> bool:
        """Whether the cell is exactly as one of the lessons gives it."""
        return self.gist in _given()

    @cached_property
    def answers(self) -> list[str]:
        """The ids of the exercises whose answer cell this is, by its tag, id or comment."""
        return self._labelled("answer") + ANSWER_COMMENT.findall(self.source)

    @cached_property
    def checks(self) -> list[str]:
        """The ids of the exercises that are checked here, or were before an edit."""
        called = CHECK_CALL.findall(self.source) if self.kind == "code" else []
        return self._labelled("check") + called

    def defines(self, name: str) -> bool:
        """Whether a line begins to set this name. The cell need not be valid Python."""
        return bool(re.search(rf"^(?:(?:def|class) +{name}\b|{name} *[=:])", self.source, re.M))

    def _labelled(self, role: str) -> list[str]:
        return [found[1] for label in self.labels if (found := re.match(f"{role}[-:](.+)", label))]


@dataclass(eq=False)
class Lesson:
    name: str
    cells: list[NotebookCell]
    exercises: list[Exercise]


def read_cells(content: bytes) -> list[NotebookCell]:
    """The cells of a notebook. Less strict than nbformat, as other editors are."""
    try:
        cells = []
        for number, cell in enumerate(_read_json(content)["cells"], 1):
            tags = (cell.get("metadata") or {}).get("tags") or []
            source = "".join(cell.get("source") or "").encode(errors="replace").decode()
            source = re.sub("\r\n?", "\n", source)
            labels = [*map(str, tags), str(cell.get("id"))]
            cells.append(NotebookCell(number, str(cell.get("cell_type")), source, labels))
        return cells
    except (ValueError, TypeError, KeyError, AttributeError, RecursionError):
        raise GameError("It is not a Jupyter notebook, or it is damaged.") from None


def _read_json(content: bytes) -> Any:
    try:
        return json.loads(content, strict=False)
    except UnicodeDecodeError:  # Notepad's "ANSI"
        return json.loads(content.decode("cp1252", "replace"), strict=False)


@cache
def lessons() -> list[Lesson]:
    return [
        Lesson(path.stem, read_cells(path.read_bytes()), catalog.by_lesson()[int(path.name[:2])])
        for path in sorted(lessons_folder().glob("[0-9][0-9]_*.ipynb"))
    ]


@cache
def _given() -> Counter[str]:
    """For the text of each of the lessons' cells, the number of lessons that have it."""
    return Counter(gist for lesson in lessons() for gist in {cell.gist for cell in lesson.cells})


def lessons_in(cells: list[NotebookCell]) -> list[Lesson]:
    """Every lesson of which these cells hold an answer, a check or some of the text."""
    ids = {id for cell in cells for id in cell.answers + cell.checks}
    prose = {cell.gist for cell in cells if cell.kind == "markdown" and _given()[cell.gist] == 1}
    own = "\n".join(cell.source for cell in cells if cell.kind == "code" and not cell.is_given)
    functions = set(FUNCTION.findall(own))

    def is_held(lesson: Lesson) -> bool:
        # The first parameter must match too: another lesson's helper may have the same name.
        starters = {f for cell in lesson.cells for f in FUNCTION.findall(cell.source)}
        return sum(cell.gist in prose for cell in lesson.cells) >= 2 or any(
            exercise.id in ids or exercise.variable in dict(functions & starters)
            for exercise in lesson.exercises
        )

    def is_named(lesson: Lesson) -> bool:
        return any(exercise.variable in dict(functions) for exercise in lesson.exercises)

    return list(filter(is_held, lessons())) or list(filter(is_named, lessons()))


def shipped_solution(lesson: Lesson) -> bytes:
    return (lessons_folder() / "solutions" / f"{lesson.name}.ipynb").read_bytes()
