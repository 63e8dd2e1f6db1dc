"""Which function is at fault when a search raises an error. It need not be the one that raised."""

import re
from functools import partial

from minimax_lessons import CHANCE, GameError
from minimax_lessons.checking import Call, Location, blame, deepest_wrong, fields, is_own_error
from minimax_lessons.course.search.locating.helpers import (
    collects_values,
    is_unclear,
    loses_values,
    was_given_the_values,
)
from minimax_lessons.course.search.locating.search_calls import SearchCalls
from minimax_lessons.course.search.locating.wrong_values import (
    blame_at_node,
    node,
    of_result,
    of_value,
)
from minimax_lessons.course.search.sides import first_misled


def of_error(search: SearchCalls, error: BaseException) -> Location | None:
    ended = [call for call in search.calls if not call.returned]
    if not ended:
        return None  # a cache hid the error when the calls were recorded
    call, state = ended[-1], search.state(ended[-1])
    if isinstance(error, RecursionError) and not search.is_alone:
        return None
    if empty := _gave_nothing(search, search.valued(call)):
        return of_result(search, empty)
    was_given_none = call.code not in search.valuers and None in call.arguments.values()
    if was_given_none and "NoneType" in str(error):
        return None  # its caller gave it the None
    has_no_help = search.is_alone and not is_unclear(search, call)
    if has_no_help or is_own_error(error) or _made_up_an_action(search, call, error):
        return blame(call)
    if "no action None" in str(error) and (choosers := _gave_no_move(search, call)):
        return of_result(search, choosers[-1])
    if state is not None and "chance" in call.name and search.game.to_move(state) is not CHANCE:
        caller = next(call.callers())
        what = f"Your `{caller.name}` calls `{call.name}` at {node(search, call)}"
        return blame_at_node(search, caller, f"{what}, where a player moves.")
    if wrong := next(filter(search.judge, search.valued(call)), None):
        return of_value(search, deepest_wrong(wrong, search.judge))
    relays = [c for c in call.callees() if search.valued(c) and c.code not in search.valuers]
    if "NoneType" in str(error) and (empty := _gave_nothing(search, relays)):
        return of_result(search, empty)
    if any(map(partial(loses_values, search), relays)) or first_misled(call, search.is_misled):
        return of_value(search, call)
    if state is None:
        is_about_a_pair = "'tuple'" in str(error)  # its caller may have left the moves in
        return blame(call) if was_given_the_values(search, call) and not is_about_a_pair else None
    if _may_be_anothers(search, call, error):
        return None
    got = [*call.arguments.values(), *(c.result for c in call.callees() if c.returned)]
    is_own_none = "'NoneType' object" in str(error) and not relays and None not in got
    got_all = relays and all(collects_values(search, c, either_sign=True) for c in relays)
    is_in_lambda = any(c.name == "<lambda>" and not c.returned for c in call.children)
    is_own = is_own_none or got_all and (is_in_lambda or isinstance(error, IndexError))
    return blame(call) if is_own or not is_unclear(search, call) else None


def _made_up_an_action(search: SearchCalls, call: Call, error: BaseException) -> bool:
    """Whether a call that lists the actions itself played one that does not exist."""
    lists_them = {"actions", "chances"}.intersection(call.code.co_names)
    has_help = any(below.code not in search.valuers for below in call.callees())
    return bool("There is no action" in str(error) and lists_them and not has_help)


def _gave_no_move(search: SearchCalls, call: Call) -> list[Call]:
    """The earlier calls on this call's state that list the actions, and returned None."""
    alike = (c for c in search.calls if c.returned and search.state(c) is search.state(call))
    return [c for c in alike if c.result is None and "actions" in c.code.co_names]


def _gave_nothing(search: SearchCalls, calls: list[Call]) -> Call | None:
    """A call that should have given a value, and gave None."""
    empty = (c for c in calls if c.returned and c.result is None and not search.stored(c))
    return next((c for c in empty if search.judge(c) or not search.is_leaf(c)), None)


def _may_be_anothers(search: SearchCalls, call: Call, error: BaseException) -> bool:
    """Whether two functions disagree on the form of a result, or a helper got the wrong state."""
    results = [below.result for below in search.valued(call) if below.code is not call.code]
    are_pairs = all(isinstance(result, tuple) for result in results)
    about_form = "unpack|'tuple'" if are_pairs else "unpack|'(int|float)' obj"
    if results and re.search(about_form, str(error)):
        return True
    if "NoneType" in str(error) and None in fields(call.arguments).values():
        return True  # another function should have filled in this node
    has_a_table = any(isinstance(value, dict) and value for value in call.arguments.values())
    if isinstance(error, KeyError) and has_a_table and call.code is not search.entry.code:
        return True
    is_chance = search.game.to_move(search.state(call)) is CHANCE
    if is_chance and call.parent and {"CHANCE", "chances"}.isdisjoint(call.code.co_names):
        return call.code is not search.entry.code
    looks_for_itself = {"is_terminal", "children"}.intersection(call.code.co_names)
    return (
        isinstance(error, GameError) and call.code is not search.entry.code and not looks_for_itself
    )
