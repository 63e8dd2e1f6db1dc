from functools import cache, partial
from math import inf

import pytest
from hypothesis import given

from minimax_lessons import (
    MAX,
    GameError,
    GameTree,
    Nim,
    TicTacToe,
    alphabeta,
    compare,
    maxn,
    mcts,
    minimax,
    solve,
    stepper,
    trace,
)
from tests.examples import THREE_PLAYERS, TWO_PLY, Graph, trees

# Model-written searches, in the styles that students use.


def recursive(game, state):
    if game.is_terminal(state):
        return game.utility(state, MAX), None
    best = max if game.to_move(state) == MAX else min
    pairs = [(recursive(game, game.result(state, a))[0], a) for a in game.actions(state)]
    return best(pairs, key=lambda pair: pair[0])


def nested(game, state):
    def value(s):
        if game.is_terminal(s):
            return game.utility(s, MAX)
        children = [game.result(s, action) for action in game.actions(s)]
        return (max, min)[game.to_move(s)](map(value, children))

    scores = {action: value(game.result(state, action)) for action in game.actions(state)}
    move = (max, min)[game.to_move(state)](scores, key=scores.get)
    return scores[move], move


class Agent:
    def __call__(self, game, state):
        self.game = game
        return self.search(state, 0)

    def over(self, position):
        return self.game.is_terminal(position)

    def search(self, position, depth):
        if self.over(position):
            return [self.game.utility(position, MAX), None]
        sign, best = 1 if self.game.to_move(position) == MAX else -1, None
        for action in self.game.actions(position):
            value = self.search(self.game.result(position, action), depth + 1)[0]
            if best is None or sign * value > sign * best[0]:
                best = [value, action]
        return best


def with_a_stack(game, state):
    stack, leaves = [state], []
    while stack:
        if game.is_terminal(top := stack.pop()):
            leaves.append(game.utility(top, MAX))
        else:
            stack += [game.result(top, action) for action in reversed(game.actions(top))]
    return max(leaves), 0


def always_max(game, state):
    if game.is_terminal(state):
        return game.utility(state, MAX), None
    return max((always_max(game, game.result(state, a))[0], a) for a in game.actions(state))


def story(record):
    return [(node.path, node.state, node.value) for node in record]


@pytest.mark.parametrize("style", [recursive, nested, Agent(), lambda g, s: minimax(g, s)])
@pytest.mark.parametrize(
    "game, state",
    [
        (GameTree(TWO_PLY), None),
        (TicTacToe(), "XO./.X./..O"),
        (Nim((2, 3)), None),
        (Graph({3: [2, 1], 2: [1, 0], 1: [0], 0: 5}, {2: 1}), None),
    ],
)
def test_any_recursive_style_is_traced_as_our_own_search_is(style, game, state):
    assert story(trace(style, game, state)) == story(trace(minimax, game, state))


@given(trees())
def test_the_two_ways_of_recording_agree(tree):
    direct, watched = trace(alphabeta, tree), trace(lambda g, s: alphabeta(g, s), tree)
    assert list(direct) == list(watched)
    assert (direct.leaves, direct.best_line) == (watched.leaves, watched.best_line)
    assert (direct.value, direct.move) == alphabeta(tree, tree.initial)


def test_vectors_are_not_taken_for_value_move_pairs():
    tree = GameTree(THREE_PLAYERS)
    assert story(trace(lambda g, s: maxn(g, s), tree)) == story(trace(maxn, tree))


def test_a_wrong_function_shows_what_it_really_returned():
    record = trace(always_max, GameTree(TWO_PLY))
    assert [node.value for node in record if len(node.path) < 2] == [14, 12, 6, 14]
    assert "For B, the function returns 12." in str(stepper(record).walkthrough["steps"])


def test_without_a_call_for_each_node_only_leaves_are_shown_and_it_says_so():
    record = trace(with_a_stack, GameTree(TWO_PLY))
    assert record.leaves == [3, 12, 8, 2, 4, 6, 14, 5, 2]
    assert [node.value for node in record] == [14] + [None] * 12
    assert "Only the leaves" in stepper(record).walkthrough["steps"][0]["sentence"]


def test_a_cache_shows_as_fewer_nodes():
    def cached(game, state):
        @cache
        def value(s):
            if game.is_terminal(s):
                return game.utility(s, MAX)
            return (max, min)[game.to_move(s)](value(game.result(s, a)) for a in game.actions(s))

        return value(state), None

    assert len(trace(cached, TicTacToe())) == 5478


def test_options_reach_the_search():
    tree = GameTree(TWO_PLY)
    assert trace(alphabeta, tree, beta=3).leaves == [3, 12, 8]
    assert next(iter(trace(alphabeta, tree))).alpha == -inf
    record = trace(partial(mcts, simulations=30, seed=4), tree)
    assert (record.value, record.move) == mcts(tree, tree.initial, simulations=30, seed=4)
    assert len(record.leaves) == 30
    assert trace(solve, tree).value == 3


@pytest.mark.parametrize("search", [minimax, recursive, mcts])
def test_the_node_limit(search):
    with pytest.raises(GameError, match="100 nodes, the limit"):
        trace(search, TicTacToe(), max_nodes=100)


def test_endless_recursion_is_explained():
    def endless(game, state):
        return endless(game, state)

    with pytest.raises(GameError, match="without end"):
        trace(endless, GameTree(TWO_PLY))


def test_compare_marks_the_first_place_where_two_searches_part():
    tree = GameTree(TWO_PLY)
    wrong = compare(always_max, minimax, tree)
    assert wrong.message == "At B (after a1) yours returns 12, and the reference 3."
    assert wrong._repr_html_().count("<img") == 2
    assert compare(recursive, alphabeta, tree).path == (1, 1)
    assert compare(alphabeta, minimax, tree).message.startswith("The reference visits I")
    assert compare(nested, minimax, tree).path is None
