"""Setting up a match."""

from collections.abc import Iterator

import pygame

from tests.support.driver import Driver

TOUR_DEAL = "7"


def set_up(driver: Driver) -> Iterator[str]:
    """Ends at the table."""
    driver.click("settings", "profile")
    yield "profile"
    driver.click("back", "back", "new", "seat1")
    yield "cast"
    driver.click("lan", "level1.easy", "level2.hard", "level3.master", "length.1", "number")
    driver.post(pygame.TEXTINPUT, text=TOUR_DEAL)
    driver.frame()
    yield "new-match"
    driver.click("house")
    yield "house-rules"
    driver.click("back", "start")
