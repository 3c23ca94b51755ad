"""A screen that is set at a table: people sit beyond its rim, and the choices lie on the cloth."""

from abc import abstractmethod
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

import pygame
from pygame import FRect, Surface

from tienlen.ui import portraits
from tienlen.ui.art import palette, svg
from tienlen.ui.art.table import Oval, cut_at_rim
from tienlen.ui.kit import gaps, styles, theme
from tienlen.ui.kit.buttons import Button, Entry, arrange
from tienlen.ui.kit.canvas import Canvas, centred
from tienlen.ui.kit.flow import Flow
from tienlen.ui.kit.marks import chevron
from tienlen.ui.kit.sheet import MARGIN, scrolling
from tienlen.ui.kit.widgets import Widgets
from tienlen.ui.language import _
from tienlen.ui.scene import Scene
from tienlen.ui.table.display import table_backdrop

_SHOWN = 0.9  # the share of a bust that is above the rim
_TABLE_DEPTH, _RIM, _BELOW_RIM = 330, 17, 70
_LEAST_SCENERY, _ELBOW_ROOM, _WIDEST_NAME = 150, 290, 170
_WIDTH, _BUBBLE_WIDTH, _TALLEST_SPEAKER = 1160, 700, 340
_INDENT = 6  # of a scrolling flow in its window


