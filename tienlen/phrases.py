"""Cards and plays in words. The screens pass in their language, and the coach's library passes English."""

from collections.abc import Callable, Iterable

from tienlen.engine.cards import RANK_NAMES, SUIT_SIGNS, Card
from tienlen.engine.packed import LOWEST_TWO
from tienlen.engine.play import Kind, Play

Translate = Callable[[str], str]  # always named `_`, which is how the catalogue finds the texts

_RANKS_SPELT_OUT = 4  # as people say it, "3-4-5"; a longer run would not fit a button


def N_(text: str) -> str:
    """Marks a text for the catalogue, to be translated when it is shown."""
    return text


def card_text(card: Card) -> str:
    return RANK_NAMES[card.rank] + SUIT_SIGNS[card.suit]


def cards_text(cards: Iterable[Card]) -> str:
    return " ".join(map(card_text, cards))


def _ranks(play: Play, _: Translate) -> str:
    name = RANK_NAMES[play.top.rank]
    spoken = {"J": _("jacks"), "Q": _("queens"), "K": _("kings"), "A": _("aces")}
    if play.move.top >= LOWEST_TWO:  # in Vietnamese, only a strong 2 has a name of its own
        spoken["2"] = _("2s")
    return spoken.get(name) or _("{rank}s").format(rank=name)


def _filled(template: str, play: Play, _: Translate) -> str:
    ranks = list(dict.fromkeys(RANK_NAMES[card.rank] for card in play.in_sequence))
    span = "-".join(ranks)
    if len(ranks) > _RANKS_SPELT_OUT:
        span = _("{first} to {last}").format(first=ranks[0], last=ranks[-1])
    return template.format(card=card_text(play.top), ranks=_ranks(play, _), span=span, count=len(ranks))


def play_name(play: Play, _: Translate) -> str:
    """Short, as on a button."""
    names = {
        Kind.SINGLE: "{card}",
        Kind.PAIR: _("pair of {ranks}"),
        Kind.TRIPLE: _("three {ranks}"),
        Kind.QUAD: _("four {ranks}"),
        Kind.RUN: _("run {span}"),
        Kind.PAIR_RUN: _("{count} pairs {span}"),
    }
    return _filled(names[play.kind], play, _)


def play_phrase(play: Play, _: Translate) -> str:
    """As in a sentence."""
    phrases = {Kind.SINGLE: _("the {card}"), Kind.PAIR: _("a pair of {ranks}"), Kind.RUN: _("the run {span}")}
    return _filled(phrases[play.kind], play, _) if play.kind in phrases else play_name(play, _)
