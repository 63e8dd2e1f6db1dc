"""What each move is worth, for the board's Show values."""

from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple

from minimax_lessons.game import AnyGame
from minimax_lessons.games.wrapper import search_aid
from minimax_lessons.play.players import SECONDS, best_play, estimate, finished
from minimax_lessons.search.checked import Checks, checked
from minimax_lessons.search.deepening import MAX_PLIES, Budgeted
from minimax_lessons.search.depth_limited import Evaluate, depth_limited
from minimax_lessons.search.solve import Score, Solver
from minimax_lessons.search.turns import ChanceError, turn
from minimax_lessons.states import payoffs

EXACT_SECONDS = 1.2


class Worth(NamedTuple):
    """The value of a move. Both counts of plies include the move itself."""

    value: Any
    ends_after: int = 0  # the plies to a forced win or loss, or 0
    guessed_at: int = 0  # the depth of the search that guessed the value, or 0 if it is exact


def appraise(game: AnyGame, state: Any) -> list[Worth]:
    """The worth of each action in turn: exact if there is time, or else all from one depth."""
    states = [game.result(state, action) for action in turn(game, state)[1]]
    timed = Budgeted(game, EXACT_SECONDS)
    if exact := finished(lambda: [_exactly(timed, after) for after in states]):
        return exact
    at_depth = partial(_at_depth, Budgeted(game, SECONDS), estimate(game), states)
    worths = at_depth(1)  # which plays no further move, and so cannot run out of time
    for depth in range(2, MAX_PLIES):
        if not (deeper := finished(partial(at_depth, depth))):
            break
        worths = deeper
    return worths


def _at_depth(game: AnyGame, evaluate: Evaluate, states: list[Any], depth: int) -> list[Worth]:
    win_or_loss = search_aid(game, "utility_bounds") or ()
    guesses: set[float] = set()

    def guess(state: Any, player: int) -> float:
        guesses.add(value := evaluate(state, player))
        return value

    worths = []
    for state in states:
        guesses.clear()
        near = depth_limited(game, state, depth - 1, guess)
        worth = _exactly(near, near.initial)
        proven = worth.value in win_or_loss and worth.value not in guesses
        worths.append(worth if proven or not guesses else Worth(worth.value, guessed_at=depth))
    return worths


def _exactly(game: AnyGame, state: Any) -> Worth:
    """The worth of the move that led to a state."""
    if game.players == 2:
        with suppress(ChanceError):
            value, tempo = _checked_score(game, state)
            decided = tempo or (game.is_terminal(state) and len(set(payoffs(game, state))) > 1)
            return Worth(value, 1 + abs(int(tempo)) if decided else 0)
    return Worth(best_play(game, state)[0])


def _score(game: AnyGame, state: Any) -> Score:
    return Solver(game).solve(state)[0]


_checked_score = checked(_score, Checks())
