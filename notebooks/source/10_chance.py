# %% [markdown]
# # 10 · Chance
#
# **The score is 4–4, and it is your turn. Do you roll the die again, or stop?**
#
# *About 85 minutes, in two sittings.*
#
# The game is Dice Duel. On your turn you either **roll** a die and add the number to your total, or
# **stop** for the rest of the game. In the code and on the board, the action that stops is named
# `"stick"`, and a player who has stopped is marked "stuck".
#
# If your total goes over 8, you lose at once. When one player has stopped, the other takes every
# turn, and wins as soon as their total is higher without going over 8. If both stop, the higher
# total wins, and equal totals are a draw.
#
# Play a few times from 4–4. You are MAX, and your total is on the left.

# %%
from math import inf
from random import Random

from minimax_lessons import DiceDuel, board, check, draw, expectimax, stepper, tally, trace

duel = DiceDuel()


def duel_at(mine, theirs):
    """The state with these totals, where MAX is to move and nobody has stopped."""
    return duel.initial._replace(totals=(mine, theirs))


board(duel, duel_at(4, 4), opponent=expectimax)

# %% [markdown]
# You probably won some games and lost others. A good move can lose here, so we need a new meaning
# for "best". After this lesson you will be able to search a game with dice, say why the size of a
# utility matters in such a game, and plan against an opponent who makes mistakes.
#
# ## Chance nodes
#
# We begin with a smaller game. MAX may take a sure 2, or take a **gamble**, whose result depends
# on luck. The gamble pays 10 with probability 0.9, and otherwise pays 0. Notice the circle, which
# is a **chance node**. No player chooses there. Each branch is an **outcome**, and happens with the
# probability that is written on it.

# %%
from minimax_lessons import CHANCE, MAX, MIN, GameTree, Node

gamble = Node([10, 0], probabilities=[0.9, 0.1])
offer = GameTree(Node([2, gamble], moves=["sure", "gamble"]))
draw(offer)

# %% [markdown]
# Most people would take the gamble. But minimax knows only MAX and MIN, so it would have to treat
# the circle as one of them. As a MIN node, the gamble is worth 0, and MAX refuses it although it
# nearly always pays. As a MAX node, the gamble is worth 10, even if it pays only once in a million
# tries. Both answers ignore the probabilities.
#
# So what is the gamble worth? Make a guess. Then run the next cell, which plays it many times.

# %% tags=["nbval-check-output"]
rng = Random(0)
for tries in 10, 100, 10_000:
    winnings = rng.choices([10, 0], weights=[0.9, 0.1], k=tries)
    print(f"{tries:>6,} tries: {sum(winnings) / tries:.2f} on average")

# %% tags=["handout-only", "for:all"]
from math import inf

from minimax_lessons import CHANCE, MAX, MIN, GameTree, Node, draw

# %% [markdown]
# With many tries, the average is near 9. We can calculate that without playing: 0.9 × 10 + 0.1 × 0
# = 9. Multiply the value of each outcome by its probability, and add the results. The sum is the
# **expected value**, and it is the value of a chance node. In this lesson, the best move is the one
# that does best *on average*.
#
# ### Exercise: a lottery
#
# Notice that the three outcomes below are not equally likely. Set `lottery_value` to the value of
# the chance node A.
#
# <details><summary>Hint</summary>
#
# Imagine six plays, in which each outcome happens exactly as often as its probability says. How
# much would you win in total? How much is that for each play?
#
# </details>

# %% tags=["for:expected-value"]
draw(GameTree(Node([6, -3, 12], probabilities=[1 / 2, 1 / 3, 1 / 6])))

# %% tags=["answer:expected-value"]
lottery_value = 4  # SOLUTION

# %% tags=["check:expected-value"]
check("expected-value", lottery_value)

