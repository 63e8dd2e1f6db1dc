"""The checks of whole searches, tried on model-written answers: right ones and planted mistakes.

Most answers are one of the programs below with a few edits, each `(old text, new text)`.
"""

import linecache
import re

import pytest

import minimax_lessons
from minimax_lessons import MAX, MIN, GameTree, Node, minimax, trace
from minimax_lessons.course.search import exercises as searches
from minimax_lessons.course.search.cases import Stage, TreeCase, cases, shapes
from tests.course.programs import FLAG

PRELUDE = """\
import functools, math, random
from fractions import Fraction
from math import inf
import numpy as np
from minimax_lessons import CHANCE, MAX, MIN
rng = random.Random(0)
"""

ONE = """
def search(game, state):
    if game.is_terminal(state):
        return game.utility(state, MAX), None
    maximising = game.to_move(state) == MAX
    best, move = (-inf if maximising else inf), None
    for action in game.actions(state):
        value, reply = search(game, game.result(state, action))
        if value > best if maximising else value < best:
            best, move = value, action
    return best, move
"""

PAIR = """
def search(game, state):
    player = game.to_move(state)
    def max_value(s):
        if game.is_terminal(s): return game.utility(s, MAX), None
        v, move = -inf, None
        for a in game.actions(s):
            v2, a2 = min_value(game.result(s, a))
            if v2 > v: v, move = v2, a
        return v, move
    def min_value(s):
        if game.is_terminal(s): return game.utility(s, MAX), None
        v, move = +inf, None
        for a in game.actions(s):
            v2, a2 = max_value(game.result(s, a))
            if v2 < v: v, move = v2, a
        return v, move
    return max_value(state) if player == MAX else min_value(state)
"""

LISTS = """
def value(game, state):
    if game.is_terminal(state):
        return game.utility(state, 0)
    values = [value(game, game.result(state, a)) for a in game.actions(state)]
    return min(values) if game.to_move(state) else max(values)

def search(game, state):
    if game.is_terminal(state): return value(game, state), None
    moves = game.actions(state)
    scores = [value(game, game.result(state, a)) for a in moves]
    top = max(scores) if game.to_move(state) == 0 else min(scores)
    return top, moves[scores.index(top)]
"""

STACK = """
def search(game, state):
    known, stack = {}, [state]
    while stack:
        s = stack[-1]
        if game.is_terminal(s):
            known[stack.pop()] = game.utility(s, MAX), None
            continue
        after = {a: game.result(s, a) for a in game.actions(s)}
        waiting = [child for child in after.values() if child not in known]
        stack += waiting
        if not waiting:
            a = (max, min)[game.to_move(s)](after, key=lambda a: known[after[a]][0])
            known[stack.pop()] = known[after[a]][0], a
    return known[state]
"""

METHOD = """
class Agent:
    def decide(self, game, state):
        if game.is_terminal(state):
            return game.utility(state, MAX), None
        pairs = [(self.decide(game, game.result(state, a))[0], a) for a in game.actions(state)]
        return max(pairs) if game.to_move(state) == MAX else min(pairs)
search = Agent().decide
"""

SOFT = """
def search(game, state, alpha=-inf, beta=inf):
    if game.is_terminal(state):
        return game.utility(state, MAX), None
    maximising = game.to_move(state) == MAX
    best, move = (-inf if maximising else inf), None
    for action in game.actions(state):
        value, _ = search(game, game.result(state, action), alpha, beta)
        if value > best if maximising else value < best:
            best, move = value, action
        if maximising: alpha = max(alpha, best)
        else: beta = min(beta, best)
        if alpha >= beta: break
    return best, move
"""

