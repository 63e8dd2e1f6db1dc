"""Design your own game."""

from collections.abc import Iterator
from functools import partial
from itertools import product
from random import Random
from typing import Any

from minimax_lessons.checking import Exercise
from minimax_lessons.checking.verdict import Mistake, Verdict
from minimax_lessons.drawing.notation import number
from minimax_lessons.exercises.calling import Attempt
from minimax_lessons.exercises.coding import Case, Coding, Fault
from minimax_lessons.exercises.question import Question
from minimax_lessons.game import MAX, MIN, Cell, GameError
from minimax_lessons.play.rules_check import check_game
from minimax_lessons.states import payoffs

TURN_FORGOTTEN = Mistake(
    "turn-left-out-of-state",
    "the state does not say whose turn it is",
    "After a pass the board looks just as it did. What is different?",
)
PASS_FORGOTTEN = Mistake(
    "pass-left-out-of-state",
    "the state does not say whether the last move was a pass",
    "Could `actions` tell from your state alone whether passing is allowed?",
)
HISTORY_IN_STATE = Mistake(
    "history-in-state",
    "the state records how the position came about",
    "Does any rule ask about it? If not, it only makes equal positions look different.",
)
ENDLESS_FOR_CYCLE = Mistake(
    "endless-taken-for-cycle",
    "a game that never ends is taken for one that repeats",
    "A cycle comes back to a state that it has seen. Can a total that only grows do that?",
)
WIDTH_IS_LINEAR = Mistake(
    "interval-shrinks-linearly",
    "the interval is taken to shrink in step with the games",
    "Compare the widths after 40 and after 160 games. What did four times the games buy?",
)
ONE_SQUARE = Mistake(
    "one-square-tested",
    "only the top square of the domino is tested",
    "Horizontal spoils a move by covering either of its squares.",
)
ONE_SIDE = Mistake(
    "one-side-tested",
    "only the squares to the right are tested",
    "A horizontal domino can come in from either side.",
)
ALL_MOVES = Mistake(
    "unsafe-moves-counted",
    "every vertical move is counted, safe or not",
    "Which four squares must be covered, or off the board, for a move to be safe?",
)
POISON_WINS = Mistake(
    "winner-reversed",
    "the player who is left with the poison wins",
    "When the game is over, whose turn is it, and is that good for them?",
)
POISON_OFFERED = Mistake(
    "poison-is-a-move",
    "the poisoned square counts as a move",
    "In these rules nobody bites (0, 0). The game stops when it is all that is left.",
)
BITE_TOO_BIG = Mistake(
    "bite-too-big",
    "a bite takes whole rows and whole columns",
    "A square goes only if both its row and its column are at least those of the bite.",
)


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


def chomp(rows: int, cols: int, line: tuple[Cell, ...], slip: Mistake | None = None) -> str:
    """How a game of Chomp stands after some bites, by the true rules or with one slip."""
    left, taken = _squares_left(rows, cols, line, slip), len(line)
    moves = left if slip is POISON_OFFERED else left[1:]
    loser = (taken + (slip is POISON_WINS)) % 2
    return _to_play(taken % 2, moves) if moves else _over((1, -1) if loser else (-1, 1))


def _squares_left(
    rows: int, cols: int, line: tuple[Cell, ...], slip: Mistake | None = None
) -> list[Cell]:
    eats = any if slip is BITE_TOO_BIG else all
    squares = product(range(rows), range(cols))
    return [(r, c) for r, c in squares if not any(eats([r >= y, c >= x]) for y, x in line)]


def _to_play(player: int, moves: Any) -> str:
    return f"{('MAX', 'MIN')[player]} chooses from {', '.join(sorted(map(str, moves)))}"


def _over(scores: tuple[float, ...]) -> str:
    return f"the game is over: MAX gets {number(scores[MAX])} and MIN gets {number(scores[MIN])}"


def chomp_lines() -> Iterator[Case]:
    for rows, cols in [(1, 2), (2, 1), (1, 1), (2, 2), (2, 3), (3, 3)]:
        lines: list[tuple[Cell, ...]] = [()]
        for line in lines:
            when = f"after the moves `{list(line)}`" if line else "before any move"
            yield Case((rows, cols, line), f"`Chomp({rows}, {cols})` {when}")
            lines += [(*line, bite) for bite in _squares_left(rows, cols, line)[1:]]


