# %% [markdown]
# # 04 · Tic-tac-toe lab
#
# **It is O's turn on the board below. Where would you play?** O holds the centre and nothing needs
# blocking, so a corner looks natural.

# %%
from minimax_lessons import TicTacToe, board, check, diagnose, draw, minimax, tally, trace

game = TicTacToe()
draw(game, game.parse("X../.O./..X"), plies=0)

# %% [markdown]
# Both corners lose, and all four edges draw. By the end of this lab a program of yours will know
# that, although you will have told it nothing about corners or edges.
#
# So far the package has supplied the rules. Today you write everything, from nested lists up: first
# the **environment**, which is the game that an agent acts in, and then the agent. Many minimax
# programs that lose have a sound search on top of a faulty environment, so each part is checked
# alone before anything is built on it.
#
# | The formal definition asks for | You will write |
# |:--|:--|
# | the initial state | `new_grid()` |
# | whose turn it is | `current_player(grid)` |
# | the actions | `available_actions(grid)` |
# | the result of an action | `take_action(grid, action, mark)` |
# | the terminal test and the utility | `check_terminal(grid)` |
# | nothing, but people need them | `grid_text(grid)` and `human_move(grid, text)` |
#
# The last exercise is the computer player, `best_move(grid)`. It is built from the others, so leave
# it until they pass.
#
# ## The grid
#
# A state will be a list of three rows, each a list of three strings: `"X"`, `"O"` (the capital
# letter, never a zero) or `" "` (one space). So `grid[row][col]` is one square.
#
# Here is a short way to make an empty grid. We put one X on it. What will be printed?

# %% tags=["nbval-check-output"]
hasty = [[" "] * 3] * 3
hasty[0][0] = "X"
print(hasty)

# %% [markdown] tags=["handout-only", "for:all"]
# A tic-tac-toe **grid** is a list of three rows, each a list of three strings: `"X"`, `"O"` (the
# capital letter) or `" "` (one space). So `grid[row][col]` is one square, counted from 0. X moves
# first, and three marks in a row, a column or a diagonal win.

# %% [markdown]
# One move filled a column. Multiplying a list does not copy what is in it, so this grid holds the
# same row three times.
#
# ### Exercise: an empty grid
#
# Write `new_grid()`, which returns a fresh empty grid each time it is called.
#
# <details><summary>Hint</summary>
#
# A list comprehension works out its expression again on every pass, and so makes a new list.
#
# </details>


# %% tags=["answer:tictactoe-grid"]
def new_grid():
    # BEGIN SOLUTION
    return [[" "] * 3 for _ in range(3)]
    # END SOLUTION


# %% tags=["check:tictactoe-grid"]
check("tictactoe-grid", new_grid)

# %% [markdown]
# ### Exercise: show the grid
#
# The players need to see the grid after every turn, and so will you when you hunt for a bug. Write
# `grid_text(grid)`, which returns a string that prints like this. Return it rather than printing
# it, so that it can be tested.
#
# ```text
#  O |   | X
# ---+---+---
#  X | X | O
# ---+---+---
#  O |   |
# ```
#
# <details><summary>Hint</summary>
#
# `" | ".join(row)` makes one line, all but the space at its start. A second `join` can put the
# dashes between the lines.
#
# </details>


# %% tags=["answer:tictactoe-display"]
def grid_text(grid):
    # BEGIN SOLUTION
    lines = [" " + " | ".join(row) for row in grid]
    return "\n---+---+---\n".join(lines)
    # END SOLUTION


# %% tags=["check:tictactoe-display"]
check("tictactoe-display", grid_text)

# %% [markdown]
# ## Turns and actions
#
# ### Exercise: whose turn is it?
#
# We could keep the turn in a variable, but then it might disagree with the grid. There is no need:
# X moves first and the players alternate, so the grid already says. Write `current_player(grid)`,
# which returns `"X"` or `"O"`.
#
# <details><summary>Hint</summary>
#
# Count the marks of each kind after one, two and three plies.
#
# </details>


# %% tags=["answer:tictactoe-turn"]
def current_player(grid):
    # BEGIN SOLUTION
    marks = [mark for row in grid for mark in row]
    return "X" if marks.count("X") == marks.count("O") else "O"
    # END SOLUTION


# %% tags=["check:tictactoe-turn"]
check("tictactoe-turn", current_player)

