"""What a picture shows, as plain data: which nodes fit, and what is written on each."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from statistics import fmean
from typing import Any

from minimax_lessons.drawing.notation import chance, mover, number, plural, rough_payoffs, window
from minimax_lessons.game import CHANCE, MAX, AnyGame, Cell, GameError
from minimax_lessons.games.right_to_left import RightToLeft
from minimax_lessons.games.tree import GameTree
from minimax_lessons.search.depth_limited import CutOff
from minimax_lessons.states import branches, payoffs
from minimax_lessons.tracing.nodes import Trace, TraceNode

NODE_BUDGET = 40


@dataclass
class Vertex:
    """One node of a picture, with the branch that leads to it."""

    state: Any
    path: tuple[Any, ...]
    parent: int | None
    kind: str  # max, min, player, chance, leaf, horizon or call
    name: str
    grid: list[list[str]] | None
    won: Sequence[Cell] = ()  # the cells of the grid that ended the game
    move: str = ""
    probability: float | None = None
    value: str = ""
    note: str = ""
    look: str = ""  # or waiting, hidden, cut, current or marked
    best: bool = False
    folded: str = ""  # what lies below and is not shown
    node: TraceNode | None = None
    room: int = 0  # how many characters to leave space for, if the value will change
    children: list[int] = field(default_factory=list)
    details: list[str] = field(default_factory=list)  # the arguments of a call


@dataclass
class Scene:
    game: Any  # None in a picture of calls
    vertices: list[Vertex] = field(default_factory=list)
    links: list[tuple[int, int]] = field(default_factory=list)  # branches to a vertex drawn before
    caption: str = ""

    def add(
        self, state: Any, parent: int | None = None, action: Any = None, p: float | None = None
    ) -> Vertex:
        game = self.game
        vertex = Vertex(state, (), parent, _kind(game, state), "", game.state_grid(state))
        vertex.name = "" if vertex.grid else game.state_label(state)
        if parent is not None:
            above = self.vertices[parent]
            vertex.path, vertex.probability = (*above.path, action), p
            vertex.move = game.action_label(above.state, action)
            above.children.append(len(self.vertices))
        if game.is_terminal(state):
            vertex.value, vertex.won = number(_payoff(game, state)), game.winning_cells(state)
        self.vertices.append(vertex)
        return vertex

    def branch_label(self, vertex: Vertex) -> str:
        return (
            vertex.move
            if vertex.probability is None
            else f"{vertex.move}\n{chance(vertex.probability)}"
        )

    def describe(self) -> str:
        """The picture in words, for someone who cannot see it."""

        def one(vertex: Vertex) -> str:
            board = "/".join("".join(row) for row in vertex.grid or ()).replace(" ", ".")
            if vertex.kind == "call":
                return " ".join(filter(None, [vertex.name, board, *vertex.details, vertex.value]))
            inner = vertex.kind not in ("leaf", "horizon")
            parts = [
                board or vertex.name,
                f"{mover(self.game, vertex.state)} to move" if inner else vertex.kind,
                vertex.value and f"value {vertex.value}",
                vertex.note,
                "cut off" * (vertex.look == "cut"),
            ]
            branch = vertex.move
            if vertex.probability is not None:
                branch = f"{branch} with probability {chance(vertex.probability)}".strip()
            return (f"{branch} to " if branch else "") + ", ".join(filter(None, parts))

        listed = "; ".join(map(one, self.vertices[:NODE_BUDGET]))
        title = "Game picture" if self.game else "Call tree"
        return f"{title} of {plural(len(self.vertices), 'node')}. {listed}. {self.caption}"


def game_scene(
    game: AnyGame,
    roots: Sequence[Any],
    *,
    plies: int | None = None,
    budget: int = NODE_BUDGET,
    merge: bool = False,
) -> Scene:
    """The top of a game's tree or, with `merge`, of its state graph."""
    scene = Scene(game)
    for state in roots:
        scene.add(state)
    _unfold(scene, None, plies, budget, merge=merge)
    if any(vertex.folded for vertex in scene.vertices) and plies != 0:
        scene.caption = "Play goes on: +n counts the moves that are not drawn."
    scene.caption = f"{_legend(game)} {scene.caption}".strip()
    return scene


