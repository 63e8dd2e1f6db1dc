"""Random trees to work out by hand: `exam_tree` for alpha-beta, `chance_tree` for expectimax."""

import hashlib
from collections.abc import Callable, Sequence
from itertools import pairwise
from math import prod
from random import Random
from typing import Any, NamedTuple

from minimax_lessons.arguments import require_count
from minimax_lessons.formats.node import Node
from minimax_lessons.game import MAX, MIN, GameError
from minimax_lessons.games.tree import GameTree
from minimax_lessons.search.checked import alphabeta, expectimax
from minimax_lessons.tracing.nodes import Trace
from minimax_lessons.tracing.trace import trace

MAX_LEAVES = 256
MAX_TRIAL_LEAVES = 60_000  # leaves to try in all. A count, not a time, so that runs repeat


class Pruning(NamedTuple):
    cutoffs: int  # nodes where alpha-beta leaves at least one move untried
    deep: bool  # whether one of them needs a bound from above the node's parent


def exam_tree(
    *,
    seed: int | str = 0,
    plies: int = 3,
    branching: int | Sequence[int] = 2,
    min_cutoffs: int = 1,
    deep_cutoff: bool = False,
    unique_best: bool = True,
    ties: bool = False,
    first: int = MAX,
    strict: bool = False,
    right_to_left: bool = False,
) -> GameTree:
    """A full tree on which alpha-beta cuts off at `min_cutoffs` nodes or more.

    `branching` is one number, or one for each ply. `deep_cutoff` asks for a cut-off that only a
    bound from three or more plies above can make, and `unique_best` for a single best move at
    the root. Without `ties`, all leaves differ. A seed gives the same tree on every Python.
    The cut-offs are counted for the search that `strict` and `right_to_left` describe.
    """
    shape = _shape(plies, branching)
    require_count("min_cutoffs", min_cutoffs, least=0)
    if first not in (MAX, MIN):
        raise GameError(f"first must be MAX or MIN, not {first!r}.")
    size, below = prod(shape), _random_integers(seed)

    def shortfall(leaves: list[int]) -> tuple[int, GameTree]:
        tree = GameTree(_nested(leaves, shape), first=first)
        pruning = pruning_of(trace(alphabeta, tree, strict=strict))
        missing = max(0, min_cutoffs - pruning.cutoffs) + (deep_cutoff and not pruning.deep)
        if unique_best and ties:
            values = [alphabeta(tree, child)[0] for child in tree.initial.children]
            missing += values.count((max if first == MAX else min)(values)) > 1
        return missing, tree

    if deep_cutoff and plies < 4:
        raise GameError("A deep cut-off needs a tree of at least 4 plies.")
    if min_cutoffs > (most := _most_cutoffs(shape)):
        raise GameError(
            f"A tree of this shape has at most {most} cut-offs, not {min_cutoffs}. "
            "Lower min_cutoffs, or add plies or branching."
        )
    pool = list(range(1, max(20, size + size // 4) + 1))
    leaves = [below(10) if ties else pool.pop(below(len(pool))) for _ in range(size)]
    missing, tree = shortfall(leaves)
    for _ in range(MAX_TRIAL_LEAVES // size):
        if not missing:
            break
        # Swap two sibling subtrees or two leaves, and keep the change unless the tree gets worse.
        level, trial = below(plies + 1), list(leaves)
        width = prod(shape[level + 1 :])
        siblings = shape[level] if level < plies else size
        start = below(size // (width * siblings)) * width * siblings
        a, b = (slice(at, at + width) for at in (start + below(siblings) * width for _ in "ab"))
        trial[a], trial[b] = leaves[b], leaves[a]
        trial_missing, trial_tree = shortfall(trial)
        if trial_missing <= missing:
            leaves, missing, tree = trial, trial_missing, trial_tree
    if missing:
        raise GameError(
            "No tree that meets these constraints was found. Lower min_cutoffs, "
            "drop deep_cutoff, or add plies or branching."
        )
    return GameTree(_nested(leaves[::-1], shape), first=first) if right_to_left else tree


def chance_tree(
    *, seed: int | str, plies: int, branching: int | Sequence[int], first: int = MAX
) -> GameTree:
    """A full tree with chance nodes at every second ply, and a single best move at the root.

    The probabilities are short decimals, so that every value can be found without a calculator.
    """
    shape, below = _shape(plies, branching), _random_integers(seed)
    if plies < 2:
        raise GameError("A tree with chance nodes needs at least 2 plies.")

    def probabilities(count: int) -> list[float]:
        whole = 10 ** len(str(count))
        pool = list(range(1, whole))
        marks = sorted(pool.pop(below(len(pool))) for _ in range(count - 1))
        return [(high - low) / whole for low, high in pairwise([0, *marks, whole])]

    def grow(depth: int) -> Any:
        if depth == plies:
            return below(21)
        children = [grow(depth + 1) for _ in range(shape[depth])]
        return Node(children, probabilities=probabilities(len(children))) if depth % 2 else children

    while True:
        tree = GameTree(grow(0), first=first)
        values = [expectimax(tree, child)[0] for child in tree.initial.children]
        best, second, *_ = sorted(values, reverse=first == MAX)
        if abs(best - second) > 0.05:  # so that rounding cannot change the best move
            return tree


def _random_integers(seed: int | str) -> Callable[[int], int]:
    """A function that draws a whole number below its argument, alike on every Python."""
    # Of Random's methods only random() is promised never to change.
    rng = Random(int(hashlib.sha256(str(seed).encode()).hexdigest(), 16))
    return lambda limit: int(rng.random() * limit)


def pruning_of(record: Trace) -> Pruning:
    """What alpha-beta cut off in its trace of a tree where turns alternate."""
    cutoffs, deep = 0, False
    for node in record.nodes:
        if node.parent and len(node.children) < len(node.state.children):
            cutoffs += 1
            sign = 1 if node.state.player == MAX else -1
            earlier = node.parent.children[: node.parent.children.index(node)]
            margins = [sign * (node.value - sibling.value) for sibling in earlier]
            deep |= not any(margin > 0 if record.strict else margin >= 0 for margin in margins)
    return Pruning(cutoffs, deep)


def _shape(plies: int, branching: int | Sequence[int]) -> list[int]:
    require_count("plies", plies)
    if 2 ** min(plies, 30) > MAX_LEAVES:
        raise GameError(f"An exam tree has at most {MAX_LEAVES} leaves. Use fewer plies.")
    shape = list(branching) if isinstance(branching, Sequence) else [branching] * plies
    if len(shape) != plies:
        raise GameError(f"branching has {len(shape)} numbers, but there are {plies} plies.")
    for width in shape:
        require_count("branching", width, least=2)
    if prod(shape) > MAX_LEAVES:
        raise GameError(f"An exam tree has at most {MAX_LEAVES} leaves. Use a smaller shape.")
    return shape


def _nested(leaves: list[int], shape: list[int]) -> Any:
    level: list[Any] = leaves
    for width in reversed(shape):
        level = [level[start : start + width] for start in range(0, len(level), width)]
    return level[0]


def _most_cutoffs(shape: list[int]) -> int:
    """No tree of this shape has more cut-offs. It is a quick bound, and may not be reached."""

    def most(depth: int, own: bool, other: bool) -> int:
        """`own` and `other`: whether the mover, and the opponent, have a bound yet."""
        if depth == len(shape):
            return 0
        first, later = most(depth + 1, other, own), most(depth + 1, other, True)
        whole = first + (shape[depth] - 1) * later
        return max(whole, whole - later + 1) if other else whole

    return most(0, False, False)
