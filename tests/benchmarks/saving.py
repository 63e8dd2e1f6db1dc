"""How much faster a stepper is saved as a PDF than in a checkout of release 1.0.

python tests/benchmarks/saving.py CHECKOUT
"""

import os
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import median

ROUNDS = 3
SAVE = """
import time
from minimax_lessons import GameTree, alphabeta, stepper, trace
tree = GameTree([[[8, 3], [10, 6]], [[2, 5], [14, 1]], [[4, 12], [9, 7]]])
widget = stepper(trace(alphabeta, tree))
start = time.process_time()
widget.save("steps.pdf")
print(time.process_time() - start)
"""


def seconds_to_save(checkout):
    """The CPU time of the first save in a new process, which includes its imports."""
    with tempfile.TemporaryDirectory() as folder:
        environment = os.environ | {"PYTHONPATH": str(checkout.resolve())}
        output = subprocess.check_output([sys.executable, "-c", SAVE], cwd=folder, env=environment)
    return float(output.split()[-1])


if __name__ == "__main__":
    if len(sys.argv) != 2 or not Path(sys.argv[1], "minimax_lessons").is_dir():
        sys.exit(__doc__)
    checkouts = Path(sys.argv[1]), Path(__file__).parents[2]
    rounds = [list(map(seconds_to_save, checkouts)) for _ in range(ROUNDS)]
    old, new = map(median, zip(*rounds, strict=True))
    print(f"Release 1.0: {old:.2f} s. This checkout: {new:.2f} s. {old / new:.1f} times as fast.")
