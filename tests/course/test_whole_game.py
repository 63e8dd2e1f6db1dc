"""The checks of the lab's class and game loop, tried on model-written answers."""

import builtins
import re
from pathlib import Path

import pytest

from minimax_lessons import diagnose
from minimax_lessons.cli import main
from minimax_lessons.course.tictactoe.whole_game import GAME_LOOP, LAB_CLASS
from tests.classroom.handins import as_colab_saves_it, grades, hand_in, notebook
from tests.course.programs import LAB

FUNCTIONS = (
    "from math import inf"
    + LAB
    + """
def new_grid():
    return [[' '] * 3 for _ in range(3)]
def grid_text(grid):
    return '\\n---+---+---\\n'.join(' ' + ' | '.join(row) for row in grid)
def human_move(grid, text):
    return next((a for a in available_actions(grid) if text.split() == [*map(str, a)]), None)
"""
)
CLASS = """
class LabGame:
    def __init__(self, ask): self.ask = ask
    def new_grid(self): return new_grid()
    def grid_text(self, grid): return grid_text(grid)
    def current_player(self, grid): return current_player(grid)
    def available_actions(self, grid): return available_actions(grid)
    def take_action(self, grid, action, mark): return take_action(grid, action, mark)
    def check_terminal(self, grid): return check_terminal(grid)
    def human_play(self, grid):
        move = None
        while move is None:
            move = human_move(grid, self.ask('Your move: '))
        return take_action(grid, move, current_player(grid))
    def computer_play(self, grid):
        return self.take_action(grid, best_move(grid), self.current_player(grid))
"""
LOOP = """
def play_game(lab, human):
    grid = lab.new_grid()
    print(lab.grid_text(grid))
    while lab.check_terminal(grid) is None:
        if lab.current_player(grid) == human:
            grid = lab.human_play(grid)
        else:
            print(lab.available_actions(grid))
            grid = lab.computer_play(grid)
        print(lab.grid_text(grid))  # after
    return lab.check_terminal(grid)
"""
ASK = "self.ask('Your move: ')"
HUMAN_RESULT = "take_action(grid, move, current_player(grid))"
SHOW_ACTIONS = "print(lab.available_actions(grid))"
SHOW_AFTER = "print(lab.grid_text(grid))  # after"
GOES_ON = "lab.check_terminal(grid) is None"
RESULT = "return lab.check_terminal(grid)"


def verdict_on(exercise, source, edits):
    for old, new in edits.items():
        assert source.count(old) == 1, old
        source = source.replace(old, new)
    names = {"__name__": "student"}
    exec(FUNCTIONS + source, names)
    return diagnose(exercise.id, names[exercise.variable])


RIGHT_CLASSES = {
    "plain": {},
    "no prompt": {ASK: "self.ask()"},
    "input by default": {"(self, ask)": "(self, ask=input)"},
    "static": {"def new_grid(self): return new_grid()": "new_grid = staticmethod(new_grid)"},
    "prints": {"move = None": "move = print(self.grid_text(grid))"},
    "a set of actions": {"return available_actions(grid)": "return set(available_actions(grid))"},
    "a generator": {"return available_actions(grid)": "yield from available_actions(grid)"},
    "a last newline": {"return grid_text(grid)": "return grid_text(grid) + '\\n'"},
    "asks by recursion": {
        "while move is None:": "if True:",
        HUMAN_RESULT: f"{HUMAN_RESULT} if move else self.human_play(grid)",
    },
    "catches every error": {
        f"move = human_move(grid, {ASK})": f"try: move = human_move(grid, {ASK})\n"
        "            except Exception: pass"
    },
    "the package's search": {
        "class LabGame:": "import minimax_lessons as ml\nclass LabGame:",
        "best_move(grid)": "ml.solve(ml.TicTacToe(), "
        "'/'.join(map(''.join, grid)).replace(' ', '.'))[1]",
    },
}
WRONG_CLASSES = [
    ("method-missing", {"def computer_play": "def computerplay"}),
    ("method-missing", {"self.ask = ask": "pass"}),
    ("self-missing", {"grid_text(self, grid)": "grid_text(grid)"}),
    ("self-missing", {"return current_player(grid)": "return current_player(self, grid)"}),
    ("method-calls-itself", {"return check_terminal": "return self.check_terminal"}),
    ("missing-return", {"return grid_text(grid)": "print(grid_text(grid))"}),
    ("missing-return", {f"return {HUMAN_RESULT}": HUMAN_RESULT}),
    ("input-called", {ASK: "input('Your move: ')"}),
    ("asks-only-once", {"while move is None:": "if True:"}),
    ("asks-only-once", {"while move is None:": "for _ in range(2):\n          if not move:"}),
    ("asks-too-often", {ASK: "self.ask('Row: ') + ' ' + self.ask('Column: ')"}),
    ("move-for-grid", {HUMAN_RESULT: "move"}),
    ("wrong-mark", {"move, current_player(grid)": "move, 'X'"}),
    ("wrong-mark", {"self.current_player(grid))": "'O')"}),
    ("not-best-move", {"best_move(grid)": "available_actions(grid)[0]"}),
    ("not-best-move", {"best_move(grid)": "available_actions(grid)[-1]"}),
    ("state-changed", {f"return {HUMAN_RESULT}": f"grid[:] = {HUMAN_RESULT}; return grid"}),
    (None, {"return check_terminal(grid)": "return check_terminal(grid) or 0"}),
]
RIGHT_LOOPS = {
    "plain": {},
    "break": {
        f"while {GOES_ON}:": "while True:",
        SHOW_AFTER: f"{SHOW_AFTER}\n        if not {GOES_ON}: break",
    },
    "numbered turns": {
        f"while {GOES_ON}:": f"for ply in range(9):\n        if not {GOES_ON}: break\n"
        "        print(f'Turn {ply + 1} of 9')"
    },
    "one action a line": {SHOW_ACTIONS: "for r, c in lab.available_actions(grid): print(r, c)"},
    "actions on every turn": {"if lab.current": f"{SHOW_ACTIONS}\n        if lab.current"},
    "the student's own functions": {SHOW_AFTER: "print(grid_text(grid), end='\\n\\n')"},
    "says who won": {RESULT: f"print('The game is over.'); {RESULT}"},
    "reports the last move": {
        "if lab.current": "old = set(lab.available_actions(grid))\n        if lab.current",
        SHOW_AFTER: f"print('Played', old - set(lab.available_actions(grid))); {SHOW_AFTER}",
    },
}
WRONG_LOOPS = [
    ("input-called", {"grid = lab.human_play(grid)": "input()"}),
    ("new-grid-dropped", {"grid = lab.human_play": "lab.human_play"}),
    ("new-grid-dropped", {"grid = lab.computer_play": "lab.computer_play"}),
    ("draw-unseen", {GOES_ON: "not lab.check_terminal(grid)"}),
    ("plays-on-after-win", {GOES_ON: "lab.available_actions(grid)"}),
    ("plays-on-after-win", {"else:": f"    {SHOW_AFTER}\n        if True:"}),
    ("wrong-player-asked", {"== human": "== 'X'"}),
    ("stops-early", {GOES_ON: "lab.check_terminal(grid)"}),
    ("stops-early", {RESULT: f"    {RESULT}"}),
    ("grid-not-shown", {SHOW_AFTER: "lab.grid_text(grid)"}),
    ("grid-not-shown", {"print(lab.grid_text(grid))\n": "pass\n"}),
    ("grid-not-shown", {SHOW_AFTER: f"if {GOES_ON}: {SHOW_AFTER}"}),
    ("actions-not-shown", {SHOW_ACTIONS: "pass"}),
    ("actions-not-shown", {SHOW_ACTIONS: "print(lab.available_actions(lab.new_grid()))"}),
    ("missing-return", {RESULT: "print(lab.check_terminal(grid))"}),
    ("utility-for-human", {RESULT: f"{RESULT} * (1 if human == 'X' else -1)"}),
    (None, {RESULT: "return grid"}),
]


