"""Exam sheets: a tree for each student, and a worked key."""

import re
from collections.abc import Iterator, Sequence
from math import isclose
from pathlib import Path
from typing import Any

from minimax_lessons.arguments import require_count
from minimax_lessons.drawing.dot import to_dot
from minimax_lessons.drawing.notation import chance, number, window
from minimax_lessons.drawing.pdf import A4, Page, to_pdf
from minimax_lessons.drawing.scene import Scene, game_scene, trace_scene
from minimax_lessons.formats.files import make_folder, write_file
from minimax_lessons.formats.position import Position
from minimax_lessons.game import CHANCE, MAX, MIN, GameError
from minimax_lessons.games.tree import GameTree
from minimax_lessons.play.exam_tree import chance_tree, exam_tree
from minimax_lessons.play.hand_search import HandSearch
from minimax_lessons.search.checked import minimax
from minimax_lessons.tracing.nodes import Trace

MAX_LEAVES, MAX_PLIES = 36, 6  # any more, and the numbers print too small
WHOLE = 10_000  # a node budget that folds nothing
USUAL = HandSearch()
Paper = tuple[float, float]  # the width and height of an upright page, in points


def random_trees(
    method: HandSearch = USUAL, *, seed: int, count: int, **constraints: Any
) -> list[GameTree]:
    """`count` different trees. The constraints are those of `exam_tree` or `chance_tree`."""
    require_count("count", count)
    if method.prunes:
        constraints |= {"strict": method.strict, "right_to_left": method.right_to_left}
    make = exam_tree if method.prunes else chance_tree
    trees: dict[str, GameTree] = {}
    for attempt in range(20 * count):
        tree = make(seed=f"{seed}/{attempt}", **constraints)
        _require_room(tree, "Lower --plies or --branching.")
        trees.setdefault(tree.outline(), tree)
        if len(trees) == count:
            return list(trees.values())
    raise GameError(f"This shape does not give {count} different trees. Add plies or branching.")


def own_tree(path: Path, method: HandSearch = USUAL, **options: Any) -> GameTree:
    """The tree in a file, if it suits a sheet. The options are those of `GameTree.load`."""
    tree = GameTree.load(path, **options)
    try:
        method.require_tree(tree)
        _require_room(tree, "Use a part of the tree.")
    except GameError as error:
        raise GameError(f"{path.name}: {error}") from None
    return tree


def write_exam(
    out: Path, trees: Sequence[GameTree], method: HandSearch = USUAL, *, paper: Paper = A4
) -> None:
    """Write sheet-NN.pdf and sheet-NN.txt for each tree, and key.pdf."""
    digits = max(2, len(str(len(trees))))
    sheets = {f"{index:0{digits}}": tree for index, tree in enumerate(trees, 1)}
    heading = "" if method == USUAL else f"# {_convention(method)}\n"
    texts = {f"sheet-{n}.txt": (heading + tree.outline()).encode() for n, tree in sheets.items()}
    if any(old.read_bytes() != texts.get(old.name) for old in out.glob("sheet-*.txt")):
        raise GameError(f"{out} holds a different exam, whose key would be lost. Choose another.")
    make_folder(out)
    for label, tree in sheets.items():
        write_file(out / f"sheet-{label}.pdf", to_pdf([_sheet(label, tree, method, paper)]))
    for name, text in texts.items():
        write_file(out / name, text)
    keys = (_key(label, tree, method, paper) for label, tree in sheets.items())
    write_file(out / "key.pdf", to_pdf(keys))


def _require_room(tree: GameTree, mend: str) -> None:
    depths = [depth for node, depth in tree.initial.walk() if not node.children]
    if len(depths) > MAX_LEAVES or max(depths) > MAX_PLIES:
        raise GameError(f"A sheet has room for {MAX_LEAVES} leaves and {MAX_PLIES} plies. {mend}")


def _convention(method: HandSearch) -> str:
    if not method.prunes:
        return f"Expectimax, {method.direction}."
    search = f"Alpha-beta, {method.direction}, cutting off when {method.cut_test}."
    return f"{search} Each node shows {_asked(method)}."


def _asked(method: HandSearch) -> str:
    when = "has when it returns" if method.bounds == "final" else "is given"
    return f"the α and β that the node {when}"


def _questions(tree: GameTree, method: HandSearch) -> str:
    mover = _root_mover(tree)
    which = f" Which move should {mover} play?   ________" if mover else ""
    facts = f"The leaves give MAX's utility. Search {method.direction}."
    if not method.prunes:
        return (
            f"△ is MAX, ▽ is MIN and ○ is chance. {facts}\n\n"
            f"1. Write each node's expectimax value in it, to two decimal places.{which}\n\n"
            "2. Below the tree, show how you found the value of each chance node."
        )
    return (
        f"△ is MAX and ▽ is MIN. {facts}\n\n"
        f"1. Write each node's minimax value in its triangle.{which}\n\n"
        f"2. Run alpha-beta, cutting off when {method.cut_test}. Beside each node that it visits, "
        f"write {_asked(method)}. Cross out every branch that is cut off.\n\n"
        "3. List the leaves that alpha-beta reads, in order.   ______________________________"
    )


