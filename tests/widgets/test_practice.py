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
    expectimax,
    maxn,
    minimax,
    practice,
    right_to_left,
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


def fail_soft(node, steps, strict, order, bounds, alpha=-inf, beta=inf):
    """Another separate alpha-beta, which lists each answer in any of the conventions."""
    if not node.children:
        return node.payoff
    if bounds == "given":
        steps += [(f"α at {node}", alpha), (f"β at {node}", beta)]
    found = []
    for move, child in list(zip(node.moves, node.children, strict=True))[::order]:
        tried = alpha < beta or (strict and alpha == beta)
        steps.append((f"branch {move} of {node}", "tried" if tried else "cut"))
        if tried:
            found.append(fail_soft(child, steps, strict, order, bounds, alpha, beta))
            if node.player == MIN:
                beta = min(beta, found[-1])
            else:
                alpha = max(alpha, found[-1])
    if bounds == "final":
        steps += [(f"α at {node}", alpha), (f"β at {node}", beta)]
    steps.append((f"value of {node}", min(found) if node.player == MIN else max(found)))
    return steps[-1][1]


@pytest.mark.parametrize("bounds", ["given", "final"])
@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize("strict", [False, True])
def test_every_convention_follows_an_independent_alphabeta(strict, order, bounds):
    for seed in range(6):
        tree, steps = exam_tree(seed=seed, plies=4, ties=True, first=seed % 2), []
        game = tree if order == 1 else right_to_left(tree)
        sheet = practice(game, search=alphabeta, strict=strict, bounds=bounds).sheet
        fail_soft(tree.initial, steps, strict, order, bounds)
        given = [(item["label"], [*item["accepted"], item["answer"]][0]) for item in sheet["key"]]
        assert given == [(label, str(answer)) for label, answer in steps]
        for item in sheet["key"]:  # a revealed answer must pass the marking
            assert item["answer"][0] not in "≤≥" or item["answer"][0] == item["sign"]
    assert ("α > β" in sheet["rules"]) == strict
    assert ("right to left" in sheet["rules"]) == (order == -1)
    assert ("when it returns" in sheet["rules"]) == (bounds == "final")


def test_a_final_bound_may_be_taken_before_the_update_only_at_a_node_that_stops():
    sheet = practice(GameTree([[7, 5], [6, 3, 1]]), search=alphabeta, bounds="final").sheet
    accepted = {item["label"]: set(item["accepted"]) for item in sheet["key"]}
    assert (accepted["β at B"], accepted["β at C"]) == ({"5"}, {"3", "6", "5"})


def test_expectimax_explains_a_chance_node():
    entry = key(GameTree([5, Node([2, 9], probabilities=[0.4, 0.6])]), expectimax)["value of C"]
    assert entry["reason"] == "0.4 × 2 + 0.6 × 9 = 6.2."
    assert "not equally likely" in dict(entry["slips"])["5.5"]


def test_a_tree_that_starts_with_chance_has_no_best_move_and_deals_chance_trees():
    widget = practice(GameTree(Node([2, 8], probabilities=[0.5, 0.5])), search=expectimax)
    assert widget.sheet["outcome"] == "The value is 5."
    widget.deals += 1
    assert [bool(child.probabilities) for child in widget.tree.initial.children] == [True] * 3


def test_a_new_tree_keeps_the_convention():
    widget = practice(right_to_left(TWO_PLY), search=alphabeta, strict=True, bounds="final")
    rules = widget.sheet["rules"]
    widget.deals += 1
    assert widget.tree != TWO_PLY and widget.sheet["rules"] == rules
    assert widget.sheet["key"][0]["label"] == "branch a3 of A"
    assert any(entry["answer"] == "cut" for entry in widget.sheet["key"])


def test_stored_work_belongs_to_one_tree_and_one_convention():
    def id(tree=TWO_PLY, search=alphabeta, **options):
        return practice(tree, search=search, **options).sheet["id"]

    others = [id(GameTree([1, 2])), id(right_to_left(TWO_PLY)), id(search=minimax)]
    assert len({id(), id(), id(strict=True), id(bounds="final"), *others}) == 6


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"strict": True}, "minimax has no α or β"),
        ({"search": expectimax, "bounds": "final"}, "expectimax has no α or β"),
        ({"search": alphabeta, "bounds": "last"}, '"given" or "final"'),
        ({"search": alphabeta, "strict": "no"}, "True or False"),
    ],
)
def test_a_convention_that_does_not_apply_is_refused(options, message):
    with pytest.raises(GameError, match=message):
        practice(TWO_PLY, **options)
