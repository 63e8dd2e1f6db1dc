"""Input up to the limits is read, and input past them is refused."""

import gc

import pytest

from minimax_lessons import GameError, GameTree
from minimax_lessons.formats.node import MAX_DEPTH, MAX_NODES, MAX_PLAYERS, MAX_TEXT

HEAD = 'EFG 2 R "" { "1" "2" }\n'
CHAINS = {
    "lists": lambda n: "[" * n + "7" + "]" * n,
    "named": lambda n: "('A', [" * n + "('A', 7)" + "])" * n,
    "calls": lambda n: "A(" * (n + 1) + "7" + ")" * (n + 1),
    "keys": lambda n: "{'A': " * (n + 1) + "7" + "}" * (n + 1),
    "records": lambda n: "{children: [" * n + "{value: 7}" + "]}" * n,
    "table": lambda n: "".join(f"n{i}: n{i + 1}\n" for i in range(n)) + f"n{n}: 7",
    "outline": lambda n: "".join(" " * i + "A\n" for i in range(n)) + " " * n + "7",
    "efg": lambda n: HEAD + "".join(f'p "" 1 {i} {{"a"}} 0\n' for i in range(n)) + 't "" 0',
}


@pytest.mark.parametrize("form", CHAINS)
def test_depth(form):
    tree = GameTree.parse(CHAINS[form](MAX_DEPTH))
    assert max(depth for _, depth in tree.initial.walk()) == MAX_DEPTH
    assert GameTree.parse(tree.outline()) == tree
    for plies in MAX_DEPTH + 1, 2 * MAX_DEPTH, 3000:
        with pytest.raises(GameError, match="deeper than the limit"):
            GameTree.parse(CHAINS[form](plies))


HUGE = {
    "text": lambda: " " * MAX_TEXT + "1",
    "lists": lambda: "[" + "1," * MAX_NODES + "]",
    "outline": lambda: "A\n" + " 1\n" * MAX_NODES,
    "one line": lambda: "A\n B:" + " 1" * MAX_NODES,
    "efg": lambda: HEAD + 't "" 0\n' * (MAX_NODES + 1),
    "doubling": lambda: "".join(f"n{i}: n{i + 1} n{i + 1}\n" for i in range(99)) + "n99: 1",
    "players": lambda: "A: (" + "1, " * (MAX_PLAYERS + 1) + ")",
}


@pytest.mark.parametrize("form", HUGE)
def test_size(form):
    with pytest.raises(GameError, match="the limit"):
        GameTree.parse(HUGE[form]())
    assert gc.isenabled()


def test_a_huge_file(tmp_path):
    (tmp_path / "huge.txt").write_bytes(b" " * (MAX_TEXT + 1))
    with pytest.raises(GameError, match="the limit"):
        GameTree.load(tmp_path / "huge.txt")


@pytest.mark.parametrize(
    "number", ["1e999999999", "1e999999999%", "9" * 5000, "9" * 390 + "/1", "1e300"], ids=len
)
def test_huge_numbers(number):
    with pytest.raises(GameError, match="no payoff"):
        GameTree.parse(f"[1, {number}]")


@pytest.mark.parametrize("start", ["", "[", "A\n ", HEAD], ids=len)
@pytest.mark.parametrize("piece", [" ", "\n", "-", "|", "\\", "1", "“", "a ", "(", "- "])
def test_long_runs_of_one_thing_do_not_stall_a_pattern(start, piece):
    with pytest.raises(GameError):
        GameTree.parse(start + piece * 30_000 + '"')
