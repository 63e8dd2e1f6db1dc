"""The algorithm."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from minimax_lessons import MAX, MIN, GameTree, draw, minimax
from minimax_lessons.checking import (
    Case,
    Coding,
    Evidence,
    Exercise,
    Fault,
    Mistake,
    Question,
    Run,
    always,
    brief,
    equals,
    like,
    same_value,
)
from minimax_lessons.course.search.exercises import MINIMAX

TREES = [3, 7], [[3, 4], [1, 9]], [5, [2, [8, -6]], [4]], [[[4, 7], [9, 2], 5], [11, [3, 8]]], 5


def _trees() -> Iterator[tuple[GameTree, str]]:
    for tree in TREES:
        yield GameTree(tree), f"`GameTree({tree})`"
        yield GameTree(tree, first=MIN), f"`GameTree({tree}, first=MIN)`"


def _visit_cases() -> Iterator[Case]:
    for game, text in _trees():
        yield Case((game, game.initial, []), text, partial(draw, game))


def _leaf_cases() -> Iterator[Case]:
    for game, text in _trees():
        for leaf in _leaves(game.initial):
            where = f"leaf {leaf} of {text}"
            yield Case((game, leaf, game.to_move(game.initial)), where, partial(draw, game))


def _calls(state: Any) -> list[Any]:
    return [state] + [node for child in state.children for node in _calls(child)]


def _returns(state: Any) -> list[Any]:
    return [node for child in state.children for node in _returns(child)] + [state]


def _leaves(state: Any) -> list[Any]:
    return [node for node in _calls(state) if not node.children]


def _judge_visits(run: Run) -> Fault | None:
    """The answer must return the value, and also fill the list that it is given."""
    _, root, visited = run.args
    if same_value(run.result, run.expected) and _has_noted(run, _calls(root)):
        return None
    return Fault(
        f"returns `{brief(run.result)}`, and `visited` is `{brief(visited)}`",
        f"returns `{run.expected}`, and `visited` is `{brief(_calls(root))}`",
    )


def _has_noted(run: Run, states: list[Any]) -> bool:
    return list(map(str, run.args[2])) == list(map(str, states))


def _notes(states: Callable[[Any], list[Any]]) -> Callable[[Evidence], bool]:
    """A test for a mistake: the list always ends as `states(root)`."""
    return always(lambda run: _has_noted(run, states(run.args[1])))


EXERCISES: list[Exercise] = [
    Question(
        "return-order",
        "return_order",
        list("EHIFBCGDA"),
        hint="List all nine nodes. A leaf returns at once, and a parent after its last child.",
        why="Every node comes directly after the last of its children, and so the root is last.",
        mistakes=[
            Mistake(
                "order-of-calls",
                "this is the order in which the calls begin",
                "A call cannot return until all of its children have returned.",
                equals(list("ABEFHICDG")),
            ),
            Mistake(
                "level-by-level",
                "the tree is taken one level at a time",
                "A call finishes everything below its first move before it looks at its second.",
                equals(list("HIEFGBCDA")),
            ),
        ],
    ),
    Question(
        "call-stack",
        "stack_at_i",
        list("ABFI"),
        hint="Which calls have begun, and are still waiting for an answer? Include I itself.",
        why="The stack is always the path from the root to the current node.",
        mistakes=[
            Mistake(
                "finished-calls-kept",
                "calls that have returned are still counted",
                "A call leaves the stack when it returns. Only its value is kept, by its parent.",
                equals(list("ABEFHI")),
            ),
            Mistake(
                "stack-upside-down",
                "the newest call comes first",
                "These are the right calls, in reverse order. Begin with the root.",
                equals(list("IFBA")),
            ),
        ],
    ),
    MINIMAX,
    Coding(
        "visited-list",
        "noting_value",
        cases=_visit_cases,
        reference=lambda game, state, visited: minimax(game, state)[0],
        judge=_judge_visits,
        hint="Write a recursive function that returns the minimax value. Append the state in its "
        "first line, and pass the same list to each recursive call.",
        mistakes=[
            Mistake(
                "order-of-returns",
                "a state is appended when its call ends",
                "A parent is reached before its children. Where in the function is that moment?",
                _notes(_returns),
            ),
            Mistake(
                "only-leaves-noted",
                "only the leaves are appended",
                "Every call should append its own state.",
                _notes(_leaves),
            ),
            Mistake(
                "leaves-not-noted",
                "the leaves are missing from the list",
                "A leaf has a call too. Does that call return before it has appended its state?",
                _notes(lambda root: [node for node in _calls(root) if node.children]),
            ),
            Mistake(
                "root-not-noted",
                "the root is missing from the list",
                "Each call should append its own state, and not its child's.",
                _notes(lambda root: _calls(root)[1:]),
            ),
            Mistake(
                "list-not-shared",
                "the states are added to a different list",
                "`visited + [state]` makes a new list. Append to the one that you were given.",
                _notes(lambda root: []),
            ),
        ],
    ),
    Question(
        "min-root-bug",
        "suspect_returns",
        (-12, 1),
        hint="Give a pair, `(value, move)`. Which helper runs first? What do the leaves return?",
        why="The leaves return -3, -12 and -8. MIN takes the smallest, which is its worst move.",
        mistakes=[
            Mistake(
                "read-as-intended",
                "this is what a right search returns",
                "Follow the code. Who is `player`, and what is the first leaf's utility for them?",
                equals((3, 0)),
            ),
            Mistake(
                "negated-but-maximised",
                "the leaves are scored as the code scores them, but the wrong one is chosen",
                "Your leaf values are right. Which helper chooses among them, and how?",
                equals((-3, 0)),
            ),
            Mistake(
                "sign-dropped",
                "`suspect` does return this action, but the value that you give is MAX's",
                "The picture shows MAX's utility. What does `game.utility(state, player)` give?",
                equals((12, 1)),
            ),
        ],
    ),
    Coding(
        "min-root-mend",
        "score_leaf",
        cases=_leaf_cases,
        reference=lambda game, state, player: game.utility(state, MAX),
        hint="MAX's helper maximises and MIN's minimises. Whose utility must both use?",
        mistakes=[
            Mistake(
                "leaf-for-root-player",
                "leaves are scored for the player at the root",
                "When MIN is at the root, whose utility does MIN minimise?",
                like(lambda game, state, player: game.utility(state, player)),
            ),
            Mistake(
                "leaf-for-mover",
                "leaves are scored for a player who changes with the turn",
                "Values can be compared only if all are for one player. Which do you ask for?",
                like(lambda game, state, _: game.utility(state, game.to_move(state))),
            ),
            Mistake(
                "leaf-for-min",
                "leaves are scored for MIN",
                "Every value is MAX's utility, whoever moves.",
                like(lambda game, state, player: game.utility(state, MIN)),
            ),
        ],
    ),
]
