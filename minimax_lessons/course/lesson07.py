"""Alpha-beta."""

from math import inf

from minimax_lessons.checking import Exercise, Mistake, Question, equals
from minimax_lessons.course.search.exercises import ALPHABETA


def _bounds(*amounts: float) -> dict[str, float]:
    return dict(zip(["alpha at I", "alpha at K", "beta at K", "alpha at M"], amounts, strict=True))


# These are named in more than one place below.
BOUNDS_NOT_PASSED_DOWN = Mistake(
    "bounds-not-passed-down",
    "a bound from high in the tree is forgotten on the way down",
    "A node starts with its parent's α and β, and α never falls. What is α at A after B?",
)

EXERCISES: list[Exercise] = [
    Question(
        "unread-leaves",
        "unread",
        {"K", "M", "N"},
        hint="Find B's value. Each later MIN node stops at its first leaf that is no higher.",
        why="B gives MAX 5. C stops at its 4, and D at its 5. E is better, so all of it is read.",
        mistakes=[
            Mistake(
                "no-cut-on-a-tie",
                "the search goes on after a tie",
                "That is safe, but here we stop on α ≥ β. Once D has read its 5, can it beat B?",
                equals({"K"}),
            ),
            Mistake(
                "cut-one-early",
                "the leaf that causes a cut-off is counted as unread",
                "A leaf must be read to learn that it is low. Only those after it are skipped.",
                equals({"J", "K", "L", "M", "N"}),
            ),
            Mistake(
                "values-for-letters",
                "the leaves are given by their values",
                "Give the letter that is written under each value, in quotation marks.",
                equals({8, 10, 1}),
            ),
        ],
    ),
    Question(
        "bounds-on-entry",
        "bounds",
        _bounds(16, 10, 16, 10),
        hint="Look up the path to the root. α is the most that a △ on it has found so far, "
        "and β the least that a ▽ on it has.",
        why="K's α comes from E and its β from B. M's α has come all the way from A.",
        mistakes=[
            BOUNDS_NOT_PASSED_DOWN.when(equals(_bounds(16, 10, 16, 4), _bounds(16, 10, 16, -inf))),
            Mistake(
                "bounds-on-exit",
                "a bound is given as it stands when the node is done",
                "Give what K is handed on entry, before it has read any leaf of its own.",
                equals(_bounds(16, 10, 1, 10)),
            ),
        ],
    ),
    Question(
        "deep-cut-offs",
        "leaves_read",
        [16, 20, 2, 10, 12, 17, 1, 4, 8],
        hint="List values from left to right. After each, ask whether α ≥ β at any node above it.",
        why="The 18 and the 14 are skipped by deep cut-offs, and then C skips all of G.",
        mistakes=[
            BOUNDS_NOT_PASSED_DOWN.when(equals([16, 20, 2, 10, 12, 17, 1, 4, 18, 8, 14])),
            Mistake(
                "subtree-not-cut",
                "single leaves are cut, but never a whole subtree",
                "Test α ≥ β at every node, after every move. What are they at C after F returns?",
                equals([16, 20, 2, 10, 12, 17, 1, 4, 8, 15, 5, 13, 11]),
            ),
        ],
    ),
    ALPHABETA,
    Question(
        "how-deep",
        "deepest",
        {"minimax": 6, "alphabeta": 12},
        hint="Minimax reads 10**d leaves. For alpha-beta, use the formula for the best case.",
        why="Twelve plies cost alpha-beta 1,999,999 leaves. They would cost minimax 10¹².",
        mistakes=[
            Mistake(
                "half-the-leaves",
                "the saving is taken to be a constant factor",
                "At best, alpha-beta halves the exponent. Try the formula with b = 10.",
                equals({"minimax": 6, "alphabeta": 6}, {"minimax": 6, "alphabeta": 7}),
            ),
            Mistake(
                "rounded-down-twice",
                "d/2 is rounded down in both terms",
                "For an odd depth, one of the two exponents is rounded up.",
                equals({"minimax": 6, "alphabeta": 13}),
            ),
        ],
    ),
]
