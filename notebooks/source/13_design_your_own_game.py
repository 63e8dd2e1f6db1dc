# %% [markdown]
# # 13 · Design your own game
#
# **Here is a game that is not in our package. Who wins it?**
#
# *About 110 minutes, in two sittings. The project at the end takes several more hours.*
#
# ```
# . . .        V . .        V H H        V H H        V H H
# . . .   →    V . .   →    V . .   →    V . V   →    V . V   and Vertical cannot move
# . . .        . . .        . . .        . . V        H H V
# ```
#
# The game is called *Domineering*. Two players take turns to place a domino, a piece that covers
# two free squares. The first player, **Vertical**, covers two squares in one column. The second,
# **Horizontal**, covers two squares in one row. A player who cannot move on their turn loses.
# Above, Vertical starts in a corner and loses. Try it on paper. Is there a better first move?
#
# Our searches know a game only through the six parts from lesson 01. So when we have written those
# parts, the searches can play it. After this lesson you will be able to write and test a new game,
# and to measure which of two agents plays it better.
#
# ## Step 1: choose the state
#
# Imagine that a friend must continue your game from the middle. What do they need to know? That is
# the state. If it holds too little, the rules cannot be applied. If it holds too much, equal
# positions get different states, and lesson 08's transposition table cannot recognise them.
#
# In Domineering your friend needs to know which squares are free, and whose turn it is. It does not
# matter who covered the other squares, or in what order. A state must also be immutable, and
# **hashable**, which means that it can be a key in a dict. So we use a `NamedTuple`, a tuple whose
# parts have names, and a `frozenset`, a set that cannot be changed.

# %% [markdown] tags=["handout-only", "for:state-design", "for:safe-moves"]
# In the game of Domineering, two players take turns to place a domino on two free squares of a
# board. Vertical covers two squares in one column, and Horizontal covers two squares in one row. A
# player who cannot move on their turn loses.

# %% tags=["for:safe-moves"]
from typing import NamedTuple

from minimax_lessons import MAX, MIN, check


class Position(NamedTuple):
    free: frozenset  # the (row, col) of every square that is not covered
    player: int  # MAX is Vertical, and MIN is Horizontal


def domino(square, player):
    """The two squares that a player covers by starting at this one."""
    row, col = square
    return {square, (row, col + 1) if player == MIN else (row + 1, col)}


def places(free, player):
    """Every square where a player could start a domino, always in the same order."""
    return [square for square in sorted(free) if domino(square, player) <= free]


# %% [markdown]
# An action is the top square of a vertical domino, or the left square of a horizontal one. For two
# sets, `a <= b` is true if everything in `a` is also in `b`. Since `MAX` is 0 and `MIN` is 1, a
# player's opponent is `1 - player`.
#
# ### Exercise: a state for a new rule
#
# Suppose that we add a rule: *you may pass (skip your turn), unless your opponent has just passed.*
# Which of these parts belong in the state? Set `state_parts` to a set of their names, such as
# `{"owners", "history"}`. Include all that the rules need, and nothing else.
#
# | Name | What it records |
# |:--|:--|
# | `"free"` | The free squares |
# | `"owners"` | Who placed each domino |
# | `"player"` | Whose turn it is |
# | `"passed"` | Whether the last move was a pass |
# | `"history"` | All the moves so far, in order |
#
# <details><summary>Hint</summary>
#
# For each part, imagine two positions that differ only in that part. Could they have different
# legal moves, now or later?
#
# </details>

# %% tags=["answer:state-design"]
state_parts = {"free", "player", "passed"}  # SOLUTION

# %% tags=["check:state-design"]
check("state-design", state_parts)

# %% [markdown]
# ## Step 2: write the rules, and test them
#
# A bug in the rules is hard to find from a search that crashes or plays badly. So test the rules
# first, on a very small board. `check_game` tries the moves of each state, beginning at the initial
# state, and raises `GameError` at the first fault. Our function `examine` prints that error, so
# that the notebook can continue.
#
# Here is a first draft of the game, without passes. It has two common bugs. Can you see them before
# you run the cell?

# %% tags=["nbval-check-output"]
from itertools import product
from textwrap import fill

from minimax_lessons import Game, GameError, check_game


