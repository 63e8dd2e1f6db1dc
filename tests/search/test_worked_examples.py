"""The course's examples, published figures, and the inputs that catch students' mistakes."""

from itertools import product
from operator import ge

import pytest

from minimax_lessons import (
    MAX,
    MIN,
    GameTree,
    Node,
    TicTacToe,
    alphabeta,
    depth_limited,
    expectimax,
    maxn,
    mcts,
    minimax,
    negamax,
    solve,
    trace,
)
from minimax_lessons.course.search.mistakes.pruning import PASSES_ONLY_BEST
from minimax_lessons.course.search.wrong_searches import Style
from tests.examples import LETTERED, THREE_PLAYERS, TWO_PLY, full_tree

EXACT = [minimax, alphabeta, negamax, expectimax, solve]
PI = "314159265358979323846264338327950288419716939937510582097494459230781640628620899"
SHARED = [1, 2]
tictactoe = TicTacToe()


def test_two_ply_tree():
    full, pruned = (trace(search, GameTree(TWO_PLY)) for search in (minimax, alphabeta))
    values = {str(node.state): node.value for node in full if len(node.path) < 2}
    assert values == {"A": 3, "B": 3, "C": 2, "D": 2}
    assert full.best_line == pruned.best_line == [0, 0]
    assert (pruned.leaves, len(pruned)) == ([3, 12, 8, 2, 14, 5, 2], 11)


def test_lettered_tree():
    record = trace(minimax, GameTree(LETTERED))
    line = [str(n.state) for n in record if list(n.path) == record.best_line[: len(n.path)]]
    assert (record.value, line) == (8, ["A", "C", "I", "Q"])


def test_three_players():
    record = trace(maxn, GameTree(THREE_PLAYERS))
    assert [[node.value for node in record if len(node.path) == ply] for ply in range(3)] == [
        [(1, 2, 6)],
        [(1, 2, 6), (0, 5, 2)],
        [(1, 2, 6), (6, 1, 2), (0, 5, 2), (5, 4, 5)],
    ]


def test_published_alphabeta_examples():
    pi = trace(alphabeta, full_tree([int(digit) for digit in PI], 3))
    assert (pi.value, len(pi.leaves)) == (2, 31)
    tree = [[[[5, 6], [7, 4, 5]], [[3]]], [[[6], [6, 9]], [[7]]], [[[5]], [[9, 8], [6]]]]
    uneven = trace(alphabeta, GameTree(tree))
    assert (uneven.value, uneven.move, uneven.leaves) == (6, 1, [5, 6, 7, 4, 3, 6, 6, 7, 5])


def test_the_pi_tree_without_deep_cut_offs():
    shallow = PASSES_ONLY_BEST[0]  # a child is told only of its parent's best so far
    tree = full_tree([int(digit) for digit in PI], 3)
    value, leaves = shallow.search(tree.initial, Style(cuts=ge))
    assert (value, len(leaves)) == (2, 36)


@pytest.mark.parametrize(
    "branching, counts",
    {
        2: [2, 3, 5, 7, 11, 15],
        3: [3, 5, 11, 17, 35, 53],
        4: [4, 7, 19, 31, 79, 127],
        5: [5, 9, 29, 49, 149],
    }.items(),
)
def test_best_case_leaf_counts(branching, counts):
    for depth, count in enumerate(counts, 1):
        leaves = [  # at every node, the first move is strictly the best
            sum(move * (-1) ** (ply + 1) * 10 ** (depth - ply) for ply, move in enumerate(path))
            for path in product(range(branching), repeat=depth)
        ]
        assert len(trace(alphabeta, full_tree(leaves, branching)).leaves) == count


