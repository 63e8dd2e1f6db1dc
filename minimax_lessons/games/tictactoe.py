"""Tic-tac-toe on a board of any size."""

from collections.abc import Sequence
from itertools import product
from operator import itemgetter

from minimax_lessons.arguments import require_count
from minimax_lessons.game import MAX, MIN, Cell, Game, GameError, IllegalMove
from minimax_lessons.games.cache import Cache, cached, cached_by_move, cached_by_player

DIRECTIONS = (0, 1), (1, 0), (1, 1), (1, -1)  # along a row, down a column, and the two diagonals


class TicTacToe(Game[str, Cell]):
    """The first to get `k` marks in a line wins. X is MAX, and moves first.

    A state is a string such as "X.O/.X./...". An action is `(row, col)`, counted from 0.
    """

    utility_bounds = (-1, 1)

    def __init__(self, rows: int = 3, cols: int = 3, k: int = 3) -> None:
        for name, value in ("rows", rows), ("cols", cols), ("k", k):
            require_count(name, value)
        if k > max(rows, cols):
            raise GameError(f"A line of {k} does not fit on a board of {rows} by {cols}.")
        self.rows, self.cols, self.k = rows, cols, k
        self.initial = self._empty = "/".join(["." * cols] * rows)
        # Where each cell is in the string. A row takes cols + 1 characters, with its "/".
        self._index = {(r, c): r * (cols + 1) + c for r, c in product(range(rows), range(cols))}
        # Each line of k cells is a slice: on 3 by 3, the first column is state[0:9:4].
        self._lines = []
        for (row, col), (down, across) in product(self._index, DIRECTIONS):
            last = row + (k - 1) * down, col + (k - 1) * across
            if last in self._index:
                step = down * (cols + 1) + across
                self._lines.append(slice(self._index[row, col], self._index[last] + 1, step))
        self._marks_in_lines = itemgetter(*self._lines)  # a state -> ("XO.", "XXX", ...)
        self._cache: Cache = {}

    @cached
    def to_move(self, state: str) -> int:
        return MAX if state.count("X") == state.count("O") else MIN

    @cached
    def actions(self, state: str) -> Sequence[Cell]:
        if self._winner(state) is not None:
            return ()
        return tuple([cell for cell, at in self._index.items() if state[at] == "."])

    @cached_by_move
    def result(self, state: str, action: Cell) -> str:
        if self._winner(state) is not None or "." not in state:
            raise IllegalMove(f"The game {state} is over, so no move can be played.")
        try:
            row, col = action
            at = self._index[row, col]
        except (KeyError, TypeError, ValueError):
            raise IllegalMove(
                f"{action!r} is off the board. A move is (row, col), from (0, 0) to "
                f"{(self.rows - 1, self.cols - 1)}."
            ) from None
        if state[at] != ".":
            raise IllegalMove(f"Cell {row, col} is occupied in {state}. Choose an empty cell.")
        mark = "X" if state.count("X") == state.count("O") else "O"
        return state[:at] + mark + state[at + 1 :]

    @cached
    def is_terminal(self, state: str) -> bool:
        return self._winner(state) is not None or "." not in state

    @cached_by_player
    def utility(self, state: str, player: int) -> int:
        if player != MAX and player != MIN:
            raise GameError(f"There is no player {player!r}. X is MAX, and O is MIN.")
        if (winner := self._winner(state)) is not None:
            return 1 if winner == player else -1
        if "." in state:
            raise GameError(f"The game {state} is not over, so it has no utility yet.")
        return 0

    @cached
    def _winner(self, state: str) -> int | None:
        """The player whose marks fill a line, if there is one."""
        lines = self._marks_in_lines(state)
        if "X" * self.k in lines:
            return MAX
        if "O" * self.k in lines:
            return MIN
        return None

    def parse(self, board: object) -> str:
        """The state for a board written as text or as lists, if play can reach it."""
        from minimax_lessons.formats.boards import read_board

        state = read_board(board, self.rows, self.cols)
        self.require_state(state)
        return state

    def require_state(self, state: object) -> None:
        if not isinstance(state, str) or state.replace("X", ".").replace("O", ".") != self._empty:
            raise GameError(f"{state!r} is not a state of this game. Make one with game.parse.")
        xs, os = state.count("X"), state.count("O")
        if xs - os not in (0, 1):
            raise GameError(
                f"{xs} X and {os} O cannot arise in play: X moves first, and turns alternate."
            )
        if lines := self._filled_lines(state):
            owners = {state[min(line)] for line in lines}
            if len(owners) == 2:
                raise GameError(f"{state} cannot arise in play: both players have a line.")
            # The winner made the last move, and that one mark completed every filled line.
            winner = owners.pop()
            if winner != ("X" if xs > os else "O") or not set.intersection(*lines):
                raise GameError(f"{state} cannot arise in play: it goes on after {winner} won.")

    def _filled_lines(self, state: str) -> list[set[int]]:
        """The places of each filled line, for checking and drawing. Play uses `_winner`."""
        filled = "X" * self.k, "O" * self.k
        return [set(range(len(state))[line]) for line in self._lines if state[line] in filled]

    def canonical(self, state: str) -> str:
        """One board that stands for this board and all its rotations and mirror images."""
        rows = state.split("/")
        views = [rows]
        if self.rows == self.cols:
            views.append(["".join(column) for column in zip(*rows, strict=True)])
        boards = ["/".join(view[::step]) for view in views for step in (1, -1)]
        return min(boards + [board[::-1] for board in boards])

    # How the game looks. No rule uses these.

    def action_label(self, state: str, action: Cell) -> str:
        return f"{action[0]},{action[1]}"

    def player_label(self, player: int) -> str:
        return "XO"[player]

    def state_grid(self, state: str) -> list[list[str]]:
        return [list(row) for row in state.replace(".", " ").split("/")]

    def action_cells(self, state: str, action: Cell) -> Sequence[Cell]:
        return [action]

    def winning_cells(self, state: str) -> Sequence[Cell]:
        lines = self._filled_lines(state)
        return [cell for cell, at in self._index.items() if any(at in line for line in lines)]

    def __repr__(self) -> str:
        return f"TicTacToe(rows={self.rows}, cols={self.cols}, k={self.k})"
