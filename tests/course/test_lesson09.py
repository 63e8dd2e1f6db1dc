"""Lesson 09's checks, tried on model-written answers, and the facts in its prose."""

import math
from functools import partial
from random import Random

import numpy as np
import pytest

from minimax_lessons import (
    MAX,
    MIN,
    ConnectFour,
    GameTree,
    alphabeta,
    depth_limited,
    diagnose,
    iterative_deepening,
    minimax,
    solve,
    tournament,
)
from minimax_lessons.course.lesson09 import LEADERS
from minimax_lessons.play.players import SECONDS

GAME = ConnectFour()
PUZZLE = GAME.parse("244522")


def blank(*args):
    raise NotImplementedError


def search(game, state, plies, evaluate, bug=None):
    """A depth-limited minimax, with one planted bug or none."""
    player = game.to_move(state)
    if plies == 0 and bug == "horizon first":
        return evaluate(state, MAX), None
    if game.is_terminal(state):
        return (evaluate if bug == "no utility" else game.utility)(state, MAX), None
    if plies == {"stops below 0": -1, "stops at 1": 1}.get(bug, 0):
        return evaluate(state, player if bug == "for mover" else MAX), None
    cost = {"MAX free": player == MIN, "MIN free": player == MAX, "halves": 0.5, "free": 0}
    options = []
    for action in game.actions(state):
        child = game.result(state, action)
        value, reply = search(game, child, plies - cost.get(bug, 1), evaluate, bug)
        options.append((value, reply if bug == "child's move" else action))
    return (max if player == MAX else min)(options, key=lambda option: option[0])


def negamax_with_a_root(game, state, plies, evaluate):
    def worth(state, left):
        if game.is_terminal(state) or not left:
            score = game.utility if game.is_terminal(state) else evaluate
            return score(state, game.to_move(state))
        return max(-worth(game.result(state, a), left - 1) for a in game.actions(state))

    value, move = max((-worth(game.result(state, a), plies - 1), a) for a in game.actions(state))
    return [float(value if game.to_move(state) == MAX else -value), move]


def with_the_package(game, state, plies, evaluate):
    near = depth_limited(game, state, plies, evaluate)
    return alphabeta(near, near.initial)


@pytest.mark.parametrize("id", ["depth-limited", "connect-four-evaluation"])
def test_a_blank_is_not_attempted(id):
    assert diagnose(id, blank).status == diagnose(id, ...).status == "not attempted"


@pytest.mark.parametrize("answer", [search, negamax_with_a_root, with_the_package])
def test_right_searches_pass(answer):
    verdict = diagnose("depth-limited", answer)
    assert (verdict.status, verdict.borrowed) == ("passed", answer is with_the_package)


@pytest.mark.parametrize(
    ("answer", "mistake"),
    [
        (partial(search, bug="stops below 0"), "depth-off-by-one"),
        (partial(search, bug="stops at 1"), "depth-off-by-one"),
        (partial(search, bug="halves"), "depth-in-rounds"),
        (partial(search, bug="MAX free"), "depth-in-rounds"),
        (partial(search, bug="MIN free"), "depth-in-rounds"),
        (partial(search, bug="free"), "no-horizon"),
        (partial(search, bug="horizon first"), "evaluates-finished-games"),
        (partial(search, bug="no utility"), "evaluates-finished-games"),
        (partial(search, bug="for mover"), "horizon-for-mover"),
        (partial(search, bug="child's move"), "move-does-not-match-value"),
        (lambda *args: search(*args)[0], "not-a-pair"),
        (lambda *args: None, "missing-return"),
        (lambda *args: (0, 0), None),
    ],
)
def test_wrong_searches_are_named(answer, mistake):
    verdict = diagnose("depth-limited", answer)
    assert (verdict.status, verdict.mistake) == ("wrong", mistake)


def lines(state, player, worth=(0, 1, 8, 27)):
    counts = GAME.line_counts(state, player)
    return sum(worth[mine] - worth[theirs] for mine, theirs in counts if not (mine and theirs))


def cells(state, player, columns=(1, 2, 3, 4, 3, 2, 1)):
    sign = {"X": 1, "O": -1, " ": 0}
    lead = sum(np.dot([sign[mark] for mark in row], columns) for row in GAME.state_grid(state))
    return (lead if player == MAX else -lead) / 100


def squeezed(score):
    return score / (abs(score) + 100)


def seeing_a_win_in_one(state, player):
    mover = GAME.to_move(state)
    for column in GAME.actions(state):
        if GAME.is_terminal(after := GAME.result(state, column)) and GAME.utility(after, mover):
            return GAME.utility(after, player)
    return squeezed(lines(state, player))


@pytest.mark.parametrize(
    "evaluate",
    [
        lambda s, p: squeezed(lines(s, p)),
        lambda s, p: math.tanh(lines(s, p) / 200),
        lambda s, p: lines(s, p, (0, 0, 0, 1)) / 70,
        lambda s, p: lines(s, p, (0, 1, 1, 1)) / 70,
        lambda s, p: squeezed(lines(s, p) + (5 if GAME.to_move(s) == p else -5)),
        cells,
        seeing_a_win_in_one,
    ],
)
def test_sensible_evaluations_pass(evaluate):
    verdict = diagnose("connect-four-evaluation", evaluate)
    assert (verdict.status, verdict.borrowed) == ("passed", False)


