# %% [markdown]
# # 08 · Negamax and memory
#
# **When minimax searches tic-tac-toe from the empty board, how many times does it solve the
# position below?** Guess before you continue.
#
# *About 110 minutes, in two sittings.*

# %%
from math import inf

import minimax_lessons as ml
from minimax_lessons import MAX, GameTree, Nim, Node, TicTacToe, check, draw, tally, trace

tic_tac_toe = TicTacToe()
six_marks = tic_tac_toe.parse("XOX/.../OXO")
draw(tic_tac_toe, six_marks, plies=0)

# %% [markdown]
# Minimax visits every node of the game tree, so we can count the nodes that have this state. (A
# function with `yield` gives its results one at a time, and `yield from` gives all the results of
# another call.)

# %% tags=["nbval-check-output"]
from collections import Counter


def every_node(game, state):
    """The state at each node of the game tree, one at a time, including repeats."""
    yield state
    for action in game.actions(state):
        yield from every_node(game, game.result(state, action))


visit_counts = Counter(every_node(tic_tac_toe, tic_tac_toe.initial))
print(f"This position is solved {visit_counts[six_marks]} times.")
print(f"The tree has {visit_counts.total():,} nodes.")
print(f"It has only {len(visit_counts):,} different states.")

# %% [markdown]
# X's three marks can be played in 6 orders, and so can O's, which makes 36 ways to reach this
# position. Minimax solves it again each time. In the whole search, 99% of its visits are to states
# that it has already solved.
#
# This lesson removes two kinds of repetition: repeated code and repeated work. After it you will be
# able to write one rule for both MAX and MIN, store the values that a search has found, and explain
# which of alpha-beta's results may be stored. You will also learn to play the game of Nim
# perfectly.
#
# ## One rule for both players
#
# Until now every value has been MAX's, and MIN has had its own rule, with `min` in place of `max`.
# But we can also say that MIN maximises its own utility. In a zero-sum game, a position that is
# worth 3 to MAX is worth −3 to MIN.
#
# So in this section, each node holds its value **for the player who is to move there**. A child's
# value is then the opponent's, and we **negate** it (change its sign) to get our own. One rule
# works at every node that is not a leaf:
#
# > **A node is worth the largest of its children's values, each negated.**
#
# This is **negamax**. Here it is on the two-ply tree of lesson 02. The leaves keep their signs,
# since after two plies it would be MAX's turn again.
#
# | Node | To move | Children | Negated | Negamax's value | Minimax's value |
# |:--|:--|:--|:--|--:|--:|
# | B | MIN | 3, 12, 8 | −3, −12, −8 | −3 | 3 |
# | C | MIN | 2, 4, 6 | −2, −4, −6 | −2 | 2 |
# | D | MIN | 14, 5, 2 | −14, −5, −2 | −2 | 2 |
# | A | MAX | −3, −2, −2 | 3, 2, 2 | 3 | 3 |
#
# The leaves of the next tree show MAX's utilities, as usual. Notice that they are at different
# depths.

# %% tags=["handout-only", "for:all"]
from math import inf

from minimax_lessons import MAX, GameTree, draw

# %% tags=["for:negamax-by-hand"]
draw(GameTree([[7, [2, 5]], [-3, 6], 4]))

# %% [markdown]
# ### Exercise: negamax by hand
#
# The leaves of the tree above show MAX's utilities. For each node that is listed, give negamax's
# value: its value for the player to move there. At a leaf, that is the player who would move next
# if the game continued.
#
# <details><summary>Hint</summary>
#
# MAX has just moved to D, so give D's value for MIN. The same is true of I and J.
#
# </details>

# %% tags=["answer:negamax-by-hand"]
movers_values = {
    "A": 5,  # SOLUTION
    "B": -5,  # SOLUTION
    "C": 3,  # SOLUTION
    "D": -4,  # SOLUTION
    "F": 5,  # SOLUTION
}

# %% tags=["check:negamax-by-hand"]
check("negamax-by-hand", movers_values)

