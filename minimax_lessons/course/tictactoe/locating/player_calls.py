"""Judging each call that a tic-tac-toe player makes: its board, its side and its score."""

import re
import time
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable
from inspect import CO_GENERATOR
from math import inf
from types import CodeType
from typing import Any

from minimax_lessons.checking import (
    Call,
    Described,
    Evidence,
    bound_names,
    deepest_wrong,
    fields,
    parts_of,
)
from minimax_lessons.course.search.sides import (
    caller_of,
    declared_side,
    first_misled,
    nearest_below,
)
from minimax_lessons.course.tictactoe.boards import as_square, board_of, grid_case, unfinished
from minimax_lessons.course.tictactoe.locating.cells import (
    is_playing,
    is_turned,
    outcome,
    placed,
    successors,
    winners,
    x_value,
)
from minimax_lessons.course.tictactoe.locating.helpers import judge_helper
from minimax_lessons.course.tictactoe.locating.reading import (
    Seen,
    cells_in,
    readings,
    ways_to_a_square,
)
from minimax_lessons.course.tictactoe.locating.scores import scale_of, sign
from minimax_lessons.course.tictactoe.wrong_players import perfect

ENOUGH_CALLS, ENOUGH_SECONDS = 4_000, 0.7  # once either is reached, no more boards are tried
RARE = 0.015  # of a function's calls


def _recorded(evidence: Evidence) -> dict[Call, str]:
    """The outermost call on each of some boards, with the board. The failure is first."""
    runs: dict[Call, str] = {}
    count, deadline = 0, time.process_time() + ENOUGH_SECONDS
    for case in evidence.failure.case, *map(grid_case, unfinished(6)[::67] + unfinished(5)[::37]):
        if len(entries := evidence.calls(case, whole=False)) != 1:
            break
        runs[entries[0]] = board_of(case).replace("/", "")
        count += len([*entries[0].walk()])
        if count > ENOUGH_CALLS or time.process_time() > deadline:
            break
    return runs


