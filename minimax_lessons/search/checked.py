"""The searches as the package exports them: each plain function, with its checks put on."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import wraps
from typing import Any, TypeVar, cast

from minimax_lessons.arguments import require_count, require_game
from minimax_lessons.game import AnyGame, GameError
from minimax_lessons.games.connect_four import ConnectFour
from minimax_lessons.games.tictactoe import TicTacToe
from minimax_lessons.search.alphabeta import alphabeta as plain_alphabeta
from minimax_lessons.search.depth_limited import CutOff
from minimax_lessons.search.expectimax import expectimax as plain_expectimax
from minimax_lessons.search.full_stack import explain_full_stack
from minimax_lessons.search.maxn import maxn as plain_maxn
from minimax_lessons.search.mcts import mcts as plain_mcts
from minimax_lessons.search.minimax import minimax as plain_minimax
from minimax_lessons.search.negamax import negamax as plain_negamax
from minimax_lessons.search.remembering import remembering as plain_remembering
from minimax_lessons.search.solve import solve as plain_solve
from minimax_lessons.search.turns import CheckedGame

SearchFunction = TypeVar("SearchFunction", bound=Callable[..., Any])


@dataclass(frozen=True)
class Checks:
    """What a search can treat. Anything else raises GameError."""

    chance: bool = False
    many_players: bool = False
    counts: dict[str, int] = field(default_factory=dict)  # whole-number option -> its least value

    def run(self, search: Callable[..., Any], game: AnyGame, state: Any, /, **options: Any) -> Any:
        """Check the arguments once. Then search a game that checks its own answers."""
        require_game(game)
        if game.players > 2 and not self.many_players:
            raise GameError(
                f"{search.__name__} is for two players, and this game has {game.players}. "
                "Use maxn or mcts."
            )
        game.require_state(state)
        for name, least in self.counts.items():
            require_count(name, options.get(name, least), least)
        checking = CheckedGame(game, chance=self.chance)
        try:
            return search(game if _is_known(game) else checking, state, **options)
        except RecursionError as error:
            raise explain_full_stack(game, error) from None


def _is_known(game: AnyGame) -> bool:
    """Whether this is one of our own games without chance, whose answers need no checking."""
    return type(game.game if type(game) is CutOff else game) in (TicTacToe, ConnectFour)


CHECKS: dict[Callable[..., Any], Checks] = {}  # of each function that `checked` has made


def checked(search: SearchFunction, checks: Checks) -> SearchFunction:
    """`search`, run under `checks`. Its calls to itself are direct, and are not checked again."""

    @wraps(search)
    def checked_search(game: AnyGame, state: Any, **options: Any) -> Any:
        return checks.run(search, game, state, **options)

    checked_search.__module__ = __name__  # where pickle will look for it
    CHECKS[checked_search] = checks
    return cast(SearchFunction, checked_search)


minimax = checked(plain_minimax, Checks())
alphabeta = checked(plain_alphabeta, Checks())
negamax = checked(plain_negamax, Checks())
solve = checked(plain_solve, Checks(counts={"table_size": 0}))
expectimax = checked(plain_expectimax, Checks(chance=True))
maxn = checked(plain_maxn, Checks(chance=True, many_players=True))
mcts = checked(plain_mcts, Checks(chance=True, many_players=True, counts={"simulations": 1}))
remembering = checked(plain_remembering, Checks(chance=True, many_players=True))

RECURSIVE = minimax, alphabeta, negamax, expectimax, maxn  # these call themselves once a node
