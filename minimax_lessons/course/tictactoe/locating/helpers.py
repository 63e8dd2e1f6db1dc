"""Judging a helper by the rule of the game that it follows best.

The form of its results shows which rules it could be meant for. A name only narrows the choice.
"""

import re
from functools import partial

from minimax_lessons.course.search.sides import END_NAMES
from minimax_lessons.course.tictactoe.locating import moving, rules
from minimax_lessons.course.tictactoe.locating.cells import LINES, is_playing, is_turned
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

FREE_NAMES = "avail|actions|empty|free|legal|open|possible|blank|valid"
OPPONENT_NAMES = "enemy|opp|other|human|rival"


def judge_helper(calls: list[Seen]) -> Faults | None:
    """What is wrong with each wrong call of one function, or None if its role is not clear."""
    calls = [seen for seen in calls if seen.call.returned and not seen.is_after_the_end]
    if any(not s.mark and s.left_cells.count(".") < s.cells.count(".") for s in calls):
        calls = [seen._replace(mark="") for seen in calls]  # it numbers the players in its own way
    calls = [seen for seen in calls if seen.mark] or calls  # the others were given no true mark
    if not calls:
        return None
    name, results = calls[0].call.name.lower(), [seen.call.result for seen in calls]
    playing = [seen for seen in calls if is_playing(seen.cells)]
    kinds = {*map(type, results)} - {type(None)}  # `won or free_squares` also answers a question
    is_question = kinds - ({list, set} if re.search(END_NAMES, name) else set()) == {bool}
    if all(seen.has_line is not None for seen in calls):
        if is_question:
            return closest(calls, [rules.sees_a_line], least=0)
        unpacking = [partial(rules.unpacks, numbering) for numbering in USUAL]
        return None if re.search(FREE_NAMES, name) else closest(calls, unpacking, least=1)
    if re.search("undo|unmake|pop|take_?back", name):
        return closest(calls, [moving.undoes], least=0)
    if all(moving.turns_it_sets(seen) for seen in calls) and name != "__init__":
        return closest(calls, [moving.passes_the_turn], least=0.01)
    if (faults := _judge_direction(calls[:300])) is not None:  # such a helper has many calls
        return faults
    if (faults := _judge_lines(calls)) is not None:
        return faults
    if any(seen.returned_cells or seen.left_cells != seen.cells for seen in calls):
        return _judge_new_board(calls, playing)
    if any(map(moving.listed_boards, calls)):
        return _judge_boards(calls, playing)
    if (faults := judge_some_lines(calls, name)) is not None:
        return faults
    if is_question:
        return judge_yes_or_no(calls, name)
    takes_only_a_mark = len(calls[0].call.arguments) == 1 or re.search(OPPONENT_NAMES, name)
    if takes_only_a_mark and all(s.mark and s.returned_mark for s in calls):
        return closest(calls, [rules.gives_other_mark], least=0)
    if kinds == {int} and (faults := _judge_count(calls, name)) is not None:
        return faults
    has_lists = any(isinstance(result, list | set | frozenset) for result in results)
    if has_lists and re.search(WIN_NAMES, name):
        gives_the_line = closest(calls, [partial(rules.looks_along, LINES)], least=1) == {}
        return {} if gives_the_line else judge_ending(calls, name) if all(results) else None
    if has_lists or calls[0].reading.holding:
        faults = _judge_squares(playing, name)
        if faults is not None or has_lists:
            return faults
    if playing and all(s.returned_mark for s in playing) and not re.search(ENDING_NAMES, name):
        return None if calls[0].mark else _judge_turn(playing, name)
    return judge_ending(calls, name)


