import random
from statistics import fmean

import pytest

from tests.bots.deals import redealt, staked_or_northern_rules
from tests.support.reviewing import BEST, BLUNDER, TRAP
from tests.support.strategies import position, positions, random_cards, random_deal
from tienlen.bots import analysis, make_bot
from tienlen.bots.search import lookahead
from tienlen.bots.situation import informed
from tienlen.coach.advice import advise
from tienlen.coach.grades import decisions, grade
from tienlen.coach.reasons import ReasonKind
from tienlen.coach.suits import interchangeable
from tienlen.coach.verdicts import Verdict, verdict_for
from tienlen.engine import IllegalPlay, Rules, Standing, parse_cards


@pytest.fixture(autouse=True)
def brief_searches(monkeypatch, shallow_search):
    """What is checked here holds at any budget."""
    monkeypatch.setattr(lookahead, "MOST_WORLDS", 24)
    monkeypatch.setattr(lookahead, "MOST_WORK", 4000)
    monkeypatch.setattr(lookahead, "ROUND", 48)


def late_choice(seed, rules=None):
    """A position with a real choice, near the end of a random deal so that its search is short."""
    *_, end = positions(seed, random_deal(random.Random(seed), rules))
    return end.rewound(decisions(end, end.places[0])[-3:][0])


@pytest.mark.parametrize("players", [2, 3, 4])
def test_grades_do_not_change_when_the_hidden_cards_are_redealt(players):
    deal = late_choice(players, Rules(players=players))
    twin = next(filter(None, (redealt(deal, random.Random(seed)) for seed in range(20))))
    cards = deal.legal_plays()[-1].cards
    assert twin.origin.hands != deal.origin.hands
    assert grade(twin.view(twin.turn), cards) == grade(deal.view(deal.turn), cards)


@pytest.mark.parametrize("seed", range(3))
def test_the_advice_is_masters_move_and_following_it_is_best(seed):
    deal = late_choice(seed)
    view = deal.view(deal.turn)
    advice = advise(view, seed)
    cards = advice.play.cards if advice.play else ()
    assert cards == make_bot("master", seed).choose(view)
    graded = grade(view, cards, seed)
    assert (graded.verdict, graded.loss, graded.best) == (Verdict.BEST, 0, advice)


def test_throwing_away_a_sure_win_is_a_mistake():
    graded = grade(position("3S 2S 2C 2D", "9H").view(0), parse_cards("3S"))
    assert graded.verdict is Verdict.MISTAKE
    assert graded.loss == pytest.approx(graded.best.points - graded.points)
    assert graded.best.play.cards != parse_cards("3S")


def script(monkeypatch, values):
    """Replace the search by these samples for each move, so that the test does not depend on the weights."""

    def search_moves(view, **_):
        found = [
            analysis.Estimate(
                view.check(parse_cards(cards)), *[fmean(samples)] * 2, (0.25,) * 4, None, samples
            )
            for cards, samples in values.items()
        ]
        return sorted(found, key=lambda estimate: -estimate.points)

    monkeypatch.setattr(analysis, "search_moves", search_moves)
    return position("5S 5C 9S 9H KS", "4H 4D 4C", "3S 3C", "3D 3H 6S", leader=3, moves=["3H"]).view(0)


@pytest.mark.parametrize(
    ("samples", "verdict"),
    [
        ((2.0, 2.0), Verdict.BEST),
        ((1.95, 1.95), Verdict.GOOD),
        ((1.85, 1.85), Verdict.INACCURACY),
        ((1.5, 1.5), Verdict.MISTAKE),
        ((0.0, 3.0), Verdict.GOOD),  # as far behind, but within the noise
    ],
)
def test_the_verdict_follows_the_loss_and_its_noise(monkeypatch, samples, verdict):
    view = script(monkeypatch, {"KS": (2.0, 2.0), "5S": samples})
    assert grade(view, parse_cards("5S")).verdict is verdict


@pytest.mark.parametrize(
    ("chance", "points", "verdict"),
    [(0.01, 1.0, Verdict.GOOD), (0.05, 1.0, Verdict.MISTAKE), (0.01, 2.0, Verdict.MISTAKE)],
)
def test_a_hair_of_a_lost_match_is_no_error_unless_it_costs_points(monkeypatch, chance, points, verdict):
    view = script(monkeypatch, {})
    found = [
        analysis.Estimate(view.check(parse_cards(cards)), worth, scored, (0.25,) * 4, goal, (worth, worth))
        for cards, worth, scored, goal in (("KS", 2.0, points, chance), ("5S", 1.0, 1.0, 0.0))
    ]
    monkeypatch.setattr(analysis, "search_moves", lambda *_, **__: found)
    assert grade(view, parse_cards("5S"), explain=False).verdict is verdict


