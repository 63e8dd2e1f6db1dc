"""Lesson 03: its checks on model-written answers, and the facts that its prose states."""

import re
from functools import cache
from pathlib import Path

import pytest

from minimax_lessons import (
    MAX,
    MIN,
    GameTree,
    TicTacToe,
    compare,
    diagnose,
    minimax,
    stepper,
    trace,
    watch,
)

LESSON = Path(__file__).parents[2] / "notebooks" / "source" / "03_the_algorithm.py"
UNEVEN = GameTree([[6, [2, 7]], 4, [5]])


def from_lesson(name, *edits):
    """A function as the lesson defines it, after some `(old text, new text)` edits."""
    source = re.search(rf"^def {name}\(.*?(?=^\S)", LESSON.read_text("utf-8"), re.S | re.M)[0]
    for old, new in edits:
        assert old in source
        source = source.replace(old, new)
    names = {"__name__": "lesson", "MAX": MAX, "MIN": MIN, "inf": float("inf")}
    exec(re.search("^TRIPLES = .*", LESSON.read_text("utf-8"), re.M)[0], names)
    exec(source, names)
    return names[name]


NOTE = "visited.append(state)"


@pytest.mark.parametrize("note", [NOTE, "visited += [state]", "visited.append(str(state))"])
def test_a_right_visited_list_passes(note):
    assert diagnose("visited-list", from_lesson("noting_value", (NOTE, note))).status == "passed"


@pytest.mark.parametrize(
    ("mistake", "edits"),
    [
        ("list-not-shared", [(NOTE, "visited = visited + [state]")]),
        ("only-leaves-noted", [(NOTE, f"if game.is_terminal(state): {NOTE}")]),
        ("leaves-not-noted", [(NOTE, f"if not game.is_terminal(state): {NOTE}")]),
        ("root-not-noted", [(NOTE, f"if state != game.initial: {NOTE}")]),
        (
            "order-of-returns",
            [(NOTE, f"if game.is_terminal(state): {NOTE}"), ("return max", f"{NOTE}; return max")],
        ),
        (None, [("== MAX", "== MIN")]),
    ],
)
def test_a_wrong_visited_list_is_named(mistake, edits):
    verdict = diagnose("visited-list", from_lesson("noting_value", *edits))
    assert (verdict.status, verdict.mistake) == ("wrong", mistake)


@pytest.mark.parametrize(
    ("status", "mistake", "answer"),
    [
        ("passed", None, lambda game, state, player: game.utility(state, 0)),
        ("passed", None, lambda game, state, player: (-1) ** player * game.utility(state, player)),
        ("wrong", "leaf-for-root-player", lambda game, state, player: game.utility(state, player)),
        ("wrong", "leaf-for-mover", lambda game, state, _: game.utility(state, state.player)),
        ("wrong", "leaf-for-min", lambda game, state, player: -game.utility(state, MAX)),
    ],
)
def test_mending_the_leaf(status, mistake, answer):
    verdict = diagnose("min-root-mend", answer)
    assert (verdict.status, verdict.mistake) == (status, mistake)


def test_the_questions_agree_with_real_searches():
    visits = list(trace(minimax, UNEVEN))
    by_return = sorted(visits, key=lambda visit: (*visit.path, 99))
    assert diagnose("return-order", [str(visit.state) for visit in by_return]).status == "passed"
    to_i = next(visit.path for visit in visits if str(visit.state) == "I")
    stack = [str(visit.state) for visit in visits if visit.path == to_i[: len(visit.path)]]
    assert diagnose("call-stack", stack).status == "passed"
    tree = GameTree([3, 12, 8], first=MIN)
    assert diagnose("min-root-bug", from_lesson("suspect")(tree, tree.initial)).status == "passed"


def test_the_suspect_is_convicted_and_both_mends_do_what_the_lesson_says():
    assert diagnose("minimax", from_lesson("suspect")).mistake == "leaf-for-root-player"
    ours = from_lesson("suspect", ("(state, player)", "(state, MAX)"))
    assert diagnose("minimax", ours).status == "passed"
    textbooks = from_lesson("suspect", ("if player == MAX else min_value(state)", ""))
    assert diagnose("minimax", textbooks).mistake == "value-for-mover"


def test_the_hasty_search_first_goes_wrong_at_d():
    buggy, two_ply = from_lesson("buggy_value"), GameTree([[3, 12, 8], [2, 4, 6], [14, 5, 2]])
    assert buggy(two_ply, two_ply.initial) == 3
    comparison = compare(buggy, minimax, GameTree([[[-5, -2], 4], -1]))
    assert re.match(r"At D .* yours returns 0, and the reference −2", comparison.message)


def test_the_suspect_errs_in_1421_of_2097_positions_and_only_as_o():
    game, suspect = TicTacToe(), from_lesson("suspect")
    live, errors = {MAX: 0, MIN: 0}, {MAX: 0, MIN: 0}

    @cache
    def value(state):
        if game.is_terminal(state):
            return game.utility(state, MAX)
        player = game.to_move(state)
        values = {action: value(game.result(state, action)) for action in game.actions(state)}
        best = (max, min)[player](values.values())
        live[player] += 1
        errors[player] += values[suspect(game, state)[1]] != best
        return best

    value(game.initial)
    assert (live[MIN], errors[MIN], errors[MAX]) == (2097, 1421, 0)


@pytest.mark.parametrize(
    ("edits", "value", "error"),
    [
        ([], (-1, 1), None),
        ([("-inf if", "0 if")], (0, None), None),
        ([("v, _ =", "v =")], None, TypeError),
        ([("# BEGIN SOLUTION", "raise NotImplementedError")], None, NotImplementedError),
    ],
)
def test_the_stepper_shows_the_students_own_function(edits, value, error):
    tree = GameTree([[[-5, -2], 4], -1])
    assert "ml.stepper(ml.watch(my_minimax, below_zero," in LESSON.read_text("utf-8")
    watched = watch(from_lesson("my_minimax", *edits), tree, tree.initial)
    assert (watched.value, watched.error and type(watched.error)) == (value, error)
    assert "my_minimax" in str(stepper(watched).walkthrough["steps"])


def test_the_search_in_place_makes_four_calls():
    cells = list("  OOXXOXX")
    assert len(watch(from_lesson("in_place_value"), cells, False)) == 4
