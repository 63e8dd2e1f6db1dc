"""A base for games that are another game with one thing changed."""

from collections.abc import Sequence
from typing import Any

from minimax_lessons.game import AnyGame, Game, Player

HOOKS = "state_label action_label player_label state_grid action_cells winning_cells require_state"


class GameWrapper(Game[Any, Any]):
    """Behaves exactly as `game` does. A subclass overrides what it wants to watch or limit."""

    def __init__(self, game: AnyGame) -> None:
        self.game, self.initial, self.players = game, game.initial, game.players
        for name in HOOKS.split():
            setattr(self, name, getattr(game, name))
        for name in "utility_bounds", "promising_actions":
            setattr(self, name, search_aid(game, name))

    def to_move(self, state: Any) -> Player:
        return self.game.to_move(state)

    def actions(self, state: Any) -> Sequence[Any]:
        return self.game.actions(state)

    def chances(self, state: Any) -> Sequence[tuple[Any, float]]:
        return self.game.chances(state)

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


def search_aid(game: AnyGame, name: str) -> Any:
    """A game's optional help for searches, or None if a subclass has changed the rules since."""
    for owner in (game, *type(game).__mro__):
        if name in vars(owner):
            return getattr(game, name)
        if vars(owner).keys() & {"to_move", "actions", "result", "is_terminal", "utility"}:
            break
    return None
