"""The interface's colours. Every text colour has 4.5:1 contrast on what it is used over."""

from tienlen.ui.art import palette

Colour = tuple[int, ...]

TEXT: Colour = palette.IVORY
SOFT: Colour = (190, 212, 201)
GOLD: Colour = palette.GOLD
GOLD_LIT: Colour = (246, 211, 134)
INK: Colour = palette.INK
LACQUER: Colour = palette.LACQUER
ROSE: Colour = (255, 178, 164)  # red enough to read as a heart, light enough for dark ground
MINT: Colour = (140, 226, 176)
FADED: Colour = (150, 165, 160)

BAR: Colour = (5, 14, 14, 170)
PLATE: Colour = (13, 26, 26, 255)
PANEL: Colour = (15, 29, 29, 255)
WELL: Colour = (8, 18, 18, 255)
BUTTON: Colour = (37, 56, 54, 255)
BUTTON_LIT: Colour = (52, 76, 72, 255)
BUTTON_OFF: Colour = (22, 36, 35, 255)
LINE: Colour = (82, 106, 100, 255)
HAIRLINE: Colour = (42, 60, 58, 255)
TRIM: Colour = (128, 110, 66, 255)
SHADE: Colour = (2, 8, 8, 150)
CLEAR: Colour = (0, 0, 0, 0)

SEAT_COLOURS: tuple[Colour, ...] = (
    (24, 112, 88),
    (146, 62, 108),
    (44, 98, 156),
    (150, 86, 26),
    (98, 78, 160),
    (160, 60, 56),
    (26, 108, 124),
    (98, 104, 36),
)
