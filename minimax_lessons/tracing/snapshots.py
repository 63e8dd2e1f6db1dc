"""A copy of a value as it was at one moment, and reading such a copy as a board."""

from collections import deque
from enum import Enum
from math import isqrt
from typing import Any, NamedTuple

from minimax_lessons.game import Game
from minimax_lessons.tracing.profiling import is_library

MAX_ITEMS, MAX_DEPTH = 100, 3  # anything larger is described, and is not copied
UNCHANGING = {int, float, str, bool, type(None)}
BLANKS = None, "", " ", ".", "_", "-", "*", 0
Grid = list[list[Any]]


class Described(NamedTuple):
    """Stands for a value that is not copied, or for one of the user's objects with its fields."""

    text: str
    fields: dict[str, Any]

    def __repr__(self) -> str:
        return self.text


def snapshot(value: Any, depth: int = 0) -> Any:
    """A copy that later changes to the value do not reach. Its cost has a fixed limit."""
    kind = type(value)
    if kind in UNCHANGING:
        return value
    if isinstance(value, list | tuple | dict | set | deque):
        if len(value) > MAX_ITEMS or value and depth > MAX_DEPTH:
            return Described(f"<{kind.__name__} of {len(value):,}>", {})
        if isinstance(value, dict):
            return {key: snapshot(item, depth + 1) for key, item in value.items()}
        items = [item if type(item) in UNCHANGING else snapshot(item, depth + 1) for item in value]
        if isinstance(value, tuple):
            return tuple.__new__(kind, items) if hasattr(value, "_fields") else tuple(items)
        return set(value) if isinstance(value, set) else items
    if kind.__module__ == "numpy":
        is_small = getattr(value, "size", MAX_ITEMS + 1) <= MAX_ITEMS
        return value.tolist() if is_small else Described(f"<{kind.__name__}>", {})
    if isinstance(value, Game | Enum) or is_library(kind):
        return value
    slots = {n: getattr(value, n) for n in getattr(kind, "__slots__", ()) if hasattr(value, n)}
    # A player may hold an object that holds the board, so two levels are copied.
    fields = slots | getattr(value, "__dict__", {}) if depth < 2 else {}
    return Described(f"<{kind.__name__}>", {n: snapshot(v, depth + 1) for n, v in fields.items()})


def as_grid(value: Any) -> Grid | None:
    """The rows of a snapshot that looks like a board, or None.

    A board holds marks, or only the numbers -1 to 2. Other numbers are more likely a tree's leaves.
    """
    if isinstance(value, Described):
        own_first = sorted(value.fields.values(), key=lambda field: isinstance(field, Described))
        return next(filter(None, map(as_grid, own_first)), None)
    if isinstance(value, str):
        is_marks = set(value.upper()) <= set("XO ._-/0123456789")
        is_marks &= not value.isdigit() or set(value) <= set("012")
        value = (value.split("/") if "/" in value else list(value)) if is_marks else None
    if isinstance(value, dict) and len({type(key) for key in value}) == 1:
        is_ordered = all(isinstance(k, int | str | tuple) and len(str(k)) <= 6 for k in value)
        value = [value[key] for key in sorted(value, key=str)] if is_ordered else None
    if not isinstance(value, list | tuple) or not value:
        return None
    if all(isinstance(row, list | tuple) or isinstance(row, str) and row[2:] for row in value):
        rows = [list(row) for row in value]
    else:
        cells = value[1:] if len(value) == 10 else value  # some boards leave index 0 unused
        side = isqrt(len(cells))
        rows = [list(cells[at : at + side]) for at in range(0, len(cells), side)]
    cells = [cell for row in rows for cell in row]
    if len(rows) < 3 or len(cells) < 9 or len(set(map(len, rows))) > 1:
        return None
    if any(isinstance(cell, Enum) for cell in cells):
        return rows if all(isinstance(cell, Enum) or cell is None for cell in cells) else None
    if not all(type(cell) in UNCHANGING and len(str(cell)) <= 5 for cell in cells):
        return None
    has_marks = any(isinstance(cell, str) for cell in cells)
    return rows if has_marks or set(cells) <= {-1, 0, 1, 2, None} else None
