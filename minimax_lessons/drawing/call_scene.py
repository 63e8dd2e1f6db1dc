"""What a picture of recursive calls shows: each call's arguments, and what it returned."""

import reprlib
from collections import deque
from typing import Any

from minimax_lessons.drawing.scene import NODE_BUDGET, Scene, Vertex
from minimax_lessons.game import Game
from minimax_lessons.tracing.call_tree import CallTree
from minimax_lessons.tracing.calls import Call
from minimax_lessons.tracing.snapshots import BLANKS, Described, as_grid

MAX_LEVELS = 12


def call_scene(tree: CallTree, *, plies: int | None = None, budget: int = NODE_BUDGET) -> Scene:
    """The top levels of the tree, and the line of calls that was running if it did not finish."""
    scene, waiting = Scene(None), deque[tuple[Call, int | None]]([(tree.root, None)])
    levels, wanted = MAX_LEVELS if plies is None else plies, 1
    while waiting:
        call, parent = waiting.popleft()
        index, vertex = len(scene.vertices), _vertex(call, parent)
        if parent is not None:
            vertex.path = (*scene.vertices[parent].path, index)
            scene.vertices[parent].children.append(index)
        scene.vertices.append(vertex)
        shown = call.children if len(vertex.path) < levels else []
        if wanted + len(shown) > budget:
            shown = shown[: budget // 3] if parent is None else []
            shown += [c for c in call.children[-1:] if not c.returned and c not in shown]
        wanted += len(shown)
        waiting += [(child, index) for child in shown]
        if hidden := sum(sum(1 for _ in c.walk()) for c in call.children if c not in shown):
            vertex.folded = f"+{hidden:,}"

    folded = "+n counts the calls that are hidden below a call."
    parts = [
        _take_out_constants(scene),
        folded * any(v.folded for v in scene.vertices),
        tree.remark,
    ]
    scene.caption = " ".join(filter(None, parts))
    return scene


def _vertex(call: Call, parent: int | None) -> Vertex:
    vertex = Vertex(call, (), parent, "call", call.name, None)
    for name, value in _flattened(call.arguments).items():
        if not vertex.grid and (grid := as_grid(value)):
            vertex.grid = [[" " if cell in BLANKS else str(cell) for cell in row] for row in grid]
        else:
            vertex.details.append(f"{name}={short(value)}")
    if call.returned:
        vertex.value = f"→ {short(call.result)}"
    elif call.code.co_filename:
        vertex.value = "no result"
        vertex.look = "" if any(not child.returned for child in call.children) else "marked"
    return vertex


def _flattened(arguments: dict[str, Any]) -> dict[str, Any]:
    """The arguments, with the first fields of each object in the place of that object."""
    flat: dict[str, Any] = {}
    for name, value in arguments.items():
        if isinstance(value, Described) and value.fields:
            fields = sorted(value.fields.items(), key=lambda field: not as_grid(field[1]))
            flat |= {f"{name}.{field}": item for field, item in fields[:4]}
        elif not isinstance(value, Game):
            flat[name] = value
    return flat


def _take_out_constants(scene: Scene) -> str:
    """Remove the long arguments that every call shares, and return a sentence that gives them."""
    first, *rest = scene.vertices
    shared = [d for d in first.details if rest and d[20:] and all(d in v.details for v in rest)]
    for vertex in scene.vertices:
        vertex.details = [detail for detail in vertex.details if detail not in shared]
    return f"In every call, {' and '.join(shared)}." if shared else ""


def short(value: Any) -> str:
    writer = reprlib.Repr()
    writer.maxlist = writer.maxtuple = 16
    return f"{value:.6g}" if isinstance(value, float) else writer.repr(value)
