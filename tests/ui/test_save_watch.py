"""What the player sees while the game cannot save, and when the save is changed elsewhere."""

import json
import os
import signal
from dataclasses import replace

import pygame
import pytest

from tests.storage.saves import SAVE, put, with_deal
from tests.support.listener import Listener
from tests.support.playing import step
from tests.support.scenarios import sit_with
from tests.support.strategies import position
from tests.support.walks.unsaved import refuse_saves
from tienlen import launch
from tienlen.features.home.screen import Home
from tienlen.storage.document import SaveWriter, read_save
from tienlen.storage.files import SaveFile
from tienlen.storage.notices import SaveProblem
from tienlen.ui import timing
from tienlen.ui.unsaved_panel import UnsavedPanel


def close_window(driver):
    driver.post(pygame.WINDOWCLOSE)
    driver.post(pygame.QUIT)  # SDL sends both
    driver.frame()


def test_the_mark_stays_on_every_screen_until_saving_works_again(driver, monkeypatch):
    app = driver.app
    with monkeypatch.context() as patch:
        refuse_saves(driver, patch)
        app.frame(timing.NOTICE)
        for clicks in ([], ["settings"], ["back", "play"]):
            driver.click(*clicks)
            *others, mark = app.scene.controls.items
            assert (mark.name, app.notices.showing) == ("Not saved", None)
            assert not mark.rect.collidelistall([control.rect for control in others])
        driver.click("unsaved")
        assert isinstance(app.scene, UnsavedPanel)
        driver.click("back")
    app.store.flush()
    driver.frame()
    assert "Not saved" not in driver.texts


def test_a_screen_reader_is_told_when_saving_fails_and_when_it_works_again(driver, monkeypatch):
    driver.app.reader.bridge = listener = Listener()
    with monkeypatch.context() as patch:
        refuse_saves(driver, patch)
        driver.frame()
        assert "cannot save" in " ".join(listener.heard)
    driver.app.store.flush()
    for _ in range(8):
        driver.frame()
    assert "Your progress is saved" in " ".join(listener.heard)


@pytest.mark.parametrize("leave", [close_window, lambda driver: driver.click("quit")], ids=["window", "home"])
def test_quitting_unsaved_asks_first(leave, driver, monkeypatch):
    app = driver.app
    refuse_saves(driver, monkeypatch)
    leave(driver)
    assert (app.running, [type(scene) for scene in app.nav.stack]) == (True, [Home, UnsavedPanel])
    driver.press(pygame.K_ESCAPE)
    assert (app.running, type(app.scene)) == (True, Home)
    leave(driver)
    driver.click("quit")
    assert (app.running, app.save_watch.has_player_agreed) == (False, True)


def test_a_copy_goes_where_the_player_chooses_and_a_failure_is_told(driver, own_folders, monkeypatch):
    documents, desktop, _personal = own_folders
    refuse_saves(driver, monkeypatch)
    driver.app.store.set(wins=7)
    driver.click("quit", "copy")
    driver.settle()
    documents.rmdir()
    driver.click("place.0")
    driver.settle()
    assert "The copy could not be written to Documents." in driver.texts
    driver.click("place.0")
    driver.settle()
    (copy,) = desktop.glob("*/tienlen.json")
    assert read_save(copy.read_bytes()).save == driver.app.store.save
    assert str(copy) in "".join(driver.texts)


@pytest.mark.parametrize("ending", ["a signal", "a crash", "quit anyway"])
def test_a_copy_is_left_unless_the_player_declined(ending, own_folders, monkeypatch, capsys):
    handlers = {}

    def refuse(*_arguments):
        raise OSError

    def end(scene, _seconds):
        scene.services.store.set(wins=9)
        scene.services.store.flush()
        if ending == "a crash":
            raise RuntimeError
        handlers[signal.SIGTERM]() if ending == "a signal" else scene.nav.quit()

    monkeypatch.setattr(SaveFile, "write", refuse)
    monkeypatch.setattr(Home, "update", end)
    monkeypatch.setattr(UnsavedPanel, "update", lambda panel, _seconds: panel.controls.find("quit").action())
    monkeypatch.setattr(signal, "signal", handlers.__setitem__)
    launch.launch(None, None)
    left, told = list(own_folders[0].glob("*/tienlen.json")), capsys.readouterr().err
    assert [json.loads(copy.read_bytes())["wins"] for copy in left] == [9] * (ending != "quit anyway")
    assert all(os.fspath(copy) in told for copy in left)


def test_a_table_closes_when_its_match_has_gone_on_elsewhere(driver, home):
    app, store = driver.app, driver.app.store
    driver.click("play")
    driver.settle()
    store.flush()
    later = with_deal(store.save, SAVE.recent_deals[0], store.save.match.deal_id)
    later = replace(later, match=SAVE.match, settings=replace(later.settings, language="vi"))
    put(home, SaveWriter()(later))
    store.flush()
    driver.frame()
    driver.frame()
    assert (type(app.scene), app.notices.showing.problem) == (Home, SaveProblem.MATCH_CHANGED)
    assert "Thoát" in driver.texts
    driver.click("continue")
    assert driver.table.session.match == SAVE.match.match


def test_a_table_stays_when_only_something_else_has_changed_elsewhere(driver, home):
    app, store = driver.app, driver.app.store
    driver.click("play")
    driver.settle()
    store.flush()
    put(home, SaveWriter()(replace(store.save, lessons_done=("order",))))
    store.flush()
    driver.frame()
    assert (app.scene, store.save.lessons_done, app.notices.showing) == (driver.table, ("order",), None)


@pytest.mark.parametrize("is_out", [False, True], ids=["a move in the same frame", "left after going out"])
def test_a_table_never_puts_its_match_back_over_one_from_elsewhere(driver, home, is_out):
    app, store = driver.app, driver.app.store
    deal = position("3S", "4S 9D", "5S 10D", "6S JD")
    sit_with(driver, deal)
    session = driver.table.session
    if is_out:
        step(session)
    store.flush()
    later = replace(with_deal(store.save, SAVE.recent_deals[0], "elsewhere"), match=SAVE.match)
    put(home, SaveWriter()(later))
    store.flush()
    if not is_out:
        step(session)
    driver.frame()
    assert type(app.scene) is Home
    assert (store.save.match, store.save.deals_played) == (SAVE.match, later.deals_played)
