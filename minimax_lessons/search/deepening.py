"""Iterative deepening: search one ply, then two, then three, until the budget is spent."""

import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from math import inf
from numbers import Real
from typing import Any

from minimax_lessons.arguments import require_count
from minimax_lessons.game import CHANCE, MAX, AnyGame, GameError
from minimax_lessons.games.wrapper import GameWrapper, search_aid
from minimax_lessons.search.checked import alphabeta
from minimax_lessons.search.depth_limited import Evaluate, depth_limited
from minimax_lessons.search.turns import turn

MAX_PLIES = 200


def iterative_deepening(
    game: AnyGame,
    state: Any,
    evaluate: Evaluate,
    *,
    seconds: float | None = None,
    nodes: int | None = None,
    search: Callable[..., tuple[Any, Any]] = alphabeta,
) -> tuple[Any, Any]:
    """The answer of the deepest search that ends within `seconds`, `nodes`, or both.

    There is always a move: the first legal one, if not even one ply could be searched.
    """
    value, move = search(start := depth_limited(game, state, 0, evaluate), start.initial)
    if not game.is_terminal(state) and game.to_move(state) is not CHANCE:
        move = turn(game, state)[1][0]
    with suppress(OutOfBudget):
        for answer in deepen(Budgeted(game, seconds, nodes), state, evaluate, search):
            value, move = answer
    return value, move


def deepen(
    game: AnyGame, state: Any, evaluate: Evaluate, search: Callable[..., tuple[Any, Any]]
) -> Iterator[tuple[Any, Any]]:
    """The answers at depth 1, 2, 3, ... for as long as going deeper could change them."""
    loss, win = search_aid(game, "utility_bounds") or (-inf, inf)
    guesses: set[bool] = set()  # for each guess at the horizon: is it short of a win or loss?

    def guess(state: Any, player: int) -> float:
        value = evaluate(state, player)
        guesses.add(loss < value < win)
        return value

    previous = None
    for plies in range(1, MAX_PLIES + 1):
        guesses.clear()
        value, move = search(cut := depth_limited(game, state, plies, guess), cut.initial)
        proven = value in (loss, win) and False not in guesses
        if proven and previous is not None and (value == loss) == (game.to_move(state) == MAX):
            move = previous  # every move loses, and this one loses latest
        yield value, move
        if proven or not guesses:
            return
        previous = move


class OutOfBudget(Exception):
    """A Budgeted game has played all the moves that it has time for."""


class Budgeted(GameWrapper):
    """A game that stops whichever search is playing it, once the time or the nodes are spent."""

    def __init__(self, game: AnyGame, seconds: float | None, nodes: int | None = None) -> None:
        super().__init__(game)
        if seconds is None and nodes is None:
            raise GameError("Give a budget: seconds=..., nodes=..., or both.")
        if nodes is not None:
            require_count("nodes", nodes, least=0)
        if seconds is not None and not (isinstance(seconds, Real) and seconds >= 0):
            raise GameError(f"seconds must be a number, 0 or more, not {seconds!r}.")
        self.deadline = inf if seconds is None else time.monotonic() + seconds
        self.nodes_left = inf if nodes is None else nodes

    def result(self, state: Any, action: Any) -> Any:
        self.nodes_left -= 1
        if self.nodes_left < 0 or time.monotonic() > self.deadline:
            raise OutOfBudget
        return self.game.result(state, action)