class FirstDraft(Game):
    def __init__(self, rows, cols):
        self.rows, self.cols = rows, cols
        self.initial = Position(frozenset(product(range(rows), range(cols))), MAX)

    def to_move(self, state):
        return state.player

    def actions(self, state):
        return places(state.free, state.player)

    def result(self, state, action):
        return Position(state.free - domino(action, state.player), 1 - state.player)

    def is_terminal(self, state):
        return not state.free

    def utility(self, state, player):
        return -1 if state.player == MAX else 1


def examine(game):
    try:
        print(check_game(game))
    except GameError as fault:
        lines = f"✗ {type(game).__name__}: {fault}".splitlines()
        print(*[fill(line, 90) for line in lines], sep="\n", end="\n\n")


examine(FirstDraft(2, 2))

# %% [markdown]
# The **line of play** is the list of moves that leads to the fault. Vertical covers the left
# column. Two squares are still free, but Horizontal cannot use them. Our game ends only when the
# board is full, but it should end when the player to move has no action. We correct that, and try a
# larger board.


# %% tags=["nbval-check-output"]
class SecondDraft(FirstDraft):
    def is_terminal(self, state):
        return not self.actions(state)


examine(SecondDraft(2, 3))

# %% tags=["handout-only", "for:predict-the-fault"]
from minimax_lessons import MAX, Game, GameError, check_game, diagnose

# %% [markdown]
# In one ending both players get 1, and in another both get −1. Our `utility` ignores its argument
# `player`, so it gives Vertical's utility to both. Minimax asks only for MAX's utility, so it would
# not show this bug. Monte Carlo tree search asks for both, so as Horizontal it would try to lose.
#
# The finished class corrects `utility`. It also has four optional **display methods**, which change
# only how the game looks. They give the players' names, a short text for a state, a grid to draw,
# and the square that you click to play an action.


# %% tags=["nbval-check-output"]
class Domineering(SecondDraft):
    def utility(self, state, player):
        return -1 if state.player == player else 1

    def player_label(self, player):
        return ("Vertical", "Horizontal")[player]

    def state_label(self, state):
        return f"Free squares: {len(state.free)}"

    def state_grid(self, state):
        rows, cols = range(self.rows), range(self.cols)
        return [[" " if (row, col) in state.free else "■" for col in cols] for row in rows]

    def action_cells(self, state, action):
        return [action]


tiny = Domineering(2, 2)
ending = tiny.result(tiny.initial, (0, 0))

assert tiny.actions(tiny.initial) == [(0, 0), (0, 1)]
assert tiny.is_terminal(ending) and tiny.utility(ending, MAX) == 1

check_game(Domineering(4, 4))

# %% [markdown]
# The report says that the whole game was checked. In a large game, `check_game` checks only the
# first moves and some random games, so it can miss a rare fault.
#
# `check_game` also cannot know which rules you meant. If the player who cannot move were the
# *winner*, it would still find no fault. So we add `assert` lines, with results that we found on
# paper. They print nothing unless they fail.
#
# ### Exercise: predict the fault
#
# `Race`, in the next cell, has no fault. The players take turns to add 1 or 2 to a total, and the
# player who brings it to 10 or more wins. Each of the four variants below it has a different fault.
#
# Read them, and then give each variant one of these words in `faults`. One word is not needed.
#
# | Word | The fault |
# |:--|:--|
# | `"changed"` | A rule changes the state that it was given. |
# | `"unhashable"` | A state cannot be a key in a dict. |
# | `"cycle"` | Play can return to an earlier state. |
# | `"endless"` | Play can continue for ever without repeating a state. |
# | `"varies"` | The same action in the same state does not always give the same result. |
#
# <details><summary>Hint</summary>
#
# `state[2] + [action]` makes a new list, and does not change the old one. Can a tuple that holds a
# list be a key in a dict?
#
# </details>

# %% tags=["for:predict-the-fault"]
from random import Random


class Race(Game):
    initial = (0, MAX)  # the total, and whose turn it is

    def to_move(self, state):
        return state[1]

    def actions(self, state):
        return [1, 2]

    def result(self, state, action):
        return (state[0] + action, 1 - state[1])

    def is_terminal(self, state):
        return state[0] >= 10

    def utility(self, state, player):
        return -1 if state[1] == player else 1


