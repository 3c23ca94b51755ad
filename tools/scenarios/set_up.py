"""Choosing rules and opponents."""

from collections.abc import Iterator

from tienlen.ui.selftest.driver import Driver


def _choosing_rules(driver: Driver) -> Iterator[str]:
    driver.app.go_home()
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


PARTS = (_choosing_rules,)