# %% [markdown] tags=["handout-only", "for:negamax"]
# A game has six parts: `game.initial`, `game.to_move(state)`, `game.actions(state)`,
# `game.result(state, action)`, `game.is_terminal(state)` and `game.utility(state, player)`.

# %% [markdown]
# ### Exercise: write negamax
#
# Write `my_negamax(game, state)`. It returns `(value, move)`, where the value is **for the player
# to move**, and the move is `None` if the game is over. You may assume that the players take turns
# and that the game is zero-sum. You should not need to mention MAX or MIN at all.
#
# <details><summary>Hint</summary>
#
# `game.to_move(state)` works on a finished game too, and tells you whose utility to ask for. In
# the loop, the recursive call returns a pair. Negate its value before you compare.
#
# </details>


# %% tags=["answer:negamax"]
def my_negamax(game, state):
    # BEGIN SOLUTION
    if game.is_terminal(state):
        return game.utility(state, game.to_move(state)), None
    best_value, best_move = -inf, None
    for action in game.actions(state):
        value = -my_negamax(game, game.result(state, action))[0]
        if value > best_value:
            best_value, best_move = value, action
    return best_value, best_move
    # END SOLUTION


# %% tags=["check:negamax"]
check("negamax", my_negamax)

# %% [markdown]
# ## What the minus sign assumes
#
# Negamax visits exactly the same nodes as minimax, so it is shorter but no faster. Many chess
# programs use it, so that each improvement has to be written only once. But its minus sign depends
# on two assumptions, and in some games they are false.
#
# **First, the game must be zero-sum.** Chess scores a win, a draw and a loss as 1, ½ and 0, which
# is constant-sum but not zero-sum. The first tree below is scored like that. Each leaf shows MAX's
# utility, and MIN's utility is 1 minus that number. MAX can take a draw at B, or go to C and lose.
#
# **Second, the players must take turns.** In some games, such as dots and boxes, a player can get
# an extra turn. In the second tree both triangles point up, because MAX moves twice. (A `Node` is
# like a list of children, but it can also say who moves there.)
#
# The thick lines are minimax's choices. What will negamax choose in each tree?

# %%
from IPython.display import display

chess_scores = GameTree([(0.5, 0.5), [(0, 1), (1, 0)]])
extra_turn = GameTree([Node([1, 9], player=MAX), 5])
display(draw(trace(ml.minimax, chess_scores)), draw(trace(ml.minimax, extra_turn)))

# %% [markdown]
# Negamax chooses the wrong move in both trees, and gives no warning.
#
# - In the first, B is worth ½ to MIN, so negamax takes it to be worth −½ to MAX. It gives C the
#   value 0. Since 0 is more than −½, it chooses C and loses. To correct this, subtract ½ from every
#   utility, which makes the game zero-sum.
# - In the second, negamax finds that B is worth 9. It takes that to be the opponent's value and
#   negates it, so it chooses the 5. To correct this, negate a child's value only if a different
#   player is to move there.
#
# To try your own function, run `my_negamax(extra_turn, extra_turn.initial)` in a new cell.
#
# Do not compare your values with those of `ml.negamax`. That function is a variant that works
# on both of these trees, and it always returns MAX's value, as the package's `minimax` does. In the
# rest of this lesson, every value is MAX's again.

# %% [markdown]
# ## Storing values
#
# Next we remove the repeated work. When different orders of moves lead to the same state, we call
# it a **transposition**. Here is the rest of the game from the position at the top of this lesson,
# with each state drawn only once. Notice that two branches lead to each of the bottom boards.

# %%
draw(tic_tac_toe, six_marks, merge=True)

# %% [markdown]
# The value of a state does not depend on the moves that led to it. So we can store each value in a
# dictionary, called a **transposition table**, and look there before we search. This is one reason
# why our states are immutable: the keys of a dictionary must not change. (The parameter `key` is
# explained below.)
#
# How many entries will the table hold when tic-tac-toe is solved?


# %% tags=["nbval-check-output"]
def remembered_value(game, state, table, key=lambda state: state):
    """MAX's value of a state. A value that is in the table is not calculated again."""
    entry = key(state)
    if entry not in table:
        if game.is_terminal(state):
            table[entry] = game.utility(state, MAX)
        else:
            best = max if game.to_move(state) == MAX else min
            children = (game.result(state, action) for action in game.actions(state))
            table[entry] = best(remembered_value(game, child, table, key) for child in children)
    return table[entry]


