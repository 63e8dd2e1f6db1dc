import re
from itertools import permutations

import pytest
from pypdf import PdfReader

from minimax_lessons import (
    MIN,
    GameError,
    GameTree,
    alphabeta,
    exam_tree,
    expectimax,
    minimax,
    right_to_left,
    trace,
)
from minimax_lessons.cli import main
from minimax_lessons.play.exam_tree import pruning_of
from tests.examples import full_tree


def cutoffs(tree):
    """Counted from the visited paths alone."""
    visited = {node.path: node.state for node in trace(alphabeta, tree)}
    inner = [(path, len(state.children)) for path, state in visited.items() if state.children]
    return sum((*path, width - 1) not in visited for path, width in inner)


def leaves_read_with_shallow_bounds(node, bound=None):
    """A search that knows only its parent's best so far. Returns (value, leaves read)."""
    if not node.children:
        return node.payoff, 1
    sign, best, read = 1 - 2 * node.player, None, 0
    for child in node.children:
        value, count = leaves_read_with_shallow_bounds(child, best)
        best, read = value if best is None or sign * value > sign * best else best, read + count
        if bound is not None and sign * best >= sign * bound:
            break
    return best, read


@pytest.mark.parametrize("seed", range(6))
def test_the_constraints_hold(seed):
    tree = exam_tree(seed=seed, plies=3, branching=3, min_cutoffs=5)
    leaves = trace(minimax, tree).leaves
    assert len(set(leaves)) == len(leaves) == 27 and cutoffs(tree) >= 5

    deep = exam_tree(seed=seed, plies=4, deep_cutoff=True, first=MIN)
    assert len(trace(alphabeta, deep).leaves) < leaves_read_with_shallow_bounds(deep.initial)[1]

    tied = exam_tree(seed=seed, plies=2, branching=(4, 3), ties=True)
    values = [minimax(tied, child)[0] for child in tied.initial.children]
    assert len(values) == 4 and values.count(max(values)) == 1


def test_a_seed_gives_the_same_tree_on_every_python():
    assert trace(minimax, exam_tree(seed=1, plies=3, branching=2, min_cutoffs=2)).leaves == [
        15,
        4,
        19,
        9,
        14,
        11,
        16,
        18,
    ]


def test_every_number_of_cutoffs_that_is_possible_is_granted():
    orders = list(permutations(range(8)))[::41]
    most = max(pruning_of(trace(alphabeta, full_tree(list(order), 2))).cutoffs for order in orders)
    assert cutoffs(exam_tree(plies=3, branching=2, min_cutoffs=most)) == most
    with pytest.raises(GameError, match="min_cutoffs"):
        exam_tree(plies=3, branching=2, min_cutoffs=most + 1)


@pytest.mark.parametrize(
    "options, cause",
    [
        ({"plies": 2, "min_cutoffs": 50}, "at most 1 cut-offs"),
        ({"plies": 3, "deep_cutoff": True}, "at least 4 plies"),
        ({"plies": 10**9}, "at most 256 leaves"),
        ({"branching": 1}, "branching must be"),
        ({"branching": (2, 2)}, "3 plies"),
    ],
)
def test_impossible_constraints(options, cause):
    with pytest.raises(GameError, match=cause):
        exam_tree(**options)


def test_each_student_gets_their_own_sheet_and_the_key_is_right(tmp_path, capsys):
    arguments = ["exam", "--count", "3", "--out", str(tmp_path), "--seed"]
    assert main([*arguments, "7"]) == 0
    trees = [GameTree.load(path) for path in sorted(tmp_path.glob("sheet-*.txt"))]
    assert len({tuple(trace(minimax, tree).leaves) for tree in trees}) == 3
    for tree, page in zip(trees, PdfReader(tmp_path / "key.pdf").pages, strict=True):
        record = trace(alphabeta, tree)
        assert (
            f"The value is {record.value}, and MAX plays a{record.move + 1}" in page.extract_text()
        )
        assert f"reads {', '.join(map(str, record.leaves))}." in page.extract_text()
    assert "The value is" not in PdfReader(tmp_path / "sheet-01.pdf").pages[0].extract_text()
    assert main([*arguments, "8"]) == 2
    assert "different exam" in capsys.readouterr().err


def exam(folder, options, tree=None):
    """Run the command, on `tree` if given. Returns the text of the first sheet and its key."""
    own = []
    if tree:
        (folder / "own.txt").write_text(tree, encoding="utf-8")
        own = ["--tree", str(folder / "own.txt")]
    if main(["exam", "--out", str(folder / "out"), *options.split(), *own]):
        return None
    pages = (PdfReader(folder / "out" / name).pages[0] for name in ("sheet-01.pdf", "key.pdf"))
    return [" ".join(page.extract_text().split()) for page in pages]


