"""The five exercises that ask for a whole search: `(game, state)` to a value and a best move."""

from functools import partial

from minimax_lessons import alphabeta, expectimax, maxn, minimax, negamax
from minimax_lessons.checking import Coding
from minimax_lessons.course.search.cases import Stage, cases
from minimax_lessons.course.search.judging import judge_pruning, judge_result
from minimax_lessons.course.search.locating import locate
from minimax_lessons.course.search.mistakes.chance import CHANCE_NODES, SAMPLED
from minimax_lessons.course.search.mistakes.memory import MEMORY
from minimax_lessons.course.search.mistakes.moves import MOVES, WORST_MOVE
from minimax_lessons.course.search.mistakes.outline import ERRORS, FORM, NUMBER_OR_PAIR, START
from minimax_lessons.course.search.mistakes.pruning import (
    BOUND_AS_VALUE,
    BOUNDS_SWAPPED,
    TOO_LITTLE_PRUNING,
    WRONG_BOUNDS,
)
from minimax_lessons.course.search.mistakes.signs import SIGNS, WINDOW
from minimax_lessons.course.search.mistakes.values import SKIPPED_BRANCHES, VALUES
from minimax_lessons.course.search.mistakes.vectors import VECTOR_FORM, VECTORS

COMPARE = (
    "Solve this tree by hand. To see where your search differs, copy the tree into a new cell "
    "as `tree`. Then run `import minimax_lessons as ml` and `ml.compare(my_{0}, ml.{0}, tree)`."
)
MINIMAX = Coding(
    "minimax",
    "my_minimax",
    cases=cases,
    reference=minimax,
    judge=judge_result,
    locate=locate,
    hint=COMPARE.format("minimax"),
    mistakes=[
        *START,
        *NUMBER_OR_PAIR,
        *FORM,
        *MEMORY,
        *VALUES,
        *SKIPPED_BRANCHES,
        *MOVES,
        WORST_MOVE,
        *ERRORS,
    ],
)
ALPHABETA = Coding(
    "alphabeta",
    "my_alphabeta",
    cases=cases,
    reference=alphabeta,
    judge=lambda run: judge_result(run) or judge_pruning(run),
    locate=locate,
    hint=COMPARE.format("alphabeta"),
    mistakes=[
        *START, BOUNDS_SWAPPED, *NUMBER_OR_PAIR, *FORM, *MEMORY, *VALUES, *WRONG_BOUNDS,
        *SKIPPED_BRANCHES, *MOVES, WORST_MOVE, *BOUND_AS_VALUE, *TOO_LITTLE_PRUNING, *ERRORS,
    ],
)  # fmt: skip
NEGAMAX = Coding(
    "negamax",
    "my_negamax",
    cases=cases,
    reference=negamax,
    judge=judge_result,
    locate=locate,
    hint="Each call should return what its state is worth to the player to move there. "
    "See what yours returns with `draw(trace(my_negamax, tree))`.",
    mistakes=[
        *START, WINDOW, *NUMBER_OR_PAIR, *FORM, *MEMORY, *SIGNS, *VALUES, *WRONG_BOUNDS,
        *SKIPPED_BRANCHES, *MOVES, WORST_MOVE, *BOUND_AS_VALUE, *ERRORS,
    ],
)  # fmt: skip
EXPECTIMAX = Coding(
    "expectimax",
    "my_expectimax",
    cases=partial(cases, Stage.REPEATED_TURNS, Stage.CHANCE),
    reference=expectimax,
    judge=judge_result,
    locate=locate,
    hint=COMPARE.format("expectimax"),
    mistakes=[
        *START, *NUMBER_OR_PAIR, *FORM, SAMPLED, *MEMORY, *VALUES, *CHANCE_NODES,
        *SKIPPED_BRANCHES, *MOVES, WORST_MOVE, *ERRORS,
    ],
)  # fmt: skip
MAXN = Coding(
    "maxn",
    "my_maxn",
    cases=partial(cases, Stage.REPEATED_TURNS, vectors=True),
    reference=maxn,
    judge=judge_result,
    locate=locate,
    hint=COMPARE.format("maxn"),
    mistakes=[*START, *VECTOR_FORM, *FORM, *MEMORY, *VECTORS, *MOVES, *ERRORS],
)
