# %% [markdown]
# # 05 · Cost and guarantees
#
# You are X, playing a small child who is O and moves at random. Three squares are left.
#
# **Minimax says that all three moves are worth 0. Does it matter which you play?**

# %%
from minimax_lessons import MAX, MIN, GameTree, TicTacToe, check, draw, minimax, tally, trace

game = TicTacToe()
ending = game.parse("XOX/.O./OX.")
draw(game, ending, plies=0)

# %% tags=["handout-only", "for:all"]
from minimax_lessons import GameTree, draw

# %% [markdown]
# Choose your move, and then look at the whole tree.

# %%
draw(trace(minimax, game, ending))

# %% [markdown]
# It matters a great deal. Look at the leaves. After `(1, 2)` or `(2, 2)` the child must block the
# right-hand column, and half the time will not. After `(1, 0)` you cannot win whatever the
# child does. Yet the thick line shows that minimax chooses `(1, 0)`.
#
# That is not a bug. Minimax keeps its promises, but this was never one of them. After this lesson
# you will be able to say exactly what it does promise, work out what a search will cost in time and
# memory, and explain why no computer will ever use it to solve chess.
#
# ## The first promise: an answer
#
# A search is **complete** if it always finishes with an answer. Minimax is complete **if the game
# tree is finite**, since it visits each node once and then stops.
#
# Is it enough that the game has finitely many *states*? The game below has only three. On your turn
# you may wait, which passes the turn, or stop, which ends the game in a draw. To define a game of
# our own, we write the six parts of lesson 01 in a class. Predict what minimax will do with it.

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
    minimax(Standoff(), Standoff.initial)
except GameError as error:
    print(error)

# %% [markdown]
# The state graph is tiny, but it has a cycle, and so the *tree* is infinite. Depth-first search
# follows wait, wait, wait until Python runs out of stack. The package explains what happened. Your
# own `my_minimax` would raise `RecursionError`. Real games guard against this in their rules: in
# chess, a position that keeps coming back is a draw.
#
# ## The second promise: at least the value
#
# Minimax is **optimal against an optimal opponent**: if MIN plays perfectly, MAX gets the minimax
# value, and no strategy could get more. What if MIN does not play perfectly?
#
# Follow the value as a game goes on. On MAX's turn, minimax moves to a child with the same value.
# On MIN's turn the value is that of the *smallest* child, so whichever child MIN picks has that
# value or more. The value can never fall, and at the end of the game it is the utility. So **MAX
# gets at least the minimax value against any opponent whatever.** Likewise, minimax playing
# MIN holds MAX to at most the value.
#
# We can test this against every opponent at once. A random player may make any legal move, so if
# some line of play beats minimax, a random player has a chance of finding it. The function below
# works out the exact chance of each ending, by averaging over the random player's moves.
# (`@cache` makes a function remember its answers, which saves us a long wait.)

# %%
from functools import cache


@cache
def minimax_move(state):
    return minimax(game, state)[1]


@cache
def chance_of(utility, state, me):
    """The chance that `me` ends with this utility, playing minimax against a random player."""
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
    win, tie, loss = (chance_of(utility, game.initial, me) for utility in (1, 0, -1))
    print(f"Minimax as {mark}: wins {win:.1%}, draws {tie:.1%}, loses {loss:g}")

# %% [markdown]
# The chance of a loss is exactly 0, so nobody can beat it from either side. The value is a floor,
# not a forecast: against this opponent minimax usually does much better than a draw.
#
# ## What it does not promise
#
# As O, minimax lets the random player escape with a draw about one game in five. Could another
# strategy do better? Suppose that the random player opens at the top edge. We try each of O's eight
# replies, and leave the rest of the game to minimax.

# %%
import matplotlib.pyplot as plt

from minimax_lessons import show_chart

edge = game.parse(".X./.../...")
replies = {move: game.result(edge, move) for move in game.actions(edge)}
wins = [100 * chance_of(1, state, MIN) for state in replies.values()]
losses = [100 * chance_of(-1, state, MIN) for state in replies.values()]
labels = [f"{move}\nvalue {minimax(game, state)[0]}" for move, state in replies.items()]
labels[list(replies).index(minimax_move(edge))] += "\nminimax's\nchoice"

