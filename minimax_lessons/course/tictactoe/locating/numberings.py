"""The names that a student gives to the squares. Here, a square is 0 to 8, row by row."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise, permutations, product
from typing import Any, NamedTuple

from minimax_lessons.course.tictactoe.boards import SQUARES
from minimax_lessons.course.tictactoe.locating.cells import squares_of

Numbering = Sequence[Any]  # the student's name for each square
USUAL: list[Numbering] = [
    SQUARES,
    range(9),
    range(1, 10),
    tuple((row + 1, col + 1) for row, col in SQUARES),
    tuple((col, row) for row, col in SQUARES),
    (7, 8, 9, 4, 5, 6, 1, 2, 3),
    tuple(1 << at for at in range(9)),
]
DIGITS = {*"0123456789"}
MAGIC_SQUARES = "276951438", "294753618", "438951276", "492357816"
UNUSUAL = range(8, -1, -1), *(tuple(map(int, s[::way])) for s in MAGIC_SQUARES for way in (1, -1))


def square_of(name: Any, numbering: Numbering) -> int | None:
    name = tuple(name) if isinstance(name, list | tuple) else name
    name = int(name) if type(name) is str and name in DIGITS else name
    is_named = type(name) is type(numbering[0]) and name in numbering
    return numbering.index(name) if is_named else None


def squares_named(values: list[Any], numberings: Iterable[Numbering]) -> dict[Any, int]:
    """Each square that one value or two neighbours could mean, keyed by the way of reading."""
    names = [*values, *pairwise(values)]
    found = {(at, n): square_of(name, n) for n in numberings for at, name in enumerate(names)}
    return {way: square for way, square in found.items() if square is not None}


class Holding(NamedTuple):
    """A way to keep one player's squares: in a collection, or as the bits of a number."""

    numbering: Numbering
    in_bits: bool = False

    def squares(self, value: Any) -> set[int] | None:
        """The squares that a value holds, or None if it is not kept in this way."""
        if self.in_bits:
            if type(value) is not int or value < 0:
                return None
            value = [bit for bit in range(value.bit_length()) if value >> bit & 1]
        if not isinstance(value, set | frozenset | list | tuple):
            return None
        squares: set[Any] = {square_of(name, self.numbering) for name in value}
        return None if None in squares else squares

    def each(self, values: Iterable[Any]) -> list[set[int]]:
        """The sets of squares in these values. A dictionary of marks holds one for each mark."""
        held = (self.squares(part) for value in values for part in _by_mark(value))
        return [squares for squares in held if squares is not None]

    def board(self, values: Iterable[Any], ours: str) -> list[str]:
        """The cells that two values make, as near to `ours` as can be. Both hold a "?" square."""
        xs, os = squares_of(ours, "X"), squares_of(ours, "O")
        held = self.each(values)
        marked = [squares for squares in held if squares & (xs | os)]  # and not the empty squares
        pairs = permutations(marked if len(marked) > 1 else held, 2)
        best = max(pairs, key=lambda pair: len(pair[0] & xs) + len(pair[1] & os), default=None)
        return [".XO?"[(at in best[0]) + 2 * (at in best[1])] for at in range(9)] if best else []


def _by_mark(value: Any) -> Iterator[Any]:
    if not isinstance(value, dict):
        yield value
    elif len(marks := {*map(repr, value.values())}) == 2:
        yield from ([key for key in value if repr(value[key]) == mark] for mark in sorted(marks))


def holding_of(samples: list[tuple[list[Any], str]]) -> Holding | None:
    """The holding that finds a player's squares in most samples, each some values and a board."""
    holdings = [Holding(*way) for way in product((*USUAL, *UNUSUAL), (False, True))]
    holdings.remove(Holding(range(1, 10), in_bits=True))  # more often a wrong shift than a choice
    fits = Counter(
        holding
        for holding, (values, ours) in product(holdings, samples)
        if any(squares_of(ours, mark) in filter(None, holding.each(values)) for mark in "XO")
    )
    return next((best for best, count in fits.most_common(1) if 2 * count >= len(samples)), None)
