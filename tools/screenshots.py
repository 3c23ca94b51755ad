"""Render every scene to PNG files, in both languages."""

import argparse
import tempfile
import time
from itertools import product
from pathlib import Path

import pygame

from tests.support.driver import Driver
from tests.support.headless import running_game
from tests.support.shots import scrolled_pages, shots
from tienlen.ui.language import LANGUAGES
from tienlen.ui.window import LARGE_TEXT_SCALE


def save_pictures(driver: Driver, folder: Path, only: list[str]) -> None:
    app = driver.app
    folder.mkdir(parents=True, exist_ok=True)
    for name in shots(driver, only):
        app.frame(0)
        while app.services.scenery.is_busy or app.worker.has_light_jobs:
            time.sleep(0.02)
            app.frame(0)
        for page in scrolled_pages(app.scene):
            app.display.redraw()
            app.frame(0)
            suffix = f"-scrolled-{page}" if page else ""
            pygame.image.save(app.window.get_surface(), folder / f"{name}{suffix}.png")
        app.display.redraw()
        app.frame(0)  # scrolled back, where the walk expects the controls


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, default=Path("build/screenshots"))
    parser.add_argument("--sizes", nargs="+", default=["1366x690", "1920x1080"])
    parser.add_argument("--languages", nargs="+", default=list(LANGUAGES))
    parser.add_argument("--text-scale", nargs="+", type=float, default=[1.0], help="1.4 is Large text")
    parser.add_argument("--only", nargs="+", default=[], metavar="SHOT", help="names, or patterns with *")
    flags = parser.parse_args()
    for language, size, text_scale in product(flags.languages, flags.sizes, flags.text_scale):
        folder = flags.out / (f"{language}-{size}" + (f"-text-{text_scale}" if text_scale != 1 else ""))
        width, height = map(int, size.split("x"))
        with (
            tempfile.TemporaryDirectory() as scratch,
            running_game(
                Path(scratch), (width, height), language=language, large_text=text_scale == LARGE_TEXT_SCALE
            ) as driver,
        ):
            driver.app.text_scale = text_scale
            save_pictures(driver, folder, flags.only)
        print(folder)


if __name__ == "__main__":
    main()
