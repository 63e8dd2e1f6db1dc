"""Naming the mistake in a tic-tac-toe player, mostly from the moves that it chooses."""

from collections.abc import Callable
from math import inf, log
from numbers import Real
from typing import Any, NamedTuple

from minimax_lessons.checking import (
    Evidence,
    Mistake,
    Run,
    TooSlow,
    at_failure,
    progress_bar,
    raises,
)
from minimax_lessons.course.search.bounds import bounds_seen
from minimax_lessons.course.search.mistakes.outline import NONE_AS_VALUE, NOTHING_TO_CHOOSE
from minimax_lessons.course.tictactoe import wrong_players as wrong
from minimax_lessons.course.tictactoe.best_move import SECONDS, value, without_symmetries
from minimax_lessons.course.tictactoe.boards import (
    GRID_CHANGED,
    Square,
    as_pair,
    as_square,
    board_of,
    free,
    grid_case,
    mover,
)
from minimax_lessons.course.tictactoe.call_mistakes import MISTAKES_IN_CALLS
from minimax_lessons.course.tictactoe.wrong_players import Policy, perfect, wrong_players

ENOUGH = 3  # wrong moves. With fewer, many mistakes would fit


class Survey(NamedTuple):
    """What a player does on many boards."""

    results: dict[str, Any]
    missed: list[str]  # the boards on which its result is wrong
    is_deep: bool | None  # whether it searches deeper on an emptier board, if that can be seen


def _survey(evidence: Evidence) -> Survey:
    survey = Survey({}, [], _is_deep(evidence))  # first, while the answer's cache is nearly empty
    cases = [case for case in evidence.cases if not case.calls]
    with progress_bar(cases, "Looking for the mistake", "board") as progress:
        for case in progress:
            board = board_of(case)
            is_slow = board.count(".") > 4 and board not in without_symmetries(4, 3)
            if is_slow and len(survey.missed) >= 10 * ENOUGH:
                break
            outcome = evidence.limit.call(evidence.answer, *case.arguments(), seconds=case.seconds)
            if isinstance(outcome.error, TooSlow):
                break
            survey.results[board] = outcome.result
            if as_square(outcome.result) not in perfect(board):
                survey.missed.append(board)
    return survey


def _is_deep(evidence: Evidence) -> bool | None:
    """Whether calls nest deeper on an emptier board, or None if a cache or an error hides it."""

    def nesting(board: str) -> int:
        depth = deepest = 0

        def note(_frame: object, event: str, _arg: object) -> None:
            nonlocal depth, deepest
            depth += (event == "call") - (event == "return")
            deepest = max(deepest, depth)

        return 0 if evidence.observe(grid_case(board, seconds=SECONDS[0]), note).error else deepest

    last, near, far = map(nesting, ("XOX/XOO/OX.", "XOX/.O./...", ".../.O./..X"))
    return far > near if 0 < last < near and far else None


def _often_wrong(evidence: Evidence) -> bool:
    """Whether the player failed with a wrong result, and gives enough of them to show why."""
    return evidence.failure.error is None and len(evidence.once(_survey).missed) >= ENOUGH


def _on_every_board(holds: Callable[[str, Any], bool]) -> Callable[[Evidence], bool]:
    """A test that `holds(board, result)` is true all through the survey."""
    return lambda evidence: (
        _often_wrong(evidence)
        and all(holds(board, result) for board, result in evidence.once(_survey).results.items())
    )


def _right_move_as(is_written: Callable[[Any, int, int], bool]) -> Callable[[Evidence], bool]:
    """A test that each result is a right move in another form: `is_written(result, row, col)`."""
    return _on_every_board(
        lambda board, result: any(is_written(result, *move) for move in perfect(board) if move)
    )


def _is_lost(board: str) -> bool:
    return value(board) == (-1 if mover(board) == "X" else 1)


def _fails_only_when_lost(evidence: Evidence) -> bool:
    if raises(UnboundLocalError)(evidence):
        return _is_lost(board_of(evidence.failure.case))
    return _often_wrong(evidence) and all(map(_is_lost, evidence.once(_survey).missed))


def _chooses_on_full_grid(evidence: Evidence) -> bool:
    """Whether `max` or `min` got no moves, one ply before a draw."""
    board = board_of(evidence.failure.case)
    return raises(ValueError, "empty")(evidence) and board.count(".") == 1 and value(board) == 0


def _chooses_no_move(evidence: Evidence) -> bool:
    """Whether the move is None, or the player fails to make a row and a column from None."""
    if raises(TypeError, r"(divmod\(\)|//): 'NoneType'")(evidence):
        return True
    return _often_wrong(evidence) and evidence.failure.result in (None, (None, None))


def _is_illegal(run: Run) -> bool:
    """Whether the result is a row and a column, but not those of an empty square."""
    return as_pair(run.result) not in (None, *free(board_of(run.case)))


def _swaps_bounds(evidence: Evidence) -> bool:
    return _often_wrong(evidence) and bounds_seen(evidence, grid_case("XO./.X./..O")).are_swapped()


def _returns_value(evidence: Evidence) -> bool:
    """Whether each result is a pair that holds the move, or all are numbers and one is negative."""
    if _on_every_board(lambda board, result: isinstance(result, Real))(evidence):
        return bool(min(evidence.once(_survey).results.values()) < 0)
    return _right_move_as(
        lambda result, *move: isinstance(result, tuple | list) and move in map(as_pair, result)
    )(evidence)


