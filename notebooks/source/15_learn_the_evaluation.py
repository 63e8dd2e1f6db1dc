# %% [markdown]
# # 15 · Learn the evaluation
#
# **Which player is ahead in this game of Connect Four? Could a program learn to tell, with no
# teacher?**
#
# *About 90 minutes, in two sittings.*

# %% tags=["for:line-features"]
from minimax_lessons import MAX, MIN, ConnectFour, check, draw

game = ConnectFour()
example = game.parse("4145535737")
draw(game, example, plies=0)

# %% [markdown]
# Notice that X's stones are close together near the middle, and that O has three stones at the
# edges. Both facts seem good for X. But how much is each of them worth?
#
# In lesson 09 we chose such numbers. The package's `estimate_utility` gives 1, 4 and 16 points for
# an open line with one, two and three stones. In this lesson a program finds its own numbers, by
# playing against itself for a few seconds. You will write the parts that learn, measure the result,
# and see how this method and lesson 11 combine into the program AlphaZero. You need lessons 09 and
# 11.
#
# ## Features and weights
#
# As in lesson 09, a **feature** is a number that describes a state and is quick to count. We give
# each feature a **weight**, which says how good it is for MAX. To evaluate a state, multiply each
# feature by its weight, and add the products.
#
# An evaluation must lie between a loss and a win. So we pass the sum to `tanh`, a function that
# turns any number into one between −1 and 1, and keeps the order.

# %% tags=["for:update-by-hand", "for:td-update"]
from math import tanh


def evaluation_of(weights, features):
    """The evaluation for MAX of a state that has these features."""
    return tanh(sum(weight * feature for weight, feature in zip(weights, features, strict=True)))


# %% tags=["nbval-check-output"]
for example_features in [0, 0], [2, -1], [-2, 1], [8, 0]:
    print(f"{example_features!s:8} {evaluation_of([0.3, 0.1], example_features):5.2f}")

# %% [markdown]
# Opposite features give opposite evaluations, and even a large sum gives less than 1. We choose the
# features, and the program will learn the weights.
#
# ### Exercise: four features
#
# Write `my_line_features(state)` for an unfinished game of Connect Four. X is `MAX` and O is `MIN`.
# Return a list of four numbers, which describe the state **for X, whoever is to move**.
#
# | Index | Feature |
# |:--|:--|
# | 0 | X's open lines with exactly one stone, minus O's |
# | 1 | The same for two stones |
# | 2 | The same for three stones |
# | 3 | 1 if X is to move, and −1 if O is |
#
# A line of four cells is **open** for a player if the opponent has no stone in it. For each line,
# `game.line_counts(state, MAX)` gives a pair: X's stones in it, and O's. Its result can be read
# only once, so make a list of it first. `game.to_move(state)` gives the player to move. For the
# state `example`, in the picture above, the result is `[9, 5, 2, 1]`.
#
# <details><summary>Hint</summary>
#
# The pair `(2, 0)` is an open line in which X has two stones. Which pair is the same for O? Lists
# have a method `count`.
#
# </details>


# %% tags=["answer:line-features"]
def my_line_features(state):
    # BEGIN SOLUTION
    pairs = list(game.line_counts(state, MAX))
    leads = [pairs.count((stones, 0)) - pairs.count((0, stones)) for stones in (1, 2, 3)]
    return [*leads, 1 if game.to_move(state) == MAX else -1]
    # END SOLUTION


# %% tags=["check:line-features"]
check("line-features", my_line_features)

# %% [markdown] tags=["for:update-by-hand", "for:td-update"]
# ## Learning from one error
#
# Suppose that we have a **target** for a state: a number that we trust more than the state's
# evaluation. The **error** is the target minus the evaluation, which `evaluation_of` gives. An
# **update** changes every weight a little, so that the evaluation moves towards the target:
#
# $$\text{new weight} = \text{weight} + \text{rate} \times \text{error} \times \text{feature}$$
#
# Each weight is changed by its own feature. If the evaluation was too low, the weight of a positive
# feature rises, and the weight of a negative feature falls. Both changes raise the evaluation. If a
# feature is 0, it had no part in the error, and its weight stays the same. The **learning rate**
# sets the size of the change.

