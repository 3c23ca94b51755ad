"""A frame as a list of pictures. Only the parts that changed are painted again.

Scenes draw in *points*: the canvas is always at least 1280 by 720 of them, whatever its pixels.
Text sizes are given as at a text scale of 1, and the canvas enlarges them.
"""

import math
from collections import Counter
from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from typing import Any, Literal, NamedTuple, TypeVar

from pygame import FRect, Rect, Surface

from tienlen.ui.kit import fonts, shapes, styles, theme
from tienlen.ui.kit.cache import SurfaceCache
from tienlen.ui.kit.styles import TextStyle
from tienlen.ui.kit.theme import Colour
from tienlen.ui.kit.transcript import Transcript

T = TypeVar("T")
Point = tuple[float, float]
Align = Literal["left", "centre", "right"]
Placed = tuple[Surface, tuple[int, int]]
DESIGN_SIZE = (1280, 720)
LINE_SPACING = 1.4
_HEADING = 20  # text over this size is readable already, and grows only as much as this does
_BAND = 32  # points
_SLICE = 50_000  # pixels


class Label(NamedTuple):
    """A piece of text as it was drawn."""

    text: str
    rect: FRect
    colour: Colour
    is_cut: bool
    picture: Surface
    pixels: int  # the size of its letters
    clip: FRect | None = None  # the window that it scrolls in


class Drawing(NamedTuple):
    placed: list[Placed]
    labels: list[Label]


def centred(x: float, y: float, width: float, height: float) -> FRect:
    return FRect(x - width / 2, y - height / 2, width, height)


