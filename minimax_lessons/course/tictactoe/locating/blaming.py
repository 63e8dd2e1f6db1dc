"""Blaming a call, unless the fault may have reached it from a function that cannot be judged."""

import re
from functools import cache, partial
from typing import Any

from minimax_lessons import draw
from minimax_lessons.checking import (
    Call,
    Location,
    blame,
    fields,
    kept_values,
    sets,
    uses_unseen_work,
)
from minimax_lessons.course.search.sides import END_NAMES
from minimax_lessons.course.tictactoe.boards import GAME, reachable
from minimax_lessons.course.tictactoe.locating.cells import DRAW, outcome, slashed
from minimax_lessons.course.tictactoe.locating.endings import ENDING_NAMES, WIN_NAMES
from minimax_lessons.course.tictactoe.locating.helpers import OPPONENT_NAMES
from minimax_lessons.course.tictactoe.locating.player_calls import PlayerCalls
from minimax_lessons.course.tictactoe.locating.reading import Seen
from minimax_lessons.course.tictactoe.locating.rules import is_right_table

MARK_NAMES = "mark|player|turn|colou?r|side|who|symbol|piece|^(p|me)$"


def blame_if_clear(player: PlayerCalls, call: Call, what: str) -> Location | None:
    """`what` finishes the sentence "Your function ..."."""
    if _is_unclear(player, call):
        return None
    if not (seen := player.seen.get(call)):
        return blame(call, f"Your `{call.name}` {what}")
    board = slashed(seen.cells)
    can_arise = board != player.board and board in _reachable() and not seen.is_relabelled
    picture = partial(draw, GAME, [board], plies=0) if can_arise else None
    where = "For the move that makes" if seen.has_move else "On the board"
    labels = " Your code has exchanged X and O on this board." * seen.is_relabelled
    return blame(call, f"{where} `{board}` your `{call.name}` {what}{labels}", picture)


def has_unclear_help(player: PlayerCalls, call: Call) -> bool:
    """Whether a call relied on a table or a helper that cannot be judged, or is wrong at times."""

    def matters(helper: Call) -> Any:
        gives_something = helper.result is not None or re.search(ENDING_NAMES, helper.name)
        boards = {seen.cells for seen in player.read(helper.walk())}
        words = (name for name, value in call.outer.items() if isinstance(value, str | None))
        if any(sets(helper.code, name) for name in words):
            return True  # it may have chosen the marks
        return gives_something or player.changes_its_board(helper) or len(boards) > 1

    helpers = (
        c for c in call.callees() if c.code not in player.searches and not player.searched(c)
    )
    unclear = (helper for helper in helpers if player.helpers.get(helper.code) != {})
    tables = [value for value in kept_values(call).values() if _may_be_lines(value)]
    if uses_unseen_work(call, is_right_table) or not all(map(is_right_table, tables)):
        return True
    return any(map(matters, unclear))


def _may_be_lines(value: Any) -> bool:
    is_long = isinstance(value, list | tuple) and len(value) > 3
    return is_long and all(isinstance(line, list | tuple) and len(line) == 3 for line in value)


def marks_in(player: PlayerCalls, call: Call, values: dict[str, Any]) -> dict[str, str]:
    """Those values that are marks on the call's board. A number may be anything, and is not."""
    marks = {n: s.reading.mark(v) for s in player.read([call]) for n, v in values.items()}
    return {name: mark for name, mark in marks.items() if mark and type(values[name]) is not int}


def kept_marks(player: PlayerCalls, call: Call) -> dict[str, Any]:
    """The marks in a call's objects and variables, which another function may have set."""
    kept = kept_values(call) | fields(call.arguments)
    numbers = {
        name: value
        for name, value in kept.items()
        if type(value) is int and (re.search(MARK_NAMES, name) or name in call.code.co_freevars)
    }
    return numbers | marks_in(player, call, kept)


def _is_unclear(player: PlayerCalls, call: Call) -> bool:
    is_draw = call in player.seen and outcome(player.seen[call].cells) == DRAW
    goes_on = any(map(_says_play_goes_on, player.read(call.children)))
    was_told_nothing = goes_on or [c.result for c in call.children] == [None]
    if is_draw and call.code in player.searches and was_told_nothing:
        return True  # either the search or its helper should have seen the draw
    kept = kept_marks(player, call)
    if any(re.search(OPPONENT_NAMES, n) and [*kept.values()].count(kept[n]) > 1 for n in kept):
        return True  # the player has been made its own opponent
    pairs = ([*v.values()] for v in call.arguments.values() if isinstance(v, dict) and len(v) == 2)
    if any(pair in (["X", "X"], ["O", "O"]) for pair in pairs):
        return True  # it has been given one mark for both players
    # A cache or a caller may pass on what a helper gave to another call of the same function.
    return any(has_unclear_help(player, other) for other in player.by_code[call.code])


def _says_play_goes_on(helper: Seen) -> bool:
    name = helper.call.name.lower()
    asks_for_a_win = helper.mark or helper.has_line is not None or re.search(WIN_NAMES, name)
    return helper.call.result is False and bool(re.search(END_NAMES, name) or not asks_for_a_win)


@cache
def _reachable() -> set[str]:
    return {board for marks in range(10) for board in reachable(marks)}
