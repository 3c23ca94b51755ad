import gc
import threading
import weakref
from typing import get_args

import pygame
import pytest

from tests.features.journey.test_mode import FIRST, LAST, at_last_deal, review
from tests.ui.layout_faults import contrast
from tienlen.features.journey.route import ROUTE
from tienlen.features.journey.screen import _CHAPTERS, Journey
from tienlen.features.journey.stage import stage_for
from tienlen.storage.settings import CardBack, Felt
from tienlen.ui import scenery
from tienlen.ui.art.backs import BACKS
from tienlen.ui.art.felt import FELTS
from tienlen.ui.art.scenery.backdrops import vista
from tienlen.ui.confirm import Confirm
from tienlen.ui.kit.canvas import Canvas
from tienlen.ui.kit.widgets import Widgets
from tienlen.ui.words.looks import back_names, felt_names


def play_out(driver, deal):
    at_last_deal(driver.app.store, driver.app.worker, deal)
    driver.app.display.redraw()
    driver.click("journey", "seat")
    driver.play_deal()
    driver.click("next")
    driver.settle()


def offered(driver, setting):
    return [
        control.id.split(".")[1] for control in driver.app.scene.controls.items if control.part_of == setting
    ]


def test_every_look_is_drawn_named_and_saved():
    assert FELTS == tuple(felt_names()) == get_args(Felt)
    assert BACKS == tuple(back_names()) == get_args(CardBack)


def test_a_won_stop_opens_the_next_and_gives_its_keepsake(driver):
    driver.click("settings", "page.2")
    assert offered(driver, "felt") == ["jade", "indigo", "plum", "slate"]
    assert offered(driver, "card_back") == ["lacquer", "indigo", "jade"]
    driver.click("back")
    play_out(driver, FIRST)
    assert {"This match earns 2 blossoms.", "Being reviewed…"} <= set(driver.texts)
    driver.click("use", "next")
    assert (driver.app.settings.felt, driver.app.scene.stop.id) == ("mat", "can_tho")
    driver.press(pygame.K_RIGHT, pygame.K_RETURN)
    assert "Needs a blossom at Cần Thơ" in driver.texts
    driver.click("back")
    assert {"Cần Thơ · 2 of 24 blossoms", "1 win"} <= set(driver.texts)
    driver.click("settings", "felt.jade")
    assert offered(driver, "felt") == ["jade", "indigo", "plum", "slate", "mat"]


def test_the_review_turns_a_lost_match_into_a_won_stop_while_the_player_watches(driver):
    play_out(driver, LAST)
    assert "The review may yet earn you a blossom." in driver.texts
    review(driver.app.store)
    driver.frame()
    assert {"This match earns 1 blossom.", "On to Cần Thơ"} <= set(driver.texts)


def test_starting_again_asks_first_and_leaving_returns_to_the_journey(driver):
    at_last_deal(driver.app.store, driver.app.worker, LAST.play(LAST.hand(1)))
    driver.app.display.redraw()
    game = driver.app.store.save.journey.game
    driver.click("journey", "restart")
    assert isinstance(driver.app.scene, Confirm)
    driver.click("accept")
    assert driver.table.session.record.id != game.id
    driver.app.nav.leave(driver.table)
    assert isinstance(driver.app.scene, Journey)


def test_rules_opens_at_what_is_new_here(driver, monkeypatch):
    monkeypatch.setattr(scenery, "vista", lambda _place, size, _height: pygame.Surface(size))
    driver.click("journey")
    for stop, chapter in _CHAPTERS.items():
        driver.click(f"stop.{stop}", "rules")
        assert driver.app.scene.controls.find(f"chapter.{chapter}").state.checked
        driver.click("back")


@pytest.mark.pixels(scenery=True)
def test_scenery_is_drawn_off_the_frame_loop_and_let_go(driver, monkeypatch):
    class Picture(pygame.Surface):
        pass

    def draw(place, size, height):
        picture = Picture(size)
        drawn.append((place, threading.current_thread(), weakref.ref(picture)))
        return picture

    drawn = []
    monkeypatch.setattr(scenery, "vista", draw)
    for name in ("journey", "stop.hue", "back"):
        driver.click(name)
        driver.settle()
    gc.collect()
    assert [place for place, _thread, _picture in drawn][-3:] == ["home", "hue", "hoi_an"]
    assert [place for place, _thread, picture in drawn if picture()] == ["hoi_an"]  # Home's, on show
    assert all(thread is not threading.main_thread() for _place, thread, _picture in drawn)


@pytest.mark.pixels(scenery=True)
def test_the_words_over_every_place_are_legible(driver):
    scene = Journey(driver.app.services)
    driver.app.nav.push(scene)
    canvas = Canvas((400, 204), 1.4)  # the tightest shape, in few pixels
    for stop in ROUTE:
        scene.show(stop)
        canvas.begin()
        scene.draw(canvas, Widgets(canvas, scene.controls))
        stage = stage_for(canvas)
        picture = vista(stop.id, canvas.pixels, canvas.px(stage.vista))
        words = {label.picture for label in canvas.labels}
        picture.fblits([item for item in canvas._placed if item[0] not in words])
        for label in canvas.labels:
            if label.rect.bottom < stage.vista and label.rect.centerx < canvas.rect.centerx:
                for x, y in (label.rect.center, label.rect.midright):
                    behind = picture.get_at((canvas.px(x), canvas.px(y)))
                    assert contrast(label.colour, behind) >= 4.5, (stop.id, label.text)
