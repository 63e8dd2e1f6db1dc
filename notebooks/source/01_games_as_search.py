# %% [markdown]
# # 01 · Games as search
#
# You are X, and it is your turn on the left-hand board below. An ordinary search for a path to a
# winning board soon comes back with a plan: take the top middle square, let O take the middle left,
# and finish the top row.
#
# **Every step of that plan is legal, and it ends in a win. Why is it worthless?**

# %%
import matplotlib.pyplot as plt

from minimax_lessons import MAX, MIN, Nim, TicTacToe, check, draw, random_player, show_chart, tally

game = TicTacToe()
plan = ["X../.O./...", "XX./.O./...", "XX./OO./...", "XXX/OO./..."]
draw(game, [game.parse(step) for step in plan], plies=0)

# %% [markdown]
# Look at the third board. That move was O's to choose, and O will choose `(0, 2)` instead. In a
# maze or a sliding puzzle every step is yours, so a path to the goal is a solution. In a game you
# give up control after every move, to someone who wants you to fail. What you need is a
# **strategy**: a move for every reply that your opponent might make.
#
# Searching for one is called **adversarial search**. After this lesson you will be able to say
# which games it suits, describe any such game to a computer in six parts, and read its game tree.
#
# ## Why study games?
#
# Games are fun, but researchers have had four better excuses.
#
# - **They are formal.** A robot must cope with rain, glare and passers-by. The rules of chess fit
#   on a page, a position is easy to store, and its moves can all be listed.
# - **They are hard.** People spend their lives on chess and Go, and we take skill at them as a sign
#   of intelligence.
# - **They keep score.** To learn whether a program is better than a person, or than another
#   program, you let them play.
# - **They have other agents in them**, as most of life does. An **agent** is anything that
#   perceives and acts.
#
# There are three ways to think about other agents. If there are very many, treat them as a crowd:
# you can predict that demand will raise a price without predicting any one shopper. If there are
# few, you might treat them like the weather, as something that makes the world unpredictable. But
# the weather is not trying to beat you. The third way, which is ours, is to model the opponent as
# someone who thinks, and that calls for new techniques.
#
# The mathematics of such conflicts is **game theory**, an important branch of economics. John Nash
# of Princeton shared the 1994 Nobel prize in economics for his part in it. In a **Nash
# equilibrium** each player has chosen a strategy, and no one can raise their own average winnings by
# changing theirs while the others keep to their own. You will compute some in lesson 12.
#
# ## Seventy years of game programs
#
# How long do you think it took to get from the founding paper on computer chess to a machine that
# beat the world champion?

