# %% [markdown]
# # 01 · Games as search
#
# You are X, and it is your turn on the left-hand board below. An ordinary search for a path to a
# winning board soon finds a plan: take the top middle square, let O take the middle left, and
# finish the top row.
#
# **Every step of that plan is legal, and it ends in a win. Why is the plan useless?**
#
# *About 90 minutes, in two sittings.*

# %%
from minimax_lessons import MAX, MIN, Nim, TicTacToe, check, draw, random_player, tally

game = TicTacToe()
plan = ["X../.O./...", "XX./.O./...", "XX./OO./...", "XXX/OO./..."]
draw(game, [game.parse(step) for step in plan], plies=0)

# %% [markdown]
# Look at the third board. O chooses that move, and O will choose `(0, 2)` instead, to block the
# row. In a maze or a sliding puzzle you choose every step, so a path to the goal is a solution. In
# a game, every second move is chosen by someone who wants you to lose. So you need a **strategy**:
# a move for every reply that your opponent might make.
#
# An opponent is also called an adversary, so the search for a strategy is called **adversarial
# search**. After this lesson you will be able to say which games it suits, describe any such game
# to a computer in six parts, and read its game tree.
#
# ## Why study games?
#
# Researchers in artificial intelligence study games for four reasons.
#
# - **They have exact rules.** A robot must deal with rain, bright light and people in its way. The
#   rules of chess fit on a page, a position is easy to store, and its moves can all be listed.
# - **They are hard.** People spend their lives on chess and Go, and we see skill at them as a sign
#   of intelligence.
# - **They have a clear result.** To learn whether a program is better than a person, or than
#   another program, you let them play.
# - **They have several agents**, as many real problems do. An **agent** is anything that perceives
#   and acts.
#
# There are three ways to think about other agents. If there are very many, you can treat them as
# one group: you can predict that demand will raise a price without predicting what any one buyer
# does. If there are few, you could treat their actions as random events. But that ignores the fact
# that they are trying to beat you. The third way is to assume that each opponent chooses the
# actions that are best for it. This course takes the third way.
#
# The mathematics of such conflicts is **game theory**, an important branch of economics. John Nash
# of Princeton shared the 1994 Nobel prize in economics for his work on it. In a **Nash
# equilibrium** each player has chosen a strategy, and no player can get a better average result by
# being the only one to change strategy. You will compute such equilibria in lesson 12.
#
# ## Seventy years of game programs
#
# How long do you think it took to get from Shannon's paper on computer chess to a machine that beat
# the world champion?

# %%
import matplotlib.pyplot as plt

from minimax_lessons import show_chart

milestones = {
    1950: "Shannon describes a chess program",
    1956: "McCarthy proposes alpha-beta search",
    1983: "Belle becomes a chess master",
    1984: "Pearl publishes Heuristics",
    1997: "Deep Blue beats Kasparov at chess",
    2017: "AlphaGo beats Ke Jie at Go",
    2018: "AlphaZero is published",
    2019: "Pluribus wins at six-player poker",
}
events = [f"{event}, {year}" for year, event in milestones.items()]

fig, ax = plt.subplots(figsize=(8, 3.2), layout="constrained")
ax.hlines(events, 1945, list(milestones), color="lightgrey")
ax.plot(list(milestones), events, "o")
ax.set(xlabel="Year", xlim=(1945, 2025), title="Milestones in computer game playing")
ax.invert_yaxis()
show_chart("A timeline of milestones from 1950 to 2019. The last three are from 2017 on.")

