# %% [markdown]
# # 06 · Many players
#
# Three players, A, B and C, share nine coins. A moves, then B moves, and the game is over. Each box
# says who moves there. The nodes are named n1, n2 and so on, because the letters are the names of
# the players. Each leaf says how many coins go to A, to B and to C, in that order.
#
# **You are A. Do you go left or right?**
#
# *About 60 minutes.*

# %%
import minimax_lessons as ml
from minimax_lessons import GameTree, check, draw, stepper, tally, trace

coins = GameTree([[(2, 1, 6), (3, 4, 2)], [(0, 2, 7), (5, 3, 1)]])
draw(coins)

# %% tags=["handout-only", "for:all"]
from minimax_lessons import GameTree, draw

# %% [markdown]
# Minimax expects the reply that is worst for you. On the left you get at least 2, and on the right
# you might get 0, so it tells you to go left. There B takes 4 coins, and you get 3.
#
# But on the right, B has no reason to give you 0. B gets only 2 coins that way, and 3 the other
# way. B cares only about its own coins. If you go right, you get 5.
#
# In a zero-sum game with two players, what is best for one is worst for the other, so one number is
# enough. With three players, B can gain coins from C as well as from you. After this lesson you
# will be able to back up values for any number of players, write the search that does it, and say
# which of minimax's guarantees no longer holds.
#
# ## A number for each player
#
# We need to keep every player's utility. A **utility vector** has one part for each player. We
# write it as a tuple, so `vector[0]` is what A gets, `vector[1]` is what B gets, and so on. At a
# leaf the vector comes from the rules of the game. For every other node there is one rule:
#
# > The backed-up value of a node is the **whole vector** of the child that is best **for the player
# > who moves there**.
#
# No player minimises. Each of the *n* players maximises its own part, so the algorithm is called
# **max-n**. Here is a game in which A, B and C each move once.

# %% tags=["for:paranoid-value"]
left = [[(1, 2, 6), (4, 2, 3)], [(6, 1, 2), (7, 4, 1)]]
right = [[(5, 1, 1), (0, 5, 2)], [(7, 7, 1), (5, 4, 5)]]
three = GameTree([left, right])
draw(three)

# %% [markdown]
# Start at n4, on the left. C moves there, so compare the *third* numbers: 6 is more than 3, so the
# whole vector `(1, 2, 6)` is backed up. Do the same for C's other three nodes. Then use the second
# numbers at B's nodes, and the first numbers at the root. Write down the root's vector, and then
# step through the search to see whether you were right.

# %%
stepper(trace(ml.maxn, three))

# %% [markdown]
# Notice that this is a depth-first search, like minimax, and that parts of different vectors are
# never mixed. A vector describes one way for the game to end.
#
# The root's vector is `(1, 2, 6)`. So A gets 1, although two leaves are worth 7 to A. The game
# reaches one of those leaves only if C chooses what is worse for C.
#
# ### Exercise: back up the vectors
#
# In this tree the players A, B and C move once each. A leaf gives their utilities, in that order.

# %% tags=["for:back-up-vectors"]
left = [[(6, 9, 7), (8, 6, 2)], [(4, 7, 4), (5, 5, 9)]]
right = [[(3, 2, 5), (1, 4, 3)], [(7, 8, 6), (9, 3, 1)]]
draw(GameTree([left, right]))

# %% [markdown] tags=["for:back-up-vectors"]
# Find by hand the vectors that max-n backs up to B's two nodes, n2 and n3, and to the root, n1.
# Write each as a tuple, such as `(9, 9, 9)`.
#
# <details><summary>Hint</summary>
#
# Start at the bottom. At each of C's nodes, remove the leaf with the smaller third number. B then
# chooses among the leaves that remain.
#
# </details>

# %% tags=["answer:back-up-vectors"]
my_vectors = {
    "n2": (6, 9, 7),  # SOLUTION
    "n3": (7, 8, 6),  # SOLUTION
    "n1": (7, 8, 6),  # SOLUTION
}

# %% tags=["check:back-up-vectors"]
check("back-up-vectors", my_vectors)

# %% [markdown] tags=["handout-only", "for:maxn"]
# A game has six parts: `game.initial`, `game.to_move(state)`, `game.actions(state)`,
# `game.result(state, action)`, `game.is_terminal(state)` and `game.utility(state, player)`.
# `game.players` says how many players there are, and they are numbered from 0.

# %% [markdown]
# ## The algorithm
#
# The definition of a game needs only one addition: `game.players` says how many players there are.
# `game.to_move(state)` gives the number of a player, counted from 0, and
# `game.utility(state, player)` gives the utility of any player, as before.
#
# ### Exercise: write max-n
#
# Write `my_maxn(game, state)`. It returns `(vector, move)`. The vector is a tuple with every
# player's utility. The move is the best one for the player whose turn it is, or `None` if the game
# is over. Do not assume that there are three players, or that they move in a fixed order.
#
# <details><summary>Hint</summary>
#
# Start from minimax. At a terminal state, build a tuple by asking `game.utility` about each player
# in `range(game.players)`. The separate cases for MAX and MIN become one.
#
# </details>
#
# <details><summary>Another hint</summary>
#
# Python compares tuples by their first parts, which are player 0's. Compare `vector[player]`
# instead. To see where your search first differs from the package's, run this in a new cell:
#
# ```python
# import minimax_lessons as ml
#
# ml.compare(my_maxn, ml.maxn, GameTree([[(2, 1, 6), (3, 4, 2)], [(0, 2, 7), (5, 3, 1)]]))
# ```
#
# </details>