class Retreat(Race):
    def actions(self, state):
        return [1, 2, -1] if state[0] > 0 else [1, 2]


class Exact(Race):
    def is_terminal(self, state):
        return state[0] == 10


class Lucky(Race):
    die = Random(1)

    def result(self, state, action):
        return (state[0] + action * self.die.randint(1, 6), 1 - state[1])


class Diary(Race):
    initial = (0, MAX, [])

    def result(self, state, action):
        return (state[0] + action, 1 - state[1], state[2] + [action])


# %% tags=["answer:predict-the-fault"]
faults = {
    "Retreat": "cycle",  # SOLUTION
    "Exact": "endless",  # SOLUTION
    "Lucky": "varies",  # SOLUTION
    "Diary": "unhashable",  # SOLUTION
}

# %% tags=["check:predict-the-fault"]
check("predict-the-fault", faults)


# %% tags=["handout-only", "for:predict-the-fault"]
# When your answer has passed, this cell shows what check_game finds in each variant.
def show_faults(*variants):
    for variant in variants:
        try:
            check_game(variant())
        except GameError as fault:
            print(f"{variant.__name__}: {fault}", end="\n\n")


if diagnose("predict-the-fault", faults).status == "passed":
    show_faults(Retreat, Exact, Lucky, Diary)

# %%
# When you have answered, run this to see what check_game finds in each variant.
for variant in Retreat, Exact, Lucky, Diary:
    examine(variant())

# %% [markdown]
# If your game has dice, do not roll them inside `result`. Give the roll to `CHANCE`, as in lesson
# 10, so that a search knows the probabilities. If your pieces can move forward and back, your game
# probably has a cycle. To remove it, count the plies in the state, and end the game at a limit.
#
# ## Step 3: look at it, and play it
#
# Now we can answer the opening question, with no new code for the search or the picture.

# %%
from minimax_lessons import draw, minimax, trace

small = Domineering(3, 3)
draw(trace(minimax, small), plies=1)

# %% [markdown]
# Notice that only the two moves in the middle column win. After one of them, Horizontal has room
# for only one domino. Vertical has a place on each side that Horizontal can never cover. We will
# use this idea in an evaluation function.
#
# Now play on a larger board. You are Vertical, and you click the *top* square of your domino. You
# can win, but one mistake may be enough to lose.

# %%
from minimax_lessons import board

board(Domineering(4, 4), opponent="hard")

# %% [markdown]
# ## Step 4: is it a good game?
#
# Before you ask people to play a game, use a search to learn whether it is fair. Vertical always
# starts. Do you expect Vertical to win on every board? The sizes below are rows × columns.

# %% tags=["nbval-check-output"]
from minimax_lessons import solve

for rows in 2, 3, 4:
    sizes = [Domineering(rows, cols) for cols in (2, 3, 4, 5)]
    winners = ["Vertical" if solve(g, g.initial)[0] == 1 else "Horizontal" for g in sizes]
    print("".join(f"{g.rows}×{g.cols} {who:<12}" for g, who in zip(sizes, winners, strict=True)))

# %% [markdown]
# Moving first is not always enough: Horizontal wins on 2×4, 3×4 and 3×5. The winner is hard to
# guess from the size. With two rows, Horizontal wins with four columns, but loses with three or
# five.
#
# In a finite two-player game with no draws, dice or hidden information, one player can always force
# a win. For people, it matters more how hard that win is to find. `tournament` keeps every game
# that it plays, so we can count how often Vertical wins when both play at random.

# %% tags=["nbval-check-output"]
from minimax_lessons import random_player, tournament

random_pair = {"one": random_player(seed=0), "other": random_player(seed=1)}
for size in 3, 4:
    played = tournament(Domineering(size, size), random_pair, games=400).games
    wins = sum(game.payoffs[MAX] == 1 for game in played)
    print(f"{size}×{size}: Vertical wins {wins} of {len(played)} random games")

# %% [markdown]
# Vertical can force a win on both boards. On 3×3, Vertical also wins about seven random games in
# ten. On 4×4, Vertical wins about half of them. So 4×4 is fairer for beginners.
#
# > **You can stop here.** Save the notebook. When you come back, choose
# > **Run > Run All Above Selected Cell** on the next cell.

