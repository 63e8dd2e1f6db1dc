# %% [markdown]
# # 11 · Monte Carlo tree search
#
# **X is to move, and can force a win. Could a program find the move by playing at random?**
#
# The game is Connect Four. Try it yourself first. Two columns let X win on its very next turn,
# whatever O does.

# %%
from functools import partial
from math import log, sqrt
from random import Random

import matplotlib.pyplot as plt

from minimax_lessons import MAX, ConnectFour, GameTree, board, check, draw, show_chart, tally

connect_four = ConnectFour()
puzzle = connect_four.parse("4455")
board(connect_four, puzzle, opponent="medium")

# %% tags=["handout-only", "for:all"]
from math import log, sqrt

from minimax_lessons import MAX, MIN, GameTree, draw

# %% [markdown]
# In lesson 09 we played this game with an evaluation function, which took some knowledge of Connect
# Four. For some games, such as Go, nobody managed to write a good one by hand. This lesson builds a
# player that needs **only the rules**. After it you will be able to judge a position by sampling,
# balance trying new moves against trusting good ones, and write the heart of the search.
#
# ## Playouts
#
# A **playout** finishes a game with random moves for both sides, and reports who won. One playout
# tells us almost nothing. But if X wins most of the playouts from a position, then perhaps there is
# something good about it. Estimating by random samples is called a **Monte Carlo** method, after
# the casino.
#
# We will give each of the puzzle's seven columns 1,000 playouts. Will such foolish games be enough
# to pick out the two quick wins?


# %%
def playout(game, state, rng):
    """MAX's utility at the end of one random game."""
    while not game.is_terminal(state):
        state = game.result(state, rng.choice(game.actions(state)))
    return game.utility(state, MAX)


def playout_means(game, state, playouts):
    """For each move, MAX's mean utility in the playouts that begin with it."""
    rng, means = Random(0), {}
    for move in game.actions(state):
        after = game.result(state, move)
        means[move] = sum(playout(game, after, rng) for _ in range(playouts)) / playouts
    return means


# %%
means = playout_means(connect_four, puzzle, playouts=1000)

figure, axes = plt.subplots(figsize=(7, 3.2), layout="constrained")
axes.bar_label(axes.bar(list(means), means.values()), fmt="%.2f")
axes.set(xlabel="Column, counted from 0 at the left", ylabel="X's mean utility", ylim=(0, 1))
show_chart("Bars of X's mean utility for each column. Columns 2 and 5 are the tallest.")

# %% [markdown]
# The two tallest bars are columns 2 and 5, and those are the two quick wins. Each makes three in a
# row with both ends open, and O can block only one end. The program has never heard of a threat. It
# has only noticed that X tends to win afterwards.
#
# ### Exercise: what do playouts measure?
#
# Notice that the leaves of the tree below lie at different depths. Suppose that we ran a great many
# playouts from A, in which both sides move at random. Set `playout_mean` to the number that MAX's
# mean utility would approach.
#
# <details><summary>Hint</summary>
#
# In a playout each player is no better than a coin. So value each node as if it were a chance node.
#
# </details>

# %% tags=["for:playout-mean"]
draw(GameTree([1, [-1, [1, 0]]]))

# %% tags=["answer:playout-mean"]
playout_mean = 0.375  # SOLUTION

# %% tags=["check:playout-mean"]
check("playout-mean", playout_mean)

# %% [markdown]
# ## Where playouts go wrong
#
# Here is a tree that is built to deceive. Notice that three of MIN's four replies to a1 let MAX
# win. Which move does minimax choose, and which will the playouts prefer?

# %%
from minimax_lessons import MIN, Node, mcts, minimax, stepper, trace

trap = GameTree([[1, 1, 1, -1], [0, 0]])
draw(trap)

