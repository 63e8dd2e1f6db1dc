"""Whether a team's game is one that the package or lesson 13 gave them."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import product
from typing import Any

from minimax_lessons import ConnectFour, DiceDuel, Game, TicTacToe
from minimax_lessons.course.project_match import AnyGame, Match, Record

RULES = "to_move", "actions", "result", "is_terminal", "utility", "chances"
GAMES_COMPARED = 200
Line = tuple[Any, ...]


class LastMoveWins(Game[Line, Any]):
    """Any game of lesson 13. A state is the moves so far, and `moves` says which may follow."""

    initial = ()

    def __init__(self, moves: Callable[[Line], list[Any]]) -> None:
        self.moves = moves

    def to_move(self, state: Line) -> int:
        return len(state) % 2

    def actions(self, state: Line) -> list[Any]:
        return self.moves(state)

    def result(self, state: Line, action: Any) -> Line:
        return (*state, action)

    def is_terminal(self, state: Line) -> bool:
        return not self.moves(state)

    def utility(self, state: Line, player: int) -> float:
        return -1 if self.to_move(state) == player else 1


def counters(size: int, line: Line) -> list[int]:
    return [take for take in (1, 2, 3) if sum(line) + take <= size]


def race(goal: int, line: Line) -> list[int]:
    return [1, 2] if sum(line) < goal else []


def chomp(rows: int, cols: int, line: Line) -> list[tuple[int, int]]:
    squares = list(product(range(rows), range(cols)))[1:]
    return [(r, c) for r, c in squares if all(r < row or c < col for row, col in line)]


def domineering(rows: int, cols: int, line: Line) -> list[tuple[int, int]]:
    def domino(ply: int, row: int, col: int) -> set[tuple[int, int]]:
        return {(row, col), (row, col + 1) if ply % 2 else (row + 1, col)}

    laid = (domino(ply, *square) for ply, square in enumerate(line))
    free = set(product(range(rows), range(cols))).difference(*laid)
    return [square for square in free if domino(len(line), *square) <= free]


def original_of(match: Match) -> str | None:
    """The name of the given game that has the same rules as this one, if there is one."""
    rules = [getattr(match.game, rule) for rule in RULES if hasattr(match.game, rule)]
    if all(getattr(rule, "__module__", "").startswith("minimax_lessons.") for rule in rules):
        return "one of the package's games"
    for name, given in _given_games(match.games(None, 1)[0]):
        if _play_alike(Match(match.game), Match(given)):
            return name
    return None


def _given_games(played: Record) -> Iterator[tuple[str, AnyGame]]:
    """Each game that a team could copy, in the sizes that this random game could have come from."""
    for game in TicTacToe(), ConnectFour(), DiceDuel():
        yield f"the package's `{type(game).__name__}`", game
    if played.line and all(move in (1, 2, 3) for move in played.line):
        total = sum(played.line)
        yield "the lesson's template, `MyGame`", LastMoveWins(partial(counters, total))
        for goal in total, total - 1:
            yield "the lesson's `Race`", LastMoveWins(partial(race, goal))
    first_moves = played.turns[0][1] if played.turns else 0
    for rows, cols in product(range(1, 21), repeat=2):
        if (rows - 1) * cols == first_moves:
            yield "the lesson's `Domineering`", LastMoveWins(partial(domineering, rows, cols))
        if rows * cols - 1 == first_moves:
            yield "the lesson's `Chomp`", LastMoveWins(partial(chomp, rows, cols))


def _play_alike(one: Match, other: Match) -> bool:
    """Whether the same luck always gives the same movers, numbers of moves and payoffs."""
    for count in range(1, GAMES_COMPARED + 1):
        ours, theirs = one.games(None, count)[-1], other.games(None, count)[-1]
        if (ours.turns, ours.payoffs) != (theirs.turns, theirs.payoffs):
            return False
    return True
