"""Starting a process without the second one that multiprocessing adds on Linux and macOS."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from multiprocessing import resource_tracker


@contextmanager
def no_resource_tracker() -> Iterator[None]:
    """Keep multiprocessing from starting its resource tracker, a Python process that measures 13 MB.

    After hours of play at 1920×1080, the tracker would take the game past its limit of 200 MB.
    The tracker only cleans up named semaphores and shared memory. The worker uses neither, so it is given
    a closed pipe instead. If it ever used them, Python would notice the closed pipe and start a tracker.
    """
    if sys.platform == "win32":
        yield
        return
    usual, (unread, nowhere) = resource_tracker.getfd, os.pipe()
    os.close(unread)
    resource_tracker.getfd = lambda: nowhere
    try:
        yield
    finally:
        resource_tracker.getfd = usual
        os.close(nowhere)
