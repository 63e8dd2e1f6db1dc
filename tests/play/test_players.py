import ast
from pathlib import Path

import pytest

import minimax_lessons
from minimax_lessons import MAX, ConnectFour, GameTree, Nim, alphabeta, depth_limited
from minimax_lessons.play import values
from minimax_lessons.play.players import ask, named_players
from minimax_lessons.play.values import Worth, appraise

FOUR = ConnectFour()
LESSON = Path(__file__).parents[2] / "notebooks/source/09_imperfect_decisions.py"


def lessons_player():
    statements = ast.parse(LESSON.read_text(encoding="utf-8")).body
    definition = next(s for s in statements if getattr(s, "name", "") == "looking_ahead")
    names = {"MAX": MAX, "ml": minimax_lessons, "depth_limited": depth_limited}
    exec(ast.unparse(definition), names)
    return names["looking_ahead"](4, FOUR.estimate_utility)


@pytest.mark.parametrize("player", [named_players(0)["medium"], lessons_player()])
@pytest.mark.parametrize("moves", ["445566", "334455", "1445566"])
def test_a_win_in_one_is_taken(player, moves):
    state = FOUR.parse(moves)
    assert FOUR.is_terminal(FOUR.result(state, ask(player, FOUR, state)))


def test_a_small_win_now_is_not_preferred_to_a_larger_one():
    game = GameTree([1, [5, 6]])
    assert ask(named_players(0)["medium"], game, game.initial) == game.actions(game.initial)[1]


def test_a_game_too_deep_for_an_exact_search_is_still_played():
    class Long(Nim):
        def actions(self, state):
            return [(0, 1)]

    game = Long((1500,))
    assert ask(named_players(0)["minimax"], game, game.initial) == (0, 1)


def test_guessed_values_come_from_one_depth_and_forced_wins_stay_exact(monkeypatch):
    monkeypatch.setattr(values, "EXACT_SECONDS", 0)
    state = FOUR.parse("172736")
    worths = appraise(FOUR, state)
    assert worths[3] == Worth(1, ends_after=1)
    (depth,) = {worth.guessed_at for worth in worths} - {0}
    for column, worth in enumerate(worths):
        near = depth_limited(FOUR, FOUR.result(state, column), depth - 1, FOUR.estimate_utility)
        assert worth.value == alphabeta(near, near.initial)[0]
