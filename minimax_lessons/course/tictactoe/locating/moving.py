"""The rules for a helper that plays a move, takes one back, or lists the boards that follow.

They are written as those in `rules` are.
"""

from typing import Any

from minimax_lessons.checking import Described, brief, fields, parts_of, sets
from minimax_lessons.course.tictactoe.locating.cells import (
    OTHER,
    exchanged,
    is_later,
    is_turned,
    outcome,
    placed,
    slashed,
    successors,
    winners,
)
from minimax_lessons.course.tictactoe.locating.reading import Seen


def plays(way: Any, seen: Seen) -> str:
    at = seen.squares.get(way)
    if at is None or seen.cells[at] != ".":
        return ""  # its caller gave it a wrong square
    if _made(seen) in [placed(seen.cells, at, mark) for mark in _marks_to_play(seen)]:
        return _wrong_record(seen, at)
    return f"{_left(seen)}which is not that board with the move played"


def _wrong_record(seen: Seen, at: int) -> str:
    """Beside the new board, a named tuple may hold the player to move, the moves and the result."""
    record, board, before = seen.call.result, _made(seen), fields(seen.call.arguments)
    for name, part in parts_of(record).items() if isinstance(record, tuple) else ():
        if name in ("turn", "to_move") and seen.reading.mark(part) == seen.returned_cells[at]:
            return f"in which `{name}` is still the player who has just moved"
        held_the_moves = name in ("moves", "free") and isinstance(before.get(name), list)
        if held_the_moves and len(before[name]) == seen.cells.count(".") != len(part) + 1:
            return f"in which `{name}` does not hold the empty squares"
        is_passed_on = any(below.name.endswith(name) for below in seen.call.children)
        is_its_own = name in ("utility", "payoff") and type(part) is int and not is_passed_on
        if is_its_own and bool(part) != bool(winners(board)):
            return f"in which `{name}` is `{part}`, although after the move {outcome(board)}"
    return ""


def turns_it_sets(seen: Seen) -> list[str]:
    """The fields for the player to move, if setting them is all that a call does."""
    call = seen.call
    is_plain = len(call.arguments) == 1 and call.result is None and seen.left_cells == seen.cells
    turns = (name for name, value in fields(call.arguments).items() if seen.reading.mark(value))
    return [name for name in turns if is_plain and sets(call.code, name)]


def passes_the_turn(seen: Seen) -> str:
    name = turns_it_sets(seen)[0]
    before, after = fields(seen.call.arguments)[name], fields(seen.call.left or {})[name]
    if seen.reading.mark(after) == OTHER[seen.reading.mark(before)]:
        return ""
    return (
        f"and left `{name}` as `{brief(after)}`, although `{brief(before)}` has just had the turn"
    )


def undoes(seen: Seen) -> str:
    if any(seen.cells in successors(_made(seen), mark) for mark in OTHER):
        return ""
    return f"{_left(seen)}which is not that board with one mark removed"


def plays_or_undoes(seen: Seen) -> str:
    is_played = _made(seen) in successors(seen.cells, seen.mark or seen.turn)
    if is_played or not undoes(seen):
        return ""
    return f"{_left(seen)}which is not that board with one mark added or removed"


def copies(seen: Seen) -> str:
    is_copy = is_turned(_made(seen), [seen.cells])
    return "" if is_copy else f"{_left(seen)}which is not a copy of that board"


def listed_boards(seen: Seen) -> list[str]:
    result = seen.call.result
    if not isinstance(result, list | tuple | set | dict) or isinstance(result, Described):
        return []
    items = result.values() if isinstance(result, dict) else result
    boards = (seen.reading.board_in([i, *i] if type(i) in (tuple, list) else [i]) for i in items)
    return [_relabelled(seen, board) for board in boards if board]


def lists_successors(seen: Seen) -> str:
    """A further helper may have turned each board into a standard form."""
    listed = listed_boards(seen)
    has_helper = any(isinstance(below.result, list | tuple) for below in seen.call.children)
    for right in (successors(seen.cells, mark) for mark in _marks_to_play(seen)):
        forms = [*right, *map(exchanged, right)]
        is_whole = len(listed) == len(right) or seen.call.may_yield_more
        are_plain = len({*listed} & {*right}) == len(listed)
        if is_whole and (are_plain or has_helper and all(is_turned(b, forms) for b in listed)):
            return ""
    return f"which does not hold one board for each move of {seen.mark or seen.turn}"


def _made(seen: Seen) -> str:
    """The board that a call returned or left. If it returned a broken one, no cell is known."""
    is_broken = isinstance(seen.call.result, str | list | tuple) and seen.left_cells == seen.cells
    return _relabelled(seen, seen.returned_cells or ("?" * 9 if is_broken else seen.left_cells))


def _relabelled(seen: Seen, board: str) -> str:
    """A helper may exchange X and O in the board that it makes. This exchanges them back."""
    is_exchanged = is_later(exchanged(board), seen.cells) and not is_later(board, seen.cells)
    return exchanged(board) if is_exchanged else board


def _left(seen: Seen) -> str:
    return f"and left `{slashed(seen.left_cells)}`, " * (_made(seen) == seen.left_cells)


def _marks_to_play(seen: Seen) -> str:
    """If a helper learns the side from a flag or a variable, either mark may be right for it."""
    kept = [*fields(seen.call.arguments).values(), *seen.call.outer.values()]
    is_told = any(map(seen.reading.mark, kept)) or bool in map(type, seen.call.arguments.values())
    return seen.mark or ("XO" if is_told else seen.turn)
