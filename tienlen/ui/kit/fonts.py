"""One line of text as a surface. Suit signs are drawn as shapes, because the font has none."""

import unicodedata
from contextlib import suppress
from functools import lru_cache
from io import BytesIO
from itertools import groupby
from typing import Literal, NamedTuple

import pygame
import pygame.freetype
from pygame import Surface
from pygame.font import Font

from tienlen.engine.cards import DIAMONDS, SUIT_SIGNS
from tienlen.resources import asset_bytes
from tienlen.ui.art.suits import suit_symbol
from tienlen.ui.kit import bidi, theme
from tienlen.ui.kit.system_fonts import SystemFonts
from tienlen.ui.kit.theme import Colour

Weight = Literal["Regular", "Medium", "SemiBold", "Bold"]
BASELINE = 1.2  # from the top of a drawn line, in ems; leaves room for stacked accents
CAP_HEIGHT = 0.73
_SUIT_WIDTH = 0.94
_OWN = "BeVietnamPro"
_SUITS, _INVISIBLE = "suits", "invisible"  # what `_source` gives for letters that need no font
_JOINER = "\u200d"

system = SystemFonts()
_suit_sign = lru_cache(maxsize=64)(suit_symbol)


def _own_font(weight: Weight) -> str:
    return f"{_OWN}-{weight}.ttf"


def _file(path: str) -> BytesIO | str:
    return BytesIO(asset_bytes("fonts", path)) if path.startswith(_OWN) else path


def poll_scan() -> bool:
    """True once, when the system's fonts have been found. All text must then be drawn again."""
    if not system.poll():
        return False
    for remembered in (_source, text_width, wrapped, fitted):
        remembered.cache_clear()
    return True


@lru_cache(maxsize=64)
def _font(path: str, pixels: int, rtl_script: str = "") -> Font:
    font = Font(_file(path), pixels)
    if rtl_script:
        with suppress(pygame.error):  # raised by a pygame built without HarfBuzz
            font.set_script(rtl_script)
            font.set_direction(pygame.DIRECTION_RTL)
    return font


@lru_cache(maxsize=1024)
def _covers(path: str, letter: str) -> bool:
    pygame.freetype.init()
    return pygame.freetype.Font(_file(path), 12).get_metrics(letter)[0] is not None


@lru_cache(maxsize=1024)
def _source(letter: str, weight: Weight) -> str:
    """The path of a font that has this letter; empty if none has, or none has been found yet."""
    if letter in SUIT_SIGNS:
        return _SUITS
    if unicodedata.category(letter) == "Cf":
        return _INVISIBLE
    if letter.isascii() or _covers(_own_font("Regular"), letter):
        return _own_font(weight)
    return next((path for path in system.paths() if _covers(path, letter)), "")


class _Piece(NamedTuple):
    """A stretch of one font and one direction. A suit sign has no font."""

    font: Font | None
    text: str
    start: int  # in the whole text
    is_rtl: bool
    width: int


def _pieces(text: str, pixels: int, weight: Weight) -> list[_Piece]:
    """Split the text by font and direction, in the order drawn from left to right."""
    pieces: list[_Piece] = []
    for start, end, is_rtl in bidi.runs(text):
        run = []
        for path, stretch in _by_font(text[start:end], weight):
            if path == _SUITS:
                width = round(pixels * _SUIT_WIDTH)
                run += [_Piece(None, sign, start + at, is_rtl, width) for at, sign in enumerate(stretch)]
            elif path != _INVISIBLE:
                shown = stretch if path else "•" * len(stretch)
                font = _font(path or _own_font(weight), pixels, _script(shown) if is_rtl else "")
                run.append(_Piece(font, shown, start, is_rtl, font.size(shown)[0]))
            start += len(stretch)
        pieces += reversed(run) if is_rtl else run
    return pieces


def _by_font(text: str, weight: Weight) -> list[tuple[str, str]]:
    if text.isascii():
        return [(_own_font(weight), text)] if text else []
    sources = {letter: _source(letter, weight) for letter in set(text)}
    return [(path, "".join(letters)) for path, letters in groupby(text, sources.__getitem__)]


def _script(rtl_text: str) -> str:
    """Arabic letters join only if the font is told what they are."""
    is_arabic = any(unicodedata.name(letter, "").startswith("ARABIC") for letter in rtl_text)
    return "Arab" if is_arabic else "Hebr"


def _oversample(pixels: int) -> int:
    """Small letters snap to whole pixels and bunch unevenly, so they are drawn large and shrunk."""
    return 3 if pixels < 14 else 2 if pixels < 20 else 1


@lru_cache(maxsize=1024)
def text_width(text: str, pixels: int, weight: Weight) -> int:
    factor = _oversample(pixels)
    return -(-sum(piece.width for piece in _pieces(text, pixels * factor, weight)) // factor)


def caret_offset(text: str, at: int, pixels: int, weight: Weight) -> float:
    """How far from the line's left edge the first `at` letters end."""
    factor = _oversample(pixels)
    pieces = _pieces(text, pixels * factor, weight)
    if not pieces:
        return 0
    before = [piece for piece in pieces if piece.start < at]
    piece = max(before, key=_start) if before else min(pieces, key=_start)
    count = max(0, at - piece.start)
    into = piece.width if count else 0
    if piece.font and 0 < count < len(piece.text):
        # The joiner keeps the last Arabic letter in its joined shape, which is narrower.
        into = piece.font.size(piece.text[:count] + _JOINER * piece.is_rtl)[0]
    left = sum(each.width for each in pieces[: pieces.index(piece)])
    return (left + (piece.width - into if piece.is_rtl else into)) / factor


def _start(piece: _Piece) -> int:
    return piece.start


def render_line(text: str, pixels: int, weight: Weight, colour: Colour) -> Surface:
    factor, size = _oversample(pixels), (max(1, text_width(text, pixels, weight)), round(pixels * 1.55))
    line = Surface((size[0] * factor, size[1] * factor), pygame.SRCALPHA)
    _write(line, text, pixels * factor, round(pixels * BASELINE) * factor, weight, colour)
    return pygame.transform.smoothscale(line, size) if factor > 1 else line


def _write(line: Surface, text: str, pixels: int, baseline: int, weight: Weight, colour: Colour) -> None:
    line.fill((*colour[:3], 0))
    x = 0
    for font, part, _at, _is_rtl, width in _pieces(text, pixels, weight):
        if font is None:
            suit = SUIT_SIGNS.index(part)
            red = theme.ROSE if sum(colour[:3]) > 384 else (140, 12, 24)
            r, g, b = (red if suit >= DIAMONDS else colour)[:3]
            sign = _suit_sign(suit, round(pixels * 0.78), (r, g, b))
            line.blit(sign, sign.get_rect(midbottom=(x + width // 2, baseline + round(pixels * 0.02))))
        elif width:
            drawn = font.render(part, True, colour[:3])
            # Placed by its bottom edge, since tall accents make the surface grow upwards.
            line.blit(drawn, (x, baseline - font.get_ascent() - (drawn.height - font.size("x")[1])))
        x += width


@lru_cache(maxsize=512)
def wrapped(text: str, width: int, pixels: int, weight: Weight) -> tuple[str, ...]:
    could_fit = len(text) * pixels < 3 * width  # letters average over a third of their size across
    if could_fit and text_width(text, pixels, weight) <= width:
        return (text,)
    lines: list[str] = []
    for word in text.split(" "):
        if lines and text_width(f"{lines[-1]} {word}", pixels, weight) <= width:
            lines[-1] += f" {word}"
        else:
            lines.append(bidi.left_open(lines[-1]) + word if lines else word)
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