# %% [markdown]
# ### Exercise: one update by hand
#
# The weights are `[0.3, 0.1]`, and a state has the features `[2, -1]`. Its target is 0.9, and the
# learning rate is 0.5. Set `new_weights` to the list of the two weights after one update, to two
# decimal places.
#
# <details><summary>Hint</summary>
#
# The evaluation is tanh(0.3 × 2 + 0.1 × (−1)), which is 0.46. Find the error once, and use it for
# both weights.
#
# </details>

# %% tags=["answer:update-by-hand"]
new_weights = [0.74, -0.12]  # SOLUTION

# %% tags=["check:update-by-hand"]
check("update-by-hand", new_weights)

# %% [markdown]
# ### Exercise: the update
#
# Write `my_update(weights, features, target, rate)`. It returns the list of weights after one
# update. `weights` and `features` are lists of the same length, which can be any length. You may
# call `evaluation_of`.
#
# <details><summary>Hint</summary>
#
# Find the error before you change any weight. Then `zip(weights, features)` gives each weight with
# its own feature.
#
# </details>


# %% tags=["answer:td-update"]
def my_update(weights, features, target, rate):
    # BEGIN SOLUTION
    error = target - evaluation_of(weights, features)
    return [w + rate * error * f for w, f in zip(weights, features, strict=True)]
    # END SOLUTION


# %% tags=["check:td-update"]
check("td-update", my_update)

# %% [markdown]
# ## Where do the targets come from?
#
# There is no teacher to tell us what a state is worth. But after a game we have two other sources.
#
# - **The utility** of the finished game is a fact. However, it says little about an early state,
#   because one bad move much later can change the winner.
# - **The evaluation of the next state** is only an estimate. However, it is one ply nearer to the
#   end, so it is usually a better estimate than this state's.
#
# Moving an evaluation towards a later one is called **temporal-difference learning**, or TD
# learning. "Temporal" means "in time": the error is the difference between two estimates that were
# made at different times. This works because the last estimate of a game moves towards the real
# utility. The estimate before it then learns from a better one, and so on back to the start.

# %% [markdown] tags=["for:td-targets"]
# The method **TD(λ)** gives each unfinished state of a game a target. The target of the last
# unfinished state is the utility of the finished game. For every earlier state,
#
# $$\text{target} = (1 - \lambda) \times \text{next state's evaluation}
#   + \lambda \times \text{next state's target}.$$
#
# The number λ (lambda) is between 0 and 1. With λ = 0, a target is the next evaluation alone. With
# λ = 1, every target is the utility. Here is a game of three plies that X won, with λ = 0.5. Read it
# from the bottom row upwards. All the numbers are MAX's, so no sign changes between plies.
#
# | State | Evaluation | Target |
# |:--|--:|:--|
# | First | 0.1 | 0.5 × (−0.2) + 0.5 × 0.8 = **0.3** |
# | Second | −0.2 | 0.5 × 0.6 + 0.5 × 1 = **0.8** |
# | Third | 0.6 | The utility, **1** |

# %% [markdown]
# ### Exercise: the targets
#
# Write `my_targets(evaluations, utility, lam)`. The list `evaluations` has a number for each
# unfinished state of one game, in the order of play, and is never empty. `utility` is MAX's, and
# `lam` is λ (Python reserves the word `lambda`). Return the list of targets, in the same order. For
# example, `my_targets([0.1, -0.2, 0.6], 1, 0.5)` is `[0.3, 0.8, 1]`, apart from rounding.
#
# <details><summary>Hint</summary>
#
# Start with the list `[utility]`, and work backwards. Each new target needs the one that you have
# just made. The first evaluation is never used, because no state comes before it.
#
# </details>


# %% tags=["answer:td-targets"]
def my_targets(evaluations, utility, lam):
    # BEGIN SOLUTION
    targets = [utility]
    for evaluation in reversed(evaluations[1:]):
        targets.append((1 - lam) * evaluation + lam * targets[-1])
    return targets[::-1]
    # END SOLUTION


# %% tags=["check:td-targets"]
check("td-targets", my_targets)

