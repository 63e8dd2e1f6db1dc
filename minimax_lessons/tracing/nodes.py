"""What a search did: a tree of the nodes that it visited."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from math import inf
from typing import Any, NamedTuple

from minimax_lessons.game import MAX, AnyGame, GameError
from minimax_lessons.states import branches

NODE_LIMIT = 1_000_000


@dataclass(slots=True, eq=False, repr=False)
class TraceNode:
    """One visit to a state. A state that is reached in two ways has two nodes."""

    state: Any
    parent: TraceNode | None = None
    action: Any = None  # the action that leads here from the parent
    children: list[TraceNode] = field(default_factory=list)  # those visited, in that order
    value: Any = None  # what the search returned here, or None if that could not be seen
    move: Any = None
    window: tuple[float, float] | None = None  # the alpha and beta that this node was given

    @property
    def path(self) -> tuple[Any, ...]:
        """The actions that lead here from the root."""
        node, actions = self, []
        while node.parent:
            actions.append(node.action)
            node = node.parent
        return tuple(reversed(actions))

    def __repr__(self) -> str:
        return f"<TraceNode at {self.path}: value {self.value!r}, move {self.move!r}>"


class Visit(NamedTuple):
    """A node as one row of a table. A loop over a Trace gives these."""

    path: tuple[Any, ...]
    state: Any
    value: Any
    move: Any
    alpha: float | None
    beta: float | None


class Simulation(NamedTuple):
    """One round of Monte Carlo tree search."""

    selected: list[TraceNode]
    scores: dict[TraceNode, float]  # the UCB score of every child that selection compared
    path: list[TraceNode]  # `selected`, and the new node if there was one
    payoffs: tuple[float, ...]


@dataclass(eq=False, repr=False)
class Trace:
    """Every node that a search visited. `len` counts them."""

    game: AnyGame
    nodes: Sequence[TraceNode]  # in the order of their visits, so parents come before children
    algorithm: str = ""  # the name of the package's search, or "" for any other function
    value: Any = None
    move: Any = None
    remark: str = ""  # why values are missing, if they are
    is_followed: bool = True  # False if nothing is known of the nodes below the root
    reads: list[tuple[TraceNode, Any]] | None = None  # the leaves read, if not one for each visit
    simulations: list[Simulation] = field(default_factory=list)
    strict: bool = False  # True if the package's alpha-beta cut only when alpha > beta

    @property
    def root(self) -> TraceNode:
        return self.nodes[0]

    @property
    def leaves(self) -> list[Any]:
        """The values of the leaves, in the order that they were read."""
        if self.reads is not None:
            return [value for _, value in self.reads]
        return [node.value for node in self.nodes if self.game.is_terminal(node.state)]

    @property
    def best_nodes(self) -> list[TraceNode]:
        """The root and the nodes of best play below it, as far as a leaf or a chance node."""
        line = [self.root]
        while chosen := [child for child in line[-1].children if child.action == line[-1].move]:
            line.append(chosen[0])
        return line

    @property
    def best_line(self) -> list[Any]:
        """The actions of best play from the root."""
        return [node.action for node in self.best_nodes[1:]]

    @cached_property
    def sizes(self) -> dict[TraceNode, int]:
        """How many visited nodes each node has at or below it."""
        sizes = dict.fromkeys(self.nodes, 1)
        for node in reversed(self.nodes):
            if node.parent:
                sizes[node.parent] += sizes[node]
        return sizes

    @cached_property
    def bounds(self) -> dict[TraceNode, str]:
        """For the package's alpha-beta: "≤" or "≥" at each node whose value is only a bound."""
        if not (self.algorithm and self.root.window):
            return {}
        known: dict[TraceNode, tuple[float, float]] = {}  # the range of each node's true value
        for node in reversed(self.nodes):
            ranges = [known[child] for child in node.children]
            if not ranges:
                known[node] = node.value, node.value
                continue
            if len(ranges) < len(branches(self.game, node.state)):
                ranges.append((-inf, inf))  # a branch that was cut off could have any value
            best = max if self.game.to_move(node.state) == MAX else min
            known[node] = best(low for low, _ in ranges), best(high for _, high in ranges)
        return {
            node: "≤" if node.value == high else "≥"
            for node, (low, high) in known.items()
            if low != high
        }

    def final_window(self, node: TraceNode) -> tuple[float, float] | None:
        """For the package's alpha-beta: a node's alpha and beta as they stand when it returns."""
        if not (self.algorithm and node.window):
            return None
        alpha, beta = node.window
        if not node.children:
            return alpha, beta
        if self.game.to_move(node.state) == MAX:
            return max(alpha, node.value), beta
        return alpha, min(beta, node.value)

    def __len__(self) -> int:
        return len(self.nodes)

    def __iter__(self) -> Iterator[Visit]:
        for node in self.nodes:
            yield Visit(node.path, node.state, node.value, node.move, *node.window or (None, None))

    def __repr__(self) -> str:
        return f"<Trace of {len(self):,} nodes: value {self.value!r}, move {self.move!r}>"


def too_many_nodes(limit: int) -> GameError:
    return GameError(
        f"The search has visited {limit:,} nodes, the limit of this trace, and is not done. "
        "Start from a later state, cut the game off with depth_limited, or raise max_nodes."
    )
