"""Gambit's .efg files, for games of perfect information."""

import math
import re
from collections import Counter
from collections.abc import Sequence
from decimal import Decimal, localcontext
from fractions import Fraction
from typing import TypeVar

from minimax_lessons.formats.node import MAX_DEPTH, MAX_PLAYERS, TOO_DEEP, Node
from minimax_lessons.formats.numerals import MAX_LENGTH, exact, write_number
from minimax_lessons.formats.position import Position
from minimax_lessons.formats.tokens import Token, escape, require_few, scan, unescape
from minimax_lessons.game import GameError

TITLE = "A game tree from Minimax Lessons"
TOKENS = re.compile(
    r'(?P<quoted>"[^"\\]*(?:\\.[^"\\]*)*"|[“”][^“”]*[“”])|(?P<unclosed>["“”])'
    r'|(?P<mark>[{},])|(?P<word>[^\s{},"“”]+)',
    re.S,
)
Described = TypeVar("Described")


def read_efg(text: str) -> tuple[Node, list[str]]:
    """The root of the game, and its players' names."""
    require_few(r'(?<!\S)[cpt]\s+"', text)
    reader = EfgReader(text)
    root = reader.node((0,) * len(reader.players), 0)
    if reader.next.kind != "end":
        reader.next.refuse("the tree is complete, but the file goes on; check each node's actions")
    # One number says it all in a game for one, or a zero-sum game for two.
    payoffs = [leaf.content for leaf in reader.leaves]
    if all(len(p) == 1 or (len(p) == 2 and p[0] == -p[1]) for p in payoffs):
        for leaf in reader.leaves:
            leaf.content = leaf.content[0]
    distinct = len(set(reader.players)) == max(2, len(reader.players))
    return root, reader.players if distinct else []


class EfgReader:
    """Reads the prologue when it is made, and then the nodes, which come depth first."""

    def __init__(self, text: str) -> None:
        self.tokens = scan(text, TOKENS)
        self.end = Token("end", "", text.count("\n") + 1, len(text) - text.rfind("\n"))
        self.next = next(self.tokens)
        self.leaves: list[Node] = []
        self.outcomes: dict[int, tuple[float, ...]] = {}
        self.lotteries: dict[int, tuple[list[str], list[float]]] = {}
        self.decisions: dict[tuple[int, int], Token] = {}
        start = [self.take(kind, "EFG 2 R") for kind in ("word", "number", "word")]
        if [token.text for token in start] not in (["EFG", "2", "R"], ["EFG", "2", "D"]):
            start[0].refuse(
                "only Gambit files that begin with EFG 2 R hold a tree that we can read"
            )
        self.ours = self.label("the title") == TITLE
        opener = self.next
        self.players = self.labels("a player's name")
        if not 1 <= len(self.players) <= MAX_PLAYERS:
            opener.refuse(f"a game needs from 1 player up to the limit of {MAX_PLAYERS}")
        self.skip("quoted")  # a comment

    def node(self, earned: tuple[float, ...], depth: int) -> Node:
        """The next node and all below it. `earned` is the sum of the outcomes on the way here."""
        if depth > MAX_DEPTH:
            raise GameError(TOO_DEEP)
        start = self.take("word", "a node, which starts with p, c or t")
        if start.text not in ("p", "c", "t"):
            start.refuse(f"a node starts with p, c or t, not {start.shown}")
        name = self.label("the node's name")
        node = Node(None, name=name if name or self.ours else None, where=start.where)
        if start.text == "p":
            node.player, node.moves = self.decision(start)
        elif start.text == "c":
            node.moves, node.probabilities = self.lottery()
        if outcome := self.outcome():
            earned = tuple(map(_add, earned, outcome)) if any(earned) else outcome
        if node.moves is None:
            node.content = earned
            self.leaves.append(node)
        else:
            node.content = [self.node(earned, depth + 1) for _ in node.moves]
        return node

    def decision(self, start: Token) -> tuple[int, list[str]]:
        at, player = self.next, self.whole("the player's number")
        if not 1 <= player <= len(self.players):
            at.refuse(f"there is no player {at.shown}; they are 1 to {len(self.players)}")
        number = self.whole("the information set's number")
        if (twin := self.decisions.setdefault((player, number), start)) is not start:
            start.refuse(
                f"this game has hidden information: {self.players[player - 1] or 'a player'} "
                f"cannot tell this node from the one at {twin.where}, as both are in information "
                f"set {number}. Minimax needs perfect information; Gambit can solve such games"
            )
        self.skip("quoted")
        return player - 1, self.labels("an action")

    def lottery(self) -> tuple[list[str], list[float]]:
        at, number = self.next, self.whole("the information set's number")
        self.skip("quoted")
        if not self.skip("{"):
            return _recall(self.lotteries, number, None, at, "information set")
        moves, odds = [], []
        while not self.skip("}"):
            moves.append(self.label("an action"))
            odds.append(self.take("number", "a probability").payoff())
            self.skip(",")
        return _recall(self.lotteries, number, (moves, odds), at, "information set")

    def outcome(self) -> tuple[float, ...] | None:
        at, number = self.next, self.whole("the outcome's number")
        self.skip("quoted")
        if not self.skip("{"):
            return _recall(self.outcomes, number, None, at, "outcome") if number else None
        payoffs = []
        while not self.skip("}"):
            if self.next.value in (math.inf, -math.inf):
                self.next.refuse("a payoff in Gambit's format must be finite")
            payoffs.append(self.take("number", "a payoff").payoff())
            self.skip(",")
        if len(payoffs) != len(self.players):
            at.refuse(f"this outcome has {len(payoffs)} payoffs for {len(self.players)} players")
        if not number:
            at.refuse("outcome 0 stands for no outcome, so it cannot have payoffs")
        return _recall(self.outcomes, number, tuple(payoffs), at, "outcome")

    def labels(self, what: str) -> list[str]:
        self.take("{", "{")
        found = []
        while not self.skip("}"):
            found.append(self.label(what))
        return found

    def label(self, what: str) -> str:
        return unescape(self.take("quoted", f"{what} in quotes").text, letters="")

    def whole(self, what: str) -> int:
        token = self.take("number", what)
        if not token.text.isdecimal():
            token.refuse(f"expected {what}, but found {token.shown}")
        return int(token.text)

    def take(self, kind: str, what: str) -> Token:
        token = self.next
        if not self.skip(kind):
            found = "the end of the file" if token is self.end else token.shown
            token.refuse(f"expected {what}, but found {found}")
        return token

    def skip(self, kind: str) -> bool:
        if found := self.next.kind == kind:
            self.next = next(self.tokens, self.end)
        return found