HARD = """
def high(game, s, alpha, beta):
    if game.is_terminal(s): return game.utility(s, MAX)
    for a in game.actions(s):
        v = low(game, game.result(s, a), alpha, beta)
        if v >= beta: return beta
        alpha = max(alpha, v)
    return alpha

def low(game, s, alpha, beta):
    if game.is_terminal(s): return game.utility(s, MAX)
    for a in game.actions(s):
        v = high(game, game.result(s, a), alpha, beta)
        if v <= alpha: return alpha
        beta = min(beta, v)
    return beta

def search(game, state):
    if game.is_terminal(state): return game.utility(state, MAX), None
    best = move = None
    for a in game.actions(state):
        if game.to_move(state) == MAX:
            v = low(game, game.result(state, a), -inf if best is None else best, inf)
            if best is None or v > best: best, move = v, a
        else:
            v = high(game, game.result(state, a), -inf, inf if best is None else best)
            if best is None or v < best: best, move = v, a
    return best, move
"""

TABLE = (
    SOFT.replace("def search", "def plain").replace("_ = search(", "_ = cached(")
    + """
def cached(game, state, alpha, beta):
    low, high = table.get(state, (-inf, inf))
    if low == high or low >= beta: return low, None
    if high <= alpha: return high, None
    value, _ = plain(game, state, alpha, beta)
    table[state] = (value if value > alpha else low), (value if value < beta else high)
    return value, None

def search(game, state):
    global table
    table = {}
    return plain(game, state)
"""
)

NEGAMAX = """
def search(game, state, alpha=-inf, beta=inf):
    if game.is_terminal(state):
        return game.utility(state, game.to_move(state)), None
    best, move = -inf, None
    for action in game.actions(state):
        value = -search(game, game.result(state, action), -beta, -alpha)[0]
        if value > best:
            best, move = value, action
        alpha = max(alpha, best)
        if alpha >= beta: break
    return best, move
"""

DICE = ONE.replace(
    "    maximising =",
    """\
    if game.to_move(state) is CHANCE:
        pairs = [(p, search(game, game.result(state, a))[0]) for a, p in game.chances(state)]
        return sum(p * v for p, v in pairs), None
    maximising =""",
)

VECTORS = """
def search(game, state, depth=0):
    if game.is_terminal(state):
        return tuple(game.utility(state, p) for p in range(game.players)), None
    player, best, move = game.to_move(state), None, None
    for action in game.actions(state):
        vector, _ = search(game, game.result(state, action), depth + 1)
        if best is None or vector[player] > best[player]:
            best, move = vector, action
    return best, move
"""

REVERSED = "in game.actions(state):", "in reversed(game.actions(state)):"
SHUFFLED = "in game.actions(state):", "in sorted(game.actions(state), key=lambda _: rng.random()):"
LAST_TIE = "> best if maximising else value < best", ">= best if maximising else value <= best"
STRICT = "alpha >= beta", "alpha > beta"
NO_CUTS = "if alpha >= beta: break", "pass"
START = "(-inf if maximising else inf)"
AVERAGE = "sum(p * v for p, v in pairs)"
RETURN = "    return best, move"
LEAF = "game.utility(state, MAX)"
BETTER = "vector[player] > best[player]"
BY_DEPTH = [
    ("def search(game, state):", "def search(game, state, turn=None):"),
    (
        "maximising = game.to_move(state) == MAX",
        "maximising = not game.to_move(state) if turn is None else turn",
    ),
    ("game.result(state, action))", "game.result(state, action), not maximising)"),
]


def wrapped(program, body):
    """The program as `inner`, under a new `search` with this body."""
    return program.replace("search", "inner") + f"\ndef search(game, state):\n    {body}\n"


def remembering(key):
    return (
        wrapped(
            ONE, f"if {key} not in memo: memo[{key}] = inner(game, state)\n    return memo[{key}]"
        ).replace("reply = inner", "reply = search")
        + "memo = {}"
    )


SHARED_BOUNDS = wrapped(
    SOFT.replace(", alpha=-inf, beta=inf):", "):\n    global alpha, beta").replace(
        "), alpha, beta)", "))"
    ),
    "global alpha, beta\n    alpha, beta = -inf, inf\n    return inner(game, state)",
)

