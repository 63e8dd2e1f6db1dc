"""Which move a person means by their clicks on a grid."""

from dataclasses import dataclass
from typing import Any

from minimax_lessons.game import Cell
from minimax_lessons.play.looks import Grid, Looks

MAX_OFFERED = 12  # a longer list of moves is shortened by another click on the grid


@dataclass(frozen=True)
class Move:
    """A legal action, and the cells that a person may click to play it."""

    number: int  # its place in the game's list of actions
    action: Any
    label: str
    cells: list[Cell]
    lifts_piece: bool  # if so, its cells are clicked in order, starting with the piece

    def cells_after(self, picked: list[Cell]) -> list[Cell]:
        """The cells of this move that may be clicked next."""
        if not self.lifts_piece:
            return [cell for cell in self.cells if cell not in picked]
        rest = self.cells
        for cell in picked:
            rest = rest[rest.index(cell) + 1 :]
        return rest if picked else rest[:1]


def legal_moves(looks: Looks, state: Any, grid: Grid) -> list[Move]:
    """The moves of the player whose turn it is."""
    moves = []
    for number, action in enumerate(looks.game.actions(state)):
        cells = looks.action_cells(state, action, grid)
        lifts = len(cells) > 1 and _changes_a_mark(looks, state, action, grid, cells[0])
        moves.append(Move(number, action, looks.action_label(state, action), cells, lifts))
    return moves


def _changes_a_mark(looks: Looks, state: Any, action: Any, grid: Grid, cell: Cell) -> bool:
    if (mark := grid[cell[0]][cell[1]]) in ("", "."):
        return False
    try:
        return looks.grid(looks.game.result(state, action))[cell[0]][cell[1]] != mark
    except Exception:  # a fault in `result` is shown when the move is played
        return True


@dataclass(frozen=True)
class Choice:
    """The cells that have been clicked so far, and the moves that fit them."""

    moves: list[Move]
    picked: list[Cell]

    def clicks(self) -> dict[Cell, "Choice"]:
        """For each cell that may be clicked next, the choice that would be left."""
        left: dict[Cell, Choice] = {}
        for move in self.moves:
            for cell in dict.fromkeys(move.cells_after(self.picked)):
                left.setdefault(cell, Choice([], [*self.picked, cell])).moves.append(move)
        return left

    def decided(self) -> Move | None:
        """The move to play, if only one fits. A piece always waits for its target."""
        if len(self.moves) != 1:
            return None
        return self.moves[0] if len(self.picked) > self.moves[0].lifts_piece else None

    def offered(self) -> list[Move]:
        """The moves that get a button. These include all that have no cell left to click."""
        if self.picked and len(self.moves) <= MAX_OFFERED:
            return self.moves
        return [move for move in self.moves if not move.cells_after(self.picked)]
