"""The check of a tic-tac-toe player, beside one search of the whole game by the same player.

python tests/benchmarks/checking.py
"""

import time
from pathlib import Path

import jupytext

from minimax_lessons import diagnose

LESSON = Path(__file__).parents[2] / "notebooks/source/04_tic_tac_toe_lab.py"
DEEPCOPY = """
from copy import deepcopy

def take_action(grid, action, mark):
    after = deepcopy(grid)
    after[action[0]][action[1]] = mark
    return after
"""
NUMPY = """
import numpy as np

def take_action(grid, action, mark):
    after = np.array(grid)
    after[action] = mark
    return after

def available_actions(grid):
    return [tuple(cell) for cell in np.argwhere(np.asarray(grid) == " ")]

def current_player(grid):
    return "X" if np.count_nonzero(np.asarray(grid) == " ") % 2 else "O"

def check_terminal(grid):
    for mark, score in ("X", 1), ("O", -1):
        own = grid == mark
        if own.all(0).any() or own.all(1).any() or 3 in (own.trace(), own[::-1].trace()):
            return score
    return None if (grid == " ").any() else 0
"""
PLAYERS = {"the lesson's solution": "", "with deepcopy": DEEPCOPY, "with NumPy boards": NUMPY}


def player(changes):
    """The lesson's own `best_move`, with some of its helpers replaced."""
    names = {}
    for cell in jupytext.read(LESSON).cells:
        if any(tag.startswith("answer:") for tag in cell.metadata.get("tags", [])):
            exec(cell.source, names)
    exec(changes, names)
    return names["best_move"]


if __name__ == "__main__":
    for name, changes in PLAYERS.items():
        best_move, start = player(changes), time.process_time()
        assert diagnose("tictactoe-move", best_move).status == "passed"
        check = time.process_time() - start
        best_move([[" "] * 3 for _ in range(3)])
        whole = time.process_time() - start - check
        print(f"{name}: {check:.1f} s, {check / whole:.2f} of a search from the empty board")
