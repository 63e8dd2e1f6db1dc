"""Design your own game."""

from collections.abc import Iterator
from functools import partial
from itertools import product
from random import Random
from typing import Any

from minimax_lessons import MAX, MIN, GameError, check_game
from minimax_lessons.checking import (
    Case,
    Coding,
    Exercise,
    Fault,
    Mistake,
    Question,
    Run,
    equals,
    like,
    number,
)

Line = tuple[tuple[int, int], ...]  # the squares bitten so far


def safe_moves(free: Any, rows: tuple[int, ...] = (0, 1), sides: tuple[int, ...] = (-1, 1)) -> int:
    """Vertical's moves that have no free square beside them."""
    return sum(
        (row + 1, col) in free and not any((row + r, col + c) in free for r in rows for c in sides)
        for row, col in free
    )


def domineering_boards() -> Iterator[Case]:
    rng = Random(13)
    for rows, cols in [(2, 1), (2, 2), (3, 1), (2, 3), (4, 4), (5, 6)]:
        squares = list(product(range(rows), range(cols)))
        boards = (frozenset(s for s in squares if rng.random() < 0.6) for _ in range(50))
        for free in sorted(dict.fromkeys(boards), key=len):
            marks = ("".join("#."[(r, c) in free] for c in range(cols)) for r in range(rows))
            yield Case((free,), f"the board `{'/'.join(marks)}`, where a dot is a free square")


def chomp(rows: int, cols: int, line: Line, wrong: str = "") -> str:
    """How a game of Chomp stands after some bites. `wrong` names one rule to get wrong."""
    left, taken = _squares_left(rows, cols, line, any if wrong == "bite" else all), len(line)
    moves = left if wrong == "moves" else left[1:]
    loser = (taken + (wrong == "winner")) % 2
    return _to_play(taken % 2, moves) if moves else _over(*((1, -1) if loser else (-1, 1)))


def _squares_left(rows: int, cols: int, line: Line, eats: Any = all) -> list[tuple[int, int]]:
    squares = product(range(rows), range(cols))
    return [(r, c) for r, c in squares if not any(eats([r >= y, c >= x]) for y, x in line)]


def _to_play(player: int, moves: Any) -> str:
    return f"{('MAX', 'MIN')[player]} chooses from {', '.join(sorted(map(str, moves)))}"


def _over(for_max: float, for_min: float) -> str:
    return f"the game is over: MAX gets {number(for_max)} and MIN gets {number(for_min)}"


def chomp_lines() -> Iterator[Case]:
    for rows, cols in [(1, 2), (2, 1), (1, 1), (2, 2), (2, 3), (3, 3)]:
        lines: list[Line] = [()]
        for line in lines:
            when = f"after the moves `{list(line)}`" if line else "before any move"
            yield Case((rows, cols, line), f"`Chomp({rows}, {cols})` {when}")
            lines += [(*line, bite) for bite in _squares_left(rows, cols, line)[1:]]


def observe(make: Any, rows: int, cols: int, line: Line) -> str | GameError:
    """What `chomp` says, but of a student's game, or the fault that `check_game` finds in it."""
    game = make(rows, cols)
    try:
        if not line:
            check_game(game)
    except GameError as error:
        if error.__cause__:  # the student's own error, which points at their own line
            raise error.__cause__ from None
        return error
    state = game.initial
    for bite in line:
        state = game.result(state, bite)
    if game.is_terminal(state):
        return _over(game.utility(state, MAX), game.utility(state, MIN))
    return _to_play(int(game.to_move(state)), game.actions(state))


def judge_rules(run: Run) -> Fault | None:
    if isinstance(run.result, GameError):
        return Fault(f"`check_game(Chomp{run.args[:2]})` finds a fault. {run.result}", "no fault")
    return None if run.result == run.expected else Fault(run.result, run.expected)


