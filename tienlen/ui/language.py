"""The language in force. Text is translated as it is drawn, so a switch shows at once."""

import gettext
import os
from collections.abc import Callable
from functools import cache, lru_cache
from io import BytesIO
from typing import TypeVar, TypeVarTuple

import pygame

from tienlen.resources import asset_bytes

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")
LANGUAGES = {"en": "English", "vi": "Tiếng Việt"}
_catalogue = gettext.NullTranslations()


def system_language() -> str:
    names = [
        name
        for key in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")
        for name in os.environ.get(key, "").split(":")
    ]
    names += [locale["language"] for locale in pygame.system.get_pref_locales()]
    return next((name[:2] for name in names if name[:2] in LANGUAGES), "en")


@cache
def _load_catalogue(code: str) -> gettext.NullTranslations:
    if code == "en":
        return gettext.NullTranslations()
    return gettext.GNUTranslations(BytesIO(asset_bytes("locale", code, "LC_MESSAGES", "tienlen.mo")))


def set_language(code: str) -> None:
    global _catalogue
    _catalogue = _load_catalogue(code)


def cached_by_language(words: Callable[[*Arguments], T]) -> Callable[[*Arguments], T]:
    """For words that are asked for in every frame. They must depend only on the arguments."""
    remembered = lru_cache(maxsize=256)(lambda _language, arguments: words(*arguments))
    return lambda *arguments: remembered(_catalogue, arguments)


def _(text: str) -> str:
    return _catalogue.gettext(text) if text else text


def ngettext(one: str, many: str, count: int) -> str:
    return _catalogue.ngettext(one, many, count)


def pgettext(context: str, text: str) -> str:
    return _catalogue.pgettext(context, text)


def sentences(*texts: str) -> str:
    """Join texts as sentences, with a full stop after each so that a voice pauses."""
    *first, last = [text for text in texts if text] or [""]
    return " ".join([*(text if text[-1] in ".!?…:" else f"{text}." for text in first), last])
