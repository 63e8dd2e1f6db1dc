# %% [markdown]
# # 09 · Imperfect decisions
#
# **You are X in this game of Connect Four. Where do you drop your stone?**
#
# *About 100 minutes, in two sittings.*
#
# Four stones in a line win. The line may be horizontal, vertical or diagonal. The columns are
# numbered 0 to 6, from the left. Click one, and play a few more turns. Four of the seven columns
# lose within four plies.

# %%
from math import inf

from minimax_lessons import MAX, MIN, ConnectFour, board, check, diagnose, draw, tally, trace

game = ConnectFour()


def after_columns(*columns):
    """The state after X and O take turns to play these columns."""
    state = game.initial
    for column in columns:
        state = game.result(state, column)
    return state


puzzle = after_columns(1, 3, 3, 4, 1, 1)
board(game, puzzle, opponent="medium")

# %% [markdown]
# You did not follow every sequence of moves to the end of the game, and neither did your opponent.
# Connect Four has about 4.5 trillion states, which is too many for the searches that we have
# written. In 1988 James Allen and Victor Allis each showed that the first player can force a win,
# but they used programs that were built for that one game. Nobody has solved chess.
#
# So we do what people do: we look a few plies ahead, and judge the positions that we see there. In
# this lesson you will build a Connect Four player that way, measure its strength, and see when it
# goes wrong.
#
# ## Stop early, and estimate
#
# We make two changes to minimax.
#
# 1. A **depth limit** stops the search after a fixed number of plies. The states at that depth are
#    the **horizon**. (Some books call the test for the depth limit a *cut-off test*. In this course
#    a cut-off is only what alpha-beta does.)
# 2. An **evaluation function**, `evaluate(state, player)`, estimates what an unfinished game on the
#    horizon is worth to a player. Its result is an **evaluation**.
#
# An evaluation function is a **heuristic**: a rule that gives an estimate, and can be wrong. A
# utility is never wrong, because the rules give it for a finished game.

# %% [markdown] tags=["for:cut-off-by-hand"]
# The tree below is a small example, and is not Connect Four. Suppose that we cannot search all of
# it, and that a heuristic gives these evaluations, for MAX, of the nodes between the root and the
# leaves.
#
# | Node | B | C | D | E | F | G |
# |:--|--:|--:|--:|--:|--:|--:|
# | Evaluation | 2 | 6 | 4 | 1 | 3 | 7 |

# %% tags=["for:cut-off-by-hand"]
from minimax_lessons import GameTree, draw

tree = GameTree([[[5, 2], [0, 8]], [[4, 1], [9, 6]]])
draw(tree)

# %% [markdown]
# Notice that the leaves are three plies below the root.
#
# `depth_limited` makes a shorter game from this one. The shorter game ends at the horizon, and uses
# the evaluations there in place of utilities. So every search that we already have can play it.
# Which move will a search of one ply choose?

# %%
from minimax_lessons import depth_limited, minimax


def from_table(table):
    """An evaluation function that finds MAX's evaluation by the name of the node."""
    return lambda state, player: table[str(state)] * (1 if player == MAX else -1)


by_name = from_table({"B": 2, "C": 6, "D": 4, "E": 1, "F": 3, "G": 7})
draw(trace(minimax, depth_limited(tree, tree.initial, 1, by_name)))

# %% [markdown]
# The dashed boxes are the horizon. Notice that their evaluations are backed up in the same way as
# utilities. But the 6 at the root is only an estimate. MAX cannot be sure of getting 6.
#
# ### Exercise: move the horizon
#
# What value does the root get from minimax with a depth limit of two plies? What value does it get
# with a limit of three plies?
#
# <details><summary>Hint</summary>
#
# Two plies are one action by MAX and one by MIN. The evaluations of B and C are then not used.
# After three plies the game is over, so the search uses the utilities.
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
# players are `MAX` and `MIN`. `evaluate(state, player)` estimates what an unfinished game is worth
# to a player. The states at a search's depth limit are its **horizon**.

