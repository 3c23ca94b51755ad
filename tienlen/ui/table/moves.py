"""The moves of this deal so far, trick by trick."""

import math
from collections.abc import Sequence
from itertools import groupby

import pygame

from tienlen.engine.play import Step
from tienlen.engine.view import View
from tienlen.ui.kit import gaps, styles, theme
from tienlen.ui.kit.canvas import Canvas
from tienlen.ui.kit.flow import Flow
from tienlen.ui.kit.sheet import Sheet
from tienlen.ui.kit.widgets import Widgets
from tienlen.ui.language import _
from tienlen.ui.scene import Panel
from tienlen.ui.services import Services
from tienlen.ui.table.tracker import tracker_switch
from tienlen.ui.words.plays import cards_text
from tienlen.ui.words.table import Names

MOVES_KEYS = (pygame.K_m, pygame.K_F2)  # they open the list, and close it
_WIDTH, _TRICK_LABEL, _WIDEST_NAME = 640, 74, 150


def _tricks(history: Sequence[Step]) -> list[list[Step]]:
    tricks: list[list[Step]] = []
    for step in history:
        if step.leads or not tricks:
            tricks.append([])
        tricks[-1].append(step)
    return tricks


class Moves(Panel):
    def __init__(self, services: Services, view: View, names: Names) -> None:
        super().__init__(services)
        self._names, self._tricks = names, _tricks(view.history)
        self.controls.scroll.offset = math.inf  # the latest moves matter most

    def event(self, event: pygame.Event) -> None:
        if event.type == pygame.KEYDOWN and event.key in MOVES_KEYS:
            self.back()
        else:
            super().event(event)

    def draw(self, canvas: Canvas, ui: Widgets) -> None:
        with Sheet(ui, _("Moves"), _WIDTH) as sheet:
            tracker_switch(sheet, self.services)
            sheet.pin()
            if not self._tricks:
                sheet.text(_("Nobody has played yet"), colour=theme.SOFT)
            for count, trick in enumerate(self._tricks, 1):
                with (
                    sheet.well(padding=gaps.SMALL) as well,
                    canvas.read_together(is_news=count == len(self._tricks)),
                ):
                    self._draw_trick(well, count, trick)
            sheet.footer([self.back_button()])

    def _draw_trick(self, flow: Flow, count: int, trick: list[Step]) -> None:
        canvas = flow.canvas
        widest = max(canvas.measure(name, styles.TAG) for name in self._names) / canvas.text_scale
        title, steps = flow.split(_TRICK_LABEL, None, gap=gaps.SMALL)
        title.text(_("Trick {count}").format(count=count), styles.CAPTION, theme.SOFT)
        for passes, group in groupby(trick, lambda step: step.play is None):
            if passes:
                names = ", ".join(self._names[step.seat] for step in group)
                steps.text(_("Passed: {names}").format(names=names), styles.CAPTION, theme.FADED)
                continue
            for step in group:
                assert step.play
                name, play = steps.split(min(widest + 2, _WIDEST_NAME), None)
                name.text(self._names[step.seat], styles.TAG)
                words = cards_text(step.play.in_sequence) + _chop_text(step)
                play.text(words, styles.NOTICE, theme.GOLD if step.chops else theme.TEXT)


def _chop_text(step: Step) -> str:
    return " · " + (_("Over-chop!") if step.over_chop else _("Chop!")) if step.chops else ""
