"""Build the student and solution notebooks from notebooks/source.

    python tools/build_notebooks.py          every lesson
    python tools/build_notebooks.py 03 07    only those

It also writes notebooks/tasks, which holds what a handout needs of each exercise.

docs/extending.md describes the sources.
"""

import hashlib
import json
import os
import re
import sys
from collections import Counter
from pathlib import Path

import jupytext
import nbformat
from nbclient import NotebookClient
from nbformat import NotebookNode

from minimax_lessons import __version__
from minimax_lessons.classroom.notebooks import KERNEL, STAMP

NOTEBOOKS = Path(__file__).parents[1] / "notebooks"
METADATA = {"kernelspec": KERNEL, STAMP: {"version": __version__}}
HANDOUT_ONLY = "handout-only", "task:", "instead-of:"
HEADING = re.compile(r"^#+ Exercise: (.+)$", re.M)
WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"
BLOCK = re.compile(r"^( *)# BEGIN SOLUTION\n(.*?)^ *# END SOLUTION$", re.S | re.M)
VALUE = re.compile(r'^( *(?:\w+ =|"[^"]*":) ).*?(,?)  # SOLUTION$', re.M)


def without_solution(code: str) -> str:
    code = BLOCK.sub(r"\1raise NotImplementedError  # Replace this line with your code.", code)
    return VALUE.sub(r"\1...\2", code)


def with_solution(code: str) -> str:
    return BLOCK.sub(lambda block: block[2].rstrip("\n"), code).replace("  # SOLUTION", "")


def build(source: Path, *, solved: bool) -> NotebookNode:
    """The notebook for a source, not yet run."""
    notebook = nbformat.v4.new_notebook(metadata=METADATA)
    seen: Counter[str] = Counter()
    for cell in jupytext.read(source, fmt="py:percent").cells:
        tags = [tag for tag in cell.metadata.get("tags", []) if not tag.startswith("for:")]
        if any(tag.startswith(HANDOUT_ONLY) for tag in tags):
            continue
        # Ids come from the content, so that a rebuild changes only the cells that changed.
        seen[cell.source] += 1
        cell.id = hashlib.sha256(f"{seen[cell.source]}{cell.source}".encode()).hexdigest()[:12]
        for kind, _, exercise in (tag.partition(":") for tag in tags.copy()):
            if kind in ("answer", "check"):
                cell.id = f"{kind}-{exercise}"
            if kind == "answer":  # the grader's clue once an editor has dropped tags and ids
                cell.source = f"# Your answer to: {exercise}\n{cell.source}"
        if cell.cell_type == "code":
            cell.source = (with_solution if solved else without_solution)(cell.source)
            if "nbval-check-output" not in tags:  # pictures, widgets and timings vary by machine
                tags.append("nbval-ignore-output")
        cell.metadata = {"tags": tags} if tags else {}
        notebook.cells.append(cell)
    return nbformat.from_dict(notebook)


def tasks(source: Path) -> str:
    """For each exercise, the cells that a handout needs, as JSON."""
    cells = jupytext.read(source, fmt="py:percent").cells
    tags = (tag for cell in cells for tag in cell.metadata.get("tags", []))
    ids = [tag.removeprefix("answer:") for tag in tags if tag.startswith("answer:")]
    return json.dumps({id: task(id, cells) for id in ids}, indent=1, ensure_ascii=False) + "\n"


def task(id: str, cells: list[NotebookNode]) -> dict:
    tags = [cell.metadata.get("tags", []) for cell in cells]
    answer = next(at for at, own in enumerate(tags) if f"answer:{id}" in own)
    headed = [at for at in range(answer) if HEADING.search(cells[at].source)]
    in_lesson = [at for at in headed if not any(tag.startswith("task:") for tag in tags[at])]
    text = next((at for at in headed if f"task:{id}" in tags[at]), None) or in_lesson[-1]
    *_, title, words = HEADING.split(cells[text].source)
    chosen = []
    for at, cell in enumerate(cells):
        roles = [tag for tag in tags[at] if tag.startswith(("answer:", "check:", "instead-of:"))]
        is_set_up = f"for:{id}" in tags[at] or "for:all" in tags[at] and at < answer
        if at == text or is_set_up or roles in ([f"answer:{id}"], [f"check:{id}"]):
            source = words.strip() if at == text else without_solution(cell.source)
            source = f"# Your answer to: {id}\n{source}" if at == answer else source
            role = "".join(roles) or ("shared" if "for:all" in tags[at] else "")
            chosen.append({"kind": cell.cell_type, "source": source, "role": role})
    return {"title": title[0].upper() + title[1:], "cells": chosen}


def run(notebook: NotebookNode) -> NotebookNode:
    """Run a notebook, and keep of each widget only its still picture."""
    client = NotebookClient(notebook, record_timing=False, coalesce_streams=True)
    client.execute(env=os.environ | {"TQDM_DISABLE": "1"})  # a slow machine would save its bars
    notebook.metadata = METADATA
    for cell in notebook.cells:
        for output in list(cell.get("outputs", [])):
            if output.get("data", {}).pop(WIDGET_VIEW, None) and len(output.data) == 1:
                cell.outputs.remove(output)
    return notebook


def main(prefixes: list[str]) -> None:
    for source in sorted((NOTEBOOKS / "source").glob("*.py")):
        if source.name.startswith(tuple(prefixes or [""])):
            name = source.with_suffix(".ipynb").name
            nbformat.write(build(source, solved=False), NOTEBOOKS / name)
            nbformat.write(run(build(source, solved=True)), NOTEBOOKS / "solutions" / name)
            if source.name[:2].isdigit():
                (NOTEBOOKS / "tasks" / f"{source.stem}.json").write_text(tasks(source), "utf-8")
            print("built", name)


if __name__ == "__main__":
    main(sys.argv[1:])
