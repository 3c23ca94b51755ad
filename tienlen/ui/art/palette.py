"""The colours that the cards and the icon share."""

Colour = tuple[int, int, int]

IVORY: Colour = (251, 246, 234)
EDGE: Colour = (158, 146, 124)
INK: Colour = (26, 27, 38)
LACQUER: Colour = (190, 26, 38)
INDIGO: Colour = (40, 56, 112)
GOLD: Colour = (233, 190, 102)
# Bright gold vanishes on ivory when the line is thin.
OLD_GOLD: Colour = (190, 143, 56)
