# %% [markdown]
# # 07 · Alpha-beta
#
# **How much of the tree can you safely ignore?**
#
# Here is the two-ply tree from lesson 02. Put your thumb over the leaves I and J, and suppose that
# you have never seen them. They might be anything. Can you still be sure of MAX's best move?

# %%
from math import inf

from minimax_lessons import MAX, MIN, GameTree, alphabeta, check, draw, minimax, tally, trace

two_ply = GameTree([[3, 12, 8], [2, 4, 6], [14, 5, 2]])
draw(two_ply)

# %% tags=["handout-only", "for:all"]
from math import inf

from minimax_lessons import MAX, MIN, GameTree, draw

# %% [markdown]
# By the end of this lesson you will be able to prune a tree by hand, write a search that gives
# minimax's answer for a small part of its work, and say how small that part can be.
#
# ## Leaves that cannot matter
#
# Let us try to make I and J matter. The next cell puts 441 different pairs of numbers there, from
# −1,000 to 1,000, and collects the results. How many different results will there be?

# %% tags=["nbval-check-output"]
numbers = range(-1000, 1001, 100)
trees = [GameTree([[3, 12, 8], [2, i, j], [14, 5, 2]]) for i in numbers for j in numbers]
{minimax(tree, tree.initial) for tree in trees}

# %% [markdown]
# Just one: the value is 3, and the move is action 0, which is a1. To see why, read the tree from
# left to right.
#
# 1. B is worth 3. So MAX can get **at least 3**.
# 2. C's first leaf is 2. MIN moves at C, so C is worth **at most 2**.
# 3. At most 2 cannot beat 3. MAX will not go to C, and it does not matter just how bad C is.
#
# You reason like this whenever you play. Once you see that a move loses your queen, you do not go
# on to see whether it also loses a rook. A reply that shows a move to be no good is a
# **refutation**, and one is enough.
#
# To leave a node's remaining moves untried is to make a **cut-off**, or to **prune** them.
# **Alpha-beta** is minimax with every cut-off of this kind. (Lesson 05 used the same word for
# stopping early and guessing. Here nothing is guessed.)

# %%
draw(trace(alphabeta, two_ply))

# %% [markdown]
# Notice that the dashed branches were never tried, and that C says "≤ 2". The search never learned
# C's value, only a **bound** on it. Notice too that D, which is just as bad, had to be read to the
# end: 14 and 5 both left it looking better than B, and the refutation came last. The α and β
# beside each node are the search's notes, which we come to after the exercise.
#
# ### Exercise: which leaves go unread?
#
# Search the tree below with alpha-beta, from left to right, and give the letters of the leaves that
# are never read, as a set such as `{"G", "Q"}`. Give up on a move as soon as it cannot be *better*
# than one that MAX already has. A tie is not better.
#
# <details><summary>Hint</summary>
#
# Write down what MAX is sure of after B. Then, leaf by leaf, write down the most that C could still
# be worth.
#
# </details>

# %% tags=["for:unread-leaves"]
draw(GameTree([[6, 9, 5], [7, 4, 8], [5, 10, 1], [11, 8, 12]]))

# %% tags=["answer:unread-leaves"]
unread = {"K", "M", "N"}  # SOLUTION

# %% tags=["check:unread-leaves"]
check("unread-leaves", unread)

# %% [markdown]
# ## Two numbers are enough
#
# MIN can reason in the same way, so the search carries one number for each player. Both concern the
# path from the root to the current node, and the other moves already tried along it.
#
# - **α** (alpha) is the most that MAX can already make sure of. It starts at −∞, and only rises.
# - **β** (beta) is the least that MIN can already hold MAX to. It starts at ∞, and only falls.
#
# A value matters only if it lies between them, in the **window**. If it is at or below α, MAX would
# turn off earlier. If it is at or above β, MIN would. There are three rules:
#
# 1. **Pass down.** A node starts with a copy of its parent's α and β, as they stand at that moment.
# 2. **Tighten.** When a child returns, a △ raises its α to that value, if it is higher. A ▽ lowers
#    its β to that value, if it is lower.
# 3. **Cut.** As soon as α ≥ β, the window has closed. The node returns its best value so far.
#
# Only values travel up. A node never changes its parent's α or β.
#
# Watch the rules at work on three plies. Before each press of **Next**, say what will happen. Where
# is the first cut-off, and whose bound causes it?

# %%
from minimax_lessons import stepper

three_ply = GameTree([[[4, 7], [9, 2]], [[1, 6], [10, 0]]])
stepper(trace(alphabeta, three_ply))

