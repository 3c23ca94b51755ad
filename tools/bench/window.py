"""The game as a process of its own: how soon it shows, and what it costs at rest."""

import mmap
import shutil
import statistics
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager

import psutil

from tienlen.ui.sound import LULL
from tools.bench.screen import FULL_HD, around, family, screen


def first_frame(command: list[str]) -> None:
    times = []
    with screen() as folder, (folder / "Xvfb_screen0").open("rb") as file:
        pixels = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
        at = len(pixels) - 4 * (around(FULL_HD)[0] * 100 + 100)
        spot = slice(at, at + 3)
        for _ in range(9):
            while any(pixels[spot]):
                time.sleep(0.05)
            time.sleep(0.5)
            started = time.perf_counter()
            with subprocess.Popen(command) as game:
                while not any(pixels[spot]) and game.poll() is None:
                    time.sleep(0.003)
                times.append(time.perf_counter() - started)
                game.terminate()
    print(
        f"first frame: median {statistics.median(times):.2f} s, slowest {max(times):.2f} s, of {len(times)}"
    )


@contextmanager
def _running(*command: str) -> Iterator[psutil.Process]:
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        try:
            yield psutil.Process(process.pid)
        finally:
            process.terminate()


def _print_load(state: str, game: psutil.Process, seconds: int) -> None:
    time.sleep(3)
    members = family(game)
    before = sum(sum(member.cpu_times()[:2]) for member in members)
    time.sleep(seconds)
    used = sum(sum(member.cpu_times()[:2]) for member in members) - before
    print(f"{state}: {used / seconds:.2%} of a core, over {len(members)} processes", flush=True)


def idle(command: list[str], seconds: int = 30) -> None:
    if not (shutil.which("openbox") and shutil.which("xdotool")):
        sys.exit("this benchmark needs a window manager: on Debian, apt-get install openbox xdotool")
    other_window = "from pygame import *\nwindow = Window()\nwhile event.wait().type != QUIT: pass"
    with screen(), _running("openbox"), _running(*command, "--deal", "1") as game:
        time.sleep(20)
        window = subprocess.check_output(["xdotool", "getactivewindow"], text=True).strip()
        subprocess.run(["xdotool", "key", "h"], check=True)
        _print_load("waiting for the player, just after a sound", game, int(LULL) - 4)
        _print_load("waiting for the player, with the audio device closed", game, seconds)
        subprocess.run(["xdotool", "key", "h"], check=True)
        with _running(sys.executable, "-c", other_window):
            time.sleep(3)
            _print_load("behind another window", game, seconds)
        subprocess.run(["xdotool", "windowminimize", window], check=True)
        _print_load("minimised", game, seconds)
