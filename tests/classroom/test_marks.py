"""The mark is what the student sees, and no file, machine or clock changes it in silence."""

import os
import subprocess
import sys
import threading
import time

import psutil
import pytest

from minimax_lessons.classroom import runner, workers
from minimax_lessons.classroom.lesson_files import lessons_folder
from minimax_lessons.cli import main
from tests.classroom.handins import RIGHT, SWAPPED, code, grades, hand_in, notebook, short

COST, STACK, BLOCK, MINIMAX = (
    "check('deepening-cost', states_evaluated)",
    "check('call-stack', stack_at_i)",
    "check('first-block', my_move)",
    "check('minimax', my_minimax)",
)
FILL = "def fill(marks): marks.extend('ABFI')"
# student -> their cells, and the status of the exercise that is checked in them
NOTEBOOKS = {
    "loop": (["total = 0\nfor d in range(1, 5): total += 7**d", "states_evaluated = total", COST],
             "passed"),
    "filled": ([FILL, "MARKS = []\nfill(MARKS)", "stack_at_i = list(MARKS)", STACK], "passed"),
    "popped": (["stack_at_i = list('ABFI')", "print(stack_at_i.pop())", STACK], "wrong"),
    "sum": (["states_evaluated = sum(7**d for d in (1, 2, 3, 4))", COST, "sum = 585"], "passed"),
    "asks": ([RIGHT + "print(my_minimax(input()))", MINIMAX], "passed"),
    "late helper": (["my_move = square()", BLOCK, "def square(): return 1, 2"], "passed"),
    "shell": (["!touch made\nif True:\n    !touch made\n%pip install x", "%%bash\ntouch made",
               "import os\nmy_move = os.path.exists('made') or (1, 2)", BLOCK], "passed"),
    "renamed": (["my_move = ...\nmine = 1, 2", "check('first-block', mine)"], "passed"),
    "edited check": (["my_move = 0, 0", "check('first-block', (1, 2))"], "wrong"),
    "line": (["x = 1\n\ndef my_minimax(game, state):\n    return 1 / 0", MINIMAX], "wrong"),
}  # fmt: skip


def grade(source, out, *options):
    assert main(["grade", str(source), "--out", str(out), *options]) == 0
    return grades(out)


def attempted(rows, student):
    return {
        row["exercise"]: row["status"]
        for row in rows
        if row["student"] == student and row["status"] != "not attempted"
    }


@pytest.fixture(scope="module")
def out(tmp_path_factory):
    folder = tmp_path_factory.mktemp("marks")
    books = {student: short(*cells) for student, (cells, _) in NOTEBOOKS.items()}
    books["no imports"] = {"cells": [code(RIGHT)]}
    books["mixed"] = short(
        SWAPPED, "def new_grid(): return [[' '] * 3 for _ in 'abc']", "deepest = 0",
        "check('how-deep', deepest)",
    )  # fmt: skip
    books["markdown"] = notebook("00")
    for cell in books["markdown"]["cells"]:
        if cell["id"] == "answer-first-block":
            cell["cell_type"] = "markdown"
    books["deleted check"] = notebook("00")
    cells = books["deleted check"]["cells"]
    cells[:] = [c for c in cells if c["id"] != "check-first-block"] + [code("my_move = 0")]
    for student, book in books.items():
        hand_in(folder / f"in/{student}/a.ipynb", book)
    hand_in(folder / "in/two files/a.ipynb", short("stack_at_i = list('ABFI')", STACK))
    hand_in(folder / "in/two files/b.ipynb", short(RIGHT, MINIMAX))

    name = "00_start_here.ipynb"
    shipped = (lessons_folder() / "solutions" / name).read_bytes()
    for student, place, copy in [
        ("started", f"solutions/{name}", shipped),
        ("other release", f"solutions/{name}", notebook("00", first_block="my_move = [1, 2]")),
        ("clone", f"tests/release/1.0/class/right/{name}", notebook("00")),
        ("moved", "answers.ipynb", shipped),
    ]:
        hand_in(folder / "in" / student / name, notebook("00", solved=False))
        hand_in(folder / "in" / student / place, copy)
    hand_in(folder / "in/clone/minimax_lessons/__init__.py", b"")
    hand_in(folder / "in/own solutions/solutions/a.ipynb", short("my_move = 1, 2", BLOCK))
    grade(folder / "in", folder / "out", "--timeout", "300")
    return folder / "out"


def page(out, student):
    return (out / f"feedback/{student}.html").read_text("utf-8")


@pytest.mark.parametrize("student", NOTEBOOKS)
def test_the_status_is_the_one_that_the_student_saw(out, student):
    assert list(attempted(grades(out), student).values()) == [NOTEBOOKS[student][1]]


@pytest.mark.parametrize(
    "student, expected",
    [
        ("mixed", {"minimax": "wrong", "tictactoe-grid": "passed", "how-deep": "wrong"}),
        ("two files", {"minimax": "passed", "call-stack": "passed"}),
        ("no imports", {"minimax": "passed"}),
        ("deleted check", {"first-block": "passed"}),
        ("own solutions", {"first-block": "passed"}),
        ("markdown", {}),
        ("started", {"": "solution"}),
        ("clone", {}),
        ("other release", {"": "duplicate"}),
        ("moved", {"": "duplicate"}),
    ],
)
def test_all_of_the_students_own_work_counts_and_nothing_else(out, student, expected):
    assert attempted(grades(out), student) == expected


