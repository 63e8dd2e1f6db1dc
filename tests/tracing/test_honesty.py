"""`trace` and `compare` show only what a student's function produced."""

import copy

import pytest

from minimax_lessons import MAX, GameError, GameTree, compare, draw, minimax, stepper, trace

LISTS = [[3, 12, 8], [2, 4, 6], [14, 5, 2]]
TREE = GameTree(LISTS)


def value(game, move, change=lambda state: state):
    if game.is_terminal(move):
        return game.utility(move, MAX)
    values = [value(game, change(game.result(move, a)), change) for a in game.actions(move)]
    return max(values) if game.to_move(move) == MAX else min(values)


def on_lists(tree, high):
    return (
        (max if high else min)(on_lists(c, not high) for c in tree) if type(tree) is list else tree
    )


@pytest.mark.parametrize("search", [lambda board, depth, is_max: 0, lambda board, high: board[0]])
def test_another_signature_points_to_watch(search):
    with pytest.raises(GameError, match=r"use watch\("):
        trace(search, TREE)


def test_a_search_of_its_own_list_is_neither_cut_nor_accused():
    def search(game, state):
        return on_lists(LISTS, True)

    record = trace(search, TREE)
    assert record.value == 3 and "watch" in record.remark
    assert "cut" not in draw(record).description
    assert "cut" not in str([step["changes"] for step in stepper(record).walkthrough["steps"]])
    compared = compare(search, minimax, TREE)
    assert compared.path is None and "cannot be compared" in compared.message


@pytest.mark.parametrize("change", [lambda state: state, copy.copy, copy.deepcopy])
def test_a_state_named_move_and_copied_states_are_followed(change):
    record = trace(value, TREE, change=change)
    assert [node.value for node in record] == [node.value for node in trace(minimax, TREE)]
    assert not record.remark


@pytest.mark.parametrize("lists, move", [(LISTS, 0), ([[1, 7], [5, 6]], 1), ([[0], [1], [9]], 2)])
def test_a_move_alone_is_not_shown_as_a_value(lists, move):
    def best_move(game, state):
        return max(game.actions(state), key=lambda a: value(game, game.result(state, a)))

    record = trace(best_move, tree := GameTree(lists))
    assert (record.value, record.move) == (None, move)
    assert "value" not in stepper(record).walkthrough["steps"][-1]["sentence"]
    assert compare(best_move, minimax, tree).path is None


def test_a_value_that_is_also_a_move_and_a_pair_with_the_move_first():
    def move_first(game, state):
        if game.is_terminal(state):
            return None, game.utility(state, MAX)
        pairs = [(a, move_first(game, game.result(state, a))[1]) for a in game.actions(state)]
        return (max if game.to_move(state) == MAX else min)(pairs, key=lambda pair: pair[1])

    assert trace(value, GameTree([1, 0])).value == 1
    assert compare(value, minimax, TREE).path is compare(move_first, minimax, TREE).path is None
