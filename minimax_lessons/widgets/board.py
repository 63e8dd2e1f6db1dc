"""`board`: play any game by clicking."""

import html
from collections.abc import Callable
from functools import partial
from random import Random
from typing import Any

import ipywidgets as widgets

from minimax_lessons.browser import WAY_OUT
from minimax_lessons.drawing.notation import number, plural
from minimax_lessons.drawing.picture import draw
from minimax_lessons.game import MAX, AnyGame, Cell, Game, GameError
from minimax_lessons.games.wrapper import as_game
from minimax_lessons.play.looks import BadAnswer, Grid, Looks
from minimax_lessons.play.players import Agent, named_players
from minimax_lessons.play.tournament import MAX_PLIES
from minimax_lessons.play.values import Worth, appraise
from minimax_lessons.widgets.assets import asset
from minimax_lessons.widgets.board_controls import Inputs, MoveButtons, Squares, button
from minimax_lessons.widgets.board_failures import Printed, what_happened, where
from minimax_lessons.widgets.board_match import PERSON, Match
from minimax_lessons.widgets.board_moves import Choice, Move, legal_moves
from minimax_lessons.widgets.preview import WithPreview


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
    game = game if isinstance(game, Game) else as_game(game)
    state = game.initial if state is None else state
    game.require_state(state)
    Looks(game, _refuse_bad_shape).grid(state)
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


