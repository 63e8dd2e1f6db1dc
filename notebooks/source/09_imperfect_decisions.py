# %% [markdown]
# # 09 · Imperfect decisions
#
# **You are X in this game of Connect Four. Where do you drop your stone?**
#
# Four in a line wins, whether across, up or diagonally. We number the columns 0 to 6, from the
# left. Click one, and play on for a few turns. Four of the seven columns lose very quickly.

# %%
from math import inf

from minimax_lessons import MAX, MIN, ConnectFour, board, check, diagnose, draw, tally, trace

game = ConnectFour()
puzzle = game.parse("244522")  # The columns played. `parse` counts from 1, but actions from 0.
board(game, puzzle, opponent="medium")

# %% [markdown]
# Whatever you chose, you did not follow every line to the end of the game. Nor did your opponent.
# Connect Four has about 4.5 trillion states, and solving the empty board of 7 columns and 6 rows is
# out of reach for our `solve`. It has been done: in 1988 James Allen and Victor Allis each showed
# that the first player wins. But they used programs built for that one game, and for chess nobody
# has managed it at all.
#
# So we do what people do: look a little way ahead, and judge the positions that we see there. By
# the end of this lesson you will have built a Connect Four player that way, measured its strength,
# and seen how it can be fooled.
#
# ## Stop early, and guess
#
# We make two changes to minimax.
#
# 1. A **cut-off test** stops the search after a fixed number of plies. The states where it stops
#    form its **horizon**. (This has nothing to do with alpha-beta's cut-offs, which lose nothing.)
# 2. An **evaluation function**, `evaluate(state, player)`, guesses what a state on the horizon is
#    worth. A utility is a fact, given by the rules. An evaluation is only an opinion.

# %% [markdown] tags=["for:cut-off-by-hand"]
# Here is a game that is small enough to see whole. Suppose that we cannot, and that a glance at
# each inner node gives us these guesses of its value for MAX.
#
# | Node | B | C | D | E | F | G |
# |:--|--:|--:|--:|--:|--:|--:|
# | Guess | 2 | 6 | 4 | 1 | 3 | 7 |

# %% tags=["for:cut-off-by-hand"]
from minimax_lessons import GameTree, draw

tree = GameTree([[[5, 2], [0, 8]], [[4, 1], [9, 6]]])
draw(tree)

# %% [markdown]
# `depth_limited` makes a new, shorter game out of an old one. It ends at the horizon and pays out
# the guesses there, so every search that we already have can play it. Which move will a search of
# one ply choose?

# %%
from minimax_lessons import depth_limited, minimax


def guessing(guesses):
    """An evaluation function that looks up MAX's value by the name of the node."""
    return lambda state, player: guesses[str(state)] * (1 if player == MAX else -1)


glance = guessing({"B": 2, "C": 6, "D": 4, "E": 1, "F": 3, "G": 7})
draw(trace(minimax, depth_limited(tree, tree.initial, 1, glance)))

# %% [markdown]
# The dashed boxes are the horizon. Notice that their guesses are backed up exactly as if they were
# utilities. The 6 at the root looks as solid as any minimax value, but it promises nothing.
#
# ### Exercise: move the horizon
#
# What value does the root get from a depth-limited minimax search of two plies, and from one of
# three?
#
# <details><summary>Hint</summary>
#
# Two plies are one turn by MAX and one by MIN. The guesses for B and C are then not used at all.
# After three plies the game is over, so there is nothing to guess.
#
# </details>

# %% tags=["answer:cut-off-by-hand"]
root_value = {
    "2 plies": 3,  # SOLUTION
    "3 plies": 5,  # SOLUTION
}

# %% tags=["check:cut-off-by-hand"]
check("cut-off-by-hand", root_value)

# %% tags=["handout-only", "for:depth-limited"]
from math import inf

from minimax_lessons import MAX, MIN, GameTree

# %% [markdown] tags=["handout-only", "for:depth-limited"]
# A game has six parts: `game.initial`, `game.to_move(state)`, `game.actions(state)`,
# `game.result(state, action)`, `game.is_terminal(state)` and `game.utility(state, player)`. The
# players are `MAX` and `MIN`. `evaluate(state, player)` guesses what an unfinished game is worth to
# a player. The states where a search stops and guesses are its **horizon**.

