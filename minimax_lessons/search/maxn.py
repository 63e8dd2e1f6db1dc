"""Max-n: any number of players, each of whom maximises their own part of a utility vector."""

from minimax_lessons.game import CHANCE, Action, Game, State


def maxn(game: Game[State, Action], state: State) -> tuple[tuple[float, ...], Action | None]:
    """Every player's utility when each does the best for themselves, and the first best move."""
    if game.is_terminal(state):
        return tuple(game.utility(state, player) for player in range(game.players)), None
    player = game.to_move(state)
    if player is CHANCE:
        average = [0.0] * game.players
        for action, probability in game.chances(state):
            vector, _ = maxn(game, game.result(state, action))
            average = [a + probability * v for a, v in zip(average, vector, strict=True)]
        return tuple(average), None
    best_vector: tuple[float, ...] = ()
    best_move = None
    for action in game.actions(state):
        vector, _ = maxn(game, game.result(state, action))
        if not best_vector or vector[player] > best_vector[player]:
            best_vector, best_move = vector, action
    return best_vector, best_move
