"""The picture behind the screen on show. It is drawn in a thread, because it takes tenths of a second."""

from collections.abc import Callable, Hashable
from functools import partial

from pygame import Surface

from tienlen.play.worker import Job, Worker
from tienlen.storage.settings import Settings
from tienlen.ui.art.scenery.backdrops import SCENERIES, bare_ground, vista
from tienlen.ui.kit.canvas import Canvas
from tienlen.ui.system.memory import return_free_pages

Painter = Callable[..., Surface]
_Request = tuple[Painter, tuple[Hashable, ...]]


def _paint(painter: Painter, arguments: tuple[Hashable, ...]) -> Surface:
    return_free_pages()  # the game is at its largest here, with two window-sized pictures
    return painter(*arguments)


class Scenery:
    """It keeps one picture and draws one at a time, however fast the screens or the window's size change."""

    def __init__(self, worker: Worker) -> None:
        self._worker = worker
        self._job: tuple[_Request, Job[Surface]] | None = None
        self._shown: tuple[_Request, Surface] | None = None
        self._small_job: tuple[_Request, Job[Surface]] | None = None
        self._is_finished = False  # whether `_shown` is the painter's own picture

    @property
    def is_busy(self) -> bool:
        return self._job is not None

    def vista(self, canvas: Canvas, place: str, height: float) -> Surface:
        """The place across the top, `height` points down, over plain ground."""
        return self.picture(canvas, vista, bare_ground, place, canvas.pixels, canvas.px(height))

    def picture(self, canvas: Canvas, painter: Painter, sketcher: Painter, *arguments: Hashable) -> Surface:
        """`painter(*arguments)` once that is ready. Until then, a quick `sketcher(*arguments)`.

        The first argument is the place.
        """
        wanted = painter, arguments
        if self._job and self._job[1].done:
            (request, job), self._job = self._job, None
            if request == wanted:
                self._shown = (request, job.result) if job.result else self._shown
                self._is_finished = True
        if not self._shown or self._shown[0] != wanted:
            self._shown, self._is_finished = (wanted, self._stand_in(canvas, wanted, sketcher)), False
        if not (self._is_finished or self._job):
            self._job = wanted, self._worker.submit_light(partial(_paint, *wanted))
        return self._shown[1]

    def small_picture(self, canvas: Canvas, painter: Painter, *arguments: Hashable) -> Surface | None:
        """`painter(*arguments)` from the canvas's cache, or None while it is still being drawn."""
        if self._small_job and self._small_job[1].done:
            (request, job), self._small_job = self._small_job, None
            canvas.cached(request, lambda: job.result or Surface((0, 0)))  # a failure is not tried again
        wanted, paint = (painter, arguments), partial(painter, *arguments)
        if canvas.has_cached(wanted):
            return canvas.cached(wanted, paint)
        if not self._small_job:
            self._small_job = wanted, self._worker.submit_light(paint)
        return None

    def _stand_in(self, canvas: Canvas, wanted: _Request, sketcher: Painter) -> Surface:
        """The last picture stays if the screen fits over it, so that the window does not flash."""
        painter, arguments = wanted
        if self._shown and self._shown[0][0] is painter:
            (_painter, before), picture = self._shown
            # Any screen fits over a vista. People fit only at a table of the same shape.
            if picture.size == canvas.pixels and (painter is vista or before[1:] == arguments[1:]):
                return picture
        self._shown = None
        canvas.drop_backdrop()
        return sketcher(*arguments)


def own_place(settings: Settings) -> str:
    """Where the player's table stands."""
    return settings.place if settings.place in SCENERIES else "home"
