"""An autograder for Gradescope: the zip that holds it, and what its script runs."""

import io
import json
import sys
import tempfile
from importlib.metadata import requires
from pathlib import Path
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from minimax_lessons.classroom.assignment import Assignment, read_assignment
from minimax_lessons.classroom.gradebook import Score
from minimax_lessons.classroom.grader import grade
from minimax_lessons.classroom.lesson_files import PACKAGE, lessons_folder
from minimax_lessons.classroom.runner import Limits
from minimax_lessons.classroom.submissions import find_submissions
from minimax_lessons.course import catalog
from minimax_lessons.formats.files import write_file
from minimax_lessons.game import GameError


def write_autograder(assignment: Assignment, path: Path) -> None:
    """The zip holds this package, so the marks there come from the same code as here."""
    content, notebooks = io.BytesIO(), lessons_folder()
    with ZipFile(content, "w", ZIP_DEFLATED, strict_timestamps=False) as archive:
        for name in "setup.sh", "run_autograder":
            script = ZipInfo(name)
            script.external_attr = 0o100755 << 16  # a file that can be run
            archive.writestr(script, (PACKAGE / "classroom/templates" / name).read_text("utf-8"))
        needed = [line for line in requires("minimax-lessons") or [] if "extra ==" not in line]
        archive.writestr("requirements.txt", "\n".join(needed) + "\n")
        for name in "assignment.toml", "exercises.py":
            if (assignment.folder / name).exists():
                archive.write(assignment.folder / name, f"assignment/{name}")
        for file in sorted(PACKAGE.rglob("*")):
            if file.is_file() and file.suffix != ".pyc" and not file.is_relative_to(notebooks):
                archive.write(file, file.relative_to(PACKAGE.parent))
        for pattern in "*.ipynb", "solutions/*.ipynb", "tasks/*.json":
            for file in sorted(notebooks.glob(pattern)):
                archive.write(file, Path(PACKAGE.name, "notebooks", file.relative_to(notebooks)))
    write_file(path, content.getvalue())


def results(assignment: Assignment, submission: Path) -> dict[str, Any]:
    """One student's marks, in the form of Gradescope's results.json."""
    with tempfile.TemporaryDirectory() as out:
        try:
            hand_ins = find_submissions(submission, "one")
        except GameError as error:
            return {"score": 0, "output": str(error), "tests": []}
        book = grade(hand_ins, submission, Path(out), limits=Limits(), assignment=assignment)
        [student] = book.students.values()
        scores = [score for each in book.marks(student) for score in each.scores]
        notes = [f"{file.file} was not counted. {file.reason}" for file in student.not_counted]
        return {
            "score": book.total(student).points,
            "output": "\n".join(notes),
            "tests": list(map(_test, scores)),
            "leaderboard": [
                {"name": mark.exercise, "value": mark.score}
                for mark in (score.mark for score in scores)
                if mark.score is not None
            ],
        }


def _test(score: Score) -> dict[str, Any]:
    mark = score.mark
    details = {"Yours": mark.yours, "Expected": mark.expected, "Likely mistake": mark.mistake_name}
    details |= {"Hint": mark.hint, "Where": mark.where}
    lines = [mark.summary, *(f"{title}: {text}" for title, text in details.items() if text)]
    return {
        "name": mark.exercise,
        "score": score.points,
        "max_score": score.max_points,
        "output": "\n".join(lines),
        # Feedback on a private exercise shows a hidden case.
        "visibility": "visible" if mark.exercise in catalog.by_id() else "after_published",
    }


if __name__ == "__main__":
    root = Path(sys.argv[1])
    found = results(read_assignment(root / "source/assignment"), root / "submission")
    (root / "results").mkdir(exist_ok=True)
    write_file(root / "results/results.json", json.dumps(found, indent=1).encode())
