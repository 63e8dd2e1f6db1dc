"""Chance."""

from minimax_lessons.checking import Exercise
from minimax_lessons.checking.verdict import Mistake
from minimax_lessons.course.search.exercises import EXPECTIMAX
from minimax_lessons.exercises.question import Question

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
    "chance-as-player", "chance is treated as MIN", "A die is not against you. Every face counts."
)
MAXIMISED = Mistake(
    "chance-as-player", "chance is treated as MAX", "A die is not on your side. Every face counts."
)
LIKELIEST = Mistake(
    "chance-one-outcome",
    "only the likeliest outcome is counted",
    "The others happen too. What would you get on average, over many games?",
)
MIN_AVERAGED = Mistake(
    "min-averaged", "MIN's nodes are averaged too", "MIN sees the roll, and then chooses."
)
ORDER_IS_ENOUGH = Mistake(
    "order-is-enough",
    "any change that keeps the leaves in order is taken to be safe",
    "That is so for minimax. An average also depends on the gaps between the leaves.",
)
SHIFT_FEARED = Mistake(
    "shift-changes-choice",
    "adding a constant is taken to favour some moves",
    "If every leaf gains 10, how much does each average gain?",
)
UNREAD_IGNORED = Mistake(
    "unread-outcome-ignored",
    "the unread outcome is left out",
    "It has a probability too. What is the most that it could be worth?",
)
WRONG_BOUND = Mistake(
    "lower-bound-for-upper",
    "this is the least that the node can be worth",
    "To rule a move out, MAX must suppose the best of what is unread.",
)
ALWAYS_BLUNDERS = Mistake(
    "random-always-wrong",
    "a random move is taken to be always the wrong one",
    "A MIN who picks at random still finds the better of two replies half the time.",
)
SAFE_MOVE_FIXED = Mistake(
    "safe-move-fixed",
    "the safe move is taken to be worth 1 whatever p is",
    "MIN can go wrong after the safe move as well.",
)

EXERCISES: list[Exercise] = [
    Question(
        "expected-value",
        "lottery_value",
        4,
        hint="Multiply each leaf by the probability on its branch, and add.",
        why="6 × 1/2 − 3 × 1/3 + 12 × 1/6 = 4, although no single play can pay 4.",
        wrong=[
            (5, UNWEIGHTED),
            (4 / 3, DIVIDED_TWICE),
            (-3, MINIMISED),
            (12, MAXIMISED),
            (6, LIKELIEST),
        ],
        tolerance=0.04,
    ),
    Question(
        "chance-by-hand",
        "chance_values",
        {"B": 5, "C": 4, "A": 5},
        hint="Work upwards: the lowest at each ▽, the weighted average at each ○, and then △.",
        why="C holds the biggest leaves, but MAX would seldom reach them, and so plays a1.",
        wrong=[
            ({"B": 5, "C": 7, "A": 7}, UNWEIGHTED),
            ({"B": 2.5, "C": 2, "A": 2.5}, DIVIDED_TWICE),
            ({"B": 2, "C": 1, "A": 2}, MINIMISED),
            ({"B": 8, "C": 13, "A": 13}, MAXIMISED),
            ({"B": 6.5, "C": 5.75, "A": 6.5}, MIN_AVERAGED),
        ],
    ),
    EXPECTIMAX,
    Question(
        "chance-bound",
        "upper_bound",
        -0.25,
        hint="Give the unread outcome the highest utility that there is, and take the average.",
        why="At best the node is worth −1/2 + 0 + 1/4. MAX already has 0, so the rest can be cut.",
        wrong=[(-0.5, UNREAD_IGNORED), (-0.75, WRONG_BOUND), (0, UNWEIGHTED), (1, MAXIMISED)],
    ),
    Question(
        "safe-rescaling",
        "safe_changes",
        {"add", "double"},
        hint="A change is safe if changing the leaves and averaging can be done in either order.",
        why="Only v → av + b, with a above 0, keeps every comparison between averages.",
        wrong=[
            ({"add", "double", "cube", "rank"}, ORDER_IS_ENOUGH),
            ({"add", "double", "cube"}, ORDER_IS_ENOUGH),
            ({"add", "double", "rank"}, ORDER_IS_ENOUGH),
            ({"double"}, SHIFT_FEARED),
        ],
    ),
    Question(
        "trap-break-even",
        "break_even",
        0.6,
        hint="Write each move's value as (1 − p) × its lowest leaf + p × the mean of its leaves.",
        why="The safe move is worth 1 + p and the trap −2 + 6p, and these meet at p = 0.6.",
        wrong=[(0.3, ALWAYS_BLUNDERS), (0.5, SAFE_MOVE_FIXED)],
    ),
]
