"""The full list of a set's options, in short pages that follow from the options' declarations."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

import pygame

from tienlen.engine.options import Group, Scoring
from tienlen.engine.rules import Rules, fitted
from tienlen.features.rules.editing import (
    changed_settings,
    conflict_to,
    settings_in,
    with_setting,
)
from tienlen.features.rules.name_box import NameBox
from tienlen.features.rules.option_tiles import draw_option
from tienlen.features.rules.prices import CARD_PRICES, PLACE_PRICES, draw_prices
from tienlen.features.rules.sets import add_set, make_current
from tienlen.storage.rule_sets import RuleSet
from tienlen.ui.kit.buttons import Button
from tienlen.ui.kit.canvas import Canvas
from tienlen.ui.kit.flow import Flow
from tienlen.ui.kit.sheet import Sheet
from tienlen.ui.kit.widgets import Widgets
from tienlen.ui.language import _
from tienlen.ui.scene import PagedPanel
from tienlen.ui.services import Services
from tienlen.ui.words.rules import page_names, side_effect_text

PRICE_PAGE = "prices"
_WIDTH, _HEIGHT = 1060, 690
_PICTURE = 72  # the height of the cards on a price's tile


def pages_for(rules: Rules) -> dict[str, str]:
    """The pages that have something to choose under these rules, with their names."""
    pages = {str(group): name for group, name in page_names().items() if settings_in(rules, group)}
    players = {str(Group.TABLE): pages.pop(Group.TABLE)}
    return pages | ({PRICE_PAGE: _("Prices")} if rules.prices() else {}) | players


class RulesEditor(PagedPanel):
    """Each change is saved at once. The first change to a built-in game makes a copy of it."""

    def __init__(self, services: Services, edited: RuleSet, on_change: Callable[[RuleSet], None]) -> None:
        super().__init__(services)
        self.edited, self._on_change = edited, on_change
        self._wanted = vars(edited.rules)  # an option that stops applying comes back if it applies again
        self._news: dict[str, str] = {}  # what else the last change did, by the setting that was changed
        self._name = NameBox(services, edited.name, edited.name, self._rename)

    def _save(self, rules: Rules, name: str) -> None:
        store = self.services.store
        if self.edited.id:
            self.edited = replace(self.edited, rules=rules, name=name)
            store.change(lambda save: save.with_rule_set(self.edited))
        else:
            self.edited = make_current(store, add_set(store, rules, name or _("Our rules")))
        self._on_change(self.edited)

    def _rename(self, typed: str) -> None:
        self._save(self.edited.rules, self._name.free(typed, self.edited))

    def _pick(self, setting: str, value: Any) -> None:
        before, self._wanted = self.edited.rules, with_setting(self._wanted, setting, value)
        rules = fitted(self._wanted)
        others = [other for other in changed_settings(before, rules) if other != setting]
        self._news = {setting: side_effect_text(others)} if others else {}
        self.page = list(pages_for(rules)).index(list(pages_for(before))[self.page])  # others come and go
        if rules != before:
            self._save(rules, self.edited.name)

    def turn_page(self, by: int) -> None:
        before = self.page
        super().turn_page(by)
        if self.page != before:
            self._news = {}

    def draw(self, canvas: Canvas, ui: Widgets) -> None:
        rules, pages = self.edited.rules, pages_for(self.edited.rules)
        ids, self.pages = list(pages), len(pages)
        subtitle = _("Each change is saved") if self.edited.id else _("A change makes your own copy")
        with Sheet(ui, _("All the options"), _WIDTH, subtitle, height=_HEIGHT) as sheet:
            self._name.draw(sheet, self.edited)
            sheet.tabs(
                "page", _("Page"), pages, ids[self.page], lambda id: self.turn_page(ids.index(id) - self.page)
            )
            sheet.pin()
            if ids[self.page] == PRICE_PAGE:
                self._draw_prices(sheet, rules)
            else:
                self._draw_settings(sheet, rules, Group(ids[self.page]))
            sheet.footer([], [Button("back", _("Done"), self.back, "gold", pygame.K_RETURN)])

    def _draw_prices(self, flow: Flow, rules: Rules) -> None:
        others = [*PLACE_PRICES, "frozen_times", *["instant_times"] * bool(rules.instant_wins)]
        draw_prices(self.services, flow, rules, others, _PICTURE, self._pick)
        flow.heading(
            _("Chopped, or left in hand at the end") if rules.scoring.is_staked else _("Left in hand")
        )
        draw_prices(self.services, flow, rules, CARD_PRICES, _PICTURE, self._pick)

    def _draw_settings(self, flow: Flow, rules: Rules, group: Group) -> None:
        if group is Group.INSTANT_WINS:
            flow.note(_("A hand that is switched on here wins as it is dealt. The best is first."))
            flow.space()
        for setting in settings_in(rules, group):
            news = self._news.get(setting, "")
            draw_option(self.services, flow, rules, setting, partial(self._pick, setting), news)
        if group is Group.PAYMENTS and not rules.twos_low and conflict_to(rules, "scoring", Scoring.SOUTHERN):
            flow.note(_("For more ways to score, choose “Southern” or “Four of a kind” under Chops."))