RIGHT = [
    ("minimax", ONE),
    ("minimax", ONE, LAST_TIE, SHUFFLED),
    ("minimax", ONE, (RETURN, "    print(best)\n    return [float(best), move]")),
    (
        "minimax",
        ONE,
        ("best, move = value,", "best, move = search(game, game.result(state, action))[0],"),
    ),
    ("minimax", ONE, ("def search", "@functools.cache\ndef search")),
    ("minimax", remembering("state")),
    ("minimax", PAIR),
    (
        "minimax",
        LISTS,
        ("top, moves[scores.index(top)]", "np.float64(top), np.array(moves)[scores.index(top)]"),
    ),
    ("minimax", STACK),
    ("minimax", METHOD),
    ("minimax", SOFT),
    ("alphabeta", SOFT),
    ("alphabeta", SOFT, STRICT, LAST_TIE, REVERSED),
    ("alphabeta", SOFT, SHUFFLED),
    ("alphabeta", HARD),
    ("alphabeta", HARD, ("v >= beta", "v > beta"), ("v <= alpha", "v < alpha")),
    ("alphabeta", HARD, ("v >= beta", "v > beta")),
    ("alphabeta", TABLE),
    (
        "alphabeta",
        wrapped(
            NEGAMAX, "v, m = inner(game, state)\n    return -v if game.to_move(state) else v, m"
        ),
    ),
    ("negamax", NEGAMAX),
    ("negamax", NEGAMAX, NO_CUTS, ("value > best", "value >= best")),
    ("expectimax", DICE),
    ("expectimax", DICE, LAST_TIE, (AVERAGE, "np.dot(*zip(*pairs[::-1]))")),
    ("expectimax", DICE, (AVERAGE, "sum(Fraction(p) * Fraction(v) for p, v in pairs)")),
    ("maxn", VECTORS),
    ("maxn", VECTORS, ("] > best", "] >= best"), ("tuple(", "list(")),
    ("maxn", VECTORS, SHUFFLED, (RETURN, "    return np.array(best), move")),
]

