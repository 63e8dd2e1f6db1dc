"""Lesson 08's checks, tried on model-written answers, and the facts in its prose."""

from functools import cache, reduce
from itertools import product
from operator import xor

import numpy as np
import pytest

from minimax_lessons import (
    MAX,
    GameTree,
    Nim,
    Node,
    TicTacToe,
    alphabeta,
    diagnose,
    minimax,
    negamax,
    solve,
)
from minimax_lessons.search.solve import TABLE_SIZE


def blank(*args):
    raise NotImplementedError


def textbook_negamax(game, state):
    if game.is_terminal(state):
        return game.utility(state, game.to_move(state)), None
    options = [(-textbook_negamax(game, game.result(state, a))[0], a) for a in game.actions(state)]
    return max(options, key=lambda option: option[0])


def new_sizes(heaps):
    """Each heap that can be cut down to win, and the size to cut it to."""
    total = reduce(xor, heaps)
    return [(heap, size ^ total) for heap, size in enumerate(heaps) if size ^ total < size]


def winning_moves(heaps):
    return [(heap, heaps[heap] - size) for heap, size in new_sizes(heaps)]


def from_the_largest(heaps):
    largest = max(heaps)
    return heaps.index(largest), largest - (largest ^ reduce(xor, heaps))


@pytest.mark.parametrize("id", ["nim-key", "nim-move"])
def test_a_blank_is_not_attempted(id):
    assert diagnose(id, blank).status == diagnose(id, ...).status == "not attempted"


@pytest.mark.parametrize(
    "key",
    [
        lambda s: (tuple(sorted(s.heaps)), s.player),
        lambda s: (s.player, *sorted(filter(None, s.heaps), reverse=True)),
        lambda s: s._replace(heaps=tuple(sorted(s.heaps))),
        lambda s: f"{sorted(s.heaps)} {s.player}",
        lambda s: (reduce(xor, s.heaps), s.player),
    ],
)
def test_right_keys_pass(key):
    assert diagnose("nim-key", key).status == "passed"


@pytest.mark.parametrize(
    ("key", "mistake"),
    [
        (lambda s: s, "key-keeps-order"),
        (lambda s: tuple(sorted(s.heaps)), "key-ignores-player"),
        (lambda s: (sorted(s.heaps), s.player), "key-unhashable"),
        (lambda s: (frozenset(s.heaps), s.player), "key-too-coarse"),
        (lambda s: (sum(s.heaps), s.player), "key-too-coarse"),
        (lambda s: None, "missing-return"),
        (lambda s: s.heaps.sort(), None),
        ("a key", None),
    ],
)
def test_wrong_keys_are_named(key, mistake):
    verdict = diagnose("nim-key", key)
    assert (verdict.status, verdict.mistake) == ("wrong", mistake)


@pytest.mark.parametrize(
    "move",
    [
        lambda heaps: winning_moves(heaps)[0],
        lambda heaps: winning_moves(heaps)[-1],
        lambda heaps: list(winning_moves(heaps)[0]),
        lambda heaps: np.array(winning_moves(heaps)[0]),
    ],
)
def test_any_winning_move_passes(move):
    assert diagnose("nim-move", move).status == "passed"


@pytest.mark.parametrize(
    ("move", "mistake"),
    [
        (lambda heaps: new_sizes(heaps)[0], "size-for-count"),
        (lambda heaps: new_sizes(heaps)[-1], "size-for-count"),
        (lambda heaps: np.add(winning_moves(heaps)[0], (1, 0)), "counted-from-one"),
        (from_the_largest, "largest-heap"),
        (lambda heaps: None, "missing-return"),
        (lambda heaps: (0, 1), None),
        (lambda heaps: 1, None),
    ],
)
def test_wrong_moves_are_named(move, mistake):
    verdict = diagnose("nim-move", move)
    assert (verdict.status, verdict.mistake) == ("wrong", mistake)


def test_the_hand_worked_values_are_those_of_negamax():
    tree = GameTree([[7, [2, 5]], [-3, 6], 4])
    values = {str(state): textbook_negamax(tree, state)[0] for state, _ in tree.initial.walk()}
    assert diagnose("negamax-by-hand", {name: values[name] for name in "ABCDF"}).status == "passed"


@pytest.mark.parametrize(
    ("tree", "right", "textbook"),
    [
        ([(0.5, 0.5), [(0, 1), (1, 0)]], (0.5, 0), (0, 1)),
        ([Node([1, 9], player=MAX), 5], (9, 0), (5, 1)),
    ],
)
def test_textbook_negamax_chooses_wrongly_in_both_trees(tree, right, textbook):
    game = GameTree(tree)
    assert negamax(game, game.initial) == right
    assert textbook_negamax(game, game.initial) == textbook


def test_subtracting_a_half_corrects_negamax_on_chess_scores():
    game = GameTree([(0, 0), [(-0.5, 0.5), (0.5, -0.5)]])
    assert textbook_negamax(game, game.initial) == (0, 0)


def test_only_solve_wins_immediately_but_minimax_wins_on_its_next_turn():
    game, state = TicTacToe(), "XXO/OX./O.."
    slow, quick = (game.result(state, search(game, state)[1]) for search in (minimax, solve))
    assert game.is_terminal(quick) and not game.is_terminal(slow)
    for reply in game.actions(slow):
        last = game.result(slow, reply)
        assert game.utility(game.result(last, minimax(game, last)[1]), MAX) == 1


def test_the_xor_rule_agrees_with_a_search():
    @cache
    def mover_wins(heaps):
        nim = Nim(heaps)
        return any(
            not mover_wins(nim.result(nim.initial, move).heaps) for move in nim.actions(nim.initial)
        )

    for heaps in product(range(8), repeat=3):
        assert mover_wins(heaps) == (reduce(xor, heaps) != 0)
    assert mover_wins((3, 4, 5))


def test_a_bound_stored_as_a_value_changes_the_move():
    shared = Node([5, 9], name="S")
    tree, misremembered = GameTree([[4, shared], 6, [shared, 7]]), GameTree([[4, 5], 6, [5, 7]])
    assert alphabeta(tree, tree.initial.children[0].children[1], beta=4)[0] == 5
    assert solve(tree, tree.initial) == (7, 2)
    assert minimax(misremembered, misremembered.initial) == (6, 1)


@pytest.mark.parametrize(("tree", "returned", "true"), [([11, 20], 11, 20), ([[3, 0]], 3, 0)])
def test_a_value_on_or_outside_the_window_is_only_a_bound(tree, returned, true):
    game = GameTree(tree)
    assert alphabeta(game, game.initial, alpha=3, beta=8)[0] == returned
    assert minimax(game, game.initial)[0] == true


def test_the_table_holds_half_a_million_states():
    assert TABLE_SIZE == 500_000
