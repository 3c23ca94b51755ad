"""Full tables, long hands and every moment."""

from collections.abc import Iterator

import pygame

from tests.support.driver import Driver
from tests.support.scenarios.seating import position, sit_for_match, sit_with, wait
from tienlen.coach.advice import Advice
from tienlen.coach.plan import Planner
from tienlen.coach.reasons import Reason, ReasonKind
from tienlen.engine import Rules
from tienlen.engine.hints import hints
from tienlen.engine.view import View
from tienlen.storage.notices import Notice, SaveProblem


def _tables(driver: Driver) -> Iterator[str]:
    app = driver.app
    app.prefs.change(tracker=True, name="Nguyễn Ánh")
    for players in (2, 3, 5, 6, 7, 8):
        app.prefs.change(clockwise=players % 2 == 0, four_colour=players == 6)
        app.prefs.change(felt=("jade", "indigo", "plum", "slate")[players % 4])
        app.prefs.change(sort="combinations" if players in (3, 5) else "rank")
        sit_for_match(driver, Rules(players=players, hand_size=17 if players == 3 else 13), 11)
        if players != 3:
            driver.take_turn()
            driver.settle()
        driver.press(pygame.K_h, pygame.K_RIGHT, pygame.K_RIGHT)
        driver.settle()
        yield f"table-{players}-players"
    app.prefs.change(tracker=False, name="")


def _busy_tables(driver: Driver) -> Iterator[str]:
    app = driver.app
    hands = ["3C 3D 3H 4D 5D 6D 7D 9S 9C 9D 9H 10D JD QD", "4S 6S 8S 10S QS AS KH", "5S 7S 8H JS KS 2H 5C"]
    moves = ["4S", "5S", "5D", "6S", "7S", "7D", "8S", "8H", "10D"]
    sit_with(driver, position(Rules(players=3), hands, 1, (*moves, "QS", "KS")))
    driver.wait_for(lambda: driver.table.commands.unanswered)
    yield "table-pass-for-me"
    sit_with(driver, position(Rules(players=3), hands, 1, tuple(moves[:-1])))
    driver.settle()
    driver.mouse(pygame.MOUSEBUTTONDOWN, driver.card_spot(9))
    driver.mouse(pygame.MOUSEMOTION, (app.display.canvas.rect.centerx + 60, driver.table.layout.pile[1] + 60))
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
    sit_with(driver, position(southern, hands, 1, ("2H", "5S 5C 5D 5H", *[""] * 5)))
    driver.settle()
    yield "table-stake"
    app.prefs.change(speed="normal")
    driver.take_turn()
    wait(driver, 0.7)
    yield "table-over-chop"
    app.prefs.change(speed="instant")


def _moments(driver: Driver) -> Iterator[str]:
    app = driver.app
    hands = ["3S 5S 5C 5D 5H 9D KH", "4S 2H 7S 8D", "6C 10D JS"]
    sit_with(driver, position(Rules(players=3, chop_after_pass="any_bomb"), hands, 2, ("6C", "", "2H", "")))
    driver.settle()
    yield "chop-offered"
    driver.click_at(driver.card_spot(5))
    driver.click("play")
    driver.settle()
    yield "refusal"
    app.prefs.change(speed="normal")
    driver.press(pygame.K_h)
    driver.post(pygame.KEYDOWN, key=pygame.K_RETURN, mod=0)
    wait(driver, 0.7)
    yield "chop"
    sit_with(driver, position(Rules(), ["9S 9H", "4S 5S", "6S 7S", "8S 10S"], 0))
    driver.press(pygame.K_h)
    driver.post(pygame.KEYDOWN, key=pygame.K_RETURN, mod=0)
    wait(driver, 0.9)
    yield "win"
    hands = ["3S 4S 5S", "3D 4D 6H 7C 8S 10S JH KD AS 2S 2C 2D 2H", "6S 7S", "9S QS"]
    sit_with(driver, position(Rules(instant_wins=frozenset({"four_twos"})), hands, 0))
    wait(driver, 2.8)
    yield "instant-win"
    app.prefs.change(speed="instant")
    driver.settle()
    yield "instant-win-result"
    app.nav.go_home()
    app.store.notify(Notice(SaveProblem.RESTORED, "tienlen.damaged-1.json"))
    driver.frame()
    yield "home-with-notice"
    driver.click("settings")
    yield "sheet-with-notice"


def _talk(driver: Driver) -> Iterator[str]:
    """Words that go under a seat, beside it, and on its own plate."""
    driver.app.prefs.change(speed="instant")
    for players, speaker in ((4, 3), (2, 1), (8, 4)):
        hands = ["4S 6D 9C JH", "3D 7C", "3H 8C", "4D 9S", "4H 10S", "6S JD", "6H QD", "7D KD"][:players]
        hands[speaker] = "5S 5C KS"
        moves = ("5S 5C", *[""] * (players - 1 - speaker))
        driver.app.prefs.change(auto_pass=False)
        sit_with(driver, position(Rules(players=players), hands, speaker, moves))
        driver.settle()
        driver.table.audience.talk.say(speaker, "last_card")
        driver.app.display.redraw()
        yield f"talk-{players}-players"
    driver.app.prefs.change(auto_pass=True)


def wordy_advice(view: View) -> Advice:
    """The first hint with its real plan, and the two longest reasons, true or not. It needs no search."""
    play, other = hints(view)[0], max(view.legal_plays(), key=lambda each: len(each.cards))
    unseen = view.kernel.order.unpack(view.unseen())
    world = [view.kernel.order.pack(unseen[seat :: view.rules.players]) for seat in range(view.rules.players)]
    every = (Reason(kind, play, other, 0.3, 0.7, other, 1, (play, other)) for kind in ReasonKind)
    reasons = tuple(sorted(every, key=lambda reason: -len(str(reason)))[:2])
    return Advice(play, 1.5, 0.25, reasons, Planner(view, [world]).plan(play.move), 0, 0.25)


def _coach(driver: Driver) -> Iterator[str]:
    """The plan of a long hand, and the advice over it, where there is least room."""
    for players, cards, tracker in ((3, 17, False), (8, 13, True)):
        driver.app.prefs.change(tracker=tracker)
        sit_for_match(driver, Rules(players=players, hand_size=cards), 11)
        if players == 8:
            driver.take_turn()
            driver.settle()
        driver.table.turn.take_advice(wordy_advice(driver.table.session.view))
        if players == 3:
            driver.table.turn.toggle_more()
        driver.app.display.redraw()
        driver.settle()
        yield f"coach-{players}-players"
    driver.app.prefs.change(tracker=False)


PARTS = (_tables, _busy_tables, _coach, _talk, _moments)
