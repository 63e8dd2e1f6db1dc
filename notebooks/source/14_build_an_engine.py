# %% [markdown]
# # 14 · Build an engine
#
# **You may look at 2,000 positions before each move. How well can you play Connect Four?**
#
# *About 120 minutes, in two sittings.*
#
# An **engine** is a program that chooses moves in a game. In this lesson you will write three parts
# of one: move ordering, a table that keeps bounds, and iterative deepening. You will measure what
# each part saves, and then your engine will play for a score. You need lessons 07, 08 and 09.
#
# Here are the five positions that we will measure on. In the last one, O is to move. Which column
# must O play? Actions count the columns from 0 to 6. The text given to `parse` lists the moves so
# far, and counts the columns from 1.

# %%
from math import inf

from minimax_lessons import ConnectFour, check, diagnose, draw, show_source, tally

connect_four = ConnectFour()
TEST_GAMES = ["4453", "244522", "444333", "43443555", "45342"]
draw(connect_four, [connect_four.parse(moves) for moves in TEST_GAMES], plies=0)

# %% [markdown]
# Notice X's three stones in the bottom row of the last board. O must block them in column 0.
#
# ## Counting nodes
#
# Seconds are a poor measure of a search, because they differ from one computer to another. So we
# count **nodes**: a search pays one node for each call of `game.result`. The most that it may pay
# for one move is its **budget**. The class `CountingGame`, below, does the counting. When its
# budget is spent, `result` raises the exception `OutOfNodes`.

# %%
from minimax_lessons.course.engine.budget import CountingGame

show_source(CountingGame)

# %% [markdown]
# Our first search joins three ideas that you know: alpha-beta, negamax and a depth limit. As in
# negamax, **every value in this lesson is for the player to move**. A win is 1, a loss is −1, and
# the evaluation `game.estimate_utility` lies strictly between them.
#
# A child's values are the opponent's, so its window is negated too. If you can already get α, then
# a reply that gives your opponent −α or more refutes your move. So the child's window is (−β, −α).
# In the code, `alpha` keeps the value that the node was given, and the updated α is `max(alpha,
# best_value)`.
#
# The parameter `order` is a function that decides in which order the moves are tried. Its second
# argument is a move to try first, or `None`. We will use that later.


# %%
def ordered_search(game, state, plies, order, alpha=-inf, beta=inf):
    """The value of `state` for the player to move, and the best move, looking `plies` ahead."""
    if game.is_terminal(state):
        return game.utility(state, game.to_move(state)), None
    if plies == 0:
        return game.estimate_utility(state, game.to_move(state)), None
    best_value, best_move = -inf, None
    for action in order(game.actions(state), None):
        child = game.result(state, action)
        value = -ordered_search(game, child, plies - 1, order, -beta, -max(alpha, best_value))[0]
        if value > best_value:
            best_value, best_move = value, action
        if best_value >= beta:
            break
    return best_value, best_move


def left_to_right(actions, first):
    return actions


# %% [markdown]
# `measure_search` runs a search of six plies on each of the five positions, and prints the nodes
# that it used and the values that it found. With seven moves in every state, minimax would reach
# 7⁶ = 117,649 states on the horizon of each search. How many nodes do you expect from alpha-beta?


# %% tags=["nbval-check-output"]
def measure_search(search):
    """Print the cost and the value of `search(game, state, 6)` on each test position."""
    games = {moves: CountingGame() for moves in TEST_GAMES}
    print("position    nodes   value")
    for moves, game in games.items():
        value, _ = search(game, ConnectFour().parse(moves), 6)
        print(f"{moves:9} {game.nodes:7,} {value:7.3f}")
    print(f"total     {sum(game.nodes for game in games.values()):7,}")


measure_search(lambda game, state, plies: ordered_search(game, state, plies, left_to_right))

