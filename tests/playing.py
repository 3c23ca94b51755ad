"""Playing a sitting without a window."""

import time

from tienlen.engine.hints import hints


def step(sitting):
    """One move: the player's first hint, or the computer's choice."""
    if sitting.is_players_turn:
        plays = hints(sitting.view)
        sitting.play(plays[0].cards if plays else ())
    else:
        wait_for(sitting.worker, sitting.play_computer)


def finish(sitting):
    while not sitting.is_over:
        step(sitting)
    return sitting


def wait_for(worker, condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline, "stuck"
        worker.poll()
        time.sleep(0.002)
