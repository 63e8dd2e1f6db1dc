"""The steps of a depth-first search: enter, read a leaf, update, cut, back up."""

from math import inf
from typing import Any

from minimax_lessons.drawing.notation import chance, mover, number, plural, window
from minimax_lessons.drawing.scene import conventions, is_right_to_left, is_written_out, trace_scene
from minimax_lessons.game import MAX
from minimax_lessons.narration.walkthrough import Walkthrough
from minimax_lessons.tracing.nodes import Trace

WHOLE_TREE = 1_500  # a trace up to this size is shown in full
FOLDED_TREE = 100  # and a larger one is folded to this


def narrate_calls(record: Trace, bounds: str) -> Walkthrough:
    """The steps of a trace of any search other than MCTS."""
    budget = 3 * WHOLE_TREE if len(record) <= WHOLE_TREE else FOLDED_TREE
    scene = trace_scene(record, budget=budget, bounds=bounds)
    walkthrough = Walkthrough(scene, record.algorithm, strict=record.strict)
    (AlgorithmNarrator if record.algorithm else CallNarrator)(record, walkthrough).tell_all()
    return walkthrough


class CallNarrator:
    """Describes only the calls and their results, so it suits a search that a student wrote."""

    def __init__(self, record: Trace, walkthrough: Walkthrough) -> None:
        self.record, self.walkthrough, self.game = record, walkthrough, record.game
        self.vertices = walkthrough.scene.vertices
        self.stack: list[str] = []

    def tell_all(self) -> None:
        walkthrough, record = self.walkthrough, self.record
        for index, vertex in enumerate(self.vertices):
            visible = is_written_out(self.game) and vertex.kind == "leaf"
            walkthrough.change(
                index, value=vertex.value * visible, note="", look="waiting", best=False
            )
        opening = ["Nothing has been searched yet.", *conventions(record), record.remark]
        self.tell(0, "start", " ".join(filter(None, opening)))
        if record.remark:
            self.tell_leaves()
        else:
            self.visit(0)
        for index, vertex in enumerate(self.vertices):
            walkthrough.change(
                index, look=vertex.look, best=vertex.best, value=vertex.value, note=vertex.note
            )
        move = next((vertex.move for vertex in self.vertices[1:] if vertex.best), None)
        found = [f"the value is {number(record.value)}"] * (record.value is not None)
        found += [f"the move is {move}. The thick line shows the moves chosen"] * bool(move)
        count = f", after {plural(len(record), 'node')}" * record.is_followed
        self.tell(0, "done", f"Done{count}: {' and '.join(found) or 'no value was seen'}.")

    def tell(self, vertex: int, key: str, sentence: str) -> None:
        self.walkthrough.tell(vertex, key, sentence, self.stack)

    def tell_leaves(self) -> None:
        places = {vertex.node: index for index, vertex in enumerate(self.vertices)}
        for node, value in self.record.reads or ():
            if node in places:
                step: int | None = places[node]
                while step is not None:
                    self.walkthrough.change(step, look="")
                    step = self.vertices[step].parent
                self.walkthrough.change(places[node], value=number(value))
                sentence = (
                    f"The search reads {self.walkthrough.name_of(places[node])}: {number(value)}."
                )
                self.tell(places[node], "leaf", sentence)

    def visit(self, index: int) -> None:
        vertex, name = self.vertices[index], self.walkthrough.name_of(index)
        self.walkthrough.change(index, look="", note=self.given(index))
        self.stack.append(f"{name} {self.given(index)}".strip())
        if self.visited_children(index):
            self.tell(index, f"{vertex.kind} enter", self.entering(index))
            self.visit_children(index)
        elif vertex.note:
            self.walkthrough.change(index, note=vertex.note)
        self.walkthrough.change(index, value=vertex.value)
        key = "leaf" if vertex.kind in ("leaf", "horizon") else f"{vertex.kind} return"
        self.tell(index, key, self.returning(index))
        self.stack.pop()

    def visit_children(self, index: int) -> None:
        for child in self.visited_children(index):
            self.visit(child)
        self.cut_off(index)

    def visited_children(self, index: int) -> list[int]:
        node = self.vertices[index].node
        drawn = {self.vertices[child].node: child for child in self.vertices[index].children}
        return [drawn[child] for child in node.children if child in drawn] if node else []

    def cut_off(self, index: int) -> list[str]:
        """Grey out the branches below a node that were never tried, and return their moves."""
        skipped = [
            child for child in self.vertices[index].children if self.vertices[child].node is None
        ]
        for child in skipped:
            self.walkthrough.change(child, look="cut")
            self.cut_off(child)
        moves = [self.vertices[child].move for child in skipped]
        return moves[::-1] if is_right_to_left(self.game) else moves

    def given(self, index: int) -> str:
        """The α and β that a node is given, if the picture shows any there."""
        vertex = self.vertices[index]
        given = vertex.node.window if vertex.node and vertex.note else None
        return window(*given) if given else ""

    def value(self, index: int) -> Any:
        return node.value if (node := self.vertices[index].node) else None

    def entering(self, index: int) -> str:
        vertex = self.vertices[index]
        given = f", with {vertex.note}" if vertex.note else ""
        who = mover(self.game, vertex.state)
        name = self.walkthrough.name_of(index)
        return f"The function is called on {name}, where {who} moves{given}."

    def returning(self, index: int) -> str:
        name, vertex = self.walkthrough.name_of(index), self.vertices[index]
        if self.value(index) is not None:
            return f"For {name}, the function returns {number(self.value(index))}."
        if vertex.kind in ("leaf", "horizon"):
            return f"The function looks at {name}, a leaf worth {vertex.value}."
        return f"The function has finished with {name}, and returns no value for it."


