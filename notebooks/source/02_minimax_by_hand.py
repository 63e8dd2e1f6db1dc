# %% [markdown]
# # 02 · Minimax by hand
#
# **Which move is best, when an opponent will reply?**
#
# *About 60 minutes.*
#
# Here is a whole game. You start at A, and choose one of the moves a1, a2 and a3. Your opponent
# sees where you went and makes one move from there. Then your opponent pays you the number of
# coins in the box that you have reached.

# %%
from minimax_lessons import MIN, GameTree, check, draw, minimax, practice, stepper, tally, trace

two_ply = GameTree([[3, 12, 8], [2, 4, 6], [14, 5, 2]])
draw(two_ply)

# %% tags=["handout-only", "for:all"]
from minimax_lessons import MIN, GameTree, draw

# %% [markdown]
# Which move would you make, and how many coins would you expect? Decide before you read on.
#
# By the end of this lesson you will be able to find the value and the best move of any small game
# tree with a pencil, and to say exactly what that value guarantees. You will not write any
# functions in this lesson.
#
# ## Three ways to choose a move
#
# The biggest prize is the 14, and a3 leads towards it. So here is a first rule: move towards the
# leaf with the highest number. (A **leaf** is a box, where the game ends.) Let us try it against an
# opponent who wants to pay as little as possible.

# %% tags=["nbval-check-output"]
leaves_after = {"a1": [3, 12, 8], "a2": [2, 4, 6], "a3": [14, 5, 2]}

for move, leaves in leaves_after.items():
    print(f"{move}: you hope for {max(leaves):2}, and you get {min(leaves)}")

# %% [markdown]
# The move a3 pays only 2, and no move pays less. You cannot reach the 14, because your opponent
# chooses the last step.
#
# A second rule is to take the move whose leaves have the best average. Here it chooses a1, which is
# right. But if you change the 14 to 1,000, it chooses a3, and you again get 2. An average is the
# right rule only against an opponent who plays at random.
#
# The third rule is the one that works. It uses the last column above: **judge each move by your
# opponent's best reply to it.** Then a1 is worth 3 and the others are worth 2, so play a1.
#
# ## MAX, MIN and backed-up values
#
# What one player wins the other loses, so one number at each leaf is enough. Here it is what you
# are paid. You want that number high, so you are **MAX**. Your opponent, **MIN**, wants the same
# number low. A node where MAX moves is drawn as △, and a node where MIN moves as ▽.
#
# The rules give values only to the leaves. To find the other values, start with a small part of the
# tree. A node together with everything below it is called a **subtree**. Here is the subtree of B.
# MIN moves at B, and can choose 3, 12 or 8.

# %%
node_b = two_ply.result(two_ply.initial, 0)  # actions count from 0, so a1 is action 0
draw(trace(minimax, two_ply, node_b))

# %% [markdown]
# Notice that the 3 has been copied up into B. If the game reaches B, you will be paid 3. So we can
# treat the whole subtree as one leaf that is worth 3. A value that is passed upwards like this is a
# **backed-up value**:
#
# - A ▽ takes the **lowest** value among its children.
# - A △ takes the **highest** value among its children.
#
# What will C, D and A get in the whole **two-ply tree**? Decide, and then press **Next**, or
# **Play**, until the root has its value. Lesson 03 explains the stepper's pseudocode and call
# stack.

# %%
stepper(trace(minimax, two_ply))

# %% [markdown]
# Notice that no node gets its value until all its children have theirs. B, C and D are worth 3, 2
# and 2, and so A is worth 3. We have learned three things:
#
# - The **value** of the game is 3.
# - MAX's **best move** is a1, which leads to the child that the 3 came from.
# - MIN's **best reply** is b1, for the same reason.
#
# The thick line joins those moves. It is the **best line**, the game that two perfect players would
# play, and every node on it has the same value.
#
# ### Exercise: back up the values
#
# In this game of two plies, MAX (△) moves and MIN (▽) replies. In the code, each list is a node and
# each number is a leaf. A negative number means that MAX has to pay.

# %% tags=["for:back-up-values"]
draw(GameTree([[7, -2, 15], [6, 4], [1, 9, 3]]))

# %% [markdown] tags=["for:back-up-values"]
# Fill in the backed-up value of each node.
#
# <details><summary>Hint</summary>
#
# Do A last. At B, imagine that you are MIN: which of the three leaves would you choose?
#
# </details>

# %% tags=["answer:back-up-values"]
backed_up = {
    "B": -2,  # SOLUTION
    "C": 4,  # SOLUTION
    "D": 1,  # SOLUTION
    "A": 4,  # SOLUTION
}

# %% tags=["check:back-up-values"]
check("back-up-values", backed_up)

