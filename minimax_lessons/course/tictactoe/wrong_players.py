"""Tic-tac-toe players that are wrong on purpose, to compare a student's player with.

Each is a policy: it gives every move that such a player might choose, however it breaks ties.
"""

from collections.abc import Callable, Sequence
from functools import cache
from itertools import product
from math import inf
from operator import itemgetter
from statistics import mean

from minimax_lessons.checking import Mistake
from minimax_lessons.course.tictactoe import referees
from minimax_lessons.course.tictactoe.boards import Square, free, mover, place
from minimax_lessons.course.tictactoe.referees import DRAW_BEFORE_WIN, WRONG_REFEREES, Referee

Policy = Callable[[str], set[Square | None]]  # None stands for no move at all
Pick = Callable[[list[float]], float]


def player(
    picks: Sequence[Pick] = (max, min, max, min),
    *,
    movers: str = "ABAB",
    referee: Referee = referees.referee,
    scores: tuple[float, float, float] = (1, 0, -1),
    plies: int = 9,
    floor: float = -inf,
    prefers_early: bool = False,
) -> Policy:
    """Minimax, unless an argument makes it wrong. Values are those of A, the player at the root.

    `picks` says how values are backed up at each ply, and `movers` whose mark is placed; the
    last two repeat. `scores` are X's scores for a win, a draw and a loss. A move is chosen only
    if its value is above `floor`. With `prefers_early`, an early win is worth more than a late one.
    """
    worth = dict(zip(("X", "draw", "O"), scores, strict=True))

    def below(board: str, root: str, ply: int) -> list[float]:
        mark = root if movers[_step(ply)] == "A" else "XO".replace(root, "")
        return [value(place(board, square, mark), root, ply + 1) for square in free(board)]

    @cache
    def value(board: str, root: str, ply: int) -> float:
        if outcome := referee(board):
            return worth[outcome] * (1 if root == "X" else -1) * (10 - ply if prefers_early else 1)
        return 0 if ply == plies else picks[_step(ply)](below(board, root, ply))

    def choices(board: str) -> set[Square | None]:
        values = below(board, mover(board), 0)
        best = picks[0](values)
        moves: set[Square | None] = {
            c for c, v in zip(free(board), values, strict=True) if v == best
        }
        if best <= floor:
            return {None}
        return moves | {None} if referee(board) else moves  # it may think that the game is over

    return choices


def _step(ply: int) -> int:
    """0, 1, 2, 3, 2, 3 and so on."""
    return min(ply, 2 + ply % 2)


perfect = player()


def _wrong_below_root(high: Pick, low: Pick, floor: float = -inf) -> list[Policy]:
    """Players that, below the root, use `high` for max, or `low` for min, or both."""
    pairs: list[tuple[Pick, Pick]] = [(high, min), (max, low), (high, low)]
    return [player((max, down, up, down), floor=floor) for up, down in pairs]


def _from_zero(floor: float) -> list[Policy]:
    return _wrong_below_root(lambda values: max(0, *values), lambda values: min(0, *values), floor)


def _starting_from(default: Callable[[str], Square], policy: Policy) -> Policy:
    """A player whose best move starts as a square, and not as None."""
    return lambda board: {move or default(board) for move in policy(board)}


def _later_move(plies: int) -> Policy:
    """A player that returns a move from further down the best line, or its last if `plies` < 0."""

    def later(board: str, left: int) -> set[Square | None]:
        found: set[Square | None] = set()
        for move in filter(None, perfect(board)):
            after = place(board, move, mover(board))
            if left and not referees.referee(after):
                found |= later(after, left - 1)
            else:
                found |= {move, None} if left > 0 else {move}
        return found

    return lambda board: later(board, plies)


