"""Home, and what opens from it without a deal."""

from collections.abc import Iterator

from tests.support.driver import Driver


def home(driver: Driver) -> Iterator[str]:
    yield "home"
    driver.click("learn")
    yield "home-learn"
    driver.click("settings")
    yield "settings"
    for page, name in ((1, "playing"), (2, "table")):
        driver.click(f"page.{page}")
        yield f"settings-{name}"
    driver.click("reset")
    yield "confirm"
    driver.click("back", "keys")
    yield "keys"
    for page, name in enumerate(("mouse", "more", "elsewhere"), 1):
        driver.click(f"page.{page}")
        yield f"keys-{name}"
    driver.click("back", "back", "rules")
    for chapter in ("cards", "combinations", "beating", "turns", "chops", "scoring"):
        driver.click(f"chapter.{chapter}")
        yield f"how-to-play-{chapter}"
    driver.click("back")
