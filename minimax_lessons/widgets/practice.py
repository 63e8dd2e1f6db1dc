"""`practice`: a tree to solve by hand, which points to the first slip."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from typing import Any

import anywidget
import traitlets

from minimax_lessons.arguments import require_game
from minimax_lessons.drawing.picture import Picture
from minimax_lessons.drawing.scene import Scene, Spot, trace_scene
from minimax_lessons.drawing.words import number, window
from minimax_lessons.game import CHANCE, MAX, MIN, GameError
from minimax_lessons.games.tree import GameTree
from minimax_lessons.play.exam_tree import exam_tree
from minimax_lessons.search.alphabeta import alphabeta
from minimax_lessons.search.minimax import minimax
from minimax_lessons.tracing.recorder import trace
from minimax_lessons.widgets.assets import asset
from minimax_lessons.widgets.still import WithStill

Search = Callable[..., Any]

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


def practice(tree: GameTree, *, search: Search = minimax) -> "Practice":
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


class Practice(WithStill, anywidget.AnyWidget):
    """The browser gets the key and does the marking. `tree` is the tree now on show."""

    _esm = asset("tree.js", "practice.js")
    _css = asset("tree.css", "practice.css")
    sheet: Any = traitlets.Dict().tag(sync=True)
    deals: Any = traitlets.Int().tag(sync=True)  # the browser adds one to ask for a new tree

    def __init__(self, tree: GameTree, search: Search) -> None:
        self.tree, self._search = tree, search
        super().__init__(sheet=Worksheet(tree, search).for_browser())
        self.observe(self._deal, "deals")

    def _deal(self, _: object) -> None:
        """Move on to a tree of about the same depth. The old one seeds it, so deals repeat."""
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

    def _still(self) -> str:
        return Picture(Worksheet(self.tree, self._search).blank("?"))._repr_html_()


@dataclass
class Entry:
    """One thing to decide. Numbers go as text, since JSON has no infinity."""

    spot: int
    kind: str  # "α", "β", "value", or "branch" for the branch into the spot
    label: str
    answer: str  # for a branch, "cut" or "tried"
    hint: str
    reason: str  # said when the entry is revealed
    accepted: list[str] = field(default_factory=list)
    sign: str = ""  # "≤" or "≥", if that may be written before the number
    slips: list[tuple[str, str]] = field(default_factory=list)  # wrong numbers, with own hints


class Worksheet:
    """A tree with its answers left out, and the key to it."""

    def __init__(self, tree: GameTree, search: Search) -> None:
        record = trace(search, tree)
        self.tree, self.prunes = tree, search is alphabeta
        self.scene = trace_scene(record, budget=MOST_NODES)
        self.spots = self.scene.spots
        self.visits = {visit.path: visit for visit in record}

    def for_browser(self) -> dict[str, Any]:
        room = max(4, *(len(spot.value) + 1 for spot in self.blank("").spots))
        space = "0" * room  # the browser lays a box over each of these
        stage = self.blank(space, f"α={space} β={space}" * self.prunes)
        best = next(spot for spot in self.spots[1:] if spot.best)
        return {
            "svg": Picture(stage).svg,
            "description": self.blank("").describe(),
            "rules": ALPHABETA_RULES if self.prunes else MINIMAX_RULES,
            "prunes": self.prunes,
            "spots": [
                {"name": s.name, "move": s.move, "children": s.children, "best": s.best}
                for s in self.spots
            ],
            "key": [vars(entry) for entry in self.entries(0)],
            "outcome": f"The value is {self.spots[0].value}, and the best move is {best.move}.",
        }

    def blank(self, value: str, note: str = "") -> Scene:
        """The tree with its leaves, and with this value and note at every other node."""

        def blanked(spot: Spot) -> Spot:
            spot = replace(spot, look="", best=False, room=2)
            if spot.children:
                return replace(spot, value=value, note=note, room=len(value))
            return replace(spot, value=number(self.tree.utility(spot.state, MAX)))

        return replace(self.scene, spots=list(map(blanked, self.spots)))

    def entries(self, index: int) -> Iterator[Entry]:
        """All that there is to decide at and below a visited node, in the search's order."""
        spot = self.spots[index]
        if not spot.children:
            return
        if self.prunes:
            yield self.bound(index, "α")
            yield self.bound(index, "β")
        found: list[float] = []
        for child in spot.children:
            if self.prunes:
                yield self.branch(spot, child, found)
            if visit := self.visits.get(self.spots[child].path):
                yield from self.entries(child)
                found.append(visit.value)
        yield self.value(index, found)

    def given(self, spot: Spot) -> tuple[float, float]:
        """The α and β that alpha-beta passes to a node."""
        visit = self.visits[spot.path]
        assert visit.alpha is not None and visit.beta is not None
        return visit.alpha, visit.beta

    def bound(self, index: int, letter: str) -> Entry:
        spot = self.spots[index]
        alpha, beta = self.given(spot)
        owner, amount, better = (
            ("max", alpha, "higher") if letter == "α" else ("min", beta, "lower")
        )
        if spot.parent is None:
            hint = (
                f"Nothing is searched yet, so {letter} is the worst there is for {owner.upper()}."
            )
        elif (parent := self.spots[spot.parent]).kind == owner:
            hint = (
                f"{parent.name} passes down the {letter} that it was given, unless one of its "
                f"earlier moves has returned something {better}."
            )
        else:
            hint = (
                f"{parent.name} is a {parent.kind.upper()} node, so it never changes {letter}. "
                f"It passes down the {letter} that it was given."
            )
        label, reason = f"{letter} at {spot.name}", f"{hint} That makes {number(amount)}."
        too_late = f"Give the {letter} that {spot.name} has on entry, before it tries any move."
        slips = [(number(self.visits[spot.path].value), too_late)] if spot.kind == owner else []
        return Entry(index, letter, label, number(amount), hint, reason, _forms(amount), "", slips)

    def branch(self, parent: Spot, index: int, found: list[float]) -> Entry:
        spot = self.spots[index]
        alpha, beta = self.given(parent)
        if parent.kind == "max":
            alpha = max([alpha, *found])
        else:
            beta = min([beta, *found])
        label, now = f"branch {spot.move} of {parent.name}", window(alpha, beta)
        if spot.node is None:
            hint = f"What are α and β at {parent.name} once it has found {number(found[-1])}?"
            hint += " A tie is enough to stop." * (alpha == beta)
            reason = f"{parent.name} now has {now}. Since α ≥ β, it tries no more moves."
            return Entry(index, "branch", label, "cut", hint, reason)
        hint = f"Work out α and β at {parent.name} from only what lies to the left. Have they met?"
        if not found:
            hint = "A node that is entered always tries its first move."
        reason = f"{parent.name} now has {now}. Since α < β, it tries this move."
        return Entry(index, "branch", label, "tried", hint, reason)

    def value(self, index: int, found: list[float]) -> Entry:
        spot = self.spots[index]
        value, who = self.visits[spot.path].value, spot.kind.upper()
        best, worst = ("highest", min(found)) if spot.kind == "max" else ("lowest", max(found))
        hint = f"{who} moves at {spot.name}. Which of the values just below it does {who} want?"
        reason = f"{who} takes the {best} of {', '.join(map(number, found))}: {number(value)}."
        entry = Entry(index, "value", f"value of {spot.name}", spot.value, hint, reason)
        entry.accepted = _forms(value)
        entry.slips = [(number(worst), f"{who} moves at {spot.name}, and wants the {best} value.")]
        if self.prunes:
            alpha, beta = self.given(spot)
            entry.accepted += _forms(min(max(value, alpha), beta))  # fail-hard
            entry.sign = "≤" if value <= alpha else "≥" if value >= beta else ""
            unseen = "That is its minimax value, but it comes from a leaf that is never read."
            entry.slips.append((number(minimax(self.tree, spot.state)[0]), unseen))
        return entry


def _forms(amount: float) -> list[str]:
    """A number in full, and as the picture rounds it."""
    return [str(amount), number(amount)]
