"""Split pasted text into tokens, and tell the deal from the chat around it, as docs/notation.md says."""

import re
from collections.abc import Iterator
from enum import StrEnum, auto
from itertools import groupby, pairwise
from typing import NamedTuple

from tienlen.engine import spelling
from tienlen.engine.rules import PRESETS

LOWEST = "lowest"


class Part(StrEnum):
    """What a token is. Each value names a group of the pattern below."""

    FENCE = auto()
    RULES = auto()
    SEAT = auto()
    LEADER = auto()
    TRICK = auto()
    MOVER = auto()  # a seat's number in brackets
    CARD = auto()
    PASS = auto()
    WORD = auto()


HEADINGS = (Part.RULES, Part.SEAT, Part.LEADER, Part.TRICK)

_NUMBERED = r"\s*+[0-9]{0,4}+\s*+:"
_TOKEN = rf"""(?ix)
    ```\s++```(?:\w+\n)?  # two code blocks in a row are read as one
    | (?P<fence>```+|~~~+)
    | (?P<rules>rules\s*+:) | (?P<seat>seat{_NUMBERED})
    | (?P<leader>leader\s*+:) | (?P<trick>trick{_NUMBERED})
    | (?P<mover>\(\s?[0-9]{{1,4}}\s?\))
    | (?P<card>{spelling.CARD})
    | (?P<pass>{spelling.PASS})
    | (?!(?<=[\s:])-[0-9]\b)(?:{spelling.SEPARATOR})  # but a minus sign stays with its number
    | (?P<word>{spelling.WORD})
"""
_DAMAGED_CARD = re.compile(r"[0-9]{1,2}\D?|[JQKA][^a-z]?|\.\.+")


class Token(NamedTuple):
    part: Part
    text: str
    line: int

    @property
    def number(self) -> int | None:
        """The number in a heading, or in a mover's brackets."""
        digits = re.search("[0-9]+", self.text) if self.part in (*HEADINGS, Part.MOVER) else None
        return int(digits[0]) if digits else None

    @property
    def is_unknown(self) -> bool:
        """Whether it is only question marks, which stand for a hand that is not known."""
        return not self.text.strip("?❓❔")


class Paste(NamedTuple):
    deal: list[Token]  # from its Rules heading on; empty if there is none
    stray: Token | None  # a heading in the chat that seems to belong to a deal


def split(text: str) -> Paste:
    """Find the deal in a text: from `Rules:` to the last line that looks like notation, or to a fence."""
    tokens = list(read_tokens(text))
    start = _start(tokens)
    if start is None:
        return Paste([], None)
    fence = next((at for at in range(start, len(tokens)) if tokens[at].part is Part.FENCE), len(tokens))
    lines = _lines(tokens[start:fence])
    last = [lines[0], *(line for above, line in pairwise(lines) if _continues(above, line))][-1]
    deal = [token for token in tokens[start:fence] if token.line <= last[0].line]
    chat = _lines(tokens[:start]) + _lines(tokens[start + len(deal) :])
    return Paste(deal, next(filter(None, map(_stray_heading, chat)), None))


def read_tokens(text: str) -> Iterator[Token]:
    text = "\n".join(map(_cleaned, re.split("\r\n|[\n\r\x85\u2028\u2029]", text)))
    line, counted = 1, 0
    for found in re.finditer(_TOKEN, text):
        if found.lastgroup:
            line, counted = line + text.count("\n", counted, found.start()), found.start()
            yield Token(Part(found.lastgroup), found[0], line)


def _cleaned(line: str) -> str:
    """The line without its comment, marks of quoting or emphasis, or needless spaces."""
    line = spelling.plain(line).partition("#")[0].replace("*", "")
    return re.sub(r" ?([=+]) ?", r"\1", " ".join(line.split())).lstrip("> ")


def _lines(tokens: list[Token]) -> list[list[Token]]:
    """The tokens of each line that has any. A fence ends a line too."""
    runs = groupby(tokens, lambda token: None if token.part is Part.FENCE else token.line)
    return [list(run) for line, run in runs if line]


def _start(tokens: list[Token]) -> int | None:
    """The index of the deal's own `Rules:`, since the chat may hold that word too."""
    headings = [at for at, token in enumerate(tokens) if token.part in HEADINGS]
    likeness = {
        at: (following is not None and tokens[following].part is Part.SEAT)
        + 2 * bool(filled_headings(tokens[at : at + 2]))
        for at, following in pairwise([*headings, None])
        if at is not None and tokens[at].part is Part.RULES
    }
    return max(likeness, key=likeness.__getitem__, default=None)


def filled_headings(tokens: list[Token]) -> list[Token]:
    """The headings that are followed by what a deal would have there."""
    return [
        heading
        for heading, following in pairwise(tokens)
        if (heading.part, following.part) in ((Part.SEAT, Part.CARD), (Part.TRICK, Part.MOVER))
        or (heading.part is Part.SEAT and following.is_unknown)
        or (heading.part is Part.RULES and following.text.casefold() in PRESETS)
        or (heading.part is Part.LEADER and (following.text.isdigit() or following.text.casefold() == LOWEST))
    ]


def _is_notation(token: Token) -> bool:
    is_value = token.text.casefold() == LOWEST or bool(_DAMAGED_CARD.fullmatch(token.text))
    return token.part is not Part.WORD or is_value


def _continues(above: list[Token], line: list[Token]) -> bool:
    """Whether a line looks like more of the deal, even if it cannot be read."""
    first = line[0]
    if first.part is Part.MOVER or any(heading.number is not None for heading in filled_headings(line)):
        return True
    is_next = first.line == above[0].line + 1
    if is_next and _is_notation(first):
        return True  # it may be the rest of a rewrapped line
    if line[-1].text.endswith("?"):
        return False
    if is_next and len(line) == 1 and first.text.isalpha():
        return True  # a lone word may be a damaged card
    prose = [token for token in line if token.text.isalpha() and not _is_notation(token)]
    notation = [token for token in line if token.part is not Part.WORD]
    return first.number is not None or all(map(_is_notation, line)) or len(notation) > len(prose)


def _stray_heading(line: list[Token]) -> Token | None:
    """The heading that shows a line of chat to be a piece of a deal: one that opens it, or one of several."""
    headings = filled_headings(line)
    return headings[0] if len(headings) > 2 or (headings and headings[0] is line[0]) else None
