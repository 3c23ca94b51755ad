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
    driver.click("lan", "length.1")
    yield "new-match"
    driver.click("rules")
    yield "rules"
    driver.click("edit")
    yield "options"
    driver.click("back", "back", "number")
    driver.post(pygame.TEXTINPUT, text=TOUR_DEAL)
    driver.frame()
    yield "deal-number"
    driver.click("start")
