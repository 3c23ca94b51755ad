"""Makes every frame of a test the same on a fast machine and a slow one."""

import math

from tienlen.ui import card_images
from tienlen.ui.app import App

_frame = App.frame


def keep_in_step(patch):
    patch.setattr(App, "frame", _frame_in_step)
    patch.setattr(card_images, "_FRAME_ALLOWANCE", math.inf)  # no picture is left for a later frame


def _frame_in_step(app, seconds):
    """A job for the worker's thread never ends in the frame that asks for it, and always before the next."""
    worker = app.worker
    worker.wait_for_light_jobs()
    with worker.holding_light_jobs():
        _frame(app, seconds)
    worker.wait_for_light_jobs()
