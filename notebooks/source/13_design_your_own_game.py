# %% [markdown]
# # 13 · Design your own game
#
# **Here is a game that our package has never heard of. Who wins it?**
#
# ```
# . . .        V . .        V H H        V H H        V H H
# . . .   →    V . .   →    V . .   →    V . V   →    V . V   and Vertical is stuck
# . . .        . . .        . . .        . . V        H H V
# ```
#
# Two players take turns to lay a domino on two free squares. The first, **Vertical**, must lay
# theirs upright, and the second, **Horizontal**, must lay theirs flat. Whoever has no room for a
# domino on their turn loses. The game is called *Domineering*. In the game above,
# Vertical starts in a corner and loses. Try it on paper. Is there a better first move?
#
# Every search in this course knows a game only through its formal definition. So once we have
# written these rules down, all of them can play it. After this lesson you will be able to turn an
# idea into a tested, playable game, and to find out which of two agents really plays it better. The
# lesson ends with a project in which you do that for a game of your own. Leave that for a second
# sitting.
#
# ## Step 1: choose the state
#
# Imagine that you must leave in the middle of a game, and a friend takes over. What do they need
# to be told? That is the state. Tell them too little and they cannot apply the rules. Tell them
# too much, and positions that play alike will look different, so that the memory of lesson 08
# never recognises one.
#
# In Domineering they need to know which squares are free, and whose turn it is. It does not matter
# who covered the other squares, or in what order. A state must also be immutable, and
# **hashable**, which means that it can be a key in a dict. So we use a `NamedTuple`, a tuple whose
# parts have names, and a `frozenset`, a set that cannot be changed.

# %% tags=["for:safe-moves"]
from itertools import product
from typing import NamedTuple

from minimax_lessons import MAX, MIN, Game, GameError, board, check, check_game, draw, tally


class Position(NamedTuple):
    free: frozenset  # the (row, col) of every square that is not covered
    player: int  # MAX is Vertical, and MIN is Horizontal


def domino(square, player):
    """The two squares that a player covers by starting at this one."""
    row, col = square
    return {square, (row, col + 1) if player == MIN else (row + 1, col)}


def places(free, player):
    """Every square where a player could start a domino, always in the same order."""
    return [square for square in sorted(free) if domino(square, player) <= free]


# %% [markdown]
# An action is the top square of an upright domino, or the left square of a flat one. Between two
# sets, `<=` asks whether the first lies inside the second. Since `MAX` is 0 and `MIN` is 1, a
# player's opponent is `1 - player`.
#
# ### Exercise: a state for a new rule
#
# Suppose that we add a rule: *you may pass, unless your opponent has just passed.* Which of these
# parts belong in the state now? Set `state_parts` to a set of their names, so that the rules can
# be applied and positions that play alike are equal.
#
# | Name | What it records |
# |:--|:--|
# | `"free"` | The free squares |
# | `"owners"` | Who laid each domino |
# | `"player"` | Whose turn it is |
# | `"passed"` | Whether the last move was a pass |
# | `"history"` | All the moves so far, in order |
#
# <details><summary>Hint</summary>
#
# For each part, look for two positions that differ in nothing else. Could they have different
# legal moves, now or later?
#
# </details>

# %% [markdown] tags=["task:state-design"]
# ### Exercise: a state for a new rule
#
# In the game of Domineering, two players take turns to lay a domino on two free squares of a
# board. Vertical must lay theirs upright, and Horizontal must lay theirs flat. Whoever has no room
# for a domino on their turn loses.
#
# Suppose that we add a rule: *you may pass, unless your opponent has just passed.* Which of these
# parts belong in the state? Set `state_parts` to a set of their names, so that the rules can
# be applied and positions that play alike are equal.
#
# | Name | What it records |
# |:--|:--|
# | `"free"` | The free squares |
# | `"owners"` | Who laid each domino |
# | `"player"` | Whose turn it is |
# | `"passed"` | Whether the last move was a pass |
# | `"history"` | All the moves so far, in order |
#
# <details><summary>Hint</summary>
#
# For each part, look for two positions that differ in nothing else. Could they have different
# legal moves, now or later?
#
# </details>

