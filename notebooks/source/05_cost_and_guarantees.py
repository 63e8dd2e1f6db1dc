# %% [markdown]
# # 05 · Cost and guarantees
#
# You are X. Your opponent, O, is a beginner who moves at random. Three squares are left.
#
# **Minimax says that all three moves are worth 0. Does it matter which you play?**
#
# *About 70 minutes.*

# %%
import minimax_lessons as ml
from minimax_lessons import MAX, MIN, GameTree, TicTacToe, check, draw, tally, trace

tic_tac_toe = TicTacToe()
ending = tic_tac_toe.parse("XOX/.O./OX.")
draw(tic_tac_toe, ending, plies=0)

# %% tags=["handout-only", "for:all"]
from minimax_lessons import GameTree, draw

# %% [markdown]
# Choose your move, and then look at the whole tree. (We write `ml.minimax` for the package's
# search, so that you can give the name `minimax` to a function of your own.)

# %%
draw(trace(ml.minimax, tic_tac_toe, ending))

# %% [markdown]
# It does matter. Look at the leaves. After `(1, 2)` or `(2, 2)` O must block the right-hand
# column, and fails to do so in half of the games. After `(1, 0)` you cannot win, whatever O does.
# But the thick line shows that minimax chooses `(1, 0)`.
#
# That is not a bug. Minimax does not guarantee the best result against a weak opponent. After this
# lesson you will be able to say what it does guarantee, calculate the time and memory that a search
# needs, and explain why minimax cannot solve chess.
#
# ## The first guarantee: an answer
#
# A search is **complete** if it always finishes with an answer. Minimax is complete **if the game
# tree is finite**, since it visits each node once and then stops.
#
# Is it enough that the game has a finite number of *states*? The game below has only three. On your
# turn you may wait, which gives the turn to the other player, or stop, which ends the game in a
# draw. To define a game of our own, we write the six parts of lesson 01 in a class. Predict what
# minimax will do with it.

# %% tags=["nbval-check-output"]
from minimax_lessons import Game, GameError


class Standoff(Game):
    initial = "MAX's turn"

    def to_move(self, state):
        return MAX if state == "MAX's turn" else MIN

    def actions(self, state):
        return ["stop", "wait"]

    def result(self, state, action):
        if action == "stop":
            return "over"
        return "MIN's turn" if state == "MAX's turn" else "MAX's turn"

    def is_terminal(self, state):
        return state == "over"

    def utility(self, state, player):
        return 0


try:
    ml.minimax(Standoff(), Standoff.initial)
except GameError as error:
    print(error)

# %% [markdown]
# The state graph is very small, but it has a cycle, so the *tree* is infinite. Depth-first search
# follows wait, wait, wait until Python reaches its limit on the depth of calls. The package then
# explains what happened. Your own `my_minimax` would raise `RecursionError`. Many real games have a
# rule that prevents endless play: in chess, the game is a draw if one position is repeated often
# enough.
#
# ## The second guarantee: at least the value
#
# Minimax is **optimal against an optimal opponent**: if MIN plays perfectly, MAX gets the minimax
# value, and no strategy could get more. What if MIN does not play perfectly?
#
# Follow the value during a game. On MAX's turn, minimax moves to a child with the same value. On
# MIN's turn the value is that of the *smallest* child, so any child that MIN chooses has that value
# or more. The value never falls, and at the end of the game it is the utility. So **MAX gets at
# least the minimax value against any opponent.** In the same way, when minimax plays MIN, MAX gets
# at most the value.
#
# We can test this against every opponent at once. A random player may make any legal move, so if
# some sequence of moves beats minimax, a random player has a chance of playing it. The function
# below calculates the exact chance of each result, by taking the average over the random player's
# moves. (`@cache` makes a function remember its results, so it calculates each one only once.)

# %%
from functools import cache


@cache
def minimax_move(state):
    return ml.minimax(tic_tac_toe, state)[1]


