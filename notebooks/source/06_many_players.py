# %% [markdown]
# # 06 · Many players
#
# Three players, A, B and C, are sharing nine coins. A moves, then B moves, and the game is over.
# Each box says who moves there, and the nodes are named n1, n2 and so on, since the letters now
# belong to the players. Each leaf says how many coins go to A, to B and to C, in that order.
#
# **You are A. Do you go left or right?**

# %%
from minimax_lessons import GameTree, check, draw, maxn, minimax, stepper, tally, trace

coins = GameTree([[(2, 1, 6), (3, 4, 2)], [(0, 2, 7), (5, 3, 1)]])
draw(coins)

# %% tags=["handout-only", "for:all"]
from minimax_lessons import GameTree, draw

# %% [markdown]
# Minimax has taught you to expect the worst. On the left you get at least 2, and
# on the right you might get nothing, so you go left, where B takes 4 coins and leaves you 3.
#
# But *why* would B leave you nothing on the right? B gets only 2 coins that way, and 3 the other
# way. B does not want you to be poor. B wants to be rich. Go right, and you get 5.
#
# With two players in a zero-sum game those wishes were one and the same, which is why a single
# number was enough. With three, B's gain may come out of C's pocket. After this lesson you will be
# able to back up values for any number of players, write the search that does it, and say which of
# minimax's promises are lost on the way.
#
# ## A number for each player
#
# The repair is to keep everybody's utility. A **utility vector** has one part for each player, and
# we write it as a tuple, so that `vector[1]` is what player 1, B, gets. At a leaf it comes from the
# rules of the game. For every other node there is one rule:
#
# > The backed-up value of a node is the **whole vector** of the child that is best **for the player
# > who moves there**.
#
# Nobody minimises any more. All *n* players maximise, each their own part, so the algorithm is
# called **max-n**. Here is a game in which A, B and C each move once.

# %% tags=["for:paranoid-value"]
left = [[(1, 2, 6), (4, 2, 3)], [(6, 1, 2), (7, 4, 1)]]
right = [[(5, 1, 1), (0, 5, 2)], [(7, 7, 1), (5, 4, 5)]]
three = GameTree([left, right])
draw(three)

# %% [markdown]
# Start at n4, on the left. C moves there, so look at the *third* numbers: 6 beats 3, and all of
# `(1, 2, 6)` goes up. Do the same for C's other three nodes. Then do B's nodes by the second
# numbers, and the root by the first. Write down the root's vector, and then step through to see
# whether you were right.

# %%
search = trace(maxn, three)
stepper(search)

# %% [markdown]
# Notice that it is the same depth-first walk as before, and that a vector is never taken apart. It
# describes one way for the game to end, and travels up in one piece.
#
# The root's vector is `(1, 2, 6)`. So A ends up with 1, in a tree that has two leaves worth 7 to A.
# Both of those need C to choose against its own interest.
#
# ### Exercise: back up the vectors
#
# In this tree the players A, B and C move once each. A leaf gives their utilities, in that order.

# %% tags=["for:back-up-vectors"]
left = [[(6, 9, 7), (8, 6, 2)], [(4, 7, 4), (5, 5, 9)]]
right = [[(3, 2, 5), (1, 4, 3)], [(7, 8, 6), (9, 3, 1)]]
draw(GameTree([left, right]))