# %% tags=["answer:state-design"]
state_parts = {"free", "player", "passed"}  # SOLUTION

# %% tags=["check:state-design"]
check("state-design", state_parts)

# %% [markdown]
# ## Step 2: write the rules, and test them
#
# A bug in the rules usually shows up far from its cause, as a search that crashes or a "perfect"
# player that loses. So test the rules first, on their own. `check_game` tries every move from every
# state, nearest the start first, and raises `GameError` at the first fault. Our `examine` catches
# the error, so that the notebook can go on. Always begin with the smallest board that you can.
#
# Here is a first draft of the six parts from lesson 01, for the game without passes. It has two
# bugs, both of a kind that is easy to write. Can you see either before you run the cell?

# %% tags=["nbval-check-output"]
from textwrap import fill


class FirstDraft(Game):
    def __init__(self, rows, cols):
        self.rows, self.cols = rows, cols
        self.initial = Position(frozenset(product(range(rows), range(cols))), MAX)

    def to_move(self, state):
        return state.player

    def actions(self, state):
        return places(state.free, state.player)

    def result(self, state, action):
        return Position(state.free - domino(action, state.player), 1 - state.player)

    def is_terminal(self, state):
        return not state.free

    def utility(self, state, player):
        return -1 if state.player == MAX else 1


def examine(game):
    try:
        print(check_game(game))
    except GameError as fault:
        lines = f"✗ {type(game).__name__}: {fault}".splitlines()
        print(*[fill(line, 90) for line in lines], sep="\n", end="\n\n")


examine(FirstDraft(2, 2))

# %% [markdown]
# The line of play is one move long. Vertical covers the left column, and now two squares are free
# but Horizontal cannot use them. We ended the game when the board is full, as in tic-tac-toe. It
# should end when the mover is stuck. Let us mend that, and try a slightly bigger board.


# %% tags=["nbval-check-output"]
class SecondDraft(FirstDraft):
    def is_terminal(self, state):
        return not self.actions(state)


examine(SecondDraft(2, 3))

# %% tags=["handout-only", "for:predict-the-fault"]
from minimax_lessons import MAX, Game, GameError, check_game, diagnose

# %% [markdown]
# In one ending both players get 1, and in another both get −1. Our `utility` never looks at its
# argument `player`, so it gives everybody Vertical's payoff. Minimax asks only about MAX, and would
# never have noticed. Monte Carlo tree search asks about both, and would have played Horizontal to
# lose.
#
# The finished class mends that. It also adds three optional methods, which change only how the game
# looks: the players' names, a grid to draw, and the square that you click to play an action.


# %% tags=["nbval-check-output"]
class Domineering(SecondDraft):
    def utility(self, state, player):
        return -1 if state.player == player else 1

    def player_label(self, player):
        return ("Vertical", "Horizontal")[player]

    def state_grid(self, state):
        rows, cols = range(self.rows), range(self.cols)
        return [[" " if (row, col) in state.free else "■" for col in cols] for row in rows]

    def action_cells(self, state, action):
        return [action]


tiny = Domineering(2, 2)
stuck = tiny.result(tiny.initial, (0, 0))

assert tiny.actions(tiny.initial) == [(0, 0), (0, 1)]
assert tiny.is_terminal(stuck) and tiny.utility(stuck, MAX) == 1

check_game(Domineering(4, 4))

