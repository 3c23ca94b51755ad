"""Walks the tour in a fresh process, and prints what its frames asked of the disk."""

import os
import sys
import threading
from pathlib import Path

import pygame
import pytest

from tests.support.headless import running_game
from tests.support.painting import paint_plain_places, share_drawings
from tests.support.repeatable import seed_fresh_deals, set_the_date
from tests.support.short_searches import think_hastily
from tests.support.tour import tour
from tienlen.ui.app import App
from tienlen.ui.art import svg
from tienlen.ui.kit.canvas import Canvas

_DISK = ("open", "os.listdir", "os.scandir", "os.mkdir", "os.rename", "os.remove", "subprocess.Popen")


def report_if_in_a_frame(event, arguments):
    if event in _DISK and threading.current_thread() is threading.main_thread():
        frame = sys._getframe()
        while frame and frame.f_code is not App.frame.__code__:
            frame = frame.f_back
        if frame and not isinstance(arguments[0], int):  # a number is a pipe
            print("in a frame:", event, arguments[0])


if __name__ == "__main__":
    with pytest.MonkeyPatch.context() as patch, running_game(Path(sys.argv[1])) as driver:
        set_the_date(patch)
        seed_fresh_deals(patch)
        think_hastily(patch)
        share_drawings(patch)
        paint_plain_places(patch)  # they are drawn in a thread
        patch.setattr(os, "fsync", lambda _file: None)
        # These two only turn numbers into pixels, which is slow. All that leads up to them still runs.
        patch.setattr(Canvas, "paint", lambda *_: [])
        patch.setattr(svg, "_loaded", lambda _body, size: pygame.Surface(size, pygame.SRCALPHA))
        sys.addaudithook(report_if_in_a_frame)
        driver.click("settings", "language.vi", "back")
        list(tour(driver))
    print("numpy was imported" if "numpy" in sys.modules else "no numpy after the whole tour")