# %% [markdown]
# ## Step 5: build agents, and compare them
#
# In our code, an agent is a function of `(game, state)` that returns a move, or a search's `(value,
# move)`. For the 5×5 board we build agents as in lesson 09, from a depth limit and an evaluation
# function. A player with no moves loses, so a natural heuristic is **mobility**: your number of
# moves minus your opponent's. We divide it by 100, so that every evaluation is between a loss and a
# win.
#
# Is a depth limit of two plies better than one? The two agents will play 100 games, and each will
# start 50 of them. Predict the score first.

# %% tags=["nbval-check-output"]
from minimax_lessons import alphabeta, depth_limited


def mobility(state, player):
    return (len(places(state.free, player)) - len(places(state.free, 1 - player))) / 100


def looking_ahead(plies, evaluate):
    """An agent that searches this many plies, and evaluates the states at the horizon."""

    def agent(game, state):
        near = depth_limited(game, state, plies, evaluate)
        return alphabeta(near, near.initial)

    return agent


arena = Domineering(5, 5)
rivals = {"1 ply": looking_ahead(1, mobility), "2 plies": looking_ahead(2, mobility)}
tournament(arena, rivals, games=100)

# %% [markdown]
# Each agent wins 50 games, but this does not show that they are equally strong. Neither agent makes
# random choices, so they played the same two games 50 times each.
#
# The last column shows how little we know. An agent's **true score** is its average over a very
# large number of different games against this opponent. The **95% confidence interval** is the
# range of true scores that fit the games played. Such an interval contains the true score in about
# 19 tournaments out of 20. Here it is very wide.
#
# We need different games. With `opening_plies=2`, each game begins with two random plies. Each such
# opening is played twice, so that each agent plays both sides. Here are tournaments of three
# lengths.

# %%
print("games   score of 2 plies   95% interval   width")
for length in 10, 40, 160:
    row = tournament(arena, rivals, games=length, opening_plies=2)["2 plies"]
    low, high = round(row.low, 2), round(row.high, 2)
    print(f"{length:5}{row.score:19.2f}   {low:.2f} to {high:.2f}{high - low:8.2f}")

# %% [markdown]
# Equally strong agents have a true score of 0.5. After 10 games and after 40, the interval contains
# 0.5, so the result could be luck. After 160 games the whole interval is above 0.5, and we can say
# that the deeper search is better. Notice how slowly the width falls: four times as many games give
# about half the width.
#
# Choose the number of games before you see any results. If you add games or try other seeds until
# you like the result, you will often report a difference that does not exist.

# %% [markdown] tags=["handout-only", "for:games-needed"]
# An agent's score in a tournament is only an estimate. Its 95% confidence interval is the range of
# true scores that fit the games played. More games make it narrower: near a score of 0.5, it is
# about ± 0.15 after 40 games, and about ± 0.075 after 160.

# %% [markdown]
# ### Exercise: how many games?
#
# For two equally strong agents, 100 games give an interval of about 0.5 ± 0.1. You have made a
# small improvement, and to detect it you need ± 0.025. Set `games_needed` to about the number of
# games that you must play.
#
# <details><summary>Hint</summary>
#
# First find how many games give ± 0.05. Then halve the width again.
#
# </details>

# %% tags=["answer:games-needed"]
games_needed = 1600  # SOLUTION

# %% tags=["check:games-needed"]
check("games-needed", games_needed)

# %% [markdown]
# Mobility also counts moves that the opponent can soon block. The winning move on 3×3 made places
# that Horizontal could never block. Perhaps an evaluation should give such safe moves more weight.
#
# ### Exercise: safe moves in Domineering
#
# A square is a pair `(row, col)`. Vertical is `MAX`, and `places(free, MAX)` gives the top square
# of each of Vertical's moves. Such a move is **safe** if no horizontal domino could cover either of
# its two squares. In other words, the squares directly to the left and right of them are not free.
#
# Write `safe_moves(free)`, which returns the number of Vertical's safe moves. `free` is the set of
# free squares. Count moves that overlap separately: a board with three rows and one column has two
# safe moves.
#
# <details><summary>Hint</summary>
#
# Each move has four squares beside it. A square outside the board is never in `free`, so the edges
# need no special code.
#
# </details>


