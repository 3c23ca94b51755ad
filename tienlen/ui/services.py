"""What a screen is given to work with."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from tienlen.play.reviewer import Reviewer
from tienlen.play.worker import Worker
from tienlen.storage.rule_sets import RuleSet
from tienlen.storage.save import Save
from tienlen.storage.settings import Settings
from tienlen.storage.store import Store
from tienlen.ui.access.reader import ScreenReader
from tienlen.ui.card_images import CardImages
from tienlen.ui.kit.buttons import Link
from tienlen.ui.kit.canvas import Canvas
from tienlen.ui.navigator import Navigator, SceneLike
from tienlen.ui.preferences import Preferences
from tienlen.ui.scenery import Scenery
from tienlen.ui.sound import Effect, Sounds


@dataclass
class Display:
    """The loop replaces the canvas and the card pictures when the window or the settings change."""

    canvas: Canvas
    cards: CardImages
    is_stale: bool = True
    clock: float = 0  # seconds since the first frame

    def redraw(self) -> None:
        """Ask for a frame, when what a scene shows has changed without any input."""
        self.is_stale = True


class SharedScreens(NamedTuple):
    """The features' screens that every table links to. The table may not import a feature."""

    how_to_play: Callable[["Services", RuleSet], SceneLike]
    menu: Callable[["Services", SceneLike, RuleSet, Sequence[Link]], SceneLike]
    trophies: Callable[["Services"], SceneLike]


@dataclass(frozen=True)
class Services:
    store: Store
    worker: Worker
    reviewer: Reviewer
    prefs: Preferences
    sounds: Sounds
    nav: Navigator
    display: Display
    scenery: Scenery
    reader: ScreenReader
    screens: SharedScreens
    # How often each character has spoken of each event in this run, so that no line repeats.
    lines_said: Counter[tuple[str, str]] = field(default_factory=Counter)

    @property
    def save(self) -> Save:
        return self.store.save

    @property
    def settings(self) -> Settings:
        return self.store.save.settings

    def play_sound(self, effect: Effect) -> None:
        self.sounds.play(effect, self.settings.volume)
