"""Lesson 11's checks, tried on model-written answers, and the numbers in its prose."""

import math
from collections import defaultdict
from functools import partial
from statistics import fmean
from textwrap import indent

import pytest

from minimax_lessons import (
    MAX,
    MIN,
    ConnectFour,
    GameTree,
    Node,
    TicTacToe,
    depth_limited,
    diagnose,
    expectimax,
    mcts,
    solve,
    trace,
)
from minimax_lessons.course.lesson11 import TreeNode, pictured

MEAN = "k.totals[node.player] / k.visits"
BONUS = "c * sqrt(log(node.visits) / k.visits)"
BOTH = "n.visits += 1; n.totals[MAX] += {}; n.totals[MIN] += {}"


def function(parameters, body):
    names = vars(math) | {"MAX": MAX, "MIN": MIN}
    exec(f"def answer({parameters}):\n{indent(body, '    ')}", names)
    return names["answer"]


def select(body):
    return diagnose("mcts-select", function("node, c", body))


def back_up(body):
    return diagnose("mcts-back-up", function("path, u", body))


def highest(mean=MEAN, bonus=BONUS, children="node.children"):
    return f"return max({children}, key=lambda k: {mean} + {bonus})"


def loop(start):
    return (
        f"best, top = None, {start}\n"
        "for k in node.children:\n"
        f"    if {MEAN} + {BONUS} > top:\n"
        f"        best, top = k, {MEAN} + {BONUS}\n"
        "return best"
    )


def each(line, nodes="path"):
    return f"for n in {nodes}:\n    {line}"


@pytest.mark.parametrize(
    "body",
    [
        highest(),
        highest(children="reversed(node.children)"),
        highest(mean="(1 if node.player == MAX else -1) * k.totals[MAX] / k.visits"),
        highest(bonus="c * (log(sum(x.visits for x in node.children)) / k.visits) ** 0.5"),
        loop("-inf"),
        f"scores = {{k: {MEAN} + {BONUS} for k in node.children}}\n"
        "return max(scores, key=scores.get)",
        f"node.children.sort(key=lambda k: {MEAN} + {BONUS})\nreturn node.children[-1]",
    ],
)
def test_right_selections_pass(body):
    assert select(body).status == "passed"


@pytest.mark.parametrize(
    ("body", "mistake"),
    [
        (highest(mean="k.totals[MAX] / k.visits"), "fixed-viewpoint"),
        (highest(mean="k.totals[MIN] / k.visits"), "fixed-viewpoint"),
        (highest(mean="k.totals[k.player] / k.visits"), "sign-inverted"),
        (highest(mean="k.totals[node.player]"), "ucb-total-for-mean"),
        (highest(bonus="0"), "ucb-no-bonus"),
        (highest(bonus=BONUS.replace("log", "log10")), "ucb-log-base"),
        (highest(bonus=BONUS.replace("log", "log2")), "ucb-log-base"),
        (highest(bonus=BONUS.replace("log", "")), "ucb-no-log"),
        (highest(bonus=BONUS.replace("sqrt", "")), "ucb-no-root"),
        (highest(bonus="c * sqrt(log(node.visits / k.visits))"), "ucb-brackets"),
        (highest(bonus="c * sqrt(log(node.visits)) / k.visits"), "ucb-brackets"),
        (highest(bonus="sqrt(c * log(node.visits) / k.visits)"), "ucb-brackets"),
        (highest(bonus="c * sqrt(log(k.visits) / node.visits)"), "ucb-counts-mixed"),
        (highest(bonus="c * sqrt(log(k.visits) / k.visits)"), "ucb-counts-mixed"),
        (highest(bonus="c * sqrt(2 * log(node.visits) / k.visits)"), "ucb-constant"),
        (highest(bonus="sqrt(2 * log(node.visits) / k.visits)"), "ucb-constant"),
        (
            "pick = max if node.player == MAX else min\n"
            f"return pick(node.children, key=lambda k: k.totals[MAX] / k.visits + {BONUS})",
            "ucb-bonus-against-min",
        ),
        (loop("0"), "best-starts-at-zero"),
        (highest() + ".action", "not-a-child"),
        (highest().removeprefix("return "), "missing-return"),
        ("return node.children[0]", None),
        (highest(bonus="c / k.visits"), None),
        (highest(mean="k.totals[node.player] / node.visits"), None),
        (highest(mean="k.totals[MAX] / k.visits", bonus="0"), None),
    ],
)
def test_wrong_selections_fail_and_are_named_only_if_known(body, mistake):
    verdict = select(body)
    assert (verdict.status, verdict.mistake) == ("wrong", mistake)
    assert verdict.picture and "UCB score" in verdict.expected


