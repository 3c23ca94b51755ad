"""The menu over a table."""

from collections.abc import Sequence
from functools import partial

import pygame

from tienlen.features.rules.door import four_twos_switch
from tienlen.features.settings.screen import SettingsPanel
from tienlen.storage.rule_sets import RuleSet
from tienlen.ui.keys_page import KeysPage
from tienlen.ui.kit import gaps
from tienlen.ui.kit.buttons import Button, Link
from tienlen.ui.kit.canvas import Canvas
from tienlen.ui.kit.sheet import Sheet
from tienlen.ui.kit.widgets import Widgets
from tienlen.ui.language import _
from tienlen.ui.navigator import SceneLike
from tienlen.ui.scene import Panel
from tienlen.ui.services import Services

_WIDTH = 480


class Menu(Panel):
    def __init__(self, services: Services, table: SceneLike, rules: RuleSet, links: Sequence[Link]) -> None:
        super().__init__(services)
        self._table, self._rules, self._links = table, rules, links

    def _follow(self, link: Link) -> None:
        self.back()
        link.action()

    def draw(self, canvas: Canvas, ui: Widgets) -> None:
        services = self.services
        with Sheet(ui, _("Menu"), _WIDTH) as sheet:
            four_twos_switch(sheet, services, self._rules)
            for button in (
                *(
                    Button(link.id, link.label, partial(self._follow, link), key=link.key)
                    for link in self._links
                ),
                Button(
                    "settings",
                    _("Settings"),
                    lambda: services.nav.push(SettingsPanel(services, self._rules)),
                    key=pygame.K_s,
                ),
                Button(
                    "keys", _("Keys and mouse"), lambda: services.nav.push(KeysPage(services)), key=pygame.K_k
                ),
                Button(
                    "leave", _("Leave the table"), lambda: services.nav.leave(self._table), key=pygame.K_l
                ),
            ):
                sheet.space(gaps.MEDIUM)
                sheet.buttons([button], fill=True)
            sheet.footer(
                [Button("back", _("Back to the game"), self.back, "gold", pygame.K_RETURN)], fill=True
            )
