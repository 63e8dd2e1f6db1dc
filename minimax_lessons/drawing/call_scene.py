"""What a picture of recursive calls shows: each call's arguments, and what it returned."""

import reprlib
from collections import deque
from enum import Enum
from math import inf
from typing import Any

from minimax_lessons.drawing.dot import DETAIL_COLUMNS
from minimax_lessons.drawing.scene import NODE_BUDGET, Scene, Vertex
from minimax_lessons.game import Game
from minimax_lessons.tracing.call_tree import CallTree
from minimax_lessons.tracing.calls import Call
from minimax_lessons.tracing.snapshots import BLANKS, Described, as_grid

MAX_LEVELS = 12
MAX_WIDTH = 1000  # points. In a wider picture, the root is off the screen


def call_scene(tree: CallTree, *, plies: int | None = None, budget: int = NODE_BUDGET) -> Scene:
    """The top levels of the tree, and the line of calls that was running if it did not finish.

    Unless more plies or nodes are asked for, it is kept narrow enough for a notebook.
    """
    scene, waiting = Scene(None), deque[tuple[Call, int | None]]([(tree.root, None)])
    levels, wanted = MAX_LEVELS if plies is None else plies, 1
    room = MAX_WIDTH if plies is None and budget <= NODE_BUDGET else inf
    constants = {detail for detail in _vertex(tree.root, None).details if _is_long(detail)}

    def width(*calls: Call) -> float:
        return sum(_width(_vertex(call, None), constants) for call in calls)

    used = width(tree.root)
    while waiting:
        call, parent = waiting.popleft()
        index, vertex = len(scene.vertices), _vertex(call, parent)
        if parent is not None:
            vertex.path = (*scene.vertices[parent].path, index)
            scene.vertices[parent].children.append(index)
        scene.vertices.append(vertex)
        shown = call.children if len(vertex.path) < levels else []
        if wanted + len(shown) > budget or used + width(*shown) - width(call) > room:
            shown = shown[: budget // 3] if parent is None else []
            shown += [c for c in call.children[-1:] if not c.returned and c not in shown]
        wanted += len(shown)
        used += width(*shown) - width(call) if shown else 0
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
            vertex.grid = [[*map(_cell_text, row)] for row in grid]
        else:
            vertex.details.append(f"{name}={short(value)}")
    if call.returned:
        vertex.value = f"→ {short(call.result)}"
    elif call.code.co_filename:
        vertex.value = "no result"
        vertex.look = "" if any(not child.returned for child in call.children) else "marked"
    return vertex


def _cell_text(cell: Any) -> str:
    shown = cell.value if isinstance(cell, Enum) else cell
    return " " if shown in BLANKS else str(shown)[:5]


def _width(vertex: Vertex, constants: set[str]) -> float:
    """About how many points wide a call is drawn, with the gap beside it."""
    letters = max(len(line) for line in [vertex.name, *set(vertex.details) - constants])
    board = 18 * len(vertex.grid[0]) if vertex.grid else 0
    return 16 + max(38, board, 5.5 * min(letters, DETAIL_COLUMNS))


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
    long = filter(_is_long, first.details)
    shared = [detail for detail in long if rest and all(detail in v.details for v in rest)]
    for vertex in scene.vertices:
        vertex.details = [detail for detail in vertex.details if detail not in shared]
    return f"In every call, {' and '.join(shared)}." if shared else ""


def _is_long(detail: str) -> bool:
    return len(detail) > 20


def short(value: Any) -> str:
    writer = reprlib.Repr()
    writer.maxlist = writer.maxtuple = 16
    return f"{value:.6g}" if isinstance(value, float) else writer.repr(value)
