"""`trace`, and how it records the package's own searches: by running a rewired copy of them."""

from array import array
from collections.abc import Callable
from functools import partial
from itertools import count
from math import inf
from typing import Any

from minimax_lessons.arguments import require_count, require_game
from minimax_lessons.game import CHANCE, MAX, AnyGame, GameError
from minimax_lessons.search import mcts as phases
from minimax_lessons.search.guards import rewired
from minimax_lessons.tracing.record import NODE_LIMIT, Simulation, Trace, too_many_nodes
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
    record = Trace(game, name)
    if name == "mcts":
        recorder = PhaseRecorder(record, max_nodes)
        copy = rewired(search, select=recorder.select, back_up=recorder.back_up)
        record.value, record.move = copy(game, state, **options)
        recorder.finish(state)
        return record
    columns = Columns(record, max_nodes)
    if name == "alphabeta":
        options = {"alpha": -inf, "beta": inf} | options
    copy = rewired(search, columns.with_windows if name == "alphabeta" else columns.recording)
    record.value, record.move = copy(game, state, **options)
    columns.trim()
    return record


class Columns:
    """Fills a Trace's columns. They grow in blocks, which is quicker than node by node."""

    BLOCK = 4096

    def __init__(self, record: Trace, limit: int) -> None:
        self.record, self.limit = record, limit
        self.numbers = count()

    def recording(self, search: Callable[..., Any]) -> Callable[..., Any]:
        """`search`, but noting each call and its answer."""
        record, numbers = self.record, self.numbers
        states, parents = record._states, record._parents
        values, moves = record._values, record._moves
        current, room = -1, 0

        def visit(game: AnyGame, state: Any) -> Any:
            nonlocal current, room
            parent = current
            node = current = next(numbers)
            if node == room:
                room = self.grow()
            states[node] = state
            parents[node] = parent
            values[node], moves[node] = answer = search(game, state)
            current = parent
            return answer

        return visit

    def with_windows(self, search: Callable[..., Any]) -> Callable[..., Any]:
        """As `recording`, and noting the alpha and beta of each call."""
        windows = self.record._windows

        def within_window(game: AnyGame, state: Any) -> Any:
            alpha, beta = windows[len(windows) - 1]
            return search(game, state, alpha=alpha, beta=beta)

        def visit(game: AnyGame, state: Any, *, alpha: float, beta: float) -> Any:
            windows[len(windows)] = alpha, beta
            return recorded(game, state)

        recorded = self.recording(within_window)
        return visit

    def grow(self) -> int:
        record = self.record
        more = min(self.BLOCK, self.limit - len(record))
        if not more:
            raise too_many_nodes(self.limit)
        for column in record._states, record._values, record._moves:
            column.extend([None] * more)
        record._parents.extend(array("i", [0]) * more)
        return len(record)

    def trim(self) -> None:
        record, used = self.record, next(self.numbers)
        for column in record._states, record._parents, record._values, record._moves:
            del column[used:]


class PhaseRecorder:
    """Stands in for two of the phases of `mcts`, and notes what passes through them."""

    def __init__(self, record: Trace, limit: int) -> None:
        self.record, self.limit = record, limit
        self.places: dict[phases.Node, int] = {}

    def select(self, game: AnyGame, root: phases.Node, weight: float, rng: Any) -> Any:
        path = phases.select(game, root, weight, rng)
        self.selected = self._number(path)
        self.scores = {
            self.places[child]: score
            for node in path[:-1]
            if isinstance(node.player, int)
            for child, score in zip(
                node.children, phases.ucb_scores(node, node.player, weight), strict=True
            )
        }
        return path

    def back_up(self, path: list[phases.Node], result: tuple[float, ...]) -> None:
        phases.back_up(path, result)
        round_ = Simulation(self.selected, self.scores, self._number(path), result)
        self.record._simulations.append(round_)

    def _number(self, path: list[phases.Node]) -> list[int]:
        parent = -1
        for node in path:
            if node not in self.places:
                if len(self.places) >= self.limit:
                    raise too_many_nodes(self.limit)
                self.places[node] = len(self.places)
                self.record._parents.append(parent)
            parent = self.places[node]
        return [self.places[node] for node in path]

    def finish(self, state: Any) -> None:
        record, nodes = self.record, list(self.places)
        if not nodes:  # the game was already over
            record._states, record._values, record._moves = [state], [record.value], [None]
            record._parents.append(-1)
            return
        record._states = [node.state for node in nodes]
        record._given_actions = [node.action for node in nodes]
        record._values = [node.totals[MAX] / node.visits for node in nodes]
        record._moves = [
            max(node.children, key=lambda child: child.visits).action
            if node.children and node.player is not CHANCE
            else None
            for node in nodes
        ]
        record._moves[0] = record.move
        record._reads = [(round_.path[-1], round_.payoffs[MAX]) for round_ in record._simulations]