def trace_scene(
    record: Trace,
    *,
    plies: int | None = None,
    budget: int = NODE_BUDGET,
    focus: tuple[Any, ...] | None = None,
    bounds: str = "given",
) -> Scene:
    """A search's tree with its values, its best line, and the branches that it never tried.

    A tree that is too big is opened along the path `focus`, or else along the best line.
    """
    require_bounds(bounds, record)
    scene = Scene(record.game)
    scene.add(record.root.state).node = record.root
    _unfold(scene, record, plies, budget, focus=focus or tuple(record.best_line))
    best, read = set(record.best_nodes), dict(record.reads or ())
    playouts = defaultdict(list)  # for MCTS: each node -> the payoffs of the games through it
    for round_ in record.simulations:
        for node in round_.path:
            playouts[node].append(round_.payoffs)
    for vertex in scene.vertices:
        if vertex.node is None:
            vertex.look = "cut"
            vertex.value = vertex.value if is_written_out(record.game) else ""
            continue
        vertex.best = vertex.node in best
        value = vertex.node.value
        vertex.value = number(read.get(vertex.node) if value is None else value) or vertex.value
        if vertex.node in record.bounds:
            vertex.value = f"{record.bounds[vertex.node]} {vertex.value}"
        if vertex.node.window and vertex.kind not in ("leaf", "horizon"):
            final = record.final_window(vertex.node) if bounds == "final" else None
            vertex.note = window(*final or vertex.node.window)
        if results := playouts.get(vertex.node):
            vertex.value = rough_payoffs([fmean(each) for each in zip(*results, strict=True)])
            vertex.note = f"n={len(results)}"
    shown = sum(vertex.node is not None for vertex in scene.vertices)
    if shown < len(record):
        scene.caption = (
            f"{shown} of the {len(record):,} nodes visited are shown. "
            "+n counts those hidden below a node."
        )
    scene.caption = " ".join(filter(None, [_legend(record.game), scene.caption, record.remark]))
    return scene


def require_bounds(bounds: str, subject: object) -> None:
    """Raise GameError unless the α and β that `bounds` asks for are known of `subject`."""
    if bounds not in ("given", "final"):
        raise GameError(f'bounds must be "given" or "final", not {bounds!r}.')
    if bounds == "final" and not (isinstance(subject, Trace) and subject.algorithm):
        raise GameError(
            'bounds="final" needs a trace of the package\'s search, as in trace(alphabeta, game). '
            "In other functions, only the α and β that each call is given can be seen."
        )


def conventions(record: Trace, bounds: str = "given") -> list[str]:
    """A sentence for each way in which a search, or its picture, departs from the defaults."""
    departures = {
        "Moves are tried from right to left.": is_right_to_left(record.game),
        "A cut-off needs α > β.": record.strict,
        "Each node shows the α and β that it ends with.": bounds == "final" and record.root.window,
    }
    return [sentence for sentence, applies in departures.items() if applies]


def _legend(game: AnyGame) -> str:
    """Which triangle is which player's, if the two players have names of their own."""
    game = _layers(game)[-1]
    if isinstance(game, GameTree) and game.players == 2 and game.player_names != ("MAX", "MIN"):
        return "△ is {}, and ▽ is {}.".format(*game.player_names)
    return ""


def is_written_out(game: AnyGame) -> bool:
    """Whether the game is a tree on paper, whose leaves anyone can see without searching."""
    return isinstance(_layers(game)[-1], GameTree)


def is_right_to_left(game: AnyGame) -> bool:
    """Whether the game's moves are tried in the opposite order to the one that is drawn."""
    return sum(isinstance(layer, RightToLeft) for layer in _layers(game)) % 2 == 1


def _layers(game: AnyGame) -> list[AnyGame]:
    """The game, and each game inside it that `depth_limited` or `right_to_left` was given."""
    return [game, *_layers(game.game)] if isinstance(game, CutOff | RightToLeft) else [game]


