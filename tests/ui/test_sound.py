"""The audio device is open only while there is something to hear."""

import threading

import pytest

from tests.support.waiting import eventually
from tienlen.ui import sound
from tienlen.ui.system import sdl

FIRST_DEVICE = 2  # the id that SDL gives the first audio device that is opened


def device_is_open():
    return bool(sdl.mixer().Mix_QuerySpec(None, None, None))


@pytest.fixture
def app(driver):
    driver.app.sounds.start()
    return driver.app


def test_muting_closes_the_device(app):
    assert not device_is_open()
    app.services.play_sound("click")
    eventually(device_is_open)
    app.prefs.change(volume=0)
    eventually(lambda: not device_is_open())


def test_a_muted_game_never_opens_it(app, monkeypatch):
    opened = []
    monkeypatch.setattr(app.sounds.speaker, "open", lambda: opened.append(True))
    app.prefs.change(volume=0)
    app.services.play_sound("click")
    app.sounds.close()
    assert not opened


def test_a_lull_closes_it_and_the_next_sound_is_heard(driver, monkeypatch):
    speaker, heard = driver.app.sounds.speaker, []
    play = speaker.play

    def play_and_listen(*arguments):
        sdl.core().SDL_LockAudioDevice(FIRST_DEVICE)  # or so short a sound could end before it is seen
        play(*arguments)
        heard.append(speaker.is_playing)
        sdl.core().SDL_UnlockAudioDevice(FIRST_DEVICE)

    monkeypatch.setattr(speaker, "play", play_and_listen)
    monkeypatch.setattr(sound, "LULL", 0.02)
    monkeypatch.setattr(sound, "TOO_LATE", 60)
    driver.app.sounds.start()
    for count in (1, 2):
        driver.app.services.play_sound("click")
        eventually(lambda count=count: len(heard) == count and not device_is_open())
    assert heard == [True, True]


def test_a_slow_device_holds_up_no_frame(driver, app, monkeypatch):
    asked, answer = threading.Event(), threading.Event()

    def open_slowly():
        asked.set()
        answer.wait()

    monkeypatch.setattr(app.sounds.speaker, "open", open_slowly)
    driver.click("settings")
    assert asked.wait(30)
    driver.click("back")
    assert len(app.nav.stack) == 1
    answer.set()


def test_without_a_device_the_game_is_silent(driver, app, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-such")
    speaker, tries = app.sounds.speaker, []
    monkeypatch.setattr(speaker, "open", lambda really=speaker.open: tries.append(really()))
    driver.click("settings")
    eventually(lambda: tries)
    driver.click("back")
    app.sounds.close()
    assert (tries, device_is_open(), len(app.nav.stack)) == ([False], False, 1)
