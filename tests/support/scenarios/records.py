"""Long records."""

import random
from collections.abc import Iterator
from datetime import date, timedelta

from tests.support.driver import Driver
from tests.support.ratings import played_like
from tests.support.scenarios.seating import position, sit_with
from tienlen.bots import make_bot
from tienlen.coach.grades import decisions
from tienlen.coach.habits import Habit
from tienlen.engine import Deal, Rules, parse_cards
from tienlen.engine.shuffle import numbered_hands
from tienlen.features.lessons.course import LESSONS
from tienlen.features.mistakes.screen import Mistakes
from tienlen.features.progress.screen import ProgressPage
from tienlen.features.puzzles.puzzle import load_puzzles
from tienlen.player import PLAYER
from tienlen.storage.drills import Drill
from tienlen.storage.rating import Rating
from tienlen.storage.records import SavedDeal
from tienlen.storage.reviews import Error, JudgedDeal
from tienlen.storage.statistics import Tally, tally_key
from tienlen.ui.art.scenery.backdrops import SCENERIES


def _long_records(driver: Driver) -> Iterator[str]:
    """A save that has seen years of play, and a deal with many tricks behind it."""
    app, tally = driver.app, Tally(98_000, 31_000, (31_000, 24_000, 20_000, 15_000), 3, 14)
    for place in (0, 7, 2, None, 0, 0, 1, 4, 3, 0, 5, 1) * 3:
        tally = tally.after(place)
    app.store.set(
        wins=tally.wins + 5,
        deals_played=tally.deals + 9,
        statistics={tally_key(False): tally},
        rating=Rating(),
        lessons_done=tuple(lesson.id for lesson in LESSONS[:3]),
        puzzles_solved=tuple(puzzle.id for puzzle in load_puzzles()[:14]),
    )
    for name in ("statistics", "lessons", "puzzles"):
        app.nav.go_home()
        driver.click(name)
        yield f"{name}-after-years"
    app.nav.go_home()
    app.store.set_settings(name="Nguyễn Thị Phương Thảo")
    driver.click("statistics", "details")
    yield "details-after-years"
    driver.click("more")
    yield "details-more-filters"
    app.nav.go_home()
    for place in SCENERIES:
        app.prefs.change(place=place)
        driver.settle()
        yield f"home-{place}"
    app.prefs.change(place="", name="")
    hands = [
        "3S 4S 5S 6S 7S 8S 9S 10S JS QS KS AS 2S 2H 3D",
        "3C 4C 5C 6C 9C 9D",
        "4D 4H 5D 5H 6D 6H 7D 7H 8C",
    ]
    moves = "3S 4S 5S 6S 7S 8S 9S 10S JS QS KS AS,,,2S,,4D 4H 5D 5H 6D 6H,,7D,,9C,,3C 4C 5C,,,6C,7H"
    sit_with(driver, position(Rules(players=3), hands, 0, tuple(moves.split(","))))
    driver.settle()
    driver.click("moves")
    yield "moves-many-tricks"


def _rating_after(deals: int, first: int, last: int) -> Rating:
    rating, rng = Rating(), random.Random(deals)
    for count in range(deals):
        worth = rng.gauss(first + (last - first) * count / deals, 280)
        rating = rating.after(played_like(round(worth), 7))
    return rating


def _ratings(driver: Driver) -> Iterator[str]:
    errors = (Error(Habit.BREAKS_COMBINATIONS, 90),) * 23 + (Error(Habit.PASSES, 60), Error("", 50)) * 9
    for name, rating in (
        ("none", Rating()),
        ("provisional", _rating_after(4, 500, 600)),
        ("after-years", _rating_after(700, 950, 1480)),
    ):
        driver.app.store.set(rating=rating, errors=errors[: rating.deals])
        driver.app.nav.go_home()
        driver.click("statistics")
        yield f"progress-{name}"
        driver.click("rating")
        yield f"rating-{name}"


def _drill(rules: Rules, number: int, due: date, streak: int) -> Drill:
    """The player's second choice in a deal, with the last of the legal plays as the mistake."""
    deal, bot = Deal.start(rules, numbered_hands(number, rules)), make_bot("normal")
    while deal.turn != PLAYER or not deal.legal_plays() or not decisions(deal, PLAYER):
        deal = deal.play(bot.choose(deal.view(deal.turn)))
    return Drill(SavedDeal.of(deal), deal.legal_plays()[-1].cards, due, streak=streak, habit="")


def _mistakes(driver: Driver) -> Iterator[str]:
    app, today = driver.app, date.today()
    tables = Rules(), Rules.preset("southern"), Rules(players=3, hand_size=17), Rules(players=8)
    later = [_drill(tables[at % 4], at, today + timedelta(1 + 4 * at), at) for at in range(5)]
    hands = ["3S AS AH", "2S", "2H 5C 6C", "2D 8C 9C", "4D", "5D", "6D", "7D"]
    traps = [position(Rules(players=seats), hands[:seats], 0) for seats in (4, 8)]
    due = [Drill(SavedDeal.of(trap), trap.hand(PLAYER)[:1], today, habit="") for trap in traps]
    for name, drills in (("none", ()), ("many", (*due, *later))):
        app.store.set(drills=drills)
        app.nav.go_home()
        app.nav.push(Mistakes(app.services))
        driver.settle()
        yield f"mistakes-{name}"
    before, slip = app.store.save, Error(Habit.NEVER_PASSES, 90)
    deals = (JudgedDeal(7, (slip,)),) * 20 + (JudgedDeal(7),) * 19 + (JudgedDeal(7, (slip,)),)
    app.store.set(errors=(slip,) * 21, judged_deals=deals)
    app.display.redraw()
    driver.settle()
    yield "mistakes-habit"
    app.nav.push(ProgressPage(app.services))
    yield "progress-habit-cheaper"
    app.nav.pop()
    app.store.set(errors=before.errors, judged_deals=before.judged_deals)
    driver.click("start")
    for name, cards in (("wrong", "AS"), ("eight-seats-wrong", "3S")):
        driver.settle()
        yield f"drill-before-{name}"
        driver.play_cards(parse_cards(cards))
        driver.settle()
        yield f"drill-{name}"
        driver.click("next")
    driver.wait_for(lambda: app.scene is not driver.table)
    yield "drill-round-over"


PARTS = _long_records, _ratings, _mistakes
