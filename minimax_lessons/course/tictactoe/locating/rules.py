"""The rules that a helper may be meant to follow.

Each gives "" for a right call. For a wrong one, it ends the sentence "Your helper returned 0, ...".
"""

from collections.abc import Callable, Iterable
from itertools import takewhile
from typing import Any

from minimax_lessons.checking import Call, brief
from minimax_lessons.course.tictactoe.boards import SQUARES
from minimax_lessons.course.tictactoe.locating.cells import (
    LINES,
    OTHER,
    is_playing,
    outcome,
    placed,
    squares_of,
    winners,
    x_value,
)
from minimax_lessons.course.tictactoe.locating.numberings import USUAL, Holding, Numbering
from minimax_lessons.course.tictactoe.locating.reading import Seen, cells_in

AGREEMENT = 0.6  # a helper must usually be right this often before it is believed to have a role
Rule = Callable[[Seen], str]
Faults = dict[Call, str]


def closest(calls: list[Seen], rules: Iterable[Rule], least: float = AGREEMENT) -> Faults | None:
    """The faults under the rule that the most calls follow, if at least this share follow it."""
    fits = ({seen.call: fault for seen in calls if (fault := rule(seen))} for rule in rules)
    faults = min(fits, key=len, default=None)
    return faults if calls and len(faults or ()) <= (1 - least) * len(calls) else None


# Helpers that make a list.


def lists_squares(holding: Holding, of_mark: bool, seen: Seen) -> str:
    wanted, result = of_mark and seen.mark or ".", seen.call.result
    right, given = squares_of(seen.cells, wanted), holding.squares(result) if result else set()
    if given == right or seen.call.may_yield_more and given is not None and given <= right:
        return ""
    which = "the empty squares" if wanted == "." else f"the squares of {wanted}"
    return f"but {which} are {', '.join(str(SQUARES[at]) for at in sorted(right))}"


def unpacks(numbering: Numbering, seen: Seen) -> str:
    """A helper lists the squares that one number or collection holds."""
    holding, listed = seen.reading.holding, Holding(numbering).squares(seen.call.result)
    held = holding.each(seen.call.arguments.values())[:1] if holding else []
    is_right = [listed] == held or seen.call.may_yield_more and listed is not None
    return "" if is_right else "which are not the squares that it was given"


def lists_lines(seen: Seen) -> str:
    """The cells of each line, or their sum."""
    if seen.call.may_yield_more:
        return ""
    cells = cells_in(seen.call.arguments.values())
    lines = [[cells[at] for at in line] for line in LINES if cells]
    sums = [sum(line) for line in lines] if {*map(type, cells)} == {int} else []
    is_right = _unordered(seen.call.result) in (_unordered(lines), _unordered(sums))
    return "" if is_right else "which are not the eight lines of that board"


def _unordered(items: Iterable[Any]) -> list[list[str]]:
    return sorted(sorted(map(repr, i if isinstance(i, Iterable) else [i])) for i in items)


def is_right_table(table: Any) -> bool:
    """Whether a table is a board, all the squares, the eight lines, or each mark's opponent."""
    for holding in map(Holding, USUAL):
        has_lines = _unordered(holding.each(table)) == _unordered(LINES)
        if has_lines or len(holding.squares(table) or ()) == 9:
            return True
    return table == OTHER or bool(cells_in([table]))


# Helpers that give a mark or a score.


def counts(seen: Seen) -> str:
    count, what = seen.cells.count(seen.mark or "."), seen.mark or "an empty square"
    return "" if seen.call.result == count else f"but {what} appears {count} times"


def gives_other_mark(seen: Seen) -> str:
    return "" if seen.returned_mark == OTHER[seen.mark] else f"but it was given {seen.mark}"


def gives_turn(seen: Seen) -> str:
    return "" if seen.returned_mark == seen.turn else f"but it is {seen.turn}'s turn"


def gives_last_mover(seen: Seen) -> str:
    return "" if seen.returned_mark != seen.turn else f"but {OTHER[seen.turn]} moved last"


def gives_winner(seen: Seen) -> str:
    return "" if seen.returned_mark == winners(seen.cells) else f"but {outcome(seen.cells)}"


def gives_utility(seen: Seen) -> str:
    """As `check_terminal` does in lesson 04."""
    wanted = None if is_playing(seen.cells) else x_value(seen.cells, seen.turn)
    return "" if seen.call.result == wanted else f"but {outcome(seen.cells)}"


# Helpers that answer yes or no.


def answers(is_yes: Callable[[Seen], Any], seen: Seen) -> str:
    whom = f"it was asked about {seen.mark}, and " if seen.mark else ""
    return _unless(is_yes(seen), seen, f"but {whom}{outcome(seen.cells)}")


def says_x_moves(seen: Seen) -> str:
    return _unless(seen.turn == "X", seen, f"but it is {seen.turn}'s turn")


def sees_a_line(seen: Seen) -> str:
    given = ", ".join(map(brief, seen.call.arguments.values()))
    truth = "has three in a line" if seen.has_line else "does not have three in a line"
    return _unless(seen.has_line, seen, f"but it was given `{given}`, which {truth}")


def looks_along(lines: Iterable[tuple[int, ...]], seen: Seen) -> str:
    """A helper may look at only some lines. It gives their winner, or anything that is true."""
    owners = {"".join({seen.cells[at] for at in line}) for line in lines} & set(seen.mark or "XO")
    if owners and seen.returned_mark and type(seen.call.result) is not int:
        return gives_winner(seen)
    truth = outcome(seen.cells) if owners else f"{seen.mark or 'a player'} has no such line"
    return _unless(owners, seen, f"but {truth}")


def sees_a_winning_move(way: Any, seen: Seen) -> str:
    """The move may have been played already. Then the helper needs no mark."""
    at = seen.squares.get(way)
    if at is None or (mark := seen.mark or seen.cells[at]) == ".":
        return ""
    after = placed(seen.cells, at, mark)
    wins = any(at in line and {after[i] for i in line} == {mark} for line in LINES)
    return _unless(wins, seen, f"but {mark} on {SQUARES[at]} makes {'a' if wins else 'no'} line")


def follows_a_direction(way: Any, signs: tuple[int, ...], start: int, seen: Seen) -> str:
    """A helper counts the marks in a row, or looks for three. Its last two numbers are a step."""
    if (at := seen.squares.get(way)) is None:
        return ""
    (row, col), (down, across) = SQUARES[at], seen.numbers[-2:]
    own = {SQUARES[each] for each in squares_of(seen.cells, seen.mark or seen.cells[at])}
    rays = ([(row + n * s * down, col + n * s * across) for n in (1, 2)] for s in signs)
    others = sum(len([*takewhile(own.__contains__, ray)]) for ray in rays)
    wanted = others >= 2 if type(seen.call.result) is bool else start + others
    fact = (
        f"from {SQUARES[at]}, with the step {down, across}, the length of the row is {others + 1}"
    )
    return "" if seen.call.result == wanted else f"but {fact}"


def sees_a_free_square(way: Any, seen: Seen) -> str:
    if (at := seen.squares.get(way)) is None:
        return ""
    is_free = seen.cells[at] == "."
    return _unless(is_free, seen, f"but {SQUARES[at]} is {'empty' if is_free else 'taken'}")


def _unless(truth: Any, seen: Seen, fault: str) -> str:
    return "" if bool(seen.call.result) == bool(truth) else fault