# %% [markdown]
# Read what the report covered. Here it is the whole game. In a big game `check_game` looks at the
# opening and then at random games, and a rare fault can escape it.
#
# Notice also what it cannot know. Had we let the stuck player *win*, the rules would still be
# sound, and would pass. It tests that you have written a game, and only you can test that it is the
# game you meant. That is the job of the two `assert` lines, which we worked out by hand. They are
# silent unless they fail.
#
# ### Exercise: predict the fault
#
# `Race`, in the next cell, is a sound game: the players take turns to add 1 or 2 to a total, and
# whoever brings it to 10 or more wins. Each of the four variants below it has a different fault.
#
# Read them, and match each variant to one of these words. Not every word is needed.
#
# | Word | The fault |
# |:--|:--|
# | `"changed"` | A rule changes the state that it was given. |
# | `"unhashable"` | A state cannot be a key in a dict. |
# | `"cycle"` | Play can come back to a state that it has been in. |
# | `"endless"` | Play can go on for ever without repeating a state. |
# | `"varies"` | The same action in the same state does not always give the same result. |
#
# <details><summary>Hint</summary>
#
# `state[2] + [action]` makes a new list and leaves the old one alone. Is that enough?
#
# </details>
# %% tags=["for:predict-the-fault"]
from random import Random


class Race(Game):
    initial = (0, MAX)  # the total, and whose turn it is

    def to_move(self, state):
        return state[1]

    def actions(self, state):
        return [1, 2]

    def result(self, state, action):
        return (state[0] + action, 1 - state[1])

    def is_terminal(self, state):
        return state[0] >= 10

    def utility(self, state, player):
        return -1 if state[1] == player else 1


class Retreat(Race):
    def actions(self, state):
        return [1, 2, -1] if state[0] > 0 else [1, 2]


class Exact(Race):
    def is_terminal(self, state):
        return state[0] == 10


class Lucky(Race):
    die = Random(1)

    def result(self, state, action):
        return (state[0] + action * self.die.randint(1, 6), 1 - state[1])


class Diary(Race):
    initial = (0, MAX, [])

    def result(self, state, action):
        return (state[0] + action, 1 - state[1], state[2] + [action])


# %% tags=["answer:predict-the-fault"]
faults = {
    "Retreat": "cycle",  # SOLUTION
    "Exact": "endless",  # SOLUTION
    "Lucky": "varies",  # SOLUTION
    "Diary": "unhashable",  # SOLUTION
}

# %% tags=["check:predict-the-fault"]
check("predict-the-fault", faults)


# %% tags=["handout-only", "for:predict-the-fault"]
# When your answer has passed, this cell shows what check_game finds in each variant.
def show_faults(*variants):
    for variant in variants:
        try:
            check_game(variant())
        except GameError as fault:
            print(f"{variant.__name__}: {fault}", end="\n\n")


if diagnose("predict-the-fault", faults).status == "passed":
    show_faults(Retreat, Exact, Lucky, Diary)

# %%
# Once you have answered, see what check_game makes of them.
for variant in Retreat, Exact, Lucky, Diary:
    examine(variant())

# %% [markdown]
# Dice are welcome in a game, but not inside `result`, where a search cannot weigh them. Give the
# roll to `CHANCE`, as in lesson 10. And if your pieces can move back and forth, you have a cycle.
# Chess has the same trouble, and deals with it by rules about repetition and a limit on moves.
#
# ## Step 3: look at it, and play it
#
# Now we can answer the opening question. We have written no search, and no code for pictures.

# %%
from minimax_lessons import minimax, trace

small = Domineering(3, 3)
draw(trace(minimax, small), plies=1)

# %% [markdown]
# Only the two moves in the middle column win. A domino there cuts the board so that Horizontal has
# room for just one domino, while it keeps a place at each side that only Vertical can use.
# Remember that idea, for we will try it in an evaluation function.
#
# Try it on a bigger board. You are Vertical, and you click the *top* square of your domino.
# You can win this one, but the computer will punish a slip.

# %%
board(Domineering(4, 4), opponent="hard")

# %% [markdown]
# ## Step 4: is it a good game?
#
# A search is also a designer's tool. Before you ask people to play, ask the computer whether the
# game is fair, and whether skill matters. Vertical always starts. Do you expect Vertical to win on
# every size of board?

# %% tags=["nbval-check-output"]
from minimax_lessons import solve

for rows in 2, 3, 4:
    sizes = [Domineering(rows, cols) for cols in (2, 3, 4, 5)]
    winners = ["Vertical" if solve(g, g.initial)[0] == 1 else "Horizontal" for g in sizes]
    print("".join(f"{g.rows}×{g.cols} {who:<12}" for g, who in zip(sizes, winners, strict=True)))