# %% [markdown]
# There is a cut-off of each kind. E is given β = 7 and finds a 9, so MIN will never allow E. C is
# given α = 7 and finds a 6, so MAX will never choose C. Notice that this second cut-off saves a
# whole subtree. The higher a cut-off is, the more it saves.
#
# Now do one yourself. The stepper shows α and β as they change, but here, as in our still pictures,
# each node has the pair that it was *given*, before it tightened them. Click the small circle on a
# branch to cut it. Press **Check** as often as you like, and **New tree** for another.
#
# A node whose value falls outside its window may return the value that it found, as ours do. That
# is called **fail-soft**. Some books return the edge of the window instead, which is
# **fail-hard**. Both prune the same branches and reach the same decision, and either is accepted
# here.

# %%
from minimax_lessons import practice

practice(GameTree([[[8, 3], [10, 6]], [[2, 5], [14, 1]], [[4, 12], [9, 7]]]), search=alphabeta)

# %% [markdown]
# ## Deep cut-offs
#
# Why pass α and β all the way down? So far it would have been enough to compare each node with the
# siblings on its left. But F, in the next tree, has none. After F has read the 3, does it need the
# 9? Decide, and then step through the search.

# %%
stepper(trace(alphabeta, GameTree([5, [[[3, 9], 7], 8]])))

# %% [markdown]
# It does not. F is worth at most 3, and MAX could have had 5 at the very first move. MAX may still
# choose C, and here it does, but never in order to end up at F. Notice how α = 5 was handed down
# untouched from A, through C and D, to F. A cut-off by a bound from three or more plies above is a
# **deep cut-off**. These are the ones that people miss, on paper and in code.
#
# ### Exercise: bounds on entry
#
# Copy the tree below onto paper, and search it with alpha-beta, from left to right. Which bounds α
# and β are I, K and M given when the search enters them? If a bound is infinite, write `inf` or
# `-inf`.
#
# <details><summary>Hint</summary>
#
# Write α and β beside each node as you enter it, and cross them out as they tighten. A child copies
# whatever is not crossed out. When you come back up, use the parent's own pair again.
#
# </details>

# %% tags=["for:bounds-on-entry", "for:deep-cut-offs"]
left = [[[16, 20], [2, 7]], [[10, 12], [17, 1]]]
right = [[[4, 18], [8, 14]], [[15, 5], [13, 11]]]
draw(GameTree([left, right]))

# %% tags=["answer:bounds-on-entry"]
bounds = {
    "alpha at I": 16,  # SOLUTION
    "alpha at K": 10,  # SOLUTION
    "beta at K": 16,  # SOLUTION
    "alpha at M": 10,  # SOLUTION
}

# %% tags=["check:bounds-on-entry"]
check("bounds-on-entry", bounds)

# %% [markdown]
# ### Exercise: find every cut-off
#
# Alpha-beta searches the tree above from left to right. List the *values* of the leaves that are
# read, in order. Your list begins with 16.
#
# <details><summary>Hint</summary>
#
# There are four cut-offs. Two are deep, which means that the bound comes from three or more plies
# above. One drops a whole subtree.
#
# </details>

# %% tags=["answer:deep-cut-offs"]
leaves_read = [16, 20, 2, 10, 12, 17, 1, 4, 8]  # SOLUTION

# %% tags=["check:deep-cut-offs"]
check("deep-cut-offs", leaves_read)

# %% [markdown]
# ## A bound is not a value
#
# There is one trap to see before you write the code. In the next search both of the root's children
# return 3. Is it a tie? Could MAX play either move?

# %%
draw(trace(alphabeta, GameTree([[3, 5], [3, 0]])))

# %% [markdown] tags=["handout-only", "for:alphabeta"]
# A game has six parts: `game.initial`, `game.to_move(state)`, `game.actions(state)`,
# `game.result(state, action)`, `game.is_terminal(state)` and `game.utility(state, player)`. The
# players are `MAX` and `MIN`.

# %% [markdown]
# No. B's 3 is exact, but C's means "at most 3", and the leaf that was cut is a 0. A program that
# keeps the *last* of its equal moves, or picks among them at random, will report the right value
# and then play a2 and get nothing. With plain minimax that same habit is harmless, which makes the
# bug hard to find. **Change your best move only for a value that is strictly better.**
#
# | A node that was given α and β returns *v* | Its minimax value is |
# |:--|:--|
# | *v* ≤ α | at most *v* |
# | α < *v* < β | exactly *v* |
# | *v* ≥ β | at least *v* |
#
# The root is given −∞ and ∞, so it is always in the middle row. That is why alpha-beta is no
# approximation: it returns exactly what minimax does.
#
# ### Exercise: write alpha-beta
#
# Write `my_alphabeta(game, state)`, which returns `(value, move)` just as minimax does. The value
# is MAX's utility, and the move is `None` if the game is over. Either player may be the one to move
# at `state`, and you may assume that turns alternate. The check watches which leaves you read, so a
# right answer that prunes too little will not pass. You may try the moves in any order, but a peek
# at a leaf counts as reading it. Some books cut only when α > β, and the check accepts that too.
#
# <details><summary>Hint</summary>
#
# Start from minimax, and add three rules, one at a time: pass α and β down, tighten them, and cut.
# Each is only a line or two.
#
# </details>
#
# <details><summary>Another hint</summary>
#
# Keep `alpha` and `beta` as parameters, so that each call has its own copies. Tighten them inside
# the loop, straight after each recursive call, and then test whether to leave the loop.
#
# </details>


