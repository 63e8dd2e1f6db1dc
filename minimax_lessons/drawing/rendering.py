"""Running Graphviz. No other file knows how it is run."""

import io
import os
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr
from pathlib import Path


def render(dot: str, kind: str) -> bytes:
    """Lay DOT source out as "svg", "png" or "pdf", with the Graphviz that pygraphviz carries."""
    import pygraphviz  # here, so that a picture that is never shown does not load Graphviz

    if kind == "png":
        dot = dot.replace("{", "{ dpi=192;", 1)
    with _stderr_hidden():
        return bytes(pygraphviz.AGraph(string=dot).draw(format=kind, prog="dot"))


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
