"""Record what the current version promises and gives, in tests/release/VERSION.

    python -m tools.pin_release

Run it once, on the final code of a release. Earlier releases' pins stay in force, so the
notebooks pinned here are only those of the lessons that gained an exercise.
"""

import gc
import json
import shutil
import tempfile
from pathlib import Path
from types import SimpleNamespace

import minimax_lessons
from minimax_lessons.checking import Mistake, Question
from minimax_lessons.classroom.notebooks import lessons
from minimax_lessons.cli import main
from tests.classroom.handins import hand_in, notebook
from tests.classroom.test_assignments import CANVAS, EXAMPLE, MIXED, answered
from tests.release.test_promises import ASSIGNED, parameters
from tests.test_docs import PAGES, blocks

VERSION = minimax_lessons.__version__.rpartition(".")[0]
FOLDER = Path(__file__).parents[1] / "tests/release" / VERSION
COMMANDS = [
    "list",
    "assign folder --out a.ipynb --gradescope a.zip",
    "grade in --out out --assignment folder --roster a.csv --column Grade --layout files",
    "site --out out --assignment folder",
    "exam --tree a.txt --out out --strict --right-to-left --bounds final --paper letter",
    "exam --seed 1 --count 2 --out out --search expectimax --first min",
]
SEEDED = [
    f"exam_tree(seed={seed}, ties=True, strict=True, right_to_left=True).outline()"
    for seed in range(3)
]


def pin(name: str, content: object) -> None:
    text = json.dumps(content, indent=1, ensure_ascii=False)
    (FOLDER / f"{name}.json").write_text(text + "\n", encoding="utf-8")


def wrong_values(question: Question) -> dict[str, str]:
    named = {}
    for mistake in question.mistakes:
        answers = []
        mistake.fits(SimpleNamespace(matches=answers.append))  # collects what `equals` was given
        named |= {repr(answer): mistake.id for answer in answers}
    return named


def pin_grades(source: Path, out: Path, kept: list[str], *options: str) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        shutil.copytree(out, scratch, dirs_exist_ok=True)
        assert main(["grade", str(source), "--out", scratch, "--timeout", "300", *options]) == 0
        for name in kept:
            shutil.copy(Path(scratch, name), out)


def pin_assignment(folder: Path) -> None:
    shutil.copytree(EXAMPLE, folder / "homework")
    main(["assign", str(folder / "homework"), "--out", str(handout := folder / "handout.ipynb")])
    hand_in(folder / "class/againc_103_53_hw.ipynb", answered(handout, MIXED))
    handout.unlink()
    (folder / "roster.csv").write_text(CANVAS, encoding="utf-8")
    (folder / "results").mkdir()
    overrides = "student,exercise,points,comment\n103,minimax,12.5,Close.\n"
    (folder / "results/overrides.csv").write_text(overrides, encoding="utf-8")
    options = "--assignment", str(folder / "homework"), "--roster", str(folder / "roster.csv")
    pin_grades(folder / "class", folder / "results", ASSIGNED, *options)


if __name__ == "__main__":
    (FOLDER / "results").mkdir(parents=True)
    names = {name: getattr(minimax_lessons, name) for name in minimax_lessons.__all__}
    new = [e for lesson in lessons() for e in lesson.exercises if e.since == VERSION]
    exercises = {lesson.name: {e.id: e.variable for e in lesson.exercises} for lesson in lessons()}
    signatures = {name: parameters(name) for name in sorted(names)}
    pin("promises", {"signatures": signatures, "commands": COMMANDS, "lessons": exercises})
    pin("mistakes", sorted({thing.id for thing in gc.get_objects() if type(thing) is Mistake}))
    pin("wrong_values", {e.id: wrong_values(e) for e in new if isinstance(e, Question)})
    pin("results", {call: repr(eval(call, names)) for call in SEEDED})
    pin("examples", {page.name: blocks(page, "python") for page in sorted(PAGES)})
    for lesson in lessons():
        if any(exercise in new for exercise in lesson.exercises):
            hand_in(FOLDER / f"class/right/{lesson.name}.ipynb", notebook(lesson.name[:2]))
    pin_grades(FOLDER / "class", FOLDER / "results", ["grades.csv"])
    pin_assignment(FOLDER / "assignment")
