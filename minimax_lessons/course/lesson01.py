"""Games as search."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from minimax_lessons.checking import Exercise
from minimax_lessons.checking.verdict import Mistake
from minimax_lessons.drawing.picture import draw
from minimax_lessons.exercises.coding import Case, Coding
from minimax_lessons.exercises.question import Question
from minimax_lessons.game import AnyGame
from minimax_lessons.games.nim import Nim
from minimax_lessons.games.tictactoe import TicTacToe

LUCK_IS_HIDDEN = Mistake(
    "luck-taken-for-secret",
    "a die that is not yet rolled is counted as hidden information",
    "Nobody knows the next roll, but everyone can see the whole position.",
)
SECRET_IS_LUCK = Mistake(
    "secret-taken-for-luck",
    "something that is hidden is counted as luck",
    "A guess may feel like a roll of dice. But does one player know what the other does not?",
)
SECRET_OVERLOOKED = Mistake(
    "secret-overlooked",
    "a game without luck is taken to have perfect information",
    "There are no dice in Battleship. Can you see the whole position?",
)
STATIC_IS_SEQUENTIAL = Mistake(
    "static-sequential-confused",
    "static and sequential are confused",
    "Sequential is about your later choices. Static is about what happens while you think.",
)
TIME_IS_CONTINUOUS = Mistake(
    "time-is-continuous",
    "a clock is taken to change what the moves are",
    "There are still nine squares to choose from. What happens to the board while you think?",
)
CHANGE_IS_LUCK = Mistake(
    "change-taken-for-luck",
    "a board that changes by itself is counted as random",
    "You know just when each mark will fade. What happens if you take a long time to move?",
)
FAIR_IS_CONSTANT = Mistake(
    "fair-taken-for-constant-sum",
    "a scoring that treats both sides alike is taken to be constant-sum",
    "In football, do a win and a draw hand out the same number of points in all?",
)
UNFAIR_IS_NEITHER = Mistake(
    "unfair-taken-for-neither",
    "a scoring that favours one side is taken to have no fixed sum",
    "Only the total at each ending matters, not how it is shared.",
)
STATES_ONLY = Mistake(
    "states-without-actions",
    "the list has the states, but not the actions",
    "Each item is a pair, so that a player can tell which move leads where.",
)
PAIR_SWAPPED = Mistake(
    "pair-swapped", "each pair is the wrong way round", "The action comes first, then the state."
)
FIRST_ONLY = Mistake(
    "return-inside-loop", "only the first action is tried", "Is your `return` inside the loop?"
)
MOVES_PILE_UP = Mistake(
    "moves-pile-up",
    "each move is played on top of the one before",
    "The moves are alternatives. Does your loop give `state` a new value?",
)
ORDERS_COUNTED = Mistake(
    "histories-taken-for-states",
    "each history is counted as a different state",
    "Swap X's first and second moves. Is the board any different?",
)
MARKS_IGNORED = Mistake(
    "marks-not-told-apart",
    "boards with the same three squares filled are counted as one",
    "It matters which of the three squares holds the O.",
)
LEVELS_ADDED = Mistake(
    "levels-added", "the levels above are counted too", "Count only boards with three marks."
)


class Successors(Coding):
    """The pairs may come in any order, and in any container."""

    def adapted(self, answer: Any) -> Any:
        return _in_order(answer)


def _in_order(function: Callable[..., Any]) -> Callable[..., Any]:
    def ordered(game: AnyGame, state: Any) -> Any:
        pairs = function(game, state)
        if not isinstance(pairs, list | tuple | set | Iterator):
            return pairs
        return sorted((tuple(p) if isinstance(p, list) else p for p in pairs), key=repr)

    return ordered


def _successors(game: AnyGame, state: Any) -> list[tuple[Any, Any]]:
    return [(action, game.result(state, action)) for action in game.actions(state)]


def _piled_up(game: AnyGame, state: Any) -> list[tuple[Any, Any]]:
    actions = game.actions(state)
    return [(action, state := game.result(state, action)) for action in actions]


def _positions() -> Iterator[Case]:
    """Moves that pile up stay legal in all of these, so that the mistake can be named."""
    game, nim = TicTacToe(), Nim((1, 1, 1))
    for state in "XOX/XOO/.X.", "XO./X.O/OX.", "XOX/.../OXO", "XOX/XOO/OX.":
        yield Case((game, state), f"the board `{state}`", partial(draw, game, state, plies=0))
    yield Case((nim, nim.initial), "Nim, which is a game without a board")


_MODELS: dict[Mistake, Callable[[AnyGame, Any], Any]] = {
    STATES_ONLY: lambda game, state: [after for _, after in _successors(game, state)],
    PAIR_SWAPPED: lambda game, state: [pair[::-1] for pair in _successors(game, state)],
    FIRST_ONLY: lambda game, state: _successors(game, state)[:1],
    MOVES_PILE_UP: _piled_up,
}
KINDS = {
    "Othello": "deterministic",
    "Ludo": "stochastic",
    "Battleship": "partially observable",
    "Scrabble": "partially observable",
}
LOST = {
    "Coin": "deterministic",
    "Fog": "fully observable",
    "Fading": "static",
    "Team": "competitive",
}
SUMS = {
    "Football": "neither",
    "Bet": "zero-sum",
    "Prize": "constant-sum",
    "Handicap": "constant-sum",
}

EXERCISES: list[Exercise] = [
    Question(
        "kinds-of-games",
        "my_kinds",
        KINDS,
        hint='Write "partially observable" if anything is secret. If nothing is, write '
        '"stochastic" if there is luck, and "deterministic" if there is none.',
        why="Luck and secrets are separate: Ludo has one, Battleship the other, and Scrabble both.",
        wrong=[
            (KINDS | {"Ludo": "partially observable"}, LUCK_IS_HIDDEN),
            (KINDS | {"Battleship": "stochastic"}, SECRET_IS_LUCK),
            (KINDS | {"Scrabble": "stochastic"}, SECRET_IS_LUCK),
            (KINDS | {"Battleship": "deterministic"}, SECRET_OVERLOOKED),
        ],
    ),
    Question(
        "lost-property",
        "my_lost_properties",
        LOST,
        hint='Name the property that is lost: "fully observable", "discrete", "deterministic", '
        '"static", "sequential" or "competitive".',
        why="One small change to the rules, and the game needs a different kind of search.",
        wrong=[
            (LOST | {"Fading": "sequential"}, STATIC_IS_SEQUENTIAL),
            (LOST | {"Fading": "discrete"}, TIME_IS_CONTINUOUS),
            (LOST | {"Fading": "deterministic"}, CHANGE_IS_LUCK),
            (LOST | {"Fog": "deterministic"}, SECRET_IS_LUCK),
        ],
    ),
    Successors(
        "successors",
        "my_successors",
        cases=_positions,
        reference=_in_order(_successors),
        hint="Return a list with one `(action, next_state)` pair for each legal action.",
        models={mistake: _in_order(model) for mistake, model in _MODELS.items()},
    ),
    Question(
        "zero-sum",
        "my_sums",
        SUMS,
        hint='Add up each pair. Three zeros mean "zero-sum", three other equal totals '
        '"constant-sum", and anything else "neither".',
        why="Only in football does the total vary: two teams who swapped wins would each get more "
        "than by drawing twice, so their interests are not exactly opposed.",
        wrong=[
            (SUMS | {"Football": "constant-sum"}, FAIR_IS_CONSTANT),
            (SUMS | {"Bet": "neither"}, UNFAIR_IS_NEITHER),
            (SUMS | {"Handicap": "neither"}, UNFAIR_IS_NEITHER),
            (SUMS | {"Bet": "neither", "Handicap": "neither"}, UNFAIR_IS_NEITHER),
        ],
    ),
    Question(
        "nodes-and-states",
        "my_counts",
        {"nodes": 504, "states": 252},
        hint="Each ply has one choice fewer than the last. How many histories lead to one board?",
        why="There are 9 × 8 × 7 histories, and X's two marks could have come in either order.",
        wrong=[
            ({"nodes": 504, "states": 504}, ORDERS_COUNTED),
            ({"nodes": 504, "states": 84}, MARKS_IGNORED),
            ({"nodes": 586, "states": 334}, LEVELS_ADDED),
        ],
    ),
]
