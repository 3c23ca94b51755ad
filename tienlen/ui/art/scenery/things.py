"""Roofs, lanterns, boats and people that several places share. Each stands on the origin."""

from collections.abc import Sequence

from tienlen.ui.art.scenery.pen import both_sides, box, dot, glow, line, mix, oval, put, shape

LAMP, STRAW, SKIN = "#ffd37a", "#f3d9a0", "#d9a071"
SILKS = ("#e8402f", "#f7b733", "#f2772e", "#d9376e", "#f7d154", "#3fb6a8")


def roof(half: float, height: float, colour: str, trim: str, curl: float = 10, hip: float = 0.3) -> str:
    """Tiles that sweep down from a ridge to eaves on the origin, whose corners turn up by `curl`."""
    top, flat = half * (1 - hip), half - 2.6 * curl
    eave = f"M0 0H{flat}Q{half - curl * 0.4} 0 {half + curl * 0.4} {-curl}"
    slope = f"Q{top + (half - top) * 0.3} {-height * 0.22 - curl * 0.2} {top} {-height}"
    parts, count = [shape(f"{eave}{slope}H-1V0Z", colour)], max(2, int(half / 7))
    for at in range(count):
        share = (at + 0.5) / count
        high, low = top * share, (half - curl * 0.9) * share
        tile = f"M{high:.1f} {-height}Q{high + (low - high) * 0.25:.1f} {-height * 0.4} {low:.1f} -2"
        parts.append(line(tile, mix(colour, "#000000", 0.28), 1.3))
    weight = min(3.4, 1 + height / 16)
    crest = f"M0 {-height}H{top}q{curl * 0.6} 0 {curl * 0.7} {-curl * 0.7}"
    return both_sides(*parts, line(eave + slope, trim, weight * 0.6), line(crest, trim, weight))


def railing(left: float, right: float, foot: float, height: float, colour: str) -> str:
    count = round((right - left) / 7)
    posts = "".join(f"M{left + (right - left) * at / count:.1f} {foot}v{-height}" for at in range(count + 1))
    return line(posts, colour, 1.3) + line(
        f"M{left} {foot - height}H{right}M{left} {foot}H{right}", colour, 2.2
    )


def lantern(colour: str, form: int = 0) -> str:
    """Lit, and hanging from the origin: round, garlic-shaped or long."""
    across, outline = (
        (19, "M0 8C26 8 26 42 0 42C-26 42-26 8 0 8Z"),
        (17, "M0 8C30 8 20 30 4 46H-4C-20 30-30 8 0 8Z"),
        (13, "M0 8C18 8 18 50 0 50C-18 50-18 8 0 8Z"),
    )[form]
    foot, rib, cap = 42 + 4 * form, mix(colour, "#5a1010", 0.45), "#3a1a14"
    ribs = "".join(f"M0 8Q{across * bow} {22 if form == 1 else foot / 2 + 4} 0 {foot}" for bow in (0.5, 1.4))
    return "".join(
        (
            glow(0, 26, 62, mix(colour, LAMP, 0.4), 0.5),
            line("M0 0V8", cap, 1.4) + shape(outline, colour) + glow(0, 25, across + 3, "#fff4c4", 0.95),
            both_sides(line(ribs, rib, 0.8, 0.55)),
            box(-6, 6, 12, 4, cap) + box(-5, foot - 2, 10, 4, cap),
            line(f"M0 {foot + 3}v16M-1.5 {foot + 8}l-1 11M1.5 {foot + 8}l1 11", colour, 1.2),
        )
    )


def lantern_string(
    start: tuple[float, float], end: tuple[float, float], sag: float, size: float, colours: Sequence[str]
) -> str:
    (x, y), (u, v) = start, end
    parts = [line(f"M{x} {y}Q{(x + u) / 2} {(y + v) / 2 + 2 * sag} {u} {v}", "#1c1016", 0.5 + size)]
    for at, colour in enumerate(colours):
        t = (at + 0.5) / len(colours)
        spot = x + (u - x) * t, y + (v - y) * t + 4 * sag * t * (1 - t)
        parts.append(put(*spot, lantern(colour, at * 2 % 3), size=size * (1, 0.85, 0.95, 0.8)[at % 4]))
    return "".join(parts)


def leaf_hat(colour: str = STRAW) -> str:
    shadow = shape("M0-12L17 1Q11 3 5 3.4Z", mix(colour, "#5a3418", 0.3))
    return shape("M0-12L17 1Q0 6-17 1Z", colour) + shadow


def rower(shirt: str, dark: str) -> str:
    """Standing, and leaning on the oars toward the right."""
    return "".join(
        (
            line("M-2-30L-9-2M1-30L7-16L5-2", dark, 6.5),
            shape("M-8-26Q-6-44 2-54L11-51Q10-38 6-25Z", shirt),
            line("M7-49L15-40L24-40", shirt, 4.2) + dot(25, -40, 2.3, SKIN),
            line("M28-45L-22 24M26-42L-4 26", dark, 1.8),
            dot(9, -57, 5, SKIN) + put(9, -62, leaf_hat(), turn=10, size=0.9),
        )
    )


def sitter(shirt: str, hair: str = "#1e1418", *, hat: bool = False, cards: bool = False) -> str:
    """Cross-legged, facing right."""
    fan = (put(19, -22, box(-2.5, -10, 5, 9, "#fffaf0"), turn=turn) for turn in (-22, 4, 30))
    return "".join(
        (
            shape("M-12 0Q-14-11-4-11L15-10Q25-6 20 0Z", mix(shirt, "#1a1020", 0.7)),
            shape("M-12-5Q-13-26-4-33H5Q10-22 8-7Z", shirt),
            line("M1-28L8-18L17-21", mix(shirt, "#000000", 0.15), 4.4) + dot(18, -22, 2.3, SKIN),
            dot(2, -39, 6.4, SKIN) + shape("M8-42Q4-49-3-45Q-8-40-3-34Q0-36 1-41Z", hair),
            put(2, -43, leaf_hat(), size=0.9) if hat else "",
            *(fan if cards else ()),
        )
    )


def lady(silk: str) -> str:
    """In an áo dài and a leaf hat, walking to the left."""
    return "".join(
        (
            shape("M-4-42L-10 0H-2L1-24L3 0H10L5-42Z", "#f6efe6"),
            shape(
                "M-5-66Q-8-58-4-48Q-9-32-12-11Q-7-9-3-11L0-42Q5-22 13-12Q20-13 24-18Q9-28 4-48Q6-58 4-66Z",
                silk,
            ),
            line("M0-63L-3-51L-11-46", mix(silk, "#000000", 0.15), 3),
            dot(-1, -71, 4.4, SKIN) + shape("M0-75Q7-72 8-52Q3-53 1-62Z", "#1e1418"),
            put(-1, -75, leaf_hat(), size=0.8, turn=8),
        )
    )


def sampan(hull: str, trim: str, *load: str) -> str:
    return "".join(
        (
            oval(0, 9, 84, 5, "#000000", 0.22),
            *load,
            shape("M-92-20Q-50-5 0-5Q56-5 98-24Q74 4 48 8H-48Q-74 2-92-20Z", hull),
            line("M-92-20Q-50-5 0-5Q56-5 98-24", trim, 2.4),
        )
    )