# %% tags=["answer:safe-moves"]
def safe_moves(free):
    # BEGIN SOLUTION
    def is_safe(row, col):
        return (row, col - 1) not in free and (row, col + 1) not in free

    return sum(is_safe(row, col) and is_safe(row + 1, col) for row, col in places(free, MAX))
    # END SOLUTION


# %% tags=["check:safe-moves"]
check("safe-moves", safe_moves)

# %% [markdown]
# When your function passes, the next cell tests the idea. To count Horizontal's safe moves, it
# exchanges the rows and the columns. Does the interval show that counting safe moves helps?

# %%
from minimax_lessons import diagnose


def mobility_and_safety(state, player):
    flipped = frozenset((col, row) for row, col in state.free)
    lead = (safe_moves(state.free) - safe_moves(flipped)) / 100
    return mobility(state, player) + (lead if player == MAX else -lead)


if diagnose("safe-moves", safe_moves).status == "passed":
    old_and_new = {
        "mobility": looking_ahead(2, mobility),
        "mobility and safety": looking_ahead(2, mobility_and_safety),
    }
    print(tournament(arena, old_and_new, games=200, opening_plies=2))
else:
    print("Run this again when safe_moves has passed its check.")

# %% [markdown]
# <details><summary>How to read the result</summary>
#
# It does not, because the interval contains 0.5. On this board and at this depth, any gain is too
# small for 200 games to show. Many reasonable ideas give such a result, and that is why we measure.
# In your project, report these results too.
#
# </details>
#
# ## A whole game by yourself
#
# ### Exercise: Chomp
#
# A bar of chocolate has `rows` by `cols` squares, and the top left square, `(0, 0)`, is poisoned.
# The players take turns, and MAX is first. A move, called a bite, is the `(row, col)` of any
# remaining square except the poisoned one. It removes every square `(r, c)` that has both `r >=
# row` and `c >= col`. When only the poisoned square remains, the player to move loses and gets −1.
# The winner gets 1.
#
# ```
# P # # #                      P # # #
# # # # #    bite (1, 2) →     # # . .
# # # # #                      # # . .
# ```
#
# Write the game. You may choose any form for the state. The check runs `check_game`, and then plays
# every possible game on some small bars. It compares only the turns, the moves and the utilities.
#
# <details><summary>Hint</summary>
#
# You can use `Position` as the state, with `free` for the remaining squares. In `result`, keep a
# square if it is in a row above the bite, *or* in a column to the left of the bite.
#
# </details>

# %% tags=["handout-only", "for:chomp-rules"]
from itertools import product
from typing import NamedTuple

from minimax_lessons import MAX, Game


class Position(NamedTuple):
    free: frozenset  # the (row, col) of every remaining square
    player: int  # MAX is 0, and MIN is 1


# %% tags=["answer:chomp-rules"]
class Chomp(Game):
    def __init__(self, rows, cols):
        """Set self.initial."""
        # BEGIN SOLUTION
        self.initial = Position(frozenset(product(range(rows), range(cols))), MAX)
        # END SOLUTION

    def to_move(self, state):
        # BEGIN SOLUTION
        return state.player
        # END SOLUTION

    def actions(self, state):
        # BEGIN SOLUTION
        return sorted(state.free - {(0, 0)})
        # END SOLUTION

    def result(self, state, action):
        # BEGIN SOLUTION
        left = frozenset((r, c) for r, c in state.free if r < action[0] or c < action[1])
        return Position(left, 1 - state.player)
        # END SOLUTION

    def is_terminal(self, state):
        # BEGIN SOLUTION
        return state.free == {(0, 0)}
        # END SOLUTION

    def utility(self, state, player):
        # BEGIN SOLUTION
        return -1 if state.player == player else 1
        # END SOLUTION


# %% tags=["check:chomp-rules"]
check("chomp-rules", Chomp)

