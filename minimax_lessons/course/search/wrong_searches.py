"""Searches that are wrong on purpose. An answer that behaves like one has made its mistake."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from itertools import product
from math import inf
from operator import ge, gt
from typing import Any

from minimax_lessons.checking.verdict import Mistake
from minimax_lessons.course.search import mistakes as known
from minimax_lessons.formats.position import Position
from minimax_lessons.game import CHANCE, MAX, MIN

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
class Model:
    """Minimax with a slot for each thing that can go wrong. By default, nothing does.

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
    key: Callable[[int, int], Any] | None = None  # what a cache takes for the state
    average: Callable[[list[Any]], float] = lambda pairs: sum(p * v for p, v in pairs)
    bounds: Window = (-inf, inf)
    down: Callable[[int, float, float, float], Window] = lambda side, a, b, best: (a, b)
    tightens: int = 1  # 1 for its own bound, -1 for the opponent's, 0 for neither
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
            here = self if self.where(mover, depth) else SOUND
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
                    window[bound] = better(side * here.tightens, window[bound], best)
                if here.shared and style.hard:  # the bound is all the memory that it has
                    best = window[own]
                mine = {"best": best, "bound": window[own], "child": found}[style.tests]
                may_cut = here.cuts and (depth or style.root_cuts)
                if may_cut and style.cuts(side * mine, side * window[other]):
                    return window[other] if style.clamps else best
            return best

        return value(root, 0, self.bounds) * self.answer(top), reads


SOUND = Model()
Suspects = dict[Mistake, list[Model]]


def anywhere(sides: Iterable[tuple[int, ...]] = ((1, -1), (1,), (-1,)), **flaw: Any) -> list[Model]:
    """A flaw in every loop, in one player's alone, in the root's, or in all but the root's."""
    return [
        Model(lambda mover, depth, s=players, d=depths: mover in s and bool(depth) in d, **flaw)  # type: ignore[misc]
        for players in sides
        for depths in ((False, True), (True,), (False,))
    ]


def _stuck(side: int, since: int) -> Model:
    """One helper calls itself where it should call the other, and so keeps the turn for ever."""
    return Model(side=lambda root, mover, depth: side if depth > since else mover)


def of_value(negamax: bool, bounds: bool, limits: Iterable[float]) -> Suspects:
    """Mistakes that change the value. `limits` are numbers that may be standing for infinity."""
    finite = [(-low, high) for low, high in product(limits, repeat=2) if low and high]
    stand_ins = [
        model
        for ends in finite
        for model in [*anywhere(start=ends), Model(bounds=ends), Model(start=ends, bounds=ends)]
    ]
    usual = OF_SIDES | OF_LOOPS | {known.FINITE_INFINITY: stand_ins} | OF_CHANCE
    return (OF_NEGAMAX if negamax else {}) | usual | (OF_BOUNDS if bounds else {})


OF_SIDES: Suspects = {
    known.LEAF_FOR_MOVER: [
        Model(leaf=lambda root, mover: mover),
        Model(leaf=lambda root, mover: -mover),
    ],
    known.LEAF_FOR_MIN: [Model(leaf=lambda root, mover: -1)],
    known.LEAF_FOR_ROOT: [Model(leaf=lambda root, mover: root)],
    known.VALUE_FOR_MOVER: [Model(answer=lambda root: root)],
    known.NEGATION: anywhere(child=-1),
    known.SWAPPED: [Model(side=lambda root, mover, depth: -mover)],
    known.ROOT_IS_MAX: [
        Model(side=lambda root, mover, depth: mover * root),
        Model(side=lambda root, mover, depth: mover if depth else 1),
    ],
    known.ALTERNATION: [Model(side=lambda root, mover, depth: root * (-1) ** depth)],
    known.SAME_SIDE: [
        *anywhere(side=lambda root, mover, depth: -mover),
        *(_stuck(side, since) for side in (1, -1) for since in (0, 1)),
        Model(side=lambda root, mover, depth: root),
        Model(side=lambda root, mover, depth: -root if depth else root),
    ],
}

OF_LOOPS: Suspects = {
    known.FIRST_CHILD: anywhere(moves=lambda children: children[:1]),
    known.LAST_CHILD: anywhere(keep=lambda side, best, value: value),
    known.MOVES_COMPARED: [
        Model(keep=lambda side, best, v: v if side > 0 or best == inf else best)
    ],
    known.ZERO_IS_FALSE: anywhere(keep=lambda side, best, v: better(side, best, v) if best else v),
    known.WRONG_INFINITY: anywhere(start=(inf, -inf)),
    known.STARTS_AT_ZERO: [
        *anywhere(start=(0, 0)),
        *(Model(bounds=bounds) for bounds in ((0, inf), (-inf, 0))),
    ],
    known.STARTS_AT_LOSS: anywhere(start=(-1, 1)),
    known.BEST_UNCHANGED: anywhere(keep=lambda side, best, value: best),
    known.STALE_CACHE: [
        Model(key=lambda mover, depth: depth),
        Model(key=lambda mover, depth: mover),
    ],
    known.FIXED_DEPTH: [Model(horizon=plies) for plies in range(1, 11)],
}