# %% [markdown]
# Moving first is not always enough. On three rows, a column has room for only one upright domino,
# and the wider boards go to Horizontal.
#
# A game without draws or dice is always a forced win for somebody, so that alone does not make it
# unfair. What matters to people is how hard the win is to find. `tournament` keeps every game that
# it plays, so we can count how often Vertical wins when nobody is thinking.

# %% tags=["nbval-check-output"]
from minimax_lessons import random_player, tournament

guessers = {"one": random_player(seed=0), "other": random_player(seed=1)}
for size in 3, 4:
    played = tournament(Domineering(size, size), guessers, games=400).games
    wins = sum(game.payoffs[MAX] == 1 for game in played)
    print(f"{size}×{size}: Vertical wins {wins} of {len(played)} random games")

# %% [markdown]
# Vertical can force a win on both boards. But on 3×3 Vertical stumbles into it about seven times in
# ten, while on 4×4 random players split the games about evenly. There the win has to be earned,
# which makes it the better game.
#
# ## Step 5: build agents, and compare them
#
# An **agent** is any function of `(game, state)` that returns a move, or a search's
# `(value, move)`. We move up to 5×5, and build agents as in lesson 09, from a cut-off search and an
# evaluation function. Since you lose by running out of moves, a natural guess is **mobility**: how
# many more moves you have than your opponent. We divide by 100 so that no guess outweighs a win.
#
# Is looking two plies ahead better than looking one? Let them play a hundred games, fifty in each
# seat so that neither gains from starting. Predict the score first.

# %% tags=["nbval-check-output"]
from minimax_lessons import alphabeta, depth_limited


def mobility(state, player):
    return (len(places(state.free, player)) - len(places(state.free, 1 - player))) / 100


def looking_ahead(plies, evaluate):
    """An agent that searches this many plies, and then guesses."""

    def agent(game, state):
        near = depth_limited(game, state, plies, evaluate)
        return alphabeta(near, near.initial)

    return agent


arena = Domineering(5, 5)
rivals = {"1 ply": looking_ahead(1, mobility), "2 plies": looking_ahead(2, mobility)}
tournament(arena, rivals, games=100)

# %% [markdown]
# Fifty wins each looks like strong evidence that they are equal. It is almost no evidence at all.
# Neither agent uses chance, so they played the same two games fifty times over.
#
# The last column gives this away. A score is only an estimate of the **true score**, the one that
# an agent would average over a great many different games against these opponents. The **95%
# confidence interval** is the range of true scores that fit what we saw. It is worked out by a
# method that captures the true score in about 19 tournaments out of 20. Here it says that almost
# anything is possible.
#
# The repair is variety. With `opening_plies=2`, each game begins with two random plies, and each
# such opening is played twice, with the seats swapped. Here are tournaments of three lengths.

# %%
import matplotlib.pyplot as plt

from minimax_lessons import show_chart

lengths = [10, 40, 160]
scores = [tournament(arena, rivals, games=n, opening_plies=2)["2 plies"] for n in lengths]

fig, ax = plt.subplots(figsize=(7, 2.6), layout="constrained")
for y, row in enumerate(scores):
    ax.errorbar(row.score, y, xerr=[[row.score - row.low], [row.high - row.score]], fmt="oC0")
    ax.text(row.high + 0.02, y, f"{row.low:.2f} to {row.high:.2f}", va="center")
ax.axvline(0.5, color="grey", linestyle="--")
ax.set_yticks(range(len(lengths)), lengths)
ax.set(xlim=(0, 1), ylim=(2.5, -0.5), ylabel="Games played")
ax.set_xlabel("Score of 2 plies against 1 ply, with its 95% interval")
show_chart("Intervals after 10, 40 and 160 games. Only the last lies wholly above 0.5.")

