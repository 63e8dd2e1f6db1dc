"""More runs of a search that has failed, for the tests of its mistakes to share.

`wrong_values`, `wrong_moves` and `right_results` each give the whole sample or nothing, so
that a mistake about moves is looked for only when all the values are right, and so on.
"""

import re
from collections.abc import Callable
from typing import Any, cast

from minimax_lessons.checking import Evidence
from minimax_lessons.course.search.cases import SearchCase, Stage
from minimax_lessons.course.search.judging import Attempt, attempt_of

Test = Callable[[Evidence], Any]
Selection = Callable[[Evidence], list[Attempt]]
SAMPLED_STAGES = Stage.PLAIN, Stage.REPEATED_TURNS, Stage.CHANCE, Stage.LARGE


def failed_stage(evidence: Evidence) -> Stage:
    return cast(SearchCase, evidence.failure.case).stage


def sample(evidence: Evidence) -> list[Attempt]:
    """About 300 attempts up to the stage that failed, wrong ones first. Empty if one raises."""
    stage, cases = failed_stage(evidence), cast(list[SearchCase], evidence.cases)
    if evidence.failure.error or stage not in SAMPLED_STAGES:
        return []
    alike = [case for case in cases if case.stage is stage]
    earlier = cases[: cases.index(alike[0])]
    spread = earlier[:: 1 + len(earlier) // 50] + alike[:: 1 + len(alike) // 250]
    attempts = []
    for case in [evidence.failure.case, *spread, *alike[-11:], *alike[:10]]:
        run = evidence.run(case)
        if run.error:
            return []
        attempts.append(attempt_of(run))
    return sorted(attempts, key=lambda attempt: attempt.is_right)


def wrong_values(evidence: Evidence) -> list[Attempt]:
    """The sample, if every result is a pair and some value is wrong."""
    attempts = evidence.once(sample)
    fits = all(a.is_pair for a in attempts) and not all(a.value_is_right for a in attempts)
    return attempts if fits else []


def wrong_moves(evidence: Evidence) -> list[Attempt]:
    """The sample, if every value is right and some move is wrong."""
    attempts = evidence.once(sample)
    fits = all(a.value_is_right for a in attempts) and not all(a.is_right for a in attempts)
    return attempts if fits else []


def right_results(evidence: Evidence) -> list[Attempt]:
    """The sample, if every result is right."""
    attempts = evidence.once(sample)
    return attempts if all(a.is_right for a in attempts) else []


def given(selection: Selection, holds: Callable[[list[Attempt]], Any]) -> Test:
    """There are such attempts, and `holds` is true of the list of them."""
    return lambda evidence: (attempts := evidence.once(selection)) and holds(attempts)


def every(selection: Selection, holds: Callable[[Attempt], Any]) -> Test:
    """There are such attempts, and `holds` is true of each."""
    return given(selection, lambda attempts: all(map(holds, attempts)))


def either(*tests: Test) -> Test:
    return lambda evidence: any(test(evidence) for test in tests)


def error_says(pattern: str) -> Test:
    """The first failure, or a run for the sample, raised an error that matches the pattern."""

    def test(evidence: Evidence) -> bool:
        evidence.once(sample)
        return any(re.search(pattern, str(run.error)) for run in evidence.history if run.error)

    return test
