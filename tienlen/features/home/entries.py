"""What Home offers: a few ways to play, and the rest in groups."""

from collections.abc import Callable
from datetime import date
from functools import partial
from typing import NamedTuple

import pygame

from tienlen.engine.rules import Rules
from tienlen.features.daily.door import daily_status, open_daily
from tienlen.features.journey.door import Journey, progress_text
from tienlen.features.lessons.door import LessonList
from tienlen.features.match.door import NewMatch, open_new_match, open_saved_match, saved_match
from tienlen.features.mistakes.door import Mistakes, due_count_text
from tienlen.features.puzzles.door import PuzzleList
from tienlen.features.record.door import Statistics
from tienlen.features.review.door import PastDeals
from tienlen.features.rules.door import HowToPlay
from tienlen.features.settings.door import SettingsPanel
from tienlen.ui.kit.buttons import Button
from tienlen.ui.language import _, pgettext
from tienlen.ui.scene import Scene
from tienlen.ui.services import Services
from tienlen.ui.words.rules import rules_title
from tienlen.ui.words.table import deal_count_text


class Submenu(NamedTuple):
    id: str
    label: str
    entries: list[Button]


def ways_to_play(services: Services, today: date) -> list[Button]:
    first = _play(services, pgettext("home", "Play"))
    if saved := saved_match(services.save):
        match = saved.match
        note = deal_count_text(match.played + 1, match.length) + " · " + rules_title(match.rules)
        first = Button("continue", _("Continue"), partial(open_saved_match, services), note=note)
    return [first._replace(style="gold", key=pygame.K_RETURN), _journey(services), _daily(services, today)]


def other_entries(services: Services) -> list[Button | Submenu]:
    saved = saved_match(services.save)
    rules = saved.match.rules if saved else services.save.current_setup.rules
    settings = _page(services, "settings", _("Settings"), lambda: SettingsPanel(services, rules), pygame.K_s)
    return [_new_match(services), _learn(services, rules), _record(services), settings]


def every_button(services: Services, today: date) -> list[Button]:
    buttons = ways_to_play(services, today)
    for entry in other_entries(services):
        buttons += entry.entries if isinstance(entry, Submenu) else [entry]
    return buttons


def _page(
    services: Services, id: str, label: str, page: Callable[[], Scene], key: int, note: str = ""
) -> Button:
    return Button(id, label, lambda: services.nav.push(page()), key=key, note=note)


def _play(services: Services, label: str) -> Button:
    rules = services.save.current_setup.rules
    note = rules_title(rules) + " · " + _("{count} players").format(count=rules.players)
    return Button("play", label, partial(open_new_match, services), key=pygame.K_p, note=note)


def _journey(services: Services) -> Button:
    note = progress_text(services.save.journey)
    return _page(services, "journey", _("Journey"), lambda: Journey(services), pygame.K_j, note)


def _daily(services: Services, today: date) -> Button:
    note = daily_status(services.save, today)
    return Button("daily", _("Daily deal"), partial(open_daily, services), key=pygame.K_d, note=note)


def _new_match(services: Services) -> Button | Submenu:
    """While Continue is the gold button, Play moves in here."""
    new = _page(
        services,
        "new",
        _("New match"),
        lambda: NewMatch(services, partial(open_new_match, services)),
        pygame.K_n,
    )
    if not saved_match(services.save):
        return new
    chosen = new._replace(label=_("Another table"), note=_("Choose the rules and your opponents"))
    return Submenu("matches", new.label, [_play(services, _("The same table")), chosen])


def _learn(services: Services, rules: Rules) -> Submenu:
    pages: tuple[tuple[str, str, Callable[[], Scene], int, str], ...] = (
        (
            "lessons",
            _("Lessons"),
            lambda: LessonList(services),
            pygame.K_l,
            _("Short deals that teach the game"),
        ),
        (
            "puzzles",
            _("Puzzles"),
            lambda: PuzzleList(services),
            pygame.K_z,
            _("Find the way to go out first"),
        ),
        (
            "rules",
            _("How to play"),
            lambda: HowToPlay(services, rules),
            pygame.K_F1,
            _("The rules, with examples"),
        ),
    )
    return Submenu("learn", _("Learn"), [_page(services, *page) for page in pages])


def _record(services: Services) -> Submenu:
    due = len(services.save.due_drills(date.today()))
    drills = due_count_text(due) if due else _("Practise where you went wrong")
    pages: tuple[tuple[str, str, Callable[[], Scene], int, str], ...] = (
        (
            "statistics",
            _("Progress"),
            lambda: Statistics(services),
            pygame.K_t,
            _("Your rating and statistics"),
        ),
        ("past", _("Past deals"), lambda: PastDeals(services), pygame.K_r, _("Review a deal, move by move")),
        ("mistakes", _("Your mistakes"), lambda: Mistakes(services), pygame.K_m, drills),
    )
    return Submenu("record", _("Your record"), [_page(services, *page) for page in pages])