@pytest.mark.parametrize(
    "body",
    [
        each(BOTH.format("u", "-u")),
        each(BOTH.format("float(u)", "-u"), "reversed(path)") + "\nreturn path",
        each("n.visits += 1; n.totals = (n.totals[0] + u, n.totals[1] - u)"),
        "path.reverse()\n" + each(BOTH.format("u", "-u")),
        "while path:\n    n = path.pop(); " + BOTH.format("u", "-u"),
    ],
)
def test_right_back_ups_pass(body):
    assert back_up(body).status == "passed"


@pytest.mark.parametrize(
    ("body", "mistake"),
    [
        (each(BOTH.format("u", "u")), "fixed-viewpoint"),
        (each(BOTH.format("-u", "u")), "sign-inverted"),
        (each(BOTH.format("1 if u > 0 else -1", "1 if u < 0 else -1")), "draw-as-loss"),
        (each(BOTH.format("1 if u > 0 else -1", "-1 if u > 0 else 1")), "draw-as-loss"),
        (each(BOTH.format("-1 if u < 0 else 1", "1 if u < 0 else -1")), "draw-as-loss"),
        (each(BOTH.format("u == 1", "u == -1")), "draw-as-loss"),
        (each(BOTH.format("u", "0")), "one-total"),
        (each("n.visits += 1; n.totals[n.player] += -u if n.player else u"), "one-total"),
        (
            each("n.visits += 1; n.totals[n.player] += u; n.totals[1 - n.player] -= u"),
            "sign-alternates",
        ),
        (each(BOTH.format("u", "-u") + "; u = -u"), "sign-alternates"),
        (each(BOTH.format("u", "-u") + "; u = -u", "reversed(path)"), "sign-alternates"),
        (each(BOTH.format("u", "-u"), "path[1:]"), "path-cut-short"),
        (each(BOTH.format("u", "-u"), "path[:-1]"), "path-cut-short"),
        (each("n.totals[0] += u; n.totals[1] -= u"), "visits-miscounted"),
        (each(BOTH.format("u", "-u"), "path if u else []"), "visits-miscounted"),
        (each(BOTH.format("u", "-u") + "; n.visits += 1"), "visits-miscounted"),
        (each("n.visits += 1; n.totals = [u, -u]"), None),
        ("pass", None),
    ],
)
def test_wrong_back_ups_fail_and_are_named_only_if_known(body, mistake):
    verdict = back_up(body)
    assert (verdict.status, verdict.mistake) == ("wrong", mistake)
    assert verdict.yours != verdict.expected


@pytest.mark.parametrize("attempt", [select, back_up])
def test_a_blank_is_not_attempted(attempt):
    assert attempt("raise NotImplementedError").status == "not attempted"


def test_the_playout_mean_is_the_value_of_a_tree_of_coins():
    def coin(*children):
        return Node(list(children), probabilities=[0.5, 0.5])

    tree = GameTree(coin(1, coin(-1, coin(1, 0))))
    assert diagnose("playout-mean", expectimax(tree, tree.initial)[0]).status == "passed"


