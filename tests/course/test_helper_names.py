"""Lessons 03 and 04 run to the end, and keep a student's helpers, whatever these are called."""

import pytest

from minimax_lessons.course import check as checks
from tests.course.programs import LAB
from tools.build_notebooks import NOTEBOOKS, build

LIKELY = """minimax minimax_value minmax value board_value state_value max_value min_value search
solve score evaluate utility winner lines LINES game board grid state tree move moves action best
play player person trace compare watch visit visited result after before parts script helper"""
MY_MINIMAX = """
def minimax(game, state, choose, other):
    if game.is_terminal(state):
        return game.utility(state, MAX), None
    actions = game.actions(state)
    return choose((minimax(game, game.result(state, a), other, choose)[0], a) for a in actions)
def my_minimax(game, state):
    return minimax(game, state, *((max, min) if game.to_move(state) == MAX else (min, max)))
"""
BEST_MOVE = "inf = 9" + LAB[LAB.index("\ndef max_value") :].replace("max_value", "minimax")


@pytest.mark.parametrize(
    ("lesson", "more_names", "answers"),
    [
        ("03_the_algorithm", [], {"answer-minimax": MY_MINIMAX}),
        ("04_tic_tac_toe_lab", ["draw", "diagnose"], {"answer-tictactoe-move": BEST_MOVE}),
    ],
    ids=["03", "04"],
)
def test_no_cell_uses_or_replaces_a_helper(lesson, more_names, answers, monkeypatch):
    monkeypatch.setattr(checks, "_latest", {})
    monkeypatch.setattr(checks, "_snapshots", {})
    unusable = {name: object() for name in LIKELY.split() + more_names}
    names, helpers = {"__name__": "student"}, {}
    for cell in build(NOTEBOOKS / "source" / f"{lesson}.py", solved=True).cells:
        if cell.id.startswith("answer-"):
            names |= {} if helpers else unusable
            exec(answers.get(cell.id, cell.source), names)
            helpers = {name: names[name] for name in unusable}
        elif cell.cell_type == "code":
            exec(cell.source, names)
            assert [name for name in helpers if names[name] is not helpers[name]] == []
    assert callable(names["minimax"])
    assert {verdict.status for verdict in checks._latest.values()} == {"passed"}
