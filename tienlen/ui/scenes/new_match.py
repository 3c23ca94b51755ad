"""Setting up a match."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

import pygame
from pygame import FRect

from tienlen.bots.levels import Level
from tienlen.engine.games import game_of
from tienlen.engine.match import LENGTHS
from tienlen.engine.rules import CHOICES, Rules
from tienlen.engine.shuffle import MAX_DIGITS, parse_deal_number
from tienlen.session.setup import with_option
from tienlen.storage.settings import Setup
from tienlen.ui.app import App
from tienlen.ui.kit import theme
from tienlen.ui.kit.canvas import Canvas
from tienlen.ui.kit.forms import halves, labelled, rows
from tienlen.ui.kit.text_field import TextField
from tienlen.ui.kit.widgets import Widgets
from tienlen.ui.language import _
from tienlen.ui.scene import Panel
from tienlen.ui.scenes.house_rules import HouseRules, draw_option
from tienlen.ui.table.seats import draw_avatar
from tienlen.ui.words.rules import preset_names, preset_note
from tienlen.ui.words.table import level_names, seat_names


class NewMatch(Panel):
    def __init__(self, app: App, start: Callable[[Setup, int | None], None]) -> None:
        super().__init__(app)
        self._start, self.setup = start, app.store.save.current_setup
        self.number = TextField("", 2 * MAX_DIGITS, lambda _text: None)

    def _change(self, **values: Any) -> None:
        self.setup = replace(self.setup, **values)

    def _set_rules(self, rules: Rules) -> None:
        self._change(rules=rules)

    def _set_house_rules(self, rules: Rules) -> None:
        self._set_rules(rules)
        self.app.store.change(lambda save: save.remembering(rules))

    def _pick_preset(self, name: str) -> None:
        rules, house = self.setup.rules, self.app.store.save.house_rules
        if name == game_of(rules):
            return
        if name != "house":
            self._change(rules=Rules.preset(name, players=rules.players))
        elif house:
            self._change(rules=house if house.hand_size == 17 else house.changed(players=rules.players))
        else:
            self._open_house_rules()

    def _open_house_rules(self) -> None:
        self.app.push(HouseRules(self.app, self.setup.rules, self._set_house_rules))

    def _pick_level(self, seat: int, level: Level) -> None:
        opponents = list(self.setup.opponents)
        opponents[seat - 1] = replace(opponents[seat - 1], level=level)
        self._change(opponents=tuple(opponents))

    def _read_number(self) -> tuple[int | None, bool]:
        """The deal number, if one is typed, and whether the box can be read."""
        try:
            return parse_deal_number(self.number.text) if self.number.text.strip() else None, True
        except ValueError:
            return None, False

    def start(self) -> None:
        number, is_readable = self._read_number()
        if is_readable:
            self._start(self.setup, number)
        else:
            self.controls.focus = "number"
            self.app.play_sound("refuse")

    def draw(self, canvas: Canvas, ui: Widgets) -> None:
        left, right = halves(self.sheet(canvas, _("New match"), 1220, 680))
        rules, name = self.setup.rules, game_of(self.setup.rules)

        def row(top: float, height: float = 52) -> FRect:
            return FRect(left.x, left.y + top, left.w, height)

        ui.choice(
            "preset",
            labelled(ui, row(0), _("Rules"), 420),
            preset_names(),
            name,
            self._pick_preset,
            name=_("Rules"),
        )
        canvas.text(preset_note(name), (left.x, left.y + 64), 14, theme.SOFT, width=left.w)
        draw_option(ui, row(88, 64), rules, "four_twos", self._set_rules)
        draw_option(ui, row(156, 84), rules, "chop_after_pass", self._set_rules)
        ui.button("house", row(252, 44), _("All house rules"), self._open_house_rules, key=pygame.K_h)
        lengths = {length: str(length) if length else _("Endless") for length in LENGTHS}
        box = labelled(ui, row(326), _("Deals"), 370)
        ui.choice(
            "length",
            box,
            lengths,
            self.setup.length,
            lambda length: self._change(length=length),
            name=_("Deals"),
        )
        ui.text_box(
            "number",
            labelled(ui, row(390), _("Deal number"), 370),
            self.number,
            _("Random"),
            self.start,
            name=_("Deal number"),
        )
        is_readable = self._read_number()[1]
        note = _("Optional. The same number always gives the same cards.")
        if not is_readable:
            note = _("A deal number is a whole number of up to {count} digits.").format(count=MAX_DIGITS)
        canvas.text(note, (left.x, left.y + 454), 14, theme.SOFT if is_readable else theme.ROSE, width=left.w)
        self._draw_seats(ui, right)
        self.back_button(ui)
        ui.button("start", self.from_right(260), _("Deal the cards"), self.start, "gold", pygame.K_RETURN)

    def _draw_seats(self, ui: Widgets, column: FRect) -> None:
        rules, canvas = self.setup.rules, ui.canvas
        box = labelled(ui, FRect(column.topleft, (column.w, 52)), _("Players"), 370)
        counts = {count: str(count) for count in CHOICES["players"]}
        ui.choice(
            "players",
            box,
            counts,
            rules.players,
            lambda n: self._change(rules=with_option(rules, "players", n)),
            name=_("Players"),
        )
        note = (
            _("Two packs are shuffled together.")
            if rules.packs == 2
            else _("From five players on, there are two packs.")
        )
        canvas.text(note, (column.x, column.y + 64), 14, theme.SOFT, width=column.w)
        seat_rows = rows(FRect(column.x, column.y + 90, column.w, column.h - 90), 56)
        for seat, row in zip(range(1, rules.players), seat_rows, strict=False):
            name = seat_names(self.setup.opponents, self.app.settings)[seat]
            draw_avatar(canvas, seat, name, (row.x + 18, row.centery), 36)
            box = labelled(ui, FRect(row.x + 48, row.y, row.w - 48, row.h), name, 370)
            ui.choice(
                f"level{seat}",
                box,
                level_names(),
                self.setup.opponents[seat - 1].level,
                partial(self._pick_level, seat),
                name=name,
            )
