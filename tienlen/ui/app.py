"""The scene loop."""

import time

import pygame
from pygame import Event, Rect

from tienlen.play.reviewer import Reviewer
from tienlen.play.worker import Worker
from tienlen.storage.settings import Settings, Speed
from tienlen.storage.store import Store
from tienlen.ui.access.reader import ScreenReader, bridge_for
from tienlen.ui.card_images import CardImages
from tienlen.ui.kit import fonts
from tienlen.ui.kit.canvas import Canvas
from tienlen.ui.kit.widgets import Widgets
from tienlen.ui.language import set_language
from tienlen.ui.navigator import Navigator, SceneLike
from tienlen.ui.notices import Notices
from tienlen.ui.preferences import Preferences
from tienlen.ui.save_watch import SaveWatch
from tienlen.ui.scenery import Scenery
from tienlen.ui.services import Display, Services, SharedScreens
from tienlen.ui.sound import Sounds
from tienlen.ui.system.events import EventQueue
from tienlen.ui.system.keyboard import Keyboard, text_size_step, toggles_fullscreen
from tienlen.ui.system.memory import return_large_blocks
from tienlen.ui.system.mouse import ClickSteadier, DoubleClickGuard, Wheel
from tienlen.ui.system.present import present
from tienlen.ui.text_input import TextInput
from tienlen.ui.window import LARGE_TEXT_SCALE, WindowState, open_window, readable_text_scale, show_window

FRAME = 1 / 60
REST, UNFOCUSED_REST = 0.25, 0.5  # the longest waits for input; a notice or a signal is seen no later
SHORT_REST = 0.03  # neither the worker's idle jobs nor a screen reader can wake the loop
ALERT_AFTER_INPUT = 1.0
_MOUSE = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
_WHEEL_BUTTONS = (pygame.BUTTON_WHEELUP, pygame.BUTTON_WHEELDOWN)  # pygame's echo of each wheel event