# %% [markdown]
# ## Three kinds of node
#
# Now we add the opponent again. Values are backed up as before. Only the last rule in this table is
# new.
#
# | If the state is | its value is |
# |:--|:--|
# | terminal | MAX's utility |
# | MAX's turn, △ | the highest of its children's values |
# | MIN's turn, ▽ | the lowest of its children's values |
# | a chance node, ○ | the sum, over its children, of probability × value |
#
# Russell and Norvig call this search **expectiminimax**. Many courses use the name **expectimax**
# only for trees with no MIN nodes. The same function searches both kinds of tree, and we use the
# shorter name.
#
# ### Exercise: back up the values
#
# In the tree below MAX moves, then chance decides, and then MIN moves. MIN knows the outcome before
# choosing. Notice that the biggest leaves are below a2, on an unlikely branch. Calculate the values
# of B, C and A on paper.
#
# <details><summary>Hint</summary>
#
# Start with D, E, F and G, which are ordinary MIN nodes. Then find the expected values of B and C.
#
# </details>

# %% tags=["for:chance-by-hand"]
tree = GameTree(
    [
        Node([[2, 6], [10, 8]], probabilities=[0.5, 0.5]),
        Node([[5, 1], [13, 15]], probabilities=[0.75, 0.25]),
    ]
)
draw(tree)

# %% tags=["answer:chance-by-hand"]
chance_values = {
    "B": 5,  # SOLUTION
    "C": 4,  # SOLUTION
    "A": 5,  # SOLUTION
}

# %% tags=["check:chance-by-hand"]
check("chance-by-hand", chance_values)

# %% [markdown]
# Step through the search, and watch a circle while its children return their values. A circle keeps
# the sum so far, and a triangle keeps the best value so far. Notice also that the best line ends at
# the first circle, because no player chooses what happens there.

# %%
stepper(trace(expectimax, tree))

# %% [markdown]
# ## Chance in a game's rules
#
# A game with dice needs two additions to the definition in lesson 01. `to_move` may return
# `CHANCE`, a constant like `MAX` and `MIN`. In such a state, `chances` lists each outcome with its
# probability. An outcome is an action like any other, so `result` plays it. The search never rolls
# a die. It only reads this list.

# %% tags=["nbval-check-output"]
rolling = duel.result(duel_at(4, 4), "roll")
print("To move:", duel.to_move(rolling))
for face, probability in duel.chances(rolling):
    after = duel.result(rolling, face)
    remark = "MAX has lost" if duel.is_terminal(after) else "play goes on"
    print(f"{face} with probability {probability:.3f} makes {duel.state_label(after)}, {remark}")

# %% [markdown] tags=["handout-only", "for:expectimax"]
# A game has six parts: `game.initial`, `game.to_move(state)`, `game.actions(state)`,
# `game.result(state, action)`, `game.is_terminal(state)` and `game.utility(state, player)`. The
# players are `MAX` and `MIN`. At a chance node `to_move` gives `CHANCE`, and `game.chances(state)`
# lists the outcomes as `(action, probability)` pairs. `result` plays an outcome like any other
# action.

# %% [markdown]
# ### Exercise: write expectimax
#
# Write `my_expectimax(game, state)`. It returns `(value, move)`, where the value is MAX's expected
# utility. The move is `None` at a terminal state and at a chance node.
#
# It must handle MAX, MIN and chance nodes in any order. **A player may move twice in a row**, as in
# many dice games, so call `game.to_move(state)` at every state.
#
# <details><summary>Hint</summary>
#
# Start from minimax, and add one case between the terminal test and the players' turns.
#
# </details>
#
# <details><summary>Another hint</summary>
#
# `for action, probability in game.chances(state):` goes through the outcomes. Each recursive call
# returns a pair, and you need only its value.
#
# </details>


# %% tags=["answer:expectimax"]
def my_expectimax(game, state):
    """MAX's expected utility under best play, and a best move."""
    # BEGIN SOLUTION
    if game.is_terminal(state):
        return game.utility(state, MAX), None

    def value_of(action):
        return my_expectimax(game, game.result(state, action))[0]

    player = game.to_move(state)
    if player is CHANCE:
        return sum(p * value_of(action) for action, p in game.chances(state)), None
    best, move = -inf if player == MAX else inf, None
    for action in game.actions(state):
        v = value_of(action)
        if (player == MAX and v > best) or (player == MIN and v < best):
            best, move = v, action
    return best, move
    # END SOLUTION


# %% tags=["check:expectimax"]
check("expectimax", my_expectimax)

