"""Judging a helper by the rule of the game that it follows best.

The form of its results shows which rules it could be meant for. A name only narrows the choice.
"""

import re
from functools import partial

from minimax_lessons.course.tictactoe.locating import rules
from minimax_lessons.course.tictactoe.locating.cells import LINES, is_playing, winners
from minimax_lessons.course.tictactoe.locating.endings import (
    ENDING_NAMES,
    WIN_NAMES,
    judge_ending,
    judge_some_lines,
    judge_yes_or_no,
)
from minimax_lessons.course.tictactoe.locating.numberings import USUAL, Holding
from minimax_lessons.course.tictactoe.locating.reading import Seen, cells_in, ways_to_a_square
from minimax_lessons.course.tictactoe.locating.rules import Faults, closest


def judge_helper(calls: list[Seen]) -> Faults | None:
    """What is wrong with each wrong call of one function, or None if its role is not clear."""
    # If the player to move has already won, the search should have stopped earlier.
    calls = [seen for seen in calls if seen.turn not in winners(seen.cells) and seen.call.returned]
    calls = [seen for seen in calls if seen.mark] or calls  # the others were given no true mark
    if not calls:
        return None
    name, results = calls[0].call.name.lower(), [seen.call.result for seen in calls]
    playing = [seen for seen in calls if is_playing(seen.cells)]
    is_question = {*map(type, results)} - {type(None)} == {bool}
    if all(seen.has_line is not None for seen in calls):
        if is_question:
            return closest(calls, [rules.sees_a_line], least=0)
        return closest(calls, [partial(rules.unpacks, numbering) for numbering in USUAL], least=1)
    if re.search("undo|unmake|pop|take_?back", name):
        return closest(calls, [rules.undoes], least=0)
    if (faults := _judge_lines(calls)) is not None:
        return faults
    if any(seen.returned_cells or seen.left_cells != seen.cells for seen in calls):
        return _judge_new_board(calls, playing)
    if any(map(rules.listed_boards, calls)):
        return closest(playing, [rules.lists_successors], least=0.2)
    if (faults := judge_some_lines(calls, name)) is not None:
        return faults
    if is_question:
        return judge_yes_or_no(calls, name)
    if all(s.mark and s.returned_mark and len(s.call.arguments) == 1 for s in calls):
        return closest(calls, [rules.gives_other_mark], least=0)
    if all(type(s.call.result) is int and s.call.result == s.cells.count(".") for s in calls):
        return {} if max(results) > 1 else None
    has_lists = any(isinstance(result, list | set | frozenset) for result in results)
    if has_lists and re.search(WIN_NAMES, name):
        gives_the_line = closest(calls, [partial(rules.looks_along, LINES)], least=1) == {}
        return {} if gives_the_line else judge_ending(calls, name) if all(results) else None
    if has_lists or calls[0].reading.holding:
        faults = _judge_squares(playing, name)
        if faults is not None or has_lists:
            return faults
    if playing and all(s.returned_mark for s in playing) and not re.search(ENDING_NAMES, name):
        return _judge_turn(playing, name)
    return judge_ending(calls, name)


def _judge_new_board(calls: list[Seen], playing: list[Seen]) -> Faults | None:
    """A helper may play a move, take one back, or copy the board into another form."""
    if ways := ways_to_a_square(playing, holding="."):
        return closest(playing, [rules.copies, *(partial(rules.plays, w) for w in ways)], least=0)
    # A helper that is given taken squares may be right, and its caller wrong.
    converts = all(seen.cells == seen.reading.ours for seen in calls)
    least = 1 if ways_to_a_square(calls) else 0 if converts else 0.2
    return closest(calls, [rules.copies, rules.undoes, rules.plays_or_undoes], least)


def _judge_lines(calls: list[Seen]) -> Faults | None:
    """A helper lists the cells or the sums of the lines."""
    whole = [seen.call.result for seen in calls if not seen.call.may_yield_more]
    if not whole or not all(isinstance(each, list | tuple) and 5 < len(each) < 9 for each in whole):
        return None
    triples = [i for i in whole[0] if isinstance(i, list | tuple | str) and len(i) == 3]
    are_lines = len(triples) > 5 and not cells_in(triples)
    return closest(calls, [rules.lists_lines], least=0 if are_lines else rules.AGREEMENT)


def _judge_squares(calls: list[Seen], name: str) -> Faults | None:
    """A helper lists the empty squares, or those of a mark, in any order and any usual form."""
    held = calls and calls[0].reading.holding
    ways = [
        partial(rules.lists_squares, holding, of_mark)
        for holding in ([held] if held else map(Holding, USUAL))
        for of_mark in (False, True)
    ]
    if re.search("avail|actions|empty|free|legal|open|possible|blank|valid", name):
        lists = [seen for seen in calls if isinstance(seen.call.result, list | set)]
        miscounts = any(len(seen.call.result) != seen.cells.count(".") for seen in lists)
        return closest(calls, ways, least=0 if miscounts else 0.2)
    return closest(calls, ways, least=1 if re.search("best|block", name) else 0.2)


def _judge_turn(calls: list[Seen], name: str) -> Faults | None:
    legal = [s for s in calls if s.cells.count("X") - s.cells.count("O") == (s.turn == "O")]
    if re.fullmatch("(get_|current_|whose_)*(player|turn)", name):
        return closest(legal, [rules.gives_turn], least=0)
    return closest(legal, [rules.gives_turn, rules.gives_last_mover], least=0.3)
