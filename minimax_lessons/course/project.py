"""A team's own game and agent."""

from minimax_lessons.checking import Exercise

EXERCISES: list[Exercise] = []
