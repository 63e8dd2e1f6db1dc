"""`practice`: a tree to solve by hand, which points to the first mistake."""

from collections.abc import Callable
from typing import Any

import anywidget
import traitlets

from minimax_lessons.arguments import require_game
from minimax_lessons.drawing.picture import Picture
from minimax_lessons.game import MAX, MIN, GameError
from minimax_lessons.games.right_to_left import RightToLeft
from minimax_lessons.games.tree import GameTree
from minimax_lessons.play.exam_tree import chance_tree, exam_tree
from minimax_lessons.play.hand_search import HandSearch
from minimax_lessons.search.checked import expectimax, minimax
from minimax_lessons.widgets.assets import asset
from minimax_lessons.widgets.preview import WithPreview
from minimax_lessons.widgets.worksheet import MOST_NODES, Worksheet

DEALT_SHAPES = {2: (3, 3), 3: (3, 2, 2), 4: (2, 2, 2, 2)}  # plies -> branching at each


def practice(
    tree: GameTree | RightToLeft,
    *,
    search: Callable[..., Any] = minimax,
    strict: bool = False,
    bounds: str = "given",
) -> "Practice":
    """Solve a tree by hand, with `minimax`, `alphabeta` or `expectimax`, and have it checked.

    With `strict`, alpha-beta cuts only when α > β. `bounds="final"` asks for the α and β that
    each node has when it returns. To search from right to left, pass `right_to_left(tree)`.
    """
    require_game(tree)
    written: object = tree
    backwards = False
    while isinstance(written, RightToLeft):
        written, backwards = written.game, not backwards
    if not isinstance(written, GameTree):
        raise GameError(
            f"practice needs a GameTree, with visible leaves, not a {type(written).__name__}. "
            "Write one out, or make one with exam_tree()."
        )
    method = HandSearch(search=search, strict=strict, bounds=bounds, right_to_left=backwards)
    method.require_tree(written)
    if (size := sum(1 for _ in written.initial.walk())) > MOST_NODES:
        raise GameError(
            f"This tree has {size:,} nodes, and practice takes at most {MOST_NODES}. "
            "Practise on a part of it."
        )
    return Practice(written, method)


class Practice(WithPreview, anywidget.AnyWidget):
    """The browser gets the key, does the marking and keeps the work. `tree` is the tree on show."""

    _esm = asset("tree.js", "practice.js")
    _css = asset("tree.css", "practice.css")
    sheet: Any = traitlets.Dict().tag(sync=True)
    deals: Any = traitlets.Int().tag(sync=True)  # the browser adds one to ask for a new tree

    def __init__(self, tree: GameTree, method: HandSearch) -> None:
        self.tree, self._method = tree, method
        super().__init__(sheet=Worksheet(tree, method).for_browser())
        self.observe(self._deal, "deals")

    def _deal(self, _: object) -> None:
        """Show a new tree of about the same depth. The old tree is its seed, so runs repeat."""
        nodes, method = list(self.tree.initial.walk()), self._method
        plies = min(4, max(2, *(depth for _, depth in nodes)))
        shape: dict[str, Any] = {
            "seed": f"{self.deals} {[node.payoff for node, _ in nodes]}",
            "plies": plies,
            "branching": DEALT_SHAPES[plies],
            "first": MIN if self.tree.initial.player == MIN else MAX,
        }
        if method.search is expectimax:
            self.tree = chance_tree(**shape)
        else:
            self.tree = exam_tree(
                **shape,
                min_cutoffs=plies - 1,
                deep_cutoff=plies == 4,
                ties=method.strict,  # only a tie tells the two rules for cutting apart
                strict=method.strict,
                right_to_left=method.right_to_left,
            )
        self.sheet = Worksheet(self.tree, method).for_browser()

    def _preview(self) -> str:
        return Picture(Worksheet(self.tree, self._method).blank("?"))._repr_html_()
