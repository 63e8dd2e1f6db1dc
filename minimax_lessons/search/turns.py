"""Asking a game who moves and what they may do, with an error if its answer is impossible."""

import math
from collections.abc import Sequence
from random import Random
from typing import Any

from minimax_lessons.game import CHANCE, Action, AnyGame, Game, GameError, Player, State
from minimax_lessons.games.wrapper import GameWrapper


class ChanceError(GameError):
    """A search for games without chance has met a chance node."""


class CheckedGame(GameWrapper):
    """The same game, except that an answer that a search cannot use raises GameError."""

    def __init__(self, game: AnyGame, *, chance: bool) -> None:
        super().__init__(game)
        for rule in "result", "is_terminal", "utility":  # unchecked, and so called directly
            setattr(self, rule, getattr(game, rule))
        self.movers = [*range(game.players), CHANCE] if chance else [*range(game.players)]

    def to_move(self, state: Any) -> Player:
        if (player := self.game.to_move(state)) in self.movers:
            return player
        raise _wrong_mover(self.game, state, player)

    def actions(self, state: Any) -> Sequence[Any]:
        if actions := tuple(self.game.actions(state)):
            return actions
        raise _dead_end(self.game, state)

    def chances(self, state: Any) -> Sequence[tuple[Any, float]]:
        return outcomes(self.game, state)


def turn(game: Game[State, Action], state: State) -> tuple[int, Sequence[Action]]:
    """Who moves in a live state, and their actions. There must be a player, and a move."""
    player = game.to_move(state)
    if player is CHANCE or player not in range(game.players):
        raise _wrong_mover(game, state, player)
    if actions := tuple(game.actions(state)):
        return player, actions
    raise _dead_end(game, state)


def outcomes(game: Game[State, Action], state: State) -> Sequence[tuple[Action, float]]:
    """The `(action, probability)` pairs of a chance node. They must sum to 1."""
    pairs = list(game.chances(state))
    weights = [probability for _, probability in pairs]
    if not math.isclose(sum(weights), 1, abs_tol=1e-9) or min(weights) < 0:
        raise GameError(
            f"The probabilities in state {game.state_label(state)} are {weights}. "
            "They must sum to 1, and none may be negative."
        )
    return pairs


def roll(game: AnyGame, state: Any, rng: Random) -> Any:
    """One action of CHANCE, drawn with its probability."""
    actions, weights = zip(*outcomes(game, state), strict=True)
    return rng.choices(actions, weights)[0]


def _wrong_mover(game: AnyGame, state: Any, player: object) -> GameError:
    if player is CHANCE:
        return ChanceError(
            f"CHANCE moves in state {game.state_label(state)}, and this search cannot handle "
            "chance. Use expectimax, maxn or mcts."
        )
    return GameError(
        f"to_move gave {player!r}, but it must give CHANCE or a number from 0 to "
        f"{game.players - 1}. MAX is 0 and MIN is 1."
    )


def _dead_end(game: AnyGame, state: Any) -> GameError:
    return GameError(
        f"State {game.state_label(state)} has no moves, but is not terminal. "
        "Make is_terminal true there, or give the player a move such as a pass."
    )
