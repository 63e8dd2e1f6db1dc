"""Nash equilibria of two-player games in which both move at once."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from numpy.typing import ArrayLike

Mix = tuple[float, ...]


def nash(A: "ArrayLike", B: "ArrayLike | None" = None) -> list[tuple[Mix, Mix]]:
    """Equilibria as `(row_mix, column_mix)`. A pays the row player and B the column player.

    Without B the game is zero-sum, and one equilibrium is given, since all have the same value.
    Where ties give a game infinitely many equilibria, the list holds the extreme ones.
    Each is verified: no player can gain a billionth of the range of their payoffs by changing.
    """
    from minimax_lessons.search.equilibria import equilibria  # here, since it loads SciPy

    return equilibria(A, B)
