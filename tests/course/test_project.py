"""The team project, on model-written games and agents, with planted faults."""

import random
from pathlib import Path

import jupytext
import pytest

from minimax_lessons import (
    ConnectFour,
    Nim,
    TicTacToe,
    alphabeta,
    diagnose,
    maxn,
    random_player,
)
from minimax_lessons.course import project
from tests.course.project_games import Coins, Lock, Othello, Sprint, corners, monte_carlo

LESSON = Path(__file__).parents[2] / "notebooks/source/13_design_your_own_game.py"


def marked(game, agent=monte_carlo):
    return diagnose("team-project", (game, agent))


def changed(game, **members):
    return type("Changed", (game,), members)()


def always_run(game, state):
    return "run"


@pytest.fixture(scope="module")
def lesson():
    """The classes that the lesson defines."""
    names = {"__name__": "__main__"}
    for cell in jupytext.read(LESSON, fmt="py:percent").cells:
        if cell.cell_type == "code" and "class " in cell.source:
            exec(cell.source.split("\nprint(")[0].split("\ntiny =")[0], names)
    return names


@pytest.mark.parametrize(
    "game, agent",
    [(Othello, corners), (Sprint, always_run), (Coins, maxn), (Lock, alphabeta)],
    ids=["large, with passes", "dice", "three players", "one seat has no effect"],
)
def test_a_good_project_passes_and_its_game_is_shown(game, agent):
    verdict = marked(game(), agent)
    assert (verdict.status, verdict.borrowed) == ("passed", False), verdict
    assert game.__name__ in verdict.message and game.__doc__ in verdict.message
    assert verdict.picture.description.startswith("Game picture of 5 nodes")


@pytest.mark.parametrize("game", [Sprint, Coins, Lock])
@pytest.mark.parametrize("seed", range(3))
def test_random_play_does_not_pass(game, seed):
    assert marked(game, random_player(seed=seed)).mistake == "no-better-than-random"


def test_the_check_repeats_and_leaves_the_random_module_as_it_was():
    messages = set()
    for seed in 1, 2:
        random.seed(seed)
        before = random.getstate()
        messages.add(marked(Coins, lambda game, state: random.choice(game.actions(state))).message)
        assert random.getstate() == before
    assert len(messages) == 1


@pytest.mark.parametrize(
    "game, mistake",
    [
        (changed(Sprint, is_terminal=lambda _, state: state[0] == 20), "faulty-rules"),
        (changed(Lock, initial=[]), "faulty-rules"),
        (changed(Sprint, chances=lambda _, state: [(1, 0.5), (2, 0.4)]), "faulty-rules"),
        (changed(Othello, actions=lambda g, state: [*g.places(*state[:2])]), "faulty-rules"),
        (changed(Coins, utility=lambda _, state, player: state[1][0]), "payoffs-not-constant-sum"),
        (changed(Lock, is_terminal=lambda _, state: len(state) == 2), "game-too-small"),
        (changed(Sprint, actions=lambda _, state: ["run"]), "game-too-small"),
        (changed(Lock, utility=lambda _, state, player: 0), "result-never-varies"),
        (type("Sized", (Lock,), {"__init__": lambda _, size: None}), "wrong-parameters"),
        (Nim, "game-not-own"),
        (changed(ConnectFour), "game-not-own"),
        (changed(TicTacToe, actions=lambda _, s: TicTacToe().actions(s)[::-1]), "game-not-own"),
    ],
)
def test_a_fault_in_the_game_is_named(game, mistake):
    assert marked(game, random_player(seed=0)).mistake == mistake


@pytest.mark.parametrize(
    "name, size", [("MyGame", [40]), ("Race", []), ("Domineering", [4, 5]), ("Chomp", [3, 5])]
)
def test_the_lessons_games_are_not_a_teams_own(lesson, name, size):
    verdict = marked(lesson[name](*size))
    assert verdict.mistake == "game-not-own" and name in verdict.summary.splitlines()[0]


def test_one_new_rule_makes_a_game_the_teams_own(lesson):
    class LastMoveLoses(lesson["Chomp"]):
        def utility(self, state, player):
            return -super().utility(state, player)

    assert marked(LastMoveLoses(4, 4)).status == "passed"


def test_payoffs_may_have_any_total_if_the_class_says_so():
    game = changed(Coins, constant_sum=False, utility=lambda _, s, player: s[1][player] ** 2)
    assert marked(game, maxn).status == "passed"


@pytest.mark.parametrize(
    "agent, mistake",
    [
        (lambda game, state: "fly", "illegal-move"),
        (lambda game, state: "run" if state[0] < 9 else None, "no-move-returned"),
        (lambda game, state: (-1, None), "no-move-returned"),
        (lambda game, state: game.result(state, "run"), "state-returned"),
        (lambda state: "run", "wrong-parameters"),
        (lambda game, state: "walk", "plays-to-lose"),
        (lambda game, state: "walk" if state[2] else "run", "plays-for-one-side"),
    ],
)
def test_a_fault_in_the_agent_is_named_and_the_game_is_shown(agent, mistake):
    verdict = marked(Sprint, agent)
    assert verdict.mistake == mistake
    assert verdict.picture and Sprint.__doc__ in verdict.message


def test_a_dead_end_that_check_game_does_not_reach_is_named(monkeypatch):
    monkeypatch.setattr(project, "MOVES_CHECKED", 2)
    game = changed(Lock, actions=lambda _, state: [] if state == (2, 2, 2, 2) else [0, 1, 2])
    verdict = marked(game, random_player(seed=0))
    assert verdict.mistake == "faulty-rules" and "no legal move in" in verdict.message


def test_an_error_is_shown_with_its_line_and_state():
    def agent(game, state):
        return ["left", "left"][9 - len(state[0])]

    verdict = marked(Coins, agent)
    assert verdict.status == "wrong" and "raised IndexError" in verdict.message
    assert "in agent" in verdict.message and "stopped at ply 3" in verdict.message


def test_an_agent_that_hangs_is_stopped(monkeypatch):
    def agent(game, state):
        while True:
            pass

    monkeypatch.setattr(project, "STEP_SECONDS", 0.5)
    verdict = marked(Lock, agent)
    assert verdict.status == "wrong" and "On its first game" in verdict.message


@pytest.mark.parametrize("answer", [Lock(), (alphabeta, Lock()), (Lock(), 3), "Lock", None])
def test_an_answer_of_another_shape_is_explained(answer):
    assert "should be a pair" in diagnose("team-project", answer).message
