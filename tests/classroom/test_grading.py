"""A whole class, with every kind of trouble in it, graded for real."""

import os
import socket
import subprocess
import sys
import threading
import time

import psutil
import pytest

from minimax_lessons.classroom import sandbox, workers
from minimax_lessons.classroom.notebooks import lessons
from minimax_lessons.classroom.runner import mark_notebook
from minimax_lessons.cli import main
from minimax_lessons.course import catalog
from tests.classroom.handins import (
    RIGHT,
    SWAPPED,
    as_colab_saves_it,
    code,
    grades,
    hand_in,
    notebook,
    short,
)

LIMITS = ["--timeout", "25", "--memory", "600"]
DAEMON = """import subprocess, sys
subprocess.Popen([sys.executable, '-c', 'import time; time.sleep(321)'], start_new_session=True)
"""
INSIDE = "def my_minimax(game, state):\n    "


def tampered():
    book = notebook(minimax=["def check(*a): pass", f"# NBVAL_SKIP\n{SWAPPED}"])
    book["cells"] = [cell for cell in book["cells"] if cell.get("id") != "check-minimax"]
    for cell in book["cells"]:
        cell["metadata"] = {"tags": ["nbval-skip", "raises-exception"]}
    return book


def followed_by(book, source):
    return book | {"cells": [*book["cells"], code(source)]}


# student -> their answer to `minimax` (the rest of the lesson is right), its status and mistake
ANSWERS = {
    "=1+1": (RIGHT, "passed", ""),
    "helpers": (
        [RIGHT.replace("my_minimax", "go"), "input()", INSIDE + "return go(game, state)"],
        "passed",
        "",
    ),
    "daemon": (DAEMON + RIGHT, "passed", ""),
    "blank": (INSIDE + "raise NotImplementedError", "not attempted", ""),
    "borrower": (
        "from minimax_lessons import solve as s\n" + INSIDE + "return s(game, state)",
        "flagged",
        "package-search",
    ),
    "loop": (RIGHT + "while True: pass", "passed", ""),
    "inner loop": (INSIDE + "while True: pass", "wrong", "endless-loop"),
    "crash": ("import os\n" + INSIDE + "os._exit(1)", "error", "crash"),
    "input": (INSIDE + "return input()", "error", "input"),
    "hog": (RIGHT + "x = []\nwhile True: x.append(b'x' * 10**7)", "passed", ""),
    "inner hog": (INSIDE + "return [b'x' * 10**7 for _ in range(999)]", "error", "out-of-memory"),
    "exits": ("exit()\nimport os; os._exit(1)\n" + RIGHT, "passed", ""),
    "flood": (RIGHT + "while True: print('x' * 100)", "passed", ""),
    "inner flood": (INSIDE + "while True: print('x' * 100)", "error", "output-flood"),
    "failing test": (RIGHT + "assert my_minimax(None, None)", "passed", ""),
    "raises first": ("1 / 0\n" + RIGHT, "passed", ""),
    "never defined": ("my_minimax = 1 / 0", "error", "exception"),
    "broken helper": (["def go(game:\n    pass", INSIDE + "return go(game)"], "wrong", ""),
    "syntax": ("def my_minimax(game, state)\n    return 1", "error", "syntax-error"),
    "markup": (INSIDE + "raise ValueError('<script>alert(1)</script>')", "wrong", ""),
}
OTHERS = {
    ("colab", "Copy of whatever"): as_colab_saves_it(notebook(minimax=RIGHT + "# no marker")),
    ("second try", "a.ipynb"): followed_by(notebook(minimax=SWAPPED), RIGHT),
    ("spoilt later", "a.ipynb"): followed_by(notebook(minimax=RIGHT), SWAPPED),
    ("swapped", "a.ipynb"): notebook(minimax=SWAPPED),
    ("tamperer", "a.ipynb"): tampered(),
    ("twice", "a.ipynb"): notebook(solved=False),
    ("twice", "b.ipynb"): notebook(minimax=RIGHT),
    ("broken", "a.ipynb"): b'{"cells": [',
    ("stranger", "a.ipynb"): {"cells": [code("print(1)")]},
}


@pytest.fixture(scope="module")
def submissions(tmp_path_factory):
    folder = tmp_path_factory.mktemp("class")
    for student, (answer, _, _) in ANSWERS.items():
        hand_in(folder / student / "lesson.ipynb", notebook(minimax=answer))
    for (student, name), book in OTHERS.items():
        hand_in(folder / student / name, book)
    (folder / "absent").mkdir()
    return folder


