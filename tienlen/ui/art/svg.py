"""Small SVG fragments, and their rendering through SDL, which anti-aliases where pygame.draw cannot.

SDL reads only plain shapes, transforms and gradients: no <use>, text or clipping.
"""

import io
from functools import lru_cache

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
    document = f'<svg width="{size[0]}" height="{size[1]}">{body}</svg>'
    return pygame.image.load(io.BytesIO(document.encode()), "art.svg")


def render_in(colour: Colour, body: str, size: tuple[int, int]) -> pygame.Surface:
    """Draw `body` in one colour. Clear pixels get it too, so that scaling leaves no dark fringe."""
    surface = pygame.Surface(size, pygame.SRCALPHA)
    surface.blit(render(body, size), (0, 0))
    surface.fill((0, 0, 0, 255), special_flags=pygame.BLEND_RGBA_MULT)
    surface.fill((*colour, 0), special_flags=pygame.BLEND_RGBA_ADD)
    return surface


def render_rounded(body: str, size: tuple[int, int], radius: float) -> pygame.Surface:
    """Draw an opaque `body` and round its corners. They keep their colour, which avoids a dark fringe."""
    surface = pygame.Surface(size, pygame.SRCALPHA)
    surface.blit(render(body, size), (0, 0))
    surface.blit(_rounded_mask(size, radius), (0, 0), special_flags=pygame.BLEND_RGBA_MIN)
    return surface


@lru_cache(maxsize=4)
def _rounded_mask(size: tuple[int, int], radius: float) -> pygame.Surface:
    return render_in((255, 255, 255), rounded((0, 0, *size), radius, ""), size)
