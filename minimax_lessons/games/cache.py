"""A cache for a game whose states are strings, since a search meets each board many times.

The decorators change no answer. They keep their results in the game's own `_cache` attribute.
"""

from collections.abc import Callable
from functools import wraps
from typing import Any, TypeVar, cast

MAX_BOARDS = 10_000  # a full cache is emptied. Ordinary tic-tac-toe has 5,478 boards
Cache = dict[str, dict[str, Any]]  # board -> the name of a method -> its answer
Method = TypeVar("Method", bound=Callable[..., Any])


def cached(method: Method) -> Method:
    """Cache a method of `(state)`. A state that the game has not met yet is checked first."""
    name = method.__name__

    @wraps(method)
    def look_up(game: Any, state: str) -> Any:
        try:
            return game._cache[state][name]
        except (KeyError, TypeError):
            pass
        if not isinstance(state, str) or state not in game._cache:
            game.require_state(state)
        answer = _answers(game._cache, state)[name] = method(game, state)
        return answer

    return cast(Method, look_up)


def cached_by_move(result: Method) -> Method:
    """Cache `result(state, action)`, where an action is a tuple."""

    @wraps(result)
    def look_up(game: Any, state: str, action: Any) -> Any:
        try:
            return game._cache[state]["result"][action]
        except (KeyError, TypeError):
            pass
        after = result(game, state, action)
        _answers(game._cache, state).setdefault("result", {})[tuple(action)] = after
        _answers(game._cache, after)  # a legal move made this board, so it needs no check
        return after

    return cast(Method, look_up)


def _answers(cache: Cache, board: str) -> dict[str, Any]:
    """The answers that are kept for a board, which is added if it is new."""
    if len(cache) >= MAX_BOARDS:
        cache.clear()
    return cache.setdefault(board, {})
