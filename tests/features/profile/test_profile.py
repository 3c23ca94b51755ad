"""Picking a face and a name."""

import pygame

from tienlen.ui.portraits import PLAYER_FACES


def test_the_face_and_the_name_are_kept_even_if_the_game_is_closed_on_that_screen(open_game):
    with open_game() as driver:
        driver.click("settings", "profile", "p7", "name")
        driver.post(pygame.TEXTINPUT, text="Thu {0}")
        driver.frame()
        assert driver.texts.count("Thu {0}") == 2
    with open_game() as driver:
        assert (driver.app.settings.face, driver.app.settings.name) == ("p7", "Thu {0}")


def test_a_screen_reader_can_tell_every_face_apart(driver):
    driver.click("settings", "profile", "p3")
    faces = [driver.app.scene.controls.find(face) for face in PLAYER_FACES]
    assert len({face.name for face in faces}) == 8
    assert [face.name for face in faces if face.state.checked] == ["A young man in a blue cap"]
