"""`nash`, against known answers, best responses, and an exact search of small games."""

import random
from fractions import Fraction
from itertools import permutations, product

import numpy as np
import pytest

from minimax_lessons import GameError, TicTacToe, nash

RPS = [[0, -1, 1], [1, 0, -1], [-1, 1, 0]]


def verified(A, B=None):
    """The equilibria, once each is seen to be a pair of best responses."""
    found = nash(A, B)
    A = np.array(A, dtype=float)
    B = -A if B is None else np.array(B, dtype=float)
    assert found and len(set(found)) == len(found)
    for x, y in found:
        assert min(x + y) >= 0 and (sum(x), sum(y)) == pytest.approx((1, 1))
        assert max(A @ y) <= x @ A @ y + 1e-8 * np.abs(A).max()
        assert max(x @ B) <= x @ B @ y + 1e-8 * np.abs(B).max()
    return found


def rounded(equilibria):
    return {tuple(round(float(p), 6) for p in (*x, *y)) for x, y in equilibria}


def table(rng, rows, cols, most):
    return [[rng.randint(-most, most) for _ in range(cols)] for _ in range(rows)]


@pytest.mark.parametrize(
    ("A", "B", "expected"),
    [
        (RPS, None, [([1 / 3] * 3, [1 / 3] * 3)]),
        (RPS, -np.array(RPS), [([1 / 3] * 3, [1 / 3] * 3)]),
        ([[50, 90], [80, 70]], None, [((0.2, 0.8), (0.4, 0.6))]),
        ([[3, 12, 8], [2, 4, 6]], None, [((1, 0), (1, 0, 0))]),
        ([[-1, -3], [0, -2]], [[-1, 0], [-3, -2]], [((0, 1), (0, 1))]),
        (
            [[3, 0], [0, 2]],
            [[2, 0], [0, 3]],
            [((1, 0), (1, 0)), ((0, 1), (0, 1)), ((0.6, 0.4), (0.4, 0.6))],
        ),
        ([[5]], None, [((1,), (1,))]),
        ([[1, 2, 3]], [[0, 7, 1]], [((1,), (0, 1, 0))]),
        ([[1], [4]], [[0], [0]], [((0, 1), (1,))]),
        ([[Fraction(1, 2), 0], [0, Fraction(1, 2)]], None, [((0.5, 0.5), (0.5, 0.5))]),
    ],
)
def test_known_games(A, B, expected):
    assert rounded(verified(A, B)) == rounded(expected)


def test_a_coordination_game_has_an_equilibrium_for_every_set_of_actions():
    assert len(verified(np.eye(4), np.eye(4))) == 15


@pytest.mark.parametrize(
    "A", [np.zeros((3, 3)), np.ones((2, 4)), RPS + RPS, [[0, 0], [0, 1]], [[1, 1, 0], [1, 1, 0]]]
)
def test_degenerate_games(A):
    A = np.array(A)
    assert all(verified(A, B) for B in (None, A, -A, 0 * A))


def test_random_games_full_of_ties():
    rng = random.Random(0)
    for _ in range(60):
        shape = rng.randint(1, 5), rng.randint(1, 5), rng.choice([1, 1, 2, 50])
        A, B = table(rng, *shape), table(rng, *shape)
        assert verified(A, B) and len(verified(A)) == 1


def corners(own_payoffs):
    """The opponent's mixes in a game of 2 by 2 at which a player's best responses can change."""
    (a, b), (c, d) = own_payoffs
    shares = {Fraction(0), Fraction(1)}
    if slope := a - b - c + d:
        shares.add(Fraction(d - b, slope))
    return [(p, 1 - p) for p in shares if 0 <= p <= 1]


def test_no_extreme_equilibrium_of_a_small_game_is_missed():
    rng = random.Random(1)
    for _ in range(100):
        A, B = np.array(table(rng, 2, 2, 1), object), np.array(table(rng, 2, 2, 1), object)
        exact = [
            (x, y)
            for x, y in product(corners(B.T), corners(A))
            if max(A @ y) == x @ A @ y and max(x @ B) == x @ B @ y
        ]
        assert rounded(verified(A, B)) == rounded(exact)


@pytest.mark.parametrize("scale", [1e-12, 1e12, 1e308])
def test_the_scale_of_payoffs_does_not_matter(scale):
    assert rounded(nash(np.array(RPS) * scale)) == rounded(nash(RPS))


def kuhn_poker():
    """For each card a player decides two things: to bet if nobody has, and to call a bet."""
    plans = list(product(product([False, True], repeat=2), repeat=3))
    A = np.zeros((64, 64))
    for (r, first), (c, second) in product(enumerate(plans), repeat=2):
        for mine, theirs in permutations(range(3), 2):
            (i_bet, i_call), (they_bet, they_call) = first[mine], second[theirs]
            showdown = 1 if mine > theirs else -1
            if i_bet:
                A[r, c] += 2 * showdown if they_call else 1
            else:
                A[r, c] += (2 * showdown if i_call else -1) if they_bet else showdown
    return A / 6


def test_kuhn_poker_is_worth_minus_one_eighteenth():
    A = kuhn_poker()
    for B in None, -A, 5 - A:
        [(x, y)] = verified(A, B)
        assert x @ A @ y == pytest.approx(-1 / 18)


@pytest.mark.parametrize(
    "bad",
    [[], [[]], [1, 2], [[1, 2], [3]], [[[1]]], [["a"]], [[None]], [[np.nan]], [[np.inf]], [[1j]]]
    + [[[10**400]], "table", 3, {"a": 1}, TicTacToe()],
    ids=lambda bad: type(bad).__name__,
)
def test_what_is_not_a_table_is_refused_by_name(bad):
    with pytest.raises(GameError, match="A must be a table"):
        nash(bad)
    with pytest.raises(GameError, match="B must be a table"):
        nash([[1]], bad)


def test_tables_of_different_shapes_are_refused():
    with pytest.raises(GameError, match="must be the same"):
        nash([[1, 2]], [[1], [2]])


def test_a_game_that_would_take_hours_is_refused():
    with pytest.raises(GameError, match="too large"):
        nash(np.eye(30), np.eye(30))


@pytest.mark.parametrize("shape", [(2, 200), (2, 500), (500, 2), (3, 100)])
def test_a_long_thin_game_is_refused_unless_it_is_zero_sum(shape):
    A, B = np.random.default_rng(0).random((2, *shape))
    with pytest.raises(GameError, match="too large"):
        nash(A, B)
    verified(A, -A)
