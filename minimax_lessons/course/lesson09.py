"""Imperfect decisions."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from itertools import product
from numbers import Real
from random import Random
from types import CodeType
from typing import Any

from minimax_lessons.checking import Exercise, same_value
from minimax_lessons.checking.verdict import Mistake
from minimax_lessons.drawing.picture import Picture, draw
from minimax_lessons.exercises.calling import Caller, brief
from minimax_lessons.exercises.coding import MISSING_RETURN, Case, Coding, Fault
from minimax_lessons.exercises.question import Question
from minimax_lessons.game import MAX, MIN, AnyGame
from minimax_lessons.games.connect_four import ConnectFour
from minimax_lessons.games.tree import GameTree
from minimax_lessons.search.checked import minimax
from minimax_lessons.search.depth_limited import Ahead, CutOff, Evaluate, depth_limited
from minimax_lessons.search.turns import turn
from minimax_lessons.tracing.trace import trace

ONE_PLY_TOO_FAR = Mistake(
    "depth-off-by-one",
    "the depth is off by one: it looks one ply too far",
    "With one ply to go, the children are guessed at. How many plies are left for each of them?",
)
ONE_PLY_SHORT = replace(ONE_PLY_TOO_FAR, name="the depth is off by one: it stops one ply short")
ROUNDS = Mistake(
    "depth-in-rounds",
    "the depth is counted in rounds, not in plies",
    "A ply is one turn by one player. MAX's turn uses one up, and so does MIN's.",
)
ONLY_MAX_COUNTS = replace(ROUNDS, name="the depth is counted in rounds: MIN's turns are free")
ONLY_MIN_COUNTS = replace(ROUNDS, name="the depth is counted in rounds: MAX's turns are free")
NO_HORIZON = Mistake(
    "no-horizon",
    "it searches to the end of the game",
    "Does each call get one ply fewer than its caller had, and does it stop when none are left?",
)
GUESS_AT_THE_END = Mistake(
    "evaluates-finished-games",
    "it guesses at a game that is over",
    "A finished game has a utility, even if it lies right on the horizon. Test for that first.",
)
ONLY_GUESSES = replace(GUESS_AT_THE_END, name="it guesses at every finished game")
GUESS_FOR_MOVER = Mistake(
    "horizon-for-mover",
    "the horizon is scored for the player to move",
    "Every value in this search is MAX's. Which player do you pass to `evaluate`?",
)
WRONG_MOVE = Mistake(
    "move-does-not-match-value",
    "the value is right, but the move does not lead to it",
    "Keep this state's own action, not the child's, and change it only when the value changes.",
)
NOT_A_PAIR = Mistake("not-a-pair", "the result is not a pair", "Return `(value, move)`.")
TURNS_IGNORED = Mistake(
    "min-maximises", "MIN takes the highest guess", "Guesses are backed up just as utilities are."
)
UNSTEADY = Mistake(
    "evaluation-varies",
    "the same state gets different scores",
    "Use no random numbers, and start any running total afresh in each call.",
)
OUT_OF_RANGE = Mistake(
    "evaluation-out-of-range",
    "a guess can count for as much as a real win",
    "Squeeze the score. What does `score / (abs(score) + 100)` do as the score grows?",
)
ONE_SIDED = Mistake(
    "evaluation-not-zero-sum",
    "what one player gains, the other does not lose",
    "Score the board for `player`, whoever is to move, and subtract the opponent's score.",
)
LEFT_OR_RIGHT = Mistake(
    "evaluation-not-symmetric",
    "one side of the board counts for more than the other",
    "Columns run from 0 to 6, so the middle one is 3. Do your loops reach both edges?",
)
BACKWARDS = Mistake(
    "evaluation-backwards",
    "it prefers the player who is behind",
    "A high score must be good for `player`. `line_counts` gives that player's stones first.",
)
BLIND = Mistake(
    "evaluation-blind",
    "it cannot tell a winning position from a level one",
    "The game is never over when you are asked. Give credit for lines that are partly filled.",
)
LAST_CAPTURE_UNSEEN = Mistake(
    "loss-still-beyond-horizon",
    "the capture of the rook is still out of sight",
    "After the last pawn has gone, MAX must move once more, and only then does MIN take the rook.",
)
ONE_DELAY_ONLY = Mistake(
    "one-delay-only",
    "that is enough for one pawn, but not for three",
    "MAX can give the next check as soon as a pawn is taken. How many plies does each use up?",
)
LAST_SEARCH_ONLY = Mistake(
    "last-search-only", "only the last search is counted", "Add the three searches before it."
)
ALL_AT_FULL_DEPTH = Mistake(
    "all-at-full-depth",
    "every search is priced like the last",
    "The first search evaluates only 7 states. How many does the second?",
)


def _cut_off(game: AnyGame, state: Any, plies: int, evaluate: Evaluate) -> tuple[float, Any]:
    near = depth_limited(game, state, plies, evaluate)
    return minimax(near, near.initial)


def _to_depth(depth: Callable[[int, int], int]) -> Callable[..., tuple[float, Any]]:
    """A search that really goes `depth(plies, the player at the root)` plies deep."""
    return lambda game, state, plies, evaluate: _cut_off(
        game, state, depth(plies, turn(game, state)[0]), evaluate
    )


def _guessing_for_mover(game: AnyGame, state: Any, plies: int, evaluate: Evaluate) -> Any:
    return _cut_off(game, state, plies, lambda s, _: evaluate(s, turn(game, s)[0]))


def _guessing_at_leaves(
    game: AnyGame, state: Any, plies: int, evaluate: Evaluate, *, early_too: bool = False
) -> tuple[float, Any]:
    """A search that guesses at a finished game on the horizon, and perhaps before it too."""

    class Guessing(CutOff):
        def utility(self, state: Ahead, player: int) -> float:
            inner, left = state
            return (evaluate if early_too or not left else game.utility)(inner, player)

    return minimax(Guessing(game, state, plies, evaluate), (state, plies))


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


def _picture(*args: Any) -> Picture:
    return draw(trace(minimax, depth_limited(*args)))


def _value_from(search: Callable[..., Any], *args: Any) -> Any:
    return search(*args)[0]


class DepthLimited(Coding):
    """Any best move will do, so mistakes are known by their values alone."""

    def judge(self, case: Case, args: tuple[Any, ...], result: Any) -> Fault | None:
        game, state, plies, evaluate = case.args
        value, _ = expected = _cut_off(*case.args)
        fault = Fault(f"`{brief(result)}`", f"`{expected}`")
        if not isinstance(result, tuple | list) or len(result) != 2:
            return replace(fault, likely=MISSING_RETURN if result is None else NOT_A_PAIR)
        best = [
            action
            for action in game.actions(state)
            if _cut_off(game, game.result(state, action), plies - 1, evaluate)[0] == value
        ]
        return None if same_value(result[0], value) and result[1] in best else fault

    def name(self, answer: Any, cases: list[Case], caller: Caller) -> Mistake | None:
        searches = {WRONG_MOVE: self.reference, **self.models}
        models = {mistake: partial(_value_from, search) for mistake, search in searches.items()}
        return Coding.name(
            replace(self, models=models), partial(_value_from, answer), cases, caller
        )


BOARD = ConnectFour()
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
        yield Case((moves,), f'`game.parse("{moves}")`', picture)


def _scores(evaluate: Evaluate, moves: str) -> list[float]:
    """A position's score for X, for O, for X once more, and for X in a mirror."""
    state, mirrored = BOARD.parse(moves), BOARD.parse(moves.translate(MIRROR))
    return [*map(evaluate, [state, state, state, mirrored], [MAX, MIN, MAX, MAX])]