WRONG = [
    ("minimax", "missing-return", wrapped(ONE, "print(inner(game, state))")),
    ("minimax", "missing-return", ONE, (RETURN, "")),
    ("minimax", "value-only", wrapped(ONE, "return inner(game, state)[0]")),
    ("minimax", "value-only", ONE, (LEAF + ", None", LEAF)),
    ("minimax", "move-only", wrapped(PAIR, "return inner(game, state)[1]")),
    ("minimax", "pair-reversed", wrapped(STACK, "return inner(game, state)[::-1]")),
    ("minimax", "pair-used-as-value", ONE, ("value, reply =", "value =")),
    ("minimax", "utility-before-the-end", ONE, ("game.is_terminal", "not game.is_terminal")),
    ("minimax", "none-used-as-value", ONE, ("value, reply =", "reply, value =")),
    ("minimax", "nothing-to-choose-from", LISTS, ("max(scores)", "max(scores[1:1])")),
    ("expectimax", "chances-at-a-players-turn", ONE, ("game.actions(", "game.chances(")),
    ("minimax", "no-base-case", ONE, ("game.is_terminal(state)", "False")),
    ("minimax", "plays-on-after-win", ONE, ("game.is_terminal(state)", "not game.actions(state)")),
    (
        "minimax",
        "finished-root",
        LISTS,
        ("if game.is_terminal(state): return value(game, state), None", ""),
    ),
    (
        "minimax",
        "finished-root",
        HARD,
        ("if game.is_terminal(state): return game.utility(state, MAX), None", ""),
    ),
    ("minimax", "ignores-state", wrapped(ONE, "return inner(game, game.initial)")),
    (
        "minimax",
        "state-overwritten",
        ONE,
        ("game.result(state, action)", "state := game.result(state, action)"),
    ),
    (
        "minimax",
        "fixed-depth",
        ONE,
        ("state):\n    if", "state, d=0):\n    if"),
        ("action))", "action), d + 1)"),
        ("    maximising =", "    if d == 9: return 0, None\n    maximising ="),
    ),
    ("minimax", "max-min-swapped", ONE, ("== MAX", "== MIN")),
    ("minimax", "max-min-swapped", PAIR, ("player == MAX", "player != MAX")),
    ("alphabeta", "max-min-swapped", SOFT, ("== MAX", "== MIN"), REVERSED),
    ("minimax", "same-side-twice", PAIR, ("a2 = min_value", "a2 = max_value")),
    ("minimax", "same-side-twice", PAIR, ("a2 = max_value", "a2 = min_value")),
    ("minimax", "same-side-twice", LISTS, ("return min(values)", "return max(values)")),
    ("minimax", "same-side-twice", ONE, ("game.to_move(state) == MAX", "True")),
    ("minimax", "root-assumed-max", PAIR, ("player == MAX", "True")),
    ("minimax", "leaf-for-mover", METHOD, ("state, MAX", "state, game.to_move(state)")),
    ("minimax", "leaf-for-root-player", PAIR, ("(s, MAX)", "(s, player)")),
    ("minimax", "leaf-for-min", LISTS, ("state, 0", "state, 1")),
    ("minimax", "value-for-mover", NEGAMAX),
    (
        "minimax",
        "wrong-negation",
        ONE,
        ("        if value", "        value = -value\n        if value"),
    ),
    ("minimax", "best-starts-at-zero", ONE, (START, "0"), LAST_TIE),
    ("minimax", "best-starts-at-zero", PAIR, ("-inf", "0")),
    ("alphabeta", "best-starts-at-zero", SOFT, (START, "0")),
    ("minimax", "no-move-when-all-lose", ONE, (START, "(-1 if maximising else 1)")),
    ("minimax", "finite-infinity", PAIR, ("-inf", "-2"), ("+inf", "2")),
    ("minimax", "finite-infinity", PAIR, ("-inf", "-999"), ("+inf", "1000")),
    ("minimax", "finite-infinity", ONE, (START, "(-1e6 if maximising else 1e6)")),
    ("alphabeta", "finite-infinity", SOFT, ("=-inf, beta=inf", "=-1000, beta=1000")),
    ("minimax", "wrong-infinity", ONE, (START, "-inf")),
    (
        "minimax",
        "zero-is-false",
        ONE,
        (START, "None"),
        (
            "if value > best if maximising else value < best",
            "if not best or (value > best if maximising else value < best)",
        ),
    ),
    ("minimax", "return-inside-loop", ONE, (RETURN, "    " + RETURN), SHUFFLED),
    ("minimax", "return-inside-loop", PAIR, ("v2 < v: v, move = v2, a", "v2 < v: return v2, a")),
    ("minimax", "last-child-wins", ONE, (RETURN, "    return value, move")),
    ("minimax", "last-child-wins", ONE, (RETURN, "    return value, action"), REVERSED),
    (
        "minimax",
        "last-child-wins",
        ONE,
        ("best, move = value, action", "move = action"),
        (RETURN, "    return value, move"),
    ),
    (
        "minimax",
        "last-child-wins",
        STACK,
        ("= known[after[a]][0], a", "= known[[*after.values()][-1]][0], a"),
    ),
    ("minimax", "move-skipped", ONE, ("game.actions(state)", "game.actions(state)[1:]")),
    (
        "minimax",
        "needed-branch-skipped",
        ONE,
        (RETURN, "        if best == (1 if maximising else -1): break\n" + RETURN),
    ),
    ("minimax", "move-not-kept", ONE, ("best, move = value, action", "best = value")),
    ("minimax", "move-not-kept", PAIR, ("v2 < v: v, move = v2, a", "v2 < v: v = v2")),
    ("minimax", "last-move-returned", ONE, (RETURN, "    return best, action")),
    ("minimax", "worst-move", LISTS, ("scores.index(top)", "scores.index(max(scores))")),
    ("minimax", "move-not-kept", ONE, ("= value, action", "= value, reply")),
    ("minimax", "move-never-set", PAIR, ("v, move = -inf, None", "v = 0")),
    (
        "minimax",
        "childs-move-returned",
        ONE,
        ("= value, action", "= value, action if reply is None else reply"),
    ),
    ("minimax", "childs-move-returned", ONE, ("value, reply =", "value, move =")),
    (
        "minimax",
        "move-not-an-action",
        ONE,
        ("= value, action", "= value, game.result(state, action)"),
    ),
    ("minimax", "move-not-an-action", LISTS, ("moves[scores.index(top)]", "scores.index(top)")),
    (
        "minimax",
        "state-kept-between-calls",
        LISTS,
        ("search(game, state)", "search(game, state, seen=[])"),
        ("    top =", "    seen += scores\n    top ="),
        ("max(scores)", "max(seen)"),
        ("scores.index(top)", "scores.index(max(scores))"),
    ),
    ("minimax", "cache-keyed-wrongly", remembering("str(state)")),
    (
        "minimax",
        "cache-keyed-wrongly",
        wrapped(ONE, "memo.clear()\n    return inner(game, state)") + "memo = {}",
        (
            "    best, move = (",
            "    if maximising in memo: return memo[maximising]\n    best, move = (",
        ),
        (RETURN, "    memo[maximising] = best, move\n" + RETURN),
    ),
    ("minimax", "best-never-updated", ONE, ("best, move = value, action", "move = action")),
    (
        "maxn",
        "move-never-set",
        VECTORS,
        ("best is None or ", ""),
        ("best[player]", "(best[player] if best else 0)"),
    ),
    (
        "minimax",
        "repeated-state-skipped",
        wrapped(ONE, "seen.clear()\n    return inner(game, state)") + "seen = set()",
        (
            "        value, reply",
            "        if game.result(state, action) in seen: continue\n"
            "        seen.add(game.result(state, action))\n        value, reply",
        ),
    ),
    ("alphabeta", "no-pruning", ONE),
    ("alphabeta", "no-pruning", remembering("state")),
    ("alphabeta", "bounds-not-passed-down", SOFT, ("), alpha, beta)", "))")),
    ("alphabeta", "no-pruning", SOFT, ("break", "continue")),
    (
        "alphabeta",
        "one-sided-pruning",
        HARD,
        ("beta = min(beta, v)\n    return beta", "worst = min(worst, v)\n    return worst"),
        ("def low(game, s, alpha, beta)", "def low(game, s, alpha, beta, worst=inf)"),
    ),
    (
        "alphabeta",
        "bounds-swapped",
        HARD,
        ("def low(game, s, alpha, beta)", "def low(game, s, beta, alpha)"),
        ("alpha", "lo"),
        ("beta", "hi"),
    ),
    (
        "alphabeta",
        "bounds-shared",
        SHARED_BOUNDS,
        (RETURN, "    return alpha if maximising else beta, move"),
    ),
    ("minimax", "moves-compared", METHOD, ("(pairs)", "(pairs, key=lambda pair: pair[1])")),
    ("expectimax", "chance-as-player", DICE, (AVERAGE, "min(p * v for p, v in pairs)")),
    ("maxn", "wrong-vector", VECTORS, ("range(game.players)", "range(3)")),
    (
        "alphabeta",
        "root-never-raises-alpha",
        HARD,
        ("-inf if best is None else best", "-inf"),
        ("inf if best is None else best", "inf"),
    ),
    ("alphabeta", "no-pruning", SOFT, ("beta = min(beta, best)", "pass")),
    ("alphabeta", "bound-moves-the-wrong-way", FLAG, ("max(alpha", "min(alpha")),
    ("alphabeta", "bound-moves-the-wrong-way", FLAG, ("min(beta", "max(beta")),
    ("alphabeta", "one-sided-pruning", HARD, ("if v <= alpha: return alpha", "pass")),
    (
        "alphabeta",
        "one-sided-pruning",
        SOFT,
        ("if alpha >= beta", "if maximising and alpha >= beta"),
        REVERSED,
    ),
    (
        "alphabeta",
        "bounds-not-passed-down",
        SOFT,
        ("), alpha, beta)", "), *((alpha, inf) if maximising else (-inf, beta)))"),
    ),
    (
        "alphabeta",
        "bounds-not-passed-down",
        SOFT,
        ("max(alpha, best)", "best"),
        ("min(beta, best)", "best"),
        STRICT,
    ),
    ("alphabeta", "bounds-shared", SHARED_BOUNDS),
    ("alphabeta", "bounds-swapped", SOFT, ("), alpha, beta)", "), beta, alpha)")),
    ("alphabeta", "bounds-swapped", HARD, ("(s, a), alpha, beta)", "(s, a), beta, alpha)")),
    (
        "alphabeta",
        "bounds-swapped",
        SOFT,
        ("alpha = max(alpha,", "beta = min(beta,"),
        ("else: beta = min(beta,", "else: alpha = max(alpha,"),
    ),
    ("alphabeta", "bound-taken-for-tie", SOFT, LAST_TIE),
    (
        "alphabeta",
        "bound-taken-for-tie",
        HARD,
        ("v > best", "v >= best"),
        ("v < best", "v <= best"),
    ),
    (
        "alphabeta",
        "bound-cached-as-exact",
        TABLE,
        ("(value if value > alpha else low), (value if value < beta else high)", "value, value"),
    ),
    ("alphabeta", "bound-cached-as-exact", TABLE, ("(value if value > alpha else low)", "value")),
    ("negamax", "negamax-leaf-sign", NEGAMAX, ("game.to_move(state)", "MAX")),
    (
        "negamax",
        "negamax-leaf-sign",
        NEGAMAX,
        ("game.to_move(state)", "1 - game.to_move(state)"),
        NO_CUTS,
    ),
    ("negamax", "negamax-window", NEGAMAX, ("-beta, -alpha", "-alpha, -beta")),
    ("negamax", "negamax-window", NEGAMAX, ("-beta, -alpha", "-beta, alpha")),
    ("negamax", "wrong-negation", NEGAMAX, ("-search", "search"), NO_CUTS),
    ("negamax", "pair-used-as-value", NEGAMAX, (")[0]", ")")),
    ("negamax", "value-for-max", ONE),
    ("negamax", "best-starts-at-zero", NEGAMAX, ("move = -inf", "move = 0")),
    ("expectimax", "assumes-alternation", DICE, *BY_DEPTH),
    ("expectimax", "chance-as-player", ONE),
    ("expectimax", "chance-as-player", DICE, (AVERAGE, "max(v for p, v in pairs)")),
    ("expectimax", "chance-unweighted", DICE, (AVERAGE, "np.mean([v for p, v in pairs])")),
    ("expectimax", "chance-divided-twice", DICE, (AVERAGE, AVERAGE + " / len(pairs)")),
    ("expectimax", "chance-one-outcome", DICE, (AVERAGE, "pairs[-1][0] * pairs[-1][1]")),
    (
        "expectimax",
        "chance-sampled",
        DICE,
        (AVERAGE, "rng.choices(pairs, [p for p, v in pairs])[0][1]"),
    ),
    ("expectimax", "move-at-chance-node", DICE, (AVERAGE + ", None", AVERAGE + ", 0")),
    (
        "expectimax",
        "min-averaged",
        LISTS,
        ("min(values)", "np.mean(values)"),
        ("min(scores)", "np.mean(scores)"),
        ("scores.index(top)", "scores.index(max(scores))"),
    ),
    ("maxn", "one-players-payoff", VECTORS, (BETTER, "vector[0] >= best[0]")),
    ("maxn", "one-players-payoff", VECTORS, (BETTER, "vector > best")),
    ("maxn", "other-players-payoff", VECTORS, ("[player]", "[player - 1]")),
    (
        "maxn",
        "vector-parts-mixed",
        VECTORS,
        (
            "            best, move = vector, action",
            "            move = action\n        best = tuple(map(max, vector, best or vector))",
        ),
    ),
    ("alphabeta", "best-starts-at-zero", SOFT, ("alpha=-inf", "alpha=0")),
    (
        "alphabeta",
        "bounds-shared",
        SHARED_BOUNDS,
        ("        if alpha >= beta: break\n", ""),
        (
            "if maximising: a",
            "if best > beta if maximising else best < alpha: break\n        if maximising: a",
        ),
    ),
    (
        "minimax",
        "move-skipped",
        ONE,
        ("game.actions(state)", "game.actions(state)[:-1] or game.actions(state)"),
    ),
    ("maxn", "total-payoff", VECTORS, (BETTER, "sum(vector) > sum(best)")),
    ("maxn", "players-minimise", VECTORS, ("] > best", "] < best")),
    ("maxn", "root-assumed-max", VECTORS, ("game.to_move(state)", "depth % game.players")),
    (
        "maxn",
        "assumes-alternation",
        VECTORS,
        ("game.to_move(state)", "(game.to_move(game.initial) + depth) % game.players"),
    ),
    ("maxn", "wrong-vector", wrapped(VECTORS, "v, m = inner(game, state)\n    return v[0], m")),
    ("maxn", "return-inside-loop", VECTORS, (RETURN, "    " + RETURN)),
    ("maxn", "last-move-returned", VECTORS, (RETURN, "    return best, action")),
    ("maxn", "best-starts-at-zero", VECTORS, ("None, None", "[0] * game.players, None")),
    ("maxn", "finite-infinity", VECTORS, ("None, None", "[-1000] * game.players, None")),
    # Mistakes that we have no name for must fail, and must not be given another's name.
    ("minimax", None, ONE, (LEAF, f"int({LEAF})")),
    ("minimax", None, ONE, (LEAF, f"abs({LEAF})")),
    ("minimax", None, ONE, (RETURN, "    return 0.99 * best, move")),
    ("minimax", None, ONE, (RETURN, "    return best, rng.choice(game.actions(state))")),
    ("minimax", None, ONE, ("= value, action", "= value, action or None")),
    ("minimax", None, "def search(game, state): return 0, None"),
    ("minimax", None, "def search(game, state): return 'a1', {}"),
    ("minimax", None, "def search(game, state): return math.nan, game.actions(state)"),
    ("minimax", None, "def search(game, state): return np.zeros((3, 3)), np.zeros(2)"),
    ("alphabeta", None, SOFT, (RETURN, "    return best, rng.choice(game.actions(state))")),
    ("expectimax", None, DICE, (AVERAGE, f"round({AVERAGE}, 1)")),
    ("maxn", None, "def search(game, state): return 'abc', {}"),
]


