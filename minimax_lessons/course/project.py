"""A team's own game and agent."""

import random
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from statistics import fmean
from textwrap import shorten
from typing import Any

from minimax_lessons import Game, GameError, check_game, draw
from minimax_lessons.checking import (
    Case,
    Coding,
    Exercise,
    Fault,
    Mistake,
    Verdict,
    brief,
    number,
    raises,
)
from minimax_lessons.course.project_copies import original_of
from minimax_lessons.course.project_match import (
    CLEAR,
    PROMISING,
    Agent,
    AnyGame,
    Illegal,
    Match,
    Record,
    Unfinished,
)

MOVES_CHECKED = 6_000  # by check_game
MIN_STATES, MIN_CHOICES = 50, 3  # in the whole game, and in an average random game
STEP_SECONDS, MATCH_SECONDS = 10, 40  # of processor time
POSITIONS_DRAWN = 5

FAULTY_RULES = Mistake(
    "faulty-rules",
    "the rules have a fault",
    "Run `check_game` on a small version of your game, and follow its line of play by hand.",
)
UNEVEN_PAYOFFS = Mistake(
    "payoffs-not-constant-sum",
    "the payoffs have no fixed total",
    "Does `utility` use its argument `player`? If the total is meant to vary, write "
    "`constant_sum = False` in your class.",
)
NOT_OWN = Mistake(
    "game-not-own",
    "the game is one that you were given",
    "Change a rule: who moves, which moves are legal, what a move does, or who wins. "
    "A new name or size is not enough.",
)
TRIVIAL = Mistake(
    "game-too-small",
    "the game is too small to test an agent",
    "Hand in a larger size of your game, or give the players more to choose from.",
)
SAME_RESULT = Mistake(
    "result-never-varies",
    "every game has the same result",
    "Can a player's moves change the payoffs? Look at `utility`, and at how the game ends.",
)
ILLEGAL = Mistake(
    "illegal-move",
    "the agent chooses a move that the rules do not allow",
    "Return one of `game.actions(state)`, not a value or an index. If you call a search, "
    "start it from `state` and not from `game.initial`.",
)
NO_MOVE = Mistake(
    "no-move-returned",
    "the agent returns no move",
    "Does every path reach a return? Is a move chosen when all moves lose, or when the only "
    "move is a pass?",
)
STATE_RETURNED = Mistake(
    "state-returned",
    "the agent returns the next state",
    "Return the action itself. The check calls `result`.",
)
ONE_SIDED = Mistake(
    "plays-for-one-side",
    "the agent helps an opponent in some seats",
    "Whose payoff does it make large? `game.to_move(state)` says which player it is.",
)
PLAYS_TO_LOSE = Mistake(
    "plays-to-lose",
    "the agent prefers bad moves",
    "Check the sign of your evaluation, and each `max` and `min`.",
)
LIKE_RANDOM = Mistake(
    "no-better-than-random",
    "the agent is not clearly better than random play",
    "Look further ahead, or try `mcts`. If no agent does better, let choices matter more in "
    "your game, and luck less.",
)
WRONG_PARAMETERS = Mistake(
    "wrong-parameters",
    "a function is given more or fewer arguments than it takes",
    "An agent takes `(game, state)`. If your class needs a size, hand in a game that you have "
    "made, such as `OurGame(5)`.",
    raises(TypeError, "positional argument"),
)
HINT = (
    "Try your agent in a short `tournament` against `random_player`. If it is slow, search "
    "fewer plies with `depth_limited`, or give `mcts` fewer simulations."
)


