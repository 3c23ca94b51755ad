"""A screen that is set at a table: people sit beyond its rim, and the choices lie on the cloth."""

from abc import abstractmethod
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from pygame import FRect, Surface

from tienlen.ui import portraits
from tienlen.ui.art.table_edge import bare_table, cut_at_rim, rim_height, table_before
from tienlen.ui.kit import gaps, styles, theme
from tienlen.ui.kit.buttons import Entry, button_height
from tienlen.ui.kit.canvas import Canvas, centred
from tienlen.ui.kit.flow import Flow
from tienlen.ui.kit.sheet import MARGIN, scrolling
from tienlen.ui.kit.widgets import Widgets
from tienlen.ui.scene import Scene
from tienlen.ui.scenery import own_place

PLATE: theme.Colour = (6, 16, 16, 215)  # behind words that lie on the cloth or the scenery
_SHOWN = 0.9  # the share of a bust that is above the rim
_LEAST_SCENERY = 150


class Tableside(Scene):
    def cloth_height(self, canvas: Canvas) -> float:
        """How much of the window the table takes, in points. The people get the rest."""
        return 420 + 300 * (canvas.text_scale - 1)

    def rim(self, canvas: Canvas) -> float:
        return max(_LEAST_SCENERY, min(canvas.rect.h - self.cloth_height(canvas), canvas.rect.h / 2))

    def backdrop(self, canvas: Canvas) -> Surface:
        settings, top = self.services.settings, canvas.px(self.rim(canvas))
        return self.services.scenery.picture(
            canvas, table_before, bare_table, own_place(settings), canvas.pixels, top, settings.felt
        )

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
        canvas.box(plate, PLATE, height / 2)
        canvas.text(title, plate.center, styles.TITLE, theme.GOLD, "centre")
        canvas.describe(title, plate, is_news=False)
        return plate

    def seat(
        self, canvas: Canvas, id: str, x: float, height: float, look: portraits.Expression = "calm"
    ) -> FRect:
        """Draw a person behind the rim, turned toward the middle. Returns the part that shows."""
        top = self.rim(canvas)
        foot = rim_height(canvas.rect.w, top, x)
        rect = centred(x, foot - height * _SHOWN / 2, height * portraits.BUST_ASPECT, height * _SHOWN)
        corner, tall = (canvas.px(rect.x), canvas.px(rect.y)), canvas.px(height)

        def draw() -> Surface:
            bust = portraits.bust(id, look, tall, mirrored=x > canvas.rect.centerx + 1)
            return cut_at_rim(bust, corner, canvas.pixels[0], canvas.px(top))

        canvas.add((canvas.cached(("seated", id, look, tall, corner), draw), corner))
        return rect

    def name_plate(self, canvas: Canvas, name: str, person: FRect, is_lit: bool = False) -> FRect:
        """Write a name on the rim in front of a seated person."""
        width = min(canvas.measure(name, styles.STRONG) + 2 * gaps.LARGE, max(person.w, canvas.grown(110)))
        plate = centred(person.centerx, person.bottom + gaps.TIGHT, width, canvas.line_height() + gaps.MEDIUM)
        canvas.box(plate, theme.PLATE, plate.h / 2, theme.GOLD if is_lit else theme.TRIM)
        ink = theme.GOLD_LIT if is_lit else theme.TEXT
        canvas.text(name, plate.center, styles.STRONG, ink, "centre", width - gaps.MEDIUM)
        return plate

    @contextmanager
    def cloth(
        self, ui: Widgets, width: float, left: Sequence[Entry], right: Sequence[Entry], below_rim: float = 52
    ) -> Iterator[Flow]:
        """A flow on the cloth, which scrolls if it must, with a row of buttons under it."""
        canvas = ui.canvas
        width = min(canvas.grown(width), canvas.rect.w - 2 * MARGIN - 2 * gaps.SMALL)
        x, top = canvas.rect.centerx - width / 2, self.rim(canvas) + below_rim
        foot = canvas.rect.h - gaps.LARGE - button_height(canvas)
        window = FRect(x - 6, top, width + 6 + MARGIN, foot - gaps.SMALL - top)
        with scrolling(ui, window) as flow:
            yield flow
        Flow(ui, x, foot, width).buttons(left, right)
