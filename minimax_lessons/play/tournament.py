"""`tournament`: play agents against each other, and score them with confidence intervals."""

import html
from collections.abc import Mapping, Sequence
from itertools import permutations, product
from math import ceil, factorial, sqrt
from random import Random
from textwrap import shorten
from typing import Any, NamedTuple

from minimax_lessons.arguments import require_count
from minimax_lessons.drawing.notation import plural
from minimax_lessons.drawing.progress import progress_bar
from minimax_lessons.game import CHANCE, AnyGame, GameError
from minimax_lessons.games.wrapper import as_game
from minimax_lessons.play.players import Agent, ask
from minimax_lessons.search.turns import roll, turn
from minimax_lessons.states import payoffs

MAX_PLIES = 2_000
MOSTLY_DISTINCT = 0.75  # with a smaller share of different games, the table has a note
Z = 1.96  # 95% of a normal distribution lies within this many standard deviations of its mean


class Played(NamedTuple):
    """One finished game."""

    seats: tuple[str, ...]  # the name of player 0, of player 1, ...
    line: tuple[Any, ...]  # every action, those of chance included
    payoffs: tuple[float, ...]

    def points(self, name: str) -> float:
        """One point, shared by the players with the highest payoff."""
        best = max(self.payoffs)
        return 1 / self.payoffs.count(best) if self.payoffs[self.seats.index(name)] == best else 0


class Forfeit(NamedTuple):
    """A game that an agent lost by raising an error or choosing an illegal move."""

    agent: str
    seats: tuple[str, ...]
    line: tuple[Any, ...]  # the actions before it failed
    reason: str

    def played(self) -> Played:
        """The game, with a payoff of 0 for this agent and 1 for each of the others."""
        return Played(self.seats, self.line, tuple(int(s != self.agent) for s in self.seats))


class Standing(NamedTuple):
    """One agent's row of the table. `low` and `high` are a 95% confidence interval for `score`."""

    wins: int
    draws: int
    losses: int
    score: float  # points per game
    low: float
    high: float


def tournament(
    game: AnyGame,
    agents: Mapping[str, Agent],
    *,
    games: int = 20,
    seed: int | None = 0,
    opening_plies: int = 0,
    forfeit: bool = False,
) -> "Results":
    """Let every pair of agents play `games` games, half in each seat.

    With more than two players, every group plays in every order. `games` is rounded up until
    it divides evenly. The first `opening_plies` plies are random, so that agents which always
    choose alike play different games. `seed` fixes those plies and the dice, but not the agents.

    An agent that raises an error or plays illegally ends the tournament with a GameError.
    With `forfeit=True` it loses that game instead, and the results say why.
    """
    game = as_game(game)
    require_count("games", games)
    require_count("opening_plies", opening_plies, least=0)
    _require_agents(game, agents)
    rng = Random(seed)
    luck = [rng.random() for _ in range(ceil(games / factorial(game.players)))]
    fixtures = list(product(luck, permutations(agents, game.players)))  # the same luck for all
    with progress_bar(fixtures, "Playing", "game") as progress:
        return Results(
            [_play(game, agents, s, Random(k), opening_plies, forfeit) for k, s in progress]
        )


def _require_agents(game: AnyGame, agents: object) -> None:
    if not isinstance(agents, Mapping):
        raise GameError('Give the agents as a dict, such as {"mine": my_agent, "best": minimax}.')
    if not 2 <= game.players <= len(agents):
        raise GameError(
            "A tournament needs two or more players and an agent for each, but players is "
            f"{game.players} and len(agents) is {len(agents)}. An agent may enter under two names."
        )
    for name, agent in agents.items():
        if not callable(agent):
            raise GameError(f"Agent {name!r} must be a function of (game, state), not {agent!r}.")


def _play(
    game: AnyGame,
    agents: Mapping[str, Agent],
    seats: tuple[str, ...],
    rng: Random,
    opening: int,
    forfeit: bool,
) -> Played | Forfeit:
    state = game.initial
    line: list[Any] = []
    while not game.is_terminal(state):
        if len(line) == MAX_PLIES:
            raise GameError(
                f"A game of {_versus(seats)} was still going after {MAX_PLIES:,} plies. "
                "Run check_game to look for a cycle, or end the game at a limit on moves."
            )
        if game.to_move(state) is CHANCE:
            action = roll(game, state, rng)
        elif opening and (moves := _opening_moves(game, state)):
            action, opening = rng.choice(moves), opening - 1
        else:
            name = seats[turn(game, state)[0]]
            try:
                action, opening = ask(agents[name], game, state), 0
            except (Exception, SystemExit) as error:
                reason = f"{type(error).__name__}: {error}"
                if forfeit:
                    return Forfeit(name, seats, tuple(line), reason)
                raise GameError(
                    f"Agent {name!r} failed in state {game.state_label(state)}, after the moves "
                    f"{line}. {reason}"
                ) from error
        line.append(action)
        state = game.result(state, action)
    return Played(seats, tuple(line), payoffs(game, state))