class Trial:
    """The steps of one check. A step returns a verdict if it finds a fault."""

    game: AnyGame
    match: Match

    def __init__(self, game: Any, agent: Agent) -> None:
        self.given, self.agent = game, agent
        self.findings: dict[Callable[[Trial], Verdict | None], Verdict | None] = {}
        self.introduction = ""
        self.picture: Any = None  # of the initial state
        self.is_playing = False

    def take(self, step: Callable[["Trial"], Verdict | None]) -> Verdict | None:
        """What a step finds. It is run only once, however often it is asked for."""
        if step not in self.findings:
            try:
                self.findings[step] = step(self)
            except Unfinished as fault:
                self.findings[step] = Verdict("wrong", str(fault), FAULTY_RULES)
            except Illegal as illegal:
                self.findings[step] = self._illegal(illegal.answer)
        return self.findings[step]

    def check_rules(self) -> Verdict | None:
        self.game = game = self.given() if isinstance(self.given, type) else self.given
        rules = shorten(type(game).__doc__ or "Its class has no docstring.", 2_000)
        self.introduction = f"Your game is `{type(game).__name__}`. {rules}"
        with suppress(Exception):  # check_game says what is wrong
            self.picture = draw(game, plies=0)
        try:
            constant_sum = getattr(game, "constant_sum", True)
            self.report = check_game(game, constant_sum=constant_sum, moves=MOVES_CHECKED)
        except GameError as fault:
            if isinstance(fault.__cause__, NotImplementedError):
                raise fault.__cause__ from None
            likely = UNEVEN_PAYOFFS if "not constant-sum" in str(fault) else FAULTY_RULES
            return Verdict("wrong", f"`check_game` finds a fault. {str(fault)[:2_000]}", likely)
        self.match = Match(game, self.agent)
        return None

    def check_design(self) -> Verdict | None:
        choices = fmean(record.choices for record in self.match.games(None, 32))
        if original := original_of(self.match):
            return Verdict("wrong", f"Your game has the same rules as {original}.", NOT_OWN)
        if self.report.complete and self.report.states < MIN_STATES:
            summary = f"Your game needs {MIN_STATES} states or more, and has {self.report.states}."
            return Verdict("wrong", summary, TRIVIAL)
        if choices < MIN_CHOICES:
            summary = (
                f"In an average random game, the number of turns with a choice is {choices:.2f}. "
                f"It must be {MIN_CHOICES} or more."
            )
            return Verdict("wrong", summary, TRIVIAL)
        return None

    def play_first_game(self) -> None:
        self.is_playing = True
        self.match.games(0, 1)

    def play_match(self) -> Verdict | None:
        match = self.match
        match.play_until_decided()
        if match.lead(match.seats) >= CLEAR:
            return None
        likely = LIKE_RANDOM
        if len({record.payoffs for record in match.records}) == 1:
            likely = SAME_RESULT
        elif match.seats_played_to_lose():
            wins_somewhere = any(match.lead([seat]) > PROMISING for seat in match.seats)
            likely = ONE_SIDED if wins_somewhere else PLAYS_TO_LOSE
        summary = f"Your agent does not clearly do better than random play.\n{self.scores()}"
        return Verdict("wrong", summary, likely)

    def scores(self) -> str:
        lines = []
        for seat in self.match.seats:
            own, by_chance = self.match.payoffs(seat)
            lines.append(
                f"As {self.game.player_label(seat)}, its average payoff in {len(own)} games is "
                f"{fmean(own):.2f}. Random play gets {fmean(by_chance):.2f} in that seat."
            )
        return "\n".join(lines)

    def _illegal(self, answer: Any) -> Verdict:
        state = self.match.records[-1].states[-1]
        actions, likely = list(self.game.actions(state)), ILLEGAL
        if answer is None or (isinstance(answer, tuple) and len(answer) == 2 and answer[1] is None):
            likely = NO_MOVE
        elif type(answer) is type(state) and any(
            answer == self.game.result(state, action) for action in actions
        ):
            likely = STATE_RETURNED
        yours, expected = f"`{brief(answer)}`", f"one of `{brief(actions)}`"
        return Verdict("wrong", "Your agent gave no legal move.", likely, "", yours, expected)

    def illustrated(self, verdict: Verdict) -> Verdict:
        """The verdict with the game's name and rules, and a picture of the last game played."""
        caption, picture = "", self.picture
        if self.is_playing:
            with suppress(Exception):  # a display hook may fail in a state that was not checked
                caption, picture = _positions(self.game, self.match.records[-1])
        summary = "\n\n".join(filter(None, [verdict.summary, self.introduction, caption]))
        return replace(verdict, summary=summary, picture=picture)


class Project(Exercise):
    """The answer is a pair: a game, or its class, and an agent."""

    def diagnose(self, answer: Any) -> Verdict:
        if answer is ...:
            return Verdict("not attempted", f"Set `{self.variable}` to your game and your agent.")
        if not _is_game_and_agent(answer):
            summary = f"The answer should be a pair, `(game, agent)`, not `{brief(answer)}`."
            hint = "Give your subclass of `Game` first, and then the agent, without calling it."
            return Verdict("wrong", summary, hint=hint)
        trial = Trial(*answer)
        with _seeded():
            verdict = self._steps().diagnose(trial.take)
        if verdict.status == "not attempted":
            return Verdict(verdict.status, "Write your game and your agent, and run this again.")
        if verdict.status == "passed":
            summary = "No fault was found in your game, and your agent does better than random play"
            verdict = Verdict("passed", f"{summary}.\n{trial.scores()}")
        return trial.illustrated(next(filter(None, trial.findings.values()), verdict))

    def _steps(self) -> Coding:
        """Each step is a case, and so gets a time limit, and the line of any error."""
        cases = [
            Case((Trial.check_rules,), "the test of your rules", seconds=2 * STEP_SECONDS),
            Case((Trial.check_design,), "random games", seconds=STEP_SECONDS),
            Case((Trial.play_first_game,), "its first game", seconds=STEP_SECONDS),
            Case((Trial.play_match,), "its match against random play", seconds=MATCH_SECONDS),
        ]
        return Coding(
            self.id,
            self.variable,
            cases=lambda: cases,
            reference=lambda step: None,
            judge=lambda run: Fault("a fault", "no fault") if run.result else None,
            hint=HINT,
            mistakes=[WRONG_PARAMETERS],
            forbidden=(),
        )


def _is_game_and_agent(answer: Any) -> bool:
    if not isinstance(answer, tuple | list) or len(answer) != 2:
        return False
    game, agent = answer
    return issubclass(game if isinstance(game, type) else type(game), Game) and callable(agent)


def _positions(game: AnyGame, record: Record) -> tuple[str, Any]:
    """A caption and a picture, of a few positions from a game's start to where it stopped."""
    last, gaps = len(record.line), POSITIONS_DRAWN - 1
    plies = sorted({round(last * step / gaps) for step in range(POSITIONS_DRAWN)})
    who = "random play"
    if record.seat is not None:
        who = f"your agent as {game.player_label(record.seat)}"
    if record.payoffs:
        paid = (f"{game.player_label(p)} gets {number(x)}" for p, x in enumerate(record.payoffs))
        caption = (
            f"The picture shows a game with {who}, after {', '.join(map(str, plies))} plies. "
            f"At its end {', and '.join(paid)}."
        )
    else:
        caption = f"A game with {who} stopped at ply {last}, in `{brief(record.states[-1])}`."
    return caption, draw(game, [record.states[ply] for ply in plies], plies=0)


@contextmanager
def _seeded() -> Iterator[None]:
    """An agent that uses the module `random` makes the same choices in every check."""
    before = random.getstate()
    random.seed(0)
    try:
        yield
    finally:
        random.setstate(before)


EXERCISES: list[Exercise] = [Project("team-project", "project", since="1.1")]