# %% [markdown]
# ### Exercise: what can be played?
#
# A person sees the empty squares at a glance, but the computer needs a list to loop over. Write
# `available_actions(grid)`, which returns the empty squares as `(row, col)` pairs. For the grid
# `[["O", " ", "X"], ["X", "X", "O"], ["O", " ", " "]]`, that is `[(0, 1), (2, 1), (2, 2)]`. You may
# assume that the game is not over.
#
# <details><summary>Hint</summary>
#
# Loop over the row numbers and the column numbers. Beware that `" "` counts as true in an `if`.
#
# </details>


# %% tags=["answer:tictactoe-actions"]
def available_actions(grid):
    # BEGIN SOLUTION
    return [(row, col) for row in range(3) for col in range(3) if grid[row][col] == " "]
    # END SOLUTION


# %% tags=["check:tictactoe-actions"]
check("tictactoe-actions", available_actions)

# %% [markdown]
# ## Making a move
#
# A search tries a move, looks at what follows, and then tries another move *from the same grid*. So
# trying a move must leave that grid as it was. The next cell takes care to work on a copy. What
# will `before` hold afterwards?

# %% tags=["nbval-check-output"]
before = [["X", " ", " "], [" ", " ", " "], [" ", " ", " "]]
after = before.copy()
after[1][1] = "O"
print(before)
print("The same grid?", after is before, "  The same middle row?", after[1] is before[1])

# %% [markdown]
# The O has leaked into `before`. `copy()` makes a **shallow copy**: a new outer list that holds the
# same three rows. A search built on it fills the real board with moves that it only imagined.
#
# ### Exercise: take an action
#
# Write `take_action(grid, action, mark)`, which returns a new grid with `mark` on the square
# `action`, a `(row, col)` pair, and leaves `grid` unchanged. If the square is taken, raise
# `ValueError`. A bug that is stopped at once is much easier to find than one that quietly
# overwrites a mark.
#
# <details><summary>Hint</summary>
#
# Copy each row. `copy.deepcopy` is right too, but it is many times slower, and a search will call
# this function hundreds of thousands of times.
#
# </details>


# %% tags=["answer:tictactoe-result"]
def take_action(grid, action, mark):
    # BEGIN SOLUTION
    row, col = action
    if grid[row][col] != " ":
        raise ValueError(f"The square {action} is taken.")
    result = [line.copy() for line in grid]
    result[row][col] = mark
    return result
    # END SOLUTION


# %% tags=["check:tictactoe-result"]
check("tictactoe-result", take_action)

# %% [markdown]
# ## The end of the game
#
# A game ends when someone has three in a line (a row, a column or a diagonal), or when the grid is
# full. Each of the four boards in the next cell catches out a different careless test. Sketch them,
# and decide what each is worth to X before you run it.

# %%
endings = ["OOX/.X./X..", ".../OO./XXX", "XOO/XOX/XXO", "XOX/OOX/XXO"]
draw(game, [game.parse(text) for text in endings], plies=0)

# %% [markdown]
# The first is won on the diagonal that people forget. In the second, the top row also holds three
# equal things, but they are blanks. The third is full, and yet X has won it. Only the last is a
# draw.
#
# ### Exercise: is it over, and who won?
#
# Write `check_terminal(grid)`, the terminal test and the utility function in one. It returns 1 if X
# has won, −1 if O has won, 0 for a draw, and `None` if the game goes on. The check tries every
# board that can arise in play.
#
# <details><summary>Hint</summary>
#
# Gather the eight lines into one list, each as its three marks. Then one loop can test them all.
#
# </details>


# %% tags=["answer:tictactoe-terminal"]
def check_terminal(grid):
    # BEGIN SOLUTION
    (a, b, c), (d, e, f), (g, h, i) = grid
    rows = [a + b + c, d + e + f, g + h + i]
    lines = [*rows, a + d + g, b + e + h, c + f + i, a + e + i, c + e + g]
    if "XXX" in lines:
        return 1
    if "OOO" in lines:
        return -1
    return None if " " in "".join(rows) else 0
    # END SOLUTION


# %% tags=["check:tictactoe-terminal"]
check("tictactoe-terminal", check_terminal)

# %% [markdown]
# When you use this function, test its result with `is None`. To an `if`, 0 is just as false as
# `None`, so `if check_terminal(grid):` would play on after a draw.
#
# ## A human player
#
# ### Exercise: read a person's move
#
# A person types a row and a column, such as `0 2`, and sometimes types nonsense. Write
# `human_move(grid, text)`. It returns `(row, col)` if the text is two whole numbers, with space
# between them, that name an empty square. Otherwise it returns `None`, so that the game can ask
# again. It must never crash.
#
# <details><summary>Hint</summary>
#
# `text.split()` gives the words. `int("a")` raises `ValueError`, and so does unpacking three things
# into two names. What would Python make of the row −1?
#
# </details>


