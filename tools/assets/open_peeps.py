"""Pablo Stanley's Open Peeps, read from the npm package @dicebear/open-peeps as plain SVG paths."""

import re
from collections.abc import Callable
from pathlib import Path
from statistics import fmean

from fontTools.pens.recordingPen import RecordingPen
from fontTools.svgLib.path import parse_path

COMMANDS = {"moveTo": "M", "lineTo": "L", "curveTo": "C", "qCurveTo": "Q", "closePath": "Z", "endPath": ""}
# Where the package puts each kind of part, in its square of 704 units.
OFFSETS = {"head": (156, 62), "face": (315, 248)}
# A face is one path. Its contours are told apart by the height of their middles.
FEATURES = {"brows": (0, 345), "eyes": (345, 392), "nose": (392, 448), "mouth": (448, 704)}


class Peeps:
    """The package's heads and facial features, in the units of its square."""

    def __init__(self, package: Path) -> None:
        self._lib = package / "lib"

    def head(self, name: str, skin: str, hair: str, clothing: str) -> str:
        colours = {"skin": skin, "headContrast": hair, "clothing": clothing}
        return _paths(self._source("head", name), OFFSETS["head"], colours)

    def feature(self, face: str, feature: str) -> str:
        top, bottom = FEATURES[feature]
        return _paths(self._source("face", face), OFFSETS["face"], {}, lambda y: top <= y < bottom)

    def _source(self, kind: str, name: str) -> str:
        lines = (self._lib / "components" / f"{kind}.js").read_text().splitlines()
        return next(line for line in lines if line.strip().startswith(f"{name}:"))


def _paths(
    source: str, offset: tuple[int, int], colours: dict[str, str], keep: Callable[[float], bool] = bool
) -> str:
    paths = ""
    for attributes in re.findall(r"<path ([^>]*)/>", source):
        found = dict(re.findall(r'([\w-]+)="([^"]*)"', attributes))
        named = re.search(r"colors\.(\w+)", found["fill"])
        if data := _contours(found["d"], offset, keep):
            paths += f'<path fill="{colours[named[1]] if named else found["fill"]}" d="{data}"/>'
    return paths


def _contours(data: str, offset: tuple[int, int], keep: Callable[[float], bool]) -> str:
    pen = RecordingPen()
    parse_path(data, pen)
    kept, text, heights = "", "", []
    for command, points in pen.value:
        moved = [(round(x + offset[0]), round(y + offset[1])) for x, y in points]
        text += COMMANDS[command] + " ".join(f"{x} {y}" for x, y in moved)
        heights += [y for _, y in moved]
        if command in ("closePath", "endPath"):
            is_speck = max(heights) - min(heights) < 5
            kept += text if keep(fmean((min(heights), max(heights)))) and not is_speck else ""
            text, heights = "", []
    return kept
