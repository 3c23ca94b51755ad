"""The table in words, for a screen reader. Each tells no more than a board shows."""

from collections.abc import Mapping
from itertools import groupby

from tienlen.engine.cards import Card
from tienlen.engine.deal import Cards
from tienlen.engine.play import Play, Step
from tienlen.player import PLAYER
from tienlen.ui.language import _, ngettext, sentences
from tienlen.ui.words.plays import card_text, cards_text, play_phrase
from tienlen.ui.words.table import Names, place_name, points_text, step_text


def count_text(count: int) -> str:
    return ngettext("{count} card", "{count} cards", count).format(count=count)


def hand_text(held: Cards, raised: Cards = ()) -> str:
    if not held:
        return _("You have no cards")
    return sentences(
        _("You have {count}: {cards}").format(count=count_text(len(held)), cards=cards_text(held)),
        _("Raised: {cards}").format(cards=cards_text(raised)) if raised else "",
    )


def play_in_full(play: Play) -> str:
    if len(play.cards) == 1:
        return play_phrase(play)
    return f"{play_phrase(play)}: {cards_text(play.in_sequence)}"


def step_with_top(step: Step, names: Names) -> str:
    """The highest card is all that is needed to know what beats it."""
    if not step.play or len(step.play.cards) == 1:
        return step_text(step, names)
    return _("{move}, up to the {card}").format(move=step_text(step, names), card=card_text(step.play.top))


def to_beat_text(pile: tuple[Step, ...], names: Names) -> str:
    if not pile or not (play := pile[-1].play):
        return _("There is nothing to beat")
    cards = cards_text(play.in_sequence) if len(play.cards) > 1 else ""
    return sentences(step_text(pile[-1], names), cards)


def last_card_text(seat: int, names: Names) -> str:
    text = _("You have one card left") if seat == PLAYER else _("{name} has one card left")
    return text.format(name=names[seat])


def out_text(seat: int, place: int, names: Names) -> str:
    text = _("You are out: {place}") if seat == PLAYER else _("{name} is out: {place}")
    return text.format(name=names[seat], place=place_name(place, len(names)).lower())


def standing_text(place: str, name: str, points: int) -> str:
    return ", ".join(filter(None, (place, name, points_text(points))))


def frozen_text(seat: int, names: Names) -> str:
    return (_("You were frozen") if seat == PLAYER else _("{name} is frozen")).format(name=names[seat])


def still_out_text(copies: Mapping[Card, int]) -> str:
    ranks = groupby((card for card, count in copies.items() for _copy in range(count)), lambda c: c.rank)
    return _("Still out") + ": " + "; ".join(cards_text(cards) for _rank, cards in ranks)


def talk_text(name: str, words: str) -> str:
    return _("{name} says: {words}").format(name=name, words=words)


def table_help_text() -> str:
    return _(
        "Left and Right go along your cards, and Space raises one. Enter plays, P passes, H hints. "
        "F5 reads your cards, F6 the play to beat, F7 the seats, and F8 repeats. Tab reads the rest."
    )
