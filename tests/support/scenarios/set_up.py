"""Choosing rules and opponents."""

from collections.abc import Iterator
from dataclasses import replace

from tests.support.driver import Driver
from tienlen.bots import CHARACTERS
from tienlen.storage.rating import Performance, Rating
from tienlen.storage.statistics import HeadToHead


def _choosing_rules(driver: Driver) -> Iterator[str]:
    driver.app.nav.go_home()
    driver.frame()
    driver.click("new", "preset.southern", "players.3", "hand_size.17")
    yield "new-match-17-cards"
    driver.click("hand_size.13", "players.4", "house", "page.payments", "pays_for_all", "spade_three_finish")
    driver.click("leftovers_to.next_place")
    yield "house-rules-payments"
    driver.click("page.instant_wins", "one_colour", "four_threes")
    yield "house-rules-instant-wins"
    driver.click("back", "rules")
    for chapter in ("fines", "instant_wins"):
        driver.click(f"chapter.{chapter}")
        yield f"how-to-play-{chapter}"
    driver.click("back", "house", "suits.follow")
    yield "house-rules-also-changed"
    driver.click("back", "preset.northern")
    yield "new-match-northern"
    driver.click("house", "page.chops")
    yield "house-rules-chops"
    driver.click("back", "rules")
    for chapter in ("combinations", "beating", "scoring", "fines"):
        driver.click(f"chapter.{chapter}")
        yield f"how-to-play-northern-{chapter}"
    driver.click("back", "back")


def give_rating(driver: Driver, value: int) -> None:
    rating = Rating().after(Performance(value, 500))
    driver.app.store.change(lambda save: replace(save, rating=rating))


def _choosing_opponents(driver: Driver) -> Iterator[str]:
    driver.app.nav.go_home()
    before = driver.app.store.save
    records = {id: HeadToHead(5**at // 9, 5**at // 20) for at, id in enumerate(CHARACTERS[:8])}
    driver.app.store.change(lambda save: replace(save, head_to_heads=records))
    give_rating(driver, 1540)
    driver.frame()
    driver.click("new", "preset.standard", "players.4", "everyone.suggested")
    yield "new-match-suggested"
    driver.click("players.8", "seat7", "bay")
    yield "new-match-eight"
    driver.click("seat1")
    yield "cast-with-records"
    driver.click("back", "back")
    driver.app.store.change(
        lambda save: replace(save, rating=before.rating, head_to_heads=before.head_to_heads)
    )


PARTS = (_choosing_rules, _choosing_opponents)