# %% [markdown]
# > **You can stop here.** Save the notebook. When you come back, choose **Run > Run All Above
# > Selected Cell** on the next cell.
#
# ## Self-play
#
# The rest of the lesson uses each of your three functions that passes its check. For any other, it
# uses the course's version. The next cell says which. If you finish an exercise later, run the
# lesson again from this cell.

# %%
from minimax_lessons import diagnose
from minimax_lessons.course import lesson15


def yours_if_right(exercise, yours, ours):
    passed = diagnose(exercise, yours).status == "passed"
    whose = "your" if passed else "the course's"
    print(f"{exercise}: training uses {whose} function.")
    return yours if passed else ours


lines_in_use = yours_if_right("line-features", my_line_features, lesson15.line_features)
update_in_use = yours_if_right("td-update", my_update, lesson15.update)
targets_in_use = yours_if_right("td-targets", my_targets, lesson15.targets)

# %% [markdown]
# In **self-play**, one evaluation chooses the moves of both players. Ours looks one ply ahead: X
# takes the child with the highest evaluation, and O the lowest. It chooses among
# `game.promising_actions`, which takes a win at once, blocks the opponent's, and avoids a move that
# lets the opponent win directly above it. Without that help, many games would end early, with a
# simple mistake.
#
# The first few plies can be random. To see why, predict how many different games the cell will
# find among 20, first with no random plies and then with six.

# %% tags=["nbval-check-output"]
from random import Random


def make_evaluate(weights, describe):
    """An `evaluate(state, player)`, as in lesson 09. `describe(state)` gives the features."""

    def evaluate(state, player):
        if game.is_terminal(state):
            return game.utility(state, player)
        return evaluation_of(weights, describe(state)) * (1 if player == MAX else -1)

    return evaluate


def self_play(evaluate, random_plies, rng):
    """The states of one game, from the end of its random plies to the end of the game."""
    state = game.initial
    for _ in range(random_plies):
        state = game.result(state, rng.choice(game.actions(state)))
    states = [state]
    while not game.is_terminal(state):
        mover = game.to_move(state)
        children = [game.result(state, action) for action in game.promising_actions(state)]
        state = max(children, key=lambda child: evaluate(child, mover))
        states.append(state)
    return states


for opening in 0, 6:
    endings = {self_play(game.estimate_utility, opening, Random(n))[-1] for n in range(20)}
    print(f"Different games with {opening} random plies: {len(endings)}")

# %% [markdown]
# A player that always takes the move that looks best repeats one game, until its weights change. It
# learns nothing about the states that it avoids, even if it is wrong to avoid them. As in lesson 11,
# it must **explore**. Six random plies start almost every game from a new state.
#
# Here is the whole of training. All the weights start at 0. After each game, every state of that
# game gives one update. The learning rate falls towards 0, so that the weights change quickly at
# first, and the luck of the last few games changes them very little.


# %%
def train(describe, games=400, rate=0.02, lam=0.7, seed=0):
    """Learn by self-play. Return the weights at the start, and after each game."""
    rng = Random(seed)
    history = [[0] * len(describe(game.initial))]
    for played in range(games):
        weights = history[-1].copy()
        *states, end = self_play(make_evaluate(weights, describe), 6, rng)
        rows = [describe(state) for state in states]
        evaluations = [evaluation_of(weights, features) for features in rows]
        targets = targets_in_use(evaluations, game.utility(end, MAX), lam)
        for features, target in zip(rows, targets, strict=True):
            weights = list(update_in_use(weights, features, target, rate * (1 - played / games)))
        history.append(weights)
    return history


# %% [markdown]
# An update is proportional to its feature, so one learning rate suits all the features only if they
# have similar sizes. A lead of 10 lines with one stone is common, and a lead of 10 lines with three
# stones is not. So we divide each lead by a typical size.
#
# Now we train. To measure the result we use lesson 09's method: both players search two plies, so
# that only their evaluations differ. One opponent evaluates every unfinished state as 0. The other
# uses the hand-written `estimate_utility`. Which of them do you expect 400 games of training to
# beat?

# %%
from minimax_lessons import alphabeta, depth_limited, tournament


def four_features(state):
    ones, twos, threes, turn = lines_in_use(state)
    return [ones / 10, twos / 5, threes / 2, turn]


