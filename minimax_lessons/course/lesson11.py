"""Monte Carlo tree search."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import partial
from math import inf, log, log2, log10, sqrt
from random import Random
from typing import Any

from minimax_lessons import MAX, MIN, GameTree, Node, draw
from minimax_lessons.checking import (
    Case,
    Coding,
    Exercise,
    Fault,
    Mistake,
    Question,
    Run,
    at_failure,
    brief,
    equals,
    like,
    number,
    same_value,
)

Counts = list[tuple[int, list[float]]]  # the visits and totals of each node on a path


@dataclass(unsafe_hash=True)
class TreeNode:
    """What an answer may read of the lesson's TreeNode. Its action tells it from the others."""

    action: str
    player: int = field(compare=False)
    visits: int = field(compare=False)
    totals: list[float] = field(compare=False)
    children: list["TreeNode"] = field(default_factory=list, compare=False)
    untried: list[str] = field(default_factory=list, compare=False)

    def __repr__(self) -> str:
        return f"<the child after {self.action}>"


def choices() -> Iterator[Case]:
    """Nodes with two to four children, which differ in both their visits and their means."""
    rng = Random(11)
    for width, most in [(2, 5)] * 30 + [(2, 12)] * 40 + [(3, 30)] * 130 + [(4, 60)] * 100:
        player, c = rng.choice([MAX, MIN]), rng.choice([0.5, 1, 1.4, 2, 3])
        visits = rng.sample(range(1, most), width)
        totals = [rng.randint(-n, n) for n in visits]
        if len({total / n for total, n in zip(totals, visits, strict=True)}) < width:
            continue
        children = [
            TreeNode(f"a{i}", 1 - player, n, [total, -total])
            for i, (total, n) in enumerate(zip(totals, visits, strict=True), 1)
        ]
        node = TreeNode("", player, sum(visits), [sum(totals), -sum(totals)], children)
        text = f"this node, with {('MAX', 'MIN')[player]} to move and `c = {c}` (means are MAX's)"
        yield Case((node, c), text, partial(pictured, node))


def pictured(node: TreeNode) -> Any:
    """The node and its children, each with its visits and its mean for MAX."""

    def mean(node: TreeNode) -> float:
        return round(node.totals[MAX] / node.visits, 2)

    root = Node(
        [Node(mean(child), name=f"n={child.visits}") for child in node.children],
        name=f"N={node.visits}, mean {number(mean(node))}",
        moves=[child.action for child in node.children],
    )
    return draw(GameTree(root, first=node.player))


@dataclass
class Selector:
    """Selection by UCB1, or by UCB1 with one part replaced."""

    mean: Callable[[TreeNode, int], float] = lambda child, p: child.totals[p] / child.visits
    bonus: Callable[[float, int, int], float] = lambda c, whole, n: c * sqrt(log(whole) / n)
    min_sign: int = 1  # of the bonus, when MIN chooses
    floor: float = -inf

    def score(self, node: TreeNode, c: float, child: TreeNode) -> float:
        sign = self.min_sign if node.player == MIN else 1
        return self.mean(child, node.player) + sign * self.bonus(c, node.visits, child.visits)

    def __call__(self, node: TreeNode, c: float) -> TreeNode | None:
        best = max(node.children, key=partial(self.score, node, c))
        return best if self.score(node, c, best) > self.floor else None


def judge_choice(run: Run) -> Fault | None:
    """Any child with the highest score is right."""
    (node, c), chosen, best = run.case.args, run.result, run.expected
    score = partial(Selector().score, node, c)

    def described(child: TreeNode) -> str:
        return f"{child.action}, whose UCB score is {number(round(score(child), 3))}"

    if not isinstance(chosen, TreeNode) or chosen not in node.children:
        return Fault(f"`{brief(chosen)}`", described(best))
    chosen = node.children[node.children.index(chosen)]  # as it was before the call
    return Fault(described(chosen), described(best)) if score(chosen) < score(best) - 1e-9 else None