def _opening_moves(game: AnyGame, state: Any) -> list[Any]:
    """The moves that a random opening may use: those that do not end the game."""
    return [a for a in turn(game, state)[1] if not game.is_terminal(game.result(state, a))]


def _versus(seats: Sequence[str]) -> str:
    return " v ".join(map(str, seats))


def wilson(score: float, games: float) -> tuple[float, float]:
    """Wilson's 95% interval for a share of wins. With draws, it is wider than it need be."""
    centre = score * games + Z**2 / 2
    spread = Z * sqrt(score * (1 - score) * games + Z**2 / 4)
    low, high = (centre - spread) / (games + Z**2), (centre + spread) / (games + Z**2)
    return max(0.0, min(low, score)), min(1.0, max(high, score))  # in spite of rounding


def _all_alike(games: list[Played]) -> bool:
    return len(games) > 1 and all(played.line == games[0].line for played in games)


def _standing(name: str, groups: list[list[Played]]) -> Standing:
    """An agent's row, from its games. Each group holds the games of one seating."""
    points = [played.points(name) for group in groups for played in group]
    wins, losses, score = points.count(1), points.count(0), sum(points) / len(points)
    # The score is a mean over seatings. For the interval, a game that was repeated counts once.
    sizes = [1 if _all_alike(group) else len(group) for group in groups]
    evidence = len(sizes) ** 2 / sum(1 / size for size in sizes)
    return Standing(wins, len(points) - wins - losses, losses, score, *wilson(score, evidence))


class Results(dict[str, Standing]):
    """Each agent's Standing by name, best first. It displays itself as a table.

    `games` lists every game played. `repeated` lists the seatings whose games were all alike.
    `forfeits` lists the games that were lost by a failure.
    """

    def __init__(self, games: Sequence[Played | Forfeit]) -> None:
        self.forfeits = [game for game in games if isinstance(game, Forfeit)]
        self.games = [game.played() if isinstance(game, Forfeit) else game for game in games]
        by_seating: dict[tuple[str, ...], list[Played]] = {}
        for played in self.games:
            by_seating.setdefault(played.seats, []).append(played)
        self.repeated = [seats for seats, group in by_seating.items() if _all_alike(group)]
        by_agent: dict[str, list[list[Played]]] = {}
        for seats, group in by_seating.items():
            for name in seats:
                by_agent.setdefault(name, []).append(group)
        rows = [(name, _standing(name, groups)) for name, groups in by_agent.items()]
        super().__init__(sorted(rows, key=lambda row: -row[1].score))

    def _rows(self) -> list[list[str]]:
        return [["Agent", "Wins", "Draws", "Losses", "Score", "95% interval"]] + [
            [str(name), *map(str, row[:3]), f"{row.score:.2f}", f"{row.low:.2f} to {row.high:.2f}"]
            for name, row in self.items()
        ]

    def _notes(self) -> list[str]:
        draw = "½" if len(self.games[0].seats) == 2 else "an equal share of 1"
        notes = [f"{len(self.games):,} games. A win scores 1, a draw {draw} and a loss 0."]
        if self.repeated:
            some = ", ".join(map(_versus, self.repeated[:2]))
            more = f" and {len(self.repeated) - 2} more" if len(self.repeated) > 2 else ""
            notes.append(f"The same game was played every time in {some}{more}.")
            notes.append("The intervals count such a game once. For variety, raise opening_plies.")
        elif (distinct := self._distinct()) <= MOSTLY_DISTINCT * len(self.games):
            notes.append(
                f"Only {distinct:,} of them are different games, and the rest are repeats."
            )
            notes.append("The scores describe only those games. For variety, raise opening_plies.")
        return notes + self._forfeit_notes()

    def _distinct(self) -> int:
        return len({(played.seats, repr(played.line)) for played in self.games})

    def _forfeit_notes(self) -> list[str]:
        by_agent: dict[str, list[Forfeit]] = {}
        for lost in self.forfeits:
            by_agent.setdefault(lost.agent, []).append(lost)
        return [
            f"{name} forfeited {plural(len(lost), 'game')}, first in {_versus(lost[0].seats)} "
            f"after the moves {list(lost[0].line)}. {shorten(lost[0].reason, 200)}"
            for name, lost in by_agent.items()
        ]

    def __repr__(self) -> str:
        rows = self._rows()
        first, *widths = (max(map(len, column)) for column in zip(*rows, strict=True))
        lines = ["  ".join([row[0].ljust(first), *map(str.rjust, row[1:], widths)]) for row in rows]
        return "\n".join(lines + self._notes())

    def _repr_html_(self) -> str:
        # No colours are set, so the table takes those of the notebook's theme.
        head, *body = (
            "<tr>" + "".join(f"<{tag}>{html.escape(text)}</{tag}>" for text in row) + "</tr>"
            for number, row in enumerate(self._rows())
            for tag in ["td" if number else "th"]
        )
        table = f"<thead>{head}</thead><tbody>{''.join(body)}</tbody>"
        notes = "<br>".join(map(html.escape, self._notes()))
        return f'<table style="margin-left:0;font-size:inherit">{table}</table><p>{notes}</p>'