EXERCISES: list[Exercise] = [
    Question(
        "state-design",
        "state_parts",
        {"free", "player", "passed"},
        hint="Keep a part only if `to_move` or `actions` needs it.",
        why="These three decide all that can happen next, and the rules need each of them.",
        mistakes=[
            Mistake(
                "turn-left-out-of-state",
                "the state does not say whose turn it is",
                "With passes, the free squares do not tell you who moves next. Which part does?",
                equals({"free", "passed"}),
            ),
            Mistake(
                "pass-left-out-of-state",
                "the state does not say whether the last move was a pass",
                "Could `actions` tell from your state alone whether passing is allowed?",
                equals({"free", "player"}),
            ),
            Mistake(
                "history-in-state",
                "the state records how the position was reached",
                "Keep only what a rule needs. Other parts give equal positions different states.",
                equals(
                    {"free", "player", "history"},
                    {"free", "player", "passed", "owners"},
                    {"free", "player", "passed", "history"},
                ),
            ),
        ],
    ),
    Question(
        "predict-the-fault",
        "faults",
        {"Retreat": "cycle", "Exact": "endless", "Lucky": "varies", "Diary": "unhashable"},
        hint="Try a few moves of each game on paper. Can a state repeat? Does every game end? Does "
        "`result` always give the same answer? Can the state be a key in a dict?",
        why="Now run the next cell, and read the line of play that shows each fault.",
        mistakes=[
            Mistake(
                "endless-taken-for-cycle",
                "a game that never ends is confused with one that repeats a state",
                "A cycle returns to an earlier state. Can a total that only grows do that?",
                equals(
                    {"Retreat": "cycle", "Exact": "cycle", "Lucky": "varies", "Diary": "unhashable"}
                ),
            )
        ],
    ),
    Question(
        "games-needed",
        "games_needed",
        1600,
        tolerance=100,
        hint="How many times must the width be halved? How many games does each step need?",
        why="A quarter of the width needs 16 times as many games.",
        mistakes=[
            Mistake(
                "interval-shrinks-linearly",
                "twice as many games are expected to give half the width",
                "Compare the widths after 40 and after 160 games. How much narrower is the second?",
                equals(400),
            )
        ],
    ),
    Coding(
        "safe-moves",
        "safe_moves",
        cases=domineering_boards,
        reference=safe_moves,
        hint="A safe move has two free squares, one above the other, and none beside either.",
        mistakes=[
            Mistake(
                "unsafe-moves-counted",
                "every vertical move is counted, safe or not",
                "Which four squares must be covered, or off the board, for a move to be safe?",
                like(partial(safe_moves, rows=())),
            ),
            Mistake(
                "one-square-tested",
                "only the top square of the domino is tested",
                "Horizontal blocks a move by covering either of its squares.",
                like(partial(safe_moves, rows=(0,))),
            ),
            Mistake(
                "one-side-tested",
                "only the squares to the right are tested",
                "A horizontal domino can block a move from the left or from the right.",
                like(partial(safe_moves, sides=(1,))),
            ),
        ],
    ),
    Coding(
        "chomp-rules",
        "Chomp",
        cases=chomp_lines,
        reference=chomp,
        call=observe,
        judge=judge_rules,
        forbidden=(),
        hint="Make that game in a new cell, play those moves with `result`, and print each state. "
        "The poisoned square should always remain, and should never be a move. Every other "
        "remaining square is a move, even in the top row or the left column.",
        mistakes=[
            Mistake(
                "winner-reversed",
                "the player to move wins when only the poisoned square remains",
                "When the game is over, the player to move has lost. Look at `utility`.",
                like(partial(chomp, wrong="winner")),
            ),
            Mistake(
                "poison-is-a-move",
                "the poisoned square counts as a move",
                "(0, 0) is never a legal move. The game ends when only that square remains.",
                like(partial(chomp, wrong="moves")),
            ),
            Mistake(
                "bite-too-big",
                "a bite removes whole rows and whole columns",
                "A bite at (row, col) removes (r, c) only if `r >= row` and also `c >= col`.",
                like(partial(chomp, wrong="bite")),
            ),
        ],
    ),
]
