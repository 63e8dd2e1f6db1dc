"""Naming the mistake in a search, from what it did on many trees. No name beats a wrong one."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property
from math import inf
from numbers import Real
from typing import Any

from minimax_lessons.checking import same_value
from minimax_lessons.checking.verdict import Mistake
from minimax_lessons.course.search import mistakes as known
from minimax_lessons.course.search import wrong_searches as models
from minimax_lessons.course.search.cases import SearchCase
from minimax_lessons.exercises.coding import MISSING_RETURN
from minimax_lessons.formats.position import Position
from minimax_lessons.game import CHANCE

SKIPS: list[Callable[[Any], Any]] = [
    lambda moves: moves[1:],
    lambda moves: moves[:-1],
    lambda moves: moves[1:] or moves,
    lambda moves: moves[:-1] or moves,
]


@dataclass
class Run:
    """One call of an answer, beside every `(value, move)` that would have been right."""

    case: SearchCase
    result: Any
    reads: dict[str, int]
    right: list[tuple[Any, Any]]

    def __post_init__(self) -> None:
        self.is_pair = isinstance(self.result, tuple | list) and len(self.result) == 2
        pair: Any = self.result if self.is_pair else (None, None)
        self.value, self.move = pair
        self.value_is_right = any(same_value(self.value, value) for value, _ in self.right)
        self.is_right = self.accepts(self.result)

    def accepts(self, result: Any) -> bool:
        return any(same_value(result, pair) for pair in self.right)

    @cached_property
    def tree(self) -> Position:
        """The tree with its moves in the order that the answer took them, and the rest last."""

        def ordered(node: Position) -> tuple[float, Position]:
            if not node.children:
                return self.reads.get(node.name, inf), node
            below = [ordered(child) for child in node.children]
            if node.player is not CHANCE:
                below.sort(key=lambda pair: pair[0])
            first = min(when for when, _ in below)
            return first, replace(node, children=tuple(child for _, child in below))

        return ordered(self.case.state)[1]

    def leaves(self, node: Position) -> list[Position]:
        return [below for below, _ in node.walk() if not below.children]

    def read_below(self, node: Position) -> bool:
        return any(leaf.name in self.reads for leaf in self.leaves(node))

    @property
    def pruned(self) -> bool:
        return len(self.reads) < len(self.leaves(self.case.state))

    @property
    def order(self) -> list[int]:
        """The root's moves, in the order that the answer took them."""
        names = [child.name for child in self.case.state.children]
        return [names.index(child.name) for child in self.tree.children]

    def played(self, *moves: Any) -> bool:
        return any(same_value(self.move, move) for move in moves)


def _first(runs: list[Run], signs: dict[Mistake, Callable[[Run], Any]]) -> Mistake | None:
    """The first mistake whose sign is on every run."""
    return next((mistake for mistake, sign in signs.items() if all(map(sign, runs))), None)


def of_shape(runs: list[Run]) -> Mistake | None:
    """For an answer that may not return `(value, move)` at all."""
    return _first(
        runs,
        {
            MISSING_RETURN: lambda run: run.result is None,
            known.VALUE_ONLY: lambda run: any(same_value(run.result, v) for v, _ in run.right),
            known.MOVE_ONLY: lambda run: any(same_value(run.result, m) for _, m in run.right),
            known.PAIR_REVERSED: lambda run: run.accepts((run.move, run.value)),
            known.NO_BASE_CASE: lambda run: not run.reads and same_value(_size(run.value), inf),
        },
    )


def _size(value: Any) -> Any:
    return abs(value) if isinstance(value, Real) else None


