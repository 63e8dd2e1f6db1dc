# %% [markdown]
# # 10 · Chance
#
# **The score is 4 all, and it is your turn. Do you roll the die, or stick?**
#
# The game is Dice Duel. On your turn you either **roll** a die and add it to your total, or
# **stick** for the rest of the game. If your total goes over 8, you lose at once. Otherwise the
# higher total wins. Once one player has stuck, the other takes every turn, and wins by getting
# ahead. If both stick on the same total, it is a draw.
#
# Try it a few times from 4 all. You are MAX, and your total is on the left.

# %%
from math import inf
from random import Random

import matplotlib.pyplot as plt

from minimax_lessons import (
    DiceDuel,
    board,
    check,
    draw,
    expectimax,
    show_chart,
    stepper,
    tally,
    trace,
)

duel = DiceDuel()


def score(mine, theirs):
    """The state with these totals, where MAX is to move and nobody has stuck."""
    return duel.initial._replace(totals=(mine, theirs))


board(duel, score(4, 4), opponent=expectimax)

# %% [markdown]
# Whichever you chose, you probably won some games and lost others. A good move can lose here, so
# we need a new meaning for "best". After this lesson you will be able to search a game with dice,
# say why the size of a utility now matters, and plan against an opponent who makes mistakes.
#
# ## A die is neither friend nor enemy
#
# Begin with something smaller. MAX may take a sure 2, or a gamble that pays 10 nine times in ten
# and otherwise nothing. The circle is a **chance node**. Nobody chooses there: each branch is
# taken with the probability that is written on it.

# %%
from minimax_lessons import CHANCE, MAX, MIN, GameTree, Node, minimax

gamble = Node([10, 0], probabilities=[0.9, 0.1])
offer = GameTree(Node([2, gamble], moves=["sure", "gamble"]))
draw(offer)

# %% [markdown]
# You would surely gamble. But minimax knows only MAX and MIN, so to use it we must hand the circle
# to one of them. If MIN gets it, the gamble is worth 0, and we refuse even these excellent odds. If
# MAX gets it, the gamble is worth 10, even if it pays only once in a million tries. Neither the
# pessimist nor the optimist has looked at the probabilities.
#
# So what is the gamble really worth? Make a guess, and then let us take it many times.

# %% tags=["nbval-check-output"]
rng = Random(0)
for tries in 10, 100, 10_000:
    winnings = rng.choices([10, 0], weights=[0.9, 0.1], k=tries)
    print(f"{tries:>6,} tries: {sum(winnings) / tries:.2f} on average")

# %% tags=["handout-only", "for:all"]
from math import inf

from minimax_lessons import CHANCE, MAX, MIN, GameTree, Node, draw

# %% [markdown]
# The average settles near 9, and we could have known that without playing:
# 0.9 × 10 + 0.1 × 0 = 9. Multiply each outcome by its probability and add, and you have the
# **expected value**. That is what a chance node is worth. From now on, the best move is the one
# that does best *on average*.
#
# ### Exercise: a lottery
#
# Notice that the three outcomes below are not equally likely. Set `lottery_value` to the value of
# the chance node A.
#
# <details><summary>Hint</summary>
#
# Imagine playing six times, with each outcome turning up exactly as often as it should. What would
# you win in all, and so what in each play?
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
# Now bring the opponent back. Values travel upwards as they always have. There is only one new
# rule, the last.
#
# | If the state is | its value is |
# |:--|:--|
# | terminal | MAX's utility |
# | MAX's turn, △ | the highest of its children's values |
# | MIN's turn, ▽ | the lowest of its children's values |
# | chance's turn, ○ | the sum, over its children, of probability × value |
#
# Russell and Norvig call this **expectiminimax**, and many courses keep the name **expectimax** for
# trees with no MIN nodes. One function does for both, and we use the shorter name.
#
# ### Exercise: back up the values
#
# In the tree below MAX moves, then chance, and then MIN, who has seen what chance did. Notice that
# the biggest leaves lie below a2, on an unlikely branch. Work out the values of B, C and A on
# paper.
#
# <details><summary>Hint</summary>
#
# Start with D, E, F and G, which are ordinary MIN nodes. After that, B and C are two lotteries.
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
# Step through the search, and watch a circle while its children report. It keeps a running sum,
# where a triangle keeps the best so far. Notice too that the line of best play stops at the first
# circle, since nobody can say which way it will go from there.

