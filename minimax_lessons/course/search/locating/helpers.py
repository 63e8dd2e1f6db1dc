"""Judging the helpers that a search relies on, besides the calls that give values."""

import re
from itertools import takewhile
from numbers import Real
from typing import Any

from minimax_lessons import CHANCE, MAX, MIN
from minimax_lessons.checking import Call, brief, fields, pieces, same_value, uses_unseen_work
from minimax_lessons.course.search.locating.bounds import cuts_wrongly
from minimax_lessons.course.search.locating.reading import (
    VALUE_NAMES,
    as_vector,
    is_two_numbers,
    takes_a_move,
)
from minimax_lessons.course.search.locating.search_calls import (
    PLAYER_NAMES,
    SIGN_NAMES,
    SearchCalls,
)
from minimax_lessons.course.search.locating.tables import fault_in_table
from minimax_lessons.course.search.sides import (
    END_NAMES,
    caller_of,
    declared_side,
    settings,
    side_in,
)
from minimax_lessons.course.search.wrong_searches import SIGN

NOTE_NAMES = "print|log|debug|dbg|trace|show|count|tick|bump|note|stat(?!e)"


def is_unclear(search: SearchCalls, call: Call) -> bool:
    """Whether the call relied on a helper, a setting or a node that cannot be judged."""
    helpers = [c for c in call.callees() if c.code not in {*search.valuers, call.code}]
    if not all(_is_right(search, helper) for helper in helpers):
        return True
    if uses_unseen_work(call, lambda table: fault_in_table(table) == ""):
        return True
    if (state := search.state(call)) is None or call.code is search.entry.code:
        return False
    moves = search.moves(state)
    is_explained = search.is_misled(call) is not None or declared_side(call)
    has_setting = any(v is not MAX for v in search.settings_of(call).values()) and not is_explained
    is_out_of_depth = moves and call.arguments.get("depth") == 0 and not search.valued(call)
    given = map(as_vector, call.arguments.values())
    has_window = any(is_two_numbers(value) and [*value] != moves for value in given)
    has_window &= not search.bounds[call.code]
    built = [v for n, v in fields(call.arguments).items() if re.search("child|kids", n)]
    is_badly_built = any(len(children) != len(moves) for children in built)
    return bool(has_setting or is_out_of_depth or has_window or is_badly_built)


def _is_right(search: SearchCalls, helper: Call) -> bool:
    tests = _repeats_a_rule, collects_values, _only_keeps_notes, _finds_a_best_move, _is_harmless
    verdicts = compares_wrongly(search, helper), cuts_wrongly(search, helper)
    return any(test(search, helper) for test in tests) or False in verdicts


def _is_harmless(search: SearchCalls, helper: Call) -> bool:
    """Whether a helper handles only the bounds, at a node where they have had no effect."""
    caller = caller_of(helper) or helper
    state, below = search.state(caller), search.valued(caller)
    if state is None or not search.bounds[helper.code] or search.valued(helper):
        return False
    exact = [
        c
        for c in below
        if search.judge(c) is False
        and same_value([search.value(c)], search.truth(c, search.for_mover))
    ]
    is_one_of_them = any(same_value(search.value(caller), v) for v in _values_below(search, caller))
    return len(exact) == len(search.moves(state)) and is_one_of_them


def _only_keeps_notes(search: SearchCalls, helper: Call) -> bool:
    """Whether a helper only prints or counts, or makes an object without searching."""
    if helper.name == "__init__":
        alpha, beta = search.window(helper)
        return alpha < beta and not any(below.is_recursive for below in helper.walk())
    is_named = re.search(NOTE_NAMES, helper.name, re.I)
    prints = "print" in helper.code.co_names and helper.left == helper.arguments
    return bool((is_named or prints) and helper.result is None and not search.valued(helper))


# Helpers that state a rule of the game.


def _repeats_a_rule(search: SearchCalls, helper: Call) -> bool:
    """Whether a helper returned just what one of the game's rules says."""
    game, state, result = search.game, search.state(helper), helper.result
    if state is None or search.valued(helper):
        return False
    player, moves = game.to_move(state), search.moves(state)
    nexts = [game.result(state, move) for move in moves]
    lists: list[Any] = [moves, nexts, [*zip(moves, nexts, strict=True)]]
    if helper.may_yield_more:
        return any(result == right[: len(result)] for right in lists)
    facts: dict[str, list[Any]] = {
        END_NAMES: [game.is_terminal(state)],
        "min": [player == MIN],
        "max|my_?turn": [player == MAX],
        SIGN_NAMES: [] if player is CHANCE else [SIGN.get(player)],
        PLAYER_NAMES: [player],
        "child|success|next|move|action": lists,
    }
    name = helper.name.lower()
    named = [fact for words in facts if re.search(words, name) for fact in facts[words]]
    return brief(result) in map(brief, named or [*facts[SIGN_NAMES], *lists])


def breaks_a_rule(search: SearchCalls, helper: Call) -> bool:
    """Whether a helper is named after a rule of the game, and says something else."""
    state, result = search.state(helper), helper.result
    if helper.code in search.valuers or state is None or helper.children:
        return False
    is_about_a_node = state not in helper.arguments.values()
    if is_about_a_node or settings(helper, None) or re.search("no[tn]", helper.name, re.I):
        return False  # it may ask another question
    is_sign = type(result) is int and re.search(SIGN_NAMES, helper.name)
    is_test = type(result) is bool and re.search(f"{END_NAMES}|max|min", helper.name)
    is_a_players = search.game.to_move(state) is not CHANCE
    return bool((is_sign or is_test) and is_a_players and not _repeats_a_rule(search, helper))


