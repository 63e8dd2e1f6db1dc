"""Trees as people type and paste them."""

import json
import re
import subprocess
import sys

import pytest

from minimax_lessons import CHANCE, MAX, MIN, GameError, GameTree, Node, expectimax, minimax

TREE = [[5, -7], [1, 9]]
OUTLINE = "A\n  B\n    5\n    -7\n  C\n    1\n    9\n"


@pytest.mark.parametrize(
    "text",
    [
        "[[5,-7],[1,9]]",
        "[[5 -7]\n [1 9]]",
        "((5, -7), (1, 9))",
        "{{5, -7}, {1, 9}};",
        "[[5; -7]; [1; 9]].",
        "[[5,\u00a0–7],\u202f[+1,\t9]]\u200b",
        "[[5, —7], [2/2, 9e0]]",
        "[['5', '-7'], ['1', '9']]",
        "• [[5, −7], [1, 9]]",
        "```python\ngame_tree = [\n  [5, -7],  # B's leaves\n  [1, 9],  // C\n]\n```",
        "t = ((5 -7) (1 9))",
        "t =\r[[5, -7],\v[1, 9]]",
        "Tree: [[5, -7], [1, 9]]",
        "tree = GameTree([[5, -7], [1, 9]])",
        "np.array([[5, -7], [1, 9]])",
        "max(min(5, -7), min(1, 9))",
        "MAX[MIN[5, -7], MIN[1, 9]]",
        "(A (B 5 -7) (C (F 1) (G 9)))",
        "A(B(5, -7), C(1, 9))",
        "('A', [('B', [5, -7]), ('C', [1, 9])])",
        "[‘A’, [“B”, (’D’, 5), („E“, −7)], [«C», 1, 9]]",
        '["A", ["B", ["D", 5], ["E", -7]], ["C", 1, 9]]',
        "{'B': [5, -7], 'A': ['B', 'C'], 'C': ['F', 9], 'F': 1}",
        "{'A': {'B': {'D': 5, 'E': -7}, 'C': [1, 9]}}",
        "{'A': {'a1': 'B', 'a2': 'C'}, 'B': {'b1': 5, 'b2': -7}, 'C': [1, 9]}",
        "{'B': [5, -7], 'C': [1, 9]}",
        '{"name": "A", "value": null, "children": [{"children": [5, -7]},'
        ' {"type": "min", "children": [{"value": 1, "children": []}, {"id": "G", "value": 9}]}]}',
        "A = [B, C]\nB = [5, -7]\nC = [1, 9]",
        "A: B, C\nB: 5, -7\nC: 1, 9",
        "A → B C\nB → 5 -7\nC → 1 9",
        OUTLINE,
        OUTLINE.replace("  ", "\t"),
        OUTLINE.replace(" ", "\u00a0").replace("\n", " \r\n\r\n"),
        "# Week 6\n\n    A\n       B: 5 -7\n       C: [1, 9]  # the second move",
        "A\n  B\n    5 -7\n  C\n    [1, 9]",
        "A\n  5 -7\n  1, 9",
        "{A: {children: [B, C]}, B: {player: min, children: [5, -7]}, C: [1, 9]}",
        "MAX\n  MIN: 5, -7\n  MIN: 1, 9",
        "A (MAX)\n  B (MIN)\n    D 5\n    E = -7\n  MIN C\n    F: 1\n    G (9)",
        "A(MAX)\n  left → ▽\n    5\n    -7\n  right => C:\n    1\n    9",
        "- A\n  - B\n    - 5\n    - -7\n  - C\n    - 1\n    - 9",
        "A\n* B\n  * 5\n  * −7\n* C\n  * 1\n  * 9",
        "•\tA\no\tB\n\uf0a7\t5\n\uf0a7\t–7\no\tC\n\uf0a7\t1\n\uf0a7\t9",
        "1.\tA\na.\tB\ni.\t5\nii.\t-7\nb.\tC\ni.\t1\nii.\t9",
        "A\n├── B\n│   ├── 5\n│   └── -7\n└── C\n    ├── 1\n    └── 9",
        "A\n|-- B\n|   |-- 5\n|   `-- -7\n`-- C\n    |-- 1\n    `-- 9",
    ],
)
def test_every_form_gives_the_same_tree(text, nested):
    tree = GameTree.parse(text)
    assert nested(tree) == TREE
    assert minimax(tree, tree.initial) == (1, 1)


