"""Writing exam sheets, against a checkout of 1.0: python tests/benchmarks/exams.py CHECKOUT"""

import os
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import median

SHEETS, REPEATS = 30, 3
RUN = "import sys; from minimax_lessons.cli import main; sys.exit(main())"


def seconds(checkout):
    """The CPU time of the whole command, with its imports and any program that it starts."""
    with tempfile.TemporaryDirectory() as out:
        command = [sys.executable, "-c", RUN, "exam", "--seed=1", f"--count={SHEETS}", "--out", out]
        before = os.times()
        subprocess.run(command, cwd=checkout, check=True, stdout=subprocess.DEVNULL)
        after = os.times()
        assert len(list(Path(out).glob("*.pdf"))) == SHEETS + 1
    return (
        after.children_user + after.children_system - before.children_user - before.children_system
    )


if __name__ == "__main__":
    if len(sys.argv) != 2 or not Path(sys.argv[1], "minimax_lessons").is_dir():
        sys.exit(__doc__)
    pairs = [(seconds(sys.argv[1]), seconds(Path(__file__).parents[2])) for _ in range(REPEATS)]
    then, now = map(median, zip(*pairs, strict=True))
    print(f"{SHEETS} sheets and their key: {now:.1f} s, against {then:.1f} s for 1.0")
    print(f"{median(old / new for old, new in pairs):.1f} times as fast")