# %% [markdown] tags=["for:back-up-vectors"]
# Work out by hand the vectors that max-n backs up to B's two nodes, n2 and n3, and to the root, n1.
#
# <details><summary>Hint</summary>
#
# Work upwards. At each of C's nodes, cross out the leaf with the smaller third number. B then
# chooses only among the leaves that are left.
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
# The definition of a game hardly changes. `game.players` says how many players there are,
# `game.to_move(state)` gives a number from 0 up, and `game.utility(state, player)` has taken a
# player all along.
#
# ### Exercise: write max-n
#
# Write `my_maxn(game, state)`. It returns `(vector, move)`: a tuple with every player's utility,
# and the best move for the player whose turn it is, or `None` if the game is over. Do not assume
# that there are three players, or that they move in rotation.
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
# Python compares whole tuples by their first parts, which are player 0's. Compare `vector[player]`.
# If you are still stuck, import `compare` and `maxn` from `minimax_lessons`, and run
# `compare(my_maxn, maxn, GameTree([[(2, 1, 6), (3, 4, 2)], [(0, 2, 7), (5, 3, 1)]]))` to see where
# the two searches part.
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
# Minimax is a special case. With two players and a zero sum, every vector is (*v*, −*v*), and to
# maximise the second part is to minimise the first. What will `maxn` say about the two-ply tree of
# lesson 02?

# %% tags=["nbval-check-output"]
two_ply = GameTree([[3, 12, 8], [2, 4, 6], [14, 5, 2]])

print("minimax:", minimax(two_ply, two_ply.initial))
print("maxn:   ", maxn(two_ply, two_ply.initial))

# %% [markdown]
# The vector starts with the minimax value, and the move is the same. So is the cost, since both
# searches visit every node. The guarantees are another matter.
#
# ## Ties now matter
#
# In minimax, two moves that tie have the same value, so the choice between them changes no number
# in the tree. In max-n they tie only in the *mover's* part. Let us change the leaf n13 of the tree
# `three` from `(0, 5, 2)` to `(1, 5, 2)`.

# %% tags=["for:tied-vectors"]
left = [[(1, 2, 6), (4, 2, 3)], [(6, 1, 2), (7, 4, 1)]]
right = [[(5, 1, 1), (1, 5, 2)], [(7, 7, 1), (5, 4, 5)]]
draw(GameTree([left, right]))

# %% [markdown]
# ### Exercise: a tie
#
# Each leaf of the tree above gives the utilities of A, B and C, and somewhere a player has two
# equally good moves. Give the set of all the vectors that max-n could back up to the root, if ties
# may be broken either way. Write it like `{(9, 9, 9), (8, 8, 8)}`.
#
# <details><summary>Hint</summary>
#
# Find the vectors at n2 and n3, and look at them as A does.
#
# </details>

# %% tags=["answer:tied-vectors"]
my_possible_roots = {(1, 2, 6), (1, 5, 2)}  # SOLUTION

# %% tags=["check:tied-vectors"]
check("tied-vectors", my_possible_roots)

# %% [markdown]
# A choice that means nothing to one player can mean everything to the others. You can feel this in
# a real game. There is a pile of counters, three players take turns to remove one or two, and
# whoever takes the last counter wins.

# %%
from minimax_lessons import Game, board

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
# You are A, with four counters on the table, and the computer plays B and C. (With three
# players, the `minimax` opponent uses max-n.) Try both of your moves. Can you win? Who does?

# %%
board(LastCounter(4))

# %% [markdown]
# When you have tried both, look at the whole tree.

# %%
draw(trace(maxn, LastCounter(4)))

# %% [markdown]
# Notice the two vectors just below the root. A gets 0 in both, but one move makes C the winner, and
# the other makes B. A player who cannot win, but who decides who does, is called a **kingmaker**.
# Our `maxn` takes the first of the tied moves, so its claim that C wins rests on nothing more than
# the order of a list. A game with three players need not have *a* value at all.
#
# ## The guarantee is gone
#
# In lesson 05 the minimax value was a floor: an opponent's mistake could only help you. Here is the
# tree `three` again, where max-n forecasts `(1, 2, 6)` and so tells C to expect 6. Suppose that A
# goes left as predicted, but B slips and goes right. Where does the game end, and who suffers most?

# %%
draw(three)