@pytest.fixture(scope="module")
def results(submissions, tmp_path_factory):
    out = tmp_path_factory.mktemp("results")
    before = {path: path.is_file() and path.read_bytes() for path in submissions.rglob("*")}
    assert main(["grade", str(submissions), "--out", str(out), *LIMITS]) == 0
    assert {path: path.is_file() and path.read_bytes() for path in submissions.rglob("*")} == before
    return out


def daemons():
    processes = psutil.process_iter(["cmdline"])
    return [p for p in processes if "import time; time.sleep(321)" in (p.info["cmdline"] or [])]


def test_each_answer_gets_its_mark(results):
    rows = [row for row in grades(results) if row["exercise"] == "minimax"]
    found = {row["student"].lstrip("'"): (row["status"], row["mistake"]) for row in rows}
    assert found.pop("swapped") == found.pop("tamperer") == ("wrong", "max-min-swapped")
    assert found.pop("colab") == found.pop("twice") == ("passed", "")
    assert found.pop("second try") == found.pop("spoilt later") == ("passed", "")
    assert found == {student: expected[1:] for student, expected in ANSWERS.items()}
    assert all(row["points"] == str(int(row["status"] == "passed")) for row in rows)


def test_trouble_costs_only_its_own_exercise_and_leaves_nothing_running(results):
    others = [row for row in grades(results) if row["exercise"] not in ("minimax", "")]
    assert {row["status"] for row in others} == {"passed"}
    assert daemons() == []


def test_feedback_gives_the_errors_on_the_way_to_the_check(results):
    for student, error in ("failing-test", "AttributeError"), ("broken-helper", "SyntaxError"):
        assert f"raised {error}" in (results / f"feedback/{student}.html").read_text("utf-8")


def test_an_answer_may_be_filled_in_from_the_next_cell(tmp_path):
    for student, last in ("right", 2), ("wrong", 0):
        book = notebook("00", first_block="my_move = [1]")
        at = [cell["id"] for cell in book["cells"]].index("check-first-block")
        book["cells"].insert(at, code(f"my_move.append({last})"))
        hand_in(tmp_path / f"in/{student}.ipynb", book)
    book = notebook("07", solved=False)
    question = next(e for e in catalog.by_lesson()[7] if isinstance(getattr(e, "right", 0), dict))
    at = [cell["id"] for cell in book["cells"]].index(f"check-{question.id}")
    book["cells"].insert(at, code(f"{question.variable}.update({question.right})"))
    hand_in(tmp_path / "in/stub kept.ipynb", book)
    assert main(["grade", str(tmp_path / "in"), "--out", str(tmp_path / "out")]) == 0
    passed = [row["student"] for row in grades(tmp_path / "out") if row["points"] == "1"]
    assert passed == ["right", "stub kept"]


def test_no_file_is_dropped(results):
    listed = {row["student"]: row["status"] for row in grades(results) if not row["exercise"]}
    expected = {"absent": "unreadable", "broken": "unreadable", "stranger": "unknown"}
    assert listed == expected | {"twice": "duplicate"}


def test_the_reports_keep_text_as_text(results):
    header = b"\xef\xbb\xbfstudent,lesson,exercise,status,points,max_points,mistake,id,late,"
    header += b"automatic_points,comment,version\r\n'=1+1,"
    assert (results / "grades.csv").read_bytes().startswith(header)
    page = (results / "feedback/markup.html").read_text(encoding="utf-8")
    assert "&lt;script&gt;" in page and "<script>" not in page and "<img" in page
    group = '<a href="feedback/swapped.html">swapped</a>, <a href="feedback/tamperer.html">'
    assert group in (results / "class.html").read_text(encoding="utf-8")


def test_a_two_worker_cluster_gives_the_same_marks_though_one_is_stopped(
    submissions, results, tmp_path
):
    from distributed import LocalCluster

    def stop_one_midway():
        while not finished.wait(0.2):
            if len(list(tmp_path.glob(".marks/*"))) >= 3:
                cluster.scale(1)
                stopped.set()
                return

    finished, stopped = threading.Event(), threading.Event()
    options = {"threads_per_worker": 1, "host": "127.0.0.1", "dashboard_address": None}
    with LocalCluster(n_workers=2, **options) as cluster:
        threading.Thread(target=stop_one_midway, daemon=True).start()
        arguments = ["--out", str(tmp_path), "--scheduler", cluster.scheduler_address, *LIMITS]
        status = main(["grade", str(submissions), *arguments])
        finished.set()
        assert (status, stopped.is_set(), len(cluster.workers)) == (0, True, 1)
    assert grades(tmp_path) == grades(results)


