"""The trees and boards on which a student's search is tried."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from enum import Enum, auto
from functools import cached_property
from itertools import chain, permutations, product
from operator import is_not
from random import Random
from typing import Any

from minimax_lessons import MAX, MIN, Game, GameTree, Node, TicTacToe, draw
from minimax_lessons.checking import Case, GameWrapper, Position

Tree = Any  # what GameTree is made from: lists, Nodes and payoffs
ODDS: dict[int, list[list[float]]] = {
    1: [[1]],
    2: [[0.9, 0.1], [0.25, 0.75], [0.5, 0.5]],
    3: [[0.2, 0.3, 0.5], [0.6, 0.2, 0.2]],
}
ENDINGS = "XOX/OO./.X. ..O/OXX/OXX ..O/XXO/OXX XXO/OX./O.. XX./OO./... .XO/.X./O.X X.O/.O./X.."


class Stage(Enum):
    """Each stage adds one difficulty, so the stage where an answer first fails is evidence."""

    PLAIN = auto()
    REPEATED_TURNS = auto()
    CHANCE = auto()
    LARGE = auto()
    SHARED = auto()
    MIDGAME = auto()
    BOARD = auto()
    FINISHED = auto()


class UniquePosition(Position):
    """A position that equals no other, so that a cache cannot hold it from an earlier call."""

    __eq__, __hash__ = object.__eq__, object.__hash__


class LoggedGame(GameWrapper):
    """The game that an answer is given. It notes which leaves are read, and in what order."""

    def __init__(self, game: Game[Any, Any]) -> None:
        super().__init__(game)
        self.reads: dict[str, int] = {}

    def utility(self, state: Any, player: int) -> float:
        self.reads.setdefault(str(state), len(self.reads))
        return self.game.utility(state, player)


class SearchCase(Case):
    """A game, and the state to search from."""

    game: Game[Any, Any]
    state: Any

    def __init__(self, stage: Stage, text: str) -> None:
        super().__init__((), text)
        self.stage = stage


def _first_leaf(tree: Tree) -> Any:
    content = tree.content if isinstance(tree, Node) else tree
    return _first_leaf(content[0]) if isinstance(content, list) else content


class TreeCase(SearchCase):
    """A small tree. A `suffix` is added to the name of each node."""

    def __init__(self, stage: Stage, tree: Tree, first: int = MAX, suffix: str = "") -> None:
        has_vectors = isinstance(_first_leaf(tree), tuple)  # and so has no player called MIN
        turn = "" if first == MAX else f", first={first if has_vectors else 'MIN'}"
        start = ", searched from its node B" * (stage is Stage.MIDGAME)
        super().__init__(stage, f"`GameTree({written(tree)}{turn})`{start}")
        self.tree, self.first, self.suffix = tree, first, suffix
        self.picture = lambda: draw(self.game, merge=stage is Stage.SHARED)

    @cached_property
    def game(self) -> GameTree:  # type: ignore[override]
        return GameTree(self.tree, first=self.first)

    @cached_property
    def state(self) -> Position:
        return self._start(self.game.initial)

    def _start(self, root: Position) -> Position:
        return root.children[0] if self.stage is Stage.MIDGAME else root

    def arguments(self) -> tuple[LoggedGame, Position]:
        made: dict[int, Position] = {}

        def fresh(old: Position) -> Position:
            if id(old) not in made:
                facts = old.player, old.payoff, old.moves, old.probabilities
                children = tuple(map(fresh, old.children))
                made[id(old)] = UniquePosition(old.name + self.suffix, *facts, children)
            return made[id(old)]

        game = LoggedGame(self.game)
        game.initial = fresh(self.game.initial)
        return game, self._start(game.initial)

    def smaller(self) -> Iterator["TreeCase"]:
        if self.stage is not Stage.MIDGAME:
            second = (self.first + 1) % self.game.players
            parts = [(child, second) for child in _children(self.tree)]
            for tree, first in chain(parts, ((cut, self.first) for cut in _trimmed(self.tree))):
                if len(_walk(tree)) >= 3:
                    yield TreeCase(self.stage, tree, first)


class OpenBoard(TicTacToe):
    """Tic-tac-toe as many people write it: only `is_terminal` notices a win."""

    def actions(self, state: str) -> Sequence[tuple[int, int]]:
        rows = enumerate(state.split("/"))
        return [(r, c) for r, row in rows for c, mark in enumerate(row) if mark == "."]


class BoardCase(SearchCase):
    def __init__(self, game: TicTacToe, state: str) -> None:
        rules = ", in a version whose `actions` ignores wins" * isinstance(game, OpenBoard)
        super().__init__(Stage.BOARD, f'tic-tac-toe from `"{state}"`{rules}')
        self.game, self.state = game, state
        self.picture = lambda: draw(game, state, plies=1)

    def arguments(self) -> tuple[LoggedGame, str]:
        return LoggedGame(self.game), self.state


def _children(tree: Tree) -> list[Tree]:
    content = tree.content if isinstance(tree, Node) else tree
    return content if isinstance(content, list) else []


def _with(tree: Tree, children: list[Tree]) -> Tree:
    return replace(tree, content=children) if isinstance(tree, Node) else children


def _walk(tree: Tree) -> list[Tree]:
    return [tree] + [node for child in _children(tree) for node in _walk(child)]


def _replaced(tree: Tree, new: dict[int, Tree]) -> Tree:
    """A copy with the nodes in `new`, by id, replaced. What was shared stays shared."""
    if id(tree) not in new and _children(tree):
        children = [_replaced(child, new) for child in _children(tree)]
        if any(map(is_not, children, _children(tree))):
            new[id(tree)] = _with(tree, children)
    return new.get(id(tree), tree)


def _trimmed(tree: Tree) -> Iterator[Tree]:
    """The tree with one branch dropped, or with one node replaced by a leaf from below it."""
    for node in filter(_children, _walk(tree)):
        below = _children(node)
        simpler = [leaf for leaf in _walk(node) if not _children(leaf)][:2]
        if len(below) > 1 and not getattr(node, "probabilities", None):
            simpler += [_with(node, below[:i] + below[i + 1 :]) for i in range(len(below))]
        yield from (_replaced(tree, {id(node): new}) for new in simpler)


def unshared(tree: Tree) -> Tree:
    """A copy in which no two lines of play meet."""
    return _with(tree, list(map(unshared, _children(tree)))) if _children(tree) else tree


def written(tree: Tree) -> str:
    """The tree as Python that a student can paste. A shared node is named with `:=`."""
    inner, names = [id(node) for node in _walk(tree) if _children(node)], dict[int, str]()

    def write(node: Tree) -> str:
        if not _children(node):
            return repr(node)
        if id(node) in names:
            return names[id(node)]
        text = f"[{', '.join(map(write, _children(node)))}]"
        if isinstance(node, Node):
            odds = node.probabilities
            text = f"Node({text}, {f'probabilities={odds}' if odds else f'player={node.player}'})"
        if inner.count(id(node)) == 1:
            return text
        names[id(node)] = f"s{len(names) + 1}"
        return f"{names[id(node)]} := {text}"

    return write(tree)


def shapes(nodes: int) -> Iterator[Tree]:
    """Every tree of this many nodes, with None for each leaf."""
    if nodes == 1:
        yield None
    for size in range(1, nodes):
        for first, rest in product(shapes(size), shapes(nodes - size)):
            yield [first, *(rest or [])]


def _filled(shape: Tree, leaves: Iterator[Any]) -> Tree:
    return [_filled(child, leaves) for child in shape] if shape else next(leaves)


def small_trees(payoffs: Sequence[Any], largest: int = 6) -> Iterator[Tree]:
    """Every tree of three to five nodes on three payoffs, then bigger ones without ties."""
    for nodes in range(3, largest + 1):
        for shape in shapes(nodes):
            count = _walk(shape).count(None)
            tied = [p for p in product(payoffs[:3], repeat=count) if nodes <= 5]
            for leaves in dict.fromkeys([*permutations(payoffs[:count], count), *tied]):
                yield _filled(shape, iter(leaves))


def random_tree(rng: Random, stage: Stage, players: int | None) -> Tree:
    """An uneven tree of up to five plies. With `players`, its payoffs are vectors."""
    numbers = rng.choice(
        [range(-20, 21), range(1, 10), range(-9, 0), (-1, 0, 1), (-0.5, 0.25, 2.5)]
    )
    plies = rng.randint(3 if stage is Stage.SHARED else 2, 5)
    levels: list[list[Tree]] = [[] for _ in range(plies)]

    def grow(depth: int) -> Tree:
        if depth == plies or depth and rng.random() < 0.15:
            return tuple(rng.choices(numbers, k=players)) if players else rng.choice(numbers)
        if stage is Stage.SHARED and depth > 1 and levels[depth] and rng.random() < 0.45:
            return rng.choice(levels[depth])
        node: Tree = [grow(depth + 1) for _ in range(rng.choice([1, 2, 2, 2, 3, 3]))]
        levels[depth].append(node)
        if stage is Stage.CHANCE and rng.random() < 0.4:
            return Node(node, probabilities=rng.choice(ODDS[len(node)]))
        if stage in (Stage.REPEATED_TURNS, Stage.CHANCE) and rng.random() < 0.4:
            return Node(node, player=rng.randrange(players or 2))
        return node

    return grow(0)


def cases(*extra: Stage, vectors: bool = False) -> Iterator[SearchCase]:
    """The cases of every exercise, with the `extra` stages. Each stage begins with its smallest."""
    rng = Random(3)

    def either_first(stage: Stage, trees: list[Tree]) -> list[TreeCase]:
        return [TreeCase(stage, tree, first) for tree in trees for first in (MAX, MIN)]

    def at_random(stage: Stage, count: int) -> list[TreeCase]:
        made = []
        for _ in range(count):
            players = rng.choice([2, 3, 3, 4]) if vectors else None
            tree = random_tree(rng, stage, players)
            made.append(TreeCase(stage, tree, rng.randrange(players or 2)))
        return sorted(made, key=lambda case: len(case.text))

    def payoff(number: int) -> Any:
        return (number, number, number) if vectors else number

    payoffs = [(5, 1, 3), (2, 6, 4), (3, 4, 9), (7, 2, 1)] if vectors else [3, 7, -4, 5]
    yield from either_first(Stage.PLAIN, list(small_trees(payoffs, 5 if vectors else 6)))
    yield from at_random(Stage.PLAIN, 300)
    line: Tree = payoffs[0]
    for _ in range(11):
        line = [line]
        yield TreeCase(Stage.PLAIN, line)
    for stage in extra:
        if stage is Stage.CHANCE:
            gambles = [Node([0, 10], probabilities=odds) for odds in ODDS[2]]
            yield from either_first(stage, [[gamble, 2] for gamble in gambles] + gambles)
        yield from at_random(stage, 200)
    sizes = [sign * 2 * 10**power for power in (2, 3, 4, 6) for sign in (-1, 1)]
    pairs = [[payoff(n * a), payoff(n * b)] for n in sizes for a, b in ((1, 2), (2, 1))]
    yield from either_first(Stage.LARGE, pairs + [[pair] for pair in pairs])
    yield from at_random(Stage.SHARED, 250)
    yield from either_first(Stage.MIDGAME, [[payoffs[:2], leaf] for leaf in payoffs[2:]])
    for game in TicTacToe(), OpenBoard():
        yield from (BoardCase(game, state) for state in ENDINGS.split())
    yield from either_first(Stage.FINISHED, payoffs[:1])