def _unfold(
    scene: Scene,
    record: Trace | None,
    plies: int | None,
    budget: int,
    *,
    merge: bool = False,
    focus: tuple[Any, ...] = (),
) -> None:
    """Add whole levels while they fit the budget, then follow `focus` or the first moves."""
    vertices, game = scene.vertices, scene.game
    places = (
        {_hashable(vertex.state): index for index, vertex in enumerate(vertices)} if merge else {}
    )
    opened: dict[int, int] = {}  # vertex -> how many of its branches are shown

    def open_up(index: int, ways: list[tuple[Any, float | None, TraceNode | None]]) -> None:
        opened[index] = len(ways)
        for action, p, node in ways:
            state = game.result(vertices[index].state, action)
            if merge and places.setdefault(_hashable(state), len(vertices)) < len(vertices):
                scene.links.append((index, places[state]))
            else:
                scene.add(state, index, action, p).node = node

    level = list(range(len(vertices)))
    while level and len(vertices[level[0]].path) != plies:
        ways = {index: _branches_below(game, vertices[index], record) for index in level}
        start, wanted = len(vertices), sum(map(len, ways.values()))
        if merge:
            reached = [game.result(vertices[i].state, way[0]) for i in level for way in ways[i]]
            wanted = len(set(map(_hashable, reached)) - places.keys())
        if start + wanted > budget:
            line = focus[: len(vertices[level[0]].path)]
            level = [max(level, key=lambda i: (bool(ways[i]), vertices[i].path == line))]
        for index in level:
            if len(vertices) + len(ways[index]) <= budget or start + wanted <= budget:
                open_up(index, ways[index])
            elif not vertices[index].path:  # so many moves that even the first ply must be trimmed
                open_up(index, ways[index][: max(1, min(budget, NODE_BUDGET) // 3)])
        level = list(range(start, len(vertices)))

    for index, vertex in enumerate(vertices):
        if record and vertex.node is not None:
            below = [vertices[child].node for child in vertex.children]
            count = record.sizes[vertex.node] - 1 - sum(record.sizes[n] for n in below if n)
            vertex.folded = f"+{count:,}" if count else ""
        elif plies != 0 and (count := len(branches(game, vertex.state)) - opened.get(index, 0)):
            vertex.folded = "…" if record else f"+{count:,}"


def _hashable(state: Any) -> Any:
    """The state itself, if it can be a key of a dict."""
    try:
        hash(state)
    except TypeError as error:
        raise GameError(
            f"merge=True needs states that can be hashed, and {state!r} cannot ({error}). "
            "Use tuples or strings as states, or leave merge out."
        ) from None
    return state


def _branches_below(
    game: AnyGame, vertex: Vertex, record: Trace | None
) -> list[tuple[Any, float | None, TraceNode | None]]:
    """The branches to draw below a vertex: each action, its probability, and its trace node."""
    ways = branches(game, vertex.state)[:: -1 if is_right_to_left(game) else 1]
    if record is None:
        return [(action, p, None) for action, p in ways]
    visited = {child.action: child for child in vertex.node.children} if vertex.node else {}
    if record.algorithm == "mcts":  # the trace may be cut down to its first simulations
        return [(a, p, visited[a]) for a, p in ways if visited.get(a) in record.sizes]
    if not visited and not (is_written_out(game) and record.is_followed):
        return []
    return [(action, p, visited.get(action)) for action, p in ways]


def _kind(game: AnyGame, state: Any) -> str:
    if game.is_terminal(state):
        cut_off = next((layer for layer in _layers(game) if isinstance(layer, CutOff)), None)
        return "horizon" if cut_off and cut_off.is_horizon(state) else "leaf"
    if game.to_move(state) is CHANCE:
        return "chance"
    if game.players > 2:
        return "player"
    return "max" if game.to_move(state) == MAX else "min"


def _payoff(game: AnyGame, state: Any) -> Any:
    vector = game.players > 2 or isinstance(getattr(state, "payoff", 0), tuple)
    return payoffs(game, state) if vector else game.utility(state, MAX)
