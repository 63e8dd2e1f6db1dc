"""The check of a whole tic-tac-toe player. Any move passes that keeps the value of the board."""

from collections.abc import Iterator
from functools import cache, partial

from minimax_lessons import solve
from minimax_lessons.checking import Case, Evidence, Fault, Run, brief, draw_moves
from minimax_lessons.course.tictactoe.boards import (
    GAME,
    Grid,
    Square,
    as_board,
    as_square,
    board_of,
    change_to_grid,
    free,
    grid_case,
    mover,
    place,
    unfinished,
)
from minimax_lessons.course.tictactoe.referees import referee
from minimax_lessons.course.tictactoe.wrong_players import perfect

SECONDS = {0: 60, 1: 60, 2: 20, 3: 10, 4: 5}  # for one move, by the number of marks on the board
# Each of these takes a search of thousands of states, so only a few are played in full.
OPENINGS = "O../..X/...", "X../.../..O", ".X./..O/...", "X../.../..."
LONG_TRAPS = ".../O.X/.X.", ".O./..X/.X.", ".O./X../.X."  # five plies are too few to see these
FEW_CALLS = 500  # enough to look up an opening that was typed in, and too few to search


def positions() -> Iterator[Case]:
    """The fullest boards first. On most of the emptiest, only a move found quickly is judged."""
    two_threats = [b for b in unfinished(4) if all(_winning_squares(b, mark) for mark in "XO")]
    early = [*without_symmetries(4, 3), *two_threats, *LONG_TRAPS, *OPENINGS]
    yield from map(_case, unfinished(8, 7, 6, 5) + list(dict.fromkeys(early)))
    yield from (_case(board, FEW_CALLS) for board in unfinished(2, 1, 0) if board not in OPENINGS)


def _case(board: str, calls: int | None = None) -> Case:
    seconds = SECONDS.get(9 - board.count("."), Case.seconds)
    return grid_case(board, detail=f" with {mover(board)} to move", seconds=seconds, calls=calls)


def _winning_squares(board: str, mark: str) -> list[Square]:
    return [square for square in free(board) if referee(place(board, square, mark)) == mark]


@cache
def without_symmetries(*marks: int) -> list[str]:
    """One of each set of symmetric boards: if possible, one whose first free square is wrong."""

    def right_by_order(board: str) -> tuple[bool, bool]:
        return free(board)[0] in perfect(board), free(board)[-1] in perfect(board)

    hardest_last = sorted(unfinished(*marks), key=right_by_order, reverse=True)
    kinds = {GAME.canonical(board): board for board in hardest_last}
    return sorted(kinds.values(), key=lambda board: board.count("."))


@cache
def value(board: str) -> float:
    return solve(GAME, board)[0]


def quickest(grid: Grid) -> Square | None:
    return solve(GAME, as_board(grid))[1]


def judge_move(run: Run) -> Fault | None:
    board, move = board_of(run.case), as_square(run.result)
    if fault := change_to_grid(run):
        return fault
    if move in perfect(board):
        return None
    if move in free(board):
        yours = f"`{move}`, {_ending(board, move)}"
    else:
        yours = f"`{brief(run.result)}`, which is {'taken' if move else 'not a square'}"
    right = " or ".join(f"`{square}`" for square in sorted(filter(None, perfect(board))))
    picture = partial(draw_moves, GAME, board, move, run.expected, value)
    return Fault(yours, f"{right}, {_ending(board, run.expected)}", picture)


def _ending(board: str, move: Square) -> str:
    ending = {1: "X wins", 0: "it is a draw", -1: "O wins"}[int(value(GAME.result(board, move)))]
    return f"after which {ending} with best play"


def remark_on_slow_win(evidence: Evidence) -> str:
    """Points out a board with three free squares on which the player could have won sooner."""
    for run in evidence.history:
        board, move = board_of(run.case), as_square(run.result)
        if board.count(".") == 3:
            wins = _winning_squares(board, mover(board))
            if wins and move not in wins:
                return (
                    f"On `{board}` it plays `{move}` and wins later, though `{wins[0]}` wins "
                    "at once. That is still perfect play, since all wins have the same utility."
                )
    return ""
