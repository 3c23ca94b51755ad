"""A frame as a list of pictures to place. Only the parts that changed are painted again.

Scenes draw in *points*: the canvas is always at least 1280 by 800 of them, whatever its pixels.
"""

from collections import Counter
from collections.abc import Callable, Hashable, Sequence
from typing import Any, Literal, NamedTuple, TypeVar

from pygame import FRect, Rect, Surface

from tienlen.ui.kit import fonts, shapes, theme
from tienlen.ui.kit.cache import SurfaceCache
from tienlen.ui.kit.fonts import Weight
from tienlen.ui.kit.theme import Colour

T = TypeVar("T")
Point = tuple[float, float]
Align = Literal["left", "centre", "right"]
Placed = tuple[Surface, tuple[int, int]]
DESIGN_SIZE = (1280, 800)
LINE_SPACING = 1.42


class Label(NamedTuple):
    """A piece of text as it was drawn."""

    text: str
    rect: FRect
    colour: Colour
    is_cut: bool
    picture: Surface


def centred(x: float, y: float, width: float, height: float) -> FRect:
    return FRect(x - width / 2, y - height / 2, width, height)


class Canvas:
    def __init__(self, size: tuple[int, int]) -> None:
        self.pixels = size
        self.scale = min(size[0] / DESIGN_SIZE[0], size[1] / DESIGN_SIZE[1])
        self.rect = FRect(0, 0, size[0] / self.scale, size[1] / self.scale)
        self.labels: list[Label] = []
        self._cache = SurfaceCache(2 * size[0] * size[1])
        self._placed: list[Placed] = []
        self._painted: list[Placed] = []
        # Most of a frame repeats the last one, so each frame's text and boxes are kept for the next.
        self._now: dict[Hashable, Any] = {}
        self._before: dict[Hashable, Any] = {}

    def begin(self) -> None:
        self._placed, self.labels = [], []
        self._before, self._now = self._now, {}

    def px(self, points: float) -> int:
        return round(points * self.scale)

    def cached(self, key: Hashable, draw: Callable[[], Surface]) -> Surface:
        return self._cache.get(key, draw)

    def _again(self, make: Callable[..., T], *arguments: Hashable) -> T:
        key = make.__name__, arguments
        made: T = self._before.get(key) or make(*arguments)
        self._now[key] = made
        return made

    def place(self, placed: Placed) -> None:
        self._placed.append(placed)

    def centred_on(self, surface: Surface, centre: Point) -> Placed:
        return surface, (self.px(centre[0]) - surface.width // 2, self.px(centre[1]) - surface.height // 2)

    def image(self, surface: Surface, centre: Point) -> None:
        self.place(self.centred_on(surface, centre))

    def backdrop(self, surface: Surface) -> None:
        self._placed.append((surface, (0, 0)))

    def shade(self) -> None:
        """Darken all that has been drawn, for a dialog to go over it."""
        self.labels = []
        size = self.pixels[0], 100
        strip = self.cached("shade", lambda: shapes.rounded_box(size, 0, theme.SHADE, None, 0))
        self._placed += [(strip, (0, y)) for y in range(0, self.pixels[1], strip.height)]

    def box(
        self, rect: FRect, fill: Colour, radius: float = 0, border: Colour | None = None, line: float = 1
    ) -> None:
        self.place(self._again(self._box, tuple(rect), fill, radius, border, line))

    def _box(
        self, rect: Sequence[float], fill: Colour, radius: float, border: Colour | None, line: float
    ) -> Placed:
        left, top = self.px(rect[0]), self.px(rect[1])
        size = max(1, self.px(rect[0] + rect[2]) - left), max(1, self.px(rect[1] + rect[3]) - top)
        style = size, self.px(radius), fill, border, max(1, self.px(line))
        return self.cached(style, lambda: shapes.rounded_box(*style)), (left, top)

    def disc(
        self, centre: Point, diameter: float, fill: Colour, border: Colour | None = None, line: float = 1
    ) -> None:
        self.place(self._again(self._disc, centre, diameter, fill, border, line))

    def _disc(
        self, centre: Point, diameter: float, fill: Colour, border: Colour | None, line: float
    ) -> Placed:
        side = max(2, self.px(diameter))
        style = (side, side), side, fill, border, max(1, self.px(line))
        return self.centred_on(self.cached(style, lambda: shapes.rounded_box(*style)), centre)

    def line(self, points: Sequence[Point], colour: Colour, width: float = 2) -> None:
        left, top = (self.px(min(point[axis] for point in points) - width) for axis in (0, 1))
        right, bottom = (self.px(max(point[axis] for point in points) + width) for axis in (0, 1))
        path = tuple((round(x * self.scale - left, 1), round(y * self.scale - top, 1)) for x, y in points)
        style = (right - left + 1, bottom - top + 1), path, colour, width * self.scale
        self._placed.append((self.cached(style, lambda: shapes.polyline(*style)), (left, top)))

    def measure(self, text: str, size: float, weight: Weight = "Regular") -> float:
        return fonts.text_width(text, self.px(size), weight) / self.scale

    def text(
        self,
        text: str,
        at: Point,
        size: float = 17,
        colour: Colour = theme.TEXT,
        weight: Weight = "Regular",
        align: Align = "left",
        width: float | None = None,
    ) -> FRect:
        """One line, with its capitals centred on the height of `at`, and no wider than `width`."""
        if not text:
            return FRect(at, (0, 0))
        placed, label = self._again(self._text, text, at, size, colour, weight, align, width)
        self._placed.append(placed)
        self.labels.append(label)
        return label.rect

    def _text(
        self,
        text: str,
        at: Point,
        size: float,
        colour: Colour,
        weight: Weight,
        align: Align,
        width: float | None,
    ) -> tuple[Placed, Label]:
        shown, pixels = text, self.px(size)
        if width is not None:
            shown, pixels = fonts.fitted(text, self.px(width) + 1, pixels, weight)
        style = shown, pixels, weight, colour
        line = self.cached(style, lambda: fonts.render_line(*style))
        left = self.px(at[0]) - {"left": 0, "centre": line.width // 2, "right": line.width}[align]
        top = self.px(at[1]) + round(pixels * fonts.CAP_HEIGHT / 2) - round(pixels * fonts.BASELINE)
        rect = FRect(left / self.scale, at[1] - size * 0.55, line.width / self.scale, size * 1.1)
        return (line, (left, top)), Label(text, rect, colour, shown != text, line)

    def lines(self, text: str, width: float, size: float, weight: Weight = "Regular") -> tuple[str, ...]:
        return fonts.wrapped(text, self.px(width), self.px(size), weight)

    def paragraph(
        self,
        text: str,
        corner: Point,
        width: float,
        size: float = 17,
        colour: Colour = theme.TEXT,
        align: Align = "left",
    ) -> float:
        """Wrapped text from its top left corner. Returns where it ends."""
        x, y = corner[0] + {"left": 0, "centre": width / 2, "right": width}[align], corner[1]
        for line in self.lines(text, width, size):
            self.text(line, (x, y + size * LINE_SPACING / 2), size, colour, align=align, width=width)
            y += size * LINE_SPACING
        return y

    def paint(self, target: Surface, everything: bool = False) -> bool:
        """Bring the target up to date, and say whether anything on it changed."""
        patches = [target.get_rect()] if everything else self._changed_patches()
        rects = [Rect(corner, surface.size) for surface, corner in self._placed] if patches else []
        for patch in patches:
            target.set_clip(patch)
            target.fblits([self._placed[at] for at in patch.collidelistall(rects)])
        target.set_clip(None)
        self._painted = self._placed
        return bool(patches)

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


def _area(rect: Rect) -> int:
    return rect.w * rect.h
