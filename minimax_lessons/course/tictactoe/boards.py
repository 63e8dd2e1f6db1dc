"""Tic-tac-toe positions as inputs to a check.

A board is text such as "X.O/.X./...". A grid is the list of rows that a student's function gets.
"""

from functools import cache, partial
from numbers import Real
from typing import Any

from minimax_lessons import TicTacToe, draw
from minimax_lessons.checking import Case, Fault, Mistake, Run, at_failure, brief

Grid = list[list[str]]
Square = tuple[int, int]  # (row, column)

GAME = TicTacToe()
SQUARES = tuple(GAME.actions(GAME.initial))


@cache
def reachable(marks: int) -> list[str]:
    """Every board with this many marks that play can reach."""
    if marks == 0:
        return [GAME.initial]
    return sorted({GAME.result(b, move) for b in reachable(marks - 1) for move in GAME.actions(b)})


def unfinished(*marks: int) -> list[str]:
    """The reachable boards with these numbers of marks, on which the game is not over."""
    return [board for count in marks for board in reachable(count) if not GAME.is_terminal(board)]


def mover(board: str) -> str:
    return "XO"[board.count("X") > board.count("O")]


def free(board: str) -> list[Square]:
    return [(row, col) for row, col in SQUARES if board[4 * row + col] == "."]


def place(board: str, square: Square, mark: str) -> str:
    """The board with this mark on this square, whether or not the rules allow it."""
    at = 4 * square[0] + square[1]
    return board[:at] + mark + board[at + 1 :]


def as_board(grid: Grid) -> str:
    return "/".join(map("".join, grid)).replace(" ", ".")


def as_text(grid: Any) -> str:
    """The grid as the lab prints it."""
    return "\n---+---+---\n".join(f" {' | '.join(row)} " for row in grid)


def as_pair(result: Any) -> Any:
    """Two numbers in a tuple, a list or an array, as a tuple. Anything else gives None."""
    result = result.tolist() if hasattr(result, "tolist") else result
    is_pair = isinstance(result, tuple | list) and len(result) == 2
    return tuple(result) if is_pair and all(isinstance(n, Real) for n in result) else None


def as_square(result: Any) -> Square | None:
    pair = as_pair(result)
    return SQUARES[SQUARES.index(pair)] if pair in SQUARES else None


def grid_case(board: str, *more: Any, detail: str = "", **options: Any) -> Case:
    """A call with this board as a grid, and perhaps more arguments."""
    picture = partial(draw, GAME, [board], plies=0)
    return Case((GAME.state_grid(board), *more), f"`{board}`{detail}", picture, **options)


def board_of(case: Case) -> str:
    return as_board(case.args[0])


def change_to_grid(run: Run) -> Fault | None:
    """The fault of a call that did not leave its grid as it was."""
    if repr(run.args) == repr(run.case.args):
        return None
    return Fault(f"The grid became `{brief(run.args[0])}`", "The grid as it was")


GRID_CHANGED = Mistake(
    "state-changed",
    "the grid that was passed in is changed",
    "`grid.copy()` and `grid[:]` share their rows with the original. Copy each row, or undo "
    "every mark that you try.",
    at_failure(change_to_grid),
)
