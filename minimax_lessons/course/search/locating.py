"""Which of the student's functions makes a search wrong. Where that is unclear, none is named."""

import re
from functools import partial
from math import inf
from numbers import Real
from typing import Any

from minimax_lessons import CHANCE, GameError, draw
from minimax_lessons.checking import (
    Call,
    Evidence,
    Location,
    Position,
    Run,
    blame,
    brief,
    deepest_wrong,
    is_own_error,
    same_value,
)
from minimax_lessons.course.search.judging import Attempt
from minimax_lessons.course.search.search_calls import SearchCalls
from minimax_lessons.course.search.sides import (
    END_NAMES,
    caller_of,
    first_misled,
)


def locate(evidence: Evidence, run: Run) -> Location | None:
    calls = evidence.calls(run.case)
    if len(calls) != 1 or not run.error and Attempt(run).is_right:
        return None
    return Searcher(calls[0], Attempt(run)).locate(run)


class Searcher(SearchCalls):
    """Finds the function to blame for the wrong calls."""

    def locate(self, run: Run) -> Location | None:
        if broken := next(filter(self._breaks_a_rule, self.calls), None):
            return self._of_rule(broken)
        if run.error:
            return self._of_error(run)
        call = deepest_wrong(self.entry, self._judge)
        return self._of_value(call) if self._judge(call) else self._of_move()

    def _of_value(self, call: Call) -> Location | None:
        if misled := first_misled(call, self._is_misled):
            return self._of_wrong_side(misled)
        if loser := next(filter(self._loses_values, call.children), None):
            what = f"At {self._name(loser)} your `{loser.name}` returned `{brief(loser.result)}`."
            return self._blame(loser, what + self._below(loser))
        if self._is_unclear(call):
            return None
        return self._blame(call, self._evidence(call, self.truth(call, self.for_mover)))

    def _of_wrong_side(self, call: Call) -> Location | None:
        caller = caller_of(call) or self.entry
        who = self._mover(self.state(call))
        given = ", ".join(f"{name}={value}" for name, value in self._settings(call).items())
        how = f"with `{given}`" if given else "to choose for the other player"
        what = f"{who} moves at {self._name(call)}, but your `{caller.name}` calls `{call.name}`"
        return None if self._is_unclear(caller) else self._blame(caller, f"{what} {how} there.")

    def _of_rule(self, helper: Call) -> Location:
        state = self.state(helper)
        fact = f"it is {self._mover(state)}'s turn"
        if re.search(END_NAMES, helper.name):
            fact = "the game is over" if self.game.is_terminal(state) else "the game is not over"
        what = f"At {self._name(helper)} {fact}, but your `{helper.name}` returned"
        return self._blame(helper, f"{what} `{helper.result}`.")

    def _of_move(self) -> Location | None:
        """The value is right. Blame the deepest call on the first state that has the wrong move."""
        call = self.entry
        while same := [c for c in self.valued(call) if self.state(c) is self.state(self.entry)]:
            result = same[-1].result
            if not isinstance(result, tuple | list) and self.valued(call) == same:
                return self._of_kept_move(same[-1])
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

    def _of_kept_move(self, call: Call) -> Location | None:
        """The call left its move in a variable, and the search passed that on."""
        move, names = self.entry.result[1], self.entry.code.co_names
        if move is None or "actions" in names or len(self.valuers) > 2 or self._is_unclear(call):
            return None
        if self._stored(call):
            return None  # its caller may have chosen the move from the stored values
        what = f"At {self._name(call)} your `{call.name}` found the right value, but kept the move"
        return self._blame(call, f"{what} `{brief(move)}`, which is not a best move.")

    def _of_error(self, run: Run) -> Location | None:
        ended = [call for call in self.calls if not call.returned]
        if not ended:
            return None  # a cache hid the error when the calls were recorded
        call = ended[-1]
        if isinstance(run.error, RecursionError) and not self.is_alone:
            return None
        if empty := [
            c for c in self.valued(call) if c.returned and c.result is None and not self._stored(c)
        ]:
            return self._blame(
                empty[0], f"At {self._name(empty[0])} your `{empty[0].name}` returned None."
            )
        if is_own_error(run.error) or self.is_alone and not self._is_unclear(call):
            return blame(call)
        state = self.state(call)
        if state is not None and "chance" in call.name and self.game.to_move(state) is not CHANCE:
            caller, where = next(call.callers()), self._name(call)
            return self._blame(
                caller,
                f"Your `{caller.name}` calls `{call.name}` at {where}, where a player moves.",
            )
        if wrong := next(filter(self._judge, self.valued(call)), None):
            return self._of_value(deepest_wrong(wrong, self._judge))
        lost = (c for c in call.callees() if c.returned and c.result is None and self.valued(c))
        if "NoneType" in str(run.error) and (helper := next(lost, None)):
            what = f"At {self._name(helper)} your `{helper.name}` returned None."
            return self._blame(helper, what + self._below(helper))
        if any(map(self._loses_values, call.children)) or first_misled(call, self._is_misled):
            return self._of_value(call)
        # With an error about a pair, it is not known whether the caller or the callee is wrong.
        calls_another = any(below.code is not call.code for below in self.valued(call))
        may_be_a_pair = calls_another and re.search(
            "unpack|tuple|'(int|float)' obj", str(run.error)
        )
        # A helper that does not look at the state itself may have been given the wrong one.
        looks = {"is_terminal", "children"}.intersection(call.code.co_names)
        trusts_caller = call.code is not self.entry.code and not looks
        is_misused = isinstance(run.error, GameError) and trusts_caller
        if state is None or may_be_a_pair or is_misused:
            return None
        return None if self._is_unclear(call) else blame(call)

    def _evidence(self, call: Call, truths: list[Any]) -> str:
        value, state = self.value(call), self.state(call)
        is_stored = self._stored(call)
        gave = f"stored `{brief(value)}`" if is_stored else f"returned `{brief(call.result)}`"
        sentence = (
            f"At {self._name(call)} your `{call.name}` {gave}, but the "
            f"value there is `{brief(truths[0])}`.{self._below(call)}"
        )
        chooses = self.valued(call) and self.game.to_move(state) is not CHANCE
        if chooses and isinstance(value, Real) and abs(value) == inf:
            sentence += " None of them replaced the starting value, so check the comparison."
        return sentence

    def _below(self, call: Call) -> str:
        values = ", ".join(f"`{brief(self.value(each))}`" for each in self.valued(call))
        return f" The calls that it made were right, and gave {values}." if values else ""

    def _mover(self, state: Any) -> str:
        mover = self.game.to_move(state)
        return "Chance" if mover is CHANCE else self.game.player_label(mover)

    def _name(self, call: Call) -> str:
        state = self.state(call)
        return f"node {state}" if isinstance(state, Position) else f"`{state}`"

    def _blame(self, call: Call, sentence: str) -> Location:
        state = self.state(call)
        is_new = state is not None and state is not self.state(self.entry)
        return blame(call, sentence, partial(draw, self.game, state, plies=2) if is_new else None)
