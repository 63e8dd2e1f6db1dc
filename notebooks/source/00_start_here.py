# %% [markdown]
# # 00 · Start here
#
# **Can you beat this computer at tic-tac-toe?**
#
# *About 20 minutes.*
#
# Click the code cell below and press **Shift+Enter** to run it. A board appears. You are X, so
# click a square to begin.

# %%
from minimax_lessons import TicTacToe, board, check, draw, minimax, stepper, tally, trace

game = TicTacToe()
board(game)

# %% [markdown]
# Press **Restart** and try again as often as you like. The game can end in a draw, but you will
# never win.
#
# Nobody taught this opponent to take the centre or to block a row. It knows only the rules. Before
# each move it looks at every way in which the game could continue. It assumes that you will always
# make your best reply, and chooses the move that then ends best for it. This method is called
# **minimax**. It takes about ten lines of Python, and you will write them in lesson 03.
#
# After this notebook you will be able to read the course's pictures, step through a search, check
# an exercise, and hand in your work. You need to know some Python, including recursion, and
# depth-first search.
#
# ## What the computer sees
#
# Tick **Show values** on the board and play once more. Each empty square now says how the game
# would end if you played there and both sides played their best afterwards: 1 if X wins, 0 for a
# draw, and −1 if O wins. The label "−1 after 4" means that O wins on the fourth turn from now,
# counting yours.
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
# The boards with square corners are finished games, whose values are given by the rules. Every
# other value was computed from the boards below it. Notice that two of X's three moves are worth
# −1, because O can then finish the middle row. The thick line shows the best moves of both players.
#
# The picture shows the result of the search. A **stepper** shows how the search found it, one step
# at a time. Press **Next** a few times, or click the stepper and use the arrow keys. Read the
# sentence above the tree at each step. You do not need the stepper's pseudocode until lesson 03.

# %%
stepper(search)

