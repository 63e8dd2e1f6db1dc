"""Which of the student's functions makes a search wrong. Where that is unclear, none is named."""

import re
from functools import partial
from math import inf
from numbers import Real
from typing import Any

from minimax_lessons import CHANCE, MAX, MIN, GameError, draw, expectimax, maxn, negamax
from minimax_lessons.checking import (
    Call,
    Evidence,
    Location,
    Position,
    Run,
    blame,
    bound_names,
    brief,
    deepest_wrong,
    same_value,
)
from minimax_lessons.course.search.judging import Attempt, best_vectors
from minimax_lessons.course.search.sides import declared_side, first_on_the_wrong_side
from minimax_lessons.course.search.wrong_searches import SIGN

ACTION_NAMES = {"action", "move", "a", "m"}


def locate(evidence: Evidence, run: Run) -> Location | None:
    calls = evidence.calls(run.case)
    if len(calls) != 1 or not run.error and Attempt(run).is_right:
        return None
    return Searcher(calls[0], Attempt(run)).locate(run)


class Searcher:
    """The calls of one search, read as values of states."""

    def __init__(self, entry: Call, attempt: Attempt) -> None:
        self.entry, self.attempt, self.game = entry, attempt, attempt.case.game
        self.calls = [call for call in entry.walk() if call.name != "<lambda>"]
        self.is_alone = all(call.code is entry.code for call in self.calls)
        first = {call.code: call for call in reversed(self.calls)}
        self.bounds = {code: bound_names(call.arguments.items()) for code, call in first.items()}
        # A function gives values if it scores leaves, or calls one that does.
        self.valuers = {entry.code}
        for call in reversed(self.calls):
            if self.state(call) is not None and ACTION_NAMES.isdisjoint(call.arguments):
                below = any(each.code in self.valuers for each in call.walk() if each is not call)
                gives_many = isinstance(call.result, list | dict) and attempt.reference is not maxn
                if not gives_many and (
                    below or call.name.endswith("value") or self._scores_a_leaf(call)
                ):
                    self.valuers.add(call.code)
        self.for_mover = self._helpers_give_the_movers_value()

    def state(self, call: Call) -> Any:
        kind = Position if isinstance(self.attempt.case.state, Position) else str
        states = [value for value in call.arguments.values() if isinstance(value, kind)]
        return states[0] if len(states) == 1 else None

    def value(self, call: Call) -> Any:
        """The value in a result that may be `(value, move)`, or a helper's `(move, value)`."""
        result, is_vector = call.result, self.attempt.reference is maxn
        if not isinstance(result, tuple | list) or len(result) != 2:
            return result
        if is_vector:
            return next((part for part in result if isinstance(part, tuple | list)), result)
        leaves = (c.result for c in self.calls if c.code is call.code and not self.valued(c))
        move_first = any(
            same_value(r, (None, r[1])) for r in leaves if isinstance(r, tuple) and r[1:]
        )
        return result[move_first and call.code is not self.entry.code]

    def _scores_a_leaf(self, call: Call) -> bool:
        state = self.state(call)
        if not self.game.is_terminal(state) or isinstance(call.result, bool):
            return False
        says_so = re.search("val|search|score|util|payoff|m(ax|in)(?!imi)", call.name, re.I)
        is_recursive = call.name in call.code.co_names + call.code.co_freevars
        utility = self.game.utility(state, MAX)
        is_utility = abs(utility) > 2 and call.result in (utility, -utility)
        return bool(says_so or is_recursive or is_utility)

    def valued(self, call: Call) -> list[Call]:
        """The calls for values that this call made, directly or through a helper."""
        return [
            each
            for below in call.children
            for each in ([below] if below.code in self.valuers else self.valued(below))
        ]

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
        fits_other = (
            len(leaves) < len(helpers)
            and any(self.is_wrong(call, usual) for call in leaves)
            and not any(self.is_wrong(call, not usual) for call in helpers)
        )
        return any("nega" in call.name for call in helpers) or usual != fits_other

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
        value, truths = self.value(call), self.truth(call, for_mover)
        if any(same_value(value, truth) for truth in truths):
            return False
        names = self.bounds[call.code]
        alpha, beta = (call.arguments[name] for name in names) if names else (-inf, inf)
        if not all(isinstance(number, Real) for number in (value, alpha, beta, truths[0])):
            return True
        return not (max(value, truths[0]) <= alpha or min(value, truths[0]) >= beta)

    def locate(self, run: Run) -> Location | None:
        if run.error:
            return self._of_error(run)
        judge = partial(self.is_wrong, for_mover=self.for_mover)
        call = deepest_wrong(self.entry, judge)
        if not judge(call):
            return self._of_move()
        if handed := first_on_the_wrong_side(call, self._side_to_move):
            caller = next(c for c in handed.callers() if c.name != "<lambda>")
            mover = self.game.player_label(MAX if self._side_to_move(handed) == 1 else MIN)
            return self._blame(
                caller,
                f"{mover} moves at {self._name(handed)}, but your `{caller.name}` calls "
                f"`{handed.name}` to choose for the other player there.",
            )
        if self._is_unclear(call):
            return None
        return self._blame(call, self._evidence(call, self.truth(call, self.for_mover)))

    def _side_to_move(self, call: Call) -> int | None:
        state = self.state(call)
        if state is None or call.code not in self.valuers or self.game.is_terminal(state):
            return None
        if call.code is self.entry.code and call is self.entry or self.attempt.reference is maxn:
            return None
        return SIGN[self.game.to_move(state)]

    def _is_unclear(self, call: Call) -> bool:
        """Whether the call relied on a helper that cannot be judged, or on a hidden setting."""
        helpers = [c for c in call.children if c.code not in self.valuers and c.name[0] != "<"]
        return not all(map(self._repeats_a_rule, helpers))

    def _repeats_a_rule(self, helper: Call) -> bool:
        """Whether a helper returned nothing, or just what one of the game's rules says."""
        game, state, result = self.game, self.state(helper), helper.result
        if helper.name == "__init__" or state is None:
            return helper.name == "__init__"
        player, actions = game.to_move(state), list(game.actions(state))
        nexts = [] if game.is_terminal(state) else [game.result(state, a) for a in actions]
        facts: dict[str, list[Any]] = {
            "over|terminal|leaf|end|done|finish": [game.is_terminal(state)],
            "min": [player == MIN],
            "max": [player == MAX],
            "sign|colou?r": [SIGN.get(player)],
            "player|turn|mover|who": [player],
            "child|success|next|move|action": [
                actions,
                list(zip(actions, nexts, strict=False)),
                nexts,
            ],
        }
        return any(
            re.search(words, helper.name) and brief(result) in map(brief, right)
            for words, right in facts.items()
        )

    def _of_move(self) -> Location | None:
        """The value is right. Blame the deepest call on the first state that has the wrong move."""
        call = self.entry
        while same := [c for c in self.valued(call) if self.state(c) is self.state(self.entry)]:
            result = same[-1].result
            if not isinstance(result, tuple | list) or self.attempt.accepts(result):
                break
            if not same_value(result, self.entry.result):
                return None
            call = same[-1]
        if self._is_unclear(call):
            return None
        right = " or ".join(f"`{brief(pair)}`" for pair in self.attempt.right[:3])
        return self._blame(
            call,
            f"At {self._name(call)} your `{call.name}` returned `{brief(call.result)}`, "
            f"and not {right}.{self._below(call)}",
        )

    def _of_error(self, run: Run) -> Location | None:
        call = [call for call in self.calls if not call.returned][-1]
        if isinstance(run.error, RecursionError) and not self.is_alone:
            return None
        if empty := [c for c in self.valued(call) if c.result is None and c.returned]:
            return self._blame(
                empty[0], f"At {self._name(empty[0])} your `{empty[0].name}` returned None."
            )
        if self.is_alone:
            return blame(call, f"The error came from your `{call.name}`.")
        state = self.state(call)
        if state is not None and "chance" in call.name and self.game.to_move(state) is not CHANCE:
            caller, where = next(call.callers()), self._name(call)
            return self._blame(
                caller,
                f"Your `{caller.name}` calls `{call.name}` at {where}, where a player moves.",
            )
        below_is_right = not any(self.is_wrong(c, self.for_mover) for c in self.valued(call))
        # With an error about a pair, it is not known whether the caller or the callee is wrong.
        may_be_a_pair = self.valued(call) and re.search(
            "unpack|tuple|'(int|float)' obj", str(run.error)
        )
        is_misused = isinstance(run.error, GameError) and call.code is not self.entry.code
        if (
            state is None
            or not below_is_right
            or may_be_a_pair
            or is_misused
            or self._is_unclear(call)
        ):
            return None
        return blame(call, f"The error came from your `{call.name}`.")

    def _evidence(self, call: Call, truths: list[Any]) -> str:
        value, state = self.value(call), self.state(call)
        sentence = (
            f"At {self._name(call)} your `{call.name}` returned `{brief(call.result)}`, but the "
            f"value there is `{brief(truths[0])}`.{self._below(call)}"
        )
        chooses = self.valued(call) and self.game.to_move(state) is not CHANCE
        if chooses and isinstance(value, Real) and abs(value) == inf:
            sentence += " None of them replaced the starting value, so check the comparison."
        return sentence

    def _below(self, call: Call) -> str:
        values = ", ".join(f"`{brief(self.value(each))}`" for each in self.valued(call))
        return f" The calls that it made were right, and gave {values}." if values else ""

    def _name(self, call: Call) -> str:
        state = self.state(call)
        return f"node {state}" if isinstance(state, Position) else f"`{state}`"

    def _blame(self, call: Call, sentence: str) -> Location:
        state = self.state(call)
        is_new = state is not None and state is not self.state(self.entry)
        return blame(call, sentence, partial(draw, self.game, state, plies=2) if is_new else None)
