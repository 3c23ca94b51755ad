import random
from functools import cache

import pytest

from tests.support.scenarios.practice import winning_plays
from tests.support.strategies import position, positions, random_rules
from tienlen.engine import Deal, Rules, parse_cards
from tienlen.engine.cards import PACK, TWO
from tienlen.features.puzzles.solver import Solver, TooHard, cards_of


def can_force_win(deal, seat):
    return Solver(seat).wins(deal.state())


def best_defence(deal, seat):
    return cards_of(deal.state(), Solver(seat).defence(deal.state()))


def moves_of(deal):
    return [play.cards for play in deal.legal_plays()] + [()] * deal.can_pass


@cache
def brute_force(deal, seat):
    """Whether the seat goes out first, and in how many turns: plain minimax on the public interface."""
    if deal.places:
        return deal.places[0] == seat, 0
    outcomes = [brute_force(deal.play(cards), seat) for cards in moves_of(deal)]
    pick = max if deal.turn == seat else min
    wins, turns = pick(outcomes, key=lambda outcome: (outcome[0], -outcome[1] if outcome[0] else outcome[1]))
    return wins, turns + (deal.turn == seat)


def small_ending(seed, given=None):
    """Few ranks, so that pairs, runs and close suits are common."""
    rng = random.Random(seed)
    while True:
        rules = given or random_rules(rng)
        if rules.players > 5:
            continue
        ranks = rng.choice([(0, 1, 2), (0, 1, 2, TWO), (9, 10, 11, TWO)])
        pool = [card for card in PACK * rules.packs if card.rank in ranks]
        cards = rng.sample(pool, 8 if rules.players == 2 else 7)
        try:
            hands = [cards[seat :: rules.players] for seat in range(rules.players)]
            return Deal.start(rules, hands, rng.choice([None, *range(rules.players)]))
        except ValueError:
            continue


BOMBS = [
    position("5S 5C 5D 5H 3S", "2S 4H", leader=1),
    position("2S 3H", "5S 5C 5D 5H", "2H", preset="southern", chop_after_pass="any_bomb"),
    position("3S 3C 4S 4C 5S 5C", "KS 2H", chop_after_pass="any_bomb", leader=1, moves=["KS", ""]),
]


NORTHERN = [small_ending(seed, Rules.preset("northern", players=2 + seed % 3)) for seed in range(20)]
ENDINGS = [*BOMBS, *map(small_ending, range(len(BOMBS), 40)), *NORTHERN]


@pytest.mark.parametrize("seed", range(len(ENDINGS)))
def test_the_solver_agrees_with_brute_force(seed):
    for deal in positions(seed, ENDINGS[seed]):
        if deal.places:
            break
        wins, turns = brute_force(deal, 0)
        assert can_force_win(deal, 0) == wins
        assert Solver(0).length(deal.state()) == turns
        if deal.turn == 0:
            expected = {cards for cards in moves_of(deal) if brute_force(deal.play(cards), 0)[0]}
            assert set(winning_plays(deal)) == expected
        else:
            assert brute_force(deal.play(best_defence(deal, 0)), 0) == (wins, turns)


def test_positions_that_differ_only_in_the_suits_on_the_table_are_told_apart():
    hands, solver = ("5S 5C 5D 5H 3S", "9S 9D 9H"), Solver(0)
    for single, triple, wins in (("5C", "5S 5D 5H", False), ("5S", "5C 5D 5H", True)):
        deal = position(*hands, preset="northern", moves=[single, "", triple])
        assert solver.wins(deal.state()) == brute_force(deal, 0)[0] == wins


def test_a_defender_goes_out_at_once_when_it_can():
    assert best_defence(position("3S 4S 9H", "AS AH", leader=1), 0) == parse_cards("AS AH")


def test_the_defence_lets_a_partner_go_out():
    deal = position("3S 2H", "4S AS KH", "5S", moves=["3S"])
    assert not can_force_win(deal, 0)
    assert best_defence(deal, 0) in (parse_cards("4S"), ())


def test_the_first_seat_out_settles_the_question():
    deal = position("3S", "4S 9S", "5S 6S", moves=["3S"])
    assert can_force_win(deal, 0)
    assert not can_force_win(deal, 1)
    assert winning_plays(deal) == []


def test_a_budget_stops_the_search():
    with pytest.raises(TooHard):
        Solver(0, budget=3).wins(position("3S 5S 7S 9S", "4S 6S 8S 10S").state())