@pytest.mark.parametrize(
    "text",
    ["5 -7 1 9", "5,-7,1,9", "5\t–7\t1\t9\r\n", "5\n-7\n1\n9", "5; -7;\n  1; 9", "[5, -7, 1, 9]"]
    + ["leaves: 5 -7 1 9", "• 5\n• -7\n• 1\n• 9", '"5","-7"\n,,\n"1","9"', "5.0E+00,-7\n1,9"],
)
def test_branching_shapes_a_row_of_leaves(text, nested):
    assert nested(GameTree.parse(text, branching=2)) == TREE


def test_branching_may_differ_by_ply(nested):
    assert nested(GameTree.parse("1 2 3 4 5 6", branching=(2, 3))) == [[1, 2, 3], [4, 5, 6]]


def test_vectors_decides_what_round_brackets_hold(nested):
    assert nested(GameTree.parse("[(5, -7), (1, 9)]", vectors=False)) == TREE
    assert nested(GameTree.parse("[(5, -7), (1, 9)]", vectors=True)) == [(5, -7), (1, 9)]
    assert GameTree.parse("(1,2,6) (4,2,3)", branching=2, vectors=True).players == 3


def test_names_moves_and_movers_are_kept():
    tree = GameTree.parse("{'Top': {'go left': 'MIN node', 'stop': 4}, 'MIN node': [1, 2]}")
    assert [child.name for child in tree.initial.children] == ["MIN node", "stop"]
    assert tree.initial.moves[0] == "go left"
    twice = GameTree.parse("MAX[MAX[1, 9], 5]")
    assert minimax(twice, twice.initial) == (9, 0)


@pytest.mark.parametrize(
    "text",
    ["Minimizer\n  Maximiser: 5, -7\n  Maximiser: 1, 9", "MIN1\n  MAX1: 5, -7\n  MAX 2: 1, 9"]
    + ["Player 2\n  5, -7\n  1, 9", "MIN = [[5, -7], [1, 9]]", "min1(max1(5, -7), max2(1, 9))"],
)
def test_a_name_may_say_that_min_starts(text):
    tree = GameTree.parse(text)
    assert minimax(tree, tree.initial) == (5, 0)


def test_first_applies_only_where_the_text_does_not_say():
    assert GameTree.parse(OUTLINE, first=MIN).initial.player == MIN
    assert GameTree.parse("A: MAX\n  1\n  2", first=MIN).initial.player == MAX
    assert GameTree.parse("players: Ann, Bob\nBob\n  1\n  2").initial.player == MIN


@pytest.mark.parametrize(
    "text",
    [
        "A: chance\n  heads (1/4) -> 8\n  tails (3/4) -> 4",
        "chance\n  0.25 -> 8\n  0.75 -> 4",
        "Coin\n  0.25 -> 8\n  0.75 -> 4",
        "CHANCE\n  1/4: 8\n  3/4: 4",
        "A\n  (25%) -> 8\n  (¾) -> 4",
    ],
)
def test_probabilities(text):
    tree = GameTree.parse(text)
    assert tree.initial.player is CHANCE
    assert expectimax(tree, tree.initial) == (5, None)


