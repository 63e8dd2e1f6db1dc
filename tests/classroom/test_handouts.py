"""Every exercise of the course can be assigned alone."""

import builtins
import json
import symtable

import jupytext
import nbformat
import pytest
from IPython.display import display

from minimax_lessons.classroom.lesson_files import lessons_folder
from minimax_lessons.classroom.tasks import course_tasks
from minimax_lessons.cli import main
from minimax_lessons.course import catalog
from minimax_lessons.course import check as checks
from tests.classroom.handins import grades
from tests.test_notebooks import nbval
from tools.build_notebooks import with_solution

SOLUTIONS = {
    tag.removeprefix("answer:"): with_solution(cell.source)
    for source in (lessons_folder() / "source").glob("*.py")
    for cell in jupytext.read(source, fmt="py:percent").cells
    for tag in cell.metadata.get("tags", [])
    if tag.startswith("answer:")
}
each_exercise = pytest.mark.parametrize("id", catalog.by_id())


def handout(folder, *ids, solved=False):
    tables = "".join(f'[[exercise]]\nid = "{id}"\npoints = 7\n' for id in ids)
    (folder / "assignment.toml").write_text(f'title = "Alone"\n{tables}', encoding="utf-8")
    assert main(["assign", str(folder), "--out", str(folder / "handout.ipynb")]) == 0
    notebook = nbformat.read(folder / "handout.ipynb", 4)
    nbformat.validate(notebook)
    for cell in notebook.cells:
        if solved and cell.id.startswith("answer-"):
            cell.source = SOLUTIONS[cell.id.removeprefix("answer-")]
    return notebook


def code_of(notebook):
    return [cell.source for cell in notebook.cells if cell.cell_type == "code"]


def globals_used(table):
    own = {s.get_name() for s in table.get_symbols() if s.is_global() and s.is_referenced()}
    return own.union(*map(globals_used, table.get_children()))


@each_exercise
def test_alone_its_blank_runs_and_its_solution_passes(id, tmp_path, monkeypatch):
    monkeypatch.setenv("MPLBACKEND", "agg")
    for solved, status in (False, "not attempted"), (True, "passed"):
        names = {"__name__": "__main__", "display": display}
        code = "\n".join(code_of(handout(tmp_path, id, solved=solved)))
        exec(code, names)
        verdict = checks._latest.pop(id)
        assert (verdict.status, verdict.borrowed) == (status, False)
        used = globals_used(symtable.symtable(code, "handout", "exec"))
        assert used - names.keys() - vars(builtins).keys() == set()


@each_exercise
def test_its_task_holds_no_answer_and_no_link_to_a_lesson(id):
    text = "\n".join(cell.source for cell in course_tasks()[id].cells)
    assert [other for other, solution in SOLUTIONS.items() if solution in text] == []
    assert ".ipynb" not in text and "SOLUTION" not in text


def test_tasks_from_one_lesson_share_their_imports_and_each_has_its_picture(tmp_path):
    code = code_of(handout(tmp_path, "return-order", "minimax", "call-stack"))
    assert sum("import inf" in cell for cell in code) == 1
    assert sum("draw(uneven)" in cell for cell in code) == 2


def test_all_together_the_blank_passes_nbval_and_the_solutions_earn_the_points(tmp_path):
    ids = list(catalog.by_id())[::-1]  # so that answers are listed before those that they use
    solved = handout(tmp_path, *ids, solved=True)
    finished = nbval(tmp_path / "handout.ipynb")
    assert finished.returncode == 0, finished.stdout
    (path := tmp_path / "solved.ipynb").write_text(json.dumps(solved), encoding="utf-8")
    options = ["--assignment", str(tmp_path), "--timeout", "300", "--out", str(tmp_path / "out")]
    assert main(["grade", str(path), *options]) == 0
    points = {row["exercise"]: row["points"] for row in grades(tmp_path / "out")}
    assert points == dict.fromkeys(ids, "7")
