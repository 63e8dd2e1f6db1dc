"""Telling the story of a depth-first search: enter, read a leaf, update, cut, back up."""

from math import inf
from typing import Any

from minimax_lessons.drawing.scene import is_written_out, trace_scene
from minimax_lessons.drawing.story import Story
from minimax_lessons.drawing.words import chance, mover, number, plural, window
from minimax_lessons.game import MAX
from minimax_lessons.tracing.record import Trace

WHOLE_TREE = 1_500  # a trace up to this size is shown in full
FOLDED_TREE = 100  # and a larger one is folded to this


def narrate(record: Trace) -> Story:
    """The story of a trace of any search but MCTS."""
    budget = 3 * WHOLE_TREE if len(record) <= WHOLE_TREE else FOLDED_TREE
    story = Story(trace_scene(record, budget=budget), record.algorithm)
    (Narrator if record.algorithm else Witness)(record, story).tell_all()
    return story


class Witness:
    """Tells only what was seen, and so suits a search that someone else wrote."""

    def __init__(self, record: Trace, story: Story) -> None:
        self.record, self.story, self.game = record, story, record.game
        self.spots = story.scene.spots
        self.stack: list[str] = []

    def tell_all(self) -> None:
        story, record = self.story, self.record
        for index, spot in enumerate(self.spots):
            visible = is_written_out(self.game) and spot.kind == "leaf"
            story.change(index, value=spot.value * visible, note="", look="waiting", best=False)
        self.tell(0, "start", f"Nothing has been searched yet. {record.remark}".strip())
        if record.remark:
            self.tell_leaves()
        else:
            self.visit(0)
        for index, spot in enumerate(self.spots):
            story.change(index, look=spot.look, best=spot.best, value=spot.value, note=spot.note)
        move = next((spot.move for spot in self.spots[1:] if spot.best), None)
        self.tell(
            0,
            "done",
            f"Done, after {plural(len(record), 'node')}: the value is {number(record.value)}"
            + (f" and the move is {move}. The thick line shows the moves chosen." if move else "."),
        )

    def tell(self, spot: int, key: str, sentence: str) -> None:
        self.story.tell(spot, key, sentence, self.stack)

    def tell_leaves(self) -> None:
        places = {spot.node: index for index, spot in enumerate(self.spots)}
        for node, value in self.record.reads or ():
            if node in places:
                step: int | None = places[node]
                while step is not None:
                    self.story.change(step, look="")
                    step = self.spots[step].parent
                self.story.change(places[node], value=number(value))
                sentence = f"The search reads {self.story.call(places[node])}: {number(value)}."
                self.tell(places[node], "leaf", sentence)

    def visit(self, index: int) -> None:
        spot, name = self.spots[index], self.story.call(index)
        self.story.change(index, look="", note=spot.note)
        self.stack.append(f"{name} {spot.note}".strip())
        if self.visited_children(index):
            self.tell(index, f"{spot.kind} enter", self.entering(index))
            self.visit_children(index)
        self.story.change(index, value=spot.value)
        key = "leaf" if spot.kind in ("leaf", "horizon") else f"{spot.kind} return"
        self.tell(index, key, self.returning(index))
        self.stack.pop()

    def visit_children(self, index: int) -> None:
        for child in self.visited_children(index):
            self.visit(child)
        self.cut_off(index)

    def visited_children(self, index: int) -> list[int]:
        node = self.spots[index].node
        drawn = {self.spots[child].node: child for child in self.spots[index].children}
        return [drawn[child] for child in node.children if child in drawn] if node else []

    def cut_off(self, index: int) -> list[str]:
        """Grey out the branches below a node that were never tried, and return their moves."""
        skipped = [child for child in self.spots[index].children if self.spots[child].node is None]
        for child in skipped:
            self.story.change(child, look="cut")
            self.cut_off(child)
        return [self.spots[child].move for child in skipped]

    def value(self, index: int) -> Any:
        return node.value if (node := self.spots[index].node) else None

    def entering(self, index: int) -> str:
        spot = self.spots[index]
        given = f", with {spot.note}" if spot.note else ""
        who = mover(self.game, spot.state)
        return f"Your function is called on {self.story.call(index)}, where {who} moves{given}."

    def returning(self, index: int) -> str:
        name, spot = self.story.call(index), self.spots[index]
        if self.value(index) is not None:
            return f"For {name}, your function returns {number(self.value(index))}."
        if spot.kind in ("leaf", "horizon"):
            return f"Your function looks at {name}, a leaf worth {spot.value}."
        return f"Your function is done with {name}, and returns no value for it."