def print_table_size(game, key=lambda state: state):
    """Solve a game with an empty table, and print how many entries it then has."""
    table = {}
    value = remembered_value(game, game.initial, table, key)
    print(f"The value is {value}, after solving {len(table):,} states.")


print_table_size(tic_tac_toe)

# %% [markdown]
# It holds one for each state, so we solve 5,478 positions in place of 549,946. The table saves
# time, but it uses memory. Minimax kept only the current path, and this search keeps every state
# that it has visited.
#
# The table can be smaller still. If you rotate a board, or reflect it as in a mirror, its value
# does not change. Such boards are **symmetric** to each other. `tic_tac_toe.canonical` returns the
# same board for all of them, so we can use it as the key. Up to eight boards then share one entry,
# and the second cell below draws such a group. Will the table be eight times smaller?

# %% tags=["nbval-check-output"]
print_table_size(tic_tac_toe, key=tic_tac_toe.canonical)

# %%
one_key = tic_tac_toe.canonical("XO./.../...")
same_entry = [state for state in visit_counts if tic_tac_toe.canonical(state) == one_key]
draw(tic_tac_toe, same_entry, plies=0)

# %% [markdown]
# Almost: 5,478 has become 765. Notice that the eight boards in the picture are rotations and
# reflections of one board. They share one entry. Some entries are shared by fewer boards. For
# example, the empty board stays the same when you rotate or reflect it.
#
# A key may leave out anything that does not affect the value, and **it must keep everything that
# does**. If two states with different values share a key, the second gets the value of the
# first, and no error is raised.

# %% [markdown]
# > **You can stop here.** Save the notebook. When you come back, choose **Run > Run All Above
# > Selected Cell** on the next cell.

# %% [markdown]
# ## Nim
#
# In **Nim** there are several heaps of counters. On your turn you take one or more counters from a
# single heap. The player who takes the last counter wins. Here you move first, with heaps of 3, 4
# and 5, and you can win against any opponent. Can you find how? Heaps are counted from 0, so the
# button "2 from #1" takes two counters from the middle heap.

# %%
ml.board(Nim((3, 4, 5)), opponent="hard")

# %% [markdown] tags=["handout-only", "for:nim-key", "for:nim-move"]
# In **Nim** there are several heaps of counters. On your turn you take one or more from a single
# heap, and the player who takes the last counter wins.

# %% [markdown]
# ### Exercise: a key for Nim
#
# Nim has a symmetry: heaps of 3, 4, 5 are the same game as 5, 3, 4. Write `nim_key(state)`, the key
# under which a transposition table stores MAX's value of a state. States that differ only in the
# order of their heaps must get the same key, and states with different values must not. A state has
# `state.heaps`, a tuple of sizes, and `state.player`, who is to move.
#
# <details><summary>Hint</summary>
#
# Sort the heaps. Then decide whether the heaps alone are enough. In tic-tac-toe the board tells you
# whose turn it is. Do the heaps tell you that in Nim?
#
# </details>


# %% tags=["answer:nim-key"]
def nim_key(state):
    # BEGIN SOLUTION
    return tuple(sorted(state.heaps)), state.player
    # END SOLUTION


# %% tags=["check:nim-key"]
check("nim-key", nim_key)

# %% [markdown]
# One table can be used for many games of Nim. Here are all the games with three heaps of 1 to 7
# counters in which the first player *loses*. The sizes are also written in binary. Look for a
# pattern before you continue.

# %% tags=["nbval-check-output"]
from itertools import combinations_with_replacement


def print_lost_games():
    """Print the heaps of each game that the first player, who is MAX, loses."""
    table = {}
    for heaps in combinations_with_replacement(range(1, 8), 3):
        nim = Nim(heaps)
        if remembered_value(nim, nim.initial, table) == -1:
            print(heaps, " ", *(f"{size:03b}" for size in heaps))


print_lost_games()

