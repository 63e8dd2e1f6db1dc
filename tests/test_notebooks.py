"""Every notebook: built from its source, and run under nbval."""

import re
import subprocess
import sys
from types import SimpleNamespace

import nbformat
import pytest

from minimax_lessons import diagnose
from minimax_lessons.checking import Question
from minimax_lessons.course import catalog, project
from tools.build_notebooks import NOTEBOOKS, WIDGET_VIEW, build, run, tasks

SOURCES = sorted((NOTEBOOKS / "source").glob("*.py"))
LESSONS = [source for source in SOURCES if source.name[:2].isdigit()]
each_source = pytest.mark.parametrize("source", SOURCES, ids=lambda path: path.stem)


def built(source, folder=""):
    return NOTEBOOKS / folder / f"{source.stem}.ipynb"


def nbval(path, mode="--nbval-lax"):
    command = [sys.executable, "-m", "pytest", mode, "--nbval-current-env", "-rf", "-q", path]
    return subprocess.run(command, capture_output=True, encoding="utf-8", errors="replace")


def tagged(notebook, kind):
    tags = (tag for cell in notebook.cells for tag in cell.metadata.get("tags", []))
    return [tag.partition(":")[2] for tag in tags if tag.startswith(f"{kind}:")]


@each_source
def test_the_notebooks_match_their_source(source):
    def text(notebook):
        return [(cell.id, cell.source, cell.metadata) for cell in notebook.cells]

    mend = f"run: python tools/build_notebooks.py {source.stem}"
    assert nbformat.read(built(source), 4) == build(source, solved=False), mend
    solution = nbformat.read(built(source, "solutions"), 4)
    assert text(solution) == text(build(source, solved=True)), mend
    assert all(cell.execution_count for cell in solution.cells if cell.cell_type == "code")
    if source in LESSONS:
        assert (NOTEBOOKS / "tasks" / f"{source.stem}.json").read_text("utf-8") == tasks(source), (
            mend
        )
    assert WIDGET_VIEW not in str(solution) and "'stderr'" not in str(solution)


@each_source
@pytest.mark.parametrize("folder", ["", "solutions"], ids=["blank", "solved"])
def test_it_passes_under_nbval(source, folder):
    finished = nbval(built(source, folder))
    assert finished.returncode == 0, finished.stdout


@pytest.mark.parametrize("source", LESSONS, ids=lambda path: path.stem)
def test_a_lesson_has_its_exercises_blank_for_students_and_right_in_the_solution(source):
    blank, solved = build(source, solved=False), nbformat.read(built(source, "solutions"), 4)
    number = int(source.name[:2])
    exercises = catalog.by_lesson()[number]
    assert tagged(blank, "answer") == tagged(blank, "check") == [e.id for e in exercises]
    assert len(exercises) >= (3 if number else 1)
    assert "SOLUTION" not in str(blank)
    assert not number or "nbval-check-output" in str(solved)
    cells = {cell.id: cell for cell in solved.cells}
    for exercise in exercises:
        shown = cells[f"check-{exercise.id}"].outputs[-1].data["text/plain"]
        assert shown.startswith("✓ Passed") and "earns no marks" not in shown


@each_source
def test_every_picture_has_a_text_alternative(source):
    cells = nbformat.read(built(source, "solutions"), 4).cells
    shown = [output.get("data", {}) for cell in cells for output in cell.get("outputs", [])]
    images = [tag for data in shown for tag in re.findall("<img[^>]*", data.get("text/html", ""))]
    assert images and all(re.search(r'alt="\w', tag) for tag in images)
    assert not any("image/png" in data for data in shown)


@each_source
def test_links_between_lessons_lead_somewhere(source):
    links = re.findall(r"\]\((\w+\.ipynb)\)", source.read_text(encoding="utf-8"))
    assert [link for link in links if not (NOTEBOOKS / link).exists()] == []


def test_nbval_fails_exactly_the_check_of_a_wrong_answer(tmp_path):
    notebook = build(SOURCES[0], solved=False)
    code = [cell for cell in notebook.cells if cell.cell_type == "code"]
    answer = next(index for index, cell in enumerate(code) if cell.id == "answer-first-block")
    code[answer].source = "my_move = (2, 1)"
    nbformat.write(notebook, tmp_path / "wrong.ipynb")
    failed = re.findall(r"^FAILED \S+::Cell (\d+)", nbval(tmp_path / "wrong.ipynb").stdout, re.M)
    assert failed == [str(answer + 1)]


def test_plain_nbval_passes_a_right_notebook_that_was_run_and_saved(tmp_path):
    nbformat.write(run(build(SOURCES[0], solved=True)), tmp_path / "right.ipynb")
    assert nbval(tmp_path / "right.ipynb", "--nbval").returncode == 0


def test_exercise_ids_are_unique():
    assert len(catalog.by_id()) == sum(map(len, [*catalog.by_lesson().values(), project.EXERCISES]))


@pytest.mark.parametrize(
    "question", [e for e in catalog.by_id().values() if isinstance(e, Question)], ids=lambda e: e.id
)
def test_a_question_explains_its_common_wrong_answers(question):
    assert diagnose(question.id, ...).status == "not attempted"
    assert question.mistakes
    for mistake in question.mistakes:  # none is hidden by the right answer or an earlier mistake
        answers = []
        mistake.fits(SimpleNamespace(matches=answers.append))  # collects what `equals` was given
        assert {diagnose(question.id, answer).mistake for answer in answers} == {mistake.id}
    for nonsense in None, "?", [[]], {1: 2}, float("nan"), print:
        assert diagnose(question.id, nonsense).status == "wrong"
