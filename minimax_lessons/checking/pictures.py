"""A picture for feedback on a wrong move."""

from collections.abc import Callable
from typing import Any

from minimax_lessons.drawing.notation import number
from minimax_lessons.drawing.picture import Picture
from minimax_lessons.drawing.scene import Scene
from minimax_lessons.game import AnyGame


def draw_moves(
    game: AnyGame, state: Any, yours: Any, expected: Any, value: Callable[[Any], Any]
) -> Picture:
    """A state above the states that two moves lead to, each marked with its `value(state)`.

    If `yours` is not a legal move, only the expected move is drawn.
    """
    scene = Scene(game)
    scene.add(state).value = number(value(state))
    for label, move in ("yours", yours), ("expected", expected):
        if move in game.actions(state):
            after = scene.add(game.result(state, move), 0, move)
            after.move, after.value = f"{label}\n{move!r}", number(value(after.state))
            after.best, after.look = (True, "") if label == "expected" else (False, "marked")
    return Picture(scene)
