"""Skies and plants that several places share. A plant stands on the origin."""

import math
import random
from collections.abc import Sequence

from tienlen.ui.art.scenery.pen import WIDTH, both_sides, dot, line, mix, oval, put, shape, through


def stars(count: int, lowest: float) -> str:
    """None behind the title, at the left."""
    rng = random.Random(count)
    spots = ((rng.uniform(560, WIDTH), rng.random()) for _ in range(count))
    return "".join(dot(x, y * lowest, rng.uniform(0.6, 1.4), "#fff6dc", 0.85 - 0.7 * y) for x, y in spots)


def cloud(x: float, y: float, size: float, colour: str, opacity: float = 0.5) -> str:
    path = (
        "M-150 0Q-120-9-84-9Q-74-24-48-21Q-34-42-4-36Q16-44 34-26Q62-30 74-13Q120-12 160 0Q60 5 40 4"
        "Q90 9 110 13Q0 18-70 12Q-50 7-24 5Q-90 5-150 0Z"
    )
    return put(x, y, shape(path, colour, opacity), size=size, flip=int(x) % 20 > 0)


def birds(x: float, y: float, count: int, colour: str) -> str:
    rng, bird = random.Random(x), shape("M-11-3Q-4-6 0 0Q5-8 12-6Q5-4 0 3Q-4-3-11-3Z", colour)
    spots = ((x + at * 27 + rng.uniform(-8, 8), y - at * 6 + rng.uniform(-13, 13)) for at in range(count))
    return "".join(put(*spot, bird, size=rng.uniform(0.6, 1), turn=rng.uniform(-14, 14)) for spot in spots)


def _frond(angle: float, length: float, colour: str) -> str:
    """A rib that sags under its own weight, with leaflets hanging from it."""
    across, up = math.sin(math.radians(angle)), math.cos(math.radians(angle))

    def rib(t: float) -> tuple[float, float]:
        return length * across * t, length * (0.5 * t * t - up * t)

    path = ""
    for step in range(2, 17):
        t = step / 16
        (x, y), (u, v) = rib(t - 0.06), rib(t + 0.03)
        reach, heading = length * 0.27 * math.sin(0.5 + t * 2.2), math.atan2(v - y, u - x)
        for side in (-0.85, 0.85):
            tip = (
                x + reach * math.cos(heading + side) * 0.8,
                y + reach * (math.sin(heading + side) + 0.5) * 0.7,
            )
            path += through(((x, y), tip, (u, v)) if side < 0 else ((u, v), tip, (x, y))) + "Z"
    return shape(path, colour) + line(through(rib(step / 8) for step in range(9)), colour, length / 50)


def palm(height: float, lean: float, colour: str, spread: float = 70) -> str:
    girth, middle = spread / 15, -height * 0.55
    trunk = f"M{-girth} 0Q{-girth} {middle} {lean - girth / 2} {-height}h{girth}Q{girth} {middle} {girth} 0Z"
    angles = (-118, -86, -56, -26, 4, 32, 60, 90, 122)
    fronds = (_frond(angle + lean / 6, spread * (1 - abs(angle) / 700), colour) for angle in angles)
    nuts = dot(-girth, girth * 1.4, girth, colour) + dot(girth, girth * 1.6, girth, colour)
    return shape(trunk, colour) + put(lean, -height, *fronds, nuts)


def banana(colour: str, rib: str) -> str:
    leaf = shape(
        "M0 0Q4-52 34-76Q66-96 104-66L84-66L88-60Q74-52 62-54L58-62L54-52Q42-48 34-42L28-50L28-38Q10-24 0 0Z",
        colour,
    ) + line("M0 0Q14-58 50-72Q76-78 102-67", rib, 1.3)
    leaves = (
        (-24, 1, False),
        (24, 0.9, True),
        (8, 0.9, False),
        (-6, 1, True),
        (42, 0.7, False),
        (-44, 0.7, True),
    )
    crown = (put(0, -50, leaf, turn=turn, size=size, flip=flip) for turn, size, flip in leaves)
    return shape("M-8 0L-3-60H3L8 0Z", colour) + "".join(crown)


def foliage(x: float, y: float, across: float, down: float, colours: Sequence[str], leaf: float = 12) -> str:
    """A mass of leaves. Each colour after the first lies higher, where the light falls."""
    rng, parts = random.Random(x + y), [oval(x, y, across * 0.85, down * 0.8, colours[0])]
    for layer, colour in enumerate(colours):
        keep = 1 - layer * 0.16
        for _ in range(int(across * down / leaf**2 * 2.6 / (1 + layer * 0.7))):
            angle, reach = rng.uniform(0, math.tau), rng.random() ** (0.5 if layer else 0.25) * keep
            u, v = x + math.cos(angle) * reach * across, y + (math.sin(angle) * reach - layer * 0.17) * down
            radius = leaf * rng.uniform(0.55, 1.1) * keep
            parts.append(oval(u, v, radius * 1.2, radius * 0.8, colour))
    return "".join(parts)


def treeline(left: float, right: float, foot: float, height: float, colour: str) -> str:
    rng, x, path = random.Random(foot + height + left), left, f"M{left} {foot}"
    while x < right:
        step = rng.uniform(7, 19)
        x += step
        swell = 0.62 + 0.22 * math.sin(x / 53 + height) + 0.14 * math.sin(x / 19) + rng.uniform(-0.08, 0.08)
        top = foot - height * swell * min(1, (x - left) / 50, max(0, right - x) / 50)
        path += f"A{step * 0.6:.1f} {step * 0.6:.1f} 0 0 1 {x:.1f} {top:.1f}"
    return shape(path + f"V{foot}Z", colour)


def grass(left: float, right: float, foot: float, height: float, colour: str) -> str:
    rng, path = random.Random(left + foot), ""
    for x in range(int(left), int(right), 5):
        tall, lean = height * rng.uniform(0.4, 1), height * rng.uniform(-0.35, 0.45)
        path += f"M{x} {foot}q0 {-tall * 0.6:.1f} {lean:.1f} {-tall:.1f}"
        path += f"Q{x + 3} {foot - tall / 2:.1f} {x + 4} {foot}Z"
    return shape(path, colour)


def flower(petal: str, heart: str) -> str:
    """Five round petals, 10 from the centre to their tips."""
    turns = (math.tau * at / 5 for at in range(5))
    petals = "".join(dot(5.7 * math.sin(turn), -5.7 * math.cos(turn), 4.2, petal) for turn in turns)
    return petals + dot(0, 0, 3.6, mix(petal, heart, 0.35)) + dot(0, 0, 1.9, heart)


def lotus(is_open: bool = True) -> str:
    def petal(turn: float, colour: str) -> str:
        blade = shape("M0 0C-17-10-11-30 0-41C11-30 17-10 0 0Z", colour)
        return put(0, 0, blade, line("M0-6V-32", "#ffffff", 0.7, 0.4), turn=turn)

    rings = (
        [(78, "#d9558c"), (20, "#e070a0"), (52, "#f28cb4"), (26, "#f9b0cc")] if is_open else [(9, "#e070a0")]
    )
    return "".join(both_sides(petal(*ring)) for ring in rings) + petal(0, "#fdd0e0" if is_open else "#f9b0cc")