def program(source, *edits):
    for old, new in edits:
        assert old in source
        source = source.replace(old, new)
    source = PRELUDE + source
    linecache.cache["<cell>"] = len(source), None, source.splitlines(keepends=True), "<cell>"
    names = {"__name__": "cell"}
    exec(compile(source, "<cell>", "exec"), names)
    return names["search"]


def verdict_on(id, *answer):
    return getattr(searches, id.upper()).diagnose(program(*answer))


@pytest.mark.parametrize("row", RIGHT, ids=lambda row: row[0])
def test_a_right_answer_passes(row):
    verdict = verdict_on(*row)
    assert (verdict.status, verdict.borrowed) == ("passed", False), verdict.message


@pytest.mark.parametrize("row", WRONG, ids=lambda row: f"{row[0]}-{row[1]}-")
def test_a_wrong_answer_fails_and_its_mistake_is_named(row):
    id, mistake, *answer = row
    verdict = verdict_on(id, *answer)
    assert (verdict.status, verdict.mistake) == ("wrong", mistake), verdict.message
    assert "<svg" in verdict.picture.svg


def test_every_mistake_is_planted_somewhere():
    exercises = [getattr(searches, id.upper()) for id in {row[0] for row in WRONG}]
    listed = {mistake.id for exercise in exercises for mistake in exercise.mistakes}
    assert listed == {row[1] for row in WRONG} - {None}