# %% [markdown]
# ### Exercise: write the cut-off yourself
#
# Most programs build the cut-off into the search. Write
# `my_depth_limited(game, state, plies, evaluate)`, without using the package's `depth_limited`.
# Like minimax it returns `(value, move)`, and the value is MAX's, whoever is to move. It looks
# `plies` plies ahead, so with `plies=1` it evaluates the children of `state`. A finished game is
# worth its utility, wherever it lies. The move is `None` at a finished game and on the horizon.
#
# <details><summary>Hint</summary>
#
# Start from minimax. Let `plies` mean the plies that are left, so that each call passes on one
# fewer. There are now two base cases. Which must come first, if a game ends right on the horizon?
#
# </details>


# %% tags=["answer:depth-limited"]
def my_depth_limited(game, state, plies, evaluate):
    # BEGIN SOLUTION
    if game.is_terminal(state):
        return game.utility(state, MAX), None
    if plies == 0:
        return evaluate(state, MAX), None
    player = game.to_move(state)
    best, move = -inf if player == MAX else inf, None
    for action in game.actions(state):
        v, _ = my_depth_limited(game, game.result(state, action), plies - 1, evaluate)
        if (player == MAX and v > best) or (player == MIN and v < best):
            best, move = v, action
    return best, move
    # END SOLUTION


# %% tags=["check:depth-limited"]
check("depth-limited", my_depth_limited)

# %% [markdown]
# ## What makes a good guess?
#
# An evaluation is built from **features**: things that are quick to count, and that tend to go with
# winning. Chess players count a pawn as 1, a knight or bishop as 3, a rook as 5 and a queen as 9.
# In Connect Four, every horizontal or diagonal line uses the middle column, so a first try is to
# count who has more stones there.
#
# `looking_ahead` turns a depth and an evaluation into a player. Let us give ours an easy test. X is
# to move, with three stones stacked in the middle. What will it play? (`game.state_grid` gives the
# board as rows of marks, the top row first.)

# %%
from minimax_lessons import alphabeta


def looking_ahead(plies, evaluate):
    """A player that searches `plies` plies with alpha-beta."""

    def player(game, state):
        near = depth_limited(game, state, plies, evaluate)
        value, move = alphabeta(near, near.initial)
        for action in game.actions(state):  # A win now and a win later are equal. Prefer now.
            after = game.result(state, action)
            if game.is_terminal(after) and game.utility(after, MAX) == value:
                return value, action
        return value, move

    return player


def middle_lead(state, player):
    """How many more stones the player has in the middle column than the opponent."""
    middle = [row[3] for row in game.state_grid(state)]
    lead = middle.count("X") - middle.count("O")
    return lead if player == MAX else -lead


stacked = game.parse("44464546")
value, column = looking_ahead(2, middle_lead)(game, stacked)
print(f"It plays column {column}, for a value of {value}.")
draw(game, [stacked, game.result(stacked, column)], plies=0)

# %% [markdown]
# The second board shows its move. It saw the win and turned it down! A win is worth 1, and it would
# rather have a lead in the middle that it scores as 2. **A guess must always lie strictly between a
# loss and a win.** The middle column has six cells, so dividing by 7 is enough.

# %% tags=["nbval-check-output"]
repaired = looking_ahead(2, lambda state, player: middle_lead(state, player) / 7)
value, column = repaired(game, stacked)
print(f"It plays column {column}, for a value of {value}.")

# %% [markdown]
# Now it takes the win, and yet dividing changed none of its opinions about unfinished games.
# Minimax only ever compares values, so what matters is their order, and not their size.
#
# A better feature looks at the whole board. There are 69 lines of four cells, and for each of them
# `game.line_counts(state, player)` gives a pair: the player's stones in it, and the opponent's. A
# line that holds both kinds is dead, since nobody can complete it. A line with only one kind is
# still **open** for that player. Here are the open lines of the position that began this lesson.

# %% tags=["nbval-check-output"]
lines = list(game.line_counts(puzzle, MAX))
print(len(lines), "lines in all")
for stones in 1, 2, 3:
    print(f"Open with {stones}: X has {lines.count((stones, 0))}, O has {lines.count((0, stones))}")

