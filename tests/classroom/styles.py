"""Model-written notebooks in many styles, each with the statuses that it was written to show."""

import re
from functools import cache
from textwrap import dedent, indent

from tests.classroom.handins import RIGHT, SWAPPED, as_colab_saves_it, code, notebook

STYLES = {}  # name: (notebook, {exercise: status})


@cache
def blank_cells():
    """The blank lessons' cells by id. The first code cell of lesson 03 is "imports-03"."""
    cells = {}
    for lesson in "00", "01", "02", "03", "04", "07":
        own = [c for c in notebook(lesson, solved=False)["cells"] if c["cell_type"] == "code"]
        cells |= {cell["id"]: cell for cell in own} | {f"imports-{lesson}": own[0]}
    return cells


def small(text):
    """A notebook from text in which a line "--- ID" starts a cell.

    With no id, it is a cell that the student added. With an id, it is that cell of a lesson,
    and any text under the line replaces the cell's source.
    """
    parts = re.split(r"^---(.*)\n", dedent(text), flags=re.MULTILINE)[1:]
    cells = []
    for heading, source in zip(parts[::2], parts[1::2], strict=True):
        id, source = heading.strip(), source.strip("\n")
        if id:
            cells.append(blank_cells()[id] | ({"source": source} if source else {}))
        else:
            cells.append(code(source) | {"id": f"added-{len(cells)}", "execution_count": None})
    return notebook(solved=False) | {"cells": cells}


def style(name, book, *, colab=False, passed="", wrong="", blank="", error=""):
    book = small(book) if isinstance(book, str) else book
    groups = {"passed": passed, "wrong": wrong, "not attempted": blank, "error": error}
    meant = {id: status for status, ids in groups.items() for id in ids.split()}
    STYLES[name] = as_colab_saves_it(book) if colab else book, meant


def inset(source):
    """Source that fits into one of the indented texts below."""
    return indent(source, "    ").strip()


# Mutation

style(
    "total-in-a-loop",
    """
    --- imports-02
    ---
    total = 0
    for step in range(1, 4): total += step + 1
    --- answer-tipping-point
    tipping_point = total
    --- check-tipping-point
    --- answer-back-up-values
    --- check-back-up-values
    """,
    passed="tipping-point",
    blank="back-up-values",
)

style(
    "list-filled-by-a-helper",
    """
    --- imports-03
    ---
    NODES = []
    def fill(nodes):
        nodes.extend("ABFI")
    ---
    fill(NODES)
    --- answer-call-stack
    stack_at_i = NODES
    --- check-call-stack
    """,
    passed="call-stack",
)

style(
    "rows-added-to-a-global",
    """
    --- imports-04
    ---
    LINES = []
    def add_line(squares):
        LINES.append(list(squares))
    ---
    for i in range(3):
        add_line((i, j) for j in range(3))
        add_line((j, i) for j in range(3))
    add_line((i, i) for i in range(3))
    add_line((i, 2 - i) for i in range(3))
    --- answer-tictactoe-terminal
    def check_terminal(grid):
        words = {"".join(grid[r][c] for r, c in line) for line in LINES}
        if words & {"XXX", "OOO"}:
            return 1 if "XXX" in words else -1
        return None if any(" " in row for row in grid) else 0
    --- check-tictactoe-terminal
    """,
    passed="tictactoe-terminal",
)

style(
    "popped-before-the-check",
    """
    --- imports-03
    --- answer-call-stack
    stack_at_i = ["A", "B", "F", "I"]
    ---
    print(stack_at_i.pop())
    --- check-call-stack
    --- answer-return-order
    return_order = list("EHIFBCGDA")
    --- check-return-order
    ---
    while return_order:
        print(return_order.pop(0))
    """,
    wrong="call-stack",
    passed="return-order",
)

style(
    "changed-through-an-alias",
    """
    --- imports-03
    --- answer-return-order
    return_order = list("EHIFBCGDA")
    ---
    tidy = return_order
    tidy.sort()
    --- check-return-order
    --- answer-call-stack
    stack_at_i = []
    push = stack_at_i.append
    ---
    [push(node) for node in "ABFI"];
    --- check-call-stack
    """,
    wrong="return-order",
    passed="call-stack",
)