def _judge_new_board(calls: list[Seen], playing: list[Seen]) -> Faults | None:
    """A helper may play a move, take one back, or copy the board into another form."""
    if ways := ways_to_a_square(playing, holding="."):
        return closest(playing, [*(partial(moving.plays, w) for w in ways), moving.copies], least=0)
    # A helper that is given taken squares may be right, and its caller wrong.
    converts = all(seen.cells == seen.reading.ours for seen in calls)
    least = 1 if ways_to_a_square(calls) else 0 if converts else 0.2
    return closest(calls, [moving.copies, moving.undoes, moving.plays_or_undoes], least)


def _judge_boards(calls: list[Seen], playing: list[Seen]) -> Faults | None:
    """A helper lists the boards that follow, or the rotations and mirror images of its own."""
    listed = {seen.call: moving.listed_boards(seen) for seen in calls}
    if not all(is_turned(board, [seen.cells]) for seen in calls for board in listed[seen.call]):
        return closest(playing, [moving.lists_successors], least=0.2)
    has_only_boards = all(len(boards) == len(call.result) for call, boards in listed.items())
    return {} if has_only_boards and max(len({*each}) for each in listed.values()) > 3 else None


def _judge_count(calls: list[Seen], name: str) -> Faults | None:
    """A helper counts the empty squares, or those of a mark."""
    if calls[0].mark and re.fullmatch("how_?many|count(_?of|_?marks?)?", name):
        return closest(calls, [rules.counts], least=0)
    is_never_more_than_one = all(seen.call.result in (0, 1, None) for seen in calls)
    return None if is_never_more_than_one else closest(calls, [rules.counts], least=1)


def _judge_direction(calls: list[Seen]) -> Faults | None:
    """A helper is given a square and a step, and follows the step one way or both ways."""
    if any(seen.other_numbers != 4 or not isinstance(seen.call.result, int) for seen in calls):
        return None
    ways = [w for w in ways_to_a_square(calls, "XO") if len({s.squares.get(w) for s in calls}) > 3]
    styles = [((1, -1), 1)] + [((1,), 0), ((1,), 1)] * (type(calls[0].call.result) is int)
    counts = [partial(rules.follows_a_direction, way, *style) for way in ways for style in styles]
    return closest(calls, counts)


def _judge_lines(calls: list[Seen]) -> Faults | None:
    """A helper lists the cells or the sums of the lines."""
    whole = [seen.call.result for seen in calls if not seen.call.may_yield_more]
    if not whole or not all(isinstance(each, list | tuple) and 5 < len(each) < 9 for each in whole):
        return None
    triples = [i for i in whole[0] if isinstance(i, list | tuple | str) and len(i) == 3]
    are_lines = len(triples) > 5 and not cells_in(triples)
    return closest(
        calls,
        [rules.lists_lines],
        least=0 if are_lines or re.search("line", calls[0].call.name) else rules.AGREEMENT,
    )


def _judge_squares(calls: list[Seen], name: str) -> Faults | None:
    """A helper lists the empty squares, or those of a mark, in any order and any usual form."""
    held = calls and calls[0].reading.holding
    ways = [
        partial(rules.lists_squares, holding, of_mark)
        for holding in ([held] if held else map(Holding, USUAL))
        for of_mark in (False, True)
    ]
    if re.search(FREE_NAMES, name):
        lists = [seen for seen in calls if isinstance(seen.call.result, list | set)]
        miscounts = sum(len(s.call.result) != s.cells.count(".") for s in lists) > len(lists) / 2
        return closest(calls, ways, least=0 if miscounts else 0.2)
    return closest(calls, ways, least=1 if re.search("best|block", name) else 0.2)


def _judge_turn(calls: list[Seen], name: str) -> Faults | None:
    legal = [s for s in calls if s.cells.count("X") - s.cells.count("O") == (s.turn == "O")]
    if re.fullmatch("(get_|current_|whose_)*(player|turn|current|to_move|mover)", name):
        return closest(legal, [rules.gives_turn], least=0)
    is_about_the_other = re.search(f"last|prev|{OPPONENT_NAMES}", name)
    return closest(legal, [rules.gives_last_mover if is_about_the_other else rules.gives_turn], 0.3)
