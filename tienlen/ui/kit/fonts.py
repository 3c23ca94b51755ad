"""One line of text as a surface. Suit signs are drawn as shapes, because the font has none."""

import re
import threading
from functools import cache, lru_cache
from io import BytesIO
from itertools import groupby
from typing import Literal

import pygame
import pygame.freetype
from pygame import Surface
from pygame.font import Font

from tienlen.engine.cards import DIAMONDS, SUIT_SIGNS
from tienlen.resources import asset_bytes
from tienlen.ui.art.suits import suit_symbol
from tienlen.ui.kit import theme
from tienlen.ui.kit.theme import Colour

Weight = Literal["Regular", "Medium", "SemiBold", "Bold"]
BASELINE = 1.2  # from the top of a drawn line, in ems; leaves room for stacked accents
CAP_HEIGHT = 0.73
_SUIT_WIDTH = 0.94
_OWN = "BeVietnamPro"
# For names in other scripts.
_SYSTEM_FONTS = (
    "segoeui",
    "microsoftyahei",
    "malgungothic",
    "arialunicodems",
    "notosanscjksc",
    "dejavusans",
    "droidsansfallback",
)


_suit_sign = lru_cache(maxsize=64)(suit_symbol)


def _own_font(weight: Weight) -> str:
    return f"{_OWN}-{weight}.ttf"


def _file(path: str) -> BytesIO | str:
    return BytesIO(asset_bytes("fonts", path)) if path.startswith(_OWN) else path


@cache
def find_system_fonts() -> threading.Thread:
    """Listing them can take seconds, so it starts as soon as the player might type in another script."""
    thread = threading.Thread(target=pygame.font.get_fonts, name="fonts", daemon=True)
    thread.start()
    return thread


@lru_cache(maxsize=64)
def _font(path: str, pixels: int) -> Font:
    return Font(_file(path), pixels)


@lru_cache(maxsize=1024)
def _covers(path: str, letter: str) -> bool:
    pygame.freetype.init()
    return pygame.freetype.Font(_file(path), 12).get_metrics(letter)[0] is not None


@lru_cache(maxsize=1024)
def _source(letter: str, weight: Weight) -> str:
    """The path of a font that has this letter; empty if none has."""
    if letter.isascii() or _covers(_own_font("Regular"), letter):
        return _own_font(weight)
    find_system_fonts().join()
    paths = (pygame.font.match_font(name) for name in _SYSTEM_FONTS)
    return next((path for path in paths if path and _covers(path, letter)), "")


def _pieces(text: str, pixels: int, weight: Weight) -> list[tuple[Font | None, str]]:
    """The text in stretches of one font each; a suit sign has no font."""
    pieces: list[tuple[Font | None, str]] = []
    for part in re.split(f"([{SUIT_SIGNS}])", text):
        if part and part in SUIT_SIGNS:
            pieces.append((None, part))
            continue
        for path, letters in groupby(part, lambda letter: _source(letter, weight)):
            stretch = "".join(letters)
            pieces.append((_font(path or _own_font(weight), pixels), stretch if path else "•" * len(stretch)))
    return pieces


def _oversample(pixels: int) -> int:
    """Small letters snap to whole pixels and bunch unevenly, so they are drawn large and shrunk."""
    return 3 if pixels < 14 else 2 if pixels < 20 else 1


@lru_cache(maxsize=4096)
def text_width(text: str, pixels: int, weight: Weight) -> int:
    factor = _oversample(pixels)
    pieces = _pieces(text, pixels * factor, weight)
    width = sum(font.size(part)[0] if font else round(pixels * factor * _SUIT_WIDTH) for font, part in pieces)
    return -(-width // factor)


def render_line(text: str, pixels: int, weight: Weight, colour: Colour) -> Surface:
    factor, size = _oversample(pixels), (max(1, text_width(text, pixels, weight)), round(pixels * 1.55))
    line = Surface((size[0] * factor, size[1] * factor), pygame.SRCALPHA)
    _write(line, text, pixels * factor, round(pixels * BASELINE) * factor, weight, colour)
    return pygame.transform.smoothscale(line, size) if factor > 1 else line


def _write(line: Surface, text: str, pixels: int, baseline: int, weight: Weight, colour: Colour) -> None:
    line.fill((*colour[:3], 0))
    x = 0
    for font, part in _pieces(text, pixels, weight):
        if font is None:
            suit, width = SUIT_SIGNS.index(part), round(pixels * _SUIT_WIDTH)
            red = theme.ROSE if sum(colour[:3]) > 384 else (140, 12, 24)
            r, g, b = (red if suit >= DIAMONDS else colour)[:3]
            sign = _suit_sign(suit, round(pixels * 0.78), (r, g, b))
            line.blit(sign, sign.get_rect(midbottom=(x + width // 2, baseline + round(pixels * 0.02))))
        elif width := font.size(part)[0]:
            drawn = font.render(part, True, colour[:3])
            # Measured from the foot, since tall accents make the surface grow upwards.
            line.blit(drawn, (x, baseline - font.get_ascent() - (drawn.height - font.size("x")[1])))
        x += width


@lru_cache(maxsize=512)
def wrapped(text: str, width: int, pixels: int, weight: Weight) -> tuple[str, ...]:
    lines: list[str] = []
    for word in text.split(" "):
        if lines and text_width(f"{lines[-1]} {word}", pixels, weight) <= width:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return tuple(lines)


@lru_cache(maxsize=1024)
def fitted(text: str, width: int, pixels: int, least: int, weight: Weight) -> tuple[str, int]:
    """The text and size that fit this width: a little smaller if need be, and only then cut short."""
    for size in range(pixels, max(least, round(pixels * 0.82)) - 1, -1):
        if text_width(text, size, weight) <= width:
            return text, size
    while text and text_width(text + "…", pixels, weight) > width:
        text = text[:-1]
    return text.rstrip() + "…", pixels
