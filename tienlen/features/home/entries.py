"""What Home offers: the table behind the gold button, a tile for each way to play, and a few links."""

from collections.abc import Callable
from datetime import date
from functools import partial
from typing import NamedTuple

import pygame

from tienlen.bots.opponents import Opponent
from tienlen.engine.cards import parse_cards
from tienlen.features.club.cover import club_cover
from tienlen.features.daily.cover import daily_cover
from tienlen.features.home import doors
from tienlen.features.journey.cover import journey_cover
from tienlen.features.lessons.cover import has_lessons_left, lessons_cover
from tienlen.features.mistakes.cover import mistakes_cover
from tienlen.features.puzzles.cover import puzzles_cover
from tienlen.storage.save import Save
from tienlen.ui.covers import Cover, Illustration
from tienlen.ui.kit.buttons import Button
from tienlen.ui.kit.controls import Action
from tienlen.ui.language import _, pgettext
from tienlen.ui.scene import Scene
from tienlen.ui.services import Services
from tienlen.ui.words.rules import set_title
from tienlen.ui.words.table import deal_count_text

_LEARN = Illustration("ha_noi", (("tu", "pleased"),), parse_cards("7S 7D"))
_RULES = Illustration("sai_gon", cards=parse_cards("2S 2C 2D 2H"))


class Tile(NamedTuple):
    id: str
    label: str
    cover: Cover
    key: int
    action: Action


class TileGroup(NamedTuple):
    """A tile that opens in place, to show several more."""

    id: str
    label: str
    cover: Cover
    tiles: list[Tile]


class Invitation(NamedTuple):
    """The gold button, who sits at the table that it opens, and the ways to another table."""

    button: Button
    company: tuple[Opponent, ...]
    others: list[Button]


def ways_to_play(services: Services, today: date) -> list[Tile | TileGroup]:
    save, journey = services.save, _opener(services, lambda: doors.journey.Journey)
    return [
        Tile("club", _("The club"), club_cover(save), pygame.K_c, lambda: doors.club.open_club(services)),
        Tile("journey", _("Journey"), journey_cover(save), pygame.K_j, journey),
        Tile(
            "daily",
            _("Daily deal"),
            daily_cover(save, today),
            pygame.K_d,
            lambda: doors.daily.open_daily(services),
        ),
        TileGroup("learn", _("Learn"), _learn_cover(save, today), _ways_to_learn(services, today)),
    ]


def _ways_to_learn(services: Services, today: date) -> list[Tile]:
    save, opener = services.save, partial(_opener, services)
    lessons = opener(lambda: doors.lessons.LessonList, lambda: doors.first_deal.open_first_deal(services))
    puzzles = opener(lambda: doors.puzzles.PuzzleMenu)
    mistakes = opener(lambda: doors.mistakes.Mistakes)
    how_to_play = opener(lambda: doors.rules.HowToPlay, save.rules_in_force)
    rules = Cover(_RULES, _("The rules, with examples"))
    return [
        Tile("lessons", _("Lessons"), lessons_cover(save), pygame.K_l, lessons),
        Tile("puzzles", _("Puzzles"), puzzles_cover(save), pygame.K_z, puzzles),
        Tile("mistakes", _("Your mistakes"), mistakes_cover(save, today), pygame.K_m, mistakes),
        Tile("rules", _("How to play"), rules, pygame.K_F1, how_to_play),
    ]


def _learn_cover(save: Save, today: date) -> Cover:
    """Its line is that of the most pressing thing to learn."""
    if save.due_drills(today):
        return Cover(_LEARN, mistakes_cover(save, today).line)
    return Cover(_LEARN, (lessons_cover if has_lessons_left(save) else puzzles_cover)(save).line)


def invitation(services: Services) -> Invitation:
    setup, deal = services.save.current_setup, lambda *chosen: doors.match.open_new_match(services, *chosen)
    new_match = _opener(services, lambda: doors.match.NewMatch, deal)
    change = Button("new", _("Change the table"), new_match, key=pygame.K_n)
    if saved := services.save.match_to_continue:
        match, resume = saved.match, lambda: doors.match.open_saved_match(services)
        note = deal_count_text(match.played + 1, match.length) + " · " + set_title(saved.rule_set)
        gold = Button("continue", _("Continue"), resume, "gold", pygame.K_RETURN, note)
        again = Button("play", _("New match"), deal, key=pygame.K_p)
        return Invitation(gold, saved.opponents[: match.rules.players - 1], [again, change])
    keys = pygame.K_RETURN, pygame.K_p
    gold = Button(
        "play", pgettext("home", "Play"), deal, "gold", keys, set_title(services.save.current_rules)
    )
    return Invitation(gold, setup.opponents[: setup.rules.players - 1], [change])


def links(services: Services) -> list[Button]:
    opener = partial(_opener, services)
    settings = opener(lambda: doors.settings.SettingsPanel, services.save.rules_in_force)
    return [
        Button("statistics", _("Progress"), opener(lambda: doors.progress.ProgressPage), "flat", pygame.K_t),
        Button("past", _("Past deals"), opener(lambda: doors.review.PastDeals), "flat", pygame.K_r),
        Button("settings", _("Settings"), settings, "flat", pygame.K_s),
    ]


def every_entry(services: Services, today: date) -> list[Button | Tile]:
    """All that has a key, whether or not it is on show."""
    invited = invitation(services)
    entries: list[Button | Tile] = [invited.button, *invited.others, *links(services)]
    for way in ways_to_play(services, today):
        entries += way.tiles if isinstance(way, TileGroup) else [way]
    return entries


def _opener(
    services: Services, find_screen: Callable[[], Callable[..., Scene]], *arguments: object
) -> Action:
    """The screen is found only at the click, because that imports its feature."""
    return lambda: services.nav.push(find_screen()(services, *arguments))
