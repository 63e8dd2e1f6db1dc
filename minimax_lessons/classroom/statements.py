"""Splitting a cell into its top-level statements, so that each can be run on its own."""

import ast
import re
import warnings
from typing import NamedTuple

from IPython.core.inputtransformer2 import TransformerManager


class Statement(NamedTuple):
    code: str
    line: int  # where it begins in its cell, from 1
    tree: ast.AST

    @property
    def calls(self) -> str:
        """The name of the function, if the statement is nothing but a call."""
        match self.tree:
            case ast.Expr(ast.Call(ast.Name(name) | ast.Attribute(attr=name))):
                return name
        return ""

    @property
    def imports(self) -> list[str]:
        """The names that it binds, if it is an import."""
        is_import = isinstance(self.tree, ast.Import | ast.ImportFrom)
        return (
            [alias.asname or alias.name for alias in vars(self.tree)["names"]] if is_import else []
        )

    @property
    def names(self) -> set[str]:
        return {node.id for node in ast.walk(self.tree) if isinstance(node, ast.Name)}


def statements(source: str) -> list[Statement]:
    """A cell that is not valid Python stays whole, and fails in the kernel as it did before."""
    body = re.sub(r"\A(\s*)%%time\b.*", r"\1#", source)  # it only times the lines below it
    try:
        with warnings.catch_warnings(action="ignore"):
            python = TransformerManager().transform_cell(body)  # magics become calls
            nodes = ast.parse(python).body
    except Exception:  # IPython raises many kinds on broken input
        return [Statement(source, 1, ast.Pass())]
    lines = python.encode().split(b"\n")  # ast counts columns in bytes
    return [_cut_out(node, lines, is_last=node is nodes[-1]) for node in nodes]


def _cut_out(node: ast.stmt, lines: list[bytes], *, is_last: bool) -> Statement:
    first = min(part.lineno for part in [node, *getattr(node, "decorator_list", [])])
    own = lines[first - 1 : node.end_lineno]
    own[-1], rest = own[-1][: node.end_col_offset], own[-1][node.end_col_offset :]
    if isinstance(node, ast.Expr) and (not is_last or rest.strip().startswith(b";")):
        own.append(b"pass")  # this value is not the cell's result, so it must not become `_`
    own[0] = own[0][node.col_offset :]
    return Statement(b"\n".join(own).decode(), first, node)