class Evaluation(Coding):
    """There is no one right evaluation, so this asks only for what every sensible one does."""

    def adapted(self, answer: Any) -> Any:
        return partial(_scores, answer)

    def is_solution(self, code: CodeType) -> bool:
        return code is ConnectFour.estimate_utility.__code__

    def remark(self, answer: Any, cases: list[Case], caller: Caller) -> str:
        return "It has all four properties. Now see how it plays."

    def judge(self, case: Case, args: tuple[Any, ...], result: Any) -> Fault | None:
        (moves,), (for_x, for_o, again, mirrored) = case.args, result
        if odd := [score for score in result if not isinstance(score, Real)]:
            return Fault(
                f"`{brief(odd[0])}`", "a number", MISSING_RETURN if odd[0] is None else None
            )
        yours = f"{float(for_x):.4g} for X"
        both = f"{yours}, and {float(for_o):.4g} for O"
        if not (abs(for_x) < 1 or _is_certain(moves, for_x)):
            return Fault(yours, "more than −1 and less than 1", OUT_OF_RANGE)
        if not same_value(again, for_x):
            return Fault(f"{yours}, and then {float(again):.4g}", "the same each time", UNSTEADY)
        if not same_value(for_o, -for_x):
            return Fault(both, "two scores that add up to 0", ONE_SIDED)
        if not same_value(mirrored, for_x):
            in_mirror = f"{yours}, but {float(mirrored):.4g} in its mirror image"
            return Fault(in_mirror, "the same score for both", LEFT_OR_RIGHT)
        if moves in LEADERS and result[LEADERS[moves]] <= 0:
            return Fault(both, f"above 0 for {'XO'[LEADERS[moves]]}, who is far ahead")
        return None

    def name(self, answer: Any, cases: list[Case], caller: Caller) -> Mistake | None:
        def sign(moves: str) -> int:
            score = answer(moves)[LEADERS[moves]]
            return int(score > 0) - int(score < 0)

        signs = {caller.call(sign, moves).value for moves in LEADERS}
        return BACKWARDS if signs == {-1} else BLIND if signs == {0} else None


