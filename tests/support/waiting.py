"""Waiting for another thread or process."""

import time


def eventually(condition, pause=0.002):
    """Returns the condition's first true value. Fails after 30 seconds."""
    deadline = time.monotonic() + 30
    while not (found := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(pause)
    return found
