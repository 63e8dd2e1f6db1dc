# %% [markdown]
# # 04 · Tic-tac-toe lab
#
# **It is O's turn on the board below. Where would you play?**
#
# *About 160 minutes, in three sittings.*
#
# O has the centre and does not need to block a line, so a corner seems to be a good move.

# %%
import minimax_lessons as ml
from minimax_lessons import TicTacToe, check

course_game = TicTacToe()
two_corners = course_game.parse("X../.O./..X")
ml.draw(course_game, two_corners, plies=0)

# %% [markdown]
# Both corners lose, and all four edges (the squares in the middle of a side) draw. At the end of
# this lab your own program will find this, without any rule about corners or edges.
#
# So far the package has supplied the rules. In this lab you write the whole program with plain
# lists. First you write the **environment**, which is the game that a player acts in. Then you
# write the **agent**, which is the program that chooses moves. A correct search still loses if its
# environment has a bug, so each part is checked alone before you use it.
#
# | The formal definition asks for | You will write |
# |:--|:--|
# | the initial state | `new_grid()` |
# | whose turn it is | `current_player(grid)` |
# | the actions | `available_actions(grid)` |
# | the result of an action | `take_action(grid, action, mark)` |
# | the terminal test and the utility | `check_terminal(grid)` |
# | (not in the definition) output and input for a person | `grid_text(grid)` and `human_move(grid, text)` |
#
# Then you write the computer player, `best_move(grid)`. Last, you gather your functions into a
# class and write the loop that plays a whole game. These three exercises use the earlier ones, so
# do the exercises in order. In the code, `ml` is a short name for the course's package. You may add
# helper functions, but do not name one `check`, because the exercises need that name.
#
# ## The grid
#
# A state will be a list of three rows, each a list of three strings: `"X"`, `"O"` (the capital
# letter, never a zero) or `" "` (one space). So `grid[row][col]` is one square.
#
# Here is a short way to make an empty grid. We put one X on it. What will be printed?

# %% tags=["nbval-check-output"]
short_way = [[" "] * 3] * 3
short_way[0][0] = "X"
print(short_way)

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
# A list comprehension evaluates its expression again for each item, so it can make a new list for
# each row.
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
# The players need to see the grid after every turn, and it will help you to find bugs. Write
# `grid_text(grid)`, which returns a string that prints like this. Return the string and do not
# print it, so that it can be tested.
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
# `" | ".join(row)` makes one line, except for the space at its start. A second `join` can put the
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
# We could keep the turn in a variable, but then it might disagree with the grid. X moves first and
# the players take turns, so the grid itself shows whose turn it is. Write `current_player(grid)`,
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
# A person can see the empty squares, but the computer needs a list of them. Write
# `available_actions(grid)`, which returns the empty squares as `(row, col)` pairs. For the grid
# `[["O", " ", "X"], ["X", "X", "O"], ["O", " ", " "]]`, that is `[(0, 1), (2, 1), (2, 2)]`. You may
# assume that the game is not over.
#
# <details><summary>Hint</summary>
#
# Loop over the row numbers and the column numbers. Note that `" "` counts as true in an `if`.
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
# trying a move must not change that grid. The next cell makes its move on a copy. What will
# `original` hold afterwards?

# %% tags=["nbval-check-output"]
original = [["X", " ", " "], [" ", " ", " "], [" ", " ", " "]]
shallow = original.copy()
shallow[1][1] = "O"
print(original)
print("The same grid?", shallow is original, "  The same middle row?", shallow[1] is original[1])

# %% [markdown]
# The O is in `original` too. `copy()` makes a **shallow copy**: a new outer list that holds the
# same three rows. A search that copies like this changes the real grid with every move that it
# tries.
#
# ### Exercise: take an action
#
# Write `take_action(grid, action, mark)`, which returns a new grid with `mark` on the square
# `action`, a `(row, col)` pair, and leaves `grid` unchanged. If the square is taken, raise
# `ValueError`. A bug that raises an error is much easier to find than one that overwrites a mark.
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
# full. The next cell draws four finished games. Decide what the utility of each is for X before you
# read the text below them.

# %%
four_endings = ["OOX/.X./X..", ".../OO./XXX", "XOO/XOX/XXO", "XOX/OOX/XXO"]
ml.draw(course_game, [course_game.parse(text) for text in four_endings], plies=0)

