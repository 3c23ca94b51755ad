"""Cards, plays and refusals."""

from tienlen import phrases
from tienlen.engine.cards import SUIT_SIGNS
from tienlen.engine.play import Kind, Play
from tienlen.engine.refusal import Refusal, RefusalKind
from tienlen.phrases import card_text, cards_text
from tienlen.ui.language import _

__all__ = ["card_text", "cards_text", "play_name", "play_phrase", "refusal_text"]


def play_name(play: Play) -> str:
    return phrases.play_name(play, _)


def play_phrase(play: Play) -> str:
    return phrases.play_phrase(play, _)


def _what_answers(table: Play) -> str:
    count = len(table.cards)
    return {
        Kind.SINGLE: _("a single card"),
        Kind.PAIR: _("a pair"),
        Kind.TRIPLE: _("a triple"),
        Kind.QUAD: _("four of a kind"),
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
        RefusalKind.NO_COMBINATION: _("These cards are not a pair, a triple, four of a kind or a run"),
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
        RefusalKind.TOO_FEW_CARDS: _("That hand does not have so many cards left"),
        RefusalKind.HELD_BY_ANOTHER: _("The {cards} is in another hand"),
        RefusalKind.ALREADY_PLAYED: _("The {cards} has been played already"),
        RefusalKind.NOT_THE_LOWEST: _(
            "The {cards} cannot be the lowest card dealt. If this seat led, put its number after Leader"
        ),
        RefusalKind.BELOW_OPENING: _(
            "The {cards} would have opened the deal. If the first seat led, put its number after Leader"
        ),
        RefusalKind.WINS_AT_ONCE: _("A hand with those cards would have won at once"),
    }
    facts = {"cards": cards_text(refusal.cards)}
    if refusal.play:
        facts["mine"] = card_text(refusal.play.top)
    if table := refusal.table:
        facts |= {"theirs": card_text(table.top), "table": play_phrase(table), "kind": _what_answers(table)}
    return texts[refusal.reason].format(**facts)
