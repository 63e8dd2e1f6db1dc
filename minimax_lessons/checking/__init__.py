"""How any exercise is checked. The course's exercises use this, and so can an instructor's."""

from minimax_lessons.checking.coding import Coding
from minimax_lessons.checking.equality import same_items, same_value
from minimax_lessons.checking.evidence import Case, Evidence, Fault, Run
from minimax_lessons.checking.examples import check_examples, example
from minimax_lessons.checking.influences import (
    fields,
    is_own_error,
    kept_values,
    parts_of,
    pieces,
    sets,
    uses_unseen_work,
)
from minimax_lessons.checking.limits import TooSlow
from minimax_lessons.checking.locating import blame, bound_names, deepest_wrong
from minimax_lessons.checking.mistakes import MISSING_RETURN, always, at_failure, like, raises
from minimax_lessons.checking.pictures import draw_moves
from minimax_lessons.checking.question import Question, equals
from minimax_lessons.checking.verdict import Exercise, Location, Mistake, Verdict, brief, show
from minimax_lessons.drawing.notation import number
from minimax_lessons.drawing.progress import progress_bar
from minimax_lessons.formats.position import Position
from minimax_lessons.games.wrapper import GameWrapper
from minimax_lessons.tracing.calls import Call
from minimax_lessons.tracing.snapshots import Described, as_grid

__all__ = [
    "Exercise", "Question", "Coding", "Verdict", "show", "check_examples", "example",
    "Case", "Run", "Fault", "Evidence", "TooSlow",
    "Mistake", "MISSING_RETURN", "like", "always", "at_failure", "raises", "equals",
    "same_value", "same_items", "brief", "number", "draw_moves", "progress_bar",
    "Call", "Location", "blame", "deepest_wrong", "bound_names", "as_grid", "Described",
    "fields", "parts_of", "pieces", "sets", "is_own_error", "kept_values", "uses_unseen_work",
    "GameWrapper", "Position",
]  # fmt: skip
