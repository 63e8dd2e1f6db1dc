# %% [markdown]
# # 08 · Negamax and memory
#
# **When minimax searches tic-tac-toe from the empty board, how many times does it solve the
# position below?** Once? Twice? Make a guess before you read on.

# %%
from math import inf

from minimax_lessons import MAX, GameTree, TicTacToe, board, check, diagnose, draw, tally, trace

game = TicTacToe()
position = game.parse("XOX/.../OXO")
draw(game, position, plies=0)

# %% [markdown]
# Minimax visits every node of the game tree, so we can find out by walking the tree and counting.

# %% tags=["nbval-check-output"]
from collections import Counter


def every_node(game, state):
    """The state at each node of the game tree, one at a time, repeats and all."""
    yield state
    for action in game.actions(state):
        yield from every_node(game, game.result(state, action))


visits = Counter(every_node(game, game.initial))
print(f"This position is solved {visits[position]} times.")
print(f"The tree has {visits.total():,} nodes, but only {len(visits):,} different states.")

# %% [markdown]
# X's three marks can be played in 6 orders, and so can O's, which makes 36 ways to arrive. Each
# time, minimax starts afresh. Over the whole game, 99% of its visits are to states that it has
# already solved.
#
# This lesson is about not doing things twice. First you will fold MAX's code and MIN's code into
# one. Then you will give a search a memory, use it to discover the secret of a very old game, and
# see why memory and alpha-beta must be combined with care.
#
# ## One rule for both players
#
# Until now every value has been MAX's, and MIN has had its own rule, with `min` for `max`. But MIN
# would not describe itself like that. It would say: "I am maximising too. It is just that a
# position worth 3 to you is worth −3 to me."
#
# So let each node hold its value **for the player who is to move there**. A child's value then
# belongs to the opponent, and we negate it to see it from our side. One rule serves everywhere:
#
# > **A node is worth the largest of its children's values, each negated.**
#
# This is **negamax**. Try it on the two-ply tree of lesson 02. Its leaves keep their signs, since
# after two plies it would be MAX's turn again.
#
# | Node | To move | Children | Negated | Negamax's value | Minimax's value |
# |:--|:--|:--|:--|--:|--:|
# | B | MIN | 3, 12, 8 | −3, −12, −8 | −3 | 3 |
# | C | MIN | 2, 4, 6 | −2, −4, −6 | −2 | 2 |
# | D | MIN | 14, 5, 2 | −14, −5, −2 | −2 | 2 |
# | A | MAX | −3, −2, −2 | 3, 2, 2 | 3 | 3 |
#
# The next tree is less tidy. Its leaves show MAX's payoffs, as always, but notice that they lie at
# different depths.

# %% tags=["handout-only", "for:all"]
from math import inf

from minimax_lessons import MAX, GameTree, draw

# %% tags=["for:negamax-by-hand"]
draw(GameTree([[7, [2, 5]], [-3, 6], 4]))

# %% [markdown]
# ### Exercise: negamax by hand
#
# The leaves of the tree above show MAX's payoffs. Give negamax's value for each node that is
# listed: its value for the player to move there. At a leaf, that is the player whose turn it would
# have been.
#
# <details><summary>Hint</summary>
#
# MAX has just moved to D, so D is valued for MIN. The same goes for I and J.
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
# Negamax visits exactly the nodes that minimax does. It is shorter, not faster, and many chess
# programs are written this way so that each improvement needs making only once. But its one minus
# sign makes two claims, and both can be false.
#
# **First, that your payoff is minus mine.** Chess scores a win, a draw and a loss as 1, ½ and 0,
# which is constant-sum but not zero-sum. The first tree below is scored like that. Each leaf shows
# MAX's payoff, and MIN gets the rest of the point. MAX can take a draw at B, or go to C and lose.
#
# **Second, that the child belongs to my opponent.** In dots and boxes, finishing a box earns you an
# extra turn. In the second tree both triangles point up, because MAX moves twice. (A `Node` lets us
# say more about a node than a list can, such as who moves there.)
#
# The thick lines are minimax's choices. What will negamax choose in each tree?

# %%
from IPython.display import display

from minimax_lessons import Node, minimax

chess_scores = GameTree([(0.5, 0.5), [(0, 1), (1, 0)]])
extra_turn = GameTree([Node([1, 9], player=MAX), 5])
display(draw(trace(minimax, chess_scores)), draw(trace(minimax, extra_turn)))

# %% [markdown]
# In the first, negamax values B at ½ for MIN, and so at −½ for MAX. It values C at 0. Since 0 is
# more than −½, it chooses to lose. In the second, it finds that B is worth 9, takes that to be the
# opponent's 9, and settles for 5. Once your `my_negamax` has passed, the next cell tries it on both
# trees. Expect it to fall into both traps, as the textbook version does, without any warning.
#
# The cell also shows the package's `negamax`, which is safe from both. It passes MAX's value
# up the tree, and turns the sign only while it compares, according to who is really to move. So,
# **unlike yours, it returns MAX's value**, as our other searches do.

# %%
from minimax_lessons import negamax, show_source

