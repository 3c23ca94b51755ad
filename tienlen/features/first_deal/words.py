"""What Bà Tư says in the first deal."""

from tienlen.engine.deal import Deal
from tienlen.engine.hints import bombs_in
from tienlen.engine.play import Kind, Play
from tienlen.features.first_deal.tips import Tip, Topic
from tienlen.player import PLAYER
from tienlen.ui.language import _
from tienlen.ui.words.plays import cards_text, play_phrase


def tip_text(tip: Tip) -> str:
    text = {
        Topic.OPENING: _("Be first to play all your cards. The lowest card opens: play your {cards}."),
        Topic.BEATING: _("Beat {table} with a higher card. Your {cards} is just enough."),
        Topic.SUITS: _("The same rank? Then the suit decides: your {cards} beats {table}."),
        Topic.SAVING_A_TWO: _("You do not have to beat it. Save your best card, and press Pass."),
        Topic.PAIRS: _("Only a higher pair beats a pair. Press Hint, and it will find yours."),
        Topic.LEADING_A_RUN: _("It is your lead, so play what you like. Try a run: {cards}."),
        Topic.BEATING_A_RUN: _("A higher run of the same length beats a run. Play {cards}."),
        Topic.NO_ANSWER: _("Nothing of yours beats {table}, so press Pass."),
        Topic.TWOS: _("A 2 is the highest rank. Is this the moment for yours? Press Coach."),
        Topic.CHOP: _("A 2! But four of a kind beats it. That is a chop: play {cards}."),
        Topic.KEEPING_WHOLE: _("Beating that would split cards that go together. Pass this time."),
        Topic.LEAD: _("It is your lead. Shed something low, such as {play}."),
        Topic.ANSWER: _("You can beat that: play {play}."),
        Topic.GOING_OUT: _("One more play, and you have won: {cards}."),
    }[tip.topic]
    play, table = (play_phrase(each) if each else "" for each in (tip.play, tip.table))
    return text.format(cards=cards_text(tip.cards), play=play, table=table)


def tip_note(tip: Tip) -> str:
    """A player who leaves the script may meet a run or the lead under any topic."""
    if tip.play and tip.play.kind is Kind.RUN:
        return _("A run is three or more ranks in a row, in any suits.")
    return {
        Topic.OPENING: _(
            "Click the card, then Play. By keys: Right finds a card, Up raises it, and Enter plays."
        ),
        Topic.BEATING: _("From low to high: 3, 4, 5, 6, 7, 8, 9, 10, J, Q, K, A, 2"),
        Topic.SUITS: _("From low to high: ♠ ♣ ♦ ♥"),
        Topic.SAVING_A_TWO: _("After a pass, you sit out until the table clears."),
        Topic.PAIRS: _("A pair is two cards of one rank."),
        Topic.LEAD: _("Nobody beat your play, so you start afresh, with anything you like."),
        Topic.NO_ANSWER: _("An answer is of the same kind, with as many cards, and higher."),
        Topic.TWOS: _("The coach picks a good move, and tells you why."),
    }.get(tip.topic, "")


def why_text(tip: Tip) -> str:
    """Her answer to Coach."""
    return {
        Topic.OPENING: _("The first play must hold the lowest card."),
        Topic.SAVING_A_TWO: _("A 2 beats every other rank, so keep it until it matters more."),
        Topic.LEADING_A_RUN: _("A run gets rid of several cards at once."),
        Topic.NO_ANSWER: _("You have no legal play."),
        Topic.TWOS: _("Few things beat a 2. If nobody does, you lead next."),
        Topic.CHOP: _("This is what four of a kind is for, and it is very hard to beat."),
        Topic.KEEPING_WHOLE: _("Cards that go together can leave your hand in one play."),
        Topic.LEAD: _("Low cards seldom beat anything, so play them when you lead."),
        Topic.ANSWER: _("Every card that you play is one fewer to get rid of."),
        Topic.GOING_OUT: _("That empties your hand, so you win."),
    }.get(tip.topic, _("It is high enough, and leaves the rest of your hand in good shape."))


def suits_text(higher: Play, lower: Play) -> str:
    text = _("{higher} beats {lower} by its suit. From low to high: ♠ ♣ ♦ ♥")
    return text.format(higher=cards_text(higher.cards), lower=cards_text(lower.cards))


def aside_text(before: Deal, after: Deal) -> str:
    """What she says when the player makes another move than hers."""
    if not after.moves[-1]:
        return _("You may always pass. But only playing your cards can win.")
    kernel = before.view(PLAYER).kernel
    had, has = (bombs_in(kernel, kernel.order.pack(deal.hand(PLAYER))) for deal in (before, after))
    if had and not has:
        return _("Four of a kind is best saved for a 2. Play on, or press Undo.")
    return _("That is allowed too. Let us see how it goes.")


def lead_text(name: str) -> str:
    return _("Nobody beat that, so the table clears. {name} leads, with any play.").format(name=name)


def found_text(by_hint: bool) -> str:
    """For when the cards that she left to Hint or Coach have been raised."""
    if by_hint:
        return _("Hint finds what you can play, whenever you are stuck. Now press Play.")
    return _("Those cards will do. Press Play.")
