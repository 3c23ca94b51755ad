"""What Home offers: a few ways to play, and the rest in groups."""

from collections.abc import Callable
from datetime import date
from functools import partial
from typing import NamedTuple

import pygame

from tienlen.engine.rules import Rules
from tienlen.features.daily.end import open_daily
from tienlen.features.daily.mode import DAILY_RULES
from tienlen.features.journey.screen import Journey
from tienlen.features.journey.words import progress_text
from tienlen.features.lessons.screen import LessonList
from tienlen.features.match.mode import saved_match
from tienlen.features.match.new_match import NewMatch
from tienlen.features.match.start import open_new_match, open_saved_match
from tienlen.features.mistakes.screen import Mistakes
from tienlen.features.puzzles.screen import PuzzleList
from tienlen.features.record.screen import Statistics
from tienlen.features.record.words import due_count_text
from tienlen.features.review.past_deals import PastDeals
from tienlen.features.rules.how_to_play import HowToPlay
from tienlen.features.settings.screen import SettingsPanel
from tienlen.ui.app import App
from tienlen.ui.kit.buttons import Button
from tienlen.ui.language import _, pgettext
from tienlen.ui.scene import Scene
from tienlen.ui.words.rules import rules_title
from tienlen.ui.words.table import deal_count_text, streak_text


class Group(NamedTuple):
    id: str
    label: str
    entries: list[Button]


def ways_to_play(app: App, today: date) -> list[Button]:
    first = _play(app, pgettext("home", "Play"))
    if saved := saved_match(app.store.save):
        match = saved.match
        note = deal_count_text(match.played + 1, match.length) + " · " + rules_title(match.rules)
        first = Button("continue", _("Continue"), partial(open_saved_match, app), note=note)
    return [first._replace(style="gold", key=pygame.K_RETURN), _journey(app), _daily(app, today)]


def other_entries(app: App) -> list[Button | Group]:
    saved = saved_match(app.store.save)
    rules = saved.match.rules if saved else app.store.save.current_setup.rules
    settings = _page(app, "settings", _("Settings"), lambda: SettingsPanel(app, rules), pygame.K_s)
    return [_new_match(app), _learn(app, rules), _record(app), settings]


def every_button(app: App, today: date) -> list[Button]:
    buttons = ways_to_play(app, today)
    for entry in other_entries(app):
        buttons += entry.entries if isinstance(entry, Group) else [entry]
    return buttons


def _page(app: App, id: str, label: str, page: Callable[[], Scene], key: int, note: str = "") -> Button:
    return Button(id, label, lambda: app.push(page()), key=key, note=note)


def _play(app: App, label: str) -> Button:
    rules = app.store.save.current_setup.rules
    note = rules_title(rules) + " · " + _("{count} players").format(count=rules.players)
    return Button("play", label, partial(open_new_match, app), key=pygame.K_p, note=note)


def _journey(app: App) -> Button:
    note = progress_text(app.store.save.journey)
    return _page(app, "journey", _("Journey"), lambda: Journey(app), pygame.K_j, note)


def _daily(app: App, today: date) -> Button:
    daily = app.store.save.daily
    days = daily.streak_on(today)
    lead = _("Played today") if daily.has_played(today) else rules_title(DAILY_RULES)
    note = lead + " · " + (streak_text(days) if days else _("one hand for everyone"))
    return Button("daily", _("Daily deal"), partial(open_daily, app), key=pygame.K_d, note=note)


def _new_match(app: App) -> Button | Group:
    """While Continue is the gold button, Play moves in here."""
    new = _page(app, "new", _("New match"), lambda: NewMatch(app, partial(open_new_match, app)), pygame.K_n)
    if not saved_match(app.store.save):
        return new
    chosen = new._replace(label=_("Another table"), note=_("Choose the rules and your opponents"))
    return Group("matches", new.label, [_play(app, _("The same table")), chosen])


def _learn(app: App, rules: Rules) -> Group:
    pages: tuple[tuple[str, str, Callable[[], Scene], int, str], ...] = (
        ("lessons", _("Lessons"), lambda: LessonList(app), pygame.K_l, _("Short deals that teach the game")),
        ("puzzles", _("Puzzles"), lambda: PuzzleList(app), pygame.K_z, _("Find the way to go out first")),
        (
            "rules",
            _("How to play"),
            lambda: HowToPlay(app, rules),
            pygame.K_F1,
            _("The rules, with examples"),
        ),
    )
    return Group("learn", _("Learn"), [_page(app, *page) for page in pages])


def _record(app: App) -> Group:
    due = len(app.store.save.due_drills(date.today()))
    drills = due_count_text(due) if due else _("Practise where you went wrong")
    pages: tuple[tuple[str, str, Callable[[], Scene], int, str], ...] = (
        ("statistics", _("Progress"), lambda: Statistics(app), pygame.K_t, _("Your rating and statistics")),
        ("past", _("Past deals"), lambda: PastDeals(app), pygame.K_r, _("Review a deal, move by move")),
        ("mistakes", _("Your mistakes"), lambda: Mistakes(app), pygame.K_m, drills),
    )
    return Group("record", _("Your record"), [_page(app, *page) for page in pages])
