"""Small SVG fragments, and their rendering through SDL, which anti-aliases where pygame.draw cannot.

SDL reads only plain shapes, transforms and gradients: no <use>, text or clipping.
"""

import io

import pygame

from tienlen.ui.art.palette import Colour

Box = tuple[float, float, float, float]


def paint(colour: Colour) -> str:
    return "#{:02x}{:02x}{:02x}".format(*colour)


def placed(body: str, x: float, y: float, scale: float = 1, turn: float = 0) -> str:
    return f'<g transform="translate({x:.3f} {y:.3f}) rotate({turn:.3f}) scale({scale:.5f})">{body}</g>'


def rounded(box: Box, radius: float, style: str) -> str:
    x, y, width, height = box
    return (
        f'<rect x="{x:.3f}" y="{y:.3f}" width="{width:.3f}" height="{height:.3f}" rx="{radius:.3f}" {style}/>'
    )


def filled(colour: Colour) -> str:
    return f'fill="{paint(colour)}"'


def stroked(colour: Colour, width: float) -> str:
    return f'fill="none" stroke="{paint(colour)}" stroke-width="{width:.3f}"'


def render(body: str, size: tuple[int, int]) -> pygame.Surface:
    """Draw `body`, whose unit is the pixel."""
    # In the order of bytes that SDL gives it, it would take forty times as long to paint.
    return _loaded(body, size).convert(pygame.Surface((1, 1), pygame.SRCALPHA))


def _loaded(body: str, size: tuple[int, int]) -> pygame.Surface:
    document = f'<svg width="{size[0]}" height="{size[1]}">{body}</svg>'
    return pygame.image.load(io.BytesIO(document.encode()), "art.svg")


def render_in(colour: Colour, body: str, size: tuple[int, int]) -> pygame.Surface:
    """Draw `body` in one colour. Clear pixels get it too, so that scaling leaves no dark fringe."""
    pixels = bytearray((*colour[::-1], 0)) * (size[0] * size[1])
    pixels[3::4] = pygame.image.tobytes(_loaded(body, size), "RGBA")[3::4]
    return pygame.image.frombytes(bytes(pixels), size, "BGRA")
