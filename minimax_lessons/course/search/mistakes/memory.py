"""Mistakes of a search that remembers states, within one call or from one call to the next."""

from collections import defaultdict
from collections.abc import Callable
from typing import Any, cast
from uuid import uuid4

from minimax_lessons.checking import Evidence, Mistake, brief
from minimax_lessons.course.search.cases import Stage, TreeCase, unshared
from minimax_lessons.course.search.judging import Attempt
from minimax_lessons.course.search.sampling import failed_stage, sample


def _right_with_new_names(evidence: Evidence) -> bool:
    """Whether 20 trees that had a wrong value all get the right one with new node names."""
    wrong = [cast(TreeCase, a.case) for a in evidence.once(sample) if not a.value_is_right]
    renamed = (TreeCase(c.stage, c.tree, c.first, suffix=uuid4().hex) for c in wrong[:20])
    return len(wrong) >= 20 and all(Attempt(evidence.run(case)).is_right for case in renamed)


def differs_between_runs(evidence: Evidence, aspect: Callable[[Attempt], Any]) -> bool:
    """Whether some case was run twice, and the two attempts differ in this aspect."""
    seen = defaultdict(set)
    for run in evidence.history:
        if not run.error:
            seen[run.case].add(aspect(Attempt(run)))
    return any(len(aspects) > 1 for aspects in seen.values())


def value_varies(evidence: Evidence) -> bool:
    """Whether some value is wrong, and the same tree got two different values."""
    is_wrong = not all(a.value_is_right for a in evidence.once(sample))
    return is_wrong and differs_between_runs(
        evidence, lambda a: brief(a.value if a.is_pair else a.result)
    )


def _keeps_data(evidence: Evidence) -> bool:
    """Whether the value varies although the search always starts with the same leaf."""
    return (
        value_varies(evidence)
        and bool(evidence.once(sample)[0].reads)
        and not differs_between_runs(evidence, lambda a: next(iter(a.reads), None))
    )


def right_without_repeats(evidence: Evidence) -> list[Attempt]:
    """If a tree with repeated states failed: the attempt on a copy without them, if it is right."""
    if evidence.failure.error or failed_stage(evidence) is not Stage.SHARED:
        return []
    failed = cast(TreeCase, evidence.failure.case)
    attempt = Attempt(evidence.run(TreeCase(Stage.PLAIN, unshared(failed.tree), failed.first)))
    return [attempt] if attempt.is_right else []


def _skips_repeats(evidence: Evidence) -> bool:
    """Whether it also fails where the repeated state has one leaf, and so is never cut off."""
    attempts = evidence.once(right_without_repeats)
    if not attempts:
        return False
    has_vectors = isinstance(attempts[0].right[0][0], tuple)
    low, middle, high = ((n, -n) if has_vectors else n for n in (1, 5, 9))
    both = [middle]
    trees = [[both, low], [both, high]], [[high, both], [low, both]]
    return any(evidence.run(TreeCase(Stage.SHARED, tree)).fault for tree in trees)


STALE_CACHE = Mistake(
    "cache-keyed-wrongly",
    "a cache confuses two different states",
    "Can two different states get the same key? Two games may use the same state names.",
    _right_with_new_names,
)
MEMORY = [
    STALE_CACHE,
    Mistake(
        "state-kept-between-calls",
        "data from one search is still there in the next",
        "The same tree got different answers. Look for a global variable, or a default "
        "argument that is a list or a dict.",
        _keeps_data,
    ),
    Mistake(
        "repeated-state-skipped",
        "a state that is reached twice is skipped the second time",
        "A search for a path may skip a repeated state. Here both parents need its value.",
        _skips_repeats,
    ),
]
