"""What a search did, as plain data."""

from array import array
from collections.abc import Iterator, MutableSequence
from dataclasses import dataclass, field
from functools import cached_property
from math import inf
from typing import Any, NamedTuple

from minimax_lessons.game import MAX, AnyGame, GameError
from minimax_lessons.states import branches

NODE_LIMIT = 1_000_000


class Visit(NamedTuple):
    """One visited node. It is known by its path, since a state may be visited many times."""

    path: tuple[Any, ...]
    state: Any
    value: Any  # what the search returned here, or None if that could not be seen
    move: Any
    alpha: float | None  # the bounds that the node was given, if the search has them
    beta: float | None


class Simulation(NamedTuple):
    """One round of Monte Carlo tree search, with nodes as their places in the Trace."""

    selected: list[int]
    scores: dict[int, float]  # the UCB score of every child that selection compared
    path: list[int]  # `selected`, and the new node if there was one
    payoffs: tuple[float, ...]


@dataclass(repr=False, eq=False)
class Trace:
    """Every node that a search visited, in order. `len` counts them, and a loop gives Visits.

    The nodes are kept in columns, one entry a node, since there may be a million of them.
    """

    game: AnyGame
    algorithm: str  # the name of one of our searches, or "" for someone else's function
    value: Any = None
    move: Any = None
    remark: str = ""  # why values are missing, if they are
    _states: list[Any] = field(default_factory=list)
    _parents: MutableSequence[int] = field(default_factory=lambda: array("i"))
    _values: list[Any] = field(default_factory=list)
    _moves: list[Any] = field(default_factory=list)
    _windows: dict[int, tuple[float, float]] = field(default_factory=dict)
    _given_actions: list[Any] | None = None  # None: children came in the game's own order
    _reads: list[tuple[int, Any]] | None = None  # None: each leaf was read as it was visited
    _simulations: list[Simulation] = field(default_factory=list)

    def __len__(self) -> int:
        return len(self._states)

    def __iter__(self) -> Iterator[Visit]:
        return map(self._visit, range(len(self)))

    @property
    def leaves(self) -> list[Any]:
        """The values of the leaves, in the order that they were read."""
        if self._reads is not None:
            return [value for _, value in self._reads]
        visits = zip(self._states, self._values, strict=True)
        return [value for state, value in visits if self.game.is_terminal(state)]

    @property
    def best_line(self) -> list[Any]:
        """The actions of best play from the root, as far as a leaf or a chance node."""
        return [self._actions[node] for node in self._best_nodes()[1:]]

    def _best_nodes(self) -> list[int]:
        line = [0]
        while chosen := [
            child
            for child in self._children.get(line[-1], ())
            if self._actions[child] == self._moves[line[-1]]
        ]:
            line.append(chosen[0])
        return line

    def _visit(self, node: int) -> Visit:
        path, step = [], node
        while step:
            path.append(self._actions[step])
            step = self._parents[step]
        window = self._windows.get(node, (None, None))
        what = self._states[node], self._values[node], self._moves[node]
        return Visit(tuple(reversed(path)), *what, *window)

    @cached_property
    def _children(self) -> dict[int, list[int]]:
        children: dict[int, list[int]] = {}
        for node in range(1, len(self)):
            children.setdefault(self._parents[node], []).append(node)
        return children

    @cached_property
    def _actions(self) -> list[Any]:
        """The action that leads to each node."""
        if self._given_actions is not None:
            return self._given_actions
        actions: list[Any] = [None] * len(self)
        for node, children in self._children.items():
            options = branches(self.game, self._states[node])
            for child, (action, _) in zip(children, options, strict=False):
                actions[child] = action
        return actions

    @cached_property
    def _sizes(self) -> list[int]:
        """How many visited nodes each node has at or below it."""
        sizes = [1] * len(self)
        for node in range(len(self) - 1, 0, -1):
            sizes[self._parents[node]] += sizes[node]
        return sizes

    @cached_property
    def _bounds(self) -> dict[int, str]:
        """For alpha-beta: "≤" or "≥" at each node whose true value the leaves read leave open."""
        if self.algorithm != "alphabeta":
            return {}
        known = [(value, value) for value in self._values]
        for node in sorted(self._children, reverse=True):
            state, ranges = self._states[node], [known[child] for child in self._children[node]]
            if len(ranges) < len(branches(self.game, state)):
                ranges.append((-inf, inf))
            best = max if self.game.to_move(state) == MAX else min
            known[node] = best(low for low, _ in ranges), best(high for _, high in ranges)
        return {
            node: "≤" if self._values[node] == high else "≥"
            for node, (low, high) in enumerate(known)
            if low != high
        }

    def __repr__(self) -> str:
        return f"<Trace of {len(self):,} nodes: value {self.value!r}, move {self.move!r}>"


def too_many_nodes(limit: int) -> GameError:
    return GameError(
        f"The search has visited {limit:,} nodes, the limit of this trace, and is not done. "
        "Start from a later state, cut the game off with depth_limited, or raise max_nodes."
    )
