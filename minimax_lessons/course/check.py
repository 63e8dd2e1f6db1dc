"""`diagnose`, `check` and `tally`: how a notebook marks its exercises."""

import difflib
from collections import Counter
from typing import Any

from IPython.display import Markdown

from minimax_lessons import GameError
from minimax_lessons.checking import Verdict, show
from minimax_lessons.course import catalog
from minimax_lessons.course.snapshot import Snapshot, notebook_variables

HOW_TO_REACH = (
    "A check counts only if it has been run since the kernel started, and a wrong answer stops a "
    "run of many cells. Click the first cell that has not been run, and choose "
    "**Run > Run Selected Cell and All Below**. Do this again after each wrong answer."
)

# For `tally`: what `check` last said of each exercise, and the answer as it was then.
_latest: dict[str, Verdict] = {}
_snapshots: dict[str, Snapshot] = {}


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
    verdict = diagnose(id, answer)
    variable = catalog.by_id()[id].variable
    is_named_answer = notebook_variables().get(variable) is answer
    # An experiment with another function does not replace a named answer that has passed.
    if is_named_answer or not _has_passed_as(id, variable):
        _record(id, verdict, variable if is_named_answer else getattr(answer, "__name__", ""))
    show(verdict)


def tally(lesson: int) -> Markdown:
    """How the lesson's exercises stand. An answer that changed after its check is marked again."""
    if lesson not in catalog.by_lesson():
        raise GameError(f"There is no lesson {lesson!r}. Give its number, as in tally(3).")
    verdicts = {exercise.id: _current(exercise.id) for exercise in catalog.by_lesson()[lesson]}
    lines = [
        f"- `{id}`: {verdict.heading if verdict else '○ Not checked'}"
        for id, verdict in verdicts.items()
    ]
    counts = Counter(verdict.status if verdict else "unchecked" for verdict in verdicts.values())
    if counts["unchecked"]:
        total = f"{counts['passed']} passed so far, and {counts['unchecked']} not checked yet."
        lines += ["", HOW_TO_REACH]
    else:
        total = f"{counts['passed']} of {len(verdicts)} passed."
    return Markdown("\n".join([f"**{total}**", "", *lines]))


def _record(id: str, verdict: Verdict, name: str) -> None:
    _latest[id], _snapshots[id] = verdict, Snapshot(name)


def _has_passed_as(id: str, name: str) -> bool:
    return id in _latest and _latest[id].status == "passed" and _snapshots[id].name == name


def _current(id: str) -> Verdict | None:
    """The verdict on the answer as it is at present, or None if it has not been checked."""
    if id in _latest and _snapshots[id].is_out_of_date():
        name, variables = _snapshots[id].name, notebook_variables()
        if name not in variables:
            return None
        _record(id, diagnose(id, variables[name]), name)
    return _latest.get(id)
