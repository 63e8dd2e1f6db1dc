"""Two things that follow from the rules of any game: a state's branches, and its payoffs."""

from minimax_lessons.game import CHANCE, Action, Game, State


def branches(game: Game[State, Action], state: State) -> list[tuple[Action, float | None]]:
    """Every way on from a state, each with its probability if CHANCE is to move."""
    if game.is_terminal(state):
        return []
    if game.to_move(state) is CHANCE:
        return list(game.chances(state))
    return [(action, None) for action in game.actions(state)]


def payoffs(game: Game[State, Action], state: State) -> tuple[float, ...]:
    """The utility vector of a finished game: what it is worth to each player in turn."""
    return tuple([game.utility(state, player) for player in range(game.players)])
