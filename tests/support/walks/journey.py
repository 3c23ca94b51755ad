"""The journey's first stop, from its card to the end of its match."""

from collections.abc import Iterator

from tests.support.driver import Driver
from tienlen.features.journey.mode import hold_match
from tienlen.features.journey.route import ROUTE


def journey(driver: Driver) -> Iterator[str]:
    driver.click("journey")
    yield "journey"
    hold_match(driver.app.store, ROUTE[0], 1, 1)  # a known deal, and only one
    driver.click("seat")
    yield "journey-table"
    driver.click("goals")
    yield "journey-goals"
    driver.click("back")
    driver.play_deal()
    driver.click("next")
    yield "journey-end"
    driver.click("back", "back")