fig, ax = plt.subplots(figsize=(8, 3.8), layout="constrained")
ax.bar_label(ax.bar(labels, wins, label="O wins"), fmt="%.0f", label_type="center", color="white")
ax.bar(labels, losses, bottom=wins, hatch="////", color="navajowhite", label="O loses")
ax.set(xlabel="O's first move, after X takes (0, 1)", ylabel="Games against a random X (%)")
ax.legend(ncols=2, loc="lower center", bbox_to_anchor=(0.5, 1), frameon=False)
show_chart("Bars of how often O wins and loses against a random X, for each first move.")

# %% [markdown]
# Values are X's, so the moves of value 0 are safe for O, and those of value 1 lose to perfect play.
# Notice two different ways to improve on minimax's `(0, 0)`, which wins 81% of games.
#
# - **A better tie-break is free.** The centre is just as safe, and wins 88%. Minimax cannot tell
#   the two apart, because it looks only at the best reply and never at how hard that is to find.
# - **A gamble may pay more.** `(2, 0)` is a losing move, yet it wins 95% of games, more than any
#   other, and loses only 3%. Against a perfect opponent it would lose every time.
#
# (Mirror images such as `(0, 0)` and `(0, 2)` score differently only because minimax goes on
# breaking its later ties in favour of the first square.)
#
# So against a weak opponent **there may be a better strategy than minimax**. To find it you must
# know how the opponent plays, and you may have to give up the guarantee. Lesson 10 shows how.
#
# ### Exercise: safe or greedy?
#
# MAX moves first in this tree.

# %% tags=["for:safe-or-greedy"]
draw(GameTree([[3, 4, 8], [2, 12, 13], [0, 9, 30]]))

# %% [markdown] tags=["for:safe-or-greedy"]
# Fill in four payoffs for MAX. The *safe* move is the one that minimax chooses. The *greedy* move
# is the one with the best average against a MIN who picks each reply with equal chance.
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
# ## The price in time
#
# Two numbers describe the size of a game tree. The **branching factor** *b* is how many moves there
# are in a state, and the **maximum depth** *m* is how many plies the longest game lasts. Let us
# build trees in which every state has exactly *b* moves and every game lasts exactly *m* plies. The
# payoffs make no difference to the cost, so they can all be 0.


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
    search = trace(minimax, GameTree(uniform(3, m)))
    print(f"{m} {len(search):7,} {len(search.leaves):7,}")

# %% [markdown]
# Each ply roughly triples it. There are 1 + *b* + *b*² + … + *bᵐ* nodes, and the last level alone
# outnumbers all the others together. So minimax takes **O(*bᵐ*) time**, which means that the work
# grows no faster than some fixed multiple of *bᵐ*.
#
# ## The price in memory
#
# Must it also *store* that many nodes? Think back to the call stack in lesson 03. At any moment,
# the only calls in progress are those on the path from the root to the current node, and each holds
# its own list of moves. A finished subtree leaves nothing behind but one value.
#
# So let us measure both: the nodes visited, and the most moves that the stack ever holds. Which of
# the two do you expect to bend upwards as *m* grows?


# %%
def measure(b, m):
    """The nodes that minimax visits, and the most moves that its stack holds at one time."""
    tree = GameTree(uniform(b, m))
    search = trace(minimax, tree)
    stack, most = [], 0
    for visit in search:
        del stack[len(visit.path) :]  # these calls have returned
        stack.append(len(tree.actions(visit.state)))
        most = max(most, sum(stack))
    return len(search), most


depths = range(1, 7)
fig, (time, memory) = plt.subplots(1, 2, figsize=(8, 3.3), layout="constrained")
for b, marker in (2, "o"), (3, "s"), (4, "^"):
    nodes, held = zip(*(measure(b, m) for m in depths), strict=True)
    time.plot(depths, nodes, marker=marker, label=f"b = {b}")
    memory.plot(depths, held, marker=marker)
time.set(title="Time", xlabel="Depth m (plies)", ylabel="Nodes visited")
memory.set(title="Memory", xlabel="Depth m (plies)", ylabel="Most moves on the stack")
time.legend()
show_chart("Nodes visited soar with depth, while moves on the stack grow in straight lines.")

# %% [markdown]
# Notice the scales. With *b* = 4 and *m* = 6 the search visits 5,461 nodes, but never holds more
# than 24 moves. Time explodes, while memory grows in a straight line: the stack holds *m* calls
# with *b* moves each, and a leaf's call with none. That is **O(*bm*) space**. A program that
# produced its moves one at a time would need only O(*m*). Minimax will never fill your memory. It
# will just not come back.
#
# ### Exercise: cost a search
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
# Real trees are not uniform. In tic-tac-toe *b* starts at 9 and falls by one each ply, which would
# give 9! = 362,880 games if every game filled the board. Will the true number of games be larger or
# smaller? We count level by level, keeping for each state the number of histories that reach it.
# The last line traces a whole search, so give it a little while.