@pytest.mark.parametrize(
    ("evaluate", "mistake"),
    [
        (lines, "evaluation-out-of-range"),
        (lambda s, p: max(-1, min(1, lines(s, p) / 20)), "evaluation-out-of-range"),
        (lambda s, p: math.nan, "evaluation-out-of-range"),
        (lambda s, p: squeezed(lines(s, MAX)), "evaluation-not-zero-sum"),
        (lambda s, p: squeezed(lines(s, GAME.to_move(s))), "evaluation-not-zero-sum"),
        (lambda s, p: list(GAME.line_counts(s, p)).count((2, 0)) / 70, "evaluation-not-zero-sum"),
        (partial(cells, columns=(0, 1, 2, 3, 4, 3, 2)), "evaluation-not-symmetric"),
        (lambda s, p: -squeezed(lines(s, p)), "evaluation-backwards"),
        (lambda s, p: 0, "evaluation-blind"),
        (partial(lambda rng, s, p: rng.random(), Random(0)), "evaluation-varies"),
        (lambda s, p: None, "missing-return"),
        (partial(cells, columns=(0, 0, 0, 1, 0, 0, 0)), None),
        (lambda s, p: (0, None), None),
        (GAME.utility, None),
    ],
)
def test_wrong_evaluations_are_named(evaluate, mistake):
    verdict = diagnose("connect-four-evaluation", evaluate)
    assert (verdict.status, verdict.mistake) == ("wrong", mistake)


def test_the_packages_evaluation_passes_but_is_borrowed():
    verdict = diagnose("connect-four-evaluation", lambda s, p: GAME.estimate_utility(s, p) / 2)
    assert (verdict.status, verdict.borrowed) == ("passed", True)


@pytest.mark.parametrize(("moves", "leader"), LEADERS.items())
def test_whoever_is_called_far_ahead_has_a_forced_win(moves, leader):
    assert solve(GAME, GAME.parse(moves))[0] == (1 if leader == MAX else -1)


def test_a_wrong_call_of_evaluate_is_reported_under_that_name():
    verdict = diagnose("depth-limited", lambda game, state, plies, evaluate: evaluate(state))
    assert "evaluate() missing" in verdict.message


def test_the_hand_worked_tree_changes_its_mind_at_three_plies():
    tree = GameTree([[[5, 2], [0, 8]], [[4, 1], [9, 6]]])
    guesses = {"B": 2, "C": 6, "D": 4, "E": 1, "F": 3, "G": 7}
    found = [search(tree, tree.initial, n, lambda s, _: guesses[str(s)]) for n in (1, 2, 3)]
    assert found == [(6, 1), (3, 1), (5, 0)]


@pytest.mark.parametrize(("divisor", "expected"), [(1, (2, 0)), (7, (1, 3))])
def test_a_lead_in_the_middle_is_preferred_to_a_win_until_it_is_divided(divisor, expected):
    def middle_lead(state, player):
        middle = [row[3] for row in GAME.state_grid(state)]
        return (middle.count("X") - middle.count("O")) / divisor

    assert with_the_package(GAME, GAME.parse("44464546"), 2, middle_lead) == expected


def test_four_columns_lose_the_puzzle_and_it_takes_four_plies_to_see_it():
    def looking(state, plies):
        return with_the_package(GAME, state, plies, GAME.estimate_utility)

    safe = [column for column in range(7) if looking(GAME.result(PUZZLE, column), 5)[0] > -1]
    assert safe == [2, 5, 6]
    rows = [looking(PUZZLE, plies) for plies in range(1, 6)]
    assert [move for _, move in rows] == [4, 4, 4, 5, 5]
    for nodes in 10, 100, 1_000, 10_000:
        assert iterative_deepening(GAME, PUZZLE, GAME.estimate_utility, nodes=nodes) in rows


def test_the_puzzles_other_columns_lose_within_four_plies():
    def is_lost(column):
        return with_the_package(GAME, GAME.result(PUZZLE, column), 3, lambda *_: 0)[0] == -1

    assert list(filter(is_lost, range(7))) == [0, 1, 3, 4]


def plies_to_reject_the_check(pawns):
    def trapped(lost):
        return [[-5 - lost], [trapped(lost + 1)]] if lost < pawns else [[-5 - lost]]

    tree = GameTree(trapped(0))
    pawns_lost = {state: depth // 2 for state, depth in tree.initial.walk()}

    def sees_through(plies):
        near = depth_limited(tree, tree.initial, plies, lambda state, _: -pawns_lost[state])
        waiting, checking = (minimax(near, near.result(near.initial, a))[0] for a in (0, 1))
        return checking < waiting

    return next(filter(sees_through, range(1, 12)))


def test_three_spare_checks_hide_the_rook_until_the_eighth_ply():
    assert plies_to_reject_the_check(pawns=1) == 4
    assert diagnose("horizon-plies", plies_to_reject_the_check(pawns=3)).status == "passed"


def test_judgement_beats_depth_in_the_chart():
    def standing(plies, evaluate):
        players = {
            "challenger": partial(with_the_package, plies=plies, evaluate=evaluate),
            "baseline": partial(with_the_package, plies=2, evaluate=GAME.estimate_utility),
        }
        return tournament(GAME, players, games=40, opening_plies=4)["challenger"]

    assert standing(4, lambda state, player: 0).high < 0.5
    one, *deeper = (standing(plies, GAME.estimate_utility) for plies in (1, 2, 3, 4))
    assert one.high < deeper[1].low
    assert max(row.low for row in deeper) < min(row.high for row in deeper)


def test_the_hard_opponent_has_the_time_that_the_lesson_says():
    assert SECONDS == 0.8