def test_the_outline_is_plain_where_it_can_be():
    dice = Node([1, 0.5], name="a die", moves=["six", "<6"], probabilities=[1 / 6, 5 / 6])
    assert GameTree([dice, -2], player_names=["Ann", "Bob"]).outline() == (
        "players: Ann, Bob\n"
        "A: Ann\n"
        "  a1 -> a die: chance\n"
        "    six (1/6) -> C: 1\n"
        '    "<6" (5/6) -> D: 0.5\n'
        "  a2 -> B: -2\n"
    )


@pytest.mark.parametrize(
    ("text", "line", "column", "words"),
    [
        ("", 1, 1, "no tree"),
        ("# only a comment", 1, 1, "no tree"),
        ("[[5, 7],\r\n [1, 9", 2, 2, "left open"),
        ("[5, 7]]", 1, 7, "closes nothing"),
        ("[[5, 7), 1]", 1, 7, "does not match the [ at line 1, column 2"),
        ("[[5, 7], []]", 1, 10, "no moves and no value"),
        ("[5,, 7]", 1, 4, "missing"),
        ("[nan, 7]", 1, 2, "'nan' is no payoff"),
        ('["n/a", 7, 8]', 1, 2, "'n/a' is no payoff"),
        ("A\n  1\n  #DIV/0!\n  2", 3, 3, "'#DIV/0!' is no payoff"),
        ("[1O, 7, 8]", 1, 2, "'1O' is no payoff"),
        ("[5, - 7]", 1, 5, "no payoff"),
        ("[5, 3²]", 1, 5, "no payoff"),
        ("[5, 1/0]", 1, 5, "no payoff"),
        ("[5, 'D]", 1, 5, "never closed"),
        ("[1,5; 2,5]", 1, 2, "one number or two"),
        ("[1\u202f500, 250]", 1, 2, "one number or two"),
        ("[[x, 3, 8], [2, 4, 6]]", 1, 3, "a leaf or a name"),
        ("max(avg(5, 7), 1)", 1, 8, "probability for each"),
        ("[1,000, 2,250]", 1, 2, "one number or two"),
        ("A\n  1,5\n  2", 2, 3, "one number or two"),
        ("[(5, 7), (1, 9)]", 1, 2, "vectors=True"),
        ("5 7 1 9", 1, 1, "branching"),
        ("[5, 7]\n[1, 9]", 2, 1, "second tree"),
        ("Week 6\n[[5, 7], [1, 9]]", 2, 1, "title"),
        ("Week 6\n" + OUTLINE, 2, 1, "title"),
        ("{'A': ['B'], 'B': ['C'], 'C': ['B']}", 1, 14, "cycle B, C, B"),
        ("{'A': ['B', 'Z'], 'B': [1]}", 1, 13, "'Z'"),
        ("{'A': ['B'], 'B': [1], 'Z': [2]}", 1, 24, "not below the root"),
        ("{'A': [1], 'A': [2]}", 1, 12, "twice"),
        ("{0: [1, 2], 1: [5, 7]}", 1, 2, "name or a payoff"),
        ("A\n    B\n      1\n  C\n      2", 4, 3, "line it up"),
        ("A\n  B\n  3", 2, 3, "no moves and no value"),
        ("A\n  B: 3\n    3", 2, 6, "indented below"),
        ("A\n  5\n  - 7", 2, 3, "indented below"),
        ("A\n  - 7\n  5", 2, 5, "indented below"),
        ("A\n  Leaf 1 5\n  Leaf 2 7", 2, 3, "colon"),
        ("A: Ann\n  1", 1, 1, "no player 'Ann'"),
        ("players: Ann\nA\n  1", 1, 1, "different"),
        ("A: chance\n  0.3 -> 1\n  0.3 -> 2", 1, 1, "sum to 0.6"),
        ("A: chance\n  1\n  2", 1, 1, "probability for each"),
        ("A\n  (1, 2)\n  3", 3, 3, "unlike those before"),
    ],
)
def test_errors_say_where_and_why(text, line, column, words):
    with pytest.raises(GameError, match=f"line {line}, column {column}: .*{re.escape(words)}"):
        GameTree.parse(text)


