"""Which player a call chooses for, where its function's name or an argument says so."""

import re
from collections.abc import Callable
from types import CodeType
from typing import Any

from minimax_lessons.checking import Call

DEPTH_NAMES = "depth|ply|plies|level|limit|^d$"
END_NAMES = "terminal|leaf|done|finish|(?<!m)over|(?<![pr])end"  # but not "mover" or "append"


def declared_side(call: Call) -> int | None:
    """1 if the call maximises, -1 if it minimises, and None if no name says which."""
    for name, value in call.arguments.items():
        if isinstance(value, bool) and (side := side_in(name) or _is_about_us(name)):
            return side if value else -side
        if value is max or value is min:
            return side_in(value.__name__)
    return side_in(call.name)


def side_in(name: str) -> int | None:
    name = re.sub("mini?_?max|negamax|expecti\\w*?max|maxn|termin", "", name.lower())
    name = re.sub("highest|biggest|largest", "max", re.sub("lowest|smallest", "min", name))
    return {("max",): 1, ("min",): -1}.get(tuple(re.findall("max|min", name)))


def _is_about_us(flag: str) -> bool:
    return bool(re.match("(is_?)?(ai|my|our|bot|comp)", flag, re.I))


def settings(call: Call, bounds: tuple[str, str] | None) -> dict[str, Any]:
    """The arguments that may tell a call whose turn it is, or when to stop."""
    arguments = call.arguments.items()
    return {n: v for n, v in arguments if isinstance(v, int | float) and n not in (bounds or ())}


def first_misled(call: Call, is_misled: Callable[[Call], bool | None]) -> Call | None:
    """If this call was told the wrong player, the call above it or itself where that began.

    `is_misled` gives None for a call that is not told whose turn it is.
    """
    found = None
    for above in (call, *call.callers()):
        if misled := is_misled(above):
            found = above
        elif misled is not None:
            break
    return found


def caller_of(call: Call) -> Call | None:
    """The nearest call above this one that is not a lambda's."""
    return next((above for above in call.callers() if above.name != "<lambda>"), None)


def nearest_below(call: Call, functions: set[CodeType]) -> list[Call]:
    """The calls of these functions that a call made, directly or through other functions."""
    return [
        each
        for below in call.children
        for each in ([below] if below.code in functions else nearest_below(below, functions))
    ]
