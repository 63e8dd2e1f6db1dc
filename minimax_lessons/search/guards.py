"""How a search refuses a game that it cannot treat, kept apart so that the searches stay short."""

import math
import traceback
from collections.abc import Callable, Sequence
from functools import partial, wraps
from types import FunctionType
from typing import Any, TypeVar, cast

from minimax_lessons.arguments import require_game
from minimax_lessons.game import CHANCE, Action, AnyGame, Game, GameError, State

Search = TypeVar("Search", bound=Callable[..., Any])


class ChanceError(GameError):
    """A search for games without luck has met a chance node."""


def turn(game: Game[State, Action], state: State) -> tuple[int, Sequence[Action]]:
    """Who moves in a live state, and their actions. There must be a player, and a move."""
    player: Any = game.to_move(state)
    if player not in (0, 1):
        _require_player(game, state, player)
    if actions := tuple(game.actions(state)):
        return player, actions
    raise GameError(
        f"State {game.state_label(state)} has no moves, but is not terminal. "
        "Make is_terminal true there, or give the player a move such as a pass."
    )


def _require_player(game: AnyGame, state: Any, player: object) -> None:
    if player is CHANCE:
        raise ChanceError(
            f"CHANCE moves in state {game.state_label(state)}, and this search cannot treat "
            "chance. Use expectimax, maxn or mcts."
        )
    if player not in range(game.players):
        raise GameError(
            f"to_move gave {player!r}, but it must give CHANCE or a number from 0 to "
            f"{game.players - 1}. MAX is 0 and MIN is 1."
        )


def outcomes(game: Game[State, Action], state: State) -> Sequence[tuple[Action, float]]:
    """The `(action, probability)` pairs of a chance node. They must sum to 1."""
    pairs = list(game.chances(state))
    weights = [probability for _, probability in pairs]
    if not math.isclose(sum(weights), 1, abs_tol=1e-9) or min(weights) < 0:
        raise GameError(
            f"The probabilities in state {game.state_label(state)} are {weights}. "
            "They must sum to 1, and none may be negative."
        )
    return pairs


def _rebound(function: Search, wrap: Callable[[Search], Search], **helpers: object) -> Search:
    """A copy of a function whose calls to itself go through `wrap(copy)`."""
    names = function.__globals__ | helpers
    copy = FunctionType(function.__code__, names, None, function.__defaults__, function.__closure__)
    copy.__kwdefaults__ = function.__kwdefaults__
    wrapped = names[function.__name__] = wrap(cast(Search, copy))
    return wrapped


def guarded(search: Search, *, players: int | None = None) -> Search:
    """Check the game once, at the root, and explain a search that never comes to an end."""

    def run(inner: Search, game: AnyGame, state: Any, *more: Any, **options: Any) -> Any:
        require_game(game)
        if players and game.players > players:
            raise GameError(
                f"{search.__name__} is for two players, and this game has {game.players}. "
                "Use maxn or mcts."
            )
        game.require_state(state)
        try:
            return inner(game, state, *more, **options)
        except RecursionError as error:
            raise GameError(endless(game, error)) from None

    @wraps(search)
    def checked(game: AnyGame, state: Any, *more: Any, **options: Any) -> Any:
        # The search calls itself directly, and so is not checked again at every node.
        return run(_rebound(search, _as_it_is), game, state, *more, **options)

    vars(checked)["guard"] = run  # lets a recorded or cached copy run under the same checks
    return cast(Search, checked)


def _as_it_is(search: Search) -> Search:
    return search


def rewired(search: Search, wrap: Callable[[Any], Any] = _as_it_is, **helpers: object) -> Search:
    """A copy of a guarded search whose every call goes through `wrap`, with other `helpers`.

    This is how one clean search can also be recorded or cached. The original is left alone.
    """
    copy = _rebound(vars(search)["__wrapped__"], wrap, **helpers)
    return cast(Search, partial(vars(search)["guard"], copy))


def two_players(search: Search) -> Search:
    """`guarded`, for a search that knows only MAX and MIN."""
    return guarded(search, players=2)


def endless(game: AnyGame, error: RecursionError) -> str:
    """Why a search ran out of stack, judging by the states that it was in the middle of."""
    frames = [frame for frame, _ in traceback.walk_tb(error.__traceback__)]
    frames = [frame for frame in frames if {"state", "action"} <= frame.f_locals.keys()]
    line: list[Any] = []
    for state in (frame.f_locals["state"] for frame in frames if frame.f_code is frames[0].f_code):
        if state in line:
            cycle = " → ".join(map(game.state_label, [*line[line.index(state) :], state]))
            return (
                f"The game has a cycle, so the search would never end: {cycle}. "
                "Count the moves in the state and stop at a limit, or use depth_limited."
            )
        line.append(state)
    return (
        "A line of play goes on for longer than Python's stack can follow, and may never end. "
        "Check is_terminal, or cut the search off with depth_limited."
    )
