"""A dice game that is small enough to solve exactly."""

from collections.abc import Sequence
from typing import NamedTuple

from minimax_lessons.arguments import require_count
from minimax_lessons.game import CHANCE, MAX, MIN, Game, GameError, IllegalMove, Player


class Duel(NamedTuple):
    totals: tuple[int, int] = (0, 0)
    player: int = MAX
    stuck: tuple[int, ...] = ()  # the players who have stopped rolling
    rolling: bool = False  # whether `player`'s die is in the air


class DiceDuel(Game[Duel, str | int]):
    """On your turn, "roll" a die and add it to your total, or "stick" for the rest of the game.

    Go over `limit` and you lose at once. Otherwise the higher total wins. Once one player has
    stuck, the other takes every turn, and wins as soon as they are ahead.
    """

    def __init__(self, *, limit: int = 8, sides: int = 6) -> None:
        require_count("limit", limit)
        require_count("sides", sides)
        self.limit, self.sides = limit, sides
        self.initial = Duel()

    def to_move(self, state: Duel) -> Player:
        return CHANCE if state.rolling else state.player

    def actions(self, state: Duel) -> Sequence[str | int]:
        if self.is_terminal(state):
            return ()
        return range(1, self.sides + 1) if state.rolling else ("roll", "stick")

    def chances(self, state: Duel) -> Sequence[tuple[int, float]]:
        return [(face, 1 / self.sides) for face in range(1, self.sides + 1)]

    def result(self, state: Duel, action: str | int) -> Duel:
        if action not in self.actions(state):
            legal = ", ".join(map(repr, self.actions(state))) or "none, because the game is over"
            raise IllegalMove(f"{action!r} cannot be played here. The actions are: {legal}.")
        (first, second), player, stuck, _ = state
        if action == "roll":
            return Duel(state.totals, player, stuck, rolling=True)
        if action == "stick":
            return Duel(state.totals, 1 - player, (*stuck, player))
        totals = (first + int(action), second) if player == MAX else (first, second + int(action))
        return Duel(totals, player if stuck else 1 - player, stuck)

    def is_terminal(self, state: Duel) -> bool:
        totals, player, stuck, _ = state
        overtaken = bool(stuck) and totals[player] > totals[1 - player]
        return overtaken or len(stuck) == 2 or max(totals) > self.limit

    def utility(self, state: Duel, player: int) -> int:
        if not self.is_terminal(state):
            raise GameError("The game is not over, so it has no utility yet.")
        scores = [total if total <= self.limit else -1 for total in state.totals]
        return (scores[player] > scores[1 - player]) - (scores[player] < scores[1 - player])

    def estimate_utility(self, state: Duel, player: int) -> float:
        """A rough guess: the player's lead, as a share of the limit."""
        return (state.totals[player] - state.totals[1 - player]) / (self.limit + 1)

    def state_label(self, state: Duel) -> str:
        """The two totals, such as "7 stuck : 5"."""
        return " : ".join(f"{state.totals[p]}{' stuck' * (p in state.stuck)}" for p in (MAX, MIN))

    def require_state(self, state: object) -> None:
        if not isinstance(state, Duel):
            raise GameError(f"{state!r} is not a state of this game. Start from game.initial.")

    def __repr__(self) -> str:
        return f"DiceDuel(limit={self.limit}, sides={self.sides})"