@cache
def chance_of(utility, state, me):
    """The chance that `me` ends with this utility, playing minimax against a random player."""
    game = tic_tac_toe
    if game.is_terminal(state):
        return float(game.utility(state, me) == utility)
    moves = [minimax_move(state)] if game.to_move(state) == me else game.actions(state)
    return sum(chance_of(utility, game.result(state, move), me) for move in moves) / len(moves)


# %% [markdown]
# The next cell prints minimax's chances of a win, a draw and a loss, as X and as O. Tic-tac-toe is
# worth 0, so which of those six numbers can you predict for certain? Guess the others. The cell
# takes a few seconds.

# %% tags=["nbval-check-output"]
for me, mark in (MAX, "X"), (MIN, "O"):
    win, tie, loss = (chance_of(utility, tic_tac_toe.initial, me) for utility in (1, 0, -1))
    print(f"Minimax as {mark}: wins {win:.1%}, draws {tie:.1%}, loses {loss:g}")

# %% [markdown]
# The chance of a loss is exactly 0, so nobody can beat minimax, as X or as O. The value is the
# least that minimax gets. Against this opponent it usually gets more.
#
# ## What minimax does not guarantee
#
# As O, minimax fails to win about one game in five. Could another strategy do better? Suppose that
# the random player starts in the middle of the top row. We try each of O's eight replies, and let
# minimax play the rest of the game for O.

# %%
import matplotlib.pyplot as plt

from minimax_lessons import show_chart

edge = tic_tac_toe.parse(".X./.../...")
replies = {move: tic_tac_toe.result(edge, move) for move in tic_tac_toe.actions(edge)}
wins = [100 * chance_of(1, state, MIN) for state in replies.values()]
losses = [100 * chance_of(-1, state, MIN) for state in replies.values()]
values = {move: ml.minimax(tic_tac_toe, state)[0] for move, state in replies.items()}
labels = [f"{move}\nvalue {value}" for move, value in values.items()]
labels[list(replies).index(minimax_move(edge))] += "\nminimax's\nchoice"

fig, ax = plt.subplots(figsize=(8, 3.8), layout="constrained")
ax.bar_label(ax.bar(labels, wins, label="O wins"), fmt="%.0f", label_type="center", color="white")
ax.bar(labels, losses, bottom=wins, hatch="////", color="navajowhite", label="O loses")
ax.set(xlabel="O's first move, after X takes (0, 1)", ylabel="Games against a random X (%)")
ax.legend(ncols=2, loc="lower center", bbox_to_anchor=(0.5, 1), frameon=False)
show_chart("Bars of how often O wins and loses against a random X, for each first move.")

# %% [markdown]
# The values are X's, so the moves of value 0 are safe for O, and the moves of value 1 lose against
# perfect play. Minimax chooses `(0, 0)`, which wins 81% of games. Notice two ways to win more
# often.
#
# - **Choose better among equal moves.** The centre is also safe, and it wins 88%. To minimax the
#   two moves are equal, because it considers only the opponent's best reply. A rule for choosing
#   among equal moves is called a **tie-break**. Minimax's tie-break is to take the first.
# - **Take a risk.** `(2, 0)` would lose every game against a perfect opponent. Against this
#   opponent it wins 95% of games, more than any other move, and loses only 3%.
#
# (Mirror images such as `(0, 0)` and `(0, 2)` have different results only because minimax takes the
# first of its equal moves on later turns too.)
#
# So against a weak opponent **there may be a better strategy than minimax**. To find it you must
# know how the opponent plays, and you may lose the guarantee. Lesson 10 shows how.
#
# ### Exercise: safe or greedy?
#
# MAX moves first in this tree.

# %% tags=["for:safe-or-greedy"]
draw(GameTree([[3, 4, 8], [2, 12, 13], [0, 9, 30]]))

