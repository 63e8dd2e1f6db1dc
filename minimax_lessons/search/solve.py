"""An exact solver: alpha-beta with a table of known states, that prefers the quickest win."""

from collections.abc import Callable, Hashable
from itertools import cycle, islice
from math import inf
from typing import Any, Generic

from minimax_lessons.game import MAX, MIN, Action, Game, GameError, Player, State
from minimax_lessons.games.wrapper import search_aid

# MAX's utility, then a tie-break: minus the ply of a win for MAX, plus the ply of a loss.
# Tuples compare part by part, so whoever wins wants it soon and whoever loses wants it late.
Score = tuple[float, float]
WORST, BEST = (-inf, -inf), (inf, inf)
TABLE_SIZE = 500_000


def solve(
    game: Game[State, Action],
    state: State,
    *,
    symmetry: Callable[[State], Hashable] | None = None,
    table_size: int = TABLE_SIZE,
) -> tuple[float, Action | None]:
    """The minimax value, and a move that wins soonest or loses latest.

    `symmetry(state)` may give one key for states that are worth the same, as
    `TicTacToe.canonical` does. The table of known states holds at most `table_size`.
    """
    (value, _), move = Solver(game, symmetry, table_size).solve(state)
    return value, move


class Solver(Generic[State, Action]):
    """One run of `solve`, with what it has learned so far."""

    def __init__(
        self,
        game: Game[State, Action],
        symmetry: Callable[[State], Hashable] | None = None,
        table_size: int = TABLE_SIZE,
    ) -> None:
        self.game, self.symmetry, self.table_size = game, symmetry, table_size
        self.table: dict[Hashable, tuple[Score, Score]] = {}  # (state, ply) -> (lower, upper)
        self.killers: dict[int, Action] = {}  # ply -> the move that last caused a cut-off there
        self.promising = search_aid(game, "promising_actions")
        bounds: tuple[float, float] = search_aid(game, "utility_bounds") or (-inf, inf)
        self.loss, self.win = bounds

    def solve(self, state: State) -> tuple[Score, Action | None]:
        """The exact score of a state, and the move that achieves it."""
        if self.win == inf or self.game.is_terminal(state):
            return self.search(state, 0, WORST, BEST)
        # Ask in turn whether each side can get the best score that is still possible for it.
        # "Can I win in 5?" needs only 5 plies, so a quick win is found without a deep search.
        lower: Score = (self.loss, 1)
        upper: Score = (self.win, -1)
        for side in cycle((MAX, MIN)):
            value, tempo = target = upper if side == MAX else lower
            score, _ = self.search(state, 0, (value, tempo - 0.5), (value, tempo + 0.5))
            lower, upper = (lower, score) if side == MAX else (score, upper)
            if score == target:
                break
        return self.search(state, 0, (value, tempo - 0.5), (value, tempo + 0.5))

    def search(
        self, state: State, ply: int, alpha: Score, beta: Score
    ) -> tuple[Score, Action | None]:
        """Fail-soft alpha-beta. A score outside the window is a bound, and is stored as one."""
        game = self.game
        if game.is_terminal(state):
            return self.score(state, ply), None
        key = (self.symmetry(state) if self.symmetry else state, ply)
        lower, upper = self.recall(key) or ((self.loss, ply + 1), (self.win, -ply - 1))
        if ply and (lower >= beta or lower == upper):
            return lower, None
        if ply and upper <= alpha:
            return upper, None
        player, actions = self.ordered(state, ply)
        best, best_move = WORST if player == MAX else BEST, actions[0]
        floor, ceiling = alpha, beta
        for action in actions:
            score, _ = self.search(game.result(state, action), ply + 1, floor, ceiling)
            if player == MAX and score > best:
                best, best_move, floor = score, action, max(floor, score)
            elif player == MIN and score < best:
                best, best_move, ceiling = score, action, min(ceiling, score)
            if floor >= ceiling or floor >= upper or ceiling <= lower:
                self.killers[ply] = action
                break
        self.remember(key, best if best > alpha else lower, best if best < beta else upper)
        return best, best_move

    def score(self, state: State, ply: int) -> Score:
        """The score of a finished game. The winner is whoever has the higher utility."""
        value, other = self.game.utility(state, MAX), self.game.utility(state, MIN)
        if not self.loss <= value <= self.win:
            raise GameError(f"The utility {value} lies outside the game's utility_bounds.")
        return value, -ply if value > other else ply if value < other else 0

    def ordered(self, state: State, ply: int) -> tuple[Player, list[Action]]:
        """The mover and their actions: in the game's own order of promise, or the killer first."""
        player, actions = self.game.to_move(state), self.game.actions(state)
        if self.promising:
            return player, list(self.promising(state))
        killer = self.killers.get(ply)
        return player, sorted(actions, key=lambda action: action != killer)

    def recall(self, key: Any) -> tuple[Score, Score] | None:
        try:
            return self.table.get(key)
        except TypeError:
            raise GameError(
                f"The state {key[0]!r} is unhashable, so solve cannot remember it. "
                "Build states from tuples, strings and numbers."
            ) from None

    def remember(self, key: Hashable, lower: Score, upper: Score) -> None:
        """Store what is known of a state, forgetting the older half of a table that is full."""
        self.table[key] = lower, upper
        if len(self.table) > self.table_size:
            self.table = dict(islice(self.table.items(), self.table_size // 2 + 1, None))