def _recall(
    known: dict[int, Described], number: int, given: Described | None, at: Token, what: str
) -> Described:
    """What a number stands for. Its first use describes it, and any later one must agree."""
    if given is None and number not in known:
        at.refuse(f"{what} {number} is used before it is described")
    if given is not None and known.setdefault(number, given) != given:
        at.refuse(f"{what} {number} was described differently before")
    return known[number]


def _add(a: float, b: float) -> float:
    return a + b if isinstance(a + b, int) else float(exact(a) + exact(b))


def write_efg(root: Position, players: Sequence[str]) -> str:
    lines = [f"EFG 2 R {_quote(TITLE)} {{ {' '.join(map(_quote, players))} }}", '""', ""]
    used: Counter[object] = Counter()  # information sets are numbered by player, outcomes apart
    for node, _ in root.walk():
        owner = node.player if node.children else "outcomes"
        used[owner] += 1
        name, number, moves = _quote(node.name), used[owner], map(_quote, node.moves)
        if node.payoff is not None:
            vector = (
                node.payoff if isinstance(node.payoff, tuple) else (node.payoff, 0 - node.payoff)
            )
            if any(map(math.isinf, vector)):
                raise GameError("Gambit's format has no infinite payoffs. Save this tree as .txt.")
            lines.append(f't {name} {number} "" {{ {", ".join(map(write_number, vector))} }}')
        elif isinstance(node.player, int):
            lines.append(f'p {name} {node.player + 1} {number} "" {{ {" ".join(moves)} }} 0')
        else:
            odds = map("{} {}".format, moves, _exact_odds(node.probabilities))
            lines.append(f'c {name} {number} "" {{ {" ".join(odds)} }} 0')
    return "\n".join(lines) + "\n"


def _exact_odds(odds: Sequence[float]) -> list[str]:
    """Probabilities that sum to exactly 1, as Gambit requires. Floats may miss it slightly."""
    simple = [Fraction(p).limit_denominator(100_000) for p in odds]
    if sum(simple) == 1 and all(map(math.isclose, simple, odds)):
        return [str(p) if 10**10 % p.denominator else write_number(float(p)) for p in simple]
    with localcontext(prec=MAX_LENGTH):
        decimals = [Decimal(repr(p)) for p in odds]
        decimals[odds.index(max(odds))] += 1 - sum(decimals)
    return [f"{p:f}" for p in decimals]


def _quote(label: str) -> str:
    # OpenSpiel cannot read \" or a name that is only }, and Gambit no backslash before a quote.
    # Gambit also refuses a space at either end of a label, and two spaces together.
    unreadable = r'"|^\}$|\\(?![A-Za-tv-z])|^ | $|(?<= ) '
    label = re.sub(unreadable, lambda match: escape(match[0]), label)
    return '"' + "".join(c if c.isprintable() else escape(c) for c in label) + '"'
