# %% [markdown]
# # Playground · Bring your own tree
#
# **Is there a tree in your homework, or on a slide, whose answer you want to check?**
#
# Run the cell below with **Shift+Enter**, and paste your tree over the one in the box. You can then
# step through the search, solve it by hand with every step checked, and save it.

# %%
from minimax_lessons import GameTree, draw, expectimax, maxn, playground, trace

box = playground()
box

# %% [markdown]
# The picture changes as you type. The line above the picture says what was understood: the players,
# who starts, the chance nodes and the leaves. Check that it is what you meant. If the text is not
# yet a tree, a message gives the line and column where reading stopped.
#
# Your tree, code and choices are written into the cell, as the arguments of `playground(...)`. Save
# the notebook to keep them. To start again, delete the arguments and run the cell.
#
# Some things to try:
#
# - Choose **alphabeta**, and predict which leaves it will skip before you press **Next**. Then
#   change the last row to `[2, 5, 14]`. The value stays the same, but does the search read the same
#   number of leaves?
# - Let **MIN** start. The leaves are still MAX's payoffs, but every △ becomes a ▽, and every ▽ a △.
# - Choose **practise on it**. You fill in the values, and for alpha-beta the cut-offs too.
# - Follow your own textbook. **Order** can search from right to left. With **alphabeta**, **Cut
#   when** says whether a tie is enough for a cut-off, and **Show α and β** chooses between the
#   values that a node is given and those that it ends with.
# - Choose **watch my code**, and paste your own minimax program, with a call of it on the last
#   line. Press **Run my code** to step through its calls.
# - Choose a **File**, and press **Save**. The `.txt` file holds the tree as an outline, and the
#   `.efg` file is for the game theory program Gambit. The `.html` file is a stepper that works
#   offline, and the `.pdf` has a page for each step. Saving again replaces the file, so rename any
#   that you want to keep.
#
# ## Ways to write a tree
#
# Most trees can be pasted without changes, with their curly quotes, long dashes and bullets. All of
# these are the same tree.
#
# | Form | Example |
# |:--|:--|
# | Lists | `[[3, 12], [2, 4]]` or `((3 12) (2 4))` |
# | Lists with names | `['A', ['B', 3, 12], ['C', 2, 4]]` |
# | A formula | `max(min(3, 12), min(2, 4))` |
# | Each node's children | `{'A': ['B', 'C'], 'B': [3, 12], 'C': [2, 4]}` |
# | Only the leaves | `3 12 2 4`, with **Branching** set to 2 |
#
# One form can mean two things. In `[(1, 2), (3, 4)]`, is `(1, 2)` a node with two leaves, or one
# leaf with a payoff for each of two players? Set **Vectors** to say which. For payoff vectors
# choose **maxn**, in which each player maximises their own number.
#
# ## Names, turns and chance
#
# Brackets give a tree its shape, and a chance node is written `chance(0.5: 3, 0.5: 5)`, with a
# probability before each branch. To say more, write an **outline**: a line for each node,
# indented under its parent, in the form `move -> name: player` or `move -> name: payoff`. Leave
# out any move, name or player that you do not need. Below `chance`, each branch has a probability.
#
# Would you take the safe 3 here, or toss the coin? Decide, and then run the cell.

# %%
gamble = GameTree.parse("""
Start: MAX
  safe -> 3
  gamble -> Coin: chance
    heads (1/2) -> MIN: 10, 12
    tails (1/2) -> MIN: -2, 6
""")
draw(trace(expectimax, gamble))

# %% [markdown]
# Notice that the coin is worth 4, the average of MIN's two replies, so the gamble is the better
# move. To step through this tree, paste its five lines into the box and choose **expectimax**.
#
# Any tree can write its own outline, with everything filled in. That is a quick way to begin a
# large one: type the brackets, print the outline, and then edit the names.

# %% tags=["nbval-check-output"]
print(GameTree.parse("[[3, 12], [2, 4]]").outline())

# %% [markdown]
# ## Your tree in your own code
#
# `box.tree` gives the tree in the picture as a game, and `GameTree.load("my_tree.txt")` reads a
# saved one, or a Gambit file. You can give it to the course's searches, or to your own. A search
# gives the value and the best move, which is a child's index counted from 0.

# %% tags=["nbval-check-output"]
tree = box.tree
maxn(tree, tree.initial)

# %% [markdown]
# We used `maxn` because it can search any tree. Its value has a number for each player, MAX's
# first.
#
# If you do not understand a step, [02 · Minimax by hand](02_minimax_by_hand.ipynb) explains
# backed-up values, [06 · Many players](06_many_players.ipynb) payoff vectors,
# [07 · Alpha-beta](07_alpha_beta.ipynb) cut-offs, and [10 · Chance](10_chance.ipynb) chance nodes.