# %%
stepper(trace(expectimax, tree))

# %% [markdown]
# ## Chance in a game's rules
#
# A game with dice needs two additions to the definition in lesson 01. `to_move` may answer
# `CHANCE`, and in such a state `chances` lists each outcome with its probability. An outcome is an
# action like any other, so `result` plays it. The search never rolls a die: it reads the list.

# %% tags=["nbval-check-output"]
rolling = duel.result(score(4, 4), "roll")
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
# It must handle MAX, MIN and chance nodes in any order. **Turns may repeat**, as they do in many
# dice games, so ask `game.to_move(state)` at every state.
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
# gives back a pair, of which you need only the value.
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
# Back to 4 all. Suppose that you stick. MIN can settle for a draw by sticking too, or can roll.
# How many faces of the die win for MIN? Decide what sticking is worth to you, and then run this.

# %%
draw(trace(expectimax, duel, duel.result(score(4, 4), "stick")))

# %% [markdown]
# Each face has probability 1/6. Four put MIN ahead and two put MIN over the limit, so sticking is
# worth (2 − 4) / 6 = −1/3. A win is 1 and a loss is −1, and so a value in this game is **the
# probability that MAX wins less the probability that MAX loses**.
#
# The tree below "roll" is too big to draw, but not to search. The next cell finds the best move at
# 4 all, and at every other score too. Before you look, predict: does the total at which you should
# stick depend on what your opponent has?

# %%
totals = range(1, 9)
answers = {
    (mine, theirs): expectimax(duel, score(mine, theirs)) for mine in totals for theirs in totals
}

figure, axes = plt.subplots(figsize=(7, 5), layout="constrained")
grid = [[answers[mine, theirs][0] for mine in totals] for theirs in totals]
shading = axes.pcolormesh(totals, totals, grid, cmap="RdBu", vmin=-1, vmax=1)
for (mine, theirs), (value, move) in answers.items():
    style = {"color": "white" if abs(value) > 0.55 else "black", "ha": "center", "va": "center"}
    weight = "bold" if move == "stick" else "normal"
    axes.text(mine, theirs, f"{move}\n{value:z.2f}", weight=weight, size=9, **style)
axes.set(xlabel="Your total", ylabel="Your opponent's total", title="The best move, and its value")
figure.colorbar(shading, label="Value for you")
show_chart("A grid of both totals, with the best move and its value in each square.")

# %% [markdown]
# Find 4 all on the chart. You should roll, although one roll in three loses on the spot. Rolling is
# worth −0.12, which beats −1/3 but is still below zero: here it is a burden to be the one who must
# decide.
#
# The chart holds so long as nobody has stuck. Notice that you never stick while you are behind, and
# that 5 is the interesting total: stick if your opponent has 4 or 5, but roll against 1, 2 or 3.
# Nobody gave the search a rule of thumb, and a simple one would be wrong.
#
# ## What chance costs
#
# This is the package's search. It is minimax with one more case, for a state where `CHANCE` moves.

# %%
from minimax_lessons import show_source

show_source(expectimax)

