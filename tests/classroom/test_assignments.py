"""An assignment from handout to gradebook. The class and its answers are model-written."""

import csv
import json
import os
import shutil
import subprocess
import sys
from pathlib import Path
from zipfile import ZipFile

import pytest

from minimax_lessons import __version__, diagnose
from minimax_lessons.checking import Question, check_examples, example
from minimax_lessons.classroom import workers
from minimax_lessons.cli import main
from minimax_lessons.course import catalog
from tests.classroom.handins import RIGHT, SWAPPED, grades, hand_in, notebook
from tests.test_notebooks import nbval

EXAMPLE = Path(__file__).parents[2] / "examples/homework"
LINE = """\
def search(game, state):
    if game.is_terminal(state):
        return game.utility(state, MAX), []
    options = []
    for action in game.actions(state):
        value, rest = search(game, game.result(state, action))
        options.append((value, [action] + rest))
    return (max if game.to_move(state) == MAX else min)(options, key=lambda option: option[0])

def best_line(game, state):
    return search(game, state)[1]
"""
RENAMED = "# My own work\n" + LINE.replace("search", "go").replace("options", "found")
VALUES, LEAVES = (catalog.by_id()[id] for id in ("back-up-values", "unread-leaves"))
FIRST = next(iter(VALUES.right))
ALL_RIGHT = {
    "back-up-values": f"{VALUES.variable} = {VALUES.right}",
    "minimax": RIGHT,
    "unread-leaves": f"{LEAVES.variable} = {sorted(LEAVES.right)}",
    "best-line": LINE,
}
MIXED = {
    "back-up-values": f"{VALUES.variable} = {VALUES.right | {FIRST: 999}}",
    "minimax": SWAPPED,
    "best-line": LINE.replace("[action] + rest", "rest + [action]"),
}
BY_PARTS = round(20 - 20 / len(VALUES.right), 2)

CANVAS = """\
Student,ID,SIS User ID,Section,Quiz (7),Homework 2 (8),Current Score
    Points Possible,,,,10.00,100.00,(read only)
"Early, A",101,007,S1,9.00,,90.00
"Late, B",102,008,S1,8.00,,80.00
"Again, C",103,009,S1,7.00,,70.00
"Missing, D",104,010,S1,6.00,,60.00
"""
MOODLE = """\
Identifier,Full name,Status,Grade,Maximum Grade,Last modified (grade),Feedback comments
Participant 101,A Early,Submitted for grading,,100.00,-,
Participant 102,B Late,Submitted for grading - 2 hours late,,100.00,-,
Participant 103,C Again,Submitted for grading,,100.00,-,
Participant 104,D Missing,No submission,,100.00,-,
"""
SYSTEMS = {
    "Canvas": (
        CANVAS,
        "Homework 2 (8)",
        "earlya_101_51_hw|lateb_LATE_102_52_hw|againc_103_53_hw|againc_103_54_hw-1|othere_999_55_hw",
        "earlya_101_51_|lateb_102_52_|againc_103_54_|othere_999_55_",
    ),
    "Moodle": (
        MOODLE,
        "Grade",
        "A Early_101@hw|B Late_102@hw|C Again_103@hw|C Again_103@hw (1)|E Other_999@hw",
        "A Early_101@|B Late_102@|C Again_103@|E Other_999@",
    ),
}


def names(text):
    return text.replace("@", "_assignsubmission_file/").split("|")