def searching(plies, evaluate):
    """A player that searches `plies` plies with alpha-beta."""

    def player(game, state):
        near = depth_limited(game, state, plies, evaluate)
        return alphabeta(near, near.initial)

    return player


def standing_against(rival, evaluate, games, plies=2, seed=0):
    """How `evaluate` scores against the evaluation `rival`, at equal depth."""
    players = {"learned": searching(plies, evaluate), "rival": searching(plies, rival)}
    return tournament(game, players, games=games, opening_plies=4, seed=seed)["learned"]


def report_on(evaluate):
    rivals = [("0", lambda state, player: 0, 40), ("estimate_utility", game.estimate_utility, 100)]
    for name, rival, games in rivals:
        row = standing_against(rival, evaluate, games)
        print(f"Against {name}, in {games} games: {row.score:.2f}", end=" ")
        print(f"(95% interval {row.low:.2f} to {row.high:.2f})")


# %%
report_on(make_evaluate(train(four_features)[-1], four_features))

# %% [markdown]
# The scores are points per game, so 0.50 means equally strong. The program clearly beats an
# evaluation of 0, although nobody told it that open lines are good. Against `estimate_utility` it
# is about equally strong. Both evaluations count the same lines, and `estimate_utility` already has
# good weights for them.
#
# ## Better features
#
# Training can only weigh what the features describe. A **threat** is an empty cell that would
# complete a player's line of four. It is **playable** if a stone can be dropped there now. Our four
# features cannot tell a playable threat from one that is high above the stones. We add five more.
# Each is positive if X has the win or the lead that it describes, and negative if O has.
#
# | Feature | Meaning |
# |:--|:--|
# | Wins now | The player to move has a playable threat. |
# | Wins next | The player to move has none, and cannot stop the opponent, who has two playable threats, or one with another directly above it. |
# | Centre | The lead in stones, where a stone counts more if it is nearer to the middle column. |
# | Good rows | The lead in threats that are not yet playable, on odd rows for X and on even rows for O. |
# | Other rows | The same, on even rows for X and on odd rows for O. |
#
# Here the bottom row is row 1. Why should the row matter? If the other columns fill up completely,
# X has to start the last column, because X moved first. X then gets its odd rows, and O its even
# rows. We do not tell the program which rows are better. It must learn the weights.
#
# The next cell counts these features. You can continue without reading its code.

# %%
CELLS = [(row, col) for row in range(6, 0, -1) for col in range(7)]  # in `state_grid`'s order
ALL_LINES = [
    line
    for row, col in CELLS
    for up, right in [(0, 1), (1, 0), (1, 1), (1, -1)]
    if (line := {(row + up * i, col + right * i) for i in range(4)}) <= set(CELLS)
]


def cells_by_mark(state):
    """The sets of X's cells, O's cells and empty cells."""
    cells = {"X": set(), "O": set(), " ": set()}
    for cell, mark in zip(CELLS, sum(game.state_grid(state), []), strict=True):
        cells[mark].add(cell)
    return cells.values()


def threat_cells(stones, empty):
    return {cell for line in ALL_LINES if len(line & stones) == 3 for cell in line & empty}


def nine_features(state):
    xs, os, empty = cells_by_mark(state)
    threats = {MAX: threat_cells(xs, empty), MIN: threat_cells(os, empty)}
    playable = {(row, col) for row, col in empty if (row - 1, col) not in empty}
    mover, other, sign = (MAX, MIN, 1) if game.to_move(state) == MAX else (MIN, MAX, -1)

    wins_now = bool(threats[mover] & playable)
    to_block = threats[other] & playable
    stacked = any((row + 1, col) in threats[other] for row, col in to_block)
    wins_next = not wins_now and (len(to_block) > 1 or stacked)
    centre = sum(3 - abs(col - 3) for _, col in xs) - sum(3 - abs(col - 3) for _, col in os)
    x_rows = [row % 2 for row, _ in threats[MAX] - playable]  # 1 for an odd row, 0 for an even row
    o_rows = [row % 2 for row, _ in threats[MIN] - playable]
    good_rows = x_rows.count(1) - o_rows.count(0)
    other_rows = x_rows.count(0) - o_rows.count(1)
    more = [sign * wins_now, -sign * wins_next, centre / 5, good_rows, other_rows]
    return four_features(state) + more


