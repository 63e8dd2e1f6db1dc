"""What each release promised and gave, recorded from that release's own code.

A pin changes only where it held a wrong result or a poorer name, and the commit says so.
The verdicts on planted answers are compared where those answers are tested.
"""

import csv
import gc
import inspect
import json
import shutil
from math import inf
from pathlib import Path

import pytest

import minimax_lessons
from minimax_lessons import GameTree, diagnose, expectimax
from minimax_lessons.checking.verdict import Mistake
from minimax_lessons.classroom.marks import TROUBLES
from minimax_lessons.classroom.notebooks import lessons
from minimax_lessons.cli import build_parser, main
from tests.classroom.handins import grades

ASSIGNED = ["grades.csv", "totals.csv", "gradebook.csv"]


def each_release_with(name):
    releases = sorted(path.parent for path in Path(__file__).parent.glob(f"*/{name}"))
    assert releases
    return pytest.mark.parametrize("release", releases, ids=lambda path: path.name)


def promised(release, what):
    return json.loads((release / "promises.json").read_bytes())[what]


def pinned(release, name):
    return json.loads((release / f"{name}.json").read_bytes())


def assert_same_table(new_file, old_file):
    """Columns may have been added, and the grader's own version changes."""
    now, then = (
        list(csv.DictReader(file.read_text("utf-8-sig").splitlines()))
        for file in (new_file, old_file)
    )
    kept = [name for name in then[0] if name != "version"]
    assert [[row[name] for name in kept] for row in now] == [
        [row[name] for name in kept] for row in then
    ]


def parameters(name):
    """A public function's parameters, as "first", "second=None" and "*option=3"."""
    thing = minimax_lessons
    for part in name.split("."):
        thing = getattr(thing, part)
    if not callable(thing) or thing is minimax_lessons.GameError or thing is minimax_lessons.Trace:
        return []
    return [
        {p.KEYWORD_ONLY: "*", p.VAR_POSITIONAL: "...", p.VAR_KEYWORD: "**"}.get(p.kind, "")
        + p.name
        + ("" if p.default is p.empty else f"={getattr(p.default, '__name__', p.default)}")
        for p in inspect.signature(thing).parameters.values()
    ]


@each_release_with("promises.json")
def test_every_call_that_worked_still_works(release):
    for name, then in promised(release, "signatures").items():
        now = parameters(name)
        positional = [parameter for parameter in then if not parameter.startswith("*")]
        assert now[: len(positional)] == positional, name
        assert set(then) <= set(now), name
        assert all("=" in added for added in set(now) - set(then)), name


@each_release_with("promises.json")
def test_commands_keep_their_flags(release):
    for command in promised(release, "commands"):
        assert build_parser().parse_args(command.split()).command == command.split()[0]


@each_release_with("promises.json")
def test_lessons_keep_their_exercises(release):
    now = {lesson.name: {e.id: e.variable for e in lesson.exercises} for lesson in lessons()}
    for name, exercises in promised(release, "lessons").items():
        assert exercises.items() <= now[name].items()


@each_release_with("answered.ipynb")
def test_an_answered_notebook_gets_the_same_grades(release, tmp_path):
    arguments = ["--out", str(tmp_path), "--timeout", "300"]
    assert main(["grade", str(release / "answered.ipynb"), *arguments]) == 0
    then = grades(release)
    now = [{name: row[name] for name in then[0]} for row in grades(tmp_path)]
    assert [row for row in then if row not in now] == []


@each_release_with("class")
def test_a_class_that_answered_every_exercise_gets_the_same_grades(release, tmp_path):
    shutil.copytree(release / "results", tmp_path, dirs_exist_ok=True)  # as that release left it
    (tmp_path / "grades.csv").unlink()
    assert main(["grade", str(release / "class"), "--out", str(tmp_path), "--timeout", "300"]) == 0
    assert_same_table(tmp_path / "grades.csv", release / "results/grades.csv")


@each_release_with("assignment")
def test_an_assignment_gets_the_same_marks(release, tmp_path):
    folder = release / "assignment"
    shutil.copy(folder / "results/overrides.csv", tmp_path)
    options = ["--assignment", str(folder / "homework"), "--roster", str(folder / "roster.csv")]
    assert main(["grade", str(folder / "class"), "--out", str(tmp_path), *options]) == 0
    for name in ASSIGNED:
        assert_same_table(tmp_path / name, folder / "results" / name)


@each_release_with("verdicts.json")
def test_every_pinned_verdict_still_has_its_test(release):
    tests = {path.stem: path.read_text("utf-8") for path in release.parents[1].rglob("test_*.py")}
    for key in pinned(release, "verdicts"):
        file, name = key.partition("[")[0].split("::")
        assert f"def {name}(" in tests[file]


@each_release_with("mistakes.json")
def test_every_mistake_keeps_its_id(release):
    lessons()  # loads every exercise
    now = {thing.id for thing in gc.get_objects() if type(thing) is Mistake}
    now |= TROUBLES.keys()
    assert set(pinned(release, "mistakes")) - now == set()


@each_release_with("wrong_values.json")
def test_wrong_values_keep_their_names(release):
    for id, answers in pinned(release, "wrong_values").items():
        assert {text: diagnose(id, eval(text, {"inf": inf})).mistake for text in answers} == answers


@each_release_with("results.json")
def test_seeded_calls_give_the_same_results(release):
    names = {name: getattr(minimax_lessons, name) for name in minimax_lessons.__all__}
    then = pinned(release, "results")
    assert {call: repr(eval(call, dict(names))) for call in then} == then


@each_release_with("examples.json")
def test_the_examples_of_its_manual_run(release, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for blocks in pinned(release, "examples").values():
        names = {}
        for block in blocks:
            exec(block, names)  # each holds its own assertions


@pytest.mark.parametrize("name", ["tree.txt", "tree.efg"])
@each_release_with("tree.txt")
def test_a_saved_tree_opens_whole(release, name):
    tree = GameTree.load(release / name)
    assert tree.player_names == ("You", "The house")
    assert [(node.name, node.moves) for node, _ in tree.initial.walk() if node.children] == [
        ("Start", ("safe", 'say "go"')),
        ("Coin", ("heads", "tails")),
        ("Reply", ("low", "high")),
    ]
    assert expectimax(tree, tree.initial) == (pytest.approx(5), 1)
