"""Scenes under strain: full tables, long hands, every moment. Used by the screenshots and layout tests."""

from collections.abc import Iterator
from dataclasses import replace

import pygame

from tienlen.engine import Deal, Rules, parse_cards
from tienlen.engine.match import Match
from tienlen.session.match_session import Game, new_match
from tienlen.storage.files import Notice, Trouble
from tienlen.storage.records import SavedDeal, SavedGame
from tienlen.storage.settings import Setup
from tienlen.ui.scenes.match_table import GameTable
from tienlen.ui.selftest.driver import Pilot


def sit_at(pilot: Pilot, game: Game) -> None:
    pilot.app.go_home()
    pilot.app.push(GameTable(pilot.app, game))
    pilot.app.frame(0)


def sit_with(pilot: Pilot, deal: Deal) -> None:
    """A match whose first deal is this position, against `normal` opponents."""
    rules, app = deal.rules, pilot.app
    record = SavedGame(
        "set", Match.start(rules, 1, 3), Setup().levels[: rules.players - 1], SavedDeal.of(deal)
    )
    sit_at(pilot, Game(app.store, app.worker, record, "match"))


def _position(rules: Rules, hands: list[str], leader: int, moves: tuple[str, ...] = ()) -> Deal:
    return Deal.start(rules, map(parse_cards, hands), leader).after(map(parse_cards, moves))


def scenarios(pilot: Pilot) -> Iterator[str]:
    for part in (_tables, _southern_match, _moments):
        yield from part(pilot)


def _match(pilot: Pilot, rules: Rules, number: int, length: int = 3) -> None:
    setup = replace(Setup(rules), length=length)
    sit_at(pilot, new_match(pilot.app.store, pilot.app.worker, setup, number))
    pilot.settle()


def _tables(pilot: Pilot) -> Iterator[str]:
    app = pilot.app
    app.change_settings(tracker=True, name="Nguyễn Ánh")
    for players in (2, 3, 5, 6, 7, 8):
        app.change_settings(clockwise=players % 2 == 0, four_colour=players == 6)
        app.change_settings(felt=("jade", "indigo", "plum", "slate")[players % 4])
        app.change_settings(sort="combinations" if players in (3, 5) else "rank")
        _match(pilot, Rules(players=players, hand_size=17 if players == 3 else 13), 11)
        if players != 3:
            pilot.take_turn()
            pilot.settle()
        pilot.press(pygame.K_h, pygame.K_RIGHT, pygame.K_RIGHT)
        pilot.settle()
        yield f"table-{players}-players"
    app.change_settings(tracker=False, name="")


def _southern_match(pilot: Pilot) -> Iterator[str]:
    _match(pilot, Rules.preset("southern", players=8, instant_wins=[], quad_beats="any_single_or_pair"), 5)
    pilot.click("rules")
    for page in (3, 4):
        pilot.click(f"chapter.{page}")
        yield f"southern-rules-{page + 1}"
    pilot.click("back")
    for _ in range(2):
        pilot.play_deal()
        pilot.click("next")
    pilot.play_deal()
    yield "southern-result"
    pilot.click("next")
    yield "southern-match-end"
    pilot.click("back", "new")
    yield "new-match-8-players"
    pilot.click("preset.classic", "house")
    yield "house-rules-classic"
    pilot.click("back", "back", "statistics", "assisted.True")
    yield "statistics-assisted"


def _moments(pilot: Pilot) -> Iterator[str]:
    app = pilot.app
    hands = ["3S 5S 5C 5D 5H 9D KH", "4S 2H 7S 8D", "6C 10D JS"]
    sit_with(pilot, _position(Rules(players=3, chop_after_pass="any_bomb"), hands, 2, ("6C", "", "2H", "")))
    pilot.settle()
    yield "chop-offered"
    pilot.click_at(pilot.card_spot(5))
    pilot.click("play")
    pilot.settle()
    yield "refusal"
    app.change_settings(speed="normal")
    pilot.press(pygame.K_h)
    pilot.post(pygame.KEYDOWN, key=pygame.K_RETURN, mod=0)
    _wait(pilot, 0.5)
    yield "chop"
    sit_with(pilot, _position(Rules(), ["9S 9H", "4S 5S", "6S 7S", "8S 10S"], 0))
    pilot.press(pygame.K_h)
    pilot.post(pygame.KEYDOWN, key=pygame.K_RETURN, mod=0)
    _wait(pilot, 0.9)
    yield "win"
    hands = ["3S 4S 5S", "3D 4D 6H 7C 8S 10S JH KD AS 2S 2C 2D 2H", "6S 7S", "9S QS"]
    sit_with(pilot, _position(Rules(instant_wins=frozenset({"four_twos"})), hands, 0))
    _wait(pilot, 2.8)
    yield "instant-win"
    app.change_settings(speed="instant")
    pilot.settle()
    yield "instant-win-result"
    app.go_home()
    app.store.notify(Notice(Trouble.RESTORED, "tienlen.damaged-1.json"))
    pilot.frame()
    yield "home-with-notice"


def _wait(pilot: Pilot, seconds: float) -> None:
    for _ in range(round(seconds * 30)):
        pilot.app.frame(1 / 30)
