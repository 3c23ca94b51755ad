"""Setting up a match: the rules, the company and the length."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

import pygame

from tienlen.engine.games import at_table, seats_fit
from tienlen.engine.match import LENGTHS
from tienlen.engine.rules import CHOICES
from tienlen.engine.shuffle import MAX_DIGITS, parse_deal_number
from tienlen.features.match.company import Company
from tienlen.features.rules.door import RulesScreen, draw_rules_tile, with_seats
from tienlen.storage.rule_sets import RuleSet
from tienlen.storage.settings import Setup
from tienlen.ui.kit import gaps, styles, theme
from tienlen.ui.kit.buttons import Button
from tienlen.ui.kit.canvas import Canvas
from tienlen.ui.kit.flow import Flow
from tienlen.ui.kit.sheet import Sheet
from tienlen.ui.kit.text_field import TextField
from tienlen.ui.kit.widgets import Widgets
from tienlen.ui.language import _
from tienlen.ui.scene import Panel
from tienlen.ui.services import Services
from tienlen.ui.tableside import Tableside
from tienlen.ui.words.rules import seats_text

_NUMBER_WIDTH = 620


class NewMatch(Tableside):
    """The choices are saved when the cards are dealt."""

    def __init__(self, services: Services, start: Callable[[Setup, int | None], None]) -> None:
        super().__init__(services)
        self._start, self.setup = start, services.save.current_setup

    def cloth_height(self, canvas: Canvas) -> float:
        return 400 + 100 * (canvas.text_scale - 1)

    def _change(self, **values: Any) -> None:
        self.setup = replace(self.setup, **values)

    def _pick_rules(self, chosen: RuleSet) -> None:
        """A set brings its own seats. A built-in game takes the table as it is."""
        self._change(
            rules=chosen.rules if chosen.id else at_table(chosen.rules, self.setup.rules), set_id=chosen.id
        )

    def _deal_under(self, chosen: RuleSet) -> None:
        self._pick_rules(chosen)
        self._deal()

    def _open_rules(self) -> None:
        chosen = self.services.save.rules_of(self.setup)
        self.nav.push(RulesScreen(self.services, chosen, self._pick_rules, self._deal_under))

    def _set_seats(self, seats: tuple[int, int]) -> None:
        own = self.services.save.rule_set(self.setup.set_id)
        rules = with_seats(self.setup.rules, *seats)
        self._change(rules=at_table(own.rules, rules) if own else rules)

    def _deal(self, number: int | None = None) -> None:
        self._start(self.setup, number)

    def _ask_number(self) -> None:
        self.nav.push(DealNumber(self.services, self._deal))

    def draw_table(self, canvas: Canvas, ui: Widgets) -> None:
        title = self.write_title(canvas, _("New match"))
        company = Company(self, self.setup, lambda opponents: self._change(opponents=opponents))
        company.draw_people(ui, title.bottom)
        left = [self.back_button(), Button("number", _("Deal number"), self._ask_number, "flat", pygame.K_d)]
        right = [Button("start", _("Deal the cards"), self._deal, "gold", pygame.K_RETURN)]
        with self.cloth(ui, left, right) as flow:
            company.draw_choices(flow)
            flow.space(gaps.MEDIUM)
            rules, table = flow.split(None, None, gap=gaps.MEDIUM)
            with table.well(padding=gaps.SMALL) as well:
                self._draw_numbers(well)
            tile = rules.space(table.y - rules.y - gaps.SMALL)
            draw_rules_tile(
                self.services, ui, tile, self.services.save.rules_of(self.setup), self._open_rules
            )

    def _draw_numbers(self, flow: Flow) -> None:
        rules = self.setup.rules
        sizes = [(count, 13) for count in CHOICES["players"] if seats_fit(rules, count)]
        sizes.insert(sizes.index((3, 13)), (3, 17))
        tables = {size: seats_text(*size) for size in sizes}
        lengths = {length: str(length) if length else _("Endless") for length in LENGTHS}
        flow.space(gaps.TIGHT)
        flow.stepper("players", _("Players"), tables, (rules.players, rules.hand_size), self._set_seats)
        flow.space(-gaps.SMALL)
        flow.choice(
            "length", _("Deals"), lengths, self.setup.length, lambda length: self._change(length=length)
        )
        flow.space(-gaps.SMALL)


class DealNumber(Panel):
    """Asks for the number of the first deal, and deals it."""

    def __init__(self, services: Services, deal: Callable[[int | None], None]) -> None:
        super().__init__(services)
        self._deal, self._number = deal, TextField("", 2 * MAX_DIGITS, lambda _text: None)
        self.controls.focus = "number"

    def _read(self) -> tuple[int | None, bool]:
        """The number, if one is typed, and whether the box can be read."""
        try:
            return parse_deal_number(self._number.text) if self._number.text.strip() else None, True
        except ValueError:
            return None, False

    def _start(self) -> None:
        number, is_readable = self._read()
        if is_readable:
            self.back()
            self._deal(number)
        else:
            self.controls.focus = "number"
            self.services.play_sound("refuse")

    def draw(self, canvas: Canvas, ui: Widgets) -> None:
        with Sheet(ui, _("Play a numbered deal"), _NUMBER_WIDTH) as sheet:
            sheet.text_box("number", _("Deal number"), self._number, _("Random"), self._start)
            if self._read()[1]:
                sheet.text(_("The same number always gives the same cards."), styles.CAPTION, theme.SOFT)
            else:
                fault = _("A deal number is a whole number of up to {count} digits.")
                sheet.note(fault.format(count=MAX_DIGITS), theme.ROSE)
            deal = Button("start", _("Deal the cards"), self._start, "gold", pygame.K_RETURN)
            sheet.footer([self.back_button()], [deal])
