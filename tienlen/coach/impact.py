"""Roughly what each difference between two moves is worth, as a share of the score span.

These round figures only put the reasons in order. No grade and no figure on screen depends on them.
"""

LEAD = 0.12  # having the next lead
WEAK_PLAY = 0.06  # one play fewer to shed
LOOSE_CARD = 0.03  # more, if that play is a single
TWO = 0.09  # a 2 kept
WINNER = 0.06  # any other winner kept
BOMB = 0.12  # a bomb kept
RANK = 0.008  # a play kept that is one rank higher
ORDER = 0.035  # two leads made in the better order
LEAST = 0.004  # a difference worth less than this is no reason