style(
    "default-argument-remembers",
    """
    --- imports-03
    ---
    def enter(node, stack=[]):
        stack.append(node)
        return stack
    ---
    enter("A"); enter("B")
    ---
    enter("F")
    --- answer-call-stack
    stack_at_i = enter("I")
    --- check-call-stack
    """,
    passed="call-stack",
)

style(
    "trial-call-spoils-a-default",
    """
    --- imports-03
    ---
    def path(letters, found=[]):
        found += letters
        return found
    ---
    path("AB")  # try it
    --- answer-call-stack
    stack_at_i = path("ABFI")
    --- check-call-stack
    """,
    wrong="call-stack",
)

style(
    "answer-set-with-global",
    """
    --- imports-02
    --- answer-tipping-point
    ---
    def solve():
        global tipping_point
        tipping_point = 9
    ---
    solve()
    --- check-tipping-point
    """,
    passed="tipping-point",
)

style(
    "dictionary-filled-in-steps",
    """
    --- imports-02
    --- answer-back-up-values
    backed_up = {}
    ---
    for node, leaves in zip("BCD", [[7, -2, 15], [6, 4], [1, 9, 3]]):
        backed_up[node] = min(leaves)
    ---
    backed_up |= {"A": max(backed_up.values())}
    --- check-back-up-values
    --- answer-min-moves-first
    min_first_line = ["A", "D", "J", "R"]
    ---
    del min_first_line[0]
    --- check-min-moves-first
    """,
    passed="back-up-values",
    wrong="min-moves-first",
)

style(
    "iterator-partly-used",
    """
    --- imports-03
    ---
    letters = iter("ABFI")
    ---
    print("The root is", next(letters))
    --- answer-call-stack
    stack_at_i = list(letters)
    --- check-call-stack
    """,
    wrong="call-stack",
)

style(
    "seeded-in-another-cell",
    """
    --- imports-03
    ---
    import random
    first = random.Random(7).random()
    ---
    random.seed(7)
    --- answer-min-root-bug
    suspect_returns = (-12, 1) if random.random() == first else (3, 0)
    --- check-min-root-bug
    """,
    passed="min-root-bug",
)

style(
    "closure-counts",
    """
    --- imports-02
    ---
    def counter():
        count = 0
        def step():
            nonlocal count
            count += 1
            return count
        return step
    tick = counter()
    ---
    for _ in range(8):
        tick()
    --- answer-tipping-point
    tipping_point = tick()
    --- check-tipping-point
    """,
    passed="tipping-point",
)

style(
    "class-patched-later",
    """
    --- imports-03
    ---
    class Scorer:
        side = MIN
        def score(self, game, state, player):
            return game.utility(state, self.side)
    scorer = Scorer()
    ---
    setattr(Scorer, "side", MAX)
    --- answer-min-root-mend
    score_leaf = scorer.score
    --- check-min-root-mend
    """,
    passed="min-root-mend",
)

# Names

style(
    "helper-redefined-above",
    """
    --- imports-03
    ---
    def worth(game, state):
        return game.utility(state, MAX)
    --- answer-min-root-mend
    def score_leaf(game, state, player):
        return worth(game, state)
    ---
    def worth(game, state):
        return game.utility(state, MIN)
    --- check-min-root-mend
    """,
    wrong="min-root-mend",
)

style(
    "helper-redefined-below",
    """
    --- imports-03
    --- answer-min-root-mend
    def score_leaf(game, state, player):
        return worth(game, state)
    ---
    def worth(game, state):
        return game.utility(state, MAX)
    --- check-min-root-mend
    ---
    worth = 3
    """,
    passed="min-root-mend",
)

style(
    "second-attempt-checked-again",
    f"""
    --- imports-03
    --- answer-minimax
    {inset(SWAPPED)}
    --- check-minimax
    ---
    {inset(RIGHT)}
    ---
    check("minimax", my_minimax)
    """,
    passed="minimax",
)

style(
    "right-answer-replaced",
    f"""
    --- imports-03
    --- answer-minimax
    {inset(RIGHT)}
    ---
    {inset(SWAPPED)}
    --- check-minimax
    --- answer-visited-list
    --- check-visited-list
    """,
    wrong="minimax",
    blank="visited-list",
)

