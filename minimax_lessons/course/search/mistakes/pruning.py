"""Mistakes in the use of alpha and beta."""

from itertools import product
from math import inf

from minimax_lessons.checking import Evidence, Mistake
from minimax_lessons.course.search.bounds import BoundsSeen, bounds_seen
from minimax_lessons.course.search.cases import Stage, TreeCase
from minimax_lessons.course.search.judging import Attempt
from minimax_lessons.course.search.mistakes.memory import right_without_repeats
from minimax_lessons.course.search.mistakes.values import values_like
from minimax_lessons.course.search.sampling import Test, every, given, right_results, wrong_moves
from minimax_lessons.course.search.wrong_searches import STYLES, WrongSearch, anywhere

THREE_PLIES = [[[3, 5], [6, 9]], [[1, 2], [0, 4]]]


def _bounds(evidence: Evidence) -> BoundsSeen:
    return bounds_seen(evidence, TreeCase(Stage.PLAIN, THREE_PLIES))


def starts_with_swapped_bounds(evidence: Evidence) -> bool:
    return not evidence.failure.error and evidence.once(_bounds).are_swapped()


def _takes_bound_for_tie(attempts: list[Attempt]) -> bool:
    """Whether it prunes, and each wrong move comes after a best one, in a tree with cut-offs."""
    return any(a.pruned for a in attempts) and all(
        any(child.children for child in a.tree.children)
        and a.played(*a.order[min(a.order.index(move) for _, move in a.right) :])
        for a in attempts
        if not a.is_right
    )


def _reads_like(*searches: WrongSearch) -> Test:
    """The results are right, and one of these searches, in one style, reads the same leaves."""
    return given(
        right_results,
        lambda attempts: any(
            all(wrong.search(a.tree, style)[1] == a.reads.keys() for a in attempts)
            for wrong, style in product(searches, STYLES)
        ),
    )


_never_prunes = every(right_results, lambda a: not a.pruned)

BOUNDS_SWAPPED = Mistake(
    "bounds-swapped",
    "alpha and beta are swapped",
    "Alpha is the value that MAX can already guarantee, and beta is the value that MIN can. "
    "Check their order in each recursive call.",
    starts_with_swapped_bounds,
)
WRONG_BOUNDS = [
    Mistake(
        "bounds-shared",
        "all calls share one alpha and one beta",
        "Bounds are passed only from a node to its children. Each call needs its own.",
        values_like(*anywhere(shared=True), WrongSearch(shared=True, cuts_first=True)),
    ),
    BOUNDS_SWAPPED.when(
        values_like(*anywhere(down=lambda side, a, b, best: (b, a)), *anywhere(tightens=-1))
    ),
]
BOUND_AS_VALUE = [
    Mistake(
        "bound-taken-for-tie",
        "a move whose search ended in a cut-off is treated as equal to the best",
        "After a cut-off you know only that the move is no better than the best. It may be worse, "
        "so it must not replace the best.",
        given(wrong_moves, _takes_bound_for_tie),
    ),
    Mistake(
        "bound-cached-as-exact",
        "a bound is remembered as if it were a value",
        "It fails only where states repeat. After a cut-off, the result is only a bound. Do "
        "you use it later as an exact value?",
        every(right_without_repeats, lambda a: a.pruned),
    ),
]

# These leave the result right, and show only in the leaves that are read.
PASSES_ONLY_BEST = anywhere(down=lambda side, a, b, best: (best, inf) if side > 0 else (-inf, best))
BOUNDS_LOST = Mistake(
    "bounds-not-passed-down",
    "a bound from higher up does not reach the nodes below",
    "A child needs both bounds, and a node may only raise alpha or lower beta.",
    _reads_like(
        *PASSES_ONLY_BEST,
        *anywhere(down=lambda side, a, b, best: (a, inf) if side > 0 else (-inf, b)),
        *anywhere(down=lambda side, a, b, best: (best, b) if side > 0 else (a, best)),
        *anywhere(
            down=lambda side, a, b, best: (
                (a, b) if abs(best) == inf else (best, b) if side > 0 else (a, best)
            )
        ),
    ),
)
TOO_LITTLE_PRUNING = [
    BOUNDS_LOST.when(
        lambda evidence: _never_prunes(evidence) and evidence.once(_bounds).are_kept_back()
    ),
    Mistake(
        "no-pruning",
        "there is never a cut-off",
        "Do the bounds change after each child, do the children get them, and does a loop ever "
        "stop early?",
        _never_prunes,
    ),
    Mistake(
        "root-never-raises-alpha",
        "the root does not update its bound",
        "After the root has searched one move, it has a bound. Does the search of the next move "
        "get that bound?",
        _reads_like(
            WrongSearch(lambda mover, depth: not depth, tightens=0),
            WrongSearch(lambda mover, depth: not depth and mover > 0, tightens=0),
            WrongSearch(lambda mover, depth: not depth and mover < 0, tightens=0),
        ),
    ),
    Mistake(
        "one-sided-pruning",
        "cut-offs happen only at one player's nodes",
        "MAX's and MIN's loops need the same steps. Does each update its bound and test for a "
        "cut-off?",
        _reads_like(
            *anywhere(sides=[(1,), (-1,)], tightens=0), *anywhere(sides=[(1,), (-1,)], cuts=False)
        ),
    ),
    BOUNDS_LOST,
    Mistake(
        "bound-moves-the-wrong-way",
        "alpha is lowered, or beta is raised",
        "Alpha may only grow, and beta may only shrink. Which of `max` and `min` updates each?",
        _reads_like(*anywhere(loosens=True)),
    ),
]
