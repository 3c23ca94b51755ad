"""The player's records."""

from collections.abc import Iterator
from datetime import date

from tests.support.driver import Driver
from tienlen.coach.habits import Habit
from tienlen.engine import Deal, Rules, parse_cards
from tienlen.storage.drills import Drill
from tienlen.storage.records import SavedDeal

# The pair wins and the 3 goes out after it. Any single lets a rival out first.
TRAP = Deal.start(Rules(), map(parse_cards, ("3S AS AH", "2S", "2H 5C 6C", "2D 8C 9C")), 0)
MISTAKE = parse_cards("3S")


def give_drill(driver: Driver) -> None:
    driver.app.store.set(
        drills=(Drill(SavedDeal.of(TRAP), MISTAKE, date.today(), habit=Habit.FEEDS_LAST_CARD),)
    )


def records(driver: Driver) -> Iterator[str]:
    give_drill(driver)
    driver.click("statistics")
    yield "progress"
    driver.click("details")
    yield "statistics"
    driver.click("back", "rating")
    yield "rating"
    driver.click("back")
    driver.click("mistakes")
    yield "mistakes"
    driver.click("drill0")
    yield "drill"
    driver.play_cards(parse_cards("AS AH"))
    yield "drill-right"
    driver.click("next", "back", "back")
