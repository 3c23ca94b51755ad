"""Playing a session without a window."""

import time

from tienlen.engine.hints import hints


def step(session):
    """One move: the player's first hint, or the computer's choice."""
    if session.is_players_turn:
        plays = hints(session.view)
        session.play(plays[0].cards if plays else ())
    else:
        wait_for(session.worker, session.play_computer)


def finish(session):
    while not session.is_over:
        step(session)
    return session


def wait_for(worker, condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline, "stuck"
        worker.poll()
        time.sleep(0.002)
