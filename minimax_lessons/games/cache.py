"""A cache for a game whose states are strings, since a search meets each board many times.

The decorators change no answer. They keep their results in the game's own `_cache` attribute.
"""

import sys
from collections.abc import Callable
from functools import wraps
from typing import Any, TypeVar, cast

MAX_BOARDS = 10_000  # a full cache is emptied. Ordinary tic-tac-toe has 5,478 boards
Cache = dict[str, dict[Any, Any]]  # board -> a method's name, or a move -> the answer
Method = TypeVar("Method", bound=Callable[..., Any])


def cached(method: Method) -> Method:
    """Cache a method of `(state)`. A state that the game has not met yet is checked first."""
    name = method.__qualname__

    @wraps(method)
    def look_up(game: Any, state: str) -> Any:
        try:
            answers = game._cache[state]
        except (KeyError, TypeError):
            game.require_state(state)
            answers = _add(game._cache, state)
        if name in answers:
            return answers[name]
        answer = answers[name] = method(game, state)
        return answer

    return cast(Method, look_up)


def cached_by_move(result: Method) -> Method:
    """Cache `result(state, action)`, where an action is a tuple."""

    @wraps(result)
    def look_up(game: Any, state: str, action: Any) -> Any:
        try:
            answers = game._cache[state]
            if after := answers.get(action):
                return after
        except (KeyError, TypeError):  # a board that is new, or an action that is a list
            answers = {}
        after = sys.intern(result(game, state, action))  # one object for a board is found faster
        answers[tuple(action)] = after
        if after not in game._cache:
            _add(game._cache, after)  # a legal move made this board, so it needs no check
        return after

    return cast(Method, look_up)


def cached_by_player(utility: Method) -> Method:
    """Cache `utility(state, player)`."""
    name = utility.__qualname__

    @wraps(utility)
    def look_up(game: Any, state: str, player: int) -> Any:
        try:
            return game._cache[state][name][player]
        except (KeyError, TypeError):
            answer = utility(game, state, player)
        _add(game._cache, state).setdefault(name, {})[player] = answer
        return answer

    return cast(Method, look_up)


def _add(cache: Cache, board: str) -> dict[Any, Any]:
    """Add a board, with no answers yet."""
    if len(cache) >= MAX_BOARDS:
        cache.clear()
    return cache.setdefault(board, {})
