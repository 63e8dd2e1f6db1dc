"""Model-written notebooks for the grader to mark."""

import csv
import json

from minimax_lessons.classroom.lesson_files import lessons_folder

RIGHT = """\
def my_minimax(game, state):
    if game.is_terminal(state):
        return game.utility(state, MAX), None
    choose = max if game.to_move(state) == MAX else min
    pairs = [(my_minimax(game, game.result(state, a))[0], a) for a in game.actions(state)]
    return choose(pairs, key=lambda pair: pair[0])
"""
SWAPPED = RIGHT.replace("== MAX", "!= MAX")


def notebook(lesson="03", solved=True, **answers):
    """A lesson as a dict. An answer is a cell's source, or a list of cells that ends with it."""
    folder = lessons_folder() / ("solutions" if solved else "")
    book = json.loads(next(folder.glob(f"{lesson}_*.ipynb")).read_bytes())
    cells = []
    for cell in book["cells"]:
        sources = answers.get(cell["id"].removeprefix("answer-").replace("-", "_"))
        if sources is not None:
            *helpers, cell["source"] = [sources] if isinstance(sources, str) else sources
            cells += map(code, helpers)
        cells.append(cell | {"outputs": []} if "outputs" in cell else cell)
    return book | {"cells": cells}


def code(source):
    return {"cell_type": "code", "source": source, "metadata": {}, "outputs": []}


def short(*sources):
    """A notebook of these cells alone, below the usual imports."""
    return {"cells": [*map(code, ["from minimax_lessons import MAX, MIN, check", *sources])]}


def as_colab_saves_it(book):
    cells = [
        {k: v for k, v in cell.items() if k != "id"} | {"metadata": {}} for cell in book["cells"]
    ]
    return book | {"cells": cells, "metadata": {"kernelspec": {"name": "conda-env-ai-py"}}}


def hand_in(path, book):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(book if isinstance(book, bytes) else json.dumps(book).encode())
    return path


def grades(folder):
    with (folder / "grades.csv").open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))