# %% tags=["handout-only", "for:connect-four-evaluation"]
from minimax_lessons import MAX, MIN, ConnectFour

game = ConnectFour()

# %% [markdown] tags=["handout-only", "for:connect-four-evaluation"]
# An evaluation function guesses what a state is worth to a player, who is `MAX` (X) or `MIN` (O).
# The board has 69 lines of four cells. For each, `game.line_counts(state, player)` gives a pair:
# the player's stones in it, and the opponent's. A line with only one player's stones is **open**
# for that player. `game.state_grid(state)` gives the board as rows of `"X"`, `"O"` and `" "`, the
# top row first.

# %% [markdown]
# ### Exercise: your own evaluation
#
# Write `my_evaluation(state, player)` for unfinished games of Connect Four. You may use
# `game.line_counts`, `game.state_grid`, or both. There is no one right answer, so the check asks
# only for what any sensible evaluation does.
#
# 1. It gives a number strictly between −1 and 1, and the same number each time.
# 2. It is zero-sum: the score for O is minus the score for X.
# 3. It gives a board and its mirror image the same score.
# 4. It favours a player who is far ahead, even when the middle column is level.
#
# <details><summary>Hint</summary>
#
# Add points for each of the player's open lines, and subtract as many for each of the opponent's.
# Three stones in one line should count for much more than one stone in each of three.
#
# </details>
#
# <details><summary>Another hint</summary>
#
# `score / (abs(score) + 100)` squeezes any score between −1 and 1, and keeps the order.
#
# </details>


# %% tags=["answer:connect-four-evaluation"]
def my_evaluation(state, player):
    # BEGIN SOLUTION
    score = 0
    for mine, theirs in game.line_counts(state, player):
        if mine == 0 or theirs == 0:
            score += mine**3 - theirs**3
    return score / (abs(score) + 100)
    # END SOLUTION


# %% tags=["check:connect-four-evaluation"]
check("connect-four-evaluation", my_evaluation)

# %% [markdown]
# Once it passes, play against your own opinions, backed by four plies of search. Can you beat them?


# %%
def my_player(game, state):
    return looking_ahead(4, my_evaluation)(game, state)


board(game, opponent=my_player)

# %% [markdown]
# ## How strong is it?
#
# One game proves little, so we hold a `tournament`. It plays each opening twice, with the seats
# swapped. These players always answer a position in the same way, so the first four plies are made
# at random, or we would see the same game again and again.
#
# Our yardstick searches two plies with `game.estimate_utility`, the package's own evaluation, which
# counts open lines. Once yours has passed its check, this cell matches the two at equal depth.

# %%
from minimax_lessons import tournament

yardstick = looking_ahead(2, game.estimate_utility)

if diagnose("connect-four-evaluation", my_evaluation).status == "passed":
    players = {"yours": looking_ahead(2, my_evaluation), "yardstick": yardstick}
    print(tournament(game, players, games=40, opening_plies=4))
else:
    print("Run this again when my_evaluation has passed its check.")

# %% [markdown]
# The score is the points won per game. But read the **95% interval** beside it first. That is the
# range of long-run scores that could easily have given this result, and if it includes 0.50, these
# games have not shown which player is better.
#
# Which matters more, seeing further or judging better? We will send two families of players against
# the yardstick, at depths from 1 to 4. One counts open lines. The other calls every unfinished game
# level, so it knows only the wins and losses that it can see. Predict: are four plies with no
# judgement a match for two plies with some? The cell plays 320 games, so give it a little time.

# %%
import matplotlib.pyplot as plt

from minimax_lessons import show_chart


def standing(plies, evaluate):
    players = {"challenger": looking_ahead(plies, evaluate), "yardstick": yardstick}
    return tournament(game, players, games=40, opening_plies=4)["challenger"]


depths = [1, 2, 3, 4]
families = [("open lines", game.estimate_utility, "o-"), ("no judgement", lambda *_: 0, "s--")]
_, axes = plt.subplots(figsize=(6.5, 3.6), layout="constrained")
for name, evaluate, style in families:
    rows = [standing(plies, evaluate) for plies in depths]
    errors = [[row.score - row.low for row in rows], [row.high - row.score for row in rows]]
    axes.errorbar(depths, [row.score for row in rows], errors, fmt=style, capsize=4, label=name)
