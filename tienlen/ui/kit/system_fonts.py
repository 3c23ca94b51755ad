"""The system's fonts, for letters that the game's own font lacks."""

import threading

import pygame

# In order of preference, under the names that pygame gives them.
_NAMES = (
    "segoeui",
    "microsoftyahei",
    "malgungothic",
    "arialunicode",  # on macOS, pygame names a font after its file
    "arialunicodems",  # the same font, where fontconfig names it
    "notosanscjksc",
    "notosansarabic",
    "notosanshebrew",
    "dejavusans",
    "droidsansfallback",
)


class SystemFonts:
    """Listing a system's fonts can take seconds, so a thread does it, the first time that they are needed."""

    def __init__(self) -> None:
        self._paths: list[str] | None = None  # None until `poll` has seen the scan end
        self._found: list[str] = []
        self._thread = threading.Thread(target=self._scan, name="fonts", daemon=True)
        self.is_scanning = False

    def paths(self) -> list[str]:
        """The fonts' files. The first call starts the scan, and the list is empty until that has ended."""
        if self._paths is None and not self.is_scanning:
            self.is_scanning = True
            self._thread.start()
        return self._paths or []

    def poll(self) -> bool:
        """True once, when the scan has ended."""
        if not self.is_scanning or self._thread.is_alive():
            return False
        self._paths, self.is_scanning = self._found, False
        return True

    def _scan(self) -> None:
        self._found = list(filter(None, map(pygame.font.match_font, _NAMES)))