# %% [markdown]
# The total is 90,103 nodes. Each part that you write must lower this total, and must leave the five
# values exactly as they are.
#
# ## Part 1: move ordering
#
# Lesson 07 showed that alpha-beta makes the most cut-offs when it tries the best move first. We do
# not know the best move, so we use a heuristic. A stone near the centre lies on more lines than a
# stone near the edge, so we try the central columns first. Sometimes we will know something better:
# a move that was best in an earlier search of the same state. That move goes before all the others.
#
# ### Exercise: order the moves
#
# Write `my_order(actions, first)` for Connect Four. `actions` is a tuple of the legal columns,
# which lie between 0 and 6. Return a list of the same columns, sorted by their distance from the
# centre, column 3. Of two columns at the same distance, the left one comes first.
#
# `first` is either `None` or one of the legal columns. If it is a column, it goes to the front. For
# example, `my_order((0, 2, 3, 4), 4)` is `[4, 3, 2, 0]`.
#
# <details><summary>Hint</summary>
#
# `sorted(actions, key=...)` puts the column with the smallest key first, and columns with equal
# keys keep their order. Which key is 0 for column 3, and 1 for columns 2 and 4?
#
# </details>


# %% tags=["answer:move-ordering"]
def my_order(actions, first):
    # BEGIN SOLUTION
    return sorted(actions, key=lambda column: -1 if column == first else abs(column - 3))
    # END SOLUTION


# %% tags=["check:move-ordering"]
check("move-ordering", my_order)

# %% [markdown]
# The measurements use each of your parts once it passes its check. Until then they use the course's
# version, which gives the same numbers. Will the new order save nodes in all five positions?

# %% tags=["nbval-check-output"]
from minimax_lessons.course.engine import parts as course_parts


def part_to_measure(exercise, yours, ours):
    """Your answer if it passes its check, and otherwise the course's."""
    passed = diagnose(exercise, yours).status == "passed"
    print(f"{exercise}: using", "your version" if passed else "the course's version")
    return yours if passed else ours


checked_order = part_to_measure("move-ordering", my_order, course_parts.centre_first)
measure_search(lambda game, state, plies: ordered_search(game, state, plies, checked_order))

# %% [markdown]
# The total falls to 47,443, and the values are the same. But the last position costs over nine
# times as much as before. Its only good move is column 0, which we now try almost last. A heuristic
# can be wrong, so always measure on several positions. Part 3 will remove most of this extra cost.
#
# ## Part 2: a table that keeps bounds
#
# Connect Four has many transpositions, so a transposition table should help. The next search is
# `ordered_search` with a table added, in the three places that have comments.


# %% tags=["for:engine-ladder"]
from math import inf


def table_search(game, state, plies, order, table, alpha=-inf, beta=inf):
    """The value of `state` for the player to move, and the best move, looking `plies` ahead."""
    if game.is_terminal(state):
        return game.utility(state, game.to_move(state)), None
    if plies == 0:
        return game.estimate_utility(state, game.to_move(state)), None
    known = table.look_up(state, plies, alpha, beta)  # 1. Is the answer in the table?
    if known is not None:
        return known, table.best_move(state)
    best_value, best_move = -inf, None
    for action in order(game.actions(state), table.best_move(state)):  # 2. Try its move first.
        child, new_alpha = game.result(state, action), max(alpha, best_value)
        value = -table_search(game, child, plies - 1, order, table, -beta, -new_alpha)[0]
        if value > best_value:
            best_value, best_move = value, action
        if best_value >= beta:
            break
    table.store(state, plies, alpha, beta, best_value, best_move)  # 3. Remember the answer.
    return best_value, best_move


# %% [markdown]
# Let us first try the simplest table, which gives back whatever was stored. Compare its five values
# with those above. (In the last line, `*arguments` stands for `game, state, plies`.)


# %% tags=["nbval-check-output"]
class CarelessTable:
    def __init__(self):
        self.values, self.moves = {}, {}

    def store(self, state, plies, alpha, beta, value, move):
        self.values[state], self.moves[state] = value, move

    def look_up(self, state, plies, alpha, beta):
        return self.values.get(state)

    def best_move(self, state):
        return self.moves.get(state)


measure_search(lambda *arguments: table_search(*arguments, checked_order, CarelessTable()))

