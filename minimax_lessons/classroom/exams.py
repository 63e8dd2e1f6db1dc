"""Exam sheets: a different tree for each student, and a worked key."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from minimax_lessons.arguments import require_count
from minimax_lessons.drawing.dot import to_dot
from minimax_lessons.drawing.notation import number, window
from minimax_lessons.drawing.pdf import A4, Page, to_pdf
from minimax_lessons.drawing.scene import Scene, game_scene, trace_scene
from minimax_lessons.formats.files import make_folder, write_file
from minimax_lessons.game import MAX, GameError
from minimax_lessons.games.tree import GameTree
from minimax_lessons.play.exam_tree import exam_tree
from minimax_lessons.search.checked import alphabeta, minimax
from minimax_lessons.tracing.nodes import Trace
from minimax_lessons.tracing.trace import trace

MAX_LEAVES = 36  # any more, and the numbers print too small
WHOLE = 10_000  # a node budget that folds nothing
QUESTIONS = """\
△ is MAX and ▽ is MIN. The leaves give MAX's utility. Search from left to right.

1. Write each node's minimax value in its triangle. Which move should MAX play?   ________

2. Run alpha-beta, cutting off when α ≥ β. Beside each node that it visits, write the α and β \
that the node is given. Cross out every branch that is cut off.

3. List the leaves that alpha-beta reads, in order.   ______________________________"""


def write_exam(out: Path, *, seed: int, count: int, **constraints: Any) -> None:
    """Write sheet-NN.pdf and sheet-NN.txt for each student, and key.pdf. See `exam_tree`."""
    require_count("count", count)
    trees = _different_trees(seed, count, constraints)
    if sum(not node.children for node, _ in trees[0].initial.walk()) > MAX_LEAVES:
        raise GameError(f"A sheet has room for {MAX_LEAVES} leaves. Lower --plies or --branching.")
    digits = max(2, len(str(count)))
    sheets = {f"{index:0{digits}}": tree for index, tree in enumerate(trees, 1)}
    texts = {f"sheet-{label}.txt": tree.outline().encode() for label, tree in sheets.items()}
    if any(old.read_bytes() != texts.get(old.name) for old in out.glob("sheet-*.txt")):
        raise GameError(f"{out} holds a different exam, whose key would be lost. Choose another.")
    make_folder(out)
    for label, tree in sheets.items():
        write_file(out / f"sheet-{label}.pdf", to_pdf([_sheet(label, tree)]))
    for name, text in texts.items():
        write_file(out / name, text)
    write_file(out / "key.pdf", to_pdf(_key(label, tree) for label, tree in sheets.items()))


def _different_trees(seed: int, count: int, constraints: dict[str, Any]) -> list[GameTree]:
    trees: dict[str, GameTree] = {}
    for attempt in range(20 * count):
        tree = exam_tree(seed=f"{seed}/{attempt}", **constraints)
        trees.setdefault(_as_lists(tree.initial), tree)
        if len(trees) == count:
            return list(trees.values())
    raise GameError(f"This shape does not give {count} different trees. Add plies or branching.")


def _sheet(label: str, tree: GameTree) -> Page:
    page = Page(A4[1], A4[0])
    page.write(40, 24, f"Game tree search · sheet {label}", 15, weight="bold")
    page.write(520, 28, "Name: ______________________________________")
    y = page.write(40, 54, QUESTIONS)
    scene = game_scene(tree, [tree.initial], budget=WHOLE)
    for vertex in scene.vertices:
        vertex.note = "α=___ β=___" if vertex.children else ""
    page.draw(_in_black(scene), 30, y + 14, page.width - 60, page.height - y - 74)
    page.write(40, page.height - 52, f"The tree as text: {_as_lists(tree.initial)}", 9)
    return page


def _key(label: str, tree: GameTree) -> Page:
    page, full, pruned = Page(*A4), trace(minimax, tree), trace(alphabeta, tree)
    y = page.write(40, 24, f"Key to sheet {label}", 15, weight="bold")
    move = tree.action_label(tree.initial, full.move)
    y = page.write(40, y + 8, f"1. The value is {number(full.value)}, and MAX plays {move}.")
    y = page.draw(_in_black(trace_scene(full, budget=WHOLE)), 30, y + 6, 535, 240)
    y = page.write(
        40, y + 8, "2. Dashed branches are cut off. ≤ and ≥ mark values that are only bounds."
    )
    y = page.draw(_in_black(trace_scene(pruned, budget=WHOLE)), 30, y + 6, 535, 300)
    y = page.write(54, y + 4, "\n".join(_cutoffs(pruned)), 9)
    names = ", ".join(node.state.name for node in pruned if not node.state.children)
    values = ", ".join(map(number, pruned.leaves))
    y = page.write(40, y + 8, f"3. Alpha-beta reads {values}. Those are the leaves {names}.")
    page.write(40, y + 8, f"The tree as text: {_as_lists(tree.initial)}", 9)
    return page


def _cutoffs(record: Trace) -> Iterator[str]:
    for node in record.nodes:
        state, value = node.state, number(node.value)
        if node.window and (skipped := ", ".join(state.moves[len(node.children) :])):
            test = f"{value} ≥ β" if state.player == MAX else f"{value} ≤ α"
            given = window(*node.window)
            yield f"{state.name} is given {given} and finds {value}. Since {test}, cut {skipped}."


def _in_black(scene: Scene) -> str:
    """The scene's DOT with white for every fill and black for all else, as a copier would want."""
    return re.sub(
        r'"#([0-9a-f])[0-9a-f]{5}"',
        lambda colour: '"white"' if colour[1] in "def" else '"black"',
        to_dot(scene),
    )


def _as_lists(node: Any) -> str:
    return f"[{', '.join(map(_as_lists, node.children))}]" if node.children else str(node.payoff)
