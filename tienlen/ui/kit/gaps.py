"""The spacing scale, in points: every gap, padding and corner comes from here."""

HAIR = 2
TIGHT = 4
SMALL = 8
MEDIUM = 12
LARGE = 16
WIDE = 24
HUGE = 40

CORNER = 12  # of a control
CARD_CORNER = 16  # of a box that holds several things
SHEET_CORNER = 20

STROKE, BOLD_STROKE = 2, 3  # the widths of lines and borders that must be noticed