# %% [markdown]
# ## The project
#
# Design a game, and an agent that plays it well. Work alone, or in a team of two to four. An easy
# way to invent a game is to change one rule of a game that you know. For example, allow each player
# one pass in Chomp, or play Domineering with a third player whose dominoes are diagonal. Give your
# game a size, so that you can solve a small version and hold a tournament on a large one.
#
# 1. **State.** Write the rules in a paragraph, and say what a state holds. A friend should be able
#    to play from that paragraph alone.
# 2. **Rules.** Write five `assert` lines with results that you found on paper, and then the class.
#    Continue when they pass and `check_game` finds no fault.
# 3. **Picture.** Draw the tree of a state near the end, and explain its values. Play on a `board`.
# 4. **Fairness.** Solve a small version, and play random games. Which player has the advantage?
# 5. **Agents.** Hold a tournament of random play, MCTS and two agents of your own. Support each
#    claim with an interval.
#
# Your rules decide which search you can use.
#
# | If your game has | Use | Lesson |
# |:--|:--|:--|
# | Two players, constant-sum payoffs and no dice | `solve` or `alphabeta` | 07, 08 |
# | Too many states to search to the end | `depth_limited`, `iterative_deepening` or `mcts` | 09, 11 |
# | Dice | `expectimax` or `mcts` | 10, 11 |
# | More players, or payoffs with no fixed total | `maxn` or `mcts` | 06, 11 |
# | Two players who move at the same time, or have hidden cards | `nash`, on a payoff matrix. A tree search would see what is hidden | 12 |
#
# If your payoffs are not meant to have a fixed total, use `check_game(game, constant_sum=False)`.
#
# ### A board to click on
#
# Without a grid, the board shows `state_label` and a button for each move. For a grid, add
# `state_grid(state)`. It returns rows of equal length, and each cell holds text or a number. Then
# add `action_cells(state, action)`, which returns a list of `(row, col)` pairs.
#
# | Kind of move | `action_cells` returns | A person clicks |
# |:--|:--|:--|
# | Choosing one cell | `[cell]` | That cell |
# | Covering several empty cells | All of them | Any of them, until only one move fits |
# | Moving a piece | `[start, target]` | The piece, and then the target |
# | Passing | `[]` | A button |
#
# `check_game` also calls your display methods in every state that it checks. It reports an error in
# one of them, rows of unequal length, or a cell outside the grid.
#
# ### A template
#
# This template is a working game, in which the players take counters from a pile. Change one thing
# at a time, and run the cell after each change.

# %%
from typing import NamedTuple

from minimax_lessons import MAX, Game, board, check_game


class MyState(NamedTuple):
    counters: int
    player: int


class MyGame(Game):
    """Take one, two or three counters. Whoever takes the last counter wins."""

    players = 2

    def __init__(self, size=10):
        self.initial = MyState(counters=size, player=MAX)

    def to_move(self, state):
        """A player's number. For dice, return CHANCE and add a method chances(state)."""
        return state.player

    def actions(self, state):
        """A list of the legal moves. It may be empty only when the game is over."""
        return [take for take in (1, 2, 3) if take <= state.counters]

    def result(self, state, action):
        """A new state. Do not change the old state, or self."""
        return MyState(state.counters - action, (state.player + 1) % self.players)

    def is_terminal(self, state):
        """Whether the game is over. Every line of play must end."""
        return state.counters == 0

    def utility(self, state, player):
        """What the finished game is worth to this player."""
        moved_last = (state.player - 1) % self.players
        return 1 if player == moved_last else -1

    def state_label(self, state):
        """How a state is written in pictures and on the board."""
        return f"{state.counters} left"


print(check_game(MyGame()))
board(MyGame(), opponent="mcts")

# %% [markdown]
# In a tournament of more than two agents, every pair plays. Always include a random player: an
# agent that cannot beat it probably has a bug.
#
# An agent that raises an error or chooses an illegal move normally stops the tournament. With
# `forfeit=True` it only loses that game, and a note under the table gives the reason. This is
# useful when each member of a team enters an agent. One agent below has such a bug.

# %%
from functools import partial

from minimax_lessons import mcts, random_player, tournament

team_agents = {
    "MCTS": partial(mcts, simulations=50),
    "random": random_player(seed=0),
    "always 3": lambda game, state: 3,
}
tournament(MyGame(size=21), team_agents, games=20, opening_plies=2, forfeit=True)

# %% [markdown]
# When you have a game and an agent, run `check("team-project", (MyGame(), my_agent))` in a new
# cell. It tests that the rules have no fault, that the game is your own and not too small, and that
# the agent does better than random play. If your payoffs have no fixed total, first write
# `constant_sum = False` in your class. Your instructor may use the same check to mark the project.

