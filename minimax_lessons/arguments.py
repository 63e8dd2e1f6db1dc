"""Checks on the arguments that many public functions take."""

from minimax_lessons.game import Game, GameError


def require_count(name: str, value: object, least: int = 1) -> None:
    """Raise GameError unless an option is a whole number of at least `least`."""
    if isinstance(value, bool) or not hasattr(value, "__index__") or value.__index__() < least:
        raise GameError(f"{name} must be a whole number, {least} or more, not {value!r}.")


def require_game(game: object) -> None:
    """Raise GameError unless this is a game that is ready to be searched."""
    if isinstance(game, type) and issubclass(game, Game):
        raise GameError(f"{game.__name__} is a class. Make a game from it: {game.__name__}(...).")
    if not hasattr(game, "is_terminal"):
        mend = " Wrap the lists in GameTree(...)." if isinstance(game, list) else ""
        raise GameError(f"Expected a game, but got a {type(game).__name__}.{mend}")
