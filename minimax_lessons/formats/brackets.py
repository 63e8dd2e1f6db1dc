"""Trees in brackets: nested lists, with or without names, and tables of each node's children."""

import json
from dataclasses import dataclass, field

from minimax_lessons.formats.node import MAX_DEPTH, ODDS, TOO_DEEP, Node, is_only_a_role, role_of
from minimax_lessons.formats.numerals import DASHES, read_number
from minimax_lessons.formats.tokens import (
    Token,
    is_odds,
    refuse_decimal_commas,
    refuse_hidden_odds,
    require_few,
    scan,
    unescape,
)
from minimax_lessons.game import CHANCE, GameError

CLOSERS = {"[": "]", "(": ")", "{": "}"}
NOT_NAMES = {"nan", "none", "null", "true", "false"}
NOT_NAMES |= {"n/a", "#n/a", "na", "?", "-", ""}  # what tables put for a missing value


@dataclass(slots=True)
class Group:
    """What stands between a pair of brackets. Each item may have a key, as in `B: [3, 12]`."""

    opener: Token
    title: Token | None = None  # the B of B(3, 12)
    items: list["Group | Token"] = field(default_factory=list)
    keys: dict[int, Token] = field(default_factory=dict)  # by the item's index
    row: list[Token] = field(default_factory=list)  # every token directly inside


def read_brackets(text: str, vectors: bool | None) -> list[Node]:
    """The nodes that no bracket encloses: one root, or a row of leaves."""
    require_few(r"[\[({]|[^\s,;:\[\](){}]+", text)
    top, mentioned = _group(text)
    if len(top.items) == 1 and top.row[1:] and top.row[1].kind == "=":  # tree = ...
        top.keys = {at: key for at, key in top.keys.items() if role_of(key.text) is not None}
    while len(top.items) == 1 and not top.keys and isinstance(only := top.items[0], Group):
        wrapper = only.title and only.title.text.endswith(("GameTree", "array"))
        if not (wrapper or (only.opener.kind == "{" and only.keys and not _fields(only))):
            break
        top = only
    outer = [item.opener.kind for item in top.items if isinstance(item, Group)]
    if vectors is None and outer == ["("]:  # round brackets are this writer's way to write a node
        vectors = False
    reader = BracketReader(vectors)
    if any(map(is_odds, top.keys.values())):
        return [reader.node(top)]
    _refuse_second_table(top, mentioned)
    return reader.table(top, mentioned) if top.keys else [reader.node(item) for item in top.items]


def _group(text: str) -> tuple[Group, set[str]]:
    """The text as groups within groups, and the words that it uses other than as keys."""
    last = Token(",", "", 1, 1)
    stack, mentioned = [Group(last)], set()
    closed: list[Group] = []
    for token in scan(text):
        group = stack[-1]
        if last.kind in ("word", "quoted") and token.kind not in (":", "=", "arrow"):
            mentioned.add(last.text)
        if token.kind in CLOSERS:
            stack.append(Group(token))
            if last.kind == "word" and last.touches(token):
                if last.text[0] in DASHES:
                    last.refuse("a minus sign must stand directly before its number")
                stack[-1].title = last
                group.items.pop()
            group.items.append(stack[-1])
            if len(stack) > 2 * MAX_DEPTH + 3:  # with names, a ply may take two brackets
                raise GameError(TOO_DEEP)
        elif token.kind in CLOSERS.values():
            if len(stack) == 1:
                token.refuse(f"the bracket {token.text} closes nothing")
            if token.kind != CLOSERS[group.opener.kind]:
                token.refuse(
                    f"{token.text} does not match the {group.opener.text} at {group.opener.where}"
                )
            closed.append(stack.pop())
        elif token.kind in (":", "=", "arrow"):
            if last.kind not in ("word", "quoted", "number") or len(group.items) - 1 in group.keys:
                token.refuse(f"{token.text} needs one name before it; put a longer name in quotes")
            group.items.pop()
            group.keys[len(group.items)] = last
        elif token.kind in (",", ";"):
            if last.kind in (",", ";", ":", "=", *CLOSERS):
                token.refuse(f"a value is missing before this {token.text}")
        elif token.text == "." and len(stack) == 1 and last.kind in CLOSERS.values():
            continue  # the full stop of a sentence
        else:
            if token.kind == "quoted":
                token.text, token.value = unescape(token.text), read_number(token.text)
            group.items.append(token)
        group.row.append(last := token)
    if len(stack) > 1:
        opener = stack[-1].opener
        opener.refuse(
            f"the bracket {opener.text} is left open; close it with {CLOSERS[opener.kind]}"
        )
    is_json = _holds_json(text)  # where a comma always separates
    for group in *closed, stack[0]:
        if key := group.keys.get(len(group.items)):
            key.refuse(f"{key.shown} is a node with no moves and no value")
        if not (is_json and group.opener.kind == "["):
            refuse_decimal_commas(group.row)
    return stack[0], mentioned | {last.text}


