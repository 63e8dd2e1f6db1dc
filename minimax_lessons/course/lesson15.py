"""Learn the evaluation.

The lesson trains with `line_features`, `update` and `targets` until the student's own pass.
"""

from collections.abc import Callable, Iterator
from functools import partial
from math import tanh
from random import Random
from typing import Any

from minimax_lessons import MAX, MIN, ConnectFour, draw
from minimax_lessons.checking import (
    MISSING_RETURN,
    Case,
    Coding,
    Exercise,
    Mistake,
    Question,
    always,
    at_failure,
    equals,
    like,
    same_value,
)

Numbers = list[float]
BOARD = ConnectFour()


def line_features(state: Any) -> Numbers:
    """X's lead in open lines of one, two and three stones, and 1 or −1 for the player to move."""
    pairs = list(BOARD.line_counts(state, MAX))
    leads = [pairs.count((stones, 0)) - pairs.count((0, stones)) for stones in (1, 2, 3)]
    return [*leads, 1 if BOARD.to_move(state) == MAX else -1]


def update(weights: Numbers, features: Numbers, target: float, rate: float) -> Numbers:
    """The weights after one step that moves the evaluation towards the target."""
    return _moved(weights, features, rate * (target - tanh(_sum(weights, features))))


def targets(evaluations: Numbers, utility: float, lam: float) -> Numbers:
    """The TD(λ) target of each unfinished state of a game, in the order of play."""
    found = [utility]
    for evaluation in reversed(evaluations[1:]):
        found.append((1 - lam) * evaluation + lam * found[-1])
    return found[::-1]


def _sum(weights: Numbers, features: Numbers) -> float:
    return sum(weight * feature for weight, feature in zip(weights, features, strict=True))


def _moved(weights: Numbers, features: Numbers, step: float) -> Numbers:
    return [weight + step * feature for weight, feature in zip(weights, features, strict=True)]


def _unfinished_games() -> Iterator[Case]:
    rng, games = Random(15), set()
    for _ in range(12):
        moves, state = "", BOARD.initial
        while not BOARD.is_terminal(state):
            games.add(moves)
            column = rng.choice(BOARD.actions(state))
            moves, state = f"{moves}{column + 1}", BOARD.result(state, column)
    for moves in sorted(games, key=lambda moves: (len(moves), moves)):
        state = BOARD.parse(moves)
        yield Case((state,), f'`game.parse("{moves}")`', partial(draw, BOARD, state, plies=0))


def _counting(worth: Callable[[int, int, int], int]) -> Callable[[Any], Numbers]:
    """Features in which a line adds `worth(X's stones, O's stones, the stones wanted)`."""

    def features(state: Any) -> Numbers:
        pairs = list(BOARD.line_counts(state, MAX))
        leads = [sum(worth(xs, os, stones) for xs, os in pairs) for stones in (1, 2, 3)]
        return [*leads, line_features(state)[3]]

    return features


def _signed(signs: Callable[[int], list[int]]) -> Callable[[Any], Numbers]:
    """The right features, multiplied by `signs(1 if X is to move, or else −1)`."""

    def features(state: Any) -> Numbers:
        right = line_features(state)
        factors = signs(-1 if BOARD.to_move(state) == MIN else 1)
        return [factor * feature for factor, feature in zip(factors, right, strict=True)]

    return features


def _read_once(state: Any) -> Numbers:
    """Features whose first count uses up `line_counts`, so that the other counts find nothing."""
    return [list(BOARD.line_counts(state, MAX)).count((1, 0)), 0, 0, line_features(state)[3]]


def _updates() -> Iterator[Case]:
    rng = Random(15)
    for size in [2] * 10 + [1, 3, 4, 9] * 10:
        weights = [rng.randint(-5, 5) / 10 for _ in range(size)]
        features = [rng.choice([-2, -1, 0, 0.5, 1, 2]) for _ in range(size)]
        args = weights, features, rng.choice([-1, -0.4, 0, 0.7, 1]), rng.choice([0.02, 0.1, 0.5])
        yield Case(args, f"`my_update{args}`")


def _with_error(error: Callable[[float, float], float]) -> Callable[..., Numbers]:
    """An update whose error is `error(the target, the weighted sum)`."""
    return lambda weights, features, target, rate: _moved(
        weights, features, rate * error(target, _sum(weights, features))
    )


def _same_step(weights: Numbers, features: Numbers, target: float, rate: float) -> Numbers:
    return [weight + rate * (target - tanh(_sum(weights, features))) for weight in weights]


