"""The tree of nodes in a Trace, and which functions `trace` treats as the package's own."""

from functools import wraps
from math import inf

import pytest

from minimax_lessons import GameError, GameTree, alphabeta, mcts, minimax, trace

TREE = GameTree([[3, 12], [2, 4]])


def test_nodes_form_the_tree_that_was_searched():
    root = trace(alphabeta, TREE).root
    left, right = root.children
    assert (root.parent, root.value, root.move, root.window) == (None, 3, 0, (-inf, inf))
    assert (right.parent, right.action, right.window) == (root, 1, (3, inf))
    assert [leaf.value for leaf in left.children] == [3, 12]
    assert [(leaf.path, leaf.value) for leaf in right.children] == [((1, 0), 2)]


def test_a_wrapper_that_has_the_name_of_a_search_is_called():
    @wraps(minimax)
    def doubled(game, state, factor=1):
        value, move = minimax(game, state)
        return factor * value, move

    record = trace(doubled, TREE, factor=2)
    assert (record.value, record.leaves, record.algorithm) == (6, [3, 12, 2, 4], "")


@pytest.mark.parametrize("search", [alphabeta, minimax, mcts, lambda game, state: 0])
def test_an_unknown_option_is_named(search):
    with pytest.raises(GameError, match=rf"{search.__name__}\(game, state, typo=...\)"):
        trace(search, TREE, typo=1)
