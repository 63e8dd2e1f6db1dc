"""`Coding` with the options of release 1.0."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from minimax_lessons import checking
from minimax_lessons.checking import Case, Mistake, like

__all__ = ["Case", "Coding"]


@dataclass(kw_only=True)
class Coding(checking.Coding):
    models: Mapping[Mistake, Callable[..., Any]] = field(default_factory=dict)
    from_scratch: bool = True

    def __post_init__(self) -> None:
        models = [mistake.when(like(model)) for mistake, model in self.models.items()]
        self.mistakes = [*self.mistakes, *models]
        self.forbidden = self.forbidden if self.from_scratch else ()
