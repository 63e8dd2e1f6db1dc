# %% [markdown]
# # 11 · Monte Carlo tree search
#
# **X is to move, and can force a win. Could a program find the move by playing at random?**
#
# *About 100 minutes, in two sittings.*
#
# The game is Connect Four, and the columns are numbered 0 to 6 from the left. Try it yourself
# first. Two of the columns win in three plies: X plays there, O makes any reply, and then X
# completes a line of four.

# %%
from functools import partial
from math import log, sqrt
from random import Random

from minimax_lessons import MAX, MIN, ConnectFour, GameTree, board, check, draw, tally

connect_four = ConnectFour()
puzzle = connect_four.initial
for column in 3, 3, 4, 4:
    puzzle = connect_four.result(puzzle, column)
board(connect_four, puzzle, opponent="medium")

# %% tags=["handout-only", "for:all"]
from math import log, sqrt

from minimax_lessons import MAX, MIN, GameTree, draw

# %% [markdown]
# In lesson 09 we played this game with an evaluation function, and we needed some knowledge of
# Connect Four to write it. For some games, such as Go, nobody has written a good one by hand. This
# lesson builds a player that needs **only the rules**. After it you will be able to judge a
# position with random games, decide when to try a new move and when to repeat a good one, and write
# the two main parts of the search.
#
# ## Playouts
#
# A **playout** plays random moves for both players until the game ends. Its result is the utility
# of the finished game: 1 for a win, 0 for a draw and −1 for a loss. One playout tells us almost
# nothing. But if X wins most of the playouts from a position, the position is probably good for X.
# A method that estimates from random samples is called a **Monte Carlo** method, after a town that
# is known for its casino.
#
# We run 1,000 playouts after each of the puzzle's seven columns. Are random games enough to find
# the two columns that win in three plies?


# %%
def playout(game, state, rng):
    """MAX's utility at the end of one random game."""
    while not game.is_terminal(state):
        state = game.result(state, rng.choice(game.actions(state)))
    return game.utility(state, MAX)


def mean_by_move(game, state, playouts):
    """For each move, MAX's mean utility in the playouts that begin with it."""
    rng, means = Random(0), {}
    for move in game.actions(state):
        after = game.result(state, move)
        means[move] = sum(playout(game, after, rng) for _ in range(playouts)) / playouts
    return means


# %%
import matplotlib.pyplot as plt

from minimax_lessons import show_chart

column_means = mean_by_move(connect_four, puzzle, playouts=1000)

_, axes = plt.subplots(figsize=(7, 3.2), layout="constrained")
axes.bar_label(axes.bar(list(column_means), column_means.values()), fmt="%.2f")
axes.set(xlabel="Column, counted from 0 at the left", ylabel="X's mean utility", ylim=(0, 1))
show_chart("Bars of X's mean utility for each column. Columns 2 and 5 are the tallest.")

# %% [markdown]
# Notice that the two tallest bars are columns 2 and 5. Those are the two columns that win in three
# plies. Each makes three in a row with both ends empty, and O can block only one end. The program
# has no rule about three in a row. It has only measured that X wins more often after these moves.
#
# ### Exercise: what do playouts measure?
#
# Notice that the leaves of the tree below are at different depths. Suppose that we run very many
# playouts from A. At each node, the player picks one of the moves with equal probability. Set
# `playout_mean` to the number that MAX's mean utility approaches.
#
# <details><summary>Hint</summary>
#
# In a playout, both moves at a node have probability 1/2. So calculate the value of each node as if
# it were a chance node.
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
# In the next tree, notice that three of MIN's four replies to a1 let MAX win. After a2, half of the
# leaves are wins for MAX, but MAX makes the last move. Which move does minimax choose at A? Which
# move will have the higher mean in playouts?

# %%
from minimax_lessons import Node, mcts, minimax, stepper, trace

trap = GameTree([[1, 1, 1, -1], [[1, -1], [1, -1]]])
draw(trap)

# %% tags=["nbval-check-output"]
for move, mean in mean_by_move(trap, trap.initial, playouts=10_000).items():
    value, _ = minimax(trap, trap.result(trap.initial, move))
    print(f"{trap.action_label(trap.initial, move)}: playouts {mean:z4.1f}, minimax {value:2}")

# %% [markdown] tags=["handout-only", "for:ucb-by-hand", "for:mcts-select"]
# The UCB score of a move is
#
# $$\frac{\text{total}}{n} + c \, \sqrt{\frac{\ln N}{n}},$$
#
# where *n* is how often the move has been tried, *total* is the sum of its results for the player
# who is choosing, *N* is how often the node has been visited, and *c* is the weight of the bonus. A
# win counts 1, a draw 0 and a loss −1.