def _change_only(weights: Numbers, features: Numbers, target: float, rate: float) -> Numbers:
    return _moved(update(weights, features, target, rate), weights, -1)


def _one_at_a_time(weights: Numbers, features: Numbers, target: float, rate: float) -> Numbers:
    for index in range(len(weights)):
        weights[index] = update(weights, features, target, rate)[index]
    return weights


def _finished_games() -> Iterator[Case]:
    rng = Random(15)
    for plies in 2, 3, 1, 4, 7, 36:
        for lam in 0.7, 0.5, 0, 1:
            for utility in 1, -1, 0:
                args = [rng.randint(-9, 9) / 10 for _ in range(plies)], utility, lam
                yield Case(args, f"`my_targets{args}`")


def _own_evaluation(evaluations: Numbers, utility: float, lam: float) -> Numbers:
    return targets([0, *evaluations[:-1]], utility, lam)


def _mixed_with_utility(evaluations: Numbers, utility: float, lam: float) -> Numbers:
    return [(1 - lam) * later + lam * utility for later in evaluations[1:]] + [utility]


def _alternating(evaluations: Numbers, utility: float, lam: float) -> Numbers:
    found = [utility]
    for evaluation in reversed(evaluations[1:]):
        found.append(-((1 - lam) * evaluation + lam * found[-1]))
    return found[::-1]


# These are named in more than one place below.
NO_RESULT = MISSING_RETURN.when(at_failure(lambda run: run.result is None))
NOT_A_LIST = Mistake(
    "not-a-list",
    "the result is not a list",
    "Return a list of numbers.",
    at_failure(lambda run: not hasattr(run.result, "__len__") or isinstance(run.result, dict)),
)
ERROR_REVERSED = Mistake(
    "error-reversed",
    "the weights move away from the target",
    "The error is the target minus the evaluation, and the change is added to the weight.",
)
NO_TANH = Mistake(
    "error-without-tanh",
    "the error uses the weighted sum, without `tanh`",
    "The evaluation is `tanh` of the sum. `evaluation_of` gives it.",
)
TARGET_FOR_ERROR = Mistake(
    "target-for-error",
    "the target is used in place of the error",
    "If the evaluation already equals the target, no weight should change.",
)
NO_FEATURE = Mistake(
    "update-without-feature",
    "every weight changes by the same amount",
    "Multiply each weight's change by its own feature.",
)
NO_RATE = Mistake(
    "update-without-rate", "the learning rate is not used", "Multiply each change by the rate."
)
CHANGE_ONLY = Mistake(
    "change-only", "the old weights are lost", "Add each change to the old weight."
)

