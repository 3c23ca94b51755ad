"""What holds for every deal under every mix of rules."""

import dataclasses
import random
from collections import Counter
from itertools import combinations

import pytest

from tests.strategies import positions, random_cards, random_deal, random_rules
from tienlen.engine import Deal, IllegalPlay, Rules
from tienlen.engine.cards import PACK, TWO, Card
from tienlen.engine.hints import hints
from tienlen.engine.packed import card_order
from tienlen.engine.partition import fewest_plays, partition


def shape_by_the_book(rules, cards):
    """The rule book read literally, sharing nothing with the kernel: (kind, size) or None."""
    ranks = Counter(card.rank for card in cards)
    if len(ranks) == 1:
        return ("set", len(cards)) if len(cards) <= 4 else None
    widths = set(ranks.values())
    if len(ranks) < 3 or widths not in ({1}, {2}) or (rules.runs == "no_twos" and TWO in ranks):
        return None
    starts = range(13) if rules.runs == "wrap" else range(14 - len(ranks))
    if any(set(ranks) == {(start + step) % 13 for step in range(len(ranks))} for start in starts):
        return ("run" if widths == {1} else "pairs", len(cards))
    return None


def beats_by_the_book(rules, cards, table):
    def top(play):
        return max(((card.rank + rules.twos_low) % 13, card.suit) for card in play)

    mine, theirs = shape_by_the_book(rules, cards), shape_by_the_book(rules, table)
    if mine == theirs:
        return top(cards) > top(table)
    if rules.chops == "none":
        return False
    twos = len(table) if all(card.rank == TWO for card in table) and len(table) < 4 else 0
    quad, pairs = mine == ("set", 4), mine[1] // 2 if mine[0] == "pairs" else 0
    if quad and (twos == 1 or (twos == 2 and rules.quad_beats != "one_two")):
        return True
    if quad and rules.quad_beats == "any_single_or_pair" and len(table) <= 2:
        return True
    if rules.chops == "standard":
        return bool(twos) and pairs >= twos + 2
    if pairs == 4:
        return twos in (1, 2) or theirs in (("pairs", 6), ("set", 4))
    return (pairs == 3 and twos == 1) or (quad and theirs == ("pairs", 6))


def allowed_by_the_book(view, cards):
    rules, shape = view.rules, shape_by_the_book(view.rules, cards)
    if not shape or (view.must_include and view.must_include not in cards):
        return False
    rest = list((Counter(view.hand) - Counter(cards)).elements())
    ends_on_two = all(c.rank == TWO for c in rest) if rest else any(c.rank == TWO for c in cards)
    if ends_on_two and not rules.finish_on_two:
        return False
    if view.table and not beats_by_the_book(rules, cards, view.table.cards):
        return False
    if view.seat in view.passed:
        table = view.table.cards
        on_twos = len(table) < 4 and all(card.rank == TWO for card in table)
        if rules.chop_after_pass == "any_bomb":
            return on_twos and (shape == ("set", 4) or shape[0] == "pairs")
        return shape == ("pairs", 8)
    return True


def crowded_deal(rng):
    """Small hands from a few neighbouring ranks and the 2s, so that bombs and chops are common."""
    while True:
        rules = random_rules(rng).changed(instant_wins=[])
        cards = list(PACK * rules.packs)
        hands = []
        for _ in range(rules.players):
            low = rng.randrange(13)
            near = {TWO, *((low + step) % 13 for step in range(rng.choice([2, 3, 4])))}
            rng.shuffle(cards)
            cards.sort(key=lambda card, near=near: card.rank not in near)
            hands.append([cards.pop(0) for _ in range(rng.choice([2, 5, 9, 10]))])
        try:
            return Deal.start(rules, hands, rng.choice([None, 0]))
        except ValueError:
            continue


