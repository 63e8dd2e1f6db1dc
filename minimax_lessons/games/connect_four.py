"""Connect Four on a board of any size.

A set of cells is one integer, with a bit for each cell, so `a | b` is a union and `a & b` an
intersection. On a board of 3 rows and 4 columns the bits are numbered like this:

    2  6  10  14
    1  5   9  13
    0  4   8  12

Bits 3, 7, 11 and 15 stay 0, so that a line cannot continue from one column's top into the next.
"""

from collections.abc import Iterator, Sequence
from itertools import product

from minimax_lessons.arguments import require_count
from minimax_lessons.game import MAX, MIN, Cell, Game, GameError, IllegalMove

# A state is (X's stones, O's stones, the player to move, the columns with room, the winner or
# None). It is a plain tuple, because a NamedTuple takes several times as long to make.
Stones = tuple[int, int, int, tuple[int, ...], int | None]


class ConnectFour(Game[Stones, int]):
    """Drop stones into columns; four in a line wins. X is MAX. An action is a column, from 0."""

    utility_bounds = (-1, 1)

    def __init__(self, rows: int = 6, cols: int = 7) -> None:
        require_count("rows", rows)
        require_count("cols", cols)
        self.rows, self.cols = rows, cols
        self.initial = (0, 0, MAX, tuple(range(cols)), None)
        self._bit = {
            (row, col): 1 << (col * (rows + 1) + rows - 1 - row)
            for row, col in product(range(rows), range(cols))
        }
        self._column = [sum(self._bit[row, col] for row in range(rows)) for col in range(cols)]
        self._top_row = sum(self._bit[0, col] for col in range(cols))
        self._bottom_row = sum(self._bit[rows - 1, col] for col in range(cols))
        self._all_cells = sum(self._column)
        # How many bits apart two neighbours are: in a column, in a row and on the two diagonals.
        self._steps = (1, rows + 1, rows, rows + 2)
        self._lines = [
            line
            for bit, step in product(self._bit.values(), self._steps)
            if (line := sum(bit << i * step for i in range(4))) & self._all_cells == line
        ]
        self._centre_first = sorted(range(cols), key=lambda col: abs(2 * col - cols + 1))

    def to_move(self, state: Stones) -> int:
        _, _, player, _, _ = state
        return player

    def actions(self, state: Stones) -> Sequence[int]:
        _, _, _, open_columns, winner = state
        return open_columns if winner is None else ()

    def result(self, state: Stones, action: int) -> Stones:
        xs, os, player, open_columns, winner = state
        if winner is not None or action not in open_columns:
            raise IllegalMove(self._why_not(state, action))
        # Adding 1 at the bottom of a column carries up to its lowest empty cell.
        stone = ((xs | os) + self._bottom_row) & self._column[action]
        if stone & self._top_row:
            full = open_columns.index(action)
            open_columns = open_columns[:full] + open_columns[full + 1 :]
        if player == MAX:
            xs |= stone
            return xs, os, MIN, open_columns, MAX if self._has_four(xs) else None
        os |= stone
        return xs, os, MAX, open_columns, MIN if self._has_four(os) else None

    def is_terminal(self, state: Stones) -> bool:
        _, _, _, open_columns, winner = state
        return winner is not None or not open_columns

    def utility(self, state: Stones, player: int) -> int:
        _, _, _, open_columns, winner = state
        if winner is None and open_columns:
            raise GameError("The game is not over, so it has no utility yet.")
        return 0 if winner is None else 1 if winner == player else -1

    def _has_four(self, stones: int) -> bool:
        """Whether four of these stones are in a line."""
        for step in self._steps:
            pairs = stones & (stones >> step)  # the stones whose next neighbour is a stone too
            if pairs and pairs & (pairs >> 2 * step):  # a pair that another pair follows
                return True
        return False

    def _why_not(self, state: Stones, action: object) -> str:
        if action not in range(self.cols):
            return f"There is no column {action!r}: use 0 to {self.cols - 1}."
        if self.is_terminal(state):
            return "The game is over, so no move can be played."
        return f"Column {action} (counted from 0) is full. Choose another."

    def parse(self, moves: str) -> Stones:
        """The state after columns counted from 1, such as "4453" or, on wide boards, "4 10 5"."""
        if not isinstance(moves, str):
            raise GameError(f'Write the columns as text, such as "4453", not {moves!r}.')
        words = moves.replace(",", " ").lstrip("\ufeff").split()
        columns = words if self.cols > 9 and len(words) > 1 else "".join(words)
        state = self.initial
        for number, word in enumerate(columns, 1):
            if word not in [str(col + 1) for col in range(self.cols)]:
                raise GameError(f"Move {number} is {word!r}, but columns run 1 to {self.cols}.")
            if int(word) - 1 not in self.actions(state):
                cause = "the game is over" if self.is_terminal(state) else f"column {word} is full"
                raise IllegalMove(f"Move {number} cannot be played: {cause}.")
            state = self.result(state, int(word) - 1)
        return state

    def line_counts(self, state: Stones, player: int) -> Iterator[tuple[int, int]]:
        """For every line of four cells: how many are the player's, and how many the opponent's."""
        mine, theirs = self._sides(state, player)
        return (((line & mine).bit_count(), (line & theirs).bit_count()) for line in self._lines)

    def estimate_utility(self, state: Stones, player: int) -> float:
        """A guess between a loss and a win, from the lines that each player can still complete."""
        worth = (0, 1, 4, 16, 64)
        score = sum(
            worth[mine] - worth[theirs]
            for mine, theirs in self.line_counts(state, player)
            if not (mine and theirs)
        )
        return score / (abs(score) + 50)

    def promising_actions(self, state: Stones) -> Sequence[int]:
        """The columns that `solve` should try, best first. Those left out are no better."""
        _, _, player, _, _ = state
        mine, theirs = self._sides(state, player)
        empty = self._all_cells & ~(mine | theirs)
        playable = ((mine | theirs) + self._bottom_row) & empty
        threats = self._completing(theirs) & empty
        wins, blocks = self._completing(mine) & playable, threats & playable
        safe = playable & ~(threats >> 1)  # not directly under a cell where the opponent wins
        choice = wins or blocks or safe or playable
        columns = [col for col in self._centre_first if choice & self._column[col]]

        def new_threats(col: int) -> int:
            return (self._completing(mine | choice & self._column[col]) & empty).bit_count()

        return sorted(columns, key=new_threats, reverse=True) if len(columns) > 1 else columns

    def _completing(self, stones: int) -> int:
        """The cells, free or not, where one more stone would make four."""
        cells = stones << 1 & stones << 2 & stones << 3  # on top of three
        for step in self._steps[1:]:  # with two stones on one side, and a third on either side
            before, after = stones << step, stones >> step
            cells |= before & stones << 2 * step & (stones << 3 * step | after)
            cells |= after & stones >> 2 * step & (stones >> 3 * step | before)
        return cells

    def _sides(self, state: Stones, player: int) -> tuple[int, int]:
        """A player's stones, and the opponent's."""
        xs, os, _, _, _ = state
        return (xs, os) if player == MAX else (os, xs)

    def require_state(self, state: object) -> None:
        if not isinstance(state, tuple) or len(state) != 5:
            raise GameError(f"{state!r} is not a state of this game. Make one with game.parse.")

    # How the game looks. No rule uses these.

    def state_label(self, state: Stones) -> str:
        return "/".join("".join(row).replace(" ", ".") for row in self.state_grid(state))

    def player_label(self, player: int) -> str:
        return "XO"[player]

    def state_grid(self, state: Stones) -> list[list[str]]:
        xs, os, _, _, _ = state
        marks = ["X" if bit & xs else "O" if bit & os else " " for bit in self._bit.values()]
        return [marks[start : start + self.cols] for start in range(0, len(marks), self.cols)]

    def action_cells(self, state: Stones, action: int) -> Sequence[Cell]:
        xs, os, _, _, _ = state
        return [(row, action) for row in range(self.rows) if not self._bit[row, action] & (xs | os)]

    def winning_cells(self, state: Stones) -> Sequence[Cell]:
        xs, os, _, _, _ = state
        won = [line for line in self._lines if line in (line & xs, line & os)]
        return [cell for cell, bit in self._bit.items() if any(bit & line for line in won)]

    def __repr__(self) -> str:
        return f"ConnectFour(rows={self.rows}, cols={self.cols})"
