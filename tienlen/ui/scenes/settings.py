"""The player's preferences. Each takes effect as it is changed."""

from collections.abc import Callable, Mapping
from typing import Any

import pygame
from pygame import FRect

from tienlen.engine.cards import parse_cards
from tienlen.engine.rules import RuleConflict, Rules
from tienlen.storage.settings import NAME_LENGTH, clean_name
from tienlen.ui.app import App
from tienlen.ui.card_images import Picture
from tienlen.ui.kit.canvas import Canvas
from tienlen.ui.kit.forms import halves, labelled, rows
from tienlen.ui.kit.text_field import TextField
from tienlen.ui.kit.widgets import Widgets
from tienlen.ui.language import LANGUAGES, _, pgettext
from tienlen.ui.scene import Panel
from tienlen.ui.scenes.keys import Keys
from tienlen.ui.words.rules import conflict_text
from tienlen.ui.words.table import sort_names

_ROW = 62


def four_twos_switch(ui: Widgets, app: App, row: FRect, rules: Rules) -> None:
    label = _("Four 2s win at once")
    if rules.twos_low:
        ui.switch("four_twos", row, label, False, None, conflict_text(RuleConflict.TWOS_ARE_LOW))
    else:
        note = _("Applies from the next deal.")
        ui.switch(
            "four_twos",
            row,
            label,
            app.settings.four_twos,
            lambda on: app.change_settings(four_twos=on),
            note,
        )


class SettingsPanel(Panel):
    def __init__(self, app: App, rules: Rules) -> None:
        super().__init__(app)
        self._rules = rules
        self._name = TextField(
            app.settings.name, NAME_LENGTH, lambda text: app.change_settings(name=clean_name(text))
        )

    def _setter(self, name: str) -> Callable[[Any], None]:
        return lambda value: self.app.change_settings(**{name: value})

    def _set_volume(self, volume: int) -> None:
        self.app.change_settings(volume=volume)
        self.app.play_sound("play")

    def _finish_typing(self) -> None:
        self.controls.focus = None

    def draw(self, canvas: Canvas, ui: Widgets) -> None:
        app, settings = self.app, self.app.settings
        left, right = (rows(half, _ROW) for half in halves(self.sheet(canvas, _("Settings"), 1160, 682)))

        def switch(row: FRect, name: str, label: str, note: str = "") -> None:
            ui.switch(name, row, label, getattr(settings, name), self._setter(name), note)

        def choice(
            row: FRect, name: str, label: str, options: Mapping[Any, str], value: object = None
        ) -> None:
            value = getattr(settings, name) if value is None else value
            ui.choice(name, labelled(ui, row, label, 370), options, value, self._setter(name))

        four_twos_switch(ui, app, next(left), self._rules)
        ui.text_box(
            "name", labelled(ui, next(left), _("Your name"), 370), self._name, _("You"), self._finish_typing
        )
        speeds = {
            "slow": _("Slow"),
            "normal": pgettext("speed", "Normal"),
            "fast": _("Fast"),
            "instant": _("Instant"),
        }
        choice(next(left), "speed", _("Speed"), speeds, app.speed)
        choice(next(left), "sort", _("Sort"), sort_names())
        choice(next(left), "clockwise", _("Order of play"), {True: _("Clockwise"), False: _("Anticlockwise")})
        switch(next(left), "auto_pass", _("Pass for me"), _("When nothing in your hand can be played."))
        note = _("When a clicked card fits just one answer, the rest rises too.")
        switch(next(left), "complete_selection", _("Complete my answer"), note)
        switch(next(left), "tracker", _("Card tracker"), _("Shows the cards that have been played."))

        choice(next(right), "language", _("Language"), LANGUAGES, app.language)
        volumes = {
            level: f"{level}%" if level else _("Off")
            for level in sorted({*range(0, 101, 10), settings.volume})
        }
        ui.stepper(
            "volume", labelled(ui, next(right), _("Sound"), 370), volumes, settings.volume, self._set_volume
        )
        felts = {"jade": _("Jade"), "indigo": _("Indigo"), "plum": _("Plum"), "slate": _("Slate")}
        choice(next(right), "felt", _("Felt"), felts)
        choice(
            next(right),
            "card_back",
            _("Card backs"),
            {"lacquer": _("Lacquer"), "indigo": _("Indigo"), "jade": _("Jade")},
        )
        switch(next(right), "four_colour", _("Four-colour deck"), _("Green clubs and blue diamonds."))
        switch(
            next(right), "reduced_motion", _("Reduced motion"), _("Cards appear in place instead of flying.")
        )
        switch(next(right), "fullscreen", _("Full screen"), _("F11 switches it at any time."))
        sample = next(right)
        shown = app.cards.row(parse_cards("JS QC KD AH"), sample.right - 290, sample.y + 62, 104, 44)
        canvas.image(app.cards.get(Picture(None, 104)), (shown.right + 46, shown.centery))
        self.back_button(ui)
        ui.button(
            "keys", self.from_left(240), _("Keys and mouse"), lambda: app.push(Keys(app)), key=pygame.K_k
        )
