"""Imperfect decisions."""

from collections.abc import Callable, Iterator
from copy import copy
from functools import partial
from itertools import product
from numbers import Real
from random import Random
from typing import Any, NamedTuple

from minimax_lessons import MAX, MIN, ConnectFour, GameTree, depth_limited, draw, minimax, trace
from minimax_lessons.checking import (
    MISSING_RETURN,
    Case,
    Coding,
    Evidence,
    Exercise,
    Fault,
    Mistake,
    Question,
    Run,
    at_failure,
    brief,
    equals,
    like,
    same_value,
)

Evaluate = Callable[[Any, int], float]
BOARD = ConnectFour()


def _limited(game: Any, state: Any, plies: int, evaluate: Evaluate) -> tuple[float, Any]:
    near = depth_limited(game, state, plies, evaluate)
    return minimax(near, near.initial)


def _to_depth(depth: Callable[[int, int], int]) -> Callable[..., tuple[float, Any]]:
    """A search that really goes `depth(plies, the player at the root)` plies deep."""
    return lambda game, state, plies, evaluate: _limited(
        game, state, depth(plies, game.to_move(state)), evaluate
    )


def _guessing_for_mover(game: Any, state: Any, plies: int, evaluate: Evaluate) -> Any:
    return _limited(game, state, plies, lambda s, _: evaluate(s, game.to_move(s)))


def _guessing_at_leaves(
    game: Any, state: Any, plies: int, evaluate: Evaluate, *, early_too: bool = False
) -> tuple[float, Any]:
    """A search that guesses at a finished game on the horizon, and perhaps before it too."""
    depths, guessing = dict(state.walk()), copy(game)
    guessing.utility = lambda leaf, player: (
        evaluate if early_too or depths[leaf] == plies else game.utility
    )(leaf, player)
    return _limited(guessing, state, plies, evaluate)


def _trees_with_guesses() -> Iterator[Case]:
    rng = Random(9)

    def grow(height: int) -> list[Any]:
        """Two branches, of which one goes all the way down and the other may end at once."""
        heights = height - 1, rng.choice([0, height - 1, height - 1])
        return [grow(h) if h else rng.randint(-20, 20) for h in rng.sample(heights, 2)]

    for height, first, _ in product(range(2, 7), (MAX, MIN), range(4)):
        tree = GameTree(grow(height), first=first)
        guesses = {state: rng.randint(-20, 20) for state, _ in tree.initial.walk()}
        for plies in range(1, min(height, 4) + 1):
            args = tree, tree.initial, plies, partial(evaluate, guesses)
            yield Case(args, f"the tree below, with `plies={plies}`", partial(_picture, *args))


def evaluate(guesses: dict[Any, int], state: Any, player: int) -> int:
    """Named as the student knows it, since Python names it when it is called wrongly."""
    return guesses[state] if player == MAX else -guesses[state]


def _picture(*args: Any) -> Any:
    return draw(trace(minimax, depth_limited(*args)))


def _is_pair(result: Any) -> bool:
    return isinstance(result, tuple | list) and len(result) == 2


def _judge_search(run: Run) -> Fault | None:
    """The value must be right, and the move may be any that has that value."""
    (game, state, plies, evaluate), (value, _) = run.case.args, run.expected
    best = [
        action
        for action in game.actions(state)
        if _limited(game, game.result(state, action), plies - 1, evaluate)[0] == value
    ]
    if _is_pair(run.result) and same_value(run.result[0], value) and run.result[1] in best:
        return None
    return Fault(f"`{brief(run.result)}`", f"`{run.expected}`")


MIRROR = str.maketrans("1234567", "7654321")
# The leader has more twos, more threes, stones nearer the middle, and a forced win.
LEADERS = {
    "313467455": MAX,
    "547433751": MIN,
    "4145535737": MAX,
    "1134541463": MIN,
    "1315437423": MIN,
}


def _unfinished_games() -> Iterator[Case]:
    rng, lines = Random(9), {"", *LEADERS}
    for _ in range(20):
        moves, state = "", BOARD.initial
        while not BOARD.is_terminal(state):
            lines.add(moves)
            column = rng.choice(BOARD.actions(state))
            moves, state = f"{moves}{column + 1}", BOARD.result(state, column)
    for moves in sorted(lines, key=lambda moves: (len(moves), moves)):
        picture = partial(draw, BOARD, BOARD.parse(moves), plies=0)
        yield Case((moves,), f'`game.parse("{moves}")` (`parse` counts columns from 1)', picture)