axes.axhline(0.5, color="grey", linestyle=":", label="level with the yardstick")
axes.set(xlabel="Plies searched", ylabel="Points per game", xticks=depths, ylim=(-0.03, 1))
axes.legend(loc="upper left")
show_chart("Score against plies searched. Counting open lines beats no judgement at each depth.")

# %% [markdown]
# The chart shows each player's score over 40 games, with its 95% interval. Notice that the solid
# line stays above the dashed one: four plies with no judgement lose heavily to two plies with some.
# Depth helps too: on the solid line, three plies are clearly better than one. But the intervals for
# two, three and four plies overlap, and it would take many more games to rank those.
#
# ## The horizon effect
#
# Let us go back to the puzzle, and ask the package's evaluation for its move at each depth. O has
# two stones side by side on the bottom row, with room at both ends. How many plies does X need to
# see the danger?

# %% tags=["nbval-check-output"]
print("plies  column  value   nodes")
for plies in range(1, 7):
    search = trace(alphabeta, depth_limited(game, puzzle, plies, game.estimate_utility))
    print(f"{plies:5}  {search.move:6}  {search.value:5.2f}  {len(search):6,}")

# %% [markdown]
# Four. Up to three plies it is happy with column 4, which loses. X plays there, O makes three in a
# row with both ends free, X blocks one end, and O wins at the other. That win is the fourth ply,
# and a search knows nothing of what lies even one ply past its horizon. Only columns 2, 5 and 6
# stop it.
#
# Notice also that the value swings. After an odd number of plies X has one more stone on the board
# than O, and things look rosy. So compare values only between searches of the same depth.
#
# It gets worse. A search can *push* bad news over its horizon, and pay to do it. In this sketch of
# a chess game, values count material, and MAX's rook, worth 5, is trapped. MAX can wait for the
# blow, or first give check with a pawn, which is worth 1. A check must be answered at once, and
# MIN does so by taking the pawn. Here is the whole story.

# %%
from minimax_lessons import Node

rook_now = Node([-5], moves=["takes rook"])
rook_later = Node([-6], moves=["takes rook"])
pawn_first = Node([Node([rook_later], moves=["waits"])], moves=["takes pawn"])
trapped = GameTree(Node([rook_now, pawn_first], moves=["waits", "gives check"]))
draw(trace(minimax, trapped))

# %% [markdown]
# The rook is lost either way, so giving check merely throws away a pawn. What will a search of two
# plies do, if it evaluates by counting the material lost so far?

# %%
material = guessing({"B": 0, "C": 0, "E": -1, "F": -1})
draw(trace(minimax, depth_limited(trapped, trapped.initial, 2, material)))

# %% [markdown] tags=["task:horizon-plies"]
# ### Exercise: the horizon effect
#
# In a game of chess MAX is to move, and MAX's rook, worth 5, is trapped. If MAX waits, MIN takes it
# on the next ply. MAX can instead give check with a pawn, worth 1. MIN must answer by taking the
# pawn, and the rook is still trapped. MAX has **three** pawns, each of which can give one such
# check.
#
# A depth-limited search evaluates a state by the material lost so far. What is the smallest depth,
# in plies, at which it finds that giving check is worse than waiting?
#
# <details><summary>Hint</summary>
#
# The search is fooled as long as even one line keeps the rook on the board up to the horizon.
# Losing three pawns still looks better than losing a rook.
#
# </details>

# %% [markdown]
# It gives up the pawn, and believes that it has saved the rook. This is the **horizon effect**: a
# loss that cannot be avoided is delayed until it is out of sight, and the delay is taken for an
# escape.
#
# ### Exercise: would a deeper search cure it?
#
# Four plies would see through that trick. But suppose that MAX has **three** pawns, each of which
# can give one such check and be taken. What is the smallest depth, in plies, at which the search
# finds that giving check is worse than waiting?
#
# <details><summary>Hint</summary>
#
# The search is fooled as long as even one line keeps the rook on the board up to the horizon.
# Losing three pawns still looks better than losing a rook.
#
# </details>

# %% tags=["answer:horizon-plies"]
plies_needed = 8  # SOLUTION

# %% tags=["check:horizon-plies"]
check("horizon-plies", plies_needed)

