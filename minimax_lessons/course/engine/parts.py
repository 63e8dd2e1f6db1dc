"""The three parts that lesson 14 asks for. The lesson uses these until a student's own pass."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import Any, NamedTuple

from minimax_lessons.course.engine.budget import OutOfNodes


def centre_first(actions: Iterable[int], first: int | None) -> list[int]:
    """The columns from the centre outwards, except that `first` comes before them all."""
    return sorted(actions, key=lambda column: (column != first, abs(column - 3), column))


class Entry(NamedTuple):
    """One search of a state: its depth limit, its window and its result."""

    plies: int
    alpha: float
    beta: float
    value: float
    move: int


class BoundsTable:
    """A transposition table that uses a bound only where the bound is enough."""

    def __init__(self) -> None:
        self.entries: dict[Any, Entry] = {}

    def store(
        self, state: Any, plies: int, alpha: float, beta: float, value: float, move: int
    ) -> None:
        self.entries[state] = Entry(plies, alpha, beta, value, move)

    def look_up(self, state: Any, plies: int, alpha: float, beta: float) -> float | None:
        entry = self.entries.get(state)
        if entry and self.is_deep_enough(entry, plies) and self.decides(entry, alpha, beta):
            return entry.value
        return None

    def best_move(self, state: Any) -> int | None:
        return self.entries[state].move if state in self.entries else None

    def is_deep_enough(self, entry: Entry, plies: int) -> bool:
        return entry.plies >= plies

    def decides(self, entry: Entry, alpha: float, beta: float) -> bool:
        """Whether the entry's value may be returned to a search with this window."""
        if entry.value >= entry.beta:  # a lower bound
            return entry.value >= beta
        if entry.value <= entry.alpha:  # an upper bound
            return entry.value <= alpha
        return True


def deepen(search: Callable[[int], tuple[float, int]], max_plies: int) -> int | None:
    """The move to play, after searches of 1, 2, 3, ... plies."""
    choice = None
    with suppress(OutOfNodes):
        for plies in range(1, max_plies + 1):
            value, move = search(plies)
            if value == -1 and plies > 1:
                break  # every move loses, and the last choice loses latest
            choice = move
            if abs(value) == 1:
                break
    return choice
