"""Drives the real scenes with posted mouse and key events."""

import time
from collections.abc import Callable

import pygame
from pygame import Event

from tests.support.waiting import wait_for_the_process
from tienlen.engine.deal import Cards
from tienlen.features.club.other_tables import OtherTables
from tienlen.features.daily.par import Par
from tienlen.features.home.screen import Home
from tienlen.features.match.result import DealResult
from tienlen.features.settings.screen import SettingsPanel
from tienlen.play.reviewer import Reviewer
from tienlen.play.worker import Worker
from tienlen.ui import timing
from tienlen.ui.app import App
from tienlen.ui.kit import fonts
from tienlen.ui.kit.canvas import Point
from tienlen.ui.kit.controls import Control
from tienlen.ui.table.table import Table

PATIENCE = 60  # real seconds
MOST_TURNS = 500  # tries at a turn, in one deal
_BACKGROUND = Reviewer._to_do, Par.work, OtherTables.work


class Driver:
    def __init__(self, app: App, frame_time: Callable[[], float] = lambda: 0.25) -> None:
        self.app, self._frame_time = app, frame_time
        self.frame()

    @property
    def table(self) -> Table:
        return next(scene for scene in reversed(self.app.nav.stack) if isinstance(scene, Table))

    @property
    def texts(self) -> list[str]:
        return [label.text for label in self.app.display.canvas.labels]

    def frame(self) -> None:
        """The threads' quick work is waited for, so that a run does not depend on the machine's load."""
        self.app.worker.wait_for_light_jobs()
        self.app.frame(self._frame_time())

    def pause_background(self, is_paused: bool = True) -> None:
        """Hold the background review, par and the club's other tables, which start a process."""
        Reviewer._to_do, Par.work, OtherTables.work = (
            [lambda _self, **_how: iter(())] * 3 if is_paused else _BACKGROUND
        )

    def use_worker(self, worker: Worker) -> None:
        self.app.worker = worker
        object.__setattr__(self.app.services, "worker", worker)

    def post(self, kind: int, **details: object) -> None:
        pygame.event.post(Event(kind, details))

    def mouse(self, kind: int, point: Point, button: int = pygame.BUTTON_LEFT) -> None:
        ratio = self.app.window.size[0] / self.app.display.canvas.rect.w
        self.post(kind, pos=(point[0] * ratio, point[1] * ratio), button=button)

    def click_at(self, point: Point, button: int = pygame.BUTTON_LEFT) -> None:
        self.mouse(pygame.MOUSEBUTTONDOWN, point, button)
        self.mouse(pygame.MOUSEBUTTONUP, point, button)
        self.frame()

    def click(self, *names: str) -> None:
        """Click controls by their ids, with time enough between for it not to be a double click."""
        for name in names:
            self.app.frame(timing.DOUBLE_CLICK + 0.01)
            if way := self._way_to(name):
                self.click(way, name)
            elif isinstance(self.app.scene, SettingsPanel) and not self.app.scene.controls.find(name):
                self._find_setting(name)
                self.click(name)
            else:
                self.click_at(self.scroll_to(name).rect.center)

    def _way_to(self, name: str) -> str | None:
        """What to click first, for a control that is one click away."""
        home = self.app.scene
        if isinstance(home, Table) and name in ("moves", "rules"):
            return "menu"
        if isinstance(home, DealResult) and name in ("hands", "again"):
            return "details"
        if not isinstance(home, Home) or home.controls.find(name):
            return None
        if name in ("family", "decline"):
            return "knows"
        holders = (group.id for group in home._groups() if any(tile.id == name for tile in group.tiles))
        return "close" if home.controls.find("close") else next(holders, None)

    def _find_setting(self, name: str) -> None:
        for page in range(SettingsPanel.pages):
            self.click(f"page.{page}")
            if self.app.scene.controls.find(name):
                return
        raise KeyError(name)

    def scroll_to(self, name: str) -> Control:
        """The control with this id, in view."""
        controls = self.app.scene.controls
        control = {control.id: control for control in controls.items}[name]
        if control.clip is None:
            return control
        controls.scroll.reveal(control.rect)
        self.app.display.redraw()
        self.app.frame(0)
        return {control.id: control for control in controls.items}[name]

    def press(self, *keys: int, mod: int = 0) -> None:
        for key in keys:
            self.post(pygame.KEYDOWN, key=key, mod=mod)
            self.frame()

    def switch_away_and_back(self) -> None:
        for kind in (pygame.WINDOWFOCUSLOST, pygame.WINDOWFOCUSGAINED):
            self.post(kind)
            self.frame()

    def wait_for(self, condition: Callable[[], object]) -> None:
        deadline = time.monotonic() + PATIENCE
        while not condition():
            if time.monotonic() > deadline:
                raise TimeoutError(f"stuck in {type(self.app.scene).__name__}")
            self._let_the_process_answer()
            self.frame()

    def _let_the_process_answer(self) -> None:
        """Thinking takes none of the game's time, however slow the machine."""
        worker = self.app.worker
        is_thinking = worker._waiting or (worker._running and worker._running not in worker._idle)
        if worker.pid and is_thinking:
            wait_for_the_process(worker)
        elif (worker.has_idle_jobs and not self.app.is_busy) or fonts.system.is_scanning:
            time.sleep(0.005)

    def settle(self) -> None:
        """Wait until the game is waiting for the player."""
        self.wait_for(lambda: not self.app.is_busy)

    def card_spot(self, at: int) -> Point:
        """A point on the visible strip of a card in the hand."""
        pose = self.table.gestures.poses(self.table.layout)[at]
        return pose.x - pose.height * 0.25, pose.y

    def play_cards(self, cards: Cards) -> None:
        for card in cards:
            hand = self.table.hand
            at = next(
                at for at, held in enumerate(hand.held) if held.card == card and held not in hand.raised
            )
            self.click_at(self.card_spot(at))
        self.click("play" if cards else "pass")

    def take_turn(self) -> None:
        """Play the first hint, or pass if there is none. With no Hint, lead anything and never answer."""
        table = self.table
        self.press(pygame.K_h)
        hint, view = table.controls.find("hint"), table.session.view
        if hint and not hint.state.enabled and table.awaits_player:
            table.hand.select(() if view.table else view.legal_plays()[0].cards)
            self.frame()
        self.press(pygame.K_RETURN if table.hand.raised or table.controls.find("next") else pygame.K_p)

    def play_deal(self) -> None:
        """Play on until the table gives way to its ending, and that takes keys."""
        table = self.table
        for _ in range(MOST_TURNS):
            self.wait_for(lambda: self.app.scene is not table or table.awaits_player)
            if self.app.scene is not table:
                break
            self.take_turn()
        else:
            raise TimeoutError(f"{type(table.activity).__name__} never ends")
        self.app.frame(timing.RESULT_IGNORES_KEYS)
