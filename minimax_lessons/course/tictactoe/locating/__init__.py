"""Which of the student's functions makes a player wrong. Where that is unclear, none is named.

The calls are checked in the order in which they depend on each other: the helpers, the boards
that the search visits, its scores, and then the choice of a move.
"""

from minimax_lessons.checking import Evidence, Location, Run, is_own_error
from minimax_lessons.course.tictactoe.locating import wrong_boards, wrong_moves, wrong_results
from minimax_lessons.course.tictactoe.locating.player_calls import PlayerCalls


def locate(evidence: Evidence, run: Run) -> Location | None:
    player = evidence.once(PlayerCalls)
    if not player.runs:
        return None
    has_broken_board = any(call in player.garbled for call in player.runs[0].walk())
    may_be_from_the_board = has_broken_board and isinstance(run.error, IndexError)
    is_plain_error = is_own_error(run.error) and not may_be_from_the_board
    if is_plain_error and (location := wrong_moves.of_error(player, run)):
        return location
    if location := wrong_boards.of_lost_marks(player):
        return location
    if call := player.first_wrong_helper():
        return wrong_results.of_helper(player, call)
    if location := wrong_boards.of_change(player) or wrong_boards.of_one_mark_for_both(player):
        return location
    if call := player.first_impossible():
        return wrong_boards.of_impossible(player, call)
    if call := player.first_wrong_score():
        return wrong_results.of_score(player, call)
    if run.error:
        return wrong_moves.of_error(player, run)
    return wrong_moves.of_choice(player) if player.chose_badly(run.result) else None
