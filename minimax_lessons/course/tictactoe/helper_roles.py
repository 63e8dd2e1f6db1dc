"""Judging the helpers of a tic-tac-toe player. A name suggests a role, and results confirm it."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

from minimax_lessons.checking import Call, Described, brief
from minimax_lessons.course.search.sides import END_NAMES
from minimax_lessons.course.tictactoe.call_boards import LINES, OTHER, Seen

AGREEMENT = 0.6  # a helper must be right this often before it is believed to have a role
MARK_NAMES = "mark|player|turn|colou?r|side|who|symbol|piece|^(p|me)$"
WIN_NAMES, DRAW_NAMES = "win|won|victor|three|_line", "(?<![pi])tie|draw"  # but not "empties"
ENDING_NAMES = f"{WIN_NAMES}|{END_NAMES}|{DRAW_NAMES}|eval|util|score|full|left|status|outcome"
ENDING_NAMES += "|result|check"
YES_OR_NO = {"True", "False", "None"}
Faults = dict[Call, str]  # each finishes the sentence "Your helper returned 0, ..."


def winners(cells: str) -> str:
    return "".join({cells[a] for a, b, c in LINES if cells[a] == cells[b] == cells[c] != "."})


def is_playing(cells: str) -> bool:
    return "." in cells and not winners(cells)


def outcome(cells: str) -> str:
    if winner := winners(cells):
        return f"{winner} has won"
    return "the game is not over" if "." in cells else "it is a draw"


# What a helper with such a name may mean by True.
QUESTIONS: list[tuple[str, Callable[[Seen], Any]]] = [
    (WIN_NAMES, lambda s: s.mark in winners(s.cells) if s.mark else winners(s.cells)),
    ("^x_|_x$", lambda s: winners(s.cells) == "X"),
    ("^o_|_o$", lambda s: winners(s.cells) == "O"),
    ("game_?over", lambda s: winners(s.cells)),
    (END_NAMES, lambda s: not is_playing(s.cells)),
    (f"full|{DRAW_NAMES}|no_", lambda s: "." not in s.cells),
    (DRAW_NAMES, lambda s: outcome(s.cells) == "it is a draw"),
    ("left|remain|not_", lambda s: "." in s.cells),
]


def slashed(cells: str) -> str:
    return f"{cells[:3]}/{cells[3:6]}/{cells[6:]}"


def successors(cells: str, mark: str) -> list[str]:
    return [cells[:at] + mark + cells[at + 1 :] for at in range(9) if cells[at] == "."]


def judge_helper(calls: list[Seen]) -> Faults | None:
    """What is wrong with each wrong call of one function, or None if its role is not clear."""
    name = calls[0].call.name.lower()
    legal = [seen for seen in calls if len(winners(seen.cells)) < 2 and seen.call.returned]
    playing = [seen for seen in legal if is_playing(seen.cells)]
    if not legal:
        return None
    if all(seen.has_line is not None for seen in legal):
        is_named = re.search(f"{WIN_NAMES}|equal|same|match", name)
        is_question = all(isinstance(seen.call.result, bool) for seen in legal)
        return _mostly_right(legal, _fault_in_line, 0 if is_named else 1) if is_question else None
    if re.search("undo|unmake|pop|take_?back", name):
        return _mostly_right(legal, _fault_in_undoing, least=0)
    if any(seen.returned_cells or seen.left_cells != seen.cells for seen in legal):
        is_named = re.search("result|make|play|place|apply|take|push", name)
        if any(_squares_given(seen) for seen in playing):
            return _judge_placing(playing, least=0 if is_named else AGREEMENT)
        return _mostly_right(legal, _fault_in_copy, least=1)
    if any(seen.listed_cells for seen in legal):
        is_known = re.search("child|success", name)
        return _mostly_right(playing, _fault_in_successors, least=0 if is_known else 1)
    if all(type(s.call.result) is int and s.call.result == s.cells.count(".") for s in legal):
        return {} if any(seen.call.result > 1 for seen in legal) else None
    if any(isinstance(seen.call.result, list | set) for seen in legal):
        return _judge_squares(playing, name)
    gives_marks = all(seen.mark and seen.returned_mark for seen in legal)
    if gives_marks and re.search("other|opp|switch|swap|enemy|next", name):
        return _mostly_right(legal, _fault_in_other_mark, least=0)
    if re.search("player|turn|mover|to_move", name) and not re.search(ENDING_NAMES, name):
        known = re.fullmatch("(current_|whose_)?(player|turn)", name)
        least = 0 if known and all(seen.returned_mark for seen in playing) else AGREEMENT
        return _mostly_right(playing, _fault_in_turn, least)
    faults = _judge_ending(legal, name)
    # Behaviour alone may clear a helper. To be blamed, it must also have a name that fits.
    return faults if faults == {} or re.search(ENDING_NAMES, name) else None


def _mostly_right(
    calls: list[Seen], fault: Callable[[Seen], str], least: float = AGREEMENT
) -> Faults | None:
    faults = {seen.call: found for seen in calls if (found := fault(seen))}
    return faults if calls and len(faults) <= (1 - least) * len(calls) else None


def _best_fit(fits: Iterable[Faults | None]) -> Faults | None:
    return min((faults for faults in fits if faults is not None), key=len, default=None)


def _fault_in_turn(seen: Seen) -> str:
    return "" if seen.returned_mark == seen.turn else f"but it is {seen.turn}'s turn"


def _fault_in_other_mark(seen: Seen) -> str:
    return "" if seen.returned_mark == OTHER[seen.mark] else f"but it was given {seen.mark}"


def _fault_in_line(seen: Seen) -> str:
    given = ", ".join(map(brief, seen.call.arguments.values()))
    truth = "has three in a line" if seen.has_line else "does not have three in a line"
    return "" if seen.call.result == seen.has_line else f"but it was given `{given}`, which {truth}"


def _fault_in_copy(seen: Seen) -> str:
    return "" if seen.returned_cells == seen.cells else "which is not a copy of that board"


def _fault_in_successors(seen: Seen) -> str:
    mark = seen.mark or seen.turn
    is_right = sorted(seen.listed_cells) == sorted(successors(seen.cells, mark))
    return "" if is_right else f"which does not hold one board for each move of {mark}"


def _fault_in_undoing(seen: Seen) -> str:
    earlier = seen.returned_cells or seen.left_cells
    if any(seen.cells in successors(earlier, mark) for mark in OTHER):
        return ""
    return f"and left `{slashed(earlier)}`, which is not that board with one mark removed"


def _squares_given(seen: Seen) -> list[int]:
    """The squares that a call's arguments may mean, the likeliest first."""
    given = [v for n, v in seen.call.arguments.items() if not re.search(MARK_NAMES, n)]
    pairs = [v for v in given if type(v) in (list, tuple) and len(v) == 2]
    numbers = [n for n in (pairs[0] if pairs else given) if type(n) is int]
    if len(numbers) == 2:
        return [3 * numbers[0] + numbers[1], 3 * numbers[1] + numbers[0]]
    return [numbers[0], numbers[0] - 1] if len(numbers) == 1 else []


