"""Recording a user's search, whatever its style, without changing it.

The run is followed in two ways. A wrapper around the game sees every node and leaf that is
asked about, but no returned values. A profile hook sees what each call returned, but only if the
search makes a call for each node. Values are reported only when the two agree.
"""

import inspect
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from numbers import Real
from types import FrameType
from typing import Any

from minimax_lessons.game import MAX, AnyGame, Player
from minimax_lessons.games.wrapper import GameWrapper
from minimax_lessons.search.full_stack import explain_full_stack
from minimax_lessons.states import branches, payoffs
from minimax_lessons.tracing.nodes import Trace, TraceNode, too_many_nodes
from minimax_lessons.tracing.profiling import profiled

NOT_STATES = {"action", "move", "depth", "ply", "plies", "alpha", "beta", "player", "sign"}


@dataclass(eq=False)
class Seen:
    """A node that the search has made with `result`, and may or may not go on to visit."""

    state: Any
    parent: "Seen | None" = None
    action: Any = None
    children: dict[Any, "Seen"] = field(default_factory=dict)
    index: int | None = None  # its place in the order of visits
    called: bool = False  # whether a function has been called on it since it was made
    returned: Any = None
    window: tuple[float, float] | None = None


class Follower(GameWrapper):
    """The wrapper around the game. Its `hook` is the profile hook."""

    def __init__(self, game: AnyGame, state: Any, limit: int) -> None:
        super().__init__(game)
        self.limit = limit
        self.root = Seen(state, index=0)
        self.visited = [self.root]
        self.newest = {id(state): self.root}
        self.reads: list[Seen] = []
        self.calls: list[tuple[FrameType | None, Seen | None]] = [(None, self.root)]
        self.calls_match_nodes = True

    def to_move(self, state: Any) -> Player:
        self.asked_about(state)
        return self.game.to_move(state)

    def actions(self, state: Any) -> Sequence[Any]:
        self.asked_about(state)
        return self.game.actions(state)

    def is_terminal(self, state: Any) -> bool:
        self.asked_about(state)
        return self.game.is_terminal(state)

    def utility(self, state: Any, player: int) -> float:
        if (leaf := self.asked_about(state)) and self.reads[-1:] != [leaf]:
            self.reads.append(leaf)
        return self.game.utility(state, player)

    def result(self, state: Any, action: Any) -> Any:
        after = self.game.result(state, action)
        if node := self.asked_about(state):
            key = tuple(action) if isinstance(action, list) else action
            child = node.children.setdefault(key, Seen(after, node, key))
            child.state, child.called = after, False
            self.newest[id(after)] = child
        return after

    def asked_about(self, state: Any) -> Seen | None:
        """The node that the search means by `state`, which now counts as visited."""
        here = next(node for _, node in reversed(self.calls) if node)
        node = here if here.state is state else self.newest.get(id(state))
        if node is None or node.state is not state:
            self.calls_match_nodes = False
            return None
        if here is not node and here is not node.parent and node is not here.parent:
            self.calls_match_nodes = False
        return self.visit(node)

    def visit(self, node: Seen) -> Seen:
        if node.index is None:
            if len(self.visited) >= self.limit:
                raise too_many_nodes(self.limit)
            node.index = len(self.visited)
            self.visited.append(node)
        return node

    def hook(self, frame: FrameType, event: str, returned: Any) -> None:
        top, here = self.calls[-1]
        if event == "return" and frame is top:
            self.calls.pop()
            if here and _holds_a_value(returned):
                here.returned = returned
            elif here:
                here.called = False  # that was a helper, such as is_over(state)
        elif event == "call" and here and not frame.f_code.co_flags & inspect.CO_GENERATOR:
            if frame.f_globals is globals():
                self.calls.append((frame, None))  # ignore whatever the game itself calls
            else:
                self.enter(frame, here)

    def enter(self, frame: FrameType, here: Seen) -> None:
        """If this call is about a child of the current node, make that the current node."""
        code, local = frame.f_code, frame.f_locals
        names = set(code.co_varnames[: code.co_argcount + code.co_kwonlyargcount]) - NOT_STATES
        given = {id(local.get(name)) for name in names}
        children = [child for child in here.children.values() if id(child.state) in given]
        node = min(children, key=lambda child: child.called, default=None)
        if node:
            node.called = True
            self.calls.append((frame, self.visit(node)))
        elif id(here.state) in given:
            node = here
        bounds: Any = local.get("alpha"), local.get("beta")
        if node and not node.window and all(isinstance(bound, Real) for bound in bounds):
            node.window = bounds


def follow_search(
    search: Callable[..., Any], game: AnyGame, state: Any, limit: int, *, follow_calls: bool
) -> Trace:
    """Run any function of `(game, state)` and record what can be seen of it."""
    game.require_state(state)
    follower = Follower(game, state, limit)
    try:
        answer = profiled(follower.hook if follow_calls else None, search, follower, state)
    except RecursionError as error:
        raise explain_full_stack(game, error) from None

    nodes = {seen: TraceNode(seen.state, action=seen.action) for seen in follower.visited}
    for seen, node in nodes.items():
        if seen.parent:
            node.parent = nodes[seen.parent]
            node.parent.children.append(node)
    vectors = isinstance(answer, tuple | list) and isinstance(next(iter(answer), 0), tuple | list)
    record = Trace(game, list(nodes.values()))
    is_move = isinstance(answer, tuple) and any(answer == a for a, _ in branches(game, state))
    record.value, record.move = (None, answer) if is_move else _value_and_move(answer, vectors)
    record.reads = [
        (nodes[leaf], payoffs(game, leaf.state) if vectors else game.utility(leaf.state, MAX))
        for leaf in follower.reads
        if game.is_terminal(leaf.state)
    ]
    if follow_calls and follower.calls_match_nodes:
        for seen, node in nodes.items():
            node.value, node.move = _value_and_move(seen.returned, vectors)
            node.window = seen.window
    else:
        record.remark = (
            "This search does not make one call for each node, so the values that it worked out "
            "could not be seen. Only the leaves that it read, and its answer, are shown."
        )
    record.root.value, record.root.move = record.value, record.move
    return record


def _holds_a_value(returned: Any) -> bool:
    if isinstance(returned, tuple | list):
        return bool(returned) and (_holds_a_value(returned[0]) or len(returned) == 2)
    return isinstance(returned, Real) and not isinstance(returned, bool)


def _value_and_move(returned: Any, vectors: bool) -> tuple[Any, Any]:
    """Split what a call returned, be it a `(value, move)` pair or a value alone."""
    is_pair = isinstance(returned, tuple | list) and len(returned) == 2
    if is_pair and (not vectors or isinstance(returned[0], tuple | list)):
        return returned[0], returned[1]
    return returned, None