OF_BOUNDS: Suspects = {
    known.BOUNDS_SHARED: [*anywhere(shared=True), Model(shared=True, cuts_first=True)],
    known.BOUNDS_SWAPPED: [
        *anywhere(down=lambda side, a, b, best: (b, a)),
        *anywhere(tightens=-1),
    ],
}

# Models work in MAX's values, and so these are negamax's mistakes translated.
OF_NEGAMAX: Suspects = {
    known.LEAF_SIGN: [
        *OF_SIDES[known.LEAF_FOR_MOVER],
        *OF_SIDES[known.LEAF_FOR_MIN],
        Model(leaf=lambda root, mover: root * mover),
    ],
    known.VALUE_FOR_MAX: OF_SIDES[known.VALUE_FOR_MOVER],
    known.WINDOW: [
        Model(down=lambda side, a, b, best: (b, a)),
        Model(down=lambda side, a, b, best: (-a, -b)),
        Model(down=lambda side, a, b, best: (-a, b) if side > 0 else (a, -b)),
        Model(down=lambda side, a, b, best: (a, -b) if side > 0 else (-a, b)),
    ],
}

OF_CHANCE: Suspects = {
    known.MIN_AVERAGED: [Model(side=lambda root, mover, depth: max(mover, 0))],
    known.CHANCE_CHOOSES: [
        Model(side=lambda root, mover, depth: mover or -1),
        Model(side=lambda root, mover, depth: mover or 1),
        Model(average=lambda pairs: min(p * v for p, v in pairs)),
        Model(average=lambda pairs: max(p * v for p, v in pairs)),
    ],
    known.UNWEIGHTED: [
        Model(average=lambda pairs: sum(v for _, v in pairs) / len(pairs)),
        Model(average=lambda pairs: sum(v for _, v in pairs)),
    ],
    known.DIVIDED_TWICE: [Model(average=lambda pairs: SOUND.average(pairs) / len(pairs))],
    known.ONE_OUTCOME: [
        Model(average=lambda pairs: SOUND.average(pairs[:1])),
        Model(average=lambda pairs: SOUND.average(pairs[-1:])),
        Model(average=lambda pairs: max(pairs, key=lambda pair: pair[0])[1]),
    ],
}

# These leave the value right, and show only in the leaves that are read.
OF_PRUNING: Suspects = {
    known.ROOT_BOUND: [
        Model(lambda mover, depth: not depth, tightens=0),
        Model(lambda mover, depth: not depth and mover > 0, tightens=0),
        Model(lambda mover, depth: not depth and mover < 0, tightens=0),
    ],
    known.ONE_SIDED: [
        *anywhere(sides=[(1,), (-1,)], tightens=0),
        *anywhere(sides=[(1,), (-1,)], cuts=False),
    ],
    known.BOUNDS_LOST: [
        *anywhere(down=lambda side, a, b, best: (best, inf) if side > 0 else (-inf, best)),
        *anywhere(down=lambda side, a, b, best: (a, inf) if side > 0 else (-inf, b)),
        *anywhere(down=lambda side, a, b, best: (best, b) if side > 0 else (a, best)),
        *anywhere(
            down=lambda side, a, b, best: (
                (a, b) if abs(best) == inf else (best, b) if side > 0 else (a, best)
            )
        ),
    ],
}

# With vectors, a mistake is what a player scores: a function of (vector, root, mover, depth).
Score = Callable[[tuple[float, ...], int, int, int], Any]
OF_VECTORS: dict[Mistake, list[Score]] = {
    known.ONE_PAYOFF: [
        lambda v, root, mover, depth: v[0],
        lambda v, root, mover, depth: v,
        lambda v, root, mover, depth: v[root],
    ],
    known.NEIGHBOURS_PAYOFF: [
        lambda v, root, mover, depth: v[mover - 1],
        lambda v, root, mover, depth: v[(mover + 1) % len(v)],
    ],
    known.TOTAL_PAYOFF: [lambda v, root, mover, depth: sum(v)],
    known.PARANOID: [
        lambda v, root, mover, depth: -v[mover],
        lambda v, root, mover, depth: v[root] if mover == root else -v[root],
        lambda v, root, mover, depth: -v[0] if mover else v[0],
        lambda v, root, mover, depth: -v[mover] if mover else v[0],
    ],
    known.ROOT_IS_MAX: [lambda v, root, mover, depth: v[depth % len(v)]],
    known.ALTERNATION: [lambda v, root, mover, depth: v[(root + depth) % len(v)]],
}


def chosen_vector(root: Any, score: Score, step: int, start: Any = None) -> Any:
    """What max-n backs up when players go by `score`. Ties go first, or last if `step` is -1."""

    def vector(node: Any, depth: int) -> Any:
        options = [vector(child, depth + 1) for child in node.children[::step]]
        options = [start, *options] if start and options else options
        return max(
            options, key=lambda v: score(v, root.player, node.player, depth), default=node.payoff
        )

    return vector(root, 0)