# %% [markdown]
# It visits every outcome of every roll. With *b* moves a turn, *n* outcomes a roll and *m* turns,
# that is O((*bn*)<sup>*m*</sup>) time in place of O(*b*<sup>*m*</sup>). Dice Duel has only two
# moves and stops at 8, and yet its tree has 457,633 nodes. They hold just 620 different states,
# because many runs of rolls lead to the same totals, so the memory of lesson 08 would help
# enormously.
#
# Pruning is harder. Alpha-beta can leave a MIN node after one bad child, because the others cannot
# raise a minimum. But one huge outcome can rescue an average. We can cut only if we know **bounds
# on the utility**, and so know the most that the unread outcomes could add.
#
# ### Exercise: cut below a chance node
#
# All utilities lie between −1 and 1, and MAX already has a move that is worth 0. Its other move
# leads to a chance node, of which the search has read two outcomes.
#
# | Probability | 1/2 | 1/4 | 1/4 |
# |:--|:-:|:-:|:-:|
# | Value | −1 | 0 | not read yet |
#
# Set `upper_bound` to the most that the chance node can be worth. Does the search need to read on?
#
# <details><summary>Hint</summary>
#
# What is the best news that the third outcome could bring?
#
# </details>

# %% tags=["answer:chance-bound"]
upper_bound = -0.25  # SOLUTION

# %% tags=["check:chance-bound"]
check("chance-bound", upper_bound)

# %% [markdown]
# ## Now the size of a number matters
#
# In a bigger game we must cut off the search and evaluate, as in lesson 09. Minimax only ever
# *compares* values, so any evaluation that puts the positions in the same order gives the same
# move. Is that still so?
#
# MAX must choose between two gambles. One pays 2 or 3, and the other 1 or 4, and each pays its
# higher prize one time in five. We search the tree as it is, and then with every leaf cubed, which
# keeps the leaves in order. Predict both moves.

# %%
from IPython.display import display

for power in 1, 3:
    gambles = [Node([a**power, b**power], probabilities=[0.8, 0.2]) for a, b in [(2, 3), (1, 4)]]
    display(draw(trace(expectimax, GameTree(gambles))))

# %% [markdown]
# Notice that the thick line has moved from a1 to a2. Cubing stretched the top of the scale, and
# made a long shot at the best leaf worth the risk.
#
# So an evaluation function for a game of chance must say *how much* better one position is than
# another. It should be an estimate of the expected utility, on the same scale as the real wins and
# losses. If you score a win as a million and guess small numbers elsewhere, the search will throw
# away a solid lead for the faintest hope of winning before the horizon.
#
# ### Exercise: which changes are safe?
#
# Here are four ways to change the leaves of a tree that has chance nodes.
#
# | Name | What happens to every leaf |
# |:--|:--|
# | `"add"` | It gains 10. |
# | `"double"` | It is doubled. |
# | `"cube"` | It is cubed. |
# | `"rank"` | It becomes its rank: 1 for the lowest value, 2 for the next, and so on. |
#
# Set `safe_changes` to the set of names of the changes that never alter expectimax's move, in any
# tree. Write it like this: `{"cube", "rank"}`.
#
# <details><summary>Hint</summary>
#
# Try each on a choice between a sure 2 and an even gamble on 0 or 3. If the move changes, that
# settles it. If not, try a sure 1 against a gamble that pays 100 one time in ten, and otherwise 0.
# If the move still stays, ask yourself why.
#
# </details>

# %% tags=["answer:safe-rescaling"]
safe_changes = {"add", "double"}  # SOLUTION

# %% tags=["check:safe-rescaling"]
check("safe-rescaling", safe_changes)

# %% [markdown]
# ## An opponent as a die
#
# Lesson 05 showed that minimax can be too cautious against a weak opponent. We now have the tool to
# do better: if O plays at random, then O's turns are chance nodes. It takes two methods to say so.
#
# In tic-tac-toe, say that X has opened in the top left corner and O has taken the centre. Against a
# perfect O all seven of X's moves draw, so minimax has no reason to prefer one. Which would you
# play against a random O?

# %% tags=["nbval-check-output"]
from minimax_lessons import TicTacToe


class RandomO(TicTacToe):
    """Tic-tac-toe in which O picks any empty square, all being equally likely."""

    def to_move(self, state):
        return MAX if super().to_move(state) == MAX else CHANCE

    def chances(self, state):
        moves = self.actions(state)
        return [(move, 1 / len(moves)) for move in moves]


