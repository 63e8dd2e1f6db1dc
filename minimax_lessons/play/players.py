"""Computer players. A player is any function of `(game, state)` that chooses an action."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from random import Random
from typing import Any

from minimax_lessons.game import AnyGame, IllegalMove
from minimax_lessons.games.wrapper import search_aid
from minimax_lessons.search.checked import (
    Checks,
    alphabeta,
    checked,
    mcts,
    remembering,
    solve,
)
from minimax_lessons.search.deepening import Budgeted, OutOfBudget, iterative_deepening
from minimax_lessons.search.depth_limited import Evaluate, depth_limited
from minimax_lessons.search.solve import Score, Solver
from minimax_lessons.search.turns import ChanceError, turn
from minimax_lessons.states import payoffs

Agent = Callable[[AnyGame, Any], Any]
SECONDS = 0.8  # for an exact search, and as long again for a guess if that was not enough


def random_player(*, seed: int | None = None) -> Agent:
    """A player that picks among the legal moves at random."""
    rng = Random(seed)
    return lambda game, state: rng.choice(turn(game, state)[1])


def ask(agent: Agent, game: AnyGame, state: Any) -> Any:
    """The legal action that an agent chooses. It may return one, or a search's `(value, move)`."""
    answer, actions = agent(game, state), turn(game, state)[1]
    is_pair = isinstance(answer, tuple | list) and len(answer) == 2
    for move in (answer, answer[1]) if is_pair else (answer,):
        move = move.tolist() if hasattr(move, "tolist") else move
        move = tuple(move) if isinstance(move, list) and move not in actions else move
        if move in actions:
            return actions[actions.index(move)]
    raise IllegalMove(f"{answer!r} is not a legal move. The legal moves are {list(actions)}.")


def best_play(game: AnyGame, state: Any) -> tuple[Any, Any]:
    """Alpha-beta where it applies. Otherwise expectimax or max-n, remembering what they find."""
    if game.players == 2:
        with suppress(ChanceError):
            return alphabeta(game, state)
    return remembering(game, state)


def _estimate(game: AnyGame) -> Evaluate:
    """The game's own evaluation function, or one that knows nothing."""
    return search_aid(game, "estimate_utility") or (lambda state, player: 0)


def _looking_ahead(plies: int, game: AnyGame, state: Any) -> Any:
    near = depth_limited(game, state, plies, _estimate(game))
    try:
        return best_play(Budgeted(near, SECONDS), near.initial)[1]
    except OutOfBudget:
        return _guess(game, state)


def _guess(game: AnyGame, state: Any) -> Any:
    return iterative_deepening(game, state, _estimate(game), seconds=SECONDS, search=best_play)[1]


def _within_time(
    search: Callable[..., Any], game: AnyGame, state: Any, seconds: float = SECONDS
) -> Any:
    try:
        return search(Budgeted(game, seconds), state)[1]
    except OutOfBudget:
        return _guess(game, state)


def _soonest_win(game: AnyGame, state: Any) -> tuple[Any, Any]:
    try:
        return (solve if game.players == 2 else best_play)(game, state)
    except ChanceError:
        return best_play(game, state)


def named_players(seed: int | None) -> dict[str, Agent]:
    """The board's opponents. Each answers in under two seconds, by guessing if it must."""
    return {
        "random": random_player(seed=seed),
        "easy": partial(_looking_ahead, 1),
        "medium": partial(_looking_ahead, 4),
        "hard": partial(_within_time, _soonest_win),
        "minimax": partial(_within_time, best_play),
        "mcts": partial(_within_time, partial(mcts, simulations=2000, seed=seed), seconds=1.1),
    }


def appraise(game: AnyGame, state: Any) -> dict[Any, tuple[Any, int | None, bool]]:
    """For each action: its value, the plies to a forced win or loss, and whether it is exact."""
    actions = turn(game, state)[1]
    found: dict[Any, tuple[Any, int | None, bool]] = {}
    for action in actions:
        after = game.result(state, action)
        try:
            found[action] = (*_exactly(Budgeted(game, 1.2 / len(actions)), after), True)
        except OutOfBudget:
            seconds, estimate = 0.6 / len(actions), _estimate(game)
            guess, _ = iterative_deepening(game, after, estimate, seconds=seconds, search=best_play)
            found[action] = guess, None, False
    return found


def _exactly(game: AnyGame, state: Any) -> tuple[Any, int | None]:
    """The value after a move and, if someone wins, the plies to the end, counting that move."""
    if game.players == 2:
        with suppress(ChanceError):
            value, tempo = _checked_score(game, state)
            decided = tempo or (game.is_terminal(state) and len(set(payoffs(game, state))) > 1)
            return value, 1 + abs(int(tempo)) if decided else None
    return best_play(game, state)[0], None


def _score(game: AnyGame, state: Any) -> Score:
    return Solver(game).solve(state)[0]


_checked_score = checked(_score, Checks())