# %% tags=["answer:alphabeta"]
def my_alphabeta(game, state, alpha=-inf, beta=inf):
    """MAX's utility with best play from `state`, and a move that achieves it."""
    # BEGIN SOLUTION
    if game.is_terminal(state):
        return game.utility(state, MAX), None
    player = game.to_move(state)
    best_value, best_move = -inf if player == MAX else inf, None
    for action in game.actions(state):
        value, _ = my_alphabeta(game, game.result(state, action), alpha, beta)
        if player == MAX and value > best_value:
            best_value, best_move = value, action
            alpha = max(alpha, value)
        elif player == MIN and value < best_value:
            best_value, best_move = value, action
            beta = min(beta, value)
        if alpha >= beta:
            break
    return best_value, best_move
    # END SOLUTION


# %% tags=["check:alphabeta"]
check("alphabeta", my_alphabeta)

# %% [markdown]
# To watch your own function at work, add a cell with `stepper(trace(my_alphabeta, three_ply))`.
#
# ## How much does it save?
#
# On the two-ply tree we saved two leaves out of nine, which hardly seems worth the trouble. Minimax
# visits 549,946 nodes to solve tic-tac-toe. Guess how many alpha-beta needs.

# %% tags=["nbval-check-output"]
from minimax_lessons import TicTacToe

game = TicTacToe()
for search in minimax, alphabeta:
    record = trace(search, game)
    print(f"{search.__name__:9}  value {record.value}, move {record.move}, {len(record):7,} nodes")

# %% [markdown]
# The answer is the same, for a thirtieth of the work. And we can do better. Remember D, whose
# refutation came last: had the 2 come first, the other two leaves would have been cut. **The saving
# depends on the order in which moves are tried.** Good moves close the window early.
#
# In tic-tac-toe the centre lies on four lines, a corner on three, and an edge on two. Here is the
# same game with its moves in that order, and in the opposite order.

# %% tags=["nbval-check-output"]
LINES_THROUGH = [[3, 2, 3], [2, 4, 2], [3, 2, 3]]


class CentreFirst(TicTacToe):
    def actions(self, state):
        return sorted(super().actions(state), key=lambda cell: -LINES_THROUGH[cell[0]][cell[1]])


class EdgesFirst(CentreFirst):
    def actions(self, state):
        return super().actions(state)[::-1]


for name, ordered in ("centre first", CentreFirst()), ("edges first", EdgesFirst()):
    record = trace(alphabeta, ordered)
    print(f"{name:12}  value {record.value}, {len(record):6,} nodes")

# %% [markdown]
# The order never changes the value, but it changes the cost several times over.
#
# ## The best that order can do
#
# To find the limit, we can cheat. We grow a random tree with *b* moves at every node and a depth of
# *d* plies, solve it, and then sort every node's children by their true values. No real program
# could do that, for if it knew the best move it would have no need to search.
#
# We take *b* = 3, and average over ten trees at each depth. The first cell below makes the trees,
# and the second draws the chart. If the moves are left in random order, will the cost be nearer to
# the best, or to the worst?

# %%
from random import Random


def random_tree(b, d, rng):
    """Nested lists, d deep, with b children in each."""
    return [random_tree(b, d - 1, rng) for _ in range(b)] if d else rng.random()


def arranged(tree, best_first, maximising=True):
    """The tree's minimax value, and the tree with each mover's best move first, or else last."""
    if not isinstance(tree, list):
        return tree, tree
    pairs = [arranged(child, best_first, not maximising) for child in tree]
    pairs.sort(key=lambda pair: pair[0], reverse=maximising == best_first)
    return pairs[0 if best_first else -1][0], [child for _, child in pairs]


def cost(tree):
    """How many leaves alpha-beta reads."""
    return len(trace(alphabeta, GameTree(tree)).leaves)


# %%
from statistics import mean

import matplotlib.pyplot as plt

from minimax_lessons import show_chart

