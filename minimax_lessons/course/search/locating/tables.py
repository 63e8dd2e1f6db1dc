"""A table that holds a function for each player, such as `{MAX: max, MIN: min}`."""

from typing import Any

from minimax_lessons import MAX, MIN
from minimax_lessons.checking import (
    Location,
    blame,
    kept_values,
    sets,
)
from minimax_lessons.course.search.locating.search_calls import SearchCalls
from minimax_lessons.course.search.sides import (
    side_in,
)
from minimax_lessons.course.search.wrong_searches import SIGN


def fault_in_table(table: Any) -> str | None:
    """What is wrong with a table: "" if nothing is, and None if it is no such table."""
    entries = table.items() if isinstance(table, dict) else ()
    names = {key: _name_of(function) for key, function in entries if key in (MAX, MIN)}
    if not names or not all(map(side_in, names.values())):
        return None
    for player, label in (MAX, "MAX"), (MIN, "MIN"):
        if player not in names:
            return f"has nothing for {label}"
        if side_in(names[player]) != SIGN[player]:
            return f"has `{names[player]}` for {label}"
    return ""


def _name_of(function: Any) -> str:
    """A function's name, or `max` or `min` if it was made from one of them."""
    cells = getattr(function, "__closure__", None) or ()
    made_from = [*getattr(function, "args", ()), *(cell.cell_contents for cell in cells)]
    return getattr(next((f for f in made_from if f in (max, min)), function), "__name__", "")


def of_table(search: SearchCalls) -> Location | None:
    """A function keeps a table with a function for each player, and one is missing or wrong."""
    for call in search.calls:
        for name, table in kept_values(call).items():
            owners = (c for c in search.calls if sets(c.code, name))
            if (fault := fault_in_table(table)) and (owner := next(owners, None)):
                return blame(owner, f"In your `{owner.name}`, the table `{name}` {fault}.")
    return None
