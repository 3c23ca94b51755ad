"""Limits on what a deal can still pay a seat, from what that seat can see."""

from math import inf

from tienlen.engine import packed
from tienlen.engine.options import Scoring
from tienlen.engine.scoring import frozen_price, place_scores
from tienlen.engine.stakes import chopped_value, leftovers, twos_value
from tienlen.engine.view import View

MOST_PRICED = 26  # with more cards unseen, their bombs are too slow to add up


def score_bounds(view: View) -> tuple[float, float]:
    """The seat's final score lies between these. They are exact where only places are paid."""
    rules, seat, out = view.rules, view.seat, view.places + view.frozen
    rivals = [other for other in view.kernel.seats_after[seat] if other not in out]
    by_place = [
        place_scores(view.kernel, (*view.places, *rivals[:at], seat, *rivals[at:], *view.frozen), view.frozen)
        for at in range(len(rivals) + 1)
    ]
    least, most = (float(end(scores[seat] for scores in by_place)) for end in (min, max))
    if rules.scoring.is_by_place_alone:
        return least, most
    if rules.scoring in (Scoring.PER_CARD, Scoring.COUNT_CARDS):
        least, most = -len(view.hand), sum(view.counts[other] for other in rivals)
    if not view.kernel.is_staked:
        twos = [twos_value(rules, cards) * rules.twos_cost_extra for cards in _own_and_unseen(view)]
        return least - twos[0], most + twos[1]
    may_lose, may_win = _fines(view)
    times = 1 + rules.spade_three_finish
    lowest, highest = least - may_lose, most + may_win
    settled = view.ledger.balance(seat)
    return settled + min(lowest, times * lowest), settled + max(highest, times * highest)


def _own_and_unseen(view: View) -> tuple[int, int]:
    return view.kernel.order.pack(view.hand), view.unseen()


def _fines(view: View) -> tuple[float, float]:
    """The most that the seat may yet pay in fines, and the most that it may receive."""
    kernel, (own, unseen), played = view.kernel, _own_and_unseen(view), view.played()
    if packed.size(unseen) > MOST_PRICED:
        return inf, inf
    ours, theirs = leftovers(kernel, own)[0], leftovers(kernel, unseen)[0]
    may_lose, may_win = float(ours), float(theirs)
    if view.ledger.chops or any(
        kernel.is_bomb(move) for hand in (own, unseen) for move in kernel.leads(hand)
    ):
        on_table = chopped_value(kernel, view.table.move) if view.table else 0
        may_lose = may_win = ours + theirs + on_table + view.ledger.stake
    if not view.places:
        frozen = [
            frozen_price(view.rules, held) * (not cards)
            for held, cards in zip(view.counts, played, strict=True)
        ]
        pays_for_all = view.rules.pays_for_all and not played[view.seat]
        may_lose += inf if pays_for_all else frozen[view.seat]
        may_win += sum(frozen) - frozen[view.seat]
    return may_lose, may_win
