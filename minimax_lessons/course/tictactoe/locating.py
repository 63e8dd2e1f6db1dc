"""Which of the student's functions makes a player wrong. Where that is unclear, none is named."""

import re
import time
from collections import Counter, defaultdict
from collections.abc import Iterable
from functools import cache, partial
from math import inf
from numbers import Real
from types import CodeType
from typing import Any

from minimax_lessons import draw
from minimax_lessons.checking import (
    Call,
    Described,
    Evidence,
    Location,
    Run,
    blame,
    bound_names,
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
    board_of,
    grid_case,
    reachable,
    unfinished,
)
from minimax_lessons.course.tictactoe.call_boards import OTHER, Reading, Seen, board_in, cells_in
from minimax_lessons.course.tictactoe.helper_roles import (
    ENDING_NAMES,
    MARK_NAMES,
    is_playing,
    judge_helper,
    outcome,
    slashed,
    successors,
    winners,
)
from minimax_lessons.course.tictactoe.wrong_players import perfect

OPPONENT_NAMES = "enemy|opp|other|human|rival"
VIEWS = "X", "O", "first", "second", "mover", "other"  # whose score a search may give
ENOUGH_CALLS, ENOUGH_SECONDS = 4_000, 1  # once either is reached, no more boards are tried


def locate(evidence: Evidence, run: Run) -> Location | None:
    return evidence.once(Player).locate(run)


@cache
def x_value(cells: str, turn: str) -> int:
    """1, 0 or -1: what a position is worth to X."""
    if (winner := winners(cells)) or "." not in cells:
        return {"X": 1, "O": -1}.get(winner, 0)
    nexts = successors(cells, turn)
    return (max if turn == "X" else min)(x_value(after, OTHER[turn]) for after in nexts)


