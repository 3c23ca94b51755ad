"""Send seeded random clicks, drags, slips, keys, pastes, resizes and stalls through every scene."""

import argparse
import math
import random
import tempfile
import time
from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

import psutil
import pygame
import pytest

from tests.support.driver import Driver
from tests.support.headless import running_game
from tests.support.scenarios import sit_at
from tests.support.scenarios.seating import opponents_at
from tests.support.short_searches import think_hastily
from tests.support.tour import every_scene, kind_of
from tienlen.engine.deal import Deal
from tienlen.engine.rules import Rules
from tienlen.engine.shuffle import numbered_hands
from tienlen.features.match.mode import new_match
from tienlen.storage.settings import MINIMUM_SIZE, Setup
from tienlen.ui import timing
from tienlen.ui.kit.canvas import Point
from tienlen.ui.kit.text_field import copy_text
from tienlen.ui.table.table import Table
from tools.ways_in import go_to

_KEYS = [
    *map(ord, "acdhklmnprstuvyz01234 "),
    *(pygame.K_RETURN, pygame.K_TAB, pygame.K_LEFT, pygame.K_RIGHT, pygame.K_UP, pygame.K_DOWN) * 2,
    *(pygame.K_ESCAPE, pygame.K_BACKSPACE, pygame.K_DELETE, pygame.K_HOME, pygame.K_END),
    *(pygame.K_PAGEUP, pygame.K_PAGEDOWN, pygame.K_F1, pygame.K_F2, pygame.K_F3),
]
_TEXTS = [
    *"7aowsd",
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
_SLIP = 30  # points; as far as a hand strays in a click
_STRAY = 2  # events sent to other scenes, before going back to the one that is being visited
_SIZES = [MINIMUM_SIZE, (1100, 600), (960, 900), (1280, 800), (640, 400)]


class Monkey:
    def __init__(self, driver: Driver, seed: int) -> None:
        self.driver, self.app, self.rng = driver, driver.app, random.Random(seed)
        self.events = 0
        self._scenes = {kind.__name__ for kind in every_scene()}
        self.visits: Counter[str] = Counter()
        self.trials: Counter[str] = Counter()
        self._stalled: int | None = None  # the id of the thinking process that was stopped
        self._hurried = 0.0
        self.app.worker.clock = self._worker_time
        self._clicked: set[tuple[type, str]] = set()
        self._fresh_save = self.app.store.save
        self._shorten_matches()

    def _shorten_matches(self) -> None:
        """Or a match's ending would hardly ever be reached."""
        self.app.store.set(setup=replace(self.app.store.save.setup, length=1))

    @property
    def unvisited(self) -> set[str]:
        return self._scenes - self.visits.keys()

    def run(self, events: int, proofs: float = 0.15) -> None:
        """Wander by chance. `proofs` weighs how often a whole deal is played out, the slowest move by far."""
        moves = self._inputs() | {self._prove_not_stuck: proofs, self._walk_home: 0.5}
        moves |= {self._paste_in_past_deals: 0.15, self._stall_worker: 0.05}
        for _ in range(events):
            self._make_one_of(moves)

    def visit_every_scene(self, events: int) -> None:
        """Chance seldom reaches an ending or a far corner, so go to each scene and send it so many events."""
        for scene in sorted(self._scenes):
            goal = self.visits[scene] + events
            while self.visits[scene] < goal:
                self._enter(scene)
                strayed = 0
                while self.visits[scene] < goal and strayed < _STRAY:
                    self._make_one_of(self._inputs())
                    strayed += self._scene != scene
            if self._scene != scene:
                self._enter(scene)
            self._prove_not_stuck()
            self._walk_home()

    @property
    def _scene(self) -> str:
        return kind_of(self.app.scene).__name__

    def _enter(self, scene: str) -> None:
        app = self.app
        self.driver.switch_away_and_back()  # ends any drag
        app.nav.go_home()
        app.store.change(lambda _save: self._fresh_save)
        app.prefs.change()
        self.driver.frame()
        go_to(self.driver, scene)
        assert self._scene == scene, f"the way into {scene} leads to {self._scene}"

    def _inputs(self) -> dict[Callable[[], None], float]:
        moves = {self._click_control: 14, self._key: 40, self._drag: 20, self._wheel: 2, self._type: 4}
        moves |= {self._lose_focus: 1, self._slip: 2, self._drag_and_leave: 1, self._paste: 0.35}
        return moves | {self._resize: 0.15, self._switch_comfort: 0.1}

    def _make_one_of(self, moves: dict[Callable[[], None], float]) -> None:
        self.visits[self._scene] += 1
        self.events += 1
        self.rng.choices(list(moves), list(moves.values()))[0]()
        if self.rng.random() < 0.6:  # otherwise several events share a frame
            self.app.frame(self.rng.choice([0, 0.001, 0.016, 0.3, 2]))

    def _click_control(self) -> None:
        if self.rng.random() < 0.75:  # or else it may be half of a double click
            self.app.frame(timing.DOUBLE_CLICK + 0.01)
        self.app.frame(0)
        kind, ids = kind_of(self.app.scene), [control.id for control in self.app.scene.controls.items]
        if ids:
            id = self.rng.choice([id for id in ids if (kind, id) not in self._clicked] or ids)
            self._clicked.add((kind, id))
            self.driver.click_at(self._in_view(id))

    def _in_view(self, id: str) -> Point:
        controls = self.app.scene.controls
        control = controls.find(id)
        if control.clip:
            controls.scroll.reveal(control.rect)
            self.app.display.redraw()
            self.app.frame(0)
        return (controls.find(id) or control).rect.center

    def _key(self) -> None:
        mod = self.rng.choice([0, 0, 0, pygame.KMOD_SHIFT, pygame.KMOD_CTRL])
        key = pygame.K_F11 if self.rng.random() < 0.001 else self.rng.choice(_KEYS)
        self.driver.post(pygame.KEYDOWN, key=key, mod=mod)

    def _drag(self) -> None:
        rng, rect = self.rng, self.app.display.canvas.rect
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

    def _switch_comfort(self) -> None:
        """At any moment, even in mid-drag. Chance alone seldom finds these two switches."""
        name = self.rng.choice(["large_text", "steady_hand"])
        self.app.prefs.change(**{name: not getattr(self.app.settings, name)})
        self.trials[f"switches of {name}"] += 1

    def _lose_focus(self) -> None:
        """In the middle of anything. As on a real desktop, clicks may come before the focus does."""
        kinds = pygame.WINDOWFOCUSLOST, pygame.WINDOWMINIMIZED, pygame.WINDOWFOCUSGAINED
        self.driver.post(self.rng.choices(kinds, (1, 1, 3))[0])

    def _ready_table(self) -> Table | None:
        """The table, if it awaits the player; with a play raised, so that a fault could play it."""
        self.driver.frame()
        table = self.app.scene
        if not isinstance(table, Table) or not table.awaits_player or table.commands.passes_itself:
            return None
        self.driver.switch_away_and_back()  # ends any drag that an earlier move began
        self.driver.press(pygame.K_h)
        self.app.frame(1)
        return table

    def _press_card(self, table: Table) -> Point:
        hand = table.hand
        at = hand.held.index(
            self.rng.choice([held for held in hand.held if held in hand.raised] or hand.held)
        )
        card = table.gestures.poses(table.layout)[at].rect
        point = self.driver.card_spot(at)[0], self.rng.uniform(card.top + 2, card.centery)
        self.driver.mouse(pygame.MOUSEBUTTONDOWN, point)
        return point

    def _slip(self) -> None:
        if table := self._ready_table():
            deal, raised = table.session.deal, set(table.hand.raised)
            (x, y), angle = self._press_card(table), self.rng.uniform(0, math.tau)
            for far in sorted(self.rng.uniform(0, _SLIP) for _ in range(3)):
                point = x + far * math.cos(angle), y + far * math.sin(angle)
                self.driver.mouse(pygame.MOUSEMOTION, point)
            self.driver.mouse(pygame.MOUSEBUTTONUP, point)
            self.driver.frame()
            assert table.session.deal.moves == deal.moves, "a slip played"
            if not self.app.settings.complete_selection:
                assert len(raised ^ table.hand.raised) <= 1, "a slip moved several cards"
            self.trials["slips"] += 1

    def _drag_and_leave(self) -> None:
        if table := self._ready_table():
            deal, middle = table.session.deal, table.layout.drop_zone.center
            self._press_card(table)
            self.driver.mouse(pygame.MOUSEMOTION, middle)
            self.driver.switch_away_and_back()
            self.driver.mouse(pygame.MOUSEMOTION, middle)
            if self.rng.random() < 0.5:  # the release went to the other window, and this is the next click
                self.driver.mouse(pygame.MOUSEBUTTONDOWN, middle)
            self.driver.mouse(pygame.MOUSEBUTTONUP, middle)
            self.driver.frame()
            assert table.session.deal.moves == deal.moves, "a drag outlived the focus, and played"
            self.trials["drags cut short"] += 1

    def _paste(self) -> None:
        copy_text(self._clipboard_text())
        self.driver.press(pygame.K_v, mod=pygame.KMOD_CTRL)
        self.trials["pastes"] += 1

    def _paste_in_past_deals(self) -> None:
        self._walk_home()
        self.driver.press(pygame.K_r)
        self._paste()

    def _clipboard_text(self) -> str:
        """A deal at any stage, a damaged one, or rubbish."""
        rng = self.rng
        rules = Rules(players=rng.randint(2, 4))
        deal = Deal.start(rules, numbered_hands(rng.randrange(1000), rules))
        for _ in range(rng.randrange(80)):
            if deal.turn is not None:
                plays = deal.legal_plays()
                deal = deal.play(rng.choice(plays).cards if plays else ())
        text, rubbish = deal.to_text(), "".join(rng.choices(_TEXTS, k=rng.choice([1, 5, 20_000])))
        at = rng.randrange(len(text))
        return rng.choice(
            [text, text, text[:at], text[:at] + rng.choice(_TEXTS) + text[at + 1 :], rubbish, ""]
        )

    def _stall_worker(self) -> None:
        """Hard thinks in the process that is stopped. The deal must still reach its end."""
        app, setup = self.app, Setup(opponents=opponents_at(["hard"] * 7), length=1)
        sit_at(self.driver, new_match(app.store, app.worker, setup, self.rng.randrange(1000)))
        if self.rng.random() < 0.5:
            self.driver.settle()
        app.worker.start(at_once=True)
        self._stalled = app.worker.pid
        psutil.Process(self._stalled).suspend()
        self.trials["stalls"] += 1
        if self.rng.random() < 0.5:  # or else the next moves meet it
            self._prove_not_stuck()

    def _worker_time(self) -> float:
        """Races while the process is stopped, so that its deadlines do not take real seconds."""
        if self._stalled is not None and self.app.worker.pid == self._stalled:
            self._hurried += 0.2
        return time.monotonic() + self._hurried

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
            if len(self.app.nav.stack) == 1:
                self._shorten_matches()
                return
            names = [control.id for control in self.app.scene.controls.items]
            place = next(name for name in ("leave", "back", "menu", "next") if name in names)
            control = self.app.scene.controls.items[names.index(place)]
            self.driver.click_at(control.rect.center)
            self.app.frame(timing.DOUBLE_CLICK)
        raise AssertionError(f"no way home from {self.app.nav.stack}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--events", type=int, default=50_000)
    parser.add_argument("--seed", type=int, default=1)
    flags = parser.parse_args()
    think_hastily(pytest.MonkeyPatch())  # or the run would mostly wait for the club's other tables
    with tempfile.TemporaryDirectory() as scratch, running_game(Path(scratch)) as driver:
        monkey = Monkey(driver, flags.seed)
        monkey.visit_every_scene(flags.events // 1000 + 1)
        print(f"{monkey.events} events, in every scene", flush=True)
        while monkey.events < flags.events:
            monkey.run(min(10_000, flags.events - monkey.events))
            print(f"{monkey.events} events, {driver.app.store.save.deals_played} deals", flush=True)
    print(f"no exception, no stuck state and no unmeant play, in {dict(monkey.trials)}")
    print(f"visits: {dict(monkey.visits)}")


if __name__ == "__main__":
    main()
