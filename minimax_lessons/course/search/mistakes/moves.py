"""Mistakes that leave the value right and the move wrong."""

from minimax_lessons.checking import Evidence, Mistake, Position
from minimax_lessons.course.search.cases import Stage
from minimax_lessons.course.search.judging import Attempt
from minimax_lessons.course.search.sampling import either, every, failed_stage, given, wrong_moves
from minimax_lessons.course.search.wrong_searches import SIGN


def _of_players_at_fault(evidence: Evidence) -> list[Attempt]:
    """The attempts whose root player has made a wrong move. The other's loop may be right."""
    attempts = evidence.once(wrong_moves)
    players = {a.tree.player for a in attempts if not a.is_right}
    return [a for a in attempts if a.tree.player in players]


def _index_or_label_on_a_board(evidence: Evidence) -> bool:
    """On a tree, an action is its own index. Only a board shows the difference."""
    move = Attempt(evidence.failure).move
    return failed_stage(evidence) is Stage.BOARD and isinstance(move, int | str)


def _plays_worst(attempt: Attempt) -> bool:
    sign = SIGN[attempt.tree.player]
    worst = min(attempt.options.values(), key=lambda value: sign * value)
    return attempt.played(*attempt.moves_worth(worst))


def _plays_replies(attempts: list[Attempt]) -> bool:
    """Whether each wrong move could come from a call below the root, and one is illegal there."""
    wrong = [a for a in attempts if not a.is_right]
    return (
        any(not a.played(*a.order) for a in wrong)
        and any(a.move is not None for a in wrong)
        and all(a.played(None, *range(_most_moves_below(a.tree))) for a in wrong)
    )


def _most_moves_below(root: Position) -> int:
    return max(len(node.children) for node, depth in root.walk() if depth)


MOVES = [
    Mistake(
        "move-not-kept",
        "the value is right, but the move that gives it is not kept",
        "When the best value changes, store the action that this call played, not the move that "
        "the recursive call returned. Check this for both players.",
        either(
            every(_of_players_at_fault, lambda a: a.played(a.order[0])),
            every(_of_players_at_fault, lambda a: a.move is None),
        ),
    ),
    Mistake(
        "move-not-an-action",
        "a state, a label, a value or a list index is returned as the move",
        "The move must be one of the items of `game.actions(state)`.",
        either(
            _index_or_label_on_a_board,
            every(
                _of_players_at_fault,
                lambda a: isinstance(a.move, Position | str) or a.played(a.value),
            ),
        ),
    ),
    Mistake(
        "last-move-returned",
        "the move returned is the last one tried",
        "After a loop, its variable holds the last move. When should the best move be stored?",
        every(_of_players_at_fault, lambda a: a.played(a.order[-1])),
    ),
    Mistake(
        "childs-move-returned",
        "the move returned comes from deeper in the tree",
        "The recursive call returns the opponent's reply. Keep the action that this call played.",
        given(wrong_moves, _plays_replies),
    ),
]
WORST_MOVE = Mistake(
    "worst-move",
    "the value is right, but the move is the one that the opponent would pick",
    "The move must be chosen by the same comparison as the value.",
    every(_of_players_at_fault, _plays_worst),
)