# %% [markdown] tags=["for:safe-or-greedy"]
# Fill in four payoffs for MAX. The *safe* move is the one that minimax chooses. The *greedy* move
# is the one with the best average against a random MIN, who chooses each reply with equal chance.
# Against the random MIN, give the average payoff.
#
# <details><summary>Hint</summary>
#
# Write two numbers beside each of B, C and D: the smallest of its leaves, and their average.
#
# </details>

# %% tags=["answer:safe-or-greedy"]
my_payoffs = {
    "safe move, perfect MIN": 3,  # SOLUTION
    "safe move, random MIN": 5,  # SOLUTION
    "greedy move, perfect MIN": 0,  # SOLUTION
    "greedy move, random MIN": 13,  # SOLUTION
}

# %% tags=["check:safe-or-greedy"]
check("safe-or-greedy", my_payoffs)

# %% [markdown]
# ## The cost in time
#
# Two numbers describe the size of a game tree. The **branching factor** *b* is how many moves there
# are in a state, and the **maximum depth** *m* is how many plies the longest game lasts. Let us
# build trees in which every state has exactly *b* moves and every game lasts exactly *m* plies. The
# utilities do not change the cost, so they can all be 0.


# %%
def uniform(b, m):
    """Nested lists for a tree with `b` moves in each state, `m` plies deep."""
    return [uniform(b, m - 1) for _ in range(b)] if m else 0


draw(GameTree(uniform(2, 3)))

# %% [markdown]
# Here *b* = 2 and *m* = 3. Notice that each level has *b* times as many nodes as the one above it:
# 1, 2, 4, 8. Minimax visits them all, and the length of a trace is the number of nodes visited.
#
# With *b* = 3, by what factor will one more ply multiply the work?

# %% tags=["nbval-check-output"]
print("m   nodes  leaves")
for m in range(1, 7):
    record = trace(ml.minimax, GameTree(uniform(3, m)))
    print(f"{m} {len(record):7,} {len(record.leaves):7,}")

# %% [markdown]
# Each ply multiplies the work by about 3. There are 1 + *b* + *b*² + … + *bᵐ* nodes, and when *b*
# is 2 or more, the last level has more nodes than all the other levels together. So minimax takes
# **O(*bᵐ*) time**, which means that the work grows no faster than some fixed multiple of *bᵐ*.
#
# ## The cost in memory
#
# Must minimax also *store* that many nodes? Remember the call stack in lesson 03. At any moment,
# the only calls in progress are those on the path from the root to the current node, and each holds
# its own list of moves. When a subtree is finished, only its value is kept.
#
# Let us measure both the number of nodes visited and the largest number of moves that the stack
# holds. Which of the two do you expect to grow faster as *m* grows?


# %%
import matplotlib.pyplot as plt

from minimax_lessons import show_chart


def measure(b, m):
    """The nodes that minimax visits, and the most moves that its stack holds at one time."""
    tree = GameTree(uniform(b, m))
    record = trace(ml.minimax, tree)
    stack, most = [], 0
    for visit in record:
        del stack[len(visit.path) :]  # these calls have returned
        stack.append(len(tree.actions(visit.state)))
        most = max(most, sum(stack))
    return len(record), most


depths = range(1, 7)
fig, (time_axes, memory_axes) = plt.subplots(1, 2, figsize=(8, 3.3), layout="constrained")
for b, marker in (2, "o"), (3, "s"), (4, "^"):
    visited, held = zip(*(measure(b, m) for m in depths), strict=True)
    time_axes.plot(depths, visited, marker=marker, label=f"b = {b}")
    memory_axes.plot(depths, held, marker=marker)
time_axes.set(title="Time", xlabel="Depth m (plies)", ylabel="Nodes visited")
memory_axes.set(title="Memory", xlabel="Depth m (plies)", ylabel="Most moves on the stack")
time_axes.legend()
show_chart("With depth, nodes visited grow exponentially, and moves on the stack grow linearly.")

