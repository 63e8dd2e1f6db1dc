"""Reading a game's display hooks, in one way for the board and for `check_game`."""

from collections.abc import Callable, Iterable
from functools import partial
from numbers import Integral
from typing import Any, TypeVar

from minimax_lessons.game import CHANCE, AnyGame, Cell, GameError, Player

Grid = list[list[str]]  # "" is an empty cell, and [] is a state that has no grid
Shown = TypeVar("Shown")


class Looks:
    """How a game looks. If a hook fails, `report` gets the error, and a plain default is used."""

    def __init__(self, game: AnyGame, report: Callable[[GameError], None]) -> None:
        self.game, self.report = game, report

    def state_label(self, state: Any) -> str:
        return self._read("state_label", (state,), _as_label, "")

    def action_label(self, state: Any, action: Any) -> str:
        return self._read("action_label", (state, action), _as_label, str(action))

    def player_label(self, player: Player) -> str:
        if player is CHANCE:
            return "chance"
        return self._read("player_label", (player,), _as_label, f"Player {player}")

    def grid(self, state: Any) -> Grid:
        return self._read("state_grid", (state,), as_grid, [])

    def action_cells(self, state: Any, action: Any, grid: Grid) -> list[Cell]:
        cells = partial(_as_cells, grid)
        return self._read("action_cells", (state, action), cells, []) if grid else []

    def winning_cells(self, state: Any, grid: Grid) -> list[Cell]:
        if not (grid and self.game.is_terminal(state)):
            return []
        return self._read("winning_cells", (state,), partial(_as_cells, grid), [])

    def _read(
        self, hook: str, arguments: tuple[Any, ...], convert: Callable[[Any], Shown], default: Shown
    ) -> Shown:
        try:
            return convert(getattr(self.game, hook)(*arguments))
        except Exception as error:
            raised = f"raised {type(error).__name__}: {error}"
            problem = error if isinstance(error, BadAnswer) else raised
            fault = GameError(f"{hook}({', '.join(map(repr, arguments))}) {problem}")
            fault.__cause__ = error
        self.report(fault)
        return default


class BadAnswer(GameError):
    """A hook returned something that cannot be shown. The message follows the hook's name."""


def as_grid(rows: Any) -> Grid:
    """What `state_grid` gave, as rows of text."""
    if rows is None:
        return []
    rows = list(rows) if isinstance(rows, Iterable) and not isinstance(rows, str) else [None]
    if not all(isinstance(row, Iterable) for row in rows):
        raise BadAnswer('must give a list of rows, such as [["X", " "], [" ", "O"]].')
    grid = [["" if mark is None else str(mark).strip() for mark in row] for row in rows]
    if len(set(lengths := [len(row) for row in grid])) > 1:
        raise BadAnswer(
            f'gave rows of unequal length: {lengths}. Fill the shorter rows with " " cells.'
        )
    return grid if any(lengths) else []


def _as_label(label: object) -> str:
    if label is None:
        raise BadAnswer("gave None. Does every path through it reach a return?")
    return str(label)


def _as_cells(grid: Grid, answer: Any) -> list[Cell]:
    """The cells in a hook's answer. An entry such as "pass", None or (-1, -1) names no cell."""
    if _is_pair(answer) or not isinstance(answer, Iterable):
        raise BadAnswer(f"gave {answer!r}. It must give a list of cells, such as [(0, 2)].")
    pairs = filter(_is_pair, answer)
    cells = [(int(row), int(col)) for row, col in pairs if (row, col) != (-1, -1)]
    for row, col in cells:
        if row not in range(len(grid)) or col not in range(len(grid[0])):
            raise BadAnswer(
                f"gave the cell {(row, col)}, but the grid has rows 0 to {len(grid) - 1} and "
                f"columns 0 to {len(grid[0]) - 1}. A cell is (row, column). Give [] for no cell."
            )
    return cells


def _is_pair(entry: Any) -> bool:
    entry = entry.tolist() if hasattr(entry, "tolist") else entry
    if not (isinstance(entry, tuple | list) and len(entry) == 2):
        return False
    return isinstance(entry[0], Integral) and isinstance(entry[1], Integral)
