"""Which lessons a notebook holds, and how it is split. Nothing here starts a kernel."""

import json

import pytest

from minimax_lessons import GameError
from minimax_lessons.classroom.notebooks import lessons, lessons_in, read_cells
from minimax_lessons.classroom.plan import make_plan
from minimax_lessons.classroom.statements import statements
from tests.classroom.handins import RIGHT, as_colab_saves_it, code, notebook, short


def cells_of(book):
    return read_cells(json.dumps(book).encode())


@pytest.mark.parametrize("lesson", lessons(), ids=lambda lesson: lesson.name)
@pytest.mark.parametrize("solved", [True, False])
def test_every_lesson_and_answer_is_found_without_ids_tags_or_prose(lesson, solved):
    book = as_colab_saves_it(notebook(lesson.name[:2], solved))
    assert lessons_in(cells_of(book)) == [lesson]
    cells = cells_of({"cells": [cell for cell in book["cells"] if cell["cell_type"] == "code"]})
    assert lessons_in(cells) == [lesson]
    answers = make_plan(cells, [lesson]).answer_cells
    assert {id: len(found) for id, found in answers.items()} == {e.id: 1 for e in lesson.exercises}


@pytest.mark.parametrize(
    "source, numbers",
    [("def best_move(game, state): pass", ["03"]), ("def best_move(grid): pass", ["03", "04"])],
)
def test_a_helper_is_not_taken_for_another_lessons_answer(source, numbers):
    assert [lesson.name[:2] for lesson in lessons_in(cells_of(short(RIGHT, source)))] == numbers


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_notebook_saved_on_windows(encoding):
    text = json.dumps({"cells": [code("x = 'é'\r\ny = 1")]}, ensure_ascii=False, indent=1)
    assert read_cells(text.replace("\n", "\r\n").encode(encoding))[0].source == "x = 'é'\ny = 1"


def test_a_cell_is_split_into_whole_statements():
    source = "é = 'é'; b = 2\n\n@cache\ndef f():\n    return '''\n!x\n'''  # why\nprint(1,\n  2)"
    assert [(each.line, each.code) for each in statements(source)] == [
        (1, "é = 'é'"),
        (1, "b = 2"),
        (3, "@cache\ndef f():\n    return '''\n!x\n'''"),
        (8, "print(1,\n  2)"),
    ]


@pytest.mark.parametrize("source", ["x = 1\n" * 5001, "#" * 500_001], ids=["statements", "length"])
def test_too_much_code_is_refused(source):
    with pytest.raises(GameError, match="more code than the limit"):
        make_plan(cells_of(short(source)), [])
