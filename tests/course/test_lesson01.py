"""Lesson 01's checks, tried on model-written answers, and the numbers in its prose."""

import pytest

from minimax_lessons import TicTacToe, diagnose

GAME = TicTacToe()


def listed(game, state):
    return [(action, game.result(state, action)) for action in game.actions(state)]


def yielded(game, state):
    for action in game.actions(state):
        yield action, game.result(state, action)


def backwards_as_lists(game, state):
    return [list(pair) for pair in reversed(listed(game, state))]


def piled_up(game, state):
    pairs = []
    for action in game.actions(state):
        state = game.result(state, action)
        pairs.append((action, state))
    return pairs


def returns_in_loop(game, state):
    for action in game.actions(state):
        return [(action, game.result(state, action))]
    return []


@pytest.mark.parametrize("answer", [listed, yielded, backwards_as_lists])
def test_right_successors_pass(answer):
    assert diagnose("successors", answer).status == "passed"


@pytest.mark.parametrize(
    ("answer", "mistake"),
    [
        (piled_up, "moves-pile-up"),
        (returns_in_loop, "return-inside-loop"),
        (lambda g, s: [g.result(s, a) for a in g.actions(s)], "states-without-actions"),
        (lambda g, s: [(g.result(s, a), a) for a in g.actions(s)], "pair-swapped"),
        (lambda g, s: print(listed(g, s)), "missing-return"),
        (lambda g, s: listed(GAME, s), None),
        (lambda g, s: listed(g, s) * 2, None),
    ],
)
def test_wrong_successors_are_named(answer, mistake):
    verdict = diagnose("successors", answer)
    assert (verdict.status, verdict.mistake) == ("wrong", mistake)


def test_blank_successors_are_not_attempted():
    def blank(game, state):
        raise NotImplementedError

    assert diagnose("successors", blank).status == "not attempted"


def test_nodes_and_states_after_three_plies():
    level = [GAME.initial]
    for _ in range(3):
        level = [after for state in level for _, after in listed(GAME, state)]
    counts = {"nodes": len(level), "states": len(set(level))}
    assert diagnose("nodes-and-states", counts).status == "passed"


def test_the_challenge_finds_5478_states():
    seen = level = {GAME.initial}
    while level := {after for state in level for _, after in listed(GAME, state)}:
        seen = seen | level
    assert len(seen) == 5478
