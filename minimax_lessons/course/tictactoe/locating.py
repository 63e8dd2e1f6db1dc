"""Which of the student's functions makes a player wrong. Where that is unclear, none is named."""

import re
from collections import defaultdict
from collections.abc import Iterable
from functools import cache, partial
from math import inf
from numbers import Real
from types import CodeType
from typing import Any

from minimax_lessons import draw
from minimax_lessons.checking import (
    Call,
    Case,
    Evidence,
    Location,
    Run,
    as_grid,
    blame,
    bound_names,
    brief,
    deepest_wrong,
)
from minimax_lessons.course.search.sides import declared_side, first_on_the_wrong_side
from minimax_lessons.course.tictactoe.boards import (
    GAME,
    as_square,
    board_of,
    grid_case,
    mover,
    reachable,
    unfinished,
)
from minimax_lessons.course.tictactoe.helper_roles import (
    ENDING_NAMES,
    Seen,
    is_playing,
    judge_helper,
    outcome,
    winners,
)
from minimax_lessons.course.tictactoe.wrong_players import perfect

OTHER = {"X": "O", "O": "X"}
VIEWS = "X", "O", "first", "second", "mover", "other"  # whose score a search may give


def locate(evidence: Evidence, run: Run) -> Location | None:
    return evidence.once(Player).locate(run)


@cache
def x_value(cells: str, turn: str) -> int:
    """1, 0 or -1: what a position is worth to X."""
    if (winner := winners(cells)) or "." not in cells:
        return {"X": 1, "O": -1}.get(winner, 0)
    nexts = (cells[:at] + turn + cells[at + 1 :] for at in range(9) if cells[at] == ".")
    return (max if turn == "X" else min)(x_value(after, OTHER[turn]) for after in nexts)


