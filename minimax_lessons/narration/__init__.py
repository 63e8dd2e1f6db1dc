"""Explaining a trace step by step, with sentences, pseudocode and changes to its picture."""

from minimax_lessons.narration.any_function import narrate_function
from minimax_lessons.narration.depth_first import narrate_calls
from minimax_lessons.narration.monte_carlo import narrate_simulations
from minimax_lessons.narration.walkthrough import Walkthrough
from minimax_lessons.tracing.call_tree import CallTree
from minimax_lessons.tracing.nodes import Trace


def narrate(record: Trace | CallTree, bounds: str = "given") -> Walkthrough:
    """The steps of any recorded search."""
    if isinstance(record, CallTree):
        return narrate_function(record)
    if record.algorithm == "mcts":
        return narrate_simulations(record)
    return narrate_calls(record, bounds)