# %% [markdown]
# Notice that it took from 1950 to 1997. The last three events are much closer together: 2017, 2018
# and 2019.
#
# Claude Shannon, who founded information theory, described the method in "Programming a Computer
# for Playing Chess": look ahead, score the positions, and expect the best reply. (He later taught
# at MIT, and won the National Medal of Science in 1966.) John McCarthy saw that much of the search
# could be skipped (lesson 07), and Judea Pearl's book analysed such searches mathematically. Belle
# was the first machine to play at master level, and IBM's Deep Blue beat the world champion Garry
# Kasparov. Both used Shannon's method on very fast hardware.
#
# That method was not enough for Go. AlphaGo, from Alphabet's DeepMind, beat the world's top-ranked
# player by combining three methods: neural networks, which recognise patterns on the board;
# reinforcement learning, which is learning from wins and losses; and Monte Carlo tree search
# (lesson 11). A later program, AlphaZero, announced in 2017, learned Go, chess and shogi (Japanese
# chess) by playing against itself, and beat the best programs at each. Pluribus, from Carnegie
# Mellon University and Facebook, beat leading professionals at Texas hold'em, a kind of poker,
# where each player has hidden cards.
#
# ## Kinds of games
#
# We study games of strategy. The players make a sequence of **moves**, the rules say which moves
# are possible and what they pay, and each player tries to be paid as much as possible. Two
# questions sort games into kinds: is there luck, and is anything hidden?
#
# | Kind | What you know | Examples | Lessons |
# |:--|:--|:--|:--|
# | **deterministic**, with **perfect information** | The whole position, and exactly what each move will do | chess, checkers, Go | 01–09 |
# | **stochastic** | The whole position, but only the probabilities of what comes next | backgammon | 10 |
# | **partially observable** | Only a part of the position | bridge, poker | 12 |
#
# In some games the players do not take turns. In a short race everyone runs at the same time, but
# needs no strategy except to run as fast as possible. In rock-paper-scissors the players *must*
# move at the same time, because the one who moved first would always lose. That is the same as
# taking turns with the first move hidden, so lesson 12 covers these games too.
#
# ### Exercise: sort the games
#
# Label each game `"deterministic"`, `"stochastic"` or `"partially observable"`. If a game has both
# luck and hidden information, call it partially observable.
#
# - In **Othello**, players take turns to place a disc and flip the enemy discs that it traps.
# - In **Ludo**, you roll a die and choose which of your pieces to advance.
# - In **Battleship**, you name squares to find ships that your opponent has placed in secret.
# - In **Scrabble**, you make words from letters that you take at random from a bag. The other
#   players cannot see your letters.
#
# <details><summary>Hint</summary>
#
# Ask first whether one player knows something that another does not. If nothing is hidden, ask
# whether there is luck.
#
# </details>

# %% tags=["answer:kinds-of-games"]
my_kinds = {
    "Othello": "deterministic",  # SOLUTION
    "Ludo": "stochastic",  # SOLUTION
    "Battleship": "partially observable",  # SOLUTION
    "Scrabble": "partially observable",  # SOLUTION
}

# %% tags=["check:kinds-of-games"]
check("kinds-of-games", my_kinds)

# %% [markdown]
# ## Six properties of our games
#
# The world that an agent acts in is called its **environment**. Most of our games will have
# these six properties.
#
# | Property | It means | Something that lacks it |
# |:--|:--|:--|
# | **fully observable** | Every player can see the whole state. | A hand of cards |
# | **discrete** | There are finitely many states and actions, with clear steps between them. | Billiards, where a ball can stop anywhere |
# | **deterministic** | An action always has the same result. | A roll of dice |
# | **static** | Nothing changes while you think, as in a sudoku. | Driving |
# | **sequential** | What you choose now affects what you can choose later. | Labelling photographs one by one |
# | **competitive** | There are several agents, and one's gain is another's loss. | A crossword, solved alone or together |
#
# An environment with several agents is called **multi-agent**. It is competitive, or adversarial,
# if their goals conflict, and **cooperative** if they share one.
#
# ### Exercise: change tic-tac-toe
#
# Each of these changes takes one property away from tic-tac-toe. Name the property that is *lost*:
# `"fully observable"`, `"discrete"`, `"deterministic"`, `"static"`, `"sequential"` or
# `"competitive"`.
#
# - **Coin:** you choose a square, and a tossed coin decides whose mark goes there.
# - **Fog:** you cannot see your opponent's marks.
# - **Fading:** each mark disappears ten seconds after it was made, even while a player is thinking.
# - **Team:** both players win if either of them makes a line.
#
# <details><summary>Hint</summary>
#
# For each game, ask whether you can be sure what is on the board, and if not, why. In which game
# would it help to think quickly?
#
# </details>

# %% tags=["answer:lost-property"]
my_lost_properties = {
    "Coin": "deterministic",  # SOLUTION
    "Fog": "fully observable",  # SOLUTION
    "Fading": "static",  # SOLUTION
    "Team": "competitive",  # SOLUTION
}

# %% tags=["check:lost-property"]
check("lost-property", my_lost_properties)

