# %% [markdown]
# # 12 · Nash equilibrium
#
# **What is the best move in rock-paper-scissors?**
#
# It has two players, it is zero-sum, and it is over in two plies. Minimax should make short work of
# it. Before you run the cell, predict the value for MAX.

# %%
from fractions import Fraction
from io import BytesIO
from itertools import permutations, product

import ipywidgets as widgets
import matplotlib.pyplot as plt

from minimax_lessons import (
    MIN,
    GameTree,
    Node,
    check,
    draw,
    minimax,
    nash,
    show_chart,
    tally,
    trace,
)

HANDS = ["rock", "paper", "scissors"]
RPS = [
    [0, -1, 1],  # what rock wins against rock, paper and scissors
    [1, 0, -1],  # paper
    [-1, 1, 0],  # scissors
]

in_turn = GameTree(Node([Node(row, moves=HANDS) for row in RPS], moves=HANDS))
draw(trace(minimax, in_turn))

# %% [markdown]
# Notice that every move is worth −1. Minimax says that MAX loses a perfectly fair game! Perhaps we
# should let MIN go first.

# %% tags=["nbval-check-output"]
min_first = GameTree([list(column) for column in zip(*RPS, strict=True)], first=MIN)
print("MAX shows first:", minimax(in_turn, in_turn.initial)[0])
print("MIN shows first:", minimax(min_first, min_first.initial)[0])

# %% [markdown]
# Now MAX always wins. The search is right, but the tree is the wrong game: in a tree, whoever moves
# second has seen the first move. In this lesson you will learn what "best" means when you cannot
# see your opponent's choice, work out how often to play each action, and watch a program discover
# bluffing.
#
# ## Tables in place of trees
#
# When both players choose at once, we write the game as a **payoff matrix**. One player picks a
# row, the other picks a column, and the cell says what the row player gets. `RPS` above is one.
#
# If you knew your opponent's habits, choosing would be easy. You would work out each row's expected
# payoff, just as at a chance node in lesson 10, and take the largest. Such an action is a **best
# response**.
#
# ### Exercise: exploit a habit
#
# In rock-paper-scissors a win pays 1, a draw 0 and a loss −1. Your opponent plays rock half of the
# time, paper a tenth of the time, and scissors the rest. Set `my_reply` to your best response:
# `"rock"`, `"paper"` or `"scissors"`.
#
# <details><summary>Hint</summary>
#
# For each of your actions, take the probability that it wins, less the probability that it loses.
#
# </details>

# %% tags=["answer:best-response"]
my_reply = "rock"  # SOLUTION

# %% tags=["check:best-response"]
check("best-response", my_reply)

# %% [markdown]
# ## When nobody wants to change
#
# A good opponent has no fixed habits, and is looking for a best response to you. A **Nash
# equilibrium** is a pair of strategies, each of which is a best response to the other. Neither
# player can gain by changing alone.
#
# The idea does not need a zero-sum game. In the **prisoner's dilemma**, two suspects are questioned
# in separate rooms, and each can stay silent or confess. A cell now holds two payoffs, the row
# player's first. A year in prison counts as −1.
#
# | | Column stays silent | Column confesses |
# |:--|:-:|:-:|
# | **Row stays silent** | −1, −1 | −3, 0 |
# | **Row confesses** | 0, −3 | −2, −2 |
#
# In code we use two tables: `A` pays the row player, and `B` the column player. Which cell do you
# think is an equilibrium? The next cell asks, for each one, who would rather change.

# %% tags=["nbval-check-output"]
PLEAS = ["silent", "confess"]
DILEMMA_A = [[-1, -3], [0, -2]]
DILEMMA_B = [[-1, 0], [-3, -2]]

print("row      column    row gains by changing  column gains by changing")
for r, c in product(range(2), repeat=2):
    row_gain = DILEMMA_A[1 - r][c] - DILEMMA_A[r][c]
    column_gain = DILEMMA_B[r][1 - c] - DILEMMA_B[r][c]
    print(f"{PLEAS[r]:9}{PLEAS[c]:9}{row_gain:+22}{column_gain:+26}")

