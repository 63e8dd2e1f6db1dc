"""Tests that tell a mistake from the evidence, and the mistakes that any function can make."""

import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import Any

from minimax_lessons.checking.evidence import Evidence, Run
from minimax_lessons.checking.limits import TooSlow
from minimax_lessons.checking.verdict import Mistake

Test = Callable[[Evidence], bool]
FLOOD = 100_000  # characters printed by one call on a small input
# A wrong result can have any shape or depth, so a test that meets one of these errors does not fit.
SHAPE_ERRORS = TypeError, ValueError, LookupError, AttributeError, ArithmeticError, RecursionError


def always(holds: Callable[[Run], Any]) -> Test:
    """The answer returns on every case in the sample, and `holds(run)` is true of each run."""
    return lambda evidence: all(run.error is None and holds(run) for run in evidence.sample())


def at_failure(holds: Callable[[Run], Any]) -> Test:
    """The first failure is a wrong result, not an error, and `holds(run)` is true of that run."""
    return lambda evidence: evidence.failure.error is None and holds(evidence.failure)


def like(*functions: Callable[..., Any]) -> Test:
    """The answer returns what one of these wrong functions returns, on every case in the sample."""

    def agrees(evidence: Evidence, wrong: Callable[..., Any]) -> bool:
        return always(lambda run: evidence.same(run.result, wrong(*run.case.arguments())))(evidence)

    return lambda evidence: any(agrees(evidence, wrong) for wrong in functions)


def raises(kind: type[BaseException], pattern: str = "") -> Test:
    """The first failure is an error of this kind, whose text matches the regular expression."""
    return lambda evidence: (
        isinstance(error := evidence.failure.error, kind) and bool(re.search(pattern, str(error)))
    )


def first_that_fits(mistakes: Iterable[Mistake], evidence: Any) -> Mistake | None:
    for mistake in mistakes:
        with suppress(*SHAPE_ERRORS):
            if mistake.fits and mistake.fits(evidence):
                return mistake
    return None


OUTPUT_FLOOD = Mistake(
    "output-flood",
    "the code prints without end",
    "Look for a `print` in a loop that never stops.",
    lambda evidence: raises(TooSlow)(evidence) and evidence.failure.printed > FLOOD,
)
NEVER_ENDING = [
    Mistake(
        "endless-recursion",
        "the recursion never reaches its base case",
        "Does the function stop when the game is over, and does each call go to a new state?",
        raises(RecursionError),
    ),
    OUTPUT_FLOOD,
    Mistake(
        "endless-loop",
        "a loop never ends",
        "Look at each `while`. What changes to make it stop?",
        raises(TooSlow),
    ),
]
MISSING_RETURN = Mistake(
    "missing-return",
    "the function ends without returning anything",
    "Printing an answer does not return it. Does every path through the function reach a return?",
    always(lambda run: run.result is None),
)
