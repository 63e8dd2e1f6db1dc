"""Mistakes at chance nodes."""

from minimax_lessons import CHANCE
from minimax_lessons.checking import Evidence, Mistake
from minimax_lessons.course.search.cases import Stage
from minimax_lessons.course.search.mistakes.memory import value_varies
from minimax_lessons.course.search.mistakes.outline import PAIR_AS_VALUE
from minimax_lessons.course.search.mistakes.values import values_like
from minimax_lessons.course.search.sampling import error_says, every, sample, wrong_moves
from minimax_lessons.course.search.wrong_searches import CORRECT, WrongSearch


def _varies_only_with_chance(evidence: Evidence) -> bool:
    wrong = [a for a in evidence.once(sample) if not a.value_is_right]
    return all(a.case.stage is Stage.CHANCE for a in wrong) and value_varies(evidence)


SAMPLED = Mistake(
    "chance-sampled",
    "an outcome is picked at random, so the value varies from call to call",
    "You know every outcome and its probability, so the average can be calculated exactly.",
    _varies_only_with_chance,
)
CHANCE_NODES = [
    PAIR_AS_VALUE.when(error_says("can't multiply sequence by non-int of type 'float'")),
    Mistake(
        "min-averaged",
        "MIN is treated as if it played at random",
        "Only CHANCE is averaged. MIN is still an opponent who chooses.",
        values_like(WrongSearch(side=lambda root, mover, depth: max(mover, 0))),
    ),
    Mistake(
        "chance-as-player",
        "a chance node is treated as a player's node",
        "No player chooses at a chance node. `game.to_move` returns MAX, MIN or CHANCE.",
        values_like(
            WrongSearch(side=lambda root, mover, depth: mover or -1),
            WrongSearch(side=lambda root, mover, depth: mover or 1),
            WrongSearch(average=lambda pairs: min(p * v for p, v in pairs)),
            WrongSearch(average=lambda pairs: max(p * v for p, v in pairs)),
        ),
    ),
    Mistake(
        "chance-unweighted",
        "the probabilities are ignored",
        "A likely outcome needs more weight than an unlikely one. See `game.chances(state)`.",
        values_like(
            WrongSearch(average=lambda pairs: sum(v for _, v in pairs) / len(pairs)),
            WrongSearch(average=lambda pairs: sum(v for _, v in pairs)),
        ),
    ),
    Mistake(
        "chance-divided-twice",
        "the weighted sum is divided by the number of outcomes",
        "The probabilities already add up to 1, so the weighted sum is already the average.",
        values_like(WrongSearch(average=lambda pairs: CORRECT.average(pairs) / len(pairs))),
    ),
    Mistake(
        "chance-one-outcome",
        "only one outcome of a chance node is used",
        "Add the probability times the value for every outcome.",
        values_like(
            WrongSearch(average=lambda pairs: CORRECT.average(pairs[:1])),
            WrongSearch(average=lambda pairs: CORRECT.average(pairs[-1:])),
            WrongSearch(average=lambda pairs: max(pairs, key=lambda pair: pair[0])[1]),
        ),
    ),
    Mistake(
        "move-at-chance-node",
        "a move is returned at a chance node",
        "No player chooses at a chance node, so the move is `None`.",
        every(wrong_moves, lambda a: a.is_right or a.tree.player is CHANCE),
    ),
]