def test_the_feedback_shows_the_code_and_what_was_done_to_it(out):
    assert "<pre>states_evaluated = total</pre>" in page(out, "loop")
    assert "total += 7**d" in page(out, "loop")
    assert "Line 7 of cell 2, <code>print(my_minimax(input()))</code>, was" in page(out, "asks")
    assert "line 4, in my_minimax" in page(out, "line")
    assert "in a Markdown cell" in page(out, "markdown")
    assert "imports were run first" in page(out, "no-imports")


def test_running_out_of_time_is_an_error_that_is_graded_again(tmp_path, capsys):
    slow = "import time\nmy_move = [1]\nmy_move.append(time.sleep(600) or 2)"
    path = hand_in(tmp_path / "a.ipynb", short(slow, BLOCK))
    [row] = grade(path, tmp_path / "out", "--timeout", "4")
    assert (row["status"], row["mistake"]) == ("error", "timeout")
    assert "Not final" in capsys.readouterr().out
    [stored] = (tmp_path / "out/.marks").iterdir()
    before = stored.stat().st_mtime_ns
    grade(path, tmp_path / "out", "--timeout", "4")
    assert stored.stat().st_mtime_ns > before


def test_a_notebooks_total_time_is_capped(tmp_path, monkeypatch):
    monkeypatch.setattr(runner, "SPARE_TIMEOUTS", 0)
    path = hand_in(tmp_path / "a.ipynb", short(*["while True: pass"] * 99, "my_move = 1, 2", BLOCK))
    [row] = grade(path, tmp_path / "out", "--timeout", "2")
    assert row["mistake"] == "timeout" and "total time" in page(tmp_path / "out", "a")


@pytest.mark.skipif(sys.platform != "linux", reason="finds the kernel by its name")
def test_a_kernel_that_is_paused_in_a_check_still_passes(tmp_path):
    """The answer gives its process a name, so that it can be paused from outside in mid-call."""
    answer = RIGHT.replace("my_minimax", "search") + (
        "def my_minimax(game, state, first=[True]):\n"
        "    if first and first.pop():\n"
        "        ctypes.CDLL(None).prctl(15, b'pause-me')\n"
        "        time.sleep(1)\n"
        "    return search(game, state)"
    )
    path = hand_in(tmp_path / "a.ipynb", short("import ctypes, time", answer, MINIMAX))
    paused, finished = threading.Event(), threading.Event()

    def pause():
        while not paused.is_set() and not finished.wait(0.05):
            ours = psutil.Process().children(recursive=True)
            for process in psutil.process_iter(["name"]):
                if process.info["name"] == "pause-me" and process in ours:
                    paused.set()
                    process.suspend()
                    time.sleep(17)
                    process.resume()

    threading.Thread(target=pause, daemon=True).start()
    rows = grade(path, tmp_path / "out", "--timeout", "600")
    finished.set()
    assert paused.is_set() and attempted(rows, "a") == {"minimax": "passed"}
    assert "passed over" not in page(tmp_path / "out", "a")


@pytest.mark.parametrize("failures, status", [(2, "passed"), (3, "error")])
def test_a_kernel_that_fails_to_start_is_tried_again(tmp_path, monkeypatch, failures, status):
    confined, commands = runner.sandbox.confined, [[sys.executable, "-c", "1 / 0"]] * failures
    monkeypatch.setattr(runner.sandbox, "confined", lambda *a: (commands or [confined(*a)]).pop())
    hand_in(tmp_path / "in/ann.ipynb", short("my_move = 1, 2", BLOCK))
    hand_in(tmp_path / "in/bob.ipynb", short("my_move = [1, 2]", BLOCK))
    rows = grade(tmp_path / "in", tmp_path / "out", "--jobs", "1")
    assert [row["status"] for row in rows] == [status, "passed"]
    assert [row["status"] for row in grade(tmp_path / "in", tmp_path / "out")] == ["passed"] * 2


def test_a_fault_of_the_machine_does_not_end_the_run_and_no_old_page_stays(tmp_path, monkeypatch):
    def fail(plan, **options):
        raise SystemError("from psutil")

    monkeypatch.setattr(workers, "mark_notebook", fail)
    hand_in(tmp_path / "in/ann.ipynb", short(BLOCK))
    assert grade(tmp_path / "in", tmp_path / "out")[0]["mistake"] == "not-run"
    (tmp_path / "out/feedback/my notes.html").touch()
    (tmp_path / "in/ann.ipynb").rename(tmp_path / "in/Ann.ipynb")
    grade(tmp_path / "in", tmp_path / "out")
    pages = sorted(path.name for path in (tmp_path / "out/feedback").iterdir())
    assert pages == ["Ann.html", "my notes.html"]


def test_it_says_how_the_input_was_read_and_keeps_ids_and_late_marks(tmp_path):
    hand_in(tmp_path / "in/łukasz_LATE_0012_901_a.ipynb", b"not a notebook")
    hand_in(tmp_path / "in/ann_13_902_a.ipynb", b"not a notebook")
    command = [sys.executable, "-m", "minimax_lessons", "grade", "in", "--out", "out"]
    environment = os.environ | {"PYTHONIOENCODING": "cp1252"}
    printed = subprocess.check_output(command, cwd=tmp_path, env=environment)
    assert printed.startswith(b"2 students, from Canvas file names") and rb"\u0142ukasz" in printed
    found = [(row["student"], row["id"], row["late"]) for row in grades(tmp_path / "out")]
    assert found == [("ann", "13", ""), ("łukasz", "0012", "yes")]
