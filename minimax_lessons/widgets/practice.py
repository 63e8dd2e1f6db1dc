"""`practice`: a tree to solve by hand, which points to the first mistake."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from typing import Any

import anywidget
import traitlets

from minimax_lessons.arguments import require_game
from minimax_lessons.drawing.dot import with_classes
from minimax_lessons.drawing.notation import number, window
from minimax_lessons.drawing.picture import Picture
from minimax_lessons.drawing.scene import Scene, Vertex, trace_scene
from minimax_lessons.game import CHANCE, MAX, MIN, GameError
from minimax_lessons.games.tree import GameTree
from minimax_lessons.play.exam_tree import exam_tree
from minimax_lessons.search.checked import alphabeta, minimax
from minimax_lessons.tracing.trace import trace
from minimax_lessons.widgets.assets import asset
from minimax_lessons.widgets.preview import WithPreview

MOST_NODES = 600  # room for the largest exam tree
DEALT_SHAPES = {2: (3, 3), 3: (3, 2, 2), 4: (2, 2, 2, 2)}  # plies -> branching at each
MINIMAX_RULES = "Type the backed-up value of each △ and ▽. Tab moves on, and Enter checks."
ALPHABETA_RULES = (
    "Work from left to right. Beside each △ and ▽, type the α and β that it is given on entry "
    "(inf and -inf will do), and inside it the value that it returns. Click each branch that is "
    "never tried: a node stops as soon as α ≥ β. Where a value falls outside α and β, give the "
    "value found (fail-soft) or the bound that it passed (fail-hard). "
    "Tab moves on, Space cuts, and Enter checks."
)


def practice(tree: GameTree, *, search: Callable[..., Any] = minimax) -> "Practice":
    """Solve a tree by hand, as `minimax` or `alphabeta` would, and have each step checked."""
    require_game(tree)
    if not isinstance(tree, GameTree):
        raise GameError(
            f"practice needs a GameTree, whose leaves are on show, not a {type(tree).__name__}. "
            "Write one out, or make one with exam_tree()."
        )
    if search not in (minimax, alphabeta):
        raise GameError("practice knows two searches. Pass search=minimax or search=alphabeta.")
    nodes = [node for node, _ in tree.initial.walk()]
    if tree.players > 2:
        raise GameError(
            f"practice is for two players, and this tree has {tree.players}. "
            "Step through it with stepper(trace(maxn, tree))."
        )
    if any(node.player is CHANCE for node in nodes):
        raise GameError(
            "practice is for trees without chance nodes. "
            "Step through this one with stepper(trace(expectimax, tree))."
        )
    if len(nodes) == 1:
        raise GameError("A single leaf leaves nothing to work out. Give the root some children.")
    if len(nodes) > MOST_NODES:
        raise GameError(
            f"This tree has {len(nodes):,} nodes, and practice takes at most {MOST_NODES}. "
            "Practise on a part of it."
        )
    return Practice(tree, search)


class Practice(WithPreview, anywidget.AnyWidget):
    """The browser gets the key and does the marking. `tree` is the tree now on show."""

    _esm = asset("tree.js", "practice.js")
    _css = asset("tree.css", "practice.css")
    sheet: Any = traitlets.Dict().tag(sync=True)
    deals: Any = traitlets.Int().tag(sync=True)  # the browser adds one to ask for a new tree

    def __init__(self, tree: GameTree, search: Callable[..., Any]) -> None:
        self.tree, self._search = tree, search
        super().__init__(sheet=Worksheet(tree, search).for_browser())
        self.observe(self._deal, "deals")

    def _deal(self, _: object) -> None:
        """Show a new tree of about the same depth. The old tree is its seed, so runs repeat."""
        nodes = list(self.tree.initial.walk())
        plies = min(4, max(2, *(depth for _, depth in nodes)))
        self.tree = exam_tree(
            seed=f"{self.deals} {[node.payoff for node, _ in nodes]}",
            plies=plies,
            branching=DEALT_SHAPES[plies],
            min_cutoffs=plies - 1,
            deep_cutoff=plies == 4,
            first=MAX if self.tree.initial.player == MAX else MIN,
        )
        self.sheet = Worksheet(self.tree, self._search).for_browser()

    def _preview(self) -> str:
        return Picture(Worksheet(self.tree, self._search).blank("?"))._repr_html_()


@dataclass
class KeyItem:
    """One number or branch of the answer key. Numbers are text, since JSON has no infinity."""

    vertex: int
    kind: str  # "α", "β", "value", or "branch" for the branch into the vertex
    label: str
    answer: str  # for a branch, "cut" or "tried"
    hint: str
    reason: str  # said when the item is revealed
    accepted: list[str] = field(default_factory=list)
    sign: str = ""  # "≤" or "≥", if that may be written before the number
    slips: list[tuple[str, str]] = field(default_factory=list)  # wrong numbers, with own hints


class Worksheet:
    """A tree with its answers left out, and the key to it."""

    def __init__(self, tree: GameTree, search: Callable[..., Any]) -> None:
        record = trace(search, tree)
        self.tree, self.prunes = tree, search is alphabeta
        self.scene = trace_scene(record, budget=MOST_NODES)
        self.vertices = self.scene.vertices
        self.visits = {visit.path: visit for visit in record}

    def for_browser(self) -> dict[str, Any]:
        room = max(4, *(len(vertex.value) + 1 for vertex in self.blank("").vertices))
        space = "0" * room  # the browser lays a box over each of these
        layout = self.blank(space, f"α={space} β={space}" * self.prunes)
        best = next(vertex for vertex in self.vertices[1:] if vertex.best)
        return {
            "svg": with_classes(Picture(layout).svg),
            "description": self.blank("").describe(),
            "rules": ALPHABETA_RULES if self.prunes else MINIMAX_RULES,
            "prunes": self.prunes,
            "vertices": [
                {"name": s.name, "move": s.move, "children": s.children, "best": s.best}
                for s in self.vertices
            ],
            "key": [vars(item) for item in self.key_items(0)],
            "outcome": f"The value is {self.vertices[0].value}, and the best move is {best.move}.",
        }

    def blank(self, value: str, note: str = "") -> Scene:
        """The tree with its leaves, and with this value and note at every other node."""

        def blanked(vertex: Vertex) -> Vertex:
            vertex = replace(vertex, look="", best=False, room=2)
            if vertex.children:
                return replace(vertex, value=value, note=note, room=len(value))
            return replace(vertex, value=number(self.tree.utility(vertex.state, MAX)))

        return replace(self.scene, vertices=list(map(blanked, self.vertices)))

    def key_items(self, index: int) -> Iterator[KeyItem]:
        """All that there is to decide at and below a visited node, in the search's order."""
        vertex = self.vertices[index]
        if not vertex.children:
            return
        if self.prunes:
            yield self.bound(index, "α")
            yield self.bound(index, "β")
        found: list[float] = []
        for child in vertex.children:
            if self.prunes:
                yield self.branch(vertex, child, found)
            if visit := self.visits.get(self.vertices[child].path):
                yield from self.key_items(child)
                found.append(visit.value)
        yield self.value(index, found)

    def given(self, vertex: Vertex) -> tuple[float, float]:
        """The α and β that alpha-beta passes to a node."""
        visit = self.visits[vertex.path]
        assert visit.alpha is not None and visit.beta is not None
        return visit.alpha, visit.beta

    def bound(self, index: int, letter: str) -> KeyItem:
        vertex = self.vertices[index]
        alpha, beta = self.given(vertex)
        owner, amount, better = (
            ("max", alpha, "higher") if letter == "α" else ("min", beta, "lower")
        )
        if vertex.parent is None:
            hint = (
                f"Nothing is searched yet, so {letter} is the worst there is for {owner.upper()}."
            )
        elif (parent := self.vertices[vertex.parent]).kind == owner:
            hint = (
                f"{parent.name} passes down the {letter} that it was given, unless one of its "
                f"earlier moves has returned something {better}."
            )
        else:
            hint = (
                f"{parent.name} is a {parent.kind.upper()} node, so it never changes {letter}. "
                f"It passes down the {letter} that it was given."
            )
        label, reason = f"{letter} at {vertex.name}", f"{hint} That makes {number(amount)}."
        too_late = f"Give the {letter} that {vertex.name} has on entry, before it tries any move."
        slips = [(number(self.visits[vertex.path].value), too_late)] if vertex.kind == owner else []
        return KeyItem(
            index, letter, label, number(amount), hint, reason, _forms(amount), "", slips
        )

    def branch(self, parent: Vertex, index: int, found: list[float]) -> KeyItem:
        vertex = self.vertices[index]
        alpha, beta = self.given(parent)
        if parent.kind == "max":
            alpha = max([alpha, *found])
        else:
            beta = min([beta, *found])
        label, now = f"branch {vertex.move} of {parent.name}", window(alpha, beta)
        if vertex.node is None:
            hint = f"What are α and β at {parent.name} once it has found {number(found[-1])}?"
            hint += " A tie is enough to stop." * (alpha == beta)
            reason = f"{parent.name} now has {now}. Since α ≥ β, it tries no more moves."
            return KeyItem(index, "branch", label, "cut", hint, reason)
        hint = f"Work out α and β at {parent.name} from only what lies to the left. Have they met?"
        if not found:
            hint = "A node that is entered always tries its first move."
        reason = f"{parent.name} now has {now}. Since α < β, it tries this move."
        return KeyItem(index, "branch", label, "tried", hint, reason)

    def value(self, index: int, found: list[float]) -> KeyItem:
        vertex = self.vertices[index]
        value, who = self.visits[vertex.path].value, vertex.kind.upper()
        best, worst = ("highest", min(found)) if vertex.kind == "max" else ("lowest", max(found))
        hint = f"{who} moves at {vertex.name}. Which of the values just below it does {who} want?"
        reason = f"{who} takes the {best} of {', '.join(map(number, found))}: {number(value)}."
        item = KeyItem(index, "value", f"value of {vertex.name}", vertex.value, hint, reason)
        item.accepted = _forms(value)
        item.slips = [(number(worst), f"{who} moves at {vertex.name}, and wants the {best} value.")]
        if self.prunes:
            alpha, beta = self.given(vertex)
            item.accepted += _forms(min(max(value, alpha), beta))  # fail-hard
            item.sign = "≤" if value <= alpha else "≥" if value >= beta else ""
            unseen = "That is its minimax value, but it comes from a leaf that is never read."
            item.slips.append((number(minimax(self.tree, vertex.state)[0]), unseen))
        return item


def _forms(amount: float) -> list[str]:
    """A number in full, and as the picture rounds it."""
    return [str(amount), number(amount)]
