"""Each trophy's name, and what earns it."""

from typing import NamedTuple

from tienlen.play.feats import ESCAPE_FROM, FULL_TABLE, LONG_RUN, SHORTEST_SWEEP
from tienlen.storage.trophies import Trophy
from tienlen.ui.language import _


class TrophyWords(NamedTuple):
    name: str
    feat: str


def trophy_words(trophy: Trophy) -> TrophyWords:
    name, feat = {
        Trophy.FIRST_WIN: (_("First out"), _("Win a deal.")),
        Trophy.CHOP: (_("The cleaver"), _("Make a chop.")),
        Trophy.CAUGHT_TWO: (
            _("Pig in the pen"),
            _("Win a deal that ends with an opponent still holding a 2."),
        ),
        Trophy.NO_PASS: (_("Plain sailing"), _("Win a deal without passing once.")),
        Trophy.LONG_RUN: (_("Dragon dance"), _("Play a run of {run} cards or more.")),
        Trophy.ESCAPE: (
            _("Last-card escape"),
            _("Win a deal after an opponent is down to one card while you hold {held} or more."),
        ),
        Trophy.NO_TWOS: (_("Plain rice"), _("Win a deal without a 2 in your hand, when 2s are high.")),
        Trophy.FREEZE: (_("Cold snap"), _("Go out first before one of your opponents has played a card.")),
        Trophy.HAT_TRICK: (_("Three hats"), _("Win three deals in a row in one match or evening.")),
        Trophy.CHAMPION_BEATEN: (_("Tea with Ông Tâm"), _("Win a deal with Ông Tâm at the table.")),
        Trophy.FULL_TABLE: (_("The whole family"), _("Win a deal at a table of {players} or more.")),
        Trophy.SPADE_THREE: (
            _("The smallest card"),
            _("Win a deal by playing the 3 of spades last, on its own."),
        ),
        Trophy.COMEBACK: (_("Only a scratch"), _("Be chopped, and still win the deal.")),
        Trophy.FOUR_PAIRS: (_("Two by two"), _("Play four pairs in a row.")),
        Trophy.BOMB_FINISH: (_("Out with a bang"), _("Win a deal with a bomb as your last play.")),
        Trophy.INSTANT_WIN: (_("Lightning"), _("Be dealt an instant win, under rules that have them.")),
        Trophy.CLEAN_SWEEP: (
            _("Clean sweep"),
            _("Win every deal of an evening, or of a match of {deals} deals or more."),
        ),
        Trophy.OVER_CHOP: (_("Over-chop"), _("Chop a chop.")),
        Trophy.FREEZE_ALL: (
            _("Deep freeze"),
            _("Go out first before three of your opponents have played a card."),
        ),
        Trophy.FINALIST: (_("A seat at Tết"), _("Reach the club’s final.")),
    }[trophy]
    return TrophyWords(
        name, feat.format(run=LONG_RUN, held=ESCAPE_FROM, players=FULL_TABLE, deals=SHORTEST_SWEEP)
    )
