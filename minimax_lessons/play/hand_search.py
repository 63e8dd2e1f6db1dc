"""A search that a student works out by hand, in one textbook's conventions."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from minimax_lessons.game import CHANCE, GameError
from minimax_lessons.games.right_to_left import right_to_left
from minimax_lessons.games.tree import GameTree
from minimax_lessons.search.checked import alphabeta, expectimax, minimax
from minimax_lessons.tracing.nodes import Trace
from minimax_lessons.tracing.trace import trace


@dataclass(frozen=True, kw_only=True)
class HandSearch:
    """What a practice tree or an exam sheet asks for."""

    search: Callable[..., Any] = alphabeta
    strict: bool = False  # cut only when α > β
    bounds: str = "given"  # or "final": the α and β that a node has when it returns
    right_to_left: bool = False

    def __post_init__(self) -> None:
        if self.search not in (minimax, alphabeta, expectimax):
            raise GameError("A tree is solved by hand with minimax, alphabeta or expectimax.")
        if self.bounds not in ("given", "final"):
            raise GameError(f'bounds must be "given" or "final", not {self.bounds!r}.')
        if not isinstance(self.strict, bool):
            raise GameError(f"strict must be True or False, not {self.strict!r}.")
        if not self.prunes and (self.strict or self.bounds == "final"):
            raise GameError(
                f"Strict cut-offs and final bounds are for alphabeta, and {self.search.__name__} "
                "has no α or β. Choose alphabeta, or leave them out."
            )

    @property
    def prunes(self) -> bool:
        return self.search is alphabeta

    @property
    def direction(self) -> str:
        return "from right to left" if self.right_to_left else "from left to right"

    @property
    def cut_test(self) -> str:
        return "α > β" if self.strict else "α ≥ β"

    def cuts(self, alpha: float, beta: float) -> bool:
        return alpha > beta if self.strict else alpha >= beta

    def require_tree(self, tree: GameTree) -> None:
        """Raise GameError unless this search can be done on the tree, and leaves work to do."""
        if tree.players > 2:
            raise GameError(
                f"Practice and exams are for two players, and this tree has {tree.players}. "
                "Step through it with maxn."
            )
        if not tree.initial.children:
            raise GameError("A single leaf has no values to find. Give the root some children.")
        has_chance = any(node.player is CHANCE for node, _ in tree.initial.walk())
        if has_chance and self.search is not expectimax:
            raise GameError(
                f"This tree has chance nodes, and {self.search.__name__} cannot search them. "
                "Choose expectimax as the search."
            )

    def trace(self, tree: GameTree) -> Trace:
        options: dict[str, Any] = {"strict": True} if self.strict else {}
        return trace(self.search, right_to_left(tree) if self.right_to_left else tree, **options)
