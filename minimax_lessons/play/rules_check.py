"""`check_game`: look for the faults in a game's rules that would mislead a search."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from graphlib import CycleError, TopologicalSorter
from itertools import islice
from math import isclose, isfinite
from numbers import Real
from random import Random
from typing import Any, NamedTuple

from minimax_lessons.arguments import require_count
from minimax_lessons.drawing.notation import number, plural
from minimax_lessons.game import CHANCE, AnyGame, GameError
from minimax_lessons.games.wrapper import as_game
from minimax_lessons.play.looks import Looks
from minimax_lessons.play.tournament import MAX_PLIES
from minimax_lessons.search.turns import outcomes, turn


def check_game(
    game: AnyGame, *, constant_sum: bool = True, moves: int = 60_000, seed: int | None = 0
) -> "Report":
    """Test a game's rules and display hooks. A fault raises GameError, with a line of play.

    It tries about `moves` moves: half breadth-first, so that the line is short, and half in
    random games, which reach the end. `constant_sum=False` allows payoffs with any total.
    """
    name, game = type(game).__name__, as_game(game)
    require_count("moves", moves)
    require_count("players", game.players)
    checked = StateGraph(game, constant_sum and game.players > 1)
    complete = checked.breadth_first(moves // 2)
    checked.refuse_cycles()
    playouts, rng = 0, Random(seed)
    while not complete and (checked.tried < moves or not playouts):
        checked.playout(rng)
        playouts += 1
    checked.refuse_cycles()
    checked.examine_looks()
    return Report(name, len(checked.edges), checked.endings, complete, playouts)


@dataclass(frozen=True)
class Report:
    """How much of a game was checked without finding a fault."""

    name: str
    states: int
    endings: int  # how many of the states are terminal
    complete: bool  # whether these are all the states that play can reach
    playouts: int

    def __repr__(self) -> str:
        covered = f"{plural(self.states, 'state')} ({self.endings:,} terminal)"
        if self.complete:
            return f"✓ No fault found in {self.name}. Checked the whole game: {covered}."
        return (
            f"✓ No fault found in {self.name}. Checked {covered},\nfrom the opening and "
            f"{plural(self.playouts, 'random game')}. The rest may still have a fault."
        )


class Route(NamedTuple):
    """A state, and the line of play that reached it."""

    state: Any
    ply: int = 0
    action: Any = None
    before: "Route | None" = None

    def then(self, action: Any, state: Any) -> "Route":
        return Route(state, self.ply + 1, action, self)

    def line(self) -> str:
        route, actions = self, []
        while route.before:
            actions.append(repr(route.action))
            route = route.before
        actions.reverse()
        if len(actions) > 60:
            actions[10:] = [f"and {len(actions) - 10:,} more"]
        return ", ".join(actions) or "no moves (the initial state)"

    def fault(self, problem: str) -> GameError:
        return GameError(f"{problem}\nLine of play: {self.line()}")


class StateGraph:
    """The part of a game's state graph that has been checked so far."""

    def __init__(self, game: AnyGame, constant_sum: bool) -> None:
        self.game, self.constant_sum = game, constant_sum
        self.edges: dict[Any, list[tuple[Any, Any]]] = {}  # state -> (action, next state) pairs
        self.routes: list[Route] = []  # to each of those states
        self.first_ending: tuple[Route, list[float]] | None = None
        self.tried = self.endings = 0

    def breadth_first(self, budget: int) -> bool:
        """Check the states nearest to the start, and say whether that was all of them."""
        queue = deque([Route(self.game.initial)])
        while queue and self.tried <= budget:
            route = queue.popleft()
            if not self.knows(route.state):
                queue.extend(route.then(*move) for move in self.visit(route))
        return all(self.knows(route.state) for route in queue)

    def playout(self, rng: Random) -> None:
        """Check the states of one random game, until it ends or repeats a state."""
        route, passed = Route(self.game.initial), set()
        while (onward := self.visit(route)) and route.state not in passed:
            passed.add(route.state)
            route = route.then(*rng.choice(onward))
            self.tried += 1

    def knows(self, state: Any) -> bool:
        return _hash(state) is not None and state in self.edges

    def visit(self, route: Route) -> list[tuple[Any, Any]]:
        """Check a state if it is new, and give its (action, next state) pairs."""
        if route.ply > MAX_PLIES:
            raise route.fault(
                f"The game is still going after {MAX_PLIES:,} plies, and may never end. "
                "Check is_terminal, or end the game at a limit on moves."
            )
        if not self.knows(route.state):
            try:
                self.edges[route.state] = self.examine(route)
            except GameError as error:
                raise route.fault(str(error)) from error.__cause__
            self.routes.append(route)
            for action, after in self.edges[route.state]:
                if _hash(after) is None:
                    self.visit(route.then(action, after))  # which says what is wrong with it
        return self.edges[route.state]

    def examine(self, route: Route) -> list[tuple[Any, Any]]:
        state, onward = route.state, []
        if self.ask_rule("is_terminal", state):
            self.examine_payoffs(route)
        else:
            player, actions = self.mover_and_moves(state)
            onward = [(action, self.ask_rule("result", state, action)) for action in actions]
            self.tried += len(onward)
            if self.mover_and_moves(state) != (player, actions):
                raise _varies(f"The mover or the moves in state {state!r} changed after result.")
        if _hash(state) is None:
            raise GameError(
                f"The state {state!r} is unhashable, so no search can remember it. Use tuples "
                "for lists, frozensets for sets, and a NamedTuple or a frozen dataclass for a dict."
            )
        return onward

    def mover_and_moves(self, state: Any) -> tuple[Any, list[Any]]:
        """The mover and the moves, which must pass the same tests as in any search."""
        if self.ask_rule("to_move", state) is not CHANCE:
            self.ask_rule("actions", state)
            player, actions = turn(self.game, state)
            return player, list(actions)
        pairs = self.ask_rule("chances", state)
        if not all(isinstance(p, tuple | list) and len(p) == 2 and _finite(p[1]) for p in pairs):
            raise GameError(f"chances gave {pairs!r}. It must give (action, probability) pairs.")
        return CHANCE, [action for action, _ in outcomes(self.game, state)]

    def examine_payoffs(self, route: Route) -> None:
        scores = [
            self.ask_rule("utility", route.state, player) for player in range(self.game.players)
        ]
        if not all(map(_finite, scores)):
            raise GameError(
                f"The utilities in state {route.state!r} are {scores}. utility must return a "
                "finite number for every player, however the game ends."
            )
        self.endings += 1
        other, others = self.first_ending = self.first_ending or (route, scores)
        if self.constant_sum and not isclose(sum(scores), sum(others), abs_tol=1e-9):
            raise GameError(
                f"The payoffs are not constant-sum. The line of play below pays {number(scores)}, "
                f"but the line [{other.line()}] pays {number(others)}. Make utility give one "
                "player what it takes from another, or pass constant_sum=False and use maxn."
            )

    def ask_rule(self, rule: str, state: Any, *more: Any) -> Any:
        """Call a rule several times. It must give one answer, and must not change the state."""
        method: Callable[..., Any] = getattr(self.game, rule)
        before, key, answers = _contents(state), _hash(state), []

        def asked() -> str:
            return f"{rule}({', '.join([before, *map(repr, more)])})"

        for _ in range(12 if len(self.edges) < 50 else 2):  # twice could miss it in a tiny game
            try:
                answer = method(state, *more)
                listed = rule in ("actions", "chances") and answer is not None
                answers.append(list(answer) if listed else answer)
            except Exception as error:
                raise GameError(
                    f"{asked()} raised {type(error).__name__}: {error}\n"
                    f"Make {rule} work in every state that play can reach."
                ) from error
            if _contents(state) != before or _hash(state) != key:
                raise GameError(
                    f"The state was changed in place: {asked()} left it as {_contents(state)}. "
                    "Build a new state, and leave the old one as it was."
                )
            if answer is None and rule != "is_terminal":
                raise GameError(f"{asked()} gave None. Does every path through it reach a return?")
            if listed and isinstance(answer, set | frozenset):
                raise GameError(f"{asked()} gave a set, whose order can vary. Return a list.")
            if rule == "result" and _hash(answer) is None:
                return answer  # reported when that state is visited
            if len(answers) > 1 and answers[-1] != answers[0] and repr(answer) != "nan":
                if _lacks(answer, "__eq__"):
                    raise GameError(
                        f"{asked()} gave two objects that are not equal, since their class has "
                        "no __eq__. Make the state a NamedTuple or a frozen dataclass."
                    )
                raise _varies(f"{asked()} gave {answers[0]!r}, and then {answers[-1]!r}.")
        return answers[0]

    def examine_looks(self) -> None:
        """Call the display hooks as the board does, in every state that was checked."""
        faults: list[GameError] = []
        looks = Looks(self.game, faults.append)
        for player in range(self.game.players):
            looks.player_label(player)
        for route in self.routes:
            state, before = route.state, _contents(route.state)
            grid = looks.grid(state)
            looks.state_label(state)
            looks.winning_cells(state, grid)
            for action, _ in self.edges[state]:
                looks.action_label(state, action)
                if self.game.to_move(state) is not CHANCE:
                    looks.action_cells(state, action, grid)
            if _contents(state) != before:
                raise route.fault(f"A display hook changed the state {before} in place.")
            if faults:
                raise route.fault(str(faults[0])) from faults[0].__cause__

    def refuse_cycles(self) -> None:
        successors = {state: [after for _, after in moves] for state, moves in self.edges.items()}
        try:
            TopologicalSorter(successors).prepare()
        except CycleError as error:
            # Any state of that cycle could be shown, but a loop near the start is easier to follow.
            start = Route(self.game.initial)
            for state in [*islice(self.edges, 50), error.args[1][0]]:
                entry = start if state == start.state else self.shortest_route(start, state)
                if entry and (again := self.shortest_route(entry, state)):
                    raise again.fault(
                        f"The game has a cycle: state {state!r} comes back after "
                        f"{plural(again.ply - entry.ply, 'ply', 'plies')}, so a search would never "
                        "end. Forbid going back, or count moves in the state and stop at a limit."
                    ) from None

    def shortest_route(self, start: Route, goal: Any) -> Route | None:
        """The shortest known way to a state that takes at least one move."""
        queue, seen = [start], set()
        for route in queue:
            for action, after in self.edges.get(route.state, ()):
                if after not in seen:
                    seen.add(after)
                    queue.append(route.then(action, after))
                    if after == goal:
                        return queue[-1]
        return None


def _varies(evidence: str) -> GameError:
    return GameError(
        f"The results vary between calls. {evidence} Keep all that changes in the state, "
        "never in the game, and let CHANCE make the random moves."
    )


def _contents(state: Any) -> str:
    """A state as text that changes when the state does, even if its class has no __repr__."""
    if _lacks(state, "__repr__") and hasattr(state, "__dict__"):
        return f"{type(state).__name__}({vars(state)})"
    return repr(state)


def _hash(state: Any) -> int | None:
    try:
        return hash(state)
    except TypeError:
        return None


def _finite(value: Any) -> bool:
    return isinstance(value, Real) and isfinite(value)


def _lacks(value: Any, method: str) -> bool:
    return getattr(type(value), method) is getattr(object, method)
