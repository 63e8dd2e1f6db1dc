"""Minimax Lessons: games, the searches that play them, and ways to watch the searches work."""

from importlib import import_module
from math import inf
from typing import Any

from minimax_lessons.formats.node import Node
from minimax_lessons.game import CHANCE, MAX, MIN, Action, Game, GameError, State
from minimax_lessons.games.connect_four import ConnectFour
from minimax_lessons.games.dice_duel import DiceDuel
from minimax_lessons.games.nim import Nim
from minimax_lessons.games.right_to_left import right_to_left
from minimax_lessons.games.tictactoe import TicTacToe
from minimax_lessons.games.tree import GameTree
from minimax_lessons.search.checked import (
    alphabeta,
    expectimax,
    maxn,
    mcts,
    minimax,
    negamax,
    solve,
)
from minimax_lessons.search.deepening import iterative_deepening
from minimax_lessons.search.depth_limited import depth_limited
from minimax_lessons.tracing.nodes import Trace
from minimax_lessons.tracing.trace import trace

__version__ = "1.1.0"

# These need third-party libraries, and so are loaded when they are first used.
_ON_FIRST_USE = {
    "board": "widgets.board",
    "check": "course.check",
    "check_game": "play.rules_check",
    "compare": "checking.comparison",
    "diagnose": "course.check",
    "draw": "drawing.picture",
    "exam_tree": "play.exam_tree",
    "nash": "search.nash",
    "playground": "widgets.playground",
    "practice": "widgets.practice",
    "random_player": "play.players",
    "show_chart": "drawing.chart",
    "show_source": "drawing.source",
    "stepper": "widgets.stepper",
    "tally": "course.check",
    "watch": "drawing.watch",
    "tournament": "play.tournament",
}

__all__ = [
    "Game", "GameError", "MAX", "MIN", "CHANCE", "State", "Action", "inf",
    "GameTree", "Node", "TicTacToe", "ConnectFour", "Nim", "DiceDuel",
    "minimax", "alphabeta", "negamax", "expectimax", "maxn", "mcts", "solve",
    "depth_limited", "iterative_deepening", "right_to_left", "trace", "Trace",
]  # fmt: skip
__all__ += _ON_FIRST_USE


def __getattr__(name: str) -> Any:
    if name not in _ON_FIRST_USE:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_ON_FIRST_USE[name]}"), name)


def __dir__() -> list[str]:
    return sorted(__all__)
