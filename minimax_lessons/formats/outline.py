"""Our own form: a line for each node, indented under its parent, as in `a1 -> B: MIN`."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from minimax_lessons.formats.node import MAX_DEPTH, TOO_DEEP, Node, is_only_a_role, role_of
from minimax_lessons.formats.numerals import read_number, write_number
from minimax_lessons.formats.position import Position
from minimax_lessons.formats.tokens import (
    Token,
    escape,
    is_odds,
    refuse_decimal_commas,
    refuse_hidden_odds,
    require_few,
    scan,
    unescape,
)
from minimax_lessons.game import CHANCE, GameError

MARGIN = re.compile(
    r"(?P<indent>[\s|─-╿]*(?:(?:[+`\\]|(?<=\|))--+\s+)?)"  # lines drawn as by `tree` count as space
    r"(?:(?P<bullet>[•◦▪▫‣⁃·●○■□◆❖➢►✓§\uf0a7\uf0b7\uf0d8]|[-–—*+](?=\s)|o(?=\t|\s\s))"
    r"|(?:(?P<arabic>\d{1,3})|(?P<roman>[ivx]{1,4})|(?P<letter>[a-z]))[.)](?=\s+\S))?"
)
FORM = "write a line as `move -> name: player` or `move -> name: payoff`"


@dataclass(slots=True)
class Line:
    level: tuple[int, str]  # its indent and its kind of bullet: a paste may keep only the bullet
    tokens: list[Token]
    below: list["Line"] = field(default_factory=list)


def lines_of(text: str) -> Iterator[Line]:
    """The lines that hold something other than a comment."""
    # There is a node for each line, and for each further number in a row that is no vector.
    require_few(r"(?m)^[^\w\n#]*\w|\d[,; \t]+[^\w\s]?(?=\d)", re.sub(r"\([^()\n]*\)", "", text))
    number, counted = 1, 0
    for row in re.finditer(r".+", text):
        number, counted = number + text.count("\n", counted, row.start()), row.start()
        margin = MARGIN.match(row[0])
        assert margin  # every part of it is optional
        tokens = list(scan(row[0], start=margin.end(), line=number))
        if tokens:
            bullet = margin["bullet"] or str(margin.lastgroup).removeprefix("indent")
            yield Line((len(margin["indent"].expandtabs(4)), bullet), tokens)


def read_outline(text: str, vectors: bool | None) -> tuple[list[Node], list[str]]:
    """The nodes at the top of an outline, and the players that it names."""
    top, players = Line((-1, ""), []), list[str]()
    above = [top]
    for line in lines_of(text):
        first = line.tokens[0]
        if not (top.below or players) and names_players(line):
            players = [_label(name) for name in _split(line.tokens[2:], ",", ";") if name]
            if not len(set(players)) == len(players) > 1:
                first.refuse("name two or more different players, with commas between them")
            continue
        levels = [parent.level for parent in above]
        if line.level in levels:
            del above[levels.index(line.level) :]
        elif line.level[0] < levels[-1][0]:
            first.refuse(
                "this line is not indented like any above it; line it up with its siblings"
            )
        if len(above) > MAX_DEPTH + 1:
            raise GameError(TOO_DEEP)
        above[-1].below.append(line)
        above.append(line)
    roles = {name.casefold(): name for name in players}
    return [_node(line, line.tokens, roles, vectors) for line in top.below], players


def names_players(line: Line) -> bool:
    start = [(token.kind, token.text.casefold()) for token in line.tokens[:2]]
    return start == [("word", "players"), (":", ":")]


def _node(line: Line, tokens: list[Token], roles: dict[str, str], vectors: bool | None) -> Node:
    head, tail = _head_and_tail(tokens, line)
    node = Node(None, where=tokens[0].where)
    if line.below and tail and tail[0].kind in ("word", "quoted"):
        who = _label(tail)
        node.player = CHANCE if tail[0].kind == "word" and who.casefold() == "chance" else who
    elif line.below and tail:
        tail[0].refuse("a payoff ends the game, but lines are indented below this one")
    elif not line.below:
        node.content = _payoffs(tail or head, vectors)
    if node.player is None and (line.below or isinstance(node.content, list)):
        head = [token for token in head if token.kind not in "()[]"]  # as in `B (MIN)`
        for part in slice(None), slice(-1, None), slice(1):
            label = _label(head[part])
            node.player = roles.get(label.casefold(), role_of(label))
            if node.player is not None:
                if label.casefold() in roles or is_only_a_role(label):
                    del head[part]
                break
    node.name = _label(head) if head else None
    if line.below:
        _add_branches(node, line.below, roles, vectors)
    return node


def _head_and_tail(tokens: list[Token], line: Line) -> tuple[list[Token], list[Token]]:
    """What comes before the colon, and after it. A leaf such as `D 3` may leave the colon out."""
    parts = _split(tokens, ":", "=")
    if len(parts) > 2 or any(token.kind == "arrow" for token in tokens):
        tokens[0].refuse(f"{FORM}, with no move at the root; put unusual labels in quotes")
    if len(parts) == 2 and any(parts):
        return parts[0], parts[1]
    starts = [i for i, token in enumerate(tokens) if token.kind in ("number", "(", "[")]
    if not line.below:
        if starts[1:] and starts[0] and tokens[starts[0]].kind == "number":
            tokens[0].refuse("put a colon after the name, to show where the payoffs begin")
        return (tokens[: starts[0]], tokens[starts[0] :]) if starts else (tokens, [])
    return ([], tokens) if all(token.kind == "number" for token in tokens) else (tokens, [])


def _payoffs(tokens: list[Token], vectors: bool | None) -> object:
    """A number, a vector or a row of leaves. Unless told, round brackets hold a vector."""
    ends = tokens[0].kind + tokens[-1].kind
    inside = tokens[1:-1] if ends in ("()", "[]") else tokens
    if tokens[0].kind in ("word", "quoted") and tokens[0].text[:1].isalpha():
        tokens[0].refuse(
            f"{tokens[0].shown} is no payoff, which leaves a node with no moves and no value; "
            "indent its children below it, or give it a number (a title needs a # before it)"
        )
    if any(token.kind in "[({" for token in inside):
        tokens[0].refuse("use brackets or an outline, but not both (a title needs a # before it)")
    refuse_decimal_commas(inside, alone=inside is tokens)
    leaves = [Node(t.payoff(), where=t.where) for t in inside if t.kind not in (",", ";")]
    if len(leaves) == 1 and ends != "[]":
        return leaves[0].content
    is_vector = ends == "()" if vectors is None else vectors
    return tuple(leaf.content for leaf in leaves) if is_vector else leaves


def _add_branches(
    node: Node, lines: list[Line], roles: dict[str, str], vectors: bool | None
) -> None:
    starts = [line.tokens for line in lines if _starts_with_a_number(line)]
    if node.player is CHANCE or (node.player is None and any(is_odds(row[0]) for row in starts)):
        node.player = CHANCE
        for row in starts:
            row[1].kind = "arrow"
    node.content, moves, odds = [], [], []
    for line in lines:
        *before, after = _split(line.tokens, "arrow")
        if len(before) > 1 or not after:
            line.tokens[0].refuse(FORM)
        move, kinds = (before[0], [token.kind for token in before[0]]) if before else ([], [])
        if kinds[-3:] == ["(", "number", ")"]:
            odds.append(move[-2].payoff())
            del move[-3:]
        elif kinds[-1:] == ["number"] and node.player is CHANCE:
            odds.append(move.pop().payoff())
        moves.append(_label(move) if move else None)
        node.content.append(_node(line, after, roles, vectors))
    node.moves, node.probabilities = moves, odds or None
    if node.player is None and not odds:
        labels = [move or child.name or "" for move, child in zip(moves, node.content, strict=True)]
        refuse_hidden_odds(labels, lines[0].tokens[0])
    only_leaves = all(token.kind in ("number", ",", ";", "[", "]") for token in lines[0].tokens)
    if len(lines) == 1 and only_leaves and isinstance(node.content[0].content, list):
        node.content, node.moves = node.content[0].content, None  # a row of this node's leaves


def _starts_with_a_number(line: Line) -> bool:
    """Whether a line goes `0.9 -> ...` or `0.9: ...`."""
    return [token.kind for token in line.tokens[:2]] in (["number", "arrow"], ["number", ":"])


def _split(tokens: list[Token], *marks: str) -> list[list[Token]]:
    parts: list[list[Token]] = [[]]
    for token in tokens:
        if token.kind in marks:
            parts.append([])
        else:
            parts[-1].append(token)
    return parts


def _label(tokens: list[Token]) -> str:
    words = []
    for before, token in zip([None, *tokens], tokens, strict=False):
        space = " " if before and not before.touches(token) else ""
        words.append(space + (unescape(token.text) if token.kind == "quoted" else token.text))
    return "".join(words)


def write_outline(root: Position, players: Sequence[str], *, name_players: bool) -> str:
    movers = [
        _quote(name, always=not name[:1].isalpha() or bool(read_number(name))) for name in players
    ]
    lines = [f"players: {', '.join(movers)}"] if name_players else []

    def write(node: Position, start: str, depth: int) -> None:
        if isinstance(node.payoff, tuple):
            what = f"({', '.join(map(write_number, node.payoff))})"
        elif node.payoff is not None:
            what = write_number(node.payoff)
        else:
            what = movers[node.player] if isinstance(node.player, int) else "chance"
        lines.append(f"{'  ' * depth}{start}{_quote(node.name)}: {what}")
        for i, child in enumerate(node.children):
            odds = f" ({write_number(node.probabilities[i])})" if node.probabilities else ""
            write(child, f"{_quote(node.moves[i])}{odds} -> ", depth + 1)

    write(root, "", 0)
    return "\n".join(lines) + "\n"


def _quote(label: str, *, always: bool = False) -> str:
    plain = re.fullmatch(r"\w+( \w+)*", label)
    if (
        plain
        and not always
        and label.split()[0].casefold() not in ("chance", "players", "efg", "nfg")
    ):
        return label
    short = {'"': '\\"', "\\": "\\\\", "\n": "\\n", "\t": "\\t"}
    return '"' + "".join(short.get(c, c if c.isprintable() else escape(c)) for c in label) + '"'
