"""A private Xvfb screen, for the game in a real window."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import psutil
import pygame

Size = tuple[int, int]
FULL_HD, ULTRA_HD = (1920, 1080), (3840, 2160)


def around(size: Size) -> Size:
    """A screen with room for this window's frame."""
    return size[0] + 128, size[1] + 120


@contextmanager
def screen(size: Size = FULL_HD) -> Iterator[Path]:
    """Yields a scratch folder, which also holds the screen's pixels."""
    if not shutil.which("Xvfb"):
        sys.exit("the window benchmarks need Xvfb: on Debian, apt-get install xvfb")
    with tempfile.TemporaryDirectory() as scratch:
        shape = "{}x{}x24".format(*around(size))
        command = ["Xvfb", "-displayfd", "1", "-screen", "0", shape, "-fbdir", scratch]
        with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as xvfb:
            os.environ.update(DISPLAY=f":{xvfb.stdout.readline().strip()}", TIENLEN_HOME=scratch)
            os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # a player's Python keeps its compiled files
            os.environ.update(SDL_VIDEODRIVER="x11", SDL_AUDIODRIVER="dummy")
            settings = {"window_width": size[0], "window_height": size[1]}
            save = {"version": 1, "settings": settings, "setup": {"levels": ["master"] * 7}}
            Path(scratch, "tienlen.json").write_text(json.dumps(save))
            try:
                yield Path(scratch)
            finally:
                pygame.quit()
                xvfb.terminate()


def family(process: psutil.Process) -> list[psutil.Process]:
    return [member for member in (process, *process.children(recursive=True)) if member.name() != "Xvfb"]
