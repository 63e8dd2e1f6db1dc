"""A game that is nothing but its tree, as on a lecture slide."""

import math
from collections.abc import Sequence
from pathlib import Path
from typing import Any, Self

from minimax_lessons.formats.files import FilePath, read_text, write_file
from minimax_lessons.formats.node import MAX_TEXT, Branching
from minimax_lessons.formats.position import Position, TreeBuilder
from minimax_lessons.game import MAX, Game, GameError, IllegalMove, Player
from minimax_lessons.states import payoffs


class GameTree(Game[Position, int]):
    """A game written out in full, such as `GameTree([[3, 12, 8], [2, 4, 6]])`.

    A list is a node, a number is MAX's payoff, and a tuple has a payoff for each player.
    Players take turns, starting with `first`, except where a `Node` says who moves.
    An action is a child's index. Nodes without a name are lettered level by level.
    """

    def __init__(
        self, tree: Any, *, first: Player = MAX, player_names: Sequence[str] | None = None
    ) -> None:
        builder = TreeBuilder(tree)
        self.players = builder.players
        self._usual_names = tuple(Game.player_label(self, p) for p in range(self.players))
        self.player_names = tuple(map(str, player_names or self._usual_names))
        if not len(self.player_names) == len(set(self.player_names)) == self.players:
            raise GameError(
                f"At {builder.root.where}: the payoffs are for {self.players} players, so there "
                f"must be that many different player names, not {', '.join(self.player_names)}."
            )
        self.initial = builder.build(first, self.player_names)

    @classmethod
    def parse(
        cls,
        text: str,
        *,
        first: Player = MAX,
        branching: Branching = None,
        vectors: bool | None = None,
        player_names: Sequence[str] | None = None,
    ) -> Self:
        """The tree in `text`: brackets, a table, an outline, a row of leaves, or Gambit's .efg.

        `branching` gives a row of leaves its shape. `vectors` says whether `(1, 2)` or `[1, 2]`
        is a payoff vector or a subtree. `first` and `player_names` apply unless the text says.
        """
        from minimax_lessons.formats.movers import give_nodes_to_players
        from minimax_lessons.formats.reading import collector_paused, read_tree

        with collector_paused():
            root, names = read_tree(text, branching, vectors)
            tree = cls(root, first=first, player_names=names or player_names)
            if give_nodes_to_players(root, tree.initial, tree.player_names):
                return cls(root, first=first, player_names=tree.player_names)
            return tree

    @classmethod
    def load(cls, path: FilePath, *, encoding: str | None = None, **options: Any) -> Self:
        """The tree in a text file. The forms and the options are those of `parse`.

        Give `encoding` if the file is not in UTF-8, UTF-16 or Windows-1252.
        """
        text = read_text(path, MAX_TEXT, encoding)
        try:
            return cls.parse(text, **options)
        except GameError as error:
            raise GameError(f"{Path(path).name}: {error}") from None

    def outline(self) -> str:
        """The tree as indented text, a line for each node, which `parse` reads back."""
        from minimax_lessons.formats.outline import write_outline

        unusual = self.player_names != self._usual_names
        return write_outline(self.initial, self.player_names, name_players=unusual)

    def save(self, path: FilePath) -> None:
        """Write the tree for Gambit if the file's name ends in .efg, and otherwise its outline."""
        from minimax_lessons.formats.efg import write_efg

        gambit = Path(path).suffix.lower() == ".efg"
        text = write_efg(self.initial, self.player_names) if gambit else self.outline()
        if len(content := text.encode()) > MAX_TEXT:
            raise GameError(f"This tree's file would be over the limit of {MAX_TEXT:,} bytes.")
        write_file(path, content)

    def to_move(self, state: Position) -> Player:
        return state.player

    def actions(self, state: Position) -> Sequence[int]:
        return list(range(len(state.children)))

    def result(self, state: Position, action: int) -> Position:
        if not state.children:
            raise IllegalMove(f"{state} is a leaf: the game is over, and there are no moves.")
        if not hasattr(action, "__index__") or not 0 <= action < len(state.children):
            raise IllegalMove(
                f"There is no action {action!r} at {state}. An action is a child's index: "
                f"0 to {len(state.children) - 1}."
            )
        return state.children[action]

    def is_terminal(self, state: Position) -> bool:
        return not state.children

    def utility(self, state: Position, player: int) -> float:
        if state.payoff is None:
            raise GameError(f"{state} is not a leaf, and only a finished game has a utility.")
        if player not in range(self.players):
            raise GameError(f"There is no player {player!r}: use 0 to {self.players - 1}.")
        if isinstance(state.payoff, tuple):
            return state.payoff[player]
        return state.payoff if player == MAX else -state.payoff

    def chances(self, state: Position) -> Sequence[tuple[int, float]]:
        if not state.probabilities:
            raise GameError(f"{state} is not a chance node, so it has no chances.")
        return list(enumerate(state.probabilities))

    def action_label(self, state: Position, action: int) -> str:
        return state.moves[action]

    def player_label(self, player: int) -> str:
        return self.player_names[player]

    def require_state(self, state: object) -> None:
        if not isinstance(state, Position):
            raise GameError(f"{state!r} is not a state of this tree. Start from tree.initial.")

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, GameTree) or self._contents() != other._contents():
            return False
        pairs = zip(self._odds(), other._odds(), strict=True)  # 0.3 and 1 - 0.7 count as equal
        return all(math.isclose(ours, theirs, abs_tol=2e-9) for ours, theirs in pairs)

    def __hash__(self) -> int:
        return hash((self.initial.name, self.initial.moves))

    def _contents(self) -> list[object]:
        """All that matters but the probabilities, flat, so that comparing needs no recursion."""
        return [self.player_names] + [
            (node.name, node.player, node.moves)
            if node.children
            else (node.name, payoffs(self, node))
            for node, _ in self.initial.walk()
        ]

    def _odds(self) -> list[float]:
        return [p for node, _ in self.initial.walk() for p in node.probabilities]

    def __repr__(self) -> str:
        return f"<GameTree of {sum(1 for _ in self.initial.walk()):,} nodes>"
