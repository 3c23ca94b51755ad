"""What the screens build on: the plan, the best moves with their places, and the typical lines."""

import random
from collections import Counter

import pytest

from tests.bots.deals import redealt
from tests.support.strategies import position, positions, random_deal
from tienlen.bots import make_bot
from tienlen.bots.search import lookahead
from tienlen.bots.situation import informed
from tienlen.coach import values
from tienlen.coach.advice import advise, explained
from tienlen.coach.choices import choices
from tienlen.coach.grades import grade
from tienlen.coach.plan import Planner
from tienlen.engine import Rules, Standing, parse_cards
from tienlen.engine.bounds import score_bounds
from tienlen.engine.games import game_rules
from tienlen.ui.words.coach import figures_text, plan_text


@pytest.fixture(autouse=True)
def _few_worlds(monkeypatch, shallow_search):
    monkeypatch.setattr(lookahead, "MOST_WORLDS", 6)
    monkeypatch.setattr(lookahead, "ROUND", 12)


def late(rules, wanted):
    """The last position with a choice of three or more that is as wanted, in the first deal to have one."""
    for seed in range(100):
        for deal in reversed(list(positions(seed, random_deal(random.Random(seed), rules)))):
            if len({play.top.rank for play in deal.legal_plays()}) > 2 and wanted(deal):
                return deal
    raise AssertionError("no such position")


def some_grade(view):
    return grade(view, view.legal_plays()[-1].cards, explain=False)


def planned(hand, *rival_hands):
    deal = position(hand, rival_hands[0])
    view, pack = deal.view(0), deal.view(0).kernel.order.pack
    return view, Planner(view, [(0, pack(parse_cards(text))) for text in rival_hands])


def test_a_plan_has_winners_plays_to_shed_and_leads():
    _, planner = planned("3S 4S 5S 7S 7C JD AS AC 2S 2H", "6H 9D 10H JH KD KH 2D")
    plan = planner.plan(None)

    def cards(groups):
        return [" ".join(map(str, group.play.cards)) for group in groups]

    assert cards(plan.to_shed) == ["3S 4S 5S", "7S 7C", "JD"]
    assert cards(plan.winners) == ["AS AC", "2S", "2H"]
    assert [group.holds for group in plan.winners] == [1, 0, 1]
    assert plan_text(plan) == "To play all this, you need the lead 2 times."  # the jack can follow the 6


def test_the_advised_play_is_the_first_group_even_if_it_breaks_a_run():
    view, planner = planned("3S 4S 5S 6S", "9H")
    play = view.check(parse_cards("4S"))
    groups = planner.plan(play.move).groups
    assert groups[0].play == play
    assert Counter(card for group in groups for card in group.play.cards) == Counter(view.hand)


def test_once_a_seat_is_out_the_advice_speaks_of_the_best_place_still_open():
    advice = advise(position("4S 2H", "3D", "5H 6H", "7H 8H", leader=1, moves=["3D", "", ""]).view(0))
    assert (advice.place, advice.place_chance) == (1, 1)
    assert figures_text(advice, None) == "You will almost surely finish 2nd."


@pytest.mark.parametrize(
    ("rules", "out", "places"),
    [
        (Rules(), 1, [1, 2, 3]),
        (Rules(), 2, [2, 3]),  # counting reveals the other hand
        (game_rules("southern").changed(chop_after_pass="any_bomb"), 0, [0, 1, 2, 3]),
        (game_rules("northern"), 0, [0]),
    ],
)
def test_the_choices_are_the_best_three_and_the_move_made_each_with_a_line(rules, out, places):
    deal = late(rules, lambda deal: len(deal.places) == out)
    view = deal.view(deal.turn)
    graded = some_grade(view)
    found = choices(view, graded)
    assert (found[0].play, found[0].points) == (graded.best.play, graded.best.points)
    assert [(each.play, each.points) for each in found if each.is_made] == [(graded.play, graded.points)]
    assert len(found) == 3 + (not any(each.is_made for each in found[:3]))
    assert [each.points for each in found] == sorted((each.points for each in found), reverse=True)
    for choice in found:
        assert list(choice.places) == places
        if rules.scoring == "places":
            by_places = sum((3 - place) * chance for place, chance in choice.places.items())
            assert by_places == pytest.approx(choice.points, abs=0.1)
        line, start = choice.line.deal(), choice.line.start
        assert line.is_over
        assert line.rewound(start).view(view.seat) == view
        assert line.moves[start] == (choice.play.cards if choice.play else ())


@pytest.mark.parametrize("game", ["standard", "southern", "northern"])
@pytest.mark.parametrize("standing", [None, Standing((3, 0, 5, 1), deals_left=1)])
def test_a_move_has_one_value_wherever_it_is_shown(game, standing):
    deal = late(game_rules(game), lambda deal: not deal.places)
    view, seen = informed(deal.view(deal.turn), standing=standing), {}
    advice = advise(view)
    least, most = score_bounds(view)
    shown = [(advice.play, advice.points)]
    for made in (view.legal_plays()[0], view.legal_plays()[-1]):
        values.value_of.cache_clear()
        graded = grade(view, made.cards, explain=False)
        shown += [(graded.play, graded.points), (graded.best.play, graded.best.points)]
        shown += [(each.play, each.points) for each in choices(view, graded)]
    for play, points in shown:
        assert least <= seen.setdefault(play, points) == points <= most


def test_a_line_is_played_as_hard_would_play_it_from_what_each_seat_sees():
    deal = late(Rules(), lambda deal: not deal.places)
    line = choices(deal.view(deal.turn), some_grade(deal.view(deal.turn)))[0].line
    before = [line.deal().rewound(at) for at in range(line.start + 1, len(line.moves))]
    hard = make_bot("hard").choose_each([each.view(each.turn) for each in before])
    agreed = [ours == theirs for ours, theirs in zip(hard, line.moves[line.start + 1 :], strict=True)]
    assert sum(agreed) > 0.7 * len(agreed)  # Hard breaks ties in its own way


@pytest.mark.parametrize("game", ["standard", "southern", "northern"])
def test_reasons_plans_and_lines_do_not_change_when_the_hidden_cards_are_redealt(game):
    deal = late(game_rules(game), lambda deal: not deal.places)
    twin = next(filter(None, (redealt(deal, random.Random(seed)) for seed in range(20))))
    assert twin.origin.hands != deal.origin.hands

    def said(view):
        graded = some_grade(view)
        return explained(view, graded.best, [graded.play], 0), choices(view, graded)

    assert said(twin.view(twin.turn)) == said(deal.view(deal.turn))