class Tableside(Scene):
    place: str | None = None  # where the table stands, if not where the player's own does

    def cloth_height(self, canvas: Canvas) -> float:
        """How much of the window the table takes, in points. The people get the rest."""
        return 420 + 300 * (canvas.text_scale - 1)

    def rim(self, canvas: Canvas) -> float:
        return max(_LEAST_SCENERY, min(canvas.rect.h - self.cloth_height(canvas), canvas.rect.h / 2))

    def _oval(self, canvas: Canvas) -> Oval:
        return Oval(canvas.rect.centerx, self.rim(canvas), canvas.rect.w * 0.9, _TABLE_DEPTH, _RIM)

    def backdrop(self, canvas: Canvas) -> Surface:
        return table_backdrop(self.services, canvas, self.place, self._oval(canvas))

    def draw(self, canvas: Canvas, ui: Widgets) -> None:
        if self.is_on_top:  # a sheet looks calmer over the bare table
            self.draw_table(canvas, ui)

    @abstractmethod
    def draw_table(self, canvas: Canvas, ui: Widgets) -> None:
        """Draw the people and the choices."""

    def write_title(self, canvas: Canvas, title: str) -> FRect:
        self.controls.title = title
        height = canvas.line_height(styles.TITLE) + gaps.SMALL
        plate = FRect(gaps.LARGE, gaps.MEDIUM, canvas.measure(title, styles.TITLE) + 2 * gaps.WIDE, height)
        canvas.box(plate, theme.GLASS, height / 2)
        canvas.text(title, plate.center, styles.TITLE, theme.GOLD, "centre")
        canvas.describe(title, plate, is_news=False)
        return plate

    def seat(
        self, canvas: Canvas, id: str, x: float, height: float, look: portraits.Expression = "calm"
    ) -> FRect:
        """Draw a person behind the rim, turned toward the middle. Returns the part that shows."""
        oval = self._oval(canvas)
        foot = oval.y_at(x)
        rect = centred(x, foot - height * _SHOWN / 2, height * portraits.BUST_ASPECT, height * _SHOWN)
        corner, tall = (canvas.px(rect.x), canvas.px(rect.y)), canvas.px(height)

        def draw() -> Surface:
            bust = portraits.bust(id, look, tall, mirrored=x > canvas.rect.centerx + 1)
            return cut_at_rim(bust, corner, oval.scaled(canvas.scale))

        canvas.add((canvas.cached(("seated", id, look, tall, corner), draw), corner))
        return rect

    def name_plate(
        self, canvas: Canvas, name: str, person: FRect, is_lit: bool = False, opens: bool = False
    ) -> FRect:
        """Write a name on the rim in front of a seated person. `opens` adds an arrow."""
        arrow = canvas.grown(gaps.MEDIUM) * opens
        width = min(canvas.measure(name, styles.STRONG) + arrow + gaps.WIDE, max(person.w, _WIDEST_NAME))
        plate = centred(person.centerx, person.bottom + gaps.TIGHT, width, canvas.line_height() + gaps.MEDIUM)
        canvas.box(plate, theme.PLATE, plate.h / 2, theme.GOLD if is_lit else theme.TRIM)
        ink, middle = theme.GOLD_LIT if is_lit else theme.TEXT, (plate.centerx - arrow / 2, plate.centery)
        canvas.text(name, middle, styles.STRONG, ink, "centre", width - gaps.MEDIUM - arrow)
        if opens:
            chevron(canvas, (plate.right - arrow / 2 - gaps.SMALL, plate.centery), 1, theme.GOLD)
        return plate

    def places(self, canvas: Canvas, count: int, below: float) -> list[tuple[float, float]]:
        """Where so many people sit, left to right: each one's middle and height. A crowd keeps `below`."""
        step = min(_ELBOW_ROOM, (canvas.rect.w - 2 * gaps.LARGE) / count)
        height = min(
            self.rim(canvas) - (below if count > 3 else 0), (step - gaps.TIGHT) / portraits.BUST_ASPECT
        )
        return [(canvas.rect.centerx + (at - (count - 1) / 2) * step, height) for at in range(count)]

    @contextmanager
    def speech(self, ui: Widgets, id: str, look: portraits.Expression) -> Iterator[Flow]:
        """Seat someone at the left, with a light bubble that grows around what is written in it."""
        canvas, rim = ui.canvas, self.rim(ui.canvas)
        width = min(canvas.grown(_WIDTH), canvas.rect.w - 2 * gaps.WIDE)
        left, height = canvas.rect.centerx - width / 2, min(rim + gaps.WIDE, _TALLEST_SPEAKER)
        person = self.seat(canvas, id, left + height * portraits.BUST_ASPECT / 2, height, look)
        x, mark = person.right + gaps.LARGE, ui.mark()
        words = Flow(ui, x + gaps.WIDE, 0, min(canvas.grown(_BUBBLE_WIDTH), left + width - x - 2 * gaps.WIDE))
        labels = len(canvas.labels)
        yield words
        right = max(label.rect.right for label in canvas.labels[labels:])
        content, bubble = ui.lift(mark), FRect(x, 0, right + gaps.WIDE - x, words.y + 2 * gaps.MEDIUM)
        bubble.centery = max(bubble.h / 2 + gaps.SMALL, min(person.centery, rim - bubble.h / 2))
        side = canvas.px(gaps.WIDE)
        tail = f'<path d="M0 {side * 0.7}L{side} 0V{side}Z" {svg.filled(palette.IVORY)}/>'
        canvas.image(
            canvas.cached(("tail", side), lambda: svg.render(tail, (side, side))),
            (x - gaps.SMALL, bubble.centery),
        )
        canvas.box(bubble, palette.IVORY, gaps.SHEET_CORNER)
        ui.put(content, bubble.y + gaps.MEDIUM)

    def back_button(self) -> Button:
        return Button("back", _("Back"), self.back, key=pygame.K_ESCAPE)

    @contextmanager
    def cloth(
        self, ui: Widgets, left: Sequence[Entry], right: Sequence[Entry], width: float = _WIDTH
    ) -> Iterator[Flow]:
        """A flow on the cloth, which scrolls if it must, with a row of buttons under it."""
        canvas = ui.canvas
        width = min(canvas.grown(width), canvas.rect.w - 2 * MARGIN - 2 * gaps.SMALL)
        x, top = canvas.rect.centerx - width / 2, self.rim(canvas) + _BELOW_RIM
        foot = canvas.rect.h - gaps.LARGE - arrange(canvas, width, left, right)[-1][1].bottom
        window = FRect(x - _INDENT, top, width + _INDENT + MARGIN, foot - gaps.SMALL - top)
        with scrolling(ui, window) as flow:
            yield flow
        Flow(ui, x, foot, width).buttons(left, right)