# Helpers that handle the values of a node's moves.


def collects_values(search: SearchCalls, helper: Call, *, either_sign: bool = False) -> bool:
    """Whether a helper passes on the value of its one move, or the values of all the moves."""
    state, below, result = search.state(helper), search.valued(helper), helper.result
    is_for_one_move = takes_a_move(helper) or [*map(search.state, below)] == [state]
    if len(below) == 1 and is_for_one_move:
        passed_on = as_vector(result[0] if isinstance(result, tuple) else result)
        return same_value(passed_on, _values_below(search, helper)[0])
    if state is None or not below or not isinstance(result, list | dict | tuple):
        return False
    if len(below) != len(search.moves(state)) and not helper.may_yield_more:
        return False
    unchanged = [search.value(each) for each in below]
    return (
        _holds(result, _values_below(search, helper)) or either_sign and _holds(result, unchanged)
    )


def loses_values(search: SearchCalls, helper: Call) -> bool:
    """Whether a helper that should list the values of a player's moves lists something else."""
    state, result = search.state(helper), helper.result
    if helper.code in search.valuers or state is None or not isinstance(result, list | dict):
        return False
    return bool(
        (re.search(f"{VALUE_NAMES}|^q", helper.name, re.I) or None in pieces(result))
        and search.game.to_move(state) is not CHANCE
        and 0 < len(result) == len(search.valued(helper))
        and (helper.may_yield_more or len(result) == len(search.moves(state)))
        and not collects_values(search, helper, either_sign=True)
        and not is_unclear(search, helper)
    )


def backs_up(search: SearchCalls, helper: Call, call: Call) -> bool:
    """Whether a helper was given all that a node's value depends on, and gave the call's value."""
    is_only_use = [below.code for below in call.callees()].count(helper.code) == 1
    works_alone = helper.code not in search.valuers and not any(helper.callees())
    if not (is_only_use and works_alone and was_given_the_values(search, helper)):
        return False
    state, side = search.state(call), side_in(helper.code.co_qualname)
    if (mover := search.game.to_move(state)) is CHANCE:
        is_its_job = _holds(helper.arguments, [odds for _, odds in search.game.chances(state)])
    elif side:
        is_its_job = side == (1 if search.for_mover else SIGN.get(mover))
    else:
        is_its_job = len(helper.arguments) > 1  # with the values alone, it may serve one player
    # It may give the value, a pair that begins with it, or the value's place in the list.
    gave = [*map(as_vector, pieces(helper.result))][:2] + _value_at(search, helper)
    return is_its_job and any(same_value(search.value(call), value) for value in gave)


def compares_wrongly(search: SearchCalls, helper: Call) -> bool | None:
    """Judges a helper such as `is_better(new, old, player)`. None if it is no such helper."""
    caller = caller_of(helper) or helper
    state, given = search.state(caller), [*helper.arguments.values()]
    if state is None or type(helper.result) is not bool or len(given) != 3 or search.for_mover:
        return None
    mover = search.game.to_move(state)
    earlier = takewhile(lambda other: other is not helper, caller.walk())
    below = search.valued(caller)
    values = [search.value(c) for c in earlier if c in below]
    is_player_first = re.search(f"{PLAYER_NAMES}|spieler", [*helper.arguments][0])
    new, old, player = given[1:] + given[:1] if is_player_first else given
    is_told_right = player is (mover == MAX) if type(player) is bool else player == mover
    if not values or not same_value(new, values[-1]) or not is_told_right:
        return None
    if old is None or same_value(new, old):
        return old is None and not helper.result
    gain = SIGN[mover] * (new - old) if isinstance(new, Real) else new[mover] - old[mover]
    return bool(gain) and helper.result != (gain > 0)


def _finds_a_best_move(search: SearchCalls, helper: Call) -> bool:
    """Whether a helper gave the place of the best of the values that it was given."""
    if not was_given_the_values(search, helper):
        return False
    right = search.truth(caller_of(helper) or helper, search.for_mover)
    return any(_holds(right, [value]) for value in _value_at(search, helper))


def _value_at(search: SearchCalls, helper: Call) -> list[Any]:
    """The value at the place that a helper returned, if it may have returned a place."""
    values, at = _values_below(search, caller_of(helper) or helper), helper.result
    return [values[at]] if type(at) is int and 0 <= at < len(values) else []


def was_given_the_values(search: SearchCalls, helper: Call) -> bool:
    """Whether a helper was given the right value of each of its caller's moves."""
    caller = caller_of(helper) or helper
    state, below = search.state(caller), search.valued(caller)
    if state is None or not below or len(below) != len(search.moves(state)):
        return False
    are_right = all(search.judge(each) is False for each in below)
    return are_right and _holds(helper.arguments, _values_below(search, caller))


def _values_below(search: SearchCalls, call: Call) -> list[Any]:
    """The values of a call's moves, for the player whose value the call gives."""
    values = map(search.value, search.valued(call))
    return [-value if search.for_mover and isinstance(value, Real) else value for value in values]


def _holds(container: Any, values: list[Any]) -> bool:
    held = [*map(as_vector, pieces(container))]
    return all(any(same_value(value, piece) for piece in held) for value in values)
