"""The club by keyboard and mouse."""

from dataclasses import replace

import pygame

from tests.support.club import played
from tests.support.instant_worker import answer_at_once
from tests.support.scenarios.seating import position, sit_with
from tests.support.walks.club import reach
from tienlen.engine import Rules
from tienlen.features.club import other_tables
from tienlen.features.club.cabinet import Cabinet
from tienlen.features.club.end import EveningEnd
from tienlen.features.club.screen import Club
from tienlen.features.club.season import TOP, players_table
from tienlen.storage.club import ClubRecord
from tienlen.storage.records import SavedDeal
from tienlen.ui import timing


def at_once(so_far):
    return so_far._replace(match=played(so_far.sitting))


def fail(so_far):
    raise RuntimeError("no result")


def other_tables_play(driver, monkeypatch, how):
    monkeypatch.setattr(other_tables, "play_on", how)
    answer_at_once(driver.app.worker, monkeypatch)
    driver.pause_background(False)
    monkeypatch.setattr(driver.app.reviewer, "poll", lambda: False)


def test_from_home_to_a_cup_and_the_next_evening_by_keyboard(driver, monkeypatch):
    app = driver.app
    driver.press(pygame.K_c, pygame.K_RETURN)
    assert "Win tonight for the bronze cup and a seat at the middle table" in driver.texts
    driver.press(pygame.K_RETURN)
    app.nav.pop()
    game, last_move = app.store.save.club_game, position(Rules(), ["9S", "4S", "5S", "6S"], 0)
    match = replace(game.match, played=3, totals=(9, 6, 3, 0))
    app.store.set(club_game=replace(game, match=match, deal=SavedDeal.of(last_move)))
    other_tables_play(driver, monkeypatch, at_once)
    driver.press(pygame.K_RETURN)
    driver.play_deal()
    assert f"Tonight you are 1st, 4 points ahead of {game.opponents[0].name}" in driver.texts
    driver.press(pygame.K_RETURN, pygame.K_RETURN)  # the second comes too soon to have been meant
    assert isinstance(app.scene, EveningEnd)
    assert {"You move up to the middle table!", "The bronze cup is yours"} <= set(driver.texts)
    app.frame(timing.RESULT_IGNORES_KEYS)
    driver.press(pygame.K_RETURN)
    driver.wait_for(lambda: "Season 1 · Evening 2 of 7 · Standard rules" in driver.texts)
    driver.press(pygame.K_ESCAPE)
    assert "Evening 2 of 7 · middle table" in driver.texts


def test_giving_up_asks_first_and_a_failed_table_is_tried_again(driver, monkeypatch):
    app = driver.app
    reach(driver, 0, 0)
    driver.click("seat")
    app.nav.pop()
    driver.click("give_up", "back")
    assert not app.store.save.club.season.is_given_up
    other_tables_play(driver, monkeypatch, fail)
    driver.click("give_up", "accept")
    driver.wait_for(lambda: "The other tables could not finish. Nothing is lost" in driver.texts)
    assert players_table(app.store.save.club.season) == TOP
    monkeypatch.setattr(other_tables, "play_on", at_once)
    driver.click("seat")
    driver.wait_for(lambda: "Take your seat" in driver.texts)
    driver.click("results")
    assert "Gave up" in driver.texts


def test_a_final_without_the_player_is_played_and_the_next_season_begins(driver, monkeypatch):
    reach(driver, *[3] * 7)
    other_tables_play(driver, monkeypatch, at_once)
    driver.wait_for(lambda: any("takes the title. You finish in place 12" in text for text in driver.texts))
    driver.click("seat", "rules.northern", "start")
    assert isinstance(driver.app.scene, Club)
    assert "Season 2 · Evening 1 of 7 · Northern rules" in driver.texts


def test_the_screen_closes_if_a_synced_save_has_no_season(driver):
    reach(driver)
    driver.app.store.set(club=ClubRecord())
    driver.frame()
    assert len(driver.app.nav.stack) == 1


def test_a_trophy_is_announced_once_and_leads_to_the_cabinet(driver):
    for is_new in (True, False):
        sit_with(driver, position(Rules(players=2), ["9S", "4S 5D"], 0))
        driver.play_deal()
        assert bool(driver.app.scene.controls.find("trophy")) == is_new
        if is_new:
            assert "4 new trophies" in driver.texts
            driver.click("trophy")
            assert isinstance(driver.app.scene, Cabinet)
            assert {"4 of 24 won", "Cold snap", "Won on 29 September 2027"} <= set(driver.texts)
