"""Tic-tac-toe on a board of any size."""

from collections.abc import Sequence
from itertools import product
from typing import Any

from minimax_lessons.arguments import require_count
from minimax_lessons.game import MAX, MIN, Cell, Game, GameError, IllegalMove

DRAW, WON_BY = (0, 0), {MAX: (1, -1), MIN: (-1, 1)}
SMALL = 12  # with up to this many cells, there are few enough boards to keep them all
_kept: dict[tuple[int, int, int], dict[str, "Board"]] = {}  # by (rows, cols, k)


class Board(str):
    """A state: a string such as "X.O/.X./...", which carries what the rules say about it.

    A search meets the same board many times, and so has to work nothing out twice.
    """

    __slots__ = ("size", "player", "free", "payoffs", "successors")
    size: tuple[int, int, int]
    player: int
    free: tuple[Cell, ...]  # empty once the game is over
    payoffs: tuple[int, ...]  # empty until then
    successors: dict[Cell, "Board"]

    def __deepcopy__(self, memo: object) -> "Board":
        return self

    def __reduce__(self) -> tuple[type, tuple[str]]:
        return str, (str(self),)


class TicTacToe(Game[str, Cell]):
    """The first to get `k` marks in a line wins. X is MAX, and moves first.

    An action is `(row, col)`, counted from 0. A plain string will do in place of a Board.
    """

    utility_bounds = (-1, 1)

    def __init__(self, rows: int = 3, cols: int = 3, k: int = 3) -> None:
        for name, value in ("rows", rows), ("cols", cols), ("k", k):
            require_count(name, value)
        if k > max(rows, cols):
            raise GameError(f"A line of {k} does not fit on a board of {rows} by {cols}.")
        self.rows, self.cols, self.k = self._size = rows, cols, k
        self._empty = "/".join(["." * cols] * rows)
        self._index = {(r, c): r * (cols + 1) + c for r, c in product(range(rows), range(cols))}
        self._lines_through: dict[Cell, list[slice]] = {cell: [] for cell in self._index}
        for (r, c), (down, across) in product(self._index, [(0, 1), (1, 0), (1, 1), (1, -1)]):
            line = [(r + i * down, c + i * across) for i in range(k)]
            if line[-1] in self._index:
                step = down * (cols + 1) + across
                marks = slice(self._index[r, c], self._index[line[-1]] + 1, step)
                for cell in line:
                    self._lines_through[cell].append(marks)
        self.initial = self._board(self._empty)

    # Each rule first tries the quick way, which fails for a plain string or a new move.

    def to_move(self, state: str) -> int:
        try:
            return state.player  # type: ignore
        except AttributeError:
            return self._board(state).player

    def actions(self, state: str) -> Sequence[Cell]:
        try:
            return state.free  # type: ignore
        except AttributeError:
            return self._board(state).free

    def result(self, state: str, action: Cell) -> Board:
        try:
            return state.successors[action]  # type: ignore
        except (AttributeError, KeyError, TypeError):
            pass
        return self._place(self._board(state), action)

    def is_terminal(self, state: str) -> bool:
        try:
            return not state.free  # type: ignore
        except AttributeError:
            return not self._board(state).free

    def utility(self, state: str, player: int) -> int:
        try:
            return state.payoffs[player]  # type: ignore
        except (AttributeError, IndexError, TypeError):
            board = self._board(state)
        if board.free:
            raise GameError(f"The game {state} is not over, so it has no utility yet.")
        if player not in (MAX, MIN):
            raise GameError(f"There is no player {player!r}. X is MAX, and O is MIN.")
        return board.payoffs[player]

    def parse(self, board: object) -> Board:
        """The state for a board written as text or as lists, if play can reach it."""
        from minimax_lessons.formats.boards import read_board

        return self._board(read_board(board, self.rows, self.cols))

    def canonical(self, state: str) -> str:
        """The same one board for all the boards that are turns or mirror images of each other."""
        rows = state.split("/")
        views = [rows]
        if self.rows == self.cols:
            views.append(["".join(column) for column in zip(*rows, strict=True)])
        boards = ["/".join(view[::step]) for view in views for step in (1, -1)]
        return min(boards + [board[::-1] for board in boards])

    def _place(self, board: Board, action: Cell) -> Board:
        cell: Any = tuple(action) if isinstance(action, list) else action
        if not board.free:
            raise IllegalMove(f"The game {board} is over, so no move can be played.")
        if cell not in board.free:
            if cell in list(self._index):
                raise IllegalMove(f"Cell {cell} is occupied in {board}. Choose an empty cell.")
            raise IllegalMove(
                f"{action!r} is off the board. A move is (row, col), from (0, 0) to "
                f"{(self.rows - 1, self.cols - 1)}."
            )
        at, taken = self._index[cell], board.free.index(cell)
        text = board[:at] + "XO"[board.player] + board[at + 1 :]
        free = board.free[:taken] + board.free[taken + 1 :]
        after = self._make(text, 1 - board.player, free, won=self._won_at(text, cell))
        if len(self._index) <= SMALL:
            board.successors[cell] = after
        return after

    def _board(self, text: Any) -> Board:
        """The Board for a string, which must be one that play can reach."""
        if isinstance(text, Board) and text.size == self._size:
            return text
        if type(text) is not str or text.replace("X", ".").replace("O", ".") != self._empty:
            raise GameError(f"{text!r} is not a state of this game. Make one with game.parse.")
        if kept := _kept.get(self._size, {}).get(text):
            return kept
        xs, os = text.count("X"), text.count("O")
        if xs - os not in (0, 1):
            raise GameError(
                f"{xs} X and {os} O cannot arise in play: X moves first, and turns alternate."
            )
        player, won = xs - os, self.winning_cells(text)
        owners = {text[self._index[cell]] for cell in won}
        if len(owners) == 2:
            raise GameError(f"{text} cannot arise in play: both players have a line.")
        undone = (text[:at] + "." + text[at + 1 :] for at in map(self._index.__getitem__, won))
        if won and ("XO"[player] in owners or all(map(self.winning_cells, undone))):
            raise GameError(f"{text} cannot arise in play: it goes on after {min(owners)} won.")
        free = tuple(cell for cell, at in self._index.items() if text[at] == ".")
        return self._make(text, player, free, won=bool(won))

    def _make(self, text: str, player: int, free: tuple[Cell, ...], *, won: bool) -> Board:
        board = Board(text)
        board.size, board.player, board.successors = self._size, player, {}
        board.free, board.payoffs = (
            ((), WON_BY[1 - player]) if won else (free, () if free else DRAW)
        )
        if len(self._index) <= SMALL:
            return _kept.setdefault(self._size, {}).setdefault(text, board)
        return board

    def _won_at(self, text: str, cell: Cell) -> bool:
        full = text[self._index[cell]] * self.k
        return "." not in full and full in map(text.__getitem__, self._lines_through[cell])

    def winning_cells(self, state: str) -> Sequence[Cell]:
        return [cell for cell in self._index if self._won_at(state, cell)]

    def action_label(self, state: str, action: Cell) -> str:
        return f"{action[0]},{action[1]}"

    def player_label(self, player: int) -> str:
        return "XO"[player]

    def state_grid(self, state: str) -> list[list[str]]:
        return [list(row) for row in state.replace(".", " ").split("/")]

    def action_cells(self, state: str, action: Cell) -> Sequence[Cell]:
        return [action]

    def require_state(self, state: object) -> None:
        self._board(state)

    def __repr__(self) -> str:
        return f"TicTacToe(rows={self.rows}, cols={self.cols}, k={self.k})"