style(
    "answer-above-the-blank-cell",
    """
    --- imports-03
    ---
    stack_at_i = ["A", "B", "F", "I"]
    --- answer-call-stack
    --- check-call-stack
    """,
    blank="call-stack",
)

style(
    "builtin-shadowed-below",
    """
    --- imports-04
    --- answer-tictactoe-turn
    def current_player(grid):
        return "XO"[sum(mark != " " for row in grid for mark in row) % 2]
    --- check-tictactoe-turn
    ---
    sum = 585
    """,
    passed="tictactoe-turn",
)

style(
    "builtin-shadowed-above",
    f"""
    --- imports-03
    ---
    max = 12
    --- answer-minimax
    {inset(RIGHT)}
    --- check-minimax
    """,
    wrong="minimax",
)

style(
    "builtins-shadowed-and-unused",
    """
    --- imports-03
    ---
    list = [1, 2]; str = "x"; id = 4; type = "tree"; len = 3; print = None
    open = True; dict = {}; isinstance = 0; json = "no"; sys = "no"; display = "on"
    --- answer-call-stack
    stack_at_i = [*"ABFI"]
    --- check-call-stack
    --- answer-min-root-bug
    suspect_returns = (3, 0)
    --- check-min-root-bug
    """,
    passed="call-stack",
    wrong="min-root-bug",
)

style(
    "shadow-deleted",
    f"""
    --- imports-03
    ---
    min = 0
    ---
    del min
    --- answer-minimax
    {inset(RIGHT)}
    --- check-minimax
    """,
    passed="minimax",
)

style(
    "answer-deleted-or-misspelt",
    """
    --- imports-03
    --- answer-call-stack
    stack_at_i = ["A", "B", "F", "I"]
    ---
    del stack_at_i
    --- check-call-stack
    --- answer-return-order
    retrun_order = list("EHIFBCGDA")
    --- check-return-order
    --- answer-min-root-bug
    suspect_returns = -12, 1
    --- check-min-root-bug
    """,
    error="call-stack return-order",
    passed="min-root-bug",
)

style(
    "eval-exec-and-globals",
    """
    --- imports-03
    ---
    def for_max(game, state):
        return game.utility(state, MAX)
    deepest_path = "ABFI"
    --- answer-min-root-mend
    def score_leaf(game, state, player):
        return globals()["for_" + "max"](game, state)
    --- check-min-root-mend
    --- answer-call-stack
    stack_at_i = eval("list(deepest_path)")
    --- check-call-stack
    --- answer-min-root-bug
    exec("suspect_returns = (-12, 1)")
    --- check-min-root-bug
    """,
    passed="min-root-mend call-stack min-root-bug",
)

style(
    "loop-variable-takes-the-name",
    """
    --- imports-02
    --- answer-tipping-point
    tipping_point = 9
    ---
    for tipping_point in range(5):
        print(tipping_point)
    --- check-tipping-point
    """,
    wrong="tipping-point",
)

style(
    "walrus-match-and-unpacking",
    """
    --- imports-03
    --- answer-call-stack
    print(stack_at_i := list("ABFI"))
    --- check-call-stack
    --- answer-return-order
    match "start E H I F B C G D A".split():
        case ["start", *return_order]:
            pass
    --- check-return-order
    --- answer-min-root-bug
    unused, suspect_returns = 0, (12, 1)
    --- check-min-root-bug
    """,
    passed="call-stack return-order",
    wrong="min-root-bug",
)

style(
    "decorators",
    """
    --- imports-03
    ---
    from functools import wraps
    SCORERS = {}
    def register(function):
        SCORERS[function.__name__] = function
        return function
    def negated(function):
        @wraps(function)
        def wrapper(*args):
            return -function(*args)
        return wrapper
    ---
    @register
    @negated
    def zero_sum(game, state):
        return -game.utility(state, MAX)
    --- answer-min-root-mend
    def score_leaf(game, state, player):
        return SCORERS["zero_sum"](game, state)
    --- check-min-root-mend
    """,
    passed="min-root-mend",
)