# %% tags=["nbval-check-output"]
for move, mean in playout_means(trap, trap.initial, playouts=10_000).items():
    value, _ = minimax(trap, trap.result(trap.initial, move))
    print(f"{trap.action_label(trap.initial, move)}: playouts {mean:4.1f}, minimax {value:2}")

# %% [markdown] tags=["handout-only", "for:ucb-by-hand", "for:mcts-select"]
# The UCB score of a move is
#
# $$\frac{\text{total}}{n} + c \, \sqrt{\frac{\ln N}{n}},$$
#
# where *n* is how often the move has been tried, *total* is the sum of its results for the player
# who is choosing, *N* is how often the node has been visited, and *c* is the weight of exploring. A
# win counts 1, a draw 0 and a loss −1.

# %% [markdown]
# The playouts walk into the trap, and more of them would only make them surer. They measure how a
# move does against a *random* opponent, and a real one needs only one good reply.
#
# The repair is to let the playouts learn. If MIN has done well with b4, then MIN should play b4
# more often in later playouts, and the mean of a1 will sink. The same goes for MAX. But how much
# more often?
#
# ## Explore or exploit?
#
# Think of a single node, whose moves are like slot machines that pay out at unknown rates. The
# obvious plan is to try each once, and then always **exploit** the one with the best mean so far.
# The danger is that the best move is unlucky in its one trial, and never gets another. We must also
# **explore**.
#
# The rule called **UCB1**, for *upper confidence bound*, gives every move the benefit of the doubt.
# It picks the move with the highest score:
#
# $$\text{score} = \underbrace{\frac{\text{total}}{n}}_{\text{mean}}
#   + \underbrace{c \, \sqrt{\frac{\ln N}{n}}}_{\text{bonus}}$$
#
# | Symbol | Meaning |
# |:--|:--|
# | n | How often this move has been tried. |
# | total | The sum of its results, **for the player who is choosing**. |
# | N | How often the node has been visited, whichever move was tried. |
# | c | The weight of exploring. A usual choice is √2, about 1.4. |
#
# Trying a move shrinks its bonus. Neglecting it lets the bonus creep up, because N grows while n
# does not. So no move is ever given up for good.
#
# ### Exercise: a score by hand
#
# O is choosing, at a node that has had 20 visits. One move has been tried 5 times: X won three of
# those playouts, O won one, and one was drawn. Set `ucb_score` to that move's score with c = 1.4,
# to two decimal places. You may write a Python expression: `log` and `sqrt` are imported.
#
# <details><summary>Hint</summary>
#
# A win is 1, a draw is 0 and a loss is −1. Who is choosing, and what is that player's total?
#
# </details>

# %% tags=["answer:ucb-by-hand"]
ucb_score = (1 - 3) / 5 + 1.4 * sqrt(log(20) / 5)  # SOLUTION

# %% tags=["check:ucb-by-hand"]
check("ucb-by-hand", ucb_score)

# %% [markdown]
# Let us test the rule on two slot machines, of which one wins 60% of the time and the other 40%.
# The package's `mcts` uses UCB1, and calls c `exploration`. We give it 300 tries, ask which
# machine it played most, and repeat the experiment 100 times. How often will c = 0 find the better
# one? (`partial` makes a copy of a function with some arguments already filled in.)

# %% tags=["nbval-check-output"]
machines = GameTree([Node([1, -1], probabilities=[p, 1 - p]) for p in (0.4, 0.6)])

for c in 0, 1.4:
    search = partial(mcts, machines, machines.initial, simulations=300, exploration=c)
    found = sum(search(seed=seed)[1] == 1 for seed in range(100))
    print(f"c = {c:<3}: the better machine in {found} of 100 experiments")

