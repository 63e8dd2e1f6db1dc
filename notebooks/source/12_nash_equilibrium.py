# %% [markdown]
# # 12 · Nash equilibrium
#
# **What is the best move in rock-paper-scissors?**
#
# *About 110 minutes, in two sittings.*
#
# Rock beats scissors, scissors beats paper, and paper beats rock. A win pays 1, a draw 0 and a loss
# −1. The game has two players and is zero-sum, so we can try minimax on it. Before you run the
# cell, predict the value for MAX.

# %%
from minimax_lessons import MIN, GameTree, Node, check, draw, minimax, trace

HANDS = ["rock", "paper", "scissors"]
RPS = [
    [0, -1, 1],  # what rock wins against rock, paper and scissors
    [1, 0, -1],  # paper
    [-1, 1, 0],  # scissors
]

in_turn = GameTree(Node([Node(row, moves=HANDS) for row in RPS], moves=HANDS))
draw(trace(minimax, in_turn))

# %% [markdown]
# Notice that every move of MAX has the value −1. Minimax says that MAX loses, although the game is
# fair. What happens if MIN goes first?

# %% tags=["nbval-check-output"]
min_first = GameTree([list(column) for column in zip(*RPS, strict=True)], first=MIN)
print("MAX shows first:", minimax(in_turn, in_turn.initial)[0])
print("MIN shows first:", minimax(min_first, min_first.initial)[0])

# %% [markdown]
# Now MAX always wins. The search is right, but these trees describe a different game: in a tree,
# the second player sees the first player's move. In this lesson you will learn what "best" means
# when you cannot see your opponent's choice, and calculate how often to play each action. At the
# end you will solve a small game of poker.
#
# ## Tables in place of trees
#
# When both players choose at the same time, we write the game as a table, called a **payoff
# matrix**. One player picks a row, and the other picks a column. The entry there is the row
# player's **payoff**, which is another word for utility. `RPS` above is a payoff matrix.
#
# Suppose that you know how often your opponent plays each action. Then you can calculate each row's
# expected payoff, as at a chance node in lesson 10. An action with the largest expected payoff is a
# **best response**.
#
# ### Exercise: find a best response
#
# In rock-paper-scissors a win pays 1, a draw 0 and a loss −1. Your opponent plays rock with
# probability 0.5, paper with probability 0.1, and scissors with probability 0.4. Set `my_reply` to
# your best response: `"rock"`, `"paper"` or `"scissors"`.
#
# <details><summary>Hint</summary>
#
# For each of your actions, subtract the probability that it loses from the probability that it
# wins.
#
# </details>

# %% tags=["answer:best-response"]
my_reply = "rock"  # SOLUTION

# %% tags=["check:best-response"]
check("best-response", my_reply)

# %% [markdown]
# ## When nobody wants to change
#
# A good opponent is also looking for a best response to you. A **Nash equilibrium** is a pair of
# strategies, one for each player, in which each is a best response to the other. Neither player can
# gain by changing alone. The plural is *equilibria*.
#
# The game does not have to be zero-sum. In the **prisoner's dilemma**, the police question two
# people in separate rooms. Each can stay silent, or confess to the crime. An entry of the table
# holds two payoffs, and the row player's is first. A year in prison counts as −1.
#
# | | Column stays silent | Column confesses |
# |:--|:-:|:-:|
# | **Row stays silent** | −1, −1 | −3, 0 |
# | **Row confesses** | 0, −3 | −2, −2 |
#
# In code we use two tables: `A` for the row player's payoffs, and `B` for the column player's.
# Which pair of actions do you think is an equilibrium? For each pair, the next cell shows what each
# player gains by changing alone.

# %% tags=["nbval-check-output"]
from itertools import product

ANSWERS = ["silent", "confess"]
DILEMMA_A = [[-1, -3], [0, -2]]
DILEMMA_B = [[-1, 0], [-3, -2]]

print("row      column    row gains by changing  column gains by changing")
for r, c in product(range(2), repeat=2):
    row_gain = DILEMMA_A[1 - r][c] - DILEMMA_A[r][c]
    column_gain = DILEMMA_B[r][1 - c] - DILEMMA_B[r][c]
    print(f"{ANSWERS[r]:9}{ANSWERS[c]:9}{row_gain:+22}{column_gain:+26}")

