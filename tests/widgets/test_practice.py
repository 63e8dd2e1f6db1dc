import json
from math import inf

import pytest

from minimax_lessons import (
    MIN,
    GameError,
    GameTree,
    Node,
    TicTacToe,
    alphabeta,
    exam_tree,
    maxn,
    minimax,
    practice,
)

TWO_PLY = GameTree([[3, 12, 8], [2, 4, 6], [14, 5, 2]])


def key(tree, search=alphabeta):
    return {entry["label"]: entry for entry in practice(tree, search=search).sheet["key"]}


def fail_hard(node, alpha=-inf, beta=inf, steps=None):
    """A separate alpha-beta, which lists what a student of that convention would write."""
    if not node.children:
        return min(max(node.payoff, alpha), beta)
    steps += [(f"α at {node}", alpha), (f"β at {node}", beta)]
    low, high = alpha, beta
    for move, child in zip(node.moves, node.children, strict=True):
        steps.append((f"branch {move} of {node}", "tried" if low < high else "cut"))
        if low < high:
            value = fail_hard(child, low, high, steps)
            low, high = (low, value) if node.player == MIN else (value, high)
    steps.append((f"value of {node}", high if node.player == MIN else low))
    return steps[-1][1]


def test_minimax_asks_for_values_from_the_bottom_up():
    answers = [(label, entry["answer"]) for label, entry in key(TWO_PLY, minimax).items()]
    assert answers == [(f"value of {n}", v) for n, v in zip("BCDA", "3223", strict=True)]


@pytest.mark.parametrize("seed", range(12))
def test_the_key_follows_an_independent_alphabeta(seed):
    tree = exam_tree(seed=seed, plies=4, ties=seed % 3 == 0, first=seed % 2)
    entries, steps = key(tree), []
    fail_hard(tree.initial, steps=steps)
    assert list(entries) == [label for label, _ in steps]
    for label, written in steps:
        assert str(written) in [entries[label]["answer"], *entries[label]["accepted"]]


def test_a_cut_node_takes_either_convention_but_not_a_leaf_never_read():
    entry = key(GameTree([[5], [3, 1]]))["value of C"]
    assert (set(entry["accepted"]), entry["answer"]) == ({"3", "5"}, "≤ 3")
    assert "never read" in dict(entry["slips"])["1"]


def test_a_tie_cuts_and_the_hint_says_so():
    entry = key(GameTree([[3], [3, 0]]))["branch c2 of C"]
    assert entry["answer"] == "cut" and "tie" in entry["hint"]


def test_a_player_may_move_twice():
    tree = GameTree([Node([1, 9], player="MAX"), 5])
    assert key(tree, minimax)["value of B"]["answer"] == "9"


def test_the_picture_gives_nothing_away_and_the_sheet_is_strict_json():
    widget = practice(TWO_PLY, search=alphabeta)
    shown = widget.sheet["svg"] + widget.sheet["description"] + widget._preview()
    assert not any(clue in shown for clue in ["≤", "∞", "dasharray", "cut off", "#1a7f37"])
    assert json.loads(json.dumps(widget.sheet, allow_nan=False))["prunes"]


def test_labels_stay_text():
    label = '<b>&"\\N'
    widget = practice(GameTree(Node([1, 2], name=label, moves=[label, "b"])))
    assert "<b>" not in widget.sheet["svg"] + widget._preview()
    assert widget.sheet["key"][0]["label"] == f"value of {label}"


@pytest.mark.parametrize("tree", [[1, 2], [[[1, 2]], 3], [[[[[[1, 2]]]]]]])
def test_each_deal_is_new_and_has_something_to_cut(tree):
    widget, seen = practice(GameTree(tree, first=MIN), search=alphabeta), set()
    for _ in range(4):
        widget.deals += 1
        seen.add(widget.tree)
        assert widget.tree.initial.player == MIN
        assert any(entry["answer"] == "cut" for entry in widget.sheet["key"])
    assert len(seen) == 4


@pytest.mark.parametrize(
    ("tree", "search", "message"),
    [
        ([[1, 2], [3, 4]], minimax, "Wrap the lists in GameTree"),
        (TicTacToe(), minimax, "needs a GameTree"),
        (TWO_PLY, maxn, "minimax, alphabeta or expectimax"),
        (TWO_PLY, "alphabeta", "minimax, alphabeta or expectimax"),
        (GameTree([(1, 2, 3), (3, 2, 1)]), minimax, "two players"),
        (GameTree([5, [1, Node([1, 2], probabilities=[0.5, 0.5])]]), alphabeta, "chance"),
        (GameTree(3), minimax, "single leaf"),
        (GameTree(list(range(600))), minimax, "at most 600"),
    ],
)
def test_what_it_cannot_treat_is_refused_by_name(tree, search, message):
    with pytest.raises(GameError, match=message):
        practice(tree, search=search)
