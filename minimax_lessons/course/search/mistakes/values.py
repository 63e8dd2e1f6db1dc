"""Mistakes that change the value of a two-player search."""

from collections import Counter
from collections.abc import Callable, Iterable
from itertools import product
from math import inf
from numbers import Real
from typing import Any

from minimax_lessons.checking import Evidence, Mistake, Position, same_value
from minimax_lessons.course.search.judging import Attempt, leaves
from minimax_lessons.course.search.mistakes.memory import STALE_CACHE
from minimax_lessons.course.search.sampling import Test, either, every, wrong_values
from minimax_lessons.course.search.wrong_searches import (
    STYLES,
    Style,
    WrongSearch,
    anywhere,
    better,
)


def wrong_numbers(evidence: Evidence) -> list[Attempt]:
    """The sample, if every value is a number and some value is wrong."""
    attempts = evidence.once(wrong_values)
    return attempts if all(isinstance(a.value, Real) for a in attempts) else []


def _styles(evidence: Evidence) -> list[Style]:
    """The styles in which the answer may be written. The first never prunes."""
    return STYLES if any(a.pruned for a in evidence.once(wrong_numbers)) else STYLES[:1]


def values_like(*searches: WrongSearch) -> Test:
    """One of these searches, in one style, gives the same value as the answer on every tree."""

    def test(evidence: Evidence) -> bool:
        attempts = evidence.once(wrong_numbers)
        return bool(attempts) and any(
            all(same_value(a.sign * a.value, wrong.search(a.tree, style)[0]) for a in attempts)
            for wrong, style in product(searches, evidence.once(_styles))
        )

    return test


def _agrees_as_written(attempt: Attempt, wrong: WrongSearch) -> bool:
    """Whether this search gives the same value, taking the moves in the tree's own order."""
    return same_value(attempt.sign * attempt.value, wrong.search(attempt.case.state, Style())[0])


def _tries_only(moves: Callable[[Any], Any]) -> Test:
    return every(wrong_numbers, lambda a: _agrees_as_written(a, WrongSearch(moves=moves)))


def _right_for_leaves_read(attempt: Attempt) -> bool:
    def visited(children: Iterable[Position]) -> list[Position]:
        return [c for c in children if any(leaf.name in attempt.reads for leaf in leaves(c))]

    return bool(attempt.reads) and _agrees_as_written(attempt, WrongSearch(moves=visited))


def _has_finite_infinity(evidence: Evidence) -> bool:
    """Tries the smallest and the most common wrong values as the numbers used for infinity."""
    sizes = Counter(abs(a.value) for a in evidence.once(wrong_numbers) if not a.value_is_right)
    limits = {min(sizes, default=0), *(size for size, _ in sizes.most_common(2))} - {0}
    return any(
        values_like(
            *anywhere(start=ends), WrongSearch(bounds=ends), WrongSearch(start=ends, bounds=ends)
        )(evidence)
        for ends in [(-low, high) for low, high in product(limits, repeat=2)]
    )


def _keeps_turn(side: int, since: int) -> WrongSearch:
    """One helper calls itself where it should call the other, so the turn stops changing."""
    return WrongSearch(side=lambda root, mover, depth: side if depth > since else mover)


SCORES_FOR_MOVER = (
    WrongSearch(leaf=lambda root, mover: mover),
    WrongSearch(leaf=lambda root, mover: -mover),
)
SCORES_FOR_MIN = WrongSearch(leaf=lambda root, mover: -1)
ANSWERS_FOR_MOVER = WrongSearch(answer=lambda root: root)
KEEPS_LAST = anywhere(keep=lambda side, best, value: value)

ROOT_IS_MAX = Mistake(
    "root-assumed-max",
    "the first player is assumed to move at the root",
    "Any player may be to move in the state that you are given. Call `game.to_move(state)`.",
    values_like(
        WrongSearch(side=lambda root, mover, depth: mover * root),
        WrongSearch(side=lambda root, mover, depth: mover if depth else 1),
    ),
)
ALTERNATION = Mistake(
    "assumes-alternation",
    "the players are assumed to take turns",
    "In this game the players do not always take turns. Ask `game.to_move` at every node.",
    values_like(WrongSearch(side=lambda root, mover, depth: root * (-1) ** depth)),
)
FIRST_CHILD = Mistake(
    "return-inside-loop",
    "a loop ends after its first move",
    "Is a `return` indented too far? Is there a test for leaving the loop that is always true?",
    values_like(*anywhere(moves=lambda children: children[:1])),
)
LAST_CHILD = Mistake(
    "last-child-wins",
    "the value of the last move tried replaces the best",
    "Is each value compared with the best so far? Do you keep and return the best?",
    values_like(*KEEPS_LAST),
)
STARTS_AT_ZERO = Mistake(
    "best-starts-at-zero",
    "the best value so far starts at 0",
    "What if every move is worse than 0? Start from a value that is worse than every utility.",
    values_like(
        *anywhere(start=(0, 0)), WrongSearch(bounds=(0, inf)), WrongSearch(bounds=(-inf, 0))
    ),
)
FINITE_INFINITY = Mistake(
    "finite-infinity",
    "an ordinary number is used in place of infinity",
    "A utility can be larger than any number that you choose. Use `math.inf`.",
    _has_finite_infinity,
)

