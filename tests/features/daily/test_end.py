"""The daily deal's own ending: par, the calendar and the line to share."""

from datetime import date, timedelta
from functools import reduce

import pygame
import pytest

from tests.support.instant_worker import answer_at_once
from tienlen.engine import parse_cards
from tienlen.engine.rules import Rules
from tienlen.features.daily import par as par_module
from tienlen.features.daily.activity import show_result
from tienlen.features.daily.end import DailyEnd
from tienlen.features.daily.mode import daily_match
from tienlen.features.daily.par import Par, ParSoFar, after_masters_move
from tienlen.features.daily.words import against_par_text, share_line
from tienlen.play.computer import bot_move
from tienlen.storage.daily import DailyRecord
from tienlen.storage.reviews import Summary
from tienlen.ui.language import set_language

DAY = date(2027, 2, 6)


def played(*days_ago):
    return reduce(lambda record, ago: record.after(DAY - timedelta(ago), 1), days_ago, DailyRecord())


def third_place(day, rules, moves):
    return ParSoFar((), 2)


def fail(day, rules, moves):
    raise RuntimeError("no par")


@pytest.fixture(autouse=True)
def english():
    set_language("en")


def test_a_date_keeps_its_cards_and_opponents():
    record = daily_match(DAY)
    assert record.match.next_deal().hand(0) == parse_cards("3S 8H 9S 10S 10D JC JD QD AC AH 2S 2C 2D")
    assert [(each.id, each.bot) for each in record.opponents] == [
        (id, "normal") for id in ("sau", "loc", "yen")
    ]


def test_par_is_masters_place_against_the_days_opponents(monkeypatch):
    asked = set()

    def move(level, view):
        asked.add((view.seat, level))
        return bot_move("normal", view)

    monkeypatch.setattr(par_module, "bot_move", move)
    step, deal = ParSoFar(), daily_match(DAY).match.next_deal()
    while step.place is None:
        step = after_masters_move(DAY, Rules(), step.moves)
    while not deal.is_over:
        deal = deal.play(bot_move("normal", deal.view(deal.turn)))
    assert asked == {(0, "master"), (1, "normal"), (2, "normal"), (3, "normal")}
    assert (step.place, step.moves) == (deal.places.index(0), deal.moves[: len(step.moves)])


def test_par_waits_to_be_saved_until_the_day_is_played(open_store, worker, monkeypatch):
    monkeypatch.setattr(par_module, "after_masters_move", third_place)
    store, given = open_store(), answer_at_once(worker, monkeypatch)
    par = Par(store, worker, DAY)
    par.work()
    par.work()
    assert (par.place, store.save.daily) == (2, DailyRecord())
    store.set(daily=played(0))
    par.work()
    store.close()
    store = open_store()
    again = Par(store, worker, DAY)
    again.work()
    assert (again.place, len(given)) == (2, 1)
    assert store.save.daily.after(DAY + timedelta(1), 0).par_on(DAY) == 2


def test_the_deal_ends_on_its_own_screen_and_the_line_can_be_copied(driver):
    driver.click("daily", "start")
    driver.play_deal()
    driver.click("next")
    assert isinstance(driver.app.scene, DailyEnd)
    assert {"The champion is playing your cards…", "Analysing the deal…"} <= set(driver.texts)
    driver.click("copy")
    assert pygame.scrap.get_text().endswith("of 4 · Standard rules · 1 day in a row")
    driver.click("back")
    assert len(driver.app.nav.stack) == 1


def test_a_failed_par_says_so_and_is_tried_again(driver, monkeypatch):
    app = driver.app
    app.store.set(daily=played(40, 0))
    driver.pause_background(False)
    answer_at_once(app.worker, monkeypatch)
    monkeypatch.setattr(par_module, "after_masters_move", fail)
    show_result(app.services, DAY)
    driver.wait_for(lambda: "The champion could not play your cards" in driver.texts)
    monkeypatch.setattr(par_module, "after_masters_move", third_place)
    driver.click("par")
    driver.wait_for(lambda: "You beat the champion!" in driver.texts)


def test_the_line_to_share_has_everything_but_the_cards():
    line = share_line(played(4, 1, 0).with_par(DAY, 0), DAY, Summary("daily", 9, mistakes=1, luck=10))
    assert line == (
        "Tiến Lên daily deal 2027-02-06: 2nd of 4 · Standard rules · The champion: 1st"
        " · A weak hand, 1 mistake"
        " · 2 days in a row · 3 days this month"
    )


def test_a_lower_place_is_behind_par():
    assert [against_par_text(place, 1) for place in (0, 1, 3)] == [
        "You beat the champion!",
        "You matched the champion",
        "The champion did better",
    ]
