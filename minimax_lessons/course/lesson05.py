"""Cost and guarantees."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from minimax_lessons import Game, GameTree, TicTacToe, draw
from minimax_lessons.checking import Case, Coding, Exercise, Mistake, Question, equals, like


def _nodes(game: Game[Any, Any], state: Any) -> list[Any]:
    children = [game.result(state, action) for action in game.actions(state)]
    return [state] + [node for child in children for node in _nodes(game, child)]


def _count_leaves(game: Game[Any, Any], state: Any) -> int:
    return sum(map(game.is_terminal, _nodes(game, state)))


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

# These are named in more than one place below.
ROOT_LEFT_OUT = Mistake(
    "root-left-out", "the root is not counted", "The state that you start from is a node too."
)
LEAVES_ONLY = Mistake(
    "leaves-only",
    "only the leaves are counted",
    "A node that is not a leaf needs one call too. Count it as well as its children.",
)

EXERCISES: list[Exercise] = [
    Question(
        "safe-or-greedy",
        "my_payoffs",
        PAYOFFS,
        hint="A perfect MIN takes the smallest leaf below a move. A random MIN gives the average.",
        why="The greedy move gets 8 more against a random MIN, and 3 less against a perfect one.",
        mistakes=[
            Mistake(
                "value-taken-for-forecast",
                "the minimax value is expected even from a random opponent",
                "The value is the least that the move can get. A random MIN may pick any leaf.",
                equals(PAYOFFS | {"safe move, random MIN": 3}),
            ),
            Mistake(
                "best-case-for-average",
                "a random opponent is expected to choose MAX's best leaf every time",
                "Each reply is equally likely, so take the average of the leaves.",
                equals(
                    PAYOFFS | {"greedy move, random MIN": 30},
                    PAYOFFS | {"safe move, random MIN": 8, "greedy move, random MIN": 30},
                ),
            ),
        ],
    ),
    Question(
        "cost-a-search",
        "my_costs",
        COSTS,
        hint="The levels have 1, b, b × b, … nodes. The stack holds one node from each level.",
        why="There are 1 + 5 + 25 + 125 nodes, but only one from each level is in use at a time.",
        mistakes=[
            Mistake(
                "power-swapped",
                "b and m are swapped",
                "Each ply multiplies the number of nodes by b.",
                equals(
                    COSTS | {"leaves": 243, "nodes": 364, "calls in progress": 6},
                    COSTS | {"leaves": 243, "nodes": 364},
                ),
            ),
            ROOT_LEFT_OUT.when(
                equals(COSTS | {"nodes": 155}, COSTS | {"nodes": 155, "calls in progress": 3})
            ),
            LEAVES_ONLY.when(equals(COSTS | {"nodes": 125})),
            Mistake(
                "plies-taken-for-calls",
                "the moves on a path are counted, rather than its nodes",
                "A game of one ply already needs two calls at once: the root's and a leaf's.",
                equals(COSTS | {"calls in progress": 3}),
            ),
            Mistake(
                "moves-taken-for-calls",
                "the moves that the stack holds are counted as calls",
                "A node calls its children one at a time. How many nodes lie on one path?",
                equals(COSTS | {"calls in progress": 15}),
            ),
        ],
    ),
    Coding(
        "count-nodes",
        "my_count_nodes",
        cases=_trees,
        reference=lambda game, state: len(_nodes(game, state)),
        hint="Count 1 for the root, and add the count for each child's subtree.",
        mistakes=[
            LEAVES_ONLY.when(like(_count_leaves)),
            Mistake(
                "leaves-left-out",
                "the leaves are not counted",
                "How many nodes are in a tree that is only one leaf?",
                like(lambda *at: len(_nodes(*at)) - _count_leaves(*at)),
            ),
            ROOT_LEFT_OUT.when(like(lambda *at: len(_nodes(*at)) - 1)),
            Mistake(
                "states-taken-for-nodes",
                "a state that is reached twice is counted once",
                "Minimax visits a state again for each sequence of moves that leads to it.",
                like(lambda *at: len(set(_nodes(*at)))),
            ),
            Mistake(
                "one-level-only",
                "nothing below the children is counted",
                "Each child is the root of a subtree. Call your function on each child.",
                like(lambda game, state: 1 + len(game.actions(state))),
            ),
        ],
    ),
    Question(
        "faster-computer",
        "my_plies",
        {"ordinary": 5, "fast": 7},
        hint="Three minutes is 180 seconds. Compare the leaves that you can read with `35**m`.",
        why="A thousand times the speed gives two more plies: one more move for each side.",
        mistakes=[
            Mistake(
                "depth-rounded-up",
                "the last ply does not fit into the time",
                "A search must finish. Do you have time to read all `35**m` leaves?",
                equals({"ordinary": 6, "fast": 8}),
            ),
            Mistake(
                "depth-in-proportion-to-speed",
                "the depth is assumed to grow in proportion to the speed",
                "One more ply needs 35 times as much time. Compare 1,000 with 35 and 35 × 35.",
                equals({"ordinary": 5, "fast": 5000}),
            ),
        ],
    ),
]
