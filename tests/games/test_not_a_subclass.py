"""Objects that have a game's rules, but do not subclass Game."""

import pytest

import minimax_lessons as ml


class Countdown:
    initial, players = (4, ml.MAX), 2

    def to_move(self, state):
        return state[1]

    def actions(self, state):
        return [take for take in (1, 2) if take <= state[0]]

    def result(self, state, action):
        return state[0] - action, 1 - state[1]

    def is_terminal(self, state):
        return state[0] == 0

    def utility(self, state, player):
        return -1 if player == state[1] else 1


def nothing(state, player):
    return 0


SEARCHES = ["minimax", "alphabeta", "negamax", "expectimax", "maxn", "mcts", "solve"]
USES = {name: lambda g, name=name: getattr(ml, name)(g, g.initial) for name in SEARCHES} | {
    "depth_limited": lambda g: ml.depth_limited(g, g.initial, 2, nothing),
    "iterative_deepening": lambda g: ml.iterative_deepening(g, g.initial, nothing),
    "trace": lambda g: ml.trace(ml.minimax, g),
    "compare": lambda g: ml.compare(ml.minimax, ml.alphabeta, g),
    "draw": lambda g: ml.draw(g),
    "practice": lambda g: ml.practice(g),
}


@pytest.mark.parametrize("name", USES)
def test_the_error_says_to_subclass_game(name):
    with pytest.raises(ml.GameError, match=r"class Countdown\(Game\)"):
        USES[name](Countdown())


def test_check_game_the_board_and_tournament_need_only_the_rules():
    assert "No fault found in Countdown" in repr(ml.check_game(Countdown()))
    assert ml.board(Countdown(), side=ml.MIN).state != Countdown().initial
    agents = {"best": ml.minimax, "random": ml.random_player(seed=0)}
    assert ml.tournament(Countdown(), agents)["best"].wins >= 10


def test_a_missing_rule_is_named():
    class Unfinished:
        is_terminal = to_move = actions = result = print

    with pytest.raises(ml.GameError, match="Unfinished needs these methods too: utility"):
        ml.check_game(Unfinished())


def test_an_object_that_passes_everything_on_to_a_game_can_be_searched():
    class Proxy:
        def __getattr__(self, name):
            return getattr(nim, name)

    nim = ml.Nim((1, 2))
    assert ml.solve(Proxy(), nim.initial) == ml.minimax(Proxy(), nim.initial) == (1, (1, 1))
