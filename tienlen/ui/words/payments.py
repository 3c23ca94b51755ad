"""Who paid whom, how much, and what for."""

from typing import assert_never

from tienlen.engine.match import Result
from tienlen.engine.payments import Payment, PaymentKind
from tienlen.player import PLAYER
from tienlen.ui.language import _, ngettext
from tienlen.ui.words.plays import cards_text
from tienlen.ui.words.table import Names, signed

_FINES = PaymentKind.TWOS, PaymentKind.LEFTOVERS, PaymentKind.CHOP, PaymentKind.FROZEN


def payment_lines(result: Result, payer: int, names: Names) -> list[str]:
    """All that one seat paid. Points that come from nobody need no more words than the place."""
    paid = [payment for payment in result.payments if payment.payer == payer]
    paid.sort(key=lambda payment: -1 if payment.on_behalf_of is None else payment.on_behalf_of)
    lines = [payment_text(payment, result, names) for payment in paid]
    if any(payment.on_behalf_of is not None for payment in paid):
        lines.insert(0, _pays_for_all(payer, names))
    return lines


def _pays_for_all(payer: int, names: Names) -> str:
    if payer == PLAYER:
        return _("You passed when you could have played, so you pay for all")
    return _("{name} passed when they could have played, so pays for all").format(name=names[payer])


def surprise_text(result: Result, names: Names) -> str:
    """Why the points are not what the places suggest: who pays for all, or else the largest fine."""
    for each in result.payments:
        if each.payer is not None and each.on_behalf_of is not None:
            return _pays_for_all(each.payer, names)
    fines = [each for each in result.payments if each.kind in _FINES]
    largest = max(fines, key=lambda each: (PLAYER in (each.payer, each.payee), each.points), default=None)
    return payment_text(largest, result, names) if largest else ""


def payment_text(payment: Payment, result: Result, names: Names) -> str:
    """Empty for points that come from nobody."""
    if (payer := payment.payer) is None:
        return ""
    points = payment.points  # always with its unit, since a bare 2 or 3 reads as a card
    if payer == PLAYER:
        who = ngettext("You pay {payee} {points} point", "You pay {payee} {points} points", points)
    elif payment.payee == PLAYER:
        who = ngettext("{payer} pays you {points} point", "{payer} pays you {points} points", points)
    else:
        who = ngettext("{payer} pays {payee} {points} point", "{payer} pays {payee} {points} points", points)
    parts = [who.format(payer=names[payer], payee=names[payment.payee], points=points)]
    if payment.on_behalf_of == PLAYER:
        parts.append(_("in your place"))
    elif payment.on_behalf_of is not None:
        parts.append(_("in {name}’s place").format(name=names[payment.on_behalf_of]))
    reasons = [_reason(payment, payer, result)]
    if payment.doubled:
        reasons.append(_("doubled by the finish on 3♠"))
    return " ".join(parts) + ": " + ", ".join(reasons)


def _reason(payment: Payment, payer: int, result: Result) -> str:
    count, cards = len(payment.cards), cards_text(payment.cards)
    match payment.kind:
        case PaymentKind.PLACE:
            if result.places[-1] == payer:
                return _("finished last")
            if len(result.places) == 4:
                return _("finished third")
            return _("finished in place {place}").format(place=result.places.index(payer) + 1)
        case PaymentKind.LOSS:
            return _("lost the deal")
        case PaymentKind.CARDS:
            return ngettext("{count} card left", "{count} cards left", count).format(count=count)
        case PaymentKind.TWOS | PaymentKind.LEFTOVERS:
            return _("caught with {cards}").format(cards=cards)
        case PaymentKind.FROZEN:
            by_card = ngettext("frozen with {count} card", "frozen with {count} cards", count)
            return (
                _at_rate(by_card.format(count=count), payment) if count else _("frozen, with no card played")
            )
        case PaymentKind.CHOP:
            template = _("over-chopped, with {cards} at stake") if payment.chops > 1 else _("{cards} chopped")
            return template.format(cards=cards)
        case PaymentKind.INSTANT_WIN:
            by_card = ngettext(
                "an instant win, {count} card left", "an instant win, {count} cards left", count
            )
            return _at_rate(by_card.format(count=count), payment) if count else _("an instant win")
    assert_never(payment.kind)


def _at_rate(reason: str, payment: Payment) -> str:
    """The reason with the price of each card, which differs from table to table."""
    each = payment.points // len(payment.cards) // (2 if payment.doubled else 1)
    rate = _("{reason}, {points} points each")
    return rate.format(reason=reason, points=each) if each > 1 else reason


def subtotal_line(result: Result, seat: int, names: Names) -> str:
    """What a version 1 save kept of a seat's Southern payments; empty if it kept none."""
    if not result.subtotals or result.instant_win:
        return ""
    labels = (  # for paying, and for being paid
        (_("place"), _("place")),
        (_("was chopped"), _("chopped")),
        (_("leftovers paid"), _("leftovers won")),
        (_("frozen"), _("others frozen")),
    )
    parts = zip(labels, result.subtotals[seat], strict=True)
    items = [f"{label[points > 0]}\u00a0{signed(points)}" for label, points in parts if points]
    return f"{names[seat]}: {' · '.join(items)}" if items else ""