# %%
milestones = {
    1950: "Shannon describes a chess program",
    1956: "McCarthy conceives alpha-beta search",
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
show_chart("A timeline of milestones from 1950 to 2019. Three fall in the last three years.")

# %% [markdown]
# Notice the long wait, 47 years, and then the rush at the end.
#
# Claude Shannon, the father of information theory, set out the plan in "Programming a Computer for
# Playing Chess": look ahead, score the positions, and expect the best reply. (He went on to teach
# at MIT, and won the National Medal of Science in 1966.) John McCarthy saw that much of the looking
# could be skipped (lesson 07), and Judea Pearl's book analysed such searches mathematically. Belle,
# the first machine to play at master level, and IBM's Deep Blue, which beat the world champion
# Garry Kasparov, were Shannon's plan on very fast hardware.
#
# Go needed more. AlphaGo, from Alphabet's DeepMind, beat the world's top-ranked player by joining
# neural networks, which recognise patterns on the board, to reinforcement learning (learning from
# wins and losses) and Monte Carlo tree search (lesson 11). Its successor AlphaZero, announced in
# 2017, learned Go, chess and shogi by playing itself, and beat the best programs at each. Pluribus,
# from Carnegie Mellon University and Facebook, beat leading professionals at Texas hold'em, where
# the cards are hidden.
#
# ## Kinds of games
#
# We study games of strategy. The players make a sequence of **moves**, the rules say which moves
# are possible and what they pay, and each player tries to be paid as much as possible. Some games
# pay a little after each move. Chess pays only at the end. Two questions sort games into kinds: is
# there luck, and is anything hidden?
#
# | Kind | What you know | Examples | Lessons |
# |:--|:--|:--|:--|
# | **deterministic**, with **perfect information** | The whole position, and just what each move will do | chess, checkers, Go | 01–09 |
# | **stochastic** | The whole position, but only the odds of what comes next | backgammon | 10 |
# | **partially observable** | Only a part of the position | bridge, poker | 12 |
#
# Players need not take turns, either. Sprinters all run at once, though they hardly need a
# strategy: each just runs as fast as possible. In rock-paper-scissors you *must* move at once,
# since whoever went first would always lose. That comes to the same thing as taking turns with the
# first move hidden, so it also waits for lesson 12.
#
# ### Exercise: sort the games
#
# Label each game `"deterministic"`, `"stochastic"` or `"partially observable"`. If a game has
# both luck and secrets, call it partially observable.
#
# - In **Othello**, players take turns to place a disc and flip the enemy discs that it traps.
# - In **Ludo**, you roll a die and choose which of your pieces to advance.
# - In **Battleship**, you call out squares to find ships that your opponent has placed in secret.
# - In **Scrabble**, you make words from a private rack of letters, drawn from a bag.
#
# <details><summary>Hint</summary>
#
# Ask first whether one player knows something that another does not. Only if not, ask about luck.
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
# | **discrete** | There are finitely many states and actions, with clear steps between them. | Snooker |
# | **deterministic** | An action always has the same result. | A roll of dice |
# | **static** | Nothing changes while you think, as in a sudoku. | Driving |
# | **sequential** | What you choose now affects what you can choose later. | Labelling photographs one by one |
# | **competitive** | There are several agents, and one's gain is another's loss. | A crossword, solved alone or together |
#
# An environment with several agents is called **multi-agent**. It is competitive, or adversarial,
# if their goals conflict, and **cooperative** if they share one.
#
# ### Exercise: break tic-tac-toe
#
# Each of these changes robs tic-tac-toe of one property. Name the property that is *lost*:
# `"fully observable"`, `"discrete"`, `"deterministic"`, `"static"`, `"sequential"` or
# `"competitive"`.
#
# - **Coin:** you choose a square, and a tossed coin decides whose mark goes there.
# - **Fog:** you cannot see your opponent's marks.
# - **Fading:** each mark vanishes ten seconds after it was made, even while a player is thinking.
# - **Team:** both players win if either of them makes a line.
#
# <details><summary>Hint</summary>
#
# All four make the game different, but ask *when* and *why* you are unsure of the board. In which
# game would it pay to think quickly?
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
# A maze has the first five properties too. The sixth changes nearly everything.
#
# | | Single-agent search | Games |
# |:--|:--|:--|
# | Who acts | One agent, step after step | Two or more, taking turns |
# | The aim | Reach a goal state cheaply | Win, or get the best score, against conflicting aims |
# | What is uncertain | Usually nothing | What the opponent will do |
# | A solution | A sequence of actions | A strategy |
# | Judging a state | The cost so far, and a guess at the cost to come | Payoffs at the end, and estimates before it |
# | Time | Usually enough to reach the goal | Seldom enough to see the end, so we approximate |
# | Methods | Depth-first, breadth-first, A* | Minimax, alpha-beta and their relatives |
#
# Minimax is the first of a family. Alpha-beta pruning and negamax make it faster and shorter,
# expectimax adds luck, Monte Carlo tree search samples games that are too big to search, and a
# search for a Nash equilibrium copes with secrets. You will meet them all.
#
# ## A game in six parts
#
# We call the two players **MAX** and **MIN**. MAX moves first, and then they take turns until the
# game is over. A position is a **state**, and a move is an **action** (some books say *operator*).
# Six things define a game completely, and they are all that our searches will ever know about one.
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
# Let us call each in turn. A tic-tac-toe state is a string of three rows. Players are numbers:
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
# The initial state has not changed. `result` does not *make* a move. It answers the question "what
# if?" with a new state, so a search can try one move after another from the same place and never
# has to take any back.
#
# ### Exercise: the successor function
#
# Some books fold ACTIONS and RESULT into one **successor function**. Write it.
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
endings = [game.parse(text) for text in ["XOX/.OX/.O.", "XOX/OOX/XXO", "XOX/.X./XOO"]]
draw(game, endings, plies=0)

# %% [markdown]
# The number under each board is its utility for X: −1 for a loss, 0 for a draw and 1 for a win.
# Notice that a game can end before the board is full. What are the same boards worth to O?

# %% tags=["nbval-check-output"]
for ending in endings:
    for_max, for_min = game.utility(ending, MAX), game.utility(ending, MIN)
    print(f"{ending}   MAX {for_max:2}   MIN {for_min:2}   total {for_max + for_min}")

# %% [markdown]
# The total is always 0, so this is a **zero-sum** game: whatever is good for one player is exactly
# as bad for the other. MIN can raise its own utility only by lowering MAX's, so there is no need to
# keep both. We keep **one number, MAX's utility**. MAX tries to maximise it and MIN to minimise it,
# which is how they got their names.
#
# A chess tournament gives 1 for a win, ½ for a draw and 0 for a loss. The total is 1 + 0, ½ + ½ or
# 0 + 1, always 1, so strictly speaking chess is **constant-sum**. People call it zero-sum anyway.
# Charge each player an entry fee of ½, and the total is 0 although nobody's preferences have
# changed. Just remember that in such a game MIN's utility is not simply minus MAX's.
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
# Add up each pair, and compare the three totals in a row. Fairness does not come into it.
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
# ## The game tree
#
# Put the initial state at the top, and below each state put the result of each of its actions. That
# is the **game tree**. Each place in it is a **node**, and the nodes just below one are its
# **children**. The **root** is the initial state, and the **leaves** are terminal states, like the
# three boards above. Here is the top of the tree for tic-tac-toe.

# %%
draw(game, plies=2, max_nodes=20)

# %% [markdown]
# Notice that the levels alternate: △ marks a **MAX node**, where X chooses, and ▽ a **MIN node**,
# where O does. X has nine openings, and O has eight replies to each, of which we have room to draw
# only one set.
#
# Each level is one **ply**: one turn by one player. The word exists because "move" is ambiguous. To
# a chess player a move is a turn by *each* side, so a game of 40 moves has about 80 plies, and a
# ply is a half-move. In this course a move is a single action, and depth is always in plies.
#
# Near the end of a game we can draw the whole tree. Can you find two leaves that are alike?

# %%
late = game.parse("XO./X.O/OX.")
draw(game, late)

# %% [markdown]
# Each final board appears twice, because X can make the same two moves in either order. If we draw
# each state only once, we get the **state graph** (or state space graph), whose vertices are states
# and whose edges are moves.

# %%
draw(game, late, merge=True)

# %% [markdown]
# Notice that the six leaves have become three, each with two ways in. A vertex of the graph is a
# *position*. A node of the tree is a *history*: a position together with the way it was reached. A
# plain search walks the tree, and so meets the same position again and again. In lesson 08 we shall
# give it a memory.
#
# ### Exercise: histories and positions
#
# Start from the empty tic-tac-toe board and play exactly three plies: X, O, X. How many nodes are
# on that level of the game tree, and how many different states are among them? Boards that are
# rotations or mirror images of each other count as different. Reason it out, or add a cell with the
# **+** button and let Python count.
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
# The six parts are enough to referee a match. A player is any function that takes a game and a
# state, and returns an action. Until the game is over, we ask whoever is to move for an action, and
# go to its result. `random_player` makes a player that picks any legal move. Change a `seed` to see
# a different game.


# %%
def play(game, players):
    """The states of one game, from first to last. `players` has a function for each side."""
    state = game.initial
    states = [state]
    while not game.is_terminal(state):
        choose = players[game.to_move(state)]
        state = game.result(state, choose(game, state))
        states.append(state)
    return states


states = play(game, [random_player(seed=1), random_player(seed=2)])
draw(game, states, plies=0)

# %% [markdown]
# Read from left to right, this is one path down the game tree, from the root to a leaf. Can you
# find a move that you would not have made?
#
# Nothing in `play` mentions rows, columns or crosses, so it can referee any other game too.
# In Nim, the players take turns to remove counters from one of several heaps, and whoever takes the
# last counter wins.

# %% tags=["nbval-check-output"]
nim = Nim((3, 4, 5))
states = play(nim, [random_player(seed=1), random_player(seed=2)])

print("heaps:", " → ".join(str(state.heaps) for state in states))
print("utility for MAX:", nim.utility(states[-1], MAX))

# %% [markdown]
# A player that thinks has three things to do on its turn: generate the successors, **evaluate**
# each one, and move to the best. You have written the first step, and the last is a call to `max`.
# All the difficulty is in the middle, for UTILITY speaks only of finished games. What is an
# *unfinished* game worth? That is the next lesson.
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
# - In a zero-sum or constant-sum game one number is enough. MAX wants it high, and MIN low.
# - The game tree has a level for each ply and a node for each history. The state graph has a
#   vertex for each position.
#
# **Challenge.** Count the states that play can reach in tic-tac-toe, with a depth-first search
# and a set. You should find 5,478. Nine squares can be filled with X, O or nothing in 3⁹ = 19,683
# ways. Find two different reasons why most of those boards never arise.
#
# **Further reading.** Claude Shannon, "Programming a Computer for Playing Chess", *Philosophical
# Magazine*, 1950, is still a pleasure to read, and holds the seeds of most of this course. Russell
# and Norvig's *Artificial Intelligence: A Modern Approach* sorts environments in chapter 2.
#
# **Next:** [02 · Minimax by hand](02_minimax_by_hand.ipynb)