# %% [markdown]
# In every line except the last, a player gains by changing. So the only equilibrium is that both
# confess. In fact, confessing is better whatever the other player does. Such an action is called
# **dominant**. But both players would get more if both stayed silent. So an equilibrium is not
# always good for the players.
#
# A strategy that always picks the same action is called **pure**. In a pure equilibrium, both
# strategies are pure.
#
# ### Exercise: find the pure equilibria
#
# Write `pure_equilibria(A, B)`, which returns a list of every `(row, col)` where neither player can
# get strictly more by changing alone. `A[row][col]` is the payoff of the player who picks the row,
# and `B[row][col]` is the payoff of the player who picks the column. The tables may have any size.
# For the prisoner's dilemma, with `A = [[-1, -3], [0, -2]]` and `B = [[-1, 0], [-3, -2]]`, the
# answer is `[(1, 1)]`.
#
# <details><summary>Hint</summary>
#
# Compare `A[row][col]` with the rest of its column in `A`. Compare `B[row][col]` with the rest of
# its row in `B`.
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
# ## Choosing at random
#
# Rock-paper-scissors has no pure equilibrium: after any pair of actions, a player who did not win
# could change and win. The solution is to choose at random. A **mixed strategy**, or **mix**, gives
# a probability to each action. Your opponent may know your mix, but cannot know which action you
# will play this time.
#
# Our example is a penalty kick in football. The kicker picks a side of the goal, and the goalkeeper
# must dive (jump) to one side before seeing the kick. The table gives the goals in 100 kicks. The
# kicker wants many goals, and the keeper wants few. We invented the numbers.
#
# | | Keeper dives left | Keeper dives right |
# |:--|:-:|:-:|
# | **Kick left** | 50 | 90 |
# | **Kick right** | 80 | 70 |
#
# Against a keeper who makes a best response, always kicking left scores 50, and always kicking
# right scores 70. Let p be the probability of kicking left. The next cell calculates the goals for
# any p.

# %% tags=["nbval-check-output"]
PENALTY = [[50, 90], [80, 70]]
LEFT, RIGHT = 0, 1


def goals_in_100(p, dive):
    return p * PENALTY[LEFT][dive] + (1 - p) * PENALTY[RIGHT][dive]


def sure_goals(p):
    """The goals against the keeper's best response."""
    return min(goals_in_100(p, LEFT), goals_in_100(p, RIGHT))


print("Always left:", sure_goals(1))
print("Always right:", sure_goals(0))

# %% [markdown]
# Can a mix of the two kicks score more than 70? Guess first. Then run the next cell, and move the
# slider to change p. You do not need to read the code, which only draws the chart.

# %%
import matplotlib.pyplot as plt
from ipywidgets import FloatSlider, interactive

from minimax_lessons import show_chart


def chart_of_kicks(p):
    ps = [step / 100 for step in range(101)]
    left, right = ([goals_in_100(x, dive) for x in ps] for dive in (LEFT, RIGHT))
    _, ax = plt.subplots(figsize=(6.5, 3.4), layout="constrained")
    ax.plot(ps, list(map(sure_goals, ps)), color="gold", lw=8, label="keeper's best response")
    ax.plot(ps, left, "-", label="keeper dives left")
    ax.plot(ps, right, "--", color="firebrick", label="keeper dives right")
    ax.plot(p, sure_goals(p), "ko")
    title = f"With p = {p:.2f}, the kicker is sure of {sure_goals(p):.1f}"
    ax.set(title=title, xlabel="p, the probability of kicking left", ylabel="goals in 100 kicks")
    ax.legend(loc="lower left")
    show_chart(
        f"{title} goals in 100 kicks. The kicker scores {goals_in_100(p, LEFT):.1f} if the keeper "
        f"dives left, and {goals_in_100(p, RIGHT):.1f} if the keeper dives right."
    )


interactive(chart_of_kicks, p=FloatSlider(0.6, max=1, step=0.05, continuous_update=False))

# %% [markdown]
# Each thin line is one of the keeper's actions. The keeper picks the lower one, so the kicker gets
# the thick line. The best p is at the highest point of the thick line, which the next chart shows.

# %%
chart_of_kicks(0.2)