def of_value(runs: list[Run], negamax: bool, bounds: bool) -> Mistake | None:
    """For wrong values: the mistake whose model, in some one style, gives all the same values."""
    if not all(isinstance(run.value, Real) for run in runs):
        return None
    signs = [models.SIGN[run.tree.player] if negamax else 1 for run in runs]
    values = [(run, run.value * sign) for run, sign in zip(runs, signs, strict=True)]

    def fits(model: models.Model, style: models.Style) -> bool:
        return all(same_value(value, model.search(run.tree, style)[0]) for run, value in values)

    # A stack visits the moves backwards, and then the last child would pass for the first.
    last_wins = models.OF_LOOPS[known.LAST_CHILD][0]
    if all(
        not run.pruned and same_value(value, last_wins.search(run.case.state, models.Style())[0])
        for run, value in values
    ):
        return known.LAST_CHILD
    sizes = Counter(abs(run.value) for run in runs if not run.value_is_right)
    limits = {min(sizes), *(size for size, _ in sizes.most_common(2))}
    styles = models.STYLES if any(run.pruned for run in runs) else models.STYLES[:1]
    for mistake, suspects in models.of_value(negamax, bounds, limits).items():
        if any(fits(model, style) for model in suspects for style in styles):
            return mistake

    def explained(run: Run, value: float, moves: Callable[..., Any]) -> bool:
        return same_value(value, models.Model(moves=moves).search(run.case.state, styles[0])[0])

    for skipping in SKIPS:
        if all(explained(run, value, skipping) for run, value in values):
            return known.MOVE_SKIPPED
    if all(
        run.reads and explained(run, value, lambda all_, run=run: filter(run.read_below, all_))
        for run, value in values
    ):
        return known.CUTS_TOO_MUCH
    return None


def of_vector(runs: list[Run]) -> Mistake | None:
    """For wrong vectors: the way of choosing that gives all the same vectors."""
    for mistake, scores in models.OF_VECTORS.items():
        for score, step in ((score, step) for score in scores for step in (1, -1)):
            if all(same_value(r.value, models.chosen_vector(r.tree, score, step)) for r in runs):
                return mistake
    start = runs[0].value
    if isinstance(start, tuple | list) and start and isinstance(start[0], int | float):

        def starting_there(run: Run) -> Any:
            floor = start[:1] * run.case.game.players
            return models.chosen_vector(run.tree, lambda v, root, mover, depth: v[mover], 1, floor)

        if start[0] <= 0 and all(same_value(run.value, starting_there(run)) for run in runs):
            return known.FINITE_INFINITY if start[0] else known.STARTS_AT_ZERO
    return _first(
        runs,
        {
            known.FIRST_CHILD: lambda run: len(run.reads) == 1,
            known.LAST_CHILD: lambda run: same_value(run.value, run.leaves(run.tree)[-1].payoff),
            known.PARTS_MIXED: lambda run: same_value(run.value, _best_parts(run)),
        },
    )


def _best_parts(run: Run) -> list[float]:
    vectors: list[Any] = [leaf.payoff for leaf in run.leaves(run.tree)]
    return list(map(max, zip(*vectors, strict=True)))


def of_move(runs: list[Run], worst: Callable[[Run], list[Any]]) -> Mistake | None:
    """For right values with wrong moves. The mistake may be in one player's loop alone."""
    wrong = [run for run in runs if not run.is_right]
    players = {run.tree.player for run in wrong}
    if players == {CHANCE}:
        return known.CHANCE_MOVE
    theirs = [run for run in runs if run.tree.player in players]
    if all(run.played(run.order[0]) for run in theirs):
        return known.NO_MOVE
    likely = _first(
        theirs,
        {
            known.NO_MOVE: lambda run: run.move is None,
            known.NOT_AN_ACTION: lambda run: (
                isinstance(run.move, Position | str) or run.played(run.value)
            ),
            known.LAST_MOVE: lambda run: run.played(run.order[-1]),
            known.WORST_MOVE: lambda run: run.played(*worst(run)),
        },
    )
    if likely:
        return likely
    illegal = any(not run.played(*run.order) for run in wrong)
    if illegal and all(map(_is_reply, wrong)) and any(run.move is not None for run in wrong):
        return known.CHILDS_MOVE
    if illegal or not all(any(child.children for child in run.tree.children) for run in wrong):
        return None
    after_the_best = all(
        run.played(*run.order[min(run.order.index(move) for _, move in run.right) :])
        for run in wrong
    )
    return known.BOUND_AS_TIE if after_the_best and any(run.pruned for run in runs) else None


def _is_reply(run: Run) -> bool:
    """Whether a call below the root might have returned this move."""
    widest = max(len(node.children) for node, depth in run.tree.walk() if depth)
    return run.played(None, *range(widest))


def of_pruning(runs: list[Run]) -> Mistake | None:
    """For right answers that read too much: the model that reads the very same leaves."""
    if not any(run.pruned for run in runs):
        return known.NO_PRUNING
    for mistake, suspects in models.OF_PRUNING.items():
        for model, style in ((model, style) for model in suspects for style in models.STYLES):
            if all(model.search(run.tree, style)[1] == run.reads.keys() for run in runs):
                return mistake
    return None
