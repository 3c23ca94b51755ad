from dataclasses import replace
from datetime import date, timedelta

import pytest

from tests.support.playing import finish, step, until_players_turn
from tienlen.bots.opponents import opponents_at
from tienlen.engine import Rules
from tienlen.features.daily.mode import first_try
from tienlen.features.home.first_launch import suit_first_launch
from tienlen.features.match.mode import new_match
from tienlen.features.match.replay import numbered_deals, replay_daily, replay_deal
from tienlen.play.computer import bot_move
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


def test_other_modes_leave_the_saved_match_alone_but_still_count(open_store, worker):
    store = open_store()
    step(new_match(store, worker, Setup()))
    saved = store.save.match
    numbered = finish(numbered_deals(store, worker, 4))
    replayed = finish(replay_deal(store, worker, numbered.finished))
    daily = finish(first_try(store, worker, DAY))
    assert (store.save.match, store.save.deals_played) == (saved, 3)
    assert replayed.deal.origin == numbered.deal.origin
    assert [session.finished.assisted for session in (numbered, replayed, daily)] == [True, True, False]


def test_the_daily_deal_is_plain_has_no_help_and_resumes(open_store, worker):
    store = open_store()
    store.set_settings(four_twos=True)
    session = until_players_turn(first_try(store, worker, DAY))
    step(session)
    until_players_turn(session)
    assert (session.deal.rules, session.opponents) == (Rules(), opponents_at(["normal"] * 3))
    assert (session.undo(), session.ask_coach()) == (False, None)
    store.close()
    store = open_store()
    resumed = first_try(store, worker, DAY)
    assert resumed.deal == session.deal
    place = finish(resumed).finished.place
    assert first_try(store, worker, DAY) is None
    again = replay_daily(store, worker, DAY)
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
    worker.wait_for_light_jobs()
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


def test_a_daily_left_after_going_out_is_finished_off_the_frame_thread(open_store, worker):
    store = open_store()
    session, _day = out_of_a_daily_before_its_end(store, worker)
    session.leave()
    worker.wait_for_light_jobs()
    assert (store.save.daily_game, len(store.save.recent_deals)) == (None, store.save.deals_played)
    assert worker.pid is None


def table_of(store):
    return store.save.current_setup.rules, store.save.settings.clockwise


def test_a_first_launch_in_vietnamese_is_southern_and_anticlockwise(open_store):
    store = open_store()
    suit_first_launch(store, "vi")
    store.flush()
    assert table_of(open_store()) == (Rules.preset("southern"), False)
    suit_first_launch(store, "en")
    assert table_of(store) == (Rules(), True)


@pytest.mark.parametrize("choice", [{"clockwise": False}, {"four_twos": True}])
def test_a_change_of_language_undoes_no_choice(choice, open_store):
    store = open_store()
    store.set_settings(**choice)
    before = store.save
    suit_first_launch(store, "vi")
    assert store.save == before


def test_a_change_of_language_leaves_the_table_of_a_deal_that_has_begun(open_store, worker):
    store = open_store()
    first_try(store, worker, DAY)
    suit_first_launch(store, "vi")
    assert table_of(store) == (Rules(), True)


def test_an_existing_save_keeps_its_table_in_vietnamese(open_store):
    first = open_store()
    first.set_settings(volume=10)
    first.close()
    store = open_store()
    suit_first_launch(store, "vi")
    assert table_of(store) == (Rules(), True)
