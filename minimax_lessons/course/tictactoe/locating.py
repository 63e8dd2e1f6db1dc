"""Which of the student's functions makes a player wrong. Where that is unclear, none is named."""

import re
from collections import Counter
from functools import cache, partial
from numbers import Real
from typing import Any

from minimax_lessons import draw
from minimax_lessons.checking import (
    Call,
    Described,
    Evidence,
    Location,
    Run,
    blame,
    brief,
    deepest_wrong,
    is_own_error,
    kept_values,
    same_value,
    uses_unseen_work,
)
from minimax_lessons.course.search.sides import (
    DEPTH_NAMES,
    caller_of,
    declared_side,
    first_misled,
    settings,
)
from minimax_lessons.course.tictactoe.boards import (
    GAME,
    as_square,
    reachable,
)
from minimax_lessons.course.tictactoe.call_boards import OTHER, board_in, cells_in
from minimax_lessons.course.tictactoe.helper_roles import (
    ENDING_NAMES,
    MARK_NAMES,
    is_playing,
    outcome,
    slashed,
    successors,
)
from minimax_lessons.course.tictactoe.player_calls import PlayerCalls
from minimax_lessons.course.tictactoe.wrong_players import perfect

OPPONENT_NAMES = "enemy|opp|other|human|rival"


def locate(evidence: Evidence, run: Run) -> Location | None:
    return evidence.once(Player).locate(run)