# %% [markdown]
# The second value is wrong: −0.074 in place of −0.138. No error was raised, and the other four
# values are right, so this bug is easy to miss. Lesson 08 showed the cause. A value outside the
# window is only a bound, and this table treats it as exact.
#
# The table has a second bug, which would appear in Part 3. It ignores `plies`, so it would answer a
# deep search with the value from a shallow one.
#
# ### Exercise: write the table
#
# Write the class `MyTable`, a transposition table for alpha-beta with a depth limit. It keeps one
# **entry** for each state, in any form that you like.
#
# - `store(state, plies, alpha, beta, value, move)` records that a search of `plies` plies, which
#   was given the window (`alpha`, `beta`), returned `value` and `move`. It replaces any older entry.
# - `best_move(state)` returns the stored move, or `None` if the state has no entry.
# - `look_up(state, plies, alpha, beta)` is called by a new search, with its own depth and window.
#   It returns the stored value if that may be used, and otherwise `None`.
#
# A stored value may be used only if its search had **at least as many plies** as the new one. It
# must also pass this test:
#
# | Compared with the *stored* window | The true value is | Use it in the *new* window |
# |:--|:--|:--|
# | α < value < β | exactly this value | always |
# | value ≥ β | at least this value (a lower bound) | if value ≥ the new β |
# | value ≤ α | at most this value (an upper bound) | if value ≤ the new α |
#
# <details><summary>Hint</summary>
#
# In `store`, find which row of the table applies, and save a word for it, such as `"lower"`. Save
# the plies, the value and the move with it. Then `look_up` needs only the last column.
#
# </details>
#
# <details><summary>Another hint</summary>
#
# Suppose that 0.7 was returned in the window (0.2, 0.6). The true value is at least 0.7. A new
# search with β = 0.4 would make a cut-off whatever the true value is, so 0.7 is enough. A new search
# with β = 1 needs to know more, so `look_up` returns `None`.
#
# </details>


# %% tags=["answer:bounds-table"]
class MyTable:
    def __init__(self):
        self.entries = {}

    def store(self, state, plies, alpha, beta, value, move):
        # BEGIN SOLUTION
        kind = "lower" if value >= beta else "upper" if value <= alpha else "exact"
        self.entries[state] = plies, kind, value, move
        # END SOLUTION

    def look_up(self, state, plies, alpha, beta):
        # BEGIN SOLUTION
        if state not in self.entries:
            return None
        stored_plies, kind, value, _ = self.entries[state]
        is_enough = {"exact": True, "lower": value >= beta, "upper": value <= alpha}[kind]
        return value if stored_plies >= plies and is_enough else None
        # END SOLUTION

    def best_move(self, state):
        # BEGIN SOLUTION
        return self.entries[state][3] if state in self.entries else None
        # END SOLUTION


# %% tags=["check:bounds-table"]
check("bounds-table", MyTable)

# %% tags=["nbval-check-output"]
CheckedTable = part_to_measure("bounds-table", MyTable, course_parts.BoundsTable)
measure_search(lambda *arguments: table_search(*arguments, checked_order, CheckedTable()))

# %% [markdown]
# All five values are right again, and the total has fallen from 47,443 to 26,515.
#
# > **You can stop here.** Save the notebook. When you come back, choose **Run > Run All Above
# > Selected Cell** on the next cell.

# %% [markdown]
# ## Part 3: iterative deepening
#
# Iterative deepening, from lesson 09, searches one ply, then two, then three, and so on. Now let all
# these searches share one table. A shallow search leaves values that a deeper one may not use. But
# it also leaves a best move for each state, and the deeper search tries that move first.
#
# The next cell makes six searches of each position, with one to six plies, and counts the nodes of
# all six. Will the total be above or below the 26,515 of the last search alone?


# %% tags=["nbval-check-output"]
def every_depth_up_to(game, state, plies):
    table = CheckedTable()
    for depth in range(1, plies + 1):
        answer = table_search(game, state, depth, checked_order, table)
    return answer


measure_search(every_depth_up_to)

# %% [markdown]
# Six searches cost less than one: 11,990 nodes. The better order saves more than the shallow
# searches cost, in every position but the third. In the last position, a search of two plies finds
# column 0, and each deeper search begins with it. Together, the three parts have divided the work
# by 7.5, and no value has changed.
#
# An engine does not know in advance which depth its budget allows. So it deepens until the budget
# is spent. It must also take care when a search sees the end of the game, because all wins have the
# same value, and so do all losses.
#
# - **A win.** The first search that finds a win has found the quickest one. A deeper search might
#   choose a slower one.
# - **A loss.** If every move loses, the search returns the first that it tried, which may lose at
#   once. The search before it chose a move that loses later. That gives the opponent more chances
#   to make a mistake.

