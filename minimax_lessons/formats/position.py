"""A complete, checked tree, and how one is made from nested lists and Nodes."""

import math
import reprlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import count
from numbers import Integral, Real
from typing import Any, NoReturn

from minimax_lessons.formats.node import (
    MAX_DEPTH,
    MAX_NODES,
    MAX_PLAYERS,
    ODDS,
    TOO_DEEP,
    TOO_LARGE,
    Node,
)
from minimax_lessons.game import CHANCE, GameError, Player
from minimax_lessons.letters import letters

Payoff = float | tuple[float, ...]


@dataclass(frozen=True, slots=True)
class Position:
    """A state of a GameTree. A leaf has a payoff, and any other position has children."""

    name: str
    player: Player
    payoff: Payoff | None = None
    moves: tuple[str, ...] = ()
    probabilities: tuple[float, ...] = ()
    children: tuple["Position", ...] = field(default=(), hash=False)

    def __repr__(self) -> str:
        return self.name

    def __deepcopy__(self, memo: object) -> "Position":
        return self

    def walk(self, depth: int = 0) -> Iterator[tuple["Position", int]]:
        """This position and all below it, depth first, each with its depth."""
        stack = [(self, depth)]
        while stack:
            position, depth = stack.pop()
            yield position, depth
            stack.extend((child, depth + 1) for child in reversed(position.children))


class TreeBuilder:
    """Checks a written tree and fills in its names, move labels and turns.

    A list or Node that is used twice becomes one position that two lines of play reach.
    """

    def __init__(self, tree: object) -> None:
        self.nodes: dict[int, tuple[int, int]] = {}  # id -> (size, height) of what is checked
        self.widths: set[int] = set()  # lengths of the payoff vectors; 0 for a plain number
        self.infinite: set[int] = set()  # ids of the nodes with an infinite payoff at or below
        self.root = self._check(tree, (), {}, {})
        self.players = max(2, *self.widths)

    def build(self, first: Player, player_names: Sequence[str]) -> Position:
        """The root position, with `first` to move unless the tree says otherwise."""
        self._name_level_by_level()
        self.player_names = player_names
        self.built: dict[tuple[int, int], Position] = {}
        turn = self._player(first, "first")
        if turn is CHANCE:
            raise GameError("To begin with a chance node, give the root probabilities.")
        return self._build(self.root, turn)

    def _check(
        self, item: Any, path: tuple[int, ...], above: dict[int, Node], done: dict[int, Node]
    ) -> Node:
        """A checked copy of `item` that is made of Nodes throughout."""
        if id(item) in done:
            return done[id(item)]
        node = Node(**vars(item)) if isinstance(item, Node) else Node(item)
        node.where = node.where or _place(path)
        if id(item) in above:
            loop = list(above.values())[list(above).index(id(item)) :]
            names = ", ".join(step.name or "a list" for step in [*loop, node])
            _refuse(node, f"the cycle {names} never ends; a node cannot lie below itself")
        if len(path) > MAX_DEPTH:
            raise GameError(TOO_DEEP)
        size, height = 1, 0
        if isinstance(node.content, list):
            _check_branches(node)
            above[id(item)] = node
            node.content = [
                self._check(child, (*path, i), above, done) for i, child in enumerate(node.content)
            ]
            done[id(item)] = above.pop(id(item))
            size += sum(self.nodes[id(child)][0] for child in node.content)
            height = 1 + max(self.nodes[id(child)][1] for child in node.content)
            if self.infinite and not self.infinite.isdisjoint(map(id, node.content)):
                if node.probabilities is not None:
                    _refuse(node, "chance cannot average an infinite payoff; write a large number")
                self.infinite.add(id(node))
        else:
            self._check_payoff(node)
        if height > MAX_DEPTH:
            raise GameError(TOO_DEEP)
        if max(size, len(self.nodes)) > MAX_NODES:
            raise GameError(TOO_LARGE)
        self.nodes[id(node)] = size, height
        return node

    def _check_payoff(self, leaf: Node) -> None:
        if isinstance(leaf.content, tuple):
            if len(leaf.content) < 2 or any(isinstance(x, list | tuple) for x in leaf.content):
                _refuse(leaf, "a tuple holds one payoff for each player; write a node as a list")
            if len(leaf.content) > MAX_PLAYERS:
                _refuse(leaf, f"there are more payoffs than the limit of {MAX_PLAYERS} players")
            leaf.content = tuple(_number(leaf, part) for part in leaf.content)
            self.widths.add(len(leaf.content))
        else:
            leaf.content = _number(leaf, leaf.content)
            self.widths.add(0)
        numbers = leaf.content if isinstance(leaf.content, tuple) else (leaf.content,)
        if math.inf in numbers or -math.inf in numbers:
            self.infinite.add(id(leaf))
        if len(self.widths) > 1:
            _refuse(
                leaf,
                f"the payoff {leaf.content} is unlike those before it; give every leaf one "
                "number, or every leaf a vector of the same length",
            )

    def _name_level_by_level(self) -> None:
        queue, seen = [self.root], {id(self.root)}
        for node in queue:
            for child in node.content if isinstance(node.content, list) else ():
                if id(child) not in seen:
                    seen.add(id(child))
                    queue.append(child)
        taken = {node.name for node in queue}
        # With three or more players, letters name the players.
        names = (letters(i) if self.players == 2 else f"n{i + 1}" for i in count())
        unused = (name for name in names if name not in taken)
        for node in queue:
            node.name = next(unused) if node.name is None else str(node.name)

    def _player(self, who: object, where: str | None) -> Player:
        if isinstance(who, Integral) and int(who) in range(self.players):
            return int(who)  # a number is never a name, though a player may be called "1"
        names = [name.casefold() for name in self.player_names]
        if who in self.player_names:
            return self.player_names.index(who)
        if who is CHANCE or str(who).casefold() == "chance":
            return CHANCE
        if isinstance(who, str) and who.casefold() in names:
            return names.index(who.casefold())
        choices = ", ".join(self.player_names)
        raise GameError(f"At {where}: there is no player {who!r}. The players are {choices}.")

    def _build(self, node: Node, turn: int) -> Position:
        name = str(node.name)
        if not isinstance(node.content, list):
            return Position(name, turn, node.content)
        if (id(node), turn) not in self.built:
            usual = turn if node.probabilities is None else CHANCE
            player = usual if node.player is None else self._player(node.player, node.where)
            if (player is CHANCE) != (node.probabilities is not None):
                problem = "a chance node, and no other, needs a probability for each branch"
                _refuse(node, f"{problem}; {ODDS}")
            next_turn = turn if player is CHANCE else (player + 1) % self.players
            stem = name.lower() if name.isalpha() and len(name) <= 2 else ""
            given = node.moves or [None] * len(node.content)
            self.built[id(node), turn] = Position(
                name,
                player,
                moves=tuple(f"{stem}{i}" if m is None else str(m) for i, m in enumerate(given, 1)),
                probabilities=tuple(node.probabilities or ()),
                children=tuple([self._build(child, next_turn) for child in node.content]),
            )
        return self.built[id(node), turn]


