"""Why a search filled Python's stack, judged from the calls that were on it."""

import sys
from collections import Counter
from traceback import walk_tb
from types import FrameType
from typing import Any

from minimax_lessons.game import AnyGame, GameError
from minimax_lessons.games.wrapper import RULES


def explain_full_stack(game: AnyGame, error: RecursionError) -> GameError:
    """The error to raise in place of a RecursionError. It is about the most repeated function."""
    stack = [frame for frame, _ in walk_tb(error.__traceback__)]
    counts = Counter(frame.f_code for frame in stack if not _is_in("tracing", frame))
    repeated = max(counts, key=counts.__getitem__, default=stack[0].f_code)
    calls = [frame for frame in stack if frame.f_code is repeated]
    if _is_in("search", calls[0]):
        return _line_too_long(game, calls, round(len(stack) / len(calls)))
    callers = [frame.f_code.co_name for frame in stack[: stack.index(calls[0]) + 1]]
    fact = f"`{repeated.co_name}` was called {len(calls):,} times without returning"
    if rule := next((name for name in reversed(callers) if name in {*RULES, "chances"}), None):
        return GameError(
            f"The recursion is inside the game's `{rule}`, and not in the search: {fact}. "
            f"Check the base case of `{repeated.co_name}`."
        )
    return GameError(
        f"The function calls itself without end, or deeper than Python allows: {fact}. "
        "Does it stop at terminal states, and does each call go on to game.result(state, action)? "
        "If so, the game has a cycle or a very long line of play."
    )


def _is_in(package: str, frame: FrameType) -> bool:
    return str(frame.f_globals.get("__package__")) == f"minimax_lessons.{package}"


def _line_too_long(game: AnyGame, calls: list[FrameType], calls_per_ply: int) -> GameError:
    line: list[Any] = []
    for state in (frame.f_locals["state"] for frame in calls):
        if state in line:
            cycle = " → ".join(map(game.state_label, [*line[line.index(state) :], state]))
            return GameError(
                f"The game has a cycle, so the search would never end: {cycle}. "
                "Count the moves in the state and stop at a limit, or use depth_limited."
            )
        line.append(state)
    return GameError(
        f"Python's stack is full after {len(line):,} plies of one line of play: it holds "
        f"{sys.getrecursionlimit():,} calls, and each ply takes {calls_per_ply} here. "
        "If the game should have ended by then, check is_terminal. Otherwise use depth_limited, "
        "or raise the limit with sys.setrecursionlimit."
    )