# %% [markdown]
# ### Exercise: write the depth limit yourself
#
# Most programs put the depth limit inside the search. Write
# `my_depth_limited(game, state, plies, evaluate)`, without using the package's `depth_limited`.
# Like minimax, it returns `(value, move)`, and the value is MAX's, whoever is to move.
#
# It looks `plies` plies ahead, so with `plies=1` it evaluates the children of `state`.
# `evaluate(state, player)` returns the evaluation of an unfinished game for that player. A finished
# game is worth its utility, at any depth. The move is `None` at a finished game and on the horizon.
#
# <details><summary>Hint</summary>
#
# Start from minimax. Let `plies` mean the plies that are left, so that each call passes one fewer
# to the next. There are two base cases. Which must come first, if a game ends exactly on the
# horizon?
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
# ## What makes a good evaluation?
#
# An evaluation is built from **features**: things that are quick to count, and that the winner
# usually has more of. Chess players count **material**: a pawn is worth 1, a knight or bishop 3, a
# rook 5 and a queen 9. In Connect Four, every horizontal or diagonal line of four uses the middle
# column. So our first feature is a player's **lead** in that column: its number of stones there,
# minus the opponent's. `game.state_grid` gives the board as rows of marks, the top row first.
#
# `looking_ahead` makes a player from a depth limit and an evaluation function. We give that player
# an easy test: X is to move, and can win at once with a fourth stone in the middle column. What
# will it play?
#
# From here on we write `ml.minimax`, `ml.board` and so on, so that you are free to use
# those names in your own code.

# %%
import minimax_lessons as ml

game = ConnectFour()


def looking_ahead(plies, evaluate):
    """A player that searches `plies` plies with alpha-beta."""

    def player(game, state):
        near = ml.depth_limited(game, state, plies, evaluate)
        value, move = ml.alphabeta(near, near.initial)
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


# %%
def easy_test(evaluate):
    """Show the move of a two-ply search, in a position where X can win at once."""
    state = after_columns(3, 3, 3, 5, 3, 4, 3, 5)
    value, column = looking_ahead(2, evaluate)(game, state)
    print(f"It plays column {column}, for a value of {value}.")
    return draw(game, [state, game.result(state, column)], plies=0)


easy_test(middle_lead)

# %% [markdown]
# The second board shows its move. The search found the win, and did not take it. A win is worth 1.
# After column 0 and O's best reply, X leads by two stones in the middle, which is evaluated as 2.
# The search chooses the higher number.
#
# **An evaluation must always be higher than a loss and lower than a win.** The middle column has
# six cells, so it is enough to divide by 7.

# %%
easy_test(lambda state, player: middle_lead(state, player) / 7)

# %% [markdown]
# Now it takes the win. Dividing did not change which unfinished games it prefers. Minimax only
# compares values, so their order matters, and their size does not.
#
# A better feature uses the whole board. There are 69 lines of four cells. For each of them,
# `game.line_counts(state, player)` gives a pair: the number of the player's stones in it, and the
# number of the opponent's. Nobody can complete a line that holds stones of both players. A line
# that holds the stones of only one player is **open** for that player. Here are the open lines of
# the puzzle that began this lesson.

# %% tags=["nbval-check-output"]
puzzle_lines = list(game.line_counts(puzzle, MAX))
print(len(puzzle_lines), "lines in all")
for n in 1, 2, 3:
    print(f"Open with {n}: X has {puzzle_lines.count((n, 0))}, O has {puzzle_lines.count((0, n))}")

# %% tags=["handout-only", "for:connect-four-evaluation"]
from minimax_lessons import MAX, MIN, ConnectFour

game = ConnectFour()

# %% [markdown] tags=["handout-only", "for:connect-four-evaluation"]
# An evaluation function estimates what a state is worth to a player, `MAX` (X) or `MIN` (O).
# The board has 69 lines of four cells. For each, `game.line_counts(state, player)` gives a pair:
# the player's stones in it, and the opponent's. A line with only one player's stones is **open**
# for that player. `game.state_grid(state)` gives the board as rows of `"X"`, `"O"` and `" "`, the
# top row first.

