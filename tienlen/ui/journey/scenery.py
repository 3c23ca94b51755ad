"""A scene's backdrop, drawn in a thread while the frames go on."""

from collections.abc import Callable, Hashable
from functools import partial

from pygame import Surface

from tienlen.session.worker import Job
from tienlen.ui.app import App
from tienlen.ui.art.felt import felt
from tienlen.ui.art.scenery.backdrops import bare_ground, felt_with, vista
from tienlen.ui.kit.canvas import Canvas


class Scenery:
    """It holds one picture and draws one at a time, however fast the stops or the window's size change."""

    def __init__(self, app: App) -> None:
        self._app = app
        self._key: Hashable = None  # of the last picture asked for
        self._job: Job[Surface] | None = None
        self._picture: Surface | None = None

    @property
    def is_busy(self) -> bool:
        return self._job is not None

    @property
    def is_ready(self) -> bool:
        return self._key is not None and not self.is_busy

    def ask_for_vista(self, canvas: Canvas, place: str, height: float) -> None:
        self._ask(vista, place, canvas.pixels, canvas.px(height))

    def vista(self, canvas: Canvas, place: str, height: float) -> Surface:
        self.ask_for_vista(canvas, place, height)
        return self._latest(canvas, partial(bare_ground, place, canvas.pixels))

    def felt(self, canvas: Canvas, place: str) -> Surface:
        style = self._app.settings.felt
        self._ask(felt_with, place, canvas.pixels, style)
        return self._latest(canvas, partial(felt, canvas.pixels, style))

    def let_go(self) -> None:
        self._app.worker.cancel(self._job)
        self._key = self._job = None
        self._hold(None)

    def _hold(self, picture: Surface | None) -> None:
        self._app.canvas.forget(self._picture)
        self._picture = picture

    def _ask(self, draw: Callable[..., Surface], *key: Hashable) -> None:
        if self._job and self._job.done:
            self._hold(self._job.result)
            self._job = None
        if key != self._key and not self._job:
            self._key, self._job = key, self._app.worker.submit_light(partial(draw, *key))

    def _latest(self, canvas: Canvas, stand_in: Callable[[], Surface]) -> Surface:
        """Until the picture asked for is ready, the one before it, if that fits the window."""
        picture = self._picture
        if picture is None or picture.size != canvas.pixels:
            self._hold(picture := stand_in())
        # In the cache it takes the felt's share, so scenery adds nothing to the bound on memory.
        return canvas.cached(picture, lambda: picture)
