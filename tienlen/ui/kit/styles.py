"""The styles that all text is written in. Sizes are in points, before the text scale."""

from typing import NamedTuple

from tienlen.ui.kit.fonts import Weight

SMALLEST = 15  # 14 pixels in a window on a 1366 by 768 screen; no text is drawn smaller


class TextStyle(NamedTuple):
    size: float
    weight: Weight


CAPTION = TextStyle(SMALLEST, "Regular")  # notes, and other words that matter less
NOTICE = TextStyle(SMALLEST, "Medium")  # a few small words on a plate
TAG = TextStyle(SMALLEST, "SemiBold")  # small buttons and badges
BODY = TextStyle(17, "Regular")
LABEL = TextStyle(17, "Medium")  # what a control is for, and the table's line
STRONG = TextStyle(17, "SemiBold")  # buttons, names, and the heading of a group
LEAD = TextStyle(20, "Regular")  # an opening sentence
HEADING = TextStyle(20, "SemiBold")
TITLE = TextStyle(26, "Bold")  # of a sheet
BANNER = TextStyle(38, "Bold")  # how a deal ended
DISPLAY = TextStyle(56, "Bold")  # of a whole screen
LOGO = TextStyle(72, "Bold")
