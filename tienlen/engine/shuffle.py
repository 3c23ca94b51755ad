"""Numbered deals. Saves and shared numbers depend on every byte here: it must never change."""

import hashlib
import re
import secrets
import unicodedata
from collections.abc import Iterator
from datetime import date
from itertools import count

from tienlen.engine.cards import PACK, Card
from tienlen.engine.rules import Rules

MAX_DIGITS = 18
_FRESH_NUMBERS = 999_999_999  # short enough to read out to a friend


def _words(label: str) -> Iterator[int]:
    """An endless stream of 32-bit words: SHA-256 in counter mode."""
    for block in count():
        digest = hashlib.sha256(f"tienlen/{label}/{block}".encode()).digest()
        for at in range(0, 32, 4):
            yield int.from_bytes(digest[at : at + 4], "big")


def _below(words: Iterator[int], bound: int) -> int:
    # Words past the last whole multiple of the bound would favour low results.
    limit = 2**32 - 2**32 % bound
    return next(word for word in words if word < limit) % bound


def numbered_hands(number: int, rules: Rules) -> tuple[tuple[Card, ...], ...]:
    """The hands of a deal number: a Fisher-Yates shuffle, cut into one block for each seat."""
    cards, words = list(PACK * rules.packs), _words(f"deal/{number}")
    for last in range(len(cards) - 1, 0, -1):
        pick = _below(words, last + 1)
        cards[last], cards[pick] = cards[pick], cards[last]
    size = rules.hand_size
    return tuple(tuple(sorted(cards[size * seat : size * (seat + 1)])) for seat in range(rules.players))


def match_deal_number(first: int, index: int) -> int:
    """The number of a match's deal; the first has index 0."""
    return 1 + _below(_words(f"match/{first}/{index}"), _FRESH_NUMBERS) if index else first


def daily_number(day: date) -> int:
    return 1 + _below(_words(f"daily/{day.isoformat()}"), _FRESH_NUMBERS)


def fresh_number() -> int:
    return 1 + secrets.randbelow(_FRESH_NUMBERS)


def parse_deal_number(text: str) -> int:
    """Read a number as people paste it: "#1234", "1,234,567", "1.234.567" or "1 234 567"."""
    bare = unicodedata.normalize("NFKC", text).strip().removeprefix("#").strip()
    digits = re.sub(r"\D", "", bare)
    if not re.fullmatch(r"\d+|\d{1,3}([ ,._]\d{3})+", bare) or len(digits) > MAX_DIGITS:
        raise ValueError(f"{text!r} is not a deal number: use a whole number of up to {MAX_DIGITS} digits")
    return int(digits)