# %% [markdown]
# The dashed line at 0.5 is where equal agents would be. After 10 games, and still after 40, the
# interval crosses it, so luck could explain what we saw. After 160 it lies wholly to the right, and
# we can say that the deeper search is better. Notice how slowly the bars shrink: it takes four
# times the games to halve the width.
#
# Choose the number of games before you look. If you keep playing until the interval happens to
# clear the line, or try seeds until you like the table, you will "prove" things that are not so.
#
# ### Exercise: how many games?
#
# Between two evenly matched agents, 100 games give an interval of about 0.5 ± 0.1. You have made a
# small improvement, and to detect it you need ± 0.025. Set `games_needed` to roughly the number
# of games that will take.
#
# <details><summary>Hint</summary>
#
# Go from ± 0.1 to ± 0.05 first, and then halve it again.
#
# </details>

# %% [markdown] tags=["task:games-needed"]
# ### Exercise: how many games?
#
# An agent's score in a tournament is only an estimate. Its 95% confidence interval is the range of
# true scores that fit the games played. More games make it narrower: near a score of 0.5, it is
# about ± 0.15 after 40 games, and about ± 0.075 after 160.
#
# Between two evenly matched agents, 100 games give an interval of about 0.5 ± 0.1. You have made a
# small improvement, and to detect it you need ± 0.025. Set `games_needed` to roughly the number
# of games that will take.
#
# <details><summary>Hint</summary>
#
# Go from ± 0.1 to ± 0.05 first, and then halve it again.
#
# </details>

# %% tags=["answer:games-needed"]
games_needed = 1600  # SOLUTION

# %% tags=["check:games-needed"]
check("games-needed", games_needed)

# %% [markdown]
# With more agents, every pair plays. Always include a random player, since an agent that cannot
# beat it has a bug. We also enter Monte Carlo tree search, which needs no evaluation function, and
# so can play any new game from the first minute. Where do you think it will finish?

# %%
from minimax_lessons import mcts


def monte_carlo(game, state):
    return mcts(game, state, simulations=50, seed=0)


field = rivals | {"MCTS": monte_carlo, "random": random_player(seed=0)}
tournament(arena, field, games=20, opening_plies=2)

# %% [markdown]
# Everyone is far ahead of the random player. The order of the other three is much less certain,
# for their intervals overlap: this short tournament cannot even part one ply from two. To settle a
# close question, give two agents a long match of their own. Remember, too, that this table
# compares these *budgets*, and not the methods: MCTS had only 50 simulations for each move.
#
# ### Exercise: an idea for an evaluation
#
# Mobility counts moves that the opponent may be about to take away. The winning move on 3×3 did
# something more, for it set places aside. Call a move of Vertical's **safe** if no flat domino
# could cover either of its squares: that is, if no square to the left or right of them is free.
#
# Write `safe_moves(free)`, which counts Vertical's safe moves, given the set of free squares. Count
# moves that overlap separately, so that a lone column of three squares has two. You may use
# `places` and `domino`.
#
# <details><summary>Hint</summary>
#
# Go through `places(free, MAX)`. Each move has four squares beside it. A square off the board is
# never in `free`, so the edges need no special care.
#
# </details>

# %% [markdown] tags=["task:safe-moves"]
# ### Exercise: safe moves in Domineering
#
# In the game of Domineering, two players take turns to lay a domino on two free squares of a
# board. Vertical must lay theirs upright, and Horizontal must lay theirs flat. Whoever has no room
# for a domino on their turn loses.
#
# A square is a pair `(row, col)`. Vertical is `MAX`, and a move of Vertical's is the top square of
# the domino. Call such a move **safe** if no flat domino could cover either of its squares: that
# is, if no square to the left or right of them is free.
#
# Write `safe_moves(free)`, which counts Vertical's safe moves, given the set of free squares. Count
# moves that overlap separately, so that a lone column of three squares has two. You may use
# `places` and `domino`.
#
# <details><summary>Hint</summary>
#
# Go through `places(free, MAX)`. Each move has four squares beside it. A square off the board is
# never in `free`, so the edges need no special care.
#
# </details>


# %% tags=["answer:safe-moves"]
def safe_moves(free):
    # BEGIN SOLUTION
    def sheltered(row, col):
        return (row, col - 1) not in free and (row, col + 1) not in free

    return sum(sheltered(row, col) and sheltered(row + 1, col) for row, col in places(free, MAX))
    # END SOLUTION