class Canvas:
    def __init__(self, size: tuple[int, int], text_scale: float = 1) -> None:
        self.pixels, self.text_scale = size, text_scale
        self.scale = min(size[0] / DESIGN_SIZE[0], size[1] / DESIGN_SIZE[1])
        self.rect = FRect(0, 0, size[0] / self.scale, size[1] / self.scale)
        self.labels: list[Label] = []
        self.transcript: Transcript | None = None  # while drawing for a screen reader
        self.headroom = 0.0  # along the top, which sheets leave to a notice
        self._cache = SurfaceCache(size[0] * size[1] * 3 // 4)
        self._text_sizes: dict[TextStyle, tuple[float, int]] = {}
        self._placed: list[Placed] = []
        self._painted: list[Placed] = []
        self.repainted = 0  # pixels, last time
        # Most of a frame repeats the last one, so each frame's text and boxes are kept for the next.
        self._now: dict[Hashable, Any] = {}
        self._before: dict[Hashable, Any] = {}

    def begin(self) -> None:
        self._placed, self.labels = [], []
        self._before, self._now = self._now, {}

    def describe(self, text: str, rect: FRect, is_news: bool = True) -> None:
        """Give a screen reader `text` in place of the words drawn in `rect`. Empty text hides them.

        With `is_news` it is announced as it appears. Otherwise it is read when the player reaches it.
        """
        if self.transcript:
            self.transcript.describe(text, rect, is_news)

    def read_together(self, opening: str = "", is_news: bool = True) -> AbstractContextManager[None]:
        """A screen reader gets all the words that are written in this block as one piece."""
        return self.transcript.joining(opening, is_news) if self.transcript else nullcontext()

    @contextmanager
    def unread(self) -> Iterator[None]:
        """A screen reader gets none of the words that are written in this block."""
        transcript, self.transcript = self.transcript, None
        try:
            yield
        finally:
            self.transcript = transcript

    def px(self, points: float) -> int:
        return round(points * self.scale)

    def grown(self, points: float) -> float:
        """A length that holds text, at the text scale."""
        return points * self.text_scale

    def text_size(self, style: TextStyle = styles.CAPTION) -> float:
        """How large text in this style is really drawn, in points."""
        return (self._text_sizes.get(style) or self._learn_size(style))[0]

    def _text_pixels(self, style: TextStyle) -> int:
        return (self._text_sizes.get(style) or self._learn_size(style))[1]

    def _learn_size(self, style: TextStyle) -> tuple[float, int]:
        size = max(style.size, styles.SMALLEST)
        size += min(size, _HEADING) * (self.text_scale - 1)
        return self._text_sizes.setdefault(style, (size, self.px(size)))

    def line_height(self, style: TextStyle = styles.CAPTION) -> float:
        return self.text_size(style) * LINE_SPACING

    def cached(self, key: Hashable, draw: Callable[[], Surface]) -> Surface:
        return self._cache.get(key, draw)

    def picture(self, painter: Callable[..., Surface], *arguments: Hashable) -> Surface:
        """`painter(*arguments)`, from the cache. `Scenery.small_picture` can draw it ahead of time."""
        return self._cache.get((painter, arguments), lambda: painter(*arguments))

    def has_cached(self, key: Hashable) -> bool:
        return key in self._cache

    def _again(self, make: Callable[..., T], *arguments: Hashable) -> T:
        key = make.__name__, arguments
        made: T = self._before.get(key) or make(*arguments)
        self._now[key] = made
        return made

    def add(self, placed: Placed) -> None:
        self._placed.append(placed)

    def mark(self) -> tuple[int, int]:
        return len(self._placed), len(self.labels)

    def lift(self, mark: tuple[int, int]) -> Drawing:
        """Remove and return what was drawn since the mark, so that something can be drawn under it."""
        drawing = Drawing(self._placed[mark[0] :], self.labels[mark[1] :])
        del self._placed[mark[0] :], self.labels[mark[1] :]
        return drawing

    def put(self, drawing: Drawing, down: float = 0, clip: FRect | None = None) -> None:
        """Puts a drawing back, lower down. Nothing shows above or below `clip`."""
        shift = self.px(down)
        top, bottom = (self.px(clip.top), self.px(clip.bottom)) if clip else (-math.inf, math.inf)
        for surface, (x, y) in drawing.placed:
            y += shift
            if top <= y and y + surface.height <= bottom:
                self._placed.append((surface, (x, y)))
            elif (start := max(top, y)) < (end := min(bottom, y + surface.height)):
                # The same strip must be the same object in the next frame, or it is painted again.
                self._placed.append((self._again(_strip, surface, start - y, end - start), (x, int(start))))
        self.labels += [
            Label(text, rect.move(0, down), colour, is_cut, picture, pixels, clip)
            for text, rect, colour, is_cut, picture, pixels, _clip in drawing.labels
        ]

    def centred_on(self, surface: Surface, centre: Point) -> Placed:
        return surface, (self.px(centre[0]) - surface.width // 2, self.px(centre[1]) - surface.height // 2)

    def image(self, surface: Surface, centre: Point) -> None:
        self.add(self.centred_on(surface, centre))

    def backdrop(self, picture: Surface) -> None:
        self._placed.append((picture, (0, 0)))

    def drop_backdrop(self) -> None:
        """Forget the last frame, so that its window-sized picture can be freed."""
        self._painted = []

    def shade(self, darkens: bool = True) -> None:
        """Put all that has been drawn into the background, for a dialog to go over it."""
        self.labels = []
        if not darkens:
            return
        size = self.pixels[0], 100
        strip = self.cached("shade", lambda: shapes.rounded_box(size, 0, theme.SHADE, None, 0))
        self._placed += [(strip, (0, y)) for y in range(0, self.pixels[1], strip.height)]

    def box(
        self, rect: FRect, fill: Colour, radius: float = 0, border: Colour | None = None, line: float = 1
    ) -> None:
        self._placed += self._again(self._box, tuple(rect), fill, radius, border, line)

    def _box(
        self, rect: Sequence[float], fill: Colour, radius: float, border: Colour | None, line: float
    ) -> list[Placed]:
        left, top = self.px(rect[0]), self.px(rect[1])
        width, height = max(1, self.px(rect[0] + rect[2]) - left), max(1, self.px(rect[1] + rect[3]) - top)
        # A tall box is a short one with its middle repeated, since a whole panel would take megabytes.
        band = max(self.px(_BAND), self.px(radius), self.px(line))
        style = (width, min(height, 3 * band)), self.px(radius), fill, border, max(1, self.px(line))
        box = self.cached(style, lambda: shapes.rounded_box(*style))
        if box.height == height:
            return [(box, (left, top))]
        foot = height - band
        middle = [(_strip(box, band, min(band, foot - y)), (left, top + y)) for y in range(band, foot, band)]
        return [
            (_strip(box, 0, band), (left, top)),
            *middle,
            (_strip(box, 2 * band, band), (left, top + foot)),
        ]

    def disc(
        self, centre: Point, diameter: float, fill: Colour, border: Colour | None = None, line: float = 1
    ) -> None:
        self.add(self._again(self._disc, centre, diameter, fill, border, line))

    def _disc(
        self, centre: Point, diameter: float, fill: Colour, border: Colour | None, line: float
    ) -> Placed:
        side = max(2, self.px(diameter))
        style = side, fill, border, max(1, self.px(line))
        return self.centred_on(self.cached(style, lambda: shapes.disc(*style)), centre)

    def line(self, points: Sequence[Point], colour: Colour, width: float = 2) -> None:
        left, top = (self.px(min(point[axis] for point in points) - width) for axis in (0, 1))
        right, bottom = (self.px(max(point[axis] for point in points) + width) for axis in (0, 1))
        path = tuple((round(x * self.scale - left, 1), round(y * self.scale - top, 1)) for x, y in points)
        style = (right - left + 1, bottom - top + 1), path, colour, width * self.scale
        self._placed.append((self.cached(style, lambda: shapes.polyline(*style)), (left, top)))

    def measure(self, text: str, style: TextStyle = styles.CAPTION) -> float:
        return fonts.text_width(text, self._text_pixels(style), style.weight) / self.scale

    def text(
        self,
        text: str,
        at: Point,
        style: TextStyle = styles.BODY,
        colour: Colour = theme.TEXT,
        align: Align = "left",
        width: float | None = None,
    ) -> FRect:
        """One line, with its capitals centred on the height of `at`, and no wider than `width`."""
        if not text:
            return FRect(at, (0, 0))
        rect = self._write(text, at, style, colour, align, width)
        if self.transcript:
            self.transcript.write(text, rect)
        return rect

    def _write(self, *arguments: Hashable) -> FRect:
        placed, label = self._again(self._text, *arguments)
        self._placed.append(placed)
        self.labels.append(label)
        return label.rect

    def _text(
        self,
        text: str,
        at: Point,
        style: TextStyle,
        colour: Colour,
        align: Align,
        width: float | None,
    ) -> tuple[Placed, Label]:
        size, weight = self.text_size(style), style.weight
        shown, pixels = text, self._text_pixels(style)
        if width is not None:
            shown, pixels = fonts.fitted(
                text, self.px(width) + 1, pixels, self._text_pixels(styles.CAPTION), weight
            )
        key = shown, pixels, weight, colour
        line = self.cached(key, lambda: fonts.render_line(*key))
        left = self.px(at[0]) - {"left": 0, "centre": line.width // 2, "right": line.width}[align]
        top = self.px(at[1]) + round(pixels * fonts.CAP_HEIGHT / 2) - round(pixels * fonts.BASELINE)
        rect = FRect(left / self.scale, at[1] - size * 0.55, line.width / self.scale, size * 1.1)
        return (line, (left, top)), Label(text, rect, colour, shown != text, line, pixels)

    def lines(self, text: str, width: float, style: TextStyle) -> tuple[str, ...]:
        return fonts.wrapped(text, self.px(width), self._text_pixels(style), style.weight) if text else ()

    def paragraph(
        self,
        text: str,
        corner: Point,
        width: float,
        style: TextStyle = styles.BODY,
        colour: Colour = theme.TEXT,
        align: Align = "left",
    ) -> float:
        """Wrapped text from its top left corner. Returns where it ends."""
        x, y = corner[0] + {"left": 0, "centre": width / 2, "right": width}[align], corner[1]
        height, lines = self.line_height(style), self.lines(text, width, style)
        if self.transcript and lines:
            self.transcript.write(text, FRect(corner, (width, height * len(lines))))
        for line in lines:
            if line:
                self._write(line, (x, y + height / 2), style, colour, align, width)
            y += height
        return y

    def paragraph_height(self, text: str, width: float, style: TextStyle = styles.BODY) -> float:
        return len(self.lines(text, width, style)) * self.line_height(style)

    def paint(self, target: Surface, everything: bool = False) -> list[Rect]:
        """Bring the target up to date. Returns the parts of it that changed."""
        patches = [target.get_rect()] if everything else self._changed_patches()
        rects = [Rect(corner, surface.size) for surface, corner in self._placed] if patches else []
        for patch in patches:
            layers = [self._placed[at] for at in patch.collidelistall(rects)]
            for part in _slices(patch):
                target.set_clip(part)
                target.fblits(layers)
        target.set_clip(None)
        self._painted, self.repainted = self._placed, sum(map(_area, patches))
        return patches

    def _changed_patches(self) -> list[Rect]:
        if self._placed == self._painted:
            return []
        # Counted, because the same picture can lie twice in one spot.
        changed = {item for item, _ in Counter(self._placed).items() ^ Counter(self._painted).items()}
        kept_now = [item for item in self._placed if item not in changed]
        kept_before = [item for item in self._painted if item not in changed]
        changed.update(new for new, old in zip(kept_now, kept_before, strict=True) if new != old)
        patches: list[Rect] = []
        for patch in sorted(
            (Rect(corner, surface.size) for surface, corner in changed), key=_area, reverse=True
        ):
            # Two patches are joined only where painting both would cover more than their union.
            for other in patch.collideobjectsall(patches):
                if _area(patch.union(other)) <= _area(patch) + _area(other):
                    patch.union_ip(other)
                    patches.remove(other)
            patches.append(patch)
        whole = patches[0].unionall(patches) if patches else Rect()
        return [whole] if _area(whole) < sum(map(_area, patches)) else patches


def _slices(patch: Rect) -> list[Rect]:
    """Cut a patch into strips that stay in the processor's cache while the layers are painted."""
    rows = max(1, _SLICE // max(1, patch.w))
    return [patch.clip(patch.x, top, patch.w, rows) for top in range(patch.top, patch.bottom, rows)]


def _strip(surface: Surface, top: int, height: int) -> Surface:
    return surface.subsurface(0, top, surface.width, height)


def _area(rect: Rect) -> int:
    return rect.w * rect.h
