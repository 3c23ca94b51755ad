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


def family_questions(driver: Driver) -> Iterator[str]:
    driver.app.nav.go_home()
    before = driver.app.store.save
    driver.frame()
    driver.click("new", "rules", "ask")
    for count, reply in enumerate(("yes", "southern", "next", "yes", "next", "yes", "more"), 1):
        yield f"question-{count}"
        driver.click(reply)
    yield "questions-summary"
    driver.click("done", "send")
    yield "rules-shared"
    driver.click("ask", "no", "unsure", "next", "no", "no")
    yield "question-quad"
    driver.click("yes", "no")
    yield "questions-summary-northern"
    driver.click("done", "back", "back")
    driver.app.store.set(setup=before.setup, rule_sets=before.rule_sets)
