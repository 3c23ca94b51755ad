"""Flat shapes as SVG text, on a picture of 1600 by 500. Colours are "#rrggbb"."""

import random
import zlib
from collections.abc import Iterable
from itertools import pairwise

WIDTH, HEIGHT = 1600, 500
Point = tuple[float, float]
Shade = tuple[float, str, float]  # how far along a gradient, its colour and its opacity


def mix(one: str, other: str, share: float) -> str:
    """So much of the way from one colour to the other."""
    pairs = zip(bytes.fromhex(one[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()


def _opacity(part: str, opacity: float) -> str:
    """Most shapes are solid, and reading the text is most of the work of drawing a place."""
    return "" if opacity == 1 else f' {part}-opacity="{opacity:.2f}"'


def shape(path: str, colour: str, opacity: float = 1) -> str:
    return f'<path d="{path}" fill="{colour}"{_opacity("fill", opacity)}/>'


def line(path: str, colour: str, width: float = 1, opacity: float = 1) -> str:
    style = f'stroke="{colour}" stroke-width="{width:.2f}"{_opacity("stroke", opacity)}'
    return f'<path d="{path}" fill="none" {style} stroke-linecap="round" stroke-linejoin="round"/>'


def through(points: Iterable[Point]) -> str:
    return "M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in points)


def box(x: float, y: float, width: float, height: float, colour: str, opacity: float = 1) -> str:
    return shape(f"M{x:.1f} {y:.1f}h{width:.1f}v{height:.1f}h{-width:.1f}Z", colour, opacity)


def arch(x: float, foot: float, width: float, height: float, colour: str) -> str:
    """A round-headed opening, centred on x."""
    half = width / 2
    return shape(f"M{x - half} {foot}v{half - height}a{half} {half} 0 0 1 {width} 0V{foot}Z", colour)


def oval(x: float, y: float, across: float, down: float, colour: str, opacity: float = 1) -> str:
    size = f'rx="{across:.2f}" ry="{down:.2f}"'
    return f'<ellipse cx="{x:.1f}" cy="{y:.1f}" {size} fill="{colour}"{_opacity("fill", opacity)}/>'


def dot(x: float, y: float, radius: float, colour: str, opacity: float = 1) -> str:
    return oval(x, y, radius, radius, colour, opacity)


def put(x: float, y: float, *parts: str, size: float = 1, turn: float = 0, flip: bool = False) -> str:
    """Parts that were drawn around the origin, moved into place."""
    turned = f" rotate({turn:.1f})" if turn else ""
    scaled = f" scale({-size if flip else size:.3f} {size:.3f})" if flip or size != 1 else ""
    return f'<g transform="translate({x:.1f} {y:.1f}){turned}{scaled}">{"".join(parts)}</g>'


def both_sides(*parts: str) -> str:
    return "".join(parts) + put(0, 0, *parts, flip=True)


def _gradient(kind: str, geometry: str, shades: Iterable[Shade], path: str) -> str:
    inside = "".join(f'<stop offset="{at:.3f}" stop-color="{c}" stop-opacity="{o}"/>' for at, c, o in shades)
    name = f"g{zlib.crc32((geometry + inside).encode())}"
    paint = f'<{kind} id="{name}" gradientUnits="userSpaceOnUse" {geometry}>{inside}</{kind}>'
    return f'{paint}<path d="{path}" fill="url(#{name})"/>'


def graded(path: str, top: float, bottom: float, *shades: Shade) -> str:
    return _gradient("linearGradient", f'x1="0" y1="{top}" x2="0" y2="{bottom}"', shades, path)


def band(top: float, bottom: float, *shades: Shade) -> str:
    return graded(f"M0 {top}H{WIDTH}V{bottom}H0Z", top, bottom, *shades)


def wash(top: float, bottom: float, *colours: str) -> str:
    """Sky or ground, right across the picture."""
    return band(top, bottom, *((at / (len(colours) - 1), colour, 1) for at, colour in enumerate(colours)))


def mist(top: float, bottom: float, colour: str, opacity: float) -> str:
    return band(top, bottom, (0, colour, 0), (0.6, colour, opacity), (1, colour, 0))


def radial(*shades: Shade) -> str:
    """A round gradient about the origin, with a radius of 100."""
    return _gradient("radialGradient", 'cx="0" cy="0" r="100"', shades, "M-100-100h200v200h-200Z")


def glow(x: float, y: float, radius: float, colour: str, opacity: float = 0.5) -> str:
    shades = (
        (0, colour, opacity),
        (0.35, colour, opacity * 0.45),
        (0.7, colour, opacity * 0.1),
        (1, colour, 0),
    )
    return put(x, y, radial(*shades), size=radius / 100)


def ridge(points: list[Point], foot: float, colour: str, haze: str) -> str:
    """Hills whose outline bends toward each point, and which pale toward their foot."""
    path = f"M{points[0][0]} {foot}V{points[0][1]}"
    path += "".join(f"Q{x} {y} {(x + u) / 2} {(y + v) / 2}" for (x, y), (u, v) in pairwise(points))
    path += f"L{points[-1][0]} {points[-1][1]}V{foot}Z"
    return graded(path, min(y for _x, y in points), foot, (0, colour, 1), (1, haze, 1))


def water(shore: float, bank: str, near: str, far: str, murk: float = 0.55) -> str:
    """Water from the shore down, with what stands on the bank upside down in it."""
    mirrored = f'<g transform="translate(0 {shore * 1.7}) scale(1 -0.7)">{bank}</g>'
    veil = band(shore, HEIGHT, (0, far, murk), (0.7, mix(far, near, 0.7), 0.88), (1, near, 1))
    rng, ripples = random.Random(shore), []
    for _ in range(260):
        depth = rng.random() ** 1.5
        x, y = rng.uniform(0, WIDTH), shore + 3 + depth * (HEIGHT - shore)
        colour = mix(mix(far, near, depth), "#ffffff", rng.choice((0, 0, 0.1)))
        ripples.append(oval(x, y, rng.uniform(14, 46) * (1 + depth), 0.7 + depth, colour, 0.75))
    return wash(shore, HEIGHT, far, near) + mirrored + veil + "".join(ripples)


def glitter(x: float, top: float, bottom: float, spread: float, colour: str) -> str:
    """A light's broken path across water."""
    rng, parts = random.Random(x), []
    for y in range(int(top), int(bottom), 5):
        depth = (y - top) / (bottom - top)
        across, aside = spread * rng.uniform(0.3, 1), spread * rng.uniform(-0.5, 0.5) * (0.4 + depth)
        parts.append(oval(x + aside, y, across, 1.3, colour, 0.85 * (1 - depth) + 0.1))
    return "".join(parts)
