"""The parts under the search: what a position shows, guessed hands, plans and exact endings."""

import random
from dataclasses import replace

import numpy as np
import pytest

from tests.bots.deals import ending
from tests.support.strategies import position, positions, random_deal
from tienlen.bots.analysis import search_moves
from tienlen.bots.evaluator.batch import Batch
from tienlen.bots.evaluator.mimic import as_played
from tienlen.bots.evaluator.observation import ObservationBatch
from tienlen.bots.evaluator.plan_features import PlanFeatures, form_of
from tienlen.bots.evaluator.position import Position
from tienlen.bots.evaluator.ranking import Ranking
from tienlen.bots.evaluator.weights import weights_for
from tienlen.bots.heuristic.hand_plan import plan_by_rank
from tienlen.bots.levels import LEVEL_RATINGS
from tienlen.bots.search import endgame, worlds
from tienlen.bots.search.worlds import guess_worlds
from tienlen.engine import Deal, Rules, packed, parse_cards
from tienlen.engine.cards import PACK
from tienlen.engine.legality import legal_move
from tienlen.engine.partition import fewest_plays
from tienlen.engine.rules import CHOICES


def worlds_for(view, count):
    root = Ranking.evaluate([Ranking(view)], weights_for(view.rules))
    return guess_worlds(view, root, weights_for(view.rules), count, np.random.default_rng(0))


def test_a_seat_in_self_play_or_a_rollout_sees_exactly_what_its_view_shows():
    for seed in range(25):
        deals = list(positions(seed))
        followed = Position.dealt(deals[0].state())
        for deal, cards in zip(deals, deals[-1].moves, strict=False):
            assert followed.observation() == Position.seen_from(deal.view(deal.turn)).observation()
            followed.apply(legal_move(deal.state(), cards))


def test_guessed_hands_agree_with_all_that_the_seat_has_seen():
    for seed in range(20):
        for deal in list(positions(seed))[seed % 3 : -1 : 30]:
            view = deal.view(deal.turn)
            for hands in worlds_for(view, 4):
                assert tuple(map(packed.size, hands)) == view.counts
                assert hands[view.seat] == view.kernel.order.pack(view.hand)
                hidden = packed.strengths(sum(hands) - hands[view.seat])
                unseen = packed.strengths(view.unseen())
                assert all(hidden.count(card) <= unseen.count(card) for card in hidden)
                dealt = [
                    view.kernel.order.unpack(sum(cards)) for cards in zip(hands, view.played(), strict=True)
                ]
                assert Deal.start(view.rules, dealt, deal.origin.leader).turn == deal.rewound(0).turn


def test_no_guessed_hand_is_only_twos_where_a_two_cannot_finish():
    rules = Rules(players=3, finish_on_two=False)
    view = Deal.start(rules, [PACK[2:28], PACK[:1], PACK[1:2]], leader=0).view(0)
    assert all(max(map(packed.highest, hands[1:])) < 48 for hands in worlds_for(view, 200))


def test_no_guessed_hand_would_have_won_at_once():
    rules = Rules(players=2, instant_wins={"four_twos"})
    view = Deal.start(rules, [PACK[:26], PACK[26:46]], leader=0).view(0)
    assert all(packed.rank_counts(hands[1])[-1] < 4 for hands in worlds_for(view, 200))


@pytest.mark.parametrize(
    ("kind", "hand"),
    [("one_colour", "3D 4H 5D 6H 7D 8H 9D 10H JD QH QD 2D 2H"), ("four_threes", "3S 3C 3D 3H 9D")],
)
def test_a_world_with_a_northern_instant_win_is_impossible(kind, hand):
    view = position("3S 4S", "5S", leader=None, instant_wins={kind}).view(0)
    world = [view.kernel.order.pack(parse_cards(cards)) for cards in ("4S", hand)]
    assert not worlds._is_possible(view, [0, 0], world)
    assert worlds._is_possible(replace(view, rules=Rules(players=2)), [0, 0], world)


