"""What follows a deal: its result and review, the daily deal, and past deals."""

from collections.abc import Iterator

from tests.support.driver import Driver


def results(driver: Driver) -> Iterator[str]:
    """Starts at the table."""
    driver.play_deal()
    yield "result"
    driver.click("details", "hands")
    yield "result-details"
    driver.click("back", "review")
    yield "review"
    driver.click("more")
    yield "review-more"
    driver.click("choice0", "later", "later")
    yield "typical-line"
    driver.click("back", "back")
    driver.click("retry")
    yield "retry"
    driver.play_deal()
    yield "retry-end"
    driver.click("next", "back", "next")
    yield "match-end"
    driver.click("back")


def daily_deal(driver: Driver) -> Iterator[str]:
    driver.click("daily")
    yield "daily-start"
    driver.click("calendar")
    yield "daily-month"
    driver.click("back", "daily", "start")
    yield "daily-table"
    driver.play_deal()
    driver.click("next")
    yield "daily"
    driver.click("again")
    yield "replay"
    driver.click("menu", "leave")


def past_deals(driver: Driver) -> Iterator[str]:
    driver.click("past")
    yield "past-deals"
    driver.click("type", "example")
    yield "type-a-deal"
    driver.click("back", "back")


PARTS = results, daily_deal, past_deals
