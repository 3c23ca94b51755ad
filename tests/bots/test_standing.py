"""Playing for the match, and among rivals of known strength."""

import random
from statistics import median

import numpy as np
import pytest

from tests.support.strategies import position, positions, random_deal
from tienlen.bots import make_bot
from tienlen.bots.analysis import evaluate_moves, search_moves
from tienlen.bots.evaluator.aim import Aim
from tienlen.bots.evaluator.position import Position
from tienlen.bots.evaluator.weights import weights_for
from tienlen.bots.search.chooser import Chooser
from tienlen.bots.situation import RATINGS, informed
from tienlen.coach import advise, review_move
from tienlen.engine import Deal, Rules, Standing
from tienlen.engine.games import GAMES, game_rules
from tienlen.engine.kernel import kernel_for
from tienlen.engine.match import Match, Result
from tienlen.engine.shuffle import numbered_hands
from tools import audit_goal, measure_forecasts, measure_knowing
from tools.lockstep import fresh_deal, played

HARD, BOT = RATINGS["hard"], make_bot("hard")
OPENING = Deal.start(Rules(), numbered_hands(3, Rules()), leader=0).view(0)


def seen(deal):
    return deal.view(deal.turn)


def test_after_the_last_deal_the_chance_is_whether_the_goal_was_met():
    rng, kernel = random.Random(0), kernel_for(Rules())
    for _ in range(300):
        totals, firsts = (tuple(rng.randrange(most) for _ in range(4)) for most in (5, 3))
        top, deals_won, places = rng.randint(1, 3), rng.randrange(3), tuple(rng.sample(range(4), 4))
        scores, before = (
            tuple(3 - places.index(seat) for seat in range(4)),
            Match(Rules(), 0, totals, firsts, 1),
        )
        after = before.after(Result(0, places, scores))
        aim = Aim(kernel, 1, before.standing(top, deals_won), [HARD] * 4)
        is_met = after.place(1) < top and after.firsts[1] >= deals_won
        assert aim.chance(np.array([scores]), np.array(places[:1]))[0] == pytest.approx(
            float(is_met), abs=1e-4
        )


def test_with_deals_to_come_the_chance_is_near_that_of_random_finishes():
    rng, totals = np.random.default_rng(0), np.array([5, 7, 3, 3])
    later = totals + sum(rng.permuted(np.tile(np.arange(4), (20_000, 1)), axis=1) for _ in range(3))
    later = later + rng.random(later.shape) / 2  # ties go either way
    for top in (1, 2):
        aim = Aim(kernel_for(Rules()), 0, Standing(totals, 3, top), [HARD] * 4)
        share = ((later > later[:, :1]).sum(1) < top).mean()
        assert aim.chance(np.zeros((1, 4)), np.array([2]))[0] == pytest.approx(share, abs=0.04)


