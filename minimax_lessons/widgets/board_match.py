"""A game in progress: its history, whose turn it is, and what the computer does."""

from collections.abc import Callable
from random import Random
from typing import Any

from minimax_lessons.browser import alarm
from minimax_lessons.drawing.notation import number, plural
from minimax_lessons.game import CHANCE, AnyGame, GameError
from minimax_lessons.play.looks import Looks
from minimax_lessons.play.players import Agent, ask
from minimax_lessons.search.turns import roll, turn
from minimax_lessons.states import payoffs
from minimax_lessons.widgets.board_failures import Printed, contained

PERSON = "person"


class Match:
    """`seat_of(player)` is PERSON or the name of one of the `agents`."""

    def __init__(
        self,
        game: AnyGame,
        state: Any,
        agents: dict[str, Agent],
        seat_of: Callable[[int], str],
        rng: Random,
    ) -> None:
        self.game, self.agents, self.seat_of, self.rng = game, agents, seat_of, rng
        self.history: list[tuple[Any, str]] = [(state, "")]  # each state, and how it came about
        self.printed = Printed()  # by the agents
        self.faults: list[GameError] = []  # of the display hooks
        self.looks = Looks(game, self.faults.append)

    @property
    def state(self) -> Any:
        return self.history[-1][0]

    def seat(self, state: Any) -> str | None:
        """Who plays next: a person, an agent's name, or None for chance or a finished game."""
        if self.game.is_terminal(state) or self.game.to_move(state) is CHANCE:
            return None
        return self.seat_of(turn(self.game, state)[0])

    def mover(self) -> str:
        return self.looks.player_label(self.game.to_move(self.state))

    def computers_move(self) -> Any:
        """The action of chance, or of the agent whose turn it is."""
        if (seat := self.seat(self.state)) is None:
            return roll(self.game, self.state, self.rng)
        return self._ask_agent(self.agents[seat])

    def _ask_agent(self, agent: Agent) -> Any:
        with contained(self.printed), alarm():
            return ask(agent, self.game, self.state)

    def play(self, action: Any) -> None:
        text = f"{self.mover()}: {self.looks.action_label(self.state, action)}"
        self.history.append((self.game.result(self.state, action), text))

    def undo(self) -> None:
        """Go back to the last time that a person had a choice."""
        earlier = [i for i, (s, _) in enumerate(self.history[:-1]) if self.seat(s) == PERSON]
        if earlier:
            del self.history[earlier[-1] + 1 :]

    def restart(self) -> None:
        del self.history[1:]

    def last_moves(self) -> str:
        return " · ".join(text for _, text in self.history[1:][-10:])

    def standing(self) -> str:
        """Whose turn it is, or how the game ended."""
        if not self.game.is_terminal(self.state):
            return f"{self.mover()} to move."
        scores, name = payoffs(self.game, self.state), self.looks.player_label
        if sorted(scores) in ([-1, 1], [0, 1]):
            return f"{name(scores.index(1))} wins."
        if scores in ((0, 0), (0.5, 0.5)):
            return "It is a draw."
        each = ", ".join(f"{name(player)} gets {number(s)}" for player, s in enumerate(scores))
        return f"The game is over after {plural(len(self.history) - 1, 'ply', 'plies')}: {each}."
