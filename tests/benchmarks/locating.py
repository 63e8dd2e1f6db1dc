"""How often a wrong answer is named or located, and how often the wrong function is accused.

python -m tests.benchmarks.locating [SEED] [EDITED COPIES OF EACH PROGRAM] [MODULE]

Each of some right, model-written programs gets one or two random edits. An accusation is false if
it names a function that was not edited.
"""

import ast
import linecache
import random
import sys
from collections import Counter, defaultdict
from concurrent.futures import ProcessPoolExecutor
from importlib import import_module

from minimax_lessons import diagnose

SYMPTOMS = {  # names of what happened, and not of its cause
    "illegal-move", "no-move-chosen", "none-used-as-value", "nothing-to-choose-from",
    "utility-before-the-end", "chances-at-a-players-turn",
}  # fmt: skip
SWAPS = [
    ("max", "min"), ("True", "False"), ("'X'", "'O'"), ("MAX", "MIN"), ("alpha", "beta"),
    ("<", ">"), ("<=", ">="), ("==", "!="), ("+", "-"), ("and", "or"), ("0", "1"), ("1", "2"),
    ("2", "3"), ("is", "is not"), ("all", "any"), ("inf", "0"),
]  # fmt: skip
OPERATORS = {
    "<": ast.Lt, ">": ast.Gt, "<=": ast.LtE, ">=": ast.GtE, "==": ast.Eq, "!=": ast.NotEq,
    "+": ast.Add, "-": ast.Sub, "and": ast.And, "or": ast.Or, "is": ast.Is, "is not": ast.IsNot,
}  # fmt: skip


def replacements(node):
    """What one node of a syntax tree could be changed into."""
    pairs = SWAPS + [pair[::-1] for pair in SWAPS[:-1]]
    if isinstance(node, ast.Name | ast.Constant) and not isinstance(
        vars(node).get("ctx"), ast.Store
    ):
        return [ast.parse(b).body[0].value for a, b in pairs if a == ast.unparse(node)]
    if isinstance(node, ast.UnaryOp):
        return [node.operand]
    if isinstance(node, ast.Break | ast.AugAssign):
        return [ast.Pass()]
    return [OPERATORS[b]() for a, b in pairs if type(node) is OPERATORS.get(a)]


def sites(node, function=None):
    """Each place for an edit, with the name of the innermost function around it."""
    for field, value in ast.iter_fields(node):
        for index, child in enumerate(value) if isinstance(value, list) else [(None, value)]:
            if isinstance(child, ast.AST):
                if function and field != "args" or isinstance(node, ast.Call) and function:
                    yield from ((function, node, field, index, new) for new in replacements(child))
                inner = child.name if isinstance(child, ast.FunctionDef) else function
                yield from sites(child, function if isinstance(child, ast.arguments) else inner)


def edited(source, rng):
    tree, functions = ast.parse(source), set()
    for _ in range(rng.choice([1, 1, 2])):
        function, node, field, index, new = rng.choice(list(sites(tree)))
        functions.add(function)
        if index is None:
            setattr(node, field, new)
        else:
            getattr(node, field)[index] = new
    return ast.unparse(tree), functions


def verdict_on(id, source):
    file = f"<answer {hash(source)}>"
    linecache.cache[file] = len(source), None, source.splitlines(keepends=True), file
    names = {"__name__": "__main__"}
    prelude = "from math import inf\nfrom minimax_lessons import CHANCE, MAX, MIN"
    exec(prelude, names)
    exec(compile(source, file, "exec"), names)
    return diagnose(id, names["best_move" if id == "tictactoe-move" else "search"])


def trial(job):
    id, source, functions = job
    verdict = verdict_on(id, source)
    return verdict.status, verdict.mistake, verdict.function, verdict.message


if __name__ == "__main__":
    seed, copies, module = [
        *sys.argv[1:],
        *("0", "8", "tests.course.programs")[len(sys.argv) - 1 :],
    ]
    rng, programs = random.Random(seed), import_module(module).PROGRAMS.values()
    jobs = [(id, *edited(source, rng)) for id, source in programs for _ in range(int(copies))]
    totals = defaultdict(Counter)
    with ProcessPoolExecutor() as pool:
        for job, (status, mistake, function, message) in zip(
            jobs, pool.map(trial, jobs), strict=True
        ):
            if status == "wrong":
                is_false = bool(function) and function not in job[2]
                counts = totals["tic-tac-toe" if job[0] == "tictactoe-move" else "searches"]
                counts.update(wrong=1, named=bool(mistake), located=bool(function), false=is_false)
                counts.update(either=bool(mistake or function))
                counts.update(symptom_only=mistake in SYMPTOMS and not function)
                if is_false or not (mistake or function):
                    print(
                        f"--- {job[0]}, edited {job[2]}, accused {function}\n{job[1]}\n{message}\n",
                        file=sys.stderr,
                    )
    for kind, counts in totals.items():
        print(kind, dict(counts))
