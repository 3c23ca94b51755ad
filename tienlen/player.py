"""Where the person sits."""

PLAYER = 0
