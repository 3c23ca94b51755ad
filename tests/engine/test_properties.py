"""What holds for every deal under every mix of rules."""

import dataclasses
import random
from collections import Counter
from functools import cache

from hypothesis import given, settings
from hypothesis import strategies as st

from tests.engine import book
from tests.support.strategies import QUICK, SEEDS, crowded_deal, played_deals, position, rule_mixes
from tienlen.engine import Deal, IllegalPlay, Rules, packed
from tienlen.engine.cards import PACK, Card
from tienlen.engine.games import GAMES, game_rules
from tienlen.engine.hints import LegalPlays, hints
from tienlen.engine.kernel import kernel_for
from tienlen.engine.partition import fewest_plays, partition
from tienlen.engine.payments import PaymentKind

SMALL_TABLES = st.integers(2, 4)
HIGH_TWOS = {"twos_low": False, "players": SMALL_TABLES | st.just(5)}
NORTHERN = rule_mixes(players=SMALL_TABLES, twos_low=False, suits="follow")
STAKED = rule_mixes(**HIGH_TWOS, suits="any", chops="southern", scoring=st.sampled_from(book.STAKED)) | (
    rule_mixes(**HIGH_TWOS, chops="quads", scoring=st.sampled_from(book.STAKED))
)
RULES = st.sampled_from(list(GAMES)).map(game_rules) | rule_mixes() | NORTHERN | STAKED
SMALL_DEALS = played_deals(RULES, [crowded_deal])  # the book tries every subset of a hand


def refereed(deals):
    """Each position, with the book's own account of it."""
    referee = book.Referee(*deals[0].origin[:3])
    for deal in deals:
        if deal.moves:
            referee.move(deal.moves[-1])
        yield deal, referee


@settings(QUICK, max_examples=40)
@given(SMALL_DEALS)
def test_the_generator_and_the_glow_agree_with_checking_every_subset(deals):
    for deal, referee in refereed(deals[:-1] or deals):
        assert deal.turn == referee.turn
        if deal.is_over:
            continue
        allowed, hand = referee.plays(deal.turn), deal.hand(deal.turn)
        assert sorted(play.cards for play in deal.legal_plays()) == sorted(allowed)
        for cards in allowed | set(sorted(book.subsets(hand))[::11]):
            try:
                deal.play(cards)
            except IllegalPlay:
                assert cards not in allowed
            else:
                assert cards in allowed
        glow = LegalPlays(deal.view(deal.turn))
        for card in hand:
            rests = [book.less(cards, [card]) for cards in allowed if card in cards]
            assert glow.companions((card,)) == (set().union(*rests) if rests else None)


@settings(QUICK, max_examples=150)
@given(played_deals(RULES | STAKED, [crowded_deal]))
def test_turns_places_and_scores_go_by_the_book(deals):
    for deal, referee in refereed(deals):
        assert (deal.turn, list(deal.places)) == (referee.turn, referee.places)
    assert list(deal.scores()) == referee.scores()


@QUICK
@given(rule_mixes(players=st.integers(2, 3), hand_size=13), SEEDS, st.sampled_from([None, 0]))
def test_instant_wins_go_by_the_book(rules, seed, leader):
    rng = random.Random(seed)
    likings = [lambda c: c.is_red, lambda c: c.suit == 1, lambda c: c.rank in (0, 12), lambda c: c.rank < 7]
    cards, hands = list(PACK), []
    for _ in range(rules.players):
        rng.shuffle(cards)
        cards.sort(key=rng.choice(likings), reverse=True)
        hands.append([cards.pop(0) for _ in range(13)])
    deal, referee = Deal.start(rules, hands, leader), book.Referee(rules, hands, leader)
    assert (deal.turn, list(deal.places)) == (referee.turn, referee.places)
    assert not deal.is_over or list(deal.scores()) == referee.scores()


@QUICK
@given(played_deals(RULES))
def test_deals_end_with_cards_conserved_and_payments_that_show_real_cards(deals):
    start, end = deals[0], deals[-1]
    rules, dealt = start.rules, Counter(card for hand in start.origin.hands for card in hand)
    for deal in deals:
        held = Counter(card for seat in range(rules.players) for card in deal.hand(seat))
        assert held + Counter(card for move in deal.moves for card in move) == dealt
    assert start.after(end.moves) == end
    assert rules.scoring == "places" or sum(end.scores()) == 0
    stakes = [step.stake for step in end.view(0).history if step.chops]
    for payment in end.payments():
        assert payment.points > 0
        assert payment.payer != payment.payee
        if payment.kind is PaymentKind.CHOP:
            assert Counter(payment.cards) <= Counter(card for move in end.moves for card in move)
            assert payment.points in stakes
        elif payment.cards:
            debtor = payment.payer if payment.on_behalf_of is None else payment.on_behalf_of
            assert Counter(payment.cards) <= Counter(end.hand(debtor))
        if payment.kind is PaymentKind.LEFTOVERS:
            ranks = Counter(card.rank for card in payment.cards)
            value = book.twos_value(rules, payment.cards) + book.bombs_value(rules, ranks)
            assert payment.points == value * (1 + payment.doubled)


def cards_in(value):
    if isinstance(value, Card):
        return {value}
    if value is None or isinstance(value, (int, str)):
        return set()
    if isinstance(value, (tuple, list, frozenset)):
        return set().union(*map(cards_in, value))
    return cards_in([getattr(value, field.name) for field in dataclasses.fields(value)])


