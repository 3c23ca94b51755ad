"""The card backs that the journey gives. Each fills a frame of 100 by 148, centred on the origin."""

from collections.abc import Callable

from tienlen.ui.art.scenery.nature import flower, lotus
from tienlen.ui.art.scenery.pen import both_sides, dot, line, put, shape
from tienlen.ui.art.scenery.things import SILKS, lantern

_GOLD, _CREAM = "#e9be66", "#fbf0d8"


def _both_ways(*parts: str) -> str:
    """A back looks the same either way up."""
    return "".join(parts) + put(0, 0, *parts, turn=180)


def _tile() -> str:
    """The cement tiles of an old Sài Gòn floor."""
    petal = shape("M0-3Q-10-12 0-22Q10-12 0-3Z", _CREAM) + shape("M0-8Q-4-12 0-17Q4-12 0-8Z", "#d9603c")
    corner = line("M12-23A11 11 0 0 0 23-12", _GOLD, 1.8) + shape("M17-23A6 6 0 0 0 23-17V-23Z", _CREAM)
    tile = "".join(put(0, 0, petal, corner, dot(9, -9, 2, _GOLD), turn=turn) for turn in (0, 90, 180, 270))
    return "".join(put(x, y, tile, dot(0, 0, 2.4, _GOLD)) for x in (-23, 23) for y in (-46, 0, 46))


def _lantern() -> str:
    small = (
        line(f"M{x} -74v{drop}", _GOLD, 0.8) + put(x, drop - 74, lantern(SILKS[at], 1), size=0.44)
        for x, drop, at in ((-31, 8, 1), (31, 16, 5))
    )
    ripples = line("M-26 54h52M-38 60h20m8 0h20m8 0h20M-16 66h32", _GOLD, 1.6)
    return "".join(small) + line("M0-74V-36", _GOLD, 1) + put(0, -42, lantern(SILKS[0]), size=1.4) + ripples


def _lotus() -> str:
    scroll = both_sides(
        line("M0 0Q14-12 28 0T42-4", _GOLD, 1.5), dot(38, -62, 2, _GOLD), dot(30, -66, 1.3, _GOLD)
    )
    return _both_ways(scroll, put(0, -16, lotus(), size=1.06)) + dot(0, 0, 4, _GOLD)


def _apricot() -> str:
    bloom = flower("#ffd84a", "#c4401c")
    spots = ((-30, -56, 1.2), (-4, -60, 0.8), (18, -52, 1.1), (37, -62, 0.6), (-38, -34, 0.7), (36, -34, 0.7))
    bough = line("M-47-26Q-36-58-4-58T46-66M18-54Q34-50 36-34", "#4a1210", 2)
    blooms = (put(x, y, bloom, size=size, turn=x) for x, y, size in spots)
    ring = line("M0-31a31 31 0 1 0 .1 0", _GOLD, 1.5)
    return _both_ways(bough, *blooms) + ring + put(0, 0, bloom, size=2.5)


KEEPSAKES: dict[str, Callable[[], str]] = {
    "tile": _tile,
    "lantern": _lantern,
    "lotus": _lotus,
    "apricot": _apricot,
}