# %% [markdown]
# Without the bonus, a bad start is often never put right. With it, bad luck wears off.
#
# ## Growing a tree
#
# **Monte Carlo tree search** (MCTS) keeps such counts at every node of a tree, which starts as the
# root alone. With UCB1 as its rule, it is also known as **UCT**, for *UCB applied to trees*. It
# repeats a round of four phases. The whole round is called a **simulation**, after the third of
# them.
#
# 1. **Select.** From the root, follow the highest UCB scores down to a node that has an untried
#    move, or where the game is over.
# 2. **Expand.** Add a child for one untried move.
# 3. **Simulate.** Run one playout from that child.
# 4. **Back up.** Add the result, and one visit, to every node on the path.
#
# When the simulations run out, play the root's **most visited** move. A high mean may be the luck
# of a few playouts, but a move is visited often only if it has kept doing well.
#
# Step through 20 simulations on the tree that fooled the playouts. Before each selection, try to
# say which way it will go. When you have the idea, press **Play**, and watch what happens to B's
# mean once MIN has tried all four replies.

# %%
stepper(trace(mcts, trap, simulations=20, seed=0))

# %% [markdown]
# Notice that B looks good at first. Once all of its replies have been tried, MIN keeps going back
# to b4, B's mean falls below 0, and MAX's visits move over to a2. The nodes show MAX's means, as
# all our pictures do, so MIN's own mean is the same number with its sign changed.
#
# You may see that an early bonus is smaller than the formula says. The package scales c to the
# range of the results that it has seen so far, so that the same c suits any game. Once it has seen
# both 1 and −1, c is √2.
#
# The search only ever averages results, and never backs up a minimum. Even so, B's mean is heading
# somewhere. Where? To find out, we start the search at B, so that every simulation passes through
# it.

# %%
budgets = [4, 10, 30, 100, 300, 1000, 3000, 10_000]
node_b = trap.result(trap.initial, 0)
searches = [trace(mcts, trap, node_b, simulations=n, seed=0) for n in budgets]
means_of_b = [sum(search.leaves) / len(search.leaves) for search in searches]

figure, axes = plt.subplots(figsize=(7, 3.6), layout="constrained")
axes.semilogx(budgets, means_of_b, "o-", label="B, in the search")
axes.axhline(0.5, color="grey", linestyle=":", label="B, by playouts alone")
axes.axhline(-1, color="black", linestyle="--", label="B, by minimax")
axes.set(xlabel="Simulations", ylabel="MAX's mean utility")
axes.legend(loc="center right")
show_chart("With more simulations, B's mean falls from the playouts' 0.5 towards minimax's −1.")

# %% [markdown]
# The mean leaves the playouts' answer and closes in on the minimax value. Nearly all of MIN's
# visits go to its best reply, and an average that is nearly all one number is nearly that number.
#
# This holds in general. Kocsis and Szepesvári proved in 2006 that, given enough exploration, the
# probability that UCT picks a wrong move goes to zero as the simulations grow. They did not promise
# that it gets there soon: a deep trap with a single refutation can take an enormous number.
#
# Now for a real game. X is to move, and O threatens to finish the middle column. What shape do you
# expect the tree to have after 20 simulations?

# %%
from minimax_lessons import TicTacToe

game = TicTacToe()
stepper(trace(mcts, game, game.parse("XOX/.O./..."), simulations=20, seed=0))

# %% [markdown]
# Press **End** and then **Fit**, and notice that the tree is lopsided. It is deepest below the
# block at (2, 1), and the moves that lose have had only a few visits each. A depth-limited search
# looks equally far in every direction, but MCTS digs where the play is good.
#
# ## Three ways to get it wrong
#
# A faulty MCTS does not crash. It only plays badly, and it is easy to blame that on luck. We can
# see three common faults without touching the search, by lying to it about the utilities.


# %%
class OneViewpoint(TicTacToe):
    def utility(self, state, player):
        return super().utility(state, MAX)  # O is supposed to want what X wants


class SignInverted(TicTacToe):
    def utility(self, state, player):
        return -super().utility(state, player)


class DrawIsLoss(TicTacToe):
    def utility(self, state, player):
        return 1 if super().utility(state, player) == 1 else -1