# %% [markdown]
# ## One rule for any depth
#
# A node that has a value can be treated as a leaf. So the same step works one level higher, and
# then at every level up to the root. The result is the **minimax value** of a state *s*: MAX's
# utility if both sides play their best from *s* to the end. In the words of lesson 01:
#
# $$
# \text{MINIMAX}(s) =
# \begin{cases}
# \text{UTILITY}(s, \text{MAX}) & \text{if IS-TERMINAL}(s) \\
# \max_{a} \text{MINIMAX}(\text{RESULT}(s, a)) & \text{if TO-MOVE}(s) = \text{MAX} \\
# \min_{a} \text{MINIMAX}(\text{RESULT}(s, a)) & \text{if TO-MOVE}(s) = \text{MIN}
# \end{cases}
# $$
#
# Here *a* is each action in ACTIONS(*s*). Use the first line whose condition is true:
#
# - If the game is over, the value is MAX's utility.
# - If MAX is to move, the value is the highest value of the states that its actions lead to.
# - If MIN is to move, the value is the lowest of those values.
#
# The formula is a **recurrence**: it defines the value of a state by the values of the states after
# it. Its first line uses MAX's utility *even if MIN moved last, or moves first*. Every value in the
# tree is MAX's, and MIN chooses the lowest of them.
#
# Written out in full for our first tree, the recurrence shows how minimax got its name:
#
# `max(min(3, 12, 8), min(2, 4, 6), min(14, 5, 2)) = max(3, 2, 2) = 3`
#
# Next is a deeper tree, which we will call the **lettered tree**. As in a real game, some sequences
# of moves end sooner than others: the leaves G and H are two plies down, and the rest are three.

# %%
branches = [[[4, 7], [9, 2], 5], [11, [3, 8]], [[1, 6], [10, 0]]]
lettered = GameTree(branches)
draw(lettered)

# %% [markdown]
# Work upwards on paper. MAX chooses at E, F, I, J and K, and MIN chooses at B, C and D. Which leaf
# will the game end on? When you have an answer, step through the search and see.

# %%
from minimax_lessons import minimax

stepper(trace(minimax, lettered))

# %% [markdown]
# The best line is A, C, I, Q, and the value is 8. Notice that the values are first passed **up**
# the tree. Only then can you follow the best line **down**. Notice too that 8 is neither the
# highest number on a leaf nor the lowest. MAX would prefer the 11, but MIN does not choose it at C.
# MIN would prefer the 3, but MAX does not choose it at I.
#
# ## Practice
#
# Type a value into each triangle below, and press **Check**. It shows your first mistake, if there
# is one. **Reveal a step** fills in the next value, and **New tree** gives you another tree. This
# practice is not marked. Repeat it until it is easy.

# %%
practice(GameTree([[[6, 13], [2, 9]], [[15, 1], [4, 7]], [[10, 3], [5, 12]]]))

# %% [markdown]
# ### Exercise: MIN moves first
#
# MAX does not always move first. Here is the lettered tree with MIN (▽) to start. The leaves are
# still MAX's utilities.

# %% tags=["handout-only", "for:min-moves-first"]
branches = [[[4, 7], [9, 2], 5], [11, [3, 8]], [[1, 6], [10, 0]]]

# %% tags=["for:min-moves-first"]
draw(GameTree(branches, first=MIN))

# %% [markdown] tags=["for:min-moves-first"]
# Which game would two perfect players play? Give this best line as a list of letters from the root
# to a leaf, such as `["A", "B", "E", "L"]`.
#
# <details><summary>Hint</summary>
#
# Work upwards, and look at who moves at each node. MIN moves at E here, so it is worth 4.
#
# </details>

# %% tags=["answer:min-moves-first"]
min_first_line = ["A", "D", "J", "R"]  # SOLUTION

# %% tags=["check:min-moves-first"]
check("min-moves-first", min_first_line)

# %% [markdown]
# ## Which leaves matter?
#
# Go back to the first tree, `[[3, 12, 8], [2, 4, 6], [14, 5, 2]]`. In the cell below its last leaf
# has been raised from 2 to 10. Predict the new value and the new best move, and then run it.

# %%
from minimax_lessons import minimax

edited = GameTree([[3, 12, 8], [2, 4, 6], [14, 5, 10]])
draw(trace(minimax, edited))

# %% [markdown]
# The best move has changed to a3. But notice that the value is 5, and not 10. MIN no longer chooses
# the last leaf at D, because the 5 is now lower.
#
# Edit the cell and try some more. Keep the 10, and change one other leaf at a time. What happens if
# the 14 becomes 1,000? If it becomes 0? Why can no such change make a2 the best move?
#
# We can also try a whole range of values for that last leaf, and plot what the game is worth.
# `minimax` returns two things, the value and the best action. What shape do you expect?

# %%
import matplotlib.pyplot as plt

from minimax_lessons import show_chart

last_leaves = range(-2, 11)
trees = [GameTree([[3, 12, 8], [2, 4, 6], [14, 5, leaf]]) for leaf in last_leaves]
results = [minimax(tree, tree.initial) for tree in trees]

plt.figure(figsize=(6.5, 3))
plt.plot(last_leaves, [value for value, _ in results], "o-")
for leaf, (value, action) in zip(last_leaves, results, strict=True):
    plt.text(leaf - 0.15, value + 0.2, f"a{action + 1}", ha="center")
plt.gca().set(xlabel="Utility of the last leaf, M", ylabel="Value of the root, A", ylim=(2, 6))
plt.yticks(range(2, 7))
plt.title("The value of the game, and the best move")
show_chart("The root's value is 3 until the leaf reaches 3, rises with it to 5, and stays there.")

