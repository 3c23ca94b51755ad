"""A walk through every scene by mouse and keyboard, from a fresh save. It yields a name at each stop."""

import inspect
from collections.abc import Iterator

import pygame

from tienlen.ui.scene import Scene
from tienlen.ui.selftest.driver import Pilot

TOUR_DEAL = "7"


def tour(pilot: Pilot) -> Iterator[str]:
    for part in (_set_up, _play_a_match, _daily_deal, _records, _practice):
        for stop in part(pilot):
            pilot.settle()
            yield stop


def every_scene() -> list[type[Scene]]:
    kinds = Scene.__subclasses__()
    for kind in kinds:
        kinds += kind.__subclasses__()
    return [kind for kind in kinds if not inspect.isabstract(kind)]


def _set_up(pilot: Pilot) -> Iterator[str]:
    yield "home"
    pilot.click("settings")
    yield "settings"
    pilot.click("keys")
    yield "keys"
    pilot.click("back", "back", "rules")
    for page in range(5):
        pilot.click(f"chapter.{page}")
        yield f"how-to-play-{page + 1}"
    pilot.click("back", "new", "level1.easy", "level2.hard", "level3.master", "length.1", "number")
    pilot.post(pygame.TEXTINPUT, text=TOUR_DEAL)
    pilot.frame()
    yield "new-match"
    pilot.click("house")
    yield "house-rules"
    pilot.click("back", "start")


def _play_a_match(pilot: Pilot) -> Iterator[str]:
    pilot.settle()
    pilot.take_turn()
    pilot.settle()
    pilot.click("hint")
    yield "table"
    pilot.click("coach")
    yield "coach"
    for name in ("moves", "scores", "menu"):
        pilot.click(name)
        yield name
        pilot.click("back")
    pilot.play_deal()
    yield "result"
    pilot.click("hands")
    yield "result-hands"
    pilot.click("review", "following", "hands")
    yield "review"
    pilot.click("retry")
    yield "retry"
    pilot.play_deal()
    yield "retry-end"
    pilot.click("next", "back", "next")
    yield "match-end"
    pilot.click("back")


def _daily_deal(pilot: Pilot) -> Iterator[str]:
    pilot.click("daily")
    pilot.play_deal()
    pilot.click("next")
    yield "daily"
    pilot.click("back")


def _records(pilot: Pilot) -> Iterator[str]:
    pilot.click("statistics")
    yield "statistics"
    pilot.click("reset")
    yield "confirm"
    pilot.click("back", "back", "past")
    yield "past-deals"
    pilot.click("back")


def _practice(pilot: Pilot) -> Iterator[str]:
    pilot.click("lessons")
    yield "lessons"
    pilot.click("order")
    yield "lesson"
    pilot.click("menu", "leave", "back", "puzzles")
    yield "puzzles"
    pilot.click("puzzle1")
    yield "puzzle"
    pilot.play_deal()
    yield "puzzle-end"
    pilot.click("back", "back")
