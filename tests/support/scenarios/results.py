"""Reviews, results and payments."""

from collections.abc import Iterator
from datetime import date, timedelta
from functools import reduce

import pygame

from tests.support.driver import Driver
from tests.support.scenarios.seating import position, sit_for_match, sit_with
from tienlen.coach.grades import decisions
from tienlen.engine import Rules
from tienlen.engine.match import Match
from tienlen.features.daily.activity import show_result
from tienlen.features.review.screen import open_pasted
from tienlen.features.review.typing_help import example
from tienlen.storage.daily import DailyRecord
from tienlen.storage.reviews import Summary


def _reviews(driver: Driver) -> Iterator[str]:
    app = driver.app
    for rules in (Rules(players=8), Rules.preset("northern", players=3, hand_size=17)):
        deal = Match.start(rules, 11, 1).next_deal()
        while not decisions(deal, 0):
            deal = deal.play(next((play.cards for play in deal.legal_plays()), ()))
        app.nav.go_home()
        open_pasted(app.services, deal)
        app.scene.stepper.go_to(decisions(deal, 0)[0])
        driver.press(pygame.K_a)
        driver.settle()
        yield f"review-pasted-{rules.players}-players"


def _review_last_deal(driver: Driver) -> None:
    """With the longest line that a review can end in."""
    store = driver.app.store
    summary = Summary(store.save.recent_deals[-1].id, decisions=12, inaccuracies=11, luck=50)
    store.set(summaries=(*store.save.summaries, summary))
    driver.app.display.redraw()
    driver.frame()


def _southern_match(driver: Driver) -> Iterator[str]:
    sit_for_match(
        driver, Rules.preset("southern", players=8, instant_wins=[], quad_beats="any_single_or_pair"), 5
    )
    driver.click("rules")
    for chapter in ("chops", "scoring"):
        driver.click(f"chapter.{chapter}")
        yield f"southern-rules-{chapter}"
    driver.click("back")
    for _ in range(2):
        driver.play_deal()
        driver.click("next")
    driver.play_deal()
    yield "southern-result"
    _review_last_deal(driver)
    yield "southern-result-reviewed"
    driver.click("next")
    yield "southern-match-end"
    driver.click("back", "new")
    yield "new-match-8-players"
    driver.click("rules", "rules.classic", "edit")
    yield "options-classic"
    driver.click("back", "back", "back", "statistics", "details", "more", "help.+1", "help.+1")
    yield "statistics-assisted"


def _payments(driver: Driver) -> Iterator[str]:
    rules = Rules.preset("southern", instant_wins=[])
    hands = ["3S 2H 9D", "4S 4C 5S 5C 6S 6C 10H 2S 2D", "3H 8S 8C 8D 8H KD", "7C 7D 9S JS JC JD JH QH AS 2C"]
    moves = "2H", "4S 4C 5S 5C 6S 6C", "8S 8C 8D 8H", "", "", "", "3H", "", "9D", "", "KD"
    sit_with(driver, position(rules, hands, 0, moves))
    driver.play_deal()
    yield "result-over-chop"
    driver.click("scores")
    yield "scores-with-payments"
    rules = rules.changed(scoring="count_cards", pays_for_all=True, spade_three_finish=True)
    hands = ["4S 5D 6H 7S 8D 9C 10S JD QH KS AS 2C 2H", "3S 7C 7D", "5S 8S 8C 9H 2S", "4C 4D 5C 5H 6S 6C QD"]
    sit_with(driver, position(rules, hands, 1, ("7C 7D", "", "", "", "3S")))
    driver.play_deal()
    yield "result-pays-for-all"
    driver.click("back", "past")
    pygame.scrap.put_text("Rules: standard Seat 0: 3S 4C Seat 1: 5D 6Q Leader: 0")
    driver.click("paste")
    yield "past-deals-bad-paste"
    pygame.scrap.put_text(example(Rules(players=2)))
    driver.click("paste", "back")
    yield "past-deals-pasted"


def _full_calendar(driver: Driver) -> Iterator[str]:
    """A month of six weeks, with par known and the clipboard's note."""
    app, day = driver.app, date(2027, 5, 31)
    before = app.store.save.daily
    record = reduce(lambda each, ago: each.after(day - timedelta(ago), ago % 4), range(40), DailyRecord())
    app.store.set(daily=record.with_par(day, 3))
    app.nav.go_home()
    show_result(app.services, day)
    driver.click("copy")
    yield "daily-full-month"
    app.store.set(daily=app.store.save.daily.after_late(date(2027, 4, 9), 0).after_late(date(2027, 4, 14), 3))
    driver.click("earlier", "day9", "back")
    yield "daily-calendar"
    app.nav.go_home()
    app.store.set(daily=before)


PARTS = (_full_calendar, _reviews, _southern_match, _payments)
