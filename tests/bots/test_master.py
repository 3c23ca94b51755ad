"""How Master weighs its rollouts, guesses suits, and plays endings for points."""

import random
from math import inf

import numpy as np
import pytest

from tests.bots.test_search import worlds_for
from tests.support.strategies import position
from tienlen.bots.analysis import search_moves
from tienlen.bots.evaluator.plan_features import PlanFeatures
from tienlen.bots.evaluator.ranking import Ranking
from tienlen.bots.evaluator.worth import FIGURES, Figure
from tienlen.bots.search import endgame
from tienlen.bots.search.evidence import Evidence
from tienlen.engine import Deal, Rules, packed, parse_cards
from tienlen.engine.cards import PACK
from tienlen.engine.partition import partition
from tienlen.engine.shuffle import numbered_hands
from tools import search_gain

PRIOR_SD = 0.1
RANKING = Ranking(position("3S 5S 7S", "9H", "10H", "JH").view(0))


def figures_of(points):
    figures = np.zeros((*np.shape(points), FIGURES))
    figures[..., Figure.POINTS], figures[..., Figure.PLACES.start] = points, 1
    return figures


def evidence_of(truths, worlds, noise, rng):
    """The evaluator rates every move at 1. The luck of a world is large, and the same for each move."""
    RANKING.figures = dict.fromkeys(RANKING.candidates, figures_of(1))
    evidence = Evidence(RANKING, RANKING.candidates[: len(truths)], PRIOR_SD)
    points = (
        np.array(truths)[:, None] + rng.normal(size=worlds) + noise * rng.normal(size=(len(truths), worlds))
    )
    evidence.add(figures_of(points))
    return evidence


def test_the_luck_of_a_few_worlds_hardly_moves_the_forecast():
    def misses(worlds):
        found = [
            evidence_of([1, 1], worlds, 0.1, np.random.default_rng(seed)).estimates() for seed in range(30)
        ]
        return np.std([first.points for first, _ in found])

    assert misses(8) < 0.08  # the mean of eight worlds alone would miss by 0.35


def test_rollouts_count_for_more_the_less_noisy_they_are():
    def gap(noise):
        first, second = evidence_of([1.2, 1.0], 400, noise, np.random.default_rng(0)).estimates()
        return first.points - second.points

    assert (gap(0.01), abs(gap(30)) < 0.02) == (pytest.approx(0.2, abs=0.005), True)


def test_a_move_that_is_said_to_be_behind_really_is_as_often_as_the_noise_implies():
    rng, calls = np.random.default_rng(0), []
    for _ in range(1500):
        truths = 1 + PRIOR_SD * rng.normal(size=2)
        evidence = evidence_of(truths, 32, 0.4, rng)
        calls += [truths[move] < truths[1 - move] for move in (0, 1) if evidence.is_behind(move, 1.6)]
    assert len(calls) > 300
    assert np.mean(calls) > 0.945  # the chance at exactly 1.6 standard errors


def test_a_move_that_drops_out_is_not_blamed_for_the_luck_of_later_worlds():
    evidence = evidence_of([1.3, 1.3, 1.0], 50, 0.01, np.random.default_rng(0))
    evidence.running = [0, 1]
    evidence.add(figures_of(np.full((2, 50), 0.0)))
    first, _, dropped = evidence.estimates()
    assert (first.points - dropped.points, len(dropped.samples)) == (pytest.approx(0.3, abs=0.02), 50)


def test_guessed_worlds_are_not_copies_of_a_few():
    rules = Rules()
    deal = Deal.start(rules, numbered_hands(3, rules))
    for _ in range(12):
        deal = deal.play(deal.legal_plays()[0].cards if deal.legal_plays() else ())
    assert len(set(worlds_for(deal.view(deal.turn), 64))) == 64


def test_a_seat_that_passed_on_a_low_spade_is_guessed_to_be_short_of_spades():
    rules = Rules.preset("northern")
    deal = Deal.start(rules, numbered_hands(1, rules))
    passer = (deal.turn + 1) % 4
    deal = deal.after([parse_cards("3S"), ()])
    cards = [packed.strengths(hands[passer]) for hands in worlds_for(deal.view(deal.turn), 100)]
    spades, clubs = (np.mean([sum(card % 4 == suit for card in hand) for hand in cards]) for suit in (0, 1))
    assert spades < clubs - 1


def test_planning_only_the_ranks_in_suited_runs_finds_the_fewest_plays():
    rules = Rules.preset("northern")
    states = [Deal.start(rules, numbered_hands(number, rules)).state() for number in range(100)]
    hands = [hand for state in states for hand in state.hands]
    plan = PlanFeatures.in_suits(np.array([list(packed.rank_bytes(hand)) for hand in hands], np.uint8).T)
    assert plan.plays.tolist() == [len(partition(states[0].kernel, hand)) for hand in hands]


def best_score(deal, seat, floor=-inf, ceiling=inf):
    """Minimax for two seats whose scores add up to nothing. It skips lines that neither seat would allow."""
    if deal.is_over:
        return deal.scores()[seat]
    for cards in [play.cards for play in deal.legal_plays()] + [()] * deal.can_pass:
        score = best_score(deal.play(cards), seat, floor, ceiling)
        floor, ceiling = (max(floor, score), ceiling) if deal.turn == seat else (floor, min(ceiling, score))
        if floor >= ceiling:
            break
    return floor if deal.turn == seat else ceiling


@pytest.mark.parametrize(
    "options",
    [
        {"scoring": "southern"},
        {"scoring": "count_cards", "spade_three_finish": True},
        {"scoring": "winner_takes_all"},
        {"scoring": "per_card", "twos_cost_extra": True},
    ],
    ids=str,
)
def test_endings_played_for_points_agree_with_brute_force(options, monkeypatch):
    rng, rules = random.Random(1), Rules.preset("southern", players=2, instant_wins=[], **options)
    for _ in range(12):
        quad = PACK[8:12] if rng.random() < 0.5 else ()
        cards = rng.sample([*PACK[:6], *PACK[-8:]], 6 - len(quad) // 2)
        deal = Deal.start(rules, [[*cards[3:], *quad], cards[:3]], leader=rng.randrange(2))
        view, other = deal.view(deal.turn), deal.state().hands[1 - deal.turn]
        monkeypatch.setattr(type(view), "unseen", lambda _view, other=other: other)  # as if all were dealt
        ranking = Ranking(view)
        solved = endgame.solved(ranking, ranking.candidates, 1)
        assert len(solved) == len(ranking.candidates)
        for estimate in solved.values():
            assert estimate.points == best_score(deal.play(estimate.play.cards), deal.turn)


def test_less_effort_means_fewer_worlds():
    view = position("4S 7C 7D 9H KS", "5H 8S 8D QC AD", "3C 6D JS").view(0)
    moves = [parse_cards("4S"), parse_cards("7C 7D")]
    few, many = (len(search_moves(view, only=moves, effort=effort)[0].samples) for effort in (0.15, 1))
    assert few * 3 < many


def test_the_quick_measure_reports_a_gain_and_its_cases(capsys, shallow_search):
    search_gain.main(
        [
            "--deals",
            "2",
            "--effort",
            "0.05",
            "--worlds",
            "4",
            "--show",
            "1",
            "--game",
            "southern",
            "--players",
            "2",
        ]
    )
    figures, case, *_ = capsys.readouterr().out.split("\n\n")
    assert "points a seat and deal" in figures
    assert not Deal.from_text(case).is_over