# %% [markdown]
# Only when both confess would a change hurt each of them. Indeed confessing is better whatever the
# other does, which makes it a **dominant** action. Yet both would be better off if both were
# silent. An equilibrium is stable, but it need not be good.
#
# A strategy that always picks the same action is called **pure**.
#
# ### Exercise: find the pure equilibria
#
# Write `pure_equilibria(A, B)`, which returns a list of every `(row, col)` where neither player can
# get strictly more by changing alone. `A[row][col]` pays the player who picks the row, and
# `B[row][col]` the player who picks the column. The tables may have any size. For the prisoner's
# dilemma, with `A = [[-1, -3], [0, -2]]` and `B = [[-1, 0], [-3, -2]]`, the answer is `[(1, 1)]`.
#
# <details><summary>Hint</summary>
#
# The row player can move up or down in `A`. The column player can move left or right in `B`.
#
# </details>


# %% tags=["answer:pure-equilibria"]
def pure_equilibria(A, B):
    # BEGIN SOLUTION
    return [
        (r, c)
        for r in range(len(A))
        for c in range(len(A[0]))
        if A[r][c] == max(row[c] for row in A) and B[r][c] == max(B[r])
    ]
    # END SOLUTION


# %% tags=["check:pure-equilibria"]
check("pure-equilibria", pure_equilibria)

# %% [markdown]
# ## Being unpredictable
#
# Rock-paper-scissors has no pure equilibrium: in every cell, someone who is not winning could
# switch and win. The way out is to let dice choose. A **mixed strategy**, or mix, gives a
# probability to each action. Your opponent may know your mix, but cannot know how the dice fell.
#
# Take a penalty kick. The kicker picks a side of the goal, and the keeper must dive before seeing
# which. The table gives goals in 100 kicks, which the kicker wants high and the keeper low. The
# numbers are made up.
#
# | | Keeper dives left | Keeper dives right |
# |:--|:-:|:-:|
# | **Kick left** | 50 | 90 |
# | **Kick right** | 80 | 70 |
#
# A kicker who always goes left is soon found out and scores 50. Always going right scores 70. Can
# mixing a 50 with a 70 give more than 70? Guess, then move the slider. It sets p, the probability
# of kicking left, and the keeper makes a best response. Of the code, only `goals` matters. The rest
# draws the chart.

# %%
PENALTY = [[50, 90], [80, 70]]


def goals(p, dive):
    return p * PENALTY[0][dive] + (1 - p) * PENALTY[1][dive]


def plot_kicks(p):
    ps = [step / 100 for step in range(101)]
    worst = [min(goals(x, 0), goals(x, 1)) for x in ps]
    score = min(goals(p, 0), goals(p, 1))
    figure, ax = plt.subplots(figsize=(6.5, 3.4), layout="constrained")
    ax.plot(ps, worst, color="gold", linewidth=8, label="keeper's best response")
    ax.plot(ps, [goals(x, 0) for x in ps], "-", label="keeper dives left")
    ax.plot(ps, [goals(x, 1) for x in ps], "--", color="firebrick", label="keeper dives right")
    ax.plot(p, score, "ko")
    ax.set(xlabel="p, the probability of kicking left", ylabel="goals in 100 kicks")
    ax.set_title(f"With p = {p:.2f}, the kicker is sure of {score:.1f}")
    ax.legend(loc="lower left")
    return figure


def redraw(change=None):
    figure, png = plot_kicks(slider.value), BytesIO()
    figure.savefig(png)
    plt.close(figure)
    chart.value = png.getvalue()


slider = widgets.FloatSlider(0.6, max=1, step=0.05, description="p", continuous_update=False)
chart = widgets.Image(width=650)
slider.observe(redraw, "value")
redraw()
widgets.VBox([slider, chart])

# %% [markdown]
# Each thin line is one of the keeper's choices. The keeper takes whichever is lower, so the kicker
# gets the thick line, and should look for its highest point. Here it is.

