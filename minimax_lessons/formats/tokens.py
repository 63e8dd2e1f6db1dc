"""Cutting text into words, numbers and marks, each of which knows its line and column."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice, pairwise
from typing import NoReturn

from minimax_lessons.formats.node import MAX_NODES, ODDS, TOO_LARGE
from minimax_lessons.formats.numerals import read_number
from minimax_lessons.game import GameError

QUOTED = r'"[^"\\\n]*(?:\\.[^"\\\n]*)*"|[“”„«][^“”»"\n]*[“”»"]|' + r"['‘’‚][^'‘’\n]*['‘’]"
ESCAPES = {"n": "\n", "r": "\r", "t": "\t"}
ARROW = r"[-–—=]{1,2}>|[→⇒⟶➔➜\uf0e0\uf0e8]"  # the last two are Word's, from Wingdings
TYPED = re.compile(
    rf"(?P<comment>(?:#(?!N/A|[A-Z/0]+[!?])|//|```).*)"  # a spreadsheet's #REF! is no comment
    rf"|(?P<quoted>{QUOTED})|(?P<unclosed>[\"“”„«'‘’‚])"
    rf"|(?P<arrow>{ARROW})|(?P<mark>[][(){{}},;:=])"
    rf"|(?P<word>\S?float\(\S{{5,11}}?\)|\S+?(?=[][(){{}},;:=#\s]|{ARROW}|$))"
)


@dataclass(slots=True)
class Token:
    """`kind` is "word", "quoted", "number", "arrow", or a mark such as "[" itself."""

    kind: str
    text: str
    line: int
    column: int
    value: float | None = None

    @property
    def where(self) -> str:
        return f"line {self.line}, column {self.column}"

    @property
    def shown(self) -> str:
        return repr(self.text if len(self.text) <= 30 else self.text[:30] + "…")

    def touches(self, after: "Token") -> bool:
        return (self.line, self.column + len(self.text)) == (after.line, after.column)

    def refuse(self, problem: str) -> NoReturn:
        raise GameError(f"At {self.where}: {problem}.")

    def payoff(self) -> float:
        if self.value is None:
            self.refuse(f"{self.shown} is no payoff; write a number such as 3, -1.5 or 1/2")
        return self.value


def scan(
    text: str, pattern: re.Pattern[str] = TYPED, *, start: int = 0, line: int = 1
) -> Iterator[Token]:
    """The tokens of `text`, whose kinds are the names of the groups in `pattern`."""
    counted, line_start = 0, 0
    for match in pattern.finditer(text, start):
        kind, word, at = str(match.lastgroup), match[0], match.start()
        if breaks := text.count("\n", counted, at):
            line, line_start = line + breaks, text.rindex("\n", counted, at) + 1
        counted = at
        token = Token(word if kind == "mark" else kind, word, line, at - line_start + 1)
        if kind == "unclosed":
            token.refuse("this quotation mark is never closed")
        if kind == "quoted":
            token.text = word[1:-1]
        if kind == "word" and (value := read_number(word)) is not None:
            token.kind, token.value = "number", value
        if kind != "comment":
            yield token


def unescape(text: str, letters: str = "nrt") -> str:
    r"""What a quoted label says. A backslash that starts no escape, as in \N, is itself."""

    def character(match: re.Match[str]) -> str:
        code = match[1]
        return chr(int(code[1:], 16)) if code[1:] else ESCAPES.get(code, code)

    text = re.sub(rf'\\(u[0-9a-fA-F]{{4}}|["\\{letters}])', character, text)
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")  # JSON's pairs


def escape(character: str) -> str:
    return character if ord(character) > 0xFFFF else f"\\u{ord(character):04x}"


def refuse_decimal_commas(row: Sequence[Token], *, alone: bool = False) -> None:
    """Stop at `1,5 2,5`, which may be two numbers or four. If `alone`, stop at `1,5` too."""
    numbers = [token for token in row if token.kind == "number"]
    commas = {(token.line, token.column) for token in row if token.kind == ","}
    separated = bool(commas) and not any(
        a.kind == b.kind == "number" and not _are_thousands(a, b) for a, b in pairwise(row)
    )
    gaps = ""  # between each number and the next: a Tight comma, a Loose one, or something Else
    for a, b in pairwise(numbers):
        end = a.column + len(a.text)
        if (a.line, end) not in commas:
            if separated and (a.line, end + 1) == (b.line, b.column) and _are_thousands(a, b):
                a.refuse(
                    f"is {a.text} {b.text} one number or two? Write {a.text}{b.text} for one, "
                    "and put a comma between two"
                )
            gaps += "E"
        elif (a.line, end + 1) != (b.line, b.column):
            gaps += "L"
        elif b.text.isdecimal() and not re.search("[./eE]", a.text):
            gaps += "T"
        else:
            return  # as in 1.5,2 or 1,-2, where a comma can only separate
    for gap, (a, b) in zip(gaps, pairwise(numbers), strict=True):
        if gap == "T":
            thousands = len(b.text) == 3 and (b.text[0] == "0" or "L" in gaps)
            if "TT" not in gaps and ("E" in gaps or thousands or (alone and gaps == "T")):
                a.refuse(
                    f"is {a.text},{b.text} one number or two? Put a space after the comma for "
                    "two; write one number as 1.5 or 1500"
                )
            return


def _are_thousands(a: Token, b: Token) -> bool:
    return bool(re.fullmatch(r"\D?\d{1,3} \d{3}(\.\d+)?", f"{a.text} {b.text}"))


def is_odds(token: Token) -> bool:
    """Whether a number that labels a branch must be its probability, as 0.4 or 100% must."""
    return isinstance(token.value, float) and 0 < token.value <= 1


def refuse_hidden_odds(labels: Sequence[str], at: Token) -> None:
    """Stop at branches such as `p=0.4` and `p=0.6`, whose labels add up as probabilities do."""
    odds = []
    for label in labels:
        found = re.search(r"\d*[.,/]\d+|\d+%|[¼-¾⅓⅔]|^\d+$", label[:100])
        if not found:
            return
        odds.append(read_number(found[0].replace(",", ".")) or 0)
    if all(odds) and odds[1:] and (0.95 < sum(odds) < 1.05 or sum(odds) == 100):
        at.refuse(
            f"are the numbers in {labels[0]!r} and {labels[1]!r} probabilities? If so, {ODDS}. "
            "If not, say who moves at the node above them, as in MAX"
        )


def require_few(nodes: str, text: str) -> None:
    """Refuse a huge tree before reading it, by counting the matches of a pattern for its nodes."""
    if next(islice(re.finditer(nodes, text), MAX_NODES, None), None):
        raise GameError(TOO_LARGE)