style(
    "future-import-and-dataclass",
    """
    --- imports-03
    ---
    from __future__ import annotations
    from dataclasses import dataclass, field
    @dataclass
    class Stack:
        nodes: list[Node] = field(default_factory=list)
    --- answer-min-root-mend
    def score_leaf(game: Game, state: State, player: Player) -> float:
        return game.utility(state, MAX)
    --- check-min-root-mend
    --- answer-call-stack
    stack_at_i: list[Node] = Stack(list("ABF")).nodes
    --- check-call-stack
    """,
    passed="min-root-mend",
    wrong="call-stack",
)

# Magics and other things that only IPython runs

style(
    "timed-cells",
    f"""
    --- imports-03
    --- answer-minimax
    %%time
    {inset(RIGHT)}
    --- check-minimax
    --- answer-call-stack
    %time stack_at_i = list("ABFI")
    --- check-call-stack
    --- answer-min-root-bug
    suspect_returns = %time (3, 0)
    --- check-min-root-bug
    """,
    passed="minimax call-stack",
    wrong="min-root-bug",
)

style(
    "timeit-changes-and-forgets",
    """
    --- imports-03
    --- answer-call-stack
    stack_at_i = ["A", "B", "F"]
    %timeit -n1 -r1 stack_at_i.append("I")
    --- check-call-stack
    --- answer-return-order
    ---
    %%timeit -n1 -r1
    return_order = list("EHIFBCGDA")
    --- check-return-order
    """,
    passed="call-stack",
    blank="return-order",
)

style(
    "captured-output",
    """
    --- imports-03
    ---
    %%capture printed
    for node in "EHIFBCGDA":
        print(node)
    --- answer-return-order
    return_order = printed.stdout.split()
    --- check-return-order
    --- answer-call-stack
    %%capture
    stack_at_i = ["I", "F", "B"]
    --- check-call-stack
    """,
    passed="return-order",
    wrong="call-stack",
)

style(
    "module-written-and-imported",
    f"""
    --- imports-03
    ---
    %%writefile my_search.py
    from minimax_lessons import MAX
    {inset(RIGHT)}
    --- answer-minimax
    from my_search import *
    --- check-minimax
    """,
    passed="minimax",
)

style(
    "script-written-and-run",
    """
    --- imports-03
    ---
    %%writefile answers.py
    stack_at_i = ["A", "B", "F", "I"]
    suspect_returns = (3, 0)
    ---
    %run answers.py
    --- check-call-stack
    --- check-min-root-bug
    """,
    passed="call-stack",
    wrong="min-root-bug",
)

style(
    "data-in-a-file",
    """
    --- imports-03
    ---
    with open("order.txt", "w") as file:
        file.write("E H I F B C G D A")
    --- answer-return-order
    from pathlib import Path
    return_order = Path("order.txt").read_text().split()
    --- check-return-order
    """,
    passed="return-order",
)

style(
    "help-and-shell-lines",
    """
    --- imports-03
    --- answer-call-stack
    !echo starting
    stack_at_i = ["A", "B", "F", "I"]
    %who
    stack_at_i?
    ---
    for attempt in range(2):
        !echo again
    --- answer-min-root-bug
    if True:
        !echo inside a block
        suspect_returns = (-12, 1)
    --- check-call-stack
    --- check-min-root-bug
    """,
    passed="call-stack min-root-bug",
)

style(
    "reset-in-the-middle",
    """
    --- imports-03
    --- answer-call-stack
    stack_at_i = ["A", "B", "F", "I"]
    --- check-call-stack
    --- answer-return-order
    return_order = list("EHIFBCGDA")
    ---
    %reset -f
    ---
    from minimax_lessons import check
    --- check-return-order
    --- answer-min-root-bug
    suspect_returns = (-12, 1)
    --- check-min-root-bug
    """,
    passed="call-stack min-root-bug",
    error="return-order",
)

style(
    "last-result-as-underscore",
    """
    --- imports-03
    ---
    list("ABFI")
    --- answer-call-stack
    stack_at_i = _
    --- check-call-stack
    ---
    (-12, 1)
    ---
    (3, 0);
    --- answer-min-root-bug
    suspect_returns = _
    --- check-min-root-bug
    """,
    passed="call-stack min-root-bug",
)

style(
    "top-level-await",
    """
    --- imports-03
    ---
    import asyncio
    async def think():
        await asyncio.sleep(0)
        return -12, 1
    --- answer-min-root-bug
    suspect_returns = await think()
    --- check-min-root-bug
    """,
    passed="min-root-bug",
)

