"""The grader's status is what a notebook's own checks show when it is run from the top."""

import re
from collections import Counter
from functools import cache
from tempfile import TemporaryDirectory

import nbformat
import pytest
from jupyter_client import AsyncKernelManager
from jupyter_client.kernelspec import KernelSpecManager
from nbclient import NotebookClient

from minimax_lessons.cli import main
from tests.classroom.handins import grades, hand_in
from tests.classroom.styles import STYLES

HEADINGS = {"✓ Passed": "passed", "✗ Not right yet": "wrong", "○ Not attempted": "not attempted"}
CHECK = re.compile(r"""\bcheck\(\s*["']([\w-]+)["']""")


def run_from_the_top(book):
    """The code cells with their outputs, after a run in a new kernel and an empty folder."""
    sources = ["".join(cell["source"]) for cell in book["cells"] if cell["cell_type"] == "code"]
    plain = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(s) for s in sources])
    this_python = AsyncKernelManager(kernel_spec_manager=KernelSpecManager(kernel_dirs=[]))
    with TemporaryDirectory() as folder:
        client = NotebookClient(plain, this_python, allow_errors=True, timeout=300)
        client.execute(cwd=folder, cleanup_kc=True)
    return plain.cells


def statuses_in(cell):
    """The verdicts that a cell shows, in order. A check of an undefined name is an error."""
    for output in cell.outputs:
        text = output.get("data", {}).get("text/plain", "")
        yield from (status for heading, status in HEADINGS.items() if text.startswith(heading))
        if output.get("ename") == "NameError":
            yield "error"


@cache
def seen_by_the_student(name):
    """What the last check of each exercise shows. Nothing of the grader is used."""
    seen = {}
    for cell in run_from_the_top(STYLES[name][0]):
        if exercises := CHECK.findall(cell.source):
            seen.update(zip(exercises, statuses_in(cell), strict=True))
    return seen


@pytest.fixture(scope="module")
def rows(tmp_path_factory):
    """The rows of grades.csv, for a class in which each notebook is one student's."""
    folder, out = tmp_path_factory.mktemp("class"), tmp_path_factory.mktemp("results")
    for name, (book, _) in STYLES.items():
        hand_in(folder / name / "homework.ipynb", book)
    assert main(["grade", str(folder), "--out", str(out), "--timeout", "300"]) == 0
    return grades(out)


@pytest.mark.parametrize("name", STYLES)
def test_a_notebook_shows_what_it_was_written_to_show(name):
    assert seen_by_the_student(name) == STYLES[name][1]


def test_the_notebooks_show_each_status_several_times():
    counts = Counter(status for name in STYLES for status in seen_by_the_student(name).values())
    assert min(counts[status] for status in HEADINGS.values()) >= 5
    assert counts["error"] >= 2


@pytest.mark.parametrize("name", STYLES)
def test_the_grader_gives_the_status_that_the_student_sees(name, rows):
    seen = seen_by_the_student(name)
    own = [row for row in rows if row["student"] == name and row["exercise"] in seen]
    assert sorted((row["exercise"], row["status"]) for row in own) == sorted(seen.items())
