"""The settings in force: the saved ones, with the command line's speed and the system's language."""

from collections.abc import Callable
from typing import Any

from tienlen.storage.settings import Speed
from tienlen.storage.store import Store
from tienlen.ui import timing
from tienlen.ui.language import LANGUAGES, system_language


class Preferences:
    def __init__(self, store: Store, speed_flag: Speed | None, on_change: Callable[[], None]) -> None:
        self._store, self._speed_flag, self._on_change = store, speed_flag, on_change
        self._system_language = system_language()

    @property
    def language(self) -> str:
        chosen = self._store.save.settings.language
        return chosen if chosen in LANGUAGES else self._system_language

    @property
    def speed(self) -> Speed:
        return self._speed_flag or self._store.save.settings.speed

    @property
    def pace(self) -> float:
        """What the length of a pause is multiplied by."""
        return timing.SPEED_FACTORS[self.speed]

    @property
    def motion(self) -> float:
        """What the length of a movement is multiplied by. At 0, nothing moves."""
        return 0 if self._store.save.settings.reduced_motion else self.pace

    def change(self, **values: Any) -> None:
        """Save these settings, and put them into effect."""
        if "speed" in values:
            self._speed_flag = None
        self._store.set_settings(**values)
        self._on_change()
