"""Choosing rules and opponents."""

from collections.abc import Iterator
from dataclasses import replace

from tests.support.driver import Driver
from tests.support.ratings import played_like
from tienlen.bots import CHARACTERS
from tienlen.storage.rating import Rating
from tienlen.storage.statistics import HeadToHead


def _choosing_rules(driver: Driver) -> Iterator[str]:
    driver.app.nav.go_home()
    before = driver.app.store.save
    driver.frame()
    driver.click("new", "rules", "rules.southern", "back", "players.-1", "players.-1")
    yield "new-match-17-cards"
    driver.click("rules", "rules.southern", "edit", "page.table", "players.4")
    yield "options-players"
    driver.click("page.payments", "pays_for_all", "spade_three_finish", "leftovers_to.next_place")
    yield "options-payments"
    driver.click("page.chops", "five_pairs_chop", "page.prices", "price_red_two.+1")
    yield "options-prices"
    driver.click("page.instant_wins", "one_colour", "four_threes")
    yield "options-instant-wins"
    driver.click("back")
    yield "rules-own"
    driver.click("how")
    for chapter in ("chops", "fines", "instant_wins"):
        driver.click(f"chapter.{chapter}")
        yield f"how-to-play-{chapter}"
    driver.click("back", "edit", "suits.follow")
    yield "options-also-changed"
    driver.click("back", "delete")
    yield "rules-delete"
    driver.click("accept", "rules.northern", "edit", "page.chops")
    yield "options-chops"
    driver.click("back", "how")
    for chapter in ("combinations", "beating", "scoring", "fines"):
        driver.click(f"chapter.{chapter}")
        yield f"how-to-play-northern-{chapter}"
    driver.click("back", "back", "back")
    driver.app.store.set(setup=before.setup)


def give_rating(driver: Driver, value: int) -> None:
    rating = Rating()
    for _ in range(70):
        rating = rating.after(played_like(value))
    driver.app.store.change(lambda save: replace(save, rating=rating))


def _choosing_opponents(driver: Driver) -> Iterator[str]:
    driver.app.nav.go_home()
    before = driver.app.store.save
    records = {id: HeadToHead(5**at // 9, 5**at // 20) for at, id in enumerate(CHARACTERS[:8])}
    driver.app.store.change(lambda save: replace(save, head_to_heads=records))
    give_rating(driver, 1540)
    driver.frame()
    driver.click("new", "company.fierce")
    yield "new-match-suggested"
    driver.click(*["players.+1"] * 4, "seat7", "bay")
    yield "new-match-eight"
    driver.click("seat1")
    yield "cast-with-records"
    driver.click("back", "back")
    driver.app.store.change(
        lambda save: replace(save, rating=before.rating, head_to_heads=before.head_to_heads)
    )


PARTS = (_choosing_rules, _choosing_opponents)
