"""Games written as a student team might write them, with only the public interface."""

from minimax_lessons import MAX, Game

STEPS = [(dr, dc) for dr in (-1, 0, 1) for dc in (-1, 0, 1) if dr or dc]


def put(rows, changes):
    return tuple(
        "".join(changes.get((r, c), mark) for c, mark in enumerate(row))
        for r, row in enumerate(rows)
    )


def marks(rows):
    return {(r, c): mark for r, row in enumerate(rows) for c, mark in enumerate(row)}


class Othello(Game):
    """A state is (rows, player). A player who cannot place a disc must pass."""

    initial = (("    ", " ○● ", " ●○ ", "    "), 0)

    def to_move(self, state):
        return state[1]

    def flips(self, rows, player, cell):
        at, flipped = marks(rows), []
        for dr, dc in STEPS:
            line, (r, c) = [], cell
            while at.get((r := r + dr, c := c + dc)) == "○●"[player]:
                line.append((r, c))
            if at.get((r, c)) == "●○"[player]:
                flipped += line
        return flipped

    def places(self, rows, player):
        return [c for c, mark in marks(rows).items() if mark == " " and self.flips(rows, player, c)]

    def actions(self, state):
        return self.places(*state) or ["pass"]

    def result(self, state, action):
        rows, player = state
        changed = [] if action == "pass" else [action, *self.flips(rows, player, action)]
        return put(rows, dict.fromkeys(changed, "●○"[player])), 1 - player

    def is_terminal(self, state):
        return not self.places(state[0], 0) and not self.places(state[0], 1)

    def utility(self, state, player):
        discs = "".join(state[0])
        return discs.count("●○"[player]) - discs.count("○●"[player])

    def state_label(self, state):
        discs = "".join(state[0])
        return f"● {discs.count('●')}, ○ {discs.count('○')}"

    def player_label(self, player):
        return "●○"[player]

    def state_grid(self, state):
        return [list(row) for row in state[0]]

    def action_cells(self, state, action):
        return [action]


class Breakthrough(Game):
    """A pawn steps forward or diagonally, and captures diagonally. The far row wins."""

    def __init__(self, rows=4, cols=3):
        self.initial = (("B" * cols, *[" " * cols] * (rows - 2), "W" * cols), 0)

    def to_move(self, state):
        return state[1]

    def actions(self, state):
        at, (mine, theirs), dr = marks(state[0]), ("WB", "BW")[state[1]], (-1, 1)[state[1]]
        return [
            ((r, c), (r + dr, c + dc))
            for (r, c), mark in at.items()
            for dc in (-1, 0, 1)
            if mark == mine and at.get((r + dr, c + dc)) in ((" ", theirs) if dc else (" ",))
        ]

    def result(self, state, action):
        return put(state[0], {action[0]: " ", action[1]: "WB"[state[1]]}), 1 - state[1]

    def is_terminal(self, state):
        return "W" in state[0][0] or "B" in state[0][-1] or not self.actions(state)

    def utility(self, state, player):
        return -1 if player == state[1] else 1

    def state_grid(self, state):
        return state[0]

    def action_cells(self, state, action):
        return list(action)


class Kalah(Game):
    """Three pits and a store each. A last seed in your store gives you another turn."""

    initial = ((2, 2, 2, 0, 2, 2, 2, 0), MAX)

    def to_move(self, state):
        return state[1]

    def actions(self, state):
        return [pit for pit in range(4 * state[1], 4 * state[1] + 3) if state[0][pit]]

    def result(self, state, pit):
        pits, player = list(state[0]), state[1]
        seeds, pits[pit] = pits[pit], 0
        while seeds:
            pit = (pit + 1) % 8
            if pit != 7 - 4 * player:
                pits[pit] += 1
                seeds -= 1
        return tuple(pits), player if pit == 3 + 4 * player else 1 - player

    def is_terminal(self, state):
        return not any(state[0][:3]) or not any(state[0][4:7])

    def utility(self, state, player):
        lead = sum(state[0][:4]) - sum(state[0][4:])
        return lead if player == MAX else -lead

    def state_label(self, state):
        return f"Stores: {state[0][3]} to {state[0][7]}"

    def state_grid(self, state):
        pits = state[0]
        return [[pits[7], *pits[6:3:-1], " "], [" ", *pits[:4]]]

    def action_cells(self, state, pit):
        return [(1, pit + 1) if pit < 3 else (0, 7 - pit)]
