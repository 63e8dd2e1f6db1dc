"""Telling which form a tree is written in, and handing it to the reader for that form."""

import gc
import math
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import islice

from minimax_lessons.arguments import require_count
from minimax_lessons.formats.brackets import read_brackets
from minimax_lessons.formats.efg import read_efg
from minimax_lessons.formats.node import MAX_TEXT, Branching, Node
from minimax_lessons.formats.numerals import read_number
from minimax_lessons.formats.outline import MARGIN, lines_of, names_players, read_outline
from minimax_lessons.formats.tokens import Token, scan
from minimax_lessons.game import GameError


@contextmanager
def collector_paused() -> Iterator[None]:
    """Stop Python from searching a growing tree for garbage, which slows large ones by half."""
    was_running = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_running:
            gc.enable()


def read_tree(text: str, branching: Branching, vectors: bool | None) -> tuple[Node, list[str]]:
    """The root of the tree in `text`, and the players' names if it gives them."""
    if not isinstance(text, str):
        raise GameError("parse reads text. For lists use GameTree(lists), and for a file load.")
    if len(text) > MAX_TEXT:
        raise GameError(f"The text is longer than the limit of {MAX_TEXT:,} characters.")
    if vectors not in (None, True, False):
        raise GameError(f"vectors must be True or False, not {vectors!r}.")
    text = re.sub("\r\n?|[\v\f\x85\u2028\u2029]", "\n", text)
    text = re.sub("[\ufeff\u200b\u200e\u200f\u2060\xad\x1a]", "", text)  # none can be seen
    text = re.sub(r"(?m)^[,;]{2,}$", "", text)  # a spreadsheet's empty rows
    players: list[str] = []
    if re.match(r"\s*[EN]FG\s+\d", text):
        root, players = read_efg(text)
        nodes = [root]
    elif (bracketed := _bracketed(text)) is not None:
        nodes = read_brackets(bracketed, vectors)
    else:
        nodes, players = read_outline(text, vectors)
    return _root(nodes, branching), players


def _bracketed(text: str) -> str | None:
    """The text without any bullet before it if it is in brackets, or None if it is an outline."""
    margin = MARGIN.match(text)
    assert margin  # every part of it is optional
    start = list(islice(scan(text, start=margin.end()), 4))
    kinds = "".join(map(_letter, start))
    call = re.match(r"w[\[(](?!w[\])])", kinds) and start[0].touches(
        start[1]
    )  # B(3 12), not B(MIN)
    if call or re.match(r"[\[({]|w=w?[\[({]|w:[\[{]", kinds):
        return re.sub(r"\S", " ", margin[0]) + text[margin.end() :]
    if margin.lastgroup == "indent" and re.match("n[n,;](?![w:])", kinds):
        return text  # a row of leaves
    lines = list(islice(lines_of(text), 2))
    # Lines that are all level with each other, such as `A: B, C`, make a table.
    level = len(lines) == 2 and lines[0].level == lines[1].level and not lines[0].level[1]
    return text if level and kinds[1:2] in (":", "=", "a") and not names_players(lines[0]) else None


def _letter(token: Token) -> str:
    """n for a number, w for any other word, a for an arrow, and a mark for itself."""
    if token.kind == "quoted":
        return "w" if read_number(token.text) is None else "n"
    return token.kind[0]


def _root(nodes: list[Node], branching: Branching) -> Node:
    if not nodes:
        raise GameError("At line 1, column 1: there is no tree. Try [[3, 12], [2, 4]].")
    if len(nodes) == 1 and branching is None:
        return nodes[0]
    root = nodes[0] if len(nodes) == 1 else Node(nodes, where=nodes[0].where)
    leaves = root.content if isinstance(root.content, list) else [root]
    flat = not any(isinstance(leaf.content, list) for leaf in leaves)
    if len(nodes) > 1 and not flat:
        raise GameError(
            f"At {nodes[1].where}: a second tree starts here. Put everything in one pair of "
            "brackets, or indent it under one root (a title needs a # before it)."
        )
    if branching is None:
        raise GameError(
            f"At {root.where}: a row of {len(leaves)} leaves could be several trees. Set "
            "branching to the number of children that each node has, or add brackets."
        )
    if not flat:
        raise GameError(f"At {root.where}: branching is for a plain row of leaves. Leave it out.")
    for width in reversed(_widths(branching, len(leaves), root)):
        rows = (leaves[start : start + width] for start in range(0, len(leaves), width))
        leaves = [Node(row, where=row[0].where) for row in rows]
    leaves[0].player = root.player
    return leaves[0]


def _widths(branching: int | Sequence[int], leaves: int, root: Node) -> Sequence[int]:
    """The branching at each ply, from the root down."""
    if isinstance(branching, list | tuple):
        for width in branching:
            require_count("branching", width)
        widths = list(branching)
    else:
        require_count("branching", branching, least=2)
        widths = [branching]
        while math.prod(widths) < leaves:
            widths.append(branching)
    if (needed := math.prod(widths)) != leaves:
        raise GameError(
            f"At {root.where}: {leaves} leaves do not fill a tree of branching {branching}, which "
            f"needs {needed}. Check the leaves, or show the shape with brackets."
        )
    return widths
