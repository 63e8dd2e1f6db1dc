"""`draw`, and the pictures that it returns."""

import base64
import html
import re
from functools import cached_property
from typing import Any

from minimax_lessons.arguments import require_count, require_game
from minimax_lessons.drawing.call_scene import call_scene
from minimax_lessons.drawing.dot import to_dot
from minimax_lessons.drawing.notation import plural
from minimax_lessons.drawing.rendering import render
from minimax_lessons.drawing.scene import (
    NODE_BUDGET,
    Scene,
    conventions,
    game_scene,
    require_bounds,
    trace_scene,
)
from minimax_lessons.formats.files import FilePath, file_kind, write_file
from minimax_lessons.game import AnyGame, GameError
from minimax_lessons.tracing.call_tree import CallTree
from minimax_lessons.tracing.nodes import Trace


def draw(
    subject: AnyGame | Trace | CallTree,
    state: Any = None,
    *,
    plies: int | None = None,
    max_nodes: int = NODE_BUDGET,
    merge: bool = False,
    bounds: str = "given",
) -> "Picture":
    """A picture of a game from `state`, of a traced search, or of a watched function's calls.

    It shows at most `plies` plies and about `max_nodes` nodes, and says what it hides. A list of
    states is drawn side by side. `merge` draws each state once, however many lines reach it.
    `bounds="final"` shows the α and β that each node ends with, not those that it is given.
    """
    require_count("max_nodes", max_nodes)
    require_bounds(bounds, subject)
    if plies is not None:
        require_count("plies", plies, least=0)
    if isinstance(subject, Trace | CallTree) and (state is not None or merge):
        raise GameError("A trace is drawn from its own root, as a tree: drop state and merge.")
    if isinstance(subject, CallTree):
        return Picture(call_scene(subject, plies=plies, budget=max_nodes))
    if isinstance(subject, Trace):
        scene = trace_scene(subject, plies=plies, budget=max_nodes, bounds=bounds)
        scene.caption = " ".join(filter(None, [*conventions(subject, bounds), scene.caption]))
        return Picture(scene)
    require_game(subject)
    roots = state if isinstance(state, list) else [subject.initial if state is None else state]
    for root in roots:
        subject.require_state(root)
    return Picture(game_scene(subject, roots, plies=plies, budget=max_nodes, merge=merge))


class Picture:
    """A drawn tree. It displays itself in a notebook."""

    def __init__(self, scene: Scene, *, low: bool = False) -> None:
        self._scene = scene
        self.dot = to_dot(scene, low=low)

    @cached_property
    def svg(self) -> str:
        svg = render(self.dot, "svg").decode()
        return re.sub(
            r"<!--.*?-->\s*|<title>.*?</title>\s*", "", svg[svg.index("<svg") :], flags=re.S
        )

    @cached_property
    def description(self) -> str:
        """The picture in words, for a screen reader."""
        return self._scene.describe()

    def save(self, path: FilePath) -> None:
        """Write the picture as .svg, .png, .pdf or .dot, going by the file's name."""
        kind = file_kind(path, "svg", "png", "pdf", "dot")
        text = self.dot if kind == "dot" else self.svg if kind == "svg" else None
        write_file(path, text.encode() if text else render(self.dot, kind))

    def _repr_html_(self) -> str:
        return image_html(self.svg, self.description)

    def __repr__(self) -> str:
        return f"<Picture of {plural(len(self._scene.vertices), 'node')}>"


def image_html(svg: str, description: str) -> str:
    """An <img>, which shows even in an untrusted notebook, where JupyterLab hides SVG output."""
    width = re.search(r'width="(\d+)', svg)
    least = int(width[1]) * 0.62 if width else 0  # any smaller, and it scrolls instead
    style = f"max-width:100%;min-width:{least:.0f}px;border-radius:6px"
    image = image_tag(svg.encode(), "image/svg+xml", description, style)
    return f'<div style="overflow-x:auto">{image}</div>'


def image_tag(content: bytes, media_type: str, description: str, style: str) -> str:
    """An <img> that holds its own picture, and the words for a screen reader."""
    source = f"data:{media_type};base64,{base64.b64encode(content).decode()}"
    return f'<img src="{source}" alt="{html.escape(description)}" style="{style}">'