# %% [markdown]
# X has won the first, on the diagonal that programs often miss. X has also won the second, where
# the top row holds three equal squares that are empty. The third grid is full, but X has won it
# too. Only the last is a draw.
#
# ### Exercise: is it over, and who won?
#
# Write `check_terminal(grid)`, which is both the terminal test and the utility function. It returns
# 1 if X has won, −1 if O has won, 0 for a draw, and `None` if the game is not over. The check tries
# every board that can occur in a game.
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
# When you use this function, test its result with `is None`. In an `if`, both 0 and `None` count as
# false, so `if check_terminal(grid):` does not notice a draw.
#
# ## A human player
#
# ### Exercise: read a person's move
#
# A person types a row and a column, such as `0 2`, and sometimes types something else. Write
# `human_move(grid, text)`. It returns `(row, col)` if the text is two whole numbers, with space
# between them, that name an empty square. Otherwise it returns `None`, so that the game can ask
# again. It must never raise an error.
#
# <details><summary>Hint</summary>
#
# `text.split()` gives the words. `int("a")` raises `ValueError`, and so does unpacking three items
# into two names. Which row does Python use for the index −1?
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
# > **You can stop here.** Save the notebook. When you come back, choose **Run > Run All Above
# > Selected Cell** on the next cell.
#
# ## A computer player
#
# The environment is finished. Before we search, let us try some simple advice: win if you can,
# block if you must, and otherwise prefer the centre, then a corner, then an edge. On the first
# board of this lesson O has nothing to win or block, and the centre is taken, so the advice gives a
# corner. The next cell prints the minimax value after each of O's moves. Then it draws a game in
# which O takes a corner. On which board can you first see that O will lose?

# %%
for o_square in course_game.actions(two_corners):
    o_played = course_game.result(two_corners, o_square)
    print(f"If O plays {o_square}, the value is {ml.minimax(course_game, o_played)[0]}")

lost_game = ["X../.O./..X", "X.O/.O./..X", "X.O/.O./X.X", "X.O/OO./X.X", "X.O/OO./XXX"]
ml.draw(course_game, [course_game.parse(text) for text in lost_game], plies=0)

# %% tags=["handout-only", "for:tictactoe-move", "for:tictactoe-class"]
from minimax_lessons import MAX, TicTacToe

rules = TicTacToe()


def as_state(grid):
    """The grid as the package's game writes it."""
    return "/".join(map("".join, grid)).replace(" ", ".")


# %% tags=["for:tictactoe-move", "for:tictactoe-class", "instead-of:tictactoe-turn"]
def current_player(grid):
    """Whose turn it is: X or O, as a string."""
    return rules.player_label(rules.to_move(as_state(grid)))


# %% tags=["for:tictactoe-move", "for:tictactoe-class", "instead-of:tictactoe-actions"]
def available_actions(grid):
    """The empty squares of an unfinished game, as (row, col) pairs."""
    return list(rules.actions(as_state(grid)))


# %% tags=["for:tictactoe-move", "for:tictactoe-class", "instead-of:tictactoe-result"]
def take_action(grid, action, mark):
    """A new grid with `mark` on the square `action`. It must be that player's turn."""
    state = as_state(grid)
    if mark != rules.player_label(rules.to_move(state)):
        raise ValueError(f"It is not the turn of {mark!r} on {state}.")
    return rules.state_grid(rules.result(state, action))


# %% tags=["for:tictactoe-move", "for:tictactoe-class", "instead-of:tictactoe-terminal"]
def check_terminal(grid):
    """1 if X has won, -1 if O has won, 0 for a draw, and None if the game is not over."""
    state = as_state(grid)
    return rules.utility(state, MAX) if rules.is_terminal(state) else None


# %% [markdown]
# Both corners have the value 1, a win for X, and the third board shows why. O's corner forced X to
# block at (2, 0), and that block makes two threats at once: the left column and the bottom row.
# This is a **fork**, and O can stop only one of the threats. We could add a rule about forks, and
# then another about blocks that make forks. A search to the end of the game needs no such rules.
#
# ### Exercise: the unbeatable player
#
# Write `best_move(grid)`, which returns a best `(row, col)` for the player to move, X or O. You may
# assume that the game is not over. Do not change `grid`, and return a move even if every move
# loses. When several moves are equally good, you may return any of them.
#
# Use `current_player`, `available_actions`, `take_action` and `check_terminal` from above, but none
# of the package's searches. Make sure that those four work before you begin. The check
# tries thousands of positions, always the same ones, which takes a few seconds.
#
# <details><summary>Hint 1: the plan</summary>
#
# Write a recursive helper in the same cell that returns only the *value* of a grid. If the game is
# over, the value is the utility. Otherwise it is the largest value of the next grids on X's turn,
# and the smallest on O's.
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
# The board below gives each position to your `best_move`, as a grid. You are X. Try two opposite
# corners, as on the first board of this lesson. Then set X to `your_best_move` and O to `person`,
# and press **Restart**. The first move takes a few seconds, because your agent searches the whole
# game. Lesson 05 measures this cost.


# %%
def your_best_move(game, state):
    return best_move(game.state_grid(state))