# %% [markdown]
# ### Exercise: your own evaluation
#
# Write `my_evaluation(state, player)` for unfinished games of Connect Four. You may use
# `game.line_counts`, `game.state_grid`, or both. There are many right answers, so the check asks
# only for these four properties.
#
# 1. It gives a number above −1 and below 1, and the same number each time for the same state.
# 2. It is zero-sum: the evaluation for O is minus the evaluation for X.
# 3. It gives the same evaluation to a board and to its mirror image, in which left and right are
#    exchanged.
# 4. It is above 0 for a player with many more open lines of two and three stones. This must hold
#    even when both players have equally many stones in the middle column.
#
# <details><summary>Hint</summary>
#
# Add points for each of the player's open lines, and subtract points in the same way for each of
# the opponent's. One line with three stones should count for much more than three lines with one
# stone each.
#
# </details>
#
# <details><summary>Another hint</summary>
#
# `score / (abs(score) + 100)` turns any score into a number between −1 and 1. A higher score still
# gives a higher number.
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
# When it passes, play against a search of four plies that uses your evaluation. Can you win?


# %%
def my_player(game, state):
    return looking_ahead(4, my_evaluation)(game, state)


ml.board(game, opponent=my_player)

# %% [markdown]
# > **You can stop here.** Save the notebook. When you come back, choose
# > **Run > Run All Above Selected Cell** on the next cell.

# %% [markdown]
# ## How strong is it?
#
# One game shows little, so we play many with `tournament`. These players always choose the same
# move in the same position, so every game would be the same. To prevent that, the first four plies
# are random. Each such opening is played twice, so that each player has it once as X and once as O.
#
# We compare every player with one fixed opponent, the **baseline**. It searches two plies with
# `game.estimate_utility`, the package's own evaluation function, which counts open lines. When your
# evaluation has passed its check, this cell plays it against the baseline at the same depth.

# %%
from minimax_lessons import tournament


def against_baseline(plies, evaluate):
    """The results of 40 games between a challenger and the baseline."""
    challenger, baseline = looking_ahead(plies, evaluate), looking_ahead(2, game.estimate_utility)
    players = {"challenger": challenger, "baseline": baseline}
    return tournament(game, players, games=40, opening_plies=4)


if diagnose("connect-four-evaluation", my_evaluation).status == "passed":
    print(against_baseline(2, my_evaluation))
else:
    print("Run this again when my_evaluation has passed its check.")

# %% [markdown]
# Your player is the challenger. Its **score** is its mean number of points in a game, with 1 for a
# win, ½ for a draw and 0 for a loss. Another 40 games would give another score, so also read the
# **95% interval**. It is the range in which the score over very many games probably lies. If it
# includes 0.50, these games have not shown which player is better.
#
# Which matters more, a deeper search or a better evaluation? We test two evaluation functions
# against the baseline, at depths from 1 to 4. One counts open lines. The other gives 0 to every
# unfinished game, so its player knows only about the wins and losses that the search reaches.
# Predict: can four plies with an evaluation of 0 beat the baseline's two plies? The next cell plays
# 320 games, so it takes a while.

# %% tags=["nbval-check-output"]
challengers = {"open lines": game.estimate_utility, "always 0": lambda state, player: 0}
standings = {
    name: {plies: against_baseline(plies, evaluate)["challenger"] for plies in (1, 2, 3, 4)}
    for name, evaluate in challengers.items()
}
for kind, by_depth in standings.items():
    print(f"{kind:>10}, at 1 to 4 plies:", *(f"{row.score:.2f}" for row in by_depth.values()))

# %%
import matplotlib.pyplot as plt

from minimax_lessons import show_chart

_, axes = plt.subplots(figsize=(6.5, 3.6), layout="constrained")
for (kind, by_depth), style in zip(standings.items(), ["o-", "s--"], strict=True):
    score_line = [row.score for row in by_depth.values()]
    below = [row.score - row.low for row in by_depth.values()]
    above = [row.high - row.score for row in by_depth.values()]
    axes.errorbar(list(by_depth), score_line, [below, above], fmt=style, capsize=4, label=kind)
axes.axhline(0.5, color="grey", linestyle=":", label="as strong as the baseline")
axes.set(xlabel="Plies searched", ylabel="Points per game", xticks=[1, 2, 3, 4], ylim=(-0.03, 1))
axes.legend(loc="upper left")
show_chart("Score against plies searched. Counting open lines beats always 0 at each depth.")

# %% [markdown]
# The chart shows each challenger's score over 40 games, with its 95% interval. Notice that the
# solid line is above the dashed line at every depth. Even with four plies, an evaluation of 0 is
# much weaker than the baseline. Depth helps too: on the solid line, three plies are clearly better
# than one. The intervals for two, three and four plies overlap, so we would need more games to put
# those in order.
#
# We chose the features and their points ourselves. In lesson 15 a program learns the points by
# playing against itself.
#
# ## The horizon effect
#
# We return to the puzzle, and search it to each depth with the package's evaluation. O has two
# stones next to each other on the bottom row, with empty cells on both sides. How many plies must X
# search to find the danger?

