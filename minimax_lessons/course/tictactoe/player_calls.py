"""Judging each call that a tic-tac-toe player makes: its board, its side and its score."""

import re
import time
from collections import Counter, defaultdict
from collections.abc import Iterable
from functools import cache
from math import inf
from numbers import Real
from types import CodeType
from typing import Any

from minimax_lessons.checking import (
    Call,
    Evidence,
    bound_names,
    deepest_wrong,
)
from minimax_lessons.course.search.sides import (
    DEPTH_NAMES,
    caller_of,
    declared_side,
    first_misled,
)
from minimax_lessons.course.tictactoe.boards import (
    board_of,
    grid_case,
    unfinished,
)
from minimax_lessons.course.tictactoe.call_boards import OTHER, Reading, Seen
from minimax_lessons.course.tictactoe.helper_roles import (
    is_playing,
    judge_helper,
    outcome,
    successors,
    winners,
)

VIEWS = "X", "O", "first", "second", "mover", "other"  # whose score a search may give
ENOUGH_CALLS, ENOUGH_SECONDS = 4_000, 1  # once either is reached, no more boards are tried


@cache
def x_value(cells: str, turn: str) -> int:
    """1, 0 or -1: what a position is worth to X."""
    if (winner := winners(cells)) or "." not in cells:
        return {"X": 1, "O": -1}.get(winner, 0)
    nexts = successors(cells, turn)
    return (max if turn == "X" else min)(x_value(after, OTHER[turn]) for after in nexts)


class PlayerCalls:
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


def _counts(cells: Iterable[Any]) -> list[int]:
    return sorted(Counter(cells).values())


def _other_boards() -> list[str]:
    return unfinished(6)[::67] + unfinished(5)[::37]
