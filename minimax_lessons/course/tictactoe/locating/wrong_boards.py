"""Which function is at fault when a search visits a wrong board, or plays the wrong mark."""

import re
from functools import partial
from itertools import combinations, islice, takewhile
from typing import Any

from minimax_lessons.checking import (
    Call,
    Location,
    blame,
    brief,
    deepest_wrong,
    kept_values,
    parts_of,
    pieces,
    sets,
)
from minimax_lessons.course.search.sides import caller_of, declared_side, settings
from minimax_lessons.course.tictactoe.locating.blaming import (
    MARK_NAMES,
    blame_if_clear,
    kept_marks,
    marks_in,
)
from minimax_lessons.course.tictactoe.locating.cells import OTHER, slashed, squares_of, successors
from minimax_lessons.course.tictactoe.locating.player_calls import PlayerCalls
from minimax_lessons.course.tictactoe.locating.reading import cells_in


def of_lost_marks(player: PlayerCalls) -> Location | None:
    """The board was put into a form in which two kinds of square look the same."""
    for entry, ours in player.boards.items():
        grids = ((call, cells_in(call.arguments.values())) for call in entry.walk())
        first = cells_in(entry.arguments.values())
        call, cells = next((g for g in grids if g[1] and g[1] != first), (entry, first))
        kinds = {mark: {cells[at] for at in squares_of(ours, mark)} for mark in "XO."}
        if any(len(kind) != 1 for kind in kinds.values()) or player.seen[entry].reading.holding:
            continue
        loses_blanks = kinds["."] in (kinds["X"], kinds["O"]) and ours.count(".") > 2
        loses_marks = kinds["X"] == kinds["O"] and not player.searching
        if (loses_blanks or loses_marks) and len({*cells}) == 2:
            helpers = (c for c in entry.walk() if c.code in player.helpers and c.name != "__init__")
            made = (c for c in helpers if cells_in([c.result]) == cells)
            maker = next(made, caller_of(call) or entry)
            if maker is entry and _may_have_filled_it(entry, call):
                return None
            what = f"On the board `{slashed(ours)}` your `{maker.name}` made `{brief(cells)}`"
            alike = "the empty squares look like marks" if loses_blanks else "X and O look the same"
            return blame(maker, f"{what}, in which {alike}.")
    return None


def _may_have_filled_it(entry: Call, user: Call) -> bool:
    """Whether an earlier helper may have written the board that a call uses."""
    earlier = takewhile(lambda call: call is not user, entry.callees())
    return any(call.result is None and cells_in(call.arguments.values()) for call in earlier)


def of_change(player: PlayerCalls) -> Location | None:
    """A call left its board changed, and is no helper that is there to change it."""

    def is_careless(call: Call) -> bool:
        if not call.returned or not player.changes_its_board(call):
            return False
        return call.code not in player.helpers or bool(player.seen[call].returned_cells)

    if not (call := next(filter(is_careless, [*player.searching, player.runs[0]]), None)):
        return None
    call = deepest_wrong(call, is_careless)
    left = slashed(player.seen[call].left_cells)
    return blame_if_clear(player, call, f"left the board changed to `{left}`.")


def of_one_mark_for_both(player: PlayerCalls) -> Location | None:
    """Two marks never change during a search, and are the same on some boards but not on all."""

    def marks(call: Call) -> dict[str, str]:
        return marks_in(player, call, kept_values(call) | call.arguments)

    for code in player.searches:
        alike = ((c for c in entry.walk() if c.code is code) for entry in player.runs)
        firsts = [some for some in ([*islice(calls, 9)] for calls in alike) if some]
        runs = {some[0]: [*map(marks, some)] for some in firsts}
        for a, b in combinations(marks(firsts[0][0]), 2):
            pairs = {call: {(m.get(a), m.get(b)) for m in some} for call, some in runs.items()}
            same = [call for call in pairs if pairs[call] in ({("X", "X")}, {("O", "O")})]
            if 0 < len(same) < len(pairs) and all(len(both) == 1 for both in pairs.values()):
                what = (
                    f"gave `{code.co_name}` the same mark, {marks(same[0])[a]}, as `{a}` and `{b}`."
                )
                return blame_if_clear(player, _source_of(player, same[0], b), what)
    return None