# %% [markdown]
# Notice that the highest point is where the thin lines cross. Against a dive to the left the kicker
# scores 50p + 80(1 − p), and against a dive to the right 90p + 70(1 − p). These are equal at
# p = 0.2, where both are 74. That is more than either pure strategy guarantees.
#
# A player who gets the same payoff from two actions is **indifferent** between them. In an
# equilibrium, your mix makes your opponent indifferent between all the actions that they use. If
# one of those actions were worse, they would stop using it.
#
# ### Exercise: what does a mix guarantee?
#
# Write `guarantee(A, mix)` for a zero-sum game of any size. `A[r][c]` is the row player's payoff,
# and `mix[r]` is the probability of row `r`. The opponent knows the mix, and picks the column that
# is worst for the row player. Return the row player's expected payoff in that column. For example,
# `guarantee([[50, 90], [80, 70]], [0.2, 0.8])` is 74.
#
# <details><summary>Hint</summary>
#
# This is a MIN node whose moves are the columns. Below each move is a chance node that picks the
# row.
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
# gives the goals in 100 kicks.
#
# | | Keeper dives left | Keeper dives right |
# |:--|:-:|:-:|
# | **Kick left** | 50 | 90 |
# | **Kick right** | 80 | 70 |

# %% [markdown]
# ### Exercise: the keeper's mix
#
# The keeper dives left with probability q, and the kicker makes a best response. Which q allows the
# fewest goals? Calculate it on paper, and set `dive_left` to it.
#
# <details><summary>Hint</summary>
#
# Kicking left scores 50q + 90(1 − q). Find the q at which kicking right scores the same.
#
# </details>

# %% tags=["answer:keeper-mix"]
dive_left = 0.4  # SOLUTION

# %% tags=["check:keeper-mix"]
check("keeper-mix", dive_left)

# %% [markdown]
# ## The minimax theorem
#
# The kicker's best mix guarantees at least 74 goals. The keeper's best mix guarantees at most some
# number of goals. Do you expect that number to be larger than 74? The next cell tries every p and
# every q, in steps of 0.01.


# %% tags=["nbval-check-output"]
def goals_against_keeper(q):
    """The goals from the kicker's best response."""
    return max(q * kick[LEFT] + (1 - q) * kick[RIGHT] for kick in PENALTY)


PROBABILITIES = [step / 100 for step in range(101)]
print(f"The kicker can guarantee at least {max(map(sure_goals, PROBABILITIES)):.1f}")
print(f"The keeper can guarantee at most  {min(map(goals_against_keeper, PROBABILITIES)):.1f}")

# %% [markdown]
# The two numbers are equal. John von Neumann proved in 1928 that this is so in every finite
# two-player zero-sum game. His result is the **minimax theorem**: there is one number v such that
# the row player has a mix that guarantees at least v, and the column player has a mix that allows
# at most v. This number is the **value** of the game.
#
# In rock-paper-scissors we got −1 or 1, depending on who showed their action first. If a player
# shows only their mix, it does not matter who is first. The best mix plays each action with
# probability ⅓, and the value is 0. Like minimax in lesson 05, this mix gives a guarantee, but does
# not use an opponent's mistakes. Against an opponent who always plays rock, its expected payoff is
# still 0.
#
# > **You can stop here.** Save the notebook. When you come back, choose
# > **Run > Run All Above Selected Cell** on the next cell.

# %% [markdown]
# ## Games that are not zero-sum
#
# John Nash proved in 1950 that every finite game has an equilibrium, if mixes are allowed. But a
# game that is not zero-sum may have several equilibria with different payoffs.
#
# In the **stag hunt**, each of two hunters chooses a stag (a large deer) or a hare (a small
# animal). The stag pays 4 to each if both hunt it, and 0 to a hunter who hunts it alone. A hare
# always pays 3. The next cell shows your expected payoffs, for several mixes of the other hunter.
# When is the stag a best response?

# %% tags=["nbval-check-output"]
STAG_A = [[4, 0], [3, 3]]  # the first action is the stag, and the second is the hare
STAG_B = [[4, 3], [0, 3]]

print("probability that the other hunts the stag   stag pays   hare pays")
for share in 0, 0.25, 0.5, 0.75, 1:
    stag_pays, hare_pays = (share * row[0] + (1 - share) * row[1] for row in STAG_A)
    print(f"{share:41.2f}{stag_pays:12.1f}{hare_pays:12.1f}")

