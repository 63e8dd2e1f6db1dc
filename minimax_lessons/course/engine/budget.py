"""A game that counts the work of whichever search plays it."""

from math import inf
from typing import Any

from minimax_lessons import ConnectFour


class OutOfNodes(Exception):
    """The budget is spent, so the search must stop."""


class CountingGame(ConnectFour):
    """Connect Four, where each call of `result` costs one node of a budget."""

    def __init__(self, budget: float = inf) -> None:
        super().__init__()
        self.budget = budget
        self.nodes = 0

    def result(self, state: Any, action: int) -> Any:
        if self.nodes >= self.budget:
            raise OutOfNodes(f"all {self.budget:,} nodes of the budget are spent")
        self.nodes += 1
        return super().result(state, action)
