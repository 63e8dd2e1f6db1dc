"""Searching from right to left, as some textbooks do."""

from collections.abc import Sequence
from typing import Any

from minimax_lessons.arguments import require_game
from minimax_lessons.game import AnyGame
from minimax_lessons.games.wrapper import GameWrapper


def right_to_left(game: AnyGame) -> "RightToLeft":
    """`game` with its moves tried in the opposite order. Pictures keep the tree as written."""
    require_game(game)
    return RightToLeft(game)


class RightToLeft(GameWrapper):
    """What `right_to_left` returns. States and actions are those of `game`."""

    def actions(self, state: Any) -> Sequence[Any]:
        return list(self.game.actions(state))[::-1]

    def chances(self, state: Any) -> Sequence[tuple[Any, float]]:
        return list(self.game.chances(state))[::-1]

    def __repr__(self) -> str:
        return f"right_to_left({self.game!r})"
