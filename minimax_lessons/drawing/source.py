"""Showing a function's real source in a lesson, so that no lesson holds a second copy of it."""

import ast
import inspect
import textwrap
from collections.abc import Callable
from types import ModuleType
from typing import Any

from IPython.display import Markdown

import minimax_lessons


def show_source(*functions: Callable[..., Any]) -> Markdown:
    """The source code of functions or classes, highlighted in the notebook's own theme.

    The package's own code comes with an import of any names that it needs and that are not
    exported, so that it runs when it is pasted after `from minimax_lessons import *`.
    """
    return Markdown("```python\n" + "\n\n".join(map(_source, functions)) + "```")


def _source(function: Callable[..., Any]) -> str:
    source = textwrap.dedent(inspect.getsource(function))
    module = inspect.getmodule(inspect.unwrap(function))
    if not module or not module.__name__.startswith("minimax_lessons."):
        return source
    used = {node.id for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Name)}
    needed = (used & vars(module).keys()) - {function.__name__, *minimax_lessons.__all__}
    if not needed:
        return source
    return f"{_imports(needed, module)}\n\n\n{source}"


def _imports(names: set[str], module: ModuleType) -> str:
    """Lines that import each name from where `module` imports it, or else from `module` itself."""
    origins = {
        alias.name: node.module
        for node in ast.parse(inspect.getsource(module)).body
        if isinstance(node, ast.ImportFrom) and node.module
        for alias in node.names
    }
    by_origin: dict[str, list[str]] = {}
    for name in sorted(names):
        by_origin.setdefault(origins.get(name, module.__name__), []).append(name)
    return "\n".join(
        f"from {origin} import {', '.join(by_origin[origin])}"
        for origin in sorted(by_origin, key=lambda name: (name.startswith("minimax_lessons"), name))
    )