# %%
plot_kicks(0.2)
show_chart("The kicker's score against each dive. The lower of the two lines peaks at p = 0.2.")

# %% [markdown]
# Notice that the peak is where the lines cross. Against a dive to the left the kicker scores
# 50p + 80(1 − p), and against a dive to the right 90p + 70(1 − p). These are equal at p = 0.2,
# where both are 74: more than either pure strategy can promise.
#
# This is the **indifference principle**. In an equilibrium, your mix makes all the actions that
# your opponent uses equally good for them. If one were better, they would use only that one.
#
# ### Exercise: what does a mix guarantee?
#
# Write `guarantee(A, mix)` for a zero-sum game of any size, where `A[r][c]` pays the row player and
# `mix[r]` is the probability of row `r`. It returns the row player's expected payoff against an
# opponent who knows the mix and picks the column that hurts most. So
# `guarantee([[50, 90], [80, 70]], [0.2, 0.8])` is 74.
#
# <details><summary>Hint</summary>
#
# This is a MIN node with a chance node below each of its moves.
#
# </details>


# %% tags=["answer:mix-guarantee"]
def guarantee(A, mix):
    # BEGIN SOLUTION
    columns = range(len(A[0]))
    return min(sum(p * row[c] for p, row in zip(mix, A, strict=True)) for c in columns)
    # END SOLUTION


# %% tags=["check:mix-guarantee"]
check("mix-guarantee", guarantee)

# %% [markdown] tags=["handout-only", "for:keeper-mix"]
# In a penalty kick, the kicker and the goalkeeper each pick a side at the same time. The table
# gives goals in 100 kicks.
#
# | | Keeper dives left | Keeper dives right |
# |:--|:-:|:-:|
# | **Kick left** | 50 | 90 |
# | **Kick right** | 80 | 70 |

# %% [markdown]
# ### Exercise: keep goal
#
# The keeper dives left with probability q, and the kicker makes a best response. Which q lets in
# the fewest goals? Work it out on paper, and set `dive_left` to it.
#
# <details><summary>Hint</summary>
#
# Kicking left scores 50q + 90(1 − q). Leave the kicker indifferent.
#
# </details>

# %% tags=["answer:keeper-mix"]
dive_left = 0.4  # SOLUTION

# %% tags=["check:keeper-mix"]
check("keeper-mix", dive_left)

# %% [markdown]
# ## The minimax theorem
#
# The kicker can make sure of 74 goals. How few can the keeper make sure of? `nash(A)` solves a
# zero-sum game, by a method called linear programming. It returns a list of equilibria, each as the
# row player's mix and the column player's. The helper `expected` gives the row player's average
# payoff when two mixes meet.


# %%
def expected(A, row_mix, column_mix):
    cells = product(enumerate(row_mix), enumerate(column_mix))
    return sum(p * q * A[r][c] for (r, p), (c, q) in cells)


def rounded(mix):
    return [round(p, 3) for p in mix]


# %% tags=["nbval-check-output"]
[(kicker, keeper)] = nash(PENALTY)
PURE = [(1, 0), (0, 1)]
print(f"The kicker scores at least {min(expected(PENALTY, kicker, dive) for dive in PURE):.1f}")
print(f"The keeper lets in at most {max(expected(PENALTY, kick, keeper) for kick in PURE):.1f}")
print("Rock-paper-scissors:", *map(rounded, nash(RPS)[0]))

# %% [markdown]
# The two guarantees meet, and that is no accident. John von Neumann proved the **minimax theorem**
# in 1928: in every finite two-player zero-sum game, the most that one player can guarantee with a
# mix equals the least that the other can hold them to. That number is the **value** of the game.
#
# So the gap between −1 and 1 with which we began has closed. With mixes it does not matter who
# announces a strategy first. The best move in rock-paper-scissors is a third of each, and it is
# worth 0. Like minimax in lesson 05, it is safe rather than greedy: it cannot be exploited, but it
# wins nothing from an opponent who always plays rock.
#
# ## Beyond zero-sum
#
# John Nash proved in 1950 that every finite game has an equilibrium, if mixes are allowed. But
# outside zero-sum games there may be no single value. In the **stag hunt**, two hunters get 4 each
# if both go after the stag. A hare is worth a sure 3, and hunting the stag alone brings nothing.
# For such a game `nash` takes both tables. How many equilibria do you expect?