# %% tags=["check:safe-moves"]
check("safe-moves", safe_moves)

# %% [markdown]
# When it passes, the next cell puts the idea to the test. Horizontal's safe moves are Vertical's on
# a board with rows and columns swapped. Does the interval let you say that safety helps?

# %%
from minimax_lessons import diagnose


def safety(state, player):
    flipped = frozenset((col, row) for row, col in state.free)
    lead = (safe_moves(state.free) - safe_moves(flipped)) / 100
    return mobility(state, player) + (lead if player == MAX else -lead)


if diagnose("safe-moves", safe_moves).status == "passed":
    match = {"safety": looking_ahead(2, safety), "mobility": looking_ahead(2, mobility)}
    print(tournament(arena, match, games=200, opening_plies=2))
else:
    print("Run this again when safe_moves has passed its check.")

# %% [markdown]
# <details><summary>How to read the result</summary>
#
# It does not, for the interval lies on both sides of 0.5. On this board and at this depth, any
# gain is too small for 200 games to show. Many sensible ideas end this way, which is why we measure
# them. In a project, report such a result just as you would a success.
#
# </details>
#
# ## A whole game by yourself
#
# ### Exercise: Chomp
#
# A bar of chocolate has `rows` by `cols` squares, and the top left one, `(0, 0)`, is poisoned. The
# players take turns, MAX first. A move is the `(row, col)` of any square that is left, other than
# the poison. It eats that square and every square that is *both* at least as far down *and* at
# least as far to the right. Whoever is to move when only the poison is left loses, and gets −1. The
# winner gets 1.
#
# ```
# P # # #                      P # # #
# # # # #    bite (1, 2) →     # # . .
# # # # #                      # # . .
# ```
#
# Write the game. The state is yours to choose: the check runs `check_game`, and then plays every
# line on some small bars, looking only at the turns, the moves and the utilities.
#
# <details><summary>Hint</summary>
#
# `Position` will do again, with `free` for the squares that are left. In `result`, keep a square
# if it is above the bite *or* to the left of it.
#
# </details>

# %% [markdown] tags=["task:chomp-rules"]
# ### Exercise: Chomp
#
# A bar of chocolate has `rows` by `cols` squares, and the top left one, `(0, 0)`, is poisoned. The
# players take turns, MAX first. A move is the `(row, col)` of any square that is left, other than
# the poison. It eats that square and every square that is *both* at least as far down *and* at
# least as far to the right. Whoever is to move when only the poison is left loses, and gets −1. The
# winner gets 1.
#
# ```
# P # # #                      P # # #
# # # # #    bite (1, 2) →     # # . .
# # # # #                      # # . .
# ```
#
# Write the game. The state is yours to choose: the check runs `check_game`, and then plays every
# line on some small bars, looking only at the turns, the moves and the utilities.
#
# <details><summary>Hint</summary>
#
# `Position`, in the next cell, can be your state. In `result`, keep a square
# if it is above the bite *or* to the left of it.
#
# </details>

# %% tags=["handout-only", "for:chomp-rules"]
from itertools import product
from typing import NamedTuple

from minimax_lessons import MAX, Game


class Position(NamedTuple):
    free: frozenset  # the (row, col) of every square that is left
    player: int  # MAX is 0, and MIN is 1


# %% tags=["answer:chomp-rules"]
class Chomp(Game):
    def __init__(self, rows, cols):
        """Set self.initial."""
        # BEGIN SOLUTION
        self.initial = Position(frozenset(product(range(rows), range(cols))), MAX)
        # END SOLUTION

    def to_move(self, state):
        # BEGIN SOLUTION
        return state.player
        # END SOLUTION

    def actions(self, state):
        # BEGIN SOLUTION
        return sorted(state.free - {(0, 0)})
        # END SOLUTION

    def result(self, state, action):
        # BEGIN SOLUTION
        left = frozenset((r, c) for r, c in state.free if r < action[0] or c < action[1])
        return Position(left, 1 - state.player)
        # END SOLUTION

    def is_terminal(self, state):
        # BEGIN SOLUTION
        return state.free == {(0, 0)}
        # END SOLUTION

    def utility(self, state, player):
        # BEGIN SOLUTION
        return -1 if state.player == player else 1
        # END SOLUTION


