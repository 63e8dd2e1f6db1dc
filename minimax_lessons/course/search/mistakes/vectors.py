"""Mistakes in max-n, where a value is a vector with a payoff for each player."""

from collections.abc import Callable
from itertools import product
from typing import Any

from minimax_lessons.checking import Evidence, Mistake, same_value
from minimax_lessons.course.search.judging import Attempt, leaves
from minimax_lessons.course.search.mistakes.outline import MOVE_UNSET
from minimax_lessons.course.search.mistakes.values import (
    ALTERNATION,
    FINITE_INFINITY,
    FIRST_CHILD,
    LAST_CHILD,
    ROOT_IS_MAX,
    STARTS_AT_ZERO,
)
from minimax_lessons.course.search.sampling import (
    Test,
    either,
    error_says,
    every,
    given,
    wrong_values,
)

Score = Callable[[tuple[float, ...], int, int, int], Any]  # of (vector, root, mover, depth)


def _chosen_vector(root: Any, score: Score, step: int = 1, start: Any = None) -> Any:
    """What max-n returns when players maximise `score`. If `step` is -1, the last of a tie wins."""

    def vector(node: Any, depth: int) -> Any:
        options = [vector(child, depth + 1) for child in node.children[::step]]
        options = [start, *options] if start and options else options
        return max(
            options, key=lambda v: score(v, root.player, node.player, depth), default=node.payoff
        )

    return vector(root, 0)


def _chooses_by(*scores: Score) -> Test:
    """Choosing by one of these scores gives the same vector as the answer on every tree."""
    return given(
        wrong_values,
        lambda attempts: any(
            all(same_value(a.value, _chosen_vector(a.tree, score, step)) for a in attempts)
            for score, step in product(scores, (1, -1))
        ),
    )


def _starts_at(is_suspect: Callable[[float], bool]) -> Test:
    """The best vector so far starts with one such number for every player."""

    def holds(attempts: list[Attempt]) -> bool:
        start = attempts[0].value[0]
        return is_suspect(start) and all(
            same_value(
                a.value, _chosen_vector(a.tree, _own_payoff, start=[start] * a.case.game.players)
            )
            for a in attempts
        )

    return given(wrong_values, holds)


def _own_payoff(vector: tuple[float, ...], root: int, mover: int, depth: int) -> float:
    return vector[mover]


def _has_best_of_each_part(attempt: Attempt) -> bool:
    vectors: list[Any] = [leaf.payoff for leaf in leaves(attempt.tree)]
    return same_value(attempt.value, list(map(max, zip(*vectors, strict=True))))


def _returns_two_nones(evidence: Evidence) -> bool:
    attempt = Attempt(evidence.failure)
    return bool(attempt.reads) and same_value(attempt.result, (None, None))


def _has_wrong_length(evidence: Evidence) -> bool:
    """Whether the first failure has a right move, and too many or too few payoffs."""
    attempt = Attempt(evidence.failure)
    length = len(attempt.value) if hasattr(attempt.value, "__len__") else 1
    has_right_move = attempt.played(*(move for _, move in attempt.right))
    return attempt.value is not None and length != attempt.case.game.players and has_right_move


VECTOR_FORM = [
    MOVE_UNSET.when(_returns_two_nones),
    Mistake(
        "wrong-vector",
        "the value is not a vector with one utility for each player",
        "`game.players` says how many there are. Each call returns the whole vector.",
        either(_has_wrong_length, error_says(r"There is no player \d")),
    ),
]
VECTORS = [
    Mistake(
        "one-players-payoff",
        "everyone chooses by the same player's payoff",
        "Each player looks at their own part of the vector. Which part is that at this node?",
        _chooses_by(
            lambda v, root, mover, depth: v[0],
            lambda v, root, mover, depth: v,
            lambda v, root, mover, depth: v[root],
        ),
    ),
    Mistake(
        "other-players-payoff",
        "each player chooses by the payoff of the next or the previous player",
        "Ask who moves in this state, not in the child. Players are counted from 0.",
        _chooses_by(
            lambda v, root, mover, depth: v[mover - 1],
            lambda v, root, mover, depth: v[(mover + 1) % len(v)],
        ),
    ),
    Mistake(
        "total-payoff",
        "players choose the largest total",
        "Each player looks only at their own part of the vector.",
        _chooses_by(lambda v, root, mover, depth: sum(v)),
    ),
    Mistake(
        "players-minimise",
        "players choose to make a payoff small",
        "With vectors, no player minimises. Each player maximises their own part.",
        _chooses_by(
            lambda v, root, mover, depth: -v[mover],
            lambda v, root, mover, depth: v[root] if mover == root else -v[root],
            lambda v, root, mover, depth: -v[0] if mover else v[0],
            lambda v, root, mover, depth: -v[mover] if mover else v[0],
        ),
    ),
    ROOT_IS_MAX.when(_chooses_by(lambda v, root, mover, depth: v[depth % len(v)])),
    ALTERNATION.when(_chooses_by(lambda v, root, mover, depth: v[(root + depth) % len(v)])),
    STARTS_AT_ZERO.when(_starts_at(lambda start: start == 0)),
    FINITE_INFINITY.when(_starts_at(lambda start: start < 0)),
    FIRST_CHILD.when(every(wrong_values, lambda a: len(a.reads) == 1)),
    LAST_CHILD.when(every(wrong_values, lambda a: same_value(a.value, leaves(a.tree)[-1].payoff))),
    Mistake(
        "vector-parts-mixed",
        "each part of the vector is maximised separately",
        "One move is chosen, so the node returns that child's whole vector, unchanged.",
        every(wrong_values, _has_best_of_each_part),
    ),
]
