# %% [markdown]
# # 07 · Alpha-beta
#
# **How much of the tree can you safely ignore?**
#
# *About 100 minutes, in two sittings.*
#
# Here is the two-ply tree from lesson 02. Cover the leaves I and J, and suppose that you have never
# seen them. They might be any numbers. Can you still be sure of MAX's best move?

# %%
from math import inf

import minimax_lessons as ml
from minimax_lessons import MAX, MIN, GameTree, check, draw, practice, stepper, tally, trace

two_ply = GameTree([[3, 12, 8], [2, 4, 6], [14, 5, 2]])
draw(two_ply)

# %% tags=["handout-only", "for:all"]
from math import inf

from minimax_lessons import MAX, MIN, GameTree, draw

# %% [markdown]
# After this lesson you will be able to find by hand the parts of a tree that cannot matter, write a
# search that skips them and still gives minimax's answer, and say how much work it saves.
#
# ## Leaves that cannot matter
#
# Can any numbers at I and J change the result? The next cell tries 441 different pairs, from −1,000
# to 1,000, and collects minimax's results. How many different results will there be?

# %% tags=["nbval-check-output"]
numbers = range(-1000, 1001, 100)
trees = [GameTree([[3, 12, 8], [2, i, j], [14, 5, 2]]) for i in numbers for j in numbers]
{ml.minimax(tree, tree.initial) for tree in trees}

# %% [markdown]
# Only one: the value is 3, and the move is action 0, which the picture calls a1. To see why, read
# the tree from left to right.
#
# 1. B is worth 3. So MAX can get **at least 3**.
# 2. C's first leaf is 2. MIN moves at C, so C is worth **at most 2**.
# 3. So C is worse for MAX than B. MAX will not go to C, and does not need C's exact value.
#
# Chess players reason in the same way. When they see that a move loses the queen, they do not look
# for other reasons to reject it. A reply that shows that a move is no better than one you already
# have is called a **refutation**. One refutation is enough.
#
# When the search stops at a node and does not try its remaining moves, it makes a **cut-off**. We
# also say that it **prunes**, or **cuts**, those moves. **Alpha-beta** is minimax with every
# cut-off of this kind. Unlike the depth limit of lesson 05, a cut-off uses no estimate, and never
# changes the root's value.

# %%
draw(trace(ml.alphabeta, two_ply))

# %% [markdown]
# Notice that the dashed branches were never tried, and that C says "≤ 2". The search did not learn
# C's value. It learned only a **bound**: a number that the value is at most, or at least. D is also
# worse than B, but the search had to read all its leaves, because the refutation came last. After
# the 14 and the 5, D could still have been better than B. The next section explains the α and β
# beside each node.
#
# ### Exercise: which leaves are not read?
#
# Search the tree below with alpha-beta, from left to right, and give the letters of the leaves that
# are never read, as a set such as `{"G", "Q"}`. Stop searching a move as soon as it cannot be
# *better* than one that MAX already has. An equal value is not better.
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
# MIN can reason in the same way, so the search keeps one number for each player. Both numbers come
# from the moves that have already been searched at the nodes on the path from the root to the
# current node.
#
# - **α** (alpha): MAX already has a way to get at least α. It starts at −∞.
# - **β** (beta): MIN already has a way to give MAX at most β. It starts at ∞.
#
# The range between α and β is the **window**, and only a value inside it can change the decision.
# If a value is α or less, MAX has another move on the path that is at least as good. If it is β or
# more, MIN has such a move. There are three rules:
#
# 1. **Pass down.** A node starts with a copy of its parent's current α and β.
# 2. **Update.** When a child returns a value, a MAX node (△) raises its α to that value, if the
#    value is higher. A MIN node (▽) lowers its β to that value, if the value is lower.
# 3. **Cut.** As soon as α ≥ β, the node tries no more moves. It returns the best value that it has
#    found.
#
# A child returns only a value. It never changes its parent's α or β itself.
#
# Watch the rules on a tree of three plies. Before each press of **Next**, say what will happen.
# Where is the first cut-off, and does α or β from a higher node cause it?

# %%
three_ply = GameTree([[[4, 7], [9, 2]], [[1, 6], [10, 0]]])
stepper(trace(ml.alphabeta, three_ply))

