"""Card pictures at the sizes, angles and lights that the scenes ask for."""

import time
from collections.abc import Sequence
from typing import Literal, NamedTuple

import pygame
from pygame import FRect, Surface

from tienlen.engine.cards import PACK, Card
from tienlen.phrases import cards_text
from tienlen.storage.settings import CardBack, Settings
from tienlen.ui.art.cards import CARD_ASPECT, CORNER, card_back, card_face
from tienlen.ui.art.stock import padded
from tienlen.ui.kit import shapes, theme
from tienlen.ui.kit.cache import SurfaceCache
from tienlen.ui.kit.canvas import Canvas

Highlight = Literal["plain", "glow", "dim"]
FULL_HEIGHT = 168  # points; faces are drawn at this size and scaled for the rest
SMALL_BACK = 68  # backs have a simpler design at this size
INDEX_STRIP = 0.36 * CARD_ASPECT  # of a card's height: how much must show to read it
_ROW_STEP = INDEX_STRIP * 1.15
_DIM = (226, 215, 190)
_FRAME_ALLOWANCE = 0.0015  # seconds into a frame after which new pictures wait for the next
_BUSY_FRAME = 1_400_000  # pixels; while so many change, as when a hand closes up at 4K, new pictures wait


class Picture(NamedTuple):
    card: Card | None  # None is a back
    height: float
    angle: float = 0
    highlight: Highlight = "plain"


def row_width(count: int, height: float, step: float | None = None) -> float:
    return height * CARD_ASPECT + (step or height * _ROW_STEP) * (count - 1)


def _style(settings: Settings) -> tuple[bool, CardBack, bool]:
    return settings.four_colour, settings.card_back, settings.large_text


