"""Recording the package's own searches, by redirecting their recursive calls.

The copy of `minimax` has the same code, but in it the name `minimax` means `visit`, which notes
the call and then calls the copy. So the searches hold no recording code.
"""

import inspect
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property, wraps
from random import Random
from types import FunctionType
from typing import Any

from minimax_lessons.game import CHANCE, MAX, AnyGame
from minimax_lessons.search.checked import CHECKS, mcts
from minimax_lessons.search.mcts import MctsNode, back_up, select, ucb_scores
from minimax_lessons.states import branches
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
    """Run a recursive search, and note each of its calls."""
    calls = Calls(game)
    states, parents, windows = calls.states, calls.parents, calls.windows
    values, moves = calls.values, calls.moves
    current = -1  # the number of the call that is running

    @wraps(search)
    def visit(
        game: AnyGame, state: Any, alpha: Any = None, beta: Any = None, strict: bool = False
    ) -> Any:
        nonlocal current
        parent = current
        current = len(states)
        if current == limit:
            raise too_many_nodes(limit)
        states.append(state)
        parents.append(parent)
        values.append(None)
        moves.append(None)
        if alpha is None:
            answer = search_node(game, state)
        else:
            windows[current] = alpha, beta
            answer = search_node(game, state, alpha=alpha, beta=beta, strict=strict)
        values[current], moves[current] = answer
        current = parent
        return answer

    search_node = rebound(search, **{search.__name__: visit})
    options = (search_node.__kwdefaults__ or {}) | options  # alpha and beta, if the search has them
    value, move = CHECKS[search].run(visit, game, state, **options)  # checks, then visits the root
    return Trace(game, calls, search.__name__, value, move, strict=bool(options.get("strict")))


class Calls(Sequence[TraceNode]):
    """The calls of a search, numbered from 0 in the order that they began.

    They become nodes when one is first read, since making the nodes takes longer than the search.
    """

    def __init__(self, game: AnyGame) -> None:
        self.game = game
        self.states: list[Any] = []
        self.parents: list[int] = []
        self.values: list[Any] = []
        self.moves: list[Any] = []
        self.windows: dict[int, tuple[float, float]] = {}

    @cached_property
    def nodes(self) -> list[TraceNode]:
        nodes = [TraceNode(state) for state in self.states]
        for number, node in enumerate(nodes):
            node.value, node.move = self.values[number], self.moves[number]
            node.window = self.windows.get(number)
            if number:
                node.parent = nodes[self.parents[number]]
                node.parent.children.append(node)
        for node in nodes:  # the searches try the actions in the game's own order
            ways = branches(self.game, node.state) if node.children else []
            for child, (action, _) in zip(node.children, ways, strict=False):
                child.action = action
        return nodes

    def __len__(self) -> int:
        return len(self.states)

    def __getitem__(self, index: Any) -> Any:
        return self.nodes[index]

    def __iter__(self) -> Iterator[TraceNode]:
        return iter(self.nodes)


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
                    parent.children.append(self.copies[node])
            parent = self.copies[node]
        return [self.copies[node] for node in path]

    def finish(self, state: Any) -> None:
        """Give each node its mean utility and its most visited move."""
        record = self.record
        if not self.copies:  # the game was already over
            record.nodes = [TraceNode(state, value=record.value)]
            return
        for node, copy in self.copies.items():
            copy.value = node.totals[MAX] / node.visits
            if node.children and node.player is not CHANCE:
                copy.move = max(node.children, key=lambda child: child.visits).action
        record.nodes = list(self.copies.values())
        record.root.move = record.move
        record.reads = [(round_.path[-1], round_.payoffs[MAX]) for round_ in record.simulations]