class PlayerCalls:
    """The calls that a player makes on the board where it failed, and on some others."""

    def __init__(self, evidence: Evidence) -> None:
        runs = _recorded(evidence)
        self.board, self.boards, self.runs = board_of(evidence.failure.case), runs, [*runs]
        self.seen: dict[Call, Seen] = {}
        self.garbled: dict[Call, Any] = {}
        for reading in readings(runs):
            self.seen |= reading.seen
            self.garbled |= reading.garbled

        # A board that is both turned and relabelled can be mistaken for another.
        has_relabelled = any(seen.is_relabelled for seen in self.seen.values())
        self.is_disguised = has_relabelled and any(seen.is_turned for seen in self.seen.values())

        self.by_code: dict[CodeType, list[Call]] = defaultdict(list)
        for call in (call for entry in runs for call in entry.walk() if call.name[0] != "<"):
            self.by_code[call.code].append(call)
        functions = self.by_code.items()
        self.searches = {code for code, some in functions if any(map(_is_a_search, some))}
        self.bounds = {code: bound_names(some[0].arguments.items()) for code, some in functions}
        for code in self.searches:
            self._play_given_moves(self.read(self.by_code[code]))
        self.helpers = {
            code: judge_helper(self.read(some))
            for code, some in functions
            if code not in self.searches and some[0].parent and not any(map(self.searched, some))
        }
        for code, faults in self.helpers.items():
            if faults and not self._may_explain(faults, self.by_code[code]):
                self.helpers[code] = None
        self.searching = [c for c in self.seen if c.code in self.searches and c.returned]
        self.scale = scale_of(self.read(self.searching))
        self.scorers = {seen.call.code for seen, _ in self.scale.scores}
        self.obedient = {  # the functions that always put down the mark that they are given
            code for code, some in functions if {*map(self._obeys, some)} - {None} == {True}
        }

    def _may_explain(self, wrong: Collection[Call], among: list[Call]) -> bool:
        """A few wrong calls, none on the board that failed, may have been misread."""
        return len(wrong) > RARE * len(among) or any(c in wrong for c in self.runs[0].walk())

    def read(self, calls: Iterable[Call]) -> list[Seen]:
        return [self.seen[call] for call in calls if call in self.seen]

    def searched(self, call: Call) -> list[Call]:
        """The calls of the search that this call made, directly or through a helper."""
        return nearest_below(call, self.searches)

    def _play_given_moves(self, calls: list[Seen]) -> None:
        """A search may be given a board and a move on it. Its position is then after the move."""
        way = next(iter(ways_to_a_square(calls, holding=".")), None)
        if len(calls) < 10 or len({seen.squares.get(way) for seen in calls[:50]}) < 3:
            return  # a sign or a player's number may look like a square
        for seen in calls:
            if (at := seen.squares.get(way)) is not None:
                later = (s.cells[at].strip(".") for s in self.read(self.searched(seen.call)))
                after = placed(seen.cells, at, seen.mark or next(later, "") or seen.turn)
                played = seen._replace(cells=after, left_cells=after, mark="", has_move=True)
                self.seen[seen.call] = played

    # Boards.

    def first_impossible(self) -> Call | None:
        """The least deep call with a board that no move of its caller gives."""
        calls = [call for entry in self.runs for call in entry.walk() if self.is_impossible(call)]
        if not calls or not self._may_explain({*calls}, self.searching):
            return None
        return min(calls, key=lambda call: len([*call.callers()]))

    def is_impossible(self, call: Call) -> bool:
        above = self.seen.get(caller_of(call) or call)
        is_searching = call.code in self.searches or self.searched(call)
        if not above or not is_searching and call.returned:
            return False
        nexts = successors(above.cells, above.turn)
        if garbled := self.garbled.get(call):  # its marks may have been exchanged on purpose
            possible = map(_counts, [above.cells, *nexts])
            return len(garbled) == 10 or _counts(cells_in([garbled])) not in possible
        if call not in self.seen or call is above.call or not is_searching:
            return False
        after = self.seen[call].cells_for(above)
        if after == above.cells:  # a board may be passed on, but only once
            alike = [c.arguments for c in self.searched(above.call) if c.code is call.code]
            return alike.count(call.arguments) > 1
        return after not in nexts and not is_turned(after, [above.cells, *nexts])

    def changes_its_board(self, call: Call) -> bool:
        return call in self.seen and self.seen[call].left_cells != self.seen[call].cells

    # Sides.

    def side_to_move(self, call: Call) -> int | None:
        """1 if the player to move wants a high score, and -1 if a low one."""
        seen, view = self.seen.get(call), self.scale.view
        if not seen or call.code not in self.searches or view in ("mover", "other"):
            return None
        is_known = is_playing(seen.cells) and self.scale.win
        return sign(seen, "mover") * sign(seen, view) if is_known else None

    def _obeys(self, call: Call) -> bool | None:
        """Whether a call's first move puts down the mark that it was given. None if it has none."""
        boards = self.read([call, *self.searched(call)[:1]])
        if len(boards) < 2:
            return None
        marks = {*filter(boards[0].reading.mark, call.arguments.values())}
        if declared_side(call) and len(marks) > 1:
            return None  # it has both marks, and a flag chooses between them
        seen, after = boards[0], boards[1].cells_for(boards[0])
        return None if after == seen.cells else after in successors(seen.cells, seen.mark or "?")

    def is_misled(self, call: Call) -> bool | None:
        """Whether a call was told that the other player moves. None if it is not told."""
        if call in self.seen and call.code in self.obedient:
            return self.seen[call].mark != self.seen[call].turn
        side, needed = declared_side(call), self.side_to_move(call)
        return side != needed if side and needed else None

    def handed_the_wrong_side(self, call: Call | None = None) -> Call | None:
        """Where the wrong player began to choose, above this call or the deepest wrong one."""
        found = first_misled(call or deepest_wrong(self.runs[0], self.is_wrong), self.is_misled)
        if not found or found.code in self.obedient or self.scale.view in ("X", "first"):
            return found
        # Under another view, the scores' signs may be the mistake.
        return found if any(map(self.is_impossible, self.searched(found))) else None

    # Results.

    def score(self, call: Call) -> Any:
        return self.scale.score(self.seen[call]) if call in self.seen else None

    def first_wrong_helper(self) -> Call | None:
        """A wrong call of a helper. If it only serves right helpers, it has another meaning."""

        def is_right_question(call: Call) -> bool:
            keeps_nothing = not self.changes_its_board(call) and not parts_of(call.result)
            return self.helpers.get(call.code) == {} and keeps_nothing

        wrong = [
            next(iter(faults))
            for code, faults in self.helpers.items()
            if faults and not all(is_right_question(caller_of(c) or c) for c in self.by_code[code])
        ]
        # Other helpers may answer from a record, so the one that makes it comes first.
        return max(wrong, key=lambda call: bool(parts_of(call.result)), default=None)

    def first_wrong_score(self) -> Call | None:
        """A call of the search that is wrong although its own calls are right."""
        if not self._may_explain({*filter(self.fault, self.searching)}, self.searching):
            return None
        deepest = (deepest_wrong(entry, self.is_wrong) for entry in self.runs)
        return next(
            (call for call in deepest if self.fault(call) and not self._recalls(call)), None
        )

    def _recalls(self, call: Call) -> bool:
        """Whether a call may repeat, from a cache, what another function found."""
        used = {below.code for c in self.by_code[call.code] for below in c.callees()} - {call.code}
        if not call.children:
            return bool(used)
        kept = call.outer | call.arguments | fields(call.arguments)
        has_cache = any(isinstance(v, dict | Described) and not parts_of(v) for v in kept.values())
        return has_cache and bool(used & self.searches) and not self.searched(call)

    def is_wrong(self, call: Call) -> bool | None:
        fault = self.fault(call)
        return None if fault is None else bool(fault)

    def fault(self, call: Call) -> str | None:
        """What is wrong with a call: "" if nothing is, and None if that cannot be told."""
        if call not in self.seen or not call.returned:
            return None
        if call.code not in self.searches:
            faults = self.helpers.get(call.code)
            return None if faults is None else faults.get(call, "")
        seen, above = self.seen[call], self.seen.get(caller_of(call) or call)
        cells, turn = seen.cells, seen.turn
        if len(winners(cells)) > 1 or above and winners(above.cells) and above.cells != cells:
            return None  # its caller should have stopped
        names, (alpha, beta) = self.bounds[call.code], self._window(call)
        gives_a_score = call.code in self.scorers and not call.code.co_flags & CO_GENERATOR
        if not gives_a_score or not self.scale.is_sure or alpha >= beta:
            return None
        if "alpha" in call.arguments and not names:
            return None  # its bounds are in a form that cannot be read
        score = self.score(call)
        if score is None and all(c.result is None for c in self.by_code[call.code]):
            return None  # it stores the scores of some nodes, and leaves others to another function
        if score is None and isinstance(call.result, dict) and not parts_of(call.result):
            return None  # it gives a score for each move
        if score is not None:
            if self.scale.is_in_order:
                return ""
            wanted, got = self.scale.wanted(seen), (score > 0) - (score < 0)
            is_bound = score <= alpha and wanted <= got or score >= beta and wanted >= got
            if names and is_bound or wanted == got and abs(score) < inf:
                return ""
        if not is_playing(cells):
            return f"but {outcome(cells)}"
        ending = {1: "X wins", 0: "it is a draw", -1: "O wins"}[x_value(cells, turn)]
        stopped = "and tried no move, " * (not score and not self.searched(call))
        return f"{stopped}but with {turn} to move and best play, {ending}"

    def _window(self, call: Call) -> list[Any]:
        return [call.arguments[name] for name in self.bounds[call.code] or ()] or [-inf, inf]

    def has_no_window(self, call: Call) -> bool:
        """Whether a call was given bounds with no value between them. Its result means nothing."""
        alpha, beta = self._window(call)
        return bool(alpha >= beta)

    def chose_badly(self, move: Any) -> bool:
        return as_square(move) not in perfect(self.board)


def _is_a_search(call: Call) -> bool:
    is_min_or_max = re.search("max|min", call.name) and call.children and declared_side(call)
    return bool(is_min_or_max or call.is_recursive)


def _counts(cells: Iterable[Any]) -> list[int]:
    return sorted(Counter(cells).values())
