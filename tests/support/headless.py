"""The real game with no display, on a save of its own."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import pygame

from tests.support.driver import Driver
from tienlen.launch import start
from tienlen.storage.store import Store


@contextmanager
def running_game(folder: Path, size: tuple[int, int] = (960, 600), **settings: Any) -> Iterator[Driver]:
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
    store = Store(folder)
    store.set_settings(**{"language": "en", "speed": "instant"} | settings)
    store.set_settings(window_width=size[0], window_height=size[1])
    app = start(store)
    pygame.event.clear()
    driver = Driver(app)
    try:
        yield driver
    finally:
        driver.pause_background(False)
        app.close()
