"""An exercise with one right answer, which may be written in many ways."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import KW_ONLY, dataclass
from fractions import Fraction
from functools import partial
from numbers import Real
from typing import Any, NamedTuple

from minimax_lessons.checking.equality import same_value
from minimax_lessons.checking.mistakes import first_that_fits
from minimax_lessons.checking.verdict import Exercise, Mistake, Verdict, brief


class Given(NamedTuple):
    """The evidence on a question: the answer as it was written."""

    answer: Any
    tolerance: float

    def matches(self, wanted: Any) -> bool:
        return _matches(self.answer, wanted, self.tolerance)


def equals(*wrong_answers: Any) -> Callable[[Given], bool]:
    """A test for a question's mistake: the answer is one of these."""
    return lambda given: any(map(given.matches, wrong_answers))


@dataclass
class Question(Exercise):
    """The answer is a number, a word, or a list, set or dict of them."""

    right: Any
    _: KW_ONLY
    hint: str
    why: str = ""  # said once the answer is right
    mistakes: Sequence[Mistake] = ()  # the first that fits is named
    tolerance: float = 1e-9

    def diagnose(self, answer: Any) -> Verdict:
        if _is_blank(answer):
            return Verdict(
                "not attempted", f"Replace each `...` in `{self.variable}`, and run again."
            )
        given = Given(answer, self.tolerance)
        if given.matches(self.right):
            return Verdict("passed", self.why or "That is right.")
        likely = first_that_fits(self.mistakes, given)
        summary = f"`{self.variable}` is `{brief(answer)}`. {self._how_far(answer)}".strip()
        return Verdict("wrong", summary, likely, self.hint)

    def _how_far(self, answer: Any) -> str:
        """Which parts to look at again, without giving their values away."""
        if isinstance(self.right, dict) and isinstance(answer, dict):
            given = {_word(key): value for key, value in answer.items()}
            off = [
                k
                for k, v in self.right.items()
                if not _matches(given.get(_word(k)), v, self.tolerance)
            ]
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


def _matches(answer: Any, wanted: Any, tolerance: float) -> bool:
    """`same_value` that also forgives case, hyphens, "1/2" for 0.5, and the kind of container."""
    answer = answer.tolist() if hasattr(answer, "tolist") else answer
    matches = partial(_matches, tolerance=tolerance)
    if isinstance(wanted, dict):
        given = {_word(k): v for k, v in answer.items()} if isinstance(answer, dict) else {}
        return len(given) == len(wanted) and all(
            matches(given.get(_word(key)), value) for key, value in wanted.items()
        )
    if isinstance(wanted, list | tuple | set):
        if isinstance(answer, str):
            answer = re.findall(r"[^\s,()\[\]{}'\"]+", answer)
            if len(answer) == 1 and all(
                isinstance(part, str) and len(part) == 1 for part in wanted
            ):
                answer = list(answer[0])  # "ABF" can only mean the letters A, B and F
        if not isinstance(answer, list | tuple | set) or len(answer) != len(wanted):
            return False
        if isinstance(wanted, set):
            return all(any(matches(item, part) for item in answer) for part in wanted)
        return not isinstance(answer, set) and all(map(matches, answer, wanted))
    if isinstance(wanted, Real) and not isinstance(wanted, bool):
        if isinstance(answer, str):
            with suppress(ValueError, ZeroDivisionError):
                answer = Fraction(answer.replace("−", "-"))
        return same_value(answer, wanted, tolerance)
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
