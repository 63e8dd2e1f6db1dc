"""The pseudocode shown beside a search. Each line may carry the key of the steps that mark it."""

Listing = list[tuple[str, str]]

LEAF = ("leaf", "  if the game is over: return UTILITY(state, MAX)")


def _side(side: str, name: str, pruning: bool = False) -> Listing:
    """MAX-VALUE or MIN-VALUE. They are mirror images, so one function writes both."""
    worst, beats, bound = ("−∞", ">", "α") if side == "max" else ("+∞", "<", "β")
    window = ", α, β" if pruning else ""
    cut = [
        (f"{side} update", f"    {bound} ← {side}({bound}, best)"),
        (f"{side} cut", "    if α ≥ β: stop the loop"),
    ]
    return [
        ("", f"{side.upper()}-VALUE(state{window}):"),
        (f"{side} enter", f"  best ← {worst}"),
        ("", "  for each action:"),
        ("", f"    v ← {name}(RESULT(state, action){window})"),
        (f"{side} update", f"    if v {beats} best: best, move ← v, action"),
        *(cut if pruning else []),
        (f"{side} return", "  return best, move"),
    ]


def _two_sided(name: str, pruning: bool = False, dice: bool = False) -> Listing:
    state = "state, α, β" if pruning else "state"
    return [
        ("", f"{name}({state}):"),
        LEAF,
        *[("", "  if chance moves: return CHANCE-VALUE(state)")] * dice,
        ("", f"  if MAX moves: return MAX-VALUE({state})"),
        ("", f"  if MIN moves: return MIN-VALUE({state})"),
        *_side("max", name, pruning),
        *_side("min", name, pruning),
        *(_chance(name) if dice else []),
    ]


def _chance(name: str) -> Listing:
    return [
        ("", "CHANCE-VALUE(state):"),
        ("chance enter", "  sum ← 0"),
        ("", "  for each outcome, with probability p:"),
        ("", f"    v ← {name}(RESULT(state, outcome))"),
        ("chance update", "    sum ← sum + p × v"),
        ("chance return", "  return sum"),
    ]


NEGAMAX: Listing = [
    ("", "NEGAMAX(state):"),
    LEAF,
    ("enter", "  sign ← +1 if MAX moves, −1 if MIN moves"),
    ("enter", "  best ← −∞"),
    ("", "  for each action:"),
    ("update", "    score ← sign × NEGAMAX(RESULT(state, action))"),
    ("update", "    if score > best: best, move ← score, action"),
    ("return", "  return sign × best, move"),
]

MAXN: Listing = [
    ("", "MAX-N(state):"),
    ("leaf", "  if the game is over: return every UTILITY"),
    ("", "  if chance moves: return CHANCE-VALUE(state)"),
    ("enter", "  p ← TO-MOVE(state); best ← nothing yet"),
    ("", "  for each action:"),
    ("", "    v ← MAX-N(RESULT(state, action))"),
    ("update", "    if v[p] > best[p]: best, move ← v, action"),
    ("return", "  return best, move"),
]

MCTS: Listing = [
    ("start", "MCTS(state):"),
    ("", "  repeat for each simulation:"),
    ("select", "    SELECT: go down by highest UCB score"),
    ("expand", "    EXPAND: add one untried move"),
    ("playout", "    PLAYOUT: play at random to the end"),
    ("back up", "    BACK UP: update every node on the path"),
    ("return", "  return the most visited move"),
    ("", "UCB(move):"),
    ("select", "  mover's mean + c × √(ln N / n)"),
]


def listing(algorithm: str, dice: bool, strict: bool, right_to_left: bool) -> Listing:
    """The pseudocode of one of our searches. `dice` says whether the tree has chance nodes."""
    lines = {
        "minimax": _two_sided("MINIMAX"),
        "alphabeta": _two_sided("ALPHA-BETA", pruning=True),
        "expectimax": _two_sided("EXPECTIMAX", dice=True),
        "negamax": NEGAMAX,
        "maxn": MAXN + _chance("MAX-N") if dice else MAXN[:2] + MAXN[3:],
        "mcts": MCTS,
    }.get(algorithm, [])
    if strict:
        lines = [(key, line.replace("α ≥ β", "α > β")) for key, line in lines]
    if right_to_left:
        for loop in "each action", "each outcome":
            lines = [(key, line.replace(loop, f"{loop}, right to left")) for key, line in lines]
    return lines
