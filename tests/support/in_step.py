"""Makes every frame of a test the same on a fast machine and a slow one."""

import math
from concurrent.futures import Executor, Future

from tests.support.driver import PATIENCE
from tienlen.ui import card_images
from tienlen.ui.app import App

_frame = App.frame


def keep_in_step(patch):
    patch.setattr(App, "frame", _frame_in_step)
    patch.setattr(card_images, "_FRAME_ALLOWANCE", math.inf)  # no picture is left for a later frame
    for deadline in ("MOVE_DEADLINE", "ANALYSIS_DEADLINE"):  # or a weaker player would move for a slow one
        patch.setattr(f"tienlen.play.worker.{deadline}", PATIENCE)


class _NoThread(Executor):
    def submit(self, work):
        ended = Future()
        ended.set_result(work())
        return ended


def do_light_jobs_in_turn(patch):
    """The same order of events with no thread, since a switch of threads costs more than most of its jobs."""
    patch.setattr("tienlen.play.worker.ThreadPoolExecutor", lambda *_: _NoThread())


def _frame_in_step(app, seconds):
    """A light job begins when the frame that asks for it ends. Here it also ends before the next frame."""
    app.worker.wait_for_light_jobs()
    _frame(app, seconds)
    app.worker.wait_for_light_jobs()
