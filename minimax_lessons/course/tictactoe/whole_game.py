"""The checks of the lab's class and of its game loop. A script stands in for the person."""

import io
import re
import traceback
from collections.abc import Callable, Iterator
from contextlib import redirect_stdout
from functools import partial
from typing import Any, NoReturn
from unittest.mock import patch

from minimax_lessons import MAX, draw
from minimax_lessons.checking import (
    MISSING_RETURN,
    Case,
    Coding,
    Evidence,
    Fault,
    Mistake,
    at_failure,
    brief,
    raises,
    same_value,
)
from minimax_lessons.course.tictactoe.boards import (
    GAME,
    GRID_CHANGED,
    Grid,
    Square,
    as_board,
    as_pair,
    as_text,
    free,
    mover,
    place,
)
from minimax_lessons.course.tictactoe.referees import PLAYS_ON
from minimax_lessons.course.tictactoe.wrong_players import DRAW_UNSEEN, perfect

INPUT_CALLED = Mistake(
    "input-called",
    "`input` is called directly",
    "Only `human_play` asks for a move, and it calls `self.ask`. Then a test can type the moves.",
)
CALLS_ITSELF = Mistake(
    "method-calls-itself",
    "a method calls itself, and not the function that has the same name",
    "With `self.` in front, the name means the method. Without it, the name means your function.",
)
ASKS_ONCE = Mistake(
    "asks-only-once",
    "the person is not asked again after each text that is not a legal move",
    "`human_move` returns None for such a text. Use a loop that asks until it gets a move.",
)
ASKS_TOO_OFTEN = Mistake(
    "asks-too-often",
    "it asks when no more text is needed",
    "One text holds both the row and the column. Keep it in a variable, and stop asking when it "
    "is a legal move. The computer asks nothing.",
)
MOVE_FOR_GRID = Mistake(
    "move-for-grid",
    "the move is returned, and not the new grid",
    "Take the action, and return the grid that results.",
)
FIXED_MARK = Mistake(
    "wrong-mark",
    "the other player's mark is placed",
    "The person and the computer can each be X or O. Which function says whose turn it is?",
)
NOT_BEST = Mistake(
    "not-best-move",
    "the computer's move is not a best move",
    "Does `computer_play` use `best_move`? If it does, run the check of `best_move`.",
)
GRID_DROPPED = Mistake(
    "new-grid-dropped",
    "the loop does not continue from the new grid",
    "`human_play` and `computer_play` do not change their grid. Store the one that they return.",
)
WRONG_PLAYER = Mistake(
    "wrong-player-asked",
    "the person and the computer do not play their own marks",
    "The person can be X or O. Before each ply, compare `human` with the current player.",
)
STOPS_EARLY = Mistake(
    "stops-early",
    "the loop ends before the game is over",
    "The game continues while `check_terminal` returns None. Is a `return` inside the loop? Is "
    "every move made by `human_play` or `computer_play`?",
)
GRID_UNSHOWN = Mistake(
    "grid-not-shown",
    "a grid is not printed",
    "`grid_text` only returns the text. Print it for every grid, including the first and the last.",
)
ACTIONS_UNSHOWN = Mistake(
    "actions-not-shown",
    "the computer's available actions are not printed before its move",
    "They change after every ply. Get them from the current grid, before `computer_play`.",
)
UTILITY_FOR_HUMAN = Mistake(
    "utility-for-human",
    "the result is the person's utility, and not X's",
    "Return 1 if X has won and -1 if O has won, whichever mark the person has.",
)
ONE_TEST_A_ROUND = Mistake(
    PLAYS_ON.id,
    PLAYS_ON.name,
    "Either player's move can end the game. Test for the end after every ply.",
)
DRAW_PLAYED_ON = Mistake(
    DRAW_UNSEEN.id,
    "the loop does not stop at a draw",
    "In a condition, both 0 and None count as false. Test the result with `is None`.",
)


