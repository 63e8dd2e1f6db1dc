"""Which of the student's functions makes a search wrong. Where that is unclear, none is named."""

from minimax_lessons.checking import Evidence, Location, Run, deepest_wrong
from minimax_lessons.course.search.judging import Attempt
from minimax_lessons.course.search.locating.bounds import cuts_wrongly, of_cut, of_first_bounds
from minimax_lessons.course.search.locating.errors import of_error
from minimax_lessons.course.search.locating.helpers import breaks_a_rule, compares_wrongly
from minimax_lessons.course.search.locating.search_calls import SearchCalls
from minimax_lessons.course.search.locating.tables import of_table
from minimax_lessons.course.search.locating.wrong_values import (
    of_comparison,
    of_move,
    of_rule,
    of_value,
)


def locate(evidence: Evidence, run: Run) -> Location | None:
    calls = evidence.calls(run.case)
    if len(calls) != 1 or not run.error and Attempt(run).is_right:
        return None
    search = SearchCalls(calls[0], Attempt(run))
    if broken := next((call for call in search.calls if breaks_a_rule(search, call)), None):
        return of_rule(search, broken)
    if broken := next((call for call in search.calls if compares_wrongly(search, call)), None):
        return of_comparison(broken)
    if broken := next((call for call in search.calls if cuts_wrongly(search, call)), None):
        return of_cut(search, broken)
    if location := of_table(search) or of_first_bounds(search):
        return location
    if run.error:
        return of_error(search, run.error)
    call = deepest_wrong(search.entry, search.judge)
    return of_value(search, call) if search.judge(call) else of_move(search)