# %% tags=["answer:maxn"]
def my_maxn(game, state):
    # BEGIN SOLUTION
    if game.is_terminal(state):
        return tuple(game.utility(state, player) for player in range(game.players)), None
    player = game.to_move(state)
    best_vector, best_move = None, None
    for action in game.actions(state):
        vector, _ = my_maxn(game, game.result(state, action))
        if best_vector is None or vector[player] > best_vector[player]:
            best_vector, best_move = vector, action
    return best_vector, best_move
    # END SOLUTION


# %% tags=["check:maxn"]
check("maxn", my_maxn)

# %% [markdown]
# Minimax is a special case of max-n. In a zero-sum game with two players, every vector is (*v*,
# −*v*), so a player who maximises the second part also minimises the first. What will max-n return
# for the two-ply tree of lesson 02?

# %% tags=["nbval-check-output"]
two_ply = GameTree([[3, 12, 8], [2, 4, 6], [14, 5, 2]])

print("minimax:", ml.minimax(two_ply, two_ply.initial))
print("maxn:   ", ml.maxn(two_ply, two_ply.initial))

# %% [markdown]
# The first part of the vector is the minimax value, and the move is the same. The cost is also the
# same, since both searches visit every node. The next sections show what is different with three
# players.
#
# ## Ties matter
#
# In minimax, two moves that tie have the same value, so the choice between them changes no number
# in the tree. In max-n, two moves tie when the parts of the **mover**, the player who chooses
# between them, are equal. The other parts may differ. Let us change the leaf n13 of the tree
# `three` from `(0, 5, 2)` to `(1, 5, 2)`.

# %% tags=["for:tied-vectors"]
left = [[(1, 2, 6), (4, 2, 3)], [(6, 1, 2), (7, 4, 1)]]
right = [[(5, 1, 1), (1, 5, 2)], [(7, 7, 1), (5, 4, 5)]]
draw(GameTree([left, right]))

# %% [markdown]
# ### Exercise: a tie
#
# Each leaf of the tree above gives the utilities of A, B and C. At one node, the player has two
# equally good moves, and may choose either. Give the set of all the vectors that max-n could back
# up to the root. Write it like `{(9, 9, 9), (8, 8, 8)}`.
#
# <details><summary>Hint</summary>
#
# Find the vectors at n2 and n3, and compare A's parts.
#
# </details>

# %% tags=["answer:tied-vectors"]
my_possible_roots = {(1, 2, 6), (1, 5, 2)}  # SOLUTION

# %% tags=["check:tied-vectors"]
check("tied-vectors", my_possible_roots)

# %% [markdown]
# A choice that makes no difference to one player can decide the result for the others. Here is a
# game in which that happens. There is a pile of counters, three players take turns to remove one or
# two, and the player who takes the last counter wins.

# %%
from minimax_lessons import Game

A, B, C = 0, 1, 2


class LastCounter(Game):
    """A state is (counters left, player to move). The winner gets 1, and the others get 0."""

    players = 3

    def __init__(self, counters):
        self.initial = counters, A

    def to_move(self, state):
        return state[1]

    def actions(self, state):
        return [take for take in (1, 2) if take <= state[0]]

    def result(self, state, take):
        counters, player = state
        return counters - take, (player + 1) % 3

    def is_terminal(self, state):
        return state[0] == 0

    def winner(self, state):
        return (state[1] - 1) % 3  # the player who has just moved

    def utility(self, state, player):
        return int(player == self.winner(state))

    def state_label(self, state):
        return f"{state[0]} left"

    def action_label(self, state, take):
        return f"take {take}"


# %% [markdown]
# You are A, there are four counters, and the computer plays B and C. (With three players, the
# `minimax` opponent uses max-n.) Try both of your moves. Can you win? If not, who wins?

# %%
ml.board(LastCounter(4))

# %% [markdown]
# When you have tried both, look at the whole tree.

# %%
draw(trace(ml.maxn, LastCounter(4)))

# %% [markdown]
# Notice the two vectors just below the root. A gets 0 in both, but one move makes C the winner, and
# the other makes B the winner. A player who cannot win, but who decides who does, is called a
# **kingmaker**. The package's `maxn` takes the first of the tied moves, so it predicts that C wins
# only because "take 1" is first in the list. A game with three players may have more than one
# backed-up value.
#
# ## Max-n gives no guarantee
#
# Lesson 05 showed that MAX gets at least the minimax value, whatever MIN does. Here is the tree
# `three` again. Max-n predicts `(1, 2, 6)`, so C expects 6. Suppose that A goes left as predicted,
# but B makes a mistake and goes right. Where does the game end, and who loses most?

