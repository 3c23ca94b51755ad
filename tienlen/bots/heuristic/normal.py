"""The rule-based player: keeps its combinations, saves 2s and bombs, and blocks a seat about to go out.

Every move is priced in turns: what the rest of the hand will cost to shed, less what the move wins now.
"""

from collections.abc import Mapping

from tienlen.bots.heuristic.habits import uncounted
from tienlen.bots.heuristic.hand_plan import hand_plan
from tienlen.bots.heuristic.spade_three import sparing_spade_three, sure_way_to_spade_three
from tienlen.bots.heuristic.surcharges import surcharges_for
from tienlen.bots.turn import rivals
from tienlen.engine import packed
from tienlen.engine.options import Scoring
from tienlen.engine.shapes import SET, Move
from tienlen.engine.stakes import leftovers
from tienlen.engine.view import View

KEPT_CONTROL = 1.7  # the turns saved by holding a play that is sure to take a trick
SPENT_CONTROL = 1.2  # the turns saved by making that play now; fewer, so strong cards wait
KEPT_BOMB = 0.6
LOW_CARD = 0.4  # a low play seldom finds a trick to follow
BLOCK = 1.5
CHOP = 2.0
SURE = 0.9
FINISH = 10.0

# Where the deal ends with the first seat out, and the rest pay for what they hold.
POINT = 0.25  # the price, in turns, of a point that is sure to be lost
END_IN_SIGHT = 14  # cards in the shortest rival hand, below which that price starts to count
FREEZING = 3.0  # for any pass before a first play

# Where a table has its own prices.
END_IS_NEAR = 3  # cards in the shortest rival hand, below which dear leftovers start to count
CAUGHT = 0.5  # where play goes on after the winner, the share of leftovers that still count
CHOPPED = 0.03  # the chance that a play is chopped, for each unseen bomb that could chop it
MOST_FREEZING = 3  # times the usual fear of being frozen

# Where suits are followed.
SUITED_THREAT = 0.6  # the chance that a rival who holds an answer plays it
TWO_THREAT = 0.5  # 2s beat every suit, but are spent less readily


def choose(
    view: View,
    bonuses: Mapping[Move | None, float] | None = None,
    counts_cards: bool = True,
    watches_hands: bool = True,
) -> Move | None:
    """The cheapest move. A character's `bonuses` lower some prices, and it may ignore some facts."""
    prices, off = _Prices(view, counts_cards, watches_hands), bonuses or {}
    actions: list[Move | None] = [*sorted(view.moves(), key=lambda move: move.top), *[None] * view.can_pass]
    move = sure_way_to_spade_three(view) or min(actions, key=lambda move: prices.of(move) - off.get(move, 0))
    return move and sparing_spade_three(view, move)