def _sheet(label: str, tree: GameTree, method: HandSearch, paper: Paper) -> Page:
    page = Page(paper[1], paper[0])
    page.write(40, 24, f"Game tree search · sheet {label}", 15, weight="bold")
    page.write(page.width - 322, 28, "Name: ______________________________________")
    y = page.write(40, 54, _questions(tree, method))
    scene = game_scene(tree, [tree.initial], budget=WHOLE)
    for vertex in scene.vertices:
        if not vertex.children:
            vertex.value = number(tree.utility(vertex.state, MAX))
        elif method.prunes:
            vertex.note = "α=___ β=___"
    below = 60 if method.prunes else 130  # expectimax needs room for the sums
    page.draw(_in_black(scene), 30, y + 14, page.width - 60, page.height - y - 14 - below)
    page.write(40, page.height - 52, _as_text(tree), 9)
    return page


def _key(label: str, tree: GameTree, method: HandSearch, paper: Paper) -> Page:
    page, record = Page(*paper), method.trace(tree)
    full = (
        HandSearch(search=minimax, right_to_left=method.right_to_left).trace(tree)
        if method.prunes
        else record
    )
    working = list(_cutoffs(record) if method.prunes else _averages(record))
    width, room = page.width - 60, page.height - 240 - 13 * len(working)  # for the pictures

    y = page.write(40, 24, f"Key to sheet {label}", 15, weight="bold")
    if method != USUAL:
        y = page.write(40, y + 2, _convention(method), 9)
    y = page.write(40, y + 8, f"1. {_outcome(tree, full)}")
    height = min(240, 0.45 * room) if method.prunes else room
    y = page.draw(_in_black(trace_scene(full, budget=WHOLE)), 30, y + 6, width, height)
    if method.prunes:
        legend = "2. Dashed branches are cut off. ≤ and ≥ mark values that are only bounds."
        y = page.write(40, y + 8, legend)
        scene = trace_scene(record, budget=WHOLE, bounds=method.bounds)
        y = page.draw(_in_black(scene), 30, y + 6, width, min(300, room - height))
        y = page.write(54, y + 4, "\n".join(working) or "Nothing is cut off.", 9)
        names = ", ".join(node.state.name for node in record if not node.state.children)
        values = ", ".join(map(number, record.leaves))
        y = page.write(40, y + 8, f"3. Alpha-beta reads {values}. Those are the leaves {names}.")
    else:
        y = page.write(40, y + 8, "2. A chance node is worth the weighted average of its children.")
        y = page.write(54, y + 4, "\n".join(working) or "The tree has no chance node.", 9)
    page.write(40, y + 8, _as_text(tree), 9)
    return page


def _root_mover(tree: GameTree) -> str:
    player = tree.initial.player
    return "" if player is CHANCE else "MAX" if player == MAX else "MIN"


def _outcome(tree: GameTree, full: Trace) -> str:
    """The value, and every move that reaches it."""
    if not (mover := _root_mover(tree)):
        return f"The value is {number(full.value)}."
    best = [node.action for node in full.root.children if isclose(node.value, full.value)]
    moves = " or ".join(tree.initial.moves[action] for action in best)
    return f"The value is {number(full.value)}, and {mover} plays {moves}."


def _cutoffs(record: Trace) -> Iterator[str]:
    above, below = "><" if record.strict else "≥≤"
    for node in record.nodes:
        state, value = node.state, number(node.value)
        untried = record.game.actions(state)[len(node.children) :]
        if node.window and untried:
            test = f"{value} {above} β" if state.player == MAX else f"{value} {below} α"
            given, skipped = window(*node.window), ", ".join(state.moves[a] for a in untried)
            yield f"{state.name} is given {given} and finds {value}. Since {test}, cut {skipped}."


def _averages(record: Trace) -> Iterator[str]:
    for node in record.nodes:
        if node.state.player is CHANCE:
            odds = node.state.probabilities
            terms = (f"{chance(odds[c.action])} × {number(c.value)}" for c in node.children)
            yield f"{node.state.name} = {' + '.join(terms)} = {number(node.value)}"


def _in_black(scene: Scene) -> str:
    """The scene's DOT with white for every fill and black for all else, as a copier would want."""
    return re.sub(
        r'"#([0-9a-f])[0-9a-f]{5}"',
        lambda colour: '"white"' if colour[1] in "def" else '"black"',
        to_dot(scene),
    )


def _as_text(tree: GameTree) -> str:
    """The tree as nested lists, or nothing if lists cannot say all that the picture does."""
    lists = _as_lists(tree.initial)
    first = MIN if tree.initial.player == MIN else MAX
    return f"The tree as text: {lists}" if GameTree(lists, first=first) == tree else ""


def _as_lists(node: Position) -> Any:
    return list(map(_as_lists, node.children)) if node.children else node.payoff
