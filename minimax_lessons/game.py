"""The formal definition of a game, which is all that a search knows about one."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from enum import Enum
from typing import Any, Final, Generic, TypeVar

from minimax_lessons.letters import letters

State = TypeVar("State")
Action = TypeVar("Action")
Cell = tuple[int, int]  # (row, column), counted from 0 at the top left


class Chance(Enum):
    """Whoever rolls the dice. It is no integer, so it cannot index a payoff vector by accident."""

    CHANCE = "chance"

    def __repr__(self) -> str:
        return "CHANCE"

    __str__ = __repr__


MAX: Final = 0
MIN: Final = 1
CHANCE: Final = Chance.CHANCE
Player = int | Chance


class GameError(ValueError):
    """Something is wrong with a game, a state, a move or an option. The message says what."""


class IllegalMove(GameError):
    """The rules do not allow this action in this state."""


class Game(ABC, Generic[State, Action]):
    """The rules of a game. Subclass it, set `initial`, and write the five abstract methods.

    States must be immutable and hashable. Players are numbered from 0.
    """

    initial: State
    players: int = 2

    @abstractmethod
    def to_move(self, state: State) -> Player:
        """The player whose turn it is, or CHANCE."""

    @abstractmethod
    def actions(self, state: State) -> Sequence[Action]:
        """The legal moves, always in the same order."""

    @abstractmethod
    def result(self, state: State, action: Action) -> State:
        """The new state that an action leads to. The old state stays as it was."""

    @abstractmethod
    def is_terminal(self, state: State) -> bool:
        """Whether the game is over."""

    @abstractmethod
    def utility(self, state: State, player: int) -> float:
        """What a finished game is worth to a player."""

    def chances(self, state: State) -> Sequence[tuple[Action, float]]:
        """The `(action, probability)` pairs of a state where CHANCE moves."""
        raise GameError(
            f"CHANCE moves in {state!r}, so {type(self).__name__} needs a method "
            "chances(state) that gives (action, probability) pairs."
        )

    # The rest is optional. It changes how a game looks, never what a search finds.

    def state_label(self, state: State) -> str:
        """A few characters that stand for a state in pictures and messages."""
        return str(state)

    def action_label(self, state: State, action: Action) -> str:
        """A few characters that stand for an action."""
        return str(action)

    def player_label(self, player: int) -> str:
        """A player's name."""
        return ("MAX", "MIN")[player] if self.players == 2 else letters(player)

    def state_grid(self, state: State) -> list[list[str]] | None:
        """A state as equally long rows of marks or numbers, with " " for an empty cell."""
        return None

    def action_cells(self, state: State, action: Action) -> Sequence[Cell]:
        """The cells of the grid that a person may click to play an action.

        For a piece that moves, give its cell and then its target. An action with no cell, such
        as a pass, gets a button.
        """
        return ()

    def winning_cells(self, state: State) -> Sequence[Cell]:
        """The cells of the grid that won a finished game."""
        return ()

    def require_state(self, state: object) -> None:
        """Raise GameError if a search is about to start from something that is no state."""


AnyGame = Game[Any, Any]