# %% [markdown]
# In every row, each binary place (the 4s, the 2s and the 1s) has an even number of 1s. The
# **exclusive or**, or **xor**, of some numbers has a 1 in exactly those places where the number of
# 1s is odd. Python writes it as `^`. For example, 3 is 011 and 5 is 101, so `3 ^ 5` is 110, which
# is 6. And `3 ^ 5 ^ 6` is 0, like the xor of every row above.
#
# **With perfect play, the player to move loses exactly when the xor of the heaps is 0.** Charles
# Bouton proved this in 1901. Three facts show that a player who leaves an xor of 0 can do so again
# at every turn, and so takes the last counter.
#
# 1. With no counters left, the xor is 0, and the player to move has lost.
# 2. If the xor is 0, every move makes it something other than 0, because a move changes exactly one
#    heap.
# 3. If the xor is not 0, some move makes it 0. Find the highest place with an odd number of 1s, and
#    a heap that has a 1 there. That heap is larger than the xor of all the other heaps, so you can
#    take counters from it until the two are equal.
#
# With this rule, a program needs no table and no search.
#
# ### Exercise: perfect Nim, with no search
#
# With perfect play, the player to move loses exactly when the xor (`^`) of the heaps is 0. Write
# `nim_move(heaps)`, which takes a tuple of sizes and returns a winning move as `(heap, count)`:
# which heap, counted from 0, and how many counters to take. There may be any number of heaps, and
# they may be too large for a search. You may assume that a winning move exists.
#
# <details><summary>Hint</summary>
#
# Let `total` be the xor of all the heaps. Since `x ^ x` is 0, the xor of all the heaps *except* one
# of a given `size` is `total ^ size`. Look for a heap where that is less than `size`. Write
# `(total ^ size)` in parentheses, because Python calculates `-` before `^`.
#
# </details>


# %% tags=["answer:nim-move"]
def nim_move(heaps):
    # BEGIN SOLUTION
    total = 0
    for size in heaps:
        total ^= size
    heap = next(heap for heap, size in enumerate(heaps) if (total ^ size) < size)
    return heap, heaps[heap] - (total ^ heaps[heap])
    # END SOLUTION


# %% tags=["check:nim-move"]
check("nim-move", nim_move)

# %% [markdown]
# When it passes, go back to the Nim board, and use your function to beat the computer.
#
# ## Storing a bound
#
# Alpha-beta saves work, and so does a table. Can we combine them by storing every value that
# alpha-beta returns? In this tree the state S can be reached in two ways, so it is drawn twice. The
# picture shows alpha-beta with no table. What does it learn about S on each visit?

# %%
state_s = Node([5, 9], name="S")
draw(trace(ml.alphabeta, GameTree([[4, state_s], 6, [state_s, 7]])))

# %% [markdown]
# On the first visit β is 4, so the search reads the 5, makes a cut-off and returns 5. That means
# "at least 5". On the second visit it reads both leaves and finds the true value, 9. So D is worth
# 7, and the move to D is the best.
#
# Now suppose that we had stored "S is 5". D would seem to be worth 5, so MAX would move to C and
# get 6. Both the value and the move would be wrong. This bug is hard to find, because it needs a
# bound and a transposition at the same state, and most small test trees have no transpositions.
#
# To correct it, store the number together with its meaning: "at least" (a **lower bound**), "at
# most" (an **upper bound**) or "exactly". On a later visit, an exact value can always be returned.
# A lower bound can be returned only if it is β or more, and an upper bound only if it is α or less.
# "At least 5" is enough when β is 4. Under D, where β is ∞, S must be searched again.
#
# ### Exercise: what may be stored?
#
# Alpha-beta searches three different states, each with α = 3 and β = 8. It returns 5 for the first,
# 11 for the second and 3 for the third. Complete each claim about the true value with `"exactly"`,
# `"at least"` or `"at most"`.
#
# <details><summary>Hint</summary>
#
# A MAX node stops when it has found β or more. A MIN node stops when it has found α or less. How
# could the moves that they skipped change their values?
#
# </details>

