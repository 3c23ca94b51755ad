"""What is wrong with a pasted deal."""

from tienlen.engine.deal import Deal
from tienlen.engine.notation import Fault, NotationError
from tienlen.engine.rules import CHOICES
from tienlen.ui.language import _
from tienlen.ui.words.plays import refusal_text
from tienlen.ui.words.rules import instant_win_names

_LARGEST_HAND = max(CHOICES["hand_size"])  # the library takes more, but the table cannot show them


def _hand_too_big_text() -> str:
    return _("A hand can have {count} cards at most.").format(count=_LARGEST_HAND)


def objection_to(deal: Deal) -> str:
    """Why a legal deal cannot be reviewed here. Empty if it can."""
    hands, size = deal.origin.hands, deal.rules.hand_size
    if max(map(len, hands)) > _LARGEST_HAND:
        return _hand_too_big_text()
    if not deal.unknown_seats:
        return ""
    if not any(hands):
        return _("Every hand is a “?”. Put in your own cards.")
    for seat, hand in enumerate(hands):
        if len(hand) not in (0, size):
            text = _(
                "Seat {seat} should have {size} cards, and has {count}. Give the whole hand as it was dealt."
            )
            return text.format(seat=seat, size=size, count=len(hand))
    return "" if deal.moves else _("This deal has no moves to review. Add them after “Trick 1:”.")


def fault_text(error: NotationError) -> str:
    whole = {
        Fault.TOO_LONG: _("That text is too long to be a deal."),
        Fault.NO_DEAL: _("That text is not a deal. A deal starts with “Rules:”."),
    }
    if error.fault in whole:
        return whole[error.fault]
    why = {
        Fault.OUTSIDE: _(
            "“{word}” looks like part of a deal, but is outside this one. Move it in, or delete it."
        ),
        Fault.MISSING: _("“{word}” is missing."),
        Fault.REPEATED: _("“{word}” comes twice."),
        Fault.UNKNOWN_RULE: _("“{word}” is not a rule that this version knows."),
        Fault.RULES_CONFLICT: _("The rule “{word}” does not go with the others."),
        Fault.BAD_PRICE: _("The price “{word}” must be a whole number from {least} to {most}."),
        Fault.PRICE_ORDER: _("The price “price_second” may not be more than “price_first”."),
        Fault.SEAT_COUNT: _("A deal has 2 to 8 seats, and as many as its rules say."),
        Fault.NOT_A_CARD: _("“{word}” is not a card. Cards look like 3S, 10♥ or 3 bích."),
        Fault.EMPTY_HAND: _("Seat {seat} has no cards. Write ? for a hand that you did not see."),
        Fault.HAND_TOO_BIG: _hand_too_big_text(),
        Fault.DEALT_TOO_OFTEN: _("The card {word} is dealt too many times."),
        Fault.PACK_TOO_SMALL: _("Seat {seat} has {word} cards, which leaves too few for the other hands."),
        Fault.STUCK: _("These rules forbid going out on a 2, which leaves one hand stuck."),
        Fault.BAD_LEADER: _("The leader must be a seat's number or “lowest”, not “{word}”."),
        Fault.BAD_MOVE: _("“{word}” is not a move. Moves look like (0) 3S or (1) pass."),
        Fault.OUT_OF_TURN: _("It is the turn of seat {seat}, not of seat {word}."),
        Fault.CANNOT_OPEN: _("Seat {seat} cannot hold the lowest card. If it led, write “Leader: {seat}”."),
        Fault.ALREADY_WON: _("Seat {seat} is dealt an instant win ({word}), so no move can follow."),
        Fault.ILLEGAL: _("Seat {seat} cannot make the move {word}. {refusal}."),
    }[error.fault]
    # What was pasted may hold anything, and a font cannot draw control characters.
    word = "".join(letter if letter.isprintable() else "?" for letter in error.word)
    if error.fault is Fault.ALREADY_WON:
        word = instant_win_names()[error.word]
    refusal = refusal_text(error.refusal) if error.refusal else ""
    return _("Line {line}: {fault}").format(
        line=error.line, fault=why.format(word=word, seat=error.seat, refusal=refusal, **error.limits)
    )