def _is_certain(moves: str, score: float) -> bool:
    """Whether a score of 1 or −1 is no guess, because the game is decided within two plies."""
    return bool(score == _cut_off(BOARD, BOARD.parse(moves), 2, lambda state, player: 0)[0])


EXERCISES: list[Exercise] = [
    Question(
        "cut-off-by-hand",
        "root_value",
        {"2 plies": 3, "3 plies": 5},
        hint="Cover up everything below the horizon, and use guesses only on the horizon itself.",
        why="Only the third ply shows that B is the better move. Both shallower searches chose C.",
        wrong=[
            ({"2 plies": 6, "3 plies": 3}, ONE_PLY_SHORT),
            ({"2 plies": 5, "3 plies": 5}, ROUNDS),
            ({"2 plies": 7, "3 plies": 5}, TURNS_IGNORED),
            ({"2 plies": 7, "3 plies": 9}, TURNS_IGNORED),
        ],
    ),
    DepthLimited(
        "depth-limited",
        "my_depth_limited",
        cases=_trees_with_guesses,
        reference=_cut_off,
        hint="The dashed boxes hold `evaluate(state, MAX)`. Back them up as minimax would.",
        models={
            ONE_PLY_TOO_FAR: _to_depth(lambda plies, first: plies + 1),
            ONE_PLY_SHORT: _to_depth(lambda plies, first: plies - 1),
            ROUNDS: _to_depth(lambda plies, first: 2 * plies),
            ONLY_MAX_COUNTS: _to_depth(lambda plies, first: 2 * plies - (first == MAX)),
            ONLY_MIN_COUNTS: _to_depth(lambda plies, first: 2 * plies - (first == MIN)),
            NO_HORIZON: _to_depth(lambda plies, first: 99),
            GUESS_FOR_MOVER: _guessing_for_mover,
            GUESS_AT_THE_END: _guessing_at_leaves,
            ONLY_GUESSES: partial(_guessing_at_leaves, early_too=True),
        },
    ),
    Evaluation(
        "connect-four-evaluation",
        "my_evaluation",
        cases=_unfinished_games,
        reference=BOARD.estimate_utility,
        hint="Return a number that rises with `player`'s open lines, all over the board.",
    ),
    Question(
        "horizon-plies",
        "plies_needed",
        8,
        hint="Write out the longest line, with all three checks, up to the capture of the rook.",
        why="Every spare check pushes the loss two plies further off, so no fixed depth is safe.",
        wrong=[(6, LAST_CAPTURE_UNSEEN), (7, LAST_CAPTURE_UNSEEN), (4, ONE_DELAY_ONLY)],
    ),
    Question(
        "deepening-cost",
        "states_evaluated",
        2800,
        hint="A search of d plies has 7 to the power d states on its horizon, and evaluates those.",
        why="That is only a sixth more than the 2,401 of the last search alone.",
        wrong=[(2401, LAST_SEARCH_ONLY), (9604, ALL_AT_FULL_DEPTH)],
    ),
]
