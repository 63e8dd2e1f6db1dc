"""Which function is at fault when the scores are right, but the move is wrong or missing."""

import re
from collections import Counter
from numbers import Real
from typing import Any

from minimax_lessons.checking import (
    Call,
    Location,
    Run,
    blame,
    brief,
    is_own_error,
    parts_of,
    same_value,
)
from minimax_lessons.course.search.sides import first_misled
from minimax_lessons.course.tictactoe.boards import SQUARES
from minimax_lessons.course.tictactoe.locating.blaming import (
    MARK_NAMES,
    blame_if_clear,
    has_unclear_help,
)
from minimax_lessons.course.tictactoe.locating.cells import DRAW, is_playing, outcome
from minimax_lessons.course.tictactoe.locating.numberings import USUAL, squares_named
from minimax_lessons.course.tictactoe.locating.player_calls import PlayerCalls
from minimax_lessons.course.tictactoe.locating.reading import ways_to_a_square
from minimax_lessons.course.tictactoe.locating.wrong_results import right_scores_below

# An error about something that is missing. Another function may have failed to provide it.
MISSING = "IndexError|KeyError|StopIteration|NoneType|empty|attribute|local var|not in"


def of_error(player: PlayerCalls, run: Run) -> Location | None:
    """Blame the call that raised, if what it was given and what it got back were in order."""
    ended = [call for call in player.runs[0].walk() if not call.returned and call.name[0] != "<"]
    where = run.own_frame.name if run.own_frame else ""
    if not ended or where.isidentifier() and where != ended[-1].name:
        return None  # a cache hid the error when the calls were recorded
    call = ended[-1]
    if is_own_error(run.error):
        return blame(call)
    if isinstance(run.error, RecursionError) or first_misled(call, player.is_misled):
        return None
    is_missing = re.search(MISSING, repr(run.error))
    if isinstance(run.error, KeyError) and _key_came_from_outside(call, run.error):
        return None
    if "values to unpack" in str(run.error) and call.code in player.helpers:
        return None  # a table of lines may have been built wrongly
    if call.code in player.helpers and (is_missing or call.arguments):
        return blame(call) if _was_given_enough(player, call) else None
    if not is_missing:
        return None if has_unclear_help(player, call) else blame(call)
    inner = _chooser_in(player, call)
    if inner and call.code not in player.searches and _may_have_no_move(inner):
        return of_choice(player)
    others = [below for below in _scoring(player, call) if below.code is not call.code]
    is_unclear = None in map(player.fault, others) or has_unclear_help(player, call)
    return None if is_unclear or _may_have_been_left_short(player, call) else blame(call)


def _may_have_been_left_short(player: PlayerCalls, call: Call) -> bool:
    """Whether a function builds a tree for this call, or a helper gave it nothing on a draw."""
    if any(below.result is None and below.returned for below in player.searched(call)):
        return bool(player.searches - {call.code})
    draws = (seen for seen in player.read(call.callees()) if outcome(seen.cells) == DRAW)
    return call.code not in player.searches and any(seen.call.result is None for seen in draws)


def _key_came_from_outside(call: Call, error: KeyError) -> bool:
    """Whether a missing key was an argument, or the board's keys do not run from 1 to 9."""
    given = [*call.arguments.values()]
    starts_at_zero = any(isinstance(board, dict) and 0 in board for board in given)
    return any(key in given or starts_at_zero and type(key) is int for key in error.args)


def _was_given_enough(player: PlayerCalls, helper: Call) -> bool:
    """Whether a helper that raised had a board, and a free square if it takes one."""
    if not (seen := player.seen.get(helper)) or None in helper.arguments.values():
        return False
    if not seen.mark and any(re.search(MARK_NAMES, name) for name in helper.arguments):
        return False
    takes_a_square = seen.other_numbers and not seen.reading.holding
    earlier = [s for s in player.read(player.by_code[helper.code]) if s.call.returned]
    if takes_a_square and not {*ways_to_a_square(earlier)} <= seen.squares.keys():
        return False
    return not takes_a_square or any(seen.cells[at] == "." for at in seen.squares.values())