class Stop(BaseException):
    """Ends a trial at the first thing that is wrong. `except Exception` does not catch it."""

    def __init__(self, mistake: Mistake | None, yours: str, expected: str) -> None:
        self.mistake, self.fault = mistake, Fault(yours, expected)


def _refuse_input(prompt: str = "") -> NoReturn:
    raise Stop(INPUT_CALLED, "It calls `input`", "No call of `input`")


def _run_trial(trial: Callable[..., None], answer: Any, *args: Any) -> Stop | None:
    try:
        with patch("builtins.input", _refuse_input):
            trial(answer, *args)
    except Stop as stop:
        return stop
    return None


def _when_stopped_for(*mistakes: Mistake) -> list[Mistake]:
    def named(mistake: Mistake) -> Mistake:
        return mistake.when(at_failure(lambda run: run.result.mistake is mistake))

    return [named(mistake) for mistake in mistakes]


def _without_spaces(text: str) -> str:
    return "".join(text.split())


class RightLab:
    """The methods of the lab's class that state the rules."""

    def new_grid(self) -> Grid:
        return GAME.state_grid(GAME.initial)

    def grid_text(self, grid: Grid) -> str:
        return as_text(grid)

    def current_player(self, grid: Grid) -> str:
        return mover(as_board(grid))

    def available_actions(self, grid: Grid) -> list[Square]:
        return free(as_board(grid))

    def take_action(self, grid: Grid, action: Square, mark: str) -> Grid:
        return GAME.state_grid(place(as_board(grid), action, mark))

    def check_terminal(self, grid: Grid) -> float | None:
        board = as_board(grid)
        return GAME.utility(board, MAX) if GAME.is_terminal(board) else None


def _method_case(method: str, board: str, *more: Any, typed: tuple[str, ...] = ()) -> Case:
    text = f"`{method}` with `{board}`" + "".join(f" and `{each!r}`" for each in more)
    if typed:
        text += ", where the person types " + " and then ".join(f"`{t!r}`" for t in typed)
    args = method, (GAME.state_grid(board), *more), list(typed)
    return Case(args, text, partial(draw, GAME, [board], plies=0))


def _method_cases() -> Iterator[Case]:
    yield Case(("new_grid", (), []), "`new_grid`")
    for board in "O.X/XXO/O..", "XO./.X./...":
        for method in "grid_text", "current_player", "available_actions", "check_terminal":
            yield _method_case(method, board)
        yield _method_case("take_action", board, (2, 1), mover(board))
    for board in "XXX/OO./...", "XX./OOO/X..", "XOX/OOX/XXO":
        yield _method_case("check_terminal", board)
    for typed in ("2 1",), ("0 0", "2 1"), ("a b", "3 0", "", "1 1", "0 0", "2 2"):
        for board in "O.X/XXO/O..", "XO./.X./...":
            yield _method_case("human_play", board, typed=typed)
    yield _method_case("human_play", GAME.initial, typed=("0 0",))
    for board in ".O./X.X/.O.", ".O./X.X/XO.", "X../..X/O.O", ".../.X./OX.":
        yield _method_case("computer_play", board)


def _try_method(lab_class: Any, method: str, args: tuple[Any, ...], typed: list[str]) -> None:
    """Call one method of a new object. Each text is removed from `typed` when it is asked for."""
    before, texts = repr(args), typed.copy()

    def ask(prompt: str = "") -> str:
        if not typed:
            raise Stop(ASKS_TOO_OFTEN, "It asks for one more text", "No more questions")
        return typed.pop(0)

    try:
        result = getattr(lab_class(ask), method)(*args)
    except RecursionError as error:
        if traceback.extract_tb(error.__traceback__)[-1].name != method:
            raise
        raise Stop(CALLS_ITSELF, "It calls itself until Python stops it", "A result") from None
    if repr(args) != before:
        raise Stop(GRID_CHANGED, f"The grid became `{brief(args[0])}`", "The grid as it was")
    if method == "human_play":
        row, col = map(int, texts[-1].split())
        _judge_ply(result, as_board(args[0]), [(row, col)], is_human=True)
    elif method == "computer_play":
        board = as_board(args[0])
        _judge_ply(result, board, sorted(filter(None, perfect(board))), is_human=False)
    else:
        _judge_rule(method, result, getattr(RightLab(), method)(*args))


