"""Recording a user's search, whatever its style, without changing it.

The run is followed in two ways. A wrapper around the game sees every node and leaf that is
asked about, but no returned values. A profile hook sees what each call returned, but only if the
search makes a call for each node. Values are reported only when the two agree.
"""

import inspect
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from numbers import Real
from types import CodeType, FrameType
from typing import Any

from minimax_lessons.game import MAX, AnyGame, GameError, Player
from minimax_lessons.games.wrapper import GameWrapper
from minimax_lessons.search.full_stack import explain_full_stack
from minimax_lessons.states import branches, payoffs
from minimax_lessons.tracing.nodes import Trace, TraceNode, too_many_nodes
from minimax_lessons.tracing.profiling import profiled

NOT_STATES = {"action", "move", "depth", "ply", "plies", "alpha", "beta", "player", "sign"}
USE_WATCH = "To see its own calls, use watch(function, its arguments)."
NOT_FOLLOWED = (
    "This function does not get its states from the game, so its search cannot be followed in "
    f"this tree. {USE_WATCH}"
)
NO_VALUES = (
    "This search does not make one call for each node, so the values that it worked out "
    "could not be seen. Only the leaves that it read, and its answer, are shown."
)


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
    code: CodeType | None = None  # of the function that returned it
    window: tuple[float, float] | None = None


class Follower(GameWrapper):
    """The wrapper around the game. Its `hook` is the profile hook."""

    def __init__(self, game: AnyGame, state: Any, limit: int) -> None:
        super().__init__(game)
        self.limit = limit
        self.root = Seen(state, index=0)
        self.visited = [self.root]
        self.newest = {id(state): self.root}  # the latest node that was made with each state object
        self.reads: list[Seen] = []
        # The stack of calls, each with its node. Inside the game's own code, the node is None.
        self.calls: list[tuple[FrameType | None, Seen | None]] = [(None, self.root)]
        self.calls_match_nodes = True
        self.was_asked = False
        self.is_lost = False  # whether it was asked about a state that it has not made
        self.entry: CodeType | None = None  # the first function that was given the root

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
        self.was_asked = True
        here = next(node for _, node in reversed(self.calls) if node)
        node = here if here.state is state else self.newest.get(id(state))
        if node is None or node.state is not state:  # it may be a copy
            near = [here, *here.children.values()]
            node = next((each for each in near if _is_same(each.state, state)), None)
        if node is None:
            self.is_lost = True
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
                here.returned, here.code = returned, frame.f_code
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
        names = code.co_varnames[: code.co_argcount + code.co_kwonlyargcount]
        given = [local[n] for n in names if n not in NOT_STATES or not isinstance(local[n], Real)]

        def is_given(node: Seen) -> bool:
            return any(_is_same(node.state, value) for value in given)

        children = list(filter(is_given, here.children.values()))
        children = [c for c in children if any(c.state is value for value in given)] or children
        # If several moves lead to this state, take the first that has had no call yet.
        node = min(children, key=lambda child: child.called, default=None)
        if node:
            node.called = True
            self.calls.append((frame, self.visit(node)))
        elif is_given(here):
            node, self.entry = here, self.entry or code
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
    except (TypeError, AttributeError, LookupError) as error:
        if follower.was_asked:
            raise
        raise GameError(
            f"trace gives a function a game and a state, and this one raised {error!r}. {USE_WATCH}"
        ) from error

    is_lost = follower.is_lost or not follower.reads and not follower.root.children
    is_lost = is_lost and not game.is_terminal(state)
    visited = follower.visited[:1] if is_lost else follower.visited
    nodes = {seen: TraceNode(seen.state, action=seen.action) for seen in visited}
    for seen, node in nodes.items():
        if seen.parent:
            node.parent = nodes[seen.parent]
            node.parent.children.append(node)
    record = Trace(game, list(nodes.values()), is_followed=not is_lost)
    leaves = [leaf for leaf in follower.reads if leaf in nodes and game.is_terminal(leaf.state)]
    move_first = any(_is_pair(leaf.returned) and leaf.returned[0] is None for leaf in leaves)

    def read(returned: Any) -> Any:
        return returned[::-1] if move_first and _is_pair(returned) else returned

    answer = read(answer)
    vectors = isinstance(answer, tuple | list) and isinstance(next(iter(answer), 0), tuple | list)
    record.reads = [
        (nodes[leaf], payoffs(game, leaf.state) if vectors else game.utility(leaf.state, MAX))
        for leaf in leaves
    ]
    if is_lost:
        record.remark = NOT_FOLLOWED
    elif follow_calls and follower.calls_match_nodes:
        for seen, node in nodes.items():
            node.value, node.move = _value_and_move(read(seen.returned), vectors)
            node.window = seen.window
    else:
        record.remark = f"{NO_VALUES} {USE_WATCH}" if follow_calls else NO_VALUES
    record.value, record.move = _value_and_move(answer, vectors)
    if any(_is_same(answer, action) for action, _ in branches(game, state)):
        record.value, record.move = _value_or_move(answer, record, follower)
    record.root.value, record.root.move = record.value, record.move
    return record


def _value_or_move(answer: Any, record: Trace, follower: Follower) -> tuple[Any, Any]:
    """Read an answer that is a legal move. If it is a number, it could be the value instead."""
    if not isinstance(answer, Real):
        return None, answer
    if follower.entry and any(seen.code is follower.entry for seen in follower.visited[1:]):
        return answer, None  # the same function gave the values below
    values = [child.value for child in record.root.children if isinstance(child.value, Real)]
    best = max if record.game.to_move(record.root.state) == MAX else min
    if values and answer == best(values):
        return answer, None
    could_be_value = not record.is_followed or not values and answer in record.leaves
    return (None, None) if could_be_value else (None, answer)


def _is_same(state: Any, value: Any) -> bool:
    with suppress(AttributeError):  # a state that is still being copied cannot be compared
        return state is value or type(state) is type(value) and (state == value) is True
    return False


def _is_pair(returned: Any) -> bool:
    return isinstance(returned, tuple | list) and len(returned) == 2


def _holds_a_value(returned: Any) -> bool:
    if isinstance(returned, tuple | list):
        return bool(returned) and (_holds_a_value(returned[0]) or len(returned) == 2)
    return isinstance(returned, Real) and not isinstance(returned, bool)


def _value_and_move(returned: Any, vectors: bool) -> tuple[Any, Any]:
    """Split what a call returned, be it a `(value, move)` pair or a value alone."""
    if _is_pair(returned) and (not vectors or isinstance(returned[0], tuple | list)):
        return returned[0], returned[1]
    return returned, None