def playouts() -> Iterator[Case]:
    """Paths of one to four nodes, fresh and then well used, with each result."""
    for used in 0, 1:
        for length, first in (2, MAX), (2, MIN), (1, MAX), (3, MAX), (3, MIN), (4, MAX):
            visits = [used * 3 * below for below in reversed(range(length))]
            path = [
                TreeNode(f"move {depth}", (first + depth) % 2, n, [n // 3, -(n // 3)])
                for depth, n in enumerate(visits)
            ]
            for utility in 1, -1, 0:
                text = f"`utility = {utility}` and this path:\n{listed(counts(path))}"
                yield Case((path, utility), text)


def counts(path: list[TreeNode]) -> Counts:
    return [(node.visits, node.totals) for node in path]


def listed(path: Counts) -> str:
    return "\n".join(
        f"`path[{depth}]`: visits `{brief(visits)}`, totals `{brief(totals)}`"
        for depth, (visits, totals) in enumerate(path)
    )


@dataclass
class BackUp:
    """Backing up, or backing up with one part replaced."""

    gains: Callable[[float, int], tuple[float, float]] = lambda u, player: (u, -u)
    part: slice = field(default_factory=lambda: slice(None))
    visits: Callable[[float], int] = lambda u: 1

    def __call__(self, path: list[TreeNode], utility: float) -> Counts:
        for node in path[self.part]:
            node.visits += self.visits(utility)
            for player, gain in enumerate(self.gains(utility, node.player)):
                node.totals[player] += gain
        return counts(path)


def flipping(order: Callable[..., Any]) -> Callable[[list[TreeNode], float], Counts]:
    def back_up(path: list[TreeNode], utility: float) -> Counts:
        for step, node in enumerate(order(path)):
            BackUp()([node], utility * (-1) ** step)
        return counts(path)

    return back_up


def effect(back_up: Callable[..., Any], path: list[TreeNode], utility: float) -> Counts:
    """The answer returns nothing, so it is judged by the counts that it leaves."""
    back_up(list(path), utility)  # a copy, since an answer may reverse or empty the list
    return counts(path)


def judge_counts(run: Run) -> Fault | None:
    is_right = same_value(run.result, run.expected)
    return None if is_right else Fault(listed(run.result), listed(run.expected))


# These are named in more than one place below.
FIXED_VIEWPOINT = Mistake(
    "fixed-viewpoint",
    "one player's results are used for both players",
    "Each player uses their own results. If one player gets 1, what does the other get?",
)
SIGN_INVERTED = Mistake(
    "sign-inverted",
    "the opponent's results are used for each player",
    "Such a search tries to lose. Whose total should be high after a good move?",
)
DRAW_AS_LOSS = Mistake(
    "draw-as-loss",
    "a draw counts as a loss",
    "Such a search has no reason to prefer a draw to a loss. A draw adds 0 to both totals.",
)
NO_BONUS = Mistake("ucb-no-bonus", "the score is the mean alone", "Add the bonus, c × √(ln N / n).")
TOTAL_FOR_MEAN = Mistake(
    "ucb-total-for-mean",
    "the total is used in place of the mean",
    "A total grows with the visits, even if the move is no better.",
)
WRONG_LOG = Mistake(
    "ucb-log-base", "the logarithm has the wrong base", "ln is the natural logarithm, `math.log`."
)
NO_ROOT = Mistake("ucb-no-root", "the square root is missing", "The bonus is c × √(ln N / n).")
NO_LOG = Mistake("ucb-no-log", "the logarithm is missing", "The bonus is c × √(ln N / n).")
BRACKETS = Mistake(
    "ucb-brackets",
    "a bracket in the bonus is misplaced",
    "Take the logarithm of N alone. Divide by n, take the square root, and then multiply by c.",
)
COUNTS_MIXED = Mistake(
    "ucb-counts-mixed",
    "the wrong count of visits is used for N or n",
    "N belongs to the node that is choosing, and n to the child.",
)
OWN_CONSTANT = Mistake(
    "ucb-constant",
    "the bonus has the wrong weight",
    "The weight is the argument `c` and nothing else. The usual √2 is passed in as `c`.",
)
ONE_TOTAL = Mistake(
    "one-total", "only one total is updated", "Every node keeps a total for each of the players."
)
SIGN_ALTERNATES = Mistake(
    "sign-alternates",
    "the sign changes from node to node",
    "`totals[MAX]` is MAX's at every node, whoever is to move there.",
)
PATH_CUT_SHORT = Mistake(
    "path-cut-short", "part of the path is left out", "Update every node, the first and last too."
)
VISITS_MISSED = Mistake(
    "visits-miscounted",
    "the visits are miscounted",
    "A simulation adds exactly one visit to each node of the path, whatever its result.",
)

EXERCISES: list[Exercise] = [
    Question(
        "playout-mean",
        "playout_mean",
        0.375,
        hint="Work upwards from the leaves, treating every node as a chance node.",
        why="E averages 1/2, C averages −1/4, and A averages 3/8, although its minimax value is 1.",
        mistakes=[
            Mistake(
                "playout-plays-well",
                "the players choose well",
                "In a playout every move is a random one.",
                equals(1),
            ),
            Mistake(
                "leaves-equally-likely",
                "every leaf is counted as equally likely",
                "The moves at each node are equally likely. A deeper leaf is reached less often.",
                equals(0.25),
            ),
        ],
        tolerance=0.006,
    ),
    Question(
        "ucb-by-hand",
        "ucb_score",
        0.684,
        hint="Find O's mean first, and then the bonus. `math.log` is ln.",
        why="O's mean is −0.4, and the bonus is 1.4 × √(ln 20 / 5) = 1.08.",
        mistakes=[
            FIXED_VIEWPOINT.when(equals(1.484)),
            NO_BONUS.when(equals(-0.4)),
            TOTAL_FOR_MEAN.when(equals(-0.916)),
            WRONG_LOG.when(equals(0.314, 0.902)),
            NO_ROOT.when(equals(0.439)),
            NO_LOG.when(equals(2.4)),
            BRACKETS.when(equals(1.248, 0.516)),
        ],
        tolerance=0.017,
    ),
    Coding(
        "mcts-select",
        "my_select",
        cases=choices,
        reference=Selector(),
        judge=judge_choice,
        hint="Calculate each child's score by hand for this node. Compare it with your code's.",
        mistakes=[
            Mistake(
                "not-a-child",
                "the result is not a node",
                "Return the child, not its action, index or score.",
                at_failure(
                    lambda run: (
                        not isinstance(run.result, TreeNode | None) or run.result is run.args[0]
                    )
                ),
            ),
            FIXED_VIEWPOINT.when(
                like(Selector(mean=lambda child, p: child.totals[MAX] / child.visits))
            ),
            FIXED_VIEWPOINT.when(
                like(Selector(mean=lambda child, p: child.totals[MIN] / child.visits)),
                "MIN's results are used for both players",
            ),
            SIGN_INVERTED.when(
                like(Selector(mean=lambda child, p: child.totals[1 - p] / child.visits))
            ),
            TOTAL_FOR_MEAN.when(like(Selector(mean=lambda child, p: child.totals[p]))),
            NO_BONUS.when(like(Selector(bonus=lambda c, whole, n: 0))),
            WRONG_LOG.when(like(Selector(bonus=lambda c, whole, n: c * sqrt(log10(whole) / n)))),
            WRONG_LOG.when(
                like(Selector(bonus=lambda c, whole, n: c * sqrt(log2(whole) / n))),
                "the logarithm is to base 2",
            ),
            NO_ROOT.when(like(Selector(bonus=lambda c, whole, n: c * log(whole) / n))),
            NO_LOG.when(like(Selector(bonus=lambda c, whole, n: c * sqrt(whole / n)))),
            BRACKETS.when(like(Selector(bonus=lambda c, whole, n: c * sqrt(log(whole / n))))),
            BRACKETS.when(
                like(Selector(bonus=lambda c, whole, n: c * sqrt(log(whole)) / n)),
                "n is outside the square root",
            ),
            BRACKETS.when(
                like(Selector(bonus=lambda c, whole, n: sqrt(c * log(whole) / n))),
                "c is inside the square root",
            ),
            COUNTS_MIXED.when(like(Selector(bonus=lambda c, whole, n: c * sqrt(log(n) / whole)))),
            COUNTS_MIXED.when(
                like(Selector(bonus=lambda c, whole, n: c * sqrt(log(n) / n))),
                "the child's visits stand for both N and n",
            ),
            OWN_CONSTANT.when(
                like(Selector(bonus=lambda c, whole, n: c * sqrt(2 * log(whole) / n)))
            ),
            OWN_CONSTANT.when(
                like(Selector(bonus=lambda c, whole, n: sqrt(2 * log(whole) / n))),
                "√2 is used in place of c",
            ),
            Mistake(
                "ucb-bonus-against-min",
                "the bonus makes MIN avoid a move",
                "If MIN takes the lowest score, a bonus makes it avoid moves with few visits.",
                like(Selector(min_sign=-1)),
            ),
            Mistake(
                "best-starts-at-zero",
                "the best score starts at 0",
                "Every score may be below 0, so start from `-math.inf`, or use `max`.",
                like(Selector(floor=0)),
            ),
        ],
    ),
    Coding(
        "mcts-back-up",
        "my_back_up",
        cases=playouts,
        reference=BackUp(),
        call=effect,
        judge=judge_counts,
        hint="Change the nodes themselves. Add to each count with `+=`, and do not replace it.",
        mistakes=[
            FIXED_VIEWPOINT.when(like(BackUp(lambda u, player: (u, u)))),
            SIGN_INVERTED.when(like(BackUp(lambda u, player: (-u, u)))),
            DRAW_AS_LOSS.when(like(BackUp(lambda u, player: (u or -1, -u or -1)))),
            DRAW_AS_LOSS.when(
                like(BackUp(lambda u, player: (u or -1, -u or 1))),
                "a draw counts as a loss for MAX",
            ),
            DRAW_AS_LOSS.when(
                like(BackUp(lambda u, player: (u or 1, -u or -1))),
                "a draw counts as a loss for MIN",
            ),
            DRAW_AS_LOSS.when(
                like(BackUp(lambda u, player: (max(u, 0), max(-u, 0)))),
                "only wins count, so a draw is no better than a loss",
            ),
            ONE_TOTAL.when(like(BackUp(lambda u, player: (u, 0)))),
            ONE_TOTAL.when(
                like(BackUp(lambda u, player: (u, 0) if player == MAX else (0, -u))),
                "only the total of the player to move is updated",
            ),
            SIGN_ALTERNATES.when(
                like(BackUp(lambda u, player: (u, -u) if player == MAX else (-u, u)))
            ),
            SIGN_ALTERNATES.when(
                like(flipping(iter)), "the sign changes at each step down the path"
            ),
            SIGN_ALTERNATES.when(
                like(flipping(reversed)), "the sign changes at each step up the path"
            ),
            PATH_CUT_SHORT.when(like(BackUp(part=slice(1, None)))),
            PATH_CUT_SHORT.when(like(BackUp(part=slice(-1))), "the new node is left out"),
            VISITS_MISSED.when(like(BackUp(visits=lambda u: 0))),
            VISITS_MISSED.when(
                like(BackUp(visits=lambda u: u != 0)), "a draw is not counted as a visit"
            ),
            VISITS_MISSED.when(
                like(BackUp(visits=lambda u: 2)), "a visit is counted once for each player"
            ),
        ],
    ),
]
