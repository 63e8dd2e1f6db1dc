"""Mistakes that show in an answer's own variables, if its bounds have the usual names."""

from numbers import Real
from types import FrameType
from typing import Any

from minimax_lessons.checking import Case, Evidence

Window = tuple[Any, Any]
NAMES = [pair.split() for pair in ("alpha beta", "α β", "a b", "lo hi", "low high", "lower upper")]


class BoundsSeen:
    """The bounds with which the calls began, and those with which they ended, in one search."""

    def __init__(self) -> None:
        self.given: list[Window] = []
        self.first_descent: list[Window] = []  # those given before any value could change them
        self.left: list[Window] = []

    def note(self, frame: FrameType, event: str, _: object) -> None:
        if not (window := _window(frame)):
            return
        if event == "return":
            self.left.append(window)
        elif event == "call":
            self.given.append(window)
            if not self.left:
                self.first_descent.append(window)

    def are_swapped(self) -> bool:
        """Whether a call starts with alpha above beta, before any leaf has been read."""
        recursive = len(self.first_descent) > 1  # and so not a helper, such as same(a, b, c)
        return recursive and any(alpha > beta for alpha, beta in self.first_descent)

    def are_kept_back(self) -> bool:
        """Whether calls tighten their bounds, and yet every call starts with the same ones."""
        return len(self.given) > 1 and len(set(self.given)) == 1 and len(set(self.left)) > 1


def bounds_seen(evidence: Evidence, case: Case) -> BoundsSeen:
    """Run the answer on a case, and note the bounds of each call."""
    seen = BoundsSeen()
    evidence.observe(case, seen.note)
    return seen


def _window(frame: FrameType) -> Window | None:
    code = frame.f_code
    parameters = code.co_varnames[: code.co_argcount + code.co_kwonlyargcount]
    for low, high in NAMES:
        if low in parameters and high in parameters:
            window = frame.f_locals.get(low), frame.f_locals.get(high)
            return window if all(isinstance(bound, Real) for bound in window) else None
    return None