# %% [markdown]
# The playouts prefer a1, which loses, to a2, which wins. More playouts would not change that. They
# measure how good a move is when both players are *random*, but a real opponent needs only one good
# reply.
#
# To correct this, we let earlier results guide the later games. If b4 has been good for MIN, then
# MIN should choose b4 more often, and the mean of a1 will fall. MAX should also repeat its good
# moves. But how much more often should a player choose them?
#
# ## Explore or exploit?
#
# Think of one node, whose moves give random results with unknown means. A simple plan is to try
# each move once, and then always **exploit**: choose the move with the best mean so far. But the
# best move may be unlucky in its first try, and then it may never get another. So we must also
# **explore**: choose moves that have had few tries.
#
# The rule **UCB1**, for *upper confidence bound*, does both. It adds a bonus to the mean of each
# move, and picks the move with the highest sum, which is called its **UCB score**.
#
# $$\text{UCB score} = \underbrace{\frac{\text{total}}{n}}_{\text{mean}}
#   + \underbrace{c \, \sqrt{\frac{\ln N}{n}}}_{\text{bonus}}$$
#
# | Symbol | Meaning |
# |:--|:--|
# | n | How often this move has been tried. |
# | total | The sum of its results, **for the player who is choosing**. |
# | N | How often the node has been visited, whichever move was tried. |
# | ln | The natural logarithm, which is `log` in Python. |
# | c | The weight of the bonus. A usual choice is √2, about 1.4. |
#
# A move with few tries has a large bonus. While other moves are tried, its bonus slowly grows,
# because N grows and n does not. So every move is tried again at some time.
#
# ### Exercise: a score by hand
#
# O is choosing, at a node that has had 20 visits. One move has been tried 5 times: X won three of
# those playouts, O won one, and one was a draw. Set `ucb_score` to that move's UCB score with c =
# 1.4, to two decimal places. You may write a Python expression: `log` and `sqrt` are imported.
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
# We test the rule on a game with two moves. One move wins with probability 0.4 and the other with
# probability 0.6. The package's `mcts` uses UCB1, and its name for c is `exploration`. We give it
# 300 tries, see which move it tried most, and repeat this experiment 100 times. With c = 0 there is
# no bonus. How often will it then find the better move? (`partial` makes a copy of a function with
# some arguments already filled in.)

# %% tags=["nbval-check-output"]
two_moves = GameTree([Node([1, -1], probabilities=[p, 1 - p]) for p in (0.4, 0.6)])

for c in 0, 1.4:
    experiment = partial(mcts, two_moves, two_moves.initial, simulations=300, exploration=c)
    found = sum(experiment(seed=seed)[1] == 1 for seed in range(100))
    print(f"c = {c:<3}: the better move in {found} of 100 experiments")

# %% [markdown]
# Without the bonus, the search often stays with the worse move after a few unlucky results. With
# the bonus, it tries the other move again, and nearly always finds that it is better.
#
# ## Growing a tree
#
# **Monte Carlo tree search** (MCTS) keeps the visits and totals of every node in a tree. At first
# the tree has only the root. MCTS with UCB1 is also called **UCT**, for *UCB applied to trees*. It
# repeats a round of four phases, and one whole round is a **simulation**.
#
# 1. **Select.** Start at the root. Go to the child with the highest UCB score, again and again,
#    until you reach a node that has an untried move, or where the game is over.
# 2. **Expand.** Add a child for one untried move, if there is one.
# 3. **Playout.** Run one playout from the last node. (Many books name this phase *simulate*.)
# 4. **Back up.** Add the result, and one visit, to every node on the path from the root.
#
# After the last simulation, play the root's **most visited** move. A high mean may come from a few
# lucky playouts, but a move has many visits only if its results were good for a long time.
#
# Step through 30 simulations on the tree where the playouts went wrong, with c = √2. The nodes show
# MAX's means. MIN's own mean is the same number with the opposite sign. Before each selection,
# predict which move it will take. After a few simulations, press **Play**, and watch B's mean when
# MIN has tried all four replies.

# %%
stepper(trace(mcts, trap, simulations=30, seed=1))

# %% [markdown]
# Notice that B's mean is above 0 at first. When all four replies have been tried, MIN chooses b4
# again and again. B's mean falls below 0, and MAX's visits go to a2.
#
# The search only calculates means, and never takes a minimum of the children's values. What number
# does B's mean approach? To find out, we start the search at B, so that every simulation passes
# through it.

# %%
import matplotlib.pyplot as plt

from minimax_lessons import show_chart