if diagnose("negamax", my_negamax).status == "passed":
    for name, tree in ("chess scores", chess_scores), ("extra turn", extra_turn):
        print(f"{name}: yours {my_negamax(tree, tree.initial)}, ours {negamax(tree, tree.initial)}")
else:
    print("Run this again when my_negamax has passed its check.")

show_source(negamax)

# %% [markdown]
# ## Remembering
#
# Now for the repeated work. When different orders of moves lead to the same state, we call it a
# **transposition**. Here is the rest of the game from our opening position, with each state drawn
# only once. Notice that two lines lead into each of the bottom boards.

# %%
draw(game, position, merge=True)

# %% [markdown]
# The value of a state does not depend on how we got there. So we can keep each value in a
# dictionary, called a **transposition table**, and look there before we search. This is why our
# states are immutable: they have to serve as keys. (The `key` option will be useful in a moment.)
#
# How many entries will the table hold when tic-tac-toe is solved?


# %% tags=["nbval-check-output"]
def remembered_value(game, state, table, key=lambda state: state):
    """MAX's value of a state. Whatever is in the table is never worked out again."""
    entry = key(state)
    if entry not in table:
        if game.is_terminal(state):
            table[entry] = game.utility(state, MAX)
        else:
            best = max if game.to_move(state) == MAX else min
            children = (game.result(state, action) for action in game.actions(state))
            table[entry] = best(remembered_value(game, child, table, key) for child in children)
    return table[entry]


table = {}
value = remembered_value(game, game.initial, table)
print(f"The value is {value}, after solving {len(table):,} states.")

# %% [markdown]
# One for each state: 5,478 positions solved in place of 549,946. We have paid for time with space.
# Minimax kept only one line of play in memory, and this keeps everything that it has ever seen.
#
# We can do better still. Turn a board round, or look at it in a mirror, and its value cannot
# change. `game.canonical` picks one board to stand for all such images, so we can use that as the
# key. A board has up to eight images. Will the table shrink by a factor of eight?

# %%
table = {}
value = remembered_value(game, game.initial, table, key=game.canonical)
print(f"The value is {value}, after solving {len(table):,} states.")

images = [state for state in visits if game.canonical(state) == game.canonical("XO./.../...")]
draw(game, images, plies=0)

# %% [markdown]
# Nearly: 5,478 has become 765. The eight boards in the picture now share one entry, but a board
# that is its own mirror image has fewer partners.
#
# A key may leave out anything that does not affect the value, and **it must keep everything that
# does**. If two states with different values share a key, the second silently gets the value of
# the first.
#
# ## Nim
#
# In **Nim** there are several heaps of counters. On your turn you take as many as you like, but at
# least one, from a single heap. Whoever takes the last counter wins. You move first here, with
# heaps of 3, 4 and 5, and you can force a win. Can you find it? The button "2 from #1" takes two
# counters from the middle heap.

# %%
from minimax_lessons import Nim

board(Nim((3, 4, 5)), opponent="hard")

# %% [markdown] tags=["handout-only", "for:nim-key", "for:nim-move"]
# In **Nim** there are several heaps of counters. On your turn you take one or more from a single
# heap, and whoever takes the last counter wins.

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
# Put the heaps in order. Then ask yourself whether the heaps alone are enough. In tic-tac-toe the
# board tells you whose turn it is. Does it here?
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
# With a table we can solve a whole family of games at once. Here are all the ways to set out three
# heaps of 1 to 7 counters so that the first player *loses*, with the sizes also written in binary.
# Look for a pattern before you read on.

# %% tags=["nbval-check-output"]
from itertools import combinations_with_replacement

table = {}
for heaps in combinations_with_replacement(range(1, 8), 3):
    nim = Nim(heaps)
    if remembered_value(nim, nim.initial, table) == -1:
        print(heaps, " ", *(f"{size:03b}" for size in heaps))

# %% [markdown]
# In every row, each binary place holds an even number of 1s. The **exclusive or**, or **xor**, of
# some numbers has a 1 in just those places where the count is odd. Python writes it `^`. So `3 ^
# 5`, which is 011 with 101, makes 110, or 6. And `3 ^ 5 ^ 6` is 0, as is the xor of every row
# above.
#
# **The player to move loses exactly when the xor of the heaps is 0.** Charles Bouton proved it in
# 1901. Three facts show that whoever hands over an xor of 0 can do so at every turn, until the
# counters run out.
#
# 1. With no counters left the xor is 0, and the player to move has lost.
# 2. If the xor is 0, every move spoils it, because a move changes just one heap.
# 3. If the xor is not 0, some move makes it 0. Find the highest place with an odd number of 1s,
#    and a heap that has a 1 there. That heap is larger than the xor of all the others, so it can be
#    cut down to match them.
#
# A table remembers values one by one. A rule like this replaces both the table and the search.
#
# ### Exercise: perfect Nim, with no search
#
# The player to move loses exactly when the xor (`^`) of the heaps is 0. Write `nim_move(heaps)`,
# which returns a winning move as `(heap, count)`: which heap, counted from 0, and how many counters
# to take. There may be any number of heaps, too large to search, and you may assume that a win
# exists.
#
# <details><summary>Hint</summary>
#
# Let `total` be the xor of all the heaps. Since `x ^ x` is 0, the xor of all the heaps *except* one
# of a given `size` is `total ^ size`. Look for a heap where that is less than `size`. Keep `(total
# ^ size)` in brackets, because Python does `-` before `^`.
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
# Once it passes, go back and beat the computer.
#
# ## Remembering a bound
#
# Alpha-beta saves work, and so does a table. It is tempting to combine them by storing whatever
# alpha-beta returns. In this tree the state S can be reached in two ways, so it is drawn twice. The
# picture shows alpha-beta with no table. What does it find out about S on each visit?

