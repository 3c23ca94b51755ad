"""What the rest of the game may import from this feature."""

from tienlen.features.rules.editing import conflict_to, value_of, values_of, with_seats
from tienlen.features.rules.house_rules import HouseRules, draw_setting
from tienlen.features.rules.how_to_play import HowToPlay

__all__ = ["HouseRules", "HowToPlay", "conflict_to", "draw_setting", "value_of", "values_of", "with_seats"]
