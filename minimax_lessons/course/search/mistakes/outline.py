"""Mistakes in where a search starts and stops, and in the form of what it returns."""

from math import inf

from minimax_lessons.checking import MISSING_RETURN, Mistake, raises, same_value
from minimax_lessons.course.search.cases import Stage
from minimax_lessons.course.search.sampling import either, error_says, every, failed_stage, sample

PAIR_AS_VALUE = Mistake(
    "pair-used-as-value",
    "a whole `(value, move)` pair is used as if it were a number",
    "What does the recursive call return? Unpack it before you compare or calculate.",
    error_says(r"'tuple' and '(int|float)'|'(int|float)' and 'tuple'|unary -: 'tuple'"),
)
VALUE_ONLY = Mistake(
    "value-only",
    "a value is returned without a move",
    "Every `return` must give a pair, even where the game is over and the move is `None`.",
    either(
        error_says(r"unpack non-iterable (int|float)"),
        every(sample, lambda a: any(same_value(a.result, value) for value, _ in a.right)),
    ),
)
MOVE_UNSET = Mistake(
    "move-never-set",
    "a loop can end without choosing any move",
    "Is your starting value worse than every utility? Is the move stored with each better value?",
    error_says(r"local variable '\w*(move|action)"),
)

# These errors have other causes where the values are vectors.
NUMBER_OR_PAIR = [
    PAIR_AS_VALUE,
    VALUE_ONLY.when(error_says(r"'(int|float)' object is not subscriptable")),
]

START = [
    Mistake(
        "ignores-state",
        "the search starts from `game.initial`",
        "In the middle of a game, the position and the player to move both come from `state`.",
        lambda evidence: failed_stage(evidence) is Stage.MIDGAME,
    ),
    Mistake(
        "finished-root",
        "a game that is already over is not handled at the root",
        "A finished game has a value, and the move `None`. Does your top function test for it?",
        lambda evidence: failed_stage(evidence) is Stage.FINISHED,
    ),
]
FORM = [
    MISSING_RETURN.when(
        either(
            error_says("unpack non-iterable NoneType"), every(sample, lambda a: a.result is None)
        )
    ),
    VALUE_ONLY,
    Mistake(
        "move-only",
        "the move is returned without its value",
        "The caller needs the value as well. What is the value of the best move?",
        every(sample, lambda a: any(same_value(a.result, move) for _, move in a.right)),
    ),
    Mistake(
        "pair-reversed",
        "the move comes before the value",
        "The pair is `(value, move)`.",
        every(sample, lambda a: a.accepts((a.move, a.value))),
    ),
    MOVE_UNSET,
    Mistake(
        "no-base-case",
        "no finished game is ever scored",
        "What should happen when the game is over, before any loop begins?",
        every(sample, lambda a: not a.reads and a.value in (inf, -inf)),
    ),
    Mistake(
        "state-overwritten",
        "each move is played from the result of the move before it",
        "All the moves in a loop start from the same state. Does your loop assign a new value to "
        "`state`?",
        error_says("is a leaf: the game is over"),
    ),
    Mistake(
        "plays-on-after-win",
        "the search continues after the game is won",
        "This game lists its empty squares even after a win. Which method says that play is over?",
        error_says("is over, so no move can be played"),
    ),
]

NONE_AS_VALUE = Mistake(
    "none-used-as-value",
    "`None` is used as if it were a value",
    "Find where this `None` comes from. It may be the move of a finished game, a starting value "
    "that was never replaced, or the result of a function that reached no `return`.",
    raises(TypeError, r"(supported between|operand type).*'NoneType'|'NoneType' .* subscriptable"),
)
NOTHING_TO_CHOOSE = Mistake(
    "nothing-to-choose-from",
    "`max` or `min` is given no moves",
    "Print the state there. If the game is over, the search should have stopped earlier. If it is "
    "not, the list of moves is wrong.",
    raises(ValueError, r"(max|min)\(\) .*empty"),
)
# An error that says what was done wrongly. These are named only if nothing more exact fits.
ERRORS = [
    Mistake(
        "utility-before-the-end",
        "the utility is asked for in a state where the game is not over",
        "Only a finished game has a utility. Check the test that stops your search.",
        error_says("only a finished game has a utility|has no utility yet"),
    ),
    Mistake(
        "chances-at-a-players-turn",
        "the chances are asked for in a state where a player moves",
        "There are four kinds of state: finished, chance, MAX's and MIN's. Check the tests that "
        "tell them apart.",
        error_says("is not a chance node"),
    ),
    NONE_AS_VALUE,
    NOTHING_TO_CHOOSE,
]
