"""The club's cups: gold, silver and bronze for the three tables, and a larger one for the title."""

from pygame import Surface

from tienlen.ui.art import svg
from tienlen.ui.art.drum import star_shape
from tienlen.ui.art.medals import shadow_of
from tienlen.ui.art.scenery.nature import flower
from tienlen.ui.art.scenery.pen import both_sides, box, dot, graded, line, mix, oval, put, shape

_METALS = "#edc160", "#cfd8de", "#cf8a52", "#f3c95e"  # by table, and the title's
_LACQUER = "#8c1822"


def _cup(table: int) -> str:
    """It stands on the origin, and is up to 100 high and wide."""
    metal = _METALS[table]
    light, dark = mix(metal, "#ffffff", 0.55), mix(metal, "#3a1c08", 0.42)
    handle = line("M22-70Q44-76 41-60T15-42", dark, 5) + line("M22-71Q43-77 40-61T15-43", metal, 2.6)
    stem = shape("M-5-38H5Q3-22 15-16H-15Q-3-22-5-38Z", metal) + shape(
        "M1-38H5Q3-22 15-16H6Q0-24 1-38Z", dark, 0.6
    )
    plinth = box(-19, -16, 38, 13, _LACQUER) + box(-23, -4, 46, 4, dark) + box(-21, -18, 42, 3, metal)
    bowl = graded(
        "M-27-76H27Q28-42 0-35Q-28-42-27-76Z",
        -76,
        -35,
        (0, light, 1),
        (0.3, metal, 1),
        (1, mix(metal, dark, 0.6), 1),
    )
    shine = line("M-20-69Q-19-54-12-46", "#ffffff", 2.4, 0.55)
    parts = [
        both_sides(handle),
        stem,
        oval(0, -33, 8, 2.6, dark),
        plinth,
        box(-10, -12, 20, 5, metal),
        bowl,
        shine,
    ]
    if table < len(_METALS) - 1:
        sun = put(0, -58, f'<g fill="{dark}">{star_shape(12, 4.5, 11)}</g>')  # of a Đông Sơn drum
        return put(0, 0, *parts, sun, oval(0, -76, 29, 4.5, light), oval(0, -76, 25, 2.6, dark), size=1.15)
    bloom = flower("#ffd84a", "#c4401c")
    lid = shape("M-25-77Q-20-87-4-89L0-93L4-89Q20-87 25-77Z", metal) + line("M-28-76H28", light, 4)
    ribbon = shape("M37-58Q47-42 43-22L39-28L33-24Q40-40 34-55Z", "#d8302e")
    badge = dot(0, -57, 13, _LACQUER) + put(0, -57, bloom)
    return both_sides(ribbon) + "".join(parts) + lid + dot(0, -95, 4.5, "#d8302e") + badge


def cup(table: int, side: int, is_won: bool) -> Surface:
    picture = svg.render(svg.placed(_cup(table), side / 2, side, side / 102), (side, side))
    return picture if is_won else shadow_of(picture)