@settings(QUICK, max_examples=30)
@given(SMALL_DEALS)
def test_no_view_holds_a_hidden_card_or_a_secret_pass(deals):
    for deal in deals[:-1]:
        for seat in range(deal.rules.players):
            view = deal.view(seat)
            assert cards_in(view) == set(deal.hand(seat)).union(*deal.moves)
            if deal.is_secret_turn and seat != deal.turn:
                assert view == deal.play(()).view(seat)


def past_secret_turns(deal):
    return past_secret_turns(deal.play(())) if deal.is_secret_turn else deal


def with_hidden_cards_redealt(deal, seat, rng):
    """The same public moves, with other cards left in the other hands; None if those could not be."""
    state = deal.state()
    others = [other for other in range(deal.rules.players) if other != seat]
    pool = list(state.kernel.order.unpack(deal.view(seat).unseen()))
    rng.shuffle(pool)
    hands = list(deal.origin.hands)
    for other in others:
        hands[other] = book.less(hands[other], deal.hand(other)) + [pool.pop() for _ in deal.hand(other)]
    try:
        twin = Deal.start(deal.rules, hands, deal.origin.leader)
        if not deal.moves and twin.turn != deal.turn:  # who opens is public too
            return None
        for step in deal.view(seat).history:
            while twin.is_secret_turn and (twin.turn != step.seat or step.leads):
                twin = twin.play(())
            if twin.turn != step.seat:
                return None
            twin = twin.play(step.play.cards if step.play else ())
    except ValueError:
        return None
    return None if twin.is_over else twin


@QUICK
@given(played_deals(STAKED.map(lambda rules: rules.changed(pays_for_all=True)) | RULES), SEEDS)
def test_a_view_is_the_same_whatever_the_other_hands_hold(deals, seed):
    rng = random.Random(seed)
    for deal in deals[:-1][:12]:
        seat = rng.randrange(deal.rules.players)
        if twin := with_hidden_cards_redealt(deal, seat, rng):
            assert past_secret_turns(twin).view(seat) == past_secret_turns(deal).view(seat)


def test_no_view_shows_who_will_pay_for_all_until_the_deal_is_over():
    def passed_on_a_nine(second_hand):
        hands = "9S 4D", second_hand, "3C 5C"
        return position(*hands, preset="southern", pays_for_all=True, moves=["9S", "", ""])

    could, could_not = passed_on_a_nine("6S KS"), passed_on_a_nine("6S 7S")
    for moves in range(4):
        for seat in (0, 2):
            assert could.rewound(moves).view(seat) == could_not.rewound(moves).view(seat)
    ends = [deal.play(deal.hand(0)).scores() for deal in (could, could_not)]
    assert ends == [(8, -8, 0), (8, -4, -4)]


@QUICK
@given(SMALL_DEALS)
def test_a_view_and_the_true_hands_give_back_the_position(deals):
    for deal in deals[:-1]:
        view, true = deal.view(deal.turn), deal.state()
        imagined = view.imagine(true.hands)
        for name in set(true.__slots__) - {"kernel"}:
            assert getattr(imagined, name) == getattr(true, name), name
        others = [card for seat in range(deal.rules.players) if seat != view.seat for card in deal.hand(seat)]
        assert Counter(others) <= Counter(view.kernel.order.unpack(view.unseen()))


@settings(QUICK, max_examples=30)
@given(played_deals(RULES))
def test_hints_cover_every_legal_play_once(deals):
    def essence(play):
        return play.cards if "run" not in play.kind else ([card.rank for card in play.cards], play.top)

    for deal in deals[:-1]:
        hinted, legal = hints(deal.view(deal.turn)), deal.legal_plays()
        assert set(hinted) <= set(legal)
        assert sorted(str(essence(play)) for play in hinted) == sorted({str(essence(p)) for p in legal})


@settings(QUICK, max_examples=150)
@given(RULES | NORTHERN, SEEDS)
def test_a_partition_uses_each_card_in_the_fewest_plays(rules, seed):
    rng = random.Random(seed)
    kernel, low = kernel_for(rules.changed(finish_on_two=True)), rng.randrange(13)
    near = [card for card in PACK * rules.packs if (card.rank - low) % 13 < 5]
    hand = kernel.order.pack(rng.sample(near, rng.randint(1, 12)))

    @cache
    def by_trying_everything(hand):
        lowest = 3 * packed.unit(packed.lowest(hand)) if hand else 0
        moves = [move for move in kernel.leads(hand, every=True) if move.cards & lowest]
        rests = [(by_trying_everything(hand - move.cards), move.size == 1) for move in moves]
        return min(((plays + 1, singles + single) for (plays, singles), single in rests), default=(0, 0))

    moves = partition(kernel, hand)
    assert sum(move.cards for move in moves) == hand
    assert [kernel.classify(move.cards) for move in moves] == moves
    planned = len(moves), sum(move.size == 1 for move in moves)
    assert planned == fewest_plays(kernel, hand) == by_trying_everything(hand)


@QUICK
@given(rule_mixes())
def test_the_rules_of_any_mix_read_back_from_their_plain_options(rules):
    assert Rules(**rules.options()) == rules
    assert {type(value) for value in rules.options().values()} == {int, bool, str, list}