style(
    "pasted-with-prompts-or-indented",
    """
    --- imports-03
    --- answer-call-stack
    >>> stack_at_i = ["A", "B",
    ...               "F", "I"]
    --- check-call-stack
    --- answer-min-root-bug
        value = -12
        suspect_returns = (value, 1)
    --- check-min-root-bug
    """,
    passed="call-stack min-root-bug",
)

# Text that looks like something else

style(
    "strings-that-look-like-magics",
    r'''
    --- imports-03
    ---
    NOTES = """
    !A
    %B
    ?F
    !I
    """
    --- answer-call-stack
    stack_at_i = [line[1] for line in NOTES.split()]
    --- check-call-stack
    --- answer-min-root-bug
    move = (7
            % 2)
    same = (move
            != 0)
    suspect_returns = -12, \
        move if same else 0
    --- check-min-root-bug
    ''',
    passed="call-stack min-root-bug",
)

style(
    "semicolons-and-accents",
    """
    --- imports-03
    --- answer-call-stack
    début = "é→"; stack_at_i = ["A"]; stack_at_i += "BF"; stack_at_i.append("I");  # 完了
    --- check-call-stack
    --- answer-min-root-bug
    α, β = -12, 1; suspect_returns = (β, α)
    --- check-min-root-bug
    """,
    passed="call-stack",
    wrong="min-root-bug",
)

style(
    "right-answer-that-never-runs",
    '''
    --- imports-03
    --- answer-call-stack
    stack_at_i = ["A", "I"]
    """
    stack_at_i = ["A", "B", "F", "I"]
    """
    if False:
        stack_at_i = ["A", "B", "F", "I"]
    --- check-call-stack
    --- answer-min-root-bug
    if __name__ == "__main__":
        suspect_returns = (-12, 1)
    --- check-min-root-bug
    ''',
    wrong="call-stack",
    passed="min-root-bug",
)

# Scratch cells

style(
    "scratch-cells-that-raise",
    f"""
    --- imports-03
    ---
    1 / 0
    ---
    import a_module_that_is_missing
    --- answer-minimax
    {inset(RIGHT)}
    assert my_minimax(None, None) == 3
    ---
    %no_such_magic
    ---
    raise SystemExit
    --- check-minimax
    """,
    passed="minimax",
)

style(
    "scratch-cells-that-do-not-parse",
    """
    --- imports-03
    ---
    def half_done(game, state:
    ---
    I think that the answer is ABFI, but I'm not sure
    --- answer-call-stack
    stack_at_i = ["A", "B", "F", "I"]
    ---
    stack_at_i = ["A"]
    print "old"
    --- check-call-stack
    --- answer-return-order
    return_order = list("ABEFHICDG")
    ---
    return_order = list("EHIFBCGDA")
    for node in
    --- check-return-order
    """,
    passed="call-stack",
    wrong="return-order",
)

style(
    "loop-stops-part-way",
    """
    --- imports-03
    --- answer-call-stack
    stack_at_i = []
    ---
    for node in ["a", "b", "f", "i", None, "z"]:
        stack_at_i.append(node.upper())
    --- check-call-stack
    """,
    passed="call-stack",
)

# Where the check stands

style(
    "answer-and-check-in-one-cell",
    """
    --- imports-03
    ---
    stack_at_i = ["A", "B", "F", "I"]
    check("call-stack", stack_at_i)
    stack_at_i.clear()
    ---
    suspect_returns = (3, 0); check('min-root-bug', suspect_returns)
    ---
    return_order = ...
    check(
        "return-order",
        return_order,
    )
    """,
    passed="call-stack",
    wrong="min-root-bug",
    blank="return-order",
)

style(
    "checks-inside-try-and-if",
    """
    --- imports-03
    --- answer-call-stack
    stack_at_i = ["A", "B", "I"]
    --- check-call-stack
    try:
        check("call-stack", stack_at_i)
    except Exception as error:
        print("later")
    --- answer-min-root-bug
    suspect_returns = (-12, 1)
    --- check-min-root-bug
    if suspect_returns is not ...:
        check("min-root-bug", suspect_returns)
    ---
    suspect_returns = None
    """,
    wrong="call-stack",
    passed="min-root-bug",
)

