"""Finding the function that is at fault: a call that is wrong although its own calls were right."""

import inspect
import textwrap
from collections.abc import Callable, Iterable
from contextlib import suppress
from numbers import Real
from typing import Any

from minimax_lessons.checking.verdict import Location, brief
from minimax_lessons.drawing.picture import Picture
from minimax_lessons.game import Game
from minimax_lessons.tracing.calls import Call

LARGE = 100  # a number of at least this size, in a first call, is taken for an infinity
BOUND_NAMES = "alpha beta, alfa beta, α β, a b, lo hi, low high, lower upper, floor ceiling"


def blame(call: Call, evidence: str = "", picture: Callable[[], Picture] | None = None) -> Location:
    """The location of a fault in the function that made this call.

    With no evidence, the fault is an error, and the sentence says what the call was given.
    """
    if not evidence:
        given = [n if isinstance(v, Game) else f"{n}={brief(v)}" for n, v in call.arguments.items()]
        evidence = f"The call that failed was `{call.name}({', '.join(given)})`."
    source = ""
    with suppress(OSError, TypeError):  # code that was typed at a prompt has no source
        source = textwrap.dedent(inspect.getsource(call.code))
    return Location(call.name, evidence, picture() if picture else None, source)


def deepest_wrong(call: Call, is_wrong: Callable[[Call], Any]) -> Call:
    """Go down from a wrong call, to one below which nothing is wrong.

    `is_wrong` gives True, False, or None for a call that it cannot judge. The search goes on
    below such a call, and never below one that is right.
    """
    waiting = call.children[::-1]
    while waiting:
        below = waiting.pop()
        if wrong := is_wrong(below):
            call, waiting = below, below.children[::-1]
        elif wrong is None:
            waiting += below.children[::-1]
    return call


def bound_names(first_arguments: Iterable[tuple[str, Any]]) -> tuple[str, str] | None:
    """Which two parameters of a function are alpha and beta, judging by its first call."""
    arguments = dict(first_arguments)
    for low, high in map(str.split, BOUND_NAMES.split(",")):
        if all(isinstance(arguments.get(name), Real) for name in (low, high)):
            return low, high
    ends = [n for n, v in arguments.items() if isinstance(v, int | float) and abs(v) >= LARGE]
    return (ends[0], ends[1]) if len(ends) == 2 else None
