"""Starting a process without the second one that multiprocessing adds on Linux and macOS."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from multiprocessing import resource_tracker


@contextmanager
def no_resource_tracker() -> Iterator[None]:
    """The tracker is a whole Python, of 13 MB, that tidies up named semaphores and shared memory.

    The worker uses neither, so it is given a dead pipe in place of one to the tracker. If it ever did use
    them, Python would notice that and start a tracker.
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
