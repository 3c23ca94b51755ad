"""The other features' doors. Each is imported at its first use, so that the first frame waits for none."""

from importlib import import_module
from types import ModuleType
from typing import TYPE_CHECKING

__all__ = [
    "club",
    "daily",
    "first_deal",
    "journey",
    "lessons",
    "match",
    "mistakes",
    "profile",
    "progress",
    "puzzles",
    "review",
    "rules",
    "settings",
]

if TYPE_CHECKING:
    from tienlen.features.club import door as club
    from tienlen.features.daily import door as daily
    from tienlen.features.first_deal import door as first_deal
    from tienlen.features.journey import door as journey
    from tienlen.features.lessons import door as lessons
    from tienlen.features.match import door as match
    from tienlen.features.mistakes import door as mistakes
    from tienlen.features.profile import door as profile
    from tienlen.features.progress import door as progress
    from tienlen.features.puzzles import door as puzzles
    from tienlen.features.review import door as review
    from tienlen.features.rules import door as rules
    from tienlen.features.settings import door as settings
else:

    def __getattr__(name: str) -> ModuleType:
        if name not in __all__:
            raise AttributeError(name)
        return _door(name)


def _door(feature: str) -> ModuleType:
    return import_module(f"tienlen.features.{feature}.door")


def import_every_door() -> None:
    for feature in __all__:
        _door(feature)
