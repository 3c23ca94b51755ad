"""Short notices about the save file. They block nothing, and go by themselves."""

from collections.abc import Callable

import pygame
from pygame import Event, FRect

from tienlen.storage.notices import Damage, Notice, SaveProblem
from tienlen.storage.settings import clean_name
from tienlen.storage.store import Store
from tienlen.ui import timing
from tienlen.ui.kit import gaps, styles, theme
from tienlen.ui.kit.canvas import Canvas
from tienlen.ui.kit.controls import Control, ControlState, Role
from tienlen.ui.kit.widgets import Widgets
from tienlen.ui.language import _
from tienlen.ui.navigator import SceneLike

_ID = "notice"
_MARGIN, _BAR = 6, 48
_TIME_FOR_A_FILE_NAME = 4  # times as long as other notices, since the player may want to note it down


def notice_text(notice: Notice) -> str:
    return {
        SaveProblem.RESTORED: _(
            "Your save could not be read ({cause}). It is kept as {file}, and its backup is in use."
        ),
        SaveProblem.STARTED_AFRESH: _(
            "Your save could not be read ({cause}). It is kept as {file}, and a new one has begun."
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
            "Your save file is busy or out of reach. Play on: your progress is kept beside it for now."
        ),
        SaveProblem.CONFLICT: _(
            "Your save was changed both here and elsewhere. One is in use, and the other is kept as {file}."
        ),
        SaveProblem.NEWER_VERSION: _(
            "Your save is from a newer version, so it is left alone and this one uses {file}."
        ),
        SaveProblem.OLDER_VERSION: _(
            "What you played in an older version after upgrading is not in this save. It is kept in {file}"
        ),
        SaveProblem.MATCH_CHANGED: _("You have played on elsewhere, so the game has caught up with that."),
        SaveProblem.CANNOT_WRITE: _(
            "The game cannot save just now (is the disk full or read-only?), but you can play on."
        ),
        SaveProblem.CANNOT_RESUME: _("The saved moves could not be read, so this deal starts again."),
        SaveProblem.CANNOT_REVIEW: _("The saved moves of that deal could not be read."),
    }[notice.problem].format(file=notice.file, rule=clean_name(notice.rule), cause=_cause(notice))


def _cause(notice: Notice) -> str:
    return {
        Damage.EMPTY: _("the file is empty"),
        Damage.TOO_LARGE: _("the file is over 10 MB"),
        Damage.NOT_UNICODE: _("the file is not UTF-8 text"),
        Damage.BROKEN: _("the file is broken at line {line}").format(line=notice.line),
    }.get(notice.damage or Damage.SOMETHING_ELSE, _("the file is not a save"))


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
                self._seconds_left *= _TIME_FOR_A_FILE_NAME if self.showing.file else 1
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
        """Keep the scene clear of the notice. The room stays afterwards, so that no button jumps."""
        if scene is not self._scene:
            self._scene, canvas.headroom = scene, 0
        if self.showing:
            canvas.headroom = max(canvas.headroom, _frame(canvas, notice_text(self.showing)).bottom + _MARGIN)

    def draw(self, canvas: Canvas) -> None:
        """Draw the notice at the top, or under the scene's top bar if it has one."""
        if not self.showing:
            return
        text, controls = notice_text(self.showing), self._scene.controls if self._scene else None
        rect = self._rect = _frame(canvas, text)
        if controls and any(item.rect.top < _BAR / 2 and not item.clip for item in controls.items):
            rect.top = _BAR + _MARGIN
        canvas.box(rect, theme.GOLD, gaps.SHEET_CORNER)
        canvas.paragraph(
            text,
            rect.move(gaps.LARGE, gaps.SMALL).topleft,
            rect.w - 2 * gaps.LARGE,
            styles.NOTICE,
            theme.INK,
            align="centre",
        )
        if controls:
            control = Control(
                _ID, rect, Role.BUTTON, text, ControlState(), self._dismiss, description=_("Dismiss")
            )
            Widgets(canvas, controls).register(control, 17)


def _frame(canvas: Canvas, text: str) -> FRect:
    width = min(canvas.measure(text, styles.NOTICE) + 2, canvas.rect.w - 120)
    height = canvas.paragraph_height(text, width, styles.NOTICE)
    return FRect(
        canvas.rect.centerx - width / 2 - gaps.LARGE, _MARGIN, width + 2 * gaps.LARGE, height + 2 * gaps.SMALL
    )