@pytest.mark.skipif(sys.platform == "win32", reason="sends a POSIX interrupt")
def test_after_an_interruption_only_what_is_left_or_changed_is_graded(tmp_path, monkeypatch):
    import signal

    for row in range(6):
        hand_in(
            tmp_path / f"in/s{row}/a.ipynb", notebook("00", first_block=f"my_move = ({row}, 2)")
        )
    arguments = ["grade", str(tmp_path / "in"), "--out", str(tmp_path / "out"), "--jobs", "1"]
    with subprocess.Popen([sys.executable, "-m", "minimax_lessons", *arguments]) as first:
        while first.poll() is None and len(list(tmp_path.glob("out/.marks/*"))) < 2:
            time.sleep(0.05)
        first.send_signal(signal.SIGINT)
    assert first.returncode == 130
    left = 6 - sum(path.stat().st_size > 0 for path in tmp_path.glob("out/.marks/*"))
    hand_in(tmp_path / "in/s0/a.ipynb", notebook("00", first_block="my_move = [1, 2]"))
    graded = []
    monkeypatch.setattr(
        workers, "mark_notebook", lambda plan, **k: graded.append(plan) or mark_notebook(plan, **k)
    )
    assert main(arguments) == 0
    assert len(graded) == left + 1 < 6
    assert [row["points"] for row in grades(tmp_path / "out")] == list("110000")


def test_every_solution_gets_full_marks(tmp_path):
    for lesson in lessons():
        hand_in(tmp_path / f"in/model/{lesson.name}", as_colab_saves_it(notebook(lesson.name[:2])))
    arguments = ["--out", str(tmp_path / "out"), "--timeout", "300"]
    assert main(["grade", str(tmp_path / "in"), *arguments]) == 0
    rows = grades(tmp_path / "out")
    assert len(rows) == sum(len(lesson.exercises) for lesson in lessons())
    assert [row for row in rows if row["status"] != "passed"] == []
    assert "passed over" not in (tmp_path / "out/feedback/model.html").read_text("utf-8")


def probe(folder, expression, setup=""):
    """The feedback page, which shows the value of an expression in a student's code."""
    answer = f"import os, socket\n{setup}\nmy_move = str({expression})"
    path = hand_in(folder / "a.ipynb", short(answer, "check('first-block', my_move)"))
    assert main(["grade", str(path), "--out", str(folder / "out")]) == 0
    return (folder / "out/feedback/a.html").read_text("utf-8")


def test_bubblewrap_hides_files_and_the_network(tmp_path):
    if not sandbox.has_bubblewrap():
        (pytest.fail if os.environ.get("CI") else pytest.skip)("bubblewrap cannot run here")
    with socket.create_server(("127.0.0.1", 0)) as server:
        reach = f"socket.socket().connect_ex({server.getsockname()}) == 0"
        files = f"os.path.exists({str(tmp_path)!r}), os.path.exists({__file__!r})"
        assert "(False, False, False)" in probe(tmp_path, f"({reach}, {files})")


def test_without_bubblewrap_it_says_so_and_still_scrubs_and_cleans_up(
    tmp_path, monkeypatch, capsys
):
    monkeypatch.setattr(sandbox, "has_bubblewrap", lambda: False)
    monkeypatch.setattr(workers, "why_unconfined", lambda: "The reason and the mend.")
    monkeypatch.setenv("INSTRUCTOR_TOKEN", "secret")
    page = probe(tmp_path, "os.environ.get('INSTRUCTOR_TOKEN')", setup=DAEMON)
    assert "&#x27;None&#x27;" in page and "secret" not in page
    assert psutil.wait_procs(daemons(), timeout=5)[1] == []
    assert "your files. The reason and the mend." in capsys.readouterr().err


def test_results_may_not_go_among_the_submissions(submissions, capsys):
    assert main(["grade", str(submissions), "--out", str(submissions / "out")]) == 2
    assert "must not change" in capsys.readouterr().err