# %% [markdown]
# ## Solving the duel
#
# We return to the score 4–4. Suppose that you stop. MIN can stop too, which is a draw, or MIN can
# roll. How many faces of the die win for MIN? Calculate what stopping is worth to you, and then run
# the next cell.
#
# From here on we write `ml.expectimax` and `ml.minimax`, so that you are free to use
# those names in your own code.

# %%
import minimax_lessons as ml

draw(trace(ml.expectimax, duel, duel.result(duel_at(4, 4), "stick")))

# %% [markdown]
# Notice that MIN chooses to roll. Each face has probability 1/6. Four faces make MIN's total higher
# than yours, and the other two take it over 8. So stopping is worth (2 − 4) / 6 = −1/3. A win is 1,
# a draw is 0 and a loss is −1. So a value in this game is **the probability that MAX wins minus the
# probability that MAX loses**.
#
# The subtree below "roll" is too big to draw, but we can search it. The next cell finds the best
# move at 4–4, and at every other score from 1–1 to 8–8. First predict: does the total at which you
# should stop depend on your opponent's total?

# %%
import matplotlib.pyplot as plt

from minimax_lessons import show_chart


def chart_best_moves(duel):
    """The best move and its value, for each pair of totals."""
    totals = range(1, duel.limit + 1)
    best = {(x, y): ml.expectimax(duel, duel_at(x, y)) for x in totals for y in totals}
    figure, axes = plt.subplots(figsize=(7, 5), layout="constrained")
    values = [[best[x, y][0] for x in totals] for y in totals]
    shading = axes.pcolormesh(totals, totals, values, cmap="RdBu", vmin=-1, vmax=1)
    for (x, y), (value, move) in best.items():
        word, weight = ("roll", "normal") if move == "roll" else ("stop", "bold")
        style = {"color": "white" if abs(value) > 0.55 else "black", "weight": weight, "size": 9}
        axes.text(x, y, f"{word}\n{value:z.2f}", ha="center", va="center", **style)
    axes.set(xlabel="Your total", ylabel="Your opponent's total", title="Best move, and its value")
    figure.colorbar(shading, label="Value for you")


chart_best_moves(duel)
show_chart("The best move for each pair of totals. Roll if yours is the lower one, or below 5.")

# %% [markdown]
# Find 4–4 on the chart. You should roll, although one roll in three loses at once. Rolling is worth
# −0.12, which is better than −1/3. It is still below 0, so at this score the player to move has a
# disadvantage.
#
# The chart is for states in which nobody has stopped. Notice that you never stop while your total
# is lower than your opponent's. Notice also the column for a total of 5. You should stop if your
# opponent has 4 or 5, but roll if your opponent has 1, 2 or 3. So no rule of the form "stop at this
# total" is always right.

# %% [markdown]
# > **You can stop here.** Save the notebook. When you come back, choose
# > **Run > Run All Above Selected Cell** on the next cell.

# %% [markdown]
# ## What chance costs
#
# This is the package's search. It is minimax with one more case, for chance nodes.

# %%
from minimax_lessons import show_source

show_source(ml.expectimax)

# %% [markdown]
# It visits every outcome of every roll. Suppose that a game lasts *m* plies, with *b* moves in
# each, and that each move is followed by a roll with *n* outcomes. Then the search takes
# O((*bn*)<sup>*m*</sup>) time, and not O(*b*<sup>*m*</sup>). Dice Duel has only two moves and a
# limit of 8, but its tree has 457,633 nodes. They hold only 620 different states, because many
# sequences of rolls lead to the same totals. So remembering the value of each state, as in lesson
# 08, would save most of the work.
#
# Pruning is harder. Alpha-beta can leave a MIN node after one low child, because the other children
# cannot raise a minimum. But one very high outcome can raise an average by any amount. So a cut-off
# at a chance node needs **bounds on the utility**: the lowest and the highest utility that the game
# can give. They tell us how much the unread outcomes can add.
#
# ### Exercise: a cut-off at a chance node
#
# All utilities are from −1 to 1, and MAX already has a move that is worth 0. MAX's other move leads
# to a chance node. The search has read two of its three outcomes.
#
# | Probability | 1/2 | 1/4 | 1/4 |
# |:--|:-:|:-:|:-:|
# | Value | −1 | 0 | not read yet |
#
# Set `upper_bound` to the most that the chance node can be worth. Does the search need to read the
# third outcome?
#
# <details><summary>Hint</summary>
#
# What is the highest value that the third outcome can have?
#
# </details>

