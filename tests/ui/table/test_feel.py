"""A chop lands and a last card is felt, as far as the speed and reduced motion allow."""

import threading
from typing import get_args

import pygame
import pytest

from tests.support.strategies import position
from tests.ui.table.test_playing import sit
from tienlen.ui import timing
from tienlen.ui.sound import Effect, effect_path

CHOP = position("5S 5C 5D 5H 9D KH", "2H 7S 8D JC", leader=1, moves=["2H"])
STEP = 0.1


def play_first_hint(driver, monkeypatch, deal, **settings):
    """Returns the sounds that follow, each with how long after the move it came."""
    app, heard = driver.app, []
    sit(driver, deal)
    driver.press(pygame.K_h)
    app.prefs.change(**settings)
    started = app.clock
    monkeypatch.setattr(
        app.sounds, "play", lambda effect, _volume: heard.append((effect, app.clock - started))
    )
    driver.post(pygame.KEYDOWN, key=pygame.K_RETURN, mod=0)
    app.frame(0)
    return heard


def test_every_effect_has_its_file():
    assert {path.stem for path in effect_path("chop").parent.glob("*.wav")} == set(get_args(Effect))


@pytest.mark.parametrize("speed", ["fast", "slow"])
def test_a_chop_sounds_and_is_answered_as_it_lands(driver, monkeypatch, speed):
    heard = play_first_hint(driver, monkeypatch, CHOP, speed=speed)
    table = driver.table
    while table.display.sprites.are_moving:
        assert ([effect for effect, _when in heard], table.audience.talk.looks) == (["swing"], {})
        driver.app.frame(STEP)
    assert heard[1] == ("chop", pytest.approx(timing.SLAM * driver.app.prefs.pace, abs=STEP))
    assert table.audience.talk.looks == {1: "shocked"}


@pytest.mark.parametrize(("deal", "sound"), [(CHOP, "chop"), (position("3S KH", "4S 7S 8D"), "last_card")])
@pytest.mark.pixels
def test_with_reduced_motion_the_moment_is_heard_at_once_and_nothing_moves(driver, monkeypatch, deal, sound):
    heard = play_first_hint(driver, monkeypatch, deal, speed="normal", reduced_motion=True)
    assert heard == [(sound, 0)]
    pictures = set()
    for _ in range(8):
        driver.app.frame(STEP)
        pictures.add(hash(pygame.image.tobytes(driver.app.window.get_surface(), "RGB")))
    assert len(pictures) == 1


def test_an_opponents_last_card_stays_marked_and_then_the_table_rests(driver, monkeypatch):
    heard = play_first_hint(driver, monkeypatch, position("3S 9H KH", "4S 7S", "3C 3D"), speed="fast")
    driver.settle()
    assert [effect for effect, _when in heard] == ["play", "last_card", "pass", "tense_turn"]
    assert "Last card!" in driver.texts
    driver.app.frame(timing.SPEECH)
    driver.settle()
    monkeypatch.setattr(driver.table, "draw", lambda *_: pytest.fail("drawn at rest"))
    for _ in range(20):
        driver.frame()


@pytest.mark.pixels
def test_the_drums_glow_is_drawn_off_the_frame_loop_while_the_others_play(driver, monkeypatch):
    threads = []

    def drum(*_style):
        threads.append(threading.current_thread())
        return pygame.Surface((1, 1))

    monkeypatch.setattr("tienlen.ui.table.display.flat_drum", drum)
    play_first_hint(driver, monkeypatch, position("3S 9H KH", "4S 7S 8D", "3C 3D 3H"), speed="slow")
    for _ in range(30):
        driver.app.frame(STEP / 2)
    assert len(threads) == 2
    assert threading.main_thread() not in threads
