"""Which function is at fault when the boards are right: a helper or a score."""

import re

from minimax_lessons.checking import (
    Call,
    Location,
    brief,
    fields,
    kept_values,
)
from minimax_lessons.course.search.sides import first_misled, settings
from minimax_lessons.course.tictactoe.locating.blaming import MARK_NAMES, blame_if_clear
from minimax_lessons.course.tictactoe.locating.cells import is_playing, winners
from minimax_lessons.course.tictactoe.locating.endings import ENDING_NAMES
from minimax_lessons.course.tictactoe.locating.player_calls import PlayerCalls
from minimax_lessons.course.tictactoe.locating.reading import cells_in
from minimax_lessons.course.tictactoe.locating.wrong_boards import of_wrong_side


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
        is_a_setting = is_plain and len({*values}) == 1 and values[0] not in (-1, 0, 1, 2, None, "")
        is_checked = name in ("utility", "score", "payoff") and all(
            fields(s.call.arguments).get(name) == {"X": 1, "O": -1}.get(winners(s.cells), 0)
            for s in player.read(player.by_code[call.code])
            if not s.is_after_the_end
        )
        now = fields(call.arguments)[name]
        lists_moves = name in ("moves", "free") and isinstance(now, list)
        if lists_moves and len(now) != seen.cells.count("."):
            return True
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
    return blame_if_clear(
        player, call, f"{gave}, {player.fault(call)}.{right_scores_below(player, call)}"
    )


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


def right_scores_below(player: PlayerCalls, call: Call) -> str:
    below = player.searched(call)
    if not below or any(player.fault(each) != "" for each in below):
        return ""
    scores = ", ".join(f"`{brief(player.scale.output(seen))}`" for seen in player.read(below))
    return f" The searches that it called were right, and gave {scores}."
