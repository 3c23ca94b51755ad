"""`tienlen --self-test`: checks an installation with no display or sound, in a scratch folder."""

import logging
import os
import sys
import tempfile
import traceback
from logging.handlers import BufferingHandler
from pathlib import Path
from typing import get_args

import pygame

from tests.support.driver import Driver
from tests.support.listener import Listener
from tests.support.tour import every_scene, tour
from tienlen import __version__
from tienlen.engine.cards import PACK
from tienlen.launch import start
from tienlen.resources import asset_path
from tienlen.storage.store import Store
from tienlen.ui.app import App
from tienlen.ui.art.cards import BACKS, card_back, card_face
from tienlen.ui.art.felt import FELTS, felt
from tienlen.ui.kit.fonts import Weight, text_width
from tienlen.ui.language import LANGUAGES
from tienlen.ui.sound import Effect, effect_path


def self_test() -> int:
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    # Play survives a broken worker or save, with a warning; here, a warning is a fault.
    warnings = BufferingHandler(capacity=sys.maxsize)
    logging.getLogger("tienlen").addHandler(warnings)
    try:
        for at, language in enumerate(LANGUAGES):
            with tempfile.TemporaryDirectory(prefix="tienlen-") as scratch:
                stops = _check(Path(scratch), language, with_aids=at > 0)
            _require(not warnings.buffer, "; ".join(record.getMessage() for record in warnings.buffer))
    except Exception:
        print(f"{traceback.format_exc()}tienlen: the self-test FAILED", file=sys.stderr)
        return 1
    print(f"tienlen {__version__}: self-test passed ({stops} screens in {len(LANGUAGES)} languages)")
    return 0


def _require(condition: object, fault: str) -> None:
    if not condition:
        raise RuntimeError(fault)


def _check(folder: Path, language: str, with_aids: bool) -> int:
    """The aids are Large text, Steady hand and a screen reader."""
    store, listener = Store(folder), Listener()
    store.set_settings(language=language, speed="instant", large_text=with_aids, steady_hand=with_aids)
    app = start(store)
    if with_aids:
        app.reader.bridge = listener
    try:
        visited = [type(app.scene) for _stop in tour(Driver(app))]
        _load_assets(app)
    finally:
        app.close()
    missed = [kind.__name__ for kind in every_scene() if kind not in visited]
    _require(not missed, f"scenes not reached: {missed}")
    _require(listener.heard or not with_aids, "nothing was said to the screen reader")
    reloaded = Store(folder)
    reloaded.close()
    _require(reloaded.save == store.save, "the save did not read back")
    _require(
        store.save.deals_played == 3, "the match, the daily deal and the journey did not each count once"
    )
    return len(visited)


def _load_assets(app: App) -> None:
    """Those that the tour might not touch."""
    pictures = [card_face(card, (50, 70), False) for card in PACK]
    pictures += [card_back((50, 70), style) for style in BACKS] + [felt((64, 64), style) for style in FELTS]
    _require(all(picture.get_bounding_rect() for picture in pictures), "a picture is blank")
    _require(all(text_width("Tiến Lên", 20, weight) for weight in get_args(Weight)), "a font is blank")
    _require(app.sounds.speaker.open(), "the mixer did not open")
    for effect in get_args(Effect):
        app.sounds.speaker.play(effect_path(effect), 0)
    app.sounds.speaker.close()
    _require(pygame.image.load(asset_path("icon.png")).width, "the icon is blank")