# %%
draw(three)

# %% [markdown]
# C is then at n5, where its best leaf is `(6, 1, 2)`. B's mistake costs B one point. It costs C
# four points, although C made no mistake. A max-n vector is only a *prediction*. It is right if
# everyone plays as expected.
#
# To get a guarantee, assume that all the other players work together to make your utility as small
# as possible, whatever it costs them. The game then has two sides, you and all the others, and
# minimax solves it. This is called the **paranoid** assumption. In the game of nine coins it told
# you to go left. That was safe, but you got 3 coins when you could have had 5.
#
# ### Exercise: what can C be sure of?
#
# Each leaf of the tree above gives the utilities of A, B and C. What is the largest utility that C
# can be sure to get, whatever A and B do?
#
# <details><summary>Hint</summary>
#
# Keep only the third number of each leaf. C's nodes are MAX nodes, and the others are MIN nodes.
#
# </details>

# %% tags=["answer:paranoid-value"]
my_guarantee = 2  # SOLUTION

# %% tags=["check:paranoid-value"]
check("paranoid-value", my_guarantee)

# %% [markdown]
# ## Alliances
#
# Would two players really work together? They may have a good reason. Here is the same tree,
# solved. Find a leaf that A and B *both* prefer to `(1, 2, 6)`, and that C would choose at the node
# above it.

# %%
draw(trace(ml.maxn, three))

# %% [markdown]
# It is `(5, 4, 5)`, C's choice at n7. If A and B agree that both will go right, A gets 5 instead of
# 1, and B gets 4 instead of 2. Such an agreement is an **alliance**.
#
# Why does max-n not find it? Suppose that A has gone right, and B is to move at n3. If B goes right
# as agreed, B gets 4. If B goes left, B gets 5, and A gets 0. A expects B to break the agreement,
# so A does not go right. The alliance would help both players, but it works only if B has a reason
# to do what it agreed, such as a contract, or a wish to be trusted in the next game.
#
# Such a reason changes the utilities. In the next version of the counter game, A and B share the
# prize if either of them wins. The table gives the winner for each size of pile, without and with
# this alliance. It does so for two tie-breaks: every player prefers to take 1, or every player
# prefers to take 2. In which columns do you expect the tie-break to matter?


# %% tags=["nbval-check-output"]
class Allied(LastCounter):
    def utility(self, state, player):
        if self.winner(state) == C:
            return int(player == C)
        return 0 if player == C else 0.5


def name_winners(game):
    """Who gets a share of the prize when every player uses max-n."""
    vector, _ = ml.maxn(game, game.initial)
    return "+".join(name for name, share in zip("ABC", vector, strict=True) if share)


def print_winners(counters):
    """One row of the table. `right_to_left` reverses the moves, so that ties go to "take 2"."""
    alone, allied = LastCounter(counters), Allied(counters)
    games = alone, ml.right_to_left(alone), allied, ml.right_to_left(allied)
    print(f"{counters:8}", *(f"{name_winners(game):>7}" for game in games))


print("              no alliance  A and B allied")
print("counters  take 1  take 2  take 1  take 2")
for pile_size in range(1, 13):
    print_winners(pile_size)

# %% [markdown]
# Without the alliance, the winner often depends on the tie-break, because a player who cannot win
# chooses who does. With the alliance, A and B win every game in the table, with either tie-break.
# We did not tell the search how to cooperate. Each player still maximises its own part, and A and B
# help each other because they have the same utilities. Two players can also cooperate in a game
# that is not zero-sum: if one leaf is better for both than every other leaf, max-n leads them to
# it.
#
# Now play as C against the alliance. Then choose `random` in the menu for A, and see whether its
# mistakes let you win.

# %%
ml.board(Allied(12), side=C)

# %% [markdown]
# ## How you did

# %%
tally(6)

# %% [markdown]
# ## Recap
#
# - With more than two players, or with two whose utilities do not have a constant sum, a node needs
#   a **utility vector**.
# - In **max-n**, the mover chooses the child that is best in its own part, and backs up the whole
#   vector. Minimax is max-n for a zero-sum game with two players.
# - One player's tie-break can decide the result for the others.
# - The vector is a prediction, and a player may get less. The **paranoid** assumption gives a
#   guarantee.
# - An **alliance** lasts only while each member gains by staying in it.
#
# **Challenge.** Write `possible(game, state)`, which returns the set of all the vectors that max-n
# could back up if every tie may be broken in any way. A child's vector is possible if, for the
# mover, it is at least as good as the *worst* possible vector of each other child. What is the
# smallest pile in `LastCounter` from which any of the three players might win?
#
# **Further reading.** Max-n comes from Carol Luckhardt and Keki Irani, "An Algorithmic Solution of
# N-Person Games", AAAI, 1986. Nathan Sturtevant and Richard Korf compare it with the paranoid
# search in "On Pruning Techniques for Multi-Player Games", AAAI, 2000. Our three-player tree is
# adapted from Russell and Norvig's *Artificial Intelligence: A Modern Approach*.
#
# **Next:** [07 · Alpha-beta](07_alpha_beta.ipynb)
