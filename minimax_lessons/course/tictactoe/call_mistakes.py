"""Mistakes of a tic-tac-toe player that show in its calls, and not in its moves alone."""

import dis
from collections.abc import Callable
from typing import Any

from minimax_lessons.checking import Call, Evidence, Mistake
from minimax_lessons.course.tictactoe.locating.cells import is_playing
from minimax_lessons.course.tictactoe.locating.player_calls import PlayerCalls
from minimax_lessons.course.tictactoe.locating.scores import sign

SHARED_STORES = "STORE_GLOBAL", "STORE_ATTR", "STORE_DEREF"


def _in_calls(holds: Callable[[PlayerCalls, list[Call]], Any]) -> Callable[[Evidence], Any]:
    """A test on the calls of the search whose game is not over, if there are enough of them."""

    def test(evidence: Evidence) -> Any:
        player = evidence.once(PlayerCalls)
        calls = [call for call in player.searching if is_playing(player.seen[call].cells)]
        return len(calls) >= 20 and holds(player, calls)

    return test


def _for_one_side(holds: Callable[[PlayerCalls, Call], Any]) -> Callable[[Evidence], Any]:
    """A test that holds of every call in which X moves, or O does, or the root's opponent does."""

    def on_a_side(player: PlayerCalls, calls: list[Call]) -> bool:
        views = ("X", "O", "first", "second")
        sides = (
            [c for c in calls if sign(player.seen[c], view) == sign(player.seen[c], "mover")]
            for view in views
        )
        return any(
            len(side) > 9
            and any(player.seen[c].cells.count(".") <= 2 for c in side)
            and all(holds(player, call) for call in side)
            for side in sides
        )

    return _in_calls(on_a_side)


def _tries_no_move(player: PlayerCalls, call: Call) -> bool:
    """Whether a call searched nothing, and gave no guess as a depth-limited search would."""
    score = player.score(call)
    return bool(call.children and not player.searched(call)) and (
        score is None or abs(score) >= 100
    )


def _starts_at_its_own_best(player: PlayerCalls, call: Call) -> bool:
    """Whether a call returned a very good score for its mover, which no call below it gave."""
    score, below = player.score(call), player.searched(call)
    is_own = below and score not in [player.score(each) for each in below]
    is_last = player.seen[call].cells.count(".") <= 2  # higher up, the infinity may come from below
    return not is_last or bool(is_own and score * (player.side_to_move(call) or 0) >= 100)


def _shares_bounds(player: PlayerCalls, calls: list[Call]) -> bool:
    codes = {call.code for call in calls}
    stored = {
        str(step.argval).lower()
        for code in codes
        for step in dis.get_instructions(code)
        if step.opname in SHARED_STORES and step.argval not in code.co_cellvars
    }
    return stored >= {"alpha", "beta"}


def _returns_squares(player: PlayerCalls, calls: list[Call]) -> bool:
    def is_free(call: Call, start: int) -> bool:
        at = call.result - start
        return 0 <= at < 9 and player.seen[call].cells[at] == "."

    return any(all(is_free(call, start) for call in calls) for start in (0, 1))


def _root_calls_own_side(player: PlayerCalls, calls: list[Call]) -> bool:
    handed = player.handed_the_wrong_side()
    is_first = handed and not any(above.code in player.searches for above in handed.callers())
    return bool(is_first and len(player.searches) == 2)


MISTAKES_IN_CALLS = [
    Mistake(
        "one-side-never-searched",
        "one player's moves are never tried",
        'That player\'s branch never runs. Is the turn compared with `"O"`, or with a zero?',
        _for_one_side(_tries_no_move),
    ),
    Mistake(
        "wrong-infinity",
        "the best value so far starts at the wrong infinity",
        "It should start as the worst thing that could happen to the player who is choosing.",
        _for_one_side(_starts_at_its_own_best),
    ),
    Mistake(
        "bounds-shared",
        "all calls share one alpha and one beta",
        "Bounds are passed only from a node to its children. Each call needs its own.",
        _in_calls(_shares_bounds),
    ),
    Mistake(
        "square-used-as-value",
        "the search returns its best square, and its caller uses that as a value",
        "Each call below the first must return a value. Only the first call returns a move.",
        _in_calls(_returns_squares),
    ),
    Mistake(
        "root-calls-own-side",
        "after the first move, the same player chooses again",
        "When you have tried a move for one player, call the helper of the other player.",
        _in_calls(_root_calls_own_side),
    ),
]
