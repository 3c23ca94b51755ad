"""What every screen has in common."""

from abc import ABC, abstractmethod

import pygame
from pygame import Event, FRect

from tienlen.ui import timing
from tienlen.ui.app import App
from tienlen.ui.kit import theme
from tienlen.ui.kit.buttons import Button, Entry
from tienlen.ui.kit.canvas import Canvas, centred
from tienlen.ui.kit.controls import Controls
from tienlen.ui.kit.widgets import Widgets
from tienlen.ui.language import _

MARGIN = 32
BUTTON_HEIGHT = 46


class Scene(ABC):
    """Only the top scene of the stack gets events and time."""

    is_overlay = False  # the scene below shows through
    darkens = True  # whether an overlay dims the scene below

    def __init__(self, app: App) -> None:
        self.app = app
        self.controls = Controls(self.on_activate)

    @property
    def is_busy(self) -> bool:
        """Whether it needs frames even while the player does nothing."""
        return False

    def event(self, event: Event) -> None:
        if not self.controls.handle(event) and event.type == pygame.KEYDOWN and event.key == pygame.K_ESCAPE:
            self.back()

    def update(self, seconds: float) -> None:
        """Let time pass. At rest this is still called a few times a second, and may call `app.redraw`."""

    @abstractmethod
    def draw(self, canvas: Canvas, ui: Widgets) -> None: ...

    def on_activate(self) -> None:
        self.app.play_sound("click")

    def back(self) -> None:
        self.app.pop()

    def focus_lost(self) -> None:
        """The window has lost the keyboard or been minimised: what is held may never be let go."""

    def focus_gained(self) -> None:
        """The player is back in the window."""

    def resume(self) -> None:
        """The scene over this one has closed."""

    def close(self) -> None:
        """The scene is leaving the stack."""


class Panel(Scene):
    """A titled sheet over the scene below, with a row of buttons at its foot."""

    is_overlay = True
    footer: FRect

    def sheet(self, canvas: Canvas, title: str, width: float, height: float, subtitle: str = "") -> FRect:
        """Draws the sheet, and returns the room between its title and its footer."""
        rect = centred(*canvas.rect.center, width, height)
        canvas.box(rect, theme.PANEL, 18, theme.TRIM)
        inner = rect.inflate(-2 * MARGIN, -2 * MARGIN + 12)
        drawn = canvas.text(title, (inner.x, inner.y + 18), 28, theme.GOLD, "Bold", width=inner.w)
        canvas.text(
            subtitle, (inner.right, inner.y + 21), 16, theme.SOFT, align="right", width=inner.w - drawn.w - 24
        )
        self.footer = FRect(inner.x, inner.bottom - BUTTON_HEIGHT, inner.w, BUTTON_HEIGHT)
        return FRect(inner.x, inner.y + 56, inner.w, inner.h - 56 - BUTTON_HEIGHT - 16)

    def from_left(self, width: float) -> FRect:
        """The next free place for a button at the left of the footer."""
        place = FRect(self.footer.topleft, (width, self.footer.h))
        self.footer = FRect(place.right + 12, place.y, self.footer.w - width - 12, place.h)
        return place

    def from_right(self, width: float) -> FRect:
        self.footer.w -= width + 12
        return FRect(self.footer.right + 12, self.footer.y, width, self.footer.h)

    def back_button(self, ui: Widgets | None = None) -> Button:
        button = Button("back", _("Back"), self.back, key=pygame.K_ESCAPE)
        if ui:
            ui.place(button, self.from_left(150))
        return button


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

    def pager(self, ui: Widgets) -> None:
        if self.pages > 1:
            later, label, earlier = self.from_right(46), self.from_right(56), self.from_right(46)
            ui.arrow(
                "earlier",
                earlier,
                -1,
                lambda: self.turn_page(-1),
                self.page > 0,
                pygame.K_PAGEUP,
                name=_("Previous page"),
            )
            ui.canvas.text(f"{self.page + 1}/{self.pages}", label.center, 16, theme.SOFT, align="centre")
            ui.arrow(
                "later",
                later,
                1,
                lambda: self.turn_page(1),
                self.page < self.pages - 1,
                pygame.K_PAGEDOWN,
                name=_("Next page"),
            )


class OutcomePanel(Panel):
    """Opens by itself, so at first it ignores keys that were meant for the table."""

    age = 0.0

    def update(self, seconds: float) -> None:
        self.age += seconds

    def event(self, event: Event) -> None:
        if self.age >= timing.RESULT_IGNORES_KEYS or event.type != pygame.KEYDOWN:
            super().event(event)
