from datetime import date, timedelta
from functools import reduce

from tienlen.storage.daily import KEPT_DAYS, DailyRecord


def day(number):
    return date(2027, 1, 1) + timedelta(number)


def played(*days):
    return reduce(lambda record, number: record.after(day(number), number % 4), days, DailyRecord())


def test_a_streak_counts_days_in_a_row_and_stands_until_the_next_day_is_over():
    assert [played(0, 1).streak_on(day(today)) for today in (1, 2, 3)] == [2, 2, 0]
    assert (played(0, 1, 5).streak_on(day(5)), played(0, 1, 5).best_streak) == (1, 2)


def test_a_day_on_a_wrong_clock_does_not_break_the_streak():
    record = played(0, 1, 2, 400, 3)
    assert (record.streak_on(day(3)), record.best_streak) == (4, 4)


def test_a_day_gives_one_first_try_whatever_the_order():
    record = played(0, 1, 2)
    assert [record.has_played(day(number)) for number in (-1, 0, 1, 2, 3)] == [False, True, True, True, False]
    assert record.after(day(0), 3) == record


def test_a_missed_day_that_is_played_later_joins_two_streaks():
    assert played(0, 1, 3, 4, 2).streak_on(day(4)) == 5


def test_a_streak_outlasts_the_days_that_are_kept():
    record = played(*range(KEPT_DAYS + 5))
    assert (len(record.days), record.streak_on(day(KEPT_DAYS + 4))) == (KEPT_DAYS, KEPT_DAYS + 5)
    assert record.has_played(day(0))


def test_resetting_the_statistics_gives_no_second_first_try():
    record = played(0, 1).without_streaks()
    assert (record.streak_on(day(1)), record.best_streak, record.has_played(day(0))) == (0, 0, True)
