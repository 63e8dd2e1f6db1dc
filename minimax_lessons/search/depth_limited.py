"""Cutting a game off at a horizon, so that any search can stop early and guess."""

from collections.abc import Callable, Sequence
from typing import Any

from minimax_lessons.arguments import require_count, require_game
from minimax_lessons.game import CHANCE, AnyGame, Cell, Game, GameError, Player

Evaluate = Callable[[Any, int], float]
Ahead = tuple[Any, int]  # a state of the whole game, and the plies left before the horizon


def depth_limited(game: AnyGame, state: Any, plies: int, evaluate: Evaluate) -> "CutOff":
    """The game from `state`, ending after `plies` plies. Search it from its own `initial`.

    `evaluate(state, player)` scores the horizon; a game that really ends keeps its utility.
    A roll of the dice is no player's move, and does not count as a ply.
    """
    require_game(game)
    require_count("plies", plies, least=0)
    if not callable(evaluate):
        raise GameError(f"evaluate must be a function of (state, player), not {evaluate!r}.")
    game.require_state(state)
    return CutOff(game, state, plies, evaluate)


class CutOff(Game[Ahead, Any]):
    """What `depth_limited` returns."""

    def __init__(self, game: AnyGame, state: Any, plies: int, evaluate: Evaluate) -> None:
        self.game, self.evaluate = game, evaluate
        self.initial, self.players = (state, plies), game.players

    def result(self, state: Ahead, action: Any) -> Ahead:
        game, (inner, plies) = self.game, state
        return game.result(inner, action), plies if game.to_move(inner) is CHANCE else plies - 1

    def is_terminal(self, state: Ahead) -> bool:
        return state[1] <= 0 or self.game.is_terminal(state[0])

    def utility(self, state: Ahead, player: int) -> float:
        if self.game.is_terminal(state[0]):
            return self.game.utility(state[0], player)
        value = self.evaluate(state[0], player)
        if value is None or value != value:  # only nan differs from itself
            raise GameError(f"evaluate must return a number, but it returned {value}.")
        return value

    def is_horizon(self, state: Ahead) -> bool:
        """Whether the search stops here although the game goes on."""
        return state[1] <= 0 and not self.game.is_terminal(state[0])

    def require_state(self, state: object) -> None:
        if not (type(state) is tuple and len(state) == 2 and isinstance(state[1], int)):
            raise GameError("Search a depth-limited game from its own .initial.")

    # Everything else is as in the whole game.

    def to_move(self, state: Ahead) -> Player:
        return self.game.to_move(state[0])

    def actions(self, state: Ahead) -> Sequence[Any]:
        return self.game.actions(state[0]) if state[1] > 0 else ()

    def chances(self, state: Ahead) -> Sequence[tuple[Any, float]]:
        return self.game.chances(state[0])

    def state_label(self, state: Ahead) -> str:
        return self.game.state_label(state[0])

    def action_label(self, state: Ahead, action: Any) -> str:
        return self.game.action_label(state[0], action)

    def player_label(self, player: int) -> str:
        return self.game.player_label(player)

    def state_grid(self, state: Ahead) -> list[list[str]] | None:
        return self.game.state_grid(state[0])

    def winning_cells(self, state: Ahead) -> Sequence[Cell]:
        return self.game.winning_cells(state[0])

    def __repr__(self) -> str:
        return f"<{type(self.game).__name__} with a depth limit of {self.initial[1]}>"
