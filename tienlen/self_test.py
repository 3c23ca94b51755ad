"""`tienlen --self-test`: checks an installation with no display or sound, in a scratch folder."""

import logging
import os
import sys
import tempfile
import time
import traceback
from importlib import import_module
from logging.handlers import BufferingHandler
from pathlib import Path
from typing import get_args

import pygame
from pygame import Event

from tienlen import __version__
from tienlen.bots.opponents import as_themself, filled
from tienlen.engine.cards import PACK
from tienlen.features.puzzles.door import load_puzzles
from tienlen.launch import start
from tienlen.resources import asset_path
from tienlen.storage.settings import Setup
from tienlen.storage.store import Store
from tienlen.ui.app import App
from tienlen.ui.art.backs import BACKS, card_back
from tienlen.ui.art.cards import card_face
from tienlen.ui.art.felt import FELTS, felt
from tienlen.ui.kit.fonts import Weight, text_width
from tienlen.ui.language import LANGUAGES, set_language
from tienlen.ui.portraits import portrait
from tienlen.ui.sound import Effect, effect_path
from tienlen.ui.table.table import Table
from tienlen.ui.words.talk import voices

_PATIENCE = 120  # seconds
_SHORT_DEAL = 38


def self_test() -> int:
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    # The game survives a broken worker or save with a warning. Here, a warning is a fault.
    warnings = BufferingHandler(capacity=sys.maxsize)
    logging.getLogger("tienlen").addHandler(warnings)
    try:
        with tempfile.TemporaryDirectory(prefix="tienlen-") as scratch:
            _play_and_save(Path(scratch))
        _require(not warnings.buffer, "; ".join(record.getMessage() for record in warnings.buffer))
    except Exception:
        print(f"{traceback.format_exc()}tienlen: the self-test FAILED", file=sys.stderr)
        return 1
    print(f"tienlen {__version__}: self-test passed")
    return 0


def _require(condition: object, fault: str) -> None:
    if not condition:
        raise RuntimeError(fault)


def _play_and_save(folder: Path) -> None:
    """The opponents and the review make the worker import all that it ever needs."""
    store = Store(folder)
    store.set(setup=Setup(opponents=filled(map(as_themself, ("na", "mai", "tam")))))
    app, deadline = start(store, deal=_SHORT_DEAL, speed="instant"), time.monotonic() + _PATIENCE
    try:
        _load_assets(app)
        while not store.save.summaries:
            _require(time.monotonic() < deadline, "the deal was not played and reviewed in time")
            if isinstance(app.scene, Table) and app.scene.commands.is_ready:
                for key in (pygame.K_h, pygame.K_RETURN):
                    pygame.event.post(Event(pygame.KEYDOWN, key=key, mod=0))
            app.frame(0.25)
            time.sleep(0.01)
    finally:
        app.close()
    reloaded = Store(folder)
    reloaded.close()
    _require(reloaded.save == store.save and store.save.deals_played == 1, "the save did not read back")


def _load_assets(app: App) -> None:
    pictures = [card_face(card, (50, 70), False) for card in PACK]
    pictures += [card_back((50, 70), style) for style in BACKS] + [felt((64, 64), style) for style in FELTS]
    pictures += [portrait(path.stem, "calm", 32) for path in asset_path("portraits").glob("*.svg")]
    _require(all(picture.get_bounding_rect() for picture in pictures), "a picture is blank")
    _require(all(text_width("Tiến Lên", 20, weight) for weight in get_args(Weight)), "a font is blank")
    _require(load_puzzles(), "there are no puzzles")
    for language in LANGUAGES:
        set_language(language)
        _require(voices(language), f"there is no table talk in {language}")
    _require(app.sounds.speaker.open(), "the mixer did not open")
    for effect in get_args(Effect):
        app.sounds.speaker.play(effect_path(effect), 0)
    app.sounds.speaker.close()
    import_module("tienlen.ui.access.adapter")  # the game would start without it, and with no screen reader