def _judge_rule(method: str, result: Any, expected: Any) -> None:
    """Accepts each form of a result that the check of the function itself accepts."""
    if method == "grid_text" and isinstance(result, str):
        is_right = _without_spaces(result) == _without_spaces(expected)
    elif method == "available_actions" and hasattr(result, "__iter__"):
        is_right = set(map(as_pair, result)) == set(expected)
    else:
        is_right = same_value(result, expected)
    if not is_right:
        mistake = MISSING_RETURN if result is None else None
        raise Stop(mistake, f"`{brief(result)}`", f"`{brief(expected)}`")


def _judge_ply(result: Any, board: str, moves: list[Square], *, is_human: bool) -> None:
    def is_after(squares: list[Square], mark: str) -> bool:
        return any(same_value(result, GAME.state_grid(place(board, s, mark))) for s in squares)

    mark, mistake = mover(board), None
    if is_after(moves, mark):
        return
    if result is None:
        mistake = MISSING_RETURN
    elif as_pair(result):
        mistake = MOVE_FOR_GRID
    elif is_after(free(board), "XO".replace(mark, "")):
        mistake = FIXED_MARK
    elif is_after(free(board), mark) and not is_human:
        mistake = NOT_BEST
    squares = " or ".join(f"`{move}`" for move in moves)
    raise Stop(mistake, f"`{brief(result)}`", f"A new grid, with {mark} on {squares}")


def _stops_asking(evidence: Evidence) -> bool:
    """Whether it read a text that is no legal move, and did not read the next text."""
    given, unread = evidence.failure.case.args[2], evidence.failure.args[2]
    return 0 < len(unread) < len(given)


class ScriptedLab(RightLab):
    """Plays a fixed game for both sides, and checks what the loop does before each ply."""

    def __init__(self, moves: list[Square], human: str) -> None:
        self._moves, self._human, self.board = iter(moves), human, GAME.initial
        self.printed = io.StringIO()  # since the last ply

    def human_play(self, grid: Grid) -> Grid:
        return self._play(grid, "human_play")

    def computer_play(self, grid: Grid) -> Grid:
        return self._play(grid, "computer_play")

    def _play(self, grid: Grid, method: str) -> Grid:
        board = self.board
        call = f"It calls `{method}` on `{board}`"
        if not same_value(grid, GAME.state_grid(board)):
            raise Stop(GRID_DROPPED, f"It gives `{method}` `{brief(grid)}`", f"The grid `{board}`")
        if GAME.is_terminal(board):
            mistake = ONE_TEST_A_ROUND if GAME.utility(board, MAX) else DRAW_PLAYED_ON
            raise Stop(mistake, call, "No more moves, because the game is over")
        right = "human_play" if mover(board) == self._human else "computer_play"
        if method != right:
            raise Stop(WRONG_PLAYER, call, f"`{right}`, because {mover(board)} is to move")
        self.require_grid_shown()
        if method == "computer_play":
            self._require_actions_shown()
        self.printed.seek(0)
        self.printed.truncate()
        self.board = GAME.result(board, next(self._moves))
        return GAME.state_grid(self.board)

    def require_grid_shown(self) -> None:
        text = as_text(GAME.state_grid(self.board))
        if _without_spaces(text) not in _without_spaces(self.printed.getvalue()):
            raise Stop(GRID_UNSHOWN, self._what_it_printed(), f"The text of `{self.board}`")

    def _require_actions_shown(self) -> None:
        """One other square may be printed too, since a loop may also report the last move."""
        pairs = re.findall(r"(\d)[, ]+(\d)", self.printed.getvalue())
        shown, actions = {(int(row), int(col)) for row, col in pairs}, free(self.board)
        if not shown.issuperset(actions) or len(shown) > len(actions) + 1:
            yours = f"On `{self.board}` it prints {f'`{sorted(shown)}`' if shown else 'no actions'}"
            raise Stop(ACTIONS_UNSHOWN, yours, f"`{actions}`")

    def _what_it_printed(self) -> str:
        text = self.printed.getvalue()
        return f"On `{self.board}` it prints {f'`{brief(text)}`' if text else 'nothing'}"


