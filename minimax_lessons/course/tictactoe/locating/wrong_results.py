"""Which function is at fault when the boards are right: a helper, a score, an error or a move."""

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
    fields,
    is_own_error,
    kept_values,
    parts_of,
    same_value,
)
from minimax_lessons.course.search.sides import first_misled, settings
from minimax_lessons.course.tictactoe.boards import SQUARES
from minimax_lessons.course.tictactoe.locating.blaming import (
    MARK_NAMES,
    blame_if_clear,
    has_unclear_help,
)
from minimax_lessons.course.tictactoe.locating.cells import is_playing, winners
from minimax_lessons.course.tictactoe.locating.endings import ENDING_NAMES
from minimax_lessons.course.tictactoe.locating.numberings import USUAL, squares_named
from minimax_lessons.course.tictactoe.locating.player_calls import PlayerCalls
from minimax_lessons.course.tictactoe.locating.reading import cells_in, ways_to_a_square
from minimax_lessons.course.tictactoe.locating.rules import RESULT_FIELDS
from minimax_lessons.course.tictactoe.locating.wrong_boards import of_wrong_side

# An error about something that is missing. Another function may have failed to provide it.
MISSING = "IndexError|KeyError|StopIteration|NoneType|empty|attribute|local var|not in"


def of_helper(player: PlayerCalls, call: Call) -> Location | None:
    """Blame this helper, or a helper of its own that is wrong on any board."""
    for code in {below.code: 0 for below in call.children if below.code is not call.code}:
        if faults := player.helpers.get(code):
            return of_helper(player, next(iter(faults)))
    if (
        _reads_a_stored_fact(player, call)
        or player.is_disguised
        and player.seen[call].returned_cells
    ):
        return None
    fault = player.fault(call) or ""
    if call.result is None and fault.startswith("and left"):
        return blame_if_clear(player, call, f"{fault.removeprefix('and ')}.")
    return blame_if_clear(player, call, f"returned `{brief(call.result)}`, {fault}.")


def _reads_a_stored_fact(player: PlayerCalls, call: Call) -> bool:
    """Whether a helper answers from a count or a winner that another function keeps up to date."""
    for name in fields(call.arguments).keys() & kept_values(call).keys():
        values = [fields(other.arguments).get(name) for other in player.by_code[call.code]]
        is_plain = all(isinstance(value, int | str | None) for value in values)
        seen = player.seen[call]
        is_turn = all(map(seen.reading.mark, values)) and not seen.returned_mark
        is_a_setting = is_plain and len({*values}) == 1 and values[0] not in (-1, 0, 1, None, "")
        is_checked = re.fullmatch(RESULT_FIELDS, name) and all(
            fields(s.call.arguments).get(name) == {"X": 1, "O": -1}.get(winners(s.cells), 0)
            for s in player.read(player.by_code[call.code])
            if not s.is_after_the_end
        )
        if is_plain and not (is_checked or is_turn or is_a_setting or cells_in(values[:1])):
            return not player.changes_its_board(call)
    return False


def of_score(player: PlayerCalls, call: Call) -> Location | None:
    if misled := player.handed_the_wrong_side(call):
        return of_wrong_side(player, misled)
    if first_misled(call, player.is_misled) or _sign_is_unclear(player):
        return None
    if _had_to_stop(player, call) or _was_misinformed(player, call):
        return None
    others = (c for c in player.searched(call) if c.code is not call.code)
    if any(player.fault(c) is None and not player.has_no_window(c) for c in others):
        return None
    output = player.scale.output(player.seen[call])
    is_stored = call.result is None and output is not None
    gave = f"stored `{brief(output)}`" if is_stored else f"returned `{brief(call.result)}`"
    return blame_if_clear(player, call, f"{gave}, {player.fault(call)}.{_below(player, call)}")


def _sign_is_unclear(player: PlayerCalls) -> bool:
    """If it is not known that a win scores high, a helper may have given it the wrong sign."""
    view = player.scale.view
    is_unusual = view in ("O", "second", "other") or player.scale.share_of_wins(view) == 0
    helpers = (call for call in player.seen if call.code in player.helpers)
    return is_unusual and any(
        type(call.result) in (int, float) and re.search(ENDING_NAMES, call.name) for call in helpers
    )


def _had_to_stop(player: PlayerCalls, call: Call) -> bool:
    """Whether a call that tried no move has a number, such as a depth, with which none does."""
    if player.searched(call) or not is_playing(player.seen[call].cells):
        return False
    others = [other.arguments for other in player.searching if player.searched(other)]
    numbers = settings(call, player.bounds[call.code]).items()
    depths = [(n, v) for n, v in numbers if type(v) is int and not re.search(MARK_NAMES, n)]
    return bool(others) and any(all(other.get(n) != v for other in others) for n, v in depths)


def _was_misinformed(player: PlayerCalls, call: Call) -> bool:
    """Whether another function built its part of the tree, or stored its winner, wrongly."""
    cells = player.seen[call].cells
    moves = cells.count(".") if is_playing(cells) else 0
    if player.searches - player.scorers and len(player.searched(call)) != moves:
        return True
    stored = [value for name, value in fields(call.arguments).items() if "winner" in name]
    return any(bool(winner) != bool(winners(cells)) for winner in stored)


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
    if call.code in player.helpers and (is_missing or call in player.seen):
        return blame(call) if _was_given_enough(player, call) else None
    if not is_missing:
        return None if has_unclear_help(player, call) else blame(call)
    inner = _chooser_in(player, call)
    if inner and call.code not in player.searches and _may_have_no_move(inner):
        return of_choice(player)
    others = [below for below in _scoring(player, call) if below.code is not call.code]
    is_unclear = None in map(player.fault, others) or has_unclear_help(player, call)
    return None if is_unclear else blame(call)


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
    what = f"returned `{brief(call.result)}`, which is not a best move.{_below(player, call)}"
    return blame_if_clear(player, call, what)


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


def _below(player: PlayerCalls, call: Call) -> str:
    below = player.searched(call)
    if not below or any(player.fault(each) != "" for each in below):
        return ""
    scores = ", ".join(f"`{brief(player.scale.output(seen))}`" for seen in player.read(below))
    return f" The searches that it called were right, and gave {scores}."