# %% tags=["handout-only", "for:engine-ladder"]
# %% [markdown]
# ### Exercise: deepen until the budget is spent
#
# Write `my_deepening(search, max_plies)`, which returns a move. `search(plies)` searches one fixed
# position. It returns `(value, move)`, with the value for the player to move, or it raises
# `OutOfNodes` if the budget is spent. You may assume that `search(1)` always finishes.
#
# Call `search` with 1, 2, 3, … plies, up to and including `max_plies`. Return the move of the
# deepest search that finished, with two exceptions:
#
# 1. If a search gives the value 1, a win, return its move at once.
# 2. If a search gives the value −1, a loss, return the move of the search before it. If it was the
#    first search, return its own move.
#
# <details><summary>Hint</summary>
#
# Keep the latest move in a variable. This is how to leave a loop when the budget is spent:
#
# ```python
# try:
#     value, move = search(plies)
# except OutOfNodes:
#     break
# ```
#
# </details>
# %% tags=["answer:iterative-deepening"]
from minimax_lessons.course.engine.budget import OutOfNodes


def my_deepening(search, max_plies):
    # BEGIN SOLUTION
    choice = None
    for plies in range(1, max_plies + 1):
        try:
            value, move = search(plies)
        except OutOfNodes:
            break
        if value > -1 or plies == 1:
            choice = move
        if value in (1, -1):
            break
    return choice
    # END SOLUTION


# %% tags=["check:iterative-deepening"]
check("iterative-deepening", my_deepening)

# %% [markdown]
# What do the savings give us? The next cell deepens with a budget of 2,000 nodes, first with the
# search that we began with, and then with all three parts. It prints the deepest search that
# finished in each position. How many more plies do you expect?

# %% tags=["nbval-check-output"]
checked_deepening = part_to_measure("iterative-deepening", my_deepening, course_parts.deepen)


def plies_reached(moves, search, *parts):
    game, state, finished = CountingGame(budget=2_000), ConnectFour().parse(moves), []

    def noted_search(plies):
        answer = search(game, state, plies, *parts)
        finished.append(plies)
        return answer

    checked_deepening(noted_search, 42)  # No game is longer than 42 plies.
    return max(finished)


print("position  at first  now")
for test_game in TEST_GAMES:
    at_first = plies_reached(test_game, ordered_search, left_to_right)
    with_parts = plies_reached(test_game, table_search, checked_order, CheckedTable())
    print(f"{test_game:9} {at_first:8} {with_parts:4}")

# %% [markdown]
# The gain is about one ply. That may seem small, but each ply multiplies the work several times. One
# more ply can be enough to see a win, or to avoid a loss.
#
# ## An opening book
#
# Every game begins in the same state, so there is no need to search that state in every game. An
# **opening book** is a dictionary from early states to moves. It is made once, before play, with
# far more nodes than a move may use. This one covers the empty board and the seven states after
# X's first move, with a search of seven plies for each.

# %% tags=["nbval-check-output"]
book_game = CountingGame()
opening_book = {}
for opening in "", *"1234567":
    book_state = ConnectFour().parse(opening)
    _, opening_book[book_state] = every_depth_up_to(book_game, book_state, 7)

print(f"{len(opening_book)} states cost {book_game.nodes:,} nodes.")
print("The book's columns:", *opening_book.values())

# %% [markdown]
# An engine uses it with two lines, before it searches, and pays no nodes:
#
# ```python
# if state in opening_book:
#     return opening_book[state]
# ```
#
# A book's moves are only as good as the search that chose them. And the number of states grows
# quickly with each ply, so a book covers only the start of a game. It will not help in the next
# exercise, whose games begin later.
#
# ## The ladder

# %% tags=["for:engine-ladder", "instead-of:move-ordering"]
# %% tags=["for:engine-ladder", "instead-of:bounds-table"]
from minimax_lessons.course.engine.parts import BoundsTable as MyTable
from minimax_lessons.course.engine.parts import centre_first as my_order

# %% tags=["for:engine-ladder", "instead-of:iterative-deepening"]
from minimax_lessons.course.engine.parts import deepen as my_deepening

