"""What a frame costs while something moves, against three Masters who react to everything."""

import gc
import statistics
import sys
import time

import pygame

from tests.support.headless import running_game
from tests.support.scenarios import sit_at
from tests.support.scenarios.seating import opponents_at
from tienlen.features.match.mode import new_match
from tienlen.storage.settings import Setup
from tienlen.ui.app import FRAME
from tienlen.ui.table.moments import WITH_RIBBON
from tienlen.ui.table.table import Table
from tools.bench.screen import Size, screen

MASTERS = Setup(opponents=opponents_at(["master"] * 7), length=None)


def _is_moving(table: Table) -> bool:
    """Whether cards are flying, a face is changing, or a big moment is on show."""
    display = table.display
    return display.sprites.are_moving or display.people.is_busy or table.director.moment in WITH_RIBBON


def measure(size: Size, seconds: int) -> None:
    sys.setswitchinterval(0.001)  # as the game does
    with screen(size) as folder, running_game(folder, size, speed="normal") as driver:
        app, costs = driver.app, {"the game's own work": [], "with the wait for the display": []}
        gc.freeze()  # as the game does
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
            is_moving, started = _is_moving(table), time.perf_counter()
            work_started = time.thread_time()
            app.frame(started - previous)
            previous, cost = started, time.perf_counter() - started
            if is_moving or _is_moving(table):
                for times, spent in zip(
                    costs.values(), (time.thread_time() - work_started, cost), strict=True
                ):
                    times.append(spent * 1000)
            time.sleep(max(0.001, FRAME - cost))
        shown = "{}x{}".format(*app.display.canvas.pixels)
    for name, times in costs.items():
        median, p99 = statistics.median(times), statistics.quantiles(times, n=100)[98]
        print(f"{len(times)} frames at {shown} with movement, {name}:", end=" ")
        print(f"median {median:.1f} ms, 99th percentile {p99:.1f} ms, worst {max(times):.0f} ms")