# %% [markdown]
# We train again. Which of the nine features do you expect to get the largest weight?

# %%
weight_history = train(nine_features)
learned_evaluation = make_evaluate(weight_history[-1], nine_features)

# %%
import matplotlib.pyplot as plt

from minimax_lessons import show_chart

titles = ["One stone", "Two stones", "Three stones", "Turn", "Wins now", "Wins next"]
titles += ["Centre", "Good rows", "Other rows"]
figure, panels = plt.subplots(3, 3, figsize=(7, 5), sharex=True, sharey=True, layout="constrained")
for axes, title, curve in zip(panels.flat, titles, zip(*weight_history, strict=True), strict=True):
    axes.axhline(0, color="grey", linestyle=":")
    axes.plot(curve)
    axes.set_title(f"{title}: {curve[-1]:.2f}", fontsize="medium")
figure.supxlabel("Games of self-play")
figure.supylabel("Weight")
show_chart("Nine weights during training. Wins now grows the most, followed by wins next.")

# %% [markdown]
# Each panel shows one weight, and its title gives the final value. Notice that "wins now" and "wins
# next" grow the most, and that "good rows" ends above "other rows". The curves are uneven at first,
# and become smooth as the learning rate falls.
#
# One weight alone does not show how useful its feature is. The features overlap: every threat is
# also an open line with three stones. So a small or negative weight may only correct what another
# feature has already counted.
#
# Did the player become stronger as the weights changed? We take the weights from several moments of
# training, and let each set play 30 games against `estimate_utility`.

# %%
import matplotlib.pyplot as plt

from minimax_lessons import show_chart

moments = [0, 10, 100, 400]
snapshots = [make_evaluate(weight_history[moment], nine_features) for moment in moments]
results = [standing_against(game.estimate_utility, snapshot, 30) for snapshot in snapshots]

_, axes = plt.subplots(figsize=(6.5, 3.4), layout="constrained")
bars = [[row.score - row.low for row in results], [row.high - row.score for row in results]]
axes.errorbar(list(map(str, moments)), [row.score for row in results], bars, fmt="o-", capsize=4)
axes.axhline(0.5, color="grey", linestyle=":", label="as strong as estimate_utility")
axes.set(xlabel="Games of self-play", ylabel="Points per game", ylim=(-0.03, 1))
axes.legend(loc="upper left")
show_chart("The score against estimate_utility rises from near 0 to about a half during training.")

# %% [markdown]
# Notice that the untrained player loses almost every game, and that most of the gain comes early.
# The bars are 95% intervals. They are too wide to rank the later points, so we give the final
# weights a longer test.

# %%
report_on(learned_evaluation)

# %% [markdown]
# Against `estimate_utility`, the interval includes 0.50, as it did with four features. So these 100
# games do not show that the five new features help. But this is only one training run, and another
# `seed` gives other weights.
#
# We chose the features and the settings by trying several, and keeping those that scored well. Part
# of such a score is luck, so a fair test needs **new seeds and new openings**. That test is too long
# for this notebook, and its figures are in the manual, in `docs/performance.md`. It found this:
#
# - With four features, the learned evaluation is about as strong as `estimate_utility`.
# - With nine, it is stronger on average, both at two plies and at four. At two plies the advantage
#   is small, and a single run can score below 0.50.
#
# So on average the new features do help, although our one run did not show it. The comparison is at
# equal depth. The nine features take longer to count, so a test at equal time could differ.
#
# We can now return to the opening question. With perfect play X wins that game. What does the
# learned evaluation say?

# %%
print(f"{learned_evaluation(game.parse('4145535737'), MAX):.2f} for X")

# %% [markdown]
# It favours X. Now play against what your program has learned. It searches with iterative
# deepening, from lesson 09.

# %%
from minimax_lessons import board, iterative_deepening


def learned_player(game, state):
    return iterative_deepening(game, state, learned_evaluation, nodes=5000)


board(game, opponent=learned_player)

# %% [markdown]
# ## From here to AlphaZero
#
# Lesson 11's Monte Carlo tree search judges each new node by a playout. It could ask a learned
# evaluation instead. Here is a short form of that search, in which `judge(state, MAX)` can be
# either. It keeps its counts in two tables, with one entry for each state.