depths, rng = range(1, 8), Random(0)
forests = [[random_tree(3, d, rng) for _ in range(10)] for d in depths]
worst = [mean(cost(arranged(tree, False)[1]) for tree in forest) for forest in forests]
shuffled = [mean(cost(tree) for tree in forest) for forest in forests]
best = [mean(cost(arranged(tree, True)[1]) for tree in forest) for forest in forests]

plt.figure(figsize=(6.5, 4))
plt.semilogy(depths, [3**d for d in depths], "k:", label="minimax: every leaf")
plt.semilogy(depths, worst, "v-", label="alpha-beta, worst move first")
plt.semilogy(depths, shuffled, "o-", label="alpha-beta, random order")
plt.semilogy(depths, best, "s-", label="alpha-beta, best move first")
plt.gca().set(xlabel="Depth d, in plies", ylabel="Leaves read (log scale)")
plt.legend()
show_chart("Leaves read against depth. With the best move first, the slope is half minimax's.")

# %% [markdown]
# On a log scale, exponential growth is a straight line, and all four lines are about straight.
# Alpha-beta does not escape the explosion. It changes the *slope*. With the worst move first it
# saves very little, and with the best move first the slope is halved. Random order lies between,
# but on this scale it is nearer to the worst, so a good order is worth working for.
#
# Why a half? To prove that a position is worth *v*, you must show two things. MAX can get at least
# *v*: that takes a strategy for MAX, with one move at each △ and all *b* at each ▽. And MAX can get
# no more: that takes a strategy for MIN, with all *b* moves at each △ and one at each ▽. Each
# strategy branches at only every other ply, and the two share one leaf, the end of the best line.
# So the number of leaves is
#
# $$b^{\lceil d/2 \rceil} + b^{\lfloor d/2 \rfloor} - 1,$$
#
# where ⌈ ⌉ rounds up and ⌊ ⌋ rounds down. No search can prove the value with fewer, and with the
# best move first, alpha-beta reads no more. Let us hold the formula against our measurements.

# %% tags=["nbval-check-output"]
from math import ceil, floor

print("depth  all leaves  best order  formula")
for d, measured in zip(depths, best, strict=True):
    print(f"{d:5} {3**d:11,} {measured:11} {3 ** ceil(d / 2) + 3 ** floor(d / 2) - 1:8}")

# %% [markdown]
# They agree at every depth. Minimax takes time O(*b*<sup>*d*</sup>), and alpha-beta at its best
# takes O(*b*<sup>*d*/2</sup>), as if each node had only √*b* moves. For chess that is about 6 in
# place of 35. Chess programs come close to this by guessing well: they try captures first, and
# moves that did well in an earlier, shallower search.
#
# ### Exercise: how deep can you see?
#
# A game has 10 moves in every position, and you have time to read two million leaves. What is the
# greatest depth, in whole plies, that minimax can finish? And alpha-beta? Give alpha-beta the best
# order.
#
# <details><summary>Hint</summary>
#
# With $b$ moves, $d$ plies and the best order, alpha-beta reads
# $b^{\lceil d/2 \rceil} + b^{\lfloor d/2 \rfloor} - 1$ leaves. Try some even depths first, where
# the two powers are equal. Then see whether one more ply would fit.
#
# </details>

# %% tags=["answer:how-deep"]
deepest = {
    "minimax": 6,  # SOLUTION
    "alphabeta": 12,  # SOLUTION
}

# %% tags=["check:how-deep"]
check("how-deep", deepest)

# %% [markdown]
# ## The package's version
#
# Once your own function passes, compare it with the one that made this lesson's pictures. Find the
# three rules in it, and the strict comparisons that keep a bound from being taken for a tie.

# %%
from minimax_lessons import show_source

show_source(alphabeta)

# %% [markdown]
# ## How you did

# %%
tally(7)

# %% [markdown]
# ## Recap
#
# - One refutation is enough. Alpha-beta skips what cannot change the decision, and gives exactly
#   minimax's value.
# - α is what MAX is sure of, and β what MIN is sure of. Pass them down, tighten them, and cut when
#   α ≥ β.
# - A value outside the window is only a bound. Never take it for a tie.
# - Order decides the cost. At worst nothing is saved, and at best you see twice as deep.
#
# **Challenge.** Write a subclass of `TicTacToe` that tries winning moves first, then moves that
# block a line, and then the centre and the corners. How few nodes can you get? Then time it. Does
# the cleverer order pay for the work of sorting?
#
# **Further reading.** Donald Knuth and Ronald Moore, "An Analysis of Alpha-Beta Pruning",
# *Artificial Intelligence* 6 (1975), pages 293–326, proves the method right, analyses its best
# case, and tells its history.
#
# **Next:** [08 · Negamax and memory](08_negamax_and_memory.ipynb)