game = TicTacToe()
opening = game.parse("X../.O./...")
print("move    perfect O   random O")
for move in game.actions(opening):
    after = game.result(opening, move)
    print(f"{move}  {minimax(game, after)[0]:>9}  {expectimax(RandomO(), after)[0]:>9.3f}")

# %% [markdown]
# Expectimax tells the moves apart. It prefers (0, 1) and (1, 0), the two squares beside X's corner,
# which leave O the most room to go wrong. Here that costs nothing, since every move is safe. It is
# not always so.
#
# ### Exercise: how careless is careless enough?
#
# In the tree below the trap pays well if MIN slips, but notice what happens if MIN does not. Real
# opponents are neither perfect nor random. Suppose that with probability p, MIN picks one of its
# two replies at random, and that otherwise it picks the one that is worse for MAX. Set `break_even`
# to the p, between 0 and 1, at which MAX's two moves are equally good.
#
# <details><summary>Hint</summary>
#
# What is each move worth when p is 0, and when p is 1? In between, each value is a straight line.
#
# </details>

# %% tags=["handout-only", "for:trap-break-even"]
draw(GameTree(Node([[1, 3], [-2, 10]], moves=["safe", "trap"])))

# %%
replies = {"safe": [1, 3], "trap": [-2, 10]}
draw(trace(minimax, GameTree(Node(list(replies.values()), moves=list(replies)))))

# %% tags=["answer:trap-break-even"]
break_even = 0.6  # SOLUTION

# %% tags=["check:trap-break-even"]
check("trap-break-even", break_even)

# %% [markdown]
# We can let expectimax draw the whole picture. A careless opponent is a chance node that decides
# whether a real MIN or a die will make the reply.


# %%
def against_careless(leaves, p):
    """The value of a turn at which MIN plays at random with probability p."""
    careful, careless = Node(leaves, player=MIN), Node(leaves, probabilities=[0.5, 0.5])
    model = GameTree(Node([careful, careless], probabilities=[1 - p, p]))
    return expectimax(model, model.initial)[0]


carelessness = [step / 10 for step in range(11)]
figure, axes = plt.subplots(figsize=(7, 3.6), layout="constrained")
for (move, leaves), style in zip(replies.items(), ["o-", "s--"], strict=True):
    axes.plot(carelessness, [against_careless(leaves, p) for p in carelessness], style, label=move)
axes.set(xlabel="p, the probability that MIN plays at random", ylabel="MAX's expected utility")
axes.grid(alpha=0.3)
axes.legend()
show_chart("Expected utility of two moves. The trap is better once MIN is careless enough.")

# %% [markdown]
# The trap is better only to the right of the crossing. Now look at the left edge. If you believe
# that MIN is random, and MIN is in fact perfect, you get −2 where minimax would have got 1. Minimax
# gives a **guarantee**, which holds against anyone. Expectimax gives an **average**, which is only
# as good as your model of the opponent.
#
# ## How you did

# %%
tally(10)

# %% [markdown]
# ## Recap
#
# - A chance node is worth its expected value: the sum of probability × value over its outcomes.
# - Expectimax is minimax with that one extra case. It asks `to_move`, and never rolls a die.
# - Every roll multiplies the tree, and pruning an average needs bounds on the utility.
# - Averages depend on the gaps between utilities, and not only on their order.
# - Treating an opponent as chance wins more if the model is right, and gives up the guarantee.
#
# **Challenge.** Give your expectimax a memory, and solve `DiceDuel(limit=21)`. Would you rather go
# first or second? Draw its chart. Then work out exactly how much the rule "stick on 18 or more"
# loses against best play, by making a game in which MAX has only the move that the rule allows.
#
# **Further reading.** Russell and Norvig treat backgammon under "Stochastic Games", in the chapter
# "Adversarial Search and Games" of *Artificial Intelligence: A Modern Approach*, 4th edition. Bruce
# Ballard, "The \*-Minimax Search Procedure for Trees Containing Chance Nodes", *Artificial
# Intelligence*, 1983, turns the cut that you found into an algorithm.
#
# **Next:** [11 · Monte Carlo tree search](11_monte_carlo_tree_search.ipynb)
