"""A table seen from the player's chair: cloth below, a curved lacquer rim, and a place beyond it."""

from collections.abc import Callable

import pygame
from pygame import Surface

from tienlen.ui.art import palette, svg
from tienlen.ui.art.felt import felt
from tienlen.ui.art.scenery.backdrops import Size, bare_ground, vista

_SAG = 0.042  # how much lower the rim is at the window's sides, as a share of its width
_RIM = 0.011  # the rim's thickness, likewise
_LACQUER = (128, 20, 30)


def rim_height(width: float, top: float, x: float) -> float:
    """Where the rim's far edge is at `x`. `top` is where it is in the middle."""
    return top + _SAG * width * (2 * x / width - 1) ** 2


def _curve(width: float, top: float) -> str:
    sag = _SAG * width
    return f"M0 {top + sag:.1f}Q{width / 2:.1f} {top - sag:.1f} {width:.1f} {top + sag:.1f}"


def _below(width: float, top: float, colour: palette.Colour) -> str:
    return f'<path d="{_curve(width, top)}v{width}H0Z" {svg.filled(colour)}/>'


def cut_at_rim(picture: Surface, corner: tuple[int, int], width: int, top: int) -> Surface:
    """Erase what the table hides of a picture whose top left is at `corner`. All lengths are pixels."""
    table = svg.placed(_below(width, top + 1, (0, 0, 0)), -corner[0], -corner[1])
    picture.blit(svg.render(table, picture.size), (0, 0), special_flags=pygame.BLEND_RGBA_SUB)
    return picture


def table_before(place: str, size: Size, top: int, cloth: str) -> Surface:
    """The table, with the place beyond it. This takes tenths of a second."""
    beyond = vista(place, size, round(top + 1.6 * _SAG * size[0]))
    return _with_table(beyond, top, lambda table: table.blit(felt(table.size, cloth)))


def bare_table(place: str, size: Size, top: int, cloth: str) -> Surface:
    """A quick stand-in for `table_before`."""
    colour = pygame.transform.average_color(felt((16, 16), cloth))
    return _with_table(bare_ground(place, size), top, lambda table: table.fill(colour))


def _with_table(surface: Surface, top: int, lay_cloth: Callable[[Surface], object]) -> Surface:
    width, rim = surface.width, _RIM * surface.width
    depth = round(_SAG * width + 2 * rim)
    beyond = Surface((width, depth), pygame.SRCALPHA)
    beyond.blit(surface, (0, -top))
    lay_cloth(surface.subsurface(0, top, width, surface.height - top))
    surface.blit(cut_at_rim(beyond, (0, top), width, top), (0, top))
    lines = (
        (rim * 1.2, 'fill="none" stroke="#000" stroke-opacity="0.25"' + f' stroke-width="{rim * 0.7}"'),
        (rim / 2, svg.stroked(_LACQUER, rim)),
        (rim, svg.stroked(palette.GOLD, rim / 9)),
        (rim / 18, svg.stroked(palette.OLD_GOLD, rim / 9)),
    )
    edge = "".join(f'<path d="{_curve(width, down)}" {style}/>' for down, style in lines)
    surface.blit(svg.render(edge, (width, depth)), (0, top))
    return surface