class _Prices:
    def __init__(self, view: View, counts_cards: bool, watches_hands: bool) -> None:
        self.view, self.kernel, self.watches_hands = view, view.kernel, watches_hands
        self.hand = self.kernel.order.pack(view.hand)
        self.unseen = view.unseen() if counts_cards else uncounted(view)
        self.rivals = rivals(view)
        self.held = [view.counts[seat] for seat in self.rivals]
        # The share of the unseen cards that rivals hold; the rest are undealt.
        self.dealt = min(1.0, sum(self.held) / max(packed.size(self.unseen), 1))
        if not watches_hands:  # assume that no rival has fewer cards
            self.held = [max(count, len(view.hand)) for count in self.held]
        self.losers_pay = self.kernel.is_staked and self.kernel.stops_at_first
        self.surcharges = surcharges_for(self.kernel)
        self._chances: dict[Move, float] = {}

    def of(self, move: Move | None) -> float:
        rest = self.hand - move.cards if move else self.hand
        if not rest:
            return -2 * FINISH
        plan = hand_plan(self.kernel, rest)
        cost = sum(map(self._burden, plan)) + self._price_of_holding(rest) + self._surcharge_on_holding(rest)
        if move is None:
            return cost + self._price_of_passing()
        holds = self._holds_trick(move)
        if holds > SURE and sum(self._holds_trick(play) <= SURE for play in plan) <= 1:
            return -FINISH + len(plan) + move.top / 100  # it keeps the lead until the hand is empty
        if self.view.table:
            cost -= SPENT_CONTROL * holds + CHOP * self.kernel.is_bomb(move)
        elif len(plan) == 1:
            cost -= KEPT_CONTROL * holds
        return cost + self._price_of_feeding(move) + self._surcharge_on_chops(move)

    def _surcharge_on_chops(self, move: Move) -> float:
        """The risk of being chopped less the gain from chopping, beyond those at the default prices."""
        if not self.surcharges.apply:
            return 0.0
        view, kernel, points = self.view, self.kernel, 0.0
        if (extra := self.surcharges.on_chopped(move)) > 0:
            bombs = {
                (bomb.form, bomb.rank) for bomb in kernel.answers(self.unseen, move) if kernel.is_bomb(bomb)
            }
            points += extra * CHOPPED * min(len(bombs), 8) * self.dealt * (max(self.held) >= 4)
        if view.table and view.table_seat in self.rivals and kernel.is_bomb(move):
            points -= self.surcharges.on_chopped(view.table.move)
        return max(POINT * points, -FINISH / 2)

    def _burden(self, play: Move) -> float:
        strength = KEPT_CONTROL * self._holds_trick(play) + KEPT_BOMB * self.kernel.is_bomb(play)
        return 1 + LOW_CARD * (1 - play.top / 52) - strength

    def _holds_trick(self, play: Move) -> float:
        """A rough chance that nobody beats this play."""
        if play not in self._chances:
            self._chances[play] = self._chance_unbeaten(play)
        return self._chances[play]

    def _chance_unbeaten(self, play: Move) -> float:
        size = play.size
        able = [count for count in self.held if count >= size]
        if self.kernel.follows_suit:
            answers = [move for move in self.kernel.answers(self.unseen, play) if move.form == play.form]
            twos = sum(map(self.kernel.is_twos, answers))
            threat = SUITED_THREAT * sum((self.dealt * count / sum(self.held)) ** size for count in able)
            return (1 - threat) ** (len(answers) - twos) * (1 - threat * TWO_THREAT) ** twos
        if size == 1:
            ways, threat = self._unseen_above(play.top), 0.6 * self.dealt
        else:
            higher = self.kernel.answers(self.unseen, play) if able else []
            ways = len({move.rank for move in higher if move.form == play.form})
            # An answer is a threat only if one rival holds all of its cards.
            together = sum((self.dealt * count / sum(self.held)) ** min(size, 3) for count in able)
            threat = min(0.6, together * (1.5 if play.shape == SET else 2.5))
        return (1 - threat) ** ways

    def _unseen_above(self, top: int) -> int:
        """Where suits are followed, only those of the same suit, and 2s if a hand may end on one."""
        of_use = self.unseen
        if self.kernel.follows_suit:
            of_use &= packed.SPADES << 2 * (top % 4) | packed.TOP_RANK * self.view.rules.finish_on_two
        return packed.size(of_use >> 2 * (top + 1))

    def _price_of_passing(self) -> float:
        view = self.view
        assert view.table_seat is not None
        about_to_go_out = self.watches_hands and 0 < view.counts[view.table_seat] <= 2
        return BLOCK * about_to_go_out + self._price_of_freezing()

    def _price_of_freezing(self) -> float:
        view, played = self.view, self.view.played()
        if not self.kernel.is_staked or played[view.seat]:
            return 0.0
        if view.rules.pays_for_all and sum(map(bool, played)) == 1:
            return FINISH  # if nobody else plays either, this pass pays for the whole table
        # Where every loser pays once anyway, only the further times are the price of being frozen.
        times = view.rules.frozen_times - 1 if self.losers_pay else view.rules.frozen_times / 2
        return min(times, MOST_FREEZING) * (2 * BLOCK * (min(self.held) < 8) + FREEZING * self.losers_pay)

    def _price_of_holding(self, rest: int) -> float:
        """What these cards may cost if the deal ends with them in hand."""
        if not self.losers_pay:
            return 0.0
        owed = min(
            leftovers(self.kernel, rest)[0] / self.surcharges.unit, self.surcharges.usual_leftovers(rest)
        )
        if self.view.rules.scoring is Scoring.COUNT_CARDS:
            owed += packed.size(rest)
        return POINT * owed * max(1 - min(self.held) / END_IN_SIGHT, 0)

    def _surcharge_on_holding(self, rest: int) -> float:
        """What dear 2s and bombs add to that. They win tricks, so it counts only close to the end."""
        if not self.surcharges.apply or min(self.held) >= END_IS_NEAR:
            return 0.0
        owed = max(self.surcharges.on_leftovers(rest), 0) * (1 if self.kernel.stops_at_first else CAUGHT)
        return POINT * owed * (1 - min(self.held) / END_IS_NEAR)

    def _price_of_feeding(self, move: Move) -> float:
        """The price of the risk that a rival, with as many cards as this move, goes out on it."""
        waiting = [self.view.counts[seat] for seat in self.rivals if seat not in self.view.passed]
        if move.size > 2 or move.size not in waiting or not self.watches_hands:
            return 0.0
        above = self._unseen_above(move.top) / max(packed.size(self.unseen), 1)
        return 3 * BLOCK * above**0.5 if move.size == 1 else 0.3 * BLOCK * above
