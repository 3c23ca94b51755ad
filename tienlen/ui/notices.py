"""One-sentence notices about the save file. They block nothing, and go by themselves."""

import pygame
from pygame import Event, FRect

from tienlen.storage.files import Notice, SaveProblem
from tienlen.storage.store import Store
from tienlen.ui import timing
from tienlen.ui.kit import theme
from tienlen.ui.kit.canvas import Canvas, centred
from tienlen.ui.language import _


def notice_text(notice: Notice) -> str:
    return {
        SaveProblem.RESTORED: _(
            "Your save was damaged, so its backup is in use and the damaged file is kept as {file}."
        ),
        SaveProblem.STARTED_AFRESH: _(
            "Your save could not be read, so it is kept as {file} and a new one has begun."
        ),
        SaveProblem.NEWER_VERSION: _(
            "Your save is from a newer version, so it is left alone and this one uses {file}."
        ),
        SaveProblem.CANNOT_WRITE: _(
            "The game cannot save just now (is the disk full or read-only?), but you can play on."
        ),
        SaveProblem.CANNOT_RESUME: _("The saved moves could not be read, so this deal starts again."),
        SaveProblem.CANNOT_REVIEW: _("The saved moves of that deal could not be read."),
    }[notice.problem].format(file=notice.file)


class Notices:
    def __init__(self, store: Store) -> None:
        self._waiting = store.notices
        self.showing: Notice | None = None
        self._seconds_left = 0.0
        self._rect = FRect()

    def update(self, seconds: float) -> bool:
        """Returns whether the notice on show has changed."""
        before = self.showing
        self._seconds_left -= seconds
        if self._seconds_left <= 0:
            self.showing = self._waiting.popleft() if self._waiting else None
            self._seconds_left = timing.NOTICE if self.showing else 0
        return self.showing != before

    def handle(self, event: Event) -> bool:
        """A click on the notice dismisses it."""
        clicked = (
            bool(self.showing) and event.type == pygame.MOUSEBUTTONDOWN and self._rect.collidepoint(event.pos)
        )
        if clicked:
            self._seconds_left = 0
        return clicked

    def draw(self, canvas: Canvas) -> None:
        if self.showing:
            text = notice_text(self.showing)
            width = min(canvas.measure(text, 15, "Medium"), canvas.rect.w - 80)
            self._rect = centred(canvas.rect.centerx, 70, width + 36, 34)
            canvas.box(self._rect, theme.GOLD, 17)
            canvas.text(text, self._rect.center, 15, theme.INK, "Medium", "centre", width)
