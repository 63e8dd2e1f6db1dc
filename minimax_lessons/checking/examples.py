"""The check that a handout gives for a private exercise: a few examples, and no reference."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from minimax_lessons.checking.coding import Coding
from minimax_lessons.checking.equality import same_value
from minimax_lessons.checking.evidence import Case, Fault, Run
from minimax_lessons.checking.verdict import brief, show


@dataclass(eq=False, kw_only=True)
class Example(Case):
    gives: Any


def example(*args: Any, gives: Any) -> Example:
    """The arguments of one call, and its right result."""
    return Example(args, f"the example `{', '.join(map(brief, args))}`", gives=gives)


def check_examples(answer: Callable[..., Any], *examples: Example) -> None:
    """As `check`, on these examples alone."""
    results = {id(each): each.gives for each in examples}

    def judge(run: Run) -> Fault | None:
        right = results[id(run.case)]
        if same_value(run.result, right):
            return None
        return Fault(f"`{brief(run.result)}`", f"`{brief(right)}`")

    name = getattr(answer, "__name__", "the answer")
    exercise = Coding("", name, cases=lambda: examples, reference=answer, judge=judge, hint="")
    verdict = exercise.diagnose(answer)
    if verdict.status == "passed":
        verdict = replace(verdict, summary=f"{verdict.summary} Grading tries other inputs too.")
    show(verdict)