budgets = [4, 10, 30, 100, 300, 1000, 3000, 10_000]
node_b = trap.result(trap.initial, 0)
searches = [trace(mcts, trap, node_b, simulations=n, seed=0) for n in budgets]
means_of_b = [sum(search.leaves) / len(search.leaves) for search in searches]

_, axes = plt.subplots(figsize=(7, 3.6), layout="constrained")
axes.semilogx(budgets, means_of_b, "o-", label="B, in the search")
axes.axhline(0.5, color="grey", linestyle=":", label="B, by playouts alone")
axes.axhline(-1, color="black", linestyle="--", label="B, by minimax")
axes.set(xlabel="Simulations", ylabel="MAX's mean utility")
axes.legend(loc="center right")
show_chart("With more simulations, B's mean falls from the playouts' 0.5 towards minimax's −1.")

# %% [markdown]
# Notice that the mean starts at the playouts' 0.5 and approaches the minimax value, −1. MIN chooses
# its best reply in nearly all visits, so nearly all the results in the mean are −1.
#
# This is true of other trees too. Kocsis and Szepesvári proved in 2006 that, if c is large enough,
# the probability that UCT picks a wrong move approaches 0 as the number of simulations grows. But
# the number that it needs can be very large, for example when a move is bad only because of one
# long line of play.
#
# Now we search a real game. X is to move, and O threatens to complete the middle column. What shape
# do you expect the tree to have after 30 simulations?

# %%
from minimax_lessons import TicTacToe

tic_tac_toe = TicTacToe()
stepper(trace(mcts, tic_tac_toe, tic_tac_toe.parse("XOX/.O./..."), simulations=30, seed=11))

# %% [markdown]
# Press **End** and then **Fit**. Notice that the subtree below the block at (2, 1) is the largest
# and the deepest. The moves that lose have had only a few visits each. A depth-limited search has
# the same limit for every move, but MCTS searches deepest below the moves with good results.
#
# Thirty simulations are very few. With another `seed`, which gives other random moves, the search
# sometimes does not find the block.

# %% [markdown]
# > **You can stop here.** Save the notebook. When you come back, choose
# > **Run > Run All Above Selected Cell** on the next cell.

# %% [markdown]
# ## Three common bugs
#
# An MCTS with a bug often gives no error. It only plays badly, and that can look like bad luck. We
# can see the effects of three common bugs without changing the search, if we give it wrong
# utilities.


# %%
class OneViewpoint(TicTacToe):
    def utility(self, state, player):
        return super().utility(state, MAX)  # O gets X's utility too


class SignInverted(TicTacToe):
    def utility(self, state, player):
        return -super().utility(state, player)


class DrawIsLoss(TicTacToe):
    def utility(self, state, player):
        return 1 if super().utility(state, player) == 1 else -1


test_positions = {
    "X wins": (tic_tac_toe.parse("XX./OO./..."), (0, 2)),
    "O blocks": (tic_tac_toe.parse(".XO/.X./..."), (2, 1)),
    "O draws": (tic_tac_toe.parse("..O/OXX/XXO"), (0, 1)),
}
draw(tic_tac_toe, [state for state, _ in test_positions.values()], plies=0)

# %% [markdown]
# In the left position X can win at once. In the middle one O must block. In the right one, only one
# of O's two moves gets a draw. We search each position 20 times with the right utilities, and 20
# times with each bug. Predict which bug fails in which position.

# %% tags=["nbval-check-output"]
print(f"{'Right, out of 20':<16}", *(f"{name:>9}" for name in test_positions))
for rules in TicTacToe(), OneViewpoint(), SignInverted(), DrawIsLoss():
    marks = [
        sum(mcts(rules, state, simulations=300, seed=seed)[1] == right for seed in range(20))
        for state, right in test_positions.values()
    ]
    print(f"{type(rules).__name__:<16}", *(f"{mark:>9}" for mark in marks))

# %% [markdown]
# Each bug fails in a different way. With `OneViewpoint`, X takes its win, but O helps X and never
# blocks. With `SignInverted`, both players try to lose. With `DrawIsLoss`, the search still takes a
# win. But it has no reason to prefer a draw to a loss, so it often fails in O's two positions,
# where a draw is the best result.
#
# ## Write it yourself
#
# In a real program these three bugs are in the phases select and back up, so you will write those
# two. They work on nodes of this class, for a game of two players with no dice.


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
# once. If several children have the highest score, return any of them.
#
# <details><summary>Hint</summary>
#
# n and the total come from the child, and N comes from `node`. The player who is choosing is
# `node.player`. Which of the child's two totals do you need?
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
# Write `my_back_up(path, utility)`, the last phase of a simulation in Monte Carlo tree search.
# `path` is a list of nodes, from the root down to the node where the playout began. `utility` is
# the result of that playout **for MAX**: 1, 0 or −1. Update `visits` and both `totals` in every
# node of the path. The function returns nothing.
#
# <details><summary>Hint</summary>
#
# The game is zero-sum, so you can calculate MIN's utility from MAX's. Do you need to know whose
# turn it is?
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
# This loop joins your two phases to the other two. When both checks pass, play against it. Until
# you have written both, the board tells you which one is missing.
#
# We write `ml.board` and `ml.mcts` from here on, so that you are free to use those names in your
# own code.

