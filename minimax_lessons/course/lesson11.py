"""Monte Carlo tree search."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from functools import partial
from math import inf, log, log2, log10, sqrt
from random import Random
from typing import Any

from minimax_lessons.checking import Exercise, same_value
from minimax_lessons.checking.verdict import Mistake
from minimax_lessons.drawing.notation import number
from minimax_lessons.drawing.picture import Picture
from minimax_lessons.drawing.scene import game_scene
from minimax_lessons.exercises.calling import brief
from minimax_lessons.exercises.coding import Case, Coding, Fault
from minimax_lessons.exercises.question import Question
from minimax_lessons.game import MAX, MIN
from minimax_lessons.games.tree import GameTree

Counts = list[tuple[int, list[float]]]  # the visits and totals of each node on a path

BEST_PLAY = Mistake(
    "playout-plays-well", "the players choose well", "In a playout every move is a random one."
)
LEAVES_ALIKE = Mistake(
    "leaves-equally-likely",
    "every leaf is taken to be equally likely",
    "It is the moves at each node that are equally likely. A deeper leaf is reached less often.",
)
FIXED_VIEWPOINT = Mistake(
    "fixed-viewpoint",
    "both players are given one player's point of view",
    "Each player judges by their own results. What is a win worth to the player who lost?",
)
SIGN_INVERTED = Mistake(
    "sign-inverted",
    "each player is given the opponent's point of view",
    "Such a search plays to lose. Whose total should be high when a move has gone well?",
)
DRAW_AS_LOSS = Mistake(
    "draw-as-loss",
    "a draw counts as a loss",
    "Such a search sees no reason to save a game that it cannot win. There are three results.",
)
WINS_ONLY = replace(DRAW_AS_LOSS, name="only wins count, so a draw is no better than a loss")
NO_BONUS = Mistake(
    "ucb-no-bonus", "the score is the mean alone", "What would bring back a move that was unlucky?"
)
TOTAL_FOR_MEAN = Mistake(
    "ucb-total-for-mean",
    "the total is used in place of the mean",
    "A total grows with the visits, even if the move is no better.",
)
WRONG_LOG = Mistake(
    "ucb-log-base", "the logarithm has the wrong base", "ln is the natural logarithm, `math.log`."
)
NO_ROOT = Mistake("ucb-no-root", "the square root is missing", "Read the bonus once more.")
NO_LOG = Mistake("ucb-no-log", "the logarithm is missing", "Read the bonus once more.")
BRACKETS = Mistake(
    "ucb-brackets",
    "a bracket in the bonus is misplaced",
    "The logarithm covers N alone. The root covers ln N and n, but not c.",
)
COUNTS_MIXED = Mistake(
    "ucb-counts-mixed",
    "the two counts of visits are mixed up",
    "N belongs to the node that is choosing, and n to the child.",
)
OWN_CONSTANT = Mistake(
    "ucb-constant",
    "the bonus has the wrong weight",
    "The weight is the argument `c` and nothing else. The usual √2 is passed in as `c`.",
)
BONUS_AGAINST_MIN = Mistake(
    "ucb-bonus-against-min",
    "the bonus puts MIN off a move",
    "If MIN takes the lowest score, adding a bonus drives it away from the little-tried moves.",
)
STARTS_AT_ZERO = Mistake(
    "best-starts-at-zero", "the best score starts at 0", "Every score may be below 0."
)
NOT_A_CHILD = Mistake(
    "not-a-child", "the result is not a node", "Return the child, not its action, index or score."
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
    "path-cut-short", "part of the path is left out", "The root and the new node both count."
)
VISITS_MISSED = Mistake(
    "visits-miscounted",
    "the visits are miscounted",
    "A playout is exactly one more visit to each node, whatever its result.",
)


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


def pictured(node: TreeNode) -> Picture:
    tree = GameTree([[0] for _ in node.children], first=node.player)
    scene = game_scene(tree, [tree.initial], plies=1)
    scene.caption = ""
    for vertex, shown in zip(scene.vertices, [node, *node.children], strict=True):
        vertex.value = number(round(shown.totals[MAX] / shown.visits, 2))
        vertex.note, vertex.folded = f"n={shown.visits}", ""
    return Picture(scene)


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


class Selection(Coding):
    def judge(self, case: Case, args: tuple[Any, ...], result: Any) -> Fault | None:
        node, c = case.args
        scores = {child: Selector().score(node, c, child) for child in node.children}

        def told(child: TreeNode) -> str:
            return f"{child.action}, whose UCB score is {number(round(scores[child], 3))}"

        best = max(scores, key=scores.__getitem__)
        if not isinstance(result, TreeNode) or result not in scores:
            return Fault(f"`{brief(result)}`", told(best), None if result is None else NOT_A_CHILD)
        return Fault(told(result), told(best)) if scores[result] < scores[best] - 1e-9 else None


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
class Backer:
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
            Backer()([node], utility * (-1) ** step)
        return counts(path)

    return back_up


def effect(back_up: Callable[..., Any], path: list[TreeNode], utility: float) -> Counts:
    back_up(list(path), utility)  # a copy, since an answer may reverse or empty the list
    return counts(path)


class BackingUp(Coding):
    """The answer returns nothing, so it is judged, and its mistake named, by its effect."""

    def adapted(self, answer: Any) -> Any:
        return partial(effect, answer)

    def judge(self, case: Case, args: tuple[Any, ...], result: Any) -> Fault | None:
        expected = self.reference(*case.arguments())
        return None if same_value(result, expected) else Fault(listed(result), listed(expected))


EXERCISES: list[Exercise] = [
    Question(
        "playout-mean",
        "playout_mean",
        0.375,
        hint="Work upwards from the leaves, treating every node as a chance node.",
        why="E averages 1/2, C averages −1/4, and A averages 3/8, although its minimax value is 1.",
        wrong=[(1, BEST_PLAY), (0.25, LEAVES_ALIKE)],
        tolerance=0.006,
    ),
    Question(
        "ucb-by-hand",
        "ucb_score",
        0.684,
        hint="Find O's mean first, and then the bonus. `math.log` is ln.",
        why="O's mean is −0.4, and the bonus is 1.4 × √(ln 20 / 5) = 1.08.",
        wrong=[
            (1.484, FIXED_VIEWPOINT),
            (-0.4, NO_BONUS),
            (-0.916, TOTAL_FOR_MEAN),
            (0.314, WRONG_LOG),
            (0.902, WRONG_LOG),
            (0.439, NO_ROOT),
            (2.4, NO_LOG),
            (1.248, BRACKETS),
            (0.516, BRACKETS),
        ],
        tolerance=0.017,
    ),
    Selection(
        "mcts-select",
        "my_select",
        cases=choices,
        reference=Selector(),
        hint="Work out each child's score by hand for this node, and print yours beside it.",
        models={
            FIXED_VIEWPOINT: Selector(mean=lambda child, p: child.totals[MAX] / child.visits),
            replace(FIXED_VIEWPOINT, name="both players are given MIN's point of view"): Selector(
                mean=lambda child, p: child.totals[MIN] / child.visits
            ),
            SIGN_INVERTED: Selector(mean=lambda child, p: child.totals[1 - p] / child.visits),
            TOTAL_FOR_MEAN: Selector(mean=lambda child, p: child.totals[p]),
            NO_BONUS: Selector(bonus=lambda c, whole, n: 0),
            WRONG_LOG: Selector(bonus=lambda c, whole, n: c * sqrt(log10(whole) / n)),
            replace(WRONG_LOG, name="the logarithm is to base 2"): Selector(
                bonus=lambda c, whole, n: c * sqrt(log2(whole) / n)
            ),
            NO_ROOT: Selector(bonus=lambda c, whole, n: c * log(whole) / n),
            NO_LOG: Selector(bonus=lambda c, whole, n: c * sqrt(whole / n)),
            BRACKETS: Selector(bonus=lambda c, whole, n: c * sqrt(log(whole / n))),
            replace(BRACKETS, name="n is outside the square root"): Selector(
                bonus=lambda c, whole, n: c * sqrt(log(whole)) / n
            ),
            replace(BRACKETS, name="c is inside the square root"): Selector(
                bonus=lambda c, whole, n: sqrt(c * log(whole) / n)
            ),
            COUNTS_MIXED: Selector(bonus=lambda c, whole, n: c * sqrt(log(n) / whole)),
            replace(COUNTS_MIXED, name="the child's visits stand for both N and n"): Selector(
                bonus=lambda c, whole, n: c * sqrt(log(n) / n)
            ),
            OWN_CONSTANT: Selector(bonus=lambda c, whole, n: c * sqrt(2 * log(whole) / n)),
            replace(OWN_CONSTANT, name="√2 is used in place of c"): Selector(
                bonus=lambda c, whole, n: sqrt(2 * log(whole) / n)
            ),
            BONUS_AGAINST_MIN: Selector(min_sign=-1),
            STARTS_AT_ZERO: Selector(floor=0),
        },
    ),
    BackingUp(
        "mcts-back-up",
        "my_back_up",
        cases=playouts,
        reference=Backer(),
        hint="Change the nodes themselves. Add to each count, so that what it held is not lost.",
        models={
            FIXED_VIEWPOINT: Backer(lambda u, player: (u, u)),
            SIGN_INVERTED: Backer(lambda u, player: (-u, u)),
            DRAW_AS_LOSS: Backer(lambda u, player: (u or -1, -u or -1)),
            replace(DRAW_AS_LOSS, name="a draw counts as a loss for MAX"): Backer(
                lambda u, player: (u or -1, -u or 1)
            ),
            replace(DRAW_AS_LOSS, name="a draw counts as a loss for MIN"): Backer(
                lambda u, player: (u or 1, -u or -1)
            ),
            WINS_ONLY: Backer(lambda u, player: (max(u, 0), max(-u, 0))),
            ONE_TOTAL: Backer(lambda u, player: (u, 0)),
            replace(ONE_TOTAL, name="only the mover's total is updated"): Backer(
                lambda u, player: (u, 0) if player == MAX else (0, -u)
            ),
            SIGN_ALTERNATES: Backer(lambda u, player: (u, -u) if player == MAX else (-u, u)),
            replace(SIGN_ALTERNATES, name="the sign flips on the way down"): flipping(iter),
            replace(SIGN_ALTERNATES, name="the sign flips on the way up"): flipping(reversed),
            PATH_CUT_SHORT: Backer(part=slice(1, None)),
            replace(PATH_CUT_SHORT, name="the new node is left out"): Backer(part=slice(-1)),
            VISITS_MISSED: Backer(visits=lambda u: 0),
            replace(VISITS_MISSED, name="a draw is not counted as a visit"): Backer(
                visits=lambda u: u != 0
            ),
            replace(VISITS_MISSED, name="a visit is counted once for each player"): Backer(
                visits=lambda u: 2
            ),
        },
    ),
]