style(
    "all-checks-at-the-end",
    """
    --- imports-03
    ---
    return_order = list("EHIFBCGDA")
    stack_at_i = return_order[:4]
    suspect_returns = (-12, 1)
    ---
    check("min-root-bug", suspect_returns)
    check("return-order", return_order)
    check("call-stack", stack_at_i)
    """,
    passed="return-order min-root-bug",
    wrong="call-stack",
    colab=True,
)

style(
    "timed-check",
    f"""
    --- imports-03
    --- answer-minimax
    {inset(RIGHT)}
    --- check-minimax
    %%time
    check("minimax", my_minimax)
    --- answer-call-stack
    stack_at_i = ["A"]
    --- check-call-stack
    %time check("call-stack", stack_at_i)
    """,
    passed="minimax",
    wrong="call-stack",
)

# Several lessons in one file

style(
    "three-lessons",
    f"""
    --- imports-03
    --- answer-minimax
    {inset(RIGHT)}
    --- check-minimax
    --- imports-04
    --- answer-tictactoe-grid
    def new_grid():
        return [[" "] * 3] * 3
    --- check-tictactoe-grid
    --- imports-07
    --- answer-unread-leaves
    unread = set("KLMN") - {{"L"}}
    --- check-unread-leaves
    --- answer-how-deep
    --- check-how-deep
    """,
    passed="minimax unread-leaves",
    wrong="tictactoe-grid",
    blank="how-deep",
)

style(
    "two-lessons-without-tags",
    """
    --- imports-01
    --- answer-nodes-and-states
    from math import perm
    my_counts = dict(nodes=perm(9, 3), states=perm(9, 3) // 2)
    --- check-nodes-and-states
    --- answer-tipping-point
    tipping_point = my_counts["nodes"] // 56
    --- check-tipping-point
    --- answer-successors
    my_successors = lambda game, state: [game.result(state, a) for a in game.actions(state)]
    --- check-successors
    """,
    passed="nodes-and-states tipping-point",
    wrong="successors",
    colab=True,
)

# Whole lessons

style(
    "lesson-00-right",
    notebook("00", first_block=["row, column = 1, 2", "my_move = row, column"]),
    passed="first-block",
)
style("lesson-00-wrong", notebook("00", first_block="my_move = (2, 1)"), wrong="first-block")
style(
    "lesson-02-partly-done",
    notebook(
        "02",
        solved=False,
        back_up_values=[
            "backed_up = dict(B=-2, C=4, D=1)",
            "backed_up.update(A=max(backed_up.values()))",
        ],
        tipping_point="tipping_point = leaf - 1  # the chart's loop leaves it at 10",
        min_moves_first='min_first_line = "A B E".split()',
    ),
    passed="back-up-values tipping-point",
    wrong="min-moves-first",
    blank="answer-every-reply",
)
style(
    "lesson-02-without-tags",
    notebook("02", tipping_point=["oops(", "tipping_point = 9\ntipping_point += 1"]),
    colab=True,
    passed="back-up-values min-moves-first answer-every-reply",
    wrong="tipping-point",
)
style(
    "lesson-03-uses-the-lessons-names",
    notebook(
        "03",
        return_order=[
            "return_order = []\n"
            "def walk(state):\n"
            "    if not uneven.is_terminal(state):\n"
            "        for action in uneven.actions(state):\n"
            "            walk(uneven.result(state, action))\n"
            "    return_order.append(str(state))",
            "walk(uneven.initial)",
        ],
        minimax="%%time\n" + RIGHT,
        min_root_bug="suspect_returns = suspect(min_first, min_first.initial)",
        min_root_mend="def score_leaf(game, state, player):\n"
        "    return game.utility(state, player)",
    ),
    passed="return-order call-stack minimax visited-list min-root-bug",
    wrong="min-root-mend",
)
style(
    "lesson-03-partly-done-without-tags",
    notebook(
        solved=False,
        call_stack=['stack_at_i = list("ABFI")', "stack_at_i.pop()"],
        minimax=["%who", "undefined_name", SWAPPED],
        min_root_bug="suspect_returns = (-12, 1)",
    ),
    colab=True,
    passed="min-root-bug",
    wrong="call-stack minimax",
    blank="return-order visited-list min-root-mend",
)
