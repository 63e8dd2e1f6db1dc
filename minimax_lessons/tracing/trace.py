"""`trace`, which chooses how a search is recorded."""

import inspect
from collections.abc import Callable
from functools import partial
from typing import Any

from minimax_lessons.arguments import require_count, require_game
from minimax_lessons.game import AnyGame, GameError
from minimax_lessons.search.checked import CHECKS, RECURSIVE, mcts
from minimax_lessons.search.deepening import iterative_deepening
from minimax_lessons.tracing.nodes import NODE_LIMIT, Trace
from minimax_lessons.tracing.recorder import record_calls, record_simulations
from minimax_lessons.tracing.user_search import USE_WATCH, follow_search


def trace(
    search: Callable[..., Any],
    game: AnyGame,
    state: Any = None,
    *,
    max_nodes: int = NODE_LIMIT,
    **options: Any,
) -> Trace:
    """Run `search(game, state, **options)` and record every node that it visits.

    The search may be the package's or your own, unchanged. `state` defaults to `game.initial`.
    Your own bounds are shown if they are named `alpha` and `beta`.
    """
    if not callable(search):
        raise GameError("The first argument is the search itself, as in trace(minimax, game).")
    require_game(game)
    require_count("max_nodes", max_nodes)
    state = game.initial if state is None else state
    if isinstance(search, partial) and not search.args:
        options = search.keywords | options
        search = search.func
    is_ours = search in (*CHECKS, iterative_deepening)
    _require_arguments(inspect.unwrap(search) if is_ours else search, options)
    if search is mcts:  # it grows a tree, one simulation at a time
        return record_simulations(game, state, max_nodes, options)
    if search in RECURSIVE:  # each of its calls is a node
        return record_calls(search, game, state, max_nodes, options)
    run = partial(search, **options)  # any other search is followed through the game
    return follow_search(run, game, state, max_nodes, follow_calls=not is_ours)


def _require_arguments(search: Callable[..., Any], options: dict[str, Any]) -> None:
    """Raise GameError unless the search takes a game, a state and these options."""
    if not inspect.isfunction(search):
        return
    try:
        inspect.signature(search, follow_wrapped=False).bind("game", "state", **options)
    except TypeError as error:
        given = ", ".join(["game", "state", *(f"{name}=..." for name in options)])
        taken = ", ".join(inspect.signature(search, follow_wrapped=False).parameters)
        raise GameError(
            f"trace calls {search.__name__}({given}), but it takes ({taken}): {error}."
            + f" {USE_WATCH}" * (not options)
        ) from None
