"""The full list of a set's options, in short pages that follow from the options' declarations."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

import pygame

from tienlen.engine.options import Group
from tienlen.engine.rules import Rules, fitted
from tienlen.features.rules.editing import (
    changed_settings,
    conflict_to,
    settings_in,
    value_of,
    values_of,
    with_setting,
)
from tienlen.features.rules.sets import add_set, free_name
from tienlen.storage.rule_sets import RuleSet
from tienlen.storage.settings import NAME_LENGTH, clean_name
from tienlen.ui.kit import gaps, styles, theme
from tienlen.ui.kit.buttons import Button
from tienlen.ui.kit.canvas import Canvas
from tienlen.ui.kit.flow import Flow
from tienlen.ui.kit.sheet import Sheet
from tienlen.ui.kit.text_field import TextField
from tienlen.ui.kit.widgets import Widgets
from tienlen.ui.language import _
from tienlen.ui.scene import PagedPanel
from tienlen.ui.services import Services
from tienlen.ui.words.rules import Switch, conflict_text, page_names, set_title, setting_words

PAGES: list[Group] = [*(group for group in Group if group is not Group.TABLE), Group.TABLE]


def draw_setting(flow: Flow, rules: Rules, setting: str, pick: Callable[[Any], object]) -> None:
    """A setting's control, with what it means and why any of its values cannot be had."""
    words, value = setting_words()[setting], value_of(rules, setting)
    barred = {other: why for other in values_of(setting) if (why := conflict_to(rules, setting, other))}
    if isinstance(words, Switch):
        why = barred.get(not value)
        flow.switch(
            setting, words.label, value, None if why else pick, conflict_text(why) if why else words.note
        )
        return
    names, by_reason = {other: each.name for other, each in words.values.items()}, defaultdict(list)
    for other, why in barred.items():
        by_reason[conflict_text(why)].append(names[other])
    flow.choice(setting, words.label, names, value, pick, words.values[value].note, tuple(barred))
    for reason, values in by_reason.items():
        flow.space(-gaps.SMALL)  # close up to the note
        flow.note(f"{' · '.join(values)} — {reason}", theme.FADED)
        flow.space(gaps.SMALL)
    if flow.canvas.text_scale < 1.2:  # larger text needs the room
        flow.space(gaps.MEDIUM)  # or the note would stand as near the next label as its own


class RulesEditor(PagedPanel):
    """Each change is saved at once. The first change to a built-in game makes a copy of it."""

    def __init__(self, services: Services, edited: RuleSet, on_change: Callable[[RuleSet], None]) -> None:
        super().__init__(services)
        self.edited, self._on_change = edited, on_change
        self.pages = len(PAGES)
        self._wanted = vars(edited.rules)  # an option that stops applying comes back if it applies again
        self._also_changed: list[str] = []  # by the last change, perhaps on other pages
        self._name, self._old_name = TextField(edited.name, NAME_LENGTH, self._rename), edited.name

    def _save(self, rules: Rules, name: str) -> None:
        store = self.services.store
        if self.edited.id:
            self.edited = replace(self.edited, rules=rules, name=name)
            store.change(lambda save: save.with_rule_set(self.edited))
        else:
            self.edited = add_set(store, rules, name or _("Our rules"))
            self._old_name = self.edited.name
        self._on_change(self.edited)

    def _rename(self, text: str) -> None:
        """An empty box leaves the set its old name."""
        name = clean_name(text)
        self._save(
            self.edited.rules, free_name(self.services.save, name, self.edited.id) if name else self._old_name
        )

    def _pick(self, setting: str, value: Any) -> None:
        before, self._wanted = self.edited.rules, with_setting(self._wanted, setting, value)
        rules = fitted(self._wanted)
        self._also_changed = [other for other in changed_settings(before, rules) if other != setting]
        if rules != before:
            self._save(rules, self.edited.name)

    def _finish_typing(self) -> None:
        self.controls.focus = None

    def turn_page(self, by: int) -> None:
        before = self.page
        super().turn_page(by)
        if self.page != before:
            self._also_changed = []  # on another page, "That" would point at nothing

    def _open(self, group: Group) -> None:
        self.turn_page(PAGES.index(group) - self.page)

    def _draw_name(self, flow: Flow) -> None:
        typed, edited = clean_name(self._name.text), self.edited
        self._name.types_telex = self.services.settings.telex
        note = ""
        if typed and typed != edited.name:
            note = _("That name is taken, so these are saved as “{name}”.").format(name=set_title(edited))
        placeholder = set_title(edited) if edited.id else _("Our rules")
        flow.text_box("name", _("Name"), self._name, placeholder, self._finish_typing, note)

    def draw(self, canvas: Canvas, ui: Widgets) -> None:
        group, rules = PAGES[self.page], self.edited.rules
        subtitle = _("Each change is saved") if self.edited.id else _("A change makes your own copy")
        with Sheet(ui, _("All the options"), 920, subtitle, height=690) as sheet:
            self._draw_name(sheet)
            sheet.tabs("page", _("Page"), page_names(), group, self._open)
            sheet.pin()
            if group is Group.INSTANT_WINS:
                sheet.text(
                    _("A hand that is switched on here wins as it is dealt. The best is first."),
                    styles.CAPTION,
                    theme.SOFT,
                )
                sheet.space()
            for setting in settings_in(rules, group):
                draw_setting(sheet, rules, setting, partial(self._pick, setting))
            if self._also_changed:
                labels = " · ".join(setting_words()[setting].label for setting in self._also_changed)
                sheet.note(_("That also changed: {rules}").format(rules=labels), theme.GOLD)
            sheet.footer(self.page_buttons(), [Button("back", _("Done"), self.back, "gold", pygame.K_RETURN)])