# %% [markdown]
# Notice the numbers on the two vertical axes. With *b* = 4 and *m* = 6 the search visits 5,461
# nodes, but never holds more than 24 moves. Time grows exponentially, and memory grows in a
# straight line: the stack holds *m* calls with *b* moves each, and a leaf's call with none. That is
# **O(*bm*) space**. A program that produced its moves one at a time would need only O(*m*). So in
# practice it is time, and not memory, that limits minimax.
#
# ### Exercise: the cost of a search
#
# A game has 5 moves in every state and always lasts 3 plies. How many leaves does minimax read, how
# many nodes does it visit in all, and how many calls of `minimax` are in progress when the stack is
# at its deepest? There is one call for each node, the root and the leaves included.
#
# <details><summary>Hint</summary>
#
# Try it first on a tree with 2 moves in every state, which is small enough to draw. Count the nodes
# level by level, and then count those on one path from the top to the bottom.
#
# </details>

# %% tags=["answer:cost-a-search"]
my_costs = {
    "leaves": 125,  # SOLUTION
    "nodes": 156,  # SOLUTION
    "calls in progress": 4,  # SOLUTION
}

# %% tags=["check:cost-a-search"]
check("cost-a-search", my_costs)

# %% [markdown]
# ## How big is tic-tac-toe?
#
# In real games the number of moves changes from state to state. In tic-tac-toe *b* starts at 9 and
# falls by one each ply, which would give 9! = 362,880 games if every game filled the board. Will
# the true number of games be larger or smaller? We count level by level. For each state we keep the
# number of **histories**, the sequences of moves that reach it. The last line traces a whole
# search, which may take a few seconds.

# %% tags=["nbval-check-output"]
from collections import Counter


def print_levels(game):
    """Print how many nodes each ply has, and how many of them are finished games."""
    level, ply, games = Counter([game.initial]), 0, 0
    print("ply    nodes   finished")
    while level:
        finished = sum(histories for state, histories in level.items() if game.is_terminal(state))
        print(f"{ply:3} {level.total():8,} {finished:10,}")
        below = Counter()
        for state, histories in level.items():
            for action in game.actions(state):
                below[game.result(state, action)] += histories
        level, ply, games = below, ply + 1, games + finished
    print(f"There are {games:,} games.")


print_levels(tic_tac_toe)
print(f"Minimax visits {len(trace(ml.minimax, tic_tac_toe)):,} nodes.")

# %% [markdown] tags=["handout-only", "for:count-nodes"]
# A game has six parts: `game.initial`, `game.to_move(state)`, `game.actions(state)`,
# `game.result(state, action)`, `game.is_terminal(state)` and `game.utility(state, player)`.

# %% [markdown]
# It is smaller, because some games end before the board is full, the earliest at the fifth ply.
# Even in this small game, minimax needs over half a million calls to choose the first move.
#
# ### Exercise: count any tree
#
# Write `my_count_nodes(game, state)`, which returns the number of nodes in the game tree from
# `state` down, counting `state` itself. That is how many calls minimax would make. Do not use
# `trace` or `minimax`.
#
# <details><summary>Hint</summary>
#
# It has the same shape as minimax. How many nodes are in the tree of a finished game? If you knew
# the count for each child, how would you combine them?
#
# </details>


# %% tags=["answer:count-nodes"]
def my_count_nodes(game, state):
    # BEGIN SOLUTION
    if game.is_terminal(state):
        return 1
    children = [game.result(state, action) for action in game.actions(state)]
    return 1 + sum(my_count_nodes(game, child) for child in children)
    # END SOLUTION


# %% tags=["check:count-nodes"]
check("count-nodes", my_count_nodes)

# %% [markdown]
# ## And chess?
#
# A typical chess position has about 35 legal moves, and a game can easily last 100 plies. Suppose
# that we have a billion (10⁹) computers, and that each reads a billion leaves a second. Guess how
# long they need.

# %% tags=["nbval-check-output"]
b, m = 35, 100
years = b**m / (1e9 * 1e9) / (365 * 24 * 60 * 60)

