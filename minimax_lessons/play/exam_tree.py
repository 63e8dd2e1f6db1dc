"""`exam_tree`: random trees on which alpha-beta makes the cut-offs that were asked for."""

import hashlib
from collections.abc import Sequence
from math import prod
from random import Random
from typing import Any, NamedTuple

from minimax_lessons.arguments import require_count
from minimax_lessons.game import MAX, MIN, GameError
from minimax_lessons.games.tree import GameTree
from minimax_lessons.search.checked import alphabeta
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
) -> GameTree:
    """A full tree on which alpha-beta cuts off at `min_cutoffs` nodes or more.

    `branching` is one number, or one for each ply. `deep_cutoff` asks for a cut-off that only a
    bound from three or more plies above can make, and `unique_best` for a single best move at
    the root. Without `ties`, all leaves differ. A seed gives the same tree on every Python.
    """
    shape = _shape(plies, branching)
    require_count("min_cutoffs", min_cutoffs, least=0)
    if first not in (MAX, MIN):
        raise GameError(f"first must be MAX or MIN, not {first!r}.")
    size = prod(shape)
    # Of Random's methods only random() is promised never to change, so all else is built on it.
    rng = Random(int(hashlib.sha256(str(seed).encode()).hexdigest(), 16))

    def below(limit: int) -> int:
        return int(rng.random() * limit)

    def shortfall(leaves: list[int]) -> tuple[int, GameTree]:
        tree = GameTree(_nested(leaves, shape), first=first)
        pruning = pruning_of(trace(alphabeta, tree))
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
    return tree


def pruning_of(record: Trace) -> Pruning:
    """What alpha-beta cut off in its trace of a tree where turns alternate."""
    cutoffs, deep = 0, False
    for node in record.nodes:
        if node.parent and len(node.children) < len(node.state.children):
            cutoffs += 1
            sign = 1 if node.state.player == MAX else -1
            earlier = node.parent.children[: node.parent.children.index(node)]
            deep |= all(sign * node.value < sign * sibling.value for sibling in earlier)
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
