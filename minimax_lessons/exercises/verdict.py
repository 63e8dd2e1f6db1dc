"""Where release 1.0 kept this class."""

from minimax_lessons.checking import Mistake

__all__ = ["Mistake"]