def of_impossible(player: PlayerCalls, below: Call) -> Location | None:
    """A call was given a board that no move gives."""
    if player.is_disguised and below not in player.garbled:
        return None
    call = caller_of(below) or below
    seen, garbled = player.seen[call], player.garbled.get(below)
    after = "" if garbled else player.seen[below].cells_for(seen)
    helpers = (helper for helper in call.callees() if helper.code in player.helpers)
    if garbled and (maker := next((h for h in helpers if _makes(h, garbled)), None)):
        if (
            cells_in([garbled])
            and len(garbled) != 10
            and player.seen.get(maker, seen).other_numbers
        ):
            return None  # the helper may have been given a wrong square
        return blame_if_clear(player, maker, f"made `{brief(garbled)}`, which is not a board.")
    if call.parent and isinstance(garbled, str) and "?" in garbled:
        return None  # both players hold a square, and may have held it from the start
    is_other_mark = after in successors(seen.cells, OTHER[seen.turn])
    has_no_true_mark = not seen.mark and any(re.search(MARK_NAMES, n) for n in call.arguments)
    has_nine_cells = isinstance(garbled, str) or cells_in([garbled])
    may_have_odd_mark = has_nine_cells and (has_no_true_mark or kept_marks(player, call))
    if call.parent and (is_other_mark or may_have_odd_mark):
        if misled := player.handed_the_wrong_side(call):
            return of_wrong_side(player, misled)
        if call.code not in player.searches and any(s.is_relabelled for s in player.seen.values()):
            return None  # the marks may have been exchanged on the wrong boards
        if _may_be_misled(player, call):
            return _of_wrong_start(player, call) if is_other_mark else None
        if call.code not in player.searches and not seen.mark:
            return None  # it may always play one mark, on a board that its caller labels
        if is_other_mark and not _decides_the_mark(player, call):
            return None
    if is_other_mark and not call.parent and any(parts_of(c.result) for c in call.callees()):
        return None  # a helper may have put the wrong turn into its record
    board = slashed(after) if after else brief(garbled)
    return blame_if_clear(
        player, call, f"went on to `{board}`, which no move by {seen.turn} gives."
    )


def _makes(call: Call, board: Any) -> bool:
    return board in pieces([call.result, call.left]) and board not in pieces(call.arguments)


def of_wrong_side(player: PlayerCalls, call: Call) -> Location | None:
    """A call was told that the other player moves."""
    seen, caller = player.seen[call], caller_of(call) or call
    does = "maximise" if declared_side(call) == 1 else "minimise"
    does = f"play {seen.mark}" if call.code in player.obedient else does
    what = f"called `{call.name}` to {does}"
    if len(kept := [*kept_marks(player, caller)]) > 1:
        return None
    has_right_mark = seen.turn in kept_marks(player, caller).values()
    if kept and caller.code not in player.searches and not has_right_mark:  # it only passed it on
        caller, what = _source_of(player, caller, kept[0]), f"had `{call.name}` {does}"
    where = f"on `{slashed(seen.cells)}`, where it is {seen.turn}'s turn"
    return blame_if_clear(player, caller, f"{what} {where}.")


def _may_be_misled(player: PlayerCalls, call: Call) -> bool:
    """Whether another function chose this call's side, in a way that cannot be judged."""
    mark, caller = player.seen[call].mark, caller_of(call) or call
    if caller.code is call.code or player.is_misled(call) is False and not mark:
        return False
    is_told = mark or declared_side(call) or settings(call, player.bounds[call.code])
    return bool(is_told or kept_marks(player, call) or len(player.scorers) > 1)


def _of_wrong_start(player: PlayerCalls, call: Call) -> Location | None:
    """A search began with the wrong mark. If it then takes turns, the fault is in its start."""

    def takes_turns(inner: Call) -> bool:
        boards = player.read([caller_of(inner) or inner, inner, *player.searched(inner)[:1]])
        xs = [seen.cells.count("X") for seen in boards]
        is_in_search = boards[0].call.code in player.searches
        return not is_in_search or len({seen.cells for seen in boards}) < 3 or xs[2] - xs[0] == 1

    seen, caller = player.seen[call], caller_of(call) or call
    sources = {*map(partial(_source_of, player, call), kept_marks(player, call))} or {caller}
    if caller.code in player.searches or len(sources) > 1:
        return None
    if not all(map(takes_turns, player.searching)):
        return None
    what = f"had `{call.name}` play {OTHER[seen.turn]} on `{slashed(seen.cells)}`"
    return blame_if_clear(player, sources.pop(), f"{what}, where it is {seen.turn}'s turn.")


def _decides_the_mark(player: PlayerCalls, call: Call) -> bool:
    """Whether no other function can have made this call put down the wrong mark."""
    kept = kept_marks(player, call)
    if len(kept) == 1 and not any(map(player.changes_its_board, call.callees())):
        return not any(parts_of(below.result) for below in call.callees())
    return all(_source_of(player, call, name).code is call.code for name in kept)


def _source_of(player: PlayerCalls, call: Call, name: str) -> Call:
    """The call that chose the mark which this one has in an argument, a field or a variable."""
    entry = [call, *call.callers()][-1]
    source = caller_of(call) or entry
    if name not in call.arguments:
        earlier = takewhile(lambda other: other is not call, entry.walk())
        setters = [c for c in earlier if sets(c.code, name) or name in parts_of(c.result)]
        source = next((c for c in setters if c in call.callers()), [entry, *setters][-1])
    while source.name == "__init__" and marks_in(player, call, source.arguments):
        source, name = caller_of(source) or entry, ""  # it only stores what it was given
    return (caller_of(source) or entry) if name in source.arguments else source
