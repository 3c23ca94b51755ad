"""A table with its ways to the screens that every deal has."""

import pygame

from tienlen.features.rules.how_to_play import HowToPlay
from tienlen.features.settings.menu import Menu
from tienlen.ui.language import _
from tienlen.ui.table.bars import Link
from tienlen.ui.table.moves import MOVES_KEYS, Moves
from tienlen.ui.table.scene import Table


class LinkedTable(Table):
    def links(self) -> list[Link]:
        app, session = self.app, self.session
        return [
            Link(
                "moves",
                _("Moves"),
                lambda: app.push(Moves(app, session.view, self.names)),
                MOVES_KEYS,
            ),
            Link("rules", _("Rules"), lambda: app.push(HowToPlay(app, session.deal.rules)), pygame.K_F1),
            Link("menu", _("Menu"), lambda: app.push(Menu(app, self, session.deal.rules)), pygame.K_ESCAPE),
        ]
