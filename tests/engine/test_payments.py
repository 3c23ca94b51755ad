"""Payments as data, worked out by hand."""

from tests.support.strategies import position
from tienlen.engine.cards import format_cards


def paid(deal):
    return [(p.kind, p.payer, p.payee, p.points, format_cards(p.cards)) for p in deal.payments()]


def test_an_over_chop_raises_the_stake_and_the_seat_chopped_last_pays_it():
    hands = "2H 3S", "4S 4C 5S 5C 6S 6C KS", "9S 9C 9D 9H 3C"
    moves = "2H", "4S 4C 5S 5C 6S 6C", "9S 9C 9D 9H", "", "", "3C"
    deal = position(*hands, preset="southern", scoring="count_cards", moves=moves)
    chops = [(step.stake, step.over_chop) for step in deal.view(0).history if step.chops]
    assert chops == [(2, False), (5, True)]
    assert paid(deal) == [
        ("cards", 0, 2, 1, "3S"),
        ("cards", 1, 2, 1, "KS"),
        ("chop", 1, 2, 5, "2H 4S 4C 5S 5C 6S 6C"),
    ]
    assert deal.payments()[-1].chops == 2


def test_a_chop_has_no_stake_without_fines_or_on_a_going_out_play():
    for preset, first in (("standard", "2H 3S"), ("southern", "2H")):
        hands, moves = (first, "3C 9S 9C 9D 9H", "4S 5S"), ("3C", "4S", "2H", "9S 9C 9D 9H")
        step = position(*hands, preset=preset, leader=1, moves=moves).view(0).history[-1]
        assert (step.chops, step.stake) == (True, 0)


def test_leftovers_show_only_the_cards_that_cost():
    hands = "3S 4S", "4C 5S 5C 5D 5H 7S 7C 8S 8C 9S 9C 2D"
    deal = position(*hands, preset="northern", moves=["3S", "", "4S"])
    assert paid(deal) == [("frozen", 1, 0, 24, hands[1]), ("leftovers", 1, 0, 6, "5S 5C 5D 5H 2D")]


def test_a_payment_says_when_it_is_doubled_or_made_for_another():
    options = {"pays_for_all": True, "spade_three_finish": True}
    deal = position("3S 9S", "4S", "KS", preset="southern", moves=["9S", "", "", "3S"], **options)
    marks = [(p.payer, p.on_behalf_of, p.doubled, p.points) for p in deal.payments()]
    assert marks == [(2, 1, True, 8), (2, None, True, 8)]


def test_the_three_of_spades_doubles_only_what_the_winner_is_paid():
    hands, moves = ("3S 4S KS", "5S 5C", "6S 6C", "7S 7C"), ("4S", "5S", "6S", "7S", "KS", "", "", "", "3S")
    deal = position(*hands, preset="southern", spade_three_finish=True, moves=[*moves, "5C", "6C"])
    assert paid(deal) == [("place", 3, 0, 4, ""), ("place", 2, 1, 1, "")]