# %% tags=["check:chomp-rules"]
check("chomp-rules", Chomp)

# %% [markdown]
# ## The project
#
# Design a game, and a champion to play it. This goes best in a team of two to four. Agree on the
# state first. Then one of you can write the rules while another, without seeing that code, writes
# the assertions, and everybody enters an agent. If you are working alone, write the assertions
# before the rules.
#
# A good way to invent a game is to change one rule of a game that you know. In Chomp, allow each
# player one pass, or let a die limit the bite. Play Domineering on a board with holes, or with a
# third player who lays dominoes diagonally. Give the game a size, so that you can solve a small
# version exactly and hold your tournament on a big one.
#
# 1. **State.** Write the rules in a paragraph, and say what a state holds. A friend should be able
#    to play from the paragraph alone.
# 2. **Rules.** Write the class, and five assertions that you worked out by hand. Go on when they
#    hold and `check_game` finds no fault.
# 3. **Picture.** Draw an ending and explain its values. Play the game on a board.
# 4. **Balance.** Solve a small version and play random games. Whom does it favour, and how much?
# 5. **Agents.** Hold a tournament of random play, MCTS and two agents of your own. Rest each claim
#    that you make on an interval.
#
# Your rules decide which search you can use.
#
# | If your game has | Use | Lesson |
# |:--|:--|:--|
# | Two players, constant-sum payoffs and no dice | `solve`, or `alphabeta` | 07, 08 |
# | Too many states | `depth_limited`, `iterative_deepening` or `mcts` | 09, 11 |
# | Dice | `expectimax` or `mcts` | 10, 11 |
# | More players, or payoffs with no fixed total | `maxn` or `mcts` | 06, 11 |
# | Moves made at the same time, or hidden cards | `nash`, since a tree search would peek | 12 |
#
# If your payoffs are not meant to have a fixed total, use `check_game(game, constant_sum=False)`.
#
# When you have a game and an agent, try `check("team-project", (MyGame(), my_agent))` in a new
# cell. It tests that the rules are sound, that the game is your own and not too small, and that the
# agent does better than random play. If your payoffs have no fixed total, first write
# `constant_sum = False` in your class. Your instructor may use the same check to mark the project.
#
# Here is a template. It already works, as a game of taking counters from a pile. Change one thing
# at a time, and run the cell after each change.


# %%
class MyState(NamedTuple):
    counters: int
    player: int


class MyGame(Game):
    """Take one, two or three counters. Whoever takes the last counter wins."""

    players = 2

    def __init__(self, size=10):
        self.initial = MyState(counters=size, player=MAX)

    def to_move(self, state):
        """A player's number. For dice, give CHANCE and add a method chances(state)."""
        return state.player

    def actions(self, state):
        """A list of the legal moves. It may be empty only when the game is over."""
        return [take for take in (1, 2, 3) if take <= state.counters]

    def result(self, state, action):
        """A new state. Change neither the old one nor self."""
        return MyState(state.counters - action, (state.player + 1) % self.players)

    def is_terminal(self, state):
        """Whether the game is over. Every line of play must get here."""
        return state.counters == 0

    def utility(self, state, player):
        """What the finished game is worth to this player."""
        return -1 if state.player == player else 1

    def state_label(self, state):
        """How a state is written in pictures and on the board."""
        return f"{state.counters} left"


print(check_game(MyGame()))
board(MyGame(), opponent="mcts")

