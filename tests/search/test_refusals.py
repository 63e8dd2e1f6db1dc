"""A game that a search cannot treat gets a clear error, never a number."""

import sys
from functools import partial
from math import nan

import numpy as np
import pytest

from minimax_lessons import (
    CHANCE,
    DiceDuel,
    GameError,
    GameTree,
    Nim,
    TicTacToe,
    alphabeta,
    depth_limited,
    expectimax,
    iterative_deepening,
    maxn,
    mcts,
    minimax,
    negamax,
    solve,
    trace,
)
from tests.examples import THREE_PLAYERS, Graph

deepening = partial(iterative_deepening, evaluate=lambda state, player: 0, nodes=1000)
PLAIN = [minimax, alphabeta, negamax, solve]
ALL = [*PLAIN, expectimax, maxn, mcts]


def refusal(search, game):
    with pytest.raises(GameError) as caught:
        search(game, game.initial)
    return str(caught.value)


@pytest.mark.parametrize("search", [*PLAIN, deepening])
def test_chance(search):
    assert "Use expectimax" in refusal(search, DiceDuel())


@pytest.mark.parametrize("search", [*PLAIN, expectimax, deepening])
def test_three_players(search):
    assert "Use maxn" in refusal(search, GameTree(THREE_PLAYERS))


@pytest.mark.parametrize("search", ALL)
def test_a_cycle(search):
    loop = Graph({"start": ["ping"], "ping": ["pong"], "pong": ["ping"]})
    assert "cycle" in refusal(search, loop)
    assert "cycle" in refusal(partial(trace, search), loop)
    assert search is mcts or "ping → pong → ping" in refusal(search, loop)


@pytest.mark.parametrize("search", [*PLAIN, expectimax, maxn])
def test_a_line_too_long_for_the_stack(search):
    long = Graph({i: [i + 1] for i in range(5000)} | {5000: 1})
    assert "depth_limited" in refusal(search, long)


@pytest.mark.parametrize("search", [*ALL, deepening])
def test_a_live_state_with_no_moves(search):
    assert "stuck has no moves" in refusal(search, Graph({"start": ["stuck"], "stuck": []}))


@pytest.mark.parametrize("search", ALL)
def test_a_mover_who_is_no_player(search):
    assert "to_move gave 'X'" in refusal(search, Graph({"a": ["b"], "b": 1}, {"a": "X"}))


@pytest.mark.parametrize("search", [expectimax, maxn, mcts])
def test_missing_or_wrong_probabilities(search):
    game = Graph({"a": ["b"], "b": 1}, {"a": CHANCE})
    assert "needs a method chances" in refusal(search, game)
    game.chances = lambda state: [("b", 0.5)]
    assert "sum to 1" in refusal(search, game)


@pytest.mark.parametrize(
    "attempt, mend",
    [
        (lambda: minimax([[1, 2]], None), "GameTree"),
        (lambda: minimax(TicTacToe, ""), "is a class"),
        (lambda: minimax(Nim(), (1, 2)), "not a state"),
        (lambda: expectimax(DiceDuel(), (1, 2)), "not a state"),
        (lambda: deepening(TicTacToe(), ".../.../...", evaluate=lambda s, p: None), "a number"),
        (lambda: deepening(TicTacToe(), ".../.../...", evaluate=lambda s, p: nan), "a number"),
        (lambda: mcts(TicTacToe(), ".../.../...", simulations=0), "simulations must be"),
        (lambda: depth_limited(TicTacToe(), ".../.../...", -1, max), "plies must be"),
        (
            lambda: minimax(depth_limited(TicTacToe(), ".../.../...", 1, max), ".../.../..."),
            "initial",
        ),
        (lambda: iterative_deepening(TicTacToe(), ".../.../...", lambda s, p: 0), "budget"),
    ],
)
def test_wrong_arguments(attempt, mend):
    with pytest.raises(GameError, match=mend):
        attempt()


@pytest.mark.parametrize("search", [*ALL, lambda game, state: game.utility("b", 0)])
def test_endless_recursion_in_a_rule_is_blamed_on_that_rule(search):
    class Endless(Graph):
        def utility(self, state, player):
            return -self.utility(state, 1 - player)

    game = Endless({"a": ["b"], "b": 1})
    assert search not in ALL or "inside the game's `utility`" in refusal(search, game)
    assert "inside the game's `utility`" in refusal(partial(trace, search), game)


def test_a_finite_line_that_only_recording_cannot_follow():
    plies = sys.getrecursionlimit() // 2
    game = Graph({i: [i + 1] for i in range(plies)} | {plies: 1})
    assert minimax(game, game.initial)[0] == 1
    message = refusal(partial(trace, minimax), game)
    assert "each ply takes 2" in message and "never end" not in message


def test_a_numpy_integer_is_a_player():
    class NumpyTurns(GameTree):
        def to_move(self, state):
            return np.int64(super().to_move(state))

    game = NumpyTurns([[1, 2], [5, 6]])
    assert [search(game, game.initial)[1] for search in ALL] == [1] * len(ALL)
    record = trace(mcts, game, simulations=20)
    assert record.move == 1 and record.simulations[-1].scores
