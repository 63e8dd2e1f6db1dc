"""A tree as someone wrote it down, before GameTree fills in what they left out."""

import re
from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Any

from minimax_lessons.game import CHANCE, MAX, MIN, Player

Branching = int | Sequence[int] | None  # children for each node, or a number for each ply

MAX_TEXT = 10_000_000  # characters of text, or bytes of a file
MAX_DEPTH = 200
MAX_NODES = 500_000
MAX_PLAYERS = 100
TOO_DEEP = f"The tree is deeper than the limit of {MAX_DEPTH} plies."
TOO_LARGE = f"The tree is larger than the limit of {MAX_NODES:,} nodes."
ODDS = "write `chance(0.4: 3, 0.6: 9)`, or in an outline `heads (0.4) -> 3`"

# Words and signs that say who moves, where a name might have stood.
ROLES: dict[str, Player] = {
    r"max(imi[sz]er?)?|[△▲]": MAX,
    r"min(imi[sz]er?)?|[▽▼]": MIN,
    r"chance|nature|avg|average|exp|expected": CHANCE,
}


def role_of(label: str) -> Player | None:
    """Who moves at a node called `MIN`, `Maximizer`, `MIN2` or `Player 2`, if its name says."""
    if numbered := re.fullmatch(r"player[ _]?([1-9])", label, re.I):
        return int(numbered[1]) - 1
    word = label.rstrip("0123456789").rstrip(" _")
    return next((who for words, who in ROLES.items() if re.fullmatch(words, word, re.I)), None)


def is_only_a_role(label: str) -> bool:
    """Whether a label says who moves and no more, as `MIN` does. `MIN2` is a name too."""
    return role_of(label) is not None and not label[-1].isdigit()


@dataclass(eq=False)
class Node:
    """A node of a GameTree that says more about itself than a bare list or number can.

    `content` is a list of children, a payoff, or a tuple of payoffs. `player` says who moves
    here, `moves` labels the branches, and `probabilities` makes it a chance node.
    """

    content: Any
    _: KW_ONLY
    player: Player | str | None = None
    name: str | None = None
    moves: Sequence[str | None] | None = None
    probabilities: Sequence[float] | None = None
    where: str | None = None  # its place in the text that it was read from, for error messages
