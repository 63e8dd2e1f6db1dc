"""Reading a board that is kept as each player's squares: two sets, or the bits of two numbers."""

from collections.abc import Sequence
from typing import Any

from minimax_lessons.course.tictactoe.boards import mover

Numbering = Sequence[Any]  # what a student calls each square, row by row
MAGIC_SQUARES = "276951438", "294753618", "438951276", "492357816"
NUMBERINGS: list[Numbering] = [
    range(9),
    range(8, -1, -1),
    range(1, 10),
    [divmod(at, 3) for at in range(9)],
    *([*map(int, square[::way])] for square in MAGIC_SQUARES for way in (1, -1)),
]


def squares_in(value: Any, numbering: Numbering) -> set[int] | None:
    """The squares, from 0 to 8, that one player's value holds. None if it is no such value."""
    if type(value) is int and value >= 0:
        value = [bit for bit in range(value.bit_length()) if value >> bit & 1]
    if isinstance(value, set | frozenset | list | tuple) and all(v in numbering for v in value):
        return {numbering.index(name) for name in value}
    return None


def held_board(values: list[Any], numbering: Numbering, ours: str) -> tuple[str, str] | None:
    """The board that two values make, if it is later than `ours`, and the first value's mark."""
    held = [squares_in(value, numbering) for value in values[:2]]
    if len(held) < 2 or held[0] is None or held[1] is None or held[0] & held[1]:
        return None
    for marks in "XO", "OX":
        owners = dict.fromkeys(held[0], marks[0]) | dict.fromkeys(held[1], marks[1])
        if all(old in (".", owners.get(at)) for at, old in enumerate(ours)):
            return "".join(owners.get(at, ".") for at in range(9)), marks[0]
    return None


def numbering_of(values: list[Any], ours: str) -> Numbering | None:
    """The only numbering under which two values are `ours`, or are one move after it."""

    def fits(numbering: Numbering) -> bool:
        cells, _ = held_board(values, numbering, ours) or ("", "")
        added = "".join(new for old, new in zip(ours, cells, strict=False) if new != old)
        return bool(cells) and added in ("", mover(ours))

    fitting = [*filter(fits, NUMBERINGS)]
    return fitting[0] if len(fitting) == 1 else None
