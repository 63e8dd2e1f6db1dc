"""Lesson 05's checks, tried on model-written answers, and the numbers in its prose."""

import re
from functools import cache
from pathlib import Path
from statistics import mean

import pytest

from minimax_lessons import MAX, MIN, GameTree, TicTacToe, diagnose, minimax, trace

GAME = TicTacToe()


def children(game, state):
    return [game.result(state, action) for action in game.actions(state)]


def counter(leaf, inner):
    def count(game, state):
        if game.is_terminal(state):
            return leaf
        return inner + sum(count(game, child) for child in children(game, state))

    return count


def visited(game, state):
    queue = [state]
    for node in queue:
        queue += children(game, node)
    return queue


@pytest.mark.parametrize("answer", [counter(1, 1), lambda *at: len(visited(*at))])
def test_right_counts_pass(answer):
    verdict = diagnose("count-nodes", answer)
    assert verdict.status == "passed" and not verdict.borrowed


@pytest.mark.parametrize(
    ("answer", "mistake"),
    [
        (counter(1, 0), "leaves-only"),
        (counter(0, 1), "leaves-left-out"),
        (lambda *at: len(visited(*at)[1:]), "root-left-out"),
        (lambda *at: len(set(visited(*at))), "states-taken-for-nodes"),
        (lambda *at: 1 + len(children(*at)), "one-level-only"),
    ],
)
def test_wrong_counts_are_named(answer, mistake):
    verdict = diagnose("count-nodes", answer)
    assert (verdict.status, verdict.mistake) == ("wrong", mistake)


def test_the_questions_agree_with_a_calculation():
    lists = [[3, 4, 8], [2, 12, 13], [0, 9, 30]]
    payoffs = {
        f"{style} move, {opponent} MIN": reply(max(lists, key=expect))
        for style, expect in [("safe", min), ("greedy", mean)]
        for opponent, reply in [("perfect", min), ("random", mean)]
    }
    assert diagnose("safe-or-greedy", payoffs).status == "passed"

    search = trace(minimax, GameTree([[[0] * 5] * 5] * 5))
    deepest = 1 + max(len(visit.path) for visit in search)
    costs = {"leaves": len(search.leaves), "nodes": len(search), "calls in progress": deepest}
    assert diagnose("cost-a-search", costs).status == "passed"

    speeds = {"ordinary": 10**6, "fast": 10**9}
    plies = {name: max(m for m in range(20) if 35**m <= 180 * n) for name, n in speeds.items()}
    assert diagnose("faster-computer", plies).status == "passed"


@cache
def value(state):
    if GAME.is_terminal(state):
        return GAME.utility(state, MAX)
    return (max if GAME.to_move(state) == MAX else min)(map(value, children(GAME, state)))


@cache
def chance(utility, state, me, cunning=False):
    """Against random play, taking the first of the best moves or, if cunning, the likeliest."""
    if GAME.is_terminal(state):
        return float(GAME.utility(state, me) == utility)
    below = children(GAME, state)
    if GAME.to_move(state) != me:
        return mean(chance(utility, child, me, cunning) for child in below)
    safe = [chance(utility, child, me, cunning) for child in below if value(child) == value(state)]
    return max(safe) if cunning else safe[0]


@pytest.mark.parametrize(
    ("move", "worth", "wins", "losses"),
    [((0, 0), 0, 81, 0), ((1, 1), 0, 88, 0), ((2, 0), 1, 95, 3)],
)
def test_replies_to_the_edge_opening(move, worth, wins, losses):
    state = GAME.result(".X./.../...", move)
    assert value(state) == worth
    assert [round(100 * chance(utility, state, MIN)) for utility in (1, -1)] == [wins, losses]


def test_the_gamble_wins_most_often():
    replies = children(GAME, ".X./.../...")
    assert max(replies, key=lambda s: chance(1, s, MIN)) == ".X./.../O.."


def test_the_challenge_improves_on_minimax_as_o_but_not_as_x():
    assert round(100 * chance(1, GAME.initial, MIN), 1) == 80.6
    assert round(100 * chance(1, GAME.initial, MIN, cunning=True), 1) == 91.6
    assert chance(1, GAME.initial, MAX, cunning=True) == pytest.approx(chance(1, GAME.initial, MAX))


def test_only_the_centre_answers_a_corner():
    assert [s for s in children(GAME, "X../.../...") if value(s) == 0] == ["X../.O./..."]


def test_sizes_quoted_in_the_prose():
    lesson = (Path(__file__).parents[2] / "notebooks/source").glob("05_*.py")
    source, tree, chess = next(lesson).read_text(encoding="utf-8"), 0, {}
    text = source.replace("\n# ", " ")
    for _ in range(6):
        tree = [tree] * 4
    assert f"the search visits {len(trace(minimax, GameTree(tree))):,} nodes" in text
    exec(re.search(r"^b, m = .*\nyears = .*", source, re.M)[0], chess)
    assert f"a number of years with {len(str(int(chess['years'])))}" in text
