"""Alpha-beta."""

from math import inf

from minimax_lessons.checking import Exercise, Mistake, Question, equals
from minimax_lessons.course.search.exercises import ALPHABETA


def _bounds(*amounts: float) -> dict[str, float]:
    return dict(zip(["alpha at I", "alpha at K", "beta at K", "alpha at M"], amounts, strict=True))


# These are named in more than one place below.
BOUNDS_NOT_PASSED_DOWN = Mistake(
    "bounds-not-passed-down",
    "a bound from a higher node is not passed down",
    "Every node starts with its parent's α and β. What is α at A after B returns?",
)

EXERCISES: list[Exercise] = [
    Question(
        "unread-leaves",
        "unread",
        {"K", "M", "N"},
        hint="Find B's value. A later MIN node stops at a leaf that is no more than MAX's best.",
        why="B gives MAX 5. C stops at its 4, and D at its 5. E is better, so all of it is read.",
        mistakes=[
            Mistake(
                "no-cut-on-a-tie",
                "the search continues after an equal value",
                "Some books do that, but here we cut when α ≥ β. After its 5, can D beat B?",
                equals({"K"}),
            ),
            Mistake(
                "cut-one-early",
                "the leaf that causes a cut-off is counted as unread",
                "A leaf must be read to learn that it is low. Only later leaves are skipped.",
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
        hint="Follow the path up to the root. α is the most that a △ on it has found so far, "
        "and β is the least that a ▽ on it has found.",
        why="K's α comes from E and its β from B. M's α was passed down from A.",
        mistakes=[
            BOUNDS_NOT_PASSED_DOWN.when(equals(_bounds(16, 10, 16, 4), _bounds(16, 10, 16, -inf))),
            Mistake(
                "bounds-on-exit",
                "this is the bound that the node ends with, not the one that it is given",
                "Some books show that. Here, give K's bounds before it reads its first leaf.",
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
            Mistake(
                "high-leaf-cuts-at-min",
                "a high leaf causes a cut-off at a MIN node",
                "K is a MIN node, so its 17 cannot raise α. What are α and β at K after the 17?",
                equals([16, 20, 2, 10, 12, 17, 4, 8]),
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
                "alpha-beta is assumed to save a fixed part of the leaves",
                "The best order divides the exponent by 2. Try the formula with b = 10.",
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