VALUES = [
    # This is first because a stack takes the moves backwards, so its last child looks like a first.
    LAST_CHILD.when(
        every(wrong_numbers, lambda a: not a.pruned and _agrees_as_written(a, KEEPS_LAST[0]))
    ),
    Mistake(
        "leaf-for-mover",
        "leaves are scored for a player who changes with the turn",
        "Values can be compared only if all are for one player. Whose utility do you ask for?",
        values_like(*SCORES_FOR_MOVER),
    ),
    Mistake(
        "leaf-for-min",
        "leaves are scored for MIN",
        "Every value is MAX's utility, whoever moves.",
        values_like(SCORES_FOR_MIN),
    ),
    Mistake(
        "leaf-for-root-player",
        "leaves are scored for the player at the root",
        "When MIN is at the root, whose utility does MIN minimise?",
        values_like(WrongSearch(leaf=lambda root, mover: root)),
    ),
    Mistake(
        "value-for-mover",
        "the value returned is for the player to move",
        "Your search is correct, but the value must be MAX's utility even when MIN is to move.",
        values_like(ANSWERS_FOR_MOVER),
    ),
    Mistake(
        "wrong-negation",
        "a child's value is used with the wrong sign",
        "Whose value does the recursive call return, and whose do you need?",
        values_like(*anywhere(child=-1)),
    ),
    Mistake(
        "max-min-swapped",
        "MAX and MIN are swapped",
        "Values are MAX's utilities. MAX must choose the largest, and MIN the smallest.",
        values_like(WrongSearch(side=lambda root, mover, depth: -mover)),
    ),
    ROOT_IS_MAX,
    ALTERNATION,
    Mistake(
        "same-side-twice",
        "one player's choice is made as if it were the other's",
        "After MAX has moved, who chooses? Look at each comparison, and at which function each "
        "helper calls.",
        values_like(
            *anywhere(side=lambda root, mover, depth: -mover),
            *(_keeps_turn(side, since) for side in (1, -1) for since in (0, 1)),
            WrongSearch(side=lambda root, mover, depth: root),
            WrongSearch(side=lambda root, mover, depth: -root if depth else root),
        ),
    ),
    FIRST_CHILD,
    LAST_CHILD,
    Mistake(
        "moves-compared",
        "the moves themselves are compared, and not their values",
        "Look at what `max` and `min` are given. Which part of each item do they compare?",
        values_like(WrongSearch(keep=lambda side, best, v: v if side > 0 or best == inf else best)),
    ),
    Mistake(
        "zero-is-false",
        "a best value of 0 is treated as no value",
        "In an `if`, 0 counts as false, just as `None` does. Test for `None` with `is`.",
        values_like(*anywhere(keep=lambda side, best, v: better(side, best, v) if best else v)),
    ),
    Mistake(
        "wrong-infinity",
        "the best value so far starts at the wrong infinity",
        "It should start at the infinity that is worst for the player who chooses.",
        values_like(*anywhere(start=(inf, -inf))),
    ),
    STARTS_AT_ZERO,
    Mistake(
        "no-move-when-all-lose",
        "the best value so far starts at -1 or 1, so no move is chosen when all of them lose",
        "A player who cannot avoid losing must still move. Start from a value that is worse than "
        "every utility.",
        values_like(*anywhere(start=(-1, 1))),
    ),
    Mistake(
        "best-never-updated",
        "the best value so far keeps its starting value",
        "Can your comparison ever be true, given the starting value? When it is, is the best "
        "value changed?",
        values_like(*anywhere(keep=lambda side, best, value: best)),
    ),
    STALE_CACHE.when(
        values_like(
            WrongSearch(key=lambda mover, depth: depth), WrongSearch(key=lambda mover, depth: mover)
        )
    ),
    Mistake(
        "fixed-depth",
        "the search stops at a fixed depth",
        "This search has no depth limit. Only the end of the game may stop it.",
        values_like(*(WrongSearch(horizon=plies) for plies in range(1, 11))),
    ),
    FINITE_INFINITY,
]

# Many other mistakes also skip branches, so these are listed after them.
SKIPPED_BRANCHES = [
    Mistake(
        "move-skipped",
        "the first or the last move is never tried",
        "Check where your loop starts and where it ends.",
        either(
            _tries_only(lambda moves: moves[1:]),
            _tries_only(lambda moves: moves[:-1]),
            _tries_only(lambda moves: moves[1:] or moves),
            _tries_only(lambda moves: moves[:-1] or moves),
        ),
    ),
    Mistake(
        "needed-branch-skipped",
        "a branch that changes the value is never searched",
        "Your value is right for the leaves that you read. When is it safe to leave a loop early?",
        every(wrong_numbers, _right_for_leaves_read),
    ),
]