# %% [markdown]
# The table shows three equilibria. Both can hunt the hare, and get 3. Both can hunt the stag, and
# get 4. Or both can hunt the stag with probability 0.75, which makes each of them indifferent, and
# get 3 on average.
#
# So the hunters must agree on which equilibrium to play. If you hunt the stag and the other hunts
# the hare, you get 0. A two-player zero-sum game does not have this problem, because every
# equilibrium strategy guarantees the value.
#
# ## Hidden cards
#
# In the games above, you cannot see your opponent's action. In a card game you cannot see your
# opponent's cards, and mixed strategies help there too. **Kuhn poker** is a very small example. It
# is played for coins, called chips.
#
# 1. There are three cards. From lowest to highest, they are the jack, the queen and the king. Each
#    player puts one chip in the **pot**, and gets one card that the other cannot see.
# 2. The first player may **bet** one more chip, or **pass**. After a pass, the second player has
#    the same choice.
# 3. After a bet, the other player may **call**, by adding one chip too, or **fold**. A player who
#    folds loses the pot.
# 4. After a call, or after two passes, the cards are shown and the higher card wins the pot.
#
# A **deal** is one way to give out the cards. Here is the tree for the deal in which the first
# player, MAX, has the jack and MIN has the queen. Each leaf shows the chips that MAX wins.

# %%
from minimax_lessons import GameTree, Node, draw, minimax, trace

facing_a_bet = Node([-1, -2], moves=["fold", "call"])
after_a_pass = Node([-1, facing_a_bet], moves=["pass", "bet"])
after_a_bet = Node([1, -2], moves=["fold", "call"])
one_deal = GameTree(Node([after_a_pass, after_a_bet], moves=["pass", "bet"]))
draw(trace(minimax, one_deal))

# %% [markdown]
# Notice that minimax passes with the jack, because MIN would call a bet. But the real MIN cannot
# see the jack. To MIN, this deal looks the same as the one in which MAX has the king, and there a
# call is a mistake. States that look the same to a player form an **information set**, and the
# player must use the same mix in all of them. So we cannot solve each deal alone and take the
# average.
#
# ### Exercise: how often to call
#
# In Kuhn poker there are three cards, a jack, a queen and a king, and the two players get one each.
# The first player has the jack, the lowest card. Not betting pays −1. A bet with such a weak card
# is a **bluff**. It pays 1 if the second player folds, and −2 if the second player calls.
#
# The second player has the king or the queen, with equal probability. That player always calls with
# the king, and calls with the queen with probability c. Set `call_with_queen` to the c at which the
# bluff's expected payoff is also −1.
#
# <details><summary>Hint</summary>
#
# Against the king the bluff pays −2. What is its expected payoff against the queen? Take the
# average of the two.
#
# </details>

# %% tags=["answer:call-a-bluff"]
call_with_queen = 1 / 3  # SOLUTION

# %% tags=["check:call-a-bluff"]
check("call-a-bluff", call_with_queen)

# %% [markdown]
# ## Solving a game with a program
#
# `nash(A, B)` finds the equilibria of a game from its two tables. It returns a list of pairs, each
# with the row player's mix and the column player's mix. For a zero-sum game, `nash(A)` is enough.
# It then returns a list with one equilibrium, since all have the same value.
#
# `nash` needs the library SciPy. If a cell in this section says that a module is missing, read the
# text and continue at "How you did". No exercise needs these cells.

# %% tags=["nbval-check-output"]
from minimax_lessons import nash

for name, equilibria in ("Rock-paper-scissors", nash(RPS)), ("Stag hunt", nash(STAG_A, STAG_B)):
    for mixes in sorted(equilibria):
        print(f"{name}:", *([round(p, 3) for p in mix] for mix in mixes))

# %% [markdown]
# These are the equilibria that we found above. To give Kuhn poker to `nash`, we must write it as a
# table. Let each player choose a complete **plan** before the deal. For each card, a plan says
# whether to bet if nobody has bet yet, and whether to call if the opponent bets. That is six
# decisions, so there are 2⁶ = 64 plans. An entry of the table is what the first player wins,
# averaged over the six deals.

# %% tags=["nbval-check-output"]
from itertools import permutations, product

JACK, QUEEN, KING = CARDS = range(3)
DEALS = list(permutations(CARDS, 2))
PLANS = [{"bet": choices[:3], "call": choices[3:]} for choices in product([False, True], repeat=6)]


