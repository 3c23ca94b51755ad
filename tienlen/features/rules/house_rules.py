"""The house rules, in short pages that follow from the options' declarations."""

from collections import defaultdict
from collections.abc import Callable
from functools import partial
from typing import Any

from tienlen.engine.options import Group
from tienlen.engine.rules import Rules
from tienlen.features.rules.editing import (
    changed_settings,
    conflict_to,
    settings_in,
    value_of,
    values_of,
    with_option,
)
from tienlen.ui.kit import gaps, styles, theme
from tienlen.ui.kit.canvas import Canvas
from tienlen.ui.kit.flow import Flow
from tienlen.ui.kit.sheet import Sheet
from tienlen.ui.kit.widgets import Widgets
from tienlen.ui.language import _
from tienlen.ui.scene import PagedPanel
from tienlen.ui.services import Services
from tienlen.ui.words.rules import Switch, conflict_text, page_names, rules_title, setting_words

PAGES: list[Group] = [group for group in Group if group is not Group.TABLE]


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


class HouseRules(PagedPanel):
    pages = len(PAGES)

    def __init__(self, services: Services, rules: Rules, on_change: Callable[[Rules], None]) -> None:
        super().__init__(services)
        self.rules, self._on_change = rules, on_change
        self._also_changed: list[str] = []  # by the last change, perhaps on other pages

    def _pick(self, setting: str, value: Any) -> None:
        before, self.rules = self.rules, with_option(self.rules, setting, value)
        self._also_changed = [other for other in changed_settings(before, self.rules) if other != setting]
        self._on_change(self.rules)

    def turn_page(self, by: int) -> None:
        before = self.page
        super().turn_page(by)
        if self.page != before:
            self._also_changed = []  # on another page, "That" would point at nothing

    def _open(self, group: Group) -> None:
        self.turn_page(PAGES.index(group) - self.page)

    def draw(self, canvas: Canvas, ui: Widgets) -> None:
        group, title = PAGES[self.page], rules_title(self.rules)
        with Sheet(
            ui, _("House rules"), 920, "" if title == _("House rules") else title, height=690
        ) as sheet:
            sheet.tabs("page", _("Page"), page_names(), group, self._open)
            sheet.pin()
            if group is Group.INSTANT_WINS:
                sheet.text(
                    _("A hand that is switched on here wins as it is dealt. The best is first."),
                    styles.CAPTION,
                    theme.SOFT,
                )
                sheet.space()
            for setting in settings_in(self.rules, group):
                draw_setting(sheet, self.rules, setting, partial(self._pick, setting))
            if self._also_changed:
                labels = " · ".join(setting_words()[setting].label for setting in self._also_changed)
                sheet.note(_("That also changed: {rules}").format(rules=labels), theme.GOLD)
            sheet.footer([self.back_button()], self.page_buttons())
