"""A typed tree gives the value that its writer meant, or a question."""

import json
import random
import re
from fractions import Fraction
from math import inf

import pytest

from minimax_lessons import (
    GameError,
    GameTree,
    Node,
    alphabeta,
    expectimax,
    maxn,
    minimax,
    negamax,
    stepper,
    trace,
)


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("[{0.4: 3, 0.6: 9}, {0.9: 2, 0.1: 20}]", 6.6),
        ('[{"0.4": 3, "0.6": 9}, {"90%": 2, "10%": 20}]', 6.6),
        ("{0.4: 3, 0.6: 9}", 6.6),
        ("0.4 -> 3\n0.6 -> 9", 6.6),
        ("[{1.0: 3}, {1/2: [4, 8], 1/2: [6, 9]}]", 5),
        ("max(chance(0.5: 3, 0.5: 5), 2)", 4),
        ("max(chance(1: 3, 0: 5), 2)", 3),
        ("[(0.5 -> 3, 0.5 -> 5), 2]", 4),
        ("{'A': ['B', 2], 'B': {0.5: 'C', 0.5: 5}, 'C': [3, 7]}", 4),
        ("{'A': {'B': {0.5: 3, 0.5: 5}, 'C': 2}}", 4),
        ("A\n  0 -> 9\n  0.5 -> 3\n  0.5 -> 5", 4),
        ("A: MAX\n  0.5 -> 3\n  0.25 -> 5", 5),
        ("[{1: 3, 2: 9}, 1]", 3),
        ("[[3,100, 5],[2, 4]]", 3),
        ("tree = [[3,100 ,5],[2, 4]];", 3),
        ("[[-inf, 7], [inf, 2]]", 2),
        ("[[−∞, 7], [+Infinity, 2]]", 2),
        ("[[-math.inf, 7], [float('inf'), 2]]", 2),
        ("[[-float('inf'), 7], [float(\"-inf\"), 9], 2]", 2),
        ("A\n  B: -inf, 7\n  C\n    inf\n    2", 2),
        ('("A", None, ("B", 4), ("C", 7))', 7),
        ('["A", null, [["B", null, ["D", 4], ["E", 8]], ["C", 3]]]', 4),
        ("P2(P1(1, 9), P1(3, 5))", 5),
        ("P1(P2(1, 9), P3(3, 5))", 3),
    ],
)
def test_the_value_that_was_meant(text, value):
    tree = GameTree.parse(text)
    assert expectimax(tree, tree.initial)[0] == pytest.approx(value)
    assert GameTree.parse(tree.outline()) == tree


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("A\n  0.33 -> 3\n  0.33 -> 6\n  0.33 -> 9", "sum to 0.99, not 1"),
        ("0.33 -> 3\n0.33 -> 6\n0.33 -> 9", "sum to 0.99, not 1"),
        ("A\n  50%: 3\n  60%: 6", "sum to 1.1, not 1"),
        ("[{0.4: 3, 0.5: 9}, 1]", "sum to 0.9, not 1"),
        ("A\n  0.5 -> 3\n  6", "1 probabilities for 2 branches"),
        ("[{0.4: 3, else: 9}, 1]", "'else' is no probability"),
        ("A\n  heads 0.5 -> 3\n  tails 0.5 -> 6", "probabilities? If so"),
        ("A\n  p=1/3 -> 3\n  p=2/3 -> 6", "probabilities? If so"),
        ("A\n  heads (50%): 3\n  tails (50%): 6", "probabilities? If so"),
        ("A\n  0,4 -> 3\n  0,6 -> 6", "probabilities? If so"),
        ("[{40: 3, 60: 9}, 1]", "probabilities? If so"),
        ("[{3: 0.4, 9: 0.6}, 1]", "probabilities? If so"),
        ("max(chance((0.5, 3), (0.5, 5)), 2)", "chance(0.4: 3, 0.6: 9)"),
        ("[{0.5: [inf, 1], 0.5: -inf}, 1]", "cannot average an infinite payoff"),
        ("[[(0.4, 3), (0.6, 9)], 5]", "For a probability, write `chance("),
        ("[-(3), 1]", "minus sign"),
        ("['A', None, 3]", "'None' is no payoff"),
        ("tree = {'A': ['B', 'C']}\nvalues = {'B': 3, 'C': 5}", "in one dict"),
        ("{'A': ['B', 'C']}\n{'B': 3, 'C': 5}", "in one dict"),
        ('{"values": {"B": 3, "C": 5}, "edges": {"A": ["B", "C"]}}', "in one dict"),
        ("A\n  C\n    (1, 2, 3)\n    (3, 4, 1)", "or the player who moves there"),
        ("Player 0\n  Player 1: 1, 2\n  Player 1: 3, 4", "count the players from 1"),
        ('EFG 2 R "" { "1" "2" } t "" 1 "" { inf 0 }', "must be finite"),
    ],
)
def test_a_question_or_the_true_reason(text, words):
    with pytest.raises(GameError, match=rf"^At line \d+, column \d+: .*{re.escape(words)}"):
        GameTree.parse(text)


