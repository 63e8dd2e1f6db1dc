import re
from math import log, sqrt

import pytest

from minimax_lessons import (
    MIN,
    DiceDuel,
    GameTree,
    Node,
    TicTacToe,
    depth_limited,
    mcts,
    stepper,
    trace,
)
from minimax_lessons.narration.monte_carlo import SIMULATIONS_SHOWN, narrate_simulations

TRAP = GameTree([[1, 1, 1, -1], [0, 0]])
THREE = GameTree([[(1, 2, 6), (4, 2, 3)], [(6, 1, 2), (7, 4, 1)]])
COIN = GameTree(Node([[1, 2], [3, 4]], probabilities=[0.25, 0.75]))
CUT_OFF = depth_limited(TicTacToe(), TicTacToe().initial, 1, lambda state, player: 0)
GAMES = [TRAP, GameTree([[1, -1], [0]], first=MIN), TicTacToe(), DiceDuel(), THREE, COIN, CUT_OFF]


def walkthrough_of(game, simulations=20, seed=0):
    return narrate_simulations(trace(mcts, game, simulations=simulations, seed=seed))


def text_of(walkthrough):
    return "\n".join(step.sentence for step in walkthrough.steps)


def scenes(walkthrough):
    """Each step, with the vertices as they stand after it."""
    return zip(walkthrough.steps, (frame.vertices for frame in walkthrough.frames()), strict=True)


def value(text):
    return float(text.replace("−", "-"))


@pytest.mark.parametrize("game", GAMES)
def test_every_simulation_has_the_four_phases_in_order(game):
    walkthrough = walkthrough_of(game)
    for count in range(1, 21):
        phases = re.findall(rf"Simulation {count}, ([a-z ]+):", text_of(walkthrough))
        assert set(phases[:-3]) == {"select"}
        assert phases[-3:] == ["expand", "playout", "back up"]
    assert all(step.lines for step in walkthrough.steps)


@pytest.mark.parametrize("game", GAMES)
def test_the_tree_grows_from_the_root_by_at_most_one_node_a_step(game):
    sizes = [
        sum(s.look != "hidden" for s in vertices) for _, vertices in scenes(walkthrough_of(game))
    ]
    assert sizes[0] == 1
    assert {after - before for before, after in zip(sizes, sizes[1:], strict=False)} == {0, 1}
    assert sizes[-1] == len(trace(mcts, game, simulations=20, seed=0))


@pytest.mark.parametrize("game", [TRAP, TicTacToe(), DiceDuel(), COIN])
def test_the_last_picture_has_the_means_that_the_search_found(game):
    record = trace(mcts, game, simulations=40, seed=3)
    *_, (_, vertices) = scenes(narrate_simulations(record))
    means = {visit.path: visit.value for visit in record}
    assert {vertex.path: value(vertex.value) for vertex in vertices} == pytest.approx(
        means, abs=0.0051
    )
    assert vertices[0].note.strip() == "n=40"
    assert [vertex.path for vertex in vertices if vertex.best] == [(record.move,)] * (
        game is not COIN
    )


def test_each_choice_shows_the_movers_own_mean_and_the_textbook_bonus():
    movers = set()
    for step, vertices in scenes(walkthrough_of(TRAP, simulations=40)):
        sums = re.search(r"(\w+)'s own mean (\S+) \+ bonus (\S+) = (\S+)\.$", step.sentence)
        if sums and int(step.stack[0].split("=")[1].rstrip(")")) > 10:  # both 1 and −1 were seen
            vertex, (mean, bonus, score) = vertices[step.vertex], map(value, sums.groups()[1:])
            whole, n = (
                int(re.match(r"n=(\d+)", s.note)[1]) for s in (vertices[vertex.parent], vertex)
            )
            assert mean == value(vertex.value) * (1 if sums[1] == "MAX" else -1)
            assert bonus == pytest.approx(sqrt(2 * log(whole) / n), abs=0.011)
            assert mean + bonus == pytest.approx(score)
            rivals = [vertices[i].note.split("UCB=")[1] for i in vertices[vertex.parent].children]
            assert score == max(value(rival.strip()) for rival in rivals)
            movers.add(sums[1])
    assert movers == {"MAX", "MIN"}


def test_backing_up_keeps_its_path_thick_and_drops_the_old_scores():
    for step, vertices in scenes(walkthrough_of(TRAP)):
        if "back up" in step.sentence:
            thick = {vertex.path for vertex in vertices if vertex.best and vertex.path}
            leaf = vertices[step.vertex].path
            assert thick == {leaf[:depth] for depth in range(1, len(leaf) + 1)}
            assert not any("UCB" in vertex.note for vertex in vertices)


@pytest.mark.parametrize(
    ("game", "words"),
    [
        (GameTree([0, 0]), "ties for the highest"),
        (GameTree([[1]]), "MIN has only one move, b1"),
        (TicTacToe(), "X gets"),
        (COIN, "whose probability is 0.75"),
        (COIN, "chance moves first, so there is no choice"),
        (THREE, "the payoffs are (7, 4, 1)"),
        (CUT_OFF, "this is the horizon"),
        (GameTree([0.002, 0.001]), "MAX gets 0.002"),
    ],
)
def test_sentences_fit_the_game(game, words):
    assert words in text_of(walkthrough_of(game))


def test_no_sentence_speaks_of_max_among_three_players_or_ends_a_game_at_the_horizon():
    assert "MAX" not in text_of(walkthrough_of(THREE))
    assert "game is over" not in text_of(walkthrough_of(CUT_OFF))


def test_a_finished_game_is_one_step():
    game = TicTacToe()
    walkthrough = narrate_simulations(trace(mcts, game, game.parse("XXX/OO./...")))
    [(step, vertices)] = scenes(walkthrough)
    assert "already over" in step.sentence
    assert vertices[0].value == "1"


@pytest.mark.parametrize("game", [TicTacToe(), GameTree([0] * 149 + [1])])
def test_a_long_search_is_cut_short_and_says_so(game):
    record = trace(mcts, game, simulations=400, seed=1)
    walkthrough = narrate_simulations(record)
    assert f"Simulation {SIMULATIONS_SHOWN + 1}," not in text_of(walkthrough)
    ending = walkthrough.steps[-1].sentence
    assert f"returns {game.action_label(game.initial, record.move)}," in ending
    assert "After 400 simulations" in ending
    assert f"stops at simulation {SIMULATIONS_SHOWN}" in ending


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("simulations", [1, 20])
def test_the_stepper_can_lay_the_story_out(game, simulations):
    walkthrough = stepper(trace(mcts, game, simulations=simulations, seed=0)).walkthrough
    assert all(f'id="n{step["vertex"]}"' in walkthrough["svg"] for step in walkthrough["steps"])
