"""`trace`, and how it records the package's own searches: by running a rewired copy of them."""

from collections.abc import Callable
from functools import partial
from math import inf
from typing import Any

from minimax_lessons.arguments import require_count, require_game
from minimax_lessons.game import CHANCE, MAX, AnyGame, GameError
from minimax_lessons.search import mcts as phases
from minimax_lessons.search.guards import rewired
from minimax_lessons.states import branches
from minimax_lessons.tracing.record import NODE_LIMIT, Simulation, Trace, TraceNode, too_many_nodes
from minimax_lessons.tracing.watcher import watch

SELF_RECURSIVE = {"minimax", "alphabeta", "negamax", "expectimax", "maxn"}


def trace(
    search: Callable[..., Any],
    game: AnyGame,
    state: Any = None,
    *,
    max_nodes: int = NODE_LIMIT,
    **options: Any,
) -> Trace:
    """Run `search(game, state, **options)` and record every node that it visits.

    The search may be the package's or your own, unchanged. `state` defaults to `game.initial`.
    """
    if not callable(search):
        raise GameError("The first argument is the search itself, as in trace(minimax, game).")
    require_game(game)
    require_count("max_nodes", max_nodes)
    state = game.initial if state is None else state
    if isinstance(search, partial) and not search.args:
        options = search.keywords | options
        search = search.func
    is_ours = str(getattr(search, "__module__", "")).startswith("minimax_lessons.search.")
    name = search.__name__ if is_ours else ""
    if name not in SELF_RECURSIVE | {"mcts"}:
        return watch(partial(search, **options), game, state, max_nodes, follow_calls=not name)
    record = Trace(game, [], name)
    if name == "mcts":
        recorder = PhaseRecorder(record, max_nodes)
        copy = rewired(search, select=recorder.select, back_up=recorder.back_up)
        record.value, record.move = copy(game, state, **options)
        recorder.finish(state)
        return record
    if name == "alphabeta":
        options = {"alpha": -inf, "beta": inf} | options
    copy = rewired(search, partial(recording, record.nodes, max_nodes))
    record.value, record.move = copy(game, state, **options)
    for node in record.nodes:
        for child, (action, _) in zip(node.children, branches(game, node.state), strict=False):
            child.action = action
    return record


def recording(nodes: list[TraceNode], limit: int, search: Callable[..., Any]) -> Any:
    """`search`, but adding a node for each call."""
    current: TraceNode | None = None

    def visit(game: AnyGame, state: Any, **window: float) -> Any:
        nonlocal current
        if len(nodes) == limit:
            raise too_many_nodes(limit)
        node = current = TraceNode(state, current)
        nodes.append(node)
        if node.parent:
            node.parent.children += (node,)
        if window:
            node.window = window["alpha"], window["beta"]
        node.value, node.move = answer = search(game, state, **window)
        current = node.parent
        return answer

    return visit


class PhaseRecorder:
    """Stands in for two of the phases of `mcts`, and notes what passes through them."""

    def __init__(self, record: Trace, limit: int) -> None:
        self.record, self.limit = record, limit
        self.copies: dict[phases.Node, TraceNode] = {}

    def select(self, game: AnyGame, root: phases.Node, weight: float, rng: Any) -> Any:
        path = phases.select(game, root, weight, rng)
        self.selected = self.copy(path)
        self.scores = {
            self.copies[child]: score
            for node in path[:-1]
            if node.player is not None and node.player is not CHANCE
            for child, score in zip(
                node.children, phases.ucb_scores(node, node.player, weight), strict=True
            )
        }
        return path

    def back_up(self, path: list[phases.Node], result: tuple[float, ...]) -> None:
        phases.back_up(path, result)
        round_ = Simulation(self.selected, self.scores, self.copy(path), result)
        self.record.simulations.append(round_)

    def copy(self, path: list[phases.Node]) -> list[TraceNode]:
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