def observe(make: Any, rows: int, cols: int, line: tuple[Cell, ...]) -> str:
    """What `chomp` says, but of a student's game, whatever its states look like."""
    game = make(rows, cols)
    try:
        if not line:
            check_game(game)
    except GameError as error:
        raise (error.__cause__ or error) from None  # their own error points at their own line
    state = game.initial
    for bite in line:
        state = game.result(state, bite)
    if game.is_terminal(state):
        return _over(payoffs(game, state))
    return _to_play(int(game.to_move(state)), game.actions(state))


class Rules(Coding):
    """The answer is a class of game, which is judged by how it plays."""

    def diagnose(self, answer: Any) -> Verdict:
        if answer is not ... and not callable(answer):
            summary = f"Give `check` the class `{self.variable}`, and not a game made from it."
            return Verdict("wrong", summary)
        return super().diagnose(answer)

    def adapted(self, answer: Any) -> Any:
        return partial(observe, answer)

    def judge(self, case: Case, args: tuple[Any, ...], result: Any) -> Fault | None:
        expected = self.reference(*case.args)
        return None if result == expected else Fault(result, expected)

    def crashed(self, case: Case, args: tuple[Any, ...], attempt: Attempt) -> Verdict:
        if not isinstance(attempt.error, GameError) or attempt.own_frame():
            return super().crashed(case, args, attempt)
        summary = f"`check_game(Chomp{args[:2]})` finds a fault. {attempt.error}"
        return Verdict("wrong", summary, hint=self.hint)


EXERCISES: list[Exercise] = [
    Question(
        "state-design",
        "state_parts",
        {"free", "player", "passed"},
        hint="Keep a part only if `to_move` or `actions` could not manage without it.",
        why="Those three decide all that can happen next, and none follows from the other two.",
        wrong=[
            ({"free", "passed"}, TURN_FORGOTTEN),
            ({"free", "player"}, PASS_FORGOTTEN),
            ({"free", "player", "history"}, HISTORY_IN_STATE),
            ({"free", "player", "passed", "owners"}, HISTORY_IN_STATE),
            ({"free", "player", "passed", "history"}, HISTORY_IN_STATE),
        ],
    ),
    Question(
        "predict-the-fault",
        "faults",
        {"Retreat": "cycle", "Exact": "endless", "Lucky": "varies", "Diary": "unhashable"},
        hint="Play each game in your head. Can a state come back? Does every line end? Would "
        "asking twice give the same answer? Could the state be a key of a dict?",
        why="Now run the next cell, and read the line of play that shows each one.",
        wrong=[
            (
                {"Retreat": "cycle", "Exact": "cycle", "Lucky": "varies", "Diary": "unhashable"},
                ENDLESS_FOR_CYCLE,
            )
        ],
    ),
    Question(
        "games-needed",
        "games_needed",
        1600,
        tolerance=100,
        hint="How many times must the margin be halved, and what does each halving cost?",
        why="A quarter of the margin costs sixteen times the games. Small gains are dear to prove.",
        wrong=[(400, WIDTH_IS_LINEAR)],
    ),
    Coding(
        "safe-moves",
        "safe_moves",
        cases=domineering_boards,
        reference=safe_moves,
        hint="A safe move has two free squares, one above the other, and none beside either.",
        models={
            ALL_MOVES: partial(safe_moves, rows=()),
            ONE_SQUARE: partial(safe_moves, rows=(0,)),
            ONE_SIDE: partial(safe_moves, sides=(1,)),
        },
    ),
    Rules(
        "chomp-rules",
        "Chomp",
        cases=chomp_lines,
        reference=chomp,
        hint="Make that game in a new cell, play those moves with `result`, and print each state. "
        "The poison should always be left, and should never be a move.",
        models={m: partial(chomp, slip=m) for m in (POISON_WINS, POISON_OFFERED, BITE_TOO_BIG)},
        from_scratch=False,
    ),
]