# %%
import minimax_lessons as ml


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
        utility = playout(game, path[-1].state, rng)  # playout
        my_back_up(path, utility)  # back up
    return max(root.children, key=lambda child: child.visits).action


ml.board(connect_four, opponent=my_mcts)

# %% [markdown]
# `my_mcts` has no knowledge of Connect Four. Change `connect_four` to `tic_tac_toe` in the last
# line, and it plays that game. To play against the package's version, choose `mcts` for O on the
# board.
#
# That version is shown below. It has the same loop, with three additions.
#
# - It keeps a total for each of any number of players.
# - At a chance node it picks an outcome at random, so it can play Dice Duel too.
# - It multiplies c by half the difference between the highest and the lowest result so far, so that
#   the same c suits utilities of any size. That factor is 1 when the search has seen both 1 and −1,
#   as in the two steppers above. If it has seen only wins and draws, for example, the bonus is half
#   as large as in our formula.
#
# Its four phases are the functions `select`, `expand`, `playout` and `back_up`. To read one, run
# `ml.show_source(ml.search.mcts.playout)`, for example. Do not import that `playout`: it returns
# every player's utility, and it would replace the one that `my_mcts` uses.

# %%
ml.show_source(ml.mcts)

# %% [markdown]
# ## More time, better play
#
# MCTS can stop after any simulation and still have a move ready. So you choose its strength by
# choosing the number of simulations. How much stronger is it with ten times as many? Each pair of
# players below plays 20 games of Connect Four.

# %% tags=["nbval-check-output"]
from minimax_lessons import random_player, tournament

entrants = {f"{n} simulations": partial(ml.mcts, simulations=n, seed=0) for n in (20, 200)}
entrants["random"] = random_player(seed=0)
print(tournament(connect_four, entrants, games=20, opening_plies=2))

# %% [markdown]
# Each row counts a player's games against both of the others. The player with 200 simulations won
# all of its games. So the 19 wins of the player with 20 simulations were all against the random
# player. About three simulations for each column are enough to win 19 of those 20 games.
#
# Which search should you use?
#
# | | Depth-limited alpha-beta | MCTS |
# |:--|:--|:--|
# | It needs | The rules and an evaluation function | The rules |
# | It searches | Every line that can change the move, to the depth limit | Deepest below the moves with good results |
# | It is strong when | Positions are easy to evaluate | There are many moves, and positions are hard to evaluate |
# | It fails when | A loss is just beyond the horizon | A move is bad only because of one line of play |
#
# MCTS can use an evaluation function too. In AlphaZero's MCTS, a neural network suggests which
# moves to explore, and evaluates each new node in place of a playout. Lesson 15 shows how a program
# can learn an evaluation function, and how AlphaZero combines that with this search. Lesson 14
# makes the alpha-beta player stronger.
#
# ## How you did

# %%
tally(11)

# %% [markdown]
# ## Recap
#
# - Playouts judge a position from the rules alone, but they assume that both players are random.
# - UCB1 picks the move with the highest sum of its mean and a bonus. A move with few tries has a
#   large bonus.
# - One simulation of MCTS is select, expand, playout and back up. After the last simulation, MCTS
#   plays the most visited move.
# - At each node, selection uses the mean of the player who moves there. A draw must count for more
#   than a loss.
# - MCTS can stop at any time. With enough simulations, it very probably chooses a best move.
#
# **Challenge.** Improve `playout`: if the player to move can win at once, it plays that move. Hold
# a tournament between the old `my_mcts` and the new one, first with equal numbers of simulations
# and then with equal time. Is the new one still stronger with equal time? Then find the c that
# plays Connect Four best.
#
# **Further reading.** Levente Kocsis and Csaba Szepesvári, "Bandit Based Monte-Carlo Planning",
# 2006, introduced UCT. UCB1 is from Peter Auer, Nicolò Cesa-Bianchi and Paul Fischer, "Finite-time
# Analysis of the Multiarmed Bandit Problem", 2002. Cameron Browne and others, "A Survey of Monte
# Carlo Tree Search Methods", 2012, describes many variations.
#
# **Next:** [12 · Nash equilibrium](12_nash_equilibrium.ipynb)
