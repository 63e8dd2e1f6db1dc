"""Alpha-beta."""

from math import inf

from minimax_lessons.checking import Exercise
from minimax_lessons.checking.verdict import Mistake
from minimax_lessons.course.search.exercises import ALPHABETA
from minimax_lessons.exercises.question import Question

NO_CUT_ON_A_TIE = Mistake(
    "no-cut-on-a-tie",
    "the search goes on after a tie",
    "That is safe, but here we stop on α ≥ β. Once D has read its 5, can it still beat B?",
)
CUT_ONE_EARLY = Mistake(
    "cut-one-early",
    "the leaf that causes a cut-off is counted as unread",
    "The search must read a leaf to learn that it is low. Only the leaves after it are saved.",
)
VALUES_FOR_LETTERS = Mistake(
    "values-for-letters",
    "the leaves are given by their values",
    "Give the letter that is written under each value, in quotation marks.",
)
BOUNDS_NOT_PASSED_DOWN = Mistake(
    "bounds-not-passed-down",
    "a bound from high in the tree is forgotten on the way down",
    "A node starts with its parent's α and β, and α never falls. What has A in hand after B?",
)
BOUNDS_ON_EXIT = Mistake(
    "bounds-on-exit",
    "a bound is given as it stands when the node is done",
    "Give what K is handed on entry, before it has read any leaf of its own.",
)
SUBTREE_NOT_CUT = Mistake(
    "subtree-not-cut",
    "single leaves are cut, but never a whole subtree",
    "Test α ≥ β at every node, after every move. What are they at C once F has returned?",
)
HALF_THE_LEAVES = Mistake(
    "half-the-leaves",
    "the saving is taken to be a constant factor",
    "Alpha-beta at its best halves the exponent. Put b = 10 into the formula, for several d.",
)
ROUNDED_DOWN_TWICE = Mistake(
    "rounded-down-twice",
    "d/2 is rounded down in both terms",
    "For an odd depth, one of the two exponents is rounded up.",
)


def _bounds(*amounts: float) -> dict[str, float]:
    return dict(zip(["alpha at I", "alpha at K", "beta at K", "alpha at M"], amounts, strict=True))


EXERCISES: list[Exercise] = [
    Question(
        "unread-leaves",
        "unread",
        {"K", "M", "N"},
        hint="Find B's value. Each later MIN node stops at its first leaf that is no higher.",
        why="B gives MAX 5. C stops at its 4, and D at its 5. E is better, so all of it is read.",
        wrong=[
            ({"K"}, NO_CUT_ON_A_TIE),
            ({"J", "K", "L", "M", "N"}, CUT_ONE_EARLY),
            ({8, 10, 1}, VALUES_FOR_LETTERS),
        ],
    ),
    Question(
        "bounds-on-entry",
        "bounds",
        _bounds(16, 10, 16, 10),
        hint="Look up the path to the root. α is the most that a △ on it has found so far, "
        "and β the least that a ▽ on it has.",
        why="K's α comes from E and its β from B. M's α has come all the way from A.",
        wrong=[
            (_bounds(16, 10, 16, 4), BOUNDS_NOT_PASSED_DOWN),
            (_bounds(16, 10, 16, -inf), BOUNDS_NOT_PASSED_DOWN),
            (_bounds(16, 10, 1, 10), BOUNDS_ON_EXIT),
        ],
    ),
    Question(
        "deep-cut-offs",
        "leaves_read",
        [16, 20, 2, 10, 12, 17, 1, 4, 8],
        hint="List values from left to right. After each, ask whether α ≥ β at any node above it.",
        why="The 18 and the 14 fall to deep cut-offs, and then C drops the whole of G.",
        wrong=[
            ([16, 20, 2, 10, 12, 17, 1, 4, 18, 8, 14], BOUNDS_NOT_PASSED_DOWN),
            ([16, 20, 2, 10, 12, 17, 1, 4, 8, 15, 5, 13, 11], SUBTREE_NOT_CUT),
        ],
    ),
    ALPHABETA,
    Question(
        "how-deep",
        "deepest",
        {"minimax": 6, "alphabeta": 12},
        hint="Minimax reads 10**d leaves. For alpha-beta, use the formula for the best case.",
        why="Twelve plies cost alpha-beta 1,999,999 leaves. They would cost minimax a trillion.",
        wrong=[
            ({"minimax": 6, "alphabeta": 6}, HALF_THE_LEAVES),
            ({"minimax": 6, "alphabeta": 7}, HALF_THE_LEAVES),
            ({"minimax": 6, "alphabeta": 13}, ROUNDED_DOWN_TWICE),
        ],
    ),
]