# %% tags=["nbval-check-output"]
print("plies  column  value   nodes")
for n in range(1, 7):
    traced = trace(ml.alphabeta, ml.depth_limited(game, puzzle, n, game.estimate_utility))
    print(f"{n:5}  {traced.move:6}  {traced.value:5.2f}  {len(traced):6,}")

# %% [markdown]
# X needs four plies. With fewer, it chooses column 4, which loses. X plays there, O makes three in
# a row with both ends empty, X blocks one end, and O wins at the other. That win is the fourth ply,
# and a search knows nothing about the plies beyond its horizon. Only columns 2, 5 and 6 prevent it.
#
# Notice also that the value goes up and down. After an odd number of plies, X has one more stone on
# the board than O, so the evaluation is higher. For that reason, compare values only between
# searches of the same depth.
#
# There is a second problem. A search may accept a small loss only to delay a larger loss until it
# is beyond the horizon. The next tree is a simplified position from chess, and its numbers count
# the material that MAX loses. MAX's rook, worth 5, is trapped, which means that it cannot escape.
# MAX has two moves.
#
# - MAX can **wait**: play a move that changes nothing. Then MIN takes the rook.
# - MAX can **give check**: attack MIN's king with a pawn, worth 1. MIN must answer at once, and
#   takes the pawn. Then it is MAX's turn again. MAX can only wait, and MIN takes the rook.

# %%
from minimax_lessons import GameTree, Node

rook_now = Node([-5], moves=["takes rook"])
rook_later = Node([-6], moves=["takes rook"])
pawn_first = Node([Node([rook_later], moves=["waits"])], moves=["takes pawn"])
trapped = GameTree(Node([rook_now, pawn_first], moves=["waits", "gives check"]))
draw(trace(ml.minimax, trapped))

# %% [markdown]
# Notice that MAX loses the rook after both moves, so giving check only loses a pawn as well. What
# will a search of two plies do, if its evaluation counts the material that is lost so far?

# %%
material_lost = from_table({"B": 0, "C": 0, "E": -1, "F": -1})
draw(trace(ml.minimax, ml.depth_limited(trapped, trapped.initial, 2, material_lost)))

# %% [markdown] tags=["task:horizon-plies"]
# ### Exercise: the horizon effect
#
# In a game of chess, MAX's rook, worth 5, cannot escape. MAX has **three** pawns, worth 1 each. MAX
# is to move, and on each turn MAX either gives check (attacks MIN's king) with a pawn, or waits.
#
# - To give check is one ply. MIN's answer, which takes that pawn, is the next ply.
# - To wait is also one ply, and MIN takes the rook on the next ply. With no pawn left, MAX must
#   wait.
#
# A depth-limited search evaluates a state by the material that is lost so far. What is the smallest
# depth limit, in plies, at which the search gives a lower value to giving check now than to waiting
# now?
#
# <details><summary>Hint</summary>
#
# The search prefers to give check while there is a sequence of moves after which MAX still has the
# rook at the horizon. Losing three pawns is better than losing a rook. Write down the longest such
# sequence, one ply at a time.
#
# </details>

# %% [markdown]
# It gives check and loses the pawn, because the loss of the rook is then beyond the horizon. This
# is the **horizon effect**: the search delays a loss that it cannot avoid, and values the position
# as if it had avoided the loss.
#
# ### Exercise: does a deeper search help?
#
# In the tree above, a search of four plies finds that giving check is worse. Now suppose that MAX
# has **three** pawns. On each turn, MAX either gives check with a pawn or waits.
#
# - To give check is one ply. MIN's answer, which takes that pawn, is the next ply.
# - To wait is also one ply, and MIN takes the rook on the next ply. With no pawn left, MAX must
#   wait.
#
# What is the smallest depth limit, in plies, at which the search gives a lower value to giving
# check now than to waiting now?
#
# <details><summary>Hint</summary>
#
# The search prefers to give check while there is a sequence of moves after which MAX still has the
# rook at the horizon. Losing three pawns is better than losing a rook. Write down the longest such
# sequence, one ply at a time.
#
# </details>

