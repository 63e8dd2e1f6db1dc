"""The algorithm."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from minimax_lessons.checking import Exercise, same_value
from minimax_lessons.checking.verdict import Mistake
from minimax_lessons.course.search.exercises import MINIMAX
from minimax_lessons.drawing.picture import draw
from minimax_lessons.exercises.calling import Caller, brief
from minimax_lessons.exercises.coding import Case, Coding, Fault
from minimax_lessons.exercises.question import Question
from minimax_lessons.formats.position import Position
from minimax_lessons.game import MAX, MIN
from minimax_lessons.games.tree import GameTree
from minimax_lessons.search.checked import minimax

LEVEL_BY_LEVEL = Mistake(
    "level-by-level",
    "the tree is taken one level at a time",
    "A call finishes everything below its first move before it looks at its second.",
)
ORDER_OF_CALLS = Mistake(
    "order-of-calls",
    "this is the order in which the calls begin",
    "A call cannot return until all of its children have.",
)
ORDER_OF_RETURNS = Mistake(
    "order-of-returns",
    "a state is noted when its call ends",
    "A parent is reached before its children. Where in the function is that moment?",
)
FINISHED_CALLS = Mistake(
    "finished-calls-kept",
    "calls that have returned are still counted",
    "A call leaves the stack when it returns. Only its value lives on, in its parent.",
)
UPSIDE_DOWN = Mistake(
    "stack-upside-down", "the newest call comes first", "Those are the calls. Begin with the root."
)
LEAVES_MISSED = Mistake(
    "leaves-not-noted",
    "the leaves are left out",
    "A leaf gets a call too. Does that call return before it has noted its state?",
)
ONLY_LEAVES = Mistake(
    "only-leaves-noted", "only the leaves are noted", "Every call should note its own state."
)
ROOT_MISSED = Mistake(
    "root-not-noted", "the root is left out", "Let each call note its own state, not its child's."
)
LIST_NOT_SHARED = Mistake(
    "list-not-shared",
    "the caller's list is not the one that grows",
    "`visited + [state]` makes a new list. Every call must append to the one that it was given.",
)
AS_INTENDED = Mistake(
    "read-as-intended",
    "this is what a right search returns",
    "Follow the code as it is written. What is `player`, and what is the first leaf worth to them?",
)
SIGN_DROPPED = Mistake(
    "sign-dropped",
    "the move is right, but the value is MAX's",
    "The leaves are drawn with MAX's utility. What does `game.utility(state, player)` give?",
)
LEAF_FOR_MOVER = Mistake(
    "leaf-for-mover",
    "leaves are scored for a player who changes with the turn",
    "Values can be compared only if they are all one player's. Whose utility do you ask for?",
)
LEAF_FOR_ROOT = Mistake(
    "leaf-for-root-player",
    "leaves are scored for the player at the root",
    "When MIN is at the root, whose utility is MIN then making as small as it can?",
)
LEAF_FOR_MIN = Mistake(
    "leaf-for-min", "leaves are scored for MIN", "Every value is MAX's utility, whoever moves."
)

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


def _calls(state: Position) -> list[Position]:
    return [node for node, _ in state.walk()]


def _returns(state: Position) -> list[Position]:
    return [node for child in state.children for node in _returns(child)] + [state]


def _leaves(state: Position) -> list[Position]:
    return [node for node in _calls(state) if not node.children]


WRONG_LISTS: dict[Mistake, Callable[[Position], list[Position]]] = {
    ORDER_OF_RETURNS: _returns,
    ONLY_LEAVES: _leaves,
    LEAVES_MISSED: lambda root: [node for node in _calls(root) if node.children],
    ROOT_MISSED: lambda root: _calls(root)[1:],
    LIST_NOT_SHARED: lambda root: [],
}


class Visits(Coding):
    """The answer returns a value, and also fills the list that it is given."""

    def judge(self, case: Case, args: tuple[Any, ...], result: Any) -> Fault | None:
        game, state, visited = args
        value, wanted = self.reference(game, state)[0], _calls(state)
        if same_value(result, value) and _names(visited) == _names(wanted):
            return None
        return Fault(
            f"returns `{brief(result)}`, and `visited` is `{brief(visited)}`",
            f"returns `{value}`, and `visited` is `{brief(wanted)}`",
        )

    def name(self, answer: Any, cases: list[Case], caller: Caller) -> Mistake | None:
        calls = [case.arguments() for case in cases]
        if any(caller.call(answer, *args).error for args in calls):
            return None
        for mistake, model in WRONG_LISTS.items():
            if all(_names(visited) == _names(model(state)) for _, state, visited in calls):
                return mistake
        return None


def _names(states: list[Any]) -> list[str]:
    return list(map(str, states))


NEGATED_BUT_MAXIMISED = Mistake(
    "negated-but-maximised",
    "the leaves are scored as the code scores them, but the wrong one is chosen",
    "Your leaf values are right. Now which helper chooses among them, and what does it prefer?",
)

EXERCISES: list[Exercise] = [
    Question(
        "return-order",
        "return_order",
        list("EHIFBCGDA"),
        hint="List all nine nodes. A leaf returns at once, and a parent after its last child.",
        why="Every node comes straight after the last of its children, and so the root is last.",
        wrong=[(list("ABEFHICDG"), ORDER_OF_CALLS), (list("HIEFGBCDA"), LEVEL_BY_LEVEL)],
    ),
    Question(
        "call-stack",
        "stack_at_i",
        list("ABFI"),
        hint="Which calls have begun, and are still waiting for an answer? Include I itself.",
        why="The stack is always the path from the root to the node in hand.",
        wrong=[(list("ABEFHI"), FINISHED_CALLS), (list("IFBA"), UPSIDE_DOWN)],
    ),
    MINIMAX,
    Visits(
        "visited-list",
        "noting_value",
        cases=_visit_cases,
        reference=minimax,
        hint="Start from `value`. Note the state first of all, and pass the same list down.",
    ),
    Question(
        "min-root-bug",
        "suspect_returns",
        (-12, 1),
        hint="Give a pair, `(value, move)`. Which helper runs first? What do the leaves return?",
        why="The leaves come back as -3, -12 and -8, and MIN takes the smallest: its worst move.",
        wrong=[((3, 0), AS_INTENDED), ((-3, 0), NEGATED_BUT_MAXIMISED), ((12, 1), SIGN_DROPPED)],
    ),
    Coding(
        "min-root-mend",
        "score_leaf",
        cases=_leaf_cases,
        reference=lambda game, state, player: game.utility(state, MAX),
        hint="MAX's helper maximises and MIN's minimises. Whose utility suits both?",
        models={
            LEAF_FOR_ROOT: lambda game, state, player: game.utility(state, player),
            LEAF_FOR_MOVER: lambda game, state, _: game.utility(state, game.to_move(state)),
            LEAF_FOR_MIN: lambda game, state, player: game.utility(state, MIN),
        },
    ),
]