# %% [markdown] tags=["task:team-project"]
# ### Exercise: your own game and agent
#
# Design a game, and an agent that plays it. The game may have passes, dice, or more than two
# players. Write its rules in the class's docstring, so that a friend could play from that alone.
# An agent is a function of `(game, state)` that returns a move, or a search's `(value, move)`. It
# may call the package's searches, such as `alphabeta`, `depth_limited` and `mcts`.
#
# The check passes when all of these are true.
#
# 1. `check_game` finds no fault. If your payoffs are not meant to have a fixed total, write
#    `constant_sum = False` in your class.
# 2. The game is your own. A game from the package or from lesson 13 needs at least one new rule.
# 3. The game has 50 states or more, and an average random game has 3 or more turns with a choice.
# 4. The agent plays only legal moves, and raises no error.
# 5. The agent clearly does better than random play. It plays in every seat, and is compared with
#    what random play gets in that seat. So the game does not have to be fair.
#
# The agent plays at least 8 games in each seat, and more if the result is close. Its first game may
# take 10 seconds and the others 40 seconds in all, so aim for less than one second a game. To get
# the same result in every check, limit a search by plies or simulations and not by seconds, and
# give it a `seed` if it takes one.
#
# The feedback shows a game that your agent played. Add a method `state_grid` or `state_label` to
# make that picture clear. For dice, let `to_move` give `CHANCE`, and add a method `chances`.

# %% tags=["handout-only", "for:team-project"]
from minimax_lessons import MAX, Game, solve


# %% tags=["handout-only", "answer:team-project"]
class OurGame(Game):
    """Write your rules here."""

    players = 2

    def __init__(self):
        """Set self.initial."""
        # BEGIN SOLUTION
        # Kayles: remove one pin, or two that stand side by side. Whoever removes the last wins.
        self.initial = ("I" * 8, MAX)
        # END SOLUTION

    def to_move(self, state):
        # BEGIN SOLUTION
        return state[1]
        # END SOLUTION

    def actions(self, state):
        # BEGIN SOLUTION
        return [(at, n) for at in range(8) for n in (1, 2) if state[0][at : at + n] == "I" * n]
        # END SOLUTION

    def result(self, state, action):
        # BEGIN SOLUTION
        (pins, player), (at, n) = state, action
        return (pins[:at] + "." * n + pins[at + n :], 1 - player)
        # END SOLUTION

    def is_terminal(self, state):
        # BEGIN SOLUTION
        return "I" not in state[0]
        # END SOLUTION

    def utility(self, state, player):
        # BEGIN SOLUTION
        return -1 if state[1] == player else 1
        # END SOLUTION


def our_agent(game, state):
    # BEGIN SOLUTION
    return solve(game, state)
    # END SOLUTION


project = (OurGame, our_agent)  # If your class needs a size, write (OurGame(5), our_agent).

# %% tags=["handout-only", "check:team-project"]
check("team-project", project)

# %% [markdown]
# ## How you did

# %%
from minimax_lessons import tally

tally(13)

# %% [markdown]
# ## Recap
#
# - A state holds all that the rules need, and nothing else. It is immutable and hashable.
# - Test the rules before you search. `check_game` finds faults that would mislead a search, and
#   your own `assert` lines test that it is the game that you meant.
# - Solve a small version to learn who can force a win. Play random games to learn who has the
#   advantage among beginners.
# - Compare agents on both sides and from different openings, and read the interval before the
#   score. Half the width needs four times as many games.
#
# **Challenge.** Use your `Chomp` and `solve` to find who wins on each bar up to 4×5. Then prove
# that the same player wins on every bar with more than one square. The proof does not need to find
# a winning move. Suppose that the first player removes only the bottom right square, and that the
# second player has a winning reply. What could the first player have done instead?
#
# **Further reading.** Elwyn Berlekamp, John Conway and Richard Guy, *Winning Ways for Your
# Mathematical Plays*, describes many small games, including Domineering. Breuker, Uiterwijk and van
# den Herik, "Solving 8×8 Domineering" (*Theoretical Computer Science*, 2000), use transposition
# tables to show that the first player wins. In *Evolutionary Game Design* (2011), Cameron Browne
# describes a program that invents games and judges them by playing against itself.
#
# **Next:** [14 · Build an engine](14_build_an_engine.ipynb)