GAMES = [
    [(0, 0), (1, 0), (0, 1), (1, 1), (0, 2)],  # X wins
    [(0, 0), (1, 1), (0, 1), (0, 2), (2, 2), (2, 0)],  # O wins
    [(1, 1), (0, 0), (0, 2), (2, 0), (1, 0), (1, 2), (2, 2), (0, 1), (2, 1)],  # a draw
    [(0, 0), (0, 1), (1, 0), (1, 2), (1, 1), (2, 2), (2, 1), (0, 2), (2, 0)],  # the last mark wins
]


def _game_cases() -> Iterator[Case]:
    for human in "XO":
        for moves in GAMES:
            played = ", ".join(map(str, moves))
            yield Case((moves, human), f"the game {played}, in which the person is {human}")


def _try_loop(play_game: Any, moves: list[Square], human: str) -> None:
    lab = ScriptedLab(moves, human)
    with redirect_stdout(lab.printed):
        result = play_game(lab, human)
    if not GAME.is_terminal(lab.board):
        raise Stop(STOPS_EARLY, f"It returns on `{lab.board}`", "More moves, until the game ends")
    lab.require_grid_shown()
    utility, mistake = GAME.utility(lab.board, MAX), None
    if same_value(result, utility) and not isinstance(result, bool):
        return
    if result is None:
        mistake = MISSING_RETURN
    elif human == "O" and same_value(result, -utility):
        mistake = UTILITY_FOR_HUMAN
    raise Stop(mistake, f"It returns `{brief(result)}`", f"`{utility}`")


_exercise = partial(
    Coding,
    since="1.1",
    reference=lambda *args: None,  # a right answer is never stopped
    judge=lambda run: run.result.fault if run.result else None,
    forbidden=(),  # neither exercise asks for a search
)
LAB_CLASS = _exercise(
    "tictactoe-class",
    "LabGame",
    cases=_method_cases,
    call=partial(_run_trial, _try_method),
    hint="Each method returns its result. If this one calls a function of yours, run the check of "
    "that function too.",
    mistakes=[
        Mistake(
            "method-missing",
            "the class does not have a method or an attribute that is needed",
            "Check its spelling. A method must be indented inside the class, and `__init__` must "
            "store `ask`.",
            raises(AttributeError, "'LabGame' object has no attribute"),
        ),
        Mistake(
            "self-missing",
            "a method has no `self` parameter, or a call has one argument too many",
            "Python passes the object as a method's first argument. A plain function does not "
            "take it.",
            raises(TypeError, r"takes \d positional arguments? but \d (was|were) given"),
        ),
        *_when_stopped_for(INPUT_CALLED, CALLS_ITSELF, GRID_CHANGED, ASKS_TOO_OFTEN),
        ASKS_ONCE.when(_stops_asking),
        *_when_stopped_for(MISSING_RETURN, MOVE_FOR_GRID, FIXED_MARK, NOT_BEST),
    ],
)
GAME_LOOP = _exercise(
    "tictactoe-loop",
    "play_game",
    cases=_game_cases,
    call=partial(_run_trial, _try_loop),
    hint="Use only the methods of `lab`. Make one ply in each pass of the loop, and return what "
    "`check_terminal` gives for the last grid.",
    mistakes=_when_stopped_for(
        INPUT_CALLED, GRID_DROPPED, ONE_TEST_A_ROUND, DRAW_PLAYED_ON, WRONG_PLAYER, STOPS_EARLY,
        GRID_UNSHOWN, ACTIONS_UNSHOWN, MISSING_RETURN, UTILITY_FOR_HUMAN,
    ),
)  # fmt: skip
