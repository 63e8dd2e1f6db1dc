"""Whether one run of a search is right, and how to tell the student if it is not."""

from collections.abc import Callable
from dataclasses import replace
from functools import cached_property, lru_cache
from math import inf
from typing import Any, cast

from minimax_lessons import CHANCE, MAX, Game, maxn, minimax, negamax
from minimax_lessons.checking import Fault, Position, Run, brief, number, same_value
from minimax_lessons.course.search.cases import SearchCase, Stage
from minimax_lessons.course.search.wrong_searches import CORRECT, LEAST_PRUNING, SIGN

Pair = tuple[Any, Any]  # (value, move)


class Attempt:
    """A run of a search, read as a value, a move and the leaves whose utility it asked for."""

    def __init__(self, run: Run) -> None:
        self.case, self.reference = cast(SearchCase, run.case), run.reference
        self.reads: dict[str, int] = run.args[0].reads
        self.result = run.result.tolist() if hasattr(run.result, "tolist") else run.result
        self.is_pair = isinstance(self.result, tuple | list) and len(self.result) == 2
        pair: Any = self.result if self.is_pair else (None, None)
        self.value, self.move = pair

    @cached_property
    def sign(self) -> int:
        """The factor between MAX's value and the value that the exercise asks for."""
        return SIGN[self.case.game.to_move(self.case.state)] if self.reference is negamax else 1

    @cached_property
    def right(self) -> list[Pair]:
        """Every `(value, move)` that would have been right."""
        game, state = self.case.game, self.case.state
        if self.reference is maxn:
            return best_vectors(game, state)
        if game.is_terminal(state) or game.to_move(state) is CHANCE:
            return [(self.sign * self._solve(game, state)[0], None)]
        value = (max if game.to_move(state) == MAX else min)(self.options.values())
        return [(self.sign * value, move) for move in self.moves_worth(value)]

    @property
    def _solve(self) -> Callable[..., Any]:
        return minimax if self.reference is negamax else self.reference

    @cached_property
    def options(self) -> dict[Any, Any]:
        """The true value of each move at the root, for MAX."""
        game, state = self.case.game, self.case.state
        return {a: self._solve(game, game.result(state, a))[0] for a in game.actions(state)}

    def moves_worth(self, value: float) -> list[Any]:
        return [move for move, worth in self.options.items() if same_value(worth, value)]

    def accepts(self, result: Any) -> bool:
        return any(same_value(result, pair) for pair in self.right)

    @cached_property
    def is_right(self) -> bool:
        return self.accepts(self.result)

    @cached_property
    def value_is_right(self) -> bool:
        return any(same_value(self.value, value) for value, _ in self.right)

    def played(self, *moves: Any) -> bool:
        return any(same_value(self.move, move) for move in moves)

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

    @property
    def order(self) -> list[int]:
        """The root's moves, in the order that the answer took them."""
        names = [child.name for child in self.case.state.children]
        return [names.index(child.name) for child in self.tree.children]

    @property
    def pruned(self) -> bool:
        return len(self.reads) < len(leaves(self.case.state))


@lru_cache(maxsize=1)
def attempt_of(run: Run) -> Attempt:
    """One Attempt for the latest run, so that judging it and sampling it solve its tree once."""
    return Attempt(run)


def leaves(node: Position) -> list[Position]:
    return [below for below, _ in node.walk() if not below.children]


def best_vectors(game: Game[Any, Any], state: Any) -> list[Pair]:
    """Every result of max-n. A tie may be broken either way, which changes what the others get."""
    if game.is_terminal(state):
        return [(tuple(game.utility(state, player) for player in range(game.players)), None)]
    player: Any = game.to_move(state)
    options = {a: dict(best_vectors(game, game.result(state, a))) for a in game.actions(state)}
    sure_of = max(min(vector[player] for vector in some) for some in options.values())
    return [(v, action) for action, some in options.items() for v in some if v[player] >= sure_of]


def judge_result(run: Run) -> Fault | None:
    """The result must be the right value, with any best move."""
    attempt = attempt_of(run)
    if attempt.is_right:
        return None
    expected = " or ".join(_described(attempt.case, *pair) for pair in attempt.right[:3])
    if attempt.is_pair:
        return Fault(_described(attempt.case, attempt.value, attempt.move), expected)
    return Fault(f"`{brief(attempt.result)}`, which is not a `(value, move)` pair", expected)


def judge_pruning(run: Run) -> Fault | None:
    """On a plain tree, the search must skip the leaves that every alpha-beta skips."""
    attempt = attempt_of(run)
    if attempt.case.stage is not Stage.PLAIN:
        return None
    needed = CORRECT.search(attempt.tree, LEAST_PRUNING)[1]
    if attempt.reads.keys() <= needed:
        return None
    shown = {leaf.name: f"{leaf.name} = {number(leaf.payoff)}" for leaf in leaves(attempt.tree)}
    return Fault(
        f"the right answer, after reading {', '.join(shown[x] for x in attempt.reads)}",
        f"no need to read {', '.join(shown[x] for x in attempt.reads if x not in needed)}",
    )


def _described(case: SearchCase, value: Any, move: Any) -> str:
    """A pair, with the label that its move has in the picture, if it has one."""
    value = round(value, 9) if isinstance(value, float) and abs(value) < inf else value
    text = f"`({brief(value)}, {brief(move)})`"
    moves = () if case.stage is Stage.SHARED else getattr(case.state, "moves", ())
    if isinstance(move, int) and 0 <= move < len(moves) and case.state.player is not CHANCE:
        return f"{text}; action {move} is the branch labelled {moves[move]}"
    return text
