"""Cards by their full names, for reading aloud."""

from tienlen.engine.cards import RANK_NAMES, Card
from tienlen.ui.language import _


def spoken_card(card: Card) -> str:
    rank = RANK_NAMES[card.rank]
    if rank.isalpha():
        rank = {"J": _("jack"), "Q": _("queen"), "K": _("king"), "A": _("ace")}[rank]
    suits = _("{rank} of spades"), _("{rank} of clubs"), _("{rank} of diamonds"), _("{rank} of hearts")
    return suits[card.suit].format(rank=rank)
