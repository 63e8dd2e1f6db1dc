"""Start here."""

from minimax_lessons.checking import Exercise
from minimax_lessons.course.tictactoe.best_move import COUNTED_FROM_ONE, ROW_COLUMN_SWAPPED
from minimax_lessons.exercises.question import Question

EXERCISES: list[Exercise] = [
    Question(
        "first-block",
        "my_move",
        (1, 2),
        hint="Where would O play next, if it could? Give that square as `(row, col)`.",
        why="O was about to finish the middle row, and (1, 2) is the only move that stops it.",
        wrong=[((2, 3), COUNTED_FROM_ONE), ((2, 1), ROW_COLUMN_SWAPPED)],
    )
]
