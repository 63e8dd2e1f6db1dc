"""Start here."""

from minimax_lessons.checking import Exercise, Question, equals
from minimax_lessons.course.tictactoe.player_mistakes import COUNTED_FROM_ONE, ROW_COLUMN_SWAPPED

EXERCISES: list[Exercise] = [
    Question(
        "first-block",
        "my_move",
        (1, 2),
        hint="Where would O play if it were O's turn? Give that square as `(row, col)`.",
        why="O was about to finish the middle row, and (1, 2) is the only move that stops it.",
        mistakes=[COUNTED_FROM_ONE.when(equals((2, 3))), ROW_COLUMN_SWAPPED.when(equals((2, 1)))],
    )
]
