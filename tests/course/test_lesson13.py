"""The answers here, right and wrong, are model-written."""

import json
from itertools import product
from pathlib import Path

import pytest

from minimax_lessons import Game, diagnose, solve

LESSON = Path(__file__).parents[2] / "notebooks/solutions/13_design_your_own_game.ipynb"


class Chomp(Game):
    """A state is the length of each row, and the number of bites so far."""

    def __init__(self, rows, cols):
        self.initial = ((cols,) * rows, 0)

    def to_move(self, state):
        return state[1] % 2

    def actions(self, state):
        return [(r, c) for r, n in enumerate(state[0]) for c in range(n) if r or c][::-1]

    def result(self, state, action):
        row, col = action
        return tuple(min(n, col) if r >= row else n for r, n in enumerate(state[0])), state[1] + 1

    def is_terminal(self, state):
        return not self.actions(state)

    def utility(self, state, player):
        return -1.0 if self.to_move(state) == player else 1.0


class Reversed(Chomp):
    def utility(self, state, player):
        return -super().utility(state, player)


class Poisoned(Chomp):
    def actions(self, state):
        return [(r, c) for r, n in enumerate(state[0]) for c in range(n)]


class Greedy(Chomp):
    def result(self, state, action):
        row, col = action
        return tuple(0 if r >= row else min(n, col) for r, n in enumerate(state[0])), state[1] + 1


def chomp_with(**methods):
    return type("Chomp", (Chomp,), methods)


def blank(*args):
    raise NotImplementedError


def test_chomp_may_have_any_state_and_any_order_of_moves():
    assert diagnose("chomp-rules", Chomp).status == "passed"


@pytest.mark.parametrize(
    "answer, mistake",
    [(Reversed, "winner-reversed"), (Poisoned, "poison-is-a-move"), (Greedy, "bite-too-big")],
)
def test_chomp_mistakes_are_named(answer, mistake):
    assert diagnose("chomp-rules", answer).mistake == mistake


@pytest.mark.parametrize(
    "answer, words",
    [
        (chomp_with(result=lambda self, s, a: [*Chomp.result(self, s, a)]), "unhashable"),
        (chomp_with(result=lambda self, s, a: s[7]), "IndexError"),
        (
            chomp_with(to_move=lambda self, s: 0),
            "Expected: the game is over: MAX gets 1 and MIN gets −1",
        ),
        (chomp_with(is_terminal=lambda self, s: False), "`check_game(Chomp(1, 2))` finds a fault"),
        (Chomp(2, 2), "the class"),
    ],
)
def test_other_faults_in_chomp_are_explained(answer, words):
    verdict = diagnose("chomp-rules", answer)
    assert verdict.status == "wrong" and words in verdict.message


def test_chomp_feedback_is_in_plain_words():
    verdict = diagnose("chomp-rules", Poisoned)
    assert verdict.yours == "MAX chooses from (0, 0), (0, 1)"
    assert verdict.expected == "MAX chooses from (0, 1)"


@pytest.mark.parametrize("answer", [..., chomp_with(__init__=blank), chomp_with(utility=blank)])
def test_unfinished_chomp_is_not_attempted(answer):
    assert diagnose("chomp-rules", answer).status == "not attempted"


def test_the_first_player_wins_every_bar_in_the_challenge():
    bars = [Chomp(*size) for size in product(range(1, 5), range(1, 6)) if size != (1, 1)]
    assert {solve(bar, bar.initial)[0] for bar in bars} == {1}


def avoiding(*beside):
    def safe_moves(free):
        moves = [(r, c) for r, c in free if (r + 1, c) in free]
        return len([1 for r, c in moves if free.isdisjoint((r + y, c + x) for y, x in beside)])

    return safe_moves


@pytest.mark.parametrize(
    "answer, status, mistake",
    [
        (avoiding((0, -1), (0, 1), (1, -1), (1, 1)), "passed", None),
        (avoiding(), "wrong", "unsafe-moves-counted"),
        (avoiding((0, -1), (0, 1)), "wrong", "one-square-tested"),
        (avoiding((0, 1), (1, 1)), "wrong", "one-side-tested"),
        (avoiding((0, -1), (0, 1), (1, -1)), "wrong", None),
        (blank, "not attempted", None),
    ],
)
def test_safe_moves(answer, status, mistake):
    verdict = diagnose("safe-moves", answer)
    assert (verdict.status, verdict.mistake) == (status, mistake)


def test_the_prose_reads_the_tournaments_rightly():
    cells = json.loads(LESSON.read_text(encoding="utf-8"))["cells"]
    wanted = "class Position", "Draft", "guessers", "def mobility", "def monte_carlo"
    lesson = {}
    for cell in cells:
        source = "".join(cell["source"])
        if cell["cell_type"] == "code" and any(word in source for word in wanted):
            exec(source, lesson)
    tournament, arena, rivals = lesson["tournament"], lesson["arena"], lesson["rivals"]

    lows = [
        tournament(arena, rivals, games=n, opening_plies=2)["2 plies"].low for n in (10, 40, 160)
    ]
    assert [low > 0.5 for low in lows] == [False, False, True]

    field = lesson["field"] | {"random": lesson["random_player"](seed=0)}
    *others, last = tournament(arena, field, games=20, opening_plies=2).values()
    assert last.high < max(row.low for row in others) < min(row.high for row in others)

    lesson["safe_moves"] = avoiding((0, -1), (0, 1), (1, -1), (1, 1))
    exec(next(text for cell in cells if "def safety" in (text := "".join(cell["source"]))), lesson)
    safety = tournament(arena, lesson["match"], games=200, opening_plies=2)["safety"]
    assert safety.low < 0.5 < safety.high

    small = lesson["Domineering"](3, 3)
    after = {move: small.result(small.initial, move) for move in small.actions(small.initial)}
    assert [move for move in after if solve(small, after[move])[0] == 1] == [(0, 1), (1, 1)]
