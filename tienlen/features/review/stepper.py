"""The foot of Review: one stepper for the whole deal, and the buttons beside it."""

from collections.abc import Mapping, Sequence
from functools import partial

import pygame
from pygame import Event, FRect

from tienlen.coach.verdicts import Verdict
from tienlen.features.review.verdicts import draw_verdict, verdict_width
from tienlen.player import PLAYER
from tienlen.ui.kit import gaps, theme
from tienlen.ui.kit.buttons import Button, button_height
from tienlen.ui.kit.canvas import centred
from tienlen.ui.kit.controls import Control, ControlState, Role
from tienlen.ui.kit.widgets import Widgets
from tienlen.ui.language import _
from tienlen.ui.table.layout import Layout
from tienlen.ui.words.coach import verdict_names

_GOLD_WIDTH, _PLAIN_WIDTH = 200, 104  # the least, so that the track keeps still when a label changes


class Stepper:
    """`pages` are what it steps through, in rising order, and `at` is the one on show."""

    def __init__(self, pages: Sequence[int]) -> None:
        self.pages, self.at = pages, pages[0]

    def go_to(self, at: int) -> None:
        self.at = at

    def step(self, way: int) -> None:
        self.at = self.pages[max(0, min(len(self.pages) - 1, self.pages.index(self.at) + way))]

    def handle(self, event: Event) -> bool:
        """Returns whether the event was for it."""
        if event.type == pygame.MOUSEWHEEL and event.y:
            self.step(-1 if event.y > 0 else 1)
        elif event.type == pygame.KEYDOWN and event.key in (pygame.K_HOME, pygame.K_END):
            self.at = self.pages[0 if event.key == pygame.K_HOME else -1]
        else:
            return False
        return True

    def draw(
        self, ui: Widgets, layout: Layout, buttons: Sequence[Button], marks: Mapping[int, Verdict]
    ) -> None:
        canvas, y, height = ui.canvas, layout.foot.centery, button_height(ui.canvas)
        least = [_GOLD_WIDTH if each.style == "gold" else _PLAIN_WIDTH for each in buttons]
        widths = [
            max(width, each.width(canvas) + gaps.HAIR) for width, each in zip(least, buttons, strict=True)
        ]
        left = layout.plates[PLAYER].right + gaps.SMALL
        x = layout.content.right - sum(widths) - gaps.MEDIUM * (len(widths) - 1)
        bar = FRect(left, y - height / 2, x - gaps.WIDE - left, height)
        canvas.box(bar, theme.PLATE, gaps.CORNER)
        for id, name, way, key, end in (
            ("earlier", _("Previous move"), -1, pygame.K_LEFT, self.pages[0]),
            ("later", _("Next move"), 1, pygame.K_RIGHT, self.pages[-1]),
        ):
            arrow = Button(id, name, partial(self.step, way), key=key, enabled=self.at != end, arrow=way)
            ui.button(arrow, centred(bar.centerx + way * (bar.w - height) / 2, y, height, height))
        self._draw_track(ui, bar.inflate(-2 * (height + gaps.WIDE), 0), marks)
        for button, width in zip(buttons, widths, strict=True):
            ui.button(button, FRect(x, bar.y, width, height))
            x += width + gaps.MEDIUM

    def _draw_track(self, ui: Widgets, track: FRect, marks: Mapping[int, Verdict]) -> None:
        canvas, pages, y = ui.canvas, self.pages, track.centery
        pitch, mark = track.w / max(1, len(pages) - 1), verdict_width(ui.canvas)
        xs = {page: track.x + at * pitch for at, page in enumerate(pages)}
        canvas.box(centred(track.centerx, y, track.w, gaps.TIGHT), theme.LINE, gaps.HAIR)
        for page in sorted(marks, key=lambda each: each == self.at):
            if page == self.at:
                canvas.disc((xs[page], y), mark + gaps.MEDIUM, theme.TEXT)
            canvas.disc((xs[page], y), mark + gaps.TIGHT, theme.PLATE)
            draw_verdict(canvas, marks[page], (xs[page], y), mark)
        if self.at not in marks:
            canvas.disc((xs[self.at], y), mark * 0.8, theme.TEXT, theme.PLATE)
        if ui.controls.is_read:  # a screen reader has the arrows, and would not want a list of every move
            return
        ui.controls.add(Control("track", track, Role.LIST, _("Moves"), ControlState(), None))
        for count, page in enumerate(pages, 1):
            name = verdict_names()[marks[page]] if page in marks else _("Move {count}").format(count=count)
            spot, state = centred(xs[page], y, pitch, track.h), ControlState(checked=page == self.at)
            distance, nearest = min(((abs(xs[each] - xs[page]), each) for each in marks), default=(0, page))
            goal = nearest if distance <= mark / 2 else page  # a mark is wider than a move
            action = partial(self.go_to, goal)
            ui.controls.add(
                Control(f"page{page}", spot, Role.LIST_ITEM, name, state, action, part_of="track")
            )
