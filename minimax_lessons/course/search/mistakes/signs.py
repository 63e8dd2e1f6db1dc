"""Mistakes in negamax's signs. Each wrong search here is the mistake written in MAX's values."""

from minimax_lessons.checking import Mistake
from minimax_lessons.course.search.mistakes.pruning import starts_with_swapped_bounds
from minimax_lessons.course.search.mistakes.values import (
    ANSWERS_FOR_MOVER,
    SCORES_FOR_MIN,
    SCORES_FOR_MOVER,
    values_like,
)
from minimax_lessons.course.search.wrong_searches import WrongSearch

WINDOW = Mistake(
    "negamax-window",
    "the bounds are not negated and swapped for the opponent",
    "If your bounds are 2 and 5, the opponent's are -5 and -2. Check each recursive call.",
    starts_with_swapped_bounds,
)
SIGNS = [
    Mistake(
        "negamax-leaf-sign",
        "a leaf is not scored for the player who would move there",
        "Every call returns the value for the player to move in its own state. That is true at a "
        "leaf too.",
        values_like(
            *SCORES_FOR_MOVER, SCORES_FOR_MIN, WrongSearch(leaf=lambda root, mover: root * mover)
        ),
    ),
    Mistake(
        "value-for-max",
        "the value returned is MAX's",
        "Your search is correct, but this exercise asks what the state is worth to the player to "
        "move.",
        values_like(ANSWERS_FOR_MOVER),
    ),
    WINDOW.when(
        values_like(
            WrongSearch(down=lambda side, a, b, best: (b, a)),
            WrongSearch(down=lambda side, a, b, best: (-a, -b)),
            WrongSearch(down=lambda side, a, b, best: (-a, b) if side > 0 else (a, -b)),
            WrongSearch(down=lambda side, a, b, best: (a, -b) if side > 0 else (-a, b)),
        )
    ),
]
