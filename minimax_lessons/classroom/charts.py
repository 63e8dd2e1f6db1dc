"""The two charts of the class page, as HTML."""

import io
from collections import Counter
from math import ceil

from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from minimax_lessons.drawing.picture import image_html

# Each has a hatching as well as a colour.
STATUSES = {
    "passed": ("#6fdd8b", ""),
    "wrong": ("#ffaba8", "//"),
    "error": ("#eac54f", "xx"),
    "flagged": ("#d8b9ff", ".."),
    "not attempted": ("#eaeef2", "--"),
}


def outcome_chart(outcomes: dict[str, Counter[str]]) -> str:
    """A bar for each exercise, split by how it went."""
    figure = Figure(figsize=(6.4, 1.3 + 0.35 * len(outcomes)), layout="constrained")
    axes, left = figure.subplots(), [0] * len(outcomes)
    for status, (colour, hatch) in STATUSES.items():
        counts = [outcome[status] for outcome in outcomes.values()]
        axes.barh(
            list(outcomes), counts, left=left, label=status, fc=colour, ec="#57606a", hatch=hatch
        )
        left = [start + count for start, count in zip(left, counts, strict=True)]
    axes.invert_yaxis()
    axes.set(xlabel="students", ylabel="exercise")
    axes.xaxis.set_major_locator(MaxNLocator(integer=True))
    figure.legend(loc="outside upper center", ncols=len(STATUSES), frameon=False, fontsize=9)
    parts = (f"{id}: {', '.join(f'{n} {s}' for s, n in c.items())}" for id, c in outcomes.items())
    return _as_html(figure, "Outcomes by exercise. " + "; ".join(parts))


def score_chart(points: dict[str, float], most: float) -> str:
    """How many students got each total. Large totals are grouped in about ten ranges."""
    step = 1 if most <= 12 else ceil(most / 10)
    counts = Counter(int(total // step * step) for total in points.values())
    figure = Figure(figsize=(3.2, 3), layout="constrained")
    axes, starts = figure.subplots(), range(0, int(most) + 1, step)
    axes.bar(starts, [counts[start] for start in starts], width=0.8 * step, color="#54aeff")
    axes.set(xlabel="points" if step == 1 else f"points, in ranges of {step}", ylabel="students")
    axes.xaxis.set_major_locator(MaxNLocator(6, integer=True))
    axes.yaxis.set_major_locator(MaxNLocator(integer=True))
    parts = (f"{counts[start]} scored {'from ' * (step > 1)}{start}" for start in starts)
    return _as_html(figure, "Students by total. " + ", ".join(parts))


def _as_html(figure: Figure, description: str) -> str:
    svg = io.StringIO()
    figure.savefig(svg, format="svg", facecolor="white")
    return image_html(svg.getvalue(), description)