@pytest.mark.parametrize(
    ("favoured", "made", "verdict"), [(BEST, BLUNDER, Verdict.MISTAKE), (BLUNDER, BEST, Verdict.GOOD)]
)
def test_an_error_in_a_match_must_also_do_worse_when_played_out(monkeypatch, favoured, made, verdict):
    """The search is scripted to be sure, once rightly and once wrongly."""
    view = informed(TRAP.view(0), standing=Standing((0, 0, 0, 0)))
    found = [
        analysis.Estimate(view.check(cards), worth, worth, (0.25,) * 4, worth / 3, (worth, worth))
        for cards, worth in ((favoured, 3.0), (made, 1.0))
    ]
    monkeypatch.setattr(analysis, "search_moves", lambda *_, **__: found)
    assert grade(view, made, explain=False).verdict is verdict


def test_the_better_move_comes_with_what_the_move_made_gave_up(monkeypatch):
    view = script(monkeypatch, {"KS": (2.0, 2.0), "9S": (1.0, 1.0)})
    reasons = {reason.kind: reason for reason in grade(view, parse_cards("9S")).best.reasons}
    assert reasons[ReasonKind.BREAKS].named.cards == parse_cards("9S 9H")


def test_an_equivalent_suit_is_best(monkeypatch):
    view = script(monkeypatch, {"5S": (2.0, 2.0), "5C": (1.0, 1.0)})
    graded = grade(view, parse_cards("5C"))
    assert (graded.verdict, graded.loss, graded.points) == (Verdict.BEST, 0, 2.0)


@pytest.mark.parametrize(
    ("rules", "one", "other", "alike"),
    [
        ({}, "5S", "5C", True),
        ({"preset": "northern"}, "5S", "5C", False),
        ({"preset": "northern"}, "2S", "2C", True),
        ({}, "2C", "2D", True),
        ({"preset": "southern", "scoring": "count_cards"}, "2C", "2D", False),
        ({"preset": "southern"}, "3S", "3C", True),
        ({"preset": "southern", "spade_three_finish": True}, "3S", "3C", False),
    ],
)
def test_suits_are_interchangeable_only_where_no_rule_reads_them(rules, one, other, alike):
    view = position("3S 3C 5S 5C 2S 2C 2D", "9H JH", **rules).view(0)
    assert interchangeable(view, *(view.check(parse_cards(cards)) for cards in (one, other))) == alike


@pytest.mark.parametrize("seed", range(6))
def test_a_move_is_graded_under_staked_and_northern_rules(seed):
    rng = random.Random(seed)
    rules = staked_or_northern_rules(rng).changed(instant_wins=())
    deal = late_choice(seed, rules)
    view = deal.view(deal.turn)
    graded = grade(view, random_cards(rng, deal))
    assert graded.best.play in [*view.legal_plays(), *[None] * view.can_pass]
    assert graded.loss == pytest.approx(graded.best.points - graded.points)
    assert graded.loss >= 0


def test_a_suit_that_clearly_matters_is_graded(monkeypatch):
    view = script(monkeypatch, {"9H": (2.0, 2.0), "9S": (1.0, 1.0)})
    assert grade(view, parse_cards("9S")).verdict is Verdict.MISTAKE


def test_thresholds_scale_with_the_scoring_and_the_table():
    assert verdict_for(0.3, 0, Rules()) is Verdict.MISTAKE
    assert verdict_for(0.3, 0, Rules(players=8)) is Verdict.INACCURACY
    assert verdict_for(0.3, 0, Rules(scoring="per_card")) is Verdict.GOOD


def test_an_illegal_move_has_no_grade():
    deal = position("3S 4S", "5S 6S")
    for seat, cards in ((0, "5S"), (0, ""), (1, "5S")):
        with pytest.raises(IllegalPlay):
            grade(deal.view(seat), parse_cards(cards))


def test_forced_moves_are_not_decisions():
    deal = position("3S 4S 9S", "5S KS AS", moves=["3S", "KS", "", "5S", "9S", "AS"])
    assert decisions(deal, 0) == [0, 4]
