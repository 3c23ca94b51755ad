"""A notice about the save hides no title, and is a control."""

import pygame

from tienlen.storage.notices import Notice, SaveProblem
from tienlen.ui import timing


def notify(driver):
    driver.app.store.notify(Notice(SaveProblem.MISSING))
    driver.frame()
    return driver.app.scene.controls.find("notice")


def title(driver):
    return next(label.rect for label in driver.app.display.canvas.labels if label.text == "Settings")


def test_a_tall_sheet_makes_room_and_does_not_jump_back(driver):
    driver.app.window.size, driver.app.text_scale = (896, 504), 1.4
    driver.click("settings")
    notice, place = notify(driver), title(driver)
    assert notice.rect.bottom < place.top
    driver.app.frame(timing.NOTICE)
    assert (driver.app.notices.showing, title(driver)) == (None, place)


def test_it_waits_while_it_has_the_focus_and_enter_dismisses_it(driver):
    assert notify(driver).name.startswith("Your save was missing")
    driver.press(pygame.K_TAB, mod=pygame.KMOD_SHIFT)
    driver.app.frame(2 * timing.NOTICE)
    assert driver.app.scene.controls.focused.id == "notice"
    driver.press(pygame.K_RETURN)
    driver.frame()
    assert (driver.app.notices.showing, len(driver.app.nav.stack)) == (None, 1)


def test_it_leaves_the_tables_links_clear(driver):
    driver.click("play")
    notice = notify(driver)
    controls = [each for each in driver.app.scene.controls.items if not each.id.endswith(".face")]
    assert notice.rect.collidelistall([control.rect for control in controls]) == [len(controls) - 1]


def test_one_that_names_a_file_stays_long_enough_to_note_it_down(driver):
    driver.app.store.notify(notice := Notice(SaveProblem.OLDER_VERSION, "tienlen.v1.json"))
    driver.frame()
    driver.app.frame(2 * timing.NOTICE)
    assert driver.app.notices.showing == notice


def test_a_long_one_leaves_the_players_badge_on_home_clear(driver):
    driver.app.window.size, driver.app.text_scale = (896, 504), 1.4
    driver.app.store.notify(Notice(SaveProblem.RESTORED, "tienlen.damaged-1.json"))
    driver.frame()
    find = driver.app.scene.controls.find
    assert find("notice").rect.bottom < find("profile").rect.top
