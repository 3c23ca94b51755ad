"""What every screen has in common."""

from abc import ABC, abstractmethod

import pygame
from pygame import Event, Surface

from tienlen.ui import timing
from tienlen.ui.kit.buttons import Button, Entry
from tienlen.ui.kit.canvas import Canvas
from tienlen.ui.kit.controls import PAGE_KEYS, Controls
from tienlen.ui.kit.stage import vista_height
from tienlen.ui.kit.widgets import Widgets
from tienlen.ui.language import _
from tienlen.ui.navigator import Navigator
from tienlen.ui.scenery import own_place
from tienlen.ui.services import Services


class Scene(ABC):
    """Only the top scene of the stack gets events and time."""

    is_overlay = False  # the scene below shows through
    darkens = True  # whether an overlay dims the scene below

    def __init__(self, services: Services) -> None:
        self.services = services
        self.controls = Controls(self.on_activate)

    @property
    def nav(self) -> Navigator:
        return self.services.nav

    @property
    def is_on_top(self) -> bool:
        return self.nav.scene is self

    @property
    def is_busy(self) -> bool:
        """Whether it needs frames even while the player does nothing."""
        return False

    def event(self, event: Event) -> None:
        if not self.controls.handle(event) and event.type == pygame.KEYDOWN and event.key == pygame.K_ESCAPE:
            self.back()

    def update(self, seconds: float) -> None:
        """Let time pass. At rest this is still called a few times a second, and may ask for a redraw."""

    def backdrop(self, canvas: Canvas) -> Surface:
        """The picture behind the scene, as large as the canvas."""
        return self.services.scenery.vista(canvas, own_place(self.services.settings), canvas.rect.h * 0.62)

    @abstractmethod
    def draw(self, canvas: Canvas, ui: Widgets) -> None:
        """Draw the whole scene and register its controls. This never changes the save."""

    def on_activate(self) -> None:
        self.services.play_sound("click")

    def back(self) -> None:
        self.nav.pop()

    def focus_lost(self) -> None:
        """The window has lost the keyboard or been minimised, so a held button's release may never come."""

    def focus_gained(self) -> None:
        """The player is back in the window."""

    def resume(self) -> None:
        """The scene over this one has closed."""

    def close(self) -> None:
        """The scene is leaving the stack."""


class Panel(Scene):
    """A scene that draws a `Sheet` over the one below."""

    is_overlay = True

    def back_button(self) -> Button:
        return Button("back", _("Back"), self.back, key=pygame.K_ESCAPE)


class StagePanel(Panel):
    """A screen of its own, which draws a `StageSheet` in front of its place."""

    is_overlay = False
    place: str

    def backdrop(self, canvas: Canvas) -> Surface:
        return self.services.scenery.vista(canvas, self.place, vista_height(canvas))


class PagedPanel(Panel):
    """A panel whose content comes in pages, turned by arrows, Page Up and Page Down, or the wheel."""

    page = 0
    pages = 1

    def turn_page(self, by: int) -> None:
        before, self.page = self.page, max(0, min(self.pages - 1, self.page + by))
        if self.page != before:
            self.controls.scroll.offset = 0

    def event(self, event: Event) -> None:
        if event.type == pygame.MOUSEWHEEL and event.y and not self.controls.scroll.limit:
            self.turn_page(-1 if event.y > 0 else 1)
        elif event.type == pygame.KEYDOWN and event.key in PAGE_KEYS:
            if not self.controls.scroll.turn_page(PAGE_KEYS[event.key]):
                self.on_activate()
                self.turn_page(PAGE_KEYS[event.key])
        else:
            super().event(event)

    def page_of(self, count: int, per_page: int) -> range:
        """Which of so many items are on show."""
        self.pages = max(1, -(-count // per_page))
        self.turn_page(0)
        return range(count)[self.page * per_page : (self.page + 1) * per_page]

    def page_buttons(self) -> list[Entry]:
        if self.pages == 1:
            return []
        earlier = Button(
            "earlier", _("Previous page"), lambda: self.turn_page(-1), key=pygame.K_PAGEUP, arrow=-1
        )
        later = Button("later", _("Next page"), lambda: self.turn_page(1), key=pygame.K_PAGEDOWN, arrow=1)
        return [
            earlier._replace(enabled=self.page > 0),
            f"{self.page + 1}/{self.pages}",
            later._replace(enabled=self.page < self.pages - 1),
        ]


class OutcomePanel(Panel):
    """Opens by itself, so at first it ignores keys that were meant for the table."""

    age = 0.0

    def update(self, seconds: float) -> None:
        self.age += seconds

    def event(self, event: Event) -> None:
        if self.age >= timing.RESULT_IGNORES_KEYS or event.type != pygame.KEYDOWN:
            super().event(event)
