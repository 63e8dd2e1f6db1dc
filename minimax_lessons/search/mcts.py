"""Monte Carlo tree search (UCT): grow a tree towards the moves that do well in random games."""

from math import floor, log, sqrt
from operator import sub
from random import Random
from typing import Any

from minimax_lessons.game import CHANCE, MAX, AnyGame, GameError, Player
from minimax_lessons.search.turns import roll
from minimax_lessons.states import payoffs

MAX_PLAYOUT = 100_000


class MctsNode:
    """A state in the tree, with every player's total payoff from the playouts through it."""

    __slots__ = ("state", "action", "player", "untried", "children", "visits", "totals")

    def __init__(self, game: AnyGame, state: Any, action: Any = None) -> None:
        self.state, self.action = state, action
        self.player: Player | None = None if game.is_terminal(state) else game.to_move(state)
        chooses = self.player is not None and self.player is not CHANCE
        self.untried = list(game.actions(state)) if chooses else []
        self.children: list[MctsNode] = []
        self.visits = 0
        self.totals = [0.0] * game.players


def mcts(
    game: AnyGame,
    state: Any,
    *,
    simulations: int = 1000,
    seed: int | None = 0,
    exploration: float = sqrt(2),
) -> tuple[float, Any]:
    """The most visited move, and MAX's mean utility in the playouts that began with it."""
    if game.is_terminal(state):
        return game.utility(state, MAX), None
    root, rng, scale = MctsNode(game, state), Random(seed), Scale()
    for _ in range(simulations):
        path = select(game, root, exploration * scale.half_range, rng)
        expand(game, path, rng)
        result = playout(game, path[-1].state, rng)
        back_up(path, result)
        scale.include(result)
    if (player := game.to_move(state)) is CHANCE:  # there is no move to choose
        return root.totals[MAX] / root.visits, None
    best = max(root.children, key=lambda child: (child.visits, child.totals[player]))
    return best.totals[MAX] / best.visits, best.action


def ucb_scores(node: MctsNode, player: int, weight: float) -> list[float]:
    """UCB1 for each move: how well it has done for its mover, plus a bonus if little tried."""
    log_visits = log(node.visits)
    return [
        child.totals[player] / (n := child.visits) + weight * sqrt(log_visits / n)
        for child in node.children
    ]


def select(game: AnyGame, node: MctsNode, weight: float, rng: Random) -> list[MctsNode]:
    """Walk down by UCB1, and by the dice, to a node that is new, terminal or not fully tried."""
    path = [node]
    while node.player is not None and not node.untried:
        if node.player is CHANCE:
            action = roll(game, node.state, rng)
            if all(child.action != action for child in node.children):
                node.children.append(MctsNode(game, game.result(node.state, action), action))
            node = next(child for child in node.children if child.action == action)
        else:
            scores = ucb_scores(node, node.player, weight)
            node = node.children[scores.index(max(scores))]
        path.append(node)
        if not node.visits:
            break
    return path


def expand(game: AnyGame, path: list[MctsNode], rng: Random) -> None:
    """Add one untried move of the path's last node to the tree, and to the path."""
    node = path[-1]
    if node.untried and (node.visits or len(path) == 1):
        action = node.untried.pop(rng.randrange(len(node.untried)))
        node.children.append(MctsNode(game, game.result(node.state, action), action))
        path.append(node.children[-1])


def playout(game: AnyGame, state: Any, rng: Random) -> tuple[float, ...]:
    """Play at random to the end of the game, and return every player's payoff."""
    for _ in range(MAX_PLAYOUT):
        if game.is_terminal(state):
            return payoffs(game, state)
        if game.to_move(state) is CHANCE:
            state = game.result(state, roll(game, state, rng))
        else:
            actions = game.actions(state)
            state = game.result(state, actions[floor(rng.random() * len(actions))])
    raise GameError(
        f"A random game was still going after {MAX_PLAYOUT:,} plies, so the rules probably "
        "have a cycle. Run check_game to find it, or use depth_limited."
    )


def back_up(path: list[MctsNode], result: tuple[float, ...]) -> None:
    """Credit one playout to every node that it passed through."""
    for node in path:
        node.visits += 1
        for player, payoff in enumerate(result):
            node.totals[player] += payoff


class Scale:
    """Half the range of the payoffs seen, so that exploring suits 0 to 100 as it does -1 to 1."""

    def __init__(self) -> None:
        self.results: set[tuple[float, ...]] = set()  # most games have only a few
        self.lows: tuple[float, ...] = ()
        self.highs: tuple[float, ...] = ()
        self.half_range = 1.0

    def include(self, result: tuple[float, ...]) -> None:
        if result not in self.results:
            self.results.add(result)
            self.lows = tuple(map(min, result, self.lows or result))
            self.highs = tuple(map(max, result, self.highs or result))
            self.half_range = max(map(sub, self.highs, self.lows)) / 2 or 1.0
