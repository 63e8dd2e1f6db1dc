"""Mistakes that show in an answer's own variables, if its bounds have the usual names."""

from collections.abc import Callable
from numbers import Real
from types import FrameType
from typing import Any

from minimax_lessons.exercises.calling import Caller
from minimax_lessons.tracing.watcher import profiled

Window = tuple[Any, Any]
NAMES = [pair.split() for pair in ("alpha beta", "α β", "a b", "lo hi", "low high", "lower upper")]


class Windows:
    """The bounds with which the calls began, and those with which they ended, in one search."""

    def __init__(self, caller: Caller, answer: Callable[..., Any], *args: Any) -> None:
        self.given: list[Window] = []
        self.first_descent: list[Window] = []  # those given before any value could change them
        self.left: list[Window] = []
        caller.call(profiled, self._note, answer, *args)

    def _note(self, frame: FrameType, event: str, _: object) -> None:
        if not (window := _window(frame)):
            return
        if event == "return":
            self.left.append(window)
        elif event == "call":
            self.given.append(window)
            if not self.left:
                self.first_descent.append(window)

    def are_swapped(self) -> bool:
        recursive = len(self.first_descent) > 1  # and so no mere helper, such as same(a, b, c)
        return recursive and any(alpha > beta for alpha, beta in self.first_descent)

    def are_kept_back(self) -> bool:
        """Whether calls tighten their bounds, and yet every call starts with the same ones."""
        return len(self.given) > 1 and len(set(self.given)) == 1 and len(set(self.left)) > 1


def _window(frame: FrameType) -> Window | None:
    code = frame.f_code
    parameters = code.co_varnames[: code.co_argcount + code.co_kwonlyargcount]
    for low, high in NAMES:
        if low in parameters and high in parameters:
            window = frame.f_locals.get(low), frame.f_locals.get(high)
            return window if all(isinstance(bound, Real) for bound in window) else None
    return None
