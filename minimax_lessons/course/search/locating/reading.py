"""Reading the calls of a search: which functions give values, and for which states."""

import re
from math import inf
from numbers import Real
from typing import Any

from minimax_lessons import MAX, maxn, negamax
from minimax_lessons.checking import (
    Call,
    Described,
    Position,
    bound_names,
    fields,
    parts_of,
    same_value,
)
from minimax_lessons.course.search.judging import Attempt
from minimax_lessons.course.search.sides import (
    nearest_below,
)

ACTION_NAMES = {"action", "act", "move", "mv", "choice", "a", "m"}


VALUE_NAMES = "val|score|util|worth|payoff"


PAIR = "[0]", "[1]"  # stand for the names of two bounds that are kept together


class Reading:
    """The calls of one search, read as values of states."""

    def __init__(self, entry: Call, attempt: Attempt) -> None:
        self.entry, self.attempt, self.game = entry, attempt, attempt.case.game
        self.calls = [call for call in entry.walk() if call.name != "<lambda>"]
        self.is_alone = all(call.code is entry.code for call in self.calls)
        first = {call.code: call for call in reversed(self.calls)}
        self.bounds = {code: bound_names(with_pair(call).items()) for code, call in first.items()}
        if PAIR in self.bounds.values():  # a helper may first get the pair when it has narrowed
            self.bounds |= {
                code: PAIR for code, call in first.items() if PAIR[0] in with_pair(call)
            }
        ends = (call.result for call in self.calls if self.is_leaf(call))
        self.pairs_are_lists = any(isinstance(end, list) and None in end for end in ends)
        # A function gives values if it scores leaves, or calls one that does.
        self.valuers = {entry.code}
        listers = {call.code for call in self.calls if self._gives_many(call)}
        for call in reversed(self.calls):
            takes_action = ACTION_NAMES & {*call.arguments} - {*(self.bounds[call.code] or ())}
            if self.state(call) is not None and not takes_action and not self._only_builds(call):
                below = any(each.code in self.valuers for each in call.walk() if each is not call)
                is_named = call.name.lower().endswith("value")
                if call.code not in listers and (below or is_named or self._scores_a_leaf(call)):
                    self.valuers.add(call.code)
        self.valuers -= {call.code for call in self.calls if self._gives_something_else(call)}

    def state(self, call: Call) -> Any:
        kind = Position if isinstance(self.attempt.case.state, Position) else str
        given = (v for name, v in call.arguments.items() if not re.search("parent|prev", name))
        states = [value for value in given if isinstance(value, kind)]
        states = states or [v for v in fields(call.arguments).values() if isinstance(v, Position)]
        encloses = any(isinstance(value, Position) for value in call.outer.values())
        if not states and encloses and call.parent:  # a nested helper that uses its caller's state
            return self.state(call.parent)
        return states[0] if len(states) == 1 else None

    def value(self, call: Call) -> Any:
        """The value in a result that may be `(value, move)`, or a helper's `(move, value)`."""
        result, is_vector = named_value(call.result), self.attempt.reference is maxn
        result = as_vector(next(iter(self.stored(call)), result))
        if not isinstance(result, tuple | list) or len(result) != 2:
            return result
        if is_vector:
            vectors = (part for part in map(as_vector, result) if isinstance(part, tuple | list))
            return next(vectors, result)
        leaves = (c.result for c in self.calls if c.code is call.code and not self.valued(c))
        move_first = any(
            same_value(r, (None, r[1])) for r in leaves if isinstance(r, tuple | list) and r[1:]
        )
        return result[move_first and call.code is not self.entry.code]

    def _gives_many(self, call: Call) -> bool:
        """Whether a call gives something for each move. In max-n, a list may be one value."""
        result = named_value(call.result)
        if self.attempt.reference is maxn and as_vector(result) is not result:
            return False
        if self.attempt.reference is maxn and isinstance(result, list) and not self.pairs_are_lists:
            return all(isinstance(item, list | tuple) for item in result)
        if self.pairs_are_lists and isinstance(result, list) and len(result) == 2:
            moves = [None, *self.moves(state)] if (state := self.state(call)) is not None else []
            return not any(part in moves for part in result)
        has_lists = isinstance(result, tuple) and {*map(type, result)} == {list}
        return isinstance(result, list | dict) or has_lists and self.attempt.reference is not maxn

    def stored(self, call: Call) -> list[Any]:
        """The values that a call wrote into a table, or into a node that holds its state."""
        if any(isinstance(given, Position | str) for given in call.arguments.values()):
            tables = [left for left in (call.left or {}).values() if isinstance(left, dict)]
            state = self.state(call)
            return [table[state] for table in tables if state in table and call.result is None]
        before, after = fields(call.arguments), fields(call.left or {})
        return [v for n, v in after.items() if re.search(VALUE_NAMES, n) and v != before.get(n)]

    def _gives_something_else(self, call: Call) -> bool:
        """Whether a helper that searches gives a node, a best move, or another player's value."""
        result, state = call.result, self.state(call)
        if call.code is self.entry.code or state is None or self.stored(call):
            return False
        is_node = isinstance(result, Described) and named_value(result) is result
        has_a_key = any(below.name == "<lambda>" for below in call.children)
        is_move = type(result) is int and result in self.moves(state) and has_a_key
        is_for_one_move = takes_a_move(call) and not self.bounds[call.code] and self.valued(call)
        return bool(is_node or is_move or is_for_one_move or self._is_for_the_player_before(call))

    def _is_for_the_player_before(self, call: Call) -> bool:
        """Whether a negamax helper takes a state's value, and gives it for the player before."""
        below = self.valued(call)
        if self.attempt.reference is not negamax or len(below) != 1:
            return False
        inner = below[0]
        is_same_search = inner.code is self.entry.code and self.state(inner) is self.state(call)
        is_changed = call.returned and not same_value(self.value(call), self.value(inner))
        return is_same_search and (is_changed or "to_move" in call.code.co_names)

    def _only_builds(self, call: Call) -> bool:
        """Whether a call makes or extends a node of the student's own, and gives it no value."""
        has_node = any(isinstance(v, Position) for v in fields(call.arguments).values())
        gives_nothing = call.returned and call.result is None and not self.stored(call)
        return call.name == "__init__" or has_node and gives_nothing

    def _scores_a_leaf(self, call: Call) -> bool:
        state = self.state(call)
        if not self.game.is_terminal(state) or isinstance(call.result, bool):
            return False
        says_so = re.search("val|search|solve|score|util|payoff|m(ax|in)(?!imi)", call.name, re.I)
        utility = self.game.utility(state, MAX)
        score = call.result
        while isinstance(score, tuple | list) and score:  # in a pair, or MAX's part of a vector
            score = score[0]
        is_utility = abs(utility) > 2 and score in (utility, -utility)
        return bool(says_so or call.is_recursive or is_utility)

    def is_leaf(self, call: Call) -> bool:
        return (state := self.state(call)) is not None and self.game.is_terminal(state)

    def moves(self, state: Any) -> list[Any]:
        return [] if self.game.is_terminal(state) else [*self.game.actions(state)]

    def valued(self, call: Call) -> list[Call]:
        """The calls for values that this call made, directly or through a helper."""
        return nearest_below(call, self.valuers)


