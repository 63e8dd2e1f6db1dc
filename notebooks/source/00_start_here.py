# %% [markdown]
# # 00 · Start here
#
# **Can you beat this computer at tic-tac-toe?**
#
# Click the grey cell below and press **Shift+Enter** to run it. A board appears. You are X, so
# click a square to begin.

# %%
from minimax_lessons import TicTacToe, board, check, draw, minimax, stepper, tally, trace

game = TicTacToe()
board(game)

# %% [markdown]
# Press **Restart** and try again as often as you like. You can draw, but you will never win.
#
# Nobody taught this opponent to take the centre or to block a row. It knows the rules and nothing
# else. Before each move it imagines every way that the game could go on, supposes that you will
# answer as well as anyone could, and chooses accordingly. That idea is called **minimax**, and it
# takes about ten lines of Python. By lesson 03 you will have written them.
#
# This first notebook takes a quarter of an hour. After it you will be able to read the course's
# pictures, step through a search, get an exercise marked, and hand in your work. All you need is
# some Python, including recursion, and a memory of depth-first search.
#
# ## What the computer sees
#
# Tick **Show values** on the board and play once more. Each empty square now says how the game
# would end if you played there and both sides were perfect afterwards: 1 if X wins, 0 for a draw,
# and −1 if O wins. The label "−1 after 4" means that O wins on the fourth turn from now, counting
# yours.
#
# Where do those numbers come from? Here is a game that is nearly over, with X to move. Which of the
# three empty squares would you choose? Decide, and then run the cell.
#
# ```text
#  X | O | X
# ---+---+---
#  O | O |
# ---+---+---
#    | X |
# ```

# %%
ending = game.parse("XOX/OO./.X.")
search = trace(minimax, game, ending)
draw(search)

# %% [markdown]
# The picture is a **game tree**. The position we started from is at the top, and each line down is
# one player's turn. Above each board is the square that was just played, as a row and a column
# counted from 0. Below it is its value, beside △ if X is to move and ▽ if O is.
#
# The boards with square corners are finished games, whose values come straight from the rules.
# Every other value was worked out from the boards below it. Notice that two of X's three moves are
# worth −1, because O can then finish the middle row. The thick line is best play.
#
# A picture shows the result. A **stepper** shows the work. Press **Next** a few times, or click
# the stepper and use the arrow keys, and read the sentence above the tree as you go. The
# pseudocode at the side can wait until lesson 03.

# %%
stepper(search)

# %% [markdown]
# Notice that the search goes all the way down to a finished game before it knows any value, and
# that values then travel upwards. If a tree is too big for its frame, drag it, or press **Fit**.
#
# ## Notation
#
# These words and signs mean the same in every lesson.
#
# | You will see | It means |
# |:--|:--|
# | MAX, △ | The player who wants the value high. In tic-tac-toe this is X. |
# | MIN, ▽ | The player who wants the value low. In tic-tac-toe this is O. |
# | state | A position, with all you need to know to play on from it. |
# | action, or move | One thing that the player whose turn it is may do. |
# | ply | One turn by one player. We measure how deep a search goes in plies. |
# | utility | What a finished game is worth to a player. In tic-tac-toe it is 1 for a win, 0 for a draw, −1 for a loss. |
# | value | MAX's utility if both sides play their best from here, whoever is to move. |
# | `(row, col)` | A square, counted from 0. The top left is `(0, 0)`, and the top right `(0, 2)`. |
# | `"XOX/OO./.X."` | A board, written row by row, with a dot for an empty square. |
#
# ## Your first exercise
#
# An exercise is two cells. You write your answer in the first, in place of `...` or of
# `raise NotImplementedError`, and run it. Then you run the second, which marks it.
#
# It is X's turn on the board below.

# %%
draw(game, game.parse("X../OO./X.."), plies=0)

# %% tags=["handout-only", "for:first-block"]
from minimax_lessons import TicTacToe, draw

draw(TicTacToe(), "X../OO./X..", plies=0)

# %% [markdown]
# ### Exercise: stop O
#
# On the board above, every move for X but one loses at once. Set `my_move` to that one, as
# `(row, col)`. The top left square is `(0, 0)`.
#
# Get it wrong on purpose first: try `(2, 1)`, and see what the check tells you. A check never
# runs out of patience, and only your last answer counts.
#
# <details><summary>Hint</summary>
#
# Imagine that it were O's turn. Where would O play?
#
# </details>

