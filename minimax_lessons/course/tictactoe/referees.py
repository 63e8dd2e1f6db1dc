"""Referees, which say who has won a board: the right one, and some that are wrong on purpose."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import product, takewhile

from minimax_lessons.checking import Mistake

Line = Sequence[int]  # places in a board such as "X.O/.X./...", where the slashes count too
Referee = Callable[[str], str | None]  # gives "X", "O", "draw", or None while play goes on

ROWS = [(0, 1, 2), (4, 5, 6), (8, 9, 10)]
COLUMNS = [(0, 4, 8), (1, 5, 9), (2, 6, 10)]
DIAGONALS = [(0, 5, 10), (2, 5, 8)]
LINES = ROWS + COLUMNS + DIAGONALS


def referee(board: str, lines: Sequence[Line] = LINES, marks: str = "XO") -> str | None:
    """The mark that fills the first full line, or else a draw if no square is free."""
    for a, b, c in lines:
        if board[a] == board[b] == board[c] and board[a] in marks:
            return board[a]
    return None if "." in board else "draw"


def _misreads(mark: str, outcome: str | None, lines: Sequence[Line], board: str) -> str | None:
    """Stops at a line of this mark, which may be a blank, and gives the wrong outcome on it."""
    found = referee(board, lines, "XO" + mark)
    return found if found != mark else outcome or referee(board, lines=[])


def _counts_blanks_in(some: Sequence[Line], outcome: str | None, board: str) -> str | None:
    """Gives this outcome if one of some lines is blank, unless an earlier line is a win."""
    earlier = list(takewhile(lambda line: line not in some, LINES))
    if referee(board, earlier) in (None, "draw") and referee(board, some, "XO.") == ".":
        return outcome
    return referee(board)


def _waits_until_full(choose: Callable[[list[str]], str], board: str) -> str | None:
    winners = [board[a] for a, b, c in LINES if board[a] == board[b] == board[c]]
    return None if "." in board else choose(winners or ["draw"])


def _misses(what: str, missed: Sequence[Line]) -> tuple[Mistake, list[Referee]]:
    """Referees that leave these lines out or, for a single line, get one of its squares wrong."""
    kept = [line for line in LINES if line not in missed]
    tables = [kept]
    if len(missed) == 1:
        a, b, c = missed[0]
        others = [at for row in ROWS for at in row if at not in missed[0]]
        tables += [[*kept, (*two, at)] for two in ((a, b), (a, c), (b, c)) for at in others]
    hint = f"It does not find a win in {what}. List the squares that you compare."
    mistake = Mistake("missed-line", "a line of three is missed", hint)
    return mistake, [partial(referee, lines=table) for table in tables]


EMPTY_LINE = Mistake(
    "empty-line-counts",
    "three empty squares count as a line",
    "Three empty squares are also equal. What does your test for a line do with them?",
)
DRAW_BEFORE_WIN = Mistake(
    "draw-before-win",
    "a full grid is called a draw before the lines are tested",
    "The ninth mark can complete a line. Which of your two tests comes first?",
)
PLAYS_ON = Mistake(
    "plays-on-after-win",
    "the game continues after someone has won",
    "A game can be over while squares are still empty. When does your code stop?",
)
WINNER_UNSEEN = Mistake(
    "winner-unseen",
    "one player's wins are not noticed",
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
WRONG_REFEREES: dict[Mistake, list[Referee]] = {
    **dict(_misses(what, lines) for what, lines in _GROUPS.items()),
    EMPTY_LINE: [
        *(partial(_misreads, ".", *how) for how in product((None, "draw", "X", "O"), _ORDERS)),
        *(partial(_counts_blanks_in, some, v) for some in _KINDS for v in (None, "draw")),
    ],
    DRAW_BEFORE_WIN: [lambda board: referee(board) if "." in board else "draw"],
    PLAYS_ON: [partial(_waits_until_full, choose) for choose in _TWO_WINNERS],
    WINNER_UNSEEN: [
        *(partial(referee, marks=mark) for mark in "XO"),
        *(partial(_misreads, mark, None, order) for mark in "XO" for order in _ORDERS),
    ],
}