class Player:
    """The calls that a player makes on the board where it failed, and on some others."""

    def __init__(self, evidence: Evidence) -> None:
        self.seen: dict[Call, Seen] = {}
        self.first_mark: dict[Call, str] = {}  # the mark that moves on the board of the whole run
        self.board = board_of(evidence.failure.case)
        self.entries = self._read(evidence, evidence.failure.case)
        for board in unfinished(5)[::37] + unfinished(6)[::67]:
            self._read(evidence, grid_case(board))

        by_code: dict[CodeType, list[Seen]] = defaultdict(list)
        for call, seen in self.seen.items():
            by_code[call.code].append(seen)
        self.searches = {
            code for code, some in by_code.items() if any(_recurs(s.call) for s in some)
        }
        self.searches |= {c for c, some in by_code.items() if self._is_min_or_max(some[0].call)}
        self.bounds = {c: bound_names(by_code[c][0].call.arguments.items()) for c in self.searches}
        self.helpers = {
            code: judge_helper(some)
            for code, some in by_code.items()
            if code not in self.searches and not any(self.searched(seen.call) for seen in some)
        }
        self.searching = [
            call for call in self.seen if call.code in self.searches and call.returned
        ]
        self.place, self.view = self._convention()

    def _read(self, evidence: Evidence, case: Case) -> list[Call]:
        """Run the player on a case, and read each call's board in whatever form it has."""
        entries, ours = evidence.calls(case), board_of(case).replace("/", "")
        marks: dict[Any, str] = {}
        for call in (call for entry in entries for call in entry.walk()):
            grid = next(filter(None, map(as_grid, call.arguments.values())), None)
            if grid and len(cells := sum(grid, [])) == 9 and call.name[0] != "<":
                for cell, mark in zip(cells, ours, strict=True):
                    if mark != ".":  # their marks are known by where ours stand
                        marks.setdefault(cell, mark)
                marks |= {
                    letter: OTHER[marks[o]]
                    for letter, o in OTHER.items()
                    if o in marks and letter not in marks
                }
                self._note(call, cells, marks, ours)
        return entries

    def _note(self, call: Call, cells: list[Any], marks: dict[Any, str], ours: str) -> None:
        def mark_of(value: Any) -> str:
            return marks.get(value, "") if type(value) in (str, int) else ""

        text = "".join(marks.get(cell, ".") for cell in cells)
        if any(old not in (".", new) for old, new in zip(ours, text, strict=True)):
            return  # this is no later position of the same game
        first = mover(ours)
        turn = OTHER[first] if (ours.count(".") - text.count(".")) % 2 else first
        given = [
            v
            for n, v in call.arguments.items()
            if mark_of(v) and not re.fullmatch("depth|row|col|column|[^p]", n)
        ]
        after = as_grid(call.result)
        returned = "".join(marks.get(cell, ".") for cell in sum(after, [])) if after else None
        mark = mark_of(given[0]) if given else ""
        self.seen[call] = Seen(call, text, turn, mark, returned, mark_of(call.result))
        self.first_mark[call] = first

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
        first, turn = self.first_mark[call], self.seen[call].turn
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

        ranked = sorted(
            ((agreement(place, view), place, view) for view in VIEWS for place in (*keys, 0, -1)),
            key=lambda fit: -fit[0],
        )
        best, place, view = ranked[0]
        rivals = [fit for fit, _, other in ranked if other != view]
        return place, view if best >= 0.8 * len(ends) and best > rivals[0] else None

    def fault(self, call: Call) -> str | None:
        """What is wrong with a call: "" if nothing is, and None if that cannot be told."""
        if call not in self.seen or not call.returned:
            return None
        if call.code not in self.searches:
            faults = self.helpers.get(call.code)
            return None if faults is None else faults.get(call, "")
        _, cells, turn, *_ = self.seen[call]
        if self.view is None or len(winners(cells)) > 1:
            return None
        truth, score = x_value(cells, turn), self.score(call, self.place)
        if score is not None:
            names = self.bounds[call.code]
            alpha, beta = (call.arguments[name] for name in names) if names else (-inf, inf)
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

    def culprit(self) -> Call | None:
        """The deepest wrong call on the board where the player failed."""
        return deepest_wrong(self.entries[0], self.is_wrong) if len(self.entries) == 1 else None

    def handed_the_wrong_side(self) -> Call | None:
        call = self.culprit()
        is_plain = self.view in ("X", "first")  # otherwise the scores' signs may be the mistake
        found = call and first_on_the_wrong_side(call, self.side_to_move)
        return found if found and (is_plain or self._misplaces(found)) else None

    def _misplaces(self, call: Call) -> Call | None:
        """A call made by this one, on a board that its move cannot give."""
        _, cells, turn, *_ = self.seen[call]
        nexts = [cells[:at] + turn + cells[at + 1 :] for at in range(9) if cells[at] == "."]
        below = [c for c in self.searched(call) if c in self.seen]
        nexts += [cells] * (len(below) == 1)  # it may pass its own board on
        return next((c for c in below if self.seen[c].cells not in nexts), None)

    def locate(self, run: Run) -> Location | None:
        call = self.culprit()
        if call is None or run.fault and repr(run.args) != repr(run.case.args):
            return None
        if found := self._of_helper(call.walk()) or self._of_helper(self.entries[0].walk()):
            return found
        if run.error and not self.fault(call):
            return self._of_error(run.error) or self._of_helper(self.seen)
        return self._of_search(call, run) or self._of_helper(self.seen)

    def _of_helper(self, calls: Iterable[Call]) -> Location | None:
        """The first of these calls that is a helper's, and is wrong."""
        for call in calls:
            if call.code in self.helpers and self.fault(call):
                call = deepest_wrong(call, self.is_wrong)
                return self._blame(call, f"returned `{brief(call.result)}`, {self.fault(call)}.")
        return None

    def _of_search(self, call: Call, run: Run) -> Location | None:
        line = [c for c in [*[*call.callers()][::-1], call] if c in self.seen]
        if misplacer := next(filter(self._misplaces, line), None):
            return self._of_wrong_board(misplacer)
        if not run.error and (handed := self.handed_the_wrong_side()):
            return self._of_wrong_side(handed)
        if call.code not in self.searches:
            return self._of_choice(call, as_square(run.result))
        # A call that looks at no move may be answering from a cache, or be out of depth.
        is_out_of_depth = call.arguments.get("depth") == 0 and not self.searched(call)
        was_told = is_playing(self.seen[call].cells) and (not call.children or is_out_of_depth)
        if was_told or first_on_the_wrong_side(call, self.side_to_move):
            return None
        what = f"returned `{brief(call.result)}`, {self.fault(call)}."
        return self._blame(call, what + self._below(call))

    def _of_error(self, error: BaseException) -> Location | None:
        raiser = [c for c in self.entries[0].walk() if not c.returned and c.name[0] != "<"][-1]
        given = [v for v in raiser.arguments.values() if isinstance(v, int | tuple | None)]
        has_only_a_board = raiser in self.seen and not given and not self.searched(raiser)
        is_own = type(error) is NameError or has_only_a_board and not self._is_unclear(raiser)
        if isinstance(error, RecursionError) or not is_own:
            return None
        return blame(raiser, f"The error came from your `{raiser.name}`.")

    def _of_wrong_board(self, call: Call) -> Location | None:
        """A call puts down the wrong mark. It may have been told to."""
        seen, child = self.seen[call], self._misplaces(call)
        if first_on_the_wrong_side(call, self.side_to_move) is call and self.view in ("X", "first"):
            return self._of_wrong_side(call)
        caller = next((c for c in call.callers() if c.name[0] != "<"), None)
        after = self.seen[child].cells if child else ""
        if caller and seen.mark and after.count(seen.mark) > seen.cells.count(seen.mark):
            what = f"told `{call.name}` to play {seen.mark} on `{_slashed(seen.cells)}`"
            is_told = seen.mark != seen.turn
            return (
                self._blame(caller, f"{what}, where it is {seen.turn}'s turn.") if is_told else None
            )
        if (
            first_on_the_wrong_side(call, self.side_to_move)
            or declared_side(call)
            and not self.view
        ):
            return None
        return self._blame(
            call, f"went on to `{_slashed(after)}`, which no move by {seen.turn} gives."
        )

    def _of_wrong_side(self, call: Call) -> Location | None:
        caller, seen = next(c for c in call.callers() if c.name[0] != "<"), self.seen[call]
        does = "maximise" if declared_side(call) == 1 else "minimise"
        what = f"called `{call.name}` to {does} on `{_slashed(seen.cells)}`"
        return self._blame(caller, f"{what}, where it is {seen.turn}'s turn.")

    def _of_choice(self, call: Call, played: Any) -> Location | None:
        """Every score was right, so the fault is in the function that chose the move."""
        here = self.board.replace("/", "")
        while (
            len(inner := [c for c in call.children if self.searched(c) or c.code in self.searches])
            == 1
        ):
            if (
                inner[0].name[0] == "<"
                or inner[0] not in self.seen
                or self.seen[inner[0]].cells != here
            ):
                break
            moves = _moves_in(inner[0].result)
            if played not in moves and moves & perfect(self.board):
                break  # the inner function chose well, and its caller changed the move
            if played not in moves and moves:
                return None
            call = inner[0]
        judged = [self.fault(c) for c in self.searched(call)]
        if None in judged or not judged:
            return None
        what = f"returned `{brief(call.result)}`, which is not a best move."
        return self._blame(call, what + self._below(call))

    def _is_unclear(self, call: Call) -> bool:
        """Whether the call relied on the result of a helper that cannot be judged."""
        return any(
            below.code not in self.searches
            and below.name[0] != "<"
            and (below.result is not None or re.search(ENDING_NAMES, below.name))
            and not self.searched(below)
            and self.fault(below) is None
            and not (
                as_grid(below.result) and not self.searched(below)
            )  # its board has been checked
            for below in call.children
        )

    def _below(self, call: Call) -> str:
        scores = ", ".join(f"`{brief(self.score(c, self.place))}`" for c in self.searched(call))
        return f" The searches that it called were right, and gave {scores}." if scores else ""

    def _blame(self, call: Call, what: str) -> Location | None:
        if self._is_unclear(call):
            return None
        if call not in self.seen:
            return blame(call, f"Your `{call.name}` {what}")
        board = _slashed(self.seen[call].cells)
        can_arise = board != self.board and board in _reachable()
        picture = partial(draw, GAME, [board], plies=0) if can_arise else None
        return blame(call, f"On the board `{board}` your `{call.name}` {what}", picture)


def _moves_in(result: Any) -> set[Any]:
    """Every square that a result could mean."""
    parts = [*result.values()] if isinstance(result, dict) else result
    square = as_square(result)
    if isinstance(parts, list | tuple) and len(parts) == 3 and as_square(parts[:2]):
        return {as_square(parts[:2]), as_square(parts[1:])} - {None}  # a score, a row and a column
    parts = parts if isinstance(parts, list | tuple) else [parts]
    numbers = [n - start for n in parts if type(n) is int for start in (0, 1)]
    return {square, *map(as_square, parts), *(divmod(n, 3) for n in numbers)} - {None}


def _recurs(call: Call) -> bool:
    return any(above.code is call.code for above in call.callers())


def _slashed(cells: str) -> str:
    return f"{cells[:3]}/{cells[3:6]}/{cells[6:]}"


@cache
def _reachable() -> set[str]:
    return {board for marks in range(10) for board in reachable(marks)}
