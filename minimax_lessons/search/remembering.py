"""Expectimax or max-n with a memory, so that each state is searched only once."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from minimax_lessons.game import AnyGame
from minimax_lessons.games.wrapper import GameWrapper
from minimax_lessons.search.expectimax import expectimax
from minimax_lessons.search.maxn import maxn


def remembering(game: AnyGame, state: Any) -> tuple[Any, Any]:
    """The answer of expectimax if there are two players, and otherwise that of max-n."""
    search: Callable[..., tuple[Any, Any]] = expectimax if game.players == 2 else maxn
    return search(Remembering(game, search), state)


@dataclass
class Solved:
    """A leaf that stands for a state whose value is known."""

    value: Any


class Remembering(GameWrapper):
    """The same game, except that each action leads to a leaf that holds its searched value."""

    def __init__(self, game: AnyGame, search: Callable[..., tuple[Any, Any]]) -> None:
        super().__init__(game)
        self.search = search
        self.table: dict[Any, Solved] = {}

    def result(self, state: Any, action: Any) -> Solved:
        after = self.game.result(state, action)
        if after not in self.table:
            self.table[after] = Solved(self.search(self, after)[0])
        return self.table[after]

    def is_terminal(self, state: Any) -> bool:
        return isinstance(state, Solved) or self.game.is_terminal(state)

    def utility(self, state: Any, player: int) -> Any:
        if not isinstance(state, Solved):
            return self.game.utility(state, player)
        return state.value[player] if self.search is maxn else state.value
