"""Tic-tac-toe boards as inputs to a check, and the ways of misjudging whether one is won."""

from collections.abc import Callable, Sequence
from functools import cache, partial
from itertools import takewhile
from numbers import Real
from typing import Any

from minimax_lessons.checking.verdict import Mistake
from minimax_lessons.drawing.picture import draw
from minimax_lessons.exercises.coding import Case
from minimax_lessons.game import Cell
from minimax_lessons.games.tictactoe import TicTacToe

GAME = TicTacToe()
CELLS = tuple(GAME.actions(GAME.initial))
Line = Sequence[int]  # places in a board such as "X.O/.X./...", where the slashes count too
Referee = Callable[[str], str | None]  # gives "X", "O", "draw", or None while play goes on

ROWS = [(0, 1, 2), (4, 5, 6), (8, 9, 10)]
COLUMNS = [(0, 4, 8), (1, 5, 9), (2, 6, 10)]
DIAGONALS = [(0, 5, 10), (2, 5, 8)]
LINES = ROWS + COLUMNS + DIAGONALS


@cache
def boards(marks: int) -> list[str]:
    """Every board with this many marks that play can reach."""
    if marks == 0:
        return [GAME.initial]
    return sorted({GAME.result(b, move) for b in boards(marks - 1) for move in GAME.actions(b)})


def live(*marks: int) -> list[str]:
    return [board for count in marks for board in boards(count) if not GAME.is_terminal(board)]


def mover(board: str) -> str:
    return "XO"[board.count("X") > board.count("O")]


def free(board: str) -> list[Cell]:
    return [(row, col) for row, col in CELLS if board[4 * row + col] == "."]


def place(board: str, cell: Cell, mark: str) -> str:
    at = 4 * cell[0] + cell[1]
    return board[:at] + mark + board[at + 1 :]


def as_text(grid: list[list[str]]) -> str:
    return "/".join(map("".join, grid)).replace(" ", ".")


def as_pair(result: Any) -> Any:
    """Two numbers in a tuple, a list or an array, as a tuple. Anything else gives None."""
    result = result.tolist() if hasattr(result, "tolist") else result
    is_pair = isinstance(result, tuple | list) and len(result) == 2
    return tuple(result) if is_pair and all(isinstance(n, Real) for n in result) else None


def grid_case(board: str, *more: Any, detail: str = "", **options: Any) -> Case:
    """A call with this board as lists, and perhaps more arguments."""
    picture = partial(draw, GAME, [board], plies=0)
    return Case((GAME.state_grid(board), *more), f"`{board}`{detail}", picture, **options)


def referee(board: str, lines: Sequence[Line] = LINES, marks: str = "XO") -> str | None:
    """The mark that fills the first full line, or else a draw if no square is free."""
    for a, b, c in lines:
        if board[a] == board[b] == board[c] and board[a] in marks:
            return board[a]
    return None if "." in board else "draw"


def _misreading(mark: str, verdict: str | None, lines: Sequence[Line], board: str) -> str | None:
    """Stops at a line of this mark, which may be a blank, and gives the wrong verdict on it."""
    found = referee(board, lines, "XO" + mark)
    return found if found != mark else verdict or referee(board, lines=[])


def _careless_of(some: Sequence[Line], verdict: str | None, board: str) -> str | None:
    """As `_misreading` of blanks, but only in some lines. A win that is looked at first counts."""
    earlier = list(takewhile(lambda line: line not in some, LINES))
    if referee(board, earlier) in (None, "draw") and referee(board, some, "XO.") == ".":
        return verdict
    return referee(board)


def _waiting_until_full(choose: Callable[[list[str]], str], board: str) -> str | None:
    winners = [board[a] for a, b, c in LINES if board[a] == board[b] == board[c]]
    return None if "." in board else choose(winners or ["draw"])


def _missing(what: str, missed: Sequence[Line]) -> tuple[Mistake, list[Referee]]:
    """Referees that leave these lines out, or have one wrong square in it."""
    kept = [line for line in LINES if line not in missed]
    tables = [kept]
    if len(missed) == 1:
        a, b, c = missed[0]
        others = [at for row in ROWS for at in row if at not in missed[0]]
        tables += [[*kept, (*two, at)] for two in ((a, b), (a, c), (b, c)) for at in others]
    hint = f"It acts as if three in {what} did not win. List the squares that you compare."
    mistake = Mistake("missed-line", "a line of three is missed", hint)
    return mistake, [partial(referee, lines=table) for table in tables]


GRID_CHANGED = Mistake(
    "state-changed",
    "the grid that was passed in is changed",
    "`grid.copy()` and `grid[:]` share their rows with the original. Copy each row, or undo "
    "every mark that you try.",
)
EMPTY_LINE = Mistake(
    "empty-line-counts",
    "three empty squares count as a line",
    "Three blanks are equal to one another too. What does your test for a line do with them?",
)
DRAW_BEFORE_WIN = Mistake(
    "draw-before-win",
    "a full grid is called a draw before the lines are looked at",
    "The ninth mark can complete a line. Which of your two tests comes first?",
)
PLAYS_ON = Mistake(
    "plays-on-after-win",
    "play goes on after someone has won",
    "A game can be over while squares are still empty. What makes yours stop?",
)
WINNER_UNSEEN = Mistake(
    "winner-unseen",
    "one player's wins go unnoticed",
    'Do you test for both marks? Look closely at each `"O"`: it may be a zero, or lower case.',
)

_GROUPS = {
    "the top row": ROWS[:1],
    "the middle row": ROWS[1:2],
    "the bottom row": ROWS[2:],
    "the left column": COLUMNS[:1],
    "the middle column": COLUMNS[1:2],
    "the right column": COLUMNS[2:],
    "the diagonal from the top left": DIAGONALS[:1],
    "the diagonal from the top right": DIAGONALS[1:],
    "a row": ROWS,
    "a column": COLUMNS,
    "a diagonal": DIAGONALS,
    "the bottom row or the right column": ROWS[2:] + COLUMNS[2:],
}
_ORDERS = [
    LINES,
    COLUMNS + ROWS + DIAGONALS,
    DIAGONALS + ROWS + COLUMNS,
    [line for pair in zip(ROWS, COLUMNS, strict=True) for line in pair] + DIAGONALS,
]
_KINDS = [ROWS, COLUMNS, DIAGONALS, ROWS + COLUMNS]
_TWO_WINNERS: list[Callable[[list[str]], str]] = [
    max,
    min,
    lambda winners: winners[0],
    lambda winners: winners[-1],
    lambda winners: winners[0] if len(set(winners)) == 1 else "draw",
]
BAD_REFEREES: dict[Mistake, list[Referee]] = {
    **dict(_missing(what, lines) for what, lines in _GROUPS.items()),
    EMPTY_LINE: [
        *(
            partial(_misreading, ".", v, order)
            for order in _ORDERS
            for v in (None, "draw", "X", "O")
        ),
        *(partial(_careless_of, some, v) for some in _KINDS for v in (None, "draw")),
    ],
    DRAW_BEFORE_WIN: [lambda board: referee(board) if "." in board else "draw"],
    PLAYS_ON: [partial(_waiting_until_full, choose) for choose in _TWO_WINNERS],
    WINNER_UNSEEN: [
        *(partial(referee, marks=mark) for mark in "XO"),
        *(partial(_misreading, mark, None, order) for mark in "XO" for order in _ORDERS),
    ],
}
