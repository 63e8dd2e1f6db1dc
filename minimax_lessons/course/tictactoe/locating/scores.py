"""How a player's search writes its scores: where in a result, in which words, and for whom."""

import re
from collections import Counter
from collections.abc import Iterable
from enum import Enum
from functools import cached_property
from itertools import pairwise
from numbers import Real
from statistics import fmean
from typing import Any

from minimax_lessons.checking import fields, parts_of, sets
from minimax_lessons.course.search.sides import declared_side
from minimax_lessons.course.tictactoe.locating.cells import DRAW, OTHER, outcome, winners, x_value
from minimax_lessons.course.tictactoe.locating.reading import Seen, cells_in

VIEWS = "X", "first", "O", "second", "mover", "other"  # whose score a search may give


def sign(seen: Seen, view: str) -> int:
    """1 if under this view the call's score is X's, and -1 if it is O's."""
    turn, first = seen.turn, seen.first
    whose = {"first": first, "second": OTHER[first], "mover": turn, "other": OTHER[turn]}
    return 1 if whose.get(view, view) == "X" else -1


def truth(seen: Seen, view: str) -> int:
    return x_value(seen.cells, seen.turn) * sign(seen, view)


def outputs(seen: Seen) -> dict[Any, Any]:
    """What may be a call's score, by its place: in the result, or in a field that it sets."""
    result = seen.call.result
    if isinstance(result, Real | str | Enum):
        return {0: result, -1: result}
    if isinstance(result, list | tuple) and result and not parts_of(result):
        return {0: result[0], -1: result[-1]}
    if cells_in([result]):
        return {}  # a node of a tree, which another function may score later
    stored = {n: v for n, v in fields(seen.call.left or {}).items() if sets(seen.call.code, n)}
    parts = stored if result is None else parts_of(result)
    return {name: part for name, part in parts.items() if isinstance(part, Real)}


class Scale:
    """Reads the output at one place as a score, which is 0 for a draw."""

    def __init__(self, calls: list[Seen], place: Any) -> None:
        self.place = place
        self.wins = [seen for seen in calls if len(winners(seen.cells)) == 1]
        self.draws = [seen for seen in calls if outcome(seen.cells) == DRAW]
        self.win = _commonest(map(self.output, self.wins))
        self.draw = _commonest(map(self.output, self.draws))
        numbers = {n for n in map(self.output, calls) if type(n) in (int, float)}
        is_shifted = self.draw in numbers and 0 <= min(numbers) < self.draw < max(numbers)
        self.zero = self.draw if is_shifted else 0  # as in 0 for a loss, 1 for a draw, 2 for a win
        self.scores = [(seen, score) for seen in calls if (score := self.score(seen)) is not None]
        self.sided = [(seen, side) for seen in calls[:200] if (side := declared_side(seen.call))]
        self.view = max(VIEWS[:4] if self.sided else VIEWS, key=self._fit_of)

    def output(self, seen: Seen) -> Any:
        return outputs(seen).get(self.place)

    def score(self, seen: Seen) -> Any:
        found = self.output(seen)
        if isinstance(found, bool):
            return 1 if found else -1
        if isinstance(found, Real):
            return found - self.zero
        if not isinstance(found, str | Enum):
            return None
        if mark := seen.reading.mark(found):
            return 1 if mark == "X" else -1
        return 0 if found == self.draw else 1 if found == self.win else -1

    def wanted(self, seen: Seen) -> int:
        """The sign of the right score. A draw is a no to "can I win?" and a yes to "am I safe?"."""
        if truth(seen, self.view) or not isinstance(self.output(seen), bool):
            return truth(seen, self.view)
        return 1 if next(iter(_draw_flags(seen)), "win" not in seen.call.name) else -1

    @cached_property
    def is_sure(self) -> bool:
        """Whether the scores show what stands for a draw."""
        if isinstance(self.win, bool):
            asks_for_a_win = any("win" in s.call.name or _draw_flags(s) for s, _ in self.scores)
            asks_for_a_loss = any(re.search("doom|los[set]", s.call.name) for s, _ in self.scores)
            return (
                asks_for_a_win and not asks_for_a_loss and len({*map(self.output, self.wins)}) == 1
            )
        words = (seen for seen, _ in self.scores if not isinstance(self.output(seen), Real))
        if any(not seen.reading.mark(self.output(seen)) for seen in words):
            return self.draw is not None and self.win is not None
        is_constant = len({score for _, score in self.scores}) == 1
        return self.win != 0 or self.draw is not None or is_constant

    @cached_property
    def is_in_order(self) -> bool:
        """Whether every loss scores below every draw, and every draw below every win."""
        kinds = [[n for seen, n in self.scores if truth(seen, self.view) == k] for k in (-1, 0, 1)]
        return all(kinds) and all(max(low) < min(high) for low, high in pairwise(kinds))

    def agreeing(self, view: str) -> list[Seen]:
        """The calls whose score rightly says that a player wins."""
        return [seen for seen, score in self.scores if score * truth(seen, view) > 0]

    def share_of_wins(self, view: str) -> float:
        return sum(bool(winners(s.cells)) for s in self.agreeing(view)) / max(1, len(self.wins))

    def _fit_of(self, view: str) -> tuple[bool, float, int]:
        """If the won games do not all fit one view, the sides that names declare count too."""
        sides = [side == sign(seen, view) * sign(seen, "mover") for seen, side in self.sided]
        share = self.share_of_wins(view)
        return share == 1, share + fmean(sides or [0]), len(self.agreeing(view))

    def fit(self) -> tuple[int, int]:
        """How many finished games it reads rightly, and then how many wins of any kind."""
        right = self.agreeing(self.view)
        draws = sum(self.score(seen) == 0 for seen in self.draws)
        return draws + sum(bool(winners(seen.cells)) for seen in right), len(right)


def scale_of(calls: list[Seen]) -> Scale:
    """The scale that fits the calls of a search best."""
    places = dict.fromkeys([0, *(place for seen in calls for place in outputs(seen))])
    return max((Scale(calls, place) for place in [*places][:6]), key=Scale.fit)


def _draw_flags(seen: Seen) -> list[bool]:
    """The arguments that say whether a draw is good enough."""
    given = seen.call.arguments.items()
    return [flag for name, flag in given if type(flag) is bool and re.search("draw|tie", name)]


def _commonest(values: Iterable[Any]) -> Any:
    usable = (value for value in values if isinstance(value, Real | str | Enum))
    return next((value for value, _ in Counter(usable).most_common(1)), None)
