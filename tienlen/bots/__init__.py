"""The computer players. Each is handed a view, so none can see a hidden card."""

from tienlen.bots.bot import Bot, make_bot
from tienlen.bots.characters import CHARACTERS
from tienlen.bots.levels import LEVELS

__all__ = ["CHARACTERS", "LEVELS", "Bot", "make_bot"]