@pytest.mark.parametrize(
    "rules", [*map(game_rules, GAMES), Rules(players=2), Rules(players=6)], ids=[*GAMES, "two", "six"]
)
def test_the_chance_of_the_goal_grows_with_the_lead(rules):
    turns = list(positions(1, random_deal(random.Random(1), rules.changed(instant_wins=()))))[:-1]
    for deal in turns[:: len(turns) // 3 + 1]:
        chances = []
        for lead in (-900, 0, 900):
            totals = [lead * (seat == deal.turn) for seat in range(rules.players)]
            view = informed(deal.view(deal.turn), standing=Standing(totals, deals_left=1))
            chances.append(evaluate_moves(view)[0].goal_chance)
        assert chances[0] < 1e-3 < chances[1] < 1 - 1e-3 < chances[2]


@pytest.mark.parametrize("lead", [-50, 50])
def test_once_the_match_is_settled_the_points_decide(lead):
    views = [
        deal.view(deal.turn) for deal in list(positions(2, random_deal(random.Random(2), Rules())))[:-1:3]
    ]
    for view in views:
        standing = Standing([lead * (seat == view.seat) for seat in range(4)])
        assert make_bot("hard").choose(view, standing) == make_bot("hard").choose(view)


def test_when_only_first_place_will_do_its_chance_is_the_goals():
    view = informed(OPENING, standing=Standing((0, 0, 0, 0)))
    for found in (evaluate_moves(view), search_moves(view, effort=0.05)):
        assert [each.goal_chance for each in found] == pytest.approx(
            [each.win_chance for each in found], abs=0.01
        )


def test_weaker_rivals_raise_the_forecast():
    easy, normal, hard = (
        evaluate_moves(informed(OPENING, dict.fromkeys((1, 2, 3), level)))[0]
        for level in ("easy", "normal", "hard")
    )
    assert easy.points > normal.points > hard.points + 0.2
    assert normal.win_chance > hard.win_chance + 0.05
    assert hard == evaluate_moves(OPENING)[0]


@pytest.mark.parametrize("preset", ["standard", "northern"])
def test_in_the_search_a_normal_rival_mostly_plays_as_normal_does(preset):
    rules, normal, same = Rules.preset(preset), make_bot("normal"), []
    for number in range(4):
        deal = Deal.start(rules, numbered_hands(number, rules))
        seat = Position.dealt(deal.state(), [RATINGS["normal"]] * 4)
        while not deal.is_over:
            cards = normal.choose(deal.view(deal.turn))
            move = seat.state.kernel.classify(seat.state.kernel.order.pack(cards)) if cards else None
            if len(actions := seat.candidates()) > 1:
                same.append(Chooser(weights_for(rules)).picks([seat], [actions])[0] == [move])
            deal = deal.play(cards)
            seat.apply(move)
    assert np.mean(same) > 0.8


@pytest.mark.parametrize(
    ("given", "named"),
    [
        ({"rivals": ["na", "bay", "hard"]}, "rivals must map"),
        ({"rivals": {4: "na"}}, "seats are 0 to 3"),
        ({"rivals": {"1": "na"}}, "seats are 0 to 3"),
        ({"rivals": {1: "nobody"}}, "a rival is one of"),
        ({"rivals": {1: ["na"]}}, "a rival is one of"),
        ({"standing": (5, 9, 2, 2)}, "must be a Standing"),
        ({"standing": Standing((5, 9))}, "has 4 seats"),
    ],
)
def test_rivals_or_a_standing_that_do_not_fit_are_refused(given, named):
    view = position("3S", "4S", "5S", "6S").view(0)
    with pytest.raises(ValueError, match=named):
        advise(view, **given)
    with pytest.raises(ValueError, match=named):
        review_move(view, view.hand, **given)


@pytest.mark.parametrize("players", [2, 3, 4, 6])
def test_going_out_under_southern_rules_is_worth_about_what_it_pays_at_a_table_of_any_size(players):
    rules, errors = Rules.preset("southern", players=players), []
    for deal in played([fresh_deal(rules, str(n)) for n in range(6)], lambda _, deal: (BOT, seen(deal))):
        for at, cards in enumerate(deal.moves):
            if cards and len(cards) == len((view := seen(deal.rewound(at))).hand):
                errors.append(evaluate_moves(view)[0].points - deal.scores()[view.seat])
    assert abs(median(errors)) < 0.5


def test_the_audit_of_the_goal_judges_by_the_final_table():
    def reaches(*hands):
        deal = position(*hands, preset="southern", scoring="count_cards", moves=hands[:1])
        return audit_goal.reaches_the_goal(deal.scores(), deal.places[0])

    assert reaches("3S", "4S 5S 6S 7S", "4C 5C 6C 7C", "4D")  # all are frozen, and pay double
    assert not reaches("3S", "4S", "4C", "4D")


def test_the_measuring_tools_run(capsys):
    measure_knowing.main(["standing", "--sets", "2", "--length", "1"])
    measure_knowing.main(["prices", "--sets", "2"])
    measure_forecasts.main(
        ["--presets", "northern", "--companies", "weak", "--deals", "10", "--searched", "0"]
    )
    standing, prices, _, row = capsys.readouterr().out.splitlines()
    assert ("matches won in 100" in standing, "points a deal" in prices, row.count("±")) == (True, True, 2)