@pytest.mark.parametrize(
    "row",
    [
        ("minimax", ONE, (LEAF, "game.utility(state, 2)")),  # not wrong-vector
        ("minimax", LISTS, ("min(values)", "np.mean(values)"), ("min(scores)", "np.mean(scores)"),
         ("scores.index(top)", "0")),  # not min-averaged
        ("minimax", SOFT, LAST_TIE),  # not bound-taken-for-tie
        ("maxn", VECTORS, ("None, None", "-inf, None")),  # not value-only
        ("maxn", VECTORS, ("None, None", "-inf, None"), (BETTER, "vector > best")),  # not a pair
    ],
)  # fmt: skip
def test_a_mistake_of_another_exercise_is_not_named(row):
    verdict = verdict_on(*row)
    assert (verdict.status, verdict.mistake) == ("wrong", None), verdict.message


@pytest.mark.parametrize("id", ["minimax", "alphabeta", "expectimax", "maxn"])
def test_the_packages_own_search_passes_as_borrowed(id):
    verdict = minimax_lessons.diagnose(id, getattr(minimax_lessons, id))
    assert (verdict.status, verdict.borrowed) == ("passed", True)


@pytest.mark.parametrize(
    "blank", [..., program("def search(game, state): raise NotImplementedError")]
)
def test_a_blank_is_not_attempted(blank):
    assert searches.MINIMAX.diagnose(blank).status == "not attempted"


