"""Expectimax: minimax for games with dice, where a chance node is worth its average."""

from math import inf

from minimax_lessons.game import CHANCE, MAX, Action, Game, State


def expectimax(game: Game[State, Action], state: State) -> tuple[float, Action | None]:
    """MAX's expected utility under best play, and the first best move (None at a chance node)."""
    if game.is_terminal(state):
        return game.utility(state, MAX), None
    player = game.to_move(state)
    if player is CHANCE:
        average = 0.0
        for action, probability in game.chances(state):
            average += probability * expectimax(game, game.result(state, action))[0]
        return average, None
    actions = game.actions(state)
    best_value, best_move = -inf if player == MAX else inf, actions[0]
    for action in actions:
        value, _ = expectimax(game, game.result(state, action))
        if (value > best_value) if player == MAX else (value < best_value):
            best_value, best_move = value, action
    return best_value, best_move