print(f"Memory: {b * m:,} moves on the stack")
print(f"Time:   {b**m:.0e} leaves, or {years:.0e} years")

# %% [markdown]
# The memory is very small. But `8e+128` means 8 × 10¹²⁸, a number of years with 129 digits. The age
# of the universe in years has 11 digits. Minimax cannot solve chess.
#
# ### Exercise: buy a faster computer
#
# You have three minutes for a chess move, and your program reads a million leaves a second. With 35
# moves in every position, how many whole plies ahead can minimax search? How many on a computer
# that is a thousand times as fast? Guess first, and then calculate.
#
# <details><summary>Hint</summary>
#
# How many leaves can you read in that time? Find the largest *m* for which `35**m` is no more.
#
# </details>

# %% tags=["answer:faster-computer"]
my_plies = {
    "ordinary": 5,  # SOLUTION
    "fast": 7,  # SOLUTION
}

# %% tags=["check:faster-computer"]
check("faster-computer", my_plies)

# %% [markdown]
# ## Perfect and imperfect decisions
#
# A search that follows every sequence of moves to the end of the game makes a **perfect decision**.
# In most games that takes too long. We must stop the search after a fixed number of plies, the
# **depth limit**. The states at that depth are called **the horizon**. An **evaluation function**
# estimates the value of each unfinished game there. The result is an **imperfect decision**. An
# evaluation is not a utility: a utility comes from the rules, and an evaluation is our estimate,
# which can be wrong.
#
# `depth_limited` makes a version of a game that has a depth limit. Let us give it the simplest
# evaluation, which is 0 for every unfinished game. X has started in a corner, and O loses unless it
# takes the centre. How many plies must O search to discover that?

# %% tags=["nbval-check-output"]
from minimax_lessons import depth_limited


def print_choices(game, state):
    """Print the move that each depth limit gives, and what that move is really worth."""
    print("plies   nodes   O plays   true value of that move")
    for plies in range(1, 9):
        limited = depth_limited(game, state, plies, lambda state, player: 0)
        record = trace(ml.minimax, limited)
        true_value, _ = ml.minimax(game, game.result(state, record.move))
        print(f"{plies:5} {len(record):7,}   {record.move}    {true_value}")


print_choices(tic_tac_toe, tic_tac_toe.parse("X../.../..."))


# %% [markdown]
# It needs six. With fewer plies the search is faster, but it chooses `(0, 1)`, whose true value is
# 1: a win for X. X's win lies beyond the horizon. A search that uses evaluations does not have
# minimax's guarantee.
#
# There are two ways to improve, and the course teaches both. We can reach the *same* decision with
# less work (lessons 07 and 08), and we can make *better estimates* where we have to stop (lessons
# 09 and 11).
#
# ## How you did

# %%
tally(5)

# %% [markdown]
# ## Recap
#
# | Question | Answer |
# |:--|:--|
# | Is minimax complete? | Yes, if the game tree is finite. |
# | Is it optimal? | Yes, against an optimal opponent. |
# | And against a weak one? | It gets at least the minimax value, though another strategy may get more. |
# | Time? | O(*bᵐ*): each further ply multiplies the work by *b*. |
# | Space? | O(*bm*): only the current path is kept. |
# | And if the tree is too big? | Use a depth limit and an evaluation. The guarantee is then lost. |
#
# **Challenge.** Make a player that never loses, and wins as often as possible against a random
# opponent. Among the moves of best minimax value, let it choose the one with the best chance of a
# win, assuming that it chooses its later moves in the same way. As O, you should be able to raise
# minimax's 80.6% to 91.6%. Can you do better than minimax as X?
#
# **Further reading.** Claude Shannon's "Programming a Computer for Playing Chess" (1950) makes a
# calculation like ours. Jonathan Schaeffer and others, "Checkers Is Solved", *Science*, 2007,
# explains how a game with 5 × 10²⁰ positions was proved to be a draw without visiting them all.
#
# **Next:** [06 · Many players](06_many_players.ipynb)