# %% tags=["answer:chance-bound"]
upper_bound = -0.25  # SOLUTION

# %% tags=["check:chance-bound"]
check("chance-bound", upper_bound)

# %% [markdown]
# ## The size of a value matters
#
# In a bigger game we need a depth limit and an evaluation function, as in lesson 09. Minimax only
# *compares* values, so any numbers that put the leaves in the same order give the same move. Is
# that also true of expectimax?
#
# MAX must choose between two gambles. One pays 2 or 3, and the other pays 1 or 4. Each pays its
# higher amount with probability 0.2. We search this tree, and then search it again with every leaf
# cubed (raised to the power 3). Cubing keeps the leaves in the same order. Predict both moves.

# %%
from IPython.display import display

for power in 1, 3:
    gambles = [Node([a**power, b**power], probabilities=[0.8, 0.2]) for a, b in [(2, 3), (1, 4)]]
    display(draw(trace(ml.expectimax, GameTree(gambles))))

# %% [markdown]
# Notice that the thick line has moved from a1 to a2. Cubing increased the highest leaf much more
# than the others, so a small probability of reaching it is now worth the risk.
#
# So an evaluation function for a game of chance must say *how much* better one position is than
# another. It should estimate the expected utility, on the same scale as the utilities of wins and
# losses. Suppose that a win is worth a million, and that all evaluations are small. Then the search
# will accept a much worse position in exchange for a very small probability of winning within the
# depth limit.
#
# ### Exercise: which changes are safe?
#
# Here are four ways to change the leaves of a tree that has chance nodes.
#
# | Name | What happens to every leaf |
# |:--|:--|
# | `"add"` | 10 is added to it. |
# | `"double"` | It is multiplied by 2. |
# | `"cube"` | It is raised to the power 3. |
# | `"rank"` | It becomes its rank: 1 for the lowest value, 2 for the next, and so on. |
#
# A change is **safe** if there is no tree in which it changes expectimax's move. Set `safe_changes`
# to the set of names of the safe changes. Write it like this: `{"cube", "rank"}`.
#
# <details><summary>Hint</summary>
#
# Try each change on these two choices. If the move changes in either, the change is not safe. If it
# changes in neither, try to explain why it never can.
#
# - A sure 2, or a gamble that pays 0 or 3 with equal probability.
# - A sure 1, or a gamble that pays 100 with probability 0.1, and otherwise 0.
#
# </details>

# %% tags=["answer:safe-rescaling"]
safe_changes = {"add", "double"}  # SOLUTION

# %% tags=["check:safe-rescaling"]
check("safe-rescaling", safe_changes)

# %% [markdown]
# ## An opponent who plays at random
#
# Lesson 05 showed that, against a weak opponent, another strategy can win more often than minimax
# does. Expectimax can find that strategy if we have a **model** of the opponent: a probability for
# each of their moves. If O plays at random, then O's turns are chance nodes. The class below
# changes two methods to say so.
#
# In tic-tac-toe, suppose that X has started in the top left corner and O has taken the centre.
# Against a perfect O, all seven of X's moves lead to a draw, so minimax has no reason to prefer
# one. Which would you play against a random O?

# %% tags=["nbval-check-output"]
from minimax_lessons import TicTacToe


class RandomO(TicTacToe):
    """Tic-tac-toe in which O picks any empty square, all being equally likely."""

    def to_move(self, state):
        return MAX if super().to_move(state) == MAX else CHANCE

    def chances(self, state):
        moves = self.actions(state)
        return [(move, 1 / len(moves)) for move in moves]


def compare_moves(game, state):
    print("move    perfect O   random O")
    for move in game.actions(state):
        after = game.result(state, move)
        against_perfect, _ = ml.minimax(game, after)
        against_random, _ = ml.expectimax(RandomO(), after)
        print(f"{move}  {against_perfect:>9}  {against_random:>9.3f}")


compare_moves(TicTacToe(), TicTacToe().parse("X../.O./..."))

