"""An exercise with one right answer, which may be written in many ways."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import KW_ONLY, dataclass
from difflib import SequenceMatcher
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
            summary = f"Replace each `...` in `{self.variable}`, and run again."
            return Verdict("not attempted", summary, share=self._share(answer))
        given = Given(answer, self.tolerance)
        if given.matches(self.right):
            return Verdict("passed", self.why or "That is right.")
        likely = first_that_fits(self.mistakes, given)
        summary = f"`{self.variable}` is `{brief(answer)}`. {self._how_far(answer)}".strip()
        return Verdict("wrong", summary, likely, self.hint, share=self._share(answer))

    @property
    def has_parts(self) -> bool:
        return isinstance(self.right, dict | list | tuple | set) and len(self.right) > 1

    def _share(self, answer: Any) -> float:
        """The right parts, out of the parts wanted or the parts given, whichever are more."""
        if not self.has_parts:
            return 0
        right, matches = self.right, partial(_matches, tolerance=self.tolerance)
        parts = _as_parts(answer, right)
        if isinstance(right, dict):
            count = sum(matches(parts.get(_word(key)), value) for key, value in right.items())
        elif isinstance(right, set):
            count = sum(any(matches(item, part) for item in parts) for part in right)
        elif len(parts) == len(right):
            count = sum(map(matches, parts, right))
        else:  # a part that is missing or extra does not spoil those after it
            runs = SequenceMatcher(None, [*map(_word, parts)], [*map(_word, right)])
            count = sum(run.size for run in runs.get_matching_blocks())
        return count / max(len(parts), len(right))

    def _how_far(self, answer: Any) -> str:
        """Which parts to look at again, without giving their values away."""
        if isinstance(self.right, dict) and isinstance(answer, dict):
            given = _as_parts(answer, self.right)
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
        given = _as_parts(answer, wanted)
        return len(given) == len(wanted) and all(
            matches(given.get(_word(key)), value) for key, value in wanted.items()
        )
    if isinstance(wanted, list | tuple | set):
        parts = _as_parts(answer, wanted)
        is_container = isinstance(answer, str | list | tuple | set)
        if not is_container or len(parts) != len(wanted):
            return False
        if isinstance(wanted, set):
            return all(any(matches(item, part) for item in parts) for part in wanted)
        return all(map(matches, parts, wanted))
    if isinstance(wanted, Real) and not isinstance(wanted, bool):
        if isinstance(answer, str):
            with suppress(ValueError, ZeroDivisionError):
                answer = Fraction(answer.replace("−", "-"))
        return same_value(answer, wanted, tolerance)
    return _word(answer) == _word(wanted)


def _as_parts(answer: Any, wanted: Any) -> Any:
    """The answer as a dict or a list, whichever is wanted. It is empty if it cannot be one."""
    answer = answer.tolist() if hasattr(answer, "tolist") else answer
    if isinstance(wanted, dict):
        return {_word(k): v for k, v in answer.items()} if isinstance(answer, dict) else {}
    if isinstance(answer, str):
        words = re.findall(r"[^\s,()\[\]{}'\"]+", answer)
        are_letters = all(isinstance(part, str) and len(part) == 1 for part in wanted)
        return list(words[0]) if len(words) == 1 and are_letters else words  # "ABF" is A, B and F
    has_order = isinstance(answer, list | tuple)
    return list(answer) if has_order or isinstance(answer, set) and isinstance(wanted, set) else []


def _word(value: Any) -> str:
    return re.sub(r"(?<=[a-z])[-–_\s]+(?=[a-z])", " ", str(value).strip().casefold())


def _is_blank(answer: Any) -> bool:
    parts = answer.values() if isinstance(answer, dict) else answer
    return (
        answer is ...
        or isinstance(answer, dict | list | tuple | set)
        and any(map(_is_blank, parts))
    )
