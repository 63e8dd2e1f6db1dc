"""The private exercises of this homework. Students never get this file."""

from minimax_lessons import MAX, GameTree, exam_tree, minimax
from minimax_lessons.checking import Case, Coding, Mistake, like

TASK = """
Write `best_line(game, state)`. It returns the list of actions that are played from `state` to the
end of the game, if both players play their best. If several actions are best, take the first.
Write the search yourself: do not call the package's `minimax`.
"""
STARTER = """
def best_line(game, state):
    raise NotImplementedError  # Replace this line with your code.
"""


def line(game, state, choose):
    """The actions to the end of the game. `choose(state)` is max or min."""
    if game.is_terminal(state):
        return []
    action = choose(state)(
        game.actions(state), key=lambda action: minimax(game, game.result(state, action))[0]
    )
    return [action, *line(game, game.result(state, action), choose)]


def reference(game, state):
    return line(game, state, lambda state: max if game.to_move(state) == MAX else min)


def cases():
    """The hidden cases, the smallest first."""
    for leaves in [4, 9], [[5, 1], [3, 4]], [[[2, 6], 7], [8, [-1, -4]]], [[2, 2], [2, 5]]:
        tree = GameTree(leaves)
        yield Case((tree, tree.initial), f"the tree {leaves}")
    for seed in range(20):
        tree = exam_tree(seed=seed)
        yield Case((tree, tree.initial), f"exam_tree(seed={seed})")


EXERCISES = [
    Coding(
        "best-line",
        "best_line",
        task=TASK,
        setup="from minimax_lessons import MAX, GameTree\n\n"
        "small = GameTree([[3, 12, 8], [2, 4, 6], [14, 5, 2]])\n"
        "uneven = GameTree([1, [[2, 7], 9]])",
        starter=STARTER,
        examples=["small, small.initial", "uneven, uneven.initial"],
        cases=cases,
        reference=reference,
        hint="Let each call return its value and its line together.",
        mistakes=[
            Mistake(
                "both-maximise",
                "both players choose the largest value",
                "Ask `game.to_move(state)` who chooses.",
                like(lambda game, state: line(game, state, lambda state: max)),
            ),
            Mistake(
                "line-reversed",
                "the actions are in reverse order",
                "The action of this call comes before those of the calls below it.",
                like(lambda game, state: reference(game, state)[::-1]),
            ),
        ],
    )
]