# %% tags=["nbval-check-output"]
STAG_A = [[4, 0], [3, 3]]  # the first action is the stag, and the second the hare
STAG_B = [[4, 3], [0, 3]]

for row_mix, column_mix in sorted(nash(STAG_A, STAG_B)):
    payoff = expected(STAG_A, row_mix, column_mix)
    print(rounded(row_mix), rounded(column_mix), f"pays each hunter {payoff:.1f}")

# %% [markdown]
# There are three: both hunt the hare, both mix, or both hunt the stag. They do not all pay the
# same. Worse, if you play your half of one and your partner plays their half of another, you may go
# home with nothing. In a two-player zero-sum game that cannot happen: any equilibrium strategy
# secures the value.
#
# ## Hidden cards
#
# A move made at the same time as yours is just a move that you cannot see. A card that you cannot
# see raises the same problem, and has the same cure. **Kuhn poker** is about the smallest example.
#
# 1. The deck is a jack, a queen and a king. Each player puts one chip in the pot and gets one card.
# 2. The first player may **bet** one more chip, or **check** (pass). After a check, the second
#    player has the same choice.
# 3. A player who faces a bet may **call** it with one chip, or **fold** and give up the pot.
# 4. If nobody folds, there is a **showdown**, and the higher card takes the pot.
#
# Here is the tree for one deal, in which the first player, MAX, has the jack and MIN has the queen.
# Each leaf shows the chips that MAX wins.

# %%
facing_a_bet = Node([-1, -2], moves=["fold", "call"])
after_a_check = Node([-1, facing_a_bet], moves=["check", "bet"])
after_a_bet = Node([1, -2], moves=["fold", "call"])
one_deal = GameTree(Node([after_a_check, after_a_bet], moves=["check", "bet"]))
draw(trace(minimax, one_deal))

# %% [markdown]
# Notice that minimax never bets with the jack, because MIN would call. But MIN cannot see the jack.
# From where MIN sits, this deal looks just like the one in which MAX has the king, and there a call
# is a mistake. States that a player cannot tell apart form an **information set**, and the player
# must act alike in all of them. That is why we cannot solve each deal alone and take the average.
#
# ### Exercise: keep a bluffer honest
#
# In Kuhn poker the deck is a jack, a queen and a king, and the two players get one card each. The
# first player holds the jack, the lowest card. Checking and giving up is worth −1. A bet is a
# **bluff**: it wins 1 if the second player folds, and loses 2 if the second player calls. That
# player is as likely to hold the king as the queen, always calls with the king, and calls with the
# queen with probability c.
#
# Set `call_with_queen` to the c that makes the bluff worth exactly as much as giving up.
#
# <details><summary>Hint</summary>
#
# Against the king the bluff is worth −2. What is it worth against the queen? Average the two.
#
# </details>

# %% tags=["answer:call-a-bluff"]
call_with_queen = 1 / 3  # SOLUTION

# %% tags=["check:call-a-bluff"]
check("call-a-bluff", call_with_queen)

# %% [markdown]
# ## Solving poker
#
# To turn the whole game into a table, let each player choose a complete **plan** before the deal.
# For each card, a plan says whether to bet if nobody has yet, and whether to call if the opponent
# bets. That makes six decisions, and so 2⁶ = 64 plans. A cell of the table is the first player's
# winnings, averaged over the six deals.
#
# Do you think that it is better to go first or second?

# %%
CARDS = ["jack", "queen", "king"]
PLANS = [{"bet": choices[:3], "call": choices[3:]} for choices in product([False, True], repeat=6)]


