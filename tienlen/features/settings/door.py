"""What the rest of the game may import from this feature."""

from tienlen.features.settings.menu import Menu
from tienlen.features.settings.screen import SettingsPanel, switch_large_text

__all__ = ["Menu", "SettingsPanel", "switch_large_text"]
