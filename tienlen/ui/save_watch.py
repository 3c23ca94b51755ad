"""Keeps the screens true to the save: a mark while it is unsaved, and no table left on a replaced match."""

from collections.abc import Callable, Iterator

from pygame import FRect

from tienlen.storage.notices import Notice, SaveProblem
from tienlen.ui.kit import gaps, styles, theme
from tienlen.ui.kit.canvas import Canvas
from tienlen.ui.kit.controls import Control, ControlState, Role
from tienlen.ui.kit.widgets import Widgets
from tienlen.ui.language import _
from tienlen.ui.services import Services
from tienlen.ui.unsaved_panel import UnsavedPanel

_STEPS = 24  # the places that the mark tries along an edge


class SaveWatch:
    def __init__(self, services: Services, quit_now: Callable[[], None]) -> None:
        self._services, self._quit_now = services, quit_now
        self._shows_unsaved = False
        self.has_player_agreed = False  # to quit while the game is unsaved

    def update(self) -> None:
        services, store = self._services, self._services.store
        while store.replaced:
            if store.replaced[0].matches != store.save.matches:
                services.nav.go_home()  # or the next move would undo what was played elsewhere
                store.notify(Notice(SaveProblem.MATCH_CHANGED))
            store.replaced.popleft()  # only now, so that a table which closes saves nothing
            services.prefs.change()  # puts the new file's settings into effect
        if self._shows_unsaved != store.is_unsaved:
            self._shows_unsaved = not self._shows_unsaved
            services.display.redraw()
            if not self._shows_unsaved:
                services.reader.say(_("Your progress is saved"))

    def quit(self) -> None:
        """Quit, but ask first if progress would be lost."""
        if self._services.store.is_unsaved:
            self._ask()
        else:
            self._quit_now()

    def _ask(self) -> None:
        if not isinstance(self._services.nav.scene, UnsavedPanel):
            self._services.nav.push(UnsavedPanel(self._services, self._quit_as_agreed))

    def _quit_as_agreed(self) -> None:
        self.has_player_agreed = self._services.store.is_unsaved
        self._quit_now()

    def draw(self, canvas: Canvas) -> None:
        """Draw the mark after the scene, in the first place where it covers no word and no control."""
        scene = self._services.nav.scene
        if not self._shows_unsaved or isinstance(scene, UnsavedPanel):
            return
        text = _("Not saved")
        size = canvas.measure(text, styles.TAG) + 2 * gaps.MEDIUM, canvas.line_height() + gaps.SMALL
        taken = [label.rect for label in canvas.labels] + [control.rect for control in scene.controls.items]
        rect = min(
            _places(canvas.rect, size),
            key=lambda place: len(place.inflate(gaps.SMALL, 0).collidelistall(taken)),
        )
        canvas.box(rect, theme.LACQUER, rect.h / 2, theme.TEXT)
        with canvas.unread():
            canvas.text(text, rect.center, styles.TAG, align="centre")
        control = Control("unsaved", rect, Role.BUTTON, text, ControlState(), self._ask)
        control.description = _("Save a copy elsewhere")
        Widgets(canvas, scene.controls).register(control, rect.h / 2)


def _places(screen: FRect, size: tuple[float, float]) -> Iterator[FRect]:
    """The two lower corners, and then along the bottom and the top from the middle outwards."""
    room = screen.inflate(-2 * gaps.SMALL, -2 * gaps.SMALL)
    mark = FRect(room.topleft, size)
    yield mark.move_to(bottomleft=room.bottomleft)
    yield mark.move_to(bottomright=room.bottomright)
    for down in (room.h - mark.h, 0):
        for step in sorted(range(_STEPS + 1), key=lambda step: abs(2 * step - _STEPS)):
            yield mark.move((room.w - mark.w) * step / _STEPS, down)
