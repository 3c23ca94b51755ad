import random
from collections import Counter
from functools import cache

import pytest

from tests.strategies import position, random_cards, random_deal
from tienlen.bots import make_bot
from tienlen.coach.reasons import Reason, ReasonKind, reason_for, reason_to_prefer
from tienlen.engine import Rules, parse_cards
from tienlen.engine.cards import TWO
from tienlen.engine.kernel import kernel_for
from tienlen.engine.partition import fewest_plays


def without(hand, cards):
    return tuple((Counter(hand) - Counter(cards)).elements())


def holds(hand, cards):
    return not Counter(cards) - Counter(hand)


def ranks(cards):
    return [card.rank for card in cards]


class Claim:
    """A fact as it was given, with an independent check for each kind."""

    def __init__(self, deal, play, reason):
        self.deal, self.play, self.reason = deal, play, reason
        self.view = deal.view(deal.turn)
        self.cards = play.cards if play else ()
        self.rest = without(self.view.hand, self.cards)
        self.legal = deal.legal_plays()
        self.kernel = kernel_for(deal.rules.changed(finish_on_two=True))
        self.pack, self.strength = self.kernel.order.pack, self.kernel.order.strength

    def goes_out(self):
        return not self.deal.play(self.cards).hand(self.view.seat)

    def unbeatable(self):
        seats = [seat for seat in range(self.deal.rules.players) if seat != self.view.seat]
        pools = [self.view.unseen(), *(self.pack(self.deal.hand(seat)) for seat in seats)]
        return not any(
            self.kernel.beats(m, self.play.move) for pool in pools for m in self.kernel.leads(pool)
        )

    def unbeatable_then_out(self):
        deal = self.deal.play(self.cards)
        while deal.can_pass:
            assert not deal.legal_plays()
            deal = deal.play()
        return self.unbeatable() and deal.turn == self.view.seat and not deal.play(self.rest).hand(deal.turn)

    def _blocks(self):
        seat = self.reason.seat
        return seat != self.view.seat and len(self.deal.hand(seat)) == 1 and seat not in self.view.passed

    def blocks_with_set(self):
        return self._blocks() and not self.deal.can_pass and len(self.cards) > 1

    def blocks_high(self):
        return self._blocks() and self.cards == (max(self.view.hand, key=self.strength.get),)

    def chops(self):
        return self.deal.play(self.cards).view(0).history[-1].chops

    def keeps_combination(self):
        kept = self.reason.cards
        is_whole = len(kept) > 1 and holds(self.rest, kept) and self.kernel.classify(self.pack(kept))
        alike = tuple if self.kernel.follows_suit else ranks
        return is_whole and any(
            not holds(alike(without(self.view.hand, other.cards)), alike(kept))
            and not holds(other.cards, kept)
            for other in self.legal
        )

    def saves_twos(self):
        playable = {card for other in self.legal if set(ranks(other.cards)) == {TWO} for card in other.cards}
        kept = self.reason.cards
        return kept and holds(self.rest, kept) and set(kept) <= playable and not self.deal.rules.twos_low

    def saves_bomb(self):
        bomb = self.view.check(self.reason.cards)
        return bomb in self.legal and self.kernel.is_bomb(bomb.move) and holds(self.rest, bomb.cards)

    def sheds_loose_card(self):
        (card,) = self.cards
        leads = self.kernel.leads(self.pack(self.view.hand), every=True)
        return not any(move.size > 1 and card in self.kernel.order.unpack(move.cards) for move in leads)

    def sheds_many(self):
        before, after = (
            fewest_plays(self.kernel, self.pack(hand))[0] for hand in (self.view.hand, self.rest)
        )
        return not self.deal.can_pass and len(self.cards) >= 3 and after == before - 1

    def lowest_answer(self):
        prices = {p: (self.kernel.is_bomb(p.move), self.strength[p.top]) for p in self.legal}
        return self.deal.can_pass and prices[self.play] == min(prices.values())

    def no_answer(self):
        return self.play is None and not self.legal

    def only_play(self):
        return self.legal == [self.play] and not self.deal.can_pass


@cache
def claims():
    """The reasons for many moves, good and bad, under random, Standard and Northern rules."""
    found = {kind: [] for kind in ReasonKind}
    for seed in range(36):
        rng, bot = random.Random(seed), make_bot("easy", seed)
        deal = random_deal(rng, (None, Rules(), Rules.preset("northern"))[seed % 3])
        while not deal.is_over:
            view = deal.view(deal.turn)
            options = [*view.legal_plays(), *[None] * view.can_pass]
            cards = bot.choose(view) if rng.random() < 0.8 else random_cards(rng, deal)
            for play in (view.check(cards), rng.choice(options)):
                for reason in {reason_for(view, play), reason_to_prefer(view, play, rng.choice(options))} - {
                    None
                }:
                    found[reason.kind].append((deal, play, reason))
            deal = deal.play(cards)
    return found