def winnings(first, second, first_card, second_card):
    showdown = 1 if first_card > second_card else -1
    if first["bet"][first_card]:
        return 2 * showdown if second["call"][second_card] else 1
    if second["bet"][second_card]:
        return 2 * showdown if first["call"][first_card] else -1
    return showdown


DEALS = list(permutations(range(3), 2))
POKER = [
    [sum(winnings(first, second, *deal) for deal in DEALS) / len(DEALS) for second in PLANS]
    for first in PLANS
]


# %% tags=["nbval-check-output"]
def value_of(A):
    return Fraction(expected(A, *nash(A)[0])).limit_denominator(1000)


print(f"The table is {len(POKER)} by {len(POKER[0])}, and its value is {value_of(POKER)}.")

# %% [markdown]
# Against best play, going first loses an eighteenth of a chip a hand, on average. The first player
# has many equilibrium strategies, but the second has only one way to play each card. Let us see it.
# What do you expect it to do with the jack, which can never win a showdown?

# %%
second_mix = nash(POKER)[0][1]
_, axes = plt.subplots(1, 2, figsize=(7, 2.8), sharey=True, layout="constrained")
for ax, deed, when in zip(axes, ["bet", "call"], ["after a check", "facing a bet"], strict=True):
    shares = [
        sum(p for p, plan in zip(second_mix, PLANS, strict=True) if plan[deed][card])
        for card in range(3)
    ]
    ax.bar_label(ax.bar(CARDS, shares), fmt="%.2f")
    ax.set(title=f"How often to {deed}, {when}", xlabel="the second player's card", ylim=(0, 1.15))
axes[0].set_ylabel("probability")
show_chart("Bars of how often the second player bets, and calls, with each card.")

# %% [markdown]
# On the right is the queen's call that you worked out. On the left, notice that it bets a third of
# the time with the *worst* card, and never with the middle one. Nobody told it about bluffing. If
# it bet only with the king, the opponent would simply fold, and its kings would earn less.
#
# What is the bluff worth? Take away every plan in which the second player bets with the jack.

# %% tags=["nbval-check-output"]
honest = [column for column, plan in enumerate(PLANS) if not plan["bet"][0]]
no_bluffs = [[row[column] for column in honest] for row in POKER]
print("If the second player never bluffs, the value is", value_of(no_bluffs))

# %% [markdown]
# The sign has changed. An honest second player no longer wins an eighteenth of a chip, but loses
# it.
#
# Tables do not take us much further, since each new information set at least doubles the number of
# plans. Programs for real poker work on the tree itself, and approach an equilibrium by playing
# against themselves. What they aim for is what you have just computed.
#
# ## How you did

# %%
tally(12)

# %% [markdown]
# ## Recap
#
# - A game tree lets the second player see the first move. When they cannot, use a payoff matrix.
# - In a Nash equilibrium each strategy is a best response to the other. It may have to be mixed,
#   and then it leaves the opponent indifferent among the actions that they use.
# - A two-player zero-sum game has one value, which both players can guarantee. Other games may have
#   several equilibria, and all of them may be bad.
# - Hidden information calls for mixing too, and bluffing is part of perfect play.
#
# **Challenge.** Write *fictitious play*. Two players repeat the penalty kick, and each time both
# make a best response to all of the other's past actions. Plot how often each has gone left, over
# 10,000 kicks. Where do the curves settle? Then try it on `POKER`.
#
# **Further reading.** John Nash, "Equilibrium Points in n-Person Games", *Proceedings of the
# National Academy of Sciences* 36 (1950), is two pages long. Harold Kuhn's "A Simplified Two-Person
# Poker" is in *Contributions to the Theory of Games*, volume 1 (1950). Ignacio Palacios-Huerta,
# "Professionals Play Minimax", *Review of Economic Studies* 70 (2003), tests the theory on real
# penalty kicks. Our `nash` is built on the Python library Nashpy.
#
# **Next:** [13 · Design your own game](13_design_your_own_game.ipynb)
