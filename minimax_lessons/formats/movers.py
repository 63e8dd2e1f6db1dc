"""Nodes that are named like the players: A, B and C, or P1, P2 and P3."""

import re
from collections.abc import Iterator, Sequence

from minimax_lessons.formats.node import Node
from minimax_lessons.formats.position import Position
from minimax_lessons.game import GameError


def give_nodes_to_players(root: Node, built: Position, players: Sequence[str]) -> bool:
    """Let each node's name say who moves, if all are players' names. True if any mover changed.

    A name that is used twice must be a player's. Without that sign, the writer is asked.
    """
    named = dict(_named_nodes(root, built))
    names = [re.sub(r"^(player|agent|p)[ _]?(?=\w$)", "", str(n.name).casefold()) for n in named]
    if any(re.fullmatch(r"player[ _]?0", str(node.name), re.I) for node in named):
        raise GameError(f"At {root.where}: count the players from 1, so that Player 1 is first.")
    meanings = {str(i + ("0" not in names)): i for i in range(len(players))}
    meanings |= {name.casefold(): i for i, name in enumerate(players)}
    if not meanings.keys() >= set(names):
        return False
    movers = {node: meanings[name] for node, name in zip(named, names, strict=True)}
    changed = [node for node in named if movers[node] != named[node]]
    if changed and len(set(names)) == len(names):
        node = changed[0]
        raise GameError(
            f"At {node.where}: is {node.name} the name of a node, or the player who moves there? "
            f"For the player, write Player{movers[node] + 1}. For a name, choose one that is "
            "unlike a player's, such as n1."
        )
    for node in named if changed else ():
        node.player = movers[node]
    return bool(changed)


def _named_nodes(root: Node, built: Position) -> Iterator[tuple[Node, object]]:
    """The inner nodes with a name and no stated player, each with its mover if turns alternate."""
    waiting = [(root, built)] if built.children else []
    for node, position in waiting:
        if node.name and node.player is None and node.probabilities is None:
            yield node, position.player
        pairs = zip(node.content, position.children, strict=True)
        waiting += [pair for pair in pairs if pair[1].children]
