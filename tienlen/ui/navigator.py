"""The stack of open scenes."""

from collections.abc import Callable
from typing import Protocol

from pygame import Event, Surface

from tienlen.ui.kit.canvas import Canvas
from tienlen.ui.kit.controls import Controls
from tienlen.ui.kit.widgets import Widgets


class SceneLike(Protocol):
    """What the stack and the loop need of a scene. `Scene` explains each member."""

    controls: Controls
    is_overlay: bool
    darkens: bool

    @property
    def is_busy(self) -> bool: ...
    def event(self, event: Event) -> None: ...
    def update(self, seconds: float) -> None: ...
    def backdrop(self, canvas: Canvas) -> Surface: ...
    def draw(self, canvas: Canvas, ui: Widgets) -> None: ...
    def focus_lost(self) -> None: ...
    def focus_gained(self) -> None: ...
    def back(self) -> None: ...
    def resume(self) -> None: ...
    def close(self) -> None: ...


class Navigator:
    def __init__(self, ignore_double_click: Callable[[], None], quit: Callable[[], None]) -> None:
        self.stack: list[SceneLike] = []
        self.ignore_double_click = ignore_double_click  # for when a click has changed what is under it
        self.quit = quit

    @property
    def scene(self) -> SceneLike:
        return self.stack[-1]

    def push(self, scene: SceneLike) -> None:
        if self.stack:
            self.scene.controls.let_go()
        self.stack.append(scene)
        self.ignore_double_click()

    def pop(self) -> None:
        if len(self.stack) > 1:
            self.stack.pop().close()
            self.scene.resume()
            self.ignore_double_click()

    def leave(self, scene: SceneLike) -> None:
        """Close this scene and every scene over it."""
        while scene in self.stack[1:]:
            self.pop()

    def go_home(self) -> None:
        while len(self.stack) > 1:
            self.pop()
        if self.stack:
            self.scene.back()  # out of any group that is open there
