"""Games as search."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from minimax_lessons import Game, Nim, TicTacToe, draw
from minimax_lessons.checking import (
    Case,
    Coding,
    Exercise,
    Mistake,
    Question,
    equals,
    like,
    same_items,
)


def _successors(game: Game[Any, Any], state: Any) -> list[tuple[Any, Any]]:
    return [(action, game.result(state, action)) for action in game.actions(state)]


def _piled_up(game: Game[Any, Any], state: Any) -> list[tuple[Any, Any]]:
    actions = game.actions(state)
    return [(action, state := game.result(state, action)) for action in actions]


def _positions() -> Iterator[Case]:
    """In all of these, the moves stay legal even if each is played after the one before."""
    game, nim = TicTacToe(), Nim((1, 1, 1))
    for state in "XOX/XOO/.X.", "XO./X.O/OX.", "XOX/.../OXO", "XOX/XOO/OX.":
        yield Case((game, state), f"the board `{state}`", partial(draw, game, state, plies=0))
    yield Case((nim, nim.initial), "Nim, which is a game without a board")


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

# These are named in more than one place below.
SECRET_IS_LUCK = Mistake(
    "secret-taken-for-luck",
    "something that is hidden is counted as luck",
    "Does one player know something that the other does not? That is hidden information.",
)

EXERCISES: list[Exercise] = [
    Question(
        "kinds-of-games",
        "my_kinds",
        KINDS,
        hint='Write "partially observable" if anything is hidden. If nothing is, write '
        '"stochastic" if there is luck, and "deterministic" if there is none.',
        why="Ludo has luck, Battleship has hidden information, and Scrabble has both.",
        mistakes=[
            Mistake(
                "luck-taken-for-secret",
                "a die that is not yet rolled is counted as hidden information",
                "Nobody knows the next roll, but everyone can see the whole position.",
                equals(KINDS | {"Ludo": "partially observable"}),
            ),
            SECRET_IS_LUCK.when(
                equals(KINDS | {"Battleship": "stochastic"}, KINDS | {"Scrabble": "stochastic"})
            ),
            Mistake(
                "secret-overlooked",
                "a game without luck is counted as having perfect information",
                "There are no dice in Battleship. Can you see the whole position?",
                equals(KINDS | {"Battleship": "deterministic"}),
            ),
        ],
    ),
    Question(
        "lost-property",
        "my_lost_properties",
        LOST,
        hint='Name the property that is lost: "fully observable", "discrete", "deterministic", '
        '"static", "sequential" or "competitive".',
        why="After one small change to the rules, the game needs a different kind of search.",
        mistakes=[
            Mistake(
                "static-sequential-confused",
                "static and sequential are confused",
                "Sequential is about later choices. Static is about what happens as you think.",
                equals(LOST | {"Fading": "sequential"}),
            ),
            Mistake(
                "time-is-continuous",
                "a time limit is counted as a change to the possible moves",
                "There are still nine squares. What happens to the board while you think?",
                equals(LOST | {"Fading": "discrete"}),
            ),
            Mistake(
                "change-taken-for-luck",
                "a board that changes by itself is counted as random",
                "You know when each mark will fade. What happens if you think for a long time?",
                equals(LOST | {"Fading": "deterministic"}),
            ),
            SECRET_IS_LUCK.when(equals(LOST | {"Fog": "deterministic"})),
        ],
    ),
    Coding(
        "successors",
        "my_successors",
        cases=_positions,
        reference=_successors,
        same=same_items,
        hint="Return a list with one `(action, next_state)` pair for each legal action.",
        mistakes=[
            Mistake(
                "states-without-actions",
                "the list has the states, but not the actions",
                "Each item is a pair, so that a player can tell which move leads where.",
                like(lambda *at: [after for _, after in _successors(*at)]),
            ),
            Mistake(
                "pair-swapped",
                "each pair is in the wrong order",
                "The action comes first, then the state.",
                like(lambda *at: [pair[::-1] for pair in _successors(*at)]),
            ),
            Mistake(
                "return-inside-loop",
                "only the first action is tried",
                "Is your `return` inside the loop?",
                like(lambda *at: _successors(*at)[:1]),
            ),
            Mistake(
                "moves-pile-up",
                "each move is played from the result of the move before it",
                "Every move starts from the same state. Does your loop give `state` a new value?",
                like(_piled_up),
            ),
        ],
    ),
    Question(
        "zero-sum",
        "my_sums",
        SUMS,
        hint='Add up each pair. Three zeros mean "zero-sum", three other equal totals '
        '"constant-sum", and anything else "neither".',
        why="The total varies only in football. Two teams get more by winning once each "
        "than by drawing twice, so their interests are not exactly opposed.",
        mistakes=[
            Mistake(
                "fair-taken-for-constant-sum",
                "a scoring that treats both sides equally is counted as constant-sum",
                "In football, do a win and a draw give the same total of points?",
                equals(SUMS | {"Football": "constant-sum"}),
            ),
            Mistake(
                "unfair-taken-for-neither",
                "a scoring that favours one side is counted as having no fixed sum",
                "Only the total at each ending matters, not how it is shared.",
                equals(
                    SUMS | {"Bet": "neither"},
                    SUMS | {"Handicap": "neither"},
                    SUMS | {"Bet": "neither", "Handicap": "neither"},
                ),
            ),
        ],
    ),
    Question(
        "nodes-and-states",
        "my_counts",
        {"nodes": 504, "states": 252},
        hint="Each ply has one choice fewer than the one before. How many orders give one board?",
        why="There are 9 × 8 × 7 histories, and X's two marks can be played in either order.",
        mistakes=[
            Mistake(
                "histories-taken-for-states",
                "each history is counted as a different state",
                "Swap X's first and second moves. Is the board any different?",
                equals({"nodes": 504, "states": 504}),
            ),
            Mistake(
                "marks-not-told-apart",
                "boards with the same three squares filled are counted as one",
                "It matters which of the three squares holds the O.",
                equals({"nodes": 504, "states": 84}),
            ),
            Mistake(
                "levels-added",
                "the levels above are counted too",
                "Count only boards with three marks.",
                equals({"nodes": 586, "states": 334}),
            ),
        ],
    ),
]