# %% tags=["answer:horizon-plies"]
plies_needed = 8  # SOLUTION

# %% tags=["check:horizon-plies"]
check("horizon-plies", plies_needed)

# %% [markdown]
# A deeper search still has a horizon. It is better to choose *where* to stop. A position is
# **quiet** if the next move is unlikely to change its evaluation much. A **quiescence search**
# continues beyond the depth limit until it reaches a quiet position, and tries only urgent moves
# there, such as taking a piece or answering a check. In the last picture it would not stop at −1,
# because MIN still threatens to take the rook. This removes many errors, but any search that stops
# before the end of the game can be wrong.
#
# ## Playing with a time limit
#
# How deep should we search? A real player has a time limit, and the same depth may take a second in
# one position and a minute in another. We cannot simply stop a depth-first search when the time is
# over, because it has not yet tried some of the moves.
#
# **Iterative deepening** searches one ply, then starts again and searches two, then three, and so
# on. When the time is over, it stops the current search, and plays the move from the last search
# that finished. So it always has a move ready. How much extra work is it to start again each time?
#
# ### Exercise: the cost of starting again
#
# Suppose that there are always 7 moves, that no game ends, and that we use minimax without pruning.
# A search of four plies evaluates 7 × 7 × 7 × 7 = 2,401 states. How many evaluations does iterative
# deepening make in total, with searches of one, two, three and four plies? Guess first, and then
# calculate it.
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
# Most nodes of a tree are in its last level, so the earlier searches cost little. They can even
# save work. A strong program tries the previous search's best move first, and lesson 07 showed that
# alpha-beta is much faster when a good move comes first. You will write such a program in lesson
# 14.
#
# `iterative_deepening` takes a **budget**: the most `seconds` or `nodes` that it may use. We use
# nodes here, so that the results are the same on every computer. Look again at the table of depths
# above. Which of the four budgets in the next cell is enough to avoid column 4?

# %% tags=["nbval-check-output"]
for budget in 10, 100, 1_000, 10_000:
    decision = ml.iterative_deepening(game, puzzle, game.estimate_utility, nodes=budget)
    print(f"{budget:6,} nodes: column {decision[1]}, value {decision[0]:5.2f}")

# %% [markdown]
# Each answer is a row of that table. It is the deepest row for which the budget covers that search
# and all the searches before it.
#
# You now know how three of the board's opponents work. They all evaluate with
# `game.estimate_utility`.
#
# | Opponent | How it chooses |
# |:--|:--|
# | `easy` | It searches one ply. |
# | `medium` | It searches four plies. |
# | `hard` | It tries `solve` for 0.8 seconds. If that is not enough, it uses iterative deepening for 0.8 seconds more. |
#
# So `hard` estimates early in the game, and plays perfectly near the end. Choose it for O on either
# board above, and select **Show values**. An estimate is marked ≈. As the board fills, exact values
# replace the estimates.
#
# ## How you did

# %%
tally(9)

# %% [markdown]
# ## Recap
#
# - When a game is too big to search completely, stop at a depth limit and back up evaluations. The
#   guarantees of minimax then do not hold.
# - Depth is counted in plies. A finished game keeps its utility, even on the horizon.
# - An evaluation function is a heuristic. It should be quick, should give higher numbers to better
#   states, and must stay between a loss and a win.
# - Strength comes from both the evaluation and the depth. It takes many games to measure it.
# - A search may accept a small loss to delay a larger one beyond its horizon. Try to evaluate only
#   quiet positions.
# - Iterative deepening always has a move ready, for little extra work.
#
# **Challenge.** Give your player a quiescence search. At the horizon, if the player to move can win
# at once, use the utility of that win. If that player must block, play the block and test again.
# Does a search of two plies now solve the puzzle? Play 200 games against the baseline. Is your
# player's whole 95% interval above 0.50?
#
# **Further reading.** Claude Shannon, "Programming a Computer for Playing Chess" (1950), describes
# evaluation functions and the need for quiet positions. Hans Berliner, "Some Necessary Conditions
# for a Master Chess Program" (1973), examines the horizon effect. Victor Allis's master's thesis,
# *A Knowledge-based Approach of Connect-Four* (1988), has many ideas for a better evaluation.
#
# **Next:** [10 · Chance](10_chance.ipynb)
