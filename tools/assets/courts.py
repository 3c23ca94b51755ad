"""Turn Adrian Kennard's court cards into the plain, recoloured half figures in assets/cards/.

    python -m tools.assets.courts FOLDER

FOLDER holds his JC.svg to KS.svg: it is src/images/2color in @heruka_urgyen/react-playing-cards 0.5.0.
SDL cannot follow <symbol> and <use>, so they are inlined. Only what shows in the upper half is kept:
the game turns that over for the lower half, which halves the time to draw a card.
"""

import argparse
import math
import re
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from fontTools.misc.transform import Transform
from fontTools.pens.recordingPen import RecordingPen
from fontTools.pens.transformPen import TransformPen
from fontTools.svgLib.path import parse_path

from tienlen.resources import asset_path
from tienlen.ui.art.courts import HALF_FIGURE, SUIT_PLACEHOLDER
from tienlen.ui.art.palette import GOLD, INDIGO, INK, LACQUER
from tienlen.ui.art.svg import paint

WIDTH, HEIGHT = HALF_FIGURE
HALVES = (Transform(), Transform(-1, 0, 0, -1, WIDTH, 2 * HEIGHT))
FILLS = {"#FC4": GOLD, "red": LACQUER, "#44F": INDIGO, "black": INK}
COMMANDS = {"moveTo": "M", "lineTo": "L", "curveTo": "C", "qCurveTo": "Q", "closePath": "Z", "endPath": ""}
# His lines are too faint at the size of a hand.
LINE_WEIGHT = 1.35


def contours(data: str, transform: Transform) -> Iterator[str]:
    """The path's contours that reach the upper half, in whole units."""
    pen = RecordingPen()
    parse_path(data, TransformPen(pen, transform))
    text, top = "", math.inf
    for command, points in pen.value:
        text += COMMANDS[command] + " ".join(f"{round(x)} {round(y)}" for x, y in points)
        top = min([top, *(y for _, y in points)])
        if command in ("closePath", "endPath"):
            if top < HEIGHT + 10:
                yield text
            text, top = "", math.inf


def path(data: str, transform: Transform, style: str) -> str:
    kept = "".join(contours(data, transform))
    return f'<path {style} d="{kept}"/>\n' if kept else ""


def transform_of(element: Element) -> Transform:
    transform = Transform()
    for name, text in re.findall(r"(\w+)\(([^)]*)\)", element.get("transform", "")):
        numbers = [float(number) for number in text.split(",")]
        transform = getattr(transform, name)(*(map(math.radians, numbers) if name == "rotate" else numbers))
    return transform


def style_of(shape: Element) -> str:
    if shape.attrib["fill"] != "none":
        return f'fill="{paint(FILLS[shape.attrib["fill"]])}"'
    width = float(shape.attrib["stroke-width"]) * LINE_WEIGHT
    return f'fill="none" stroke="{paint(INDIGO)}" stroke-width="{width:.0f}" stroke-linejoin="bevel"'


def flattened(element: Element, outer: Transform, sign: str) -> str:
    transform = outer.transform(transform_of(element))
    if element.tag.endswith("path"):
        return path(element.attrib["d"], transform, style_of(element))
    if element.tag.endswith("use"):
        # A suit sign on a robe, drawn in a box 1200 across and centred on the origin.
        size = float(element.attrib["height"])
        transform = transform.translate(size / 2, size / 2).scale(size / 1200)
        return path(sign, transform, f'fill="{SUIT_PLACEHOLDER}"')
    return "".join(flattened(child, transform, sign) for child in element)


def figure(source: Path) -> str:
    # The symbols are the rank, the suit sign, then the figure's layers from the bottom up.
    _, sign, *layers = ElementTree.parse(source).findall("{*}symbol")
    body = "".join(flattened(layer, half, sign[0].attrib["d"]) for layer in layers for half in HALVES)
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {HEIGHT}">\n{body}</svg>\n'


def main() -> None:
    parser = argparse.ArgumentParser(description="Build the court figures.")
    parser.add_argument("folder", type=Path, help="holds the original JC.svg to KS.svg")
    folder = parser.parse_args().folder
    for name in (f"{rank}{suit}.svg" for rank in "JQK" for suit in "SCDH"):
        asset_path("cards", name).write_text(figure(folder / name), encoding="utf-8")


if __name__ == "__main__":
    main()
