"""A scene's backdrop, drawn in a thread while the frames go on."""

from collections.abc import Callable, Hashable
from functools import partial

from pygame import Surface

from tienlen.play.worker import Job
from tienlen.ui.art.felt import felt
from tienlen.ui.art.scenery.backdrops import bare_ground, felt_with, vista
from tienlen.ui.kit.canvas import Canvas
from tienlen.ui.services import Services
from tienlen.ui.system.memory import return_free_pages


def _with_room(draw: Callable[..., Surface], *arguments: Hashable) -> Surface:
    """The game is at its largest here, with the old picture on show and the new one half made."""
    return_free_pages()
    return draw(*arguments)


class Scenery:
    """It holds one picture and draws one at a time, however fast the stops or the window's size change."""

    def __init__(self, services: Services) -> None:
        self._services = services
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
        style = self._services.settings.felt
        self._ask(felt_with, place, canvas.pixels, style)
        return self._latest(canvas, partial(felt, canvas.pixels, style))

    def let_go(self) -> None:
        self._services.worker.cancel(self._job)
        self._key = self._job = self._picture = None

    def _ask(self, draw: Callable[..., Surface], *key: Hashable) -> None:
        if self._job and self._job.done:
            self._picture, self._job = self._job.result, None
        if key != self._key and not self._job:
            self._services.display.cards.let_go()  # to make room
            self._key, self._job = key, self._services.worker.submit_light(partial(_with_room, draw, *key))

    def _latest(self, canvas: Canvas, stand_in: Callable[[], Surface]) -> Surface:
        """Until the picture asked for is ready, the one before it, if that fits the window."""
        if self._picture is None or self._picture.size != canvas.pixels:
            canvas.drop_backdrop()
            self._picture = stand_in()
        return self._picture
