"""Cards, plays and refusals."""

from collections.abc import Iterable

from tienlen.engine.cards import RANK_NAMES, SUIT_SIGNS, Card
from tienlen.engine.packed import LOWEST_TWO
from tienlen.engine.play import Kind, Play
from tienlen.engine.refusal import Refusal, RefusalKind
from tienlen.ui.language import _

_RANKS_SPELT_OUT = 4  # as people say it, "3-4-5"; a longer run would not fit a button


def card_text(card: Card) -> str:
    return RANK_NAMES[card.rank] + SUIT_SIGNS[card.suit]


def cards_text(cards: Iterable[Card]) -> str:
    return " ".join(map(card_text, cards))


def _ranks(play: Play) -> str:
    name = RANK_NAMES[play.top.rank]
    spoken = {"J": _("jacks"), "Q": _("queens"), "K": _("kings"), "A": _("aces")}
    if play.move.top >= LOWEST_TWO:  # in Vietnamese, only a strong 2 has a name of its own
        spoken["2"] = _("2s")
    return spoken.get(name) or _("{rank}s").format(rank=name)


def _filled(template: str, play: Play) -> str:
    ranks = list(dict.fromkeys(RANK_NAMES[card.rank] for card in play.in_sequence))
    span = "-".join(ranks)
    if len(ranks) > _RANKS_SPELT_OUT:
        span = _("{first} to {last}").format(first=ranks[0], last=ranks[-1])
    return template.format(card=card_text(play.top), ranks=_ranks(play), span=span, count=len(ranks))


def play_name(play: Play) -> str:
    """Short, as on a button."""
    names = {
        Kind.SINGLE: "{card}",
        Kind.PAIR: _("pair of {ranks}"),
        Kind.TRIPLE: _("three {ranks}"),
        Kind.QUAD: _("four {ranks}"),
        Kind.RUN: _("run {span}"),
        Kind.PAIR_RUN: _("{count} pairs {span}"),
    }
    return _filled(names[play.kind], play)


def play_phrase(play: Play) -> str:
    """As in a sentence."""
    phrases = {Kind.SINGLE: _("the {card}"), Kind.PAIR: _("a pair of {ranks}"), Kind.RUN: _("the run {span}")}
    return _filled(phrases[play.kind], play) if play.kind in phrases else play_name(play)


def _what_answers(table: Play) -> str:
    count = len(table.cards)
    return {
        Kind.SINGLE: _("a single card"),
        Kind.PAIR: _("a pair"),
        Kind.TRIPLE: _("a triple"),
        Kind.QUAD: _("a quad"),
        Kind.RUN: _("a run of {count} cards").format(count=count),
        Kind.PAIR_RUN: _("{count} pairs in a row").format(count=count // 2),
    }[table.kind]


def _suits_to_follow(table: Play) -> str:
    suit = table.top.suit
    if table.kind is Kind.SINGLE:
        return (
            _("Follow the suit: play a spade or a 2"),
            _("Follow the suit: play a club or a 2"),
            _("Follow the suit: play a diamond or a 2"),
            _("Follow the suit: play a heart or a 2"),
        )[suit]
    if table.kind is Kind.PAIR:
        if table.top.is_red:
            return _("Follow the colour: play a red pair or two 2s")
        return _("Follow the colour: play a black pair or two 2s")
    if table.kind is Kind.RUN:
        return _("Follow the suit: play a run of {suit}").format(suit=SUIT_SIGNS[suit])
    suits = "".join(SUIT_SIGNS[card.suit] for card in table.cards)
    return _("Follow the suits: play a triple of {suits} or three 2s").format(suits=suits)


def refusal_text(refusal: Refusal) -> str:
    texts = {
        RefusalKind.DEAL_OVER: _("The deal is over"),
        RefusalKind.NOT_YOUR_TURN: _("Wait for your turn"),
        RefusalKind.MUST_LEAD: _("You lead, so you cannot pass"),
        RefusalKind.NOT_HELD: _("You do not hold the {cards}"),
        RefusalKind.NO_COMBINATION: _("These cards are not a pair, a triple, a quad or a run"),
        RefusalKind.NOT_CARDS: _("Those are not cards"),
        RefusalKind.TOO_SHORT: _("A run needs at least three cards"),
        RefusalKind.TOO_FEW_PAIRS: _("Pairs in a row need at least three pairs"),
        RefusalKind.NO_PAIR_RUNS: _("There are no pairs in a row at this table"),
        RefusalKind.MIXED_PAIR: _("A pair must be both red or both black, unless it is of 2s"),
        RefusalKind.MIXED_RUN: _("A run must be all of one suit"),
        RefusalKind.WRONG_SUIT: _suits_to_follow(refusal.table) if refusal.table else "",
        RefusalKind.NEEDS_KIND_OR_BOMB: _("You need {kind} or a bomb to beat {table}"),
        RefusalKind.TWO_IN_RUN: _("A run cannot hold a 2"),
        RefusalKind.RUN_WRAPS: _("A run may end on a 2, but cannot go past it"),
        RefusalKind.MUST_INCLUDE: _("The opening play must include the {cards}"),
        RefusalKind.WRONG_KIND: _("You need {kind} to beat {table}"),
        RefusalKind.WRONG_LENGTH: _("Match the length: you need {kind}"),
        RefusalKind.CANNOT_CHOP: _("That bomb does not chop {table}"),
        RefusalKind.TOO_LOW: _("Your {mine} is lower than the {theirs}"),
        RefusalKind.EQUAL: _("Your {mine} only equals the {theirs}: it must be higher"),
        RefusalKind.LOCKED_OUT: _("You have passed, so only a chop brings you back in"),
        RefusalKind.FINISHES_ON_TWO: _("At this table you cannot go out on a 2"),
        RefusalKind.LEAVES_ONLY_TWOS: _("That leaves only 2s, and you cannot go out on a 2"),
    }
    facts = {"cards": cards_text(refusal.cards)}
    if refusal.play and (table := refusal.table):
        facts |= {"mine": card_text(refusal.play.top), "theirs": card_text(table.top)}
        facts |= {"table": play_phrase(table), "kind": _what_answers(table)}
    return texts[refusal.reason].format(**facts)
