"""Short ways into the scenes that take a whole match or the coach's answer to reach, for the monkey."""

from collections.abc import Callable

from tests.support.driver import Driver
from tests.support.walks.journey import journey
from tests.support.walks.records import MISTAKE, TRAP, give_drill
from tienlen.features.review.review import Review
from tienlen.features.review.screen import ReviewScene


def _go_home(driver: Driver) -> None:
    driver.switch_away_and_back()  # ends any drag
    driver.app.nav.go_home()
    driver.frame()


def _typical_line(driver: Driver) -> None:
    app = driver.app
    _go_home(driver)
    app.nav.push(ReviewScene(app.services, Review(app.store, app.worker, app.reviewer, TRAP.play(MISTAKE))))
    driver.settle()
    if app.scene.controls.find("choice0"):  # not while the worker is stalled
        driver.click("choice0")


def _drill(driver: Driver) -> None:
    _go_home(driver)
    give_drill(driver)
    driver.click("mistakes", "drill0")


def _journey_end(driver: Driver) -> None:
    _go_home(driver)
    for shot in journey(driver):
        if shot == "journey-end":
            return
        driver.settle()


FAR_SCENES: dict[str, Callable[[Driver], None]] = {
    "TypicalLine": _typical_line,
    "DrillActivity": _drill,
    "JourneyEnd": _journey_end,
}