exams = {
    "X wins": (game.parse("XX./OO./..."), (0, 2)),
    "O blocks": (game.parse(".XO/.X./..."), (2, 1)),
    "O draws": (game.parse("..O/OXX/XXO"), (0, 1)),
}
draw(game, [state for state, _ in exams.values()], plies=0)

# %% [markdown]
# From left to right: X can win at once, O must block, and O can save a draw with one of its two
# moves. Each version gets 20 attempts at each position. Predict which will fail where.

# %% tags=["nbval-check-output"]
print(f"{'Right, out of 20':<16}", *(f"{name:>9}" for name in exams))
for rules in TicTacToe(), OneViewpoint(), SignInverted(), DrawIsLoss():
    marks = [
        sum(mcts(rules, state, simulations=300, seed=seed)[1] == right for seed in range(20))
        for state, right in exams.values()
    ]
    print(f"{type(rules).__name__:<16}", *(f"{mark:>9}" for mark in marks))

# %% [markdown]
# Each fault has its own signature. With one viewpoint, X takes its wins but O never blocks. With
# the sign inverted, the search plays to lose. And when a draw counts as a loss, the search still
# takes a win, but is unreliable wherever a draw is the best that it can get, as in both of O's
# positions.
#
# ## Write it yourself
#
# All three faults live in selection and back-up, so those are the two phases that you will write.
# They work on nodes like this one, for a game of two players with no dice.


# %% tags=["for:mcts-select", "for:mcts-back-up"]
class TreeNode:
    """A state in the search tree, and the record of the playouts that passed through it."""

    def __init__(self, game, state, action=None):
        self.state, self.action = state, action  # `action` is the move that led here
        self.player = game.to_move(state)  # who chooses among the children
        self.untried = list(game.actions(state))
        self.children = []
        self.visits = 0
        self.totals = [0, 0]  # totals[MAX] and totals[MIN]: each player's sum of utilities


# %% [markdown]
# ### Exercise: selection
#
# Write `my_select(node, c)`, which takes one step down the tree of a Monte Carlo tree search. It
# returns the child of `node` with the highest UCB score. Every child has been visited at least
# once, and you may break a tie as you like.
#
# <details><summary>Hint</summary>
#
# The counts come from the child, except for N. But it is `node.player` who is choosing, so which of
# the child's two totals matters?
#
# </details>
#
# <details><summary>Another hint</summary>
#
# Write an inner function that scores one child, and give it to `max` as the `key`.
#
# </details>


# %% tags=["answer:mcts-select"]
def my_select(node, c):
    """The child with the highest UCB score for the player who moves at `node`."""
    # BEGIN SOLUTION
    log_visits = log(node.visits)

    def score(child):
        mean = child.totals[node.player] / child.visits
        return mean + c * sqrt(log_visits / child.visits)

    return max(node.children, key=score)
    # END SOLUTION


# %% tags=["check:mcts-select"]
check("mcts-select", my_select)

# %% [markdown]
# ### Exercise: backing up
#
# Write `my_back_up(path, utility)`, the last phase of a simulation in Monte Carlo tree search. The
# `path` is a list of nodes, from the root down to where the playout began, and `utility` is what
# that playout was worth **to MAX**: 1, 0 or −1. Bring `visits` and both `totals` up to date in
# every node. There is nothing to return.
#
# <details><summary>Hint</summary>
#
# The game is zero-sum, so MAX's utility tells you MIN's. Do you need to know whose turn it is?
#
# </details>


# %% tags=["answer:mcts-back-up"]
def my_back_up(path, utility):
    """Record one playout in every node that it passed through."""
    # BEGIN SOLUTION
    for node in path:
        node.visits += 1
        node.totals[MAX] += utility
        node.totals[MIN] -= utility
    # END SOLUTION


# %% tags=["check:mcts-back-up"]
check("mcts-back-up", my_back_up)

