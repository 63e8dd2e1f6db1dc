"""The answers and the numbers in the prose of lesson 07, worked out by the search itself."""

import re
from math import ceil, floor
from pathlib import Path

import minimax_lessons as ml
from minimax_lessons import GameTree, TicTacToe, alphabeta, diagnose, draw, trace

LESSON = (Path(__file__).parents[2] / "notebooks/source/07_alpha_beta.py").read_text("utf-8")
FOUR_PLY = GameTree(
    [[[[16, 20], [2, 7]], [[10, 12], [17, 1]]], [[[4, 18], [8, 14]], [[15, 5], [13, 11]]]]
)


def visits(tree):
    return {visit.state.name: visit for visit in trace(alphabeta, tree)}


def unvisited(tree):
    return {node.name for node, _ in tree.initial.walk()} - visits(tree).keys()


def test_unread_leaves():
    tree = GameTree([[6, 9, 5], [7, 4, 8], [5, 10, 1], [11, 8, 12]])
    assert diagnose("unread-leaves", unvisited(tree)).status == "passed"


def test_bounds_on_entry():
    seen = visits(FOUR_PLY)
    keys = "alpha at I", "alpha at K", "beta at K", "alpha at M"
    answer = {key: getattr(seen[key[-1]], key.split()[0]) for key in keys}
    assert diagnose("bounds-on-entry", answer).status == "passed"


def test_leaves_read_and_the_four_cut_offs():
    assert diagnose("deep-cut-offs", trace(alphabeta, FOUR_PLY).leaves).status == "passed"
    seen = visits(FOUR_PLY)
    stopped = [n for n, v in seen.items() if any(c.name not in seen for c in v.state.children)]
    assert stopped == ["I", "C", "L", "M"]
    without_the_1 = [leaf for leaf in trace(alphabeta, FOUR_PLY).leaves if leaf != 1]
    assert diagnose("deep-cut-offs", without_the_1).mistake == "high-leaf-cuts-at-min"


def test_how_deep():
    def deepest(leaves):
        return max(d for d in range(30) if leaves(d) <= 2_000_000)

    answer = {
        "minimax": deepest(lambda d: 10**d),
        "alphabeta": deepest(lambda d: 10 ** ceil(d / 2) + 10 ** floor(d / 2) - 1),
    }
    assert diagnose("how-deep", answer).status == "passed"


def test_the_three_ply_tree_has_a_cut_off_of_each_kind():
    tree = GameTree([[[4, 7], [9, 2]], [[1, 6], [10, 0]]])
    seen = visits(tree)
    assert unvisited(tree) == set("KGNO")
    assert (seen["E"].beta, seen["E"].value, seen["C"].alpha, seen["C"].value) == (7, 9, 7, 6)


def test_the_deep_cut_off():
    tree = GameTree([5, [[[3, 9], 7], 8]])
    assert unvisited(tree) == {"I"}
    assert [visits(tree)[name].alpha for name in "CDF"] == [5, 5, 5]
    assert alphabeta(tree, tree.initial) == (7, 1)


def test_a_thirtieth_of_the_work():
    assert round(549_946 / len(trace(alphabeta, TicTacToe()))) == 30


def test_each_call_for_another_textbook_draws_another_picture():
    tree = GameTree([[3, 5], [3, 1, 9]])
    calls = re.findall(r"^# \| .* \| `(draw\(.*)` \|$", LESSON, re.M)
    names = {"draw": draw, "trace": trace, "ml": ml, "tree": tree}
    pictures = [eval(call, names) for call in [*calls, "draw(trace(ml.alphabeta, tree))"]]
    assert len({picture._repr_html_() for picture in pictures}) == 4


def test_what_the_prose_says_of_the_chart():
    cell = next(cell for cell in LESSON.split("# %%") if "def average_leaves" in cell)
    names = {"trace": trace, "ml": ml, "GameTree": GameTree}
    exec(cell, names)
    worst, random, best = (names[f"{order}_order"][-1] for order in ("worst", "random", "best"))
    assert worst > 0.8 * 3**7
    assert 6 < random / best < 7