# %%
from minimax_lessons import alphabeta

shared = Node([5, 9], name="S")
draw(trace(alphabeta, GameTree([[4, shared], 6, [shared, 7]])))

# %% [markdown]
# On the first visit MIN already has 4, so one look at the 5 is enough, and the search returns 5.
# That means "at least 5". On the second visit it reads on and finds the true value, 9. So D is
# worth 7, and is the best move.
#
# Now suppose that we had stored "S is 5". D would seem to be worth 5, and MAX would play to C and
# get 6: the wrong value and the wrong move. This bug is hard to find, because it needs a cut-off
# and a transposition at the same state, and most small test trees have no transpositions at all.
#
# The repair is to store what we really know: a lower bound, an upper bound, or the exact value. A
# stored bound may end a later visit only if it would cause a cut-off there too. "At least 5" is
# enough when β is 4, but under D, where β is ∞, S must be searched again.
#
# ### Exercise: what may be stored?
#
# Alpha-beta searches three different states, each with α = 3 and β = 8. It returns 5 for the first,
# 11 for the second and 3 for the third. Complete each claim about the true value with `"exactly"`,
# `"at least"` or `"at most"`.
#
# <details><summary>Hint</summary>
#
# A MAX node stops looking once it has found β or more. A MIN node stops once it has found α or
# less. What might the moves that they skipped have held?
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
# The package's `solve` is alpha-beta with such a table, and with promising moves tried first. It
# also cures an odd habit. X is to move on the first board below, and can win on the spot. The
# second board shows minimax's move, and the third shows the move that `solve` makes.

# %%
from minimax_lessons import solve

won = game.parse("XXO/OX./O..")
moves = [search(game, won)[1] for search in (minimax, solve)]
draw(game, [won, *(game.result(won, move) for move in moves)], plies=0)

# %% [markdown]
# Minimax has not blundered, for X still wins. To minimax all wins are worth 1, so it takes the
# first that it finds. `solve` breaks ties by the length of the game: the winner wants it short, and
# the loser wants it long, which gives the opponent the most chances to go wrong.
#
# Together these ideas reach well beyond tic-tac-toe. In **Connect Four** the players drop stones
# into columns, and four in a line wins. Below, `solve` plays both sides from the middle of a game.
# The first board is where it starts, with X to move, and the second is where it ends.

# %%
from minimax_lessons import ConnectFour

connect_four = ConnectFour()
line = [connect_four.parse("244446366165763243")]  # the columns played so far, counted from 1
while not connect_four.is_terminal(line[-1]):
    value, column = solve(connect_four, line[-1])
    line.append(connect_four.result(line[-1], column))

print(f"X wins in {len(line) - 1} plies, against the longest defence.")
draw(connect_four, [line[0], line[-1]], plies=0)

# %% [markdown]
# Notice how far off the win was when `solve` first proved it. Yet 18 stones had already been
# played, and the search grows very fast as we take stones back. **Solving the empty board
# of 7 columns and 6 rows is out of this solver's reach.** That game has about 4.5 trillion states,
# and our table holds half a million. What to do then is the subject of the next lesson.
#
# ## How you did

# %%
tally(8)

# %% [markdown]
# ## Recap
#
# - Negamax values each node for its mover, so that both players maximise. The textbook form needs
#   zero-sum payoffs and turns that alternate.
# - A transposition table solves each state once. Tic-tac-toe falls from 549,946 nodes to 5,478
#   states, and with symmetry to 765.
# - A key must keep everything that affects the value, including whose turn it is.
# - Alpha-beta's answer is exact only if it lies strictly inside the window. Store a bound as a
#   bound.
# - Among equal values, prefer the soonest win and the latest loss.
#
# **Challenge.** Add alpha-beta to `my_negamax`. The child's window is `(-beta, -alpha)`: why? Then
# add a table that stores whatever is returned, and count the tic-tac-toe states in `visits` that it
# gets wrong when one table serves them all. Store bounds as bounds, and bring that count to 0.
#
# **Further reading.** Donald Knuth and Ronald Moore, "An Analysis of Alpha-Beta Pruning" (1975),
# develops alpha-beta in the negamax form. Charles Bouton, "Nim, a Game with a Complete Mathematical
# Theory" (1901), is short and needs nothing beyond binary numbers. Pascal Pons's online tutorial,
# "Solving Connect 4: how to build a perfect AI", adds one technique at a time to a solver in C++.
#
# **Next:** [09 · Imperfect decisions](09_imperfect_decisions.ipynb)
