"""Nim: a game where many lines of play lead to the same few states."""

from collections.abc import Sequence
from typing import NamedTuple

from minimax_lessons.arguments import require_count
from minimax_lessons.game import MAX, Game, GameError, IllegalMove

Take = tuple[int, int]  # (which heap, how many counters)


class Table(NamedTuple):
    heaps: tuple[int, ...]
    player: int


class Nim(Game[Table, Take]):
    """Take any number of counters from one heap. Whoever takes the last counter wins."""

    utility_bounds = (-1, 1)

    def __init__(self, heaps: Sequence[int] = (3, 4, 5)) -> None:
        if not isinstance(heaps, Sequence) or not heaps:
            raise GameError(f"heaps lists the size of each heap, as in (3, 4, 5), not {heaps!r}.")
        for size in heaps:
            require_count("The size of a heap", size, least=0)
        self.initial = Table(tuple(heaps), MAX)

    def to_move(self, state: Table) -> int:
        return state.player

    def actions(self, state: Table) -> Sequence[Take]:
        return [(heap, n) for heap, size in enumerate(state.heaps) for n in range(1, size + 1)]

    def result(self, state: Table, action: Take) -> Table:
        if action not in self.actions(state):
            raise IllegalMove(
                f"{action!r} cannot be taken from the heaps {state.heaps}. "
                "A move is (which heap, counted from 0; how many counters)."
            )
        heap, count = action
        heaps = list(state.heaps)
        heaps[heap] -= count
        return Table(tuple(heaps), 1 - state.player)

    def is_terminal(self, state: Table) -> bool:
        return not any(state.heaps)

    def utility(self, state: Table, player: int) -> int:
        if any(state.heaps):
            raise GameError("There are counters left, so the game has no utility yet.")
        return -1 if state.player == player else 1

    def state_label(self, state: Table) -> str:
        return " ".join(map(str, state.heaps))

    def action_label(self, state: Table, action: Take) -> str:
        return f"{action[1]} from #{action[0]}"

    def require_state(self, state: object) -> None:
        if not isinstance(state, Table):
            raise GameError(f"{state!r} is not a state of Nim. Start from Nim(heaps).initial.")

    def __repr__(self) -> str:
        return f"Nim({self.initial.heaps})"