@pytest.mark.parametrize("style", RIGHT_CLASSES)
def test_a_right_class_passes(style):
    verdict = verdict_on(LAB_CLASS, CLASS, RIGHT_CLASSES[style])
    assert (verdict.status, verdict.borrowed) == ("passed", False), verdict


@pytest.mark.parametrize(("mistake", "edits"), WRONG_CLASSES)
def test_a_wrong_class_is_named(mistake, edits):
    real_input = builtins.input
    verdict = verdict_on(LAB_CLASS, CLASS, edits)
    assert (verdict.status, verdict.mistake) == ("wrong", mistake), verdict
    assert builtins.input is real_input


@pytest.mark.parametrize("style", RIGHT_LOOPS)
def test_a_right_loop_passes(style):
    verdict = verdict_on(GAME_LOOP, LOOP, RIGHT_LOOPS[style])
    assert verdict.status == "passed", verdict


@pytest.mark.parametrize(("mistake", "edits"), WRONG_LOOPS)
def test_a_wrong_loop_is_named(mistake, edits):
    verdict = verdict_on(GAME_LOOP, LOOP, edits)
    assert (verdict.status, verdict.mistake) == ("wrong", mistake), verdict


def test_a_class_with_one_blank_method_is_not_attempted():
    verdict = verdict_on(LAB_CLASS, CLASS, {"move = None": "raise NotImplementedError"})
    assert verdict.status == "not attempted" and "Write `human_play`" in verdict.message


def test_the_lessons_game_has_the_replies_that_it_states():
    names = {}
    exec(FUNCTIONS + CLASS + LOOP, names)
    texts = iter(["1 1", "0 0", "0 2", "1 0", "2 2", "2 1"])
    best_move, replies = names["best_move"], []
    names["best_move"] = lambda grid: replies.append(best_move(grid)) or replies[-1]
    assert names["play_game"](names["LabGame"](lambda prompt: next(texts)), "X") == 0
    assert replies == [(0, 0), (2, 0), (1, 2), (0, 1)]


def test_an_old_lab_is_marked_out_of_8_and_a_new_one_out_of_10(tmp_path):
    old = Path(__file__).parents[1] / "release/1.0/class/right/04_tic_tac_toe_lab.ipynb"
    new = notebook("04")
    cut = [cell for cell in new["cells"] if not re.search("LabGame|play_game", str(cell))]
    books = {
        "old": old.read_bytes(),
        "new": new,
        "new-without-metadata": as_colab_saves_it(notebook("04", solved=False)) | {"metadata": {}},
        "new-exercises-deleted": new | {"cells": cut},
    }
    for student, book in books.items():
        hand_in(tmp_path / "class" / student / "lab.ipynb", book)
    assert main(["grade", str(tmp_path / "class"), "--out", str(tmp_path), "--timeout", "300"]) == 0
    rows = grades(tmp_path)

    def total(student, column):
        return sum(float(row[column]) for row in rows if row["student"] == student)

    assert {s: (total(s, "points"), total(s, "max_points")) for s in books} == {
        "old": (8, 8),
        "new": (10, 10),
        "new-without-metadata": (0, 10),
        "new-exercises-deleted": (8, 10),
    }