# %% [markdown]
# ## What an opponent changes
#
# A maze has the first five properties too. The table shows what the sixth, an opponent, changes.
#
# | | Single-agent search | Games |
# |:--|:--|:--|
# | Who acts | One agent, step after step | Two or more, taking turns |
# | The aim | Reach a goal state at the lowest cost | Win, or get the best score, against an opponent who wants the same |
# | What is uncertain | Usually nothing | What the opponent will do |
# | A solution | A sequence of actions | A strategy |
# | Judging a state | The cost so far, and a guess at the cost to come | The result if the game is over, and an estimate if it is not |
# | Time | Usually enough to reach the goal | Rarely enough to search to the end, so we estimate |
# | Methods | Depth-first, breadth-first, A* | Minimax, alpha-beta and similar searches |
#
# The course begins with minimax. Later, alpha-beta pruning makes it faster, and negamax makes its
# code shorter. Expectimax handles luck. Monte Carlo tree search plays a sample of random games when
# there are too many games to try them all. A Nash equilibrium handles hidden information.
#
# > **You can stop here.** Save the notebook. When you come back, choose
# > **Run > Run All Above Selected Cell** on the next cell.

# %% [markdown]
# ## A game in six parts
#
# We call the two players **MAX** and **MIN**. MAX moves first, and then they take turns until the
# game is over. A position is a **state**, and a move is an **action** (some books say *operator*).
# Six things define a game completely, and our searches use nothing else.
#
# | In the books | In Python | It gives |
# |:--|:--|:--|
# | s₀ | `game.initial` | The **initial state**: how the game is set up |
# | TO-MOVE(s) | `game.to_move(state)` | The player whose turn it is |
# | ACTIONS(s) | `game.actions(state)` | The legal moves |
# | RESULT(s, a) | `game.result(state, action)` | The state that a move leads to. This is the **transition model**. |
# | IS-TERMINAL(s) | `game.is_terminal(state)` | Whether the game is over. This is the **terminal test**. |
# | UTILITY(s, p) | `game.utility(state, player)` | What a finished game is worth to a player |
#
# Let us call them one by one. A tic-tac-toe state is a string of three rows. Players are numbers:
# `MAX` is 0 and plays X, and `MIN` is 1 and plays O.

# %% tags=["nbval-check-output"]
print("initial:", game.initial)
print("to move:", game.to_move(game.initial))
print("actions:", game.actions(game.initial))

# %% [markdown]
# Now X takes the centre. Before you run the next cell, predict who is to move afterwards, how many
# actions there are, and what `game.initial` has become.

# %% tags=["nbval-check-output"]
after = game.result(game.initial, (1, 1))

print("result:  ", after)
print("to move: ", game.to_move(after))
print("actions: ", len(game.actions(after)))
print("terminal:", game.is_terminal(after))
print("initial: ", game.initial)

# %% tags=["handout-only", "for:successors", "for:nodes-and-states"]
from minimax_lessons import TicTacToe

tic_tac_toe = TicTacToe()  # a game to try your code on

# %% [markdown] tags=["handout-only", "for:successors", "for:nodes-and-states"]
# A game has six parts: `game.initial`, `game.to_move(state)`, `game.actions(state)`,
# `game.result(state, action)`, `game.is_terminal(state)` and `game.utility(state, player)`.

# %% [markdown]
# The initial state has not changed. `result` returns a new state, and leaves the old one as it was.
# Our states are **immutable**: like a Python string or tuple, a state cannot be changed after it is
# made. So a search can try one move after another from the same state, and never has to undo a
# move.
#
# ### Exercise: the successor function
#
# Some books combine ACTIONS and RESULT into one **successor function**. Write it.
# `my_successors(game, state)` returns a list with one `(action, next_state)` pair for each legal
# move. Use only the six parts, so that it works for any game.
#
# <details><summary>Hint</summary>
#
# Loop over `game.actions(state)`. Each action is tried from the same `state`.
#
# </details>


# %% tags=["answer:successors"]
def my_successors(game, state):
    # BEGIN SOLUTION
    return [(action, game.result(state, action)) for action in game.actions(state)]
    # END SOLUTION


# %% tags=["check:successors"]
check("successors", my_successors)

# %% [markdown]
# ## What a game is worth
#
# The sixth part is the **utility function**, also called the payoff, reward or objective function.
# It applies only to **terminal states**, where the game is over. Here are three.

# %%
tic_tac_toe = TicTacToe()
endings = [tic_tac_toe.parse(text) for text in ["XOX/.OX/.O.", "XOX/OOX/XXO", "XOX/.X./XOO"]]
draw(tic_tac_toe, endings, plies=0)