class Player:
    """The calls that a player makes on the board where it failed, and on some others."""

    def __init__(self, evidence: Evidence) -> None:
        self.seen: dict[Call, Seen] = {}
        self.garbled: dict[Call, list[Any]] = {}
        self.board = board_of(evidence.failure.case)
        self.runs: list[Call] = []  # the outermost call on each board, the failure first
        deadline = time.process_time() + ENOUGH_SECONDS
        for case in [evidence.failure.case, *map(grid_case, _other_boards())]:
            if len(entries := evidence.calls(case, whole=False)) != 1:
                break
            reading = Reading(entries[0], board_of(case).replace("/", ""))
            self.runs += entries
            self.seen |= reading.seen
            self.garbled |= reading.garbled
            if len(self.seen) + len(self.garbled) > ENOUGH_CALLS or time.process_time() > deadline:
                break

        self.by_code: dict[CodeType, list[Call]] = defaultdict(list)
        by_code = self.by_code
        for call in [*self.seen, *self.garbled]:
            by_code[call.code].append(call)
        self.searches = {
            code
            for code, some in by_code.items()
            if self._is_min_or_max(some[0]) or any(call.is_recursive for call in some)
        }
        self.bounds = {c: bound_names(some[0].arguments.items()) for c, some in by_code.items()}
        self.helpers = {
            code: judge_helper([self.seen[call] for call in some if call in self.seen])
            for code, some in by_code.items()
            if code not in self.searches and some[0] in self.seen and some[0].parent
            if not any(map(self.searched, some))
        }
        self.searching = [c for c in self.seen if c.code in self.searches and c.returned]
        self.draws = [c for c in self.searching if outcome(self.seen[c].cells) == "it is a draw"]
        self.never_goes_on = not any(map(self.searched, self.searching))
        self.place, self.view = self._convention()
        self.obedient = {  # the functions that always put down the mark that they are given
            code for code, some in by_code.items() if {*map(self._obeys, some)} - {None} == {True}
        }

    def _is_min_or_max(self, call: Call) -> bool:
        return bool(declared_side(call) and re.search("max|min", call.name) and call.children)

    def searched(self, call: Call) -> list[Call]:
        """The calls of the search that this call made, directly or through a helper."""
        return [
            each
            for below in call.children
            for each in ([below] if below.code in self.searches else self.searched(below))
        ]

    def score(self, call: Call, place: Any) -> Any:
        try:
            found = call.result if isinstance(call.result, Real) else call.result[place]
        except (TypeError, LookupError):
            return None
        return found if isinstance(found, Real) else None

    def sign(self, call: Call, view: str) -> int:
        """1 if under this view the call's score is X's, and -1 if it is O's."""
        _, _, turn, first, *_ = self.seen[call]
        whose = {"first": first, "second": OTHER[first], "mover": turn, "other": OTHER[turn]}
        return 1 if whose.get(view, view) == "X" else -1

    def _convention(self) -> tuple[Any, str | None]:
        """Where the score is in a result, and whose it is, judging by the finished games."""
        ends = [
            c
            for c in self.searching
            if len(winners(self.seen[c].cells)) == 1 and not self.searched(c)
        ]
        keys = {key for c in ends if isinstance(c.result, dict) for key in c.result}

        def agreement(place: Any, view: str) -> int:
            return sum(
                (self.score(c, place) or 0) * self.sign(c, view) * x_value(*self.seen[c][1:3]) > 0
                for c in ends
            )

        def fit(place: Any) -> tuple[int, int]:
            zeros = sum(self.score(call, place) == 0 for call in self.draws)
            return max(agreement(place, view) for view in VIEWS), zeros

        place = max((*keys, 0, -1), key=fit)
        (best, view), (rival, _), *_ = sorted(
            ((agreement(place, view), view) for view in VIEWS), reverse=True
        )
        return place, view if best >= 0.8 * len(ends) and best > rival else None

    def _fault_under_any_view(self, call: Call) -> str | None:
        """A call may stop too early, or score a win as it scores a draw."""
        _, cells, turn, *_ = self.seen[call]
        is_zero = self.score(call, self.place) == 0 and x_value(cells, turn)
        if is_playing(cells) and not self.searched(call):
            has_depth = any(re.search(DEPTH_NAMES, name) for name in call.arguments)
            if is_zero or self.never_goes_on and not has_depth:
                return "and tried no move, but the game is not over"
        elif is_zero and winners(cells) and any(self.score(c, self.place) == 0 for c in self.draws):
            return f"as it does for a draw, but {outcome(cells)}"
        return None

    def fault(self, call: Call) -> str | None:
        """What is wrong with a call: "" if nothing is, and None if that cannot be told."""
        if call not in self.seen or not call.returned:
            return None
        if call.code not in self.searches:
            faults = self.helpers.get(call.code)
            return None if faults is None else faults.get(call, "")
        _, cells, turn, *_ = self.seen[call]
        caller = self.seen.get(caller_of(call) or call)
        if len(winners(cells)) > 1 or caller and caller.cells != cells and winners(caller.cells):
            return None  # its caller should have stopped
        is_table = isinstance(call.result, dict) and not any(type(k) is str for k in call.result)
        if is_table or isinstance(call.result, bool):
            return None  # a score for each move, or a yes or no, is not one score
        if self.view is None:
            return self._fault_under_any_view(call)
        truth, score = x_value(cells, turn), self.score(call, self.place)
        if score is not None:
            names = self.bounds[call.code]
            alpha, beta = (call.arguments[name] for name in names) if names else (-inf, inf)
            if alpha >= beta:
                return None  # no score can be asked of it
            wanted, got = truth * self.sign(call, self.view), (score > 0) - (score < 0)
            is_bound = names and (
                score <= alpha and wanted <= got or score >= beta and wanted >= got
            )
            if is_bound or wanted == got and abs(score) < inf:
                return ""
        if not is_playing(cells):
            return f"but {outcome(cells)}"
        ending = {1: "X wins", 0: "it is a draw", -1: "O wins"}[truth]
        return f"but with {turn} to move and best play, {ending}"

    def side_to_move(self, call: Call) -> int | None:
        if (
            call not in self.seen
            or call.code not in self.searches
            or self.view in (None, "mover", "other")
        ):
            return None
        _, cells, turn, *_ = self.seen[call]
        return (
            (1 if turn == "X" else -1) * self.sign(call, self.view or "")
            if is_playing(cells)
            else None
        )

    def is_wrong(self, call: Call) -> bool | None:
        fault = self.fault(call)
        return None if fault is None else bool(fault)

    def _obeys(self, call: Call) -> bool | None:
        """Whether a call's first move puts down the mark that it was given. None if it has none."""
        seen, below = self.seen.get(call), self.searched(call)
        if not seen or not below or below[0] not in self.seen:
            return None
        after = self.seen[below[0]].cells
        return None if after == seen.cells else after in successors(seen.cells, seen.mark or "?")

    def _is_misled(self, call: Call) -> bool | None:
        """Whether a call was told that the other player moves. None if it is not told."""
        if call in self.seen and call.code in self.obedient:
            return self.seen[call].mark != self.seen[call].turn
        side, needed = declared_side(call), self.side_to_move(call)
        return side != needed if side and needed else None

    def handed_the_wrong_side(self, call: Call | None = None) -> Call | None:
        """Where the wrong player began to choose, above this call or the deepest wrong one."""
        found = first_misled(call or deepest_wrong(self.runs[0], self.is_wrong), self._is_misled)
        if not found or found.code in self.obedient or self.view in ("X", "first"):
            return found
        # Under another view, the scores' signs may be the mistake.
        return found if any(map(self._is_impossible, self.searched(found))) else None

    def _is_impossible(self, call: Call) -> bool:
        """Whether a search was given a board that no move of its caller gives."""
        caller = caller_of(call)
        if caller not in self.seen or call.code not in self.searches and not self.searched(call):
            return False
        _, cells, turn, *_ = self.seen[caller]
        nexts = successors(cells, turn)
        if call in self.garbled:  # it may have been turned, or have had its marks swapped
            return _counts(self.garbled[call]) not in map(_counts, [cells, *nexts])
        if self.seen[call].cells == cells:  # a board may be passed on, but only once
            return [each.arguments for each in self.searched(caller)].count(call.arguments) > 1
        return self.seen[call].cells not in nexts

    def _leaves_a_change(self, call: Call) -> bool:
        """Whether a call left its board changed, and is no helper that is there to change it."""
        seen = self.seen.get(call)
        if not seen or not call.returned or seen.left_cells == seen.cells:
            return False
        return call.code not in self.helpers or bool(seen.returned_cells)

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
            if is_told and not is_told_right and caller.code is not call.code:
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
        call = [c for c in self.runs[0].walk() if not c.returned and c.name[0] != "<"][-1]
        error, where = run.error, run.own_frame.name if run.own_frame else ""
        if where != call.name and where.isidentifier():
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


def _counts(cells: Iterable[Any]) -> list[int]:
    return sorted(Counter(cells).values())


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


def _other_boards() -> list[str]:
    return unfinished(6)[::67] + unfinished(5)[::37]


@cache
def _reachable() -> set[str]:
    return {board for marks in range(10) for board in reachable(marks)}
