"""The answers here, right and wrong, are model-written."""

from functools import reduce
from itertools import pairwise, product
from pathlib import Path

import jupytext
import pytest

from minimax_lessons import MAX, MIN, Game, diagnose, solve, tournament
from minimax_lessons.play.tournament import wilson

LESSON = Path(__file__).parents[2] / "notebooks/source/13_design_your_own_game.py"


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


def run_cells(names, *wanted):
    """Run the lesson's cells that contain any of these words."""
    for cell in jupytext.read(LESSON, fmt="py:percent").cells:
        if cell.cell_type == "code" and any(word in cell.source for word in wanted):
            exec(cell.source, names)
    return names


@pytest.fixture(scope="module")
def lesson():
    wanted = "def domino", "Draft", "random_pair", "def looking_ahead", "def safe_moves", "MyGame"
    return run_cells({}, *wanted)


def test_the_prose_reads_the_tournaments_rightly(lesson):
    def score(agents, name, games):
        return tournament(lesson["arena"], lesson[agents], games=games, opening_plies=2)[name]

    rows = [score("rivals", "2 plies", games) for games in (10, 40, 160)]
    assert [row.low > 0.5 for row in rows] == [False, False, True]
    assert all(row.high > 0.5 for row in rows)
    for fewer, more in pairwise(row.high - row.low for row in rows):
        assert more / fewer == pytest.approx(0.5, abs=0.07)

    run_cells(lesson, "def mobility_and_safety")
    safety = score("old_and_new", "mobility and safety", 200)
    assert safety.low < 0.5 < safety.high


@pytest.mark.parametrize("games, margin", [(40, 0.15), (100, 0.1), (160, 0.075), (1600, 0.025)])
def test_the_intervals_in_the_exercise(games, margin):
    assert wilson(0.5, games)[1] - 0.5 == pytest.approx(margin, rel=0.05)


def test_the_prose_about_three_by_three(lesson):
    small = lesson["Domineering"](3, 3)
    after = {move: small.result(small.initial, move) for move in small.actions(small.initial)}
    winning = [move for move in after if solve(small, after[move])[0] == 1]
    assert winning == [(0, 1), (1, 1)]
    for move in winning:
        assert lesson["safe_moves"](after[move].free) == 2
        replies = [small.result(after[move], reply) for reply in small.actions(after[move])]
        assert replies and not any(lesson["places"](state.free, MIN) for state in replies)

    pictured = reduce(small.result, [(0, 0), (0, 1), (1, 2), (2, 0)], small.initial)
    assert pictured.free == {(1, 1)} and small.utility(pictured, MAX) == -1


def test_only_the_agent_with_a_bug_forfeits(lesson):
    results = tournament(lesson["MyGame"](size=21), lesson["team_agents"], forfeit=True)
    assert {lost.agent for lost in results.forfeits} == {"always 3"}


@pytest.mark.parametrize("players", [2, 3])
def test_in_the_template_only_the_player_who_takes_the_last_counter_wins(lesson, players):
    game = lesson["MyGame"](size=1)
    game.players = players
    ending = game.result(game.initial, 1)
    assert [game.utility(ending, p) for p in range(players)] == [1] + [-1] * (players - 1)