# %% [markdown]
# There are two cut-offs. E is given β = 7 and finds a 9, so MIN will not choose E. C is given α = 7
# and finds a 6, so MAX will not choose C. Notice that the second cut-off skips a whole subtree. A
# cut-off near the root usually saves more than one near the leaves.
#
# Now search a tree yourself. At each node that the search enters:
#
# 1. Write the α and β that the node is *given* by its parent. Do not change them afterwards. The
#    stepper showed every update, but this tree and our other pictures show only the given pair.
# 2. If the node makes a cut-off, click the small circle on each branch that it does not try.
# 3. Write the value that the node returns. After a cut-off, that is the best value that it has
#    found.
#
# Press **Check** as often as you like, and **New tree** for another tree. The instructions above
# the tree also mention "fail-hard". You do not need it here, and we explain it later in this
# lesson.

# %%
to_practise = GameTree([[[8, 3], [10, 6]], [[2, 5], [14, 1]], [[4, 12], [9, 7]]])
practice(to_practise, search=ml.alphabeta)

# %% [markdown]
# ## Deep cut-offs
#
# Why are α and β passed down to every level? In the trees that we stepped through, each cut-off
# used a bound that the node's parent had found. In the next tree, F is the first child of D, so D
# has found nothing yet. After F has read the 3, does it need the 9? Decide, and then step through
# the search.

# %%
stepper(trace(ml.alphabeta, GameTree([5, [[[3, 9], 7], 8]])))

# %% [markdown]
# It does not. F is worth at most 3, and MAX can get 5 by moving from A to B. MAX may still choose
# C, as it does here, but only if it can avoid F. Notice that α = 5 was passed down unchanged from
# A, through C and D, to F. A cut-off that uses a bound from three or more plies above is a **deep
# cut-off**. Deep cut-offs are easy to miss, on paper and in code.
#
# ### Exercise: bounds on entry
#
# Copy the tree below onto paper, and search it with alpha-beta, from left to right. Cut as soon as
# α ≥ β. Which bounds α and β are I, K and M given when the search enters them? If a bound is
# infinite, write `inf` or `-inf`.
#
# <details><summary>Hint</summary>
#
# Write α and β beside each node as you enter it. When one changes, write the new number in its
# place. A child copies its parent's latest pair. When the child returns, use the parent's own pair
# again.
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
# Alpha-beta searches the tree above from left to right, and cuts as soon as α ≥ β. List the
# *values* of the leaves that it reads, in order. Your list begins with 16.
#
# <details><summary>Hint</summary>
#
# There are four cut-offs. Two are deep, which means that the bound comes from three or more plies
# above. One skips a whole subtree.
#
# </details>

# %% tags=["answer:deep-cut-offs"]
leaves_read = [16, 20, 2, 10, 12, 17, 1, 4, 8]  # SOLUTION

# %% tags=["check:deep-cut-offs"]
check("deep-cut-offs", leaves_read)

# %% [markdown]
# ## If your textbook is different
#
# The exercises that you do by hand in this lesson cut when α ≥ β, search from left to right, and
# ask for the bounds that a node is given. Other textbooks choose differently. The root's value is
# the same, but the leaves that are read and the numbers beside the nodes can differ. To follow your
# textbook on a `GameTree` named `tree`, use these calls:
#
# | If your textbook | Write |
# |:--|:--|
# | cuts only when α > β | `draw(trace(ml.alphabeta, tree, strict=True))` |
# | searches from right to left | `draw(trace(ml.alphabeta, ml.right_to_left(tree)))` |
# | shows the α and β that each node ends with | `draw(trace(ml.alphabeta, tree), bounds="final")` |
#
# You can write `stepper` in place of `draw`. `practice(tree, search=ml.alphabeta)` also takes
# `strict=True` and `bounds="final"`, and `ml.right_to_left(tree)` in place of `tree`. The manual
# has more, under "Other conventions" in docs/interface.md.

# %% [markdown]
# > **You can stop here.** Save the notebook. When you come back, choose **Run > Run All Above
# > Selected Cell** on the next cell.

# %% [markdown]
# ## A bound is not a value
#
# Before you write the code, look at a common mistake. In the next search, both of the root's
# children return 3. Are the two moves equally good for MAX?

# %%
draw(trace(ml.alphabeta, GameTree([[3, 5], [3, 0]])))

# %% [markdown] tags=["handout-only", "for:alphabeta"]
# A game has six parts: `game.initial`, `game.to_move(state)`, `game.actions(state)`,
# `game.result(state, action)`, `game.is_terminal(state)` and `game.utility(state, player)`. The
# players are `MAX` and `MIN`.

