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
FADED: Colour = (146, 170, 161)

BAR: Colour = (5, 14, 14, 170)
PLATE: Colour = (9, 30, 27, 255)
GLASS: Colour = (6, 20, 22, 242)  # a plate over scenery
PANEL: Colour = (11, 38, 34, 255)
WELL: Colour = (6, 25, 23, 255)
BUTTON: Colour = (22, 62, 54, 255)
BUTTON_LIT: Colour = (30, 82, 70, 255)
BUTTON_OFF: Colour = (12, 34, 31, 255)
JADE: Colour = (26, 122, 94, 255)  # what is switched on or chosen
BANNER: Colour = (112, 20, 28, 255)  # the lacquer behind a sheet's title
ON_BANNER: Colour = (246, 216, 196)
GOLD_EDGE: Colour = (166, 120, 44, 255)  # the lower edge of the gold button
ON_GOLD: Colour = (78, 52, 10)  # its smaller words
LINE: Colour = (66, 112, 99, 255)
HAIRLINE: Colour = (31, 68, 60, 255)
TRIM: Colour = (150, 122, 66, 255)
SHADE: Colour = (2, 8, 12, 104)
CLEAR: Colour = (0, 0, 0, 0)
