"""The memory of the game's processes over many deals, with the journey's scenery between them."""

import re
from pathlib import Path

import psutil
import pygame

from tests.support.driver import Driver
from tests.support.headless import running_game
from tests.support.scenarios import sit_at
from tests.support.scenarios.journey import reach
from tests.support.scenarios.seating import opponents_at
from tienlen.features.journey.route import ROUTE
from tienlen.features.match.mode import new_match
from tienlen.storage.settings import Setup
from tools.bench.screen import FULL_HD, family, screen

SETUP = Setup(opponents=opponents_at(["normal", "hard", "master"]), length=None)


def _highest(process: psutil.Process) -> int:
    """The process's peak size as the kernel records it, so that no peak between two readings is missed."""
    status = Path(f"/proc/{process.pid}/status").read_text("utf-8")
    return int(re.findall(r"VmHWM:\s*(\d+) kB", status)[0]) * 1024


def _report(after: str) -> None:
    members = family(psutil.Process())
    now, highest = [member.memory_info().rss for member in members], list(map(_highest, members))
    sums = [
        f"{sum(sizes) / 1e6:.0f} MB ({' + '.join(f'{size / 1e6:.0f}' for size in sizes)})"
        for sizes in (now, highest)
    ]
    print(f"memory after {after}: {sums[0]}; highest so far {sums[1]}", flush=True)


def _travel(driver: Driver) -> None:
    """Looks at every stop, and plays a deal at the last, which has the most seats."""
    for stop in ROUTE:
        reach(driver, stop)
        driver.settle()
    driver.click("seat")
    driver.play_deal()


def measure(deals: int) -> None:
    with screen() as folder, running_game(folder, FULL_HD) as driver:
        app, played = driver.app, 0
        # No job is ever late. On a busy machine the thinking process would be replaced by a smaller, new one.
        app.worker.clock = lambda: 0.0
        for target in sorted({min(10, deals), *range(250, deals, 250), deals}):
            sit_at(driver, new_match(app.store, app.worker, SETUP, played + 1))
            for _ in range(played, target):
                driver.play_deal()
                driver.press(pygame.K_RETURN)
            played = target
            _report(f"{played:,} deals")
            _travel(driver)
            _report("the journey")