def _judge_placing(calls: list[Seen], least: float) -> Faults | None:
    """A helper that is given a free square must put the mark there, and change nothing else."""

    def fault(seen: Seen, marks: str = "") -> str:
        after, squares = seen.returned_cells or seen.left_cells, _squares_given(seen)
        marks = marks or seen.mark or seen.turn
        squares = [at for at in squares if 0 <= at < 9]
        right = [seen.cells[:at] + mark + seen.cells[at + 1 :] for at in squares for mark in marks]
        is_undoing = not seen.mark and not _fault_in_undoing(seen)  # it was given a blank
        if after in right or is_undoing or {seen.cells[at] for at in squares} != {"."}:
            return ""
        return f"and made `{slashed(after)}`, which is not that board with the move played"

    # An object may keep the turn itself. Then a wrong mark may be the fault of another method.
    has_object = any(isinstance(v, Described) for v in calls[0].call.arguments.values())
    if has_object and any(not s.mark and fault(s) and not fault(s, "XO") for s in calls):
        return None
    return _mostly_right(calls, fault, least)


def _judge_squares(calls: list[Seen], name: str) -> Faults | None:
    """A helper lists the empty squares, or those of a mark, in any order and any usual form."""

    def fault(seen: Seen, of_mark: bool) -> str:
        wanted = seen.mark if of_mark and seen.mark else "."
        squares = [at for at, cell in enumerate(seen.cells) if cell == wanted]
        pairs = [divmod(at, 3) for at in squares]
        forms = pairs, squares, [at + 1 for at in squares], [pair[::-1] for pair in pairs]
        given = sorted(
            brief(tuple(s) if isinstance(s, list) else s) for s in seen.call.result or ()
        )
        if given in [sorted(map(brief, form)) for form in forms]:
            return ""
        which = "the empty squares" if wanted == "." else f"the squares of {wanted}"
        return f"but {which} are {', '.join(map(str, pairs))}"

    least = 0.2 if re.search("action|move|square|cell|spot", name) else 1.0
    if re.search("avail|actions|empty|free|legal|open|possible|blank|valid", name):
        miscounts = any(len(s.call.result or ()) != s.cells.count(".") for s in calls)
        least = 0 if miscounts else 0.2
    elif re.search("win|best|block", name):
        return None
    return _best_fit(_mostly_right(calls, partial(fault, of_mark=m), least) for m in (False, True))