def _halfway(shallow: list[Policy], extra: int) -> Policy:
    """A player that mixes plies up with rounds, and so sees about half the way to the end."""
    return lambda board: shallow[max(0, (board.count(".") + extra) // 2 - 1)](board)


def _filed_under_best(shift: int) -> Policy:
    """A player that stores each move with the best value so far, and not with its own value."""

    def choices(board: str) -> set[Square | None]:
        squares = free(board)
        first = min(squares.index(move) for move in perfect(board) if move)
        return set(squares[first + shift :] or squares)

    return choices


def _taking_ties(prefers_early: bool) -> Policy:
    """Alpha-beta, row by row, that prefers a later move even if it was only cut off at a tie."""

    def search(board: str, alpha: float, beta: float) -> tuple[float, Square | None]:
        if outcome := referees.referee(board):
            return 0 if outcome == "draw" else -1 - prefers_early * board.count("."), None
        best, move = -inf, None
        for square in free(board):
            value = -search(place(board, square, mover(board)), -beta, -max(alpha, best))[0]
            if value >= best:
                best, move = value, square
            if best >= beta:
                break
        return best, move

    return lambda board: {search(board, -inf, inf)[1]}


SWAPPED = Mistake(
    "max-min-swapped",
    "MAX and MIN are swapped",
    "X chooses the largest value and O the smallest. Check both choices, and the sign of a win.",
)
WRONG_TURN = Mistake(
    "wrong-turn",
    "the search is wrong about whose turn it is",
    "After you try a move, whose mark is placed next? Print the grids that your search visits.",
)
SAME_SIDE = Mistake(
    "same-side-twice",
    "the search does not alternate between MAX and MIN",
    "Levels should maximise and minimise in turn. Does a helper call itself, or use the wrong one?",
)
SCORED_FOR_MOVER = Mistake(
    "leaf-for-mover",
    "a win for X and a win for O get the same utility",
    "Give every finished game its utility for one fixed player, whoever moved last.",
)
DRAW_MISVALUED = Mistake(
    "draw-misvalued",
    "a draw gets the same utility as a win or a loss",
    "Are the utilities of a win, a draw and a loss all different? Where does the best value start?",
)
LAST_WIN_UNSEEN = Mistake(
    DRAW_BEFORE_WIN.id,
    "a win with the ninth mark is treated as a draw",
    "Is a full grid called a draw before the lines are tested? Or does a depth limit stop "
    "the search one ply too early?",
)
DRAW_UNSEEN = Mistake(
    "draw-unseen",
    "the search does not stop at a draw",
    "A full grid has no moves to choose from. In an `if`, both 0 and None count as false.",
)
STARTS_AT_ZERO = Mistake(
    "best-starts-at-zero",
    "the best value so far starts at 0",
    "Every move may be worse than a draw. Which starting value is worse than every move?",
)
FIRST_ONLY = Mistake(
    "return-inside-loop",
    "below the root, only the first move is used",
    "Look at how each `return` is indented. Does it run only after the loop has finished?",
)
FIRST_SQUARE = Mistake(
    "always-first-square",
    "the first free square is always chosen",
    "Is a `return` inside the loop over the moves? If not, print their values: are they all equal?",
)
LAST_SQUARE = Mistake(
    "always-last-square",
    "the last free square is always chosen",
    "Is each value compared with the best so far, and is that updated? Or are all values equal?",
)
LAST_ONLY = Mistake(
    "last-child-wins",
    "below the root, only the last move is used",
    "Is each value compared with the best so far, or does it simply replace it?",
)
CHILDS_MOVE = Mistake(
    "childs-move-returned",
    "the move comes from deeper in the tree",
    "Keep the move that you tried on this grid. Can a recursive call overwrite it?",
)
ADDS_UP = Mistake(
    "values-added",
    "the values of the moves are added up or averaged",
    "A player chooses one move. The others should make no difference to the value.",
)
LIMITED_DEPTH = Mistake(
    "fixed-depth",
    "the search stops after only a few plies",
    "The loss can come six plies after a bad move. Search to the end of the game.",
)
MOVES_COMPARED = Mistake(
    "moves-compared",
    "the moves themselves are compared, and not their values",
    "Look at what `max` and `min` are given. Which part of each item do they compare?",
)
FILED_UNDER_BEST = Mistake(
    "moves-filed-under-best",
    "each move is stored with the best value so far, and not with its own",
    "A bad move then gets the value of an earlier good one. Which value do you store with a move?",
)
BOUND_AS_TIE = Mistake(
    "bound-taken-for-tie",
    "a move whose search ended in a cut-off is treated as equal to the best",
    "After a cut-off you know only that the move is no better than the best. It may be worse, so "
    "it must not replace the best.",
)


def wrong_players() -> dict[Mistake, list[Policy]]:
    """The players that make each mistake. They are new on each call, so their caches are freed."""
    found = {
        mistake: [player(referee=referee) for referee in wrong]
        for mistake, wrong in WRONG_REFEREES.items()
        if mistake is not DRAW_BEFORE_WIN
    }
    [draws_first] = WRONG_REFEREES[DRAW_BEFORE_WIN]
    from_zero = [*_from_zero(0), *_from_zero(-0.5)]
    shallow = [player(plies=plies) for plies in range(1, 6)]
    return found | {
        SWAPPED: [
            player(p) for p in [(min, max, min, max), (min, min, max, min), (max, max, min, max)]
        ],
        WRONG_TURN: [
            player(
                [max if who == "A" else min for who in movers], movers=movers, prefers_early=early
            )
            for movers, early in product(("BABA", "AABA", "ABBB", "ABAA"), (False, True))
        ]
        + [player(movers=movers) for movers in ("BABA", "AABA")],
        SAME_SIDE: [
            player((top, reply, rest, rest), prefers_early=early)
            for top, reply, rest in product((max, min), repeat=3)
            for early in (False, True)
        ],
        LAST_WIN_UNSEEN: [
            player(referee=draws_first, prefers_early=early) for early in (False, True)
        ],
        SCORED_FOR_MOVER: [player(scores=(win, 0, win)) for win in (1, -1)],
        DRAW_MISVALUED: [player(scores=(1, draw, -1)) for draw in (1, -1)],
        DRAW_UNSEEN: [player(scores=(1, 9, -1), floor=floor) for floor in (-inf, -9)],
        STARTS_AT_ZERO: [
            player(floor=0),
            *from_zero,
            *(_starting_from(lambda board: free(board)[0], policy) for policy in from_zero),
            *(_starting_from(lambda board: (0, 0), policy) for policy in from_zero),
            *_from_zero(-inf),
        ],
        FIRST_ONLY: _wrong_below_root(itemgetter(0), itemgetter(0)),
        LAST_ONLY: _wrong_below_root(itemgetter(-1), itemgetter(-1)),
        FIRST_SQUARE: [lambda board: {free(board)[0]}],
        LAST_SQUARE: [lambda board: {free(board)[-1]}],
        MOVES_COMPARED: [lambda board: {(max if mover(board) == "X" else min)(free(board))}],
        CHILDS_MOVE: [_later_move(1), _later_move(-1)],
        BOUND_AS_TIE: [_taking_ties(prefers_early) for prefers_early in (False, True)],
        FILED_UNDER_BEST: [_filed_under_best(0), _filed_under_best(1)],
        ADDS_UP: [player((max, pick, pick, pick)) for pick in (sum, mean)],
        LIMITED_DEPTH: [
            *shallow,
            *(player(plies=plies, prefers_early=True) for plies in (3, 4, 5)),
            *(_halfway(shallow, extra) for extra in (0, 1, 2)),
        ],
    }