@pytest.mark.parametrize(
    "text",
    [
        "[[1, 2, 6], [4, 2, 3]]",
        "{{1, 2, 6}, {4, 2, 3}}",
        "['R', ['D', [1, 2, 6]], ['E', 4, 2, 3]]",
        "{'R': ['D', 'E'], 'D': [1, 2, 6], 'E': [4, 2, 3]}",
        "R\n  [1, 2, 6]\n  E: 4, 2, 3",
    ],
)
def test_vectors_may_have_any_brackets(text, nested):
    assert nested(GameTree.parse(text, vectors=True)) == [(1, 2, 6), (4, 2, 3)]


def test_an_outline_obeys_vectors_false(nested):
    assert nested(GameTree.parse("A\n  (1, 2)\n  (3, 4)", vectors=False)) == [[1, 2], [3, 4]]


@pytest.mark.parametrize(
    "form", ["{0}\n  {1}\n    {2}\n    {3}\n  {1}\n    {4}", "{0}[{1}[{2}, {3}], {1}[{4}, {4}]]"]
)
@pytest.mark.parametrize(
    "names", [("A", "C"), ("P1", "P3"), ("Agent_0", "Agent_2"), ("PlayerA", "PlayerC")]
)
def test_nodes_named_as_players_belong_to_them(form, names):
    tree = GameTree.parse(form.format(*names, (9, 9, 0), (5, 0, 9), (1, 1, 1)), vectors=True)
    assert maxn(tree, tree.initial)[0] == (5, 0, 9)


def test_nodes_lettered_level_by_level_take_turns():
    tree = GameTree.parse("A[B[D[(1,2,3), (3,2,1)], (0,0,0)], C[(1,1,1), (2,2,2)]]", vectors=True)
    assert [node.player for node, _ in tree.initial.walk() if node.children] == [0, 1, 2, 1]


def test_valid_json_reads_as_json(nested):
    rng = random.Random(0)

    def written(plies):
        if not plies or rng.random() < 0.2:
            return str(rng.choice([1, 5, 100, 250, -300, 0.5, 0]))
        rest = (rng.choice([",", ", ", " ,", "\n,"]) + written(plies - 1) for _ in range(3))
        return f"[{written(plies - 1)}{''.join(rest)}]"

    for text in (written(2) for _ in range(200)):
        assert nested(GameTree.parse(text)) == json.loads(text)


@pytest.mark.parametrize("search", [minimax, alphabeta, negamax, expectimax])
@pytest.mark.parametrize(("lists", "value"), [([[-inf, 7], [-inf]], -inf), ([[inf], [2]], inf)])
def test_infinite_payoffs_are_searched_and_shown(search, lists, value):
    tree = GameTree(lists)
    assert search(tree, tree.initial) == (value, 0)
    assert "∞" in stepper(trace(search, tree)).walkthrough["steps"][-1]["sentence"]


def test_gambit_takes_no_infinite_payoff(tmp_path):
    with pytest.raises(GameError, match="Save this tree as .txt"):
        GameTree([inf, 1]).save(tmp_path / "tree.efg")


@pytest.mark.parametrize(
    "odds", [[0.7, 1 - 0.7], [1 / 3] * 3, [0.1] * 10, [2**-0.5, 1 - 2**-0.5], [1e-20, 1.0]]
)
def test_gambit_gets_odds_that_sum_to_exactly_one(odds, tmp_path):
    tree = GameTree(Node([0] * len(odds), probabilities=odds))
    tree.save(path := tmp_path / "tree.efg")
    written = re.findall(r'"a\d+" (\S+)', path.read_text(encoding="utf-8"))
    assert sum(map(Fraction, written)) == 1
    assert GameTree.load(path) == tree


def test_gambit_gets_no_stray_spaces(tmp_path):
    tree = GameTree(
        Node([1, 2], name=" top", moves=["go  left", "stop "]), player_names=["A ", "B"]
    )
    tree.save(path := tmp_path / "tree.efg")
    labels = path.read_text(encoding="utf-8").split('"')[1::2]
    assert all(label == " ".join(label.split()) for label in labels)
    assert GameTree.load(path) == tree
