"""The check of a whole tic-tac-toe player, which sees nothing but the moves that it chooses."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cache, partial
from math import inf, log
from numbers import Real
from typing import Any, NamedTuple

from minimax_lessons.checking.verdict import Mistake, Verdict
from minimax_lessons.course.search.bounds import Windows
from minimax_lessons.course.search.mistakes import BOUNDS_SWAPPED
from minimax_lessons.course.tictactoe import wrong_players as wrong
from minimax_lessons.course.tictactoe.boards import (
    CELLS,
    GAME,
    GRID_CHANGED,
    as_pair,
    as_text,
    free,
    grid_case,
    live,
    mover,
    place,
    referee,
)
from minimax_lessons.course.tictactoe.wrong_players import Model, perfect
from minimax_lessons.drawing.notation import number
from minimax_lessons.drawing.picture import Picture
from minimax_lessons.drawing.progress import progress_bar
from minimax_lessons.drawing.scene import Scene
from minimax_lessons.exercises.calling import Attempt, Caller, TooSlow, brief
from minimax_lessons.exercises.coding import Case, Coding, Fault
from minimax_lessons.game import Cell
from minimax_lessons.search.checked import solve
from minimax_lessons.tracing.profiling import profiled

SECONDS = {0: 60, 1: 60, 2: 20, 3: 10, 4: 5}  # for one move, by the number of marks on the board
# Each of these takes a search of thousands of states, so only a few are played in full.
OPENINGS = "O../..X/...", "X../.../..O", ".X./..O/...", "X../.../..."
LONG_TRAPS = ".../O.X/.X.", ".O./..X/.X.", ".O./X../.X."  # five plies are too few to see these
GLANCE = 500  # calls: enough to look up an opening that was typed in, and too few to search
LEAST_ERRORS = 3  # with fewer wrong moves than this, many mistakes would fit

NO_MOVE_EVER = Mistake(
    "no-move-returned",
    "no move ever comes back",
    "Does every path reach a `return`? If so, do you keep the move that you tried, or the one "
    "that the recursive call gave you, which is None at the end of a game?",
)
NO_MOVE_WHEN_LOST = Mistake(
    "no-move-when-all-lose",
    "no move is chosen when every move loses",
    "A losing move must still beat the value that your best starts at. Does it?",
)
VALUE_FOR_MOVE = Mistake(
    "value-for-move",
    "a value is returned where the move is wanted",
    "The search needs values, but the caller wants only the square, as `(row, col)`.",
)
CELL_NUMBER = Mistake(
    "square-numbered", "the square is given as one number", "Give both its row and its column."
)
ROW_COLUMN_SWAPPED = Mistake(
    "row-column-swapped",
    "the column comes before the row",
    "A move says first how far down the square is, and then how far across.",
)
COUNTED_FROM_ONE = Mistake(
    "counted-from-one", "rows and columns are counted from 1", "The top left square is `(0, 0)`."
)
ONE_SIDED = {
    other: Mistake(
        "plays-one-side",
        "only one side is played well",
        f"It is perfect as {good} but not as {other}. Does it ask whose turn it is? Is the side "
        "that your scores are for also the side that maximises?",
    )
    for good, other in ("XO", "OX")
}
# Right moves in the wrong form: how each mistake would write the square (row, col).
FORMS: dict[Mistake, Callable[[Any, int, int], bool]] = {
    ROW_COLUMN_SWAPPED: lambda given, row, col: as_pair(given) == (col, row),
    COUNTED_FROM_ONE: lambda given, row, col: as_pair(given) == (row + 1, col + 1),
    CELL_NUMBER: lambda given, row, col: isinstance(given, Real) and given == 3 * row + col,
    VALUE_FOR_MOVE: lambda given, row, col: (
        isinstance(given, tuple | list) and (row, col) in map(as_pair, given)
    ),
}


def positions() -> Iterator[Case]:
    """From the fullest boards up. A glance at the emptiest catches moves that were typed in."""
    races = [board for board in live(4) if _threatens(board, "X") and _threatens(board, "O")]
    early = [*_one_of_each_kind(4, 3), *races, *LONG_TRAPS, *OPENINGS]
    yield from map(_case, live(8, 7, 6, 5) + list(dict.fromkeys(early)))
    yield from (_case(board, GLANCE) for board in live(2, 1, 0) if board not in OPENINGS)


def _case(board: str, calls: int | None = None) -> Case:
    seconds = SECONDS.get(9 - board.count("."), Case.seconds)
    return grid_case(board, detail=f" with {mover(board)} to move", seconds=seconds, calls=calls)


def _threatens(board: str, mark: str) -> bool:
    return any(referee(place(board, cell, mark)) == mark for cell in free(board))


@cache
def _one_of_each_kind(*marks: int) -> list[str]:
    """Of boards that are turns or mirror images, one where the usual tie-breaks do not help."""

    def luck(board: str) -> tuple[bool, bool]:
        return free(board)[0] in perfect(board), free(board)[-1] in perfect(board)

    hardest_last = sorted(live(*marks), key=luck, reverse=True)
    kinds = {GAME.canonical(board): board for board in hardest_last}
    return sorted(kinds.values(), key=lambda board: board.count("."))


def quickest(grid: list[list[str]]) -> Cell | None:
    return solve(GAME, as_text(grid))[1]


class BestMove(Coding):
    """Any move passes that keeps the value of the position."""

    def judge(self, case: Case, args: tuple[Any, ...], result: Any) -> Fault | None:
        board, move = as_text(case.args[0]), _move(result)
        if repr(args) != repr(case.args):
            return Fault(f"The grid became `{brief(args[0])}`", "The grid as it was", GRID_CHANGED)
        if move in perfect(board):
            return None
        best = self.reference(*case.args)
        case.picture = partial(_side_by_side, board, move, best)
        if move in free(board):
            yours = f"`{move}`, {_prospect(board, move)}"
        else:
            yours = f"`{brief(result)}`, which is {'taken' if move else 'not a square'}"
        others = " or ".join(f"`{cell}`" for cell in free(board) if cell in perfect(board))
        return Fault(yours, f"{others}, {_prospect(board, best)}")

    def crashed(self, case: Case, args: tuple[Any, ...], attempt: Attempt) -> Verdict:
        verdict, board = super().crashed(case, args, attempt), as_text(case.args[0])
        if isinstance(attempt.error, UnboundLocalError) and _is_lost(board):
            return replace(verdict, likely=NO_MOVE_WHEN_LOST)
        nothing_to_choose = isinstance(attempt.error, ValueError) and "empty" in str(attempt.error)
        if nothing_to_choose and board.count(".") == 1 and _value(board) == 0:
            return replace(verdict, likely=wrong.DRAW_UNSEEN)
        return verdict

    def name(self, answer: Any, cases: list[Case], caller: Caller) -> Mistake | None:
        deep = _searches_on(answer, caller)  # first, while the answer's cache is nearly empty
        results, errors = _play_all(answer, cases, caller)
        if len(errors) < LEAST_ERRORS:
            return None
        if all(map(_is_lost, errors)):
            return NO_MOVE_WHEN_LOST
        if Windows(caller, answer, GAME.state_grid("XO./.X./..O")).are_swapped():
            return BOUNDS_SWAPPED
        return _wrong_form(results) or _wrong_search(results, errors, deep)

    def remark(self, answer: Any, cases: list[Case], caller: Caller) -> str:
        for board in live(6):
            now = [cell for cell in free(board) if GAME.winning_cells(GAME.result(board, cell))]
            if now and len(now) < len(perfect(board)):
                move = _move(caller.call(answer, GAME.state_grid(board)).value)
                if move not in now:
                    return (
                        f"On `{board}` it plays `{move}` and wins later, though `{now[0]}` wins "
                        "at once. That is still perfect play, since all wins score alike."
                    )
        return ""


def _play_all(answer: Any, cases: list[Case], caller: Caller) -> tuple[dict[str, Any], list[str]]:
    """What the answer gives on each board, and the boards where that is wrong."""
    results: dict[str, Any] = {}
    errors: list[str] = []
    with progress_bar(cases, "Looking for the mistake", "board") as progress:
        for case in progress:
            board = as_text(case.args[0])
            is_slow = board.count(".") > 4 and board not in _one_of_each_kind(4, 3)
            if is_slow and len(errors) >= 10 * LEAST_ERRORS:
                break
            attempt = caller.call(answer, *case.arguments(), seconds=case.seconds)
            if isinstance(attempt.error, TooSlow):
                break
            results[board] = attempt.value
            if _move(attempt.value) not in perfect(board):
                errors.append(board)
    return results, errors


def _move(result: Any) -> Cell | None:
    pair = as_pair(result)
    return CELLS[CELLS.index(pair)] if pair in CELLS else None


@cache
def _value(board: str) -> float:
    return solve(GAME, board)[0]


def _is_lost(board: str) -> bool:
    return _value(board) == (-1 if mover(board) == "X" else 1)


def _prospect(board: str, move: Cell) -> str:
    ending = {1: "X wins", 0: "it is a draw", -1: "O wins"}[int(_value(GAME.result(board, move)))]
    return f"after which {ending} with best play"


def _side_by_side(board: str, yours: Cell | None, expected: Cell) -> Picture:
    scene = Scene(GAME)
    scene.add(board).value = number(_value(board))
    for label, move in ("yours", yours), ("expected", expected):
        if move and move in free(board):
            vertex = scene.add(GAME.result(board, move), 0, move)
            vertex.move, vertex.value = f"{label}\n{move}", number(_value(vertex.state))
            vertex.best, vertex.look = (True, "") if move == expected else (False, "marked")
    return Picture(scene)


def _wrong_form(results: dict[str, Any]) -> Mistake | None:
    if all(result is None for result in results.values()):
        return NO_MOVE_EVER
    for mistake, writes in FORMS.items():
        if all(
            any(writes(result, *cell) for cell in perfect(board) if cell)
            for board, result in results.items()
        ):
            return mistake
    numbers = [result for result in results.values() if isinstance(result, Real)]
    return VALUE_FOR_MOVE if len(numbers) == len(results) and min(numbers) < 0 else None


def _wrong_search(results: dict[str, Any], errors: list[str], deep: bool | None) -> Mistake | None:
    """The one mistake whose models best predict the moves of each side that goes wrong."""
    boards = dict.fromkeys([*errors, *results])  # the errors rule most models out at once
    sides = {
        side: {board: _move(results[board]) for board in boards if mover(board) == side}
        for side in set(map(mover, errors))
    }
    surprise = {}
    for mistake, kinds in wrong.models().items():
        fits = [min(_fit(model, moves) for model in kinds) for moves in sides.values()]
        surprise[mistake] = inf if all(f.lucky for f in fits) else sum(f.surprise for f in fits)
    # Starting every best value at 0 gives just the moves of a search that stops after two plies.
    if max(surprise[wrong.LIMITED_DEPTH], surprise[wrong.STARTS_AT_ZERO]) < inf:
        if deep is None:
            return None
        surprise[wrong.LIMITED_DEPTH if deep else wrong.STARTS_AT_ZERO] = inf
    best, second = sorted(surprise, key=surprise.__getitem__)[:2]
    # Anything that wins and blocks at once resembles a start at 0, so that needs a clear lead.
    lead = 2 if best == wrong.STARTS_AT_ZERO else 1
    if surprise[second] <= lead * surprise[best]:
        return None
    if len(sides) == 1 and best in (wrong.SWAPPED, wrong.WRONG_TURN):
        return ONE_SIDED[mover(errors[0])]
    return best


class Fit(NamedTuple):
    """How well a model explains some moves."""

    surprise: float  # how much it leaves to luck; infinite if it cannot explain them
    lucky: bool  # whether they are right so often that the player must know more than the model


def _fit(model: Model, moves: dict[str, Cell | None]) -> Fit:
    surprise = expected_slips = slips = foretold = 0.0
    for board, move in moves.items():
        choices = model(board)
        if move not in choices:
            return Fit(inf, lucky=True)
        surprise += log(len(choices))
        if choices & perfect(board):
            expected_slips += len(choices - perfect(board)) / len(choices)
            slips += move not in perfect(board)
        else:
            foretold += 1
    return Fit(surprise, lucky=foretold < LEAST_ERRORS and slips < expected_slips / 4 - 2)


def _searches_on(answer: Any, caller: Caller) -> bool | None:
    """Whether calls nest deeper on an emptier board, or None if a cache hides the answer."""

    def nesting(board: str) -> int:
        depth = deepest = 0

        def hook(_frame: object, event: str, _arg: object) -> None:
            nonlocal depth, deepest
            depth += (event == "call") - (event == "return")
            deepest = max(deepest, depth)

        profiled(hook, answer, GAME.state_grid(board))
        return deepest

    boards = "XOX/XOO/OX.", "XOX/.O./...", ".../.O./..X"
    last, near, far = (caller.call(nesting, board, seconds=SECONDS[0]).value for board in boards)
    return None if None in (last, near, far) or near <= last else bool(far > near)
