"""Two searches of one game side by side, marked where they first part."""

import html
from collections.abc import Callable
from typing import Any

from minimax_lessons.checking.equality import same_value
from minimax_lessons.drawing.notation import number
from minimax_lessons.drawing.picture import Picture
from minimax_lessons.drawing.scene import trace_scene
from minimax_lessons.game import AnyGame
from minimax_lessons.tracing.nodes import Trace, TraceNode
from minimax_lessons.tracing.trace import trace

Path = tuple[Any, ...]


def compare(
    mine: Callable[..., Any], reference: Callable[..., Any], game: AnyGame, state: Any = None
) -> "Comparison":
    """Draw your search beside a reference search, and mark the first place where they part."""
    return Comparison(trace(mine, game, state), trace(reference, game, state))


class Comparison:
    """`path` leads to where the searches first part, or is None; `message` says how they do."""

    path: Path | None

    def __init__(self, mine: Trace, reference: Trace) -> None:
        self._traces = mine, reference
        if lost := [record for record in self._traces if not record.is_followed]:
            self.path, self.message = None, f"The two cannot be compared. {lost[0].remark}"
        else:
            self.path, self.message = self._parting(mine.root, reference.root, ()) or self._ending()

    def _parting(
        self, ours: TraceNode, theirs: TraceNode, path: Path
    ) -> tuple[Path | None, str] | None:
        """The first difference at or below a node that both searches visited."""
        expected = {child.action: child for child in theirs.children}
        for child in ours.children:
            below = (*path, child.action)
            if below[-1] not in expected:
                return below, f"Yours visits {self._name(below)}, and the reference does not."
            if found := self._parting(child, expected.pop(below[-1]), below):
                return found
        for action in expected:
            below = (*path, action)
            return below, f"The reference visits {self._name(below)}, and yours does not."
        got, wanted = ours.value, theirs.value
        if got is not None and wanted is not None and not same_value(got, wanted):
            return path, (
                f"At {self._name(path)} yours returns {number(got)}, "
                f"and the reference {number(wanted)}."
            )
        return None

    def _ending(self) -> tuple[Path | None, str]:
        mine, reference = self._traces
        if mine.move is None and reference.move is not None:
            return None, "The two searches visit the same nodes. Yours gives no move to compare."
        if mine.move != reference.move:
            return (), f"Yours plays {mine.move!r}, and the reference {reference.move!r}."
        return None, "The two searches visit the same nodes, and give the same answer."

    def _name(self, path: Path) -> str:
        game, state, moves = self._traces[0].game, self._traces[0].root.state, []
        for action in path:
            moves.append(game.action_label(state, action))
            state = game.result(state, action)
        way = "after " + " then ".join(moves) if moves else "the root"
        return f"{game.state_label(state)} ({way})"

    def _picture(self, record: Trace) -> str:
        scene = trace_scene(record, focus=self.path)
        if self.path is not None:
            on_the_way = [
                vertex for vertex in scene.vertices if vertex.path == self.path[: len(vertex.path)]
            ]
            on_the_way[-1].look = "marked"
        return Picture(scene)._repr_html_()

    def _repr_html_(self) -> str:
        marked = "" if self.path is None else " The place has a thick red outline."
        panes = "".join(
            f'<div style="flex:1 1 340px;min-width:0"><b>{title}</b>{self._picture(record)}</div>'
            for title, record in zip(("Yours", "Reference"), self._traces, strict=True)
        )
        return (
            f"<p>{html.escape(self.message)}{marked}</p>"
            f'<div style="display:flex;flex-wrap:wrap;gap:12px">{panes}</div>'
        )

    def __repr__(self) -> str:
        return self.message