EXERCISES: list[Exercise] = [
    Coding(
        "line-features",
        "my_line_features",
        since="1.1",
        cases=_unfinished_games,
        reference=line_features,
        forbidden=[line_features],
        hint="Print the pairs that are not `(0, 0)` for this state, and count each kind by hand.",
        mistakes=[
            NO_RESULT,
            NOT_A_LIST,
            Mistake(
                "feature-count",
                "the list does not have four numbers",
                "Give three leads, for one, two and three stones, and then the player to move.",
                at_failure(lambda run: len(run.result) != 4),
            ),
            Mistake(
                "features-for-mover",
                "the lines are counted for the player to move",
                "The features are always X's. Pass `MAX` to `line_counts`.",
                like(_signed(lambda turn: [turn, turn, turn, 1])),
            ),
            Mistake(
                "features-for-min",
                "each lead is O's, not X's",
                "Subtract O's lines from X's. In `line_counts(state, MAX)`, X's stones are first.",
                like(_signed(lambda turn: [-1, -1, -1, 1])),
            ),
            Mistake(
                "turn-feature",
                "the three leads are right, but the last feature is not",
                "It is 1 when `game.to_move(state) == MAX`, and −1 otherwise. `MAX` itself is 0.",
                always(lambda run: same_value(run.result[:3], run.expected[:3])),
            ),
            Mistake(
                "blocked-lines-counted",
                "lines that hold stones of both players are counted",
                "Nobody can complete such a line. Count only the pairs that contain a 0.",
                like(_counting(lambda xs, os, n: (xs == n) - (os == n))),
            ),
            Mistake(
                "opponent-not-subtracted",
                "O's open lines are not subtracted",
                "Each of the first three features is X's count minus O's count.",
                like(
                    _counting(lambda xs, os, n: (xs, os) == (n, 0)),
                    _counting(lambda xs, os, n: (xs, os) in [(n, 0), (0, n)]),
                ),
            ),
            Mistake(
                "longer-lines-counted",
                "a line is also counted as one with fewer stones",
                "A line with two stones belongs to the second feature only.",
                like(_counting(lambda xs, os, n: (xs >= n and not os) - (os >= n and not xs))),
            ),
            Mistake(
                "lines-read-once",
                "the lines are used up by the first count",
                "The result of `line_counts` can be read only once. Make a list of it first.",
                like(_read_once, lambda state: [line_features(state)[0], *_read_once(state)[1:]]),
            ),
        ],
    ),
    Question(
        "update-by-hand",
        "new_weights",
        [0.738, -0.119],
        since="1.1",
        tolerance=0.009,
        hint="Find the error first. Then add rate × error × feature to each weight.",
        why="The error is 0.44. The new weights give an evaluation of 0.92, close to the target.",
        mistakes=[
            ERROR_REVERSED.when(equals([-0.138, 0.319])),
            NO_TANH.when(equals([0.7, -0.1])),
            TARGET_FOR_ERROR.when(equals([1.2, -0.35])),
            NO_FEATURE.when(equals([0.519, 0.319])),
            NO_RATE.when(equals([1.176, -0.338])),
            CHANGE_ONLY.when(equals([0.438, -0.219])),
        ],
    ),
    Coding(
        "td-update",
        "my_update",
        since="1.1",
        cases=_updates,
        reference=update,
        forbidden=[update],
        hint="Print your evaluation and your error, and compare them with a calculation by hand.",
        mistakes=[
            NO_RESULT,
            NOT_A_LIST,
            ERROR_REVERSED.when(like(_with_error(lambda target, total: tanh(total) - target))),
            NO_TANH.when(like(_with_error(lambda target, total: target - total))),
            TARGET_FOR_ERROR.when(like(_with_error(lambda target, total: target))),
            NO_FEATURE.when(like(_same_step)),
            NO_RATE.when(like(lambda *args: update(args[0], args[1], args[2], 1))),
            CHANGE_ONLY.when(like(_change_only)),
            Mistake(
                "error-recomputed",
                "the error is found again after each weight changes",
                "Find the error once, before the loop, and use it for every weight.",
                like(_one_at_a_time),
            ),
            Mistake(
                "weights-unchanged",
                "the weights are returned unchanged",
                "`weight += ...` in a `for` loop does not change the list. Build a new list.",
                like(lambda weights, *rest: weights),
            ),
            Mistake(
                "update-with-slope",
                "the change is also multiplied by the slope of `tanh`",
                "Some books use that rule, and it also learns. This lesson's rule has no slope.",
                like(
                    _with_error(lambda goal, total: (goal - tanh(total)) * (1 - tanh(total) ** 2))
                ),
            ),
        ],
    ),
    Coding(
        "td-targets",
        "my_targets",
        since="1.1",
        cases=_finished_games,
        reference=targets,
        forbidden=[targets],
        hint="The last target is the utility. Work out the one before it by hand, and compare.",
        mistakes=[
            NO_RESULT,
            NOT_A_LIST,
            Mistake(
                "target-count",
                "the number of targets is wrong",
                "There is one target for each evaluation, and the last target is the utility.",
                at_failure(lambda run: len(run.result) != len(run.expected)),
            ),
            Mistake(
                "targets-reversed",
                "the targets are in reverse order",
                "You made them from the end of the game. Return them in the order of play.",
                like(lambda *args: targets(*args)[::-1]),
            ),
            Mistake(
                "lambda-swapped",
                "λ and 1 − λ are swapped",
                "λ multiplies the next target. With λ = 1, every target is the utility.",
                like(lambda evaluations, utility, lam: targets(evaluations, utility, 1 - lam)),
            ),
            Mistake(
                "lambda-ignored",
                "`lam` is not used",
                "Each target mixes the next evaluation and the next target, as `lam` says.",
                like(
                    lambda evaluations, utility, lam: targets(evaluations, utility, 0),
                    lambda evaluations, utility, lam: targets(evaluations, utility, 0.5),
                    lambda evaluations, utility, lam: targets(evaluations, utility, 1),
                ),
            ),
            Mistake(
                "target-from-own-evaluation",
                "a target uses the state's own evaluation",
                "The target at index `i` uses the evaluation at index `i + 1`.",
                like(_own_evaluation),
            ),
            Mistake(
                "utility-for-next-target",
                "the utility is used in place of the next state's target",
                "Work backwards, and use the target that you have just made.",
                like(_mixed_with_utility),
            ),
            Mistake(
                "sign-alternates",
                "the sign changes from ply to ply",
                "Every evaluation and every target is MAX's, whoever is to move.",
                like(_alternating),
            ),
        ],
    ),
]