class Scores(NamedTuple):
    """What an evaluation says about one position."""

    for_x: float
    for_o: float
    again: float  # for X, when it is asked a second time
    mirrored: float  # for X, in the position's mirror image


def _scores(evaluate: Evaluate, moves: str) -> Scores:
    state, mirrored = BOARD.parse(moves), BOARD.parse(moves.translate(MIRROR))
    return Scores(*map(evaluate, [state, state, state, mirrored], [MAX, MIN, MAX, MAX]))


def _is_out_of_range(run: Run) -> bool:
    """A score may be 1 or −1 only where the game is decided within two plies."""
    score, state = run.result.for_x, BOARD.parse(*run.args)
    return not (abs(score) < 1 or score == _limited(BOARD, state, 2, lambda *_: 0)[0])


def _judge_evaluation(run: Run) -> Fault | None:
    """There is no one right evaluation, so this asks only for what every sensible one does."""
    (moves,), (for_x, for_o, again, mirrored) = run.args, run.result
    if odd := [score for score in run.result if not isinstance(score, Real)]:
        return Fault(f"`{brief(odd[0])}`", "a number")
    yours = f"{float(for_x):.4g} for X"
    both = f"{yours}, and {float(for_o):.4g} for O"
    if _is_out_of_range(run):
        return Fault(yours, "more than −1 and less than 1")
    if not same_value(again, for_x):
        return Fault(f"{yours}, and then {float(again):.4g}", "the same each time")
    if not same_value(for_o, -for_x):
        return Fault(both, "two evaluations that add up to 0")
    if not same_value(mirrored, for_x):
        in_mirror = f"{yours}, but {float(mirrored):.4g} in its mirror image"
        return Fault(in_mirror, "the same evaluation for both")
    if moves in LEADERS and run.result[LEADERS[moves]] <= 0:
        return Fault(both, f"above 0 for {'XO'[LEADERS[moves]]}, who is far ahead")
    return None


def _leaders_scores(evidence: Evidence) -> list[float]:
    """What the answer gives to the player who is far ahead, in each such position."""
    return [evidence.run(Case((moves,), moves)).result[who] for moves, who in LEADERS.items()]


# These are named in more than one place below.
ONE_PLY_TOO_FAR = Mistake(
    "depth-off-by-one",
    "the search goes one ply too deep",
    "With one ply left, the children are evaluated. How many plies are left for each of them?",
)
ROUNDS = Mistake(
    "depth-in-rounds",
    "two plies are counted as one",
    "A ply is one action of one player. MAX's action counts as one, and so does MIN's.",
)
GUESS_AT_THE_END = Mistake(
    "evaluates-finished-games",
    "it evaluates a game that is over",
    "A finished game has a utility, even if it is exactly on the horizon. Test for that first.",
)