def takes_a_move(call: Call) -> bool:
    """Whether a parameter is named as a move, or the function plays one without listing any."""
    uses = {"result", "actions", "chances", "is_terminal"}.intersection(call.code.co_names)
    plays_one = uses == {"result"} and len(call.children) == 1
    return plays_one or not ACTION_NAMES.isdisjoint(call.arguments)


def named_value(result: Any) -> Any:
    """The value in a dictionary or an object that names it. Any other result is unchanged."""
    parts = result if isinstance(result, dict) else parts_of(result)
    return next((v for name, v in parts.items() if re.search(VALUE_NAMES, str(name))), result)


def as_vector(value: Any) -> Any:
    """A dictionary with a number for each player, as a tuple. Any other value is unchanged."""
    is_by_player = isinstance(value, dict) and [*value] == [*range(len(value))]
    has_numbers = is_by_player and all(isinstance(part, Real) for part in value.values())
    return tuple(value.values()) if has_numbers else value


def with_pair(call: Call) -> dict[str, Any]:
    """A call's arguments, and the two parts of any that may hold alpha and beta together."""
    found = dict(call.arguments)
    for value in call.arguments.values():
        parts = parts_of(value) or value
        pair = [*parts.values()] if isinstance(parts, dict) else parts
        # Two low numbers are what each player is sure of, and are not alpha and beta.
        if is_two_numbers(pair) and [*pair] != [-inf, -inf]:
            found |= zip(PAIR, pair, strict=True)
    return found


def is_two_numbers(value: Any) -> bool:
    is_pair = isinstance(value, list | tuple) and len(value) == 2
    return is_pair and all(isinstance(part, Real) for part in value)
