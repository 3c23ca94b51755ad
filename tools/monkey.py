"""Send seeded random clicks, drags, keys and resizes through every scene."""

import argparse
import random
import tempfile
from collections import Counter
from dataclasses import replace
from pathlib import Path

import pygame

from tienlen.ui.selftest.driver import Driver
from tienlen.ui.selftest.tour import every_scene
from tienlen.ui.table.scene import Table
from tools.headless import running_game

_KEYS = [
    *map(ord, "acdhklmnprstuyz "),
    *(pygame.K_RETURN, pygame.K_TAB, pygame.K_LEFT, pygame.K_RIGHT, pygame.K_UP, pygame.K_DOWN) * 2,
    *(pygame.K_ESCAPE, pygame.K_BACKSPACE, pygame.K_DELETE, pygame.K_HOME, pygame.K_END),
    *(pygame.K_PAGEUP, pygame.K_PAGEDOWN, pygame.K_F1),
]
_TEXTS = [
    "7",
    "123456789",
    "Nguyễn",
    "e\u0302\u0301",
    "王",
    "🂡",
    " ",
    "{name}",
    "♠",
    "\u200b",
    "-1",
    "W" * 50,
]
_SIZES = [(960, 600), (1100, 600), (960, 900), (1280, 800), (640, 400)]


class Monkey:
    def __init__(self, driver: Driver, seed: int) -> None:
        self.driver, self.app, self.rng = driver, driver.app, random.Random(seed)
        self.events = 0
        self.visits: Counter[str] = Counter()
        self._tried: Counter[tuple[type, str]] = Counter()
        self._shorten_matches()

    def _shorten_matches(self) -> None:
        """Or a match's ending would hardly ever be reached."""
        self.app.store.set(setup=replace(self.app.store.save.setup, length=1))

    @property
    def unvisited(self) -> set[str]:
        return {kind.__name__ for kind in every_scene()} - self.visits.keys()

    def run(self, events: int, proofs: float = 0.15) -> None:
        """`proofs` weighs how often a whole deal is played out, which is by far the slowest move."""
        moves = {self._click_control: 14, self._key: 40, self._drag: 20, self._wheel: 2, self._type: 4}
        moves |= {self._resize: 0.15, self._prove_not_stuck: proofs, self._walk_home: 0.5}
        for move in self.rng.choices(list(moves), list(moves.values()), k=events):
            move()
            self.events += 1
            self.visits[type(self.app.scene).__name__] += 1
            if self.rng.random() < 0.6:  # otherwise several events share a frame
                self.app.frame(self.rng.choice([0, 0.001, 0.016, 0.3, 2]))

    def _click_control(self) -> None:
        kind, controls = type(self.app.scene), self.app.scene.controls.items
        if controls:
            # Favouring what has been tried least gets the monkey into every corner.
            control = self.rng.choices(controls, [1 / (1 + self._tried[kind, c.id]) ** 2 for c in controls])[
                0
            ]
            self._tried[kind, control.id] += 1
            self.driver.click_at(control.rect.center)

    def _key(self) -> None:
        mod = self.rng.choice([0, 0, 0, pygame.KMOD_SHIFT, pygame.KMOD_CTRL])
        key = pygame.K_F11 if self.rng.random() < 0.001 else self.rng.choice(_KEYS)
        self.driver.post(pygame.KEYDOWN, key=key, mod=mod)

    def _drag(self) -> None:
        rng, rect = self.rng, self.app.canvas.rect
        point = rng.uniform(-20, rect.w + 20), rng.choice([rng.uniform(-20, rect.h), rect.h - 180])
        kind = rng.choice(
            [pygame.MOUSEBUTTONDOWN, pygame.MOUSEMOTION, pygame.MOUSEMOTION, pygame.MOUSEBUTTONUP]
        )
        self.driver.mouse(kind, point, rng.choice([1, 1, 1, 2, 3]))

    def _wheel(self) -> None:
        self.driver.post(pygame.MOUSEWHEEL, x=0, y=self.rng.choice([-1, 0, 1]))

    def _type(self) -> None:
        self.driver.post(
            self.rng.choice([pygame.TEXTINPUT, pygame.TEXTEDITING]), text=self.rng.choice(_TEXTS)
        )

    def _resize(self) -> None:
        self.app.window.size = self.rng.choice(_SIZES)

    def _prove_not_stuck(self) -> None:
        """A table can always be played to its end."""
        self.driver.frame()
        table = self.app.scene
        if isinstance(table, Table) and not hasattr(table.session, "lesson"):
            table.controls.focus = None
            self.driver.play_deal()

    def _walk_home(self) -> None:
        """There is always a way back to Home."""
        self.driver.frame()
        for _ in range(200):
            if len(self.app.stack) == 1:
                self._shorten_matches()
                return
            names = [control.id for control in self.app.scene.controls.items]
            place = next(name for name in ("leave", "back", "menu", "next") if name in names)
            control = self.app.scene.controls.items[names.index(place)]
            self.driver.click_at(control.rect.center)
            self.driver.frame()
        raise AssertionError(f"no way home from {self.app.stack}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--events", type=int, default=200_000)
    parser.add_argument("--seed", type=int, default=1)
    flags = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch, running_game(Path(scratch)) as driver:
        monkey = Monkey(driver, flags.seed)
        while monkey.events < flags.events:
            monkey.run(min(10_000, flags.events - monkey.events))
            print(f"{monkey.events} events, {driver.app.store.save.deals_played} deals", flush=True)
    print("no exception and no stuck state")
    print(f"visits: {dict(monkey.visits)}; unvisited: {monkey.unvisited or None}")


if __name__ == "__main__":
    main()
