"""Which player a call chooses for, where its function's name or a flag says so."""

import re
from collections.abc import Callable

from minimax_lessons.checking import Call


def declared_side(call: Call) -> int | None:
    """1 if the call maximises, -1 if it minimises, and None if no name says which."""
    for name, value in call.arguments.items():
        if isinstance(value, bool) and (side := _side_in(name)):
            return side if value else -side
    return _side_in(call.name)


def _side_in(name: str) -> int | None:
    words = re.findall(
        "max|min", re.sub("mini?_?max|negamax|expecti\\w*?max|maxn|termin", "", name.lower())
    )
    return {("max",): 1, ("min",): -1}.get(tuple(words))


def first_on_the_wrong_side(call: Call, side_to_move: Callable[[Call], int | None]) -> Call | None:
    """If this call chooses for the wrong player, the call above it or itself where that began."""
    found = None
    above: Call | None = call
    while above:
        side, needed = declared_side(above), side_to_move(above)
        if side and needed is not None:
            if side == needed:
                break
            found = above
        above = above.parent
    return found
