"""Minimax: search the whole tree, and expect the best reply to every move."""

from math import inf

from minimax_lessons.game import MAX, Action, Game, State


def minimax(game: Game[State, Action], state: State) -> tuple[float, Action | None]:
    """MAX's utility when both sides play their best, and the first move that achieves it."""
    if game.is_terminal(state):
        return game.utility(state, MAX), None
    player, actions = game.to_move(state), game.actions(state)
    best_value, best_move = -inf if player == MAX else inf, actions[0]
    for action in actions:
        value, _ = minimax(game, game.result(state, action))
        if (value > best_value) if player == MAX else (value < best_value):
            best_value, best_move = value, action
    return best_value, best_move
