"""Reading a notebook: its cells, and which lessons' exercises it holds."""

import json
import re
from collections import Counter
from collections.abc import Container
from dataclasses import dataclass, field, replace
from functools import cache, cached_property
from typing import Any

from minimax_lessons.checking import Exercise
from minimax_lessons.classroom.lesson_files import lessons_folder
from minimax_lessons.course import catalog
from minimax_lessons.game import GameError

KERNEL = {"name": "python3", "display_name": "Python 3 (ipykernel)", "language": "python"}
STAMP = "minimax_lessons"  # in a notebook's metadata: its "version", and its "assignment" if any
ANSWER_COMMENT = re.compile(r"^# Your answer to: (\S+)", re.M)
CHECK_CALL = re.compile(r"""\bcheck\(\s*(?:id\s*=\s*)?["']([\w-]+)["']""")
FUNCTION = re.compile(r"^def (\w+)\(\s*(\w*)", re.M)  # its name, and its first parameter


@dataclass(eq=False)
class NotebookCell:
    number: int  # from 1, counting cells of every kind
    kind: str  # "code", "markdown" or "raw"
    source: str
    labels: list[str]  # its tags and its id, where an editor has kept them
    handout: Container[str] = ()  # the gists of an assignment's cells

    @cached_property
    def gist(self) -> str:
        """The source without the white space that editors change."""
        return "\n".join(filter(None, map(str.rstrip, self.source.splitlines())))

    @property
    def is_given(self) -> bool:
        """Whether the cell is exactly as one of the lessons, or the handout, gives it."""
        return self.gist in _given() or self.gist in self.handout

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
    points: dict[str, float] = field(default_factory=dict)
    by_parts: set[str] = field(default_factory=set)  # the questions that give credit by parts

    def worth(self, id: str) -> float:
        return self.points.get(id, 1)

    def as_released(self, version: str, held: Container[str]) -> "Lesson":
        """Without the exercises that were added after `version`, unless a notebook holds them."""
        newest = max([version, *(e.since for e in self.exercises if e.id in held)], key=_numbers)
        kept = [e for e in self.exercises if _numbers(e.since) <= _numbers(newest)]
        return self if kept == self.exercises else replace(self, exercises=kept)


def _numbers(version: str) -> list[int]:
    return [int(number) for number in re.findall(r"\d{1,9}", version)]


def read_cells(content: bytes, handout: Container[str] = ()) -> list[NotebookCell]:
    """The cells of a notebook. Less strict than nbformat, as other editors are."""
    try:
        cells = []
        for number, cell in enumerate(_read_json(content)["cells"], 1):
            tags = (cell.get("metadata") or {}).get("tags") or []
            source = "".join(cell.get("source") or "").encode(errors="replace").decode()
            source = re.sub("\r\n?", "\n", source)
            labels = [*map(str, tags), str(cell.get("id"))]
            kind = str(cell.get("cell_type"))
            cells.append(NotebookCell(number, kind, source, labels, handout))
        return cells
    except (ValueError, TypeError, KeyError, AttributeError, RecursionError):
        raise GameError("It is not a Jupyter notebook, or it is damaged.") from None


def read_stamp(content: bytes, key: str) -> str:
    """One entry of what this package wrote in a notebook's metadata. Release 1.0 wrote none."""
    try:
        return str(_read_json(content)["metadata"][STAMP][key])
    except (KeyError, TypeError):
        return ""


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


def lessons_in(cells: list[NotebookCell], version: str = "") -> list[Lesson]:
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

    known = [lesson.as_released(max(version, "1.0", key=_numbers), ids) for lesson in lessons()]
    return list(filter(is_held, known)) or list(filter(is_named, known))


def shipped_solution(lesson: Lesson) -> bytes:
    return (lessons_folder() / "solutions" / f"{lesson.name}.ipynb").read_bytes()