# %%
from collections import Counter
from math import inf, log, sqrt


def tree_search(game, root, judge, simulations=50):
    """The most visited move of an MCTS that gives each new node to `judge`."""
    visits, totals = Counter(), Counter()  # the totals are MAX's

    def ucb(parent, child):
        if not visits[child]:
            return inf
        mean = totals[child] / visits[child] * (1 if game.to_move(parent) == MAX else -1)
        return mean + sqrt(2 * log(visits[parent]) / visits[child])

    def simulate(state):
        if game.is_terminal(state) or not visits[state]:
            value = judge(state, MAX)
        else:
            children = [game.result(state, action) for action in game.actions(state)]
            value = simulate(max(children, key=lambda child: ucb(state, child)))
        visits[state] += 1
        totals[state] += value
        return value

    for _ in range(simulations):
        simulate(root)
    return max(game.actions(root), key=lambda action: visits[game.result(root, action)])


def by_playout(rng, state, player):
    while not game.is_terminal(state):
        state = game.result(state, rng.choice(game.actions(state)))
    return game.utility(state, player)


# %% [markdown]
# Both players below get 50 simulations for each move. Will the learned evaluation judge better than
# a playout?

# %%
from functools import partial

judges = {"learned evaluation": learned_evaluation, "playout": partial(by_playout, Random(0))}
searchers = {name: partial(tree_search, judge=judge) for name, judge in judges.items()}
tournament(game, searchers, games=30, opening_plies=4)

# %% [markdown]
# The learned evaluation wins most of the games. One playout is a single random result, while the
# weights hold what was learned from 400 games.
#
# This is the main idea of **AlphaZero**, which DeepMind announced in 2017. It was given only the
# rules, learned by self-play, and defeated a world-champion program in each of chess, shogi
# (Japanese chess) and Go. It goes further than our program in four ways.
#
# | | This lesson | AlphaZero |
# |:--|:--|:--|
# | The evaluation | Nine features that we chose, and nine weights | A **neural network**: a function with millions of weights, which reads the board and learns its own features |
# | Selection in the tree | Every move gets the same kind of bonus | The network also gives a **policy**, a probability for each move. A more probable move gets a larger bonus |
# | Moves in self-play | A search of one ply | MCTS, guided by the network, with no playouts |
# | The targets | TD(λ), with λ = 0.7 | For the evaluation, the utility of the game, as with λ = 1. For the policy, each move's share of the search's visits |
#
# The last two rows make a loop. The search chooses better moves than the network alone would. The
# network learns from those moves and their results, and the improved network makes the next search
# better. The cost is large: AlphaZero's self-play ran on 5,000 processors built for neural networks.
#
# ## How you did

# %%
from minimax_lessons import tally

tally(15)

# %% [markdown]
# ## Recap
#
# - An evaluation can be a weighted sum of features, and a program can learn the weights.
# - An update changes each weight by rate × error × feature.
# - TD learning takes its targets from later evaluations, and finally from the utility.
# - Self-play needs no teacher, but it must explore.
# - The features limit what can be learned. Test the result on seeds that you did not use to choose
#   them.
# - AlphaZero uses a learned evaluation inside MCTS, and learns from the games of that search.
#
# **Challenge.** Train with `lam=0` and with `lam=1`, on five seeds each. Does either do as well as
# 0.7? Then add a feature of your own, and test it on new seeds. Finally, build AlphaZero's loop:
# make `self_play` choose its moves with `tree_search`, and train with `lam=1`.
#
# **Further reading.** Arthur Samuel, "Some Studies in Machine Learning Using the Game of Checkers"
# (1959), describes a program that learned its weights by self-play. Richard Sutton, "Learning to
# Predict by the Methods of Temporal Differences" (1988), introduced TD(λ). Gerald Tesauro, "Temporal
# Difference Learning and TD-Gammon" (1995), used it to reach master level in backgammon. AlphaZero is
# described by David Silver and others in "A General Reinforcement Learning Algorithm that Masters
# Chess, Shogi, and Go through Self-Play" (2018).
#
# This is the last lesson. To go on, give your learned evaluation to the engine that you built in
# lesson 14, or learn an evaluation for the game that you designed in lesson 13.
