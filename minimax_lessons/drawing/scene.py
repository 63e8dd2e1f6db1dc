"""What a picture shows, as plain data: which nodes fit, and what is written on each."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from statistics import fmean
from typing import Any

from minimax_lessons.drawing.words import chance, mover, number, plural, rough_payoffs, window
from minimax_lessons.game import CHANCE, MAX, AnyGame, Cell
from minimax_lessons.games.tree import GameTree
from minimax_lessons.search.depth_limited import CutOff
from minimax_lessons.states import branches, payoffs
from minimax_lessons.tracing.record import Trace, TraceNode

NODE_BUDGET = 40


@dataclass
class Spot:
    """One node of a picture, with the branch that leads to it."""

    state: Any
    path: tuple[Any, ...]
    parent: int | None
    kind: str  # max, min, player, chance, leaf or horizon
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


@dataclass
class Scene:
    game: AnyGame
    spots: list[Spot] = field(default_factory=list)
    links: list[tuple[int, int, str]] = field(default_factory=list)  # branches that merge
    caption: str = ""

    def add(
        self, state: Any, parent: int | None = None, action: Any = None, p: float | None = None
    ) -> Spot:
        game = self.game
        spot = Spot(state, (), parent, _kind(game, state), "", game.state_grid(state))
        spot.name = "" if spot.grid else game.state_label(state)
        if parent is not None:
            above = self.spots[parent]
            spot.path, spot.probability = (*above.path, action), p
            spot.move = game.action_label(above.state, action)
            above.children.append(len(self.spots))
        if game.is_terminal(state):
            spot.value, spot.won = number(_payoff(game, state)), game.winning_cells(state)
        self.spots.append(spot)
        return spot

    def branch_label(self, spot: Spot) -> str:
        return spot.move if spot.probability is None else f"{spot.move}\n{chance(spot.probability)}"

    def describe(self) -> str:
        """The picture in words, for someone who cannot see it."""

        def one(spot: Spot) -> str:
            board = "/".join("".join(row) for row in spot.grid or ()).replace(" ", ".")
            inner = spot.kind not in ("leaf", "horizon")
            parts = [
                board or spot.name,
                f"{mover(self.game, spot.state)} to move" if inner else spot.kind,
                spot.value and f"value {spot.value}",
                spot.note,
                "cut off" * (spot.look == "cut"),
            ]
            return (f"{spot.move} to " if spot.move else "") + ", ".join(filter(None, parts))

        listed = "; ".join(map(one, self.spots[:NODE_BUDGET]))
        return f"Game picture of {plural(len(self.spots), 'node')}. {listed}. {self.caption}"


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
    if any(spot.folded for spot in scene.spots) and plies != 0:
        scene.caption = "Play goes on: +n counts the moves that are not drawn."
    scene.caption = f"{_key(game)} {scene.caption}".strip()
    return scene


def trace_scene(
    record: Trace,
    *,
    plies: int | None = None,
    budget: int = NODE_BUDGET,
    focus: tuple[Any, ...] | None = None,
) -> Scene:
    """A search's tree with its values, its best line, and the branches that it never tried.

    A tree that is too big is opened along the path `focus`, or else along the best line.
    """
    scene = Scene(record.game)
    scene.add(record.root.state).node = record.root
    _unfold(scene, record, plies, budget, focus=focus or tuple(record.best_line))
    best, read = set(record.best_nodes), dict(record.reads or ())
    playouts = defaultdict(list)  # for MCTS: each node -> the payoffs of the games through it
    for round_ in record.simulations:
        for node in round_.path:
            playouts[node].append(round_.payoffs)
    for spot in scene.spots:
        if spot.node is None:
            spot.look = "cut"
            spot.value = spot.value if is_written_out(record.game) else ""
            continue
        spot.best = spot.node in best
        value = spot.node.value
        spot.value = number(read.get(spot.node) if value is None else value) or spot.value
        if spot.node in record.bounds:
            spot.value = f"{record.bounds[spot.node]} {spot.value}"
        if spot.node.window and spot.kind not in ("leaf", "horizon"):
            spot.note = window(*spot.node.window)
        if results := playouts.get(spot.node):
            spot.value = rough_payoffs([fmean(each) for each in zip(*results, strict=True)])
            spot.note = f"n={len(results)}"
    shown = sum(spot.node is not None for spot in scene.spots)
    if shown < len(record):
        scene.caption = (
            f"{shown} of the {len(record):,} nodes visited are shown. "
            "+n counts those hidden below a node."
        )
    scene.caption = " ".join(filter(None, [_key(record.game), scene.caption, record.remark]))
    return scene


def _key(game: AnyGame) -> str:
    """Whose triangle is whose, in a tree whose two players have names of their own."""
    if isinstance(game, GameTree) and game.players == 2 and game.player_names != ("MAX", "MIN"):
        return "△ is {}, and ▽ is {}.".format(*game.player_names)
    return ""


def is_written_out(game: AnyGame) -> bool:
    """Whether the game is a tree on paper, whose leaves anyone can see without searching."""
    return isinstance(game.game if isinstance(game, CutOff) else game, GameTree)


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
    spots, game = scene.spots, scene.game
    places = {spot.state: index for index, spot in enumerate(spots)} if merge else {}
    opened: dict[int, int] = {}  # spot -> how many of its branches are shown

    def open_up(index: int, ways: list[tuple[Any, float | None, TraceNode | None]]) -> None:
        opened[index] = len(ways)
        for action, p, node in ways:
            state = game.result(spots[index].state, action)
            if merge and places.setdefault(state, len(spots)) < len(spots):
                label = game.action_label(spots[index].state, action)
                scene.links.append((index, places[state], label))
            else:
                scene.add(state, index, action, p).node = node

    level = list(range(len(spots)))
    while level and len(spots[level[0]].path) != plies:
        ways = {index: _ways_on(game, spots[index], record) for index in level}
        start, wanted = len(spots), sum(map(len, ways.values()))
        if merge:
            reached = {game.result(spots[i].state, way[0]) for i in level for way in ways[i]}
            wanted = len(reached - places.keys())
        if start + wanted > budget:
            line = focus[: len(spots[level[0]].path)]
            level = [max(level, key=lambda i: (bool(ways[i]), spots[i].path == line))]
        for index in level:
            if len(spots) + len(ways[index]) <= budget or start + wanted <= budget:
                open_up(index, ways[index])
            elif not spots[index].path:  # so many moves that even the first ply must be trimmed
                open_up(index, ways[index][: max(1, min(budget, NODE_BUDGET) // 3)])
        level = list(range(start, len(spots)))

    for index, spot in enumerate(spots):
        if record and spot.node is not None:
            below = [spots[child].node for child in spot.children]
            count = record.sizes[spot.node] - 1 - sum(record.sizes[n] for n in below if n)
            spot.folded = f"+{count:,}" if count else ""
        elif plies != 0 and (count := len(branches(game, spot.state)) - opened.get(index, 0)):
            spot.folded = "…" if record else f"+{count:,}"


def _ways_on(
    game: AnyGame, spot: Spot, record: Trace | None
) -> list[tuple[Any, float | None, TraceNode | None]]:
    """The branches to draw below a spot: each action, its probability, and its trace node."""
    ways = branches(game, spot.state)
    if record is None:
        return [(action, p, None) for action, p in ways]
    visited = {child.action: child for child in spot.node.children} if spot.node else {}
    if record.algorithm == "mcts":  # the trace may be cut down to its first simulations
        return [(a, p, visited[a]) for a, p in ways if visited.get(a) in record.sizes]
    if not visited and not is_written_out(game):
        return []
    return [(action, p, visited.get(action)) for action, p in ways]


def _kind(game: AnyGame, state: Any) -> str:
    if game.is_terminal(state):
        return "horizon" if isinstance(game, CutOff) and game.is_horizon(state) else "leaf"
    if game.to_move(state) is CHANCE:
        return "chance"
    if game.players > 2:
        return "player"
    return "max" if game.to_move(state) == MAX else "min"


def _payoff(game: AnyGame, state: Any) -> Any:
    vector = game.players > 2 or isinstance(getattr(state, "payoff", 0), tuple)
    return payoffs(game, state) if vector else game.utility(state, MAX)