# %% [markdown]
# Expectimax gives the moves different values. It prefers (0, 1) and (1, 0), the two squares next to
# X's corner. Here that choice has no risk, because no move loses against a perfect O. In other
# positions, the best move against a random opponent can lose against a perfect one.
#
# ### Exercise: when is a trap worth the risk?
#
# In the tree below, the move "trap" pays 10 if MIN makes a mistake. Notice what it pays if MIN does
# not. Real opponents are neither perfect nor random. Suppose that with probability p, MIN picks one
# of its two replies at random, and both are equally likely. Otherwise MIN picks the reply with the
# lower value. Set `break_even` to the p, between 0 and 1, at which MAX's two moves are equally
# good.
#
# <details><summary>Hint</summary>
#
# What is each move worth when p is 0, and when p is 1? Between those two, the graph of each value
# against p is a straight line.
#
# </details>

# %% tags=["handout-only", "for:trap-break-even"]
draw(GameTree(Node([[1, 3], [-2, 10]], moves=["safe", "trap"])))

# %%
trap_leaves = {"safe": [1, 3], "trap": [-2, 10]}
draw(trace(ml.minimax, GameTree(Node(list(trap_leaves.values()), moves=list(trap_leaves)))))

# %% tags=["answer:trap-break-even"]
break_even = 0.6  # SOLUTION

# %% tags=["check:trap-break-even"]
check("trap-break-even", break_even)

# %% [markdown]
# Expectimax can calculate both values for every p. We model this opponent with a chance node that
# decides who makes the reply: a MIN node, or another chance node.

# %%
import matplotlib.pyplot as plt

from minimax_lessons import show_chart


def against_careless(leaves, p):
    """The value of a turn at which MIN plays at random with probability p."""
    careful, careless = Node(leaves, player=MIN), Node(leaves, probabilities=[0.5, 0.5])
    model = GameTree(Node([careful, careless], probabilities=[1 - p, p]))
    return ml.expectimax(model, model.initial)[0]


tenths = [step / 10 for step in range(11)]
_, axes = plt.subplots(figsize=(7, 3.6), layout="constrained")
for label, style in ("safe", "o-"), ("trap", "s--"):
    axes.plot(tenths, [against_careless(trap_leaves[label], p) for p in tenths], style, label=label)
axes.set(xlabel="p, the probability that MIN plays at random", ylabel="MAX's expected utility")
axes.grid(alpha=0.3)
axes.legend()
show_chart("Expected utility against p. The safe move is better at low p, and the trap at high p.")

# %% [markdown]
# Notice that the trap is better only to the right of the point where the lines cross. Now look at p
# = 0. If you believe that MIN is random but MIN is perfect, you choose the trap and get −2.
# Minimax's move gets 1. Minimax gives a **guarantee**, which holds against every opponent.
# Expectimax gives an **average**, which is right only if your model of the opponent is right.
#
# ## How you did

# %%
tally(10)

# %% [markdown]
# ## Recap
#
# - The value of a chance node is its expected value: the sum of probability × value over its
#   outcomes.
# - Expectimax is minimax with that one extra case. It calls `to_move`, and never rolls a die.
# - Every roll multiplies the size of the tree. A cut-off at a chance node needs bounds on the
#   utility.
# - Averages depend on the differences between utilities, and not only on their order.
# - If you model an opponent as chance, you can win more when the model is right, but you lose
#   minimax's guarantee.
#
# **Challenge.** Make your expectimax remember the value of each state, and solve
# `DiceDuel(limit=21)`. Is it better to move first or second? Draw the chart of its best moves. Then
# calculate exactly how much the rule "stop at 18 or more" loses against best play. To do so, make a
# game in which MAX has only the move that the rule allows.
#
# **Further reading.** Russell and Norvig discuss backgammon under "Stochastic Games", in the
# chapter "Adversarial Search and Games" of *Artificial Intelligence: A Modern Approach*, 4th
# edition. Bruce Ballard, "The \*-Minimax Search Procedure for Trees Containing Chance Nodes",
# *Artificial Intelligence*, 1983, builds an algorithm on the cut-off that you found.
#
# **Next:** [11 · Monte Carlo tree search](11_monte_carlo_tree_search.ipynb)