# %% [markdown]
# Notice that the line is flat, then rises, and then is flat again. Below 3 the leaf does not
# matter, because a1 is better for MAX. Above 5 it does not matter, because d2 is better for MIN.
# The game ends on this leaf only if it lies between those two values. Lesson 07 uses this fact to
# skip parts of a tree.
#
# At exactly 3, the moves a1 and a3 **tie**, and either is a best move. In this course a search
# chooses the first of the tied moves.
#
# ### Exercise: change the best move
#
# Here is the lettered tree with MAX (△) to start.

# %%
draw(trace(minimax, lettered))

# %% tags=["handout-only", "for:tipping-point"]
draw(GameTree([[[4, 7], [9, 2], 5], [11, [3, 8]], [[1, 6], [10, 0]]]))

# %% [markdown] tags=["for:tipping-point"]
# Leaf R is worth 1. What is the smallest whole number that you could put there to make a3 better
# than both other moves? A tie is not enough. Find the answer by reasoning before you test it.
#
# <details><summary>Hint</summary>
#
# Work from the top down. D must be worth more than 8. MIN moves at D, so *both* its children must
# be worth more than 8.
#
# </details>

# %% tags=["answer:tipping-point"]
tipping_point = 9  # SOLUTION

# %% tags=["check:tipping-point"]
check("tipping-point", tipping_point)

# %% [markdown]
# ## A strategy answers every reply
#
# The solution to a maze is a list of steps. Is the best line the solution to a game? In the
# lettered tree it tells MAX to play a2, and to answer c2 with i2. But it says nothing about any
# other reply. You choose only half of the moves, so one line cannot be enough.
#
# A **strategy** says what to do in every position that your opponent can lead you to. Let us find
# one in a real game. It is O's turn on the top board below, and X threatens to win on two different
# squares. Can you see them?

# %%
from minimax_lessons import TicTacToe, minimax

game = TicTacToe()
fork = game.parse("XO./XX./..O")
draw(game, fork, plies=1)

# %% [markdown]
# The lower row shows O's four replies. X needs an answer to each, so we ask minimax four times.
# Will the same answer win against all of them?

# %% tags=["nbval-check-output"]
for reply in game.actions(fork):
    value, answer = minimax(game, game.result(fork, reply))
    print(f"If O plays {reply}, X plays {answer}. Value: {value}")

# %% [markdown]
# No single square wins every time, but every reply has an answer that wins. Those four lines are a
# winning strategy.
#
# In general, a strategy for MAX keeps **one** branch at each △ that it reaches, and **all** the
# branches at each ▽. The minimax value is the lowest utility among the leaves that the best
# strategy can end on. So the value is a guarantee: with that strategy MAX gets at least that much
# whatever MIN does, and may get more if MIN makes a mistake.
#
# ### Exercise: answer every reply
#
# In this game MAX moves, MIN chooses one of three replies, and MAX moves again.

# %% tags=["for:answer-every-reply"]
draw(GameTree([[[9, 1], [2, 3], [12, 4]], [[5, 2], [1, 7], [6, 8]]]))

# %% [markdown] tags=["for:answer-every-reply"]
# Write down MAX's best strategy for this tree: the first move, and then the best answer to each of
# MIN's three replies: the left branch, the middle one ("straight") and the right one. All four are
# MAX's moves. Name them as the picture does, such as `"d2"`.
#
# <details><summary>Hint</summary>
#
# Back up all the values first. They tell you the first move, and after that only half of the tree
# matters.
#
# </details>

# %% tags=["answer:answer-every-reply"]
my_strategy = {
    "first move": "a2",  # SOLUTION
    "if MIN goes left": "g1",  # SOLUTION
    "if MIN goes straight": "h2",  # SOLUTION
    "if MIN goes right": "i2",  # SOLUTION
}

# %% tags=["check:answer-every-reply"]
check("answer-every-reply", my_strategy)

# %% [markdown]
# ## How you did

# %%
tally(2)

# %% [markdown]
# ## Recap
#
# - Judge a move by your opponent's best reply, and not by the best or the average outcome.
# - Every value is MAX's utility. A △ backs up the highest value among its children, and a ▽ the
#   lowest.
# - The best move leads to the child that the value came from. The best moves of both players form
#   the best line.
# - Changing a leaf changes the root only while neither player has a better option elsewhere.
# - A strategy answers every reply, and the best one guarantees the minimax value.
#
# **Challenge.** Replace every leaf of the lettered tree by its square. Does the best line change?
# Try adding 100 to every leaf instead, and then taking each leaf's distance from 6. Which ways of
# rewriting the leaves can never change the best line, in any tree, and why?
#
# **Further reading.** The two-ply tree is from the chapter "Adversarial Search and Games" of Stuart
# Russell and Peter Norvig's *Artificial Intelligence: A Modern Approach*. Claude Shannon backs up
# values in this way in "Programming a Computer for Playing Chess" (1950).
#
# **Next:** [03 · The algorithm](03_the_algorithm.ipynb)
