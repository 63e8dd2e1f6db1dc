"""The one notebook that students get for an assignment."""

import hashlib
import json
from typing import Any

import nbformat

from minimax_lessons import __version__
from minimax_lessons.classroom.notebooks import KERNEL, STAMP
from minimax_lessons.classroom.tasks import Task, TaskCell
from minimax_lessons.drawing.notation import number

INSTRUCTIONS = """\
Run the cells in order from the top. Write each answer in its own cell, and keep the name that the
cell gives it. Where there is a check below an answer, run it for feedback.

Before you hand in this file, restart the kernel, run all cells, and save."""


def handout(title: str, text: str, tasks: dict[str, Task], points: dict[str, float]) -> bytes:
    total = f"**{_points(sum(points.values()))} in all.**"
    parts = f"# {title}", text.strip(), f"{total} {INSTRUCTIONS}"
    cells = [
        TaskCell("markdown", "\n\n".join(filter(None, parts))),
        TaskCell("code", "from minimax_lessons import check"),
    ]
    lesson, shown = "", set[TaskCell]()
    for position, id in enumerate(_in_working_order(tasks), 1):
        task = tasks[id]
        if not task.lesson or task.lesson != lesson:  # lessons use one name for different things
            lesson, shown = task.lesson, set()
        cells.append(TaskCell("markdown", f"## {position}. {task.title} ({_points(points[id])})"))
        cells += [c for c in task.cells if c not in shown and _stands_in_for(c) not in tasks]
        shown.update(c for c in task.cells if c.role == "shared")
    built = [_as_notebook_cell(cell, index) for index, cell in enumerate(cells)]
    stamp = {"version": __version__, "assignment": title, "cells": _digest(built)}
    notebook = nbformat.v4.new_notebook(cells=built, metadata={"kernelspec": KERNEL, STAMP: stamp})
    return f"{nbformat.writes(notebook)}\n".encode()


def is_unused_handout(content: bytes) -> bool:
    """Whether a file is a handout that no one has changed or run."""
    try:
        notebook = json.loads(content)
        return bool(notebook["metadata"][STAMP]["cells"] == _digest(notebook["cells"]))
    except (ValueError, KeyError, TypeError):
        return False


def _digest(cells: list[Any]) -> str:
    work = [["".join(cell["source"]), cell.get("outputs")] for cell in cells]
    return hashlib.sha256(json.dumps(work).encode()).hexdigest()[:16]


def _in_working_order(tasks: dict[str, Task]) -> list[str]:
    """The instructor's order, except that an answer comes before the answers that use it."""

    def with_its_needs(id: str) -> list[str]:
        needs = [need for need in map(_stands_in_for, tasks[id].cells) if need in tasks]
        return [*(each for need in needs for each in with_its_needs(need)), id]

    return list(dict.fromkeys(each for id in tasks for each in with_its_needs(id)))


def _stands_in_for(cell: TaskCell) -> str:
    role, _, id = cell.role.partition(":")
    return id if role == "instead-of" else ""


def _points(amount: float) -> str:
    return f"{number(amount)} point{'' if amount == 1 else 's'}"


def _as_notebook_cell(cell: TaskCell, index: int) -> Any:
    if cell.kind == "markdown":
        return nbformat.v4.new_markdown_cell(cell.source, id=f"cell{index}")
    role = cell.role if cell.role.startswith(("answer:", "check:")) else ""
    metadata = {"tags": [*filter(None, [role]), "nbval-ignore-output"]}
    id = role.replace(":", "-") or f"cell{index}"
    return nbformat.v4.new_code_cell(cell.source, id=id, metadata=metadata)
