"""Chance."""

from minimax_lessons.checking import Exercise, Mistake, Question, equals
from minimax_lessons.course.search.exercises import EXPECTIMAX

# These are named in more than one place below.
UNWEIGHTED = Mistake(
    "chance-unweighted",
    "the outcomes are treated as equally likely",
    "Multiply the value of each outcome by its own probability.",
)
DIVIDED_TWICE = Mistake(
    "chance-divided-twice",
    "the weighted sum is divided again",
    "The probabilities add up to 1, so the sum of probability × value is already an average.",
)
MINIMISED = Mistake(
    "chance-as-player", "chance is treated as MIN", "Chance does not choose. Use every outcome."
)
MAXIMISED = Mistake(
    "chance-as-player", "chance is treated as MAX", "Chance does not choose. Use every outcome."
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
                "only the most likely outcome is counted",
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
        hint="Take the lowest value at each ▽, the expected value at each ○, and the highest at △.",
        why="The biggest leaves are below C, but MAX would rarely reach them. So MAX plays a1.",
        mistakes=[
            UNWEIGHTED.when(equals({"B": 5, "C": 7, "A": 7})),
            DIVIDED_TWICE.when(equals({"B": 2.5, "C": 2, "A": 2.5})),
            MINIMISED.when(equals({"B": 2, "C": 1, "A": 2})),
            MAXIMISED.when(equals({"B": 8, "C": 13, "A": 13})),
            Mistake(
                "min-averaged",
                "MIN's nodes are averaged too",
                "MIN knows the outcome, and then chooses the lowest value.",
                equals({"B": 6.5, "C": 5.75, "A": 6.5}),
            ),
        ],
    ),
    EXPECTIMAX,
    Question(
        "chance-bound",
        "upper_bound",
        -0.25,
        hint="Give the unread outcome the highest possible value, and find the expected value.",
        why="The node is worth at most −1/2 + 0 + 1/4. MAX already has 0, so this is a cut-off.",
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
                "For an upper bound, give the unread outcome the highest possible value.",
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
        hint="For each change, ask what it does to an average. Can two averages change order?",
        why="Averages keep their order if you add a number, or multiply by a positive number.",
        mistakes=[
            Mistake(
                "order-is-enough",
                "the answer includes a change that keeps only the order of the leaves",
                "Order is enough for minimax. An average also depends on the leaves' differences.",
                equals(
                    {"add", "double", "cube", "rank"},
                    {"add", "double", "cube"},
                    {"add", "double", "rank"},
                ),
            ),
            Mistake(
                "shift-changes-choice",
                "the answer says that adding 10 can change the move",
                "If you add 10 to every leaf, how much does each average change?",
                equals({"double"}),
            ),
        ],
    ),
    Question(
        "trap-break-even",
        "break_even",
        0.6,
        hint="Write each move's value as (1 − p) × its lowest leaf + p × the mean of its leaves.",
        why="The safe move is worth 1 + p and the trap −2 + 6p, and these are equal at p = 0.6.",
        mistakes=[
            Mistake(
                "random-always-wrong",
                "a random reply is always counted as a mistake",
                "When MIN picks at random, it still picks the lower leaf half of the time.",
                equals(0.3),
            ),
            Mistake(
                "safe-move-fixed",
                "the safe move is counted as 1 for every p",
                "MIN can make a mistake after the safe move too.",
                equals(0.5),
            ),
        ],
    ),
]
