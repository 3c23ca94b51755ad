"""Trace the card ranks from the bold font into assets/cards/ranks.json.

Outlines, unlike rendered text, can be narrowed and placed exactly at any size.

    python -m tools.assets.ranks
"""

import json

from fontTools.pens.boundsPen import BoundsPen
from fontTools.pens.recordingPen import DecomposingRecordingPen
from fontTools.pens.svgPathPen import SVGPathPen
from fontTools.pens.transformPen import TransformPen
from fontTools.ttLib import TTFont

from tienlen.engine.cards import RANK_NAMES
from tienlen.resources import asset_path

HEIGHT = 100
WIDEST = 102
# The font's "10" is far too wide for the strip. Narrowing it would thin its strokes, so it is drawn afresh.
TEN = (
    "M-58 9L-42 0H-24V100H-44V22L-58 28Z"
    "M21-1.5C45-1.5 57 16 57 50C57 84 45 101.5 21 101.5C-3 101.5-15 84-15 50C-15 16-3-1.5 21-1.5Z"
    "M21 16.5C10 16.5 5 27 5 50C5 73 10 83.5 21 83.5C32 83.5 37 73 37 50C37 27 32 16.5 21 16.5Z"
)


def outline(font: TTFont, letter: str) -> str:
    glyphs = font.getGlyphSet()
    glyph = DecomposingRecordingPen(glyphs)
    glyphs[font.getBestCmap()[ord(letter)]].draw(glyph)
    bounds = BoundsPen(glyphs)
    glyph.replay(bounds)
    left, _, right, _ = bounds.bounds
    tall = HEIGHT / font["OS/2"].sCapHeight
    wide = min(tall, WIDEST / (right - left))
    pen = SVGPathPen(glyphs, ntos=lambda number: f"{round(number, 1):g}")
    glyph.replay(TransformPen(pen, (wide, 0, 0, -tall, -wide * (left + right) / 2, HEIGHT)))
    return str(pen.getCommands())


def main() -> None:
    font = TTFont(asset_path("fonts", "BeVietnamPro-Bold.ttf"))
    outlines = {name: TEN if name == "10" else outline(font, name) for name in RANK_NAMES}
    asset_path("cards", "ranks.json").write_text(json.dumps(outlines, indent=1) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