class App:
    """Owns the window, turns its events into input for the top scene, and draws the frames."""

    def __init__(self, store: Store, screens: SharedScreens, speed: Speed | None = None) -> None:
        self.store, self.worker, self.sounds = store, Worker(), Sounds()
        self.reviewer = Reviewer(store, self.worker)
        self.window, position = open_window(self.settings)
        self.reader = ScreenReader(bridge_for(self.window))
        show_window(self.window, position)
        self.text_scale = readable_text_scale(
            self.window, self.window.get_surface().width / self.window.size[0]
        )
        self._window_state, self._text_input = WindowState(self.window, store), TextInput(self.window)
        self._events = EventQueue(self.window, self._redraw_during_resize)
        canvas = Canvas(self.window.get_surface().size, self.text_scale)
        return_large_blocks(canvas.pixels)
        self.display = Display(canvas, CardImages(canvas, self.settings))
        self.notices = Notices(store, self.reader.say)
        self.prefs = Preferences(store, speed, self._apply_settings)
        self.nav = Navigator(self._ignore_double_click, lambda: self.save_watch.quit())
        self.services = Services(
            store,
            self.worker,
            self.reviewer,
            self.prefs,
            self.sounds,
            self.nav,
            self.display,
            Scenery(self.worker),
            self.reader,
            screens,
        )
        self.save_watch: SaveWatch = SaveWatch(self.services, self.quit)
        self.running = self.has_focus = True
        self._last_input = self._last_change = self._frame_started = 0.0
        self._keyboard, self._wheel, self._double_click = Keyboard(), Wheel(), DoubleClickGuard()
        self._steadier = ClickSteadier()
        self._is_warming_up = False
        self._exposed = True
        self._apply_settings()

    @property
    def settings(self) -> Settings:
        return self.store.save.settings

    @property
    def scene(self) -> SceneLike:
        return self.nav.scene

    @property
    def clock(self) -> float:
        return self.display.clock

    def _apply_settings(self) -> None:
        set_language(self.prefs.language)
        self._window_state.set_fullscreen(self.settings.fullscreen)
        if not self.settings.volume:
            self.sounds.release()
        self.display.redraw()

    def _ignore_double_click(self) -> None:
        self._double_click.guard(self.clock)
        self._keyboard.let_go()
        self.display.redraw()

    def run(self) -> None:
        self.frame(0)
        self.sounds.start()
        previous = time.perf_counter()
        while self.running:
            started = time.perf_counter()
            self.frame(started - previous)
            previous = started
            if self.is_busy or self._is_warming_up or self.clock - self._last_input < ALERT_AFTER_INPUT:
                time.sleep(max(0.001, FRAME - (time.perf_counter() - started)))
            elif self.running:
                if not self.has_focus:
                    self.sounds.release()
                rest = REST if self.has_focus else UNFOCUSED_REST
                is_expectant = self.worker.has_idle_jobs or self.reader.is_connected
                self._events.wait(SHORT_REST if is_expectant else rest)

    @property
    def is_busy(self) -> bool:
        is_waiting = self.worker.is_busy or self.services.scenery.is_busy or fonts.system.is_scanning
        return self.display.is_stale or self.scene.is_busy or is_waiting or self.display.cards.is_behind

    def frame(self, seconds: float) -> None:
        with self.worker.holding_light_jobs():  # or the thread would compete with the rest of the frame
            self._run_frame(seconds)

    def _run_frame(self, seconds: float) -> None:
        self.display.clock += seconds
        self._frame_started = time.perf_counter()
        self.display.is_stale = self.is_busy | self.notices.update(seconds)
        self.save_watch.update()
        if self.worker.is_busy or self.worker.has_idle_jobs:
            self.worker.poll()
        self.display.is_stale |= self.reviewer.poll()
        if fonts.poll_scan():  # the old canvas has cached text drawn without the system's fonts
            self.display.canvas, self._exposed = (
                Canvas(self.display.canvas.pixels, self.display.canvas.text_scale),
                True,
            )
        self.scene.update(seconds)
        for event in self._events.get():
            self._handle(event)
        if repeat := self._keyboard.repeat(self.clock):
            self._deliver(repeat)
        self._serve_reader()
        self._window_state.remember(self.clock)
        if self.display.is_stale or self._exposed:
            self.show()
        if self.reader.is_connected:
            self.reader.speak(self.clock, self.prefs.language, self.has_focus)
        self._is_warming_up = self.clock - self._last_change <= 3 * FRAME or self.display.cards.warm_up()

    def show(self) -> None:
        self._draw()
        exposed, self._exposed = self._exposed, False
        if patches := self.display.canvas.paint(self.window.get_surface(), exposed):
            present(self.window, patches)
            self._last_change = self.clock

    def _redraw_during_resize(self) -> None:
        self._frame_started, self._exposed = time.perf_counter(), True
        self.show()

    def _serve_reader(self) -> None:
        for request in self.reader.bridge.poll():
            if self.display.is_stale:
                self._draw()
            self._last_input, self.display.is_stale = self.clock, True
            self.reader.obey(request, self.scene.controls)
        self.display.is_stale |= (
            self.reader.is_active != self.scene.controls.is_read or self.reader.bridge.needs_tree
        )

    def quit(self) -> None:
        self.running = False

    def close(self) -> None:
        """The window goes first, because the save may have to wait for the disk."""
        try:
            self._text_input.finish(self.clock)
            self._window_state.remember()
            self.window.hide()
            pygame.event.pump()  # macOS takes it off the screen only now
            self.nav.go_home()
        finally:
            self.sounds.close()
            self.worker.close()
            self.store.close()
            self.reader.bridge.close()
            self.window.destroy()

    def _handle(self, event: Event) -> None:
        match event.type:
            case pygame.QUIT | pygame.WINDOWCLOSE:
                self.save_watch.quit()
            case pygame.WINDOWSIZECHANGED | pygame.WINDOWMAXIMIZED | pygame.WINDOWRESTORED:
                self._window_state.changed(self.clock)
                self._exposed = True
            case pygame.WINDOWEXPOSED:
                self._exposed = True
            case pygame.WINDOWFOCUSLOST | pygame.WINDOWMINIMIZED:
                self._lose_focus()
            case pygame.WINDOWFOCUSGAINED:
                self._gain_focus()
            case pygame.KEYDOWN:
                self._text_input.key_pressed()
                self._press(self._keyboard.press(event, self.clock, self._text_input.field is not None))
            case pygame.KEYUP:
                self._keyboard.release(event)
            case pygame.TEXTINPUT | pygame.TEXTEDITING if not self._text_input.is_echo(event, self.clock):
                self._deliver(event)
            case pygame.MOUSEWHEEL:
                self._last_input = self.clock
                if step := self._wheel.step(event, self.clock):
                    self._deliver(step)
            case kind if kind in _MOUSE and getattr(event, "button", None) not in _WHEEL_BUTTONS:
                meant = self._steadier.steadied(self._in_points(event), self.clock, self.settings.steady_hand)
                if meant and not self._double_click.drops(meant, self.clock):
                    self._deliver(meant)

    def _press(self, press: Event) -> None:
        if toggles_fullscreen(press, self.settings.fullscreen):
            self.prefs.change(fullscreen=not self.settings.fullscreen)
        elif step := text_size_step(press):
            self.prefs.change(large_text=step > 0)
        else:
            self._deliver(press)

    def _deliver(self, event: Event) -> None:
        if self.display.is_stale and event.type != pygame.MOUSEMOTION:
            self._draw()  # so that the event meets the controls as they now are
        self._last_input, self.display.is_stale = self.clock, True
        if not self.notices.handle(event):
            self.scene.event(event)

    def _lose_focus(self) -> None:
        self.has_focus = False
        self._text_input.finish(self.clock)
        self._keyboard.let_go()
        self.scene.controls.let_go()
        self.scene.focus_lost()
        self.display.redraw()

    def _gain_focus(self) -> None:
        if not self.has_focus:
            self.has_focus = True
            self.store.refresh()  # a sync program may have changed the file
            self.scene.focus_gained()
            self.display.redraw()

    def _in_points(self, event: Event) -> Event:
        ratio = self.display.canvas.rect.w / self.window.size[0]
        return Event(event.type, event.dict | {"pos": (event.pos[0] * ratio, event.pos[1] * ratio)})

    def _draw(self) -> None:
        size, settings = self.window.get_surface().size, self.settings
        text_scale = LARGE_TEXT_SCALE if settings.large_text else self.text_scale
        if (size, text_scale) != (self.display.canvas.pixels, self.display.canvas.text_scale):
            self.display.canvas, self._exposed = Canvas(size, text_scale), True
            return_large_blocks(size)
        canvas = self.display.canvas
        if not self.display.cards.suits(canvas, settings):
            self.display.cards = CardImages(canvas, settings)
        self.display.is_stale = False
        self.display.cards.begin_frame(self._frame_started, canvas.repainted)
        canvas.begin()
        self.notices.make_room(canvas, self.scene)
        # A dialog shows over the screen that it came from, but not over other dialogs.
        base = next(scene for scene in reversed(self.nav.stack) if not scene.is_overlay)
        picture = base.backdrop(canvas)
        canvas.backdrop(picture)
        for scene in dict.fromkeys((base, self.scene)):
            if scene.is_overlay:
                canvas.shade(scene.darkens)
            scene.controls.begin()
            scene.controls.is_read = self.reader.is_active and scene is self.scene
            with Widgets(canvas, scene.controls) as ui:
                scene.draw(canvas, ui)
        self.notices.draw(canvas)
        self.save_watch.draw(canvas)
        if self.reader.is_connected:
            self.reader.show(self.scene.controls, canvas)
        self._follow_typing()

    def _follow_typing(self) -> None:
        focused = self.scene.controls.focused
        if focused and focused.field:
            ratio = self.window.size[0] / self.display.canvas.rect.w
            box = Rect([round(side * ratio) for side in focused.rect])
            self._text_input.follow(focused.field, box, self.clock)
        elif self._text_input.field:
            self._text_input.finish(self.clock)
            self.display.redraw()  # the field may have gained a syllable
