"""`diagnose`, `check` and `tally`: how a notebook marks its exercises."""

import difflib
from typing import Any

from IPython.display import Markdown

from minimax_lessons import GameError
from minimax_lessons.checking import Verdict, show
from minimax_lessons.course import catalog

_latest: dict[str, Verdict] = {}  # what `check` last said of each exercise, for `tally`


def diagnose(id: str, answer: Any) -> Verdict:
    """Mark an answer. The verdict has a `status`, a `mistake` and a `message`."""
    exercises = catalog.by_id()
    if not isinstance(id, str) or id not in exercises:
        nearest = difflib.get_close_matches(str(id), exercises, n=1)
        mend = f"Did you mean {nearest[0]!r}?" if nearest else "The id is in the exercise's cell."
        raise GameError(f"There is no exercise {id!r}. {mend}")
    return exercises[id].diagnose(answer)


def check(id: str, answer: Any) -> None:
    """Mark an answer and show the feedback. It raises only if the answer is wrong."""
    _latest[id] = diagnose(id, answer)
    show(_latest[id])


def tally(lesson: int) -> Markdown:
    """How the lesson's exercises stood when each was last checked in this kernel."""
    if lesson not in catalog.by_lesson():
        raise GameError(f"There is no lesson {lesson!r}. Give its number, as in tally(3).")
    verdicts = {exercise.id: _latest.get(exercise.id) for exercise in catalog.by_lesson()[lesson]}
    lines = [
        f"- `{id}`: {verdict.heading if verdict else '○ Not checked since the kernel started'}"
        for id, verdict in verdicts.items()
    ]
    passed = sum(verdict.status == "passed" for verdict in verdicts.values() if verdict)
    return Markdown("\n".join([f"**{passed} of {len(verdicts)} passed.**", "", *lines]))
