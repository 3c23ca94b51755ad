"""All that the scene loop knows of a scene, so that scenes can import the loop and not it them."""

from typing import Protocol

from pygame import Event

from tienlen.ui.kit.canvas import Canvas
from tienlen.ui.kit.controls import Controls
from tienlen.ui.kit.widgets import Widgets


class SceneLike(Protocol):
    """`Scene` says what each of these means."""

    controls: Controls
    is_overlay: bool
    darkens: bool

    @property
    def is_busy(self) -> bool: ...
    def event(self, event: Event) -> None: ...
    def update(self, seconds: float) -> None: ...
    def draw(self, canvas: Canvas, ui: Widgets) -> None: ...
    def focus_lost(self) -> None: ...
    def focus_gained(self) -> None: ...
    def resume(self) -> None: ...
    def close(self) -> None: ...
