"""How the family plays in the first deal. They can see the newcomer's cards, and want them to win."""

from tienlen.engine.cards import TWO
from tienlen.engine.deal import Cards, Deal
from tienlen.engine.hints import bombs_in, hints
from tienlen.engine.play import Play
from tienlen.features.first_deal.script import model
from tienlen.features.first_deal.tips import keeps_hand_whole
from tienlen.player import PLAYER

_JACK = 8  # among themselves, they answer only with lower ranks


def familys_move(deal: Deal) -> Cards:
    """The script's move or, once the player has left the script, one that gives them something to do."""
    script, at = model().moves, len(deal.moves)
    if deal.moves == script[:at]:
        return script[at]
    assert deal.turn is not None
    view = deal.view(deal.turn)
    plays = sorted(hints(view), key=lambda play: play.move.top)
    if not view.table:
        leads = (play for play in plays if _suits_player(deal, play))
        return max(leads, key=lambda play: len(play.cards), default=plays[0]).cards
    plays = [play for play in plays if len(play.cards) < len(view.hand)]
    if PLAYER in view.passed:
        return next((play.cards for play in plays[:1] if play.top.rank < _JACK), ())
    return next((play.cards for play in plays if _suits_player(deal, play)), ())


def _suits_player(deal: Deal, play: Play) -> bool:
    """Whether the player could beat this play without breaking a combination. A 2 is there to be chopped."""
    view = deal.view(PLAYER)
    kernel, hand = view.kernel, view.kernel.order.pack(view.hand)
    if play.top.rank == TWO and not bombs_in(kernel, hand):
        return False
    return any(keeps_hand_whole(view, move) for move in kernel.answers(hand, play.move))
