"""Connect Four on a board of any size, with each player's stones kept as the bits of one integer.

Column c owns `rows + 1` bits, from the bottom up. The spare bit on top stays 0, so that a line
cannot wrap into the next column. Shifting by 1 steps up a column, by `rows + 1` along a row,
and by `rows` or `rows + 2` along a diagonal.

Above those bits the board is written out three more times: row by row, and along each diagonal.
Every line of four is then four neighbouring bits somewhere, and one test finds a win.
"""

from collections.abc import Iterator, Sequence
from itertools import product

from minimax_lessons.arguments import require_count
from minimax_lessons.game import MAX, Cell, Game, GameError, IllegalMove

# The stones of the player who has just moved, all the stones, the columns that may be played,
# whether the game is won, and who is to move.
# A plain tuple, because a search makes millions.
Stones = tuple[int, int, tuple[int, ...], bool, int]


class ConnectFour(Game[Stones, int]):
    """Drop stones into columns; four in a line wins. X is MAX. An action is a column, from 0."""

    utility_bounds = (-1, 1)

    def __init__(self, rows: int = 6, cols: int = 7) -> None:
        require_count("rows", rows)
        require_count("cols", cols)
        self.rows, self.cols = rows, cols
        self.initial = (0, 0, tuple(range(cols)), False, MAX)
        self._steps = (1, rows, rows + 1, rows + 2)
        self._bit = {
            (row, col): 1 << (col * (rows + 1) + rows - 1 - row)
            for row, col in product(range(rows), range(cols))
        }
        self._columns = [sum(self._bit[row, col] for row in range(rows)) for col in range(cols)]
        self._board = sum(self._columns)
        self._floor = sum(self._bit[rows - 1, col] for col in range(cols))
        # For each column: the stones in it -> the next stone's bits, and whether that fills it.
        self._drops: list[dict[int, tuple[int, bool]]] = [{} for _ in range(cols)]
        for (row, col), bits in self._with_copies().items():
            below = self._columns[col] & self._bit[row, col] - 1
            self._drops[col][below] = bits, row == 0
        self._centre_first = sorted(range(cols), key=lambda col: abs(2 * col - cols + 1))
        self._lines = [
            line
            for bit, step in product(self._bit.values(), self._steps)
            if (line := sum(bit << i * step for i in range(4))) & self._board == line
        ]

    def _with_copies(self) -> dict[Cell, int]:
        """Each cell's own bit, together with its bits in the three copies of the board."""
        bits, place = dict(self._bit), self.cols * (self.rows + 1)
        for (down, across), (row, col) in product([(0, 1), (1, 1), (1, -1)], self._bit):
            if (row - down, col - across) not in bits:  # a row or a diagonal starts here
                while (row, col) in bits:
                    bits[row, col] |= 1 << place
                    row, col, place = row + down, col + across, place + 1
                place += 1  # a spare bit, between this line and the next
        return bits

    def to_move(self, state: Stones) -> int:
        return state[4]

    def actions(self, state: Stones) -> Sequence[int]:
        return state[2]

    def result(self, state: Stones, action: int) -> Stones:
        last, stones, columns, _, player = state
        if action not in columns:
            raise IllegalMove(self._why_not(state, action))
        stone, fills = self._drops[action][stones & self._columns[action]]
        stones |= stone
        mine = stones ^ last
        if (pairs := mine & mine >> 1) & pairs >> 2:
            return mine, stones, (), True, 1 - player
        if fills:
            full = columns.index(action)
            columns = columns[:full] + columns[full + 1 :]
        return mine, stones, columns, False, 1 - player

    def is_terminal(self, state: Stones) -> bool:
        return not state[2]

    def utility(self, state: Stones, player: int) -> int:
        if state[2]:
            raise GameError("The game is not over, so it has no utility yet.")
        return 0 if not state[3] else -1 if self.to_move(state) == player else 1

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
        mine = self._stones_of(state, player)
        theirs = mine ^ state[1]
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
        theirs, stones = state[0] & self._board, state[1] & self._board
        mine, empty = theirs ^ stones, self._board ^ stones
        playable = (stones + self._floor) & empty
        threats = self._completing(theirs) & empty
        wins, blocks = self._completing(mine) & playable, threats & playable
        choice = wins or blocks or playable & ~(threats >> 1) or playable
        drops = {col: drop for col in self._centre_first if (drop := choice & self._columns[col])}
        if len(drops) == 1:
            return list(drops)
        return sorted(drops, key=lambda c: -(self._completing(mine | drops[c]) & empty).bit_count())

    def _completing(self, stones: int) -> int:
        """The cells, free or not, where one more stone would make four."""
        cells = stones << 1 & stones << 2 & stones << 3
        for step in self._steps[1:]:
            before, after = stones << step, stones >> step
            cells |= before & stones << 2 * step & (stones << 3 * step | after)
            cells |= after & stones >> 2 * step & (stones >> 3 * step | before)
        return cells

    def _stones_of(self, state: Stones, player: int) -> int:
        return state[0] ^ state[1] if self.to_move(state) == player else state[0]

    def state_label(self, state: Stones) -> str:
        return "/".join("".join(row).replace(" ", ".") for row in self.state_grid(state))

    def player_label(self, player: int) -> str:
        return "XO"[player]

    def state_grid(self, state: Stones) -> list[list[str]]:
        xs = self._stones_of(state, MAX)
        marks = ["X" if b & xs else "O" if b & state[1] else " " for b in self._bit.values()]
        return [marks[start : start + self.cols] for start in range(0, len(marks), self.cols)]

    def action_cells(self, state: Stones, action: int) -> Sequence[Cell]:
        return [(row, action) for row in range(self.rows) if not self._bit[row, action] & state[1]]

    def winning_cells(self, state: Stones) -> Sequence[Cell]:
        won = [line for line in self._lines if line & state[0] == line]
        return [cell for cell, bit in self._bit.items() if any(bit & line for line in won)]

    def require_state(self, state: object) -> None:
        if not isinstance(state, tuple) or len(state) != 5:
            raise GameError(f"{state!r} is not a state of this game. Make one with game.parse.")

    def __repr__(self) -> str:
        return f"ConnectFour(rows={self.rows}, cols={self.cols})"