ml.board(course_game, opponent=your_best_move)

# %% [markdown]
# ## Right moves that look wrong
#
# X is to move on `XXO/OX./O..`, and can win at once in two ways. What do you expect minimax to
# play?

# %%
ml.draw(ml.trace(ml.minimax, course_game, course_game.parse("XXO/OX./O..")))

# %% [markdown]
# The thick line starts with (1, 2), which does not win at once. This is not a bug. O cannot stop
# both threats, so all three moves have the value 1, and minimax takes the first. There are 392
# positions in which it could win at once and chooses another move. It wins all of them later. Every
# win has the utility 1, so minimax has no reason to prefer an early win. For the same reason, when
# every move loses, minimax sometimes does not block a line.
#
# So when a move looks wrong, tick **Show values** on a board before you change your code.
#
# > **You can stop here.** Save the notebook. When you come back, choose **Run > Run All Above
# > Selected Cell** on the next cell.
#
# ## The whole program
#
# You now have all the parts. A class keeps them together, so that a game loop needs only one
# object. The class also has a method for each kind of player.
#
# To get a person's move, a program usually calls `input`, which waits until the person types. A
# test cannot type, so it would wait for ever. Our class is therefore *given* the function that
# asks. For a real game that function is `input`. For a test it is a function that returns prepared
# texts.


# %% tags=["for:tictactoe-class", "instead-of:tictactoe-grid"]
def new_grid():
    """An empty grid."""
    return rules.state_grid(rules.initial)


# %% tags=["for:tictactoe-class", "instead-of:tictactoe-display"]
def grid_text(grid):
    """The grid as text to print."""
    row = " {} | {} | {}\n"
    return f"{row}---+---+---\n{row}---+---+---\n{row}".format(*grid[0], *grid[1], *grid[2])


# %% tags=["for:tictactoe-class", "instead-of:tictactoe-human"]
def human_move(grid, text):
    """The empty square that a text such as "0 2" names, as (row, col), or else None."""
    squares = {f"{row} {col}": (row, col) for row, col in rules.actions(as_state(grid))}
    return squares.get(" ".join(text.split()))


# %% tags=["for:tictactoe-class", "instead-of:tictactoe-move"]
def best_move(grid):
    """A best (row, col) for the player to move."""
    from minimax_lessons import solve

    return solve(rules, as_state(grid))[1]


# %% [markdown]
# ### Exercise: the game as a class
#
# Complete the class `LabGame`. The six methods after `__init__` return the same results as the
# functions above that have the same names. Each can call its function, as `new_grid` does. The last
# two methods are new. Each makes one move for the player whose turn it is, X or O, and returns the
# new grid. Neither changes `grid`.
#
# - `human_play(grid)` calls `self.ask(prompt)`, with any prompt that you like, to get a text such
#   as `"0 2"`. It asks again until `human_move` accepts the text. Do not call `input` yourself.
# - `computer_play(grid)` plays the move that `best_move` chooses.
#
# <details><summary>Hint</summary>
#
# Inside a method, `current_player(grid)` calls the function above, and `self.current_player(grid)`
# calls the method. In `human_play`, use a `while` loop that ends when `human_move` does not return
# `None`. Both new methods end by taking an action.
#
# </details>


# %% tags=["answer:tictactoe-class"]
class LabGame:
    def __init__(self, ask):
        self.ask = ask  # a function from a prompt to the text that the person types

    def new_grid(self):
        return new_grid()

    def grid_text(self, grid):
        # BEGIN SOLUTION
        return grid_text(grid)
        # END SOLUTION

    def current_player(self, grid):
        # BEGIN SOLUTION
        return current_player(grid)
        # END SOLUTION

    def available_actions(self, grid):
        # BEGIN SOLUTION
        return available_actions(grid)
        # END SOLUTION

    def take_action(self, grid, action, mark):
        # BEGIN SOLUTION
        return take_action(grid, action, mark)
        # END SOLUTION

    def check_terminal(self, grid):
        # BEGIN SOLUTION
        return check_terminal(grid)
        # END SOLUTION

    def human_play(self, grid):
        # BEGIN SOLUTION
        mark = self.current_player(grid)
        action = human_move(grid, self.ask(f"Row and column for {mark}: "))
        while action is None:
            action = human_move(grid, self.ask("That is not an empty square. Try again: "))
        return self.take_action(grid, action, mark)
        # END SOLUTION

    def computer_play(self, grid):
        # BEGIN SOLUTION
        return self.take_action(grid, best_move(grid), self.current_player(grid))
        # END SOLUTION


# %% tags=["check:tictactoe-class"]
check("tictactoe-class", LabGame)

