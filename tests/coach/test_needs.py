"""What the coach says that the match needs is so, for every way in which the last deal can end."""

import random
from collections import Counter
from itertools import permutations

import pytest

from tests.coach.test_reasons import plain_worlds  # noqa: F401
from tests.support.strategies import position
from tienlen.bots.analysis import Estimate
from tienlen.coach.advice import advise
from tienlen.coach.needs import Need, need_of
from tienlen.coach.reasons import Family, Reason
from tienlen.coach.reasons import ReasonKind as Why
from tienlen.coach.trial import Trial
from tienlen.coach.values import MoveValue
from tienlen.coach.verdicts import Verdict
from tienlen.engine import Standing
from tienlen.engine.match import Match, Result
from tienlen.engine.standing import Situation

pytestmark = pytest.mark.usefixtures("plain_worlds")

HANDS = ("4S 9S AS", "5H 6H", "7D 8D", "10C JC")
OPEN = position(*HANDS)
ONE_OUT = position("4S 9S AS", "5H 6H", "7D 8D", "3C", leader=3, moves=["3C"])


def need(deal, standing):
    view = deal.view(0)
    return need_of(Trial(view, view.legal_plays()[:2], 40, 0), standing)


@pytest.mark.parametrize(
    ("deal", "standing", "expected"),
    [
        (OPEN, Standing((5, 8, 2, 2)), Need(Why.NEEDS_FIRST)),
        (OPEN, Standing((9, 0, 0, 0), deals_left=1, deals_won=2), Need(Why.NEEDS_FIRST)),
        (OPEN, Standing((5, 8, 2, 2), deals_left=3), Need(Why.MATCH_FIRST)),
        (OPEN, Standing((6, 5, 5, 5), firsts=(2, 0, 0, 0)), Need(Why.SECOND_IS_ENOUGH)),
        (OPEN, Standing((7, 5, 5, 5), firsts=(2, 0, 0, 0)), Need(Why.NOT_LAST_IS_ENOUGH)),
        (OPEN, Standing((7, 1, 7, 1)), Need(Why.STAY_AHEAD, 2)),
        (ONE_OUT, Standing((6, 0, 0, 5), firsts=(2, 0, 0, 0)), Need(Why.NEEDS_NEXT)),
        (
            position(*HANDS, preset="southern", scoring="winner_takes_all"),
            Standing((10, 9, -30, -30)),
            Need(Why.STOP_RIVAL, 1),
        ),
    ],
)
def test_the_need_follows_the_standing(deal, standing, expected):
    assert need(deal, standing) == expected


def reaches_goal(standing, order):
    """By the engine's own ranking of a match."""
    scores = tuple(3 - order.index(seat) for seat in range(4))
    match = Match(OPEN.rules, 0, standing.totals, standing.firsts).after(Result(0, order, scores))
    return match.place(0) < standing.top and match.firsts[0] >= standing.deals_won


# What each sentence claims of one finishing order, and whether that reached the goal.
CLAIMS = {
    Why.NEEDS_FIRST: lambda order, rival, reached: order[0] == 0 or not reached,
    Why.SECOND_IS_ENOUGH: lambda order, rival, reached: reached or 0 not in order[:2],
    Why.NOT_LAST_IS_ENOUGH: lambda order, rival, reached: reached or order[-1] == 0,
    Why.STAY_AHEAD: lambda order, rival, reached: order.index(0) < order.index(rival) or not reached,
    Why.STOP_RIVAL: lambda order, rival, reached: reached == (order[0] != rival),
}


def test_every_need_is_true_of_every_finishing_order():
    rng, seen, view = random.Random(0), Counter(), OPEN.view(0)
    trial = Trial(view, view.legal_plays()[:2], 2, 0)
    for _ in range(200):
        totals, firsts = ([rng.randrange(most) for _ in range(4)] for most in (5, 3))
        standing = Standing(totals, top=rng.choice((1, 2)), firsts=firsts, deals_won=rng.choice((0, 0, 2)))
        kind, rival = need_of(trial, standing)
        seen[kind] += 1
        if kind is not Why.MATCH_FIRST:
            for order in permutations(range(4)):
                assert CLAIMS[kind](order, rival, reaches_goal(standing, order)), (kind, standing, order)
    assert set(seen) >= set(CLAIMS) - {Why.STOP_RIVAL}


@pytest.mark.parametrize(
    ("theirs", "to_win", "odds"),
    [
        (0.12, True, "After passing you win the match two times in ten; after the 4♠, one time in ten."),
        (0.12, False, "After passing you reach your goal two times in ten; after the 4♠, one time in ten."),
        (0.19, True, "Your chances are a little better after passing than after the 4♠."),
    ],
)
def test_the_need_comes_with_the_chance_of_the_goal_after_each_move(theirs, to_win, odds):
    reason = Reason(Why.NEEDS_FIRST, None, OPEN.legal_plays()[0], 0.22, theirs, plays_to_win=to_win)
    assert str(reason) == "You need first place here. " + odds


def test_a_goal_that_is_hardly_in_reach_is_called_a_long_shot():
    reason = Reason(Why.NEEDS_FIRST, None, OPEN.legal_plays()[0], 0.03, 0.01)
    assert str(reason).endswith("A long shot, but a better one after passing than after the 4♠.")


def advised(monkeypatch, ace, four):
    """The first reason, given the points and the chance of the goal after the A♠ and after the 4♠."""
    view = OPEN.view(0).told(Situation(standing=Standing((5, 8, 2, 2))))
    low, middle, high = view.legal_plays()
    found = {
        play: Estimate(play, goal, points, (0.25,) * 4, goal)
        for play, (points, goal) in {high: ace, low: four, middle: (0, 0)}.items()
    }
    for module in ("advice", "contrast"):
        monkeypatch.setattr(f"tienlen.coach.{module}.masters_search", lambda *_: tuple(found.values()))
    for module in ("advice", "for_the_match"):
        monkeypatch.setattr(
            f"tienlen.coach.{module}.value_of", lambda _, play, __: MoveValue(found[play], Verdict.GOOD, 0)
        )
    monkeypatch.setattr("tienlen.coach.contrast.first_impressions", lambda *_: found)
    return advise(view).reasons[0]


def test_a_move_for_the_match_is_set_against_the_move_for_points(monkeypatch):
    assert str(advised(monkeypatch, ace=(1.2, 0.3), four=(1.6, 0.1))) == (
        "You need first place here. After the A♠ you win the match three times in ten; "
        "after the 4♠, one time in ten."
    )


@pytest.mark.parametrize(("ace", "four"), [((1.6, 0.3), (1.2, 0.1)), ((1.2, 0.3), (1.2, 0.295))])
def test_the_match_is_no_reason_when_the_points_agree_or_it_gains_next_to_nothing(monkeypatch, ace, four):
    assert advised(monkeypatch, ace, four).kind.family is not Family.MATCH
