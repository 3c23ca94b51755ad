"""Waiting for another thread or process."""

import time


def eventually(condition, pause=0.002):
    """Returns the condition's first true value. Fails after 30 seconds."""
    deadline = time.monotonic() + 30
    while not (found := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(pause)
    return found


def wait_for_the_process(worker):
    """Until the thinking process has nothing to do, has answered, or is overdue."""
    while not (worker._is_free or worker._channel.has_message) and worker.clock() < worker._due:
        time.sleep(0.002)
