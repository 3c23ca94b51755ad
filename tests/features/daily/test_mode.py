from dataclasses import replace
from datetime import date, timedelta

import pytest

from tests.storage.saves import VERSION_1
from tests.support.playing import finish, step, until_players_turn
from tienlen.engine import Rules
from tienlen.features.daily.mode import first_try, first_try_on, streak_today
from tienlen.features.match.mode import new_match
from tienlen.features.match.replay import numbered_deals, replay
from tienlen.play.computer import bot_move
from tienlen.storage.daily import DailyRecord
from tienlen.storage.document import read_save
from tienlen.storage.settings import Setup

DAY = date(2027, 2, 6)


def play_until_out(session):
    while not session.player_is_out and not session.is_over:
        session.play(bot_move("normal", session.view)) if session.is_players_turn else step(session)
    return session


def out_of_a_daily_before_its_end(store, worker):
    """The session, and its day."""
    for day in (DAY + timedelta(gap) for gap in range(0, 40, 2)):
        session = play_until_out(first_try(store, worker, day))
        if not session.is_over:
            return session, day
    raise AssertionError("last on twenty days")


def test_other_modes_leave_the_saved_match_alone(open_store, worker):
    store = open_store()
    step(new_match(store, worker, Setup()))
    saved = store.save.match
    numbered = finish(numbered_deals(store, worker, 4))
    replayed = finish(replay(store, worker, numbered.finished.deal, 4, numbered.opponents))
    daily = finish(first_try(store, worker, DAY))
    assert (store.save.match, store.save.deals_played) == (saved, 2)
    assert replayed.deal.origin == numbered.deal.origin
    assert [session.finished.assisted for session in (numbered, replayed, daily)] == [True, True, False]


def test_the_daily_deal_is_plain_has_no_help_and_resumes(open_store, worker):
    store = open_store()
    store.set_settings(four_twos=True)
    session = until_players_turn(first_try(store, worker, DAY))
    step(session)
    until_players_turn(session)
    assert (session.deal.rules, [each.bot for each in session.opponents]) == (Rules(), ["normal"] * 3)
    assert (session.undo(), session.ask_coach()) == (False, None)
    store.close()
    store = open_store()
    resumed = first_try(store, worker, DAY)
    assert resumed.deal == session.deal
    place = finish(resumed).finished.place
    assert first_try(store, worker, DAY) is None
    again = replay(store, worker, resumed.finished.deal, 1, resumed.opponents)
    assert (again.allows_undo, again.deal.origin) == (True, session.deal.origin)
    assert finish(again).finished.assisted
    assert (store.save.daily.place_on(DAY), store.save.daily.streak_on(DAY)) == (place, 1)


def test_a_daily_killed_after_going_out_still_counts_the_next_day(open_store, worker):
    store = open_store()
    session, day = out_of_a_daily_before_its_end(store, worker)
    store.flush()
    store, played = open_store(), store.save.deals_played
    assert store.save.daily.place_on(day) == session.view.place
    tomorrow = first_try(store, worker, day + timedelta(1))
    assert (store.save.deals_played, len(store.save.recent_deals)) == (played, played)
    assert store.save.daily_game.day == day + timedelta(1)
    finish(tomorrow)
    assert store.save.daily.streak_on(day + timedelta(1)) == 2


def test_a_daily_left_overnight_is_last_on_the_calendar_and_has_no_second_first_try(open_store, worker):
    store = open_store()
    step(until_players_turn(first_try(store, worker, DAY)))
    first_try(store, worker, DAY + timedelta(1))
    assert (store.save.deals_played, store.save.daily.place_on(DAY)) == (1, 3)
    assert first_try(store, worker, DAY) is None


def test_a_match_with_help_but_no_move_is_under_way_since_it_would_count_as_last(open_store, worker):
    record = new_match(open_store(), worker, Setup()).record
    assert (record.is_under_way, replace(record, assisted=True).is_under_way) == (False, True)


def test_a_daily_left_after_going_out_is_finished_without_the_worker(open_store, worker):
    store = open_store()
    session, _day = out_of_a_daily_before_its_end(store, worker)
    session.leave()
    assert (store.save.daily_game, len(store.save.recent_deals)) == (None, store.save.deals_played)
    assert worker.pid is None


@pytest.mark.parametrize(("has_moved", "streak"), [(True, 3), (False, 0)])
def test_home_shows_the_streak_that_opening_todays_deal_will_find(open_store, worker, has_moved, streak):
    store, today = open_store(), DAY + timedelta(1)
    store.set(daily=DailyRecord().after(DAY - timedelta(2), 0).after(DAY - timedelta(1), 0))
    yesterday = first_try(store, worker, DAY)
    if has_moved:
        step(until_players_turn(yesterday))
    on_home = streak_today(store.save, today)
    first_try(store, worker, today)
    assert on_home == store.save.daily.streak_on(today) == streak


def test_a_daily_deal_finished_under_1_0_is_found_for_its_end_screen():
    save = read_save(VERSION_1).save
    finished = first_try_on(save, date(2026, 12, 25))
    assert (finished.result.number, finished.place) == (518368119, save.daily.place_on(finished.day))
