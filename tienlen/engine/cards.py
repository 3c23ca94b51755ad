"""Cards and their text form."""

import re
from typing import NamedTuple

from tienlen.engine import spelling
from tienlen.engine.errors import shown

RANK_NAMES = ("3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A", "2")
SUIT_LETTERS = "SCDH"
SUIT_SIGNS = "♠♣♦♥"
THREE, ACE, TWO = 0, 11, 12
SPADES, CLUBS, DIAMONDS, HEARTS = range(4)
MAX_HAND = 26  # the number of legal plays grows exponentially with the cards in a hand


class Card(NamedTuple):
    """`rank` indexes RANK_NAMES and `suit` SUIT_LETTERS, so cards sort as they do with 2s high."""

    rank: int
    suit: int

    @property
    def is_red(self) -> bool:
        return self.suit >= DIAMONDS

    def __str__(self) -> str:
        return RANK_NAMES[self.rank] + SUIT_LETTERS[self.suit]

    def __repr__(self) -> str:
        return str(self)


PACK = tuple(Card(rank, suit) for rank in range(13) for suit in range(4))
_IN_PACK = frozenset(PACK)

_TOKEN = rf"(?i)(?P<card>{spelling.CARD})|{spelling.SEPARATOR}|(?P<word>{spelling.WORD})"
_NOT_A_CARD = "cannot read {word} as a card: write a rank and a suit, such as 3S, 10♥ or 3 bích"


def is_card(value: object) -> bool:
    return isinstance(value, Card) and value in _IN_PACK


_AS_WRITTEN = {str(card): card for card in PACK}


def parse_cards(text: str) -> tuple[Card, ...]:
    """Read cards such as "3S 10h, T♦" or "át cơ". Raises ValueError naming the word that is not a card."""
    if not isinstance(text, str):
        raise ValueError(f"parse_cards reads one text, such as '3S 10H', not {shown(text)}")
    try:
        return tuple([_AS_WRITTEN[word] for word in text.split(" ", len(PACK))])  # as in a save: far quicker
    except KeyError:
        text, cards = " ".join(spelling.plain(text).split()), []
    for token in re.finditer(_TOKEN, text):
        if token["word"]:
            raise ValueError(_NOT_A_CARD.format(word=shown(token["word"])))
        if token["card"]:
            cards.append(Card(*spelling.rank_and_suit(token["card"])))
    if not cards and text.strip(", "):  # no cards is a pass, which stray punctuation must not become
        raise ValueError(_NOT_A_CARD.format(word=shown(text)))
    return tuple(cards)


def format_cards(cards: tuple[Card, ...]) -> str:
    return " ".join(map(str, cards))
