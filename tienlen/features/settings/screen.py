"""The player's preferences. Each takes effect as it is changed."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

import pygame
from pygame import FRect

from tienlen.engine.cards import parse_cards
from tienlen.features.journey.door import unearned_keepsakes
from tienlen.features.profile.door import open_profile
from tienlen.features.rules.door import four_twos_switch
from tienlen.storage.rule_sets import RuleSet
from tienlen.ui.art.felt import felt
from tienlen.ui.card_images import Picture
from tienlen.ui.keys_page import KeysPage
from tienlen.ui.kit import gaps, theme
from tienlen.ui.kit.buttons import Button
from tienlen.ui.kit.canvas import Canvas
from tienlen.ui.kit.flow import Flow
from tienlen.ui.kit.sheet import Sheet
from tienlen.ui.kit.widgets import Widgets
from tienlen.ui.language import LANGUAGES, _, pgettext
from tienlen.ui.scene import Panel
from tienlen.ui.services import Services
from tienlen.ui.system.keyboard import command_key_name, fullscreen_key_name
from tienlen.ui.table.tracker import tracker_switch
from tienlen.ui.words.looks import back_names, felt_names
from tienlen.ui.words.table import sort_names

_SAMPLE, _SAMPLE_HEIGHT = parse_cards("JS QC KD AH"), 92


def switch_large_text(services: Services, on: bool) -> None:
    services.prefs.change(large_text=on)
    services.nav.ignore_double_click()  # everything has moved


def _headed(column: Flow, heading: str) -> Flow:
    column.labels_above = True
    column.heading(heading)
    return column


class SettingsPanel(Panel):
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

    def _choice(self, flow: Flow, name: str, label: str, options: Mapping[Any, str]) -> None:
        flow.choice(name, label, options, getattr(self.services.settings, name), self._setter(name))

    def draw(self, canvas: Canvas, ui: Widgets) -> None:
        keys = Button(
            "keys", _("Keys and mouse"), lambda: self.nav.push(KeysPage(self.services)), key=pygame.K_k
        )
        with Sheet(ui, _("Settings"), 1240) as sheet:
            self._draw_comfort(sheet)
            first, second, third = sheet.columns(3, 340, gaps.HUGE)
            self._draw_play(_headed(first, _("Playing")))
            self._draw_look(_headed(second, _("Look")))
            if third is second:  # large text leaves two columns, and the last group goes across both
                sheet.space(gaps.MEDIUM)
                sheet.heading(_("General"))
                second, third = sheet.columns(2, 340, gaps.HUGE)
                second.labels_above = third.labels_above = True
            else:
                second = _headed(third, _("General"))
            self._draw_player(second)
            self._draw_surroundings(third)
            sheet.footer([self.back_button(), keys])

    def _draw_comfort(self, flow: Flow) -> None:
        """First, and over all the columns, since those who need these can least hunt for them."""
        first, second, third = flow.columns(3, 340, gaps.HUGE)
        note = _("Or press {key} and plus, anywhere.").format(key=command_key_name())
        set_large_text = partial(switch_large_text, self.services)
        first.switch("large_text", _("Large text"), self.services.settings.large_text, set_large_text, note)
        note = _("No dragging. A double click is one click.")
        second.switch(
            "steady_hand", _("Steady hand"), self.services.settings.steady_hand, self._set_steady_hand, note
        )
        shorter = third if third is not second else first
        self._switch(
            shorter, "reduced_motion", _("Reduced motion"), _("Cards appear in place instead of flying.")
        )
        flow.canvas.box(flow.space(1), theme.HAIRLINE)
        flow.space()

    def _draw_play(self, flow: Flow) -> None:
        four_twos_switch(flow, self.services, self._rules)
        self._switch(flow, "auto_pass", _("Pass for me"), _("When nothing in your hand can be played."))
        note = _("When a clicked card fits just one answer, the rest rises too.")
        self._switch(flow, "complete_selection", _("Complete my answer"), note)
        tracker_switch(flow, self.services)
        speeds = {
            "slow": _("Slow"),
            "normal": pgettext("speed", "Normal"),
            "fast": _("Fast"),
            "instant": _("Instant"),
        }
        flow.choice("speed", _("Speed"), speeds, self.services.prefs.speed, self._setter("speed"))
        self._choice(flow, "sort", _("Sort"), sort_names())

    def _on_offer(self, setting: str, names: Mapping[str, str]) -> dict[str, str]:
        """All but those that the journey has yet to give."""
        chosen = getattr(self.services.settings, setting)
        unearned = unearned_keepsakes(self.services.save.journey)
        return {id: name for id, name in names.items() if id == chosen or (setting, id) not in unearned}

    def _draw_look(self, flow: Flow) -> None:
        self._choice(flow, "felt", _("Felt"), self._on_offer("felt", felt_names()))
        self._choice(flow, "card_back", _("Card backs"), self._on_offer("card_back", back_names()))
        self._switch(flow, "four_colour", _("Four-colour deck"), _("Green clubs and blue diamonds."))
        self._draw_sample(flow.canvas, flow.space(_SAMPLE_HEIGHT + 20))
        flow.space()
        self._choice(flow, "clockwise", _("Order of play"), {True: _("Clockwise"), False: _("Anticlockwise")})

    def _draw_sample(self, canvas: Canvas, rect: FRect) -> None:
        """The sheet hides nearly all of the table, so a corner of it is shown here."""
        services, size = self.services, (canvas.px(rect.w), canvas.px(rect.h))
        cloth = canvas.cached(
            ("sample", services.settings.felt, size), lambda: felt(size, services.settings.felt)
        )
        canvas.image(cloth, rect.center)
        with canvas.unread():
            shown = services.display.cards.row(_SAMPLE, rect.centerx - 134, rect.centery, _SAMPLE_HEIGHT, 42)
        canvas.image(
            services.display.cards.get(Picture(None, _SAMPLE_HEIGHT)), (shown.right + 43, shown.centery)
        )

    def _draw_player(self, flow: Flow) -> None:
        services = self.services
        flow.choice("language", _("Language"), LANGUAGES, services.prefs.language, self._setter("language"))
        flow.buttons([Button("profile", _("Your face and name"), partial(open_profile, services))], fill=True)
        flow.space()

    def _draw_surroundings(self, flow: Flow) -> None:
        volume = self.services.settings.volume
        volumes = {
            level: f"{level}%" if level else _("Off") for level in sorted({*range(0, 101, 10), volume})
        }
        flow.stepper("volume", _("Sound"), volumes, volume, self._set_volume)
        self._switch(flow, "table_talk", _("Table talk"), _("Opponents say a few words now and then."))
        note = _("{key} switches it at any time.").format(key=fullscreen_key_name())
        self._switch(flow, "fullscreen", _("Full screen"), note)
