"""Max-n: any number of players, each looking after their own part of a utility vector."""

from minimax_lessons.game import CHANCE, Action, Game, State
from minimax_lessons.search.guards import guarded, outcomes, turn
from minimax_lessons.states import payoffs


@guarded
def maxn(game: Game[State, Action], state: State) -> tuple[tuple[float, ...], Action | None]:
    """Every player's utility when each does the best for themselves, and the first best move."""
    if game.is_terminal(state):
        return payoffs(game, state), None
    if game.to_move(state) is CHANCE:
        average = [0.0] * game.players
        for action, probability in outcomes(game, state):
            vector, _ = maxn(game, game.result(state, action))
            average = [a + probability * v for a, v in zip(average, vector, strict=True)]
        return tuple(average), None
    player, actions = turn(game, state)
    best_vector: tuple[float, ...] = ()
    best_move = None
    for action in actions:
        vector, _ = maxn(game, game.result(state, action))
        if not best_vector or vector[player] > best_vector[player]:
            best_vector, best_move = vector, action
    return best_vector, best_move
