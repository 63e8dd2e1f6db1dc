"""Negamax: both players maximise, each from their own side of the board."""

from math import inf

from minimax_lessons.game import MAX, Action, Game, State


def negamax(game: Game[State, Action], state: State) -> tuple[float, Action | None]:
    """Minimax's value (MAX's utility) and move, found with one comparison for both players.

    The sign follows the mover, not the depth, so turns may repeat and payoffs may be 1, ½, 0.
    """
    if game.is_terminal(state):
        return game.utility(state, MAX), None
    player, actions = game.to_move(state), game.actions(state)
    sign = 1 if player == MAX else -1
    best_score, best_move = -inf, actions[0]
    for action in actions:
        score = sign * negamax(game, game.result(state, action))[0]
        if score > best_score:
            best_score, best_move = score, action
    return sign * best_score, best_move
