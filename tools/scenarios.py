"""Scenes under strain: full tables, long hands, every moment. Used by the screenshots and layout tests."""

import secrets
from collections.abc import Iterator
from dataclasses import replace

import pygame

from tienlen.engine import Deal, Rules, parse_cards
from tienlen.engine.match import Match
from tienlen.learning.lessons import LESSONS
from tienlen.learning.puzzles import load_puzzles
from tienlen.session.match_session import MatchSession
from tienlen.session.modes.match import new_match, start_match
from tienlen.session.review import Review
from tienlen.storage.notices import Notice, SaveProblem
from tienlen.storage.records import SavedDeal, SavedMatch
from tienlen.storage.settings import Setup
from tienlen.storage.statistics import Tally, tally_key
from tienlen.ui.scenes.lesson_table import open_lesson
from tienlen.ui.scenes.match_table import MatchTable
from tienlen.ui.scenes.review import ReviewScene
from tienlen.ui.selftest.driver import Driver


def sit_at(driver: Driver, game: MatchSession) -> None:
    driver.app.go_home()
    driver.app.push(MatchTable(driver.app, game))
    driver.app.frame(0)


def sit_with(driver: Driver, deal: Deal) -> None:
    """A match whose first deal is this position, against `normal` opponents."""
    rules, app = deal.rules, driver.app
    record = SavedMatch(secrets.token_hex(6), Match.start(rules, 1, 3), (), SavedDeal.of(deal))
    sit_at(driver, start_match(app.store, app.worker, record))


def _position(rules: Rules, hands: list[str], leader: int, moves: tuple[str, ...] = ()) -> Deal:
    return Deal.start(rules, map(parse_cards, hands), leader).after(map(parse_cards, moves))


def scenarios(driver: Driver) -> Iterator[str]:
    for part in (
        _choosing_rules,
        _tables,
        _busy_tables,
        _reviews,
        _southern_match,
        _long_records,
        _payments,
        _lessons,
        _moments,
    ):
        yield from part(driver)


def _match(driver: Driver, rules: Rules, number: int, length: int = 3) -> None:
    setup = replace(Setup(rules), length=length)
    sit_at(driver, new_match(driver.app.store, driver.app.worker, setup, number))
    driver.settle()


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


def _tables(driver: Driver) -> Iterator[str]:
    app = driver.app
    app.change_settings(tracker=True, name="Nguyễn Ánh")
    for players in (2, 3, 5, 6, 7, 8):
        app.change_settings(clockwise=players % 2 == 0, four_colour=players == 6)
        app.change_settings(felt=("jade", "indigo", "plum", "slate")[players % 4])
        app.change_settings(sort="combinations" if players in (3, 5) else "rank")
        _match(driver, Rules(players=players, hand_size=17 if players == 3 else 13), 11)
        if players != 3:
            driver.take_turn()
            driver.settle()
        driver.press(pygame.K_h, pygame.K_RIGHT, pygame.K_RIGHT)
        driver.settle()
        yield f"table-{players}-players"
    app.change_settings(tracker=False, name="")


def _busy_tables(driver: Driver) -> Iterator[str]:
    app = driver.app
    hands = ["3C 3D 3H 4D 5D 6D 7D 9S 9C 9D 9H 10D JD QD", "4S 6S 8S 10S QS AS KH", "5S 7S 8H JS KS 2H 5C"]
    moves = ["4S", "5S", "5D", "6S", "7S", "7D", "8S", "8H", "10D"]
    sit_with(driver, _position(Rules(players=3), hands, 1, (*moves, "QS", "KS")))
    driver.wait_for(lambda: driver.table.commands.unanswered)
    yield "table-pass-for-me"
    sit_with(driver, _position(Rules(players=3), hands, 1, tuple(moves[:-1])))
    driver.settle()
    driver.mouse(pygame.MOUSEBUTTONDOWN, driver.card_spot(9))
    driver.mouse(pygame.MOUSEMOTION, (app.canvas.rect.centerx + 170, driver.table.layout.pile[1]))
    driver.frame()
    yield "table-dragging"
    hands = [
        "3S 9S 9C 10S 10C JS JC QS QC",
        "2H 7S 8S",
        "5S 5C 5D 5H KS",
        *["4S 6D"] * 2,
        *["4C 6H"] * 2,
        "AS",
    ]
    southern = Rules.preset("southern", players=8)
    sit_with(driver, _position(southern, hands, 1, ("2H", "5S 5C 5D 5H", *[""] * 5)))
    driver.settle()
    yield "table-stake"
    app.change_settings(speed="normal")
    driver.take_turn()
    _wait(driver, 0.4)
    yield "table-over-chop"
    app.change_settings(speed="instant")


def _reviews(driver: Driver) -> Iterator[str]:
    app = driver.app
    for rules in (Rules(players=8), Rules.preset("northern", players=3, hand_size=17)):
        deal = Match.start(rules, 11, 1).next_deal()
        while deal.turn != 0 or len(deal.moves) < 2:
            deal = deal.play(next((play.cards for play in deal.legal_plays()), ()))
        app.go_home()
        app.push(ReviewScene(app, Review(app.store, app.worker, deal)))
        driver.press(pygame.K_END, pygame.K_a)
        driver.settle()
        yield f"review-pasted-{rules.players}-players"


def _southern_match(driver: Driver) -> Iterator[str]:
    _match(driver, Rules.preset("southern", players=8, instant_wins=[], quad_beats="any_single_or_pair"), 5)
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
    driver.click("next")
    yield "southern-match-end"
    driver.click("back", "new")
    yield "new-match-8-players"
    driver.click("preset.classic", "house")
    yield "house-rules-classic"
    driver.click("back", "back", "statistics", "assisted.True")
    yield "statistics-assisted"