# %% tags=["answer:stored-bounds"]
true_value_is = {
    "returns 5": "exactly",  # SOLUTION
    "returns 11": "at least",  # SOLUTION
    "returns 3": "at most",  # SOLUTION
}

# %% tags=["check:stored-bounds"]
check("stored-bounds", true_value_is)

# %% [markdown]
# ## Winning soonest
#
# The package's `solve` is alpha-beta with such a table, and it first tries the moves that are
# likely to be good. It also has a better tie-break than minimax. X is to move on the first board
# below, and can win immediately. The second board shows minimax's move, and the third shows the
# move of `solve`.

# %%
x_can_win = tic_tac_toe.parse("XXO/OX./O..")
after_each = [
    tic_tac_toe.result(x_can_win, search(tic_tac_toe, x_can_win)[1])
    for search in (ml.minimax, ml.solve)
]
draw(tic_tac_toe, [x_can_win, *after_each], plies=0)

# %% [markdown]
# Notice that only `solve` completes a line. Minimax's move is not a mistake, because X still wins
# on its next turn. To minimax all wins are worth 1, so it takes the first that it finds. Among
# moves of equal value, `solve` chooses by the length of the game. The winner prefers the shortest
# game. The loser prefers the longest, in which the opponent has more turns to make a mistake.
#
# Together these methods can solve positions in games that are much larger than tic-tac-toe. In
# **Connect Four** the players drop stones into columns, and four in a line wins. Below, `solve`
# plays both sides from the middle of a game. The first board is where it starts, with X to move,
# and the second is where it ends.

# %% tags=["nbval-check-output"]
from minimax_lessons import ConnectFour


def perfect_game(game, state):
    """The states from `state` to the end of the game, when `solve` plays both sides."""
    states = [state]
    while not game.is_terminal(states[-1]):
        _, move = ml.solve(game, states[-1])
        states.append(game.result(states[-1], move))
    return states


connect_four = ConnectFour()
middle_game = connect_four.initial
for column_played in [1, 3, 3, 3, 3, 5, 2, 5, 5, 0, 5, 4, 6, 5, 2, 1, 3, 2]:
    middle_game = connect_four.result(middle_game, column_played)

played = perfect_game(connect_four, middle_game)
print(f"X wins in {len(played) - 1} plies, against the longest defence.")

# %%
draw(connect_four, [played[0], played[-1]], plies=0)

# %% [markdown]
# Notice how many stones were added: `solve` proved the win 17 plies before it happened. But 18
# stones had already been played, and with fewer stones the search grows very fast. **This solver
# cannot solve the empty board of 7 columns and 6 rows in any reasonable time.** That game has about
# 4.5 trillion (4.5 × 10¹²) states, and our table holds half a million. The next lesson shows what
# to do when a game is too large to solve.
#
# ## How you did

# %%
tally(8)

# %% [markdown]
# ## Recap
#
# - Negamax gives each node its value for the player to move, so that both players maximise. It
#   needs a zero-sum game in which the players take turns.
# - With a transposition table, each state is solved once. For tic-tac-toe that is 5,478 states in
#   place of 549,946 nodes, or 765 states with symmetry.
# - A key must keep everything that affects the value, including whose turn it is.
# - A value *v* that alpha-beta returns is sure to be exact only if α < *v* < β. Store any other
#   value as a bound.
# - Among equal values, prefer the soonest win and the latest loss.
#
# **Challenge.** Add alpha-beta to `my_negamax`. Why is the child's window `(-beta, -alpha)`? Then
# add a table that stores every returned value. Solve all the tic-tac-toe states in `visit_counts`
# with one shared table, and count the wrong values. Then store bounds as bounds, and check that the
# count is 0.
#
# **Further reading.** Donald Knuth and Ronald Moore, "An Analysis of Alpha-Beta Pruning" (1975),
# develops alpha-beta in the negamax form. Charles Bouton, "Nim, a Game with a Complete Mathematical
# Theory" (1901), is short and needs only binary numbers. Pascal Pons's online tutorial,
# "Solving Connect 4: how to build a perfect AI", adds one technique at a time to a solver in C++.
#
# **Next:** [09 · Imperfect decisions](09_imperfect_decisions.ipynb)
