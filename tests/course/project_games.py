"""Model-written games of different kinds, and agents for them, as a team might hand in."""

from itertools import product

from minimax_lessons import CHANCE, Game, alphabeta, depth_limited, mcts

DIRECTIONS = [step for step in product((-1, 0, 1), repeat=2) if step != (0, 0)]


class Othello(Game):
    """Enclose a line of the other colour to turn it over. Pass if you cannot. Most discs wins."""

    initial = (frozenset({(3, 4), (4, 3)}), frozenset({(3, 3), (4, 4)}), 0)  # mover's discs first

    def flips(self, mine, theirs, square):
        flipped = []
        for down, right in DIRECTIONS:
            run, at = [], (square[0] + down, square[1] + right)
            while at in theirs:
                run.append(at)
                at = (at[0] + down, at[1] + right)
            if at in mine:
                flipped += run
        return flipped

    def places(self, mine, theirs):
        free = (s for s in product(range(8), repeat=2) if s not in mine and s not in theirs)
        return (square for square in free if self.flips(mine, theirs, square))

    def to_move(self, state):
        return state[2]

    def actions(self, state):
        return list(self.places(*state[:2])) or ["pass"]

    def result(self, state, action):
        mine, theirs, player = state
        won = set() if action == "pass" else {action, *self.flips(mine, theirs, action)}
        return (theirs - won, mine | won, 1 - player)

    def is_terminal(self, state):
        return not any(self.places(*state[:2])) and not any(self.places(state[1], state[0]))

    def utility(self, state, player):
        lead = (len(state[0]) - len(state[1])) * (1 if player == state[2] else -1)
        return (lead > 0) - (lead < 0)

    def player_label(self, player):
        return ("Black", "White")[player]

    def state_grid(self, state):
        marks = dict.fromkeys(state[0], "XO"[state[2]]) | dict.fromkeys(state[1], "OX"[state[2]])
        return [[marks.get((row, col), " ") for col in range(8)] for row in range(8)]


def corners(game, state):
    def worth(discs):
        return sum(((row in (0, 7)) + (col in (0, 7))) ** 4 + 0.1 for row, col in discs) / 1000

    def evaluate(state, player):
        return (worth(state[0]) - worth(state[1])) * (1 if player == state[2] else -1)

    near = depth_limited(game, state, 1, evaluate)
    return alphabeta(near, near.initial)


class Sprint(Game):
    """Walk 3 steps, or run as many as a die shows plus 1. The first to reach 20 wins."""

    initial = (0, 0, 0, False)  # the two places, the mover, and whether the die is rolling

    def to_move(self, state):
        return CHANCE if state[3] else state[2]

    def actions(self, state):
        return ["walk", "run"]

    def chances(self, state):
        return [(steps, 1 / 6) for steps in range(2, 8)]

    def result(self, state, action):
        if action == "run":
            return (*state[:3], True)
        places = list(state[:2])
        places[state[2]] += 3 if action == "walk" else action
        return (*places, 1 - state[2], False)

    def is_terminal(self, state):
        return max(state[:2]) >= 20

    def utility(self, state, player):
        return int(state[player] >= 20)

    def state_label(self, state):
        return f"{state[0]} to {state[1]}"


class Coins(Game):
    """Three players take a coin from either end of a row, and each keeps what they take."""

    players = 3
    initial = ((3, 9, 1, 2, 7, 4, 8, 1, 6), (0, 0, 0))

    def to_move(self, state):
        return -len(state[0]) % 3

    def actions(self, state):
        return ["left", "right"]

    def result(self, state, action):
        row, scores = state[0], list(state[1])
        scores[self.to_move(state)] += row[0 if action == "left" else -1]
        return (row[1:] if action == "left" else row[:-1], tuple(scores))

    def is_terminal(self, state):
        return not state[0]

    def utility(self, state, player):
        return state[1][player]


class Lock(Game):
    """Take turns to say a digit from 0 to 2. MAX wins if MAX's three digits are all different."""

    initial = ()

    def to_move(self, state):
        return len(state) % 2

    def actions(self, state):
        return [0, 1, 2]

    def result(self, state, action):
        return (*state, action)

    def is_terminal(self, state):
        return len(state) == 5

    def utility(self, state, player):
        return 1 if (len(set(state[::2])) == 3) == (player == 0) else -1


def monte_carlo(game, state):
    return mcts(game, state, simulations=30, seed=0)