# %% [markdown]
# The number under each board is its utility for X: −1 for a loss, 0 for a draw and 1 for a win.
# Notice that a game can end before the board is full. What are the same boards worth to O?

# %% tags=["nbval-check-output"]
for ending in endings:
    for_max, for_min = tic_tac_toe.utility(ending, MAX), tic_tac_toe.utility(ending, MIN)
    print(f"{ending}   MAX {for_max:2}   MIN {for_min:2}   total {for_max + for_min}")

# %% [markdown]
# The total is always 0, so this is a **zero-sum** game: whatever is good for one player is exactly
# as bad for the other. MIN can raise its own utility only by lowering MAX's, so there is no need to
# keep both. We keep **one number, MAX's utility**. MAX tries to maximise it and MIN to minimise it.
# This explains their names.
#
# A chess tournament gives 1 for a win, ½ for a draw and 0 for a loss. The total is 1 + 0, ½ + ½ or
# 0 + 1, always 1, so chess is **constant-sum**. People often call it zero-sum too, because
# subtracting ½ from every result makes the total 0, and changes no player's best move. One number
# is enough here also. But remember that with these points MIN's utility is 1 minus MAX's, and not
# the negative of MAX's.
#
# ### Exercise: is one number enough?
#
# Here are four ways to score a game, as (MAX's payoff, MIN's payoff). Label each `"zero-sum"`,
# `"constant-sum"` (if the total is fixed, but is not 0) or `"neither"`.
#
# | Scoring | MAX wins | Draw | MIN wins |
# |:--|:--|:--|:--|
# | Football | (3, 0) | (1, 1) | (0, 3) |
# | Bet | (5, −5) | (0, 0) | (−2, 2) |
# | Prize | (100, 0) | (50, 50) | (0, 100) |
# | Handicap | (2, 0) | (0, 2) | (−1, 3) |
#
# <details><summary>Hint</summary>
#
# Add up each pair, and compare the three totals in a row. It does not matter whether the scoring is
# fair.
#
# </details>

# %% tags=["answer:zero-sum"]
my_sums = {
    "Football": "neither",  # SOLUTION
    "Bet": "zero-sum",  # SOLUTION
    "Prize": "constant-sum",  # SOLUTION
    "Handicap": "constant-sum",  # SOLUTION
}

# %% tags=["check:zero-sum"]
check("zero-sum", my_sums)

# %% [markdown]
# ## Games that pay at every move
#
# Chess and tic-tac-toe pay only at the end. Other games pay something at every move. Here is one.
# Four coins lie in a row, and they are worth 3, 9, 1 and 2. The players take turns to take a coin
# from either end of the row, and keep it. You are MAX. Would you start with the 3 or with the 2?
#
# The cell adds up the payments after each choice. In both games, every later move takes the more
# valuable of the two end coins.

# %% tags=["nbval-check-output"]
for coins_taken in [3, 9, 2, 1], [2, 3, 9, 1]:  # MAX takes the first coin and the third
    print(f"{coins_taken}   MAX {sum(coins_taken[0::2]):2}   MIN {sum(coins_taken[1::2]):2}")

# %% [markdown]
# Taking the 3 pays more now, but it lets MIN take the 9. A player should therefore maximise the
# total of all its payments, and not the next payment.
#
# The same six parts describe such a game. The state holds the coins that are left, whose turn it
# is, and **each player's total so far**. RESULT adds each payment to the total of the player who
# moved, and UTILITY returns a player's total when the game is over. So we can treat every game in
# this course as a game that pays only at the end.

# %% [markdown]
# ## The game tree
#
# Put the initial state at the top, and below each state put the result of each of its actions. That
# is the **game tree**. Each place in it is a **node**, and the nodes just below one are its
# **children**. The **root** is the initial state, and the **leaves** are the terminal states, which
# have no children. Here is the top of the tree for tic-tac-toe.

# %%
draw(tic_tac_toe, plies=2, max_nodes=20)

# %% [markdown]
# Notice that the levels alternate: △ marks a **MAX node**, where X chooses, and ▽ a **MIN node**,
# where O does. X has nine first moves, and O has eight replies to each, but there is room to draw
# only the replies to one of them.
#
# Each level is one **ply**: one action of one player. We need this word because "move" has two
# meanings. To a chess player a move is a turn by *each* side, so a game of 40 moves has about 80
# plies, and a ply is a half-move. In this course a move is a single action, and depth is always in
# plies.
#
# Near the end of a game we can draw the whole tree. Can you find two leaves with the same board?

