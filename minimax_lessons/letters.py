"""Letters as names for players and nodes."""


def letters(index: int) -> str:
    """Count in letters from 0: A, B, ..., Z, AA, AB, ..."""
    rest, last = divmod(index, 26)
    return (letters(rest - 1) if rest else "") + chr(ord("A") + last)
