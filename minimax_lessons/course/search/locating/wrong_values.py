"""Which function is at fault when a search gives a wrong value or a wrong move."""

import re
from functools import partial
from math import inf
from numbers import Real

from minimax_lessons import CHANCE, MAX, MIN, draw
from minimax_lessons.checking import (
    Call,
    Location,
    Position,
    blame,
    brief,
    kept_values,
    same_value,
)
from minimax_lessons.course.search.locating.helpers import backs_up, is_unclear, loses_values
from minimax_lessons.course.search.locating.search_calls import PLAYER_NAMES, SearchCalls
from minimax_lessons.course.search.sides import END_NAMES, caller_of, declared_side, first_misled


def of_rule(search: SearchCalls, helper: Call) -> Location:
    fact = f"it is {_mover(search, helper)}'s turn"
    if re.search(END_NAMES, helper.name):
        is_over = search.game.is_terminal(search.state(helper))
        fact = "the game is over" if is_over else "the game is not over"
    what = f"At {node(search, helper)} {fact}, but your `{helper.name}` returned"
    return blame_at_node(search, helper, f"{what} `{helper.result}`.")


def of_comparison(helper: Call) -> Location:
    given = ", ".join(f"{name}={brief(value)}" for name, value in helper.arguments.items())
    what = f"Your `{helper.name}({given})` returned `{helper.result}`"
    return blame(helper, f"{what}, but the new value is {'worse' if helper.result else 'better'}.")


def of_value(search: SearchCalls, call: Call) -> Location | None:
    """A call is wrong although the calls that it made were right."""
    if misled := first_misled(call, search.is_misled):
        return _of_wrong_side(search, misled)
    if loser := next(filter(partial(loses_values, search), call.children), None):
        return of_result(search, loser)
    value, right = search.value(call), brief(search.truth(call, search.for_mover)[0])
    but = f"but the value there is `{right}`."
    if helper := next((c for c in call.callees() if backs_up(search, c, call)), None):
        what = f"was given the right values, {_values(search, call)}. It returned"
        where = f"At {node(search, call)} your `{helper.name}`"
        return blame(helper, f"{where} {what} `{brief(helper.result)}`, {but}")
    if is_unclear(search, call) or _may_serve_the_other_player(search, call):
        return None
    gave = f"stored `{brief(value)}`" if search.stored(call) else f"returned `{brief(call.result)}`"
    sentence = f"At {node(search, call)} your `{call.name}` {gave}, {but}{_below(search, call)}"
    chooses = search.valued(call) and search.game.to_move(search.state(call)) is not CHANCE
    if chooses and isinstance(value, Real) and abs(value) == inf:
        sentence += " None of them replaced the starting value, so check the comparison."
    return blame_at_node(search, call, sentence)


def _may_serve_the_other_player(search: SearchCalls, call: Call) -> bool:
    """Whether another function chose this one for a node, and no name says for which player."""
    caller, values = caller_of(call), [search.value(below) for below in search.valued(call)]
    if not caller or caller.code is call.code or search.state(caller) is not search.state(call):
        return False
    knows_the_mover = "to_move" in call.code.co_names or search.is_misled(call) is not None
    if search.game.to_move(search.state(call)) is CHANCE:
        return False
    is_handed_on = "to_move" in caller.code.co_names or len([*caller.callees()]) > 1
    return (
        is_handed_on and not (knows_the_mover or search.for_mover) and search.value(call) in values
    )


def of_result(search: SearchCalls, call: Call) -> Location:
    """A call returned something that is plainly not what it had found."""
    result = "None" if call.result is None else f"`{brief(call.result)}`"
    what = f"At {node(search, call)} your `{call.name}` returned {result}."
    return blame_at_node(search, call, what + _below(search, call))


def _of_wrong_side(search: SearchCalls, call: Call) -> Location | None:
    caller = caller_of(call) or search.entry
    kept = (n for n, value in kept_values(caller).items() if value in (MAX, MIN))
    if any(re.search(f"{PLAYER_NAMES}|index", name) for name in kept):
        return None  # another function chose the player that it keeps
    leaves = (c for c in search.calls if search.is_leaf(c) and c.code in search.valuers)
    is_for_min = any([search.value(c)] != search.truth(c, False) for c in leaves)
    is_first = search.state(call) is search.state(search.entry)
    if is_first and is_for_min and declared_side(call) == 1 and not search.for_mover:
        return None  # it may maximise for whoever moves first, and score the leaves for them
    given = ", ".join(f"{name}={value}" for name, value in search.settings_of(call).items())
    how = f"with `{given}`" if given else "to choose for the other player"
    fact = f"{_mover(search, call)} moves at {node(search, call)}"
    sentence = f"{fact}, but your `{caller.name}` calls `{call.name}` {how} there."
    return None if is_unclear(search, caller) else blame_at_node(search, caller, sentence)


def of_move(search: SearchCalls) -> Location | None:
    """The value is right. Blame the deepest call on the first state that has the wrong move."""
    call, start = search.entry, search.state(search.entry)
    while same := [below for below in search.valued(call) if search.state(below) is start]:
        result = same[-1].result
        if not isinstance(result, tuple | list) and search.valued(call) == same:
            return _of_kept_move(search, same[-1])
        if not isinstance(result, tuple | list) or search.attempt.accepts(result):
            break
        if not same_value(result, search.entry.result):
            return None
        call = same[-1]
    if is_unclear(search, call):
        return None
    right = " or ".join(f"`{brief(pair)}`" for pair in search.attempt.right[:3])
    what = f"At {node(search, call)} your `{call.name}` returned `{brief(call.result)}`"
    return blame_at_node(search, call, f"{what}, and not {right}.{_below(search, call)}")


def _of_kept_move(search: SearchCalls, call: Call) -> Location | None:
    """The call left its move in a variable, and the search passed that on."""
    move, names = search.entry.result[1], search.entry.code.co_names
    if move is None or "actions" in names or len(search.valuers) > 2 or is_unclear(search, call):
        return None
    if search.stored(call):
        return None  # its caller may have chosen the move from the stored values
    what = f"At {node(search, call)} your `{call.name}` found the right value, but kept the move"
    return blame_at_node(search, call, f"{what} `{brief(move)}`, which is not a best move.")


def blame_at_node(search: SearchCalls, call: Call, sentence: str) -> Location:
    state = search.state(call)
    is_new = state is not None and state is not search.state(search.entry)
    return blame(call, sentence, partial(draw, search.game, state, plies=2) if is_new else None)


def node(search: SearchCalls, call: Call) -> str:
    state = search.state(call)
    return f"node {state}" if isinstance(state, Position) else f"`{state}`"


def _mover(search: SearchCalls, call: Call) -> str:
    mover = search.game.to_move(search.state(call))
    return "Chance" if mover is CHANCE else search.game.player_label(mover)


def _values(search: SearchCalls, call: Call) -> str:
    return ", ".join(f"`{brief(search.value(each))}`" for each in search.valued(call))


def _below(search: SearchCalls, call: Call) -> str:
    are_right = search.valued(call) and not any(map(search.judge, search.valued(call)))
    return f" The calls that it made were right, and gave {_values(search, call)}." * bool(
        are_right
    )
