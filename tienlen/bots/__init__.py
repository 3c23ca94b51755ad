"""The computer players. Each is handed a view, so none can see a hidden card."""

from tienlen.bots.levels import LEVELS, Bot, make_bot

__all__ = ["LEVELS", "Bot", "make_bot"]
