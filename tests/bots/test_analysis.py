"""The estimates that the coach is given."""

import random
from statistics import fmean

import pytest

from tests.support.strategies import position, positions
from tienlen.bots import Bot, make_bot
from tienlen.bots.analysis import evaluate_moves, search_moves
from tienlen.bots.search.hand_value import hand_values
from tienlen.engine import Deal, IllegalPlay, Rules, parse_cards
from tienlen.engine.cards import PACK
from tienlen.engine.shuffle import numbered_hands


def cards_of(estimate):
    return estimate.play.cards if estimate.play else ()


def some_views(deals, every):
    for seed in range(deals):
        yield from [deal.view(deal.turn) for deal in positions(seed) if not deal.is_over][seed::every]


def test_evaluate_moves_ranks_every_candidate_and_puts_hards_choice_first():
    for view in some_views(10, 7):
        estimates = evaluate_moves(view)
        assert len(estimates) == len(view.moves()) + view.can_pass
        assert [e.points for e in estimates] == sorted((e.points for e in estimates), reverse=True)
        assert all(0 <= e.win_chance <= (not view.places) and not e.samples for e in estimates)
        assert cards_of(estimates[0]) == make_bot("hard").choose(view)


def test_search_moves_puts_masters_choice_first(shallow_search):
    for view in some_views(2, 25):
        best = search_moves(view, seed=3, effort=0.1)[0]
        assert cards_of(best) == Bot("master", seed=3, effort=0.1).choose(view)


def test_included_moves_are_searched_in_the_same_worlds(shallow_search, monkeypatch):
    monkeypatch.setattr("tienlen.bots.search.lookahead.MOST_WORLDS", 64)  # which is still several rounds
    rng = random.Random(0)
    for view in some_views(6, 25):
        legal = [play.cards for play in view.legal_plays()] + [()] * view.can_pass
        wanted = rng.sample(legal, min(len(legal), 2))
        estimates = search_moves(view, effort=0.15, include=wanted)
        assert set(wanted) <= set(map(cards_of, estimates))
        assert [e.points for e in estimates] == sorted((e.points for e in estimates), reverse=True)
        if len(estimates) > 1:
            worlds = max(len(e.samples) for e in estimates)  # another move may drop out sooner
            assert {len(e.samples) for e in estimates if cards_of(e) in wanted} == {worlds}
            assert all(fmean(e.samples) == pytest.approx(e.points) for e in estimates)


def test_only_searches_just_those_moves_and_effort_buys_more_worlds():
    deal = Deal.start(Rules(), numbered_hands(1, Rules()), leader=0)
    view, moves = deal.view(deal.turn), [play.cards for play in deal.legal_plays()[:2]]
    brief, long = (search_moves(view, only=moves, effort=effort) for effort in (0.25, 1))
    assert set(map(cards_of, brief)) == set(map(cards_of, long)) == set(moves)
    assert len(long[0].samples) > 3 * len(brief[0].samples)


def test_bad_requests_are_refused():
    view = position("3S 5H", "4S").view(0)
    with pytest.raises(IllegalPlay):
        search_moves(view, include=[()])
    with pytest.raises(ValueError, match="effort"):
        search_moves(view, effort=0)
    for judge in (evaluate_moves, search_moves):
        with pytest.raises(ValueError, match="turn"):
            judge(position("3S 5H", "4S").view(1))


@pytest.mark.parametrize(("scoring", "points"), [("places", 2), ("loser_pays", 1)])
def test_going_out_is_worth_exactly_its_place(scoring, points):
    view = position("3S 3H", "4S 9D", "5S KD", scoring=scoring).view(0)
    for best in (evaluate_moves(view)[0], search_moves(view)[0]):
        assert (best.points, best.win_chance) == (points, 1)


def test_a_forced_pass_is_still_valued():
    def after_a_two(hand):
        (estimate,) = evaluate_moves(position("2H 3D 6D 9C QC", hand, "4H 7H 9H JD KD", moves=["2H"]).view(1))
        return estimate.points

    assert after_a_two("AS AH 2S 2C 2D") > after_a_two("3S 5C 7S 9D JS") + 0.8


def test_a_strong_hand_is_worth_more():
    strong = parse_cards("3S 4S 5S 6S 7S 8S KS KH AS AH 2C 2D 2H")
    weak = parse_cards("3C 3D 4C 6C 6D 7C 9C 9D 10C QC KC 4D 7D")
    points = hand_values(Rules(), [strong] * 8 + [weak] * 8, seat=1)
    assert fmean(points[:8]) > 2.6 > 1.2 > fmean(points[8:])


def test_hand_values_count_an_instant_win_and_refuse_an_impossible_hand():
    rules = Rules.preset("southern")
    assert hand_values(rules, [PACK[3::4]], seat=0) == [12]
    with pytest.raises(ValueError, match="more often"):
        hand_values(rules, [numbered_hands(1, rules)[0][:6] * 2], seat=0)
