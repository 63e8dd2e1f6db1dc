"""The answers and the numbers in the prose of lesson 02, worked out by the search itself."""

from itertools import product

from minimax_lessons import MIN, GameTree, TicTacToe, diagnose, minimax, trace


def lettered(r=1, **options):
    return GameTree([[[4, 7], [9, 2], 5], [11, [3, 8]], [[r, 6], [10, 0]]], **options)


def values(tree):
    return {visit.state.name: visit.value for visit in trace(minimax, tree)}


def best_line(tree):
    line = [tree.initial]
    for action in trace(minimax, tree).best_line:
        line.append(tree.result(line[-1], action))
    return [state.name for state in line]


def test_backed_up_values():
    found = values(GameTree([[7, -2, 15], [6, 4], [1, 9, 3]]))
    assert diagnose("back-up-values", {name: found[name] for name in "ABCD"}).status == "passed"


def test_best_lines_with_either_player_first():
    assert (best_line(lettered()), values(lettered())["A"]) == (list("ACIQ"), 8)
    assert [values(lettered(first=MIN))[name] for name in "ABCDE"] == [1, 5, 11, 1, 4]
    assert diagnose("min-moves-first", best_line(lettered(first=MIN))).status == "passed"


def test_tipping_point():
    least = next(r for r in range(20) if best_line(lettered(r))[1] == "D")
    assert diagnose("tipping-point", least).status == "passed"
    assert diagnose("tipping-point", least - 1).mistake == "tie-is-not-better"


def test_strategy():
    tree = GameTree([[[9, 1], [2, 3], [12, 4]], [[5, 2], [1, 7], [6, 8]]])
    chosen = tree.result(tree.initial, minimax(tree, tree.initial)[1])
    moves = [node.moves[minimax(tree, node)[1]] for node in (tree.initial, *chosen.children)]
    keys = "first move", "if MIN goes left", "if MIN goes straight", "if MIN goes right"
    assert diagnose("answer-every-reply", dict(zip(keys, moves, strict=True))).status == "passed"


def test_no_one_square_answers_every_reply_to_the_fork():
    game = TicTacToe()
    fork = game.parse("XO./XX./..O")
    winning = [
        {move for move in game.actions(state) if minimax(game, game.result(state, move))[0] == 1}
        for state in (game.result(fork, reply) for reply in game.actions(fork))
    ]
    assert len(winning) == 4 and all(winning) and not set.intersection(*winning)


def test_the_last_leaf_matters_only_between_3_and_5():
    trees = [GameTree([[3, 12, 8], [2, 4, 6], [14, 5, leaf]]) for leaf in (2, 3, 4, 5, 10)]
    results = [minimax(tree, tree.initial) for tree in trees]
    assert results == [(3, 0), (3, 0), (4, 2), (5, 2), (5, 2)]


def test_no_change_of_one_more_leaf_makes_a2_best():
    for row, column, leaf in product(range(3), range(3), (-1000, 1000)):
        leaves = [[3, 12, 8], [2, 4, 6], [14, 5, 10]]
        leaves[row][column] = leaf
        tree = GameTree(leaves)
        assert minimax(tree, tree.initial)[1] != 1
