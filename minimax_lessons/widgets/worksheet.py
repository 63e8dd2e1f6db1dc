"""A practice tree's rules, its blank picture, and the key with a hint for each answer."""

import hashlib
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Any

from minimax_lessons.drawing.dot import with_classes
from minimax_lessons.drawing.notation import chance, number, window
from minimax_lessons.drawing.picture import Picture
from minimax_lessons.drawing.scene import Scene, Vertex, trace_scene
from minimax_lessons.game import MAX
from minimax_lessons.games.tree import GameTree
from minimax_lessons.play.hand_search import HandSearch
from minimax_lessons.search.checked import expectimax, minimax

MOST_NODES = 600  # room for the largest exam tree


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
    may_round: bool = False  # whether two decimal places are enough


class Worksheet:
    """A tree with its answers left out, and the key to it."""

    def __init__(self, tree: GameTree, method: HandSearch) -> None:
        self.tree, self.method, self.record = tree, method, method.trace(tree)
        self.scene = trace_scene(self.record, budget=MOST_NODES)
        self.vertices = self.scene.vertices
        self.visits = {visit.path: visit for visit in self.record}

    def for_browser(self) -> dict[str, Any]:
        method = self.method
        room = max(4, *(len(vertex.value) + 1 for vertex in self.blank("").vertices))
        room = max(room, 5 * (method.search is expectimax))
        space = "0" * room  # the browser lays a box over each of these
        layout = self.blank(space, f"α={space} β={space}" * method.prunes)
        task = f"{method.search.__name__} {method.cut_test} {method.bounds} {method.direction}"
        return {
            "id": hashlib.sha256(f"{task}\n{self.tree.outline()}".encode()).hexdigest(),
            "svg": with_classes(Picture(layout).svg),
            "description": self.blank("").describe(),
            "rules": self.rules(),
            "prunes": method.prunes,
            "bounds": method.bounds,
            "vertices": [
                {"name": v.name, "move": v.move, "children": self.in_order(v), "best": v.best}
                for v in self.vertices
            ],
            "key": [vars(item) for item in self.key_items(0)],
            "outcome": self.outcome(),
        }

    def rules(self) -> str:
        method = self.method
        if not method.prunes:
            rules = f"Work {method.direction}. " * method.right_to_left
            if method.search is minimax:
                return f"{rules}Type the backed-up value of each △ and ▽."
            return (
                f"{rules}Type the backed-up value of each △, ▽ and ○. A ○ is a chance node. "
                "Give a fraction such as 7/3, or round to two decimal places or more."
            )
        when = "has when it returns" if method.bounds == "final" else "is given on entry"
        hard = " or the bound that it passed (fail-hard)" * (not method.strict)
        stops = "only when" if method.strict else "as soon as"
        return (
            f"Work {method.direction}. Beside each △ and ▽, type the α and β that it {when} "
            "(∞ is typed as inf), and inside it the value that it returns. Click each branch "
            f"that is never tried: a node stops {stops} {method.cut_test}. Where a value falls "
            f"outside α and β, give the value found (fail-soft){hard}."
        )

    def outcome(self) -> str:
        value = f"The value is {self.vertices[0].value}"
        best = next((vertex for vertex in self.vertices[1:] if vertex.best), None)
        return f"{value}, and the best move is {best.move}." if best else f"{value}."

    def blank(self, value: str, note: str = "") -> Scene:
        """The tree with its leaves, and with this value and note at every other node."""

        def blanked(vertex: Vertex) -> Vertex:
            vertex = replace(vertex, look="", best=False, room=2)
            if vertex.children:
                return replace(vertex, value=value, note=note, room=len(value))
            return replace(vertex, value=number(self.tree.utility(vertex.state, MAX)))

        return replace(self.scene, vertices=list(map(blanked, self.vertices)))

    def in_order(self, vertex: Vertex) -> list[int]:
        """A vertex's children, in the order that the search takes them."""
        return vertex.children[::-1] if self.method.right_to_left else vertex.children

    def key_items(self, index: int) -> Iterator[KeyItem]:
        """All that there is to decide at and below a visited node, in the search's order."""
        vertex, method = self.vertices[index], self.method
        if not vertex.children:
            return
        if method.prunes and method.bounds == "given":
            yield from (self.given_bound(index, letter) for letter in "αβ")
        found: list[float] = []
        for child in self.in_order(vertex):
            if method.prunes:
                yield self.branch(vertex, child, found)
            if visit := self.visits.get(self.vertices[child].path):
                yield from self.key_items(child)
                found.append(visit.value)
        if method.bounds == "final":
            yield from (self.final_bound(index, letter, found) for letter in "αβ")
        item = self.average(index) if vertex.kind == "chance" else self.value(index, found)
        yield replace(item, may_round=method.search is expectimax)

    def window_after(self, vertex: Vertex, found: list[float]) -> tuple[float, float]:
        """A node's α and β once its moves have returned the values `found`."""
        visit = self.visits[vertex.path]
        assert visit.alpha is not None and visit.beta is not None
        if vertex.kind == "max":
            return max([visit.alpha, *found]), visit.beta
        return visit.alpha, min([visit.beta, *found])

    def given_bound(self, index: int, letter: str) -> KeyItem:
        vertex = self.vertices[index]
        amount = self.window_after(vertex, [])["αβ".index(letter)]
        owner = "max" if letter == "α" else "min"
        item = _bound_item(index, vertex, letter, amount, self.origin(vertex, letter))
        if vertex.kind == owner:
            late = f"Give the {letter} that {vertex.name} has on entry, before it tries any move."
            item.slips = [(number(self.visits[vertex.path].value), late)]
        return item

    def origin(self, vertex: Vertex, letter: str) -> str:
        """Where the α or β that a node is given comes from."""
        owner, better = ("max", "higher") if letter == "α" else ("min", "lower")
        if vertex.parent is None:
            return (
                f"Nothing is searched yet, so {letter} is the worst there is for {owner.upper()}."
            )
        if (parent := self.vertices[vertex.parent]).kind == owner:
            return (
                f"{parent.name} passes down the {letter} that it was given, unless one of its "
                f"earlier moves has returned something {better}."
            )
        return (
            f"{parent.name} is a {parent.kind.upper()} node, so it never changes {letter}. "
            f"It passes down the {letter} that it was given."
        )

    def final_bound(self, index: int, letter: str, found: list[float]) -> KeyItem:
        vertex, side = self.vertices[index], "αβ".index(letter)
        given, final = self.window_after(vertex, []), self.window_after(vertex, found)
        owner, best = ("max", "highest") if letter == "α" else ("min", "lowest")
        if vertex.kind != owner:
            hint = f"{vertex.name} is a {vertex.kind.upper()} node, so it keeps the {letter} "
            hint += "that it starts with." if vertex.parent is None else "that it was given."
            return _bound_item(index, vertex, letter, final[side], hint)
        hint = (
            f"{vertex.name} ends with the {best} of the {letter} that it started with "
            "and the values that its moves returned."
        )
        item = _bound_item(index, vertex, letter, final[side], hint)
        early = f"That is its {letter} on entry. Give the {letter} that it has when it returns."
        item.slips = [(number(given[side]), early)]
        if self.method.cuts(*final):
            # Many textbooks return before they update the bound, and fail-hard stops at the other.
            item.accepted += _forms(self.window_after(vertex, found[:-1])[side])
            item.accepted += [] if self.method.strict else _forms(given[1 - side])
        return item

    def branch(self, parent: Vertex, index: int, found: list[float]) -> KeyItem:
        vertex, method = self.vertices[index], self.method
        alpha, beta = self.window_after(parent, found)
        label = f"branch {vertex.move} of {parent.name}"
        now = f"{parent.name} now has {window(alpha, beta)}."
        if vertex.node is None:
            hint = f"What are α and β at {parent.name} once it has found {number(found[-1])}?"
            hint += " A tie is enough to stop." * (alpha == beta)
            reason = f"{now} Since {method.cut_test}, it tries no more moves."
            return KeyItem(index, "branch", label, "cut", hint, reason)
        if not found:
            hint = "A node that is entered always tries its first move."
        elif alpha == beta:
            hint = "A tie is not enough to stop: a node stops only when α > β."
        else:
            side = "right" if method.right_to_left else "left"
            hint = f"Find α and β at {parent.name} from only what lies to the {side}. "
            hint += f"Is {method.cut_test}?"
        reason = f"{now} Since α {'=' if alpha == beta else '<'} β, it tries this move."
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
        if self.method.prunes:
            alpha, beta = self.window_after(vertex, [])
            if not self.method.strict:  # with strict cut-offs, fail-hard would cut other branches
                item.accepted += _forms(min(max(value, alpha), beta))
            item.sign = "≤" if value <= alpha else "≥" if value >= beta else ""
            unseen = "That is its minimax value, but it comes from a leaf that is never read."
            item.slips.append((number(minimax(self.tree, vertex.state)[0]), unseen))
        return item

    def average(self, index: int) -> KeyItem:
        vertex = self.vertices[index]
        value = self.visits[vertex.path].value
        below = [self.visits[self.vertices[child].path].value for child in vertex.children]
        terms = [
            f"{chance(p)} × {number(amount)}"
            for p, amount in zip(vertex.state.probabilities, below, strict=True)
        ]
        hint = "Multiply each value just below it by its probability, and add the results."
        reason = f"{' + '.join(terms)} = {number(value)}."
        item = KeyItem(index, "value", f"value of {vertex.name}", vertex.value, hint, reason)
        item.accepted = _forms(value)
        no_choice = f"Nobody chooses at {vertex.name}: it is a chance node. {hint}"
        item.slips = [(number(choose(below)), no_choice) for choose in (max, min)]
        mean = sum(below) / len(below)
        item.slips.append((number(mean), f"The branches are not equally likely. {hint}"))
        return item


def _bound_item(index: int, vertex: Vertex, letter: str, amount: float, hint: str) -> KeyItem:
    label, reason = f"{letter} at {vertex.name}", f"{hint} That makes {number(amount)}."
    return KeyItem(index, letter, label, number(amount), hint, reason, _forms(amount))


def _forms(amount: float) -> list[str]:
    """A number in full, and as the picture rounds it."""
    return [str(amount), number(amount)]
