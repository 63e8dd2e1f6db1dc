"""The ladder: an engine plays fixed games under a node budget, and earns a score."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from functools import partial
from numbers import Integral
from typing import Any, NamedTuple
from unittest.mock import patch

from minimax_lessons import ConnectFour, draw
from minimax_lessons.checking import (
    Case,
    Coding,
    Evidence,
    Exercise,
    Fault,
    Mistake,
    Run,
    Verdict,
    at_failure,
    brief,
    progress_bar,
    raises,
)
from minimax_lessons.course.engine.budget import CountingGame, OutOfNodes
from minimax_lessons.course.engine.opponents import BOARD, STARTS, opponent_move

BUDGET = 2_000  # nodes for each move
PASS_MARK = 20  # points
GAMES = [(plies, start) for plies, starts in STARTS.items() for start in starts]


class UncountedNode(Exception):
    """An engine looked ahead in a way that its budget does not count."""


class Turn(NamedTuple):
    """What an engine did with one position."""

    move: Any
    search: int  # a hash of its calls of `result`, by which two searches are compared


def _turn(engine: Callable[..., Any], moves: str) -> Turn:
    """Ask for a move. Meanwhile the only way to look ahead is the given game's `result`."""
    given, state, asked = CountingGame(BUDGET), BOARD.parse(moves), []
    rule = ConnectFour.result

    def result(game: ConnectFour, state: Any, action: int) -> Any:
        if game is not given:
            raise UncountedNode("it called `result` on another game")
        asked.append((state, action))
        return rule(game, state, action)

    def refuse(game: ConnectFour, state: Any) -> None:
        raise UncountedNode("`promising_actions` looks ahead without paying nodes")

    with patch.multiple(ConnectFour, result=result, promising_actions=refuse):
        answer = engine(given, state)
    is_pair = isinstance(answer, tuple) and len(answer) == 2
    return Turn(answer[1] if is_pair else answer, hash(tuple(asked)))


def _turns(engine: Callable[..., Any], moves: str, times: int) -> list[Turn]:
    return [_turn(engine, moves) for _ in range(times)]


def _position(moves: str, *, times: int = 1) -> Case:
    picture = partial(draw, BOARD, BOARD.parse(moves), plies=0)
    return Case((moves, times), f'`game.parse("{moves}")`', picture)


def _first_positions() -> Iterator[Case]:
    """Each is asked twice, to see whether the engine repeats itself."""
    return (_position(starts[0], times=2) for starts in STARTS.values())


def _is_illegal(run: Run) -> bool:
    move = run.result[0].move
    return not (isinstance(move, Integral) and move in BOARD.actions(BOARD.parse(run.args[0])))


def _judge(run: Run) -> Fault | None:
    if _is_illegal(run):
        columns = BOARD.actions(BOARD.parse(run.args[0]))
        return Fault(f"`{brief(run.result[0].move)}`", f"one of the columns `{columns}`")
    if run.result[0] != run.result[-1]:
        return Fault("another search or move when it is asked again", "the same both times")
    return None


BUDGET_IGNORED = Mistake(
    "budget-ignored",
    "nothing stops the search when the budget is spent",
    "Catch `OutOfNodes` outside the search, and return the move of the last search that finished.",
    raises(OutOfNodes),
)
VARIES = Mistake(
    "engine-varies",
    "the engine does not repeat itself, so its score would not repeat",
    "Make a new table for each move. Use no clock, and seed any random numbers each time.",
    at_failure(lambda run: run.result[0] != run.result[-1]),
)
TOO_WEAK = Mistake(
    "engine-too-weak",
    "the engine does not see far enough",
    "Deepen until the budget is spent, order the moves, and use one table for all the depths.",
)
LEGAL_PLAY = Coding(
    "engine-ladder",
    "my_engine",
    cases=_first_positions,
    reference=lambda moves, times: None,  # no one move is required, so the judge decides alone
    call=_turns,
    judge=_judge,
    hint="`my_engine(game, state)` must return a legal column in every unfinished position.",
    mistakes=[
        BUDGET_IGNORED,
        Mistake(
            "nodes-not-counted",
            "it looks ahead without paying nodes",
            "Search only with `result` of the `game` that your engine is given. Use no other game.",
            raises(UncountedNode),
        ),
        Mistake(
            "no-move",
            "it returns no move",
            "Does every path reach a `return`? Does at least one search finish within the budget?",
            at_failure(lambda run: run.result[0].move is None),
        ),
        Mistake(
            "illegal-move",
            "its answer is not a legal column",
            "Return the move and not the value. Columns count from 0, and some may be full.",
            at_failure(_is_illegal),
        ),
        VARIES,
    ],
)


@dataclass
class Climb:
    """One engine's games. It ends early at a position where the engine gives no legal move."""

    points: dict[tuple[int, str], float] = field(default_factory=dict)
    stopped_at: Case | None = None

    def play_all(self, evidence: Evidence) -> str:
        with progress_bar(GAMES, "Playing", "game") as games:
            for plies, start in games:
                if not self.stopped_at:
                    self.play(evidence, plies, start)
        return ""

    def play(self, evidence: Evidence, plies: int, start: str) -> None:
        moves, side = start, BOARD.to_move(BOARD.parse(start))
        while not BOARD.is_terminal(state := BOARD.parse(moves)):
            if BOARD.to_move(state) != side:
                column = opponent_move(state, plies)
            elif (run := evidence.run(_position(moves))).is_right:
                column = run.result[0].move
            else:
                self.stopped_at = run.case
                return
            moves += str(column + 1)
        self.points[plies, start] = (BOARD.utility(state, side) + 1) / 2

    def verdict(self) -> Verdict:
        score = sum(self.points.values())
        lines = [f"Your engine scores {score:g} of {len(GAMES)}. It needs {PASS_MARK} to pass."]
        for rung, (plies, starts) in enumerate(STARTS.items(), 1):
            points = sum(self.points[plies, start] for start in starts)
            lines.append(f"Rung {rung}, the {plies}-ply opponent: {points:g} of {len(starts)}")
        if missed := [start for (_, start), points in self.points.items() if points < 1]:
            lines.append(f'Its first loss or draw began at `game.parse("{missed[0]}")`.')
        if score < PASS_MARK:
            return Verdict("wrong", "\n".join(lines), TOO_WEAK, score=score)
        return Verdict("passed", "\n".join(lines), score=score)


class Ladder(Exercise):
    """An engine that plays legally in a few positions goes on to play all the games."""

    def diagnose(self, answer: Any) -> Verdict:
        climb = Climb()
        # `remark` is called only after a pass, and the evidence gives each move a time limit.
        verdict = replace(LEGAL_PLAY, remark=climb.play_all).diagnose(answer)
        if case := climb.stopped_at:
            verdict = replace(LEGAL_PLAY, cases=lambda: [case]).diagnose(answer)
            if verdict.status == "passed":
                summary = f"On {case.text}, your engine failed once and then gave a legal move."
                return Verdict("wrong", summary, VARIES)
        if verdict.borrowed:
            summary = "It leaves the search to the package, so it gets no score and earns no marks."
            return replace(verdict, summary=summary)
        return climb.verdict() if verdict.status == "passed" else verdict


LADDER = Ladder(LEGAL_PLAY.id, LEGAL_PLAY.variable, since="1.1")
