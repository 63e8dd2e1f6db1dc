"""The five exercises that ask for a whole search, and how an answer to one is judged."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from math import inf
from typing import Any
from uuid import uuid4

from minimax_lessons.checking import same_value
from minimax_lessons.checking.verdict import Mistake, Verdict
from minimax_lessons.course.search import mistakes as known
from minimax_lessons.course.search import signs as naming
from minimax_lessons.course.search.bounds import Windows
from minimax_lessons.course.search.cases import SearchCase, Stage, TreeCase, cases, unshared
from minimax_lessons.course.search.signs import Run
from minimax_lessons.course.search.wrong_searches import LEAST_PRUNING, SIGN, SOUND
from minimax_lessons.drawing.notation import number
from minimax_lessons.exercises.calling import Attempt, Caller, brief
from minimax_lessons.exercises.coding import MISSING_RETURN, Case, Coding, Fault
from minimax_lessons.game import CHANCE, AnyGame
from minimax_lessons.search.checked import alphabeta, expectimax, maxn, minimax
from minimax_lessons.states import payoffs

Runner = Callable[[SearchCase], Run]  # calls the answer once more

TELLING_ERRORS = {
    r"'tuple' and '(int|float)'|'(int|float)' and 'tuple'|unary -: 'tuple'": known.PAIR_AS_VALUE,
    r"can't multiply sequence by non-int of type 'float'": known.PAIR_AS_VALUE,
    r"unpack non-iterable (int|float)|'(int|float)' object is not subscr": known.VALUE_ONLY,
    r"unpack non-iterable NoneType": MISSING_RETURN,
    r"local variable '\w*(move|action)": known.MOVE_UNSET,
    r"There is no player \d": known.WRONG_VECTOR,
    r"is a leaf: the game is over": known.STATE_OVERWRITTEN,
    r"is over, so no move can be played": known.PLAYS_ON,
}
THREE_PLIES = [[[3, 5], [6, 9]], [[1, 2], [0, 4]]]
LATE_STAGES = {Stage.MIDGAME: known.IGNORES_STATE, Stage.FINISHED: known.FINISHED_ROOT}


@dataclass(kw_only=True)
class Search(Coding):
    """The answer is a function of `(game, state)` that returns a value and any best move."""

    prunes: bool = False  # whether it must skip the leaves that alpha-beta skips
    for_mover: bool = False  # whether the value is the mover's, and not MAX's

    def right_answers(self, game: AnyGame, state: Any) -> list[tuple[Any, Any]]:
        value, move = self.reference(game, state)
        given = value * SIGN[game.to_move(state)] if self.for_mover else value
        if move is None:
            return [(given, None)]
        return [(given, a) for a, v in self._options(game, state) if same_value(v, value)]

    def _options(self, game: AnyGame, state: Any) -> list[tuple[Any, Any]]:
        return [(a, self.reference(game, game.result(state, a))[0]) for a in game.actions(state)]

    def judge(self, case: Case, args: tuple[Any, ...], result: Any) -> Fault | None:
        return self._fault(self._run(case, args, result))

    def _run(self, case: Case, args: tuple[Any, ...], result: Any) -> Run:
        assert isinstance(case, SearchCase)
        result = result.tolist() if hasattr(result, "tolist") else result
        case.results.append((result, args[0].reads))
        return Run(case, result, args[0].reads, self.right_answers(case.game, case.state))

    def _fault(self, run: Run) -> Fault | None:
        if not run.is_right:
            expected = " or ".join(_described(run.case, *pair) for pair in run.right[:3])
            if run.is_pair:
                return Fault(_described(run.case, run.value, run.move), expected)
            return Fault(f"`{brief(run.result)}`, which is not a `(value, move)` pair", expected)
        if self.prunes and run.case.stage is Stage.PLAIN:
            needed = SOUND.search(run.tree, LEAST_PRUNING)[1]
            if run.reads.keys() - needed:
                shown = {x.name: f"{x.name} = {number(x.payoff)}" for x in run.leaves(run.tree)}
                return Fault(
                    f"the right answer, after reading {', '.join(shown[x] for x in run.reads)}",
                    f"no need to read {', '.join(shown[x] for x in run.reads if x not in needed)}",
                )
        return None

    def crashed(self, case: Case, args: tuple[Any, ...], attempt: Attempt) -> Verdict:
        assert isinstance(case, SearchCase)
        verdict = super().crashed(case, args, attempt)
        if verdict.status != "wrong" or verdict.likely or verdict.timed_out:
            return verdict
        return replace(verdict, likely=LATE_STAGES.get(case.stage) or _told_by(attempt.error))

    def name(self, answer: Any, cases: list[Case], caller: Caller) -> Mistake | None:
        def run(case: SearchCase) -> Run:
            args = case.arguments()
            attempt = caller.call(answer, *args, seconds=case.seconds)
            if attempt.error:
                raise Crash(attempt.error)
            return self._run(case, args, attempt.value)

        windows = Windows(caller, answer, *TreeCase(Stage.PLAIN, THREE_PLIES).arguments())
        if windows.are_swapped():
            return known.WINDOW if self.for_mover else known.BOUNDS_SWAPPED
        try:
            likely = self._name(run, [case for case in cases if isinstance(case, SearchCase)])
        except Crash as crash:
            return _told_by(crash)
        kept_back = likely is known.NO_PRUNING and windows.are_kept_back()
        return known.BOUNDS_LOST if kept_back else likely

    def _name(self, run: Runner, cases: list[SearchCase]) -> Mistake | None:
        failed = [case for case in cases if case.results][-1]
        if not isinstance(failed, TreeCase):
            move = Run(failed, *failed.results[0], right=[]).move
            return known.NOT_AN_ACTION if isinstance(move, int | str) else None
        if failed.stage in LATE_STAGES:
            return LATE_STAGES[failed.stage]
        if failed.stage is Stage.SHARED:
            return self._of_repeats(run, failed)
        alike = [case for case in cases if case.stage is failed.stage]
        earlier = cases[: cases.index(alike[0])]
        sample = [failed, *earlier[:: 1 + len(earlier) // 50], *alike[:: 1 + len(alike) // 250]]
        runs = [run(case) for case in [*sample, *alike[-11:], *alike[:10]]]
        runs.sort(key=lambda run: run.is_right)  # most models then fail at their first tree
        if likely := naming.of_shape(runs) or self._of_memory(run, runs):
            return likely
        if not all(run.is_pair for run in runs):
            return None
        if not all(run.value_is_right for run in runs):
            return self._of_value(runs)
        if not all(run.is_right for run in runs):
            return naming.of_move(runs, self._worst_moves)
        return naming.of_pruning(runs) if self.prunes else None

    def _of_value(self, runs: list[Run]) -> Mistake | None:
        return naming.of_value(runs, negamax=self.for_mover, bounds=self.prunes or self.for_mover)

    def _worst_moves(self, run: Run) -> list[Any]:
        options, sign = self._options(run.case.game, run.case.state), SIGN[run.tree.player]
        worst = min(sign * value for _, value in options)
        return [action for action, value in options if sign * value == worst]

    def _of_memory(self, run: Runner, runs: list[Run]) -> Mistake | None:
        """Whether the answer depends on something other than the tree that it is given."""
        wrong = [r.case for r in runs if not r.value_is_right and isinstance(r.case, TreeCase)]
        renamed = [TreeCase(case.stage, case.tree, case.first) for case in wrong[:20]]
        for case in renamed:
            case.suffix = uuid4().hex
        if len(renamed) == 20 and all(run(case).is_right for case in renamed):
            return known.STALE_CACHE
        histories = [r.case.results for r in runs]
        varies = any(len({brief(_value(result)) for result, _ in h}) > 1 for h in histories)
        shuffles = any(len({next(iter(reads), None) for _, reads in h}) > 1 for h in histories)
        if wrong and varies and all(case.stage is Stage.CHANCE for case in wrong):
            return known.SAMPLED
        return known.STATE_KEPT if wrong and varies and not shuffles and runs[0].reads else None

    def _of_repeats(self, run: Runner, failed: TreeCase) -> Mistake | None:
        """For an answer that has been right wherever no state repeats."""
        twin = run(TreeCase(Stage.PLAIN, unshared(failed.tree), failed.first))
        if not twin.is_right:
            return None
        low, both, high = self._leaf(1), [self._leaf(5)], self._leaf(9)
        without_bounds = [[both, low], [both, high]], [[high, both], [low, both]]
        if not all(run(TreeCase(Stage.SHARED, tree)).is_right for tree in without_bounds):
            return known.REPEAT_SKIPPED
        return known.BOUND_CACHED if twin.pruned else None

    def _leaf(self, value: int) -> Any:
        return value


class VectorSearch(Search):
    """Max-n. A tie may be broken either way, and the choice changes what the others get."""

    def right_answers(self, game: AnyGame, state: Any) -> list[tuple[Any, Any]]:
        if game.is_terminal(state):
            return [(payoffs(game, state), None)]
        player: Any = game.to_move(state)
        options = {
            action: dict(self.right_answers(game, game.result(state, action)))
            for action in game.actions(state)
        }
        sure_of = max(min(vector[player] for vector in some) for some in options.values())
        return [
            (v, action) for action, some in options.items() for v in some if v[player] >= sure_of
        ]

    def _fault(self, run: Run) -> Fault | None:
        fault = super()._fault(run)
        players = run.case.game.players
        size = len(run.value) if hasattr(run.value, "__len__") else 1
        if fault and run.is_pair and run.value is None:
            fault.likely = known.MOVE_UNSET if run.move is None and run.reads else None
        elif fault and run.is_pair and size != players:
            fault.likely = known.WRONG_VECTOR if run.played(*(m for _, m in run.right)) else None
        return fault

    def _of_value(self, runs: list[Run]) -> Mistake | None:
        return naming.of_vector(runs)

    def _worst_moves(self, run: Run) -> list[Any]:
        return []

    def _leaf(self, value: int) -> Any:
        return value, -value


class Crash(Exception):
    """The answer crashed while we were looking for its mistake."""


def _told_by(error: BaseException | None) -> Mistake | None:
    return next((m for text, m in TELLING_ERRORS.items() if re.search(text, str(error))), None)


def _value(result: Any) -> Any:
    return result[0] if isinstance(result, tuple | list) and result else result


def _described(case: SearchCase, value: Any, move: Any) -> str:
    """A pair, with the label that its move has in the picture, if it has one."""
    value = round(value, 9) if isinstance(value, float) and abs(value) < inf else value
    text = f"`({brief(value)}, {brief(move)})`"
    moves = () if case.stage is Stage.SHARED else getattr(case.state, "moves", ())
    if isinstance(move, int) and 0 <= move < len(moves) and case.state.player is not CHANCE:
        return f"{text}; action {move} is the branch labelled {moves[move]}"
    return text


COMPARE = (
    "Work this tree out by hand. To see where your search differs, copy the tree into a new cell "
    "as `tree`, import `compare` and `{0}` from `minimax_lessons`, and run "
    "`compare(my_{0}, {0}, tree)`."
)
MINIMAX = Search(
    "minimax",
    "my_minimax",
    cases=cases,
    reference=minimax,
    hint=COMPARE.format("minimax"),
)
ALPHABETA = Search(
    "alphabeta",
    "my_alphabeta",
    cases=cases,
    reference=alphabeta,
    prunes=True,
    hint=COMPARE.format("alphabeta"),
)
NEGAMAX = Search(
    "negamax",
    "my_negamax",
    cases=cases,
    reference=minimax,
    for_mover=True,
    hint="Each call should return what its state is worth to the player to move there. "
    "See what yours returns with `draw(trace(my_negamax, tree))`.",
)
EXPECTIMAX = Search(
    "expectimax",
    "my_expectimax",
    cases=partial(cases, Stage.REPEATED_TURNS, Stage.CHANCE),
    reference=expectimax,
    hint=COMPARE.format("expectimax"),
)
MAXN = VectorSearch(
    "maxn",
    "my_maxn",
    cases=partial(cases, Stage.REPEATED_TURNS, vectors=True),
    reference=maxn,
    hint=COMPARE.format("maxn"),
)
