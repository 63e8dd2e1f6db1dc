"""Recording the package's own searches, by running a copy in which some names mean other things.

The copy of `minimax` has the same code, but in it the name `minimax` means `visit`, which adds a
node and then calls the copy. So the searches hold no recording code.
"""

import inspect
from collections.abc import Callable
from functools import wraps
from random import Random
from types import FunctionType
from typing import Any

from minimax_lessons.game import CHANCE, MAX, AnyGame
from minimax_lessons.search.checked import CHECKS, mcts
from minimax_lessons.search.mcts import MctsNode, back_up, select, ucb_scores
from minimax_lessons.tracing.nodes import Simulation, Trace, TraceNode, too_many_nodes


def rebound(search: Callable[..., Any], **names: Any) -> Callable[..., Any]:
    """A copy of a plain search, in which these global names have new meanings."""
    plain = inspect.unwrap(search)
    copy = FunctionType(plain.__code__, plain.__globals__ | names)
    copy.__kwdefaults__ = plain.__kwdefaults__
    return copy


def record_calls(
    search: Callable[..., Any], game: AnyGame, state: Any, limit: int, options: dict[str, Any]
) -> Trace:
    """Run a recursive search, and add a node for each of its calls."""
    nodes: list[TraceNode] = []
    current: TraceNode | None = None  # the node whose call is running
    last_action = None

    def result(state: Any, action: Any) -> Any:
        nonlocal last_action
        last_action = action
        return game.result(state, action)

    def visit(game: AnyGame, state: Any, **window: float) -> Any:
        nonlocal current
        if len(nodes) == limit:
            raise too_many_nodes(limit)
        parent = current
        node = current = TraceNode(state, parent, last_action)
        nodes.append(node)
        if parent:
            parent.children += (node,)
        if window:
            node.window = window["alpha"], window["beta"]
        node.value, node.move = answer = copy(game, state, **window)
        current = parent
        return answer

    @wraps(search)
    def start(checked_game: Any, state: Any, **window: float) -> Any:
        checked_game.result = result  # this wrapper of the game serves this run only
        return visit(checked_game, state, **window)

    copy = rebound(search, **{search.__name__: visit})
    window = (copy.__kwdefaults__ or {}) | options  # alpha and beta, if the search has them
    value, move = CHECKS[search].run(start, game, state, **window)
    return Trace(game, nodes, search.__name__, value, move)


def record_simulations(game: AnyGame, state: Any, limit: int, options: dict[str, Any]) -> Trace:
    """Run `mcts`, and note the tree that it grows and each of its simulations."""
    record = Trace(game, [], mcts.__name__)
    recorder = PhaseRecorder(record, limit)
    copy = rebound(mcts, select=recorder.select, back_up=recorder.back_up)
    record.value, record.move = CHECKS[mcts].run(copy, game, state, **options)
    recorder.finish(state)
    return record


class PhaseRecorder:
    """Replaces two of the phases of `mcts`, and notes what passes through them."""

    def __init__(self, record: Trace, limit: int) -> None:
        self.record, self.limit = record, limit
        self.copies: dict[MctsNode, TraceNode] = {}

    def select(self, game: AnyGame, root: MctsNode, weight: float, rng: Random) -> list[MctsNode]:
        path = select(game, root, weight, rng)
        self.selected = self.copy(path)
        self.scores = {
            self.copies[child]: score
            for node in path[:-1]
            if node.player is not None and node.player is not CHANCE
            for child, score in zip(
                node.children, ucb_scores(node, node.player, weight), strict=True
            )
        }
        return path

    def back_up(self, path: list[MctsNode], result: tuple[float, ...]) -> None:
        back_up(path, result)
        round_ = Simulation(self.selected, self.scores, self.copy(path), result)
        self.record.simulations.append(round_)

    def copy(self, path: list[MctsNode]) -> list[TraceNode]:
        """The trace's nodes for a path from the root. Those that are new are added."""
        parent = None
        for node in path:
            if node not in self.copies:
                if len(self.copies) == self.limit:
                    raise too_many_nodes(self.limit)
                self.copies[node] = TraceNode(node.state, parent, node.action)
                if parent:
                    parent.children += (self.copies[node],)
            parent = self.copies[node]
        return [self.copies[node] for node in path]

    def finish(self, state: Any) -> None:
        """Give each node its mean utility and its most visited move."""
        record = self.record
        if not self.copies:  # the game was already over
            record.nodes.append(TraceNode(state, value=record.value))
            return
        for node, copy in self.copies.items():
            copy.value = node.totals[MAX] / node.visits
            if node.children and node.player is not CHANCE:
                copy.move = max(node.children, key=lambda child: child.visits).action
            record.nodes.append(copy)
        record.root.move = record.move
        record.reads = [(round_.path[-1], round_.payoffs[MAX]) for round_ in record.simulations]
