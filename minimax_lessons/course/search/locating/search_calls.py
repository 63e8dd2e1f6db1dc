"""Judging each call that a student's search makes: its state, its side and its value."""

import re
from math import inf
from numbers import Real
from typing import Any

from minimax_lessons import CHANCE, MAX, expectimax, maxn, negamax
from minimax_lessons.checking import (
    Call,
    Position,
    bound_names,
    fields,
    parts_of,
    same_value,
)
from minimax_lessons.course.search.judging import Attempt, best_vectors
from minimax_lessons.course.search.sides import (
    DEPTH_NAMES,
    declared_side,
    nearest_below,
    settings,
)
from minimax_lessons.course.search.wrong_searches import SIGN

PAIR = "[0]", "[1]"  # stand for the names of two bounds that are kept together
ACTION_NAMES = {"action", "move", "a", "m"}
VALUE_NAMES = "val|score|util|worth|payoff"
IDLE_NAMES = f"{DEPTH_NAMES}|indent|verbose|debug|trace|count|nodes"  # no side is told by these
SIGN_NAMES, PLAYER_NAMES = "sign|sinal|colou?r|factor|mult", "player|turn|mover|who|side|^me$"


class SearchCalls:
    """The calls of one search, read as values of states."""

    def __init__(self, entry: Call, attempt: Attempt) -> None:
        self.entry, self.attempt, self.game = entry, attempt, attempt.case.game
        self.calls = [call for call in entry.walk() if call.name != "<lambda>"]
        self.is_alone = all(call.code is entry.code for call in self.calls)
        first = {call.code: call for call in reversed(self.calls)}
        self.bounds = {code: bound_names(_numbers(call).items()) for code, call in first.items()}
        if PAIR in self.bounds.values():  # a helper may first get the pair when it has narrowed
            self.bounds |= {code: PAIR for code, call in first.items() if PAIR[0] in _numbers(call)}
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
        self.for_mover = self._helpers_give_the_movers_value()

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
        result, is_vector = _plain(call.result), self.attempt.reference is maxn
        result = as_vector(next(iter(self.stored(call)), result))
        if not isinstance(result, tuple | list) or len(result) != 2:
            return result
        if is_vector:
            return next(
                (part for part in map(as_vector, result) if isinstance(part, tuple | list)), result
            )
        leaves = (c.result for c in self.calls if c.code is call.code and not self.valued(c))
        move_first = any(
            same_value(r, (None, r[1])) for r in leaves if isinstance(r, tuple | list) and r[1:]
        )
        return result[move_first and call.code is not self.entry.code]

    def _gives_many(self, call: Call) -> bool:
        """Whether a call gives something for each move. In max-n, a list may be one value."""
        result = _plain(call.result)
        if self.attempt.reference is maxn and as_vector(result) is not result:
            return False
        if self.attempt.reference is maxn and isinstance(result, list) and not self.pairs_are_lists:
            return all(isinstance(item, list | tuple) for item in result)
        if self.pairs_are_lists and isinstance(result, list) and len(result) == 2:
            return False
        has_lists = isinstance(result, tuple) and {*map(type, result)} == {list}
        return isinstance(result, list | dict) or has_lists and self.attempt.reference is not maxn

    def stored(self, call: Call) -> list[Any]:
        """The values that a call wrote into a node of the student's own, which holds its state."""
        if any(isinstance(given, Position | str) for given in call.arguments.values()):
            return []
        before, after = fields(call.arguments), fields(call.left or {})
        return [v for n, v in after.items() if re.search(VALUE_NAMES, n) and v != before.get(n)]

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
        score = (
            call.result[0] if isinstance(call.result, tuple | list) and call.result else call.result
        )
        score = score[0] if isinstance(score, tuple) and score else score  # MAX's part of a vector
        is_utility = abs(utility) > 2 and score in (utility, -utility)
        return bool(says_so or call.is_recursive or is_utility)

    def is_leaf(self, call: Call) -> bool:
        return (state := self.state(call)) is not None and self.game.is_terminal(state)

    def moves(self, state: Any) -> list[Any]:
        return [] if self.game.is_terminal(state) else [*self.game.actions(state)]

    def valued(self, call: Call) -> list[Call]:
        """The calls for values that this call made, directly or through a helper."""
        return nearest_below(call, self.valuers)

    def _helpers_give_the_movers_value(self) -> bool:
        if self.is_alone or self.attempt.reference is maxn:
            return self.attempt.reference is negamax
        helpers = [
            c for c in self.calls if c.code in self.valuers and c.code is not self.entry.code
        ]
        if any(
            declared_side(c) and re.search("max|min", c.name) and "nega" not in c.name
            for c in helpers
        ):
            return False
        usual = self.attempt.reference is negamax
        leaves = [call for call in helpers if not self.valued(call)]
        if any(map(self._sign_name, helpers)):
            wrong = [sum(bool(self.is_wrong(c, each)) for c in helpers) for each in (False, True)]
            return usual or wrong[1] < wrong[0]
        fits_other = (
            len(leaves) < len(helpers)
            and any(self.is_wrong(call, usual) for call in leaves)
            and not any(self.is_wrong(call, not usual) for call in helpers)
        )
        return any("nega" in call.name for call in helpers) or usual != fits_other

    def _sign_name(self, call: Call) -> str | None:
        """The parameter that is 1 or -1 in every call, and begins as the sign of the mover."""
        alike = [c for c in self.calls if c.code is call.code and self.state(c) is not None]
        for name, first in self.settings_of(alike[0]).items() if alike else ():
            is_sign = all(type(v := c.arguments[name]) is int and abs(v) == 1 for c in alike)
            if is_sign and first == SIGN.get(self.game.to_move(self.state(alike[0]))):
                return name
        return None

    def truth(self, call: Call, for_mover: bool) -> list[Any]:
        state = self.state(call)
        if self.attempt.reference is maxn:
            return [vector for vector, _ in best_vectors(self.game, state)]
        for_mover = self.attempt.reference is negamax if call.code is self.entry.code else for_mover
        sign = SIGN[self.game.to_move(state)] or 1 if for_mover else 1
        return [sign * expectimax(self.game, state)[0]]

    def is_wrong(self, call: Call, for_mover: bool) -> bool | None:
        if call.code not in self.valuers or self.state(call) is None:
            return None
        if not call.returned:
            return True
        is_empty_leaf = call.result is None and self.is_leaf(call) and not self.stored(call)
        if is_empty_leaf and "utility" not in call.code.co_names:
            return None  # it may give a best move or a best child, and not a value
        value, truths = self.value(call), self.truth(call, for_mover)
        if any(same_value(value, truth) for truth in truths):
            return False
        alpha, beta = self.window(call)
        if not all(isinstance(number, Real) for number in (value, alpha, beta, truths[0])):
            return True
        return not (max(value, truths[0]) <= alpha or min(value, truths[0]) >= beta)

    def window(self, call: Call) -> list[Any]:
        """Alpha and beta, as a call was given them."""
        return [_numbers(call).get(name) for name in self.bounds[call.code] or ()] or [-inf, inf]

    def judge(self, call: Call) -> bool | None:
        return self.is_wrong(call, self.for_mover)

    def settings_of(self, call: Call) -> dict[str, Any]:
        given = settings(call, self.bounds.get(call.code))
        return {name: v for name, v in given.items() if not re.search(IDLE_NAMES, name, re.I)}

    def is_misled(self, call: Call) -> bool | None:
        """Whether a call was told that the other player moves, or was given an impossible sign."""
        state = self.state(call)
        is_searching = call.code in self.valuers or self.valued(call)
        if state is None or call is self.entry or not is_searching:
            return None
        mover = self.game.to_move(state)
        for name, given in self.settings_of(call).items():
            varies = any(c.arguments.get(name, given) != given for c in self.calls)
            if mover is CHANCE or isinstance(given, bool) or not (varies or self.for_mover):
                continue
            if re.search(SIGN_NAMES, name) or name == self._sign_name(call):
                return bool(given != SIGN.get(mover))
            if re.search(PLAYER_NAMES, name) and not any(
                c.arguments.get(name) == -1 for c in self.calls
            ):
                return bool(given != mover)
        side = declared_side(call)
        is_idle = self.game.is_terminal(state) or self.attempt.reference is maxn
        return side != SIGN[mover] if side and not is_idle else None


def as_vector(value: Any) -> Any:
    """A dictionary with a number for each player, as a tuple. Any other value is unchanged."""
    is_by_player = isinstance(value, dict) and [*value] == [*range(len(value))]
    has_numbers = is_by_player and all(isinstance(part, Real) for part in value.values())
    return tuple(value.values()) if has_numbers else value


def _numbers(call: Call) -> dict[str, Any]:
    """A call's arguments, and the two parts of any that may hold alpha and beta together."""
    found = dict(call.arguments)
    for value in call.arguments.values():
        parts = parts_of(value) or value
        pair = [*parts.values()] if isinstance(parts, dict) else parts
        is_pair = (
            isinstance(pair, list | tuple) and [isinstance(n, Real) for n in pair] == [True] * 2
        )
        if is_pair and [*pair] != [
            -inf,
            -inf,
        ]:  # that is what each player is sure of, and no window
            found |= zip(PAIR, pair, strict=True)
    return found


def _plain(result: Any) -> Any:
    """The value in a dictionary or an object that names it. Any other result is unchanged."""
    parts = result if isinstance(result, dict) else parts_of(result)
    return next((v for name, v in parts.items() if re.search(VALUE_NAMES, str(name))), result)