# %% [markdown]
# C finds itself at n5, and the best that it can do there is `(6, 1, 2)`. The slip costs B one
# point. It costs C four, and C did nothing wrong. A max-n vector is a *forecast*, which holds if
# everyone plays as expected. It is not a promise.
#
# If you want a promise, suppose that all the others have ganged up to make your payoff as small as
# they can, whatever it costs them. That is a two-sided game again, you against the rest, and
# minimax solves it. This is called the **paranoid** assumption. It is what sent you left in the
# game of nine coins: safe, but often too gloomy.
#
# ### Exercise: what can C be sure of?
#
# Each leaf of the tree above gives the utilities of A, B and C. What is the most that C can
# guarantee itself, whatever A and B do?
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
# Would the others really gang up? They may have good reason to. Here is the same tree, solved. Find
# an ending that A and B would *both* prefer to `(1, 2, 6)`, and that C would go along with once the
# game had got that far.

# %%
draw(search)

# %% [markdown]
# It is `(5, 4, 5)`, C's choice at n7. If A and B agree that both will go right, A gets 5 instead of
# 1, and B gets 4 instead of 2. Such an agreement is an **alliance**.
#
# So why does max-n not find it? Put yourself in B's place at n3, when A has kept its half of the
# bargain. Keeping yours pays 4. Going left pays 5, and leaves A with nothing. A foresees the
# betrayal, and never goes right. The alliance would help both, but it cannot hold unless something
# makes B keep its word, such as a contract, or a wish to be trusted in the next game.
#
# Anything like that is really a change in the utilities. Let us see what one does. In this version
# of the counter game, A and B have agreed to share the prize if either of them wins. Who do you
# expect to win with each size of pile?


# %% tags=["nbval-check-output"]
class Allied(LastCounter):
    def utility(self, state, player):
        if self.winner(state) == C:
            return int(player == C)
        return 0 if player == C else 0.5


def winners(game):
    vector, _ = maxn(game, game.initial)
    return "+".join(name for name, share in zip("ABC", vector, strict=True) if share)


print("counters  each alone  A and B allied")
for counters in range(1, 13):
    print(f"{counters:8}  {winners(LastCounter(counters)):10}  {winners(Allied(counters))}")

# %% [markdown]
# When each plays alone, the win passes round the table. Against the alliance, C does not win once.
# We did not tell the search how to cooperate. Each player is as selfish as before, and teamwork
# appears because their interests now agree. The same can happen with only two players, if the game
# is not zero-sum: when one ending is best for both, they will steer towards it together.
#
# Try it yourself. You are C this time, against the allies. Then set A to `random`, and see whether
# you can profit from its mistakes.

# %%
board(Allied(12), side=C)

# %% [markdown]
# ## How you did

# %%
tally(6)

# %% [markdown]
# ## Recap
#
# - With more than two players, or with two whose total is not fixed, a node needs a **utility
#   vector**.
# - In **max-n**, the mover picks the child that is best in its own part, and backs up the whole
#   vector. Minimax is the case of two players and a zero sum.
# - A tie for one player can decide the game for the others.
# - The vector is a forecast, not a floor. The **paranoid** assumption gives a floor.
# - **Alliances** come from interests that agree, and break when they no longer do.
#
# **Challenge.** Write `possible(game, state)`, which returns the set of all the vectors that max-n
# could back up under some way of breaking ties. Be careful: a child's vector is possible if, for
# the mover, it is at least as good as the *worst* possible vector of each other child. What is the
# smallest pile in `LastCounter` from which any of the three players might win?
#
# **Further reading.** Max-n comes from Carol Luckhardt and Keki Irani, "An Algorithmic Solution of
# N-Person Games", AAAI, 1986. Nathan Sturtevant and Richard Korf set it beside the paranoid search
# in "On Pruning Techniques for Multi-Player Games", AAAI, 2000. Our three-player tree is adapted
# from Russell and Norvig's *Artificial Intelligence: A Modern Approach*.
#
# **Next:** [07 · Alpha-beta](07_alpha_beta.ipynb)