def test_endless_recursion_is_explained():
    verdict = verdict_on("minimax", ONE, ("game.result(state, action)", "state"))
    assert verdict.mistake == "endless-recursion"


def test_an_endless_loop_is_stopped():
    verdict = verdict_on("minimax", STACK, ("known[stack.pop()] = game", "known[s] = game"))
    assert verdict.mistake == "endless-loop"


def test_an_exception_shows_the_students_line_and_the_input():
    verdict = verdict_on("minimax", ONE, ("game.result(state, action)", "game.result(state, 5)"))
    assert "`value, reply = search(game, game.result(state, 5))`" in verdict.message
    assert "`GameTree([3, 7])`" in verdict.message


def test_a_search_can_be_traced_after_it_has_been_checked():
    answer = program(ONE, ("== MAX", "== MIN"))
    searches.MINIMAX.diagnose(answer)
    searches.ALPHABETA.diagnose(answer)
    assert trace(answer, GameTree([[3, 4], [1, 9]])).value == 4


def test_a_cache_from_the_last_check_does_not_pass_for_pruning():
    answer = program(remembering("state"))
    assert searches.MINIMAX.diagnose(answer).status == "passed"
    assert searches.ALPHABETA.diagnose(answer).mistake == "no-pruning"


def test_the_failure_shown_is_small_and_has_yours_beside_expected():
    verdict = verdict_on("minimax", ONE, ("== MAX", "== MIN"))
    assert verdict.summary == "It goes wrong on `GameTree([3, 7])`."
    assert (verdict.yours, verdict.expected) == (
        "`(3, 0)`; action 0 is the branch labelled a1",
        "`(7, 1)`; action 1 is the branch labelled a2",
    )


