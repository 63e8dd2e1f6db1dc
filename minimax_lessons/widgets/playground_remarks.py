"""What the playground says about a tree."""

import math
import re
from collections import defaultdict
from collections.abc import Callable
from typing import Any

from minimax_lessons.formats.position import Position
from minimax_lessons.game import CHANCE, MAX, GameError, Player
from minimax_lessons.games.tree import GameTree
from minimax_lessons.search.checked import expectimax, maxn

MOST_LEVELS = 6  # whose movers are listed

# Errors that name an option of `GameTree.parse`, and the same words for the menus.
MENU_WORDS = {
    "vectors=True": "Vectors to “(1, 2) is a payoff”",
    "vectors=False": "to “(1, 2) is a subtree”",
    "Set branching": "Set Branching",
    "branching is for a plain row of leaves. Leave it out": (
        "Branching is for a plain row of leaves. Set it to “as written”"
    ),
    "^At first: .*": "This tree has two players. Choose MAX or MIN under Who starts.",
    "; to read text, use GameTree.parse": "",
    "or trace a smaller tree": "or type a smaller tree",
}


def in_terms_of_menus(message: str) -> str:
    for option, menu in MENU_WORDS.items():
        message = re.sub(option, menu, message)
    return message


def describe(tree: GameTree) -> str:
    """The players, who starts, the turns, the chance nodes and the leaves."""
    movers: defaultdict[int, dict[str, None]] = defaultdict(dict)  # by depth, in order
    leaves = []
    for node, depth in tree.initial.walk():
        if node.children:
            name = tree.player_label(node.player) if isinstance(node.player, int) else "chance"
            movers[depth][name] = None
        else:
            leaves.append(node)
    levels = [" or ".join(names) for names in movers.values()]
    turns = ", then ".join(levels[:MOST_LEVELS]) + ", and so on" * (len(levels) > MOST_LEVELS)
    start = f"{levels[0][0].upper()}{levels[0][1:]} starts." if levels else "Nobody moves."
    *others, last = tree.player_names
    vectors = isinstance(leaves[0].payoff, tuple)
    payoff = "a payoff for each player" if vectors else f"{tree.player_label(MAX)}'s payoff"
    sentences = [
        f"{tree.players} players: {', '.join(others)} and {last}.",
        start,
        *[f"Turns: {turns}."] * (len(levels) > 1),
        f"{_count(_chance_nodes(tree), 'chance node', 'chance nodes')}.",
        f"{_count(len(leaves), 'leaf', 'leaves')}, holding {payoff}.",
    ]
    return " ".join(sentences)


def remarks(tree: GameTree, search: Callable[..., Any], first: Player) -> list[str]:
    """Signs that the tree or a menu is not what was meant."""
    root, found = tree.initial, []
    if root.children and root.player not in (first, CHANCE):
        found.append("The text says who starts, so the menu is ignored.")
    if root.children[3:] and not any(child.children for child in root.children):
        found.append("All the leaves are directly below the root. For more levels, set Branching.")
    if search is expectimax and not _chance_nodes(tree):
        found.append(
            "Without a chance node, expectimax is the same as minimax. "
            "Write one as chance(0.4: 3, 0.6: 9)."
        )
    if any(_looks_like_chance(node) for node, _ in root.walk()):
        found.append(
            "Pairs such as [0.4, 3] were read as two payoffs. If the first number is a "
            "probability, write chance(0.4: 3, 0.6: 9)."
        )
    payoffs = [node.payoff for node, _ in root.walk() if not node.children]
    if search is maxn and not isinstance(payoffs[0], tuple):
        found.append("If a row such as [1, 2, 6] is one leaf's payoffs, set Vectors.")
    if search is not maxn and tree.players == 2 and isinstance(payoffs[0], tuple):
        found.append(f"{search.__name__} reads only the first payoff. To use both, choose maxn.")
    return found


def require_suitable(tree: GameTree, search: Callable[..., Any]) -> None:
    """Raise GameError, naming the menu, unless the search can treat the tree."""
    if tree.players > 2 and search is not maxn:
        raise GameError(f"{search.__name__} is for two players. Choose maxn under Algorithm.")
    if search not in (expectimax, maxn) and _chance_nodes(tree):
        raise GameError(
            f"{search.__name__} cannot search chance nodes. Choose expectimax under Algorithm."
        )


def _looks_like_chance(node: Position) -> bool:
    """Whether its children are pairs whose first numbers sum to 1, as in [[0.4, 3], [0.6, 9]]."""
    pairs = [child.payoff or [part.payoff for part in child.children] for child in node.children]
    odds = [pair[0] for pair in pairs if isinstance(pair, list | tuple) and len(pair) == 2]
    fractions = [p for p in odds if isinstance(p, float) and 0 < p < 1]
    return len(fractions) == len(pairs) and math.isclose(sum(fractions), 1)


def _chance_nodes(tree: GameTree) -> int:
    return sum(node.player is CHANCE for node, _ in tree.initial.walk())


def _count(number: int, one: str, many: str) -> str:
    return f"1 {one}" if number == 1 else f"{number:,} {many}" if number else f"No {many}"
