"""The question asked before quitting while the game cannot save, with the offer of a copy elsewhere."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import pygame

from tienlen.play.worker import Job
from tienlen.storage.copies import Destination, FolderKind, destinations, write_copy
from tienlen.storage.files import FILE_NAME
from tienlen.ui.kit import styles, theme
from tienlen.ui.kit.buttons import Button
from tienlen.ui.kit.canvas import Canvas
from tienlen.ui.kit.flow import Flow
from tienlen.ui.kit.sheet import Sheet
from tienlen.ui.kit.widgets import Widgets
from tienlen.ui.language import _
from tienlen.ui.scene import Panel
from tienlen.ui.services import Services

_WIDTH = 700


class UnsavedPanel(Panel):
    """It asks, then lists the places for a copy, then says where the copy went."""

    def __init__(self, services: Services, quit_now: Callable[[], None]) -> None:
        super().__init__(services)
        self._quit_now = quit_now
        self._destinations: list[Destination] | None = None  # once the player has asked for a copy
        self._refused: Destination | None = None
        self._copy: Path | None = None
        self._job: Job[Any] | None = None

    @property
    def is_busy(self) -> bool:
        return self._job is not None

    def update(self, seconds: float) -> None:
        if self._job and self._job.done:
            result, self._job = self._job.result, None
            if isinstance(result, Path):
                self._copy = result
            else:
                self._destinations = result or []
            self.controls.focus = None
            self.nav.ignore_double_click()

    def _find_destinations(self) -> None:
        self._start(partial(destinations, self.services.save), refused=None)

    def _copy_to(self, destination: Destination) -> None:
        save = self.services.save

        def write() -> Path | list[Destination]:
            try:
                return write_copy(save, destination.path)
            except OSError:
                return destinations(save)

        self._start(write, refused=destination)

    def _start(self, work: Callable[[], object], refused: Destination | None) -> None:
        """Do the work in a thread, since a drive can be slow. `refused` is blamed if no copy results."""
        if not self._job:
            self._job, self._refused = self.services.worker.submit_light(work), refused

    def draw(self, canvas: Canvas, ui: Widgets) -> None:
        if not self.services.store.is_unsaved:
            self._draw_saved(ui)
        elif self._copy:
            self._draw_copied(ui, self._copy)
        elif self._destinations is not None:
            self._draw_destinations(ui, self._destinations)
        else:
            self._draw_question(ui)

    def _draw_question(self, ui: Widgets) -> None:
        with Sheet(ui, _("Your progress is not saved"), _WIDTH) as sheet:
            sheet.text(_("The game cannot write to this folder. Its disk may be full or read-only."))
            _show_path(sheet, self.services.store.folder)
            sheet.text(_("It keeps trying. If you quit now, what you played since the last save is lost."))
            copy = Button(
                "copy", _("Save a copy elsewhere"), self._find_destinations, "gold", pygame.K_RETURN
            )
            sheet.footer([self._stay(), self._quit_anyway()], [copy])

    def _draw_destinations(self, ui: Widgets, found: list[Destination]) -> None:
        with Sheet(ui, _("Where should the copy go?"), _WIDTH) as sheet:
            if self._refused and not self._job:
                text = _("The copy could not be written to {place}.").format(place=_name(self._refused))
                sheet.text(text, colour=theme.ROSE)
                sheet.space()
            for at, each in enumerate(found):
                action = partial(self._copy_to, each)
                with sheet.item(f"place.{at}", _name(each), action, description=str(each.path)) as item:
                    item.text(_name(each), styles.STRONG)
                    _write_path(item, each.path)
            if not found:
                sheet.text(_("No other folder can be written either."))
            sheet.note(_("You can plug in a drive or free some space, and then look again."))
            again = Button("again", _("Look again"), self._find_destinations)
            sheet.footer([self._stay(), self._quit_anyway()], [again])

    def _draw_copied(self, ui: Widgets, copy: Path) -> None:
        with Sheet(ui, _("A copy is saved"), _WIDTH) as sheet:
            _show_path(sheet, copy)
            sheet.text(use_of_a_copy())
            _show_path(sheet, self.services.store.folder)
            sheet.footer([self._stay()], [self._quit()])

    def _draw_saved(self, ui: Widgets) -> None:
        with Sheet(ui, _("Your progress is saved"), _WIDTH) as sheet:
            sheet.text(_("The game can save again, and nothing was lost."))
            sheet.footer([self._stay()], [self._quit()])

    def _stay(self) -> Button:
        return Button("back", _("Keep playing"), self.back, key=pygame.K_ESCAPE)

    def _quit(self) -> Button:
        """It has no key, so that a second press of Enter cannot quit before the player has read the sheet."""
        return Button("quit", _("Quit"), self._quit_now, "gold")

    def _quit_anyway(self) -> Button:
        return Button("quit", _("Quit anyway"), self._quit_now, "danger")


def use_of_a_copy() -> str:
    """The save folder's path follows this."""
    return _(
        "To go on from the copy, free some space or mend the disk. "
        "Then, with the game closed, put the copy in place of {file} in this folder:"
    ).format(file=FILE_NAME)


def _name(destination: Destination) -> str:
    path = destination.path
    return {
        FolderKind.DOCUMENTS: _("Documents"),
        FolderKind.DESKTOP: _("Desktop"),
        FolderKind.HOME: _("Home folder"),
        FolderKind.DRIVE: _("Drive {name}").format(name=_readable(path.name or path.drive)),
    }[destination.kind]


def _show_path(sheet: Sheet, path: Path) -> None:
    sheet.space()
    with sheet.well() as well:
        _write_path(well, path.absolute())


def _write_path(flow: Flow, path: Path) -> None:
    """Break the path anywhere, because wrapping at spaces would cut a long one short."""
    lines = [""]
    for letter in _readable(str(path)):
        if flow.canvas.measure(lines[-1] + letter) > flow.width - 2:
            lines.append("")
        lines[-1] += letter
    with flow.canvas.read_together():
        for line in lines:
            flow.note(line)


def _readable(name: str) -> str:
    """A file's name may hold bytes that are not text."""
    return name.encode(errors="replace").decode()
