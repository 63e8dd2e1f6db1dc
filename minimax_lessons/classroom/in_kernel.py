"""What the grader's own cells do inside the kernel: set it up, and check an answer."""

import os
import random
import sys
from typing import Any

from IPython.core.getipython import get_ipython
from IPython.display import display

from minimax_lessons.checking import Exercise
from minimax_lessons.checking.limits import Discard
from minimax_lessons.checking.mistakes import OUTPUT_FLOOD
from minimax_lessons.classroom import private
from minimax_lessons.classroom.marks import MARK_TYPE, MAX_OUTPUT, Mark, cause_of, trouble
from minimax_lessons.course import catalog

EXERCISES = catalog.by_id()
SHELL: Any = get_ipython()
LINE_MAGICS_LEFT_OUT = "pip", "conda", "mamba", "micromamba", "uv"
CELL_MAGICS_LEFT_OUT = "bash", "sh", "script", "sx", "system", "!"


class OutputFlood(BaseException):
    """Stops a statement that prints without end. `except Exception` does not catch it."""


class Meter(Discard):
    """Keeps nothing of what a statement prints, and stops the statement if it is too much."""

    def write(self, text: str) -> int:
        if self.printed + len(text) > MAX_OUTPUT:
            raise OutputFlood(f"more than {MAX_OUTPUT:,} characters were printed")
        return super().write(text)


def prepare(private_source: str) -> None:
    """From here on nothing is displayed, no shell command is run, and chance is repeatable."""

    def reset_meter(_: object) -> None:
        meter.printed = 0

    def leave_out(*_: object) -> list[str]:
        return []

    sys.stdout = sys.stderr = meter = Meter()
    EXERCISES.update(private.load(private_source))
    os.environ["MPLBACKEND"] = "agg"  # which keeps a chart open from one statement to the next
    SHELL.events.register("pre_run_cell", reset_meter)
    SHELL.display_formatter.format = lambda *_, **__: ({}, {})
    SHELL.InteractiveTB.set_mode("Minimal")
    SHELL.ask_exit = sys.exit  # otherwise `exit()` stops the kernel during a later statement
    SHELL.system = SHELL.getoutput = leave_out
    SHELL.magics_manager.magics["line"].update(dict.fromkeys(LINE_MAGICS_LEFT_OUT, leave_out))
    SHELL.magics_manager.magics["cell"].update(dict.fromkeys(CELL_MAGICS_LEFT_OUT, leave_out))
    random.seed(0)


def report(id: str, given_as: str) -> None:
    """Check the exercise's own name, and then any other that the student's check passes."""
    exercise = EXERCISES[id]
    mark = _mark(exercise, exercise.variable)
    if mark.status != "passed" and given_as not in ("", exercise.variable):
        other = _mark(exercise, given_as)
        is_blank = mark.status == "not attempted" or mark.mistake == "undefined"
        if other.status == "passed" or is_blank and other.status == "wrong":
            mark = other
            mark.summary += f"\nThe check names `{given_as}`, so that is what was marked."
    display({MARK_TYPE: vars(mark)}, raw=True)


def _mark(exercise: Exercise, name: str) -> Mark:
    id = exercise.id
    if name not in SHELL.user_ns:
        return trouble(id, "undefined", f"The notebook does not define `{name}`.")
    verdict = exercise.diagnose(SHELL.user_ns[name])
    if verdict.borrowed:
        summary = "It gives the right answers, but leaves the work to the package."
        return trouble(id, "package-search", summary, status="flagged")
    if verdict.timed_out:
        return trouble(id, "timeout", verdict.summary)
    cause = OUTPUT_FLOOD.id if verdict.mistake == OUTPUT_FLOOD.id else cause_of(verdict.summary)
    if verdict.status == "wrong" and cause:
        return trouble(id, cause, verdict.summary)
    mark = Mark(id, verdict.status, verdict.summary, hint=verdict.hint)
    mark.yours, mark.expected = verdict.yours, verdict.expected
    mark.share, mark.score = verdict.share, verdict.score
    if likely := verdict.likely:
        mark.mistake, mark.mistake_name, mark.hint = likely.id, likely.name, likely.hint
    if verdict.picture:
        mark.svg, mark.description = verdict.picture.svg, verdict.picture.description
    if where := verdict.location:
        mark.where, mark.where_source = where.evidence, where.source
        mark.where_svg = where.picture.svg if where.picture else ""
    return mark