# %% [markdown]
# Here is the loop that joins your two phases to the other two. When both checks pass, play against
# what you have made. (Until you have written them, the board will report an error on its turn.)


# %%
def my_mcts(game, state, simulations=2000):
    root, rng = TreeNode(game, state), Random()
    for _ in range(simulations):
        path = [root]
        while path[-1].children and not path[-1].untried:  # select
            path.append(my_select(path[-1], sqrt(2)))
        if (node := path[-1]).untried:  # expand
            move = node.untried.pop(rng.randrange(len(node.untried)))
            node.children.append(TreeNode(game, game.result(node.state, move), move))
            path.append(node.children[-1])
        utility = playout(game, path[-1].state, rng)  # simulate
        my_back_up(path, utility)  # back up
    return max(root.children, key=lambda child: child.visits).action


board(connect_four, opponent=my_mcts)

# %% [markdown]
# There is not a word about Connect Four in it. Change `connect_four` to `game`, and it plays
# tic-tac-toe. If you skipped the exercises, set O to `mcts` to play the package's version.
#
# That version has the same loop. It keeps a total for each of any number of players, and at a
# chance node it rolls the die instead of choosing, so it can play Dice Duel too. The import
# above it names the four phases, and you can pass any of them to `show_source` as well.

# %%
from minimax_lessons import show_source

show_source(mcts)

# %% [markdown]
# ## More time, better play
#
# MCTS can stop after any simulation and have a move ready, so its strength is a dial that you turn.
# How much are ten times as many simulations worth? Each pair below plays 20 games of Connect Four.

# %%
from minimax_lessons import random_player, tournament

players = {f"{n} simulations": partial(mcts, simulations=n, seed=0) for n in (20, 200)}
tournament(connect_four, players | {"random": random_player(seed=0)}, games=20, opening_plies=2)

# %% [markdown]
# Each row adds up a player's two matches. The top player lost no game, so all of the second
# player's wins came against random play. Just 20 simulations, about three for each column, beat
# random play nearly every time, and 200 beat 20 as soundly.
#
# Which search should you use, then?
#
# | | Depth-limited alpha-beta | MCTS |
# |:--|:--|:--|
# | Needs | The rules and an evaluation function | The rules |
# | Looks | At every line that could matter, to a fixed depth | Deepest where play seems best |
# | Is strong when | Positions are easy to judge | Moves are many, and judging is hard |
# | Fails when | Danger lies just past the horizon | One narrow line refutes a good-looking move |
#
# MCTS can use an evaluation too. AlphaZero's search is an MCTS in which a neural network suggests
# the moves to explore, and judges each new node in place of a playout.
#
# ## How you did

# %%
tally(11)

# %% [markdown]
# ## Recap
#
# - Playouts judge a position from the rules alone, but they suppose that both sides are random.
# - UCB1 picks the move with the highest mean plus a bonus for being little tried.
# - MCTS repeats select, expand, simulate and back up, and then plays the most visited move.
# - Each node chooses by the mean of the player who moves there, and a draw is better than a loss.
# - With enough simulations the choice becomes minimax's, and you can stop at any time.
#
# **Challenge.** Make `playout` less foolish: if the mover can win at once, it does. Hold a
# tournament between the old `my_mcts` and the new, first with equal simulations and then with equal
# time. Does the knowledge pay for what it costs? Then find the c that plays Connect Four best.
#
# **Further reading.** Levente Kocsis and Csaba Szepesvári, "Bandit Based Monte-Carlo Planning",
# 2006, introduced UCT. UCB1 is from Peter Auer, Nicolò Cesa-Bianchi and Paul Fischer, "Finite-time
# Analysis of the Multiarmed Bandit Problem", 2002. Cameron Browne and others, "A Survey of Monte
# Carlo Tree Search Methods", 2012, maps the many variations.
#
# **Next:** [12 · Nash equilibrium](12_nash_equilibrium.ipynb)
