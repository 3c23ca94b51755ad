"""The calendar, and days that are played late."""

from datetime import date, timedelta
from functools import reduce

from tests.support.playing import finish, step, until_players_turn
from tienlen.features.daily.calendar import DailyCalendar
from tienlen.features.daily.mode import can_open, first_try, late_try
from tienlen.features.daily.words import share_line
from tienlen.storage.daily import KEPT_DAYS, LATE_DAYS, DailyRecord
from tienlen.storage.save import Save
from tienlen.ui.language import set_language

DAY = date(2027, 2, 6)


def ago(days):
    return DAY - timedelta(days)


def begin(session):
    step(until_players_turn(session))
    session.leave()
    return session


def test_a_late_day_neither_mends_a_streak_nor_starts_one():
    record = DailyRecord().after(ago(3), 1).after(ago(2), 1).after_late(ago(1), 0).after(DAY, 2)
    assert (record.streak_on(DAY), record.best_streak) == (1, 2)
    assert [record.is_late(ago(days)) for days in (2, 1, 0)] == [False, True, False]
    assert DailyRecord().after_late(ago(1), 0).streak_on(DAY) == 0
    set_language("en")
    assert share_line(record, ago(1), None).endswith("1st of 4 · Standard rules · played late")
    assert "days" not in share_line(DailyRecord().after_late(ago(1), 0).after(DAY, 2), DAY, None)


def test_no_day_gets_a_second_try_however_many_are_played_late():
    record = DailyRecord().after_late(ago(1), 3)
    assert record.after_late(ago(1), 0) == record.after(ago(1), 0) == record
    record = reduce(lambda each, days: each.after_late(ago(days), 1), range(2, KEPT_DAYS + 9), record)
    assert len(record.days) == KEPT_DAYS
    assert all(record.has_played(ago(days)) for days in range(1, LATE_DAYS + 1))
    assert [can_open(Save(), ago(days), DAY) for days in (-1, 0, LATE_DAYS, LATE_DAYS + 1)] == [0, 1, 1, 0]


def test_a_late_deal_resumes_and_leaves_todays_alone(open_store, worker):
    store = open_store()
    today, late = begin(first_try(store, worker, DAY)), begin(late_try(store, worker, ago(2)))
    store.close()
    store = open_store()
    resumed = late_try(store, worker, ago(2))
    assert (resumed.deal, resumed.allows_undo, resumed.allows_coach) == (late.deal, False, False)
    finish(resumed)
    assert late_try(store, worker, ago(2)) is None
    assert (store.save.daily.is_late(ago(2)), store.save.deals_played) == (True, 1)
    assert first_try(store, worker, DAY).deal == today.deal


def test_another_late_day_gives_up_the_one_begun(open_store, worker):
    store = open_store()
    begin(late_try(store, worker, ago(2)))
    late_try(store, worker, ago(3))
    assert (store.save.daily.place_on(ago(2)), store.save.daily.best_streak) == (3, 0)


def test_a_deal_begun_on_its_day_is_not_dealt_again_as_a_late_one(open_store, worker):
    store = open_store()
    begun = begin(first_try(store, worker, ago(1)))
    resumed = late_try(store, worker, ago(1))
    assert resumed.deal == begun.deal
    finish(resumed)
    assert store.save.daily.streak_on(DAY) == 1


def test_a_past_day_is_played_from_the_calendar_and_marked(driver):
    app, day = driver.app, date.today() - timedelta(1)
    id = f"day{day.day}"
    driver.click("daily", "calendar")
    assert app.scene.controls.find(f"day{day.day + 2}") is None  # tomorrow
    assert not app.scene.controls.find("later").state.enabled
    driver.click(id, "start")
    driver.play_deal()
    driver.click("next")
    assert "Played late, so it stays outside your streak." in driver.texts
    driver.click("back")
    assert isinstance(app.scene, DailyCalendar)
    assert app.scene.controls.find(id).state.value.endswith(", played late")
    driver.click("earlier")
    assert "August 2027" in driver.texts
    driver.click("today", "back")
    assert len(app.nav.stack) == 1
