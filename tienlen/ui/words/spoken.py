"""Words as they should be read aloud."""

import re

from tienlen.engine.cards import RANK_NAMES, SUIT_SIGNS, Card
from tienlen.ui.language import _

_RANK = "(?:10|[2-9JQKA])"
_SIGN = f"[{''.join(SUIT_SIGNS)}]"
_CARDS = re.compile(rf"\b{_RANK}{_SIGN}(?: {_RANK}{_SIGN})*")


def _rank(rank: str) -> str:
    return {"J": _("jack"), "Q": _("queen"), "K": _("king"), "A": _("ace")}.get(rank, rank)


def _card(rank: str, suit: int) -> str:
    suits = _("{rank} of spades"), _("{rank} of clubs"), _("{rank} of diamonds"), _("{rank} of hearts")
    return suits[suit].format(rank=_rank(rank))


def spoken_card(card: Card) -> str:
    return _card(RANK_NAMES[card.rank], card.suit)


def pronounced(text: str) -> str:
    """Voices skip or garble the suits' signs, and take the hyphens of a run for minus signs."""
    text = _CARDS.sub(
        lambda cards: ", ".join(_card(card[:-1], SUIT_SIGNS.index(card[-1])) for card in cards[0].split()),
        text,
    )
    span = _("{first} to {last}").format(first=_RANK, last=_RANK)
    text = re.sub(
        rf"\b(?:{_RANK}(?:-{_RANK})+|{span})\b",
        lambda run: " ".join(map(_rank, run[0].replace("-", " ").split())),
        text,
    )
    suits = _("Spades"), _("Clubs"), _("Diamonds"), _("Hearts")
    # A sign beside its suit's name would be said twice.
    text = re.sub(f"{_SIGN} (?={'|'.join(suits)})", "", text, flags=re.IGNORECASE)
    text = re.sub(f"{_SIGN}+", lambda signs: ", ".join(suits[SUIT_SIGNS.index(s)] for s in signs[0]), text)
    return text.replace(" · ", ", ")
