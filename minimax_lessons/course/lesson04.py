"""The tic-tac-toe lab: each part of the environment alone, a player, and then the whole game."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any

from minimax_lessons.checking import (
    MISSING_RETURN,
    Case,
    Coding,
    Evidence,
    Exercise,
    Fault,
    Mistake,
    Run,
    always,
    at_failure,
    brief,
    like,
    same_value,
)
from minimax_lessons.course.tictactoe.best_move import (
    judge_move,
    positions,
    quickest,
    remark_on_slow_win,
)
from minimax_lessons.course.tictactoe.boards import (
    GAME,
    GRID_CHANGED,
    SQUARES,
    Grid,
    Square,
    as_board,
    as_pair,
    as_text,
    change_to_grid,
    free,
    grid_case,
    mover,
    place,
    reachable,
    unfinished,
)
from minimax_lessons.course.tictactoe.locating import locate
from minimax_lessons.course.tictactoe.player_mistakes import PLAYER_MISTAKES, ROW_COLUMN_SWAPPED
from minimax_lessons.course.tictactoe.referees import WRONG_REFEREES, Referee, referee
from minimax_lessons.course.tictactoe.whole_game import GAME_LOOP, LAB_CLASS
from minimax_lessons.course.tictactoe.wrong_players import SCORED_FOR_MOVER

REFUSED = "a ValueError"  # stands for the result of a call that raised one
ROWS_SHARED = Fault("A mark in one row appears in another", "Separate rows")
TAKEN_SQUARE = Mistake(
    "taken-square", "a square that is taken is accepted", "First test whether the square is empty."
)


def _result_or_refusal(answer: Callable[..., Any], *args: Any) -> Any:
    is_free = args[1] in free(as_board(args[0]))
    try:
        return answer(*args)
    except ValueError as error:
        if "unpack" in str(error) or is_free:
            raise  # this is a bug, and the student needs its message and its line
        return REFUSED


def _part(
    id: str,
    variable: str,
    *,
    mistakes: Sequence[Mistake],
    tidy: Callable[[Any], Any] = lambda result: result,
    **options: Any,
) -> Coding:
    """A function that must not change its grid. Results are compared after `tidy`."""

    def same(result: Any, expected: Any) -> bool:
        return not isinstance(result, bool) and same_value(tidy(result), tidy(expected))

    def judge(run: Run) -> Fault | None:
        if (fault := change_to_grid(run)) or same(run.result, run.expected):
            return fault
        return Fault(_shown(run.result), _shown(run.expected))

    mistakes = [GRID_CHANGED, *mistakes]
    return Coding(id, variable, mistakes=mistakes, same=same, judge=judge, **options)


def _judge_two_grids(run: Run) -> Fault | None:
    """Both grids must be empty, and have six separate rows between them."""
    for grid in run.result:
        if repr(grid) != repr(run.expected):
            return Fault(_shown(grid), _shown(run.expected))
    return ROWS_SHARED if len({id(row) for grid in run.result for row in grid}) < 6 else None


def _shown(result: Any) -> str:
    if isinstance(result, str) and "\n" in result:  # line by line, with spaces that HTML keeps
        return "\n".join(f"`{line}`" for line in result[:200].replace(" ", "\xa0").splitlines())
    return "It raises ValueError" if result is REFUSED else f"`{brief(result)}`"


def _trimmed(text: Any) -> Any:
    return [ln.rstrip() for ln in text.strip("\n").splitlines()] if isinstance(text, str) else text


def _in_order(actions: Any) -> Any:
    actions = actions.tolist() if hasattr(actions, "tolist") else actions
    is_many = isinstance(actions, list | tuple | set)
    return sorted(map(as_pair, actions), key=lambda c: c or ()) if is_many else actions


def _take(grid: Grid, action: Square, mark: str, careful: bool = True) -> Any:
    board = as_board(grid)
    if careful and action not in free(board):
        return REFUSED
    return GAME.state_grid(place(board, action, mark))


def _takes_swapped(run: Run) -> bool:
    """Whether `take_action` did with (row, col) what it should do with (col, row)."""
    grid, (row, col), mark = run.case.args
    result = REFUSED if isinstance(run.error, ValueError) else run.result
    return same_value(result, _take(grid, (col, row), mark))


def _scoring(decide: Referee, x: int = 1, o: int = -1, **rest: int | None) -> Any:
    scores = {"X": x, "O": o, "draw": 0, "playing": None} | rest
    return lambda grid: scores[decide(as_board(grid)) or "playing"]


def _runs_on_every_case(evidence: Evidence) -> list[Run]:
    """The run on each case, or none at all if one of them ends in an error."""
    runs = [evidence.failure]
    for case in evidence.cases:
        if runs[-1].error is None:
            runs.append(evidence.run(case))
    return runs if runs[-1].error is None else []


def _exactly_like(*functions: Callable[..., Any]) -> Callable[[Evidence], bool]:
    """As `like`, but on every case, since some wrong referees differ on very few boards."""

    def fits(evidence: Evidence) -> bool:
        runs = evidence.once(_runs_on_every_case)
        return bool(runs) and any(
            all(evidence.same(run.result, wrong(*run.case.args)) for run in runs)
            for wrong in functions
        )

    return fits


def _read(grid: Grid, text: str, taken: bool = False, least: int = 0) -> Any:
    for row in range(least, 3):
        for col in range(least, 3):
            if text.split() == [str(row), str(col)] and (taken or grid[row][col] == " "):
                return row, col
    return None


def _samples(*marks: int, step: int = 1) -> list[Case]:
    return [grid_case(board) for board in unfinished(*marks)[::step]]


def _placements() -> Iterator[Case]:
    for board in unfinished(0, 1) + unfinished(2, 5, 8)[::60]:
        for square in SQUARES:
            mark = mover(board)
            yield grid_case(board, square, mark, detail=f" with `{square}` and `{mark!r}`")


def _typed_moves() -> Iterator[Case]:
    texts = [f"{row} {col}" for row, col in SQUARES]
    texts += [" 2  1 ", "3 0", "0 3", "-1 0", "2 -1", "1", "", "1 2 0", "a b", "1.5 0"]
    for board in GAME.initial, ".X./.../...", "O.X/XXO/O..":
        yield from (grid_case(board, text, detail=f" with the text `{text!r}`") for text in texts)


EXERCISES: list[Exercise] = [
    Coding(
        "tictactoe-grid",
        "new_grid",
        cases=lambda: [Case((), "`new_grid()`")],
        reference=partial(GAME.state_grid, GAME.initial),
        call=lambda new_grid: (new_grid(), new_grid()),
        judge=_judge_two_grids,
        hint='A grid is a list of three rows, and a row is a list of three `" "`.',
        mistakes=[
            MISSING_RETURN.when(always(lambda run: run.result[0] is None)),
            Mistake(
                "shared-rows",
                "one list is used for several rows",
                "`[row] * 3` holds the same row three times, and a global grid is the same in "
                "every call. Make three new rows in each call.",
                at_failure(lambda run: run.fault is ROWS_SHARED),
            ),
        ],
    ),
    _part(
        "tictactoe-display",
        "grid_text",
        cases=partial(_samples, *range(9), step=45),
        reference=as_text,
        tidy=_trimmed,
        hint="Each square is three characters wide, so a row starts with a space before its first "
        "mark. The dashes go only between two rows.",
        mistakes=[ROW_COLUMN_SWAPPED.when(like(lambda grid: as_text(zip(*grid, strict=True))))],
    ),
    _part(
        "tictactoe-turn",
        "current_player",
        cases=partial(_samples, *range(9), step=3),
        reference=lambda grid: mover(as_board(grid)),
        hint="X moves first. How do the numbers of X and O compare when it is X's turn again?",
        mistakes=[
            Mistake(
                "turns-swapped",
                "the turns of X and O are swapped",
                "X moves first.",
                always(lambda run: run.result == "XO".replace(run.expected, "")),
            ),
            Mistake(
                "always-x",
                "it is always X's turn",
                "The items of a grid are rows. Count the marks inside each row.",
                like(lambda grid: "X"),
            ),
            Mistake(
                "o-uncounted",
                "no O is ever counted",
                'Is your `"O"` a zero, or lower case?',
                like(lambda grid: "O" if "X" in as_board(grid) else "X"),
            ),
        ],
    ),
    _part(
        "tictactoe-actions",
        "available_actions",
        cases=partial(_samples, *range(8, -1, -1), step=3),
        reference=lambda grid: free(as_board(grid)),
        tidy=_in_order,
        hint='Give a list of `(row, col)` pairs, one for each square that holds `" "`.',
        mistakes=[
            ROW_COLUMN_SWAPPED.when(like(lambda grid: [(c, r) for r, c in free(as_board(grid))])),
            TAKEN_SQUARE.when(like(lambda grid: SQUARES)),
        ],
    ),
    _part(
        "tictactoe-result",
        "take_action",
        cases=_placements,
        reference=_take,
        call=_result_or_refusal,
        hint="Return a new grid with one more mark, or raise ValueError if the square is taken.",
        mistakes=[
            MISSING_RETURN.when(like(lambda *args: REFUSED if _take(*args) is REFUSED else None)),
            TAKEN_SQUARE.when(like(partial(_take, careful=False))),
            ROW_COLUMN_SWAPPED.when(lambda evidence: all(map(_takes_swapped, evidence.sample()))),
        ],
    ),
    _part(
        "tictactoe-terminal",
        "check_terminal",
        cases=lambda: [grid_case(board) for marks in range(10) for board in reachable(marks)],
        reference=_scoring(referee),
        hint="Look for a winner on all eight lines, and only then for a full grid.",
        mistakes=[
            *(m.when(_exactly_like(*map(_scoring, wrong))) for m, wrong in WRONG_REFEREES.items()),
            Mistake(
                "win-sign-swapped",
                "the wins have the wrong signs",
                "The utility is X's: 1 if X has won, and -1 if O has won.",
                _exactly_like(_scoring(referee, -1, 1)),
            ),
            SCORED_FOR_MOVER.when(_exactly_like(*(_scoring(referee, w, w) for w in (1, -1)))),
            Mistake(
                "unfinished-is-draw",
                "a draw and an unfinished game get the same result",
                "If nobody has won, there are two cases. Is any square still empty?",
                _exactly_like(_scoring(referee, playing=0), _scoring(referee, draw=None)),
            ),
        ],
    ),
    _part(
        "tictactoe-human",
        "human_move",
        cases=_typed_moves,
        reference=_read,
        hint="Return None unless the text is two whole numbers that name an empty square.",
        mistakes=[
            TAKEN_SQUARE.when(like(partial(_read, taken=True))),
            Mistake(
                "negative-index",
                "a negative number is accepted",
                "In Python, `grid[-1]` is the bottom row.",
                like(partial(_read, least=-3)),
            ),
            Mistake(
                "text-not-numbers",
                "the row and column are still text",
                '`"1"` is not the same as `1`.',
                like(lambda grid, text: _read(grid, text) and text.split()),
            ),
        ],
    ),
    Coding(
        "tictactoe-move",
        "best_move",
        cases=positions,
        reference=quickest,
        judge=judge_move,
        remark=remark_on_slow_win,
        locate=locate,
        hint="Print the value that your search gives each move on this board. Find the first "
        "value that you disagree with, and do the same on the board after that move.",
        mistakes=PLAYER_MISTAKES,
    ),
    LAB_CLASS,
    GAME_LOOP,
]