@pytest.mark.parametrize(
    ("formula", "mistake"),
    [
        ("-2/5 + 1.4 * sqrt(log(20) / 5)", None),
        ("2/5 + 1.4 * sqrt(log(20) / 5)", "fixed-viewpoint"),
        ("-2 + 1.4 * sqrt(log(20) / 5)", "ucb-total-for-mean"),
        ("-2/5 + 1.4 * sqrt(log10(20) / 5)", "ucb-log-base"),
        ("-2/5 + 1.4 * sqrt(log2(20) / 5)", "ucb-log-base"),
        ("-2/5 + 1.4 * log(20) / 5", "ucb-no-root"),
        ("-2/5 + 1.4 * sqrt(20 / 5)", "ucb-no-log"),
        ("-2/5 + 1.4 * sqrt(log(20 / 5))", "ucb-brackets"),
        ("-2/5 + sqrt(1.4 * log(20) / 5)", "ucb-brackets"),
    ],
)
def test_the_score_by_hand(formula, mistake):
    verdict = diagnose("ucb-by-hand", round(function("", f"return {formula}")(), 2))
    assert (verdict.status, verdict.mistake) == ("wrong" if mistake else "passed", mistake)


@pytest.mark.parametrize("column", "36")
def test_the_puzzles_two_columns_win_whatever_the_reply(column):
    game = ConnectFour()
    for reply in range(7):
        state = game.result(game.parse("4455" + column), reply)
        assert any(game.is_terminal(game.result(state, move)) for move in game.actions(state))


def test_the_puzzles_other_columns_do_not_win_so_soon():
    game = ConnectFour()
    for column in "12457":
        near = depth_limited(game, game.parse("4455" + column), 2, lambda state, player: 0)
        assert expectimax(near, near.initial)[0] == 0


TRAP = GameTree([[1, 1, 1, -1], [[1, -1], [1, -1]]])
GAME = TicTacToe()
THREAT = GAME.parse("XOX/.O./...")
STEPPERS = {
    "trap": partial(trace, mcts, TRAP, simulations=30, seed=1),
    "threat": partial(trace, mcts, GAME, THREAT, simulations=30, seed=11),
}


@pytest.mark.parametrize("stepper", STEPPERS)
def test_every_score_in_a_stepper_follows_the_lessons_formula(stepper):
    record, results = STEPPERS[stepper](), defaultdict(list)
    for simulation in record.simulations:
        expected = {
            child: fmean(result[record.game.to_move(node.state)] for result in results[child])
            + math.sqrt(2 * math.log(len(results[node])) / len(results[child]))
            for node in simulation.selected[:-1]
            for child in node.children
        }
        assert simulation.scores == pytest.approx(expected)
        for node in simulation.path:
            results[node].append(simulation.payoffs)
    assert record.simulations[-1].scores


def test_min_repeats_b4_until_max_leaves_the_trap():
    record = STEPPERS["trap"]()
    through_b = [each for each in record.simulations if each.path[1].action == 0]
    results = [each.payoffs[MAX] for each in through_b]
    assert fmean(results[:5]) > 0 > fmean(results)
    assert {each.path[2].action for each in through_b[5:]} == {3}
    assert record.move == 1


def test_the_tree_is_biggest_and_deepest_below_the_block():
    record = STEPPERS["threat"]()
    assert record.move == solve(GAME, THREAT)[1] == (2, 1)
    assert {visit.path[0] for visit in record if len(visit.path) > 2} == {(2, 1)}
    assert max(record.root.children, key=record.sizes.get).action == (2, 1)


def test_thirty_simulations_sometimes_miss_the_block():
    moves = [mcts(GAME, THREAT, simulations=30, seed=seed)[1] for seed in range(20)]
    assert 10 < moves.count((2, 1)) < 20


def test_the_picture_of_a_wrong_selection_shows_the_mean_of_every_node():
    children = [TreeNode("a1", MIN, 3, [2, -2]), TreeNode("a2", MIN, 1, [-1, 1])]
    words = pictured(TreeNode("", MAX, 4, [1, -1], children)).description
    assert all(part in words for part in ["N=4, mean 0.25", "n=3", "0.67", "n=1", "−1"])
