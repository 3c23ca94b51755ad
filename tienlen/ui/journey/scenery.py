"""A scene's backdrop, drawn in a thread while the frames go on."""

from collections.abc import Callable, Hashable
from functools import partial

from pygame import Surface

from tienlen.session.worker import Job
from tienlen.ui.app import App
from tienlen.ui.art.scenery.backdrops import bare_ground, felt_with, vista
from tienlen.ui.kit.canvas import Canvas


class Scenery:
    """It holds one picture and draws one at a time, however fast the stops or the window's size change."""

    def __init__(self, app: App) -> None:
        self._app = app
        self._key: Hashable = None  # of the picture, or of the job while there is one
        self._job: Job[Surface] | None = None
        self._picture: Surface | None = None

    @property
    def is_busy(self) -> bool:
        return self._job is not None

    def vista(self, canvas: Canvas, place: str, height: float) -> Surface:
        picture = self._latest(canvas, vista, place, canvas.px(height))
        if picture is None:
            picture = self._picture = bare_ground(place, canvas.pixels)
        return picture

    def felt(self, canvas: Canvas, place: str) -> Surface | None:
        return self._latest(canvas, felt_with, place, self._app.settings.felt)

    def let_go(self) -> None:
        self._app.worker.cancel(self._job)
        self._key = self._job = self._picture = None

    def _latest(
        self, canvas: Canvas, draw: Callable[..., Surface], place: str, detail: Hashable
    ) -> Surface | None:
        """Until the picture asked for is ready, the one before it, if that fits the window."""
        if self._job and self._job.done:
            self._picture, self._job = self._job.result, None
        key = place, canvas.pixels, detail
        if key != self._key and not self._job:
            self._key, self._job = key, self._app.worker.submit_light(partial(draw, *key))
        if self._picture and self._picture.size != canvas.pixels:
            self._picture = None
        if picture := self._picture:
            canvas.cached(
                picture, lambda: picture
            )  # so that it counts against the cache's bound, as the felt does
        return picture
