"""How the evaluations that lesson 15 learns score against fixed ones, at equal depth.

python tests/benchmarks/learning.py

The lesson's features and settings were chosen on seeds below 100. These seeds were not used.
"""

import ast
from pathlib import Path
from statistics import mean, stdev
from types import SimpleNamespace

from scipy.stats import t

SOURCE = Path(__file__).parents[2] / "notebooks/source/15_learn_the_evaluation.py"
SEEDS = range(1000, 1010)  # each seed gives one training run, and that run's openings
CONSTANTS = {"game", "CELLS", "ALL_LINES"}


def load_lesson():
    """The solved lesson's own functions, without its experiments and pictures."""

    def is_definition(node):
        if isinstance(node, ast.Assign):
            name = ast.unparse(node.targets[0])
            return name in CONSTANTS or name.endswith("_in_use")
        return isinstance(node, ast.FunctionDef | ast.ImportFrom)

    module = ast.parse(SOURCE.read_text(encoding="utf-8"))
    module.body = list(filter(is_definition, module.body))
    names = {}
    exec(compile(module, SOURCE, "exec"), names)
    return SimpleNamespace(**names)


def summary(scores):
    """The mean over training runs, its 95% interval by Student's t, and the runs' range."""
    margin = t.ppf(0.975, len(scores) - 1) * stdev(scores) / len(scores) ** 0.5
    interval = f"{mean(scores) - margin:.2f} to {mean(scores) + margin:.2f}"
    return f"{mean(scores):.2f} | {interval} | {min(scores):.2f} to {max(scores):.2f}"


if __name__ == "__main__":
    lesson = load_lesson()
    rivals = {"0": lambda state, player: 0, "`estimate_utility`": lesson.game.estimate_utility}
    matches = {
        lesson.four_features: [("0", 2, 100), ("`estimate_utility`", 2, 200)],
        lesson.nine_features: [
            ("0", 2, 100),
            ("`estimate_utility`", 2, 200),
            ("`estimate_utility`", 4, 40),
        ],
    }
    for describe, rows in matches.items():
        weights = {seed: lesson.train(describe, seed=seed)[-1] for seed in SEEDS}
        for rival, plies, games in rows:
            scores = [
                lesson.standing_against(
                    rivals[rival], lesson.make_evaluate(learned, describe), games, plies, seed
                ).score
                for seed, learned in weights.items()
            ]
            row = len(weights[SEEDS[0]]), rival, plies, f"{games * len(SEEDS):,}", summary(scores)
            print("| " + " | ".join(map(str, row)) + " |", flush=True)