@pytest.mark.parametrize("seed", range(40))
def test_the_generator_agrees_with_checking_every_subset(seed):
    for deal in positions(seed, crowded_deal(random.Random(seed))):
        if deal.is_over:
            break
        view = deal.view(deal.turn)
        subsets = {cards for n in range(1, len(view.hand) + 1) for cards in combinations(view.hand, n)}
        allowed = {cards for cards in subsets if allowed_by_the_book(view, cards)}
        assert sorted(play.cards for play in deal.legal_plays()) == sorted(allowed)
        for cards in allowed | set(sorted(subsets)[::7]):
            try:
                deal.play(cards)
            except IllegalPlay:
                assert cards not in allowed
            else:
                assert cards in allowed


@pytest.mark.parametrize("seed", range(120))
def test_deals_end_with_cards_conserved_and_payments_balanced(seed):
    rng = random.Random(seed)
    start = crowded_deal(rng) if seed % 2 else random_deal(rng)
    rules, dealt = start.rules, Counter(card for hand in start.origin.hands for card in hand)
    for deal in positions(seed, start):
        held = Counter(card for seat in range(rules.players) for card in deal.hand(seat))
        assert held + Counter(card for move in deal.moves for card in move) == dealt
        assert len(deal.moves) <= dealt.total() * rules.players
    if deal.origin.instant_win or rules.scoring.stops_at_first:
        assert len(deal.places) == 1
    else:
        assert sorted(deal.places) == list(range(rules.players))
    if rules.scoring != "places":
        assert sum(deal.scores()) == 0
    assert start.after(deal.moves) == deal


def cards_in(value):
    if isinstance(value, Card):
        return {value}
    if dataclasses.is_dataclass(value):
        return cards_in([getattr(value, field.name) for field in dataclasses.fields(value)])
    if isinstance(value, tuple | list | frozenset):
        return set().union(*map(cards_in, value))
    assert value is None or isinstance(value, int | str)
    return set()


@pytest.mark.parametrize("seed", range(30))
def test_no_view_holds_a_hidden_card_or_a_secret_pass(seed):
    rng = random.Random(seed)
    deal = crowded_deal(rng)
    while not deal.is_over:
        after = deal.play(random_cards(rng, deal))
        for seat in range(deal.rules.players):
            view = deal.view(seat)
            assert cards_in(view) == set(deal.hand(seat)).union(*deal.moves)
            if deal.is_secret_turn and seat != deal.turn:
                assert view == deal.play(()).view(seat)
        deal = after


@pytest.mark.parametrize("seed", range(30))
def test_a_view_and_the_true_hands_give_back_the_position(seed):
    for deal in positions(seed, crowded_deal(random.Random(seed))):
        if deal.is_over:
            break
        view, true = deal.view(deal.turn), deal.state()
        imagined = view.imagine(true.hands)
        for name in set(true.__slots__) - {"kernel"}:
            assert getattr(imagined, name) == getattr(true, name), name
        assert [state.turn for state, _ in view.replay(true.hands)] == [step.seat for step in view.history]
        others = Counter(
            c for seat in range(deal.rules.players) if seat != view.seat for c in deal.hand(seat)
        )
        assert others <= Counter(card_order(deal.rules.twos_low).unpack(view.unseen()))


@pytest.mark.parametrize("seed", range(20))
def test_hints_cover_every_legal_play_once(seed):
    def essence(play):
        return play.cards if "run" not in play.kind else ([card.rank for card in play.cards], play.top)

    for deal in positions(seed):
        if not deal.is_over:
            hinted = sorted(str(essence(play)) for play in hints(deal.view(deal.turn)))
            assert hinted == sorted({str(essence(play)) for play in deal.legal_plays()})


@pytest.mark.parametrize("seed", range(40))
def test_a_partition_uses_each_card_in_the_fewest_plays(seed):
    state = crowded_deal(random.Random(seed)).state()
    kernel, hand = state.kernel, state.hands[0]
    moves = partition(kernel, hand)
    assert sum(move.cards for move in moves) == hand
    assert len(moves) == fewest_plays(kernel, hand)[0]
    if kernel.rules.finish_on_two:
        assert len(moves) == 1 + min(
            fewest_plays(kernel, hand - m.cards)[0] for m in kernel.leads(hand, True)
        )


def test_the_rules_of_any_mix_read_back_from_their_options():
    for seed in range(50):
        rules = random_rules(random.Random(seed))
        assert Rules(**rules.options()) == rules