# %% [markdown]
# More depth only moves the horizon. A better defence is to choose *where* to stop. A position is
# **quiet** if nothing drastic is about to happen, and a **quiescence search** goes on past the
# horizon, following only captures or forced moves, until it reaches one. In the last picture it
# would not trust the −1 while a rook was about to be taken. This helps a great deal, though no
# search that stops short of the end is ever quite safe.
#
# ## Playing against the clock
#
# How deep should we search? A real player has a time limit, and the same depth may take a moment in
# one position and a minute in another. If a depth-first search is stopped halfway, some moves are
# still untried.
#
# **Iterative deepening** searches one ply, then starts again and searches two, then three, and so
# on. When time runs out, it abandons the search in hand, and plays the move from the last one that
# finished. So it always has a move ready. But how much does starting again waste?
#
# ### Exercise: the price of starting again
#
# Suppose that there are always 7 moves, that no game ends, and that we use plain minimax. A search
# of four plies evaluates 7 × 7 × 7 × 7 = 2,401 states. How many states are evaluated in all by
# iterative deepening, with searches of one, two, three and four plies? Guess first, and then work
# it out.
#
# <details><summary>Hint</summary>
#
# Each search evaluates only the states on its own horizon. There are four numbers to add.
#
# </details>

# %% tags=["answer:deepening-cost"]
states_evaluated = 7 + 7**2 + 7**3 + 7**4  # SOLUTION

# %% tags=["check:deepening-cost"]
check("deepening-cost", states_evaluated)

# %% [markdown]
# Most of a tree is in its last level, so the earlier searches cost little. Strong programs even
# gain from them: they try the last search's best move first, and as lesson 07 showed, a good first
# move makes alpha-beta much faster.
#
# `iterative_deepening` takes a budget of `seconds`, of `nodes`, or both. We use nodes here, so that
# your results match ours on any computer. From the table of depths above, can you tell which of
# these budgets will be enough to avoid column 4?

# %% tags=["nbval-check-output"]
from minimax_lessons import iterative_deepening

for nodes in 10, 100, 1_000, 10_000:
    value, column = iterative_deepening(game, puzzle, game.estimate_utility, nodes=nodes)
    print(f"{nodes:6,} nodes: column {column}, value {value:5.2f}")

# %% [markdown]
# Each answer is a row of that table: the deepest one that the budget could pay for, along with all
# the rows before it.
#
# You now know how the board's opponents work. All three guess with `game.estimate_utility`.
#
# | Opponent | How it chooses |
# |:--|:--|
# | `easy` | It searches one ply. |
# | `medium` | It searches four plies. |
# | `hard` | It tries `solve` for 0.8 seconds. If that is not enough, it deepens for 0.8 more. |
#
# So `hard` guesses in the opening and becomes perfect towards the end. Choose it for O on either
# board above, tick **Show values**, and watch the guesses, marked ≈, give way to certainties.
#
# ## How you did

# %%
tally(9)

# %% [markdown]
# ## Recap
#
# - When the end is out of sight, stop at a horizon and back up guesses. The guarantees of minimax
#   no longer hold.
# - Depth is counted in plies, and a finished game keeps its utility, even on the horizon.
# - An evaluation should be quick, should rank states as their true values would, and must never
#   rate a guess as highly as a win.
# - Strength comes from both judgement and depth. It takes many games to measure it.
# - A search may pay to push a loss over its horizon. Try to evaluate only quiet positions.
# - Iterative deepening always has a move ready, for little extra work.
#
# **Challenge.** Give your player a quiescence search. At the horizon, if the mover can win at once,
# score the win. If the mover must block, play the block and look again. Does a search of two plies
# now solve the puzzle? Does it beat the yardstick by more than luck, over 200 games?
#
# **Further reading.** Claude Shannon, "Programming a Computer for Playing Chess" (1950), sets out
# evaluation functions and the need for quiet positions. Hans Berliner, "Some Necessary Conditions
# for a Master Chess Program" (1973), examines the horizon effect. Victor Allis's master's thesis,
# *A Knowledge-based Approach of Connect-Four* (1988), is full of ideas for a better evaluation.
#
# **Next:** [10 · Chance](10_chance.ipynb)
