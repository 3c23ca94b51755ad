"""AccessKit's adapter for this system. If it fails, the game goes on without a screen reader."""

import logging
import sys
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

import accesskit
import pygame

from tienlen.ui.access import windows
from tienlen.ui.access.bridge import Action, Bridge, Request
from tienlen.ui.access.nodes import update_of
from tienlen.ui.access.tree import Tree

_log = logging.getLogger(__name__)


class AdapterBridge(Bridge):
    """Create it while the window is still hidden, as Windows and macOS require."""

    def __init__(self, window: pygame.Window) -> None:
        self._window = window
        self._inbox: deque[Any] = deque()  # requests, and True or False when a reader connects or leaves
        self._adapter: Any = None
        self._announced = (0, "")  # the node that had the focus at the last announcement, and its words
        self._window_was: object = None
        self._is_reader_running = True
        # On Windows and macOS, a reader starts to follow a window only after it has read the first tree.
        self.greeting_delay = 0.0 if sys.platform == "linux" else 1.0
        with self._guarded():
            self._adapter = self._new_adapter()

    @property
    def has_reader(self) -> bool:
        return self.is_active and self._is_reader_running

    def _new_adapter(self) -> Any:
        # AccessKit calls these from its own thread, holding a lock that our calls to it also take. They
        # must run no Python code, or the interpreter could switch threads there and deadlock.
        on_start, on_stop = partial(self._inbox.append, True), partial(self._inbox.append, False)
        driver = pygame.display.get_driver()
        if driver == "windows":
            return accesskit.windows.SubclassingAdapter(self._window.handle, on_start, self._inbox.append)
        if driver == "cocoa":
            accesskit.macos.add_focus_forwarder_to_window_class("SDLWindow")
            adapter = accesskit.macos.SubclassingAdapter
            return adapter.for_window(self._window.handle, on_start, self._inbox.append)
        if driver in ("x11", "wayland"):
            return accesskit.unix.Adapter(on_start, self._inbox.append, on_stop)
        return None

    @contextmanager
    def _guarded(self) -> Iterator[None]:
        try:
            yield
        except (KeyboardInterrupt, SystemExit):
            raise
        except BaseException as error:  # a Rust panic is not raised as an Exception
            _log.warning("screen readers cannot be reached: %r", error)
            self.close()

    def poll(self) -> list[Request]:
        requests = []
        while self._inbox:
            message = self._inbox.popleft()
            if isinstance(message, bool):
                self.is_active = self.needs_tree = message and self._adapter is not None
                self._window_was = None
            else:
                known = (each for each in Action if getattr(accesskit.Action, each.name) == message.action)
                requests += [
                    Request(each, message.target, message.data and message.data[1]) for each in known
                ]
        if self.is_active and sys.platform == "win32":  # a touch screen asks for the tree too
            self._is_reader_running = windows.has_screen_reader()
        return requests

    def send(self, tree: Tree, language: str, announcement: str) -> None:
        self.needs_tree = False
        carrier, words = self._announced
        if announcement:
            # A reader speaks only changed text, so repeated words get a silent space added.
            self._announced = tree.focus, announcement + "\N{NO-BREAK SPACE}" * (announcement == words)
        if sys.platform != "linux":
            self._update(tree, language, self._announced[1])
            return
        # Orca 43 ignores live regions, but speaks a change in the description of what has the focus.
        if carrier != tree.focus and words:
            # Move the focus before restoring the old node's description, or Orca would speak that too.
            self._update(_describing(tree, {carrier: words} | dict([self._announced])), language)
            self._announced = self._announced if announcement else (tree.focus, "")
        self._update(_describing(tree, dict([self._announced])), language)

    def _update(self, tree: Tree, language: str, live: str | None = None) -> None:
        if self.is_active:
            with self._guarded():
                update = update_of(tree, language, live)
                _raise(self._adapter.update_if_active(lambda: update))

    def follow_window(self, has_focus: bool) -> None:
        """On Windows the adapter follows the window by itself."""
        window, was = self._window, self._window_was
        self._window_was = has_focus, window.position, window.size
        if not self.is_active or self._window_was == was:
            return
        with self._guarded():
            if sys.platform == "darwin":
                _raise(self._adapter.update_view_focus_state(has_focus))
            elif sys.platform == "linux":
                (x, y), (width, height) = window.position, window.size
                bounds = accesskit.Rect(x, y, x + width, y + height)
                self._adapter.set_root_window_bounds(bounds, bounds)
                self._adapter.update_window_focus_state(has_focus)

    def close(self) -> None:
        super().close()
        self._adapter = None


def _raise(events: Any) -> None:
    if events is not None:
        events.raise_events()


def _describing(tree: Tree, descriptions: dict[int, str]) -> Tree:
    nodes = (node._replace(description=descriptions.get(node.id) or node.description) for node in tree.nodes)
    return tree._replace(nodes=tuple(nodes))
