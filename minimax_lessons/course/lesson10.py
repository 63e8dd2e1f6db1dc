"""Chance."""

from minimax_lessons.checking import Exercise, Mistake, Question, equals
from minimax_lessons.course.search.exercises import EXPECTIMAX

# These are named in more than one place below.
UNWEIGHTED = Mistake(
    "chance-unweighted",
    "the outcomes are treated as equally likely",
    "An outcome counts for as much as its probability, which is written on its branch.",
)
DIVIDED_TWICE = Mistake(
    "chance-divided-twice",
    "the weighted sum is divided again",
    "The probabilities add up to 1, so weighting by them has already made an average.",
)
MINIMISED = Mistake(
    "chance-as-player", "chance is treated as MIN", "A die does not oppose you. Every face counts."
)
MAXIMISED = Mistake(
    "chance-as-player", "chance is treated as MAX", "A die does not help you. Every face counts."
)

EXERCISES: list[Exercise] = [
    Question(
        "expected-value",
        "lottery_value",
        4,
        hint="Multiply each leaf by the probability on its branch, and add.",
        why="6 × 1/2 − 3 × 1/3 + 12 × 1/6 = 4, although no single play can pay 4.",
        mistakes=[
            UNWEIGHTED.when(equals(5)),
            DIVIDED_TWICE.when(equals(4 / 3)),
            MINIMISED.when(equals(-3)),
            MAXIMISED.when(equals(12)),
            Mistake(
                "chance-one-outcome",
                "only the likeliest outcome is counted",
                "The others happen too. What would you get on average, over many games?",
                equals(6),
            ),
        ],
        tolerance=0.04,
    ),
    Question(
        "chance-by-hand",
        "chance_values",
        {"B": 5, "C": 4, "A": 5},
        hint="Work upwards: the lowest at each ▽, the weighted average at each ○, and then △.",
        why="C holds the biggest leaves, but MAX would seldom reach them, and so plays a1.",
        mistakes=[
            UNWEIGHTED.when(equals({"B": 5, "C": 7, "A": 7})),
            DIVIDED_TWICE.when(equals({"B": 2.5, "C": 2, "A": 2.5})),
            MINIMISED.when(equals({"B": 2, "C": 1, "A": 2})),
            MAXIMISED.when(equals({"B": 8, "C": 13, "A": 13})),
            Mistake(
                "min-averaged",
                "MIN's nodes are averaged too",
                "MIN sees the roll, and then chooses.",
                equals({"B": 6.5, "C": 5.75, "A": 6.5}),
            ),
        ],
    ),
    EXPECTIMAX,
    Question(
        "chance-bound",
        "upper_bound",
        -0.25,
        hint="Give the unread outcome the highest utility that there is, and take the average.",
        why="At best the node is worth −1/2 + 0 + 1/4. MAX already has 0, so the rest can be cut.",
        mistakes=[
            Mistake(
                "unread-outcome-ignored",
                "the unread outcome is left out",
                "It has a probability too. What is the most that it could be worth?",
                equals(-0.5),
            ),
            Mistake(
                "lower-bound-for-upper",
                "this is the least that the node can be worth",
                "To reject a move, MAX must suppose the best for the unread outcome.",
                equals(-0.75),
            ),
            UNWEIGHTED.when(equals(0)),
            MAXIMISED.when(equals(1)),
        ],
    ),
    Question(
        "safe-rescaling",
        "safe_changes",
        {"add", "double"},
        hint="A change is safe if changing the leaves and averaging can be done in either order.",
        why="Only v → av + b, with a above 0, keeps every comparison between averages.",
        mistakes=[
            Mistake(
                "order-is-enough",
                "any change that keeps the leaves in order is taken to be safe",
                "That is so for minimax. An average also depends on the gaps between the leaves.",
                equals(
                    {"add", "double", "cube", "rank"},
                    {"add", "double", "cube"},
                    {"add", "double", "rank"},
                ),
            ),
            Mistake(
                "shift-changes-choice",
                "adding a constant is taken to favour some moves",
                "If every leaf gains 10, how much does each average gain?",
                equals({"double"}),
            ),
        ],
    ),
    Question(
        "trap-break-even",
        "break_even",
        0.6,
        hint="Write each move's value as (1 − p) × its lowest leaf + p × the mean of its leaves.",
        why="The safe move is worth 1 + p and the trap −2 + 6p, and these meet at p = 0.6.",
        mistakes=[
            Mistake(
                "random-always-wrong",
                "a random move is taken to be always the worse one",
                "A MIN who picks at random still finds the better of two replies half the time.",
                equals(0.3),
            ),
            Mistake(
                "safe-move-fixed",
                "the safe move is taken to be worth 1 whatever p is",
                "MIN can go wrong after the safe move as well.",
                equals(0.5),
            ),
        ],
    ),
]
