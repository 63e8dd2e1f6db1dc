"""Alpha-beta: minimax, without the branches that cannot change the decision."""

from math import inf

from minimax_lessons.game import MAX, MIN, Action, Game, State


def alphabeta(
    game: Game[State, Action],
    state: State,
    *,
    alpha: float = -inf,
    beta: float = inf,
    strict: bool = False,
) -> tuple[float, Action | None]:
    """Minimax's value and move. MAX is already sure of `alpha`, and MIN of `beta`.

    A value at or below alpha is only an upper bound; at or above beta, only a lower bound.
    With `strict`, the search goes on when alpha equals beta.
    """
    if game.is_terminal(state):
        return game.utility(state, MAX), None
    player, actions = game.to_move(state), game.actions(state)
    best_value, best_move = -inf if player == MAX else inf, actions[0]
    for action in actions:
        child = game.result(state, action)
        value, _ = alphabeta(game, child, alpha=alpha, beta=beta, strict=strict)
        if player == MAX and value > best_value:
            best_value, best_move = value, action
            alpha = value if value > alpha else alpha
        elif player == MIN and value < best_value:
            best_value, best_move = value, action
            beta = value if value < beta else beta
        if (alpha > beta) if strict else (alpha >= beta):
            break
    return best_value, best_move
