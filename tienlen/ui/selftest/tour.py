"""A walk through every scene by mouse and keyboard, from a fresh save. It yields a name at each stop."""

import inspect
from collections.abc import Iterator

import pygame

from tienlen.ui.scene import Scene
from tienlen.ui.selftest.driver import Driver

TOUR_DEAL = "7"


def tour(driver: Driver) -> Iterator[str]:
    for part in (_set_up, _play_a_match, _daily_deal, _records, _practice):
        for stop in part(driver):
            driver.settle()
            yield stop


def every_scene() -> list[type[Scene]]:
    """The game's own: a test may define others, which no walk can reach."""
    kinds = Scene.__subclasses__()
    for kind in kinds:
        kinds += kind.__subclasses__()
    own = {kind for kind in kinds if kind.__module__.startswith("tienlen.") and not inspect.isabstract(kind)}
    return sorted(own, key=lambda kind: kind.__name__)


def _set_up(driver: Driver) -> Iterator[str]:
    yield "home"
    driver.click("settings")
    yield "settings"
    driver.click("keys")
    yield "keys"
    driver.click("back", "back", "rules")
    for chapter in ("cards", "combinations", "beating", "turns", "chops", "scoring"):
        driver.click(f"chapter.{chapter}")
        yield f"how-to-play-{chapter}"
    driver.click("back", "new", "level1.easy", "level2.hard", "level3.master", "length.1", "number")
    driver.post(pygame.TEXTINPUT, text=TOUR_DEAL)
    driver.frame()
    yield "new-match"
    driver.click("house")
    yield "house-rules"
    driver.click("back", "start")


def _play_a_match(driver: Driver) -> Iterator[str]:
    driver.settle()
    driver.take_turn()
    driver.settle()
    driver.click("hint")
    yield "table"
    driver.click("coach")
    yield "coach"
    for name in ("moves", "scores", "menu"):
        driver.click(name)
        yield name
        driver.click("back")
    driver.play_deal()
    yield "result"
    driver.click("hands")
    yield "result-hands"
    driver.click("review", "following", "hands")
    yield "review"
    driver.click("retry")
    yield "retry"
    driver.play_deal()
    yield "retry-end"
    driver.click("next", "back", "next")
    yield "match-end"
    driver.click("back")


def _daily_deal(driver: Driver) -> Iterator[str]:
    driver.click("daily")
    yield "daily-table"
    driver.play_deal()
    driver.click("next")
    yield "daily"
    driver.click("again")
    yield "replay"
    driver.click("menu", "leave")


def _records(driver: Driver) -> Iterator[str]:
    driver.click("statistics")
    yield "statistics"
    driver.click("reset")
    yield "confirm"
    driver.click("back", "back", "past")
    yield "past-deals"
    driver.click("back")


def _practice(driver: Driver) -> Iterator[str]:
    driver.click("lessons")
    yield "lessons"
    driver.click("order")
    yield "lesson"
    driver.click("menu", "leave", "back", "puzzles")
    yield "puzzles"
    driver.click("puzzle1")
    yield "puzzle"
    driver.play_deal()
    yield "puzzle-end"
    driver.click("back", "back")
