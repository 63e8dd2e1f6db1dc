"""Mistakes that show in an answer's own variables."""

from numbers import Real
from types import CodeType, FrameType
from typing import Any

from minimax_lessons.checking import Case, Evidence, bound_names

Window = tuple[Any, Any]


class BoundsSeen:
    """The bounds with which the calls began, and those with which they ended, in one search."""

    def __init__(self) -> None:
        self.given: list[Window] = []
        self.first_descent: list[Window] = []  # those given before any value could change them
        self.left: list[Window] = []
        self.names: dict[CodeType, tuple[str, str] | None] = {}

    def _window(self, frame: FrameType) -> Window | None:
        code, values = frame.f_code, frame.f_locals
        if code not in self.names:
            parameters = code.co_varnames[: code.co_argcount + code.co_kwonlyargcount]
            self.names[code] = bound_names((name, values.get(name)) for name in parameters)
        window: Any = tuple(map(values.get, self.names[code] or ()))
        return window if window and all(isinstance(bound, Real) for bound in window) else None

    def note(self, frame: FrameType, event: str, _: object) -> None:
        if not (window := self._window(frame)):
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
