"""Setting up a match."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

import pygame

from tienlen.engine.games import HOUSE, at_table, game_of, game_rules, seats_fit
from tienlen.engine.match import LENGTHS
from tienlen.engine.options import InstantWinKind, RuleConflict
from tienlen.engine.rules import Rules
from tienlen.engine.shuffle import MAX_DIGITS, parse_deal_number
from tienlen.features.match.seat_choices import SeatChoices
from tienlen.features.rules.door import (
    HouseRules,
    HowToPlay,
    conflict_to,
    draw_setting,
    value_of,
    values_of,
    with_seats,
)
from tienlen.storage.settings import Setup
from tienlen.ui.kit import gaps, styles, theme
from tienlen.ui.kit.buttons import Button
from tienlen.ui.kit.canvas import Canvas
from tienlen.ui.kit.controls import Role
from tienlen.ui.kit.flow import Flow
from tienlen.ui.kit.marks import tick
from tienlen.ui.kit.sheet import Sheet
from tienlen.ui.kit.text_field import TextField
from tienlen.ui.kit.widgets import Widgets
from tienlen.ui.language import _
from tienlen.ui.scene import Panel
from tienlen.ui.services import Services
from tienlen.ui.words.rules import conflict_text, game_words, setting_words

_FOUR_TWOS = InstantWinKind.FOUR_TWOS
_ROOM_FOR_SWITCH = 220  # with the sheet's title and footer


class NewMatch(Panel):
    def __init__(self, services: Services, start: Callable[[Setup, int | None], None]) -> None:
        super().__init__(services)
        self._start, self.setup = start, services.save.current_setup
        self.number = TextField("", 2 * MAX_DIGITS, lambda _text: None)
        self._game_flipped_switch = False

    def _change(self, **values: Any) -> None:
        self.setup = replace(self.setup, **values)

    def _set_four_twos(self, on: bool) -> None:
        self._change(rules=self.setup.rules.with_four_twos(on))
        self._game_flipped_switch = False

    def _set_house_rules(self, rules: Rules) -> None:
        self._change(rules=rules)
        self._game_flipped_switch = False
        self.services.store.change(lambda save: save.remembering(rules))

    def _set_seats(self, setting: str, value: int) -> None:
        self._change(rules=with_seats(self.setup.rules, setting, value))

    def _pick_game(self, game: str) -> None:
        before = self.setup.rules
        rules = self.services.save.house_rules if game == HOUSE else game_rules(game)
        if rules and game != game_of(before):
            self._change(rules=at_table(rules, before))
            self._game_flipped_switch = value_of(before, _FOUR_TWOS) != value_of(rules, _FOUR_TWOS)
        if game == HOUSE and self.setup.rules == before:  # there are none yet, or they were chosen already
            self._open_house_rules()

    def _open_house_rules(self) -> None:
        self.nav.push(HouseRules(self.services, self.setup.rules, self._set_house_rules))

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
            self.services.play_sound("refuse")

    def draw(self, canvas: Canvas, ui: Widgets) -> None:
        services, rules = self.services, self.setup.rules
        # Where the sheet scrolls, the switch may be out of sight.
        subtitle = self._switch_notice() if self.controls.scroll.limit else ""
        with Sheet(ui, _("New match"), 1200, subtitle, height=696) as sheet:
            left, right = sheet.columns(2, 380, gaps.HUGE)
            self._draw_games(left)
            fits = left.y + canvas.grown(_ROOM_FOR_SWITCH) <= canvas.rect.h
            # In large text the games would push the switch out of sight.
            self._draw_four_twos(left if fits else right)
            self._draw_table(right)
            self._draw_deals(right)
            sheet.footer(
                [
                    self.back_button(),
                    Button("house", _("Change the rules"), self._open_house_rules, key=pygame.K_h),
                    Button(
                        "rules",
                        _("How to play"),
                        lambda: services.nav.push(HowToPlay(services, rules)),
                        key=pygame.K_F1,
                    ),
                ],
                [Button("start", _("Deal the cards"), self.start, "gold", pygame.K_RETURN)],
            )

    def _draw_games(self, flow: Flow) -> None:
        chosen = game_of(self.setup.rules)
        for game, words in game_words().items():
            is_chosen = game == chosen
            with flow.item(
                f"preset.{game}",
                words.name,
                partial(self._pick_game, game),
                "chosen" if is_chosen else "flat",
                role=Role.RADIO_BUTTON,
                checked=is_chosen,
                description=words.note,
                padding=gaps.SMALL,
            ) as item:
                top, text = item.y, item.inset(gaps.HUGE)
                text.text(words.name, styles.STRONG, theme.GOLD_LIT if is_chosen else theme.TEXT)
                text.note(words.note)
                mark = item.x + 8, (top + item.y) / 2
                if is_chosen:
                    flow.canvas.disc(mark, 22, theme.GOLD)
                    tick(flow.canvas, mark, theme.INK)
                else:
                    flow.canvas.disc(mark, 22, theme.WELL, theme.LINE)

    def _draw_four_twos(self, flow: Flow) -> None:
        draw_setting(flow, self.setup.rules, _FOUR_TWOS, self._set_four_twos)
        flow.space(-gaps.MEDIUM)  # close up to the switch's own note
        flow.note("" if self.controls.scroll.limit else self._switch_notice(), theme.GOLD)
        flow.space(gaps.MEDIUM)

    def _switch_notice(self) -> str:
        if not self._game_flipped_switch:
            return ""
        if value_of(self.setup.rules, _FOUR_TWOS):
            return _("Choosing this game turned the four-2s switch on.")
        return _("Choosing this game turned the four-2s switch off.")

    def _draw_table(self, flow: Flow) -> None:
        rules = self.setup.rules
        counts = {count: str(count) for count in values_of("players")}
        barred = tuple(count for count in counts if not seats_fit(rules, count))
        may_take_more = not conflict_to(rules, "hand_size", 17)
        if barred:
            note = _("Following suit needs four players or fewer.")
        elif rules.packs > 1:
            note = _("Two packs are shuffled together.")
        else:
            note = "" if may_take_more else _("Three may take 17 cards each. Five or more use two packs.")
        flow.choice(
            "players", _("Players"), counts, rules.players, partial(self._set_seats, "players"), note, barred
        )
        if may_take_more:
            sizes = {size: str(size) for size in values_of("hand_size")}
            has_lost_wins = with_seats(rules, "hand_size", 13).instant_wins != rules.instant_wins
            note = conflict_text(RuleConflict.SEVENTEEN_CARDS) if has_lost_wins else ""
            label, pick = setting_words()["hand_size"].label, partial(self._set_seats, "hand_size")
            flow.choice("hand_size", label, sizes, rules.hand_size, pick, note)
        SeatChoices(self.services, self.setup, lambda opponents: self._change(opponents=opponents)).draw(flow)

    def _draw_deals(self, flow: Flow) -> None:
        lengths = {length: str(length) if length else _("Endless") for length in LENGTHS}
        flow.choice(
            "length", _("Deals"), lengths, self.setup.length, lambda length: self._change(length=length)
        )
        is_readable = self._read_number()[1]
        note = _("Optional. The same number always gives the same cards.") if is_readable else ""
        flow.text_box("number", _("Deal number"), self.number, _("Random"), self.start, note)
        if not is_readable:
            flow.space(-gaps.SMALL)  # where the note was
            flow.note(
                _("A deal number is a whole number of up to {count} digits.").format(count=MAX_DIGITS),
                theme.ROSE,
            )