@pytest.mark.parametrize("kind", ReasonKind)
def test_each_kind_of_reason_is_true_wherever_it_is_given(kind):
    assert claims()[kind]
    for deal, play, reason in claims()[kind]:
        assert getattr(Claim(deal, play, reason), kind.value)(), (deal.view(deal.turn), play, reason)


def facing(hand, table):
    return position(hand, f"{table} 3D 4D JH", leader=1, moves=[table])


def reason_given(deal, cards):
    view = deal.view(deal.turn)
    return reason_for(view, view.check(parse_cards(cards)))


def kept(kind, cards):
    return Reason(kind, parse_cards(cards))


@pytest.mark.parametrize(
    ("deal", "cards", "reason"),
    [
        (facing("5S 6S 7S 8S KS", "4H"), "KS", kept(ReasonKind.KEEPS_COMBINATION, "5S 6S 7S 8S")),
        (facing("5S 6S 7S 8S", "4H"), "", kept(ReasonKind.KEEPS_COMBINATION, "5S 6S 7S 8S")),
        (facing("5S 6S 2S", "AH"), "", kept(ReasonKind.SAVES_TWOS, "2S")),
        (facing("5S 5C 5D 5H 9S", "2S"), "", kept(ReasonKind.SAVES_BOMB, "5S 5C 5D 5H")),
        (facing("5S 5C 5D 5H 9S KS", "2S"), "5S 5C 5D 5H", Reason(ReasonKind.CHOPS)),
        (facing("5S 9S 9C KS KC", "8S 8H"), "9S 9C", Reason(ReasonKind.LOWEST_ANSWER)),
        (position("4S 9S 9C KS", "5H"), "9S 9C", Reason(ReasonKind.BLOCKS_WITH_SET, seat=1)),
        (position("4S 9S KS", "5H"), "KS", Reason(ReasonKind.BLOCKS_HIGH, seat=1)),
        (position("4S QH KH AH", "5H 6H"), "QH KH AH", Reason(ReasonKind.UNBEATABLE_THEN_OUT)),
    ],
)
def test_the_reason_is_the_one_that_a_player_would_give(deal, cards, reason):
    assert reason_given(deal, cards) == reason


def northern(hand, other, *moves):
    return position(hand, other, preset="northern", leader=len(moves), moves=moves)


@pytest.mark.parametrize(
    ("deal", "cards", "reason"),
    [
        (northern("5S 6S 7S 7D KS", "4S 9D JH", "4S"), "KS", kept(ReasonKind.KEEPS_COMBINATION, "5S 6S 7S")),
        (northern("5S 5H 8D 9D 10D", "4S 9H JH", "4S"), "5S", Reason(ReasonKind.SHEDS_LOOSE_CARD)),
        (northern("4S QH KH AH", "5H 6H"), "QH KH AH", Reason(ReasonKind.UNBEATABLE_THEN_OUT)),
        (northern("4S 9D KS", "5H"), "KS", Reason(ReasonKind.BLOCKS_HIGH, seat=1)),
    ],
)
def test_northern_reasons_see_suits(deal, cards, reason):
    assert reason_given(deal, cards) == reason


def test_the_highest_card_is_not_called_the_block_when_another_suit_shuts_out_more():
    moves = ["QS", "", "KS", "", "AS", ""]  # so nothing follows the J♠, while the A♥ follows the K♥
    deal = position("4D JS QS KS AS KH", "5H", preset="northern", moves=moves)
    assert reason_given(deal, "KH") != Reason(ReasonKind.BLOCKS_HIGH, seat=1)


def test_thrift_does_not_explain_passing_up_a_loose_card():
    assert reason_given(facing("5S 6S 7S 10S 2S", "4H"), "") is None


def test_the_highest_two_is_not_unbeatable_while_a_chop_is_unseen():
    assert reason_given(position("4S 9S 2H", "5H 6H"), "2H") is None


def test_an_ace_is_not_called_a_loose_card():
    assert reason_given(position("4S 4C AS", "5H 6H"), "AS") is None


def test_a_preference_names_what_the_other_move_would_cost():
    view = facing("5S 5C 9S 10S JS KS", "4H").view(0)
    king, five, ten = (view.check(parse_cards(cards)) for cards in ("KS", "5S", "10S"))
    assert reason_to_prefer(view, king, five) == kept(ReasonKind.KEEPS_COMBINATION, "5S 5C")
    assert reason_to_prefer(view, king, ten) == kept(ReasonKind.KEEPS_COMBINATION, "9S 10S JS")


def test_a_preference_leaves_out_what_both_moves_do():
    view = position("4S 4C 9S 9C KS", "5H").view(0)
    assert reason_to_prefer(view, *(view.check(parse_cards(cards)) for cards in ("4S 4C", "9S 9C"))) is None


def test_there_is_no_reason_out_of_turn():
    with pytest.raises(ValueError, match="turn"):
        reason_for(position("3S", "4S").view(1), None)