# %% tags=["nbval-check-output"]
from collections import Counter

level, games = Counter([game.initial]), 0
print("ply    nodes   finished")
for ply in range(10):
    finished = sum(histories for state, histories in level.items() if game.is_terminal(state))
    print(f"{ply:3} {level.total():8,} {finished:10,}")
    games += finished
    below = Counter()
    for state, histories in level.items():
        for action in game.actions(state):
            below[game.result(state, action)] += histories
    level = below

print(f"There are {games:,} games, and minimax visits {len(trace(minimax, game)):,} nodes.")

# %% [markdown] tags=["handout-only", "for:count-nodes"]
# A game has six parts: `game.initial`, `game.to_move(state)`, `game.actions(state)`,
# `game.result(state, action)`, `game.is_terminal(state)` and `game.utility(state, player)`.

# %% [markdown]
# It is smaller, because from the fifth ply onwards some games end early. Even so, choosing the
# first move of a children's game takes over half a million calls.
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
# A chess position has about 35 legal moves, and a reasonable game lasts about 100 plies. Let us be
# generous: a billion computers, each reading a billion leaves a second. Guess how long they need.

# %% tags=["nbval-check-output"]
b, m = 35, 100
years = b**m / (1e9 * 1e9) / (365 * 24 * 60 * 60)

print(f"Memory: {b * m:,} moves on the stack")
print(f"Time:   {b**m:.0e} leaves, or {years:.0e} years")

# %% [markdown]
# The memory would fit in a wristwatch. But `8e+128` means 8 × 10¹²⁸, a number of years with 129
# digits, and the age of the universe has 11. An exact solution by minimax is out of the question.
#
# ### Exercise: buy a faster computer
#
# You have three minutes for a chess move, and your program reads a million leaves a second. With 35
# moves in every position, how many whole plies ahead can minimax search? How many on a computer
# that is a thousand times as fast? Guess first, and then work it out.
#
# <details><summary>Hint</summary>
#
# How many leaves can you afford? Find the largest *m* for which `35**m` is no more than that.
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
# A search that follows every line to the end of the game makes a **perfect decision**. In most
# games we cannot afford one. We must **cut off** the search after a few plies and *estimate* the
# worth of the unfinished games that we find there, with an **evaluation function**. The result is
# an **imperfect decision**. An estimate is not a utility: one is our guess, and the other comes
# from the rules.
#
# `depth_limited` makes a version of a game that stops early. Let us give it the laziest estimate,
# that every unfinished game is a draw. X has opened in a corner, and only the centre saves O. How
# many plies must O look ahead to find that out?

# %% tags=["nbval-check-output"]
from minimax_lessons import depth_limited

corner = game.parse("X../.../...")

print("plies   nodes   O plays   true value of that move")
for plies in range(1, 9):
    near = depth_limited(game, corner, plies, lambda state, player: 0)
    search = trace(minimax, near)
    true_value, _ = minimax(game, game.result(corner, search.move))
    print(f"{plies:5} {len(search):7,}   {search.move}    {true_value}")

# %% [markdown]
# It takes six. With fewer, the search is cheaper, but sees nothing wrong with `(0, 1)`, whose true
# value is 1: a win for X. The guarantee went when we replaced utilities with guesses.
#
# That leaves two ways forward, and the course takes both. We can reach the *same* decision with
# less work (lessons 07 and 08), and we can make *better guesses* where we have to stop (lessons 09
# and 11).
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
# | And if the tree is too big? | Cut the search off and estimate, at the price of the guarantee. |
#
# **Challenge.** Make a player that never loses, and wins as often as possible against a random
# opponent. Among the moves of best minimax value, let it choose the one with the best chance of a
# win, given that it will go on choosing in this way. As O, you should be able to raise minimax's
# 80.6% to 91.6%. Can you do any better than minimax as X?
#
# **Further reading.** Shannon's "Programming a Computer for Playing Chess" (1950) makes much the
# same calculation as ours. Jonathan Schaeffer and his colleagues tell in "Checkers Is Solved",
# *Science*, 2007, how a game with 5 × 10²⁰ positions was proved to be a draw without visiting them
# all.
#
# **Next:** [06 · Many players](06_many_players.ipynb)