# %% tags=["answer:tictactoe-human"]
def human_move(grid, text):
    # BEGIN SOLUTION
    try:
        row, col = map(int, text.split())
    except ValueError:
        return None
    on_the_grid = row in range(3) and col in range(3)
    return (row, col) if on_the_grid and grid[row][col] == " " else None
    # END SOLUTION


# %% tags=["check:tictactoe-human"]
check("tictactoe-human", human_move)

# %% [markdown]
# ## A computer player
#
# The environment is finished. Before we search, let us try the advice that people give to children:
# win if you can, block if you must, and otherwise prefer the centre, then a corner, then an edge.
# In the position at the top of this lesson O has nothing to win or block, and the centre is gone,
# so the advice says a corner. The next cell asks minimax about each of O's moves, and then draws
# what follows a corner. At which board is it plain that O has lost?

# %%
trap = game.parse("X../.O./..X")
for move in game.actions(trap):
    print(f"If O plays {move}, the value is {minimax(game, game.result(trap, move))[0]}")

lost_game = ["X../.O./..X", "X.O/.O./..X", "X.O/.O./X.X", "X.O/OO./X.X", "X.O/OO./XXX"]
draw(game, [game.parse(text) for text in lost_game], plies=0)

# %% tags=["handout-only", "for:tictactoe-move"]
from minimax_lessons import MAX, TicTacToe

rules = TicTacToe()


def as_state(grid):
    """The grid as the package's game writes it."""
    return "/".join(map("".join, grid)).replace(" ", ".")


# %% tags=["for:tictactoe-move", "instead-of:tictactoe-turn"]
def current_player(grid):
    """Whose turn it is: X or O, as a string."""
    return rules.player_label(rules.to_move(as_state(grid)))


# %% tags=["for:tictactoe-move", "instead-of:tictactoe-actions"]
def available_actions(grid):
    """The empty squares of an unfinished game, as (row, col) pairs."""
    return list(rules.actions(as_state(grid)))


# %% tags=["for:tictactoe-move", "instead-of:tictactoe-result"]
def take_action(grid, action, mark):
    """A new grid with `mark` on the square `action`. It must be that player's turn."""
    state = as_state(grid)
    if mark != rules.player_label(rules.to_move(state)):
        raise ValueError(f"It is not the turn of {mark!r} on {state}.")
    return rules.state_grid(rules.result(state, action))


# %% tags=["for:tictactoe-move", "instead-of:tictactoe-terminal"]
def check_terminal(grid):
    """1 if X has won, -1 if O has won, 0 for a draw, and None if the game goes on."""
    state = as_state(grid)
    return rules.utility(state, MAX) if rules.is_terminal(state) else None


# %% [markdown]
# Both corners have the value 1, a win for X, and the third board shows why. O's corner forced X to
# block at (2, 0), and that block makes two threats at once, the left column and the bottom row.
# This is a **fork**, and O can stop only one of them. We could add a rule about forks, and then
# another about blocks that make forks. Or we could look ahead to the end, and need no rules of
# thumb at all.
#
# ### Exercise: the unbeatable player
#
# Write `best_move(grid)`, which returns a best `(row, col)` for whoever is to move, X or O. The
# game is not over yet. Leave `grid` as you found it, and return a move even if every move loses.
# When several moves are equally good, any of them will do.
#
# Use `current_player`, `available_actions`, `take_action` and `check_terminal` from above, but none
# of the package's searches. If you are to write any of those four, finish them first. The check
# tries thousands of positions, always the same ones, which takes a few seconds.
#
# <details><summary>Hint 1: the plan</summary>
#
# Write a helper in the same cell that returns only the *value* of a grid. It goes depth first until
# the game is over, where the value is the utility. Anywhere else it takes the largest value of the
# next grids on X's turn, and the smallest on O's.
#
# </details>
#
# <details><summary>Hint 2: from values to a move</summary>
#
# `best_move` makes the same choice once more, but keeps the action rather than the value. Both
# `max` and `min` accept a `key` function.
#
# </details>


# %% tags=["answer:tictactoe-move"]
def best_move(grid):
    # BEGIN SOLUTION
    def value(grid):
        utility = check_terminal(grid)
        if utility is not None:
            return utility
        mark = current_player(grid)
        values = [value(take_action(grid, action, mark)) for action in available_actions(grid)]
        return max(values) if mark == "X" else min(values)

    mark = current_player(grid)
    choose = max if mark == "X" else min
    return choose(available_actions(grid), key=lambda move: value(take_action(grid, move, mark)))
    # END SOLUTION


