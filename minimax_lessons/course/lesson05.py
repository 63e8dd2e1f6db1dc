"""Cost and guarantees."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from minimax_lessons.checking import Exercise
from minimax_lessons.checking.verdict import Mistake
from minimax_lessons.drawing.picture import draw
from minimax_lessons.exercises.coding import Case, Coding
from minimax_lessons.exercises.question import Question
from minimax_lessons.game import AnyGame
from minimax_lessons.games.tictactoe import TicTacToe
from minimax_lessons.games.tree import GameTree

VALUE_AS_FORECAST = Mistake(
    "value-taken-for-forecast",
    "the minimax value is expected even from a random opponent",
    "The value is the least that the safe move can get. A random MIN may pick any of its leaves.",
)
BEST_CASE = Mistake(
    "best-case-for-average",
    "a random opponent is expected to make the worst reply every time",
    "Each reply is equally likely, so take the average of the leaves.",
)
POWER_SWAPPED = Mistake(
    "power-swapped", "b and m are swapped", "Each ply multiplies the number of nodes by b."
)
ROOT_LEFT_OUT = Mistake(
    "root-left-out", "the root is not counted", "The state that you start from is a node too."
)
LEAVES_ONLY = Mistake(
    "leaves-only",
    "only the leaves are counted",
    "A node where someone moves costs a call of its own, besides those for its children.",
)
PLIES_AS_CALLS = Mistake(
    "plies-taken-for-calls",
    "the moves on a path are counted, rather than its nodes",
    "A game of one ply already needs two calls at once: the root's and a leaf's.",
)
MOVES_AS_CALLS = Mistake(
    "moves-taken-for-calls",
    "the moves that wait on the stack are counted as calls",
    "A node calls its children one at a time. How many nodes lie on one path?",
)
LEAVES_LEFT_OUT = Mistake(
    "leaves-left-out", "the leaves are not counted", "How many nodes has a tree that is one leaf?"
)
ONE_LEVEL = Mistake(
    "one-level-only",
    "nothing below the children is counted",
    "Each child is the root of a tree of its own. Which function can count that?",
)
STATES_COUNTED = Mistake(
    "states-taken-for-nodes",
    "a state that is reached twice is counted once",
    "Minimax has no memory. It visits a state again for each history that leads there.",
)
ROUNDED_UP = Mistake(
    "depth-rounded-up",
    "the last ply does not fit into the time",
    "A search must finish. Is `35**m` really within what you can afford?",
)
SPEED_AS_DEPTH = Mistake(
    "depth-in-proportion-to-speed",
    "the depth is taken to grow in proportion to the speed",
    "One more ply costs 35 times as much. How many factors of 35 fit into 1,000?",
)


def _nodes(game: AnyGame, state: Any) -> list[Any]:
    children = [game.result(state, action) for action in game.actions(state)]
    return [state] + [node for child in children for node in _nodes(game, child)]


def _count_leaves(game: AnyGame, state: Any) -> int:
    return sum(map(game.is_terminal, _nodes(game, state)))


def _count_one_level(game: AnyGame, state: Any) -> int:
    return 1 + len(game.actions(state))


def _trees() -> Iterator[Case]:
    for lists in [1, 2], [[1, 2], 3], [[[1], 2, 3], [4, [5, 6]]]:
        tree = GameTree(lists)
        yield Case((tree, tree.initial), f"the tree {lists}", partial(draw, tree))
    game = TicTacToe()
    for state in "XOX/.OX/.O.", "XO./X.O/OX.", "XOX/OO./.X.", "XO./.X./..O":
        yield Case((game, state), f"the board `{state}`", partial(draw, game, state))


PAYOFFS = {
    "safe move, perfect MIN": 3,
    "safe move, random MIN": 5,
    "greedy move, perfect MIN": 0,
    "greedy move, random MIN": 13,
}
COSTS = {"leaves": 125, "nodes": 156, "calls in progress": 4}

EXERCISES: list[Exercise] = [
    Question(
        "safe-or-greedy",
        "my_payoffs",
        PAYOFFS,
        hint="A perfect MIN takes the smallest leaf below a move. A random MIN gives the average.",
        why="Greed gains 8 if you are right about your opponent, and costs 3 if you are wrong.",
        wrong=[
            (PAYOFFS | {"safe move, random MIN": 3}, VALUE_AS_FORECAST),
            (PAYOFFS | {"greedy move, random MIN": 30}, BEST_CASE),
            (PAYOFFS | {"safe move, random MIN": 8, "greedy move, random MIN": 30}, BEST_CASE),
        ],
    ),
    Question(
        "cost-a-search",
        "my_costs",
        COSTS,
        hint="The levels have 1, b, b × b, … nodes. The stack holds one node from each level.",
        why="There are 1 + 5 + 25 + 125 nodes, but only one from each level is in use at a time.",
        wrong=[
            (COSTS | {"leaves": 243, "nodes": 364, "calls in progress": 6}, POWER_SWAPPED),
            (COSTS | {"leaves": 243, "nodes": 364}, POWER_SWAPPED),
            (COSTS | {"nodes": 155}, ROOT_LEFT_OUT),
            (COSTS | {"nodes": 155, "calls in progress": 3}, ROOT_LEFT_OUT),
            (COSTS | {"nodes": 125}, LEAVES_ONLY),
            (COSTS | {"calls in progress": 3}, PLIES_AS_CALLS),
            (COSTS | {"calls in progress": 15}, MOVES_AS_CALLS),
        ],
    ),
    Coding(
        "count-nodes",
        "my_count_nodes",
        cases=_trees,
        reference=lambda game, state: len(_nodes(game, state)),
        hint="A tree is its root, together with the tree of each child.",
        models={
            LEAVES_ONLY: _count_leaves,
            LEAVES_LEFT_OUT: lambda *at: len(_nodes(*at)) - _count_leaves(*at),
            ROOT_LEFT_OUT: lambda *at: len(_nodes(*at)) - 1,
            STATES_COUNTED: lambda *at: len(set(_nodes(*at))),
            ONE_LEVEL: _count_one_level,
        },
    ),
    Question(
        "faster-computer",
        "my_plies",
        {"ordinary": 5, "fast": 7},
        hint="Three minutes is 180 seconds. Compare the leaves that you can read with `35**m`.",
        why="A thousand times the speed buys two plies: one more move for each side.",
        wrong=[
            ({"ordinary": 6, "fast": 8}, ROUNDED_UP),
            ({"ordinary": 5, "fast": 5000}, SPEED_AS_DEPTH),
        ],
    ),
]