# %% [markdown]
# ### Exercise: the game loop
#
# Write `play_game(lab, human)`, which plays one game from the empty grid. `human` is the person's
# mark, `"X"` or `"O"`, and the computer has the other mark. `lab` is an object with these methods,
# and you need no other functions. The check gives your function an object of its own as `lab`.
#
# | Method | It returns |
# |:--|:--|
# | `lab.new_grid()` | An empty grid |
# | `lab.grid_text(grid)` | The grid as text to print |
# | `lab.current_player(grid)` | `"X"` or `"O"` |
# | `lab.available_actions(grid)` | The empty squares, as `(row, col)` pairs |
# | `lab.check_terminal(grid)` | 1 if X has won, −1 if O has won, 0 for a draw, or `None` |
# | `lab.human_play(grid)` | A new grid, after the person's move |
# | `lab.computer_play(grid)` | A new grid, after the computer's move |
#
# - Print the grid at the start and after every ply.
# - Before each of the computer's moves, print its available actions as `(row, col)` pairs.
# - When the game is over, return its utility for X: 1, −1 or 0.
#
# <details><summary>Hint</summary>
#
# Either player's move can end the game, so make only one ply in each pass of a `while` loop.
# Compare the current player with `human` to decide who moves. Remember to store the new grid.
#
# </details>


# %% tags=["answer:tictactoe-loop"]
def play_game(lab, human):
    # BEGIN SOLUTION
    grid = lab.new_grid()
    print(lab.grid_text(grid), end="\n\n")
    while lab.check_terminal(grid) is None:
        if lab.current_player(grid) == human:
            grid = lab.human_play(grid)
        else:
            print("The computer can play:", lab.available_actions(grid))
            grid = lab.computer_play(grid)
        print(lab.grid_text(grid), end="\n\n")
    return lab.check_terminal(grid)
    # END SOLUTION


# %% tags=["check:tictactoe-loop"]
check("tictactoe-loop", play_game)

# %% [markdown]
# The next cell checks your last three answers again, which takes a few seconds. Then it plays a
# whole game with your program. X's moves come from a prepared list, and the second one is a square
# that your agent may have taken. If so, your program must ask again. How will the game end?


# %%
def prepared_input(texts):
    """A replacement for `input`. It returns the texts in order, and then starts again."""

    def ask(prompt=""):
        texts.append(texts.pop(0))
        print(prompt, texts[-1])
        return texts[-1]

    return ask


last_three = {"tictactoe-move": best_move, "tictactoe-class": LabGame, "tictactoe-loop": play_game}
not_passed = [id for id, answer in last_three.items() if ml.diagnose(id, answer).status != "passed"]
if not_passed:
    print("Run this cell again when these pass:", ", ".join(not_passed))
else:
    x_texts = ["1 1", "0 0", "0 2", "1 0", "2 2", "2 1", "0 1", "1 2", "2 0"]
    print("The utility for X is", play_game(LabGame(prepared_input(x_texts)), "X"))

# %% [markdown]
# The computer's list of actions gets shorter on each turn. If your agent takes the first of equally
# good moves, row by row, it replies to the centre with (0, 0), blocks at (2, 0) and (1, 2), and
# plays (0, 1). The game is a draw. An agent that chooses differently among equal moves plays
# another game, but X never wins.
#
# To type the moves yourself, run this line in a new cell. Use `"O"` to let the computer start.
#
# ```python
# play_game(LabGame(input), "X")
# ```
#
# Delete that cell when you have finished. It waits for you to type, so **Run All** would stop
# there.
#
# ## How you did

# %%
ml.tally(4)

# %% [markdown]
# ## Recap
#
# - An environment is the formal definition as code: a start, turns, actions, results, and an end
#   with a utility. Test each part alone, because it is hard to find a bug through a search.
# - Trying a move must not change the grid, and a shallow copy shares its rows.
# - Test for a win before a draw, on all eight lines, and do not count a line of empty squares.
# - Simple advice misses forks. Minimax finds them from the rules of the game, for either player.
# - A game loop tests for the end after every ply. If the function that asks the person is passed
#   in, the whole program can be tested without a person.
#
# **Challenge.** Make your agent win as early as it can and lose as late as it can, by changing only
# the value of a finished game. The check's note about winning later will then disappear. After
# that, let your class play on a grid of 3 by 4. Estimate the time for the first move before you try
# it. You can stop it with **Kernel > Interrupt Kernel**.
#
# **Further reading.** Kevin Crowley and Robert Siegler, "Flexible Strategy Use in Young Children's
# Tic-Tac-Toe", *Cognitive Science* 17 (1993), finds that children play by rules, and learn them one
# at a time. The Python documentation of the `copy` module explains shallow and deep copies.
#
# **Next:** [05 · Cost and guarantees](05_cost_and_guarantees.ipynb)
