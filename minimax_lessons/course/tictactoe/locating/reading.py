"""The board of each call that a tic-tac-toe player makes, in whatever form the student keeps it."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from enum import Enum
from itertools import islice
from types import CodeType
from typing import Any, NamedTuple

from minimax_lessons.checking import Call, Described, as_grid, parts_of
from minimax_lessons.course.search.sides import caller_of
from minimax_lessons.course.tictactoe.boards import mover
from minimax_lessons.course.tictactoe.locating.cells import (
    LINES,
    OTHER,
    exchanged,
    is_later,
    is_turned,
    slashed,
    successors,
    winners,
)
from minimax_lessons.course.tictactoe.locating.numberings import (
    USUAL,
    Holding,
    holding_of,
    squares_named,
)

NOT_MARKS = "depth|alpha|beta|row|col|column|move|action|square|pos|index|idx|[^p]"


class Seen(NamedTuple):
    """A call, with the board that it was given."""

    call: Call
    reading: "Reading"
    cells: str
    left_cells: str  # the board as the call left it
    is_relabelled: bool  # the player has exchanged X and O, so that it always plays one mark
    mark: str  # another argument that is a mark, or ""
    has_line: bool | None = None  # if it was given only a part of the board, whether that wins
    has_move: bool = False  # it was given a move to search, and `cells` has that move played

    @property
    def first(self) -> str:
        """The mark that moves on the board that the whole player was given."""
        first = mover(self.reading.ours)
        return OTHER[first] if self.is_relabelled else first

    @property
    def turn(self) -> str:
        plies = self.reading.ours.count(".") - self.cells.count(".")
        return OTHER[self.first] if plies % 2 else self.first

    @property
    def is_turned(self) -> bool:
        """Whether the player has rotated or mirrored the board."""
        ours = self.reading.ours
        return not (is_later(self.cells, ours) or is_later(self.cells, exchanged(ours)))

    @property
    def is_after_the_end(self) -> bool:
        """Whether the search has played on after a win."""
        above = (self.reading.seen.get(call) for call in self.call.callers())
        earlier = (s.cells for s in above if s and s.cells.count(".") > self.cells.count("."))
        return self.turn in winners(self.cells) or any(map(winners, earlier))

    @property
    def returned_cells(self) -> str:
        return self.reading.board_in([self.call.result])

    @property
    def returned_mark(self) -> str:
        return self.reading.mark(self.call.result)

    @property
    def squares(self) -> dict[Any, int]:
        """Each square that its arguments could mean, keyed by the way of reading them."""
        holding = self.reading.holding
        numberings = [holding.numbering, *USUAL] if holding else USUAL
        return squares_named([*self.call.arguments.values()], numberings)

    @property
    def numbers(self) -> list[int]:
        """The numbers that it was given, besides its board."""
        others = _leaves([value for value in self.call.arguments.values() if not cells_in([value])])
        return [value for value in others if type(value) is int]

    @property
    def other_numbers(self) -> int:
        """How many numbers it was given, besides its board and its mark."""
        has_number_cells = int in map(type, cells_in(self.call.arguments.values()))
        return len(self.numbers) - bool(self.mark and has_number_cells)

    def cells_for(self, other: "Seen") -> str:
        """This board, with the labels that another call uses."""
        return self.cells if self.is_relabelled == other.is_relabelled else exchanged(self.cells)


def ways_to_a_square(calls: list[Seen], holding: str = ".XO") -> list[Any]:
    """The ways of reading the arguments that nearly always give a square with such a cell."""
    some = calls[:: 1 + len(calls) // 50]
    ways = Counter(way for s in some for way, at in s.squares.items() if s.cells[at] in holding)
    return [way for way, count in ways.items() if count >= 0.9 * len(some)]


def readings(runs: dict[Call, str]) -> list["Reading"]:
    """A reading of each run, given its outermost call and the board on which it began."""

    def early_values(entry: Call) -> list[Any]:
        calls = islice(entry.walk(), 1, 12)
        return [*_opened(v for call in calls for v in (*call.arguments.values(), call.result))]

    calls = [call for entry in runs for call in entry.walk()]
    recursive = {call.code for call in calls if call.is_recursive}
    searches = (call for call in calls if call.code in recursive)
    has_grids = {bool(cells_in(c.arguments.values())) for c in islice(searches, 50)} == {True}
    holding = None if has_grids else holding_of([(early_values(e), b) for e, b in runs.items()])
    return [Reading(entry, ours, holding, recursive) for entry, ours in runs.items()]


class Reading:
    """The calls of one run of the player, which began on the board `ours`."""

    def __init__(
        self, entry: Call, ours: str, holding: Holding | None, recursive: set[CodeType]
    ) -> None:
        self.recursive = recursive
        self.takes_a_board: set[CodeType] = set()
        self.ours, self.holding, self.flat_size = ours, holding, 0
        # What each of the student's cells means. More are learned from the first boards.
        self.marks: dict[Any, str] = {"X": "X", "O": "O"} | dict.fromkeys(" ._-", ".")
        self.seen: dict[Call, Seen] = {}
        self.garbled: dict[Call, Any] = {}  # what a call was given in place of a possible board
        for call in (call for call in entry.walk() if call.name[0] != "<"):
            caller = caller_of(call) or call
            if caller is call or caller in self.seen or not caller.is_recursive:
                self._read(call, self.seen.get(caller))

    def board_in(self, values: Iterable[Any]) -> str:
        """The first board in these values, or ""."""
        return self._text(self._cells(values))

    def mark(self, value: Any) -> str:
        """The mark that a value stands for, or ""."""
        is_cell = type(value) in (str, int) or any(value is cell for cell in self.marks)
        return self.marks.get(value, "").strip(".") if is_cell else ""

    def _read(self, call: Call, above: Seen | None) -> None:
        values = [*call.arguments.values()]
        if cells := self._cells(values):
            self.takes_a_board.add(call.code)
            text, grid = self._text(cells), next(_grids(values), None)
            is_relabelled = self._is_relabelled(text, above)
            if self._is_plain(cells, grid) and is_relabelled is not None:
                self._note(call, text, is_relabelled)
                return
            garbled = grid or call.code in self.recursive and slashed(text)
        else:
            needs_a_board = call.code in self.takes_a_board and not self.holding
            misshapen = (v for v in _opened(values) if self._is_misshapen(v, needs_a_board))
            garbled = next(misshapen, None)
        if garbled:
            self.garbled[call] = garbled
        elif above and not call.is_recursive:
            if len(values) == 1 and self._mark_given(call):  # such as `other(player)`
                self._note(call, above.cells, above.is_relabelled)
            elif (has_line := self._has_line(call)) is not None:
                self._note(call, above.cells, above.is_relabelled, has_line)

    def _note(
        self, call: Call, cells: str, is_relabelled: bool, has_line: bool | None = None
    ) -> None:
        if cells == self.ours:
            self.board_in([call.result])  # learn the cells of a helper that converts the board
        left = (
            self.board_in(call.left.values()) if call.left and call.left != call.arguments else ""
        )
        mark = self._mark_given(call)
        self.seen[call] = Seen(call, self, cells, left or cells, is_relabelled, mark, has_line)

    def _cells(self, values: Iterable[Any]) -> list[Any]:
        values = [*values]
        return cells_in(values) or (
            self.holding.board(_opened(values), self.ours) if self.holding else []
        )

    def _text(self, cells: list[Any]) -> str:
        # Their marks are known by where ours stand. Anything else is a blank.
        for cell, mark in sorted(zip(cells, self.ours, strict=False), key=lambda p: p[1] == "."):
            self.marks.setdefault(cell, "?" if cell == "?" and self.holding else mark)
        return "".join(self.marks[cell] for cell in cells)

    def _mark_given(self, call: Call) -> str:
        arguments = call.arguments.items()
        given = (v for n, v in arguments if type(v) is not int or not re.fullmatch(NOT_MARKS, n))
        return next(filter(None, map(self.mark, given)), "")

    def _is_relabelled(self, text: str, above: Seen | None) -> bool | None:
        """Whether a board has X and O exchanged, or None if it is no later board of this game."""
        if is_later(text, self.ours) or is_later(text, exchanged(self.ours)):
            return not is_later(text, self.ours)
        if not above:
            return None
        nexts = above.cells, *successors(above.cells, above.turn)
        return above.is_relabelled if is_later(text, nexts[0]) or is_turned(text, nexts) else None

    def _is_plain(self, cells: list[Any], grid: Any) -> bool:
        """Whether the blanks are alike or numbered, and a flat board keeps its length."""
        blanks = {at: str(cell) for at, cell in enumerate(cells) if not self.mark(cell)}
        has_letters = any(isinstance(cell, str) for cell in cells)
        is_numbered = any(all(blanks[at] == str(at + start) for at in blanks) for start in (0, 1))
        # A flat board may have an unused tenth cell, but then it has one in every call.
        size = len(grid) if grid and len(grid) in (9, 10) else 0
        self.flat_size = self.flat_size or size
        are_alike = is_numbered and has_letters or len({*blanks.values()}) <= 1
        has_two_marks = len({cell for cell in cells if self.mark(cell)}) <= 2
        return are_alike and has_two_marks and size in (0, self.flat_size)

    def _is_misshapen(self, value: Any, needs_a_board: bool) -> bool:
        """Whether a value holds only cells, but too many or too few for a board."""
        cells = _leaves(value)
        meanings = {self.marks.get(c) if isinstance(c, str | int | Enum) else None for c in cells}
        if 6 <= len(cells) <= 12 and meanings - {"."} == {"X", "O"}:
            return True
        shortest = 3 if int in map(type, cells) else 2  # two numbers may be a square
        return needs_a_board and len(cells) >= shortest and meanings <= {*"XO."}

    def _has_line(self, call: Call) -> bool | None:
        """Whether three cells, or one player's squares, win. None if the call has neither."""
        given = [*call.arguments.values()]
        if self.holding and len(given) <= 2 and (held := self.holding.each(given)):
            one_more = squares_named(given, [self.holding.numbering]).values()
            squares = held[0] if self.holding.in_bits else held[0].union(one_more)
            return any(squares.issuperset(line) for line in LINES)
        cells = _leaves(given)
        if len(cells) not in (3, 4) or not all(cell in [*self.marks] for cell in cells):
            return None  # a fourth value is the mark that is asked about
        if len({*cells}) > 1:
            return False
        return bool(self.mark(cells[0]) or call.result)  # the caller may test for blanks itself


def _opened(values: Iterable[Any]) -> Iterator[Any]:
    """The values, then the parts of those that are records, and so on."""
    if values := [*values]:
        yield from values
        yield from _opened(part for value in values for part in parts_of(value).values())


def cells_in(values: Iterable[Any]) -> list[Any]:
    """The nine cells of the first of these values that is a board."""
    cells = (cell for row in as_grid(next(_grids(values), None)) or () for cell in row)
    return [int(cell) if type(cell) is float and cell.is_integer() else cell for cell in cells]


def _grids(values: Iterable[Any]) -> Iterator[Any]:
    """The values that are boards. One that is given directly comes before one in an object."""
    for value in _opened(values):
        rows = None if isinstance(value, Described) else as_grid(value)
        if rows and [*map(len, rows)] == [3, 3, 3] and type(rows[0][0]) is not bool:
            yield value


def _leaves(value: Any) -> list[Any]:
    if isinstance(value, list | tuple):
        return [leaf for item in value for leaf in _leaves(item)]
    return [*value] if isinstance(value, str) else [value]