def _check_branches(node: Node) -> None:
    branching = len(node.content)
    if not branching:
        _refuse(node, "a node with no moves and no value; give it children, or write a number")
    for what, given in ("move labels", node.moves), ("probabilities", node.probabilities):
        if given is not None and len(given) != branching:
            _refuse(node, f"{len(given)} {what} for {branching} branches")
    if node.probabilities is not None:
        node.probabilities = [_number(node, p, "probability") for p in node.probabilities]
        total = sum(node.probabilities)
        if min(node.probabilities) < 0:
            _refuse(node, "a probability cannot be negative")
        if not math.isclose(total, 1, abs_tol=1e-9):
            _refuse(node, f"the probabilities sum to {total:.10g}, not 1; write a third as 1/3")


def _number(node: Node, value: Any, what: str = "payoff") -> float:
    is_number = isinstance(value, Real) and not isinstance(value, bool)
    if not (is_number and (abs(value) < 1e300 or abs(value) == math.inf)):
        mend = "; to read text, use GameTree.parse" if isinstance(value, str) else ""
        shown = "such a large number" if is_number and isinstance(value, int) else None
        _refuse(node, f"{shown or reprlib.repr(value)} is no {what}; write a finite number{mend}")
    return int(value) if isinstance(value, Integral) else float(value)


def _place(path: tuple[int, ...]) -> str:
    return "tree" + "".join(f"[{index}]" for index in path) if path else "the root"


def _refuse(node: Node, problem: str) -> NoReturn:
    raise GameError(f"At {node.where}: {problem}.")