# %%
near_the_end = tic_tac_toe.parse("XO./X.O/OX.")
draw(tic_tac_toe, near_the_end)

# %% [markdown]
# Each final board appears twice, because X can make the same two moves in either order. If we draw
# each state only once, we get the **state graph** (or state space graph), whose vertices are states
# and whose edges are moves.

# %%
draw(tic_tac_toe, near_the_end, merge=True)

# %% [markdown]
# Notice that the six leaves have become three, and that two edges lead to each. A vertex of the
# graph is a *position*. A node of the tree is a *history*: a position together with the way it was
# reached. A simple search visits every node of the tree, and so meets the same position many times.
# In lesson 08 the search will remember the positions that it has solved.
#
# ### Exercise: histories and positions
#
# Start from the empty tic-tac-toe board and play exactly three plies: X, O, X. How many nodes are
# on that level of the game tree, and how many different states are among them? Boards that are
# rotations or mirror images of each other count as different. Find the answer by reasoning, or add
# a cell with the **+** button and let Python count.
#
# <details><summary>Hint</summary>
#
# How many choices are there at each ply? Then take any one board with two Xs and an O. In how many
# orders could it have been played?
#
# </details>

# %% tags=["answer:nodes-and-states"]
my_counts = {
    "nodes": 504,  # SOLUTION
    "states": 252,  # SOLUTION
}

# %% tags=["check:nodes-and-states"]
check("nodes-and-states", my_counts)

# %% [markdown]
# ## The play loop
#
# The six parts are enough to run a game between two players. A player is any function that takes a
# game and a state, and returns an action. Until the game is over, we ask the player whose turn it
# is for an action, and go to its result. `random_player` makes a player that picks any legal move.
# Change a `seed` to see a different game.


# %%
def play_one_game(game, players):
    """The states of one game, from first to last. `players` has a function for each side."""
    state = game.initial
    states = [state]
    while not game.is_terminal(state):
        choose = players[game.to_move(state)]
        state = game.result(state, choose(game, state))
        states.append(state)
    return states


random_game = play_one_game(tic_tac_toe, [random_player(seed=1), random_player(seed=2)])
draw(tic_tac_toe, random_game, plies=0)

# %% [markdown]
# Read from left to right, this is one path down the game tree, from the root to a leaf. Can you
# find a move that you would not have made?
#
# Nothing in `play_one_game` mentions rows, columns or marks, so it can run any other game too. In
# Nim, the players take turns to remove counters from one of several heaps, and whoever takes the
# last counter wins.

# %% tags=["nbval-check-output"]
three_heaps = Nim((3, 4, 5))
nim_states = play_one_game(three_heaps, [random_player(seed=1), random_player(seed=2)])

print("heaps:", " → ".join(str(state.heaps) for state in nim_states))
print("utility for MAX:", three_heaps.utility(nim_states[-1], MAX))

# %% [markdown]
# A good player does three things on its turn: it generates the successors, finds what each one is
# worth, and moves to the best. You have written the first step, and the last is a call to `max`.
# The second step is the hard one, because UTILITY is defined only for finished games. The next
# lesson shows what an *unfinished* game is worth.
#
# ## How you did

# %%
tally(1)

# %% [markdown]
# ## Recap
#
# - An opponent turns a search for a path into a search for a **strategy**.
# - Our games are fully observable, discrete, deterministic, static, sequential and competitive.
# - Six parts define a game: s₀, TO-MOVE, ACTIONS, RESULT, IS-TERMINAL and UTILITY.
# - States are immutable: RESULT returns a new state. If moves pay, the state holds the totals.
# - In a zero-sum or constant-sum game one number is enough. MAX wants it high, and MIN low.
# - The game tree has a level for each ply and a node for each history. The state graph has a
#   vertex for each position.
#
# **Challenge.** Count the states that play can reach in tic-tac-toe, with a depth-first search
# and a set. You should find 5,478. Nine squares can be filled with X, O or nothing in 3⁹ = 19,683
# ways. Find two different reasons why most of those boards never arise.
#
# **Further reading.** Claude Shannon, "Programming a Computer for Playing Chess", *Philosophical
# Magazine*, 1950, is easy to read, and introduces many of the ideas in this course. Russell and
# Norvig's *Artificial Intelligence: A Modern Approach* classifies environments in chapter 2.
#
# **Next:** [02 · Minimax by hand](02_minimax_by_hand.ipynb)
