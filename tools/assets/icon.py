"""Draw the app icon: a pair of 2s, the highest cards, in the rim of a bronze drum on lacquer.

    pip install pillow
    python -m tools.assets.icon

Only this builder needs Pillow, to write the .ico and .icns files; the game does not.
"""

from pathlib import Path

import pygame
from PIL import Image

from tienlen.engine.cards import HEARTS, SPADES
from tienlen.resources import asset_path
from tienlen.ui.art import svg
from tienlen.ui.art.cards import rank_shape
from tienlen.ui.art.drum import teeth_shape
from tienlen.ui.art.palette import EDGE, GOLD, INK, IVORY, LACQUER, Colour
from tienlen.ui.art.suits import suit_shape

ICONS = Path(__file__).resolve().parents[2] / "packaging" / "icons"
TILE = (
    '<linearGradient id="tile" gradientUnits="userSpaceOnUse" x1="0" y1="0" x2="0" y2="100">'
    '<stop offset="0" stop-color="#b8202a"/><stop offset="1" stop-color="#700e1a"/></linearGradient>'
) + svg.rounded((0, 0, 100, 100), 22, 'fill="url(#tile)"')


def card(suit: int, ink: Colour, pip: tuple[float, float, float]) -> str:
    """A 2, centred on the origin, on an icon 100 across. `pip` is the sign's place and scale."""
    body = svg.rounded((-19.5, -25.5, 39, 54), 4.5, 'fill="#2a0408" opacity="0.35"')
    body += svg.rounded(
        (-19, -26.5, 38, 53), 4, f'{svg.filled(IVORY)} stroke="{svg.paint(EDGE)}" stroke-width="0.4"'
    )
    body += svg.placed(rank_shape("2", ink), -9.5, -22, 0.15)
    return body + svg.placed(suit_shape(suit, svg.filled(ink)), *pip)


def rim(size: float) -> str:
    rings = f'<g {svg.stroked(GOLD, max(0.7, 90 / size))}><circle r="45"/><circle r="38.5"/></g>'
    teeth = f"<g {svg.filled(GOLD)}>{teeth_shape(48 if size >= 96 else 28, 39, 44)}</g>"
    return svg.placed('<circle r="45" fill="#50060f" opacity="0.45"/>' + rings + teeth, 50, 50)


def design(size: float) -> str:
    """The icon, 100 across, with only the detail that survives at `size` pixels."""
    if size < 32:
        heart = svg.placed(suit_shape(HEARTS, svg.filled(LACQUER)), 50, 51, 0.42)
        return TILE + svg.rounded((18.75, 12.5, 62.5, 75), 9, svg.filled(IVORY)) + heart
    drum, scale = (rim(size), 0.99) if size >= 48 else ("", 1.3)
    behind = svg.placed(card(SPADES, INK, (-10.8, 1.5, 0.115)), 50 - 8.5 * scale, 50, scale, -13)
    return (
        TILE
        + drum
        + behind
        + svg.placed(card(HEARTS, LACQUER, (2, 9.5, 0.25)), 50 + 8.5 * scale, 51, scale, 9)
    )


def icon(size: int, margin: float = 0) -> Image.Image:
    """`margin` is the share of each side left clear."""
    inner = size * (1 - 2 * margin)
    surface = svg.render(svg.placed(design(inner), size * margin, size * margin, inner / 100), (size, size))
    return Image.frombytes("RGBA", (size, size), pygame.image.tobytes(surface, "RGBA"))


def main() -> None:
    icon(256).save(asset_path("icon.png"), optimize=True)
    icon(512).save(ICONS / "tienlen.png", optimize=True)
    windows = [icon(size) for size in (256, 128, 64, 48, 32, 24, 16)]
    windows[0].save(ICONS / "tienlen.ico", sizes=[image.size for image in windows], append_images=windows[1:])
    # Icons in the macOS Dock leave a tenth clear on each side.
    mac = [icon(size, margin=0.1) for size in (1024, 512, 256, 128, 64, 32)]
    mac[0].save(ICONS / "tienlen.icns", append_images=mac[1:])


if __name__ == "__main__":
    main()