class Fit(NamedTuple):
    """How well a policy explains some moves."""

    surprise: float  # minus the log of their probability; infinite if it cannot make them
    lucky: bool  # whether they are right so often that the player must know more than the policy


def _fit(policy: Policy, moves: dict[str, Square | None]) -> Fit:
    surprise = expected_misses = misses = certain_misses = 0.0
    for board, move in moves.items():
        choices = policy(board)
        if move not in choices:
            return Fit(inf, lucky=True)
        surprise += log(len(choices))
        if choices & perfect(board):
            expected_misses += len(choices - perfect(board)) / len(choices)
            misses += move not in perfect(board)
        else:
            certain_misses += 1
    return Fit(surprise, lucky=certain_misses < ENOUGH and misses < expected_misses / 4 - 2)


def _likeliest(evidence: Evidence) -> Mistake | None:
    """The one mistake whose wrong players best predict the moves of each side that goes wrong."""
    if not _often_wrong(evidence):
        return None
    results, missed, is_deep = evidence.once(_survey)
    boards = dict.fromkeys([*missed, *results])  # missed first: they exclude most policies at once
    sides = [
        {board: as_square(results[board]) for board in boards if mover(board) == side}
        for side in set(map(mover, missed))
    ]
    surprise = {}
    for mistake, policies in wrong_players().items():
        fits = [min(_fit(policy, moves) for policy in policies) for moves in sides]
        surprise[mistake] = inf if all(f.lucky for f in fits) else sum(f.surprise for f in fits)
    # Starting every best value at 0 gives just the moves of a search that stops after two plies.
    if max(surprise[wrong.LIMITED_DEPTH], surprise[wrong.STARTS_AT_ZERO]) < inf:
        if is_deep is None:
            return None
        surprise[wrong.LIMITED_DEPTH if is_deep else wrong.STARTS_AT_ZERO] = inf
    best, second = sorted(surprise, key=surprise.__getitem__)[:2]
    # Any player that takes a win and blocks a loss resembles a start at 0, so that must fit well.
    factor = 2 if best == wrong.STARTS_AT_ZERO else 1
    if surprise[second] <= factor * surprise[best]:
        return None
    if len(sides) == 1 and best in (wrong.SWAPPED, wrong.WRONG_TURN):
        return ONE_SIDED[mover(missed[0])]
    return best


def _when_likeliest(mistake: Mistake) -> Mistake:
    return mistake.when(lambda evidence: evidence.once(_likeliest) == mistake)


ROW_COLUMN_SWAPPED = Mistake(
    "row-column-swapped",
    "the column comes before the row",
    "A move says first which row the square is in, and then which column.",
)
COUNTED_FROM_ONE = Mistake(
    "counted-from-one", "rows and columns are counted from 1", "The top left square is `(0, 0)`."
)
ONE_SIDED = {
    other: Mistake(
        "plays-one-side",
        "only one side is played well",
        f"It is perfect as {good} but not as {other}. Does it ask whose turn it is? If the "
        "values are X's utilities, X must maximise and O must minimise.",
    )
    for good, other in ("XO", "OX")
}
PLAYER_MISTAKES = [
    GRID_CHANGED,
    *MISTAKES_IN_CALLS,
    wrong.DRAW_UNSEEN.when(_chooses_on_full_grid),
    Mistake(
        "no-move-when-all-lose",
        "no move is chosen when every move loses",
        "The best value so far must start at a value that is worse than a loss. Does it?",
        _fails_only_when_lost,
    ),
    Mistake(
        "bounds-swapped",
        "alpha and beta are swapped",
        "Alpha is the value that MAX can already guarantee, and beta is the value that MIN can. "
        "Check their order in each recursive call.",
        _swaps_bounds,
    ),
    Mistake(
        "no-move-returned",
        "no move is ever returned",
        "Does every path reach a `return`? If so, keep the move that you tried. The move from "
        "the recursive call is None at the end of a game.",
        _on_every_board(lambda board, result: result is None),
    ),
    ROW_COLUMN_SWAPPED.when(_right_move_as(lambda got, row, col: as_pair(got) == (col, row))),
    COUNTED_FROM_ONE.when(_right_move_as(lambda got, row, col: as_pair(got) == (row + 1, col + 1))),
    Mistake(
        "square-numbered",
        "the square is given as one number",
        "Give both its row and its column.",
        _right_move_as(lambda got, row, col: isinstance(got, Real) and got == 3 * row + col),
    ),
    Mistake(
        "value-for-move",
        "a value is returned in place of the move, or together with it",
        "The search needs values, but `best_move` returns only the square, as `(row, col)`.",
        _returns_value,
    ),
    *map(_when_likeliest, [*ONE_SIDED.values(), *wrong_players()]),
    Mistake(
        "illegal-move",
        "the move is not an empty square of the grid",
        "Print the moves that you try: are they just the empty squares? Then check how the chosen "
        "move becomes `(row, col)`. If the result is still its starting value, no move was chosen.",
        at_failure(_is_illegal),
    ),
    Mistake(
        "no-move-chosen",
        "on some boards no move is chosen",
        "Print the moves that you try on this board, with their values. Is every empty square "
        "there? Does the first of them replace the starting value of your best move?",
        _chooses_no_move,
    ),
    NONE_AS_VALUE,
    NOTHING_TO_CHOOSE,
]