def _judge_ending(calls: list[Seen], name: str) -> Faults | None:
    """Judge a helper that says whether the game is over, or how it ended."""
    calls = [seen for seen in calls if seen.mark] or calls  # the others were given no true mark
    results = [seen.call.result for seen in calls]
    if any(isinstance(result, Described) for result in results):
        return None  # all objects of one class are described in the same words
    if any(isinstance(result, bool) for result in results) and {*map(brief, results)} <= YES_OR_NO:
        return _judge_yes_or_no(calls, name)
    if name == "check_terminal" and (faults := _mostly_right(calls, _fault_in_lab)) is not None:
        return faults
    if "winner" in name and all(s.returned_mark or s.call.result is None for s in calls):
        wrong = [seen for seen in calls if seen.returned_mark != winners(seen.cells)]
        return {seen.call: f"but {outcome(seen.cells)}" for seen in wrong}
    if not any(results) and not any(winners(seen.cells) for seen in calls):
        return {} if re.search(ENDING_NAMES, name) else None  # it was never shown a win
    if len({brief(seen.call.result) for seen in calls if is_playing(seen.cells)}) > 3:
        calls = [seen for seen in calls if winners(seen.cells)]  # it guesses at the other boards
    fit = _best_fit(_differing(calls, view) for view in ("", "mark", "first", "turn"))
    return _confused(calls) if fit is None else fit


def _fault_in_lab(seen: Seen) -> str:
    """Lesson 04 says what `check_terminal` returns."""
    wanted = None if is_playing(seen.cells) else {"X": 1, "O": -1, "": 0}[winners(seen.cells)]
    return "" if seen.call.result == wanted else f"but {outcome(seen.cells)}"


def _judge_yes_or_no(calls: list[Seen], name: str) -> Faults | None:
    def fault(seen: Seen, is_yes: Callable[[Seen], Any]) -> str:
        if bool(seen.call.result) == bool(is_yes(seen)):
            return ""
        whom = f"it was asked about {seen.mark}, and " if seen.mark else ""
        return f"but {whom}{outcome(seen.cells)}"

    squares = (seen.cells[at : at + 1] for seen in calls for at in _squares_given(seen)[:1])
    if "." in squares or re.search("can_|could|will|block", name):
        return None  # it may be asking about a move that has not been played
    asked = [is_yes for names, is_yes in QUESTIONS if re.search(names, name)]
    least = 0 if asked else 1
    asked = asked or [is_yes for _, is_yes in QUESTIONS]
    return _best_fit(_mostly_right(calls, partial(fault, is_yes=q), least) for q in asked)


def _differing(calls: list[Seen], view: str) -> Faults | None:
    """The calls whose result is unusual for their ending, as seen by X or by a field's mark."""

    def ending(seen: Seen) -> str:
        if winner := winners(seen.cells):
            return "won" if winner == getattr(seen, view, "X") else "lost"
        return outcome(seen.cells)

    results: dict[str, Counter[Any]] = defaultdict(Counter)
    for seen in calls:
        results[ending(seen)][_kind(seen.call.result)] += 1
    usual = {answer: counts.most_common(1)[0][0] for answer, counts in results.items()}
    decided = [usual[answer] for answer in ("won", "lost") if answer in usual]
    if not decided or any([*usual.values()].count(kind) > 1 for kind in decided):
        return None  # it does not tell the endings apart, so this is not its view
    if view and "won" not in usual and not str(usual["lost"]).startswith("-"):
        return None
    wrong = [seen for seen in calls if _kind(seen.call.result) != usual[ending(seen)]]
    faults = {seen.call: f"but {outcome(seen.cells)}" for seen in wrong}
    return faults if len(faults) <= (1 - AGREEMENT) * len(calls) else None


def _confused(calls: list[Seen]) -> Faults | None:
    """Two calls with the same result on boards with different winners. One of them is wrong."""
    earlier: dict[Any, Seen] = {}
    for seen in calls:
        other = earlier.setdefault((brief(seen.call.result), seen.mark, seen.first), seen)
        if winners(other.cells) != winners(seen.cells) and not _squares_given(seen):
            there = f"on `{slashed(other.cells)}`, where {outcome(other.cells)}"
            return {seen.call: f"and {outcome(seen.cells)} there. It returned the same {there}"}
    return None


def _kind(result: Any) -> Any:
    """A result without what may vary: a score's size may depend on the depth."""
    if isinstance(result, int | float) and abs(result) > 2:
        return 9 if result > 0 else -9
    return brief(result)