@pytest.mark.parametrize(
    ("text", "options", "words"),
    [
        ("1 2 3 4 5", {"branching": 2}, "5 leaves do not fill a tree of branching 2"),
        ("1 2", {"branching": 1}, "2 or more"),
        ("1 2", {"branching": "2"}, "whole number"),
        ("[[1], [2]]", {"branching": 2}, "Leave it out"),
        ("[1, 2]", {"vectors": "yes"}, "True or False"),
        ("[1, 2]", {"first": 2}, "no player 2"),
        ([1, 2], {}, "reads text"),
    ],
)
def test_bad_options(text, options, words):
    with pytest.raises(GameError, match=words):
        GameTree.parse(text, **options)


def test_text_is_never_evaluated(tmp_path):
    with pytest.raises(GameError):
        GameTree.parse(f"[open({str(tmp_path / 'made')!r}, 'w').write('x'), 1]")
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_files_saved_on_windows(encoding, tmp_path, nested):
    text = OUTLINE.replace("A", "Départ").replace("-", "–").replace("\n", "\r\n")
    (tmp_path / "tree.txt").write_bytes(text.encode(encoding))
    tree = GameTree.load(tmp_path / "tree.txt")
    assert (tree.initial.name, nested(tree)) == ("Départ", TREE)


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"]
)
@pytest.mark.parametrize(
    "text",
    ["é: 3, 4", "[–3, ½]", "“Ñandú”: 3, 4", "€: 1, 2", "Zoë\n  café -> 3\n  thé -> –4\n", "60"],
)
def test_short_files_with_accents(text, encoding, tmp_path):
    (tmp_path / "tree.txt").write_bytes(text.encode(encoding))
    assert GameTree.load(tmp_path / "tree.txt") == GameTree.parse(text)


def test_another_encoding_is_named(tmp_path):
    (path := tmp_path / "tree.txt").write_bytes("Корень: 3, 4".encode("cp1251"))
    assert GameTree.load(path, encoding="cp1251").initial.name == "Корень"
    for encoding in "utf-8", "no such", 8:
        with pytest.raises(GameError, match=f"tree.txt with encoding={encoding!r}"):
            GameTree.load(path, encoding=encoding)


def test_importing_the_package_loads_no_parser():
    code = "import sys, minimax_lessons; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], encoding="utf-8").split()
    parts = {name.split(".")[-1] for name in loaded if name.startswith("minimax_lessons.formats.")}
    assert parts <= {"files", "node", "position"}


def test_file_errors_name_the_file(tmp_path):
    (tmp_path / "open.txt").write_bytes(b"[1, 2")
    (tmp_path / "slides.pptx").write_bytes(b"PK\3\4\x14\0\0\0")
    for name, words in ("open.txt", "left open"), ("slides.pptx", "plain text"), ("absent", ""):
        with pytest.raises(GameError, match=f"{name}.*{words}"):
            GameTree.load(tmp_path / name)
    with pytest.raises(GameError, match="Cannot write"):
        GameTree(TREE).save(tmp_path / "absent" / "tree.txt")


def test_the_outside_collection_of_trees(outside_data, nested):
    entries = json.loads((outside_data / "typed_forms.json").read_bytes())["trees"]
    causes = ["left open", "no moves and no value", "'nan' is no payoff", "5 leaves do not fill"]
    causes += ["ambiguous. Set vectors=", "cycle A, B, A"]
    for entry in entries:
        if "tree" in entry:
            assert (
                nested(GameTree.parse(entry["text"], **entry.get("options", {}))) == entry["tree"]
            )
        else:
            with pytest.raises(GameError, match=rf"line \d+, column \d+: .*{causes.pop(0)}"):
                GameTree.parse(entry["text"], **entry.get("options", {}))
    assert not causes
