"""Dragging the window's edge on Windows and macOS, where SDL's pump returns only when the drag ends."""

import ctypes
import threading

import pygame
import pytest

from tienlen.ui.scene import Scene
from tienlen.ui.system import sdl
from tienlen.ui.system.events import EventQueue

SIZES = [(1000, 640), (1100, 700)]


class Plain(Scene):
    """It has no scenery, which would arrive from another thread at no fixed time."""

    def backdrop(self, canvas):
        return pygame.Surface(canvas.pixels)

    def draw(self, canvas, ui):
        canvas.text("Tiến Lên", canvas.rect.center)


def expose(window):
    """Send the event through SDL itself, so that it calls its watches."""
    event = (ctypes.c_uint32 * 14)(0x200, 0, window.id, 3)
    assert sdl.core().SDL_PushEvent(event) == 1


@pytest.fixture
def queue_with(driver, monkeypatch):
    def made(drag, redraw):
        """An event queue as on Windows, whose pump and wait both run `drag`."""
        with monkeypatch.context() as patch:
            patch.setattr(pygame.display, "get_driver", lambda: "windows")
            queue = EventQueue(driver.app.window, redraw)
        for call in ("SDL_PumpEvents", "SDL_WaitEventTimeout"):
            monkeypatch.setattr(sdl.core(), call, lambda *_: drag())
        return queue

    return made


@pytest.mark.parametrize("is_resting", [False, True])
@pytest.mark.pixels
def test_each_size_is_drawn_during_the_drag_as_it_is_afterwards(driver, queue_with, is_resting):
    app, during, after = driver.app, [], []

    def picture():
        return hash(pygame.image.tobytes(app.window.get_surface(), "RGB"))

    def drag():
        for size in SIZES:
            app.window.size = size
            expose(app.window)
            during.append(picture())

    app.nav.push(Plain(app.services))
    driver.frame()
    queue = queue_with(drag, app._redraw_during_resize)
    if is_resting:
        queue.wait(1)
    else:
        assert pygame.WINDOWSIZECHANGED in [event.type for event in queue.get()]
    for size in SIZES:
        app.window.size = size
        driver.frame()
        after.append(picture())
    assert during == after and len(set(after)) == len(SIZES)


def test_nothing_is_drawn_when_it_is_needless_or_unsafe(driver, queue_with):
    window, drawn = driver.app.window, []

    def drag():
        expose(window)  # the size has not changed
        window.size = SIZES[0]
        thread = threading.Thread(target=expose, args=[window])
        thread.start()
        thread.join()
        assert not drawn
        expose(window)

    def redraw():
        drawn.append(window.size)
        window.size = SIZES[1]
        expose(window)

    queue_with(drag, redraw).get()
    expose(window)
    assert drawn == SIZES[:1]


def test_an_error_in_drawing_is_raised_when_the_drag_ends(driver, queue_with):
    def drag():
        driver.app.window.size = SIZES[0]
        expose(driver.app.window)

    with pytest.raises(ZeroDivisionError):
        queue_with(drag, lambda: 1 / 0).get()
