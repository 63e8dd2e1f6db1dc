"""Running Graphviz. No other file knows how it is run."""

import io
import os
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr
from functools import cache
from pathlib import Path
from typing import Any

from minimax_lessons.browser import IN_BROWSER, graphviz_svg
from minimax_lessons.game import GameError

PAD = 8  # points of space around a layout


def render(dot: str, kind: str, like: "Layout | None" = None) -> bytes:
    """Draw DOT source as "svg", "png" or "pdf", laid out afresh or else `like` another graph."""
    if IN_BROWSER and kind == "svg":
        return graphviz_svg(dot).encode()
    require_desktop()
    if kind != "svg" and (missing := sorted(filter(_has_no_font, set(dot)))):
        raise GameError(
            f"No font on this computer has the characters {' '.join(missing[:8])}, so the file "
            "would show boxes in their place. Install a font that has them and restart Python, "
            "or save a picture as .svg or a stepper as .html."
        )
    graph = _graph(dot)
    graph.graph_attr["margin"] = 0
    if kind == "png":
        graph.graph_attr["dpi"] = 192
    if like:
        like.apply_to(graph)
    with _stderr_hidden():
        return bytes(graph.draw(format=kind, prog=graph.graph_attr.get("layout") or "dot"))


def require_desktop() -> None:
    if IN_BROWSER:
        raise GameError(
            "The browser edition cannot write PDF or PNG. Save a picture as .svg, or a stepper as "
            ".html."
        )


class Layout:
    """Where Graphviz puts each part of a graph. Graphs with the same parts can share it."""

    def __init__(self, dot: str) -> None:
        graph = _graph(dot)
        with _stderr_hidden():
            graph.layout("dot")
        _, _, width, height = map(float, graph.graph_attr["bb"].split(","))
        self.width, self.height = width + 2 * PAD, height + 2 * PAD
        view = f"{self.width},{self.height},1,{width / 2},{height / 2}"
        self._whole = _attributes(graph.graph_attr, "bb", "lp") | {"viewport": view}
        self._edges = {edge: _attributes(edge.attr, "pos", "head_lp") for edge in graph.edges()}
        self._nodes = {node: _attributes(node.attr, "pos") for node in graph}
        for node in graph:
            if node.attr["shape"] == "box":  # other shapes have a fixed size
                self._nodes[node] |= _attributes(node.attr, "width", "height")

    def apply_to(self, graph: Any) -> None:
        graph.graph_attr.update(self._whole, layout="nop2", notranslate="true")
        for node in graph:
            node.attr.update(self._nodes[node])
        for edge in graph.edges():
            edge.attr.update(self._edges[edge])


def _attributes(attributes: Any, *names: str) -> dict[str, str]:
    return {name: attributes[name] for name in names if attributes.get(name)}


def _graph(dot: str) -> Any:
    import pygraphviz  # here, so that a picture that is never shown does not load Graphviz

    return pygraphviz.AGraph(string=dot)


@cache
def _has_no_font(character: str) -> bool:
    """Whether Graphviz draws the character as a box that holds its number."""
    if character.isascii():
        return False
    from pypdf import PdfReader  # slow to import

    with _stderr_hidden():
        pdf = _graph(f'graph {{ "{character}" }}').draw(format="pdf", prog="dot")
    drawn = PdfReader(io.BytesIO(pdf)).pages[0].extract_text()
    return f"{ord(character):04X}" in "".join(drawn.split())


@contextmanager
def _stderr_hidden() -> Iterator[None]:
    """Keep warnings about system fonts (from C) and large graphs (from Python) out of notebooks."""
    stderr = os.dup(2)
    with Path(os.devnull).open("wb") as nowhere, redirect_stderr(io.StringIO()):
        os.dup2(nowhere.fileno(), 2)
        try:
            yield
        finally:
            os.dup2(stderr, 2)
            os.close(stderr)