def rows(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def answered(handout, answers):
    book = json.loads(handout.read_bytes())
    for cell in book["cells"]:
        cell["source"] = answers.get(cell["id"].removeprefix("answer-"), cell["source"])
    return book


@pytest.fixture
def folder(tmp_path):
    shutil.copytree(EXAMPLE, tmp_path / "homework")
    assert main(["assign", str(tmp_path / "homework"), "--out", str(tmp_path / "hw.ipynb")]) == 0
    return tmp_path


def grade(folder, source, *options):
    places = ["--assignment", str(folder / "homework"), "--out", str(folder / "out")]
    return main(["grade", str(folder / source), *places, "--timeout", "300", *options])


@pytest.mark.parametrize("system", SYSTEMS)
def test_from_handout_to_gradebook(system, folder, capsys, monkeypatch):
    roster, column, files, pages = SYSTEMS[system]
    (folder / "roster.csv").write_text(roster, encoding="utf-8")
    work = ALL_RIGHT, ALL_RIGHT | {"best-line": RENAMED}, {}, MIXED, {}
    with ZipFile(folder / "export.zip", "w") as export:
        for name, answers in zip(names(files), work, strict=True):
            export.writestr(f"{name}.ipynb", json.dumps(answered(folder / "hw.ipynb", answers)))
    out, options = folder / "out", ("export.zip", "--roster", str(folder / "roster.csv"))

    assert grade(folder, *options) == 0
    said = capsys.readouterr().out
    assert f"Marks go in the column {column!r}" in said and "Handed in nothing" in said
    totals = {r["id"]: (r["points"], r["late"], r["status"]) for r in rows(out / "totals.csv")}
    assert totals == {
        "101": ("100", "", "graded"),
        "102": ("100", "yes", "graded"),
        "103": (f"{BY_PARTS:g}", "", "graded"),
        "104": ("0", "", "missing"),
        "999": ("0", "", "unmatched"),
    }
    assert {(r["max_points"], r["version"]) for r in rows(out / "totals.csv")} == {
        ("100", __version__)
    }
    mistakes = {row["exercise"]: row["mistake"] for row in grades(out) if row["id"] == "103"}
    assert (mistakes["minimax"], mistakes["best-line"]) == ("max-min-swapped", "line-reversed")
    assert sorted(ZipFile(out / "feedback.zip").namelist()) == sorted(
        f"{name}feedback.html" for name in names(pages)
    )
    equal = (out / "class.html").read_text("utf-8").partition("Equal answers")[2]
    row = equal.partition("<td>best-line</td>")[2].partition("</tr>")[0].lower()
    assert ("early" in row, "late" in row, "again" in row) == (True, True, False)

    overrides = 'student,exercise,points,comment\n103,minimax,12.5,"No, <b>"\n104,best-line,3,\n'
    (out / "overrides.csv").write_text(overrides, encoding="utf-8")
    monkeypatch.setattr(workers, "mark_notebook", lambda *_, **__: 1 / 0)  # no kernel is needed
    assert grade(folder, *options) == 0
    assert (out / "overrides.csv").read_text("utf-8") == overrides
    before, after = rows(folder / "roster.csv"), rows(out / "gradebook.csv")
    assert [row[column] for row in after[-4:]] == ["100", "100", f"{BY_PARTS + 12.5:g}", "3"]
    assert [row | {column: ""} for row in after] == [row | {column: ""} for row in before]
    page = ZipFile(out / "feedback.zip").read(f"{names(pages)[2]}feedback.html").decode()
    page = " ".join(page.split())
    assert "Points: 12.5 of 30. Your instructor set this mark. The check gave 0." in page
    assert "No, &lt;b&gt;" in page

    with (out / "overrides.csv").open("a", encoding="utf-8") as file:
        file.write("nobody,minimax,1,\n101,maxn,1,\n101,minimax,31,\n103,minimax,1,\n")
    assert grade(folder, *options) == 2
    error = capsys.readouterr().err
    for words in "4 of overrides.csv (nobody", "matches no exercise", "more than the 30", "repeats":
        assert words in error


def test_the_handout_keeps_the_private_parts_back_and_checks_the_examples(folder):
    text = (folder / "hw.ipynb").read_text("utf-8")
    assert "gives=[0, 0]" in text and f'"version": "{__version__}"' in text
    assert not any(word in text for word in ("reference", "exam_tree", "-4", "line-reversed"))
    wrong = {"best-line": "def best_line(game, state):\n    return []"}
    path = folder / "wrong.ipynb"
    path.write_text(json.dumps(answered(folder / "hw.ipynb", wrong)), encoding="utf-8")
    report = nbval(path).stdout
    assert "1 failed" in report and "check_examples" in report


def test_examples_raise_only_for_a_wrong_answer(capsys):
    check_examples(abs, example(-2, gives=2))
    assert "Grading tries other inputs too" in capsys.readouterr().out
    with pytest.raises(AssertionError, match="the example `-2`"):
        check_examples(abs, example(1, gives=1), example(-2, gives=-2))


def test_editing_a_private_exercise_grades_it_again_on_a_cluster_too(folder):
    distributed = pytest.importorskip("distributed")
    hand_in(folder / "in/a.ipynb", answered(folder / "hw.ipynb", {"best-line": LINE}))
    assert grade(folder, "in") == 0
    assert grades(folder / "out")[-1]["status"] == "passed"
    source = folder / "homework/exercises.py"
    edited = source.read_text("utf-8").replace("reference=reference", "reference=lambda g, s: []")
    source.write_text(edited, encoding="utf-8")
    options = {"n_workers": 1, "processes": False, "dashboard_address": None, "protocol": "tcp"}
    with distributed.LocalCluster(**options, host="127.0.0.1") as cluster:
        assert grade(folder, "in", "--scheduler", cluster.scheduler_address) == 0
    assert grades(folder / "out")[-1]["status"] == "wrong"


@pytest.mark.skipif(sys.platform == "win32", reason="Gradescope runs a shell script")
def test_the_gradescope_script_writes_results(folder):
    arguments = ["--out", str(folder / "hw.ipynb"), "--gradescope", str(folder / "auto.zip")]
    assert main(["assign", str(folder / "homework"), *arguments]) == 0
    root = folder / "autograder"
    ZipFile(folder / "auto.zip").extractall(root / "source")
    answers = ALL_RIGHT | {"minimax": SWAPPED}
    hand_in(root / "submission/mine.ipynb", answered(folder / "hw.ipynb", answers))
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    environment = os.environ | {"AUTOGRADER": str(root), "PATH": path}
    subprocess.run(["bash", "-n", root / "source/setup.sh"], check=True)
    subprocess.run(["bash", root / "source/run_autograder"], env=environment, check=True)
    results = json.loads((root / "results/results.json").read_bytes())
    assert results["score"] == 70
    assert [(t["name"], t["score"], t["max_score"], t["visibility"]) for t in results["tests"]] == [
        ("back-up-values", 20, 20, "visible"),
        ("minimax", 0, 30, "visible"),
        ("unread-leaves", 20, 20, "visible"),
        ("best-line", 30, 30, "after_published"),
    ]
    assert "MAX and MIN are swapped" in results["tests"][1]["output"]
    assert "nbval" in (root / "source/requirements.txt").read_text("utf-8")


def test_a_roster_works_without_an_assignment_and_a_copied_solution_is_shown(tmp_path, capsys):
    hand_in(tmp_path / "in/earlya_101_51_lesson.ipynb", notebook("06"))
    (tmp_path / "roster.csv").write_text(CANVAS, encoding="utf-8")
    options = ["--roster", str(tmp_path / "roster.csv"), "--out", str(tmp_path / "out")]
    assert main(["grade", str(tmp_path / "in"), *options, "--timeout", "300"]) == 0
    assert "a new column 'Minimax Lessons'" in capsys.readouterr().out
    marks = [row["Minimax Lessons"] for row in rows(tmp_path / "out/gradebook.csv")]
    assert marks == ["4", "4", "", "", ""]
    equal = (tmp_path / "out/class.html").read_text("utf-8").partition("Equal answers")[2]
    assert "<td>maxn</td>" in equal and "<td>yes</td>" in equal


def test_without_its_assignment_a_handout_is_out_of_its_own_exercises(folder, capsys):
    path = hand_in(folder / "a.ipynb", answered(folder / "hw.ipynb", ALL_RIGHT))
    (folder / "out").mkdir()
    (folder / "out/gradebook.csv").touch()
    assert main(["grade", str(path), "--out", str(folder / "out"), "--timeout", "300"]) == 0
    said = capsys.readouterr().out
    assert "handouts of 'Homework 2'" in said and "from an earlier run" in said
    assert [(r["points"], r["max_points"]) for r in rows(folder / "out/totals.csv")] == [("3", "3")]


def test_a_handout_that_holds_work_is_never_replaced(folder, capsys):
    arguments = ["assign", str(folder / "homework"), "--out", str(folder / "hw.ipynb")]
    assert main(arguments) == 0
    hand_in(folder / "hw.ipynb", answered(folder / "hw.ipynb", ALL_RIGHT))
    assert main(arguments) == 2
    assert "is kept" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("file", "old", "new", "words"),
    [
        ("assignment.toml", '"minimax"\n', '"minimx"\n', "Did you mean 'minimax'"),
        ("assignment.toml", '"unread-leaves"', '"back-up-values"', "twice"),
        ("assignment.toml", "points = 30\n\n", 'points = "30"\n\n', "`points` must be a number"),
        ("assignment.toml", "points = 30\n\n", "points = nan\n\n", "`points` from 0"),
        ("assignment.toml", "points = 30\n\n", "point = 30\n\n", "unknown key `point`"),
        ("assignment.toml", "points = 30\n\n", "points = 3\nby_parts = true\n", "not a list"),
        ("assignment.toml", 'title = "Homework 2"', "", "has no `title`"),
        ("assignment.toml", 'title = "Homework 2"', "title = Homework", "line 1"),
        ("exercises.py", "TASK = ", "1 / 0\nTASK = ", "Line 6 of exercises.py raised ZeroDiv"),
        ("exercises.py", "TASK = ", "TASK = = ", "Line 6 of exercises.py raised SyntaxError"),
        ("exercises.py", "EXERCISES", "TASKS", "must set EXERCISES"),
        ("exercises.py", '"best-line"', '"maxn"', "another id"),
        ("exercises.py", "reference(game, state)[::-1]", "refrence()", "raised NameError"),
        ("exercises.py", "small = GameTree", "small = Tree", "The setup= of 'best-line'"),
        ("exercises.py", "task=TASK,", "", "a task="),
        ("exercises.py", "small, small.initial", "large", "The example 'large'"),
        ("exercises.py", "        return []", "        return None", "On the cases of 'best-line'"),
    ],
)
def test_a_fault_in_the_folder_is_named(folder, capsys, file, old, new, words):
    path = folder / "homework" / file
    path.write_text(path.read_text("utf-8").replace(old, new), encoding="utf-8")
    assert main(["assign", str(folder / "homework"), "--out", str(folder / "new.ipynb")]) == 2
    assert words in capsys.readouterr().err and not (folder / "new.ipynb").exists()


@pytest.mark.parametrize(
    ("right", "answer", "share"),
    [
        ({"A": 1, "B": 2}, {"a": 1, "b": 3}, 1 / 2),
        ({"A": 1, "B": 2}, {"A": 1, "B": ...}, 1 / 2),
        (["A", "B", "C"], "ACB", 1 / 3),
        ([1, 2, 3, 4], [1, 3, 4], 3 / 4),
        ({"E", "F"}, ["E"], 1 / 2),
        ({"E", "F"}, ["E", "E"], 1 / 2),
        ({"E", "F"}, list("ABCDEF"), 2 / 6),
        ({"E", "F"}, 7, 0),
    ],
)
def test_credit_by_parts(right, answer, share):
    assert Question("id", "name", right, hint="").diagnose(answer).share == share


def test_list_and_version(capsys):
    assert main(["list"]) == 0
    listed = [line.split()[1] for line in capsys.readouterr().out.splitlines()]
    assert {diagnose(id, ...).status for id in listed} == {"not attempted"}
    assert len(listed) == len(catalog.by_id())
    with pytest.raises(SystemExit):
        main(["--version"])
    assert capsys.readouterr().out == f"minimax-lessons {__version__}\n"