def _holds_json(text: str) -> bool:
    """Whether all from the first square or curly bracket to the last is valid JSON."""
    start = min(text.find(opener) % (len(text) + 1) for opener in "[{")
    try:
        json.loads(text[start : max(map(text.rfind, "]}")) + 1])
    except ValueError:
        return False
    return True


def _refuse_second_table(top: Group, mentioned: set[str]) -> None:
    """Stop at `children = {'A': ['B', 'C']}` followed by `payoffs = {'B': 3, 'C': 5}`."""
    elsewhere = mentioned - {key.text for key in top.keys.values()}
    tables = [item for item in top.items if isinstance(item, Group) and not _fields(item)]
    for table in tables[::-1] if top.items[1:] else ():
        for key in table.keys.values():
            if key.text in elsewhere and role_of(key.text) is None:
                key.refuse(
                    f"{key.shown} is described in a separate dict. Put the children and the "
                    "payoffs in one dict, as in {'A': ['B', 'C'], 'B': 3, 'C': 5}"
                )


def _fields(group: Group) -> dict[str, Group | Token]:
    """The fields of a record such as {"name": "B", "children": [3, 12]}, if this is one."""
    fields = {key.text: group.items[index] for index, key in group.keys.items()}
    return fields if fields.keys() & {"children", "value"} else {}


