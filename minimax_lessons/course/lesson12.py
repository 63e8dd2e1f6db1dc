"""Nash equilibrium."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import product
from random import Random
from typing import Any

from minimax_lessons.checking import Exercise
from minimax_lessons.checking.verdict import Mistake
from minimax_lessons.exercises.coding import Case, Coding
from minimax_lessons.exercises.question import Question

Table = Sequence[Sequence[float]]
SHAPES = [(2, 2)] * 40 + [(2, 3), (3, 2), (3, 3), (1, 3), (3, 1), (4, 3)] * 15

BEATS_FAVOURITE = Mistake(
    "beats-favourite",
    "only the opponent's likeliest action is answered",
    "Paper beats rock, but what happens to it the rest of the time? Weigh all three outcomes.",
)
ONE_TABLE = Mistake(
    "one-payoff-table", "both players are paid from A", "The column player cares only about B."
)
WRONG_DIRECTION = Mistake(
    "other-players-choice",
    "each player changes the other's action",
    "The row player can change only the row, and so compares cells of one column.",
)
EITHER_CONTENT = Mistake(
    "one-best-response", "one content player is taken to be enough", "Neither may gain by changing."
)
TIES_LEFT_OUT = Mistake(
    "ties-left-out",
    "a tie is taken as a reason to change",
    "An action is a best response if no other is better. There may be several.",
)
BEST_CASE = Mistake(
    "opponent-helps", "the opponent picks the column that suits you", "What you win, they lose."
)
UNWEIGHTED = Mistake(
    "mix-ignored", "the rows count equally", "Multiply each payoff by the probability of its row."
)
SEES_THE_ROW = Mistake(
    "opponent-sees-action",
    "the opponent answers each row separately",
    "The opponent knows the mix, but must pick one column before the dice are thrown.",
)
MIXES_COLUMNS = Mistake(
    "mixes-columns", "the mix is spread over the columns", "`mix[r]` is the probability of row r."
)
KICKERS_MIX = Mistake(
    "other-players-mix",
    "this is the kicker's mix",
    "The keeper's mix must make the kicker's two rows equally good.",
)
OTHER_ACTION = Mistake(
    "other-action", "this is the probability of the other action", "Which action was asked for?"
)
EVEN_MIX = Mistake(
    "even-mix",
    "the two actions are taken to be equally likely",
    "Work out both of the opponent's payoffs against an even mix. Are they equal?",
)
KING_FORGOTTEN = Mistake(
    "king-forgotten",
    "this is how often a bluff must be called in all, or how often the queen folds",
    "Half the time the second player holds the king, and calls. How much is left to the queen?",
)


def _stable(A: Table, B: Table, rule: Callable[..., bool] = all, strict: bool = False) -> list[Any]:
    def content(payoffs: Sequence[float], choice: int) -> bool:
        return payoffs[choice] == max(payoffs) and not (strict and payoffs.count(max(payoffs)) > 1)

    cells = product(range(len(A)), range(len(A[0])))
    return [(r, c) for r, c in cells if rule([content(_turned(A)[c], r), content(B[r], c)])]


def _turned(A: Table) -> Table:
    return list(zip(*A, strict=True))


def _average(mix: Sequence[float], payoffs: Sequence[float]) -> float:
    return sum(p * payoff for p, payoff in zip(mix, payoffs, strict=False))


def _guarantee(A: Table, mix: Sequence[float], pick: Callable[..., float] = min) -> float:
    return pick(_average(mix, column) for column in _turned(A))


def _table(rng: Random, rows: int, cols: int) -> Table:
    return [[rng.randint(-3, 3) for _ in range(cols)] for _ in range(rows)]


def _games() -> Iterator[Case]:
    rng = Random(12)
    for shape in SHAPES:
        A, B = _table(rng, *shape), _table(rng, *shape)
        yield Case((A, B), f"`A = {A}` and `B = {B}`")


def _mixes() -> Iterator[Case]:
    rng = Random(12)
    for rows, cols in SHAPES:
        A, eighths = _table(rng, rows, cols), rng.choices(range(rows), k=8)
        mix = [eighths.count(row) / 8 for row in range(rows)]
        yield Case((A, mix), f"`A = {A}` and `mix = {mix}`")


class Cells(Coding):
    """The answer lists cells of a table, in any order."""

    def adapted(self, answer: Any) -> Any:
        def in_order(A: Table, B: Table) -> Any:
            cells = answer(A, B)
            try:
                return sorted(tuple(cell) for cell in cells)
            except TypeError:
                if isinstance(cells, Iterator):  # the error is the student's own
                    raise
                return cells

        return in_order


EXERCISES: list[Exercise] = [
    Question(
        "best-response",
        "my_reply",
        "rock",
        hint="For each row, weigh its three payoffs by 0.5, 0.1 and 0.4. Answer with a word.",
        why="Rock earns 0.3 a game, paper only 0.1, and scissors loses 0.4.",
        wrong=[("paper", BEATS_FAVOURITE)],
    ),
    Cells(
        "pure-equilibria",
        "pure_equilibria",
        cases=_games,
        reference=_stable,
        hint="For each cell ask two things: has A more in its column, and has B more in its row?",
        models={
            ONE_TABLE: lambda A, B: _stable(A, A),
            WRONG_DIRECTION: lambda A, B: _stable(B, A),
            EITHER_CONTENT: partial(_stable, rule=any),
            TIES_LEFT_OUT: partial(_stable, strict=True),
        },
    ),
    Coding(
        "mix-guarantee",
        "guarantee",
        cases=_mixes,
        reference=_guarantee,
        hint="Find the expected payoff of each column. Which would the opponent choose?",
        models={
            BEST_CASE: partial(_guarantee, pick=max),
            UNWEIGHTED: lambda A, mix: _guarantee(A, [1 / len(A)] * len(A)),
            SEES_THE_ROW: lambda A, mix: _average(mix, [min(row) for row in A]),
            MIXES_COLUMNS: lambda A, mix: _guarantee(_turned(A), mix),
        },
    ),
    Question(
        "keeper-mix",
        "dive_left",
        0.4,
        tolerance=0.005,
        hint="Write the goals from kicking left, and from kicking right, in terms of q.",
        why="Either kick then scores 74 times in 100, so the kicker has nothing to exploit.",
        wrong=[(0.2, KICKERS_MIX), (0.6, OTHER_ACTION), (0.5, EVEN_MIX)],
    ),
    Question(
        "call-a-bluff",
        "call_with_queen",
        1 / 3,
        tolerance=0.005,
        hint="Write the worth of the bluff in terms of c, and set it equal to −1.",
        why="Call less often and every jack should bluff; call more often and none should.",
        wrong=[(2 / 3, KING_FORGOTTEN), (0.5, EVEN_MIX)],
    ),
]
