"""A base for games that are another game with one thing changed."""

from collections.abc import Sequence
from typing import Any

from minimax_lessons.arguments import require_rules
from minimax_lessons.game import AnyGame, Game, GameError, Player

RULES = {"to_move", "actions", "result", "is_terminal", "utility"}
LOOKS = "state_label action_label player_label state_grid action_cells winning_cells"


class GameWrapper(Game[Any, Any]):
    """Behaves exactly as `game` does. A subclass overrides the rules that it watches or changes."""

    def __init__(self, game: AnyGame) -> None:
        self.game = game
        for name in "initial", "players", "require_state", *LOOKS.split():
            if hasattr(game, name):
                setattr(self, name, getattr(game, name))
        for name in "utility_bounds", "promising_actions":
            setattr(self, name, search_aid(game, name))

    def to_move(self, state: Any) -> Player:
        return self.game.to_move(state)

    def actions(self, state: Any) -> Sequence[Any]:
        return self.game.actions(state)

    def chances(self, state: Any) -> Sequence[tuple[Any, float]]:
        return getattr(self.game, "chances", super().chances)(state)

    def result(self, state: Any, action: Any) -> Any:
        return self.game.result(state, action)

    def is_terminal(self, state: Any) -> bool:
        return self.game.is_terminal(state)

    def utility(self, state: Any, player: int) -> float:
        return self.game.utility(state, player)

    def __getattr__(self, name: str) -> Any:
        if name == "game" or name.startswith("__"):
            raise AttributeError(name)
        return getattr(self.game, name)


def as_game(game: Any) -> AnyGame:
    """`game` itself if it is a Game. Any other object with the rules gets Game's defaults."""
    require_rules(game)
    if not hasattr(game, "initial"):
        raise GameError(f"{type(game).__name__} has no initial state. Set `initial` in the class.")
    return game if isinstance(game, Game) else GameWrapper(game)


def search_aid(game: AnyGame, name: str) -> Any:
    """A game's optional member for searches, such as `utility_bounds`, or None.

    A subclass that overrides a rule does not inherit the member, which may no longer be true.
    """
    for owner in (game, *type(game).__mro__):
        members = getattr(owner, "__dict__", {})
        if name in members:
            return getattr(game, name)
        if not RULES.isdisjoint(members):
            break
    return None