class BracketReader:
    """Turns groups into Nodes."""

    def __init__(self, vectors: bool | None) -> None:
        self.vectors = vectors
        self.defined: dict[str, Node] = {}  # the entries of a table
        self.reached: list[str] = []

    def table(self, table: Group, mentioned: set[str]) -> list[Node]:
        """The root of `A: [B, C], B: [3, 12], ...`, which is the entry that no other mentions."""
        if 0 not in table.keys:
            table.row[0].refuse("this belongs to no node (a title needs a # before it)")
        entries: dict[str, tuple[Token, list[Group | Token]]] = {}
        for index, item in enumerate(table.items):
            if key := table.keys.get(index):
                if key.value is not None:
                    key.refuse(f"{key.text} could be a name or a payoff; start names with a letter")
                if key.text in entries:
                    key.refuse(f"{key.shown} is defined twice")
                self.defined[key.text] = _named(Node(None, where=key.where), key)
                items: list[Group | Token] = []
                entries[key.text] = key, items
            items.append(item)
        roots = [name for name in entries if name not in mentioned]
        # Where no entry mentions another, they are all children of a root with no name.
        self.reached = roots if len(roots) == len(entries) else roots[:1] or [next(iter(entries))]
        nodes = [self.defined[name] for name in self.reached]
        for name in self.reached:  # which grows as entries are read
            if name in entries:
                self._fill(self.defined[name], entries.pop(name)[1])
        for key, _ in entries.values():
            key.refuse(f"{key.shown} is not below the root; list it among some node's children")
        return nodes if len(nodes) == 1 else [Node(nodes, where=table.opener.where)]

    def node(self, item: Group | Token, depth: int = 0) -> Node:
        if isinstance(item, Token):
            if item.text in self.defined:
                self.reached.append(item.text)
                return self.defined[item.text]
            if self.defined and item.value is None:
                item.refuse(f"{item.shown} is no payoff, and no entry gives its children or value")
            return Node(item.payoff(), where=item.where)
        if depth > MAX_DEPTH + 1:
            raise GameError(TOO_DEEP)
        node, (name, items) = Node([], where=item.opener.where), self._heading(item)
        if fields := _fields(item):
            return self._record(node, fields, depth)
        _named(node, name)
        has_odds = any(map(is_odds, item.keys.values())) and node.player in (None, CHANCE)
        if name and not item.keys:
            self._fill(node, items, depth)
        elif not has_odds and self._is_vector(item):
            node.content = tuple(_token(part).payoff() for part in items)
        else:
            self._refuse_stray_names(items)
            for child in items:
                node.content.append(self.node(child, depth + 1))
            if has_odds or (item.keys and node.player is CHANCE):
                node.probabilities = [_probability(key) for key in item.keys.values()]
            elif item.keys:
                self._apply_keys(node, item.keys)
        return node

    def _heading(self, group: Group) -> tuple[Token | None, list[Group | Token]]:
        """A group's name, which may stand before its bracket or first inside it, and the rest."""
        items = group.items
        if not (group.title or group.keys or self.defined) and items[1:] and _is_name(items[0]):
            # In ("A", None, ("B", 4)), None stands for the value that A does not have yet.
            nodes_follow = {type(item) for item in items[2:]} == {Group}
            blank = nodes_follow and _token(items[1]).text in ("None", "null")
            return _token(items[0]), items[2:] if blank else items[1:]
        return group.title, items

    def _refuse_stray_names(self, siblings: list[Group | Token]) -> None:
        """In `[[x, 3], [2, 4]]`, x is as likely to be an unknown leaf as a name."""
        groups = [g for g in siblings if isinstance(g, Group) and not (g.title or g.keys)]
        names = [self._heading(group)[0] for group in groups]
        for name in filter(None, names) if None in names else ():
            if role_of(name.text) is None:
                name.refuse(
                    f"is {name.shown} a leaf or a name? A leaf must be a number. For a name, "
                    "name the nodes beside it too, or put it before its bracket, as in B[3, 12]"
                )

    def _fill(self, node: Node, items: list[Group | Token], depth: int = 0) -> None:
        """Give a named node what follows its name: a payoff, its children, or a list of them."""
        if len(items) == 1 and not self._has_name(items[0]):
            only = self.node(items[0], depth)
            node.content, node.moves = only.content, only.moves
            node.probabilities = only.probabilities
            node.player = only.player if node.player is None else node.player
        elif self.vectors and node.player is None and _are_numbers(items):
            node.content = tuple(_token(part).payoff() for part in items)
        else:
            node.content = [self.node(item, depth + 1) for item in items]

    def _has_name(self, item: Group | Token) -> bool:
        if isinstance(item, Token):
            return item.text in self.defined
        return self._heading(item)[0] is not None

    def _record(self, node: Node, fields: dict[str, Group | Token], depth: int) -> Node:
        for key in sorted(fields.keys() - {"name", "id", "children", "value", "player", "type"}):
            _token(fields[key]).refuse(
                f"a record has name, player, children and value, not {key!r}"
            )
        if name := fields.get("name", fields.get("id")):
            node.name = _token(name).text
        if who := fields.get("player", fields.get("type")):
            node.player = _token(who).text
        if isinstance(children := fields.get("children"), Group) and children.items:
            node.content = [self.node(child, depth + 1) for child in children.items]
        elif "value" in fields:
            node.content = self.node(fields["value"], depth + 1).content
        return node

    def _apply_keys(self, node: Node, keys: dict[int, Token]) -> None:
        """A key names its child. If the child has a name already, the key labels the move."""
        if node.player is None:
            at, labels = next(iter(keys.values())), [key.text for key in keys.values()]
            refuse_hidden_odds(labels, at)
            if at.value is not None:  # as in {3: 0.4, 9: 0.6}
                leaves = [child.content for child in node.content]
                refuse_hidden_odds([str(x) if isinstance(x, float) else "" for x in leaves], at)
        moves: list[str | None] = [None] * len(node.content)
        for index, key in keys.items():
            if node.content[index].name is None and node.content[index].player is None:
                _named(node.content[index], key)
            else:
                moves[index] = key.text
        node.moves = moves

    def _is_vector(self, group: Group) -> bool:
        is_round = group.opener.kind == "("
        if not (is_round or (self.vectors and not group.keys)) or not _are_numbers(group.items):
            return False
        if self.vectors is None:
            group.opener.refuse(
                "these round brackets are ambiguous. Set vectors=True if they hold a payoff "
                "vector, with a number for each player, or vectors=False if they are a subtree"
                + f". For a probability, {ODDS}"
                * is_odds(_token(group.items[0]))
            )
        return self.vectors


def _token(item: Group | Token) -> Token:
    return item.opener if isinstance(item, Group) else item


def _are_numbers(items: list[Group | Token]) -> bool:
    return len(items) > 1 and all(_token(item).value is not None for item in items)


def _probability(key: Token) -> float:
    if key.value is None:
        key.refuse(f"{key.shown} is no probability; {ODDS}")
    return key.value


def _is_name(item: Group | Token) -> bool:
    if isinstance(item, Group) or item.value is not None or item.text.casefold() in NOT_NAMES:
        return False
    return item.kind == "quoted" or item.text[0].isalpha() or role_of(item.text) is not None


def _named(node: Node, name: Token | None) -> Node:
    if name:
        if (who := role_of(name.text)) is not None:
            node.player = who
        if not is_only_a_role(name.text):
            node.name = name.text
    return node
