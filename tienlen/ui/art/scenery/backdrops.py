"""A place as a picture that fills the window. Each takes a few tenths of a second, so never in a frame."""

from collections.abc import Callable

from pygame import Surface

from tienlen.ui.art import svg
from tienlen.ui.art.palette import Colour
from tienlen.ui.art.scenery import can_tho, da_lat, ha_noi, hoi_an, home, hue, sai_gon, tet
from tienlen.ui.art.scenery.pen import WIDTH, band, radial

Size = tuple[int, int]
# Each place, with the colour of the ground that it fades into.
SCENERIES: dict[str, tuple[Callable[[], str], Colour]] = {
    "home": (home.picture, (14, 36, 32)),
    "can_tho": (can_tho.picture, (20, 28, 54)),
    "sai_gon": (sai_gon.picture, (16, 15, 38)),
    "da_lat": (da_lat.picture, (12, 38, 44)),
    "hoi_an": (hoi_an.picture, (13, 20, 42)),
    "hue": (hue.picture, (26, 20, 54)),
    "ha_noi": (ha_noi.picture, (14, 42, 38)),
    "tet": (tet.picture, (40, 14, 22)),
}
_NIGHT = "#0a1428"
_FADE_FROM, _FOOT = 436, 476  # in the picture's own units


def bare_ground(place: str, size: Size, _height: int = 0) -> Surface:
    ground = Surface(size, depth=32)
    ground.fill(SCENERIES[place][1])
    return ground


def vista(place: str, size: Size, height: int) -> Surface:
    """The place across the top, `height` pixels down, over plain ground."""
    picture, ground = SCENERIES[place][0], svg.paint(SCENERIES[place][1])
    fade = band(_FADE_FROM, _FOOT, (0, ground, 0), (0.55, ground, 0.7), (0.95, ground, 1))
    scene = svg.render(covering(picture() + fade, size[0], height) + _title_shade(size), (size[0], height))
    surface = bare_ground(place, size)
    _lay(surface, scene, lambda _y: 255)
    return surface


def _title_shade(size: Size) -> str:
    """Darken the sky at the top left, where a screen's title is written."""
    across, down = size[0] * 0.44, min(size[1] * 0.42, size[0] * 0.3)
    shade = radial((0, _NIGHT, 0.74), (0.5, _NIGHT, 0.56), (0.8, _NIGHT, 0.16), (1, _NIGHT, 0))
    return f'<g transform="translate({size[0] * 0.14} 0) scale({across / 100} {down / 100})">{shade}</g>'


def postcard(place: str, size: Size) -> Surface:
    """The place alone, filling a small picture."""
    return svg.render(covering(SCENERIES[place][0](), *size), size)


def covering(body: str, width: int, height: int) -> str:
    """A wide window loses some sky, and a tall one some of each side."""
    scale = max(width / WIDTH, height / _FOOT)
    return svg.placed(body, (width - WIDTH * scale) / 2, height - _FOOT * scale, scale)


def _lay(surface: Surface, scene: Surface, opacity: Callable[[int], int]) -> None:
    """In strips, because a blit keeps the interpreter's lock from the frame loop for as long as it takes."""
    for y in range(0, scene.height, 2):
        scene.set_alpha(opacity(y))
        surface.blit(scene, (0, y), (0, y, scene.width, 2))