class Narrator(Witness):
    """Tells why, too, since it knows the package's own algorithms."""

    def entering(self, index: int) -> str:
        spot, algorithm = self.spots[index], self.record.algorithm
        name, who = self.story.call(index), mover(self.game, spot.state)
        parent = spot.parent
        lead = f"Start at {name}" if parent is None else f"Try {spot.move}, which leads to {name}"
        if not spot.name and parent is not None:
            lead = f"Try {spot.move}"
        if spot.kind == "chance":
            return f"{lead}. Chance moves here, so the value will be a weighted average."
        if algorithm == "maxn":
            part = self.part(index) + 1
            return f"{lead}. {who} moves here, and cares only for part {part} of each vector."
        if algorithm == "negamax":
            sign = "+1" if spot.kind == "max" else "−1"
            return f"{lead}. {who} moves here, so the sign is {sign}, and the best score wins."
        wish = "highest" if spot.kind == "max" else "lowest"
        given = f" It is given {spot.note}." if spot.note else ""
        return f"{lead}. {who} moves here, and wants the {wish} value.{given}"

    def part(self, index: int) -> int:
        player = self.game.to_move(self.spots[index].state)
        return player if isinstance(player, int) else MAX

    def visit_children(self, index: int) -> None:
        spot, frame = self.spots[index], self.story.call(index)
        key = spot.kind
        alpha, beta = (spot.node and spot.node.window) or (-inf, inf)
        best: Any = None
        for child in self.visited_children(index):
            self.visit(child)
            if spot.kind == "chance":
                best, sentence = self.average(child, best)
                self.stack[-1] = f"{frame}: sum = {number(best)}"
            else:
                best, sentence = self.compare(index, child, best)
                self.stack[-1] = f"{frame}: best = {number(best)}"
            if spot.note:
                if spot.kind == "max" and best > alpha:
                    alpha, sentence = best, f"{sentence} α rises to {number(best)}."
                if spot.kind == "min" and best < beta:
                    beta, sentence = best, f"{sentence} β falls to {number(best)}."
                self.story.change(index, note=window(alpha, beta))
                self.stack[-1] += f", {window(alpha, beta)}"
            self.tell(index, f"{key} update", sentence)
        if skipped := self.cut_off(index):
            other, sure, kept = (
                ("MIN", beta, "at least") if key == "max" else ("MAX", alpha, "at most")
            )
            self.tell(
                index,
                f"{key} cut",
                f"Now α ≥ β: {frame} is worth {kept} {number(best)}, and {other} can already get "
                f"{number(sure)} elsewhere, so has no need to come here. "
                f"Cut off {', '.join(skipped)}.",
            )

    def average(self, child: int, total: Any) -> tuple[Any, str]:
        value, p = self.value(child), self.spots[child].probability or 0
        if isinstance(value, tuple):
            total = tuple(t + p * v for t, v in zip(total or [0] * len(value), value, strict=True))
        else:
            total = (total or 0) + p * value
        return total, (
            f"Outcome {self.spots[child].move} has probability {chance(p)}, so it adds "
            f"{chance(p)} × {number(value)}. The sum is now {number(total)}."
        )

    def compare(self, index: int, child: int, best: Any) -> tuple[Any, str]:
        """The best value after this child, and a sentence on how it compared."""
        spot, value = self.spots[index], self.value(child)
        who, gives = mover(self.game, spot.state), f"gives {self.spots[child].value}"
        if self.record.algorithm == "negamax" and spot.kind == "min":
            value = -value
            gives += f", which scores {number(value)} for {who}"
        mine, rival = value, best
        if isinstance(value, tuple):
            mine, rival = value[self.part(index)], best and best[self.part(index)]
            gives += f", of which {who} gets {number(mine)}"
        lower = spot.kind == "min" and self.record.algorithm not in ("negamax", "maxn")
        start = f"Move {self.spots[child].move} {gives}."
        if best is None:
            return value, f"{start} It is the first, so it is {who}'s best so far."
        if mine == rival:
            return best, f"{start} That only ties with {number(rival)}, so the earlier move stays."
        than = f"That is {'lower' if mine < rival else 'higher'} than {number(rival)}"
        if (mine < rival) == lower:
            return value, f"{start} {than}, so it is {who}'s new best."
        return best, f"{start} {than}, so {who} keeps the earlier move."

    def returning(self, index: int) -> str:
        spot, name = self.spots[index], self.story.call(index)
        lead = f"Try {spot.move}. " if spot.move else ""
        if spot.kind == "horizon":
            return (
                f"{lead}This is the horizon: the game goes on, so we estimate it at {spot.value}."
            )
        if spot.kind == "leaf":
            whose = "the utilities are" if spot.value.startswith("(") else "MAX's utility is"
            return f"{lead}The game is over at {name}, and {whose} {spot.value}."
        if not self.visited_children(index):
            below = plural(self.record.sizes[spot.node or self.record.root] - 1, "node")
            return f"{lead}The search visits {below} that are not drawn, and finds {spot.value}."
        if spot.node in self.record.bounds:
            return (
                f"{name} backs up {number(self.value(index))}, but only as a bound: after the "
                f"cut-offs, all we know is that its true value is {spot.value}."
            )
        if spot.kind == "chance":
            return f"{name} has no more outcomes, and backs up their average, {spot.value}."
        who = mover(self.game, spot.state)
        return f"{name} has no more moves, and backs up {spot.value}, the best there for {who}."