# %% tags=["check:tictactoe-move"]
check("tictactoe-move", best_move)

# %% [markdown]
# ## Play your own agent
#
# The board below hands each position to your `best_move`, as a grid. You are X. Try the trap: two
# opposite corners. Then set X to `my_agent` and O to `person`, and press **Restart**. Its opening
# move takes a few seconds, because it searches the whole game. Lesson 05 counts the cost.


# %%
def my_agent(game, state):
    return best_move(game.state_grid(state))


board(game, opponent=my_agent)

# %% [markdown]
# ## The game loop
#
# Without a board to click on, a short loop joins your parts into a whole program. A player is any
# function from a grid to an action, so the loop need not know which one is the computer. It asks
# whether the game is over after *every* ply, since either player's move can end it.
#
# Our person is a script that types the same things each time, including one square that is taken.


# %%
def play(x_player, o_player):
    grid = new_grid()
    while check_terminal(grid) is None:
        mark = current_player(grid)
        action = x_player(grid) if mark == "X" else o_player(grid)
        grid = take_action(grid, action, mark)
        print(f"{mark} plays {action}")
        print(grid_text(grid), end="\n\n")
    print({1: "X wins.", 0: "It is a draw.", -1: "O wins."}[check_terminal(grid)])


def person(typing):
    def choose(grid):
        for text in typing:
            if action := human_move(grid, text):
                return action
            print(f"{text!r} is not an empty square. Try again.")
        return available_actions(grid)[0]  # the script has run out

    return choose


# %% [markdown]
# The next cell checks all your parts again, which takes a little while, and then plays. How will
# the game end?

# %%
parts = {
    "tictactoe-grid": new_grid,
    "tictactoe-display": grid_text,
    "tictactoe-turn": current_player,
    "tictactoe-actions": available_actions,
    "tictactoe-result": take_action,
    "tictactoe-terminal": check_terminal,
    "tictactoe-human": human_move,
    "tictactoe-move": best_move,
}
script = ["1 1", "0 0", "0 2", "1 0", "2 2", "2 1"]
unfinished = [name for name, part in parts.items() if diagnose(name, part).status != "passed"]
if unfinished:
    print("Run this cell again when these pass:", ", ".join(unfinished))
else:
    play(person(iter(script)), best_move)

# %% [markdown]
# If your agent takes the first of equally good moves, row by row, it answers the centre with
# (0, 0), blocks at (2, 0) and (1, 2), and plays (0, 1), and the game is drawn. Another tie-break
# gives another game, but never a win for X. To type the moves yourself, put `iter(input, "quit")`
# in place of `iter(script)`, and change it back before you hand the lesson in.
#
# ## Right moves that look wrong
#
# X is to move on `XXO/OX./O..`, and can win at once in two ways. What do you expect minimax to
# play?

# %%
dawdle = trace(minimax, game, game.parse("XXO/OX./O.."))
draw(dawdle)

# %% [markdown]
# The thick line starts with (1, 2), which wins nothing yet. It is no bug. All three moves are worth
# 1, since O cannot stop both threats, and minimax takes the first. It passes up a win on the spot
# like this in 392 positions, and wins every one of them later. We told it that a win is worth 1,
# and never said that sooner is better. For the same reason, a lost agent may not bother to block.
#
# So when a move looks wrong, tick **Show values** on a board before you change your code.
#
# ## How you did

# %%
tally(4)

# %% [markdown]
# ## Recap
#
# - An environment is the formal definition as code: a start, turns, actions, results, and an end
#   with a utility. Test each part alone, because a search hides the source of an error.
# - Trying a move must not change the grid, and a shallow copy shares its rows.
# - Test for a win before a draw, on all eight lines, and do not count a line of blanks.
# - Rules of thumb miss forks. Minimax finds them from the rules alone, for either side.
#
# **Challenge.** Make your agent win as soon as it can and lose as late as it can, by changing only
# what a finished game is worth. The check's note about winning later will then go away. After that,
# gather your functions into a class, and let it play on a grid of 3 by 4. Estimate the time for the
# first move before you try it, and be ready to interrupt.
#
# **Further reading.** Kevin Crowley and Robert Siegler, "Flexible Strategy Use in Young Children's
# Tic-Tac-Toe", *Cognitive Science* 17 (1993), finds that children play by rules, and gain them one
# at a time. The Python documentation of the `copy` module explains shallow and deep copies.
#
# **Next:** [05 · Cost and guarantees](05_cost_and_guarantees.ipynb)