EXERCISES: list[Exercise] = [
    Question(
        "cut-off-by-hand",
        "root_value",
        {"2 plies": 3, "3 plies": 5},
        hint="Ignore everything below the horizon, and use evaluations only on the horizon itself.",
        why="Searches of one and two plies choose a2. Only the third ply shows that a1 is better.",
        mistakes=[
            ONE_PLY_TOO_FAR.when(
                equals({"2 plies": 6, "3 plies": 3}),
                "the search stops one ply too early",
            ),
            ROUNDS.when(equals({"2 plies": 5, "3 plies": 5})),
            Mistake(
                "min-maximises",
                "MIN takes the highest evaluation",
                "Evaluations are backed up in the same way as utilities, so MIN takes the lowest.",
                equals({"2 plies": 7, "3 plies": 5}, {"2 plies": 7, "3 plies": 9}),
            ),
        ],
    ),
    Coding(
        "depth-limited",
        "my_depth_limited",
        cases=_trees_with_guesses,
        reference=_limited,
        judge=_judge_search,
        same=lambda got, wanted: same_value(got[0], wanted[0]),  # several moves may be best
        hint="The dashed boxes hold `evaluate(state, MAX)`. Back them up as minimax would.",
        mistakes=[
            MISSING_RETURN.when(at_failure(lambda run: run.result is None)),
            Mistake(
                "not-a-pair",
                "the result is not a pair",
                "Return `(value, move)`.",
                at_failure(lambda run: not _is_pair(run.result)),
            ),
            Mistake(
                "move-does-not-match-value",
                "the value is right, but the move does not lead to it",
                "Keep this state's action, not the child's. Change it only when the value does.",
                like(_limited),
            ),
            ONE_PLY_TOO_FAR.when(like(_to_depth(lambda plies, first: plies + 1))),
            ONE_PLY_TOO_FAR.when(
                like(_to_depth(lambda plies, first: plies - 1)),
                "the search stops one ply too early",
            ),
            ROUNDS.when(like(_to_depth(lambda plies, first: 2 * plies))),
            ROUNDS.when(
                like(_to_depth(lambda plies, first: 2 * plies - (first == MAX))),
                "MIN's plies are not counted in the depth",
            ),
            ROUNDS.when(
                like(_to_depth(lambda plies, first: 2 * plies - (first == MIN))),
                "MAX's plies are not counted in the depth",
            ),
            Mistake(
                "no-horizon",
                "it searches to the end of the game",
                "Does each call get one ply fewer than its caller, and stop when none are left?",
                like(_to_depth(lambda plies, first: 99)),
            ),
            Mistake(
                "horizon-for-mover",
                "the horizon is evaluated for the player to move",
                "Every value in this search is MAX's. Which player do you pass to `evaluate`?",
                like(_guessing_for_mover),
            ),
            GUESS_AT_THE_END.when(like(_guessing_at_leaves)),
            GUESS_AT_THE_END.when(
                like(partial(_guessing_at_leaves, early_too=True)),
                "it evaluates every finished game",
            ),
        ],
    ),
    Coding(
        "connect-four-evaluation",
        "my_evaluation",
        cases=_unfinished_games,
        reference=partial(_scores, BOARD.estimate_utility),
        call=_scores,
        judge=_judge_evaluation,
        remark=lambda evidence: (
            "It has all four properties. The next step is to test how well it plays."
        ),
        forbidden=[ConnectFour.estimate_utility],
        hint="Count open lines on the whole board. More of them for `player` must give more.",
        mistakes=[
            MISSING_RETURN.when(at_failure(lambda run: None in run.result)),
            Mistake(
                "evaluation-out-of-range",
                "an evaluation is not between a loss and a win",
                "Stay above −1 and below 1. `score / (abs(score) + 100)` does so for any score.",
                at_failure(_is_out_of_range),
            ),
            Mistake(
                "evaluation-varies",
                "the same state gets different evaluations",
                "Use no random numbers, and start any total from 0 in each call.",
                at_failure(lambda run: not same_value(run.result.again, run.result.for_x)),
            ),
            Mistake(
                "evaluation-not-zero-sum",
                "the evaluations for X and for O do not add up to 0",
                "Count points for `player`, whoever is to move, and subtract the opponent's.",
                at_failure(lambda run: not same_value(run.result.for_o, -run.result.for_x)),
            ),
            Mistake(
                "evaluation-not-symmetric",
                "one side of the board counts for more than the other",
                "Columns run from 0 to 6, so the middle one is 3. Do your loops reach both edges?",
                at_failure(lambda run: not same_value(run.result.mirrored, run.result.for_x)),
            ),
            Mistake(
                "evaluation-backwards",
                "it prefers the player who is behind",
                "A high number must be good for `player`. Their stones are first in each pair.",
                lambda evidence: max(_leaders_scores(evidence)) < 0,
            ),
            Mistake(
                "evaluation-blind",
                "it gives 0 even when one player is far ahead",
                "Only unfinished games are evaluated. Give points for lines of 1 to 3 stones.",
                lambda evidence: set(_leaders_scores(evidence)) == {0},
            ),
        ],
    ),
    Question(
        "horizon-plies",
        "plies_needed",
        8,
        hint="List the plies of the line with all three checks, until MIN takes the rook.",
        why="Each extra check delays the loss by two plies, so no depth limit is always enough.",
        mistakes=[
            Mistake(
                "loss-still-beyond-horizon",
                "the loss of the rook is still beyond the horizon",
                "After MIN takes the last pawn, MAX waits for one ply. Then MIN takes the rook.",
                equals(6, 7),
            ),
            Mistake(
                "one-delay-only",
                "that is enough for one pawn, but not for three",
                "After MIN takes a pawn, MAX can give check again. Each check adds two plies.",
                equals(4),
            ),
        ],
    ),
    Question(
        "deepening-cost",
        "states_evaluated",
        2800,
        hint="A search of d plies has 7 to the power d states on its horizon, and evaluates those.",
        why="That is only a sixth more than the 2,401 of the last search alone.",
        mistakes=[
            Mistake(
                "last-search-only",
                "only the last search is counted",
                "Add the three searches before it.",
                equals(2401),
            ),
            Mistake(
                "all-at-full-depth",
                "every search is counted as if it had four plies",
                "The first search evaluates only 7 states. How many does the second?",
                equals(9604),
            ),
        ],
    ),
]
