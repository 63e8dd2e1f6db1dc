"""Checks on the arguments that many public functions take."""

from minimax_lessons.game import Game, GameError

MEMBERS = [name for name in vars(Game) if not name.startswith("_")]


def require_count(name: str, value: object, least: int = 1) -> None:
    """Raise GameError unless an option is a whole number of at least `least`."""
    if isinstance(value, bool) or not hasattr(value, "__index__") or value.__index__() < least:
        raise GameError(f"{name} must be a whole number, {least} or more, not {value!r}.")


def require_game(game: object) -> None:
    """Raise GameError unless this is a Game, or an object with every member that a Game has."""
    if isinstance(game, Game):
        return
    require_rules(game)
    if not all(hasattr(game, member) for member in MEMBERS):
        name = type(game).__name__
        raise GameError(
            f"{name} is not a subclass of Game, and lacks members that Game supplies. "
            f"Write `class {name}(Game):`."
        )


def require_rules(game: object) -> None:
    """Raise GameError unless this is an object with the five methods that every game needs."""
    if isinstance(game, type) and hasattr(game, "is_terminal"):
        raise GameError(f"{game.__name__} is a class. Make a game from it: {game.__name__}(...).")
    if not hasattr(game, "is_terminal"):
        mend = " Wrap the lists in GameTree(...)." if isinstance(game, list) else ""
        raise GameError(f"Expected a game, but got a {type(game).__name__}.{mend}")
    if missing := sorted(name for name in Game.__abstractmethods__ if not hasattr(game, name)):
        raise GameError(f"{type(game).__name__} needs these methods too: {', '.join(missing)}.")
