"""Lesson 10's answers and the numbers in its prose, worked out by the package's search."""

from functools import cache
from itertools import product

import pytest

from minimax_lessons import MIN, DiceDuel, GameTree, Node, diagnose, expectimax, trace

DUEL = DiceDuel()


def lottery(leaves, *probabilities):
    return Node(leaves, probabilities=probabilities)


def searched(tree):
    game = GameTree(tree)
    return expectimax(game, game.initial)


def score(mine, theirs):
    return DUEL.initial._replace(totals=(mine, theirs))


def passes(exercise, answer):
    return diagnose(exercise, answer).status == "passed"


def test_the_lottery():
    assert passes("expected-value", searched(lottery([6, -3, 12], 1 / 2, 1 / 3, 1 / 6))[0])


@pytest.mark.parametrize(
    ("second", "mistake"), [((0.75, 0.25), None), ((0.5, 0.5), "chance-unweighted")]
)
def test_the_tree_with_three_kinds_of_node(second, mistake):
    tree = GameTree([lottery([[2, 6], [10, 8]], 0.5, 0.5), lottery([[5, 1], [13, 15]], *second)])
    values = {v.state.name: v.value for v in trace(expectimax, tree) if len(v.path) <= 1}
    verdict = diagnose("chance-by-hand", values)
    assert (verdict.status, verdict.mistake) == ("wrong" if mistake else "passed", mistake)


def test_the_bound_is_reached_by_the_best_unread_outcome():
    values = [searched(lottery([-1, 0, unread], 0.5, 0.25, 0.25))[0] for unread in (-1, 0, 1)]
    assert passes("chance-bound", max(values))
    assert diagnose("chance-bound", min(values)).mistake == "lower-bound-for-upper"


def test_the_hints_two_trees_tell_the_safe_changes_from_the_rest():
    changes = {
        "add": lambda value, leaves: value + 10,
        "double": lambda value, leaves: 2 * value,
        "cube": lambda value, leaves: value**3,
        "rank": lambda value, leaves: sorted(leaves).index(value) + 1,
    }

    def move(p, sure, *gamble):
        return searched([sure, lottery(list(gamble), 1 - p, p)])[1]

    unsafe = {
        name
        for name, (p, leaves) in product(changes, [(0.5, (2, 0, 3)), (0.1, (1, 0, 100))])
        if move(p, *leaves) != move(p, *(changes[name](leaf, leaves) for leaf in leaves))
    }
    assert passes("safe-rescaling", changes.keys() - unsafe)


def test_the_trap_breaks_even():
    def value(leaves, p):
        return searched(lottery([Node(leaves, player=MIN), lottery(leaves, 0.5, 0.5)], 1 - p, p))[0]

    [even] = [
        n / 20 for n in range(21) if abs(value([1, 3], n / 20) - value([-2, 10], n / 20)) < 1e-9
    ]
    assert passes("trap-break-even", even)


def test_at_four_all_rolling_is_the_lesser_evil():
    roll, stick = (expectimax(DUEL, DUEL.result(score(4, 4), m))[0] for m in ("roll", "stick"))
    assert stick == pytest.approx(-1 / 3)
    assert roll == pytest.approx(-0.12, abs=0.005)


def test_what_the_strategy_chart_shows():
    moves = {pair: expectimax(DUEL, score(*pair))[1] for pair in product(range(1, 9), repeat=2)}
    assert all(move == "roll" for (mine, theirs), move in moves.items() if mine < theirs)
    assert [theirs for theirs in range(1, 9) if moves[5, theirs] == "stick"] == [4, 5]
    assert all(move == "roll" for (mine, _), move in moves.items() if mine < 5)


def test_the_size_of_the_duel():
    @cache
    def nodes(state):
        return 1 + sum(nodes(DUEL.result(state, action)) for action in DUEL.actions(state))

    assert (nodes(DUEL.initial), nodes.cache_info().currsize) == (457_633, 620)
