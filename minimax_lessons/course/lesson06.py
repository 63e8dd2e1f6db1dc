"""Many players."""

from minimax_lessons.checking import Exercise, Mistake, Question, equals
from minimax_lessons.course.search.exercises import MAXN

EXERCISES: list[Exercise] = [
    Question(
        "back-up-vectors",
        "my_vectors",
        {"n2": (6, 9, 7), "n3": (7, 8, 6), "n1": (7, 8, 6)},
        hint="C chooses by the third number, then B by the second, then A by the first.",
        why="B and C both prefer n2, but the first choice is A's.",
        mistakes=[
            Mistake(
                "everyone-helps-first-player",
                "every player chooses by the first number",
                "The first number is A's. B looks at the second, and C at the third.",
                equals({"n2": (8, 6, 2), "n3": (9, 3, 1), "n1": (9, 3, 1)}),
            ),
            Mistake(
                "everyone-opposes-first-player",
                "B and C choose what is worst for A",
                "B and C do not care what A gets. Each maximises its own number.",
                equals({"n2": (4, 7, 4), "n3": (1, 4, 3), "n1": (4, 7, 4)}),
            ),
            Mistake(
                "second-player-minimises",
                "B chooses its own smallest utility",
                "There is no MIN here. The second number is B's own, so B maximises it.",
                equals({"n2": (5, 5, 9), "n3": (3, 2, 5), "n1": (5, 5, 9)}),
            ),
            Mistake(
                "vectors-mixed",
                "the largest of each part is taken separately",
                "A backed-up vector is always the whole vector of one leaf.",
                equals({"n2": (8, 9, 9), "n3": (9, 8, 6), "n1": (9, 9, 9)}),
            ),
        ],
    ),
    MAXN,
    Question(
        "tied-vectors",
        "my_possible_roots",
        {(1, 2, 6), (1, 5, 2)},
        hint="Back up a vector to each of B's nodes. Which of them might A choose?",
        why="A gets 1 either way, but its choice gives B either 2 or 5, and C either 6 or 2.",
        mistakes=[
            Mistake(
                "one-tie-break-only",
                "the tie is broken in only one way",
                "That vector is possible. Is there another that is equally good for the mover?",
                equals({(1, 2, 6)}, {(1, 5, 2)}),
            )
        ],
    ),
    Question(
        "paranoid-value",
        "my_guarantee",
        2,
        hint="Find what C can get at each of its four nodes. A and B decide which one it reaches.",
        why="C's nodes are worth 6, 2, 2 and 5 to C, and A and B can choose one of the 2s.",
        mistakes=[
            Mistake(
                "forecast-taken-for-guarantee",
                "the max-n value is treated as a guarantee",
                "C gets that only if A and B both go left. Suppose that they minimise C's utility.",
                equals(6),
            ),
            Mistake(
                "own-choice-forgotten",
                "C is given its worst leaf",
                "A and B choose which of C's nodes is reached, but C still chooses the leaf.",
                equals(1),
            ),
        ],
    ),
]