# %% [markdown]
# No. B's 3 is exact, but C's 3 means "at most 3", and the leaf that was cut is a 0. A program that
# keeps the *last* of its equal moves will return the right value, 3, but it will play a2 and get 0.
# A program that chooses among equal moves at random will sometimes do the same. In plain minimax
# both are correct, which makes the bug hard to find. **Change your best move only for a better
# value, never for an equal one.**
#
# | A node that was given α and β returns *v* | Its minimax value is |
# |:--|:--|
# | *v* ≤ α | at most *v* |
# | α < *v* < β | exactly *v* |
# | *v* ≥ β | at least *v* |
#
# The root is given −∞ and ∞, so it is always in the middle row. That is why alpha-beta returns
# exactly the minimax value.
#
# Our search returns the value that it found, even when that value is outside the window. This is
# called **fail-soft**. Some books return α in the first row and β in the last row, which is called
# **fail-hard**. Both versions prune the same branches, and give the same value at the root.
#
# ### Exercise: write alpha-beta
#
# Write `my_alphabeta(game, state)`, which returns `(value, move)` as minimax does. The value is
# MAX's utility, and the move is `None` if the game is over. Either player may be the one to move at
# `state`, and you may assume that the players take turns. The check passes only `game` and `state`,
# so `alpha` and `beta` start at their default values.
#
# The check records which leaves you read, so a function that prunes too little does not pass, even
# if its results are right. Every call of `game.utility` counts as reading a leaf. You may try the
# moves in any order, cut when α ≥ β or only when α > β, and use fail-soft or fail-hard.
#
# <details><summary>Hint</summary>
#
# Start from minimax, and add the three rules, one at a time: pass α and β down, update them, and
# cut. Each needs only one or two lines.
#
# </details>
#
# <details><summary>Another hint</summary>
#
# Keep `alpha` and `beta` as parameters, so that each call has its own copies. Update them inside
# the loop, directly after each recursive call, and then test whether to leave the loop.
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
# To step through your own function, add a cell with `stepper(trace(my_alphabeta, three_ply))`.
#
# ## How much does it save?
#
# On the two-ply tree alpha-beta skipped only two leaves out of nine. It saves much more on a large
# tree. Minimax visits 549,946 nodes to solve tic-tac-toe. Guess how many alpha-beta needs.

# %% tags=["nbval-check-output"]
from minimax_lessons import TicTacToe


def print_work(name, search, game):
    """Print what a search returns, and how many nodes it visits."""
    record = trace(search, game)
    print(f"{name:12}  value {record.value}, move {record.move}, {len(record):7,} nodes")


print_work("minimax", ml.minimax, TicTacToe())
print_work("alpha-beta", ml.alphabeta, TicTacToe())


# %% [markdown]
# The answer is the same, and alpha-beta visits about one node in thirty. It can visit fewer still.
# In the two-ply tree, D's refutation came last. If the 2 had come first, D's other two leaves would
# have been cut. **The saving depends on the order in which moves are tried.** When a good move is
# tried first, the window becomes narrow sooner, so there are more cut-offs.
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


print_work("centre first", ml.alphabeta, CentreFirst())
print_work("edges first", ml.alphabeta, EdgesFirst())

# %% [markdown]
# The order never changes the value, although it can change which of several equally good moves is
# returned. Here the bad order visits almost six times as many nodes as the good one.
#
# ## The best possible order
#
# How much can a perfect order save? To find out, we make a random tree with *b* moves at every node
# and a depth of *d* plies (lesson 05 called it *m*), solve it, and then sort every node's children
# by their true values. A real program cannot do that: if it knew the true values, it would not need
# to search.
#
# We take *b* = 3, and take the average over ten trees at each depth. The first cell below measures,
# and the second draws the chart. If the moves stay in random order, how will the cost compare with
# that of the best order and of the worst?

# %%
from random import Random
from statistics import mean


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


def average_leaves(trees):
    """How many leaves alpha-beta reads in one of these trees, on average."""
    return mean(len(trace(ml.alphabeta, GameTree(tree)).leaves) for tree in trees)


depths, rng = range(1, 8), Random(0)
samples = [[random_tree(3, d, rng) for _ in range(10)] for d in depths]
worst_order = [average_leaves(arranged(tree, False)[1] for tree in trees) for trees in samples]
random_order = [average_leaves(trees) for trees in samples]
best_order = [average_leaves(arranged(tree, True)[1] for tree in trees) for trees in samples]

