"""The audio device is open only while there is something to hear."""

import threading
import time

import pytest

from tienlen.ui import sound
from tienlen.ui.system import sdl


def device_is_open():
    return bool(sdl.mixer().Mix_QuerySpec(None, None, None))


def eventually(condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.005)


@pytest.fixture
def app(driver):
    driver.app.sounds.start()
    return driver.app


def test_muting_closes_the_device(app):
    assert not device_is_open()
    app.play_sound("click")
    eventually(device_is_open)
    app.change_settings(volume=0)
    eventually(lambda: not device_is_open())


def test_a_muted_game_never_opens_it(app, monkeypatch):
    opened = []
    monkeypatch.setattr(app.sounds.speaker, "open", lambda: opened.append(True))
    app.change_settings(volume=0)
    app.play_sound("click")
    app.sounds.close()
    assert not opened


def test_a_lull_closes_it_and_the_next_sound_is_heard(driver, monkeypatch):
    monkeypatch.setattr(sound, "LULL", 0.1)
    monkeypatch.setattr(sound, "TOO_LATE", 60)
    driver.app.sounds.start()
    for _ in range(2):
        driver.app.play_sound("turn")
        eventually(lambda: device_is_open() and sdl.mixer().Mix_Playing(-1))
        eventually(lambda: not device_is_open())


def test_a_slow_device_holds_up_no_frame(driver, app, monkeypatch):
    asked, answer = threading.Event(), threading.Event()

    def open_slowly():
        asked.set()
        answer.wait()

    monkeypatch.setattr(app.sounds.speaker, "open", open_slowly)
    driver.click("settings")
    assert asked.wait(30)
    driver.click("back")
    assert len(app.stack) == 1
    answer.set()


def test_without_a_device_the_game_is_silent(driver, app, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-such")
    driver.click("play")
    driver.play_deal()
    assert (device_is_open(), app.store.save.deals_played) == (False, 1)
