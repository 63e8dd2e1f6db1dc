"""Judging each call that a student's search makes: its side and its value."""

import re
from math import inf
from numbers import Real
from typing import Any

from minimax_lessons import CHANCE, expectimax, maxn, negamax
from minimax_lessons.checking import (
    Call,
    same_value,
    sets,
)
from minimax_lessons.course.search.judging import Attempt, best_vectors
from minimax_lessons.course.search.locating.reading import Reading, with_pair
from minimax_lessons.course.search.sides import (
    DEPTH_NAMES,
    declared_side,
    settings,
)
from minimax_lessons.course.search.wrong_searches import SIGN

IDLE_NAMES = f"{DEPTH_NAMES}|indent|verbose|debug|trace|count|nodes"  # no side is told by these
SIGN_NAMES, PLAYER_NAMES = "sign|sinal|colou?r|factor|mult", "player|turn|mover|who|side|^me$"


class SearchCalls(Reading):
    """The calls of one search, and which of them are wrong."""

    def __init__(self, entry: Call, attempt: Attempt) -> None:
        super().__init__(entry, attempt)
        self.for_mover = self._helpers_give_the_movers_value()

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
        uses = {"utility", "is_terminal", "MAX"}.intersection(call.code.co_names)
        if self.is_leaf(call):
            if call.result is None and "utility" not in uses and not self.stored(call):
                return None  # it may give a best move or a best child, and not a value
            is_for_max = same_value([call.result], self.truth(call, for_mover=False))
            if for_mover and is_for_max and uses == {"utility", "MAX"}:
                return False  # it only gives the utility, and its caller changes the sign
        value, truths = self.value(call), self.truth(call, for_mover)
        if any(same_value(value, truth) for truth in truths):
            return False
        alpha, beta = self.window(call)
        if not all(isinstance(number, Real) for number in (value, alpha, beta, truths[0])):
            return True
        return not (max(value, truths[0]) <= alpha or min(value, truths[0]) >= beta)

    def window(self, call: Call) -> list[Any]:
        """Alpha and beta, as a call was given them."""
        return [with_pair(call).get(name) for name in self.bounds[call.code] or ()] or [-inf, inf]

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
        if any(sets(call.code, name, locally=True) for name in self.settings_of(call)):
            return None  # it may replace what it was told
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
