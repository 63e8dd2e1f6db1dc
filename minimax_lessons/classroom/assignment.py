"""Reading an assignment's folder: assignment.toml, and exercises.py if there is one."""

import difflib
import re
import tomllib
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from minimax_lessons.checking import Exercise, Question
from minimax_lessons.classroom import private
from minimax_lessons.classroom.handout import handout, is_unused_handout
from minimax_lessons.classroom.notebooks import Lesson, read_cells
from minimax_lessons.classroom.tables import amount
from minimax_lessons.classroom.tasks import course_tasks
from minimax_lessons.course import catalog
from minimax_lessons.formats.files import file_kind, make_folder, read_text, write_file
from minimax_lessons.game import GameError

MAX_BYTES, MAX_POINTS = 1_000_000, 100_000


@dataclass(eq=False, kw_only=True)
class Assignment(Lesson):
    """To the grader, an assignment is a lesson whose exercises have their own points."""

    folder: Path
    handout: bytes
    private_source: str  # the text of exercises.py

    @property
    def summary(self) -> str:
        each = ", ".join(f"{e.id} {amount(self.worth(e.id))}" for e in self.exercises)
        return f"{self.name} has {amount(sum(self.points.values()))} points: {each}"


def write_handout(assignment: Assignment, path: Path) -> None:
    """A file that is there is replaced only if it is a handout that no one has worked in."""
    file_kind(path, "ipynb")
    if path.is_file() and not is_unused_handout(path.read_bytes()):
        raise GameError(f"{path} is not an unused handout, so it is kept. Choose another --out.")
    make_folder(path.parent)
    write_file(path, assignment.handout)


def read_assignment(folder: Path) -> Assignment:
    if folder.is_file():
        raise GameError(f"{folder} is a file. Name the folder that holds assignment.toml.")
    try:
        settings = tomllib.loads(read_text(folder / "assignment.toml", MAX_BYTES))
    except tomllib.TOMLDecodeError as error:
        raise GameError(f"assignment.toml is not valid TOML: {error}.") from None
    _require_keys(settings, "assignment.toml", {"title": str, "exercise": list}, {"text": str})
    title = " ".join(settings["title"].split())
    if not title or not settings["exercise"]:
        raise GameError("assignment.toml needs a title, and at least one [[exercise]].")

    own_file = folder / "exercises.py"
    source = read_text(own_file, MAX_BYTES) if own_file.exists() else ""
    own, course = private.load(source), catalog.by_id()
    for id in own:
        if id in course or not re.fullmatch(r"[A-Za-z\d][\w-]{0,50}", id, re.ASCII):
            raise GameError(
                f"Give {id!r} in exercises.py another id: up to 50 letters, digits and hyphens, "
                "and not the id of one of the course's exercises."
            )
    exercises = [_chosen(entry, course | own) for entry in settings["exercise"]]
    _require_distinct(exercises)
    for exercise in exercises:
        if exercise.id in own:
            private.try_out(exercise)

    points = {entry["id"]: entry["points"] for entry in settings["exercise"]}
    tasks = {id: private.task_of(own[id]) if id in own else course_tasks()[id] for id in points}
    content = handout(title, settings.get("text", ""), tasks, points)
    cells = read_cells(content)
    answered = [id for cell in cells for id in cell.answers]
    return Assignment(
        title,
        cells,
        sorted(exercises, key=lambda exercise: answered.index(exercise.id)),
        points,
        {entry["id"] for entry in settings["exercise"] if entry.get("by_parts")},
        folder=folder,
        handout=content,
        private_source=source,
    )


def _chosen(entry: Any, known: dict[str, Exercise]) -> Exercise:
    """The exercise of one [[exercise]] table."""
    if not isinstance(entry, dict):
        raise GameError("Write each exercise as an [[exercise]] table, with `id` and `points`.")
    where = f"The [[exercise]] {entry['id']!r}" if "id" in entry else "An [[exercise]]"
    _require_keys(entry, where, {"id": str, "points": int | float}, {"by_parts": bool})
    if entry["id"] not in known:
        nearest = difflib.get_close_matches(entry["id"], known, n=1)
        mend = f"Did you mean {nearest[0]!r}?" if nearest else "`minimax-lessons list` shows all."
        raise GameError(f"There is no exercise {entry['id']!r}. {mend}")
    if isinstance(entry["points"], bool) or not 0 <= entry["points"] <= MAX_POINTS:
        raise GameError(f"{where} needs `points` from 0 to {MAX_POINTS:,}.")
    exercise = known[entry["id"]]
    if entry.get("by_parts") and not (isinstance(exercise, Question) and exercise.has_parts):
        raise GameError(f"{where} cannot have `by_parts`: its answer is not a list, set or dict.")
    return exercise


def _require_keys(
    table: dict[str, Any], where: str, needed: dict[str, Any], optional: dict[str, Any]
) -> None:
    kinds = needed | optional
    names = {str: "text in quotes", list: "written as [[exercise]]", bool: "true or false"}
    for key, value in table.items():
        if key not in kinds:
            raise GameError(f"{where} has the unknown key `{key}`. It takes {', '.join(kinds)}.")
        if not isinstance(value, kinds[key]):
            raise GameError(f"{where}: `{key}` must be {names.get(kinds[key], 'a number')}.")
    if missing := [key for key in needed if key not in table]:
        raise GameError(f"{where} has no `{missing[0]}`.")


def _require_distinct(exercises: list[Exercise]) -> None:
    first: dict[str, Exercise] = {}
    for exercise in exercises:
        if other := first.get(exercise.variable):
            raise GameError(
                f"assignment.toml lists {exercise.id!r} twice."
                if other is exercise
                else f"{other.id!r} and {exercise.id!r} both name their answer `{other.variable}`."
            )
        first[exercise.variable] = exercise
