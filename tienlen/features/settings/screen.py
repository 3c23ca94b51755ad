"""The player's preferences. Each takes effect as it is changed."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

import pygame

from tienlen import __version__
from tienlen.features.profile.door import open_profile
from tienlen.features.rules.door import four_twos_switch
from tienlen.features.settings.looks import draw_looks
from tienlen.storage.rule_sets import RuleSet
from tienlen.storage.save import Save
from tienlen.ui.confirm import Confirm
from tienlen.ui.keys_page import KeysPage
from tienlen.ui.kit import gaps, styles, theme
from tienlen.ui.kit.bidi import isolated
from tienlen.ui.kit.buttons import Button
from tienlen.ui.kit.canvas import Canvas
from tienlen.ui.kit.flow import Flow, cells
from tienlen.ui.kit.marks import chevron
from tienlen.ui.kit.sheet import Sheet
from tienlen.ui.kit.widgets import Widgets
from tienlen.ui.language import LANGUAGES, _, pgettext
from tienlen.ui.portraits import draw_portrait
from tienlen.ui.scene import PagedPanel
from tienlen.ui.services import Services
from tienlen.ui.system.keyboard import command_key_name, fullscreen_key_name
from tienlen.ui.table.tracker import tracker_switch
from tienlen.ui.window import TITLE
from tienlen.ui.words.table import sort_names

_WIDTH, _HEIGHT, _LEAST_COLUMN = 960, 536, 340
_FACE = 56
_VOLUMES = range(0, 101, 10)


def switch_large_text(services: Services, on: bool) -> None:
    services.prefs.change(large_text=on)
    services.nav.ignore_double_click()  # everything has moved


class SettingsPanel(PagedPanel):
    pages = 3

    def __init__(self, services: Services, rules: RuleSet) -> None:
        super().__init__(services)
        self._rules = rules

    def _setter(self, name: str) -> Callable[[Any], None]:
        return lambda value: self.services.prefs.change(**{name: value})

    def _set_volume(self, volume: int) -> None:
        self.services.prefs.change(volume=volume)
        self.services.play_sound("play")

    def _set_steady_hand(self, on: bool) -> None:
        self.services.prefs.change(steady_hand=on)
        self.nav.ignore_double_click()

    def _switch(self, flow: Flow, name: str, label: str, note: str) -> None:
        flow.switch(name, label, getattr(self.services.settings, name), self._setter(name), note)
        flow.space()

    def _choice(self, flow: Flow, name: str, label: str, options: Mapping[Any, str]) -> None:
        flow.choice(name, label, options, getattr(self.services.settings, name), self._setter(name))

    def _ask_to_reset(self) -> None:
        text = _(
            "Your win count, places, streaks, rating, habit and records against each character start again. "
            "Past deals, your mistakes to practise, the journey, the club and your trophies stay. "
            "This cannot be undone."
        )
        reset = partial(self.services.store.change, Save.without_statistics)
        self.nav.push(Confirm(self.services, _("Reset your progress?"), text, _("Reset"), reset))

    def draw(self, canvas: Canvas, ui: Widgets) -> None:
        services = self.services
        keys = Button("keys", _("Keys and mouse"), lambda: self.nav.push(KeysPage(services)), key=pygame.K_k)
        reset = Button("reset", _("Reset progress"), self._ask_to_reset, "quiet")
        pages: dict[str, Callable[[Flow], None]] = {
            _("General"): self._draw_general,
            _("Playing"): self._draw_play,
            _("Your table"): partial(draw_looks, services=services),
        }
        with Sheet(ui, _("Settings"), _WIDTH, f"{TITLE} {__version__}", height=_HEIGHT) as sheet:
            names = dict(enumerate(pages))
            sheet.tabs("page", _("Page"), names, self.page, lambda page: self.turn_page(page - self.page))
            sheet.pin()
            sheet.space()
            pages[names[self.page]](sheet)
            sheet.footer([self.back_button(), keys], [reset] if self.page == 0 else [])

    def _draw_general(self, flow: Flow) -> None:
        """The aids come first, because those who need them can least hunt for them."""
        services, settings = self.services, self.services.settings
        aids, player = flow.columns(2, _LEAST_COLUMN)
        note = _("Or press {key} and plus, anywhere.").format(key=command_key_name())
        aids.switch(
            "large_text", _("Large text"), settings.large_text, partial(switch_large_text, services), note
        )
        aids.space()
        note = _("No dragging. A double click is one click.")
        aids.switch("steady_hand", _("Steady hand"), settings.steady_hand, self._set_steady_hand, note)
        aids.space()
        self._switch(
            aids, "reduced_motion", _("Reduced motion"), _("Cards appear in place instead of flying.")
        )
        note = _("{key} switches it at any time.").format(key=fullscreen_key_name())
        self._switch(aids, "fullscreen", _("Full screen"), note)
        player.labels_above = True
        self._draw_profile(player)
        player.choice("language", _("Language"), LANGUAGES, services.prefs.language, self._setter("language"))
        levels = sorted({*_VOLUMES, settings.volume})
        volumes = {level: f"{level}%" if level else _("Off") for level in levels}
        player.stepper("volume", _("Sound"), volumes, settings.volume, self._set_volume)

    def _draw_profile(self, flow: Flow) -> None:
        canvas, settings, label = flow.canvas, self.services.settings, _("Your face and name")
        name, change = isolated(settings.name) or _("You"), partial(open_profile, self.services)
        with flow.item("profile", label, change, description=name) as item:
            face, words, arrow = cells(flow.ui, item.row(_FACE), _FACE, None, gaps.SMALL)
            draw_portrait(canvas, settings.face, face.center, face.h, ring=theme.GOLD)
            half = canvas.line_height(styles.STRONG) / 2
            canvas.text(name, (words.x, words.centery - half), styles.HEADING, width=words.w)
            canvas.text(label, (words.x, words.centery + half), styles.CAPTION, theme.SOFT, width=words.w)
            chevron(canvas, arrow.center, 1, theme.SOFT)
        flow.space()

    def _draw_play(self, flow: Flow) -> None:
        switches, choices = flow.columns(2, _LEAST_COLUMN)
        four_twos_switch(switches, self.services, self._rules)
        switches.space()
        self._switch(switches, "auto_pass", _("Pass for me"), _("When nothing in your hand can be played."))
        note = _("Click one card, and the others rise if only one play fits.")
        self._switch(switches, "complete_selection", _("Pick the rest for me"), note)
        tracker_switch(switches, self.services)
        choices.labels_above = True
        self._switch(choices, "table_talk", _("Table talk"), _("Opponents say a few words now and then."))
        speeds = {
            "slow": _("Slow"),
            "normal": pgettext("speed", "Normal"),
            "fast": _("Fast"),
            "instant": _("Instant"),
        }
        choices.choice("speed", _("Speed"), speeds, self.services.prefs.speed, self._setter("speed"))
        self._choice(choices, "sort", _("Sort"), sort_names())
        ways = {True: _("Clockwise"), False: _("Anticlockwise")}
        self._choice(choices, "clockwise", _("Order of play"), ways)