# %% [markdown] tags=["handout-only", "for:engine-ladder"]
# `table_search` is alpha-beta in negamax form, with a depth limit. You have three more parts.
# `my_order` orders the moves, and `MyTable()` makes an empty transposition table.
# `my_deepening(search, max_plies)` calls `search(1)`, `search(2)` and so on, until `OutOfNodes` is
# raised or `max_plies` is reached, and returns the move to play. Each call of `game.result` costs
# one **node**.

# %% [markdown]
# ### Exercise: climb the ladder
#
# Write `my_engine(game, state)`, which returns a column to play in Connect Four. Build it from
# `table_search`, `my_order`, `MyTable` and `my_deepening`.
#
# The check plays it against a **ladder** of five fixed opponents. Each step of the ladder is called
# a **rung**, and the opponent on each rung searches one ply deeper than the one below. Your engine
# plays eight games on each rung. They start from fixed positions that it can win with perfect play.
# On higher rungs the win needs a deeper search. A win earns 1 point, and a draw earns ½.
# **You need 20 of the 40 points to pass.**
#
# 1. For each move you get a new `game` with a budget of **2,000 nodes**. After that, `game.result`
#    raises `OutOfNodes`. Look ahead only with this `game.result`. Do not use another game, the
#    package's searches or `game.promising_actions`, because they look ahead without paying nodes.
# 2. Your engine must do the same thing whenever it gets the same state. So keep no table from one
#    move to the next, and do not use the clock. Then its score is the same on every computer.
#
# <details><summary>Hint</summary>
#
# Inside `my_engine`, make one table with `MyTable()`. Then define a function of `plies` alone,
# which calls `table_search` with that table. Give this function to `my_deepening`. No game is
# longer than 42 plies.
#
# </details>


# %% tags=["answer:engine-ladder"]
def my_engine(game, state):
    # BEGIN SOLUTION
    table = MyTable()

    def search(plies):
        return table_search(game, state, plies, my_order, table)

    return my_deepening(search, 42)
    # END SOLUTION


# %% tags=["check:engine-ladder"]
check("engine-ladder", my_engine)

# %% [markdown]
# Here is what some other engines score, so that you can compare. Notice that each part adds points.
#
# | Engine | Points |
# |:--|--:|
# | Always four plies, with the centre first | 11.5 |
# | Iterative deepening, from left to right | 18 |
# | Iterative deepening, with the centre first | 20.5 |
# | All three parts | 23.5 |
#
# The ladder's positions were chosen so that depth decides the game. From the empty board, one more
# ply changes the result much less often.
#
# Now play against your own engine. You are X. Can you beat it?

# %%
from minimax_lessons import board


def your_engine(game, state):
    return my_engine(CountingGame(budget=2_000), state)


board(ConnectFour(), opponent=your_engine)

# %% [markdown]
# ## How you did

# %%
tally(14)

# %% [markdown]
# ## Recap
#
# - Measure a search in nodes, on several fixed positions. A change that only saves work must leave
#   the values as they were.
# - Try the most promising move first. A heuristic order helps in most positions, but not in all.
# - A table entry needs a depth, a value, the kind of value, and a move. Use a bound only where it
#   would cause a cut-off.
# - With a shared table, iterative deepening often costs less than its last search would cost alone.
#   It also has a move ready when the budget is spent.
# - An opening book holds moves that were found before the game, so they cost no nodes in play.
#
# **Challenge.** Raise your score. Copy `table_search` under a new name, and change one thing at a
# time.
#
# - No value lies outside −1 to 1. Start each search with the window (−1, 1), so that finding a win
#   causes a cut-off.
# - A move that caused a cut-off in one state often causes one in other states at the same depth.
#   Try it early there. It is called a **killer move**.
# - Replace `game.estimate_utility` with your own evaluation. It costs no nodes, but keep it quick:
#   the grader allows a check 60 seconds.
#
# The ladder has only 40 games, so a gain of one or two points may be luck. Test a change with
# `tournament` too, as in lesson 09. Give each engine a budget there, as `your_engine` does above.
# With no budget, it would search for a very long time.
#
# **Further reading.** David Slate and Lawrence Atkin, "Chess 4.5: The Northwestern University Chess
# Program" (1977), describes a program that joined iterative deepening and a transposition table.
# Pascal Pons's online tutorial, "Solving Connect 4: how to build a perfect AI", measures each
# technique on fixed positions, as we did.
#
# **Next:** [15 · Learn the evaluation](15_learn_the_evaluation.ipynb)
