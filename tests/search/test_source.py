"""The source that a lesson shows is the code that runs, and can be pasted into a cell."""

import pickle

import pytest

from minimax_lessons import (
    DiceDuel,
    GameTree,
    Nim,
    TicTacToe,
    alphabeta,
    expectimax,
    maxn,
    mcts,
    minimax,
    negamax,
    show_source,
    solve,
)
from tests.examples import THREE_PLAYERS, TWO_PLY

PLAIN = [GameTree(TWO_PLY), Nim((1, 2, 3)), TicTacToe(2, 3, 2)]
DICE = [*PLAIN, DiceDuel(limit=3, sides=2)]
ANY = [*DICE, GameTree(THREE_PLAYERS)]
GAMES = {
    **dict.fromkeys([minimax, alphabeta, negamax, solve], PLAIN),
    **{expectimax: DICE, maxn: ANY, mcts: ANY},
}


def shown(search):
    return show_source(search).data.removeprefix("```python\n").removesuffix("```")


@pytest.mark.parametrize("search", GAMES)
def test_pasted_source_gives_the_same_answers(search):
    cell = {}
    exec("from minimax_lessons import *\n" + shown(search), cell)
    pasted = cell[search.__name__]
    assert pasted is not search
    for game in GAMES[search]:
        assert pasted(game, game.initial) == search(game, game.initial)


@pytest.mark.parametrize("search", [minimax, alphabeta, negamax, expectimax, maxn])
def test_the_short_searches_need_no_import_or_decorator(search):
    assert shown(search).startswith(f"def {search.__name__}(")


@pytest.mark.parametrize("search", GAMES)
def test_a_search_can_be_sent_to_another_process(search):
    assert pickle.loads(pickle.dumps(search)) is search


def test_each_name_is_imported_from_its_own_module():
    lines = shown(mcts).splitlines()
    assert "from typing import Any" in lines
    assert "from random import Random" in lines
