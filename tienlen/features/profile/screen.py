"""The player picks a face and a name. Each is saved as it is changed."""

from functools import partial

import pygame
from pygame import FRect

from tienlen.storage.settings import NAME_LENGTH, Face, clean_name
from tienlen.ui.kit import gaps, theme
from tienlen.ui.kit.buttons import Button
from tienlen.ui.kit.canvas import Canvas, centred
from tienlen.ui.kit.controls import Control, ControlState, Role
from tienlen.ui.kit.flow import cells
from tienlen.ui.kit.text_field import TextField
from tienlen.ui.kit.widgets import Widgets
from tienlen.ui.language import _
from tienlen.ui.portraits import PLAYER_FACES, draw_portrait
from tienlen.ui.services import Services
from tienlen.ui.tableside import Tableside
from tienlen.ui.words.table import seat_names

_FACE, _WIDTH = 104, 1000


def face_descriptions() -> dict[Face, str]:
    return {
        "p1": _("A young person in a yellow hoodie"),
        "p2": _("A young woman with a chestnut bob"),
        "p3": _("A young man in a blue cap"),
        "p4": _("A woman with a bun and a green headscarf"),
        "p5": _("A middle-aged man with a small beard"),
        "p6": _("A teenage girl with a ponytail"),
        "p7": _("An elderly woman with glasses and a velvet headwrap"),
        "p8": _("A bald elderly man with glasses"),
    }


class Profile(Tableside):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._name = TextField(
            services.settings.name, NAME_LENGTH, lambda text: services.prefs.change(name=clean_name(text))
        )

    def cloth_height(self, canvas: Canvas) -> float:
        return 384 + 100 * (canvas.text_scale - 1)

    def _finish_typing(self) -> None:
        self.controls.focus = None

    def draw_table(self, canvas: Canvas, ui: Widgets) -> None:
        settings, change = self.services.settings, self.services.prefs.change
        self.write_title(canvas, _("Your face and name"))
        person = self.seat(canvas, settings.face, canvas.rect.centerx, self.rim(canvas), "pleased")
        with canvas.unread():
            self.name_plate(canvas, seat_names((), settings)[0], person.inflate(canvas.rect.w, 0), True)
        with self.cloth(
            ui, [], [Button("back", _("Done"), self.back, "gold", pygame.K_RETURN)], _WIDTH
        ) as flow:
            row = cells(ui, flow.space(_FACE + gaps.MEDIUM), *[None] * len(PLAYER_FACES), gap=0)
            for face, cell in zip(PLAYER_FACES, row, strict=True):
                self._draw_face(ui, face, centred(*cell.center, _FACE, _FACE))
            flow.space(gaps.LARGE)
            with flow.well() as well:
                name, telex = well.split(None, None, gap=gaps.HUGE)
                self._name.types_telex = settings.telex
                name.space(gaps.SMALL)
                name.text_box("name", _("Your name"), self._name, _("You"), self._finish_typing)
                note = _("Nguyeenx gives Nguyễn, with no input method.")
                telex.switch(
                    "telex", _("Type it in Telex"), settings.telex, lambda on: change(telex=on), note
                )

    def _draw_face(self, ui: Widgets, face: Face, rect: FRect) -> None:
        is_chosen = face == self.services.settings.face
        pick, state = partial(self.services.prefs.change, face=face), ControlState(checked=is_chosen)
        if is_chosen:
            ui.canvas.disc(rect.center, rect.w + gaps.MEDIUM, theme.GOLD)
        is_lit = is_chosen or self.controls.hovered == face
        draw_portrait(ui.canvas, face, rect.center, rect.w, "pleased" if is_lit else "calm", theme.INK)
        ui.register(
            Control(face, rect, Role.RADIO_BUTTON, face_descriptions()[face], state, pick), rect.w / 2
        )


def open_profile(services: Services) -> None:
    services.nav.push(Profile(services))
