"""The tic-tac-toe lab: each part of the environment alone, and then a whole player."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from minimax_lessons.checking import Exercise, same_value
from minimax_lessons.checking.verdict import Mistake
from minimax_lessons.course.tictactoe import boards as grids
from minimax_lessons.course.tictactoe.best_move import (
    ROW_COLUMN_SWAPPED,
    BestMove,
    positions,
    quickest,
)
from minimax_lessons.course.tictactoe.boards import (
    CELLS,
    GAME,
    as_text,
    free,
    grid_case,
    live,
    mover,
)
from minimax_lessons.course.tictactoe.wrong_players import SCORED_FOR_MOVER
from minimax_lessons.exercises.calling import Caller, brief
from minimax_lessons.exercises.coding import MISSING_RETURN, Case, Coding, Fault

Grid = list[list[str]]
REFUSED = "a ValueError"

SHARED_ROWS = Mistake(
    "shared-rows",
    "one list serves as several rows",
    "`[row] * 3` repeats one row, and a grid kept outside the function is one grid. Make new ones.",
)
TURNS_SWAPPED = Mistake("turns-swapped", "the turns are the wrong way round", "X moves first.")
ALWAYS_X = Mistake(
    "always-x", "it is always X's turn", "Count inside each row: a grid holds rows, not marks."
)
O_UNCOUNTED = Mistake("o-uncounted", "no O is ever counted", 'Is your `"O"` a zero, or lower case?')
TAKEN_SQUARE = Mistake(
    "taken-square", "a square that is taken is accepted", "Look at what is in the square first."
)
NEGATIVE_INDEX = Mistake(
    "negative-index", "a negative number is accepted", "To Python, `grid[-1]` is the bottom row."
)
TEXT_NOT_NUMBERS = Mistake(
    "text-not-numbers", "the row and column are still text", '`"1"` is not the same as `1`.'
)
SIGN_SWAPPED = Mistake("win-sign-swapped", "the wins have the wrong signs", "Scores are X's.")
UNFINISHED_IS_DRAW = Mistake(
    "unfinished-is-draw",
    "a draw and an unfinished game are not told apart",
    "With no line on the grid there are two cases. Is any square still empty?",
)


@dataclass
class Part(Coding):
    """One function of the environment. It leaves its grid alone, and may refuse its input."""

    tidy: Callable[[Any], Any] = lambda result: result  # removes what does not matter
    variants: dict[Mistake, list[Callable[..., Any]]] = field(default_factory=dict)  # of models
    refuses: bool = False

    def adapted(self, answer: Any) -> Any:
        def call(*args: Any) -> Any:
            try:
                result = answer(*args)
            except ValueError:
                if self.refuses:
                    return REFUSED
                raise
            return list(result) if isinstance(result, Iterator) else result

        return call

    def judge(self, case: Case, args: tuple[Any, ...], result: Any) -> Fault | None:
        if repr(args) != repr(case.args):
            became = f"The grid became `{brief(args[0])}`"
            return Fault(became, "The grid as it was", grids.GRID_CHANGED)
        expected = self.reference(*case.args)
        return None if self._alike(result, expected) else Fault(_shown(result), _shown(expected))

    def name(self, answer: Any, cases: list[Case], caller: Caller) -> Mistake | None:
        results = []
        for case in cases:
            attempt = caller.call(answer, *case.arguments())
            if attempt.error:
                return None
            results.append((case, attempt.value))
        if all(result is None or result is REFUSED for _, result in results):
            return MISSING_RETURN if any(result is None for _, result in results) else None
        single = {mistake: [model] for mistake, model in self.models.items()}
        for mistake, models in (single | self.variants).items():
            for model in models:
                if all(self._alike(result, model(*case.args)) for case, result in results):
                    return mistake
        return None

    def _alike(self, result: Any, expected: Any) -> bool:
        mistaken_for_a_number = isinstance(result, bool)
        return not mistaken_for_a_number and same_value(self.tidy(result), self.tidy(expected))


class NewGrid(Coding):
    """Asks for two grids, which must have six separate rows between them."""

    def adapted(self, answer: Any) -> Any:
        return lambda: (answer(), answer())

    def judge(self, case: Case, args: tuple[Any, ...], result: Any) -> Fault | None:
        for grid in result:
            if repr(grid) != repr(self.reference()):
                likely = MISSING_RETURN if grid is None else None
                return Fault(_shown(grid), _shown(self.reference()), likely)
        if len({id(row) for grid in result for row in grid}) < 6:
            return Fault("A mark in one row appears in another", "Separate rows", SHARED_ROWS)
        return None


def _shown(result: Any) -> str:
    if isinstance(result, str) and "\n" in result:  # line by line, with spaces that HTML keeps
        return "\n".join(f"`{line}`" for line in result[:200].replace(" ", "\xa0").splitlines())
    return "It raises ValueError" if result is REFUSED else f"`{brief(result)}`"


def _text(grid: Any) -> str:
    return "\n---+---+---\n".join(f" {' | '.join(row)} " for row in grid)


def _trimmed(text: Any) -> Any:
    return [ln.rstrip() for ln in text.strip("\n").splitlines()] if isinstance(text, str) else text


def _in_order(actions: Any) -> Any:
    actions = actions.tolist() if hasattr(actions, "tolist") else actions
    is_many = isinstance(actions, list | tuple | set)
    return sorted(map(grids.as_pair, actions), key=lambda c: c or ()) if is_many else actions


def _take(grid: Grid, action: tuple[int, int], mark: str, careful: bool = True) -> Any:
    board = as_text(grid)
    if careful and action not in free(board):
        return REFUSED
    return GAME.state_grid(grids.place(board, action, mark))


def _take_swapped(grid: Grid, action: tuple[int, int], mark: str) -> Any:
    return _take(grid, (action[1], action[0]), mark)


def _scoring(referee: grids.Referee, x: int = 1, o: int = -1, **rest: int | None) -> Any:
    scores = {"X": x, "O": o, "draw": 0, "live": None} | rest
    return lambda grid: scores[referee(as_text(grid)) or "live"]


def _read(grid: Grid, text: str, taken: bool = False, least: int = 0) -> Any:
    for row in range(least, 3):
        for col in range(least, 3):
            if text.split() == [str(row), str(col)] and (taken or grid[row][col] == " "):
                return row, col
    return None


def _samples(*marks: int, step: int = 1) -> list[Case]:
    return [grid_case(board) for board in live(*marks)[::step]]


def _placings() -> Iterator[Case]:
    for board in live(0, 1) + live(2, 5, 8)[::60]:
        for cell in CELLS:
            mark = mover(board)
            yield grid_case(board, cell, mark, detail=f" with `{cell}` and `{mark!r}`")


def _typings() -> Iterator[Case]:
    texts = [f"{row} {col}" for row, col in CELLS]
    texts += [" 2  1 ", "3 0", "0 3", "-1 0", "2 -1", "1", "", "1 2 0", "a b", "1.5 0"]
    for board in GAME.initial, ".X./.../...", "O.X/XXO/O..":
        yield from (grid_case(board, text, detail=f" with the text `{text!r}`") for text in texts)


EXERCISES: list[Exercise] = [
    NewGrid(
        "tictactoe-grid",
        "new_grid",
        cases=lambda: [Case((), "`new_grid()`")],
        reference=partial(GAME.state_grid, GAME.initial),
        hint='A grid is a list of three rows, and a row is a list of three `" "`.',
    ),
    Part(
        "tictactoe-display",
        "grid_text",
        cases=partial(_samples, *range(9), step=45),
        reference=_text,
        tidy=_trimmed,
        hint="Each square is three characters wide. Rules go between the rows, not after them.",
        models={ROW_COLUMN_SWAPPED: lambda grid: _text(zip(*grid, strict=True))},
    ),
    Part(
        "tictactoe-turn",
        "current_player",
        cases=partial(_samples, *range(9), step=3),
        reference=lambda grid: mover(as_text(grid)),
        hint="X moves first. How do the numbers of X and O compare when it is X's turn again?",
        models={
            TURNS_SWAPPED: lambda grid: "XO".replace(mover(as_text(grid)), ""),
            ALWAYS_X: lambda grid: "X",
            O_UNCOUNTED: lambda grid: "O" if "X" in as_text(grid) else "X",
        },
    ),
    Part(
        "tictactoe-actions",
        "available_actions",
        cases=partial(_samples, *range(8, -1, -1), step=3),
        reference=lambda grid: free(as_text(grid)),
        tidy=_in_order,
        hint='Give a list of `(row, col)` pairs, one for each square that holds `" "`.',
        models={
            ROW_COLUMN_SWAPPED: lambda grid: [cell[::-1] for cell in free(as_text(grid))],
            TAKEN_SQUARE: lambda grid: CELLS,
        },
    ),
    Part(
        "tictactoe-result",
        "take_action",
        cases=_placings,
        reference=_take,
        refuses=True,
        hint="Return a new grid with one more mark, or raise ValueError if the square is taken.",
        models={TAKEN_SQUARE: partial(_take, careful=False), ROW_COLUMN_SWAPPED: _take_swapped},
    ),
    Part(
        "tictactoe-terminal",
        "check_terminal",
        cases=lambda: [grid_case(board) for marks in range(10) for board in grids.boards(marks)],
        reference=_scoring(grids.referee),
        hint="Look for a winner on all eight lines, and only then for a full grid.",
        variants={mistake: [*map(_scoring, bad)] for mistake, bad in grids.BAD_REFEREES.items()}
        | {
            SIGN_SWAPPED: [_scoring(grids.referee, -1, 1)],
            SCORED_FOR_MOVER: [_scoring(grids.referee, win, win) for win in (1, -1)],
            UNFINISHED_IS_DRAW: [
                _scoring(grids.referee, live=0),
                _scoring(grids.referee, draw=None),
            ],
        },
    ),
    Part(
        "tictactoe-human",
        "human_move",
        cases=_typings,
        reference=_read,
        hint="Anything but two whole numbers that name an empty square should give None.",
        models={
            TAKEN_SQUARE: partial(_read, taken=True),
            NEGATIVE_INDEX: partial(_read, least=-3),
            TEXT_NOT_NUMBERS: lambda grid, text: _read(grid, text) and text.split(),
        },
    ),
    BestMove(
        "tictactoe-move",
        "best_move",
        cases=positions,
        reference=quickest,
        hint="Print the value that your search gives each move on this board, and follow the "
        "first one that you disagree with down the tree.",
    ),
]
