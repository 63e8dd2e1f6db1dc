"""An exercise with one right answer, which may be written in many ways."""

import re
from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass
from fractions import Fraction
from numbers import Real
from typing import Any

from minimax_lessons.checking import Exercise
from minimax_lessons.checking.verdict import Mistake, Verdict
from minimax_lessons.exercises.calling import brief


@dataclass
class Question(Exercise):
    """The answer is a number, a word, or a list, set or dict of them."""

    right: Any
    _: KW_ONLY
    hint: str
    why: str = ""  # said once the answer is right
    wrong: Sequence[tuple[Any, Mistake]] = ()  # common wrong answers
    tolerance: float = 1e-9

    def diagnose(self, answer: Any) -> Verdict:
        if _is_blank(answer):
            return Verdict(
                "not attempted", f"Replace each `...` in `{self.variable}`, and run again."
            )
        if self._matches(answer, self.right):
            return Verdict("passed", self.why or "That is right.")
        likely = next(
            (mistake for given, mistake in self.wrong if self._matches(answer, given)), None
        )
        summary = f"`{self.variable}` is `{brief(answer)}`. {self._how_far(answer)}".strip()
        return Verdict("wrong", summary, likely, self.hint)

    def _how_far(self, answer: Any) -> str:
        """Which parts to look at again, without giving their values away."""
        if isinstance(self.right, dict) and isinstance(answer, dict):
            given = {_word(key): value for key, value in answer.items()}
            off = [k for k, v in self.right.items() if not self._matches(given.get(_word(k)), v)]
            return (
                f"Look again at {', '.join(f'`{k!r}`' for k in off)}."
                if off
                else "It has extra keys."
            )
        if isinstance(answer, tuple) and isinstance(self.right, Real):
            return "A comma makes a tuple. Write a number without one, as in 2800 or 0.5."
        kinds: dict[type, str] = {
            dict: "a dict",
            set: "a set",
            list: "a list",
            tuple: "a tuple",
            str: "text",
        }
        if isinstance(answer, Real) != isinstance(self.right, Real) or isinstance(self.right, dict):
            return f"The answer should be {kinds.get(type(self.right), 'a number')}."
        return ""

    def _matches(self, answer: Any, wanted: Any) -> bool:
        """Equality that forgives case, hyphens, "1/2" for 0.5, and one container for another."""
        answer = answer.tolist() if hasattr(answer, "tolist") else answer
        if isinstance(wanted, dict):
            given = {_word(k): v for k, v in answer.items()} if isinstance(answer, dict) else {}
            return len(given) == len(wanted) and all(
                self._matches(given.get(_word(key)), value) for key, value in wanted.items()
            )
        if isinstance(wanted, list | tuple | set):
            if isinstance(answer, str):
                answer = re.findall(r"[^\s,()\[\]{}]+", answer)
            if not isinstance(answer, list | tuple | set) or len(answer) != len(wanted):
                return False
            if isinstance(wanted, set):
                return all(any(self._matches(a, part) for a in answer) for part in wanted)
            return not isinstance(answer, set) and all(map(self._matches, answer, wanted))
        if isinstance(wanted, Real) and not isinstance(wanted, bool):
            try:
                value: Any = (
                    Fraction(answer.replace("−", "-")) if isinstance(answer, str) else answer
                )
                return bool(value == wanted or abs(value - wanted) <= self.tolerance)
            except (TypeError, ValueError, ArithmeticError):
                return False
        return _word(answer) == _word(wanted)


def _word(value: Any) -> str:
    return re.sub(r"(?<=[a-z])[-–_\s]+(?=[a-z])", " ", str(value).strip().casefold())


def _is_blank(answer: Any) -> bool:
    parts = answer.values() if isinstance(answer, dict) else answer
    return (
        answer is ...
        or isinstance(answer, dict | list | tuple | set)
        and any(map(_is_blank, parts))
    )