class CardImages:
    def __init__(self, canvas: Canvas, settings: Settings) -> None:
        self._canvas, self._style = canvas, _style(settings)
        self._card_pixels = round(canvas.px(FULL_HEIGHT) ** 2 * CARD_ASPECT)
        self._faces = SurfaceCache(57 * self._card_pixels)
        self.let_go()
        self._unwarmed = [*((card, FULL_HEIGHT) for card in (*PACK, None)), (None, SMALL_BACK)]
        self._deadline = 0.0
        self._has_drawn = self._is_owed_one = False
        self.is_behind = False  # some card was shown with an old picture, and needs another frame

    def let_go(self) -> None:
        """Of all but the faces, which are slow to draw."""
        self._parts = SurfaceCache(48 * self._card_pixels)
        self._pictures = SurfaceCache(32 * self._card_pixels)

    def suits(self, canvas: Canvas, settings: Settings) -> bool:
        return canvas is self._canvas and self._style == _style(settings)

    def begin_frame(self, started: float, repainted: int) -> None:
        """`repainted` is the last frame's count of pixels."""
        has_room = repainted < _BUSY_FRAME
        # However slow the machine, a frame that follows a fruitless one draws a picture.
        self._is_owed_one = has_room and self.is_behind and not self._has_drawn
        self._deadline = started + _FRAME_ALLOWANCE if has_room else 0
        self._has_drawn = self.is_behind = False

    def warm_up(self) -> bool:
        """Draw one more face now, since it takes too long while cards are flying. True if more are left."""
        if self._unwarmed:
            self._face(*self._unwarmed.pop())
        return bool(self._unwarmed)

    def warm_lights(self, card: Card | None, height: float, angle: float) -> bool:
        """Draw a card's glow and its dim picture now, since a whole hand changes its light in one frame.

        True if there was work in it.
        """
        dim = Picture(card, height, angle, "dim")
        is_new = dim not in self._pictures or ((self._size(height), True), angle) not in self._parts
        self._turned_glow(height, angle)
        self.get(dim)
        return is_new

    def _turned_glow(self, height: float, angle: float) -> Surface:
        style = self._size(height), True
        return self._parts.get((style, angle), lambda: _turned(self._halo(height, True), angle))

    def _halo(self, height: float, glows: bool) -> Surface:
        style = self._size(height), glows
        return self._parts.get(style, lambda: _halo(*style))

    def get(self, picture: Picture) -> Surface:
        return self._pictures.get(picture, lambda: self._draw(picture))

    def get_if_time(self, picture: Picture) -> Surface | None:
        """None if it is not drawn yet and this frame has no time left for it."""
        if picture not in self._pictures:
            if not self._is_owed_one and time.perf_counter() > self._deadline:
                self.is_behind = True
                return None
            self._is_owed_one, self._has_drawn = False, True
        return self.get(picture)

    def row(
        self, cards: Sequence[Card], left: float, y: float, height: float, step: float | None = None
    ) -> FRect:
        """Draws the cards overlapping from left to right, and returns the room they take."""
        width, step = height * CARD_ASPECT, step or height * _ROW_STEP
        for at, card in enumerate(cards):
            self._canvas.image(self.get(Picture(card, height)), (left + width / 2 + at * step, y))
        room = FRect(left, y - height / 2, row_width(len(cards), height, step), height)
        if transcript := self._canvas.transcript:
            transcript.write(cards_text(cards), room)
        return room

    def _size(self, height: float) -> tuple[int, int]:
        return max(2, self._canvas.px(height * CARD_ASPECT)), max(2, self._canvas.px(height))

    def _face(self, card: Card | None, height: float) -> Surface:
        four_colour, back, large_index = self._style
        if card is None:
            size = self._size(SMALL_BACK if height <= SMALL_BACK else FULL_HEIGHT)
            face = self._faces.get(size, lambda: card_back(size, back))
        else:
            size = self._size(max(height, FULL_HEIGHT))
            face = self._faces.get((card, size), lambda: card_face(card, size, four_colour, large_index))
        wanted = self._size(height)
        return face if face.size == wanted else pygame.transform.smoothscale(face, wanted)

    def _draw(self, picture: Picture) -> Surface:
        # Turning is the slow step, so a turned face serves for every highlight.
        card, height, angle, highlight = picture
        if angle:
            face = self._parts.get(picture[:3], lambda: _turned(padded(self._face(card, height)), angle))
        else:
            face = self._face(card, height)
        if highlight == "dim":
            tint = Surface(face.size, pygame.SRCALPHA)
            tint.fill(_DIM)
            tint.blit(face, (0, 0), special_flags=pygame.BLEND_RGBA_MULT)
            face = tint
        if highlight == "glow":
            surface = self._turned_glow(height, angle).copy()
        else:
            # Roughly, but a shadow is blurred anyway.
            surface = pygame.transform.rotate(self._halo(height, False), -angle)
        surface.blit(face, face.get_rect(center=surface.get_rect().center))
        return surface


def _turned(surface: Surface, angle: float) -> Surface:
    return pygame.transform.rotozoom(surface, -angle, 1) if angle else surface


def _halo(size: tuple[int, int], glows: bool) -> Surface:
    """The shadow or gold glow around a card."""
    margin = max(3, round(size[1] * 0.05))
    whole = size[0] + 2 * margin, size[1] + 2 * margin
    colour = (255, 200, 80) if glows else (0, 6, 4)
    # Blurred small and then enlarged, which is far quicker and looks the same.
    small = Surface((60, 80), pygame.SRCALPHA)
    small.fill((*colour, 0))
    pygame.draw.rect(small, (*colour, 255 if glows else 120), (3, 3 if glows else 4, 54, 74), border_radius=5)
    halo = pygame.transform.smoothscale(
        pygame.transform.box_blur(pygame.transform.box_blur(small, 1), 1), whole
    )
    if glows:
        line = max(2, round(size[1] * 0.016))
        ring_size = size[0] + 2 * line, size[1] + 2 * line
        ring = shapes.rounded_box(ring_size, round(size[0] * CORNER) + line, theme.GOLD, None, 0)
        halo.blit(ring, (margin - line, margin - line))
    return halo