# %% [markdown]
# Notice that the search goes all the way down to a finished game before it knows any value, and
# that values are then passed up the tree. If a tree is too big for its frame, drag it, or press
# **Fit**.
#
# ## Notation
#
# These words and signs mean the same in every lesson.
#
# | You will see | It means |
# |:--|:--|
# | MAX, △ | The player who wants the value high. In tic-tac-toe this is X. |
# | MIN, ▽ | The player who wants the value low. In tic-tac-toe this is O. |
# | state | A position, with all that you need to know to continue the game. |
# | action, or move | One thing that the player whose turn it is may do. |
# | ply | One action of one player. We measure how deep a search goes in plies. |
# | utility | What a finished game is worth to a player. In tic-tac-toe it is 1 for a win, 0 for a draw, −1 for a loss. |
# | value | MAX's utility if both sides play their best from here, whoever is to move. |
# | `(row, col)` | A square, counted from 0. The top left is `(0, 0)`, and the top right `(0, 2)`. |
# | `"XOX/OO./.X."` | A board, written row by row, with a dot for an empty square. |
#
# ## Your first exercise
#
# An exercise is two cells. You write your answer in the first, in place of `...` or of
# `raise NotImplementedError`, and run it. Then you run the second, which checks it.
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
# On the board above, only one move by X stops O from winning on its next turn. Set `my_move` to
# that move, as `(row, col)`. The top left square is `(0, 0)`.
#
# First give a wrong answer on purpose: try `(2, 1)`, and read what the check tells you. It also
# raises an error, `WrongAnswer`, which does no harm. You can run a check as often as you like, and
# only your last answer counts.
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
# it is. If you cannot solve an exercise, leave it and come back later. No later cell needs your
# answer, unless the lesson says so.
#
# You may write helper functions. Do not name a function or a variable of your own `check`, `draw`
# or `tally`, or use another name that the lesson imports. Yours would replace the course's, and
# later cells would fail.
#
# ## Running many cells
#
# **Run > Run All Cells** runs the notebook from the top. It continues after an exercise that you
# have left blank, but **it stops at the check of a wrong answer**. To go on without correcting the
# answer, click the cell after that check, and choose **Run > Run Selected Cell and All Below**.
#
# Near the end of each lesson, a **tally** lists the exercises and says which have passed. "Not
# checked" there does not mean that your answer is wrong. It means that the check has not been run.
# If you change an answer after its check, run the answer cell and then the tally. The tally marks
# the new answer.
#
# ## When something goes wrong
#
# The Python process that runs your cells is called the **kernel**. When it restarts, for example
# after you turn off your computer, your text stays on the page. But Python loses every variable and
# function, so you must run the cells again.
#
# | What you see | What to do |
# |:--|:--|
# | `NameError`, or a board that shows broken red links or "model not found" | The kernel has restarted, or a cell was skipped. Choose **Run > Run All Above Selected Cell**, and then run the cell. |
# | A cell shows `[*]` and never finishes | Press the ■ button in the toolbar to interrupt it. If it does not stop, choose **Kernel > Restart Kernel**. |
# | A check ignores the change that you made | Run the answer cell first, and then its check. Python knows only the code that has been run. |
# | `check`, `draw` or `tally` gives a `TypeError`, or does something unexpected | You may have used that name for something of your own. Rename yours, and run the lesson's first code cell again. |
# | You are not sure what has been run | Choose **Kernel > Restart Kernel and Run All Cells**. |
#
# ## Saving and handing in
#
# **Ctrl+S** saves the notebook (**Cmd+S** on a Mac). To hand in a lesson, restart the kernel and
# run all cells. Go on after any wrong answer, as described above, until you reach the tally. Then
# save, and send that one `.ipynb` file to your instructor. Keep each answer in its own cell, under
# the comment that it came with. You may add cells for helper functions.
#
# If you did not install the course on your own computer, find your case below.
#
# - **A course website (JupyterLite).** Your work is stored only in that browser, so choose
#   **File > Download** to keep a copy or to hand it in. The ■ button cannot interrupt a cell there,
#   so restart the kernel instead.
# - **Google Colab.** The commands that run cells and restart the kernel are in the **Runtime**
#   menu. Keep your work with **File > Save a copy in Drive**, and download it as an `.ipynb` file
#   to hand it in.
# - **Binder.** **Your files are deleted after about ten minutes without activity.** Choose
#   **File > Download** before every break. To continue, drag the file back into the file list.
#
# ## The lessons
#
# Each lesson uses what the earlier ones teach, and gives its length at the top. A long lesson marks
# the places where you can stop and continue on another day.
#
# | Lesson | The question that it answers |
# |:--|:--|
# | [01 Games as search](01_games_as_search.ipynb) | How do you tell a computer the rules of any game? |
# | [02 Minimax by hand](02_minimax_by_hand.ipynb) | Which move is best, when an opponent will reply? |
# | [03 The algorithm](03_the_algorithm.ipynb) | How does that become a program? |
# | [04 Tic-tac-toe lab](04_tic_tac_toe_lab.ipynb) | Can you build a player that never loses? |
# | [05 Cost and guarantees](05_cost_and_guarantees.ipynb) | What does minimax guarantee, and how much time and memory does it need? |
# | [06 Many players](06_many_players.ipynb) | What changes when there are three players? |
# | [07 Alpha-beta](07_alpha_beta.ipynb) | How much of the tree can you safely ignore? |
# | [08 Negamax and memory](08_negamax_and_memory.ipynb) | How can a search avoid solving the same position twice? |
# | [09 Imperfect decisions](09_imperfect_decisions.ipynb) | What if there is no time to search to the end of the game? |
# | [10 Chance](10_chance.ipynb) | How do you choose a move in a game with dice? |
# | [11 Monte Carlo tree search](11_monte_carlo_tree_search.ipynb) | Can random games teach you to play well? |
# | [12 Nash equilibrium](12_nash_equilibrium.ipynb) | What is best when you both move at the same time? |
# | [13 Design your own game](13_design_your_own_game.ipynb) | Can you invent a game, and write a strong player for it? |
# | [14 Build an engine](14_build_an_engine.ipynb) | How strong can a player be if it may search only a fixed number of positions? |
# | [15 Learn the evaluation](15_learn_the_evaluation.ipynb) | Can a program learn to judge positions by playing against itself? |
#
# To step through a tree from your own homework, paste it into the [playground](playground.ipynb).
#
# ## How you did

# %%
tally(0)

# %% [markdown]
# ## Recap
#
# - A game tree has a position at the top and one level for each ply.
# - Values start at finished games and are passed up the tree. They are always MAX's: high is good
#   for X.
# - Run an answer cell, then its check. Read the feedback, because it often names the mistake.
# - After a wrong answer, **Run > Run Selected Cell and All Below** on the next cell continues the
#   run.
#
# **Challenge.** Go back to the board, untick **Show values**, set O to `person`, press **Restart**,
# and play your first move in a corner. O has eight replies. After how many of them can you win,
# whatever O does next? Guess, and then tick **Show values** to see. Play one of those replies for
# O, set O back to `minimax`, and win with the values hidden.
#
# **Further reading.** Stuart Russell and Peter Norvig, *Artificial Intelligence: A Modern
# Approach*, 4th edition, has a chapter called "Adversarial Search and Games". We use its notation.
#
# **Next:** [01 · Games as search](01_games_as_search.ipynb)
