"""Short ways into the scenes that take a whole match or the coach's answer to reach, for the monkey."""

from collections.abc import Callable
from datetime import date

from tienlen.engine import Deal, Rules, parse_cards
from tienlen.session.modes.journey import hold_match
from tienlen.session.review import Review
from tienlen.session.route import ROUTE
from tienlen.storage.drills import Drill
from tienlen.storage.records import SavedDeal
from tienlen.ui.scenes.review import ReviewScene
from tienlen.ui.selftest.driver import Driver

_ENDING = Deal.start(Rules(players=2), map(parse_cards, ("3S AS AH", "2S 5C")), 0)


def _go_home(driver: Driver) -> None:
    driver.switch_away_and_back()  # ends any drag
    driver.app.go_home()
    driver.frame()


def _typical_line(driver: Driver) -> None:
    app = driver.app
    _go_home(driver)
    app.push(ReviewScene(app, Review(app.store, app.worker, app.reviewer, _ENDING.play(parse_cards("3S")))))
    driver.settle()
    if app.scene.controls.find("choice0"):  # not while the worker is stalled
        driver.click("choice0")


def _drill(driver: Driver) -> None:
    _go_home(driver)
    driver.app.store.set(drills=(Drill(SavedDeal.of(_ENDING), parse_cards("3S"), date.today()),))
    driver.click("mistakes", "drill0")


def _journey_end(driver: Driver) -> None:
    _go_home(driver)
    hold_match(driver.app.store, ROUTE[0], 1, 1)
    driver.click("journey", "seat")
    driver.play_deal()
    driver.click("next")


FAR_SCENES: dict[str, Callable[[Driver], None]] = {
    "TypicalLine": _typical_line,
    "DrillTable": _drill,
    "JourneyEnd": _journey_end,
}
