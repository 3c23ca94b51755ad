"""Render every scene to PNG files, in both languages."""

import argparse
import tempfile
from itertools import chain
from pathlib import Path

import pygame

from tienlen.ui.language import LANGUAGES
from tienlen.ui.selftest.tour import tour
from tools.headless import running_game
from tools.scenarios import scenarios


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, default=Path("build/screenshots"))
    parser.add_argument("--sizes", nargs="+", default=["960x600", "1920x1080"])
    parser.add_argument("--languages", nargs="+", default=list(LANGUAGES))
    flags = parser.parse_args()
    for language in flags.languages:
        for size in flags.sizes:
            folder = flags.out / f"{language}-{size}"
            folder.mkdir(parents=True, exist_ok=True)
            width, height = map(int, size.split("x"))
            with (
                tempfile.TemporaryDirectory() as scratch,
                running_game(Path(scratch), (width, height), language=language) as driver,
            ):
                for name in chain(tour(driver), scenarios(driver)):
                    pygame.image.save(driver.app.window.get_surface(), folder / f"{name}.png")
            print(folder)


if __name__ == "__main__":
    main()
