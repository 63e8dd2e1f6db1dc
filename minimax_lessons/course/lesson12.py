"""Nash equilibrium."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import product
from random import Random
from typing import Any

from minimax_lessons.checking import (
    Case,
    Coding,
    Exercise,
    Mistake,
    Question,
    equals,
    like,
    same_items,
)

Table = Sequence[Sequence[float]]
SHAPES = [(2, 2)] * 40 + [(2, 3), (3, 2), (3, 3), (1, 3), (3, 1), (4, 3)] * 15


def _stable(A: Table, B: Table, rule: Callable[..., bool] = all, strict: bool = False) -> list[Any]:
    def is_best(payoffs: Sequence[float], choice: int) -> bool:
        return payoffs[choice] == max(payoffs) and not (strict and payoffs.count(max(payoffs)) > 1)

    cells = product(range(len(A)), range(len(A[0])))
    return [(r, c) for r, c in cells if rule([is_best(_transposed(A)[c], r), is_best(B[r], c)])]


def _transposed(A: Table) -> Table:
    return list(zip(*A, strict=True))


def _average(mix: Sequence[float], payoffs: Sequence[float]) -> float:
    return sum(p * payoff for p, payoff in zip(mix, payoffs, strict=False))


def _guarantee(A: Table, mix: Sequence[float], pick: Callable[..., float] = min) -> float:
    return pick(_average(mix, column) for column in _transposed(A))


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


EVEN_MIX = Mistake(
    "even-mix",
    "the two actions are given the same probability",
    "Calculate the payoff of each of the opponent's actions against this mix. Are they equal?",
)

EXERCISES: list[Exercise] = [
    Question(
        "best-response",
        "my_reply",
        "rock",
        hint="Multiply each action's payoffs by 0.5, 0.1 and 0.4, and add. Answer with a word.",
        why="On average, rock wins 0.3, paper wins 0.1, and scissors loses 0.4.",
        mistakes=[
            Mistake(
                "beats-favourite",
                "only the opponent's most likely action is considered",
                "Paper beats rock, but loses to scissors. Use all three probabilities.",
                equals("paper"),
            )
        ],
    ),
    Coding(
        "pure-equilibria",
        "pure_equilibria",
        cases=_games,
        reference=_stable,
        same=same_items,
        hint="For each (row, col), look for a higher payoff in that column of A or that row of B.",
        mistakes=[
            Mistake(
                "one-payoff-table",
                "A is used for both players' payoffs",
                "The column player's payoffs are in B.",
                like(lambda A, B: _stable(A, A)),
            ),
            Mistake(
                "other-players-choice",
                "each player changes the other's action",
                "The row player can change only the row, and so compares payoffs in one column.",
                like(lambda A, B: _stable(B, A)),
            ),
            Mistake(
                "one-best-response",
                "only one of the two actions has to be a best response",
                "In an equilibrium, both actions are best responses. Combine the tests with `and`.",
                like(partial(_stable, rule=any)),
            ),
            Mistake(
                "ties-left-out",
                "an equal payoff is counted as a gain",
                "An action is a best response if no other is better. There may be several.",
                like(partial(_stable, strict=True)),
            ),
        ],
    ),
    Coding(
        "mix-guarantee",
        "guarantee",
        cases=_mixes,
        reference=_guarantee,
        hint="Find the expected payoff of each column. Which would the opponent choose?",
        mistakes=[
            Mistake(
                "opponent-helps",
                "the opponent picks the column that is best for the row player",
                "The game is zero-sum, so the opponent wants the row player's payoff to be small.",
                like(partial(_guarantee, pick=max)),
            ),
            Mistake(
                "mix-ignored",
                "all rows are given the same probability",
                "Multiply each payoff by the probability of its row.",
                like(lambda A, mix: _guarantee(A, [1 / len(A)] * len(A))),
            ),
            Mistake(
                "opponent-sees-action",
                "the opponent picks a different column for each row",
                "The opponent knows the mix, but must pick one column without seeing the row.",
                like(lambda A, mix: _average(mix, [min(row) for row in A])),
            ),
            Mistake(
                "mixes-columns",
                "the probabilities are applied to the columns",
                "`mix[r]` is the probability of row r.",
                like(lambda A, mix: _guarantee(_transposed(A), mix)),
            ),
        ],
    ),
    Question(
        "keeper-mix",
        "dive_left",
        0.4,
        tolerance=0.005,
        hint="Write the goals from kicking left, and from kicking right, in terms of q.",
        why="Each kick then scores 74 times in 100, so no mix of kicks can score more.",
        mistakes=[
            Mistake(
                "other-players-mix",
                "this is the kicker's mix",
                "The keeper's mix must make the kicker's two rows equally good.",
                equals(0.2),
            ),
            Mistake(
                "other-action",
                "this is the probability of the other action",
                "The question asks for the probability of diving left.",
                equals(0.6),
            ),
            EVEN_MIX.when(equals(0.5)),
        ],
    ),
    Question(
        "call-a-bluff",
        "call_with_queen",
        1 / 3,
        tolerance=0.005,
        hint="Write the bluff's expected payoff in terms of c, and set it equal to −1.",
        why="With a smaller c, the bluff pays more than −1. With a larger c, it pays less.",
        mistakes=[
            Mistake(
                "king-forgotten",
                "this is the probability of a call with either card, or of a fold with the queen",
                "The second player has the king half of the time, and then always calls. "
                "c is the probability of a call with the queen only.",
                equals(2 / 3),
            ),
            EVEN_MIX.when(equals(0.5)),
        ],
    ),
]
