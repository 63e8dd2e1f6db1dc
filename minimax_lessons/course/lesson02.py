"""Minimax by hand."""

from minimax_lessons.checking import Exercise, Mistake, Question, equals

REPLIES = "first move", "if MIN goes left", "if MIN goes straight", "if MIN goes right"


def _strategy(moves: str) -> dict[str, str]:
    return dict(zip(REPLIES, moves.split(), strict=True))


# These are named in more than one place below.
SIDES_SWAPPED = Mistake(
    "max-min-swapped",
    "MAX and MIN are swapped",
    "A △ takes the highest value among its children, and a ▽ the lowest.",
)
HELPFUL_OPPONENT = Mistake(
    "helpful-opponent",
    "MIN is expected to help MAX",
    "The numbers are what MAX gets, and MIN pays them. Which would MIN choose?",
)

EXERCISES: list[Exercise] = [
    Question(
        "back-up-values",
        "backed_up",
        {"B": -2, "C": 4, "D": 1, "A": 4},
        hint="Begin with B, C and D, where MIN chooses. Then let MAX choose among those three.",
        why="MIN would never allow the 15 or the 9, so MAX chooses C and gets at least 4.",
        mistakes=[
            SIDES_SWAPPED.when(equals({"B": 15, "C": 6, "D": 9, "A": 6})),
            HELPFUL_OPPONENT.when(equals({"B": 15, "C": 6, "D": 9, "A": 15})),
            Mistake(
                "root-minimises",
                "the root takes the lowest value too",
                "B, C and D are right. Now look at the shape of A. Who chooses there?",
                equals({"B": -2, "C": 4, "D": 1, "A": -2}),
            ),
        ],
    ),
    Question(
        "min-moves-first",
        "min_first_line",
        ["A", "D", "J", "R"],
        hint="Back values up to A first. Then go down, always to a child with its parent's value.",
        why="B, C and D are now worth 5, 11 and 1, and MIN takes the 1.",
        mistakes=[
            SIDES_SWAPPED.when(equals(["A", "C", "I", "Q"])),
            Mistake(
                "only-root-changed",
                "the values below the root are those of the game where MAX starts",
                "The other player now moves at every node. Start again from the leaves.",
                equals(["A", "B", "G"]),
            ),
        ],
    ),
    Question(
        "tipping-point",
        "tipping_point",
        9,
        hint="D must be worth more than C. What must J be worth for that? Then what must R be?",
        why="With R at 9, J is 9, D is the lower of 9 and 10, and that is more than C's 8.",
        mistakes=[
            Mistake(
                "tie-is-not-better",
                "this makes a3 as good as a2, but no better",
                "Put your number at R, and find the values of C and D. D must be higher.",
                equals(8),
            ),
            Mistake(
                "change-stops-short",
                "the change reaches D, but not the root",
                "MAX chooses a3 only if D is worth more than both B and C. What are they worth?",
                equals(7),
            ),
        ],
    ),
    Question(
        "answer-every-reply",
        "my_strategy",
        _strategy("a2 g1 h2 i2"),
        hint="Back up the values to find the first move. Then take the best leaf after each reply.",
        why="This strategy ends on 5, 7 or 8, so MAX gets at least 5 whatever MIN does.",
        mistakes=[
            HELPFUL_OPPONENT.when(equals(_strategy("a1 d1 e2 f1"))),
            Mistake(
                "replies-given",
                "these are MIN's replies, and not MAX's answers to them",
                "Follow each reply down to the next △. Which move does MAX make there?",
                equals(_strategy("a2 c1 c2 c3")),
            ),
            Mistake(
                "one-fixed-line",
                "the same answer is given whatever MIN replies",
                "MAX sees MIN's reply before moving again. Choose separately at each node.",
                equals(_strategy("a2 g1 h1 i1")),
            ),
            SIDES_SWAPPED.when(equals(_strategy("a2 g2 h1 i1"))),
        ],
    ),
]
