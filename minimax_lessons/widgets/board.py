"""`board`: play any game by clicking."""

import html
import traceback
from collections.abc import Callable
from functools import partial
from random import Random
from typing import Any

import ipywidgets as widgets

from minimax_lessons.arguments import require_game
from minimax_lessons.drawing.dot import MAX_PLAIN_COLUMNS
from minimax_lessons.drawing.notation import number, plural
from minimax_lessons.drawing.picture import draw
from minimax_lessons.game import CHANCE, MAX, AnyGame, Cell, GameError
from minimax_lessons.play.players import Agent, appraise, ask, named_players
from minimax_lessons.search.turns import roll, turn
from minimax_lessons.states import payoffs
from minimax_lessons.widgets.assets import asset
from minimax_lessons.widgets.preview import WithPreview

PERSON = "person"
KEYS = {"after": "“after 3” counts plies to the end", "≈": "≈ marks a guess"}
MAX_UNATTENDED = 1_000  # moves in a row with no person to play, in case the game never ends


def board(
    game: AnyGame,
    state: Any = None,
    *,
    opponent: str | Agent = "minimax",
    side: int = MAX,
    show_values: bool = False,
    seed: int | None = None,
) -> "BoardWidget":
    """A board on which you play `side` against `opponent`. Both can be changed on the board.

    The opponent is "minimax", "easy", "medium", "hard", "mcts", "random", "person", or your own
    function of `(game, state)` that returns an action or a `(value, move)` pair.
    """
    require_game(game)
    state = game.initial if state is None else state
    game.require_state(state)
    agents = named_players(seed)
    if callable(opponent):
        name = getattr(opponent, "__name__", "<lambda>").replace("<lambda>", "your function")
        agents[name], opponent = opponent, name
    if opponent not in [PERSON, *agents]:
        raise GameError(f"There is no opponent {opponent!r}. Choose from {[PERSON, *agents]}.")
    if side not in range(game.players):
        raise GameError(f"side is a player's number, 0 to {game.players - 1}, not {side!r}.")
    seats = [PERSON if player == side else opponent for player in range(game.players)]
    return BoardWidget(game, state, agents, seats, show_values, Random(seed))