class Player(PlayerCalls):
    """Finds the function to blame for the wrong calls."""

    def locate(self, run: Run) -> Location | None:
        if not self.runs:
            return None
        # The search is judged only if no helper is known to be wrong, on any board.
        if call := next((c for c in self.seen if c.code in self.helpers and self.fault(c)), None):
            return self._of_helper(call)
        return self._of_search(run)

    def _of_helper(self, call: Call) -> Location | None:
        """Blame this helper, or a helper of its own that is wrong on any board."""
        used = {below.code for below in call.children} - {call.code}
        if deeper := next((c for c in self.seen if c.code in used and self.fault(c)), None):
            return self._of_helper(deeper)
        if call.result is None and self._acts(call):
            return self._blame(call, f"{self.fault(call)}.".removeprefix("and "))
        return self._blame(call, f"returned `{brief(call.result)}`, {self.fault(call)}.")

    def _of_search(self, run: Run) -> Location | None:
        """The boards are checked before the scores, and the scores before the choice of a move."""
        if changer := next(filter(self._leaves_a_change, [*self.searching, self.runs[0]]), None):
            changer = deepest_wrong(changer, self._leaves_a_change)
            left = slashed(self.seen[changer].left_cells)
            return self._blame(changer, f"left the board changed to `{left}`.")
        if failed := self._failed_alone(run):
            return blame(failed)
        for entry in self.runs:
            known = (call for call in entry.walk() if call in self.seen or call in self.garbled)
            if call := next(filter(self._is_impossible, known), None):
                return self._of_wrong_board(caller_of(call) or entry, call)
        for entry in self.runs:
            if self.fault(call := deepest_wrong(entry, self.is_wrong)):
                return self._of_score(call) if call.code in self.searches else None
        if run.error:
            return self._of_error(run)
        return None if as_square(run.result) in perfect(self.board) else self._of_choice()

    def _failed_alone(self, run: Run) -> Call | None:
        """The call that used a wrong index or key, if no other function can have given it that."""
        call = _raiser(self.runs[0]) if isinstance(run.error, LookupError) else None
        if not call or not run.own_frame or run.own_frame.name != call.name:
            return None
        if call is self.runs[0]:  # it has all that it needs, and its searches gave only scores
            results = [
                c.result for c in call.callees() if c.is_recursive or c.code in self.searches
            ]
            are_scores = all(isinstance(result, Real | str) for result in results)
            return call if results and are_scores else None
        is_plain = call in self.seen and len(call.arguments) == 1 + bool(self.seen[call].mark)
        is_alone = is_plain and not call.children and not call.outer
        return call if is_alone and isinstance(run.error, IndexError) else None

    def _of_wrong_board(self, call: Call, below: Call) -> Location | None:
        """A call went on to an impossible board. It may have been told to play the wrong mark."""
        seen, caller = self.seen[call], caller_of(call)
        after = self.seen[below].cells if below in self.seen else ""
        has_no_true_mark = not seen.mark and any(re.search(MARK_NAMES, n) for n in call.arguments)
        if caller and (
            not after and has_no_true_mark or after in successors(seen.cells, OTHER[seen.turn])
        ):
            if misled := self.handed_the_wrong_side(call):
                return self._of_wrong_side(misled)
            is_told = seen.mark or declared_side(call) or settings(call, self.bounds[call.code])
            is_told_right = self._is_misled(call) is False and not seen.mark
            plays_one_side = len(self.searches) > 1
            if (is_told or plays_one_side) and not is_told_right and caller.code is not call.code:
                return None
        if after in successors(seen.cells, OTHER[seen.turn]) and self._kept_marks(call):
            return None
        moves = [*successors(seen.cells, "X"), *successors(seen.cells, "O")]
        made = [cells_in([helper.result]) for helper in call.callees() if helper.returned]
        if after not in moves and cells_in([board_in(below)]) in filter(None, made):
            return None  # a helper made that board, from a square that may have been right
        board = slashed(after) if after else brief(board_in(below))
        return self._blame(call, f"went on to `{board}`, which no move by {seen.turn} gives.")

    def _of_wrong_side(self, call: Call) -> Location | None:
        seen, does = self.seen[call], "maximise" if declared_side(call) == 1 else "minimise"
        does = f"play {seen.mark}" if call.code in self.obedient else does
        what = f"called `{call.name}` to {does} on `{slashed(seen.cells)}`"
        if self._kept_marks(caller := caller_of(call) or call):
            return None
        return self._blame(caller, f"{what}, where it is {seen.turn}'s turn.")

    def _kept_marks(self, call: Call) -> dict[str, Any]:
        """The marks that a call reads from an object or a variable that another function sets."""
        kept = kept_values(call).items()
        return {n: v for n, v in kept if v in ("X", "O") or re.search(MARK_NAMES, n)}

    def _of_score(self, call: Call) -> Location | None:
        if misled := self.handed_the_wrong_side(call):
            return self._of_wrong_side(misled)
        # If it is not known that a win scores high, a helper may have given it the wrong sign.
        sign_is_unclear = self.view in ("O", "second", "other") and any(
            type(c.result) in (int, float) and re.search(ENDING_NAMES, c.name)
            for c in self.seen
            if c.code in self.helpers
        )
        if first_misled(call, self._is_misled) or sign_is_unclear or self._had_to_stop(call):
            return None
        used = {below.code for c in self.by_code[call.code] for below in c.callees()}
        if not call.children and used - {call.code}:
            return None  # it may repeat, from a cache, what another function found
        called = {below.name for below in call.walk()}
        stored = [name for name in call.code.co_names if "winner" in name and name not in called]
        if stored and not self.searched(call):
            return None  # it read a winner that another function had stored
        what = f"returned `{brief(call.result)}`, {self.fault(call)}."
        return self._blame(call, what + self._below(call))

    def _had_to_stop(self, call: Call) -> bool:
        """Whether a call that tried no move may be out of depth."""
        if self.searched(call) or not is_playing(self.seen[call].cells):
            return False
        depths = {(n, v) for n, v in settings(call, None).items() if re.search(DEPTH_NAMES, n)}
        others = [settings(c, None).items() for c in self.searching if self.searched(c)]
        return bool(depths and others and not any(depths <= other for other in others))

    def _of_error(self, run: Run) -> Location | None:
        """Blame the call that raised, if what it was given and what it got back were in order."""
        call = _raiser(self.runs[0])
        error, where = run.error, run.own_frame.name if run.own_frame else ""
        if not call or where != call.name and where.isidentifier():
            return None
        if is_own_error(error):
            return blame(call)
        tables = [value for value in call.outer.values() if isinstance(value, dict | Described)]
        is_look_up = isinstance(error, KeyError) and tables and not self.searches
        got_none = any(below.returned and below.result is None for below in call.callees())
        if is_look_up or "NoneType" in str(error) and got_none:
            return None  # another function filled the table, or gave the None
        if isinstance(error, RecursionError) or call not in self.seen or self._is_unclear(call):
            return None
        others = [c for c in self.searched(call) if c.code is not call.code]
        given = [v for n, v in call.arguments.items() if not cells_in([v]) and n != "self"]
        if call.code not in self.searches:
            is_mark = self.seen[call].mark and len(given) == 1
            given = [v for v in given if not is_mark and not isinstance(v, str)]
            is_square = all(map(as_square, given)) or as_square(given)
            if given and not (isinstance(error, IndexError) and is_square):
                return None
        # With an error about the form of a result, either function may be the wrong one.
        is_shared = others and not isinstance(error, IndexError) or None in given
        return None if is_shared or first_misled(call, self._is_misled) else blame(call)

    def _of_choice(self) -> Location | None:
        """Every score was right, so the fault is in the function that chose the move."""
        call = self.runs[0]
        while inner := self._chooser_in(call):
            pairs = ((c, self._chooser_in(c)) for c in self.by_code[call.code] if c in self.seen)
            if any(below and below.result != above.result for above, below in pairs):
                move = self._move_of(inner)
                if move is None and not any(
                    same_value(p, call.result) for p in _parts(inner.result)
                ):
                    return None
                if move in perfect(self.board):
                    break  # the inner function chose well, and its caller changed the move
            call = inner
        if not self.searching or None in map(self.fault, self.searched(call)):
            return None
        bounds = [call.arguments[name] for name in self.bounds[call.code] or ()]
        if any(isinstance(bound, int | float) and abs(bound) < 1 for bound in bounds):
            return None  # its caller gave it bounds that leave out a win or a loss
        what = f"returned `{brief(call.result)}`, which is not a best move."
        return self._blame(call, what + self._below(call))

    def _chooser_in(self, call: Call) -> Call | None:
        """The one call to which this call leaves the whole search of its board."""
        inner = [c for c in call.children if self.searched(c) or c.code in self.searches]
        is_whole = len(inner) == 1 and inner[0] in self.seen
        return inner[0] if is_whole and self.seen[inner[0]].cells == self.seen[call].cells else None

    def _move_of(self, call: Call) -> Any:
        """The square in a result, read in the way that gives a free square on most boards."""
        alike = [s for c, s in self.seen.items() if c.code is call.code and is_playing(s.cells)]
        free = Counter(
            reading
            for seen in alike
            for reading, (row, col) in _readings(seen.call.result).items()
            if seen.cells[3 * row + col] == "."
        )
        for reading, count in free.most_common(1):
            if count >= 0.8 * len(alike):
                return _readings(call.result).get(reading, ())
        return None

    def _is_unclear(self, call: Call) -> bool:
        """Whether the call relied on a helper that cannot be judged, or is wrong at times."""
        is_draw = call in self.seen and outcome(self.seen[call].cells) == "it is a draw"
        if is_draw and call.code in self.searches and [c.result for c in call.children] == [None]:
            return True  # either the search or its one helper should have seen the draw
        kept = self._kept_marks(call)
        is_own_opponent = any(
            re.search(OPPONENT_NAMES, name) and [*kept.values()].count(mark) > 1
            for name, mark in kept.items()
        )
        # A cache or a caller may pass on what a helper gave to another call of the same function.
        return is_own_opponent or any(
            map(self._has_unclear_help, self.by_code[call.code] or [call])
        )

    def _has_unclear_help(self, call: Call) -> bool:
        return uses_unseen_work(call) or any(
            below.code not in self.searches
            and not self.searched(below)
            and self.helpers.get(below.code) != {}
            and (
                below.result is not None or re.search(ENDING_NAMES, below.name) or self._acts(below)
            )
            for below in call.callees()
        )

    def _acts(self, call: Call) -> bool:
        return call in self.seen and self.seen[call].left_cells != self.seen[call].cells

    def _below(self, call: Call) -> str:
        below = self.searched(call)
        scores = ", ".join(f"`{brief(self.score(c, self.place))}`" for c in below)
        are_right = below and all(self.fault(each) == "" for each in below)
        return f" The searches that it called were right, and gave {scores}." if are_right else ""

    def _blame(self, call: Call, what: str) -> Location | None:
        if self._is_unclear(call):
            return None
        if call not in self.seen:
            return blame(call, f"Your `{call.name}` {what}")
        board = slashed(self.seen[call].cells)
        can_arise = board != self.board and board in _reachable()
        picture = partial(draw, GAME, [board], plies=0) if can_arise else None
        return blame(call, f"On the board `{board}` your `{call.name}` {what}", picture)


def _raiser(entry: Call) -> Call | None:
    """The deepest call of a named function that an error ended. A cache may hide the error."""
    ended = [call for call in entry.walk() if not call.returned and call.name[0] != "<"]
    return ended[-1] if ended else None


def _parts(result: Any) -> list[Any]:
    """The pieces of a result that may be its move."""
    parts = [*result.values()] if isinstance(result, dict) else result
    return [*parts, parts[:2], parts[1:]] if isinstance(parts, list | tuple) else [parts]


def _readings(result: Any) -> dict[Any, Any]:
    """Each square that a result could mean, by where it is found and how it is counted."""
    squares = {
        (place, start): as_square(divmod(part - start, 3) if type(part) is int else part)
        for place, part in enumerate(_parts(result))
        for start in (0, 1)
    }
    return {reading: square for reading, square in squares.items() if square}


@cache
def _reachable() -> set[str]:
    return {board for marks in range(10) for board in reachable(marks)}
