"""Searches that are wrong on purpose. An answer that behaves like one has made its mistake."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from itertools import product
from math import inf
from operator import ge, gt
from typing import Any

from minimax_lessons import CHANCE, MAX, MIN
from minimax_lessons.checking import Position

SIGN = {MAX: 1, MIN: -1, CHANCE: 0}
Window = tuple[float, float]


def better(side: int, a: float, b: float) -> float:
    return max(a, b) if side > 0 else min(a, b)


@dataclass(frozen=True)
class Style:
    """The choices that are free in a search, but that change what a mistake does."""

    cuts: Callable[[float, float], bool] = lambda mine, theirs: False
    hard: bool = False  # the best value starts at the bound
    clamps: bool = False  # a cut-off returns the opponent's bound
    tests: str = "best"  # what is compared with the opponent's bound
    root_cuts: bool = True


YES_OR_NO = False, True
STYLES = [Style()] + [
    Style(*choices)
    for choices in product((ge, gt), YES_OR_NO, YES_OR_NO, ("best", "bound", "child"), YES_OR_NO)
]
LEAST_PRUNING = Style(gt, hard=True)  # no right alpha-beta reads a leaf that this one skips


@dataclass(frozen=True)
class WrongSearch:
    """Minimax with a field for each thing that can go wrong. By default, nothing does.

    A player is a sign here: 1 maximises, -1 minimises, and 0 takes the average.
    """

    where: Callable[[int, int], bool] = lambda mover, depth: True  # the nodes with the mistake
    leaf: Callable[[int, int], int] = lambda root, mover: 1  # each of these three is a factor
    child: int = 1
    answer: Callable[[int], int] = lambda root: 1
    side: Callable[[int, int, int], int] = lambda root, mover, depth: mover
    start: Window = (-inf, inf)  # the best value so far, for MAX and for MIN
    keep: Callable[[int, float, float], float] = better
    moves: Callable[[tuple[Position, ...]], Iterable[Position]] = lambda children: children
    horizon: float = inf
    key: Callable[[int, int], Any] | None = None  # what a cache uses as a state's key
    average: Callable[[list[Any]], float] = lambda pairs: sum(p * v for p, v in pairs)
    bounds: Window = (-inf, inf)
    down: Callable[[int, float, float, float], Window] = lambda side, a, b, best: (a, b)
    tightens: int = 1  # 1 for its own bound, -1 for the opponent's, 0 for neither
    loosens: bool = False  # it moves that bound with `min` in place of `max`, or the reverse
    cuts: bool = True
    shared: bool = False
    cuts_first: bool = False  # before it tightens, which matters only where bounds are shared

    def search(self, root: Position, style: Style) -> tuple[float, set[str]]:
        """The value that it finds, and the leaves that it reads."""
        reads, top, shared = set(), SIGN[root.player], list(self.bounds)
        cache: dict[Any, float] = {}

        def value(node: Position, depth: int, given: Window) -> float:
            if not (self.key and node.children and depth):
                return worked_out(node, depth, given)
            key = self.key(SIGN[node.player], depth)
            if key not in cache:
                cache[key] = worked_out(node, depth, given)
            return cache[key]

        def worked_out(node: Position, depth: int, given: Window) -> float:
            mover = SIGN[node.player]
            if isinstance(node.payoff, int | float):
                reads.add(node.name)
                return node.payoff * self.leaf(top, mover)
            if depth >= self.horizon:
                return 0
            here = self if self.where(mover, depth) else CORRECT
            side = here.side(top, mover, depth)
            if not side:
                odds = node.probabilities or [1 / len(node.children)] * len(node.children)
                values = [value(child, depth + 1, self.bounds) for child in node.children]
                return here.average(list(zip(odds, values, strict=True)))
            window, own, other = shared if here.shared else list(given), side < 0, side > 0
            best = window[own] if style.hard else here.start[own]
            for child in here.moves(node.children):
                passed = here.down(side, window[0], window[1], best)
                found = here.child * value(child, depth + 1, passed)
                best = here.keep(side, best, found)
                if here.cuts_first and style.cuts(side * best, side * window[other]):
                    return best
                if here.tightens:
                    bound = own if here.tightens > 0 else other
                    way = side * here.tightens * (-1 if here.loosens else 1)
                    window[bound] = better(way, window[bound], found if here.loosens else best)
                if here.shared and style.hard:  # it keeps no best value but the bound
                    best = window[own]
                mine = {"best": best, "bound": window[own], "child": found}[style.tests]
                may_cut = here.cuts and (depth or style.root_cuts)
                if may_cut and style.cuts(side * mine, side * window[other]):
                    return window[other] if style.clamps else best
            return best

        return value(root, 0, self.bounds) * self.answer(top), reads


CORRECT = WrongSearch()


def anywhere(
    sides: Iterable[tuple[int, ...]] = ((1, -1), (1,), (-1,)), **flaw: Any
) -> list[WrongSearch]:
    """The same flaw in every loop, in one player's, in the root's, and in all but the root's."""

    def at(players: tuple[int, ...], below_root: tuple[bool, ...]) -> WrongSearch:
        return WrongSearch(
            lambda mover, depth: mover in players and (depth > 0) in below_root, **flaw
        )

    return [at(*place) for place in product(sides, [YES_OR_NO, (True,), (False,)])]
