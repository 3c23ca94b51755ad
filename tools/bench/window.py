"""The game in a real 1920×1080 window, on a private Xvfb screen."""

import json
import mmap
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import psutil
import pygame

from tienlen.bots.opponents import opponents_at
from tienlen.session.modes.match import new_match
from tienlen.storage.settings import Setup
from tienlen.ui.app import FRAME
from tienlen.ui.selftest.driver import Driver
from tienlen.ui.sound import LULL
from tools.headless import running_game
from tools.scenarios import sit_at

SIZE = (1920, 1080)
SCREEN = (2048, 1200)  # with room for the window's frame
MASTERS = Setup(opponents=opponents_at(["master"] * 7), length=None)


@contextmanager
def _screen() -> Iterator[Path]:
    """Yields a scratch folder, which also holds the screen's pixels."""
    if not shutil.which("Xvfb"):
        sys.exit("the window benchmarks need Xvfb: on Debian, apt-get install xvfb")
    with tempfile.TemporaryDirectory() as scratch:
        command = ["Xvfb", "-displayfd", "1", "-screen", "0", "{}x{}x24".format(*SCREEN), "-fbdir", scratch]
        with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as xvfb:
            os.environ.update(DISPLAY=f":{xvfb.stdout.readline().strip()}", TIENLEN_HOME=scratch)
            os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # a player's Python keeps its compiled files
            os.environ.update(SDL_VIDEODRIVER="x11", SDL_AUDIODRIVER="dummy")
            settings = {"window_width": SIZE[0], "window_height": SIZE[1]}
            save = {"version": 1, "settings": settings, "setup": {"levels": ["master"] * 7}}
            Path(scratch, "tienlen.json").write_text(json.dumps(save))
            try:
                yield Path(scratch)
            finally:
                pygame.quit()
                xvfb.terminate()


def _family(process: psutil.Process) -> list[psutil.Process]:
    return [member for member in (process, *process.children(recursive=True)) if member.name() != "Xvfb"]


def first_frame(command: list[str]) -> None:
    times = []
    with _screen() as folder, (folder / "Xvfb_screen0").open("rb") as file:
        pixels = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
        at = len(pixels) - 4 * (SCREEN[0] * 100 + 100)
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
    family = _family(game)
    before = sum(sum(member.cpu_times()[:2]) for member in family)
    time.sleep(seconds)
    used = sum(sum(member.cpu_times()[:2]) for member in family) - before
    print(f"{state}: {used / seconds:.2%} of a core, over {len(family)} processes", flush=True)


def idle(command: list[str], seconds: int = 30) -> None:
    if not (shutil.which("openbox") and shutil.which("xdotool")):
        sys.exit("this benchmark needs a window manager: on Debian, apt-get install openbox xdotool")
    other_window = "from pygame import *\nwindow = Window()\nwhile event.wait().type != QUIT: pass"
    with _screen(), _running("openbox"), _running(*command, "--deal", "1") as game:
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


def frames(seconds: int = 90) -> None:
    sys.setswitchinterval(0.001)  # as the game does
    with _screen() as folder, running_game(folder, SIZE, speed="normal") as driver:
        app, costs = driver.app, {"the game's own work": [], "with the wait for the display": []}
        for _ in range(120):  # two seconds on Home, as a player would spend
            app.frame(FRAME)
            time.sleep(FRAME)
        sit_at(driver, new_match(app.store, app.worker, MASTERS, 1))
        table, previous = driver.table, time.perf_counter()
        end = previous + seconds
        while previous < end:
            if not app.is_busy:
                wants_hint = app.scene is table and not table.hand.raised and table.turn.legal_plays
                has_play = app.scene is not table or table.hand.raised
                key = pygame.K_h if wants_hint else pygame.K_RETURN if has_play else pygame.K_p
                driver.post(pygame.KEYDOWN, key=key, mod=0)
            is_moving, started = table.display.sprites.are_moving, time.perf_counter()
            work_started = time.thread_time()
            app.frame(started - previous)
            previous, cost = started, time.perf_counter() - started
            if is_moving or table.display.sprites.are_moving:
                for times, spent in zip(
                    costs.values(), (time.thread_time() - work_started, cost), strict=True
                ):
                    times.append(spent * 1000)
            time.sleep(max(0.001, FRAME - cost))
    for name, times in costs.items():
        median, p99 = statistics.median(times), statistics.quantiles(times, n=100)[98]
        print(f"{len(times)} frames with cards moving, {name}:", end=" ")
        print(f"median {median:.1f} ms, 99th percentile {p99:.1f} ms, worst {max(times):.0f} ms")


def memory(deals: int) -> None:
    with _screen() as folder, running_game(folder, SIZE) as driver:
        app = driver.app
        setup = Setup(opponents=opponents_at(["normal", "hard", "master"]), length=None)
        sit_at(driver, new_match(app.store, app.worker, setup, 1))
        driver = Driver(app)
        for played in range(1, deals + 1):
            driver.play_deal()
            driver.press(pygame.K_RETURN)
            if played in (1, 10, deals) or played % 250 == 0:
                sizes = [member.memory_info().rss / 1e6 for member in _family(psutil.Process())]
                parts = " + ".join(f"{size:.0f}" for size in sizes)
                print(f"memory after {played:,} deals: {sum(sizes):.0f} MB ({parts})", flush=True)