# %% [markdown] tags=["task:team-project"]
# ### Exercise: your own game and agent
#
# Design a game, and an agent that plays it. The game may have passes, dice, or more than two
# players. Write its rules in the class's docstring, so that a friend could play from that alone.
# An agent is a function of `(game, state)` that returns a move, or a search's `(value, move)`. It
# may call the package's searches, such as `alphabeta`, `depth_limited` and `mcts`.
#
# The check passes when all of these are true.
#
# 1. `check_game` finds no fault. If your payoffs are not meant to have a fixed total, write
#    `constant_sum = False` in your class.
# 2. The game is your own. A game from the package or from lesson 13 needs at least one new rule.
# 3. The game has 50 states or more, and an average random game has 3 or more turns with a choice.
# 4. The agent plays only legal moves, and raises no error.
# 5. The agent clearly does better than random play. It plays in every seat, and is compared with
#    what random play gets in that seat. So the game does not have to be fair.
#
# The agent plays at least 8 games in each seat, and more if the result is close. Its first game may
# take 10 seconds and the others 40 seconds in all, so aim for less than one second a game. To get
# the same result in every check, limit a search by plies or simulations and not by seconds, and
# give it a `seed` if it takes one.
#
# The feedback shows a game that your agent played. Add a method `state_grid` or `state_label` to
# make that picture clear. For dice, let `to_move` give `CHANCE`, and add a method `chances`.

# %% tags=["handout-only", "for:team-project"]
from minimax_lessons import MAX, Game, solve


# %% tags=["handout-only", "answer:team-project"]
class OurGame(Game):
    """Write your rules here."""

    players = 2

    def __init__(self):
        """Set self.initial."""
        # BEGIN SOLUTION
        # Kayles: remove one pin, or two that stand side by side. Whoever removes the last wins.
        self.initial = ("I" * 8, MAX)
        # END SOLUTION

    def to_move(self, state):
        # BEGIN SOLUTION
        return state[1]
        # END SOLUTION

    def actions(self, state):
        # BEGIN SOLUTION
        return [(at, n) for at in range(8) for n in (1, 2) if state[0][at : at + n] == "I" * n]
        # END SOLUTION

    def result(self, state, action):
        # BEGIN SOLUTION
        (pins, player), (at, n) = state, action
        return (pins[:at] + "." * n + pins[at + n :], 1 - player)
        # END SOLUTION

    def is_terminal(self, state):
        # BEGIN SOLUTION
        return "I" not in state[0]
        # END SOLUTION

    def utility(self, state, player):
        # BEGIN SOLUTION
        return -1 if state[1] == player else 1
        # END SOLUTION


def our_agent(game, state):
    # BEGIN SOLUTION
    return solve(game, state)
    # END SOLUTION


project = (OurGame, our_agent)  # If your class needs a size, write it so: (OurGame(5), our_agent)

# %% tags=["handout-only", "check:team-project"]
check("team-project", project)

# %% [markdown]
# ## How you did

# %%
tally(13)

# %% [markdown]
# ## Recap
#
# - A state holds all that the rules need and nothing else. It is immutable and hashable.
# - Test the rules before you search them. `check_game` shows that they make a sound game, and your
#   own assertions show that it is the game you meant.
# - Six parts are enough for every search, picture and board in the course.
# - Solve a small version to learn who wins, and play random games to learn how easily.
# - Compare agents in both seats and from varied openings, and read the interval before the score.
#   Halving its width takes four times the games.
#
# **Challenge.** Use your `Chomp` and `solve` to find who wins each bar up to 4×5. Then prove that
# the pattern holds for every bar with more than one square, without finding a single winning move.
# Suppose that the first player eats only the bottom right square, and that the second has a winning
# reply. What could the first player have done instead?
#
# **Further reading.** Elwyn Berlekamp, John Conway and Richard Guy, *Winning Ways for Your
# Mathematical Plays*, is full of small games to borrow, Domineering among them. Breuker, Uiterwijk
# and van den Herik, "Solving 8×8 Domineering" (*Theoretical Computer Science*, 2000), use the
# transposition tables of lesson 08 to show that the first player wins. In *Evolutionary Game
# Design* (2011), Cameron Browne describes a program that invents games and judges them by playing
# against itself.
#
# **Next:** this is the last lesson. The [playground](playground.ipynb) is there for your own trees,
# and [00 · Start here](00_start_here.ipynb) has the map of the course.
