"""`Question` with the options of release 1.0."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from minimax_lessons import checking
from minimax_lessons.checking import Mistake, equals


@dataclass(kw_only=True)
class Question(checking.Question):
    wrong: Sequence[tuple[Any, Mistake]] = ()

    def __post_init__(self) -> None:
        wrong = [mistake.when(equals(answer)) for answer, mistake in self.wrong]
        self.mistakes = [*self.mistakes, *wrong]