class AlgorithmNarrator(CallNarrator):
    """Also gives the reason for each step. It is for the package's own searches."""

    def entering(self, index: int) -> str:
        vertex, algorithm = self.vertices[index], self.record.algorithm
        name, who = self.walkthrough.name_of(index), mover(self.game, vertex.state)
        parent = vertex.parent
        lead = f"Start at {name}" if parent is None else f"Try {vertex.move}, which leads to {name}"
        if not vertex.name and parent is not None:
            lead = f"Try {vertex.move}"
        if vertex.kind == "chance":
            return f"{lead}. Chance moves here, so the value will be a weighted average."
        if algorithm == "maxn":
            part = self.part(index) + 1
            return f"{lead}. {who} moves here, and maximises part {part} of each vector."
        if algorithm == "negamax":
            sign = "+1" if vertex.kind == "max" else "−1"
            return f"{lead}. {who} moves here, so the sign is {sign}, and the best score wins."
        wish = "highest" if vertex.kind == "max" else "lowest"
        given = f" It is given {self.given(index)}." if vertex.note else ""
        return f"{lead}. {who} moves here, and wants the {wish} value.{given}"

    def part(self, index: int) -> int:
        player = self.game.to_move(self.vertices[index].state)
        return player if isinstance(player, int) else MAX

    def visit_children(self, index: int) -> None:
        vertex, frame = self.vertices[index], self.walkthrough.name_of(index)
        key = vertex.kind
        alpha, beta = (vertex.node and vertex.node.window) or (-inf, inf)
        best: Any = None
        children = self.visited_children(index)
        for child in children:
            self.visit(child)
            if vertex.kind == "chance":
                best, sentence = self.average(child, best)
                self.stack[-1] = f"{frame}: sum = {number(best)}"
            else:
                best, sentence = self.compare(index, child, best)
                self.stack[-1] = f"{frame}: best = {number(best)}"
            if vertex.note:
                if vertex.kind == "max" and best > alpha:
                    alpha, sentence = best, f"{sentence} α rises to {number(best)}."
                if vertex.kind == "min" and best < beta:
                    beta, sentence = best, f"{sentence} β falls to {number(best)}."
                if self.record.strict and alpha == beta and child != children[-1]:
                    sentence += " α = β is not enough for a cut-off."
                self.walkthrough.change(index, note=window(alpha, beta))
                self.stack[-1] += f", {window(alpha, beta)}"
            self.tell(index, f"{key} update", sentence)
        if skipped := self.cut_off(index):
            other, sure, kept = (
                ("MIN", beta, "at least") if key == "max" else ("MAX", alpha, "at most")
            )
            test = "α > β" if self.record.strict else "α ≥ β"
            self.tell(
                index,
                f"{key} cut",
                f"Now {test}: {frame} is worth {kept} {number(best)}, and {other} can already get "
                f"{number(sure)} elsewhere, so has no reason to choose this node. "
                f"Cut off {', '.join(skipped)}.",
            )

    def average(self, child: int, total: Any) -> tuple[Any, str]:
        value, p = self.value(child), self.vertices[child].probability or 0
        if isinstance(value, tuple):
            total = tuple(t + p * v for t, v in zip(total or [0] * len(value), value, strict=True))
        else:
            total = (total or 0) + p * value
        return total, (
            f"Outcome {self.vertices[child].move} has probability {chance(p)}, so it adds "
            f"{chance(p)} × {number(value)}. The sum is now {number(total)}."
        )

    def compare(self, index: int, child: int, best: Any) -> tuple[Any, str]:
        """The best value after this child, and a sentence on how it compared."""
        vertex, value = self.vertices[index], self.value(child)
        who, gives = mover(self.game, vertex.state), f"gives {self.vertices[child].value}"
        if self.record.algorithm == "negamax" and vertex.kind == "min":
            value = -value
            gives += f", which scores {number(value)} for {who}"
        mine, rival = value, best
        if isinstance(value, tuple):
            mine, rival = value[self.part(index)], best and best[self.part(index)]
            gives += f", of which {who} gets {number(mine)}"
        lower = vertex.kind == "min" and self.record.algorithm not in ("negamax", "maxn")
        start = f"Move {self.vertices[child].move} {gives}."
        if best is None:
            return value, f"{start} It is the first, so it is {who}'s best so far."
        if mine == rival:
            return best, f"{start} That only ties with {number(rival)}, so the earlier move stays."
        than = f"That is {'lower' if mine < rival else 'higher'} than {number(rival)}"
        if (mine < rival) == lower:
            return value, f"{start} {than}, so it is {who}'s new best."
        return best, f"{start} {than}, so {who} keeps the earlier move."

    def returning(self, index: int) -> str:
        vertex, name = self.vertices[index], self.walkthrough.name_of(index)
        lead = f"Try {vertex.move}. " if vertex.move else ""
        if vertex.kind == "horizon":
            return (
                f"{lead}This is the horizon: the game goes on, so we estimate it at {vertex.value}."
            )
        if vertex.kind == "leaf":
            whose = "the utilities are" if vertex.value.startswith("(") else "MAX's utility is"
            return f"{lead}The game is over at {name}, and {whose} {vertex.value}."
        if not self.visited_children(index):
            below = plural(self.record.sizes[vertex.node or self.record.root] - 1, "node")
            return f"{lead}The search visits {below} that are not drawn, and finds {vertex.value}."
        if vertex.node in self.record.bounds:
            return (
                f"{name} backs up {number(self.value(index))}, but only as a bound: after the "
                f"cut-offs, all we know is that its true value is {vertex.value}."
            )
        if vertex.kind == "chance":
            return f"{name} has no more outcomes, and backs up their average, {vertex.value}."
        who = mover(self.game, vertex.state)
        return f"{name} has no more moves, and backs up {vertex.value}, the best there for {who}."
