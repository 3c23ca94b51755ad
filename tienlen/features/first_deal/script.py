"""The first deal as it goes for a player who does what Bà Tư says."""

from functools import cache

from tienlen.engine.deal import Deal
from tienlen.engine.games import at_table
from tienlen.engine.options import QuadBeats
from tienlen.engine.rules import Rules

COMPANY = "na", "tu", "bay"
_TEXT = """
    Rules: standard, players=4
    Seat 0: 3S 4S 4C 4D 4H 6C 7H 9C 10D JS KC KH 2S
    Seat 1: 3C 3D 5S 6S 6H 8C 9D 10H JC JD QS KD 2C
    Seat 2: 3H 5C 6D 7S 8H 9S 10S JH QC QD KS AC 2H
    Seat 3: 5D 5H 7C 7D 8S 8D 9H 10C QH AS AD AH 2D
    Leader: lowest
    Trick 1: (0) 3S (1) 3D (2) 5C (3) 5H (0) 6C (1) 6H (2) 7S (3) 7D (0) 7H (1) 9D (2) QC (3) AS
             (0) pass (1) pass (2) pass
    Trick 2: (3) 8S 8D (0) KC KH (1) pass (2) pass (3) pass
    Trick 3: (0) 9C 10D JS (1) 10H JD QS (2) pass (3) pass (0) pass
    Trick 4: (1) 8C (2) KS (3) AD (0) 2S (1) pass (2) 2H (3) pass (0) 4S 4C 4D 4H
"""


@cache
def model() -> Deal:
    return Deal.from_text(_TEXT)


def first_deal_under(own: Rules) -> Deal:
    """The deal at its start: under these rules if the script can be played by them, or else Standard."""
    script = model()
    if own.quad_beats is QuadBeats.ANY_SINGLE_OR_PAIR:  # then what she says of beating would be untrue
        return script.rewound(0)
    try:
        start = Deal.start(at_table(own, script.rules), script.origin.hands)
        end = start.after(script.moves)
    except ValueError:
        return script.rewound(0)
    seats = [[step.seat for step in deal.view(0).history] for deal in (end, script)]
    return start if seats[0] == seats[1] else script.rewound(0)
