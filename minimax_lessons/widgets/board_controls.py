"""The board's grid and its row of moves. Both keep their buttons, so that the focus stays."""

from collections.abc import Callable, Collection, Mapping, Sequence
from functools import partial
from typing import Any

import anywidget
import ipywidgets as widgets
import traitlets

from minimax_lessons.drawing.dot import MAX_PLAIN_COLUMNS
from minimax_lessons.game import Cell
from minimax_lessons.play.looks import Grid
from minimax_lessons.widgets.assets import asset


def button(text: str, command: Callable[[], None], style: str) -> Any:
    made = widgets.Button(description=text).add_class(style)
    made.on_click(lambda _: command())
    return made


class Squares(widgets.GridBox):  # type: ignore[misc]
    """A button for each cell of a grid, whose size may change during a game."""

    children: Sequence[Any]

    def __init__(self, click: Callable[[Cell], None]) -> None:
        super().__init__()
        self._click = click
        self.buttons: dict[Cell, Any] = {}

    def show(
        self, grid: Grid, values: Mapping[Cell, str], kinds: Mapping[str, Collection[Cell]]
    ) -> None:
        """`kinds` says which cells are "legal", "picked" and "won"."""
        marks = {(r, c): mark for r, row in enumerate(grid) for c, mark in enumerate(row)}
        if marks.keys() != self.buttons.keys():
            self._lay_out(marks, columns=len(grid[0]) if grid else 0)
        for cell, mark in marks.items():
            square, value = self.buttons[cell], values.get(cell, "")
            is_a = [kind for kind, cells in kinds.items() if cell in cells]
            facts = ", ".join(filter(None, [mark or "empty", *is_a, value]))
            size = "word" if len(mark) > 2 else "marked"
            looks = {size: mark, "valued": value, "x": mark == "X", "o": mark == "O"}
            styles = ["cell", *is_a, *(look for look, on in looks.items() if on)]
            with square.hold_sync():
                square.description = f"{mark}\n{value}".strip() or " "
                square.tooltip = f"row {cell[0]}, column {cell[1]}: {facts}"
                square._dom_classes = [f"ml-{style}" for style in styles]

    def _lay_out(self, cells: Collection[Cell], columns: int) -> None:
        old, wide = self.children, columns > MAX_PLAIN_COLUMNS
        self.buttons = {cell: button(" ", partial(self._click, cell), "ml-cell") for cell in cells}
        numbers = [widgets.Label(str(col)) for col in range(columns) if wide]
        self.layout.grid_template_columns = (
            f"repeat({columns}, minmax(20px, {54 if wide else 72}px))"
        )
        self.children = [*self.buttons.values(), *numbers]
        for part in old:
            part.close()


class MoveButtons(widgets.HBox):  # type: ignore[misc]
    """A row of buttons. `choose` gets the place of the one that was clicked."""

    def __init__(self, choose: Callable[[int], None]) -> None:
        super().__init__()
        self._choose = choose
        self._buttons: list[Any] = []

    def show(self, labels: list[str]) -> None:
        for place in range(len(self._buttons), len(labels)):
            self._buttons.append(button("", partial(self._choose, place), "ml-move"))
        for shown, label in zip(self._buttons, labels, strict=False):
            shown.description = label
        self.children = self._buttons[: len(labels)]


class Inputs(anywidget.AnyWidget):
    """An unseen part that handles keys and focus, and drops clicks while the board is `busy`."""

    _esm = asset("board.js")
    busy = traitlets.Bool(False).tag(sync=True)