def _may_have_no_move(call: Call) -> bool:
    return isinstance(call.result, Real) or any(part in (None, []) for part in _parts(call.result))


def of_choice(player: PlayerCalls) -> Location | None:
    """Every score was right, so the fault is in the function that chose the move."""
    call = _chooser(player)
    if not call:
        return None
    if not call.returned:
        converters = (seen.call for seen in player.read(call.callees()) if not player.searching)
        return None if any(player.fault(c) is None for c in converters) else blame(call)
    below = _scoring(player, call)
    if any(player.fault(each) != "" for each in below):
        return None
    has_cache = any(hasattr(value, "cache_clear") for value in call.outer.values())
    if not below and call.code not in player.searches and (player.searches or has_cache):
        return None  # a cache has hidden the search
    plies = (s.reading.ours.count(".") - s.cells.count(".") for s in player.seen.values())
    if not player.searches and player.helpers and max(plies, default=0) < 2:
        return None  # a helper may have ended the search before it began
    if not player.searches and any(parts_of(helper.result) for helper in call.callees()):
        return None  # only the board in a helper's record has been judged
    bounded = next((each for each in (call, *below[:1]) if player.bounds[each.code]), call)
    sizes = {abs(bounded.arguments[name]) for name in player.bounds[bounded.code] or ()}
    if len(sizes) == 2 and min(sizes) <= 1 or player.has_no_window(bounded):
        return None  # the first bounds may leave out a win or a loss
    what = f"returned `{brief(call.result)}`, which is not a best move."
    return blame_if_clear(player, call, what + right_scores_below(player, call))


def _chooser(player: PlayerCalls) -> Call | None:
    """The deepest call on the failing board whose result has the wrong move."""
    call = player.runs[0]
    while inner := _chooser_in(player, call):
        if all(other.result is None for other in player.by_code[inner.code]):
            return None  # it passes on its move in some other way
        pairs = ((c, _chooser_in(player, c)) for c in player.by_code[call.code])
        if any(below and below.result != above.result for above, below in pairs):
            move = _move_of(player, inner)
            if move is None and not any(same_value(p, call.result) for p in _parts(inner.result)):
                return None
            if not player.chose_badly(move):
                break  # the inner function chose well, and its caller changed the move
        call = inner
    return call


def _chooser_in(player: PlayerCalls, call: Call) -> Call | None:
    """The one call to which this call leaves the whole search of its board."""
    inner = [c for c in call.children if player.searched(c) or c.code in player.searches]
    boards = player.read([call, *inner])
    is_whole = len(inner) == 1 and len(boards) == 2
    return inner[0] if is_whole and boards[1].cells_for(boards[0]) == boards[0].cells else None


def _move_of(player: PlayerCalls, call: Call) -> Any:
    """The square in a result, read in the way that gives a free square on most boards."""
    alike = [seen for seen in player.read(player.by_code[call.code]) if is_playing(seen.cells)]
    free = Counter(
        way
        for seen in alike[:300]
        for way, at in squares_named(_parts(seen.call.result), USUAL).items()
        if seen.cells[at] == "."
    )
    for way, count in free.most_common(1):
        if count >= 0.8 * len(alike[:300]):
            at = squares_named(_parts(call.result), USUAL).get(way)
            return () if at is None else SQUARES[at]
    return None


def _parts(result: Any) -> list[Any]:
    """The pieces of a result that may be its move."""
    parts = parts_of(result).values() or (result if isinstance(result, list | tuple) else [result])
    return [*parts]


def _scoring(player: PlayerCalls, call: Call) -> list[Call]:
    """The searches that a call made, without those that only build a tree."""
    below = player.searched(call)
    return [each for each in below if each.code in player.scorers] or below
