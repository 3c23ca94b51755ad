"""Short notices about the save file. They block nothing, and go by themselves."""

from collections.abc import Callable

import pygame
from pygame import Event, FRect

from tienlen.storage.notices import Notice, SaveProblem
from tienlen.storage.settings import clean_name
from tienlen.storage.store import Store
from tienlen.ui import timing
from tienlen.ui.kit import theme
from tienlen.ui.kit.canvas import Canvas
from tienlen.ui.kit.controls import Control, Role, State
from tienlen.ui.kit.scene_like import SceneLike
from tienlen.ui.kit.widgets import Widgets
from tienlen.ui.language import _

_ID = "notice"
_MARGIN, _BAR = 6, 48


def notice_text(notice: Notice) -> str:
    return {
        SaveProblem.RESTORED: _(
            "Your save was damaged, so its backup is in use and the damaged file is kept as {file}."
        ),
        SaveProblem.STARTED_AFRESH: _(
            "Your save could not be read, so it is kept as {file} and a new one has begun."
        ),
        SaveProblem.MISSING: _("Your save was missing, so it has been restored from its backup."),
        SaveProblem.PART_RESTORED: _(
            "Part of your save has been restored from its backup. The file as it was is kept as {file}."
        ),
        SaveProblem.PART_LOST: _(
            "Part of your save could not be read. The file as it was is kept as {file}."
        ),
        SaveProblem.UNKNOWN_RULE: _(
            "Your save has a rule that this version cannot follow ({rule}), so play goes on without it. "
            "The file as it was is kept as {file}."
        ),
        SaveProblem.BUSY: _(
            "Another program is using your save. Play on: it will be brought up to date later."
        ),
        SaveProblem.CONFLICT: _(
            "Your save was changed in two places at once. One is in use, and the other is kept as {file}."
        ),
        SaveProblem.OVERTAKEN: _(
            "Another open copy of the game has gone on with this match, so these moves are not saved."
        ),
        SaveProblem.NEWER_VERSION: _(
            "Your save is from a newer version, so it is left alone and this one uses {file}."
        ),
        SaveProblem.CANNOT_WRITE: _(
            "The game cannot save just now (is the disk full or read-only?), but you can play on."
        ),
        SaveProblem.CANNOT_RESUME: _("The saved moves could not be read, so this deal starts again."),
        SaveProblem.CANNOT_REVIEW: _("The saved moves of that deal could not be read."),
    }[notice.problem].format(file=notice.file, rule=clean_name(notice.rule))


class Notices:
    def __init__(self, store: Store, say: Callable[[str], None]) -> None:
        self._waiting, self._say = store.notices, say
        self.showing: Notice | None = None
        self._seconds_left = 0.0
        self._rect = FRect()
        self._scene: SceneLike | None = None

    def update(self, seconds: float) -> bool:
        """Returns whether the notice on show has changed."""
        before = self.showing
        if not (self._scene and self._scene.controls.focus == _ID):  # or it is being read
            self._seconds_left -= seconds
        if self._seconds_left <= 0:
            self.showing = self._waiting.popleft() if self._waiting else None
            self._seconds_left = timing.NOTICE if self.showing else 0
            if self.showing:
                self._say(notice_text(self.showing))
        return self.showing != before

    def handle(self, event: Event) -> bool:
        """A click on the notice dismisses it."""
        clicked = (
            bool(self.showing) and event.type == pygame.MOUSEBUTTONDOWN and self._rect.collidepoint(event.pos)
        )
        if clicked:
            self._dismiss()
        return clicked

    def _dismiss(self) -> None:
        self._seconds_left = 0
        if self._scene and self._scene.controls.focus == _ID:
            self._scene.controls.focus = None

    def make_room(self, canvas: Canvas, scene: SceneLike) -> None:
        """Before the scene is drawn. A sheet keeps its place afterwards, so as not to jump under a click."""
        if scene is not self._scene:
            self._scene, canvas.headroom = scene, 0
        if self.showing:
            canvas.headroom = max(canvas.headroom, _frame(canvas, notice_text(self.showing)).bottom + _MARGIN)

    def draw(self, canvas: Canvas) -> None:
        """At the top, or under the scene's top bar if it has one."""
        if not self.showing:
            return
        text, controls = notice_text(self.showing), self._scene.controls if self._scene else None
        rect = self._rect = _frame(canvas, text)
        if controls and any(item.rect.top < _BAR / 2 and not item.clip for item in controls.items):
            rect.top = _BAR + _MARGIN
        canvas.box(rect, theme.GOLD, 17)
        canvas.paragraph(text, rect.move(18, 7).topleft, rect.w - 36, 15, theme.INK, "centre", "Medium")
        if controls:
            control = Control(_ID, rect, Role.BUTTON, text, State(), self._dismiss, description=_("Dismiss"))
            Widgets(canvas, controls).register(control, 17)


def _frame(canvas: Canvas, text: str) -> FRect:
    width = min(canvas.measure(text, 15, "Medium") + 2, canvas.rect.w - 120)
    height = canvas.paragraph_height(text, width, 15, "Medium")
    return FRect(canvas.rect.centerx - width / 2 - 18, _MARGIN, width + 36, height + 14)