@pytest.mark.parametrize("search", EXACT)
@pytest.mark.parametrize(
    "tree, first, answer",
    [
        pytest.param([[3, 4], [1, 9]], MAX, (3, 0), id="sides swapped"),
        pytest.param([3, 12, 8], MIN, (3, 0), id="leaves scored for the mover"),
        pytest.param([[3, 4], [9, 1]], MAX, (3, 0), id="the child's move returned"),
        pytest.param([-2, -1], MAX, (-1, 1), id="best starts at 0"),
        pytest.param([1, 3, 2], MAX, (3, 1), id="return inside the loop"),
        pytest.param([Node([1, 9], player=MAX), 5], MAX, (9, 0), id="turns assumed to alternate"),
        pytest.param([[1], [2, 3]], MAX, (2, 1), id="bounds global or swapped"),
        pytest.param([[3], [3, 0]], MAX, (3, 0), id="a bound taken for a tie"),
        pytest.param([[1, SHARED], [SHARED]], MAX, (2, 1), id="a bound cached as exact"),
        pytest.param([1, 2], MAX, (2, 1), id="negamax leaf sign"),
        pytest.param([[2, 1]], MAX, (1, 0), id="negamax window"),
    ],
)
def test_trees_that_catch_mistakes(search, tree, first, answer):
    game = GameTree(tree, first=first)
    assert search(game, game.initial) == answer


@pytest.mark.parametrize("tree", [[[3], [2, 9]], [5, [[[3, 9]]]]])
def test_alphabeta_raises_its_bounds_and_passes_them_down(tree):
    assert 9 not in trace(alphabeta, GameTree(tree)).leaves


@pytest.mark.parametrize("search", EXACT)
def test_boards_that_catch_mistakes(search):
    assert search(tictactoe, "..O/XXO/OXX") in [(1, (0, 0)), (1, (0, 1))]
    assert search(tictactoe, "..O/OXX/OXX") == (-1, (0, 0))
    assert search(tictactoe, "XXX/OO./...") == (1, None)


def test_solve_takes_the_win_that_is_there_now():
    assert solve(tictactoe, "XXO/OX./O..") in [(1, (2, 1)), (1, (2, 2))]


def test_depth_is_counted_in_plies():
    for plies in range(4):
        near = depth_limited(tictactoe, tictactoe.initial, plies, lambda s, p: 9 - s.count("."))
        assert minimax(near, near.initial)[0] == plies


def test_chance_is_weighted():
    lottery = GameTree(Node([0, 10], probabilities=[0.9, 0.1]))
    assert expectimax(lottery, lottery.initial) == (pytest.approx(1), None)
    assert maxn(lottery, lottery.initial) == (pytest.approx((1, -1)), None)
    assert mcts(lottery, lottery.initial, simulations=3000) == (pytest.approx(1, abs=0.2), None)


@pytest.mark.parametrize("search", [expectimax, maxn, mcts])
def test_a_coin_that_pays_ten_either_way_beats_a_sure_six(search):
    game = GameTree([6, Node([10, 10], probabilities=[0.5, 0.5])])
    assert search(game, game.initial)[1] == 1


@pytest.mark.parametrize("search", [maxn, mcts])
def test_each_of_many_players_minds_their_own_payoff(search):
    game = GameTree([[(5, 0, 0), (1, 2, 0)], [(3, 1, 0)]])
    assert search(game, game.initial) in [((3, 1, 0), 1), (3, 1)]


@pytest.mark.parametrize(
    "board, move", [(".XO/.X./...", (2, 1)), ("XX./OO./...", (0, 2)), ("..O/OXX/XXO", (0, 1))]
)
def test_mcts_blocks_wins_and_prefers_a_draw_to_a_loss(board, move):
    assert {mcts(tictactoe, board, simulations=1000, seed=seed)[1] for seed in range(10)} == {move}


@pytest.mark.parametrize("scale", [0.001, 1, 1000])
def test_mcts_copes_with_repeated_turns_and_any_scale(scale):
    game = GameTree([Node([1 * scale, 9 * scale], player=MAX), 5 * scale])
    assert {mcts(game, game.initial, simulations=1000, seed=seed)[1] for seed in range(10)} == {0}


def test_mcts_repeats_with_its_seed():
    runs = [mcts(tictactoe, tictactoe.initial, simulations=200, seed=seed) for seed in (1, 1, 2)]
    assert runs[0] == runs[1] != runs[2]
