"""Computer players. A player is any function of `(game, state)` that chooses an action."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from random import Random
from typing import Any, TypeVar

from minimax_lessons.game import MAX, AnyGame, GameError, IllegalMove
from minimax_lessons.games.wrapper import search_aid
from minimax_lessons.search.checked import alphabeta, mcts, remembering, solve
from minimax_lessons.search.deepening import Budgeted, OutOfBudget, iterative_deepening
from minimax_lessons.search.depth_limited import Evaluate, depth_limited
from minimax_lessons.search.turns import ChanceError, turn
from minimax_lessons.states import payoffs

Agent = Callable[[AnyGame, Any], Any]
Answer = TypeVar("Answer")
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


def estimate(game: AnyGame) -> Evaluate:
    """The game's own evaluation function, or one that knows nothing."""
    return search_aid(game, "estimate_utility") or (lambda state, player: 0)


def finished(search: Callable[[], Answer]) -> Answer | None:
    """A search's answer, or None if it ran out of time or the game is too deep for Python."""
    try:
        return search()
    except OutOfBudget:
        return None
    except GameError as error:
        if isinstance(error.__context__, RecursionError):
            return None
        raise


def _looking_ahead(plies: int, game: AnyGame, state: Any) -> Any:
    near = depth_limited(game, state, plies, estimate(game))
    answer = finished(lambda: best_play(Budgeted(near, SECONDS), near.initial))
    return _win_now_or(game, state, *answer) if answer else _guess(game, state)


def _guess(game: AnyGame, state: Any) -> Any:
    answer = iterative_deepening(game, state, estimate(game), seconds=SECONDS, search=best_play)
    return _win_now_or(game, state, *answer)


def _win_now_or(game: AnyGame, state: Any, value: Any, move: Any) -> Any:
    """A search's move, unless another wins at once and is worth as much."""
    player, actions = turn(game, state)
    for action in actions:
        if game.is_terminal(after := game.result(state, action)):
            scores = payoffs(game, after)
            if game.players == 2:
                as_good = scores[MAX] >= value if player == MAX else scores[MAX] <= value
            else:
                as_good = scores[player] >= value[player]
            if as_good and scores[player] == max(scores) > min(scores):
                return action
    return move


def _within_time(
    search: Callable[..., Any], game: AnyGame, state: Any, seconds: float = SECONDS
) -> Any:
    answer = finished(lambda: search(Budgeted(game, seconds), state))
    return answer[1] if answer else _guess(game, state)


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
