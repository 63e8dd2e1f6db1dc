"""`watch`: the recursive calls of any function, as a tree that displays itself."""

from collections.abc import Callable
from typing import Any

from minimax_lessons.drawing.picture import draw
from minimax_lessons.tracing.call_tree import CallTree


def watch(function: Callable[..., Any], /, *args: Any, **kwargs: Any) -> CallTree:
    """Call `function(*args, **kwargs)`, unchanged, and record its recursive calls.

    The result has the function's `value`, and `draw` and `stepper` show it. If the function
    raises, or makes 100,000 recursive calls, the result shows what was recorded until then.
    """
    return DisplayedCallTree(function, *args, **kwargs)


class DisplayedCallTree(CallTree):
    def _repr_html_(self) -> str:
        return draw(self)._repr_html_()
