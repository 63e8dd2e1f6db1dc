"""An agent's games against random play, in every seat, and how sure we are that it does better."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from math import sqrt
from random import Random
from statistics import fmean, pvariance
from typing import Any

from minimax_lessons import CHANCE, Game
from minimax_lessons.checking import brief, same_value

AnyGame = Game[Any, Any]
Agent = Callable[[AnyGame, Any], Any]

MAX_PLIES = 2_000  # in one game
ROUNDS = 8, 16, 32, 64, 128, 256, 512  # how many games each seat has had when a round ends
CLEAR = 3  # standard errors. It is more than the usual 2, since we look after every round
PROMISING = 1  # standard errors
ENOUGH_PLIES = 10_000  # after so many, only a promising agent gets another round


class Unfinished(Exception):
    """The rules do not bring a game to its end. The message says how."""


@dataclass
class Illegal(Exception):
    """The agent gave an answer that is not a legal move."""

    answer: Any


@dataclass
class Record:
    """One game, as far as it has been played."""

    seat: int | None  # the agent's, if it plays
    states: list[Any]
    line: list[Any] = field(default_factory=list)
    turns: list[tuple[Any, int]] = field(default_factory=list)  # each mover, and how many moves
    payoffs: tuple[float, ...] = ()

    @property
    def choices(self) -> int:
        """How often a player had more than one move."""
        return sum(mover is not CHANCE and moves > 1 for mover, moves in self.turns)


class Match:
    """Compares an agent's payoff in each seat with what random play gets in that same seat.

    So a seat that seldom wins costs the agent nothing, and payoffs may have any scale.
    """

    def __init__(self, game: AnyGame, agent: Agent | None = None) -> None:
        self.game, self.agent, self.seats = game, agent, range(game.players)
        self.records: list[Record] = []

    def games(self, seat: int | None, at_least: int = 0) -> list[Record]:
        """The games with the agent in this seat. With None, those in which all play at random."""
        played = [record for record in self.records if record.seat == seat]
        return played + [self._play(seat, index) for index in range(len(played), at_least)]

    def play_until_decided(self) -> None:
        for count in ROUNDS:
            self.games(None, 4 * count)
            for seat in self.seats:
                self.games(seat, count)
            lead, plies = self.lead(self.seats), sum(len(each.line) for each in self.records)
            is_hopeless = plies > ENOUGH_PLIES or self.seats_played_to_lose()
            if lead >= CLEAR or (lead < PROMISING and is_hopeless):
                return

    def seats_played_to_lose(self) -> list[int]:
        return [seat for seat in self.seats if self.lead([seat]) <= -CLEAR]

    def payoffs(self, seat: int) -> tuple[list[float], list[float]]:
        """What the agent got in a seat, and what random play got there."""
        own, random = self.games(seat), self.games(None)
        return [each.payoffs[seat] for each in own], [each.payoffs[seat] for each in random]

    def lead(self, seats: Iterable[int]) -> float:
        """By how many standard errors the agent is ahead of random play, over these seats."""
        samples = [self.payoffs(seat) for seat in seats]
        gain = sum(fmean(own) - fmean(random) for own, random in samples)
        variance = sum(pvariance(own + random) / len(own) for own, random in samples)
        # One random game is a sample for every seat, so its payoffs are added up first.
        totals = [sum(each) for each in zip(*(random for _, random in samples), strict=True)]
        variance += pvariance(totals) / len(totals)
        return gain / sqrt(variance) if variance else 0

    def _play(self, seat: int | None, index: int) -> Record:
        game, state, rng = self.game, self.game.initial, Random(f"{seat} {index}")
        self.records.append(record := Record(seat, [state]))
        while not game.is_terminal(state):
            if len(record.line) == MAX_PLIES:
                raise Unfinished(f"A game was still going after {MAX_PLIES:,} plies.")
            mover = game.to_move(state)
            if mover is CHANCE:
                actions, weights = zip(*sorted(game.chances(state), key=repr), strict=True)
                action = rng.choices(actions, weights)[0]
            else:
                actions = tuple(sorted(game.actions(state), key=repr))  # one order on any machine
                if not actions:
                    raise Unfinished(
                        f"There is no legal move in `{brief(state)}`, but the game is not over. "
                        "Add a move that passes, or end the game there."
                    )
                action = self._ask(state, actions) if mover == seat else rng.choice(actions)
            state = game.result(state, action)
            record.turns.append((mover, len(actions)))
            record.line.append(action)
            record.states.append(state)
        record.payoffs = tuple(float(game.utility(state, player)) for player in self.seats)
        return record

    def _ask(self, state: Any, actions: Iterable[Any]) -> Any:
        """The agent's move. It may return the move alone, or a search's `(value, move)`."""
        assert self.agent
        answer = self.agent(self.game, state)
        is_pair = isinstance(answer, tuple | list) and len(answer) == 2
        for move in (answer, answer[1]) if is_pair else (answer,):
            for action in actions:
                if same_value(move, action):
                    return action
        raise Illegal(answer)
