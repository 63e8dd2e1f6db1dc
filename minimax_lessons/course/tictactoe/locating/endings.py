"""Judging a helper that says whether the game is over, or how it ended."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable
from functools import partial
from numbers import Real
from typing import Any

from minimax_lessons.checking import Described, brief
from minimax_lessons.course.search.sides import END_NAMES
from minimax_lessons.course.tictactoe.locating import rules
from minimax_lessons.course.tictactoe.locating.cells import (
    DRAW,
    LINES,
    OTHER,
    PLAYING,
    is_playing,
    outcome,
    slashed,
    winners,
)
from minimax_lessons.course.tictactoe.locating.reading import Seen, ways_to_a_square
from minimax_lessons.course.tictactoe.locating.rules import AGREEMENT, Faults, closest

WIN_NAMES, DRAW_NAMES = "win|won|victor|three|_line", "(?<![pi])tie|draw"  # but not "empties"
ENDING_NAMES = f"{WIN_NAMES}|{END_NAMES}|{DRAW_NAMES}|eval|util|score|full|left|status|outcome"
ENDING_NAMES += "|result|check"
LOOKING_AHEAD = "can_|could|will|block|threat|fork|turn|(?<!last_)move(?!s)"
PARTS: list[tuple[str, slice]] = [  # of the eight lines
    ("(?<!in_a_)(?<!in_)rows?$|horiz", slice(0, 3)),
    ("col(umn)?s?$|vert", slice(3, 6)),
    ("diag", slice(6, 8)),
    ("diag(?!.*s$)", slice(6, 7)),
    ("diag(?!.*s$)", slice(7, 8)),
]

# What a helper may mean by True, with the names that suggest each meaning.
Questions = list[tuple[str, Callable[[Seen], Any]]]
ABOUT_A_MARK: Questions = [
    (WIN_NAMES, lambda s: s.mark in winners(s.cells)),
    ("los[set]", lambda s: OTHER[s.mark] in winners(s.cells)),
    (END_NAMES, lambda s: s.mark in winners(s.cells) or "." not in s.cells),
    (END_NAMES, lambda s: not is_playing(s.cells)),
]
ABOUT_A_BOARD: Questions = [
    (f"{WIN_NAMES}|over|ended|los[set]", lambda s: winners(s.cells)),
    ("^x_.*w[io]n|w[io]n.*_x$", lambda s: winners(s.cells) == "X"),
    ("^o_.*w[io]n|w[io]n.*_o$", lambda s: winners(s.cells) == "O"),
    (END_NAMES, lambda s: not is_playing(s.cells)),
    ("unfinished|not_?(over|fin|done)|going|continu", lambda s: is_playing(s.cells)),
    (f"full|fill|{DRAW_NAMES}|no_", lambda s: "." not in s.cells),
    (DRAW_NAMES, lambda s: outcome(s.cells) == DRAW),
    ("left|remain|not_", lambda s: "." in s.cells),
    ("is_?(board_?)?empty", lambda s: s.cells == "." * 9),
]


def judge_some_lines(calls: list[Seen], name: str) -> Faults | None:
    """A helper may look at only the rows, the columns or the diagonals."""
    parts = [(names, partial(rules.looks_along, LINES[part])) for names, part in PARTS]
    named = [rule for names, rule in parts if re.search(names, name)]
    if named and not calls[0].other_numbers:
        return closest(calls, named)
    if re.search("winner|has_?won|(check|is)_?win$", name) or not any(s.call.result for s in calls):
        return None
    return closest(calls, [rule for _, rule in parts], least=1)


def judge_yes_or_no(calls: list[Seen], name: str) -> Faults | None:
    questions = ABOUT_A_MARK if calls[0].mark else ABOUT_A_BOARD
    asked = [partial(rules.answers, q) for names, q in questions if re.search(names, name)]
    # A question that is never true here would clear a helper that wrongly never says yes.
    has_wins = any(winners(seen.cells) for seen in calls)
    every = [partial(rules.answers, q) for _, q in questions if any(map(q, calls)) or not has_wins]
    varies = len({bool(seen.call.result) for seen in calls}) > 1
    if varies:  # a helper that is never shown what its name suggests has another purpose
        asked = [rule for rule in asked if any(map(rule.args[0], calls))]
    if re.match("(is_?)?x_?(to|s?_?turn)", name):
        return closest(calls, [rules.says_x_moves], least=0)
    if varies and len({seen.call.result == (seen.turn == "X") for seen in calls}) == 1:
        return None  # its answers follow the turns, and no name says which way round
    others = calls[0].other_numbers
    if others and (ways := ways_to_a_square(calls)):
        squares = [partial(rules.sees_a_free_square, way) for way in ways]
        if varies and closest(calls, every + squares, least=1) == {}:
            return {}
        ways = ways if calls[0].mark else ways_to_a_square(calls, holding="XO")
        moves = [partial(rules.sees_a_winning_move, way) for way in ways]
        return closest(calls, moves + asked, least=0.3) if moves and others < 3 else None
    if not (asked or varies or calls[0].mark):
        return None  # its one answer shows nothing of what it was asked
    if not (asked or varies or any(map(questions[0][1], calls))):
        return None  # it may rightly have said no each time
    if re.search(LOOKING_AHEAD, name) or others and not asked:
        return closest(calls, every, least=1)  # it may ask a question that is not listed
    if asked or calls[0].mark:
        return closest(calls, asked or every, least=0)
    telling = [rule for rule in every if len({bool(rule.args[0](seen)) for seen in calls}) > 1]
    reads_a_table = any(isinstance(v, dict | Described) for v in calls[0].call.outer.values())
    return closest(calls, telling, least=1 if reads_a_table else AGREEMENT)


def judge_ending(calls: list[Seen], name: str) -> Faults | None:
    """A helper may give a mark, a word or a score for each ending."""
    results = [seen.call.result for seen in calls]
    if any(isinstance(result, Described) for result in results):
        return None  # all objects of one class are described in the same words
    if any(isinstance(result, tuple) and [*map(type, result)] == [int] * 3 for result in results):
        return closest(calls, [partial(rules.looks_along, LINES)])  # it gives the winning line
    if calls[0].other_numbers and not re.search(ENDING_NAMES, name):
        return None  # it may only read a square
    if name == "check_terminal" and (faults := closest(calls, [rules.gives_utility])) is not None:
        return faults
    if "winner" in name and all(s.returned_mark or s.call.result is None for s in calls):
        return closest(calls, [rules.gives_winner], least=0)
    says_draw = [seen for seen in calls if re.search(DRAW_NAMES, brief(seen.call.result), re.I)]
    if faults := {s.call: f"but {outcome(s.cells)}" for s in says_draw if outcome(s.cells) != DRAW}:
        return faults
    if not any(results) and not any(winners(seen.cells) for seen in calls):
        return {} if re.search(ENDING_NAMES, name) else None  # it was never shown a win
    guesses = {s.call.result for s in calls if is_playing(s.cells) and _is_number(s.call.result)}
    if len(guesses) > 3:
        calls = [seen for seen in calls if winners(seen.cells)]  # it evaluates the other boards
    fits = [_differing(calls, view) for view in ("", "mark", "first", "turn")]
    if fitting := [faults for faults in fits if faults is not None]:
        return min(fitting, key=len)
    gives_marks = any(seen.returned_mark and not _is_number(seen.call.result) for seen in calls)
    gives_scores = {"None"} < {*map(_kind, results)} <= {"None", "-1", "0", "1", 9, -9}
    return (
        _confused(calls) if gives_marks or gives_scores or re.search(ENDING_NAMES, name) else None
    )


def _differing(calls: list[Seen], view: str) -> Faults | None:
    """The calls whose result is unusual for their ending, as seen by X or by a field's mark."""

    def ending(seen: Seen) -> str:
        if winner := winners(seen.cells):
            return "won" if winner == getattr(seen, view, "X") else "lost"
        return outcome(seen.cells)

    numbers = [seen.call.result for seen in calls if _is_number(seen.call.result)]
    has_both_signs = min(numbers, default=0) < 0 < max(numbers, default=0)

    def kind_of(seen: Seen) -> Any:
        result = seen.call.result
        is_final = has_both_signs and _is_number(result) and not is_playing(seen.cells)
        return _kind(9 * result if is_final else result)  # then only its sign matters

    results: dict[str, Counter[Any]] = defaultdict(Counter)
    for seen in calls:
        results[ending(seen)][kind_of(seen)] += 1
    usual = {answer: counts.most_common(1)[0][0] for answer, counts in results.items()}
    decided = [usual[answer] for answer in ("won", "lost") if answer in usual]
    if not decided or any([*usual.values()].count(kind) > 1 for kind in decided):
        return None  # it does not tell the endings apart, so this is not its view
    if view and "won" not in usual and not re.search("^-|los[set]", str(usual["lost"]), re.I):
        return None
    if usual.get(DRAW) == "None" and usual.get(PLAYING) == "0" or "0" in decided and DRAW in usual:
        return None  # its results are consistent, but 0 usually means a draw
    wrong = [seen for seen in calls if kind_of(seen) != usual[ending(seen)]]
    faults = {seen.call: f"but {outcome(seen.cells)}" for seen in wrong}
    return faults if len(faults) <= (1 - AGREEMENT) * len(calls) else None


def _confused(calls: list[Seen]) -> Faults | None:
    """Two calls with the same result on boards with different winners. One of them is wrong."""
    earlier: dict[Any, Seen] = {}
    faults: Faults = {}
    for seen in calls:
        other = earlier.setdefault((brief(seen.call.result), seen.mark, seen.first), seen)
        differing = {*winners(other.cells)} ^ {*winners(seen.cells)}
        says_only_won = len(differing) == 2 and _kind(seen.call.result) == "(True,)"
        if differing & set(seen.mark or "XO") and not says_only_won:
            there = f"on `{slashed(other.cells)}`, where {outcome(other.cells)}"
            faults[seen.call] = f"and {outcome(seen.cells)} there. It returned the same {there}"
    return faults or None


def _is_number(result: Any) -> bool:
    return isinstance(result, Real)


def _kind(result: Any) -> Any:
    """A result without what may vary: a score's size may depend on the depth."""
    if _is_number(result) and abs(result) > 2:
        return 9 if result > 0 else -9
    if isinstance(result, tuple):  # it may give the winner with the winning line
        return brief(tuple(part for part in result if not isinstance(part, list | tuple)))
    return brief(result)
