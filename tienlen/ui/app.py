"""The scene loop."""

import math
import time
from typing import Any

import pygame
from pygame import Event, FRect

from tienlen.session.worker import Worker
from tienlen.storage.settings import Settings, Speed
from tienlen.storage.store import Store
from tienlen.ui import timing
from tienlen.ui.art.felt import felt
from tienlen.ui.card_images import CardImages
from tienlen.ui.kit.canvas import Canvas
from tienlen.ui.kit.widgets import Widgets
from tienlen.ui.language import LANGUAGES, set_language, system_language
from tienlen.ui.notices import Notices
from tienlen.ui.scene import Scene
from tienlen.ui.sound import Effect, Sounds
from tienlen.ui.window import MINIMUM_SIZE, open_window

FRAME = 1 / 60
IDLE_NAP = 0.05
ALERT_AFTER_INPUT = 1.0
_MOUSE = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
_INPUT = (*_MOUSE, pygame.MOUSEWHEEL, pygame.KEYDOWN, pygame.TEXTINPUT, pygame.TEXTEDITING)


class App:
    def __init__(self, store: Store, speed: Speed | None = None) -> None:
        self.store, self.worker, self.sounds = store, Worker(), Sounds()
        self.speed_flag = speed  # from the command line, for this run only
        self.window = open_window(self.settings)
        self.canvas = Canvas(self.window.get_surface().size)
        self.cards = CardImages(self.canvas, self.settings)
        self.notices = Notices(store)
        self.stack: list[Scene] = []
        self.running = True
        self.clock = 0.0
        self.language = ""
        self._system_language = system_language()
        self._last_input = self._last_change = self._frame_started = 0.0
        self._last_click = (-math.inf, (0.0, 0.0))
        self._guarded_click = self._last_click
        self._is_fullscreen = self._is_typing = False
        self._stale = self._exposed = True
        self._apply_settings()

    @property
    def settings(self) -> Settings:
        return self.store.save.settings

    @property
    def speed(self) -> Speed:
        return self.speed_flag or self.settings.speed

    @property
    def pace(self) -> float:
        """What pauses are multiplied by."""
        return timing.SPEED_FACTORS[self.speed]

    @property
    def motion(self) -> float:
        """What movements are multiplied by."""
        return 0 if self.settings.reduced_motion else self.pace

    def change_settings(self, **values: Any) -> None:
        if "speed" in values:
            self.speed_flag = None
        self.store.set_settings(**values)
        self._apply_settings()

    def _apply_settings(self) -> None:
        settings = self.settings
        language = settings.language if settings.language in LANGUAGES else self._system_language
        if language != self.language:
            self.language = language
            set_language(language)
        if settings.fullscreen != self._is_fullscreen:
            self._is_fullscreen = settings.fullscreen
            if settings.fullscreen:
                self.window.set_fullscreen(desktop=True)
            else:
                self.window.set_windowed()
        self._stale = True

    def play_sound(self, effect: Effect) -> None:
        self.sounds.play(effect, self.settings.volume)

    @property
    def scene(self) -> Scene:
        return self.stack[-1]

    def push(self, scene: Scene) -> None:
        if self.stack:
            self.scene.controls.pointer = None
        self.stack.append(scene)
        self.ignore_double_click()

    def pop(self) -> None:
        if len(self.stack) > 1:
            self.stack.pop().close()
            self.scene.resume()
            self.ignore_double_click()

    def leave(self, scene: Scene) -> None:
        """Close this scene and all that is over it."""
        while scene in self.stack[1:]:
            self.pop()

    def go_home(self) -> None:
        while len(self.stack) > 1:
            self.pop()

    def ignore_double_click(self) -> None:
        """If a click led here, drop a second one on the same spot."""
        if self._last_click[0] == self.clock:
            self._guarded_click = self._last_click
        self._stale = True

    def run(self) -> None:
        self.frame(0)
        self.sounds.open()
        previous = time.perf_counter()
        while self.running:
            started = time.perf_counter()
            self.frame(started - previous)
            previous = started
            alert = self.is_busy or self.clock - self._last_input < ALERT_AFTER_INPUT
            time.sleep(max(0.001, FRAME - (time.perf_counter() - started)) if alert else IDLE_NAP)

    @property
    def is_busy(self) -> bool:
        return self._stale or self.scene.is_busy or self.worker.is_busy or self.cards.is_behind

    def frame(self, seconds: float) -> None:
        self.clock += seconds
        self._frame_started = time.perf_counter()
        self._stale = self.is_busy | self.notices.update(seconds)
        if self.worker.is_busy:
            self.worker.poll()
        self.scene.update(seconds)
        for event in pygame.event.get():
            self._handle(event)
        if self._stale or self._exposed:
            self._draw()
            exposed, self._exposed = self._exposed, False
            if self.canvas.paint(self.window.get_surface(), exposed):
                self.window.flip()
                self._last_change = self.clock
        if self.clock - self._last_change > 3 * FRAME:
            self.cards.warm_up()

    def quit(self) -> None:
        self.running = False

    def close(self) -> None:
        try:
            self.go_home()
        finally:
            self.worker.close()
            self.store.close()
            self.window.destroy()

    def _handle(self, event: Event) -> None:
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.quit()
        elif event.type == pygame.KEYDOWN and event.key == pygame.K_F11:
            self.change_settings(fullscreen=not self.settings.fullscreen)
        elif event.type == pygame.WINDOWSIZECHANGED:
            self._remember_size()
        elif event.type in (pygame.WINDOWEXPOSED, pygame.WINDOWRESTORED):
            self._exposed = True
        elif event.type in _INPUT:
            if self._stale and event.type != pygame.MOUSEMOTION:
                self._draw()  # so that the event meets the controls as they now are
            self._last_input, self._stale = self.clock, True
            if event.type in _MOUSE:
                event = self._in_points(event)
            if not self._is_stray_click(event) and not self.notices.handle(event):
                self.scene.event(event)

    def _in_points(self, event: Event) -> Event:
        ratio = self.canvas.rect.w / self.window.size[0]
        return Event(event.type, event.dict | {"pos": (event.pos[0] * ratio, event.pos[1] * ratio)})

    def _is_stray_click(self, event: Event) -> bool:
        if event.type == pygame.MOUSEBUTTONUP:
            self._last_click = self.clock, event.pos
        if event.type != pygame.MOUSEBUTTONDOWN:
            return False
        when, where = self._guarded_click
        return self.clock - when < timing.DOUBLE_CLICK and math.dist(where, event.pos) < 12

    def _remember_size(self) -> None:
        self._exposed = True
        width, height = (max(side, least) for side, least in zip(self.window.size, MINIMUM_SIZE, strict=True))
        if not self._is_fullscreen and (width, height) != (
            self.settings.window_width,
            self.settings.window_height,
        ):
            self.store.set_settings(window_width=width, window_height=height)

    def _draw(self) -> None:
        size, settings = self.window.get_surface().size, self.settings
        if size != self.canvas.pixels:
            self.canvas, self._exposed = Canvas(size), True
        canvas = self.canvas
        if not self.cards.suits(canvas, settings):
            self.cards = CardImages(canvas, settings)
        self._stale = False
        self.cards.begin_frame(self._frame_started)
        canvas.begin()
        canvas.backdrop(canvas.cached(("felt", settings.felt), lambda: felt(size, settings.felt)))
        # A dialog shows over the screen that it came from, but not over other dialogs.
        base = next(scene for scene in reversed(self.stack) if not scene.is_overlay)
        for scene in dict.fromkeys((base, self.scene)):
            if scene.is_overlay:
                canvas.shade()
            scene.controls.items = []
            scene.draw(canvas, Widgets(canvas, scene.controls))
        self.notices.draw(canvas)
        focused = self.scene.controls.focused
        self._allow_typing(focused.rect if focused and focused.field else None)

    def _allow_typing(self, box: FRect | None) -> None:
        if (box is not None) == self._is_typing:
            return
        self._is_typing = box is not None
        if box:
            ratio = self.window.size[0] / self.canvas.rect.w
            pygame.key.set_text_input_rect([round(side * ratio) for side in box])
            pygame.key.start_text_input()
            pygame.key.set_repeat(400, 35)
        else:
            pygame.key.stop_text_input()
            pygame.key.set_repeat()