def _refuse_bad_shape(fault: GameError) -> None:
    if isinstance(fault.__cause__, BadAnswer):  # any other fault is shown on the board
        raise fault from None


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
        self._match = match = Match(game, state, agents, lambda p: self._seats[p].value, rng)
        self._seats: list[Any] = [
            widgets.Dropdown(
                options=[PERSON, *agents], value=who, description=match.looks.player_label(player)
            )
            for player, who in enumerate(seats)
        ]
        self._values = widgets.Checkbox(show_values, description="Show values", indent=False)
        self._status, self._detail = widgets.HTML().add_class("ml-status"), widgets.HTML()
        self._squares, self._moves = Squares(self._click), MoveButtons(self._press)
        self._inputs = Inputs()
        undo = button("Undo", partial(self._advance, match.undo), "ml-tool")
        restart = button("Restart", partial(self._advance, match.restart), "ml-tool")
        style = widgets.HTML(f"<style>{asset('board.css')}</style>")
        unseen = widgets.Box([style, self._inputs], layout={"display": "none"})
        players, tools = widgets.HBox(self._seats), widgets.HBox([undo, restart, self._values])
        rows = [unseen, players, self._status, self._squares, self._moves, self._detail, tools]
        super().__init__(rows)
        self.add_class("ml-board")
        for seat in self._seats:
            seat.observe(lambda _: self._advance(), "value")
        self._values.observe(lambda _: self._respond(self._appraise), "value")

        self._grid: Grid = []
        self._legal = self._choice = Choice([], [])  # before any click, and after those so far
        self._worths: list[Worth] = []  # of the legal moves, if values are on show
        self._failure = self._failed_line = self._culprit = ""
        self._advance()

    @property
    def state(self) -> Any:
        return self._match.state

    # What a person does.

    def _click(self, cell: Cell) -> None:
        """Narrow the choice. A click on any other cell starts again, and plays no move."""
        choice = self._choice.clicks().get(cell)
        if choice and (move := choice.decided()):
            self._play(move)
            return
        if not choice and cell not in self._choice.picked:
            choice = self._legal.clicks().get(cell)
        self._choice = choice if choice and not choice.decided() else self._legal
        self._respond(lambda: None)

    def _press(self, place: int) -> None:
        if place < len(offered := self._choice.offered()):
            self._play(offered[place])
        else:  # a late click, on a button that has gone
            self._respond(lambda: None)

    def _play(self, move: Move) -> None:
        self._advance(partial(self._match.play, move.action))

    # How the board answers.

    def _advance(self, change: Callable[[], None] = lambda: None) -> None:
        """Change the position, and let chance and the computer play until a person must."""
        self._failure = self._failed_line = ""
        self._match.printed = Printed()
        self._respond(partial(self._play_on, change), self._find_moves, self._appraise)

    def _respond(self, *steps: Callable[[], None]) -> None:
        """Take each step, and show the result. ipywidgets would hide an error, so show that too."""
        self._inputs.busy = True
        try:
            for step in *steps, self._show:
                self._culprit = "The game"
                try:
                    step()
                except (Exception, KeyboardInterrupt, SystemExit) as error:
                    if not self._failure:
                        self._failure = what_happened(self._culprit, error)
                        self._failed_line = where(error)
                    self._write(self._failure, _tag("pre", self._failed_line))
        finally:
            self._inputs.busy = False

    def _play_on(self, change: Callable[[], None]) -> None:
        match = self._match
        change()
        for _ in range(MAX_PLIES + 1):
            if (seat := match.seat(self.state)) == PERSON or match.game.is_terminal(self.state):
                return
            if seat:
                self._show_waiting(f"{match.mover()} is thinking…")
                self._culprit = f"The player “{seat}”"
            action = match.computers_move()
            self._culprit = "The game"
            match.play(action)
        raise GameError(f"It is still going after {MAX_PLIES:,} plies. Run check_game on it.")

    def _find_moves(self) -> None:
        match = self._match
        self._legal = self._choice = Choice([], [])
        self._worths = []
        self._grid = match.looks.grid(self.state)
        if match.seat(self.state):  # a person may also move for an agent that has failed
            self._legal = self._choice = Choice(
                legal_moves(match.looks, self.state, self._grid), []
            )

    def _appraise(self) -> None:
        self._worths = []
        if self._values.value and self._legal.moves:
            self._show_waiting("Working out the values…")
            self._culprit = "Working out the values"
            self._worths = appraise(self._match.game, self.state)

    # What is shown.

    def _show_waiting(self, message: str) -> None:
        self._squares.show(self._match.looks.grid(self.state), {}, {})
        self._write(message, self._position(), _tag("div", WAY_OUT, "ml-way-out"))

    def _show(self) -> None:
        match, choice = self._match, self._choice
        clicks, offered = choice.clicks(), choice.offered()
        worth = [_worth_text(found) for found in self._worths]
        # A move's value stands on its last cell, if a click there plays it.
        landing = {
            cell: move
            for cell, left in clicks.items()
            if worth and (move := left.decided()) and cell == move.cells[-1]
        }
        won = match.looks.winning_cells(self.state, self._grid)
        self._squares.show(
            self._grid,
            {cell: worth[move.number] for cell, move in landing.items()},
            {"legal": clicks, "picked": choice.picked, "won": won},
        )

        def caption(move: Move) -> str:
            return f"{move.label}: {worth[move.number]}" if worth else move.label

        self._moves.show([caption(move) for move in offered])
        valued = {move.number for move in [*landing.values(), *offered]}
        others = [caption(move) for move in choice.moves if worth and move.number not in valued]
        self._write(
            self._failure or self._prompt(),
            self._position(),
            _tag("pre", self._failed_line),
            *self._hook_fault(),
            _tag("pre", match.printed.text and f"Printed:\n{match.printed.text}"),
            _tag("div", "\n".join(others), "ml-values"),
            _tag("div", "\n".join(map(caption, landing.values())), "ml-values ml-on-phones"),
            _tag("div", self._key()),
        )

    def _write(self, status: str, *details: str) -> None:
        self._status.value = html.escape(status)
        if not self._squares.buttons:
            self._status.value += _tag("div", self._match.looks.state_label(self.state), "ml-state")
        self._detail.value = "".join(details)

    def _position(self) -> str:
        """The state's label, which stands under a grid, and the last few moves."""
        label = self._match.looks.state_label(self.state)
        under_grid = _tag("div", label, "ml-label") if self._squares.buttons else ""
        return under_grid + _tag("div", self._match.last_moves())

    def _prompt(self) -> str:
        if not self._choice.picked:
            return self._match.standing()
        return "Choose the next cell." if self._choice.clicks() else "Which move?"

    def _hook_fault(self) -> list[str]:
        """The first fault of a display hook since the board was last shown."""
        faults = self._match.faults
        shown = [_tag("pre", f"{fault}\n{where(fault)}".strip()) for fault in faults[:1]]
        faults.clear()
        return shown

    def _key(self) -> str:
        """How to read the values."""
        if not self._worths:
            return ""
        two = self._match.game.players == 2
        parts = [f"Values are for {self._match.looks.player_label(MAX) if two else 'each player'}"]
        if any(worth.ends_after for worth in self._worths):
            parts.append("“after 3” counts plies to the end")
        if depth := max(worth.guessed_at for worth in self._worths):
            parts.append(f"≈ marks an estimate from {plural(depth, 'ply', 'plies')} ahead")
        return "; ".join(parts) + "."

    def _preview(self) -> str:
        try:
            picture = draw(self._match.game, [self.state], plies=0)._repr_html_()
        except Exception:  # a faulty game, whose error is on the board itself
            picture = ""
        return f"{picture}<p><i>Run this cell to play from here.</i></p>"


def _tag(name: str, text: str, style: str = "") -> str:
    """Text as an HTML element, or nothing if there is no text."""
    return f'<{name} class="{style}">{html.escape(text)}</{name}>' if text else ""


def _worth_text(worth: Worth) -> str:
    value = worth.value
    text = number([round(v, 2) for v in value] if isinstance(value, tuple) else round(value, 2))
    if worth.guessed_at:
        return f"≈{text}"
    return f"{text} after {worth.ends_after}" if worth.ends_after else text