class BoardWidget(WithPreview, widgets.VBox):  # type: ignore[misc]
    """A game in progress. `state` is its current state."""

    def __init__(
        self,
        game: AnyGame,
        state: Any,
        agents: dict[str, Agent],
        seats: list[str],
        show_values: bool,
        rng: Random,
    ) -> None:
        self._game, self._agents, self._rng = game, agents, rng
        self._history: list[tuple[Any, str]] = [(state, "")]  # each state, and how it came about
        self._seats = [
            widgets.Dropdown(options=[PERSON, *agents], value=who, description=game.player_label(p))
            for p, who in enumerate(seats)
        ]
        self._values = widgets.Checkbox(show_values, description="Show values", indent=False)
        self._status, self._detail, self._moves = widgets.HTML(), widgets.HTML(), widgets.HBox()
        grid = game.state_grid(state) or []
        self._cells = {
            (row, col): self._button(" ", partial(self._click, (row, col)), "ml-cell")
            for row, marks in enumerate(grid)
            for col in range(len(marks))
        }
        columns = len(grid[0]) if grid else 0
        template = f"repeat({columns}, {72 if columns <= MAX_PLAIN_COLUMNS else 54}px)"
        numbers = [widgets.Label(str(col)) for col in range(columns) if columns > MAX_PLAIN_COLUMNS]
        parts = [*self._cells.values(), *numbers]
        cells = widgets.GridBox(parts, layout={"grid_template_columns": template})
        undo, restart = self._button("Undo", self._undo), self._button("Restart", self._restart)
        style = widgets.HTML(f"<style>{asset('board.css')}</style>", layout={"display": "none"})
        tools = widgets.HBox([undo, restart, self._values])
        rows = widgets.HBox(self._seats), self._status, cells, self._moves, self._detail, tools
        super().__init__([style, *rows])
        self.add_class("ml-board")
        self._status.add_class("ml-status")
        for control in *self._seats, self._values:
            control.observe(lambda _: self._act(), "value")
        self._act()

    @property
    def state(self) -> Any:
        return self._history[-1][0]

    def _button(self, text: str, command: Callable[[], None], style: str = "ml-tool") -> Any:
        button = widgets.Button(description=text).add_class(style)
        button.on_click(lambda _: self._act(command))
        return button

    def _act(self, command: Callable[[], None] = lambda: None) -> None:
        """Do what was clicked, and let the computer reply. Show any error on the board."""
        self._busy = "The game"
        try:
            command()
            for _ in range(MAX_UNATTENDED):
                if not self._reply():
                    break
            self._busy = "Working out the values"
            self._show(with_values=self._values.value)
        except KeyboardInterrupt:
            self._show("Interrupted. Play the move yourself, choose another player, or undo.")
        except Exception as error:  # ipywidgets would hide it from the student
            self._show(_failure(self._busy, error))

    def _seat(self, state: Any) -> str | None:
        """Who plays next: a person, an agent's name, or None for chance or a finished game."""
        player = None if self._game.is_terminal(state) else self._game.to_move(state)
        return None if player is None or player is CHANCE else str(self._seats[player].value)

    def _reply(self) -> bool:
        """Make one move for chance or the computer, if it is their turn."""
        game, state, seat = self._game, self.state, self._seat(self.state)
        if seat == PERSON or game.is_terminal(state):
            return False
        if seat is None:
            self._play(roll(game, state, self._rng))
        else:
            self._busy = f"The player “{seat}”"
            self._show(f"{game.player_label(turn(game, state)[0])} is thinking…")
            self._play(ask(self._agents[seat], game, state))
        return True

    def _play(self, action: Any) -> None:
        game, state = self._game, self.state
        player = game.to_move(state)
        who = "chance" if player is CHANCE else game.player_label(player)
        move_text = f"{who}: {game.action_label(state, action)}"
        self._history.append((game.result(state, action), move_text))

    def _click(self, cell: Cell) -> None:
        if cell in (targets := self._targets()):
            self._play(targets[cell])

    def _choose(self, state: Any, action: Any) -> None:
        if state is self.state:  # not a late click on a button that has since gone
            self._play(action)

    def _undo(self) -> None:
        """Go back to the last time that a person had a choice."""
        earlier = [i for i, (s, _) in enumerate(self._history[:-1]) if self._seat(s) == PERSON]
        if earlier:
            del self._history[earlier[-1] + 1 :]

    def _restart(self) -> None:
        del self._history[1:]

    def _choices(self) -> list[Any]:
        return list(self._game.actions(self.state)) if self._seat(self.state) else []

    def _targets(self) -> dict[Cell, Any]:
        cells = partial(self._game.action_cells, self.state)
        return {cell: action for action in self._choices() for cell in cells(action)}

    def _show(self, message: str = "", with_values: bool = False) -> None:
        game, state, targets = self._game, self.state, self._targets()
        worth = {}
        if with_values and self._choices():
            self._show("Working out the values…")
            worth = {action: _worth(*found) for action, found in appraise(game, state).items()}
        grid, won = game.state_grid(state) or [], game.winning_cells(state)
        for cell, button in self._cells.items():
            mark, action = str(grid[cell[0]][cell[1]]).strip(), targets.get(cell)
            landing = cell in targets and cell == game.action_cells(state, action)[-1]
            button.description = mark or (worth.get(action, " ") if landing else " ")
            button.tooltip = f"row {cell[0]}, column {cell[1]}: {mark or 'empty'}"
            looks = {"ml-x": mark == "X", "ml-o": mark == "O", "ml-won": cell in won}
            looks |= {"ml-marked": bool(mark), "ml-open": cell in targets}
            button._dom_classes = ["ml-cell", *(look for look, on in looks.items() if on)]
        old, self._moves.children = (
            self._moves.children,
            [
                self._button(
                    game.action_label(state, action) + (f": {worth[action]}" if worth else ""),
                    partial(self._choose, state, action),
                    "ml-move",
                )
                for action in self._choices()
                if action not in targets.values()
            ],
        )
        for button in old:
            button.close()
        place = (
            "" if grid else f'<div class="ml-state">{html.escape(game.state_label(state))}</div>'
        )
        status = html.escape(message or self._standing())
        self._status.value = f'<div role="status">{status}</div>{place}'
        lines = [" · ".join(move_text for _, move_text in self._history[1:][-10:])]
        if worth:
            whose = f"for {game.player_label(MAX)}" if game.players == 2 else "for each player"
            keys = [key for sign, key in KEYS.items() if sign in " ".join(worth.values())]
            lines.append("; ".join([f"Values are {whose}", *keys]) + ".")
        self._detail.value = "<br>".join(map(html.escape, filter(None, lines)))

    def _standing(self) -> str:
        game, state = self._game, self.state
        if not game.is_terminal(state):
            player = game.to_move(state)
            return f"{'Chance' if player is CHANCE else game.player_label(player)} to move."
        scores = payoffs(game, state)
        if sorted(scores) in ([-1, 1], [0, 1]):
            return f"{game.player_label(scores.index(1))} wins."
        if scores in ((0, 0), (0.5, 0.5)):
            return "It is a draw."
        each = ", ".join(f"{game.player_label(p)} gets {number(s)}" for p, s in enumerate(scores))
        return f"The game is over after {plural(len(self._history) - 1, 'ply', 'plies')}: {each}."

    def _preview(self) -> str:
        picture = draw(self._game, [self.state], plies=0)._repr_html_()
        return f"{picture}<p><i>Run this cell to play from here.</i></p>"


def _failure(culprit: str, error: Exception) -> str:
    if type(error) is NotImplementedError:  # a blank exercise, which the player may only be calling
        blank = traceback.extract_tb(error.__traceback__)[-1].name
        return f"“{blank}” is not written yet. Finish it, and run its cell and this one again."
    return f"{culprit} failed with {type(error).__name__}: {error}"


def _worth(value: Any, plies: int | None, exact: bool) -> str:
    text = number(value if isinstance(value, tuple) else round(value, 2))
    return f"{text} after {plies}" if plies else text if exact else f"≈{text}"