# %%
import matplotlib.pyplot as plt

from minimax_lessons import show_chart

plt.figure(figsize=(6.5, 4))
plt.semilogy(depths, [3**d for d in depths], "k:", label="minimax: every leaf")
plt.semilogy(depths, worst_order, "v-", label="alpha-beta, worst move first")
plt.semilogy(depths, random_order, "o-", label="alpha-beta, random order")
plt.semilogy(depths, best_order, "s-", label="alpha-beta, best move first")
plt.gca().set(xlabel="Depth d, in plies", ylabel="Leaves read (log scale)")
plt.legend()
show_chart("Leaves read against depth. With the best order, the slope is about half minimax's.")

# %% [markdown]
# On a log scale, exponential growth is a straight line. All four lines are almost straight, so the
# cost of alpha-beta is still exponential. What changes is the *slope*. With the worst move first,
# alpha-beta saves very little. With the best move first, the slope is about half of minimax's. At
# depth 7, random order reads more than six times as many leaves as the best order, so it is useful
# to look for a good order.
#
# Why half? To prove that a position is worth *v*, you must show two things.
#
# 1. MAX can get at least *v*. That needs a strategy for MAX, with one move at each △ and all *b*
#    moves at each ▽.
# 2. MAX can get at most *v*. That needs a strategy for MIN, with all *b* moves at each △ and one
#    move at each ▽.
#
# Each strategy has *b* branches at only half of the plies. The two share one leaf, where the game
# ends when both players follow them. So the number of leaves is
#
# $$b^{\lceil d/2 \rceil} + b^{\lfloor d/2 \rfloor} - 1,$$
#
# where ⌈ ⌉ rounds up and ⌊ ⌋ rounds down. No search can prove the value with fewer leaves, and with
# the best move first, alpha-beta reads no more. Let us compare the formula with our measurements.

# %% tags=["nbval-check-output"]
from math import ceil, floor

print("depth  all leaves  best order  formula")
for d, measured in zip(depths, best_order, strict=True):
    print(f"{d:5} {3**d:11,} {measured:11} {3 ** ceil(d / 2) + 3 ** floor(d / 2) - 1:8}")

# %% [markdown]
# They agree at every depth. Minimax takes time O(*b*<sup>*d*</sup>), and alpha-beta with the best
# order takes O(*b*<sup>*d*/2</sup>), as if each node had only √*b* moves. For chess that is about 6
# in place of 35. Chess programs get close to this order by guessing which moves are good. For
# example, they first try captures, and moves that were best in an earlier search with a smaller
# depth limit.
#
# ### Exercise: how deep can you search?
#
# A game has 10 moves in every position, and you have time to read two million leaves. What is the
# greatest depth, in whole plies, that minimax can finish? What is it for alpha-beta with the best
# order?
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
# When your own function passes, compare it with the one that made this lesson's pictures. Find the
# three rules in it. Notice that `value > best_value` and `value < best_value` keep the best move
# when a later value is equal. The option `strict` is for textbooks that cut only when α > β. It is
# normally `False`, and the test is then `alpha >= beta`.

# %%
ml.show_source(ml.alphabeta)

# %% [markdown]
# ## How you did

# %%
tally(7)

# %% [markdown]
# ## Recap
#
# - One refutation is enough. Alpha-beta skips what cannot change the decision, and returns exactly
#   the minimax value.
# - MAX is already sure of at least α, and MIN of giving at most β. Pass them down, update them, and
#   cut when α ≥ β.
# - A returned value that is α or less, or β or more, is only a bound. Change the best move only for
#   a better value.
# - The order of the moves decides the cost. In the worst case nothing is saved. In the best case
#   you can search about twice as deep in the same time.
#
# **Challenge.** Write a subclass of `TicTacToe` that tries winning moves first, then moves that
# block a line, and then the centre and the corners. How few nodes does alpha-beta visit? Then
# measure the time. Does the better order save more time than the sorting takes?
#
# **Further reading.** Donald Knuth and Ronald Moore, "An Analysis of Alpha-Beta Pruning",
# *Artificial Intelligence* 6 (1975), pages 293–326, proves that the method is correct, analyses
# its best case, and tells its history.
#
# **Next:** [08 · Negamax and memory](08_negamax_and_memory.ipynb)