def chips_won(first, second, first_card, second_card):
    """What the first player wins in one deal, when the players follow these two plans."""
    if_shown = 1 if first_card > second_card else -1
    if first["bet"][first_card]:
        return 2 * if_shown if second["call"][second_card] else 1
    if second["bet"][second_card]:
        return 2 * if_shown if first["call"][first_card] else -1
    return if_shown


POKER = [
    [sum(chips_won(first, second, *deal) for deal in DEALS) / len(DEALS) for second in PLANS]
    for first in PLANS
]
print(f"The table has {len(POKER)} rows and {len(POKER[0])} columns.")

# %% [markdown]
# Do you think that it is better to go first or second? And what should the second player do with
# the jack, which always loses when the cards are shown?

# %% tags=["nbval-check-output"]
from fractions import Fraction

from minimax_lessons import nash


def zero_sum_value(A):
    """The row player's expected payoff in an equilibrium, as a fraction."""
    [(row_mix, column_mix)] = nash(A)
    total = sum(p * q * A[r][c] for r, p in enumerate(row_mix) for c, q in enumerate(column_mix))
    return Fraction(total).limit_denominator(1000)


def share_of_plans(mix, action, card):
    """The probability that a mix of plans takes this action with this card."""
    return sum(p for p, plan in zip(mix, PLANS, strict=True) if plan[action][card])


[(_, second_mix)] = nash(POKER)
print("The value for the first player is", zero_sum_value(POKER))
print("\nsecond player's card   bets after a pass   calls after a bet")
for card, name in enumerate(["jack", "queen", "king"]):
    bets, calls = (share_of_plans(second_mix, action, card) for action in ("bet", "call"))
    print(f"{name:20}{bets:20.2f}{calls:20.2f}")

# %% [markdown]
# When both play their best, the first player loses 1/18 of a chip per game, on average. The last
# column has the queen's call from the exercise. In the middle column, notice that the second player
# bets a third of the time with the *worst* card, and never with the queen. Our code has no rule
# about bluffing. The bluff is simply part of the equilibrium. If the second player bet only with
# the king, the first player would always fold after a bet, and the king would win less.
#
# How much does the bluff gain? Remove every plan in which the second player bets with the jack.

# %% tags=["nbval-check-output"]
without_bluffs = [
    [payoff for payoff, plan in zip(row, PLANS, strict=True) if not plan["bet"][JACK]]
    for row in POKER
]
print("If the second player never bluffs, the value is", zero_sum_value(without_bluffs))

# %% [markdown]
# The sign has changed. A second player who never bluffs loses 1/18 of a chip per game, instead of
# winning it.
#
# This method works only for very small games, because each new information set with a choice at
# least doubles the number of plans. Programs for real poker work on the tree instead. They come
# close to an equilibrium by playing against themselves.
#
# ## How you did

# %%
from minimax_lessons import tally

tally(12)

# %% [markdown]
# ## Recap
#
# - In a game tree, the second player sees the first player's move. For moves that are made at the
#   same time, use a payoff matrix.
# - In a Nash equilibrium each strategy is a best response to the other. The strategies may have to
#   be mixed. Each mix then makes the opponent indifferent between the actions that they use.
# - A two-player zero-sum game has one value, which both players can guarantee. Other games may have
#   several equilibria, and an equilibrium can be bad for both players.
# - Games with hidden cards can need mixed strategies too. In Kuhn poker, the second player must
#   sometimes bluff to get the value.
#
# **Challenge.** Write *fictitious play*. Two players repeat the penalty kick. Each time, both make
# a best response to the mix of actions that the other has played so far. Plot how often each has
# chosen left, over 10,000 kicks. Which numbers do the curves approach? Then try it on `POKER`.
#
# **Further reading.** John Nash, "Equilibrium Points in n-Person Games", *Proceedings of the
# National Academy of Sciences* 36 (1950), is two pages long. Harold Kuhn's "A Simplified Two-Person
# Poker" is in *Contributions to the Theory of Games*, volume 1 (1950). Ignacio Palacios-Huerta,
# "Professionals Play Minimax", *Review of Economic Studies* 70 (2003), tests the theory on real
# penalty kicks. Our `nash` is built on the Python library Nashpy.
#
# **Next:** [13 · Design your own game](13_design_your_own_game.ipynb)