def test_the_usual_sheet_is_that_of_the_first_release(tmp_path):
    sheet, _ = exam(tmp_path, "--seed 7 --count 1")
    tree = exam_tree(seed="7/0", branching=[3, 2, 2], min_cutoffs=2)
    assert (tmp_path / "out/sheet-01.txt").read_bytes() == tree.outline().encode()
    for words in "from left to right", "when α ≥ β", "the node is given", "as text: [[[19, 2],":
        assert words in sheet


@pytest.mark.parametrize(
    "options, stated, answers",
    [
        ("", "when α ≥ β", ["reads 3, 5, 3, 1.", "Since 3 ≤ α, cut c2, c3."]),
        ("--strict", "when α > β", ["reads 3, 5, 3, 2, 1.", "Since 2 < α, cut c3."]),
        ("--right-to-left", "from right to left", ["reads 4, 1, 9, 2, 3, 5, 3."]),
        ("--bounds final", "has when it returns", ["β=1"]),
        ("--first min", "should MIN play", ["The value is 4, and MIN plays a3."]),
    ],
)
def test_each_convention_is_stated_and_followed(tmp_path, options, stated, answers):
    sheet, key = exam(tmp_path, options, "[[3, 5], [3, 2, 9], [1, 4]]")
    assert stated in sheet
    assert [answer for answer in answers if answer not in key] == []
    assert ("β=1" in key) == ("final" in options)


def test_the_key_names_the_branches_cut_from_the_right_and_every_best_move(tmp_path):
    _, key = exam(tmp_path, "--right-to-left", "[[7, 8, 1], [5, 6], [9, 5]]")
    assert "cut b2, b1." in key and "MAX plays a3 or a2." in key


@pytest.mark.parametrize("seed", range(6))
def test_cutoffs_are_counted_in_the_convention_asked_for(seed):
    options = {"seed": seed, "branching": 3, "min_cutoffs": 5, "ties": True}
    tree = exam_tree(**options, strict=True, right_to_left=True)
    record = trace(alphabeta, right_to_left(tree), strict=True)
    assert sum(len(node.children) < len(node.state.children) for node in record.nodes) >= 5


def test_an_expectimax_exam(tmp_path):
    sheet, key = exam(tmp_path, "--seed 3 --count 2 --search expectimax")
    tree = GameTree.load(tmp_path / "out/sheet-01.txt")
    value, move = expectimax(tree, tree.initial)
    assert f"The value is {value:g}, and MAX plays a{move + 1}." in key
    sums = re.findall(r"= (\S+) × (\d+) \+ (\S+) × (\d+) = (\S+)", key)
    assert len(sums) == 3
    for p, a, q, b, total in (map(float, terms) for terms in sums):
        assert (p + q, p * a + q * b) == pytest.approx((1, total))
    assert "expectimax" in sheet and "α" not in sheet and "as text" not in sheet


def test_a_tree_that_starts_with_chance_asks_for_no_move(tmp_path):
    tree = "Coin: chance\n  heads (1/3) -> 3\n  tails (2/3) -> 9"
    sheet, key = exam(tmp_path, "--search expectimax", tree)
    assert "Which move" not in sheet and "Coin = 1/3 × 3 + 2/3 × 9 = 7" in key


@pytest.mark.parametrize("option, size", [("", [595, 842]), ("--paper Letter", [612, 792])])
def test_paper(tmp_path, option, size):
    exam(tmp_path, f"--seed 1 --count 1 {option}")
    sheet, key = (PdfReader(tmp_path / f"out/{n}.pdf").pages[0] for n in ("sheet-01", "key"))
    assert key.mediabox[2:] == size and sheet.mediabox[2:] == size[::-1]


def test_another_convention_does_not_replace_a_key(tmp_path, capsys):
    assert exam(tmp_path, "--strict", "[[3], [3, 1]]")
    assert not exam(tmp_path, "", "[[3], [3, 1]]")
    assert "different exam" in capsys.readouterr().err


@pytest.mark.parametrize(
    "options, tree, cause",
    [
        ("--seed 1", None, "--seed and --count"),
        ("--seed 0", "[1, 2]", "--seed has no effect with --tree"),
        ("--seed 1 --count 1 --search expectimax --ties", None, "--ties has no effect"),
        ("--seed 1 --count 1 --search expectimax --strict", None, "no α or β"),
        ("--seed 1 --count 1 --search expectimax --plies 1", None, "at least 2 plies"),
        ("--seed 1 --count 1 --branching 4", None, "room for 36 leaves"),
        ("", "Coin: chance\n  h (0.5) -> 3\n  t (0.5) -> 9", "own.txt: This tree has chance"),
        ("", "[[[[[[[1, 2]]]]]]]", "6 plies"),
        ("--tree missing.txt", None, "Cannot read"),
    ],
)
def test_what_cannot_be_set_is_refused_before_anything_is_written(
    tmp_path, capsys, options, tree, cause
):
    assert not exam(tmp_path, options, tree)
    assert cause in capsys.readouterr().err and not (tmp_path / "out").exists()