def test_a_failure_on_a_random_tree_is_shrunk():
    verdict = verdict_on("minimax", ONE, (LEAF, f"int({LEAF})"))
    assert len(re.findall(r"\[|[\d.]*\d", verdict.summary)) == 3  # nodes


def test_shrinking_keeps_a_shared_state_shared():
    shared = [1, 2]
    texts = [case.text for case in TreeCase(Stage.SHARED, [[1, shared, 0], [shared]]).smaller()]
    assert "`GameTree([[1, s1 := [1, 2]], [s1]])`" in texts


def test_every_shape_of_small_tree_is_made():
    assert [len(list(shapes(nodes))) for nodes in range(1, 7)] == [1, 1, 2, 5, 14, 42]


def test_the_tree_in_a_message_can_be_pasted():
    names = {"GameTree": GameTree, "Node": Node, "MAX": MAX, "MIN": MIN}
    for case in cases(Stage.REPEATED_TURNS, Stage.CHANCE):
        if isinstance(case, TreeCase) and case.stage is not Stage.PLAIN:
            assert eval(case.text.split("`")[1], names) == case.game


def test_the_reference_agrees_with_an_independent_search():
    independent = program(LISTS)
    for case in cases():
        assert minimax(case.game, case.state) == independent(case.game, case.state)