def test_suited_odds_match_the_chance_that_a_random_hand_has_an_answer():
    rng, rules = random.Random(0), Rules.preset("northern", finish_on_two=True)
    state = random_deal(rng, rules).state()
    odds = ObservationBatch([Position.dealt(state).observation()]).odds
    kernel, unseen = state.kernel, packed.strengths(state.kernel.pack_of_cards - state.hands[state.turn])
    hands = [sum(map(packed.unit, rng.sample(unseen, 13))) for _ in range(400)]
    for cards in ("5H", "QS", "2S", "4S 4C", "KD KH", "3D 4D 5D", "9S 10S JS"):
        move = kernel.classify(kernel.order.pack(parse_cards(cards)))
        unanswered = [all(other.form != move.form for other in kernel.answers(hand, move)) for hand in hands]
        form, top, at = np.array([[form_of(*move.form)], [move.top], [0]])
        assert odds.unbeaten_by_each(form, top, at)[0, 0] == pytest.approx(np.mean(unanswered), abs=0.1)


def test_a_seat_that_passed_on_a_low_card_is_guessed_to_hold_few_high_singles():
    hands = ("5S 8D", "3C 4D", "6C KD 9H QS", "7S 7H JD AC")
    view = position(*hands, moves=["5S", ""]).view(2)
    high = [
        packed.highest(hands[1]) > 12 and packed.rank_counts(hands[1]).count(1)
        for hands in worlds_for(view, 200)
    ]
    assert np.mean(np.array(high) > 0) < 0.75  # about 0.9 of hands drawn blindly hold one


@pytest.mark.parametrize("runs", CHOICES["runs"])
def test_planning_by_stretches_finds_the_fewest_plays(runs):
    rng = random.Random(0)
    for _ in range(200):
        state = random_deal(rng, Rules(runs=runs)).state()
        counts = packed.rank_counts(state.hands[0])
        plays = plan_by_rank(counts, runs)
        assert sum(size for _, size, _ in plays) == 13
        assert all(counts[play.last_rank] for play in plays)
        if runs != "wrap" or 0 in counts:
            assert len(plays) == fewest_plays(state.kernel, state.hands[0])[0]
        column = np.frombuffer(counts, np.uint8)[:, None]
        assert PlanFeatures.by_rank(column, np.array([CHOICES["runs"].index(runs)], np.uint8)).plays[
            0
        ] == len(plays)


def wins_by_brute_force(deal, seat):
    if deal.is_over:
        return deal.places[-1] != seat
    moves = [play.cards for play in deal.legal_plays()] + [()] * deal.can_pass
    return (any if deal.turn == seat else all)(wins_by_brute_force(deal.play(cards), seat) for cards in moves)


def endings_of_two(deals, rules):
    for seed in range(deals):
        for deal in positions(seed, random_deal(random.Random(seed), rules)):
            if len(deal.places) == 2 and sum(deal.view(0).counts) <= 7:
                yield deal
                break


@pytest.mark.parametrize(
    "rules", [Rules(), Rules.preset("northern", scoring="places")], ids=["any", "follow"]
)
def test_exact_endings_agree_with_brute_force(rules):
    deals = list(endings_of_two(25, rules))
    assert len(deals) > 15
    for deal in deals:
        for estimate in search_moves(deal.view(deal.turn)):
            after = deal.play(estimate.play.cards if estimate.play else ())
            assert estimate.points == wins_by_brute_force(after, deal.turn)


def test_an_ending_too_big_to_solve_is_searched_instead(monkeypatch):
    view = ending("4S 7C 7D 9H KS", "5H 8S 8D QC AD").view(0)
    moves = [parse_cards("4S"), parse_cards("7C 7D")]
    solved = search_moves(view, only=moves)
    monkeypatch.setattr(endgame, "MOST_POSITIONS", 0)
    searched = search_moves(view, only=moves)
    assert {each.play.cards for each in searched} == {each.play.cards for each in solved} == set(moves)
    assert all(each.samples == (each.points,) * 2 and each.points in (0, 1) for each in solved)
    assert all(len(each.samples) > 20 for each in searched)


def test_a_view_that_no_hands_fit_is_refused(monkeypatch):
    monkeypatch.setattr(worlds, "_is_possible", lambda *_: False)
    with pytest.raises(ValueError, match="no hidden hands fit"):
        worlds_for(position("3S 5D", "4S").view(0), 1)


def test_a_mimic_leans_toward_a_move_that_is_worth_far_more():
    state = position("3S 5D 9H KC", "4S 6D 10H").view(0).imagine()
    seat = Position.dealt(state, [LEVEL_RATINGS["normal"]] * 2)
    batch, weights = Batch([seat], [seat.candidates()]), weights_for(state.kernel.rules)
    worths = np.eye(4, dtype=np.float32)
    assert as_played(batch, weights, 0 * worths[0]).argmax() != 3
    assert as_played(batch, weights, worths[3]).argmax() == 3
