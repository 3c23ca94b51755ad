"""What the rest of the game may import from this feature."""

from tienlen.features.rules.editing import with_seats
from tienlen.features.rules.four_twos import four_twos_switch
from tienlen.features.rules.how_to_play import HowToPlay
from tienlen.features.rules.interview import Interview
from tienlen.features.rules.screen import RulesScreen
from tienlen.features.rules.tiles import draw_rules_tile, draw_sets

__all__ = [
    "HowToPlay",
    "Interview",
    "RulesScreen",
    "draw_rules_tile",
    "draw_sets",
    "four_twos_switch",
    "with_seats",
]
