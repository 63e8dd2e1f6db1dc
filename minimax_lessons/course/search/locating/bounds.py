"""Helpers and first calls that handle alpha and beta."""

import re

from minimax_lessons.checking import Call, Location, blame
from minimax_lessons.course.search.locating.search_calls import SearchCalls
from minimax_lessons.course.search.sides import settings


def cuts_wrongly(search: SearchCalls, helper: Call) -> bool | None:
    """Judges a helper such as `is_closed(window)`. None if it is no such helper."""
    is_named = re.search("closed|shut|cut|prune|empty", helper.name, re.I)
    bounds = search.bounds[helper.code] or ()
    is_test = type(helper.result) is bool and bounds
    has_only_bounds = len(helper.arguments) == 1 or {*settings(helper, None)} == {*bounds}
    if not (is_named and is_test and has_only_bounds) or re.search("no[tn_]", helper.name):
        return None
    alpha, beta = search.window(helper)
    return bool(helper.result and alpha < beta)


def of_cut(search: SearchCalls, helper: Call) -> Location:
    alpha, beta = search.window(helper)
    what = f"Your `{helper.name}` returned `True` for the bounds `{alpha}` and `{beta}`"
    return blame(helper, f"{what}, but there are still values between them.")


def of_first_bounds(search: SearchCalls) -> Location | None:
    """The search begins with bounds between which there is no value."""
    first = next((c for c in search.calls if search.bounds[c.code] and search.state(c)), None)
    if not first or search.state(first) is not search.state(search.entry) or not first.parent:
        return None
    (alpha, beta), caller = search.window(first), first.parent
    if alpha < beta or len(search.valued(first)) > 1:
        return None  # if it goes on to a second move, the two may be in the other order
    if any(below.name == "__init__" for below in caller.children):
        return None  # a class may have chosen them
    what = f"Your `{caller.name}` starts `{first.name}` with the bounds `{alpha}` and `{beta}`"
    return blame(caller, f"{what}. No value lies between them.")