def _long_records(driver: Driver) -> Iterator[str]:
    """A save that has seen years of play, and a deal with many tricks behind it."""
    app, tally = driver.app, Tally(98_000, 31_000, (31_000, 24_000, 20_000, 15_000), 3, 14)
    for place in (0, 7, 2, None, 0, 0, 1, 4, 3, 0, 5, 1) * 3:
        tally = tally.after(place)
    app.store.set(
        wins=tally.wins + 5,
        deals_played=tally.deals + 9,
        statistics={tally_key(False): tally},
        lessons_done=tuple(lesson.id for lesson in LESSONS[:3]),
        puzzles_solved=tuple(puzzle.id for puzzle in load_puzzles()[:14]),
    )
    for name in ("statistics", "lessons", "puzzles"):
        app.go_home()
        driver.click(name)
        yield f"{name}-after-years"
    hands = [
        "3S 4S 5S 6S 7S 8S 9S 10S JS QS KS AS 2S 2H 3D",
        "3C 4C 5C 6C 9C 9D",
        "4D 4H 5D 5H 6D 6H 7D 7H 8C",
    ]
    moves = "3S 4S 5S 6S 7S 8S 9S 10S JS QS KS AS,,,2S,,4D 4H 5D 5H 6D 6H,,7D,,9C,,3C 4C 5C,,,6C,7H"
    sit_with(driver, _position(Rules(players=3), hands, 0, tuple(moves.split(","))))
    driver.settle()
    driver.click("moves")
    yield "moves-many-tricks"


def _moments(driver: Driver) -> Iterator[str]:
    app = driver.app
    hands = ["3S 5S 5C 5D 5H 9D KH", "4S 2H 7S 8D", "6C 10D JS"]
    sit_with(driver, _position(Rules(players=3, chop_after_pass="any_bomb"), hands, 2, ("6C", "", "2H", "")))
    driver.settle()
    yield "chop-offered"
    driver.click_at(driver.card_spot(5))
    driver.click("play")
    driver.settle()
    yield "refusal"
    app.change_settings(speed="normal")
    driver.press(pygame.K_h)
    driver.post(pygame.KEYDOWN, key=pygame.K_RETURN, mod=0)
    _wait(driver, 0.5)
    yield "chop"
    sit_with(driver, _position(Rules(), ["9S 9H", "4S 5S", "6S 7S", "8S 10S"], 0))
    driver.press(pygame.K_h)
    driver.post(pygame.KEYDOWN, key=pygame.K_RETURN, mod=0)
    _wait(driver, 0.9)
    yield "win"
    hands = ["3S 4S 5S", "3D 4D 6H 7C 8S 10S JH KD AS 2S 2C 2D 2H", "6S 7S", "9S QS"]
    sit_with(driver, _position(Rules(instant_wins=frozenset({"four_twos"})), hands, 0))
    _wait(driver, 2.8)
    yield "instant-win"
    app.change_settings(speed="instant")
    driver.settle()
    yield "instant-win-result"
    app.go_home()
    app.store.notify(Notice(SaveProblem.RESTORED, "tienlen.damaged-1.json"))
    driver.frame()
    yield "home-with-notice"


def _payments(driver: Driver) -> Iterator[str]:
    rules = Rules.preset("southern", instant_wins=[])
    hands = ["3S 2H 9D", "4S 4C 5S 5C 6S 6C 10H 2S 2D", "3H 8S 8C 8D 8H KD", "7C 7D 9S JS JC JD JH QH AS 2C"]
    moves = "2H", "4S 4C 5S 5C 6S 6C", "8S 8C 8D 8H", "", "", "", "3H", "", "9D", "", "KD"
    sit_with(driver, _position(rules, hands, 0, moves))
    driver.play_deal()
    yield "result-over-chop"
    driver.click("scores")
    yield "scores-with-payments"
    rules = rules.changed(scoring="count_cards", pays_for_all=True, spade_three_finish=True)
    hands = ["4S 5D 6H 7S 8D 9C 10S JD QH KS AS 2C 2H", "3S 7C 7D", "5S 8S 8C 9H 2S", "4C 4D 5C 5H 6S 6C QD"]
    sit_with(driver, _position(rules, hands, 1, ("7C 7D", "", "", "", "3S")))
    driver.settle()
    yield "result-pays-for-all"
    driver.click("back", "past")
    pygame.scrap.put_text("Rules: standard Seat 0: 3S 4C Seat 1: 5D 6Q Leader: 0")
    driver.click("paste")
    yield "past-deals-bad-paste"
    pygame.scrap.put_text("Rules: southern Seat 0: 3S 4C 9S Seat 1: 5S 6D Leader: 0 Trick: (0) 3S (1) 5S")
    driver.click("paste")
    driver.settle()
    yield "review-pasted"


def _lessons(driver: Driver) -> Iterator[str]:
    """The longest words of the lessons on Southern and Northern rules."""
    for lesson in LESSONS[-2:]:
        open_lesson(driver.app, lesson)
        for number, _ in enumerate(lesson.tasks, 1):
            driver.settle()
            yield f"lesson-{lesson.id}-{number}"
            driver.play_cards(lesson.next_move(driver.table.session.deal))
        driver.settle()
        yield f"lesson-{lesson.id}-end"
        driver.app.scene.back()


def _wait(driver: Driver, seconds: float) -> None:
    for _ in range(round(seconds * 30)):
        driver.app.frame(1 / 30)