# %% tags=["answer:first-block"]
my_move = (1, 2)  # SOLUTION

# %% tags=["check:first-block"]
check("first-block", my_move)

# %% [markdown]
# Later exercises ask for whole functions. When one of yours is wrong, the check draws the smallest
# tree or board that it found where your function fails, and names the mistake if it can tell which
# it is. If you are stuck, leave the exercise and come back to it. The rest of the lesson will still
# run.
#
# ## When something goes wrong
#
# The Python process that runs your cells is called the **kernel**. When it restarts, as it may
# between one evening and the next, your typing stays on the page but Python forgets all of it.
#
# | What you see | What to do |
# |:--|:--|
# | `NameError`, or a board that shows broken red links or "model not found" | The kernel has restarted, or a cell was skipped. Choose **Run ▸ Run All Above Selected Cell**, and then run the cell. |
# | A cell shows `[*]` and never finishes | Press the ■ button in the toolbar to interrupt it. |
# | A check or the tally is out of date | Run the answer cell, then its check, then the tally. Python only knows what has been run. |
# | You are no longer sure what has been run | Choose **Kernel ▸ Restart Kernel and Run All Cells**. |
# | A run of many cells stops at a wrong answer | Mend it, or click the cell after the check and choose **Run ▸ Run Selected Cell and All Below**. |
#
# ## Saving and handing in
#
# **Ctrl+S** saves the notebook (**Cmd+S** on a Mac). To hand a lesson in, restart the kernel and
# run all cells, look at the tally near the end, save, and send in that one `.ipynb` file. Keep each
# answer in its own cell, under the comment that it came with. You may add cells for helper
# functions.
#
# If you opened the course on Binder, a free service that runs notebooks online, **your files vanish
# after about ten idle minutes.** Choose **File ▸ Download** whenever you take a break, and drag the
# file back into the file list to carry on.
#
# ## The road ahead
#
# Each lesson takes about an hour, and builds on those before it.
#
# | Lesson | The question that it answers |
# |:--|:--|
# | [01 Games as search](01_games_as_search.ipynb) | How do you tell a computer the rules of any game? |
# | [02 Minimax by hand](02_minimax_by_hand.ipynb) | Which move is best, when someone answers back? |
# | [03 The algorithm](03_the_algorithm.ipynb) | How does that become a program? |
# | [04 Tic-tac-toe lab](04_tic_tac_toe_lab.ipynb) | Can you build an unbeatable player from nothing? |
# | [05 Cost and guarantees](05_cost_and_guarantees.ipynb) | What does minimax promise, and at what price? |
# | [06 Many players](06_many_players.ipynb) | What changes when a third player sits down? |
# | [07 Alpha-beta](07_alpha_beta.ipynb) | How much of the tree can you safely ignore? |
# | [08 Negamax and memory](08_negamax_and_memory.ipynb) | Why solve the same position twice? |
# | [09 Imperfect decisions](09_imperfect_decisions.ipynb) | What if the end of the game is out of sight? |
# | [10 Chance](10_chance.ipynb) | How do you plan against dice? |
# | [11 Monte Carlo tree search](11_monte_carlo_tree_search.ipynb) | Can random games teach you to play well? |
# | [12 Nash equilibrium](12_nash_equilibrium.ipynb) | What is best when you both move at once? |
# | [13 Design your own game](13_design_your_own_game.ipynb) | Can you invent a game, and a champion for it? |
#
# Have you come with a tree from your own homework? Paste it into the
# [playground](playground.ipynb).
#
# ## How you did

# %%
tally(0)

# %% [markdown]
# ## Recap
#
# - A game tree has a position at the top and one level for each ply.
# - Values start at finished games and travel upwards. They are always MAX's: high is good for X.
# - Run an answer cell, then its check. Read the feedback, for it usually names the mistake.
#
# **Challenge.** Go back to the board, untick **Show values**, set O to `person`, press **Restart**,
# and open in a corner. Guess how many of O's eight replies would hand you a forced win, and then
# tick **Show values** to see. Play one of them for O, set O back to `minimax`, and win with the
# values hidden.
#
# **Further reading.** Stuart Russell and Peter Norvig, *Artificial Intelligence: A Modern
# Approach*, 4th edition, has a chapter called "Adversarial Search and Games". We use its notation.
#
# **Next:** [01 · Games as search](01_games_as_search.ipynb)
