"""Each exercise of the course with its text and set-up, to be put in a handout."""

import json
from functools import cache
from typing import NamedTuple

from minimax_lessons.classroom.lesson_files import lessons_folder


class TaskCell(NamedTuple):
    kind: str  # "code" or "markdown"
    source: str
    # "answer:ID", "check:ID", "instead-of:ID" if it stands in for that answer, or "shared" if
    # neighbouring tasks from one lesson need it only once
    role: str = ""


class Task(NamedTuple):
    title: str
    cells: list[TaskCell]
    lesson: str = ""


@cache
def course_tasks() -> dict[str, Task]:
    """tools/build_notebooks.py writes these files from the lessons' sources."""
    return {
        id: Task(task["title"], [TaskCell(**cell) for cell in task["cells"]], path.stem)
        for path in sorted(lessons_folder().glob("tasks/*.json"))
        for id, task in json.loads(path.read_bytes()).items()
    }
