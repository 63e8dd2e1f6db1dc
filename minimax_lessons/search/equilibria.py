"""How `nash` finds equilibria with Nashpy, and verifies them."""

import warnings
from collections.abc import Iterator
from contextlib import suppress
from itertools import product
from math import comb
from typing import Any

import nashpy
import numpy as np
from nashpy.polytope import build_halfspaces, non_trivial_vertices
from numpy.typing import ArrayLike, NDArray

from minimax_lessons.game import GameError

Mix = tuple[float, ...]
Array = NDArray[np.float64]
TOLERANCE = 1e-9
MAX_SUPPORTS = comb(20, 10)  # the ways to choose which actions are used, in a game of 10 by 10
MAX_WORK = 200_000_000  # those ways times the longer side squared: a few seconds, as for 2 by 140


def equilibria(A: ArrayLike, B: ArrayLike | None) -> list[tuple[Mix, Mix]]:
    rows = _matrix("A", A)
    columns = -rows if B is None else _matrix("B", B)
    if rows.shape != columns.shape:
        raise GameError(f"A has shape {rows.shape} and B {columns.shape}; they must be the same.")
    rows, columns = _rescaled(rows), _rescaled(columns)
    supports = comb(sum(rows.shape), len(rows))
    work = supports * max(rows.shape) ** 2 if min(rows.shape) > 1 else 0
    large = supports > MAX_SUPPORTS or work > MAX_WORK
    if large and np.ptp(rows + columns) > TOLERANCE:
        raise GameError(
            f"A game of {len(rows)} by {len(rows.T)} is too large unless it is zero-sum. Remove "
            "actions that are never a best response, until it is about 10 by 10, or 2 by 140."
        )
    found: list[tuple[Mix, Mix]] = []
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # Nashpy warns of degenerate games; we verify instead
        one_will_do = B is None or large
        for x, y in [nashpy.Game(rows).linear_program()] if one_will_do else _search(rows, columns):
            if _is_equilibrium(rows, columns, x, y) and not any(
                np.allclose([*x, *y], [*row, *column], rtol=0, atol=TOLERANCE)
                for row, column in found
            ):
                found.append((_tidy(x), _tidy(y)))
    if not found:
        raise GameError("Rounding errors left no equilibrium. Use payoffs that are closer in size.")
    return found


def _search(rows: Array, columns: Array) -> Iterator[Any]:
    """Candidates: the pure strategies first, and then the mixed ones."""
    yield from product(np.eye(len(rows)), np.eye(len(rows.T)))
    if min(rows.shape) > 1:
        try:
            yield from _vertex_pairs(rows, columns)
        except RuntimeError:  # Qhull gave up. This way is slower, and ties can hide some from it.
            yield from nashpy.Game(rows, columns).support_enumeration()


def _vertex_pairs(rows: Array, columns: Array) -> Iterator[tuple[Array, Array]]:
    """Pairs of extreme mixes in which each action is either unused or a best response.

    This is Nashpy's vertex enumeration, but with each player's vertices found only once.
    """
    actions = sum(rows.shape)
    ys = list(non_trivial_vertices(build_halfspaces(rows)))
    for x, labels in non_trivial_vertices(build_halfspaces(columns.T)):
        wanted = set(range(actions)) - {(label + len(rows)) % actions for label in labels}
        yield from ((x / x.sum(), y / y.sum()) for y, others in ys if wanted <= others)


def _is_equilibrium(rows: Array, columns: Array, x: Array, y: Array) -> bool:
    """Whether x and y are mixes, and each is a best response to the other."""
    if not all(np.all(mix > -TOLERANCE) and np.isclose(mix.sum(), 1) for mix in (x, y)):
        return False
    gains = (rows @ y).max() - x @ rows @ y, (x @ columns).max() - x @ columns @ y
    return bool(max(gains) < TOLERANCE)


def _matrix(name: str, payoffs: ArrayLike) -> Array:
    with suppress(TypeError, ValueError, OverflowError):
        matrix = np.array(payoffs, dtype=float)
        if matrix.ndim == 2 and matrix.size and np.isfinite(matrix).all():
            return matrix
    raise GameError(f"{name} must be a table of finite numbers, with rows of equal length.")


def _rescaled(matrix: Array) -> Array:
    """The same preferences on a scale of 1 to 2: one tolerance suits all, and no payoff is 0."""
    halves = matrix / 2  # whose range cannot overflow
    return np.asarray(1 + (halves - halves.min()) / (np.ptp(halves) or 1))


def _tidy(mix: Array) -> Mix:
    return tuple(max(0.0, round(float(share), 12)) for share in mix)
