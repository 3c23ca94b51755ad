"""Playing a session without a window."""

import time

from tests.support.strategies import position
from tienlen.engine.hints import hints
from tienlen.engine.match import Match
from tienlen.features.match.mode import start_match
from tienlen.storage.records import SavedDeal, SavedMatch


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
        if worker.has_light_jobs:
            worker.wait_for_light_jobs()
        else:
            time.sleep(0.002)
        worker.poll()


def until_players_turn(session):
    while not session.is_players_turn:
        step(session)
    return session


def gone_out_first(store, worker):
    """A match in whose first deal the player is out, and the other two are still playing."""
    deal = position("4S", "5S 6S 9H", "7S 8D KH")
    session = start_match(
        store, worker, SavedMatch("id", Match.start(deal.rules, 1, 3), deal=SavedDeal.of(deal))
    )
    step(session)
    return session
